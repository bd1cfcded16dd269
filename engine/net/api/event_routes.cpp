#include "net/api/arguments.h"
#include "net/api/routes.h"
#include "protocol/public_events.h"

#include <QTimer>

namespace tiffin::net {
namespace {

/// Leads each follower of a city's public events through the log at their own pace. Those who are at the
/// same place share one read.
class EventFollowers : public QObject {
public:
    EventFollowers(Client& city, QObject* parent) : QObject(parent), m_city(city)
    {
        m_later.setSingleShot(true);
        connect(&m_later, &QTimer::timeout, this, &EventFollowers::readOn);
        connect(&city, &Client::eventApplied, this, [this] { readSoon(0ms); });
        connect(&city, &Client::viewReset, this, [this] { readSoon(0ms); });
    }

    std::int64_t end() const { return PublicEvent::endOf(m_city.view().sequence()); }

    void add(const Call& call, std::int64_t after)
    {
        // A follower is given more only while little waits, so this is a bound on one read's events.
        constexpr qsizetype largestBacklog = 64 << 20;
        m_followers.push_back({call.caller(), call.stream(largestBacklog), after});
        readSoon(0ms);
    }

private:
    struct Follower {
        Caller caller;
        std::shared_ptr<http::Stream> stream;
        std::int64_t cursor = 0;

        bool hasRoom() const { return stream->backlog() < 256 * 1024; }
    };

    void readSoon(Millis wait)
    {
        if (!m_followers.empty() && !m_reading && !m_later.isActive())
            m_later.start(wait);
    }

    void readOn()
    {
        std::erase_if(m_followers, [](const Follower& follower) { return !follower.stream->isOpen(); });
        const auto isBehind = [this](const Follower& follower) { return follower.cursor < end(); };
        const auto next = std::ranges::find_if(
            m_followers, [&](const Follower& follower) { return isBehind(follower) && follower.hasRoom(); });
        if (next == m_followers.end()) {
            if (std::ranges::any_of(m_followers, isBehind))
                readSoon(20ms);
            return;
        }
        const auto after = next->cursor;
        // To the back, so that one who is far behind takes turns with the rest.
        std::rotate(m_followers.begin(), next + 1, m_followers.end());
        m_reading = true;
        m_city.send(Actor::system(), ReadPublicEvents{after}, this,
                    [this, after](const Result<PublicEvents>& page) {
                        m_reading = false;
                        if (page)
                            deliver(after, *page);
                        readSoon(page ? 0ms : 1000ms);
                    });
    }

    void deliver(std::int64_t after, const PublicEvents& page)
    {
        std::vector<QByteArray> framed(page.items.size());
        for (auto& follower : m_followers) {
            if (follower.cursor < after || follower.cursor >= page.cursor || !follower.hasRoom())
                continue;
            for (std::size_t index = 0; index < framed.size(); ++index) {
                const auto& event = page.items[index];
                if (event.place <= follower.cursor || !event.isFor(follower.caller))
                    continue;
                if (framed[index].isEmpty())
                    framed[index] = http::sentEvent(event.type.toStdString(), event.toJson(),
                                                    QByteArray::number(event.id));
                follower.stream->write(framed[index]);
            }
            follower.cursor = page.cursor;
        }
    }

    Client& m_city;
    std::vector<Follower> m_followers;
    QTimer m_later;
    bool m_reading = false;
};

Result<> followEvents(EventFollowers& followers, const Call& call)
{
    auto last = call.request().header("last-event-id");
    if (last.isEmpty())
        last = call.request().parameter("after").value_or(QByteArray());
    if (last.isEmpty()) {
        followers.add(call, followers.end());
        return {};
    }
    bool whole = true;
    const std::int64_t after = last.toLongLong(&whole);
    const Error unknown{
        ErrorCode::Invalid,
        Site::tr("Last-Event-ID must be the id of one of this city's events, or 0 for all of them.")};
    if (!whole || after < 0)
        return unknown;
    call.city().send(Actor::system(), FindPublicEvent{after}, &followers,
                     [&followers, call, unknown](const Result<std::optional<std::int64_t>>& cursor) {
                         if (cursor && *cursor)
                             followers.add(call, **cursor);
                         else
                             call.refuse(cursor ? unknown : cursor.error());
                     });
    return {};
}

} // namespace

void addEventRoutes(Site& site)
{
    const auto followersOf = site.partForEachCity<EventFollowers>();
    const auto* whole = &shapeOf<std::int64_t>();
    site.add(
        {.method = "GET",
         .pattern = "/v1/events",
         .operation = {.id = "follow_events",
                       .summary = Site::tr("Follow events, from now or from the one after Last-Event-ID"),
                       .parameters = {{.name = "Last-Event-ID", .shape = whole, .inHeader = true},
                                      {"after", whole}},
                       .reply = &shapeOf<PublicEvent>(),
                       .replyType = "text/event-stream"},
         .handler =
             refusing([followersOf](const Call& call) { return followEvents(followersOf(call), call); })});
}

} // namespace tiffin::net
