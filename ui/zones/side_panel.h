#pragma once

#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/forms/form.h"
#include "ui/widgets/toast.h"

namespace tiffin::ui {

/// A form in the inspector's place, for work that needs the map beside it. Simulated time waits for it.
class SidePanel : public QWidget {
    Q_OBJECT

protected:
    /// `verb` is on the primary button.
    SidePanel(DispatchView& view, const QString& title, const QString& verb);

    DispatchView& view() const { return m_view; }
    Form& form() const { return *m_form; }
    /// Adds wrapped text to the form.
    Label* addNote(const char* name, const QString& text = {});
    /// Adds a table of what keys and gestures do.
    void addKeys(const std::vector<std::pair<QString, QString>>& keysAndMeanings);

    /// The primary button, or Enter.
    virtual void submit() = 0;
    /// If the command is done, the panel closes and `news` is told. A refusal is shown, and all stays.
    template <Message M>
    void send(M command, const QString& news)
    {
        m_busy = true;
        m_view.desk().ask(std::move(command), this, [this, news](const Result<typename M::Reply>& reply) {
            m_busy = false;
            reply ? conclude(news) : refuse(reply.error());
        });
    }
    virtual void refuse(const Error& error);
    void confirm();

    void keyPressEvent(QKeyEvent* event) override;

private:
    void conclude(const QString& news);

    DispatchView& m_view;
    Desk::Hold m_hold;
    Form* m_form;
    Label* m_refusal;
    bool m_busy = false;
};

} // namespace tiffin::ui
