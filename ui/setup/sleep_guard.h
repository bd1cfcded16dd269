#pragma once

#include <QDBusConnection>
#include <QDBusUnixFileDescriptor>
#include <QObject>

#include <functional>
#include <optional>

class QDBusMessage;

namespace tiffin::ui {

/// Gives the connection to the system's bus or to the session's.
using BusSource = std::function<QDBusConnection(QDBusConnection::BusType)>;

/// The machine's own buses.
QDBusConnection realBus(QDBusConnection::BusType type);

/// Keeps the computer from sleeping, by asking logind and the desktop's power manager. Both let go by
/// themselves if the program dies.
class SleepGuard : public QObject {
    Q_OBJECT

public:
    explicit SleepGuard(BusSource buses, QObject* parent = nullptr);
    ~SleepGuard() override;

    void setAwake(bool awake);

signals:
    /// Neither would promise it.
    void refused();

private:
    void ask(QDBusConnection::BusType bus, const QDBusMessage& call);
    void take(const QDBusMessage& reply);
    void release();

    BusSource m_buses;
    bool m_awake = false;
    int m_unanswered = 0;
    QDBusUnixFileDescriptor m_lock;
    std::optional<quint32> m_cookie;
};

} // namespace tiffin::ui
