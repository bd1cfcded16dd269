#include "net/pages/tracking_routes.h"

#include "net/api/relay.h"
#include "net/api/site.h"
#include "net/pages/customer_order.h"
#include "net/pages/map_cutout.h"
#include "net/pages/watchers.h"
#include "protocol/json.h"
#include "protocol/reviews.h"
#include "protocol/shape.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <deque>

namespace tiffin::net::pages {
namespace {

/// Answers the holders of tracking links, in whichever city a link's order is.
class Tracking : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TrackingRoutes)

public:
    struct Served {
        explicit Served(Client& city) : client(city), watchers(city) {}

        Client& client;
        Watchers watchers;
        std::optional<TrackingKey> key;
        /// Only the cutting thread touches it.
        std::optional<MapCutter> cutter;
    };
    using Answer = void (Tracking::*)(const Call&, Served&, OrderId);

    explicit Tracking(Site& site) : QObject(&site)
    {
        site.forEachCity([this](Client& city) { m_cities.emplace_back(city); });
        m_cutting.setMaxThreadCount(1);
    }

    void resolve(const Call& call, Answer answer)
    {
        const auto token = QString::fromUtf8(call.pathValue("token"));
        Served* unasked = nullptr;
        for (auto& city : m_cities) {
            if (const auto order = city.key ? city.key->orderOf(token) : std::nullopt)
                return (this->*answer)(call, city, *order);
            // A city that does not run comes last, since its refusal ends the search.
            const auto outage = call.site().outageOf(city.client);
            if (!city.key && (!outage || (!unasked && outage->code == ErrorCode::Unreachable)))
                unasked = &city;
        }
        if (unasked)
            fetchKey(call, *unasked, answer);
        else
            call.refuse(noSuchLink());
    }

    void show(const Call& call, Served& city, OrderId id)
    {
        withOrder(call, city, id, [call, &city](const TrackedOrder& tracked) {
            const auto shown = forCustomer(tracked, city.client.view().city(), *city.key,
                                           city.watchers.progress().of(tracked.record.order));
            call.replyJson(json::encode(shown));
        });
    }

    void stream(const Call& call, Served& city, OrderId id)
    {
        constexpr qsizetype largestBacklog = 4096;
        city.watchers.add(id, call.stream(largestBacklog));
    }

    void cutMap(const Call& call, Served& city, OrderId id)
    {
        constexpr int mostWaiting = 64;
        const auto& view = city.client.view();
        const auto* order = view.orders().find(id);
        const auto* details = view.details().find(id);
        const auto* restaurant = order ? view.restaurants().find(order->restaurantId) : nullptr;
        if (!restaurant || !details)
            return call.refuse({ErrorCode::NotFound, tr("Only an order that is under way has a map.")});
        if (m_awaitingMaps.size() >= mostWaiting)
            return call.refuseFor(2s);

        m_awaitingMaps.push_back(call);
        m_cutting.start([this, &city, map = city.client.streetMap(), from = restaurant->location,
                         to = details->dropoff.value_or(restaurant->location)] {
            if (!city.cutter || city.cutter->map() != map.get())
                city.cutter.emplace(map);
            QMetaObject::invokeMethod(this, [this, cutout = json::encode(city.cutter->around(from, to))] {
                m_awaitingMaps.front().replyJson(cutout);
                m_awaitingMaps.pop_front();
            });
        });
    }

    void cancel(const Call& call, Served& city, OrderId id)
    {
        command(call, city, id, MoveOrder{id, Status::Placed, Status::Cancelled, EndReason::CustomerRequest});
    }

    template <Message Writing>
    void review(const Call& call, Served& city, OrderId id)
    {
        const auto body = call.json();
        if (!body)
            return call.refuse(body.error());
        const auto verdict = json::decode<CustomerOrder::Verdict>(QJsonValue(*body), {});
        if (!verdict)
            return call.refuse(verdict.error());
        command(call, city, id, Writing{id, verdict->rating, verdict->comment});
    }

