#pragma once

#include <QString>

#include <atomic>
#include <thread>

namespace tiffin::test {

/// The network between one engine and the test's PostgreSQL, which can be made to fail.
class Relay {
public:
    explicit Relay(const QString& database);
    ~Relay();

    /// The same database, by way of the relay.
    const QString& location() const { return m_location; }
    /// Hangs up once the server has committed, so that only the answer is lost.
    void loseNextCommit() { m_losesCommit = true; }
    bool hasLostCommit() const { return !m_losesCommit; }
    /// Passes nothing on over the connection that it has, and stays open. A new connection works.
    void fallSilent() { m_silent = true; }
    /// Hangs up on everybody, or stops doing so.
    void setDown(bool down) { m_down = down; }

private:
    void serve(const std::stop_token& stop);
    bool pass(int from, int to, bool isAnswer);
    int dial() const;

    QByteArray m_host;
    QByteArray m_port;
    QString m_location;
    int m_listener = -1;
    std::atomic<bool> m_losesCommit = false;
    std::atomic<bool> m_silent = false;
    std::atomic<bool> m_down = false;
    std::jthread m_thread;
};

} // namespace tiffin::test
