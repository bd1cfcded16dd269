#pragma once

#include "client/client.h"
#include "tests/access/tour.h"

#include <QPointer>
#include <QSet>
#include <QWidget>

namespace tiffin::test {

/// Leads the tour through one window after another, finding their parts by object name. Where something does
/// not come in time, it notes the mishap and goes on from the window that it was in.
class Guide {
public:
    using Steps = std::function<void()>;

    Guide(TourVisitor visit, QSize windowSize) : m_visit(std::move(visit)), m_size(windowSize) {}

    /// Sizes and shows the window that the next stops are in. `client` is its engine's, if it has one.
    void enter(QWidget& window, Client* client = nullptr);
    /// Calls the visitor on the topmost window, once that is at rest.
    void stop(const QString& name);
    /// Takes steps whose stops are named under `name`.
    void under(const QString& name, const Steps& steps);

    /// Clicks the button of that name, or else triggers the action.
    void press(const QString& name);
    /// Presses, and stops at what that shows in the same window.
    void turnTo(const QString& name, const Steps& there = {});
    /// Presses, stops at the dialog or menu that opens, and leaves it.
    void open(const QString& name, const Steps& within = {});
    void openEach(const QStringList& names);
    /// The same for one that `opener` opens.
    void open(const QString& name, const Steps& opener, const Steps& within);
    /// Turns to each section of the side list on show, and takes its steps, if it has any.
    void turnToEachSection(const std::map<QString, Steps>& steps = {});
    /// Makes the first row of a table the current one.
    void chooseFirstRow(const QString& table);
    void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& field, const QString& text);

    template <class Widget = QWidget>
    Widget& find(const QString& name)
    {
        await(name, [&] { return usable(name) != nullptr; });
        return dynamic_cast<Widget&>(*usable(name));
    }
    /// Null unless it is in the topmost window, visible and enabled.
    QWidget* usable(const QString& name) const;
    QWidget& top() const;
    void await(const QString& what, const std::function<bool()>& holds) const;
    void settle();

    template <Message M>
    typename M::Reply ask(Actor actor, M message)
    {
        std::optional<Result<typename M::Reply>> reply;
        const QObject asker;
        m_client->send(std::move(actor), std::move(message), &asker,
                       [&](auto given) { reply = std::move(given); });
        await("a reply", [&] { return reply.has_value(); });
        if (!*reply)
            throw std::runtime_error(reply->error().message.toStdString());
        return **reply;
    }

    /// Of the windows that it has stopped at, with their base classes.
    const QSet<QString>& classesSeen() const { return m_classes; }
    const QStringList& mishaps() const { return m_mishaps; }

private:
    void attempt(const Steps& steps);
    void leave(QWidget& opened);

    TourVisitor m_visit;
    QSize m_size;
    QPointer<QWidget> m_window;
    Client* m_client = nullptr;
    QStringList m_path;
    QStringList m_mishaps;
    QSet<QString> m_classes;
};

/// The parts of the tour.
void tourTheDemo(Guide& guide);
void tourAFirstDay(Guide& guide);

} // namespace tiffin::test
