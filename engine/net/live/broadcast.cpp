#include "net/live/broadcast.h"

namespace tiffin::net {
namespace {

/// A phone needs the feed less often than a screen, and pays for its data.
constexpr int beatsForAPhone = 5;

bool isInPool(const Order& order)
{
    return order.pooled && awaitsPickup(order.status) && order.assignment != Assignment::Assigned;
}

bool staffSee(const Caller& caller, const LiveRow& row)
{
    return caller.kind == AccountKind::Administrator || !std::holds_alternative<Account>(row);
}

QByteArray changeForStaff(const Caller& caller, const Event& event)
{
    auto changes = event.changes;
    std::erase_if(changes, [&](const Change& change) { return !staffSee(caller, change.row); });
    return http::sentEvent("change", wire::encode(event, changes));
}

} // namespace

Broadcast::Broadcast(Client& city, Millis beat, QObject* parent) : QObject(parent), m_city(city)
{
    m_beat.setInterval(beat);
    connect(&m_beat, &QTimer::timeout, this, &Broadcast::beat);
    connect(&city, &Client::eventApplied, this, &Broadcast::take);
    connect(&city, &Client::viewReset, this, &Broadcast::startAfresh);
    connect(&city, &Client::streetMapChanged, this, [this] {
        for (const auto& [key, follower] : m_followers)
            follower->stream->write(http::sentEvent("map", "{}"));
    });
    startAfresh();
}

void Broadcast::resume(const Caller& caller, const std::shared_ptr<http::Stream>& stream, Bookmark bookmark)
{
    const auto goOn = [this, caller, stream](const std::vector<Event>* missed) {
        if (!missed)
            return open(enrol(caller, stream));
        enrol(caller, stream);
        auto bytes = http::sentEvent("resume", "{}");
        for (const auto& event : *missed)
            bytes += changeForStaff(caller, event);
        stream->write(bytes + stamped(wire::wholeOf(m_staffFeed)));
    };
    // What a confined caller saw of an event depends on the city as it was then, so they are sent the
    // present.
    findMissed(m_city, {bookmark, caller.accountId, !Audience::confines(caller), stream}, this, goOn);
}

Broadcast::Follower& Broadcast::enrol(const Caller& caller, const std::shared_ptr<http::Stream>& stream)
{
    auto made = std::make_unique<Follower>(
        Follower{.caller = caller, .stream = stream, .beats = caller.accountId.value});
    auto* follower = made.get();
    m_followers.emplace(follower, std::move(made));
    if (Audience::confines(caller)) {
        m_confined.emplace(caller.accountId, follower);
    } else {
        if (m_staff.empty())
            m_staffFeed = m_city.feed();
        m_staff.insert(follower);
    }
    stream->onClosed([alive = QPointer(this), follower, closed = stream.get()] {
        if (alive && alive->m_followers.contains(follower) && follower->stream.get() == closed)
            alive->remove(follower);
    });
    m_pulse.feel();
    if (!m_beat.isActive())
        m_beat.start();
    return *follower;
}

QByteArray Broadcast::stamped(wire::FeedNews news) const
{
    news.now = m_city.now();
    news.stalled = m_pulse.hasStopped();
    news.sequence = m_city.view().sequence();
    return http::sentEvent("feed", wire::encode(news));
}

void Broadcast::open(Follower& follower)
{
    const auto& view = m_city.view();
    wire::Opening opening{m_city.now(), follower.caller, {view.sequence(), view.transitions()}};
    auto& rows = opening.snapshot.rows;
    if (Audience::confines(follower.caller)) {
        rows = follower.audience.emplace(follower.caller).open(present());
        watch(follower, follower.audience->keys());
    } else {
        rows = view.snapshot().rows;
        std::erase_if(rows, [&](const LiveRow& row) { return !staffSee(follower.caller, row); });
    }
    const auto news =
        follower.audience ? follower.audience->feedOf(m_city.feed()) : wire::wholeOf(m_staffFeed);
    follower.stream->write(http::sentEvent("snapshot", wire::encode(opening)) + stamped(news));
}

void Broadcast::startAfresh()
{
    m_pool.clear();
    for (const auto& order : m_city.view().orders()) {
        if (isInPool(order))
            m_pool.insert(order.id);
    }
    // A new engine has begun further on in the log, and the staff must not miss what lies between.
    const Bookmark bookmark{std::exchange(m_told, m_city.view().sequence()), Time::max()};
    std::vector<std::pair<Caller, std::shared_ptr<http::Stream>>> staff;
    while (!m_staff.empty()) {
        staff.emplace_back((*m_staff.begin())->caller, (*m_staff.begin())->stream);
        remove(*m_staff.begin());
    }
    for (const auto& [key, follower] : m_followers)
        open(*follower);
    for (const auto& [caller, stream] : staff)
        resume(caller, stream, bookmark);
}

void Broadcast::take(const Event& event)
{
    m_told = event.sequence;
    bool poolGrew = false;
    event.forEachPut<Order>([&](const Order& order) {
        if (isInPool(order))
            poolGrew |= m_pool.insert(order.id).second;
        else
            m_pool.erase(order.id);
    });
    tellStaff(event);
    if (m_confined.empty())
        return;

    std::set<Follower*> concerned;
    for (const auto subject : subjectsOf(event)) {
        if (const auto watchers = m_watchers.find(subject); watchers != m_watchers.end())
            concerned.insert(watchers->second.begin(), watchers->second.end());
    }
    for (auto next = m_confined.begin(); poolGrew && next != m_confined.end(); ++next) {
        if (next->second->caller.courierId)
            concerned.insert(next->second);
    }
    for (auto* follower : concerned)
        tell(*follower, event);

    // Its sender waits to have heard of all up to the reply, and this batch may end in others' events.
    if (!event.actor.accountId || !m_confined.contains(*event.actor.accountId))
        return;
    QTimer::singleShot(0, this, [this, account = *event.actor.accountId] {
        for (auto [next, end] = m_confined.equal_range(account); next != end; ++next)
            next->second->stream->write(stamped(next->second->audience->feedOf(m_city.feed())));
    });
}

void Broadcast::tellStaff(const Event& event)
{
    // Administrators see more than the rest, and each kind shares one copy.
    std::map<AccountKind, QByteArray> messages;
    for (const auto* follower : m_staff) {
        auto& message = messages[follower->caller.kind];
        if (message.isEmpty())
            message = changeForStaff(follower->caller, event);
        follower->stream->write(message);
    }
}

void Broadcast::tell(Follower& follower, const Event& event)
{
    const auto changes = follower.audience->follow(event, present());
    if (changes.empty())
        return;
    // Who else did what is not theirs to know, such as which courier took an order from the pool.
    const bool own = event.actor.accountId == follower.caller.accountId;
    const Event head{.sequence = event.sequence,
                     .at = event.at,
                     .actor = own ? event.actor : Actor{event.actor.role},
                     .requestId = own ? event.requestId : QString(),
                     .kind = event.kind};
    follower.stream->write(http::sentEvent("change", wire::encode(head, changes)));
    watch(follower, follower.audience->keys());
}

void Broadcast::watch(Follower& follower, std::vector<RowKey> keys)
{
    for (const auto key : follower.watched) {
        if (std::ranges::binary_search(keys, key))
            continue;
        const auto watchers = m_watchers.find(key);
        watchers->second.erase(&follower);
        if (watchers->second.empty())
            m_watchers.erase(watchers);
    }
    for (const auto key : keys) {
        if (!std::ranges::binary_search(follower.watched, key))
            m_watchers[key].insert(&follower);
    }
    follower.watched = std::move(keys);
}

void Broadcast::beat()
{
    m_pulse.feel();
    if (!m_staff.empty()) {
        const auto news = wire::differenceOf(m_staffFeed, m_city.feed());
        wire::apply(news, m_staffFeed);
        const auto message = stamped(news);
        for (const auto* follower : m_staff)
            follower->stream->write(message);
    }
    const Event moved{.sequence = m_city.view().sequence(), .at = m_city.now(), .kind = "pool"};
    for (const auto& [account, follower] : m_confined) {
        if (follower->caller.courierId) {
            if (++follower->beats % beatsForAPhone != 0)
                continue;
            // They may have ridden into reach of the pool, or out of it.
            if (!m_pool.empty())
                tell(*follower, moved);
        }
        follower->stream->write(stamped(follower->audience->feedOf(m_city.feed())));
    }
}

void Broadcast::remove(Follower* follower)
{
    watch(*follower, {});
    m_staff.erase(follower);
    const auto [first, end] = m_confined.equal_range(follower->caller.accountId);
    if (const auto found = std::find_if(first, end, [&](const auto& one) { return one.second == follower; });
        found != end)
        m_confined.erase(found);
    m_followers.erase(follower);
    if (m_followers.empty())
        m_beat.stop();
}

} // namespace tiffin::net
