#pragma once

#include "protocol/orders.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tiffin::workspaces {
class BackOffice;
}

namespace tiffin::test {

/// The real program serving a durable workspace: a city 20 km across with no street map.
class ServedCity {
public:
    struct Size {
        int restaurants = 2'000;
        /// On shift, each with a tracker.
        int couriers = 0;
        /// Placed before it is served.
        int orders = 0;
        /// Restaurants accept orders by themselves, so the planner has work.
        bool accepting = false;
    };

    ServedCity(const Size& size, bool tls);
    ~ServedCity();

    quint16 port() const { return m_port; }
    /// The administrator's.
    const QByteArray& key() const { return m_key; }
    qint64 processId() const { return m_server.processId(); }

    /// Each courier's in turn, a few metres on from their last.
    QByteArray positionRequest(std::int64_t number) const;
    QByteArray orderRequest(std::int64_t number) const;
    QByteArray trackingRequest(int order) const;

private:
    void populate(workspaces::BackOffice& office);
    PlaceOrder orderOf(std::int64_t number) const;

    Size m_size;
    QTemporaryDir m_folder;
    QProcess m_server;
    quint16 m_port = 0;
    QByteArray m_key;
    std::vector<QByteArray> m_devices;
    std::vector<QByteArray> m_tokens;
};

} // namespace tiffin::test
