#pragma once

#include "client/client.h"
#include "net/http/responder.h"
#include "net/live/audience.h"
#include "net/live/resumption.h"

#include <QTimer>

namespace tiffin::net {

/// Tells each live stream of one city what its caller may see of it.
class Broadcast : public QObject {
public:
    /// Positions and estimates go out once in each `beat`.
    Broadcast(Client& city, Millis beat, QObject* parent);

    /// Goes on from where another stream ended, which may have been another server's. With a blank
    /// bookmark it opens with a snapshot.
    void resume(const Caller& caller, const std::shared_ptr<http::Stream>& stream, Bookmark bookmark);

private:
    struct Follower {
        Caller caller;
        std::shared_ptr<http::Stream> stream;
        /// None for those who see the whole city.
        std::optional<Audience> audience;
        std::vector<RowKey> watched;
        std::int64_t beats = 0;
    };

    Present present() const { return {m_city.view(), m_city.feed(), m_pool}; }
    QByteArray stamped(wire::FeedNews news) const;
    Follower& enrol(const Caller& caller, const std::shared_ptr<http::Stream>& stream);
    void open(Follower& follower);
    void startAfresh();
    void take(const Event& event);
    void tellStaff(const Event& event);
    void tell(Follower& follower, const Event& event);
    void watch(Follower& follower, std::vector<RowKey> keys);
    void beat();
    void remove(Follower* follower);

    Client& m_city;
    std::map<Follower*, std::unique_ptr<Follower>> m_followers;
    std::set<Follower*> m_staff;
    std::multimap<AccountId, Follower*> m_confined;
    /// The confined followers who see each row, so that an event costs only those whom it concerns.
    std::map<RowKey, std::set<Follower*>> m_watchers;
    std::set<OrderId> m_pool;
    /// The feed as the staff have it.
    Feed m_staffFeed;
    /// The last event that they were told of.
    std::int64_t m_told = 0;
    QTimer m_beat;
    LogPulse m_pulse{m_city};
};

} // namespace tiffin::net
