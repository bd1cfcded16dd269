#pragma once

#include <QThread>

#include <atomic>

namespace tiffin::test {

/// Stands between any number of connections and the test's PostgreSQL.
class Curtain {
public:
    /// While it hangs, it takes connections and bytes and passes nothing on, as a paused server does.
    enum class Mode : std::uint8_t { Open, Refusing, Hanging };

    explicit Curtain(const QString& database);
    ~Curtain();

    /// The same database, by way of the curtain.
    const QString& location() const { return m_location; }
    void set(Mode mode) { m_mode = mode; }

private:
    QString m_location;
    std::atomic<Mode> m_mode = Mode::Open;
    std::unique_ptr<QThread> m_thread;
};

} // namespace tiffin::test
