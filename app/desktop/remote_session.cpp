#include "app/desktop/remote_session.h"

#include "app/desktop/backup_screens.h"
#include "app/desktop/printing.h"
#include "app/desktop/standby_notice.h"
#include "app/desktop/what_if_section.h"
#include "net/remote/message_calls.h"
#include "net/remote/sign_in.h"
#include "protocol/access.h"
#include "ui/connect/saved_pairings.h"
#include "ui/forms/form_dialog.h"
#include "ui/setup/notice_bar.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/sharing/password_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/wording.h"

#include <QMenu>
#include <QNetworkReply>
#include <QUrl>

namespace tiffin::app {

RemoteSession::RemoteSession(std::unique_ptr<net::RemoteClient> client, const Clock& clock)
    : m_clock(clock), m_client(std::move(client))
{
    attend();
}

void RemoteSession::attend()
{
    const auto& city = m_client->view().city();
    ui::rememberWorkspace({ui::addressesOf(m_client->servers()), city.id, city.name});
    printFromHere(*m_client);
    makeWindow();
    const auto logLink = [this] {
        qInfo().noquote() << (m_client->isConnected() ? "Connected to" : "Lost the link to")
                          << m_client->pairing().address;
    };
    connect(m_client.get(), &Client::connectionChanged, this, logLink);
    logLink();
    connect(m_client.get(), &net::RemoteClient::failed, this, [this](const Error& error) {
        if (error.code == ErrorCode::Unauthenticated)
            emit ended(tr("This console was signed out of %1. Connect again with a password or a new code.")
                           .arg(m_client->pairing().address));
    });
    // An administrator has given the account another job, which has other views.
    const auto followCaller = [this] {
        const auto caller = m_client->caller();
        if (caller.kind == m_caller.kind && caller.restaurantId == m_caller.restaurantId &&
            caller.allCities == m_caller.allCities)
            return;
        showInPlaceOf(*replaceWindow());
    };
    connect(m_client.get(), &Client::viewReset, this, followCaller, Qt::QueuedConnection);
}

RemoteSession::~RemoteSession() = default;

std::unique_ptr<ui::MainWindow> RemoteSession::replaceWindow()
{
    auto old = std::move(m_window);
    makeWindow();
    return old;
}

void RemoteSession::makeWindow()
{
    m_caller = m_client->caller();
    m_window = std::make_unique<ui::MainWindow>(*m_client, nullptr);
    m_window->addInsight(whatIfSection(*m_client));
    addBackups(*m_window, *m_client);
    const auto nameServer = [this] {
        const QUrl server(m_client->pairing().address);
        if (m_client->isConnected() || m_client->servers().size() == 1) {
            m_window->setWindowTitle(
                tr("%1 – %2 on %3 – Tiffin")
                    .arg(m_client->view().city().name, m_caller.name,
                         m_client->servers().size() > 1 ? server.authority() : server.host()));
        }
    };
    connect(m_client.get(), &Client::connectionChanged, m_window.get(), nameServer);
    nameServer();
    addLinkNotice();
    if (m_client->servers().size() > 1)
        m_window->addNotice(new StandbyNotice(*m_client));
    if (m_caller.allCities)
        addCities();
    auto& menu = m_window->workspaceMenu();
    if (signsIn(m_caller.kind)) {
        menu.addAction(ui::themedIcon(ui::Icon::Edit), tr("Change password…"), this,
                       [this] { (new ui::PasswordDialog(*m_client, m_window.get()))->open(); });
    }
    menu.addAction(ui::themedIcon(ui::Icon::Key), tr("Sign out…"), this, &RemoteSession::signOut)
        ->setObjectName("signOut");
    offerToLeave(tr("Disconnect"), [this] { emit ended(); });
}

// On a line of its own: the client holds its requests back while its city is down, which is when the others
// are wanted most.
void RemoteSession::addCities()
{
    const auto line = std::make_shared<net::Line>(m_client->servers());
    const auto ask = [line](const QObject* context, const ui::CityList::Answer& done) {
        auto call = net::callFor(Request::of(Actor::dispatcher(), ListCities{}));
        call.target += "?limit=1000";
        call.patience = 4s;
        auto* reply = line->start(call);
        connect(reply, &QNetworkReply::finished, context, [asked = line.get(), reply, done] {
            const auto failure = net::Line::failureOf(*reply);
            if (failure)
                asked->turnToNext();
            done(failure
                     ? *failure
                     : replyTo<ListCities>(net::replyIn(reply->readAll(), messageType<ListCities>(), {})));
        });
    };
    offerCities(ask, m_client->view().city().id, std::bind_front(&RemoteSession::changeCity, this));
}

void RemoteSession::changeCity(CityId city)
{
    auto servers = m_client->servers();
    std::ranges::stable_partition(
        servers, [&](const Pairing& each) { return each.address == m_client->pairing().address; });
    for (auto& server : servers)
        server.city = city;
    m_next = std::make_unique<net::RemoteClient>(std::move(servers), m_clock);
    connect(m_next.get(), &net::RemoteClient::opened, this, &RemoteSession::takeNextClient,
            Qt::QueuedConnection);
    connect(m_next.get(), &net::RemoteClient::failed, this, [this](const Error& error) {
        m_next->disconnect(this);
        m_next.release()->deleteLater();
        auto* notice = new ui::NoticeBar("notSwitched", ui::Icon::SignalOff, ui::Tone::Warning);
        m_window->addNotice(notice);
        notice->tell(tr("The other city cannot be shown. %1").arg(error.message));
    });
}

void RemoteSession::takeNextClient()
{
    if (!m_next || !m_next->isOpen())
        return;
    m_next->disconnect(this);
    m_client->disconnect(this);
    // It stays until it has sent what was done while its link was down.
    auto* last = std::exchange(m_client, std::move(m_next)).release();
    last->setParent(this);
    auto* watch = new QTimer(last);
    watch->callOnTimeout(last, [last] {
        if (last->isIdle())
            last->deleteLater();
    });
    watch->start(200ms);
    const auto old = std::move(m_window);
    attend();
    showInPlaceOf(*old);
}

void RemoteSession::addLinkNotice()
{
    auto* notice = new ui::NoticeBar("linkDown", ui::Icon::SignalOff, ui::Tone::Danger);
    m_window->addAlarm(notice);
    connect(notice->addButton("reconnect", tr("Try now")), &QPushButton::clicked, m_client.get(),
            &net::RemoteClient::reconnect);
    const auto lostAt = std::make_shared<Time>();
    connect(m_client.get(), &Client::connectionChanged, notice, [this, notice, lostAt] {
        *lostAt = m_client->now();
        notice->tell({});
    });
    // Each failed try tells it again, so it cannot be dismissed for long.
    connect(m_client.get(), &net::RemoteClient::failed, notice, [this, notice, lostAt](const Error& error) {
        notice->tell(
            tr("No link since %1, so this screen is out of date. What you do now is sent once it is back. %2")
                .arg(ui::Wording::clock(*lostAt, m_client->view().city()), error.message));
    });
}

void RemoteSession::signOut()
{
    auto* dialog = new ui::ConfirmDialog(
        tr("Sign this console out?"), tr("It will need a password or a new pairing code to connect again."),
        tr("Sign out"), m_window.get());
    connect(dialog, &ui::FormDialog::submitted, this, [this, dialog] {
        dialog->setBusy(true);
        auto servers = m_client->servers();
        m_client->disconnect(this);
        net::signOut(servers, this, [this] { emit ended(); });
        for (auto& server : servers)
            server.key.clear();
        if (const auto saved = ui::savePairings(servers); !saved)
            dialog->refuse(saved.error().message);
    });
    dialog->open();
}

} // namespace tiffin::app
