#pragma once

#include "app/desktop/console_session.h"
#include "app/desktop/workspace_hosting.h"
#include "ui/setup/sleep_guard.h"
#include "workspaces/city_clients.h"
#include "workspaces/workspace.h"

namespace tiffin::ui {
class ServingWindow;
}

namespace tiffin::app {

/// The console on a real workspace. All its cities run, and the window shows one of them.
class WorkspaceSession final : public ConsoleSession {
    Q_OBJECT

public:
    /// Without `buses`, nothing is done about sleep. Without `hosting`, nothing is served.
    WorkspaceSession(std::unique_ptr<workspaces::Workspace> workspace, CityId city,
                     const ui::BusSource& buses, const std::optional<HostingOptions>& hosting);
    ~WorkspaceSession() override;

    ui::MainWindow& window() override { return *m_window; }
    workspaces::Workspace& workspace() const { return *m_workspace; }
    /// Of the city that is shown.
    Client& client() const { return *m_clients->find(m_city); }
    /// Null if nothing is served.
    Hosting* hosting() const { return m_hosting.get(); }

private:
    std::unique_ptr<ui::MainWindow> replaceWindow() override;
    void makeWindow();
    void addMenu();
    void addMapNotice();
    void addOutageNotice();
    void addWarnings();
    void addSharing();
    void changeMap();
    void changeCity(CityId city);
    int liveOrders() const;

    std::unique_ptr<workspaces::Workspace> m_workspace;
    std::unique_ptr<workspaces::CityClients> m_clients;
    CityId m_city;
    std::unique_ptr<ui::SleepGuard> m_sleep;
    std::unique_ptr<WorkspaceHosting> m_hosting;
    std::unique_ptr<ui::MainWindow> m_window;
    std::unique_ptr<ui::ServingWindow> m_servingWindow;
};

} // namespace tiffin::app
