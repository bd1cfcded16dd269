#pragma once

#include "ui/dispatch/desk.h"
#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"
#include "ui/widgets/toast.h"

namespace tiffin::ui {

class Label;

/// A page of the Fleet view: a list that follows the city, and actions that each have a button and a key.
class FleetPage : public FormPage {
    Q_OBJECT

signals:
    /// One of its actions was asked for from elsewhere, such as the palette.
    void wanted();

protected:
    struct Tool {
        /// Of the action. Its button's is this and "Button".
        const char* name;
        /// On the button, and in menus, where the page is not there to explain it.
        QString verb;
        QString text;
        Icon icon;
        QKeySequence key;
    };

    /// What the ids of a page's rows are.
    enum class Rows { Others, Couriers, Orders };

    /// `name` is the table's object name.
    FleetPage(Desk& desk, const char* name, const QString& title, const QString& searchPrompt,
              std::vector<RecordColumn> columns);

    /// Makes the rows afresh. It is called only while the page is shown.
    virtual void refresh() = 0;

    /// Keeps the chosen row and the console's selection the same.
    void shareSelection(Rows rows);
    /// With its button beside the title.
    void addTool(const Tool& tool, const std::function<void()>& act, Variant variant = Variant::Plain);
    /// For the chosen row, and enabled while there is one that `applies` accepts. Asked for while the page is
    /// hidden, it acts on the console's selection or on nothing.
    QAction* addRowTool(const Tool& tool, ListPanel::RowAction act,
                        std::function<bool(std::int64_t id)> applies = {});
    /// Has Enter and a double click do the same.
    void openWith(QAction* action);
    void addAside(QWidget* aside);
    /// The first row is chosen when the list first has any.
    void setRows(std::vector<RecordRow> rows);

    Desk& desk() const { return m_desk; }
    const LiveView& view() const { return m_desk.view(); }
    RecordTable& table() const { return m_list->table(); }
    ListPanel& list() const { return *m_list; }
    const Courier* courierOf(std::int64_t id) const { return view().couriers().find(CourierId{id}); }

    /// Sends a command, and says `done` or the refusal.
    template <Message M>
    void command(M message, const QString& done)
    {
        m_desk.ask(std::move(message), this, [this, done](const Result<typename M::Reply>& reply) {
            if (reply)
                toast().tell(done);
            else
                toast().refuse(reply.error());
            emit m_desk.acted();
        });
    }

    /// Asks a query, and gives its reply to `done`, or shows the refusal.
    template <Message M, class Callback>
    void ask(M query, Callback done)
    {
        m_desk.ask(std::move(query), this, [this, done = std::move(done)](Result<typename M::Reply>&& reply) {
            if (reply)
                done(std::move(*reply));
            else
                refuseQuery(reply.error());
        });
    }

    /// The same for a paged list, which it reads to its end.
    template <Message M, class Items = decltype(M::Reply::items)>
    void askAll(const M& query, std::type_identity_t<std::function<void(Items)>> done, Items read = {})
    {
        ask(query, [this, query, done = std::move(done), read = std::move(read)](typename M::Reply page) {
            auto items = read;
            std::ranges::move(page.items, std::back_inserter(items));
            if (!page.next)
                return done(std::move(items));
            auto rest = query;
            rest.cursor = page.next;
            askAll(rest, done, std::move(items));
        });
    }

    /// Opens a dialog, and refreshes once it has done its work.
    void openDialog(QDialog* dialog);
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refuseQuery(const Error& error);
    /// Shows why in place of rows that would be of another time. No reason shows the rows again.
    void withhold(const QString& reason);
    QAction* makeAction(const Tool& tool, QPushButton* button, const std::function<void()>& act);
    void enableTools();
    /// The row that stands for the console's selection, whether or not the page has it.
    std::optional<std::int64_t> selectedRow() const;
    void selectChosen();
    void finishAsked(QAction& action, bool rowIsSelected);

    Desk& m_desk;
    ListPanel* m_list;
    QWidget* m_content;
    Label* m_withheld;
    QBoxLayout* m_middle;
    Label* m_keys;
    QStringList m_keyHints;
    std::vector<std::pair<QAction*, std::function<bool(std::int64_t)>>> m_rowTools;
    Rows m_rows = Rows::Others;
    /// From when the page is shown until its rows have come.
    bool m_arriving = false;
    /// While the page chooses a row, and not the user.
    bool m_choosing = false;
    /// The row tool that brought the page forward, and waits for its rows.
    QAction* m_asked = nullptr;
};

} // namespace tiffin::ui