    void removeReview(const Call& call, Served& city, OrderId id)
    {
        command(call, city, id, RemoveReview{id});
    }

private:
    static Error noSuchLink() { return {ErrorCode::NotFound, tr("This link leads to no order.")}; }

    void fetchKey(const Call& call, Served& city, Answer answer)
    {
        relay(call, city.client, Actor::system(), GetTrackingKey{}, this,
              [this, call, &city, answer](const Result<TrackingKey>& key) {
                  if (!key)
                      return call.refuse(key.error());
                  city.key = *key;
                  resolve(call, answer);
              });
    }

    void withOrder(const Call& call, Served& city, OrderId id, std::function<void(const TrackedOrder&)> done)
    {
        relay(call, city.client, Actor::system(), GetTrackedOrder{id}, this,
              [call, done = std::move(done)](const Result<TrackedOrder>& tracked) {
                  if (tracked)
                      return done(*tracked);
                  const auto& error = tracked.error();
                  call.refuse(error.code == ErrorCode::NotFound ? noSuchLink() : error);
              });
    }

    /// Sends it as the order's customer, and answers with the order as it then is.
    template <Message M>
    void command(const Call& call, Served& city, OrderId id, const M& message)
    {
        const auto key = call.requestId();
        if (!key)
            return call.refuse(key.error());
        withOrder(call, city, id, [=, this, &city, key = *key](const TrackedOrder& tracked) {
            relay(call, city.client,
                  Request::of(Actor::customer(tracked.record.order.customerId), message, key),
                  [self = QPointer(this), call, &city, id](const AnyReply& reply) {
                      if (self && reply)
                          self->show(call, city, id);
                      else if (self)
                          call.refuse(reply.error());
                  });
        });
    }

    std::deque<Served> m_cities;
    /// In the order in which the one cutting thread gets to them.
    std::deque<Call> m_awaitingMaps;
    /// Last, since it waits for its work when it is destroyed.
    QThreadPool m_cutting;
};

} // namespace

void addTrackingRoutes(Site& site)
{
    auto* tracking = new Tracking(site);
    const auto add = [&](const char* method, const QByteArray& ending, Tracking::Answer answer,
                         Operation operation) {
        constexpr qsizetype longestReview = 8 * 1024;
        site.add({.method = method,
                  .pattern = "/v1/tracking/{token}" + ending,
                  .access = Endpoint::Access::Public,
                  .bodyLimit = longestReview,
                  .operation = std::move(operation),
                  .handler = [tracking, answer](const Call& call) { tracking->resolve(call, answer); }});
    };
    const auto* order = &shapeOf<CustomerOrder>();
    add("GET", "", &Tracking::show,
        {.id = "track_order", .summary = "An order as its customer sees it", .reply = order});
    add("GET", "/stream", &Tracking::stream,
        {.id = "follow_tracked_order",
         .summary = "The event progress, on each change and every 5 seconds, and then ended",
         .reply = &shapeOf<Progress>(),
         .replyType = "text/event-stream"});
    add("GET", "/map", &Tracking::cutMap,
        {.id = "map_tracked_order",
         .summary = "The streets around an order",
         .reply = &shapeOf<MapCutout>()});
    add("POST", "/cancel", &Tracking::cancel,
        {.id = "cancel_tracked_order",
         .summary = "Cancels an order that is not accepted yet",
         .reply = order});
    add("POST", "/review", &Tracking::review<ReviewOrder>,
        {.id = "review_tracked_order",
         .summary = "Rates a delivered order from 1 to 5, once",
         .body = &shapeOf<CustomerOrder::Verdict>(),
         .reply = order});
    add("POST", "/review/edit", &Tracking::review<EditReview>,
        {.id = "edit_tracked_review",
         .summary = "Replaces the review's rating and comment",
         .body = &shapeOf<CustomerOrder::Verdict>(),
         .reply = order});
    add("POST", "/review/removal", &Tracking::removeReview,
        {.id = "remove_tracked_review", .summary = "Removes the review", .reply = order});
}

} // namespace tiffin::net::pages
