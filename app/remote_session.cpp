#include "app/remote_session.h"

#include "app/printing.h"
#include "app/standby_notice.h"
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
#include <QUrl>

namespace tiffin::app {

RemoteSession::RemoteSession(std::unique_ptr<net::RemoteClient> client) : m_client(std::move(client))
{
    const auto& city = m_client->view().city();
    ui::rememberWorkspace({ui::addressesOf(m_client->servers()), city.id, city.name});
    printFromHere(*m_client);
    makeWindow();
    connect(m_client.get(), &net::RemoteClient::failed, this, [this](const Error& error) {
        if (error.code == ErrorCode::Unauthenticated)
            emit ended(tr("This console was signed out of %1. Connect again with a password or a new code.")
                           .arg(m_client->pairing().address));
    });
    // An administrator has given the account another job, which has other views.
    const auto followCaller = [this] {
        const auto caller = m_client->caller();
        if (caller.kind == m_caller.kind && caller.restaurantId == m_caller.restaurantId)
            return;
        const auto old = std::move(m_window);
        makeWindow();
        m_window->restoreGeometry(old->saveGeometry());
        show(ui::View::Dispatch);
    };
    connect(m_client.get(), &Client::viewReset, this, followCaller, Qt::QueuedConnection);
}

RemoteSession::~RemoteSession() = default;

void RemoteSession::makeWindow()
{
    m_caller = m_client->caller();
    m_window = std::make_unique<ui::MainWindow>(*m_client, nullptr);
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
    auto& menu = m_window->workspaceMenu();
    if (signsIn(m_caller.kind)) {
        menu.addAction(ui::themedIcon(ui::Icon::Edit), tr("Change password…"), this,
                       [this] { (new ui::PasswordDialog(*m_client, m_window.get()))->open(); });
    }
    menu.addAction(ui::themedIcon(ui::Icon::Key), tr("Sign out…"), this, &RemoteSession::signOut)
        ->setObjectName("signOut");
    offerToLeave(tr("Disconnect"), [this] { emit ended(); });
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
