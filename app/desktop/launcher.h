#pragma once

#include "app/desktop/connector.h"
#include "app/desktop/workspace_hosting.h"
#include "client/restore_outlook.h"
#include "net/redis/connection.h"
#include "scenarios/demo.h"
#include "ui/setup/sleep_guard.h"
#include "ui/setup/welcome_window.h"

namespace tiffin::app {

struct LauncherOptions {
    /// The first view of each console.
    ui::View view = ui::View::Dispatch;
    scenarios::Demo::WorldMaker demoWorld;
    /// Empty leaves the machine's buses alone.
    ui::BusSource buses;
    /// Null is the system's.
    const Clock* clock = nullptr;
    /// None opens no port.
    std::optional<HostingOptions> hosting;
    scenarios::HistoryOptions demoHistory;
    /// By database, since another workspace has other cities under the same ids.
    std::map<QString, net::redis::Address> redis;
    /// None follows no schedule of backups.
    std::optional<Millis> backupsAfter;
};

/// The desktop program: the welcome window or one console, and the ways between them.
class Launcher : public QObject {
    Q_OBJECT

public:
    explicit Launcher(LauncherOptions options);
    ~Launcher() override;

    /// Reopens the last workspace, or else shows the welcome page.
    void resume();
    /// With no city, it shows the one that it showed last. A failure leads to the welcome page.
    void open(const QString& database, std::optional<CityId> city = {});
    /// The same, tried again until a console is open: after a power cut its server or disk may come up later.
    void openWhenThere(const QString& database, std::optional<CityId> city);
    /// Goes to another machine's engine, by its address or a pairing link.
    void connectTo(const QString& link, CityId city = {});
    /// Ends any console, and shows the welcome page with the problem, if there is one.
    void welcome(const QString& problem = {});
    /// Ends any console, puts the backup in place of the workspace, and opens that.
    void restore(const QString& file, const QString& database);
    /// Shows a console in place of the welcome window.
    void present(std::unique_ptr<ConsoleSession> session);

    ui::WelcomeWindow& welcomeWindow() { return m_welcome; }
    /// Null while the welcome window has the screen.
    ConsoleSession* session() const { return m_session.get(); }

signals:
    /// A workspace could not be opened. The welcome page has not yet been shown.
    void openingFailed(const tiffin::Error& error);

private:
    void followPage();
    void changeLanguage();
    void startDemo();
    /// With no database, it suggests the last one opened.
    void askForBackup(QString database);
    void tellOfRestore();

    LauncherOptions m_options;
    ui::WelcomeWindow m_welcome;
    Connector m_connector;
    std::unique_ptr<ConsoleSession> m_session;
    /// Until a console has told of it.
    std::optional<Result<RestoreReport>> m_lastRestore;
};

} // namespace tiffin::app
