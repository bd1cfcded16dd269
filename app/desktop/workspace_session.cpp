#include "app/desktop/workspace_session.h"

#include "app/desktop/backup_screens.h"
#include "app/desktop/printing.h"
#include "app/desktop/what_if_section.h"
#include "app/desktop/workspace_log.h"
#include "net/redis/position_exchange.h"
#include "ui/setup/close_guard.h"
#include "ui/setup/map_dialog.h"
#include "ui/setup/notice_bar.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/sharing/serving_window.h"
#include "ui/sharing/sharing_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/wording.h"
#include "workspaces/backup_keeper.h"
#include "workspaces/founding.h"

#include <QMenu>
#include <QPushButton>

namespace tiffin::app {

WorkspaceSession::WorkspaceSession(std::unique_ptr<workspaces::Workspace> workspace, CityId city,
                                   const ui::BusSource& buses, const std::optional<HostingOptions>& hosting)
    : m_workspace(std::move(workspace)), m_clients(m_workspace->makeClients()), m_city(city)
{
    logNewsOf(*m_workspace);
    if (buses)
        m_sleep = std::make_unique<ui::SleepGuard>(buses);
    const auto attend = [this](Client* client) {
        printFromHere(*client);
        if (!m_sleep)
            return;
        const auto followOrders = [this] { m_sleep->setAwake(liveOrders() > 0); };
        connect(client, &Client::eventApplied, m_sleep.get(), followOrders);
        connect(client, &Client::viewReset, m_sleep.get(), followOrders);
        followOrders();
    };
    std::ranges::for_each(m_clients->all(), attend);
    connect(m_clients.get(), &workspaces::CityClients::added, this, attend);
    if (hosting)
        m_hosting = std::make_unique<WorkspaceHosting>(*m_workspace, *m_clients, *hosting);
    makeWindow();
}

WorkspaceSession::~WorkspaceSession() = default;

std::unique_ptr<ui::MainWindow> WorkspaceSession::replaceWindow()
{
    auto old = std::move(m_window);
    makeWindow();
    return old;
}

void WorkspaceSession::makeWindow()
{
    m_window = std::make_unique<ui::MainWindow>(client(), nullptr);
    m_window->addInsight(whatIfSection(client()));
    addMenu();
    addOutageNotice();
    addWarnings();
    addMapNotice();
    addBackups(*m_window, client(),
               {{m_workspace->database(), backupTools(std::bind_front(&ConsoleSession::restoreAsked, this)),
                 std::bind_front(&workspaces::BackupKeeper::reschedule, &m_workspace->backups()),
                 store::BackupShelf(m_workspace->database()).usualFolder()}});
    if (m_hosting)
        addSharing();
    ui::rememberWorkspace({m_workspace->database(), m_city, client().view().city().name});
}

void WorkspaceSession::addMenu()
{
    auto& menu = m_window->workspaceMenu();
    const auto ask = [this](const QObject* context, ui::CityList::Answer done) {
        client().send(Actor::dispatcher(), ListCities{}, context, std::move(done));
    };
    offerCities(ask, m_city, std::bind_front(&WorkspaceSession::changeCity, this));
    menu.addAction(ui::themedIcon(ui::Icon::Map), tr("Street map…"), this, &WorkspaceSession::changeMap)
        ->setObjectName("changeMap");
    menu.addSeparator();
    auto* guard = new ui::CloseGuard(*m_window, [this] { return liveOrders(); });
    offerToLeave(tr("Close this workspace"), [this, guard] { guard->confirm([this] { emit ended(); }); });
}

void WorkspaceSession::addMapNotice()
{
    auto* notice = new ui::NoticeBar("noMap", ui::Icon::Map, ui::Tone::Info);
    m_window->addNotice(notice);
    connect(notice->addButton("addMap", tr("Add a street map…")), &QPushButton::clicked, this,
            &WorkspaceSession::changeMap);
    const auto followMap = [this, notice] {
        notice->tell(client().streetMap()->streets.empty()
                         ? tr("There is no street map, so rides are timed by the straight line and addresses "
                              "cannot be searched.")
                         : QString());
    };
    connect(&client(), &Client::streetMapChanged, notice, followMap);
    followMap();
}

void WorkspaceSession::addOutageNotice()
{
    auto* notice = new ui::NoticeBar("cityDown", ui::Icon::SignalOff, ui::Tone::Danger);
    m_window->addAlarm(notice);
    const auto followCity = [this, notice] {
        notice->tell(client().isConnected()
                         ? QString()
                         : tr("%1 This screen is out of date, and goes on by itself once the city is back.")
                               .arg(m_clients->outageOf(m_city).message));
    };
    connect(&client(), &Client::connectionChanged, notice, followCity);
    followCity();
}

void WorkspaceSession::addWarnings()
{
    auto* trouble = new ui::NoticeBar("trouble", ui::Icon::Alert, ui::Tone::Danger);
    m_window->addNotice(trouble);
    trouble->tell(m_workspace->notes().join(u' '));
    // Once things change, the switcher and the outage's own notice say how the cities stand.
    const auto ofAnOutage = std::make_shared<bool>();
    connect(m_workspace.get(), &workspaces::Workspace::noted, trouble,
            [this, trouble, ofAnOutage, told = trouble->text()] {
                if (*ofAnOutage || (trouble->text() == told && m_workspace->notes().join(u' ') != told))
                    trouble->tell({});
            });
    connect(m_workspace.get(), &workspaces::Workspace::storeFailed, trouble,
            [this, trouble, ofAnOutage](const Error& error) {
                if (error.code == ErrorCode::Unreachable && !client().isConnected())
                    return;
                // What lasts has a notice of its own, in the window of the city that it concerns.
                if (const auto& obstacle = client().feed().obstacle; obstacle && obstacle->code == error.code)
                    return;
                *ofAnOutage = error.code == ErrorCode::Unreachable;
                const auto now = ui::Wording::clock(client().now(), client().view().city());
                trouble->tell(
                    tr("%1 That was at %2. Nothing that was confirmed is lost, and Tiffin keeps trying.")
                        .arg(error.message, now));
            });
    connect(&client(), &Client::feedChanged, trouble, [this, trouble] {
        if (const auto& obstacle = client().feed().obstacle;
            obstacle && trouble->text().contains(obstacle->message))
            trouble->tell({});
    });
    if (const auto* positions = m_workspace->positions()) {
        auto* unshared = new ui::NoticeBar("positionsUnshared", ui::Icon::SignalOff, ui::Tone::Warning);
        m_window->addNotice(unshared);
        const auto follow = [positions, unshared] { unshared->tell(positions->trouble()); };
        connect(positions, &net::redis::PositionExchange::changed, unshared, follow);
        follow();
    }
    if (!m_sleep)
        return;
    auto* sleep = new ui::NoticeBar("maySleep", ui::Icon::Moon, ui::Tone::Warning);
    m_window->addNotice(sleep);
    connect(
        m_sleep.get(), &ui::SleepGuard::refused, sleep,
        [sleep] {
            sleep->tell(tr("Tiffin cannot keep this computer awake. Turn off sleep in its power settings "
                           "while orders are live."));
        },
        Qt::SingleShotConnection);
}

void WorkspaceSession::addSharing()
{
    m_window->addSection(
        {"sharing", tr("Sharing"), ui::Icon::Signal, [this] { return new ui::SharingPage(*m_hosting); }});
    // After the close guard, so that it is asked first. Quitting by `exit` asks the windows nothing again.
    m_servingWindow = std::make_unique<ui::ServingWindow>(*m_window, *m_hosting);
    connect(m_servingWindow.get(), &ui::ServingWindow::quitAsked, this, [] { QCoreApplication::exit(); });

    auto* notice = new ui::NoticeBar("notServing", ui::Icon::SignalOff, ui::Tone::Danger);
    m_window->addNotice(notice);
    connect(notice->addButton("openSharing", tr("Sharing…")), &QPushButton::clicked, this,
            [this] { m_window->showSection("sharing"); });
    const auto followHosting = [this, notice] {
        const auto state = m_hosting->state();
        notice->tell(state.sharing.shared && !state.fault.isEmpty()
                         ? tr("Phones and screens cannot reach this workspace. %1").arg(state.fault)
                         : QString());
    };
    connect(m_hosting.get(), &WorkspaceHosting::changed, notice, followHosting);
    followHosting();
}

void WorkspaceSession::changeMap()
{
    const auto save =
        std::bind_front(workspaces::changeStreetMap, m_workspace->database(), client().view().city());
    (new ui::MapDialog(client(), save, m_window.get()))->open();
}

void WorkspaceSession::changeCity(CityId city)
{
    m_city = city;
    showInPlaceOf(*replaceWindow());
}

int WorkspaceSession::liveOrders() const
{
    std::size_t live = 0;
    for (const auto* client : m_clients->all())
        live += client->view().orders().size();
    return static_cast<int>(live);
}

} // namespace tiffin::app
