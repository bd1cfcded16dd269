#include "app/desktop/launcher.h"

#include "app/desktop/demo_session.h"
#include "app/desktop/workspace_session.h"
#include "net/redis/position_exchange.h"
#include "ui/alerts/install.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/setup/welcome_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/language_choice.h"
#include "workspaces/founding.h"

#include <QAbstractButton>
#include <QTimer>

namespace tiffin::app {
namespace {

Result<CityId> foundForConsole(const WorkspacePlan& plan, const Progress& progress)
{
    const auto founded = workspaces::foundWorkspace(plan, workspaces::FirstKey::None, progress);
    TIFFIN_TRY(founded);
    return founded->city.id;
}

Result<City> cityToShow(const workspaces::Workspace& workspace, std::optional<CityId> wanted)
{
    if (wanted)
        return workspace.runningCity(wanted);
    for (const auto& recent : ui::recentWorkspaces()) {
        const auto last = workspace.runningCity(recent.city);
        if (last && recent.database == ui::rememberedAs(workspace.database()))
            return last;
    }
    return workspace.runningCity();
}

} // namespace

Launcher::Launcher(LauncherOptions options)
    : m_options(std::move(options)),
      m_welcome(foundForConsole),
      m_connector(m_welcome, m_options.clock, std::bind_front(&Launcher::present, this))
{
    connect(&m_welcome, &ui::WelcomeWindow::founded, this, &Launcher::open);
    ui::onLanguageChoice(this, [this] { changeLanguage(); });
    connect(&m_welcome, &ui::WelcomeWindow::restoreAsked, this, &Launcher::askForBackup);
    followPage();
}

void Launcher::followPage()
{
    const auto* remote =
        m_welcome.page().addChoice("connect", ui::Icon::Signal, tr("Connect to another computer"),
                                   tr("Be a screen of a Tiffin that runs elsewhere"));
    connect(remote, &QAbstractButton::clicked, this, [this] { m_connector.start(); });
    const auto* restoring =
        m_welcome.page().addChoice("restore", ui::Icon::Undo, tr("Restore a backup"),
                                   tr("Take a workspace back, or bring one to this computer"));
    connect(restoring, &QAbstractButton::clicked, this, [this] { askForBackup({}); });

    connect(&m_welcome.page(), &ui::WelcomePage::openAsked, this,
            [this](const QString& database) { open(database); });
    connect(&m_welcome.page(), &ui::WelcomePage::demoAsked, this, &Launcher::startDemo);
}

Launcher::~Launcher() = default;

void Launcher::changeLanguage()
{
    m_welcome.replacePage();
    followPage();
    if (m_session)
        m_session->reopen();
}

void Launcher::resume()
{
    const auto recent = ui::recentWorkspaces();
    if (recent.empty())
        welcome();
    else
        open(recent.front().database);
}

void Launcher::open(const QString& database, std::optional<CityId> city)
{
    if (database.startsWith("https://") || database.startsWith("http://"))
        return connectTo(database);
    using Opened = Result<std::unique_ptr<workspaces::Workspace>>;
    const auto redis = m_options.redis.find(database);
    const auto positions = std::make_shared<net::redis::PositionExchange>(
        redis == m_options.redis.end() ? std::nullopt : std::optional(redis->second));
    m_welcome.job().start(
        [database, positions, clock = m_options.clock,
         backupsAfter = m_options.backupsAfter](const Progress& progress) -> Opened {
            auto workspace = workspaces::Workspace::open({.database = database,
                                                          .clock = clock,
                                                          .progress = progress,
                                                          .positions = positions,
                                                          .backupsAfter = backupsAfter});
            if (workspace && !progress({}, 1))
                return Error{ErrorCode::Stopped};
            return workspace;
        },
        [this, database, city](Opened workspace) {
            const auto shown = workspace ? cityToShow(**workspace, city) : workspace.error();
            if (shown)
                return present(std::make_unique<WorkspaceSession>(std::move(*workspace), shown->id,
                                                                  m_options.buses, m_options.hosting));
            if (shown.error().code == ErrorCode::Stopped)
                return welcome();
            qInfo().noquote() << shown.error().message;
            emit openingFailed(shown.error());
            m_lastRestore.reset();
            welcome(shown.error().message);
            // One that another program runs needs no backup.
            if (shown.error().code != ErrorCode::Conflict)
                m_welcome.offerRestoring(database);
        });
    // A quick opening goes straight to the console, with no window flashing by.
    QTimer::singleShot(400ms, this, [this] {
        if (m_welcome.job().isRunning())
            m_welcome.show();
    });
}

void Launcher::openWhenThere(const QString& database, std::optional<CityId> city)
{
    auto* again = new QTimer(this);
    connect(again, &QTimer::timeout, this, [this, again, database, city] {
        if (m_session)
            again->deleteLater();
        else if (!m_welcome.job().isRunning())
            open(database, city);
    });
    again->start(3s);
    open(database, city);
}

void Launcher::connectTo(const QString& link, CityId city)
{
    welcome();
    m_connector.start(link, city);
}

void Launcher::welcome(const QString& problem)
{
    m_welcome.show();
    m_welcome.activateWindow();
    m_welcome.greet(problem);
    m_session.reset();
}

void Launcher::present(std::unique_ptr<ConsoleSession> session)
{
    m_session = std::move(session);
    connect(m_session.get(), &ConsoleSession::ended, this, &Launcher::welcome, Qt::QueuedConnection);
    connect(m_session.get(), &ConsoleSession::restoreAsked, this, &Launcher::restore, Qt::QueuedConnection);
    tellOfRestore();
    m_session->show(m_options.view);
    m_welcome.hide();
    m_welcome.greet();
}

void Launcher::startDemo()
{
    const auto demo = std::make_shared<scenarios::Demo>(
        m_options.demoWorld, scenarios::DemoOptions{.history = m_options.demoHistory});
    const auto reopen = [this] {
        welcome();
        startDemo();
    };
    connect(demo.get(), &scenarios::Demo::reopenAsked, this, reopen, Qt::QueuedConnection);
    m_welcome.job().start(
        [waitedFor = demo.get()](const Progress& progress) {
            waitedFor->waitForOpening();
            return progress({}, 1);
        },
        [this, demo](bool wanted) {
            if (!wanted)
                return welcome();
            if (const auto opened = demo->open(); !opened)
                return welcome(opened.error().message);
            present(std::make_unique<DemoSession>(demo));
            if (m_options.view == ui::View::Dispatch) {
                m_session->window().selectABatch();
                ui::offerTour(m_session->window());
            }
        });
}

} // namespace tiffin::app
