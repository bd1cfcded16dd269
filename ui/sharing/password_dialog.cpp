#include "ui/sharing/password_dialog.h"

#include "protocol/credentials.h"
#include "protocol/own_password.h"

#include <QLineEdit>

namespace tiffin::ui {
namespace {

Actor ownActorOf(const Caller& caller)
{
    if (caller.restaurantId)
        return Actor::restaurant(*caller.restaurantId);
    return caller.kind == AccountKind::Administrator ? Actor::administrator() : Actor::dispatcher();
}

} // namespace

PasswordDialog::PasswordDialog(Client& client, QWidget* parent)
    : FormDialog(tr("Change your password"), tr("Change password"), parent)
{
    setObjectName("passwordDialog");
    addParagraph(tr("Your other devices that signed in with the old one are signed out."));
    auto* current = form().addText("current", tr("Present password"));
    auto* password = form().addText("password", tr("New password"), {}, tr("At least 8 characters."));
    auto* again = form().addText("passwordAgain", tr("Once more"));
    for (auto* field : {current, password, again})
        field->setEchoMode(QLineEdit::Password);
    connect(this, &FormDialog::submitted, this, [=, this, &client] {
        form().check(!current->text().isEmpty(), current, tr("Type the password that you have now."));
        const auto fit = checkPassword(password->text());
        form().check(fit.has_value(), password, fit ? QString() : fit.error().message);
        form().check(again->text() == password->text(), again, tr("The two passwords differ."));
        if (!form().hasErrors())
            send(client, ownActorOf(client.caller()), ChangePassword{current->text(), password->text()});
    });
}

} // namespace tiffin::ui
