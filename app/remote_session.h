#pragma once

#include "app/console_session.h"
#include "net/remote/remote_client.h"

namespace tiffin::app {

/// The console on another machine's engine.
class RemoteSession final : public ConsoleSession {
    Q_OBJECT

public:
    /// The client must be open.
    explicit RemoteSession(std::unique_ptr<net::RemoteClient> client);
    ~RemoteSession() override;

    ui::MainWindow& window() override { return *m_window; }
    net::RemoteClient& client() const { return *m_client; }

private:
    void makeWindow();
    void addLinkNotice();
    void signOut();

    std::unique_ptr<net::RemoteClient> m_client;
    /// Whom the window was made for.
    Caller m_caller;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace tiffin::app
