#pragma once

#include "app/desktop/console_session.h"
#include "net/remote/remote_client.h"

namespace tiffin::app {

/// The console on another machine's engine.
class RemoteSession final : public ConsoleSession {
    Q_OBJECT

public:
    /// The client must be open.
    RemoteSession(std::unique_ptr<net::RemoteClient> client, const Clock& clock);
    ~RemoteSession() override;

    ui::MainWindow& window() override { return *m_window; }
    net::RemoteClient& client() const { return *m_client; }

private:
    void attend();
    std::unique_ptr<ui::MainWindow> replaceWindow() override;
    void makeWindow();
    void addCities();
    void changeCity(CityId city);
    void takeNextClient();
    void addLinkNotice();
    void signOut();

    const Clock& m_clock;
    std::unique_ptr<net::RemoteClient> m_client;
    /// Of the city that is about to be shown.
    std::unique_ptr<net::RemoteClient> m_next;
    /// Whom the window was made for.
    Caller m_caller;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace tiffin::app
