#pragma once

#include "net/api/site.h"
#include "net/api/tracker_report.h"

#include <QTimer>

namespace tiffin::net {

/// Takes couriers' fixes, finds whose they are, and hands them to the engines in batches.
class PositionDesk : public QObject {
public:
    explicit PositionDesk(Site& site);

    void receive(const Call& call);
    /// Many couriers' fixes under an administrator's key.
    Result<> receiveBatch(const Call& call);

private:
    struct Fleet {
        Client* city = nullptr;
        QHash<QString, CourierId> byHash;
        std::vector<Fix> batch;
        bool reading = false;
        /// The trackers may have changed since they were last asked for.
        bool stale = true;
        bool failed = false;
    };
    struct Device {
        Fleet* fleet = nullptr;
        CourierId courier;
        /// Where it last reported from.
        QByteArray address;
    };

    void readTrackers(Fleet& fleet);
    Device* knownAmong(const QByteArrayList& ids);
    Device* lookUp(const QByteArrayList& ids);
    void receiveFromDevice(const Call& call, const TrackerReport& report);
    void receiveWithKey(const Call& call, const QByteArray& key, const std::optional<Fix>& fix);
    void accept(const Call& call, Fleet& fleet, CourierId courier, std::optional<Fix> fix);
    void flush();

    Site& m_site;
    std::map<const Client*, Fleet> m_fleets;
    /// The ids that have been seen since the trackers last changed, which spares hashing each report's.
    QHash<QByteArray, Device> m_devices;
    std::vector<std::pair<Call, TrackerReport>> m_waiting;
    http::RateLimiter m_guesses;
    QTimer m_batching;
    std::int64_t& m_received;
    std::int64_t& m_strangers;
};

} // namespace tiffin::net
