#include "app/desktop/connector.h"

#include "app/desktop/remote_session.h"
#include "net/remote/sign_in.h"
#include "ui/connect/saved_pairings.h"
#include "ui/connect/sign_in_dialog.h"
#include "ui/setup/notice_bar.h"
#include "ui/shell/main_window.h"

namespace tiffin::app {

Connector::Connector(QWidget& window, const Clock* clock, Presenter present)
    : m_window(window), m_clock(clock ? *clock : m_systemClock), m_present(std::move(present))
{
}

Connector::~Connector() = default;

void Connector::start(const QString& link, CityId city)
{
    m_city = city;
    const auto named = ui::serversIn(link);
    if (const auto safe = named ? net::checkPrivacy(named->servers) : named.error(); !safe) {
        ask(link, link.isEmpty() ? QString() : safe.error().message);
        return;
    }
    const bool hasCode =
        !named->code.isEmpty() && std::ranges::count(named->servers, named->code, &Pairing::spentCode) == 0;
    if (!hasCode && !named->servers.front().key.isEmpty())
        return enter(named->servers);
    auto* dialog = ask(!hasCode && !named->code.isEmpty() ? ui::addressesOf(named->servers) : link);
    if (hasCode)
        dialog->primaryButton().click();
}

ui::SignInDialog* Connector::ask(const QString& link, const QString& problem)
{
    auto* dialog = new ui::SignInDialog(link, &m_window);
    connect(dialog, &ui::SignInDialog::given, this,
            [this, dialog](const Credentials& credentials) { signIn(*dialog, credentials); });
    dialog->refuse(problem);
    dialog->open();
    return dialog;
}

void Connector::signIn(ui::SignInDialog& dialog, const Credentials& credentials)
{
    net::signIn(credentials, &dialog, [this, &dialog](const net::SignInOutcome& outcome) {
        dialog.setBusy(false);
        if (!outcome.strangeCertificate.isEmpty())
            return dialog.askToTrust(outcome.stranger, outcome.strangeCertificate);
        if (!outcome.servers)
            return dialog.refuse(outcome.servers.error().message);
        const auto saved = ui::savePairings(*outcome.servers);
        m_unsaved = saved ? QString() : saved.error().message;
        dialog.accept();
        enter(*outcome.servers);
    });
}

void Connector::enter(std::vector<Pairing> servers)
{
    for (auto& server : servers)
        server.city = m_city;
    const auto addresses = ui::addressesOf(servers);
    m_client = std::make_unique<net::RemoteClient>(servers, m_clock);
    m_waiting = new ui::FormDialog(tr("Connecting…"), tr("Sign in again"), &m_window);
    m_waiting->setObjectName("connecting");
    m_waiting->addParagraph(tr("Tiffin keeps trying %1 until it answers.").arg(addresses));
    connect(m_waiting, &QDialog::rejected, this, &Connector::giveUp);
    connect(m_waiting, &ui::FormDialog::submitted, this, [this, addresses] {
        giveUp();
        ask(addresses);
    });
    connect(m_client.get(), &net::RemoteClient::opened, m_waiting, [this] { admit(); }, Qt::QueuedConnection);
    connect(m_client.get(), &net::RemoteClient::failed, m_waiting, [this, addresses](const Error& error) {
        if (error.code != ErrorCode::Unauthenticated)
            return m_waiting->refuse(error.message);
        giveUp();
        ask(addresses, tr("This console was signed out. Use a password or a new pairing code."));
    });
    m_waiting->open();
}

void Connector::admit()
{
    if (!m_client)
        return;
    const auto address = m_client->pairing().address;
    if (ui::viewsOf(m_client->caller()).empty()) {
        const auto addresses = ui::addressesOf(m_client->servers());
        giveUp();
        ask(addresses,
            tr("That account has no screens in the console. A courier works from their phone, at %1/courier.")
                .arg(address));
        return;
    }
    auto session = std::make_unique<RemoteSession>(std::move(m_client), m_clock);
    giveUp();
    auto* unsaved = new ui::NoticeBar("unsaved", ui::Icon::Alert, ui::Tone::Warning);
    session->window().addNotice(unsaved);
    unsaved->tell(std::exchange(m_unsaved, {}));
    m_present(std::move(session));
}

void Connector::giveUp()
{
    // Later, since it may be the one who is speaking.
    if (auto* client = m_client.release()) {
        client->blockSignals(true);
        client->deleteLater();
    }
    if (auto* waiting = std::exchange(m_waiting, nullptr).data()) {
        waiting->disconnect(this);
        waiting->accept();
    }
}

} // namespace tiffin::app
