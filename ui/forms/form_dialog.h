#pragma once

#include "client/client.h"
#include "ui/forms/form.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/icons.h"

class QBoxLayout;
class QPushButton;
class QScrollArea;

namespace tiffin::ui {

/// A title, a form that scrolls if it must, a line for a refusal, and two buttons, whose object names are
/// "confirm" and "cancel". Show it with `open()`; it deletes itself on closing.
class FormDialog : public Dialog {
    Q_OBJECT

public:
    /// `verb` is on the primary button.
    FormDialog(const QString& title, const QString& verb, QWidget* parent);

    Form& form() const { return *m_form; }
    QPushButton& primaryButton() const { return *m_primary; }
    QPushButton& cancelButton() const { return *m_cancel; }
    /// One more button, at the far end from the other two.
    QPushButton* addButton(const QString& text);
    QPushButton* addButton(const char* name, const QString& text, Icon icon);
    /// Puts a widget, such as a map, beside the form, and widens the dialog by `width`.
    void setAside(QWidget* widget, int width);
    /// Adds wrapped plain text to the form.
    Label* addParagraph(const QString& text);

    /// Sends a command. If it is done, `done` gets the reply and the dialog closes; a refusal is shown, and
    /// all that was typed stays.
    template <Message M, class Callback>
    void send(Client& client, Actor actor, M message, Callback done)
    {
        setBusy(true);
        client.send(std::move(actor), std::move(message), this,
                    [this, done = std::move(done)](const Result<typename M::Reply>& reply) {
                        setBusy(false);
                        if (!reply)
                            return refuse(reply.error().message);
                        done(*reply);
                        accept();
                    });
    }
    template <Message M>
    void send(Client& client, Actor actor, M message)
    {
        send(client, std::move(actor), std::move(message), [](const auto&) {});
    }

    /// While it is busy, the primary button does nothing.
    void setBusy(bool busy);
    /// Shows it above the buttons. An empty message clears the line.
    void refuse(const QString& message);
    QString refusal() const;

    QSize sizeHint() const override;
    void setVisible(bool visible) override;

signals:
    /// The primary button was pressed, and earlier errors are cleared. The dialog stays open until a `send`
    /// succeeds or `accept` is called.
    void submitted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void submit();
    void growToFit();

    Form* m_form;
    QScrollArea* m_scroll;
    QBoxLayout* m_body;
    int m_asideWidth = 0;
    Label* m_refusal;
    QBoxLayout* m_buttons;
    QPushButton* m_primary;
    QPushButton* m_cancel;
    bool m_busy = false;
};

/// Lets a form scroll up and down on its parent's background, with a dialog's margins at its sides.
QScrollArea* scrollingAround(QWidget* form);

/// Asks in plain text before something that cannot be undone. Act on `submitted`; Enter goes back.
class ConfirmDialog : public FormDialog {
    Q_OBJECT

public:
    ConfirmDialog(const QString& question, const QString& consequences, const QString& verb, QWidget* parent);
};

} // namespace tiffin::ui
