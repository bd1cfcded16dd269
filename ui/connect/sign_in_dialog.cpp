#include "ui/connect/sign_in_dialog.h"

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

} // namespace

SignInDialog::SignInDialog(const QString& link, QWidget* parent)
    : FormDialog(tr("Connect to another computer"), tr("Connect"), parent)
{
    setObjectName("signIn");
    m_link = form().addText("link", tr("Address"), link,
                            tr("Or paste a pairing link, from Manage › Accounts on that computer. Put commas "
                               "between several servers."));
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
    m_warning = addParagraph({});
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

void SignInDialog::askToTrust(const QString& address, const QString& fingerprint)
{
    m_shown[address] = fingerprint;
    m_warning->setText(
        tr("Nobody vouches for the certificate of %1. Go on only if Manage › Sharing there, or "
           "tiffin serve, shows this fingerprint:")
            .arg(address));
    m_fingerprint->setText(legibleFingerprint(fingerprint));
    m_warning->show();
    m_fingerprint->show();
    primaryButton().setText(tr("Trust and connect"));
}

void SignInDialog::showFields()
{
    const auto link = serversIn(m_link->text());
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
    const auto link = serversIn(m_link->text());
    if (!form().check(link.has_value(), m_link, link ? QString() : link.error().message))
        return;
    auto credentials = *link;
    for (auto& server : credentials.servers) {
        if (const auto shown = m_shown.find(server.address); shown != m_shown.end())
            server.fingerprint = shown->second;
    }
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
