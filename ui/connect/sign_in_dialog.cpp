#include "ui/connect/sign_in_dialog.h"

#include "protocol/access.h"
#include "ui/connect/saved_pairings.h"
#include "ui/widgets/label.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

namespace {

QPushButton* wayIn(const char* name, const QString& text, QButtonGroup& group)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setCheckable(true);
    button->setAutoDefault(false);
    setVariant(button, Variant::Segment);
    group.addButton(button);
    return button;
}

/// In fours, on two lines.
QString legible(const QString& fingerprint)
{
    QString text;
    for (qsizetype at = 0; at < fingerprint.size(); at += 4)
        text += fingerprint.mid(at, 4) + (at + 4 == fingerprint.size() / 2 ? u'\n' : u' ');
    return text.trimmed();
}

} // namespace

SignInDialog::SignInDialog(const QString& link, QWidget* parent)
    : FormDialog(tr("Connect to another computer"), tr("Connect"), parent)
{
    setObjectName("signIn");
    m_link = form().addText("link", tr("Address"), link,
                            tr("Or paste a pairing link, from Manage › Accounts on that computer."));
    m_link->setPlaceholderText("https://orders.example.com");
    m_link->setCursorPosition(0);
    auto* ways = new QButtonGroup(this);
    m_byPassword = wayIn("byPassword", tr("Password"), *ways);
    m_byCode = wayIn("byCode", tr("Pairing code"), *ways);
    m_byPassword->setChecked(true);
    m_ways = form().addRow(tr("Sign in by"), sideBySide({m_byPassword, m_byCode}));
    m_code = form().addText("code", tr("Code"), {}, tr("It is good for ten minutes, on one device."));
    m_login = form().addText("login", tr("Login"));
    m_password = form().addText("password", tr("Password"));
    m_password->setEchoMode(QLineEdit::Password);
    m_warning =
        addParagraph(tr("Nobody vouches for that computer's certificate. Go on only if Manage › Sharing "
                        "there, or tiffin serve, shows this fingerprint:"));
    m_warning->setTone(Tone::Warning);
    m_fingerprint = addParagraph({});
    m_fingerprint->setObjectName("fingerprint");
    m_fingerprint->setFont(fontOf(TextStyle::Strong));

    connect(m_link, &QLineEdit::textChanged, this, &SignInDialog::showFields);
    connect(m_byCode, &QPushButton::toggled, this, &SignInDialog::showFields);
    connect(ways, &QButtonGroup::buttonClicked, this,
            [this] { (m_byCode->isChecked() ? m_code : m_login)->setFocus(); });
    connect(this, &FormDialog::submitted, this, &SignInDialog::give);
    showFields();
    (link.isEmpty() || !m_login->isVisibleTo(this) ? m_link : m_login)->setFocus();
}

void SignInDialog::askToTrust(const QString& fingerprint)
{
    m_shown = fingerprint;
    m_fingerprint->setText(legible(fingerprint));
    m_warning->show();
    m_fingerprint->show();
    primaryButton().setText(tr("Trust and connect"));
}

void SignInDialog::showFields()
{
    const auto link = ConsoleLink::parse(m_link->text());
    const bool asks = !link || link->code.isEmpty();
    form().setRowVisible(m_ways, asks);
    form().setRowVisible(m_code, asks && m_byCode->isChecked());
    form().setRowVisible(m_login, asks && !m_byCode->isChecked());
    form().setRowVisible(m_password, asks && !m_byCode->isChecked());
    m_shown.clear();
    m_warning->hide();
    m_fingerprint->hide();
    primaryButton().setText(tr("Connect"));
}

void SignInDialog::give()
{
    const auto link = ConsoleLink::parse(m_link->text());
    if (!form().check(link.has_value(), m_link, link ? QString() : link.error().message))
        return;
    Credentials credentials{{link->address.url, link->address.fingerprint}, link->code};
    if (credentials.server.fingerprint.isEmpty())
        credentials.server.fingerprint =
            m_shown.isEmpty() ? savedPairing(link->address.url).fingerprint : m_shown;
    if (m_code->isVisibleTo(this) &&
        form().require(m_code, tr("Type the code that the other computer shows.")))
        credentials.code = m_code->text();
    if (m_login->isVisibleTo(this)) {
        form().require(m_login, tr("Type your login."));
        form().check(!m_password->text().isEmpty(), m_password, tr("Type your password."));
        credentials.login = m_login->text().trimmed();
        credentials.password = m_password->text();
    }
    if (form().hasErrors())
        return;
    setBusy(true);
    emit given(credentials);
}

} // namespace tiffin::ui
