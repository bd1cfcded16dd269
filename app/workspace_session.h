#pragma once

#include "app/console_session.h"
#include "scenarios/workspace.h"
#include "ui/setup/sleep_guard.h"

namespace tiffin::app {

/// The console on a real workspace. All its cities run, and the window shows one of them.
class WorkspaceSession final : public ConsoleSession {
    Q_OBJECT

public:
    /// Without `buses`, nothing is done about sleep.
    WorkspaceSession(std::unique_ptr<scenarios::Workspace> workspace, CityId city,
                     const ui::BusSource& buses);
    ~WorkspaceSession() override;

    ui::MainWindow& window() override { return *m_window; }
    scenarios::Workspace& workspace() const { return *m_workspace; }
    /// Of the city that is shown.
    Client& client() const { return *m_clients.at(m_city); }

private:
    void makeWindow();
    void addMenu();
    void addMapNotice();
    void addWarnings();
    void changeMap();
    void changeCity(CityId city);
    int liveOrders() const;

    std::unique_ptr<scenarios::Workspace> m_workspace;
    std::map<CityId, std::unique_ptr<Client>> m_clients;
    CityId m_city;
    std::unique_ptr<ui::SleepGuard> m_sleep;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace tiffin::app
