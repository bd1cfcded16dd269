#include "ui/setup/sleep_guard.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace tiffin::ui {
namespace {

QDBusMessage powerManagerCall(const QString& method)
{
    return QDBusMessage::createMethodCall("org.freedesktop.PowerManagement",
                                          "/org/freedesktop/PowerManagement/Inhibit",
                                          "org.freedesktop.PowerManagement.Inhibit", method);
}

QDBusMessage logindCall(const QString& method)
{
    return QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                          "org.freedesktop.login1.Manager", method);
}

} // namespace

QDBusConnection realBus(QDBusConnection::BusType type)
{
    return type == QDBusConnection::SystemBus ? QDBusConnection::systemBus() : QDBusConnection::sessionBus();
}

SleepGuard::SleepGuard(BusSource buses, QObject* parent) : QObject(parent), m_buses(std::move(buses)) {}

SleepGuard::~SleepGuard()
{
    release();
}

void SleepGuard::setAwake(bool awake)
{
    if (std::exchange(m_awake, awake) == awake)
        return;
    if (!awake)
        return release();
    const QString who = "Tiffin";
    const auto why = tr("Orders are being dispatched");
    ask(QDBusConnection::SystemBus, logindCall("Inhibit")
                                        << QString("sleep") << who << why << QString("block"));
    ask(QDBusConnection::SessionBus, powerManagerCall("Inhibit") << who << why);
}

void SleepGuard::ask(QDBusConnection::BusType bus, const QDBusMessage& call)
{
    ++m_unanswered;
    const auto connection = m_buses(bus);
    if (!connection.isConnected()) {
        QMetaObject::invokeMethod(this, [this] { take({}); }, Qt::QueuedConnection);
        return;
    }
    auto* watcher = new QDBusPendingCallWatcher(connection.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        take(watcher->reply());
    });
}

void SleepGuard::take(const QDBusMessage& reply)
{
    --m_unanswered;
    const auto promise = reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0) : QVariant();
    if (promise.metaType() == QMetaType::fromType<QDBusUnixFileDescriptor>()) {
        m_lock = promise.value<QDBusUnixFileDescriptor>();
    } else if (promise.isValid()) {
        if (const auto earlier = std::exchange(m_cookie, promise.toUInt()))
            m_buses(QDBusConnection::SessionBus).send(powerManagerCall("UnInhibit") << *earlier);
    }
    if (!m_awake)
        release();
    else if (m_unanswered == 0 && !m_lock.isValid() && !m_cookie)
        emit refused();
}

void SleepGuard::release()
{
    m_lock = {};
    if (const auto cookie = std::exchange(m_cookie, std::nullopt))
        m_buses(QDBusConnection::SessionBus).send(powerManagerCall("UnInhibit") << *cookie);
}

} // namespace tiffin::ui
