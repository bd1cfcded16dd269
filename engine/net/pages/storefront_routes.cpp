#include "net/pages/storefront_routes.h"

#include "geo/address_index.h"
#include "net/api/relay.h"
#include "net/api/site.h"
#include "net/pages/public_body.h"
#include "net/pages/shop_window.h"
#include "protocol/guests.h"
#include "protocol/order_taking.h"
#include "protocol/tracking.h"
#include "protocol/validation.h"

#include <QCache>
#include <QCoreApplication>
#include <QThreadPool>

#include <deque>

namespace tiffin::net::pages {
namespace {

/// What has been typed, or a place to name.
struct AddressWanted {
    QString text;
    std::optional<GeoPoint> at;
    TIFFIN_FIELDS(text, at)
};

struct FoundAddresses {
    struct Match {
        QString address;
        QString district;
        GeoPoint location;
        /// False if the map has only the street, or a neighbour.
        bool door = false;
        TIFFIN_FIELDS(address, district, location, door)
    };
    /// False where the city's map has no addresses.
    bool searchable = false;
    std::vector<Match> matches;
    TIFFIN_FIELDS(searchable, matches)
};

/// With no drop-off, it is collected.
struct Basket {
    RestaurantId restaurantId;
    std::optional<PlaceOrder::Dropoff> dropoff;
    std::vector<PlaceOrder::Line> lines;
    /// A quote needs neither of these.
    PlaceOrder::Customer customer;
    QString notes;
    TIFFIN_FIELDS(restaurantId, dropoff, lines, customer, notes)

    OrderKind kind() const { return dropoff ? OrderKind::Meal : OrderKind::Collection; }
};

struct BasketQuote {
    Receipt receipt;
    /// Why it would be refused.
    std::vector<QString> objections;
    /// At the door, or ready to collect. None if that cannot be told.
    std::optional<Time> arrival;
    TIFFIN_FIELDS(receipt, objections, arrival)
};

struct PlacedBasket {
    /// Under the server's address.
    QString trackingPath;
    TIFFIN_FIELDS(trackingPath)
};

FoundAddresses findAddresses(const geo::AddressIndex& index, const AddressWanted& wanted)
{
    constexpr qsizetype longest = 200;
    auto matches = index.search(wanted.text.left(longest), 6);
    if (const auto named = wanted.at ? index.at(*wanted.at) : std::nullopt)
        matches = {*named};
    FoundAddresses found{!index.isEmpty()};
    for (const auto& match : matches)
        found.matches.push_back(
            {match.text, match.district, match.location, match.certainty < geo::Certainty::NearbyNumber});
    return found;
}

class Storefront : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Storefront)

public:
    using Answer = Result<> (Storefront::*)(const Call&);

    explicit Storefront(Site& site) : QObject(&site) { m_searching.setMaxThreadCount(1); }

    Result<> admit(Answer answer, const Call& call)
    {
        if (!call.city().view().city().settings.storefront)
            return Error{ErrorCode::NotFound, tr("No orders are taken here.")};
        return take(m_browsing, sourceOf(call), call) ? (this->*answer)(call) : Result<>();
    }

    Result<> list(const Call& call)
    {
        const auto wanted = readValid<ListingWanted>(call);
        TIFFIN_TRY(wanted);
        call.replyJson(json::encode(windowOf(call).list(*wanted)));
        return {};
    }

    Result<> showMenu(const Call& call)
    {
        const RestaurantId id{call.pathValue("restaurant_id").toLongLong()};
        TIFFIN_TRY(checkListed(call, id));
        call.send(Actor::system(), GetPublicMenu{id},
                  [call](const PublicMenu& menu) { call.replyJson(json::encode(menu)); });
        return {};
    }

    Result<> search(const Call& call)
    {
        constexpr std::size_t mostWaiting = 64;
        const auto wanted = readValid<AddressWanted>(call);
        TIFFIN_TRY(wanted);
        if (m_awaitingAddresses.size() >= mostWaiting) {
            call.refuseFor(2s);
            return {};
        }
        m_awaitingAddresses.push_back(call);
        m_searching.start([this, city = &call.city(), map = call.city().streetMap(),
                           country = call.city().view().city().country, wanted = *wanted] {
            auto& [indexed, index] = m_indexes[city];
            if (std::exchange(indexed, map) != map)
                index = std::make_unique<geo::AddressIndex>(*map, country);
            QMetaObject::invokeMethod(this, [this, found = json::encode(findAddresses(*index, wanted))] {
                m_awaitingAddresses.front().replyJson(found);
                m_awaitingAddresses.pop_front();
            });
        });
        return {};
    }

    Result<> quote(const Call& call)
    {
        const auto basket = readBasket(call);
        TIFFIN_TRY(basket);
        // A quote may run the planner, on the thread that takes everybody's commands.
        if (!take(m_quotes, sourceOf(call), call) || !take(m_cityQuotes, cityOf(call), call))
            return {};
        QuoteOrder query{
            .restaurantId = basket->restaurantId, .kind = basket->kind(), .lines = basket->lines};
        if (basket->dropoff)
            query.dropoff = GeoPoint{basket->dropoff->lat, basket->dropoff->lon};
        call.send(Actor::customer(), query, [call](const Quote& quote) {
            BasketQuote shown{quote.receipt};
            for (const auto& objection : quote.objections)
                shown.objections.push_back(objection.error.message);
            if (quote.arrivals)
                shown.arrival = quote.arrivals->likely;
            call.replyJson(json::encode(shown));
        });
        return {};
    }

    Result<> place(const Call& call)
    {
        const auto basket = readBasket(call);
        TIFFIN_TRY(basket);
        if (basket->dropoff && basket->dropoff->address.trimmed().isEmpty())
            return Error{ErrorCode::Invalid, tr("A delivery needs an address for the courier to read.")};
        const auto id = scopedRequestId(call, "storefront");
        TIFFIN_TRY(id);
        if (!take(m_attempts, sourceOf(call), call))
            return {};
        // A repeat gets its answer whatever the limits, since it makes no order.
        const auto wait = m_placed.contains(*id) ? 0s : waitToOrder(call, *id);
        if (wait > 0s) {
            call.refuseFor(wait);
            return {};
        }
        const PlaceOrder command{.restaurantId = basket->restaurantId,
                                 .kind = basket->kind(),
                                 .customer = basket->customer,
                                 .dropoff = basket->dropoff,
                                 .lines = basket->lines,
                                 .notes = basket->notes,
                                 .payment = Payment::CashDue};
        m_placing.emplace(sourceOf(call), *id);
        relay(call, call.city(), Request::of(Actor::customer(), command, *id),
              [self = QPointer(this), call, id = *id](AnyReply reply) {
                  if (self)
                      self->answerPlaced(call, id, replyTo<PlaceOrder>(std::move(reply)));
              });
        return {};
    }

private:
    static QByteArray sourceOf(const Call& call) { return access::sourceOf(call.address()); }
    static QByteArray cityOf(const Call& call)
    {
        return QByteArray::number(call.city().view().city().id.value);
    }

    /// Refuses the call if there is no token.
    static bool take(http::RateLimiter& limiter, const QByteArray& name, const Call& call)
    {
        const bool taken = limiter.take(name, call.site().now());
        if (!taken)
            call.refuseFor(limiter.wait(name, call.site().now()));
        return taken;
    }

    template <Record T>
    static Result<T> readValid(const Call& call)
    {
        auto body = readBody<T>(call);
        if (Validator validator(call.city().view().city().currency); body && !validator.check(*body))
            return validator.error();
        return body;
    }

    ShopWindow& windowOf(const Call& call)
    {
        auto& window = m_windows[&call.city()];
        if (!window)
            window = new ShopWindow(call.city(), this);
        return *window;
    }

    Result<> checkListed(const Call& call, RestaurantId restaurant)
    {
        if (windowOf(call).lists(restaurant))
            return {};
        return Error{ErrorCode::NotFound, tr("That restaurant takes no orders here.")};
    }

    Result<Basket> readBasket(const Call& call)
    {
        auto basket = readValid<Basket>(call);
        TIFFIN_TRY(basket);
        TIFFIN_TRY(checkListed(call, basket->restaurantId));
        TIFFIN_TRY(checkPublicLines(basket->lines));
        return basket;
    }

    Seconds waitToOrder(const Call& call, const QString& id) const
    {
        // An order counts only once it is placed, so an address has one under way at a time.
        const auto [first, last] = m_placing.equal_range(sourceOf(call));
        if (std::any_of(first, last, [&](const auto& underWay) {
                return underWay.second != id && !m_placed.contains(underWay.second);
            }))
            return 1s;
        const auto now = call.site().now();
        return std::max(m_orders.wait(sourceOf(call), now), m_cityOrders.wait(cityOf(call), now));
    }

    void answerPlaced(const Call& call, const QString& id, const Result<Order>& order)
    {
        const auto [first, last] = m_placing.equal_range(sourceOf(call));
        m_placing.erase(
            std::find_if(first, last, [&](const auto& underWay) { return underWay.second == id; }));
        if (!order)
            return call.refuse(order.error());
        if (!m_placed.contains(id)) {
            m_placed.insert(id, new bool);
            m_orders.take(sourceOf(call), call.site().now());
            m_cityOrders.take(cityOf(call), call.site().now());
        }
        call.send(Actor::administrator(), GetTrackingToken{order->id}, [call](const TrackingToken& tracking) {
            call.replyJson(json::encode(PlacedBasket{trackingUrl({}, tracking.token)}), 201);
        });
    }

    std::map<const Client*, ShopWindow*> m_windows;
    /// For each address. Only an order that is placed counts as one.
    http::RateLimiter m_browsing{{5, 100}};
    http::RateLimiter m_quotes{{1, 30}};
    http::RateLimiter m_attempts{{1.0 / 10, 12}};
    http::RateLimiter m_orders{{1.0 / 600, 5}};
    /// For each city.
    http::RateLimiter m_cityQuotes{{20, 100}};
    http::RateLimiter m_cityOrders{{1, 100}};
    /// The request ids that await the engine's answer, by address.
    std::multimap<QByteArray, QString> m_placing;
    QCache<QString, bool> m_placed{10'000};
    /// Only the searching thread touches them.
    std::map<const Client*,
             std::pair<std::shared_ptr<const geo::StreetMap>, std::unique_ptr<geo::AddressIndex>>>
        m_indexes;
    /// In the order in which that thread gets to them.
    std::deque<Call> m_awaitingAddresses;
    /// Last, since it waits for its work when it is destroyed.
    QThreadPool m_searching;
};

} // namespace

void addStorefrontRoutes(Site& site)
{
    auto* storefront = new Storefront(site);
    const auto add = [&](const char* method, const QByteArray& ending, Storefront::Answer answer,
                         Operation operation) {
        site.add({.method = method,
                  .pattern = "/v1/storefront" + ending,
                  .access = Endpoint::Access::Public,
                  .bodyLimit = publicBodyLimit,
                  .operation = std::move(operation),
                  .handler = refusing(std::bind_front(&Storefront::admit, storefront, answer))});
    };
    // Where a customer lives goes in a body, and so stays out of a proxy's log.
    add("POST", "/restaurants", &Storefront::list,
        {.id = "list_storefront",
         .summary = "The storefront's restaurants, with their ratings",
         .body = &shapeOf<ListingWanted>(),
         .reply = &shapeOf<Listing>()});
    add("GET", "/restaurants/{restaurant_id}/menu", &Storefront::showMenu,
        {.id = "show_storefront_menu",
         .summary = "A menu on the storefront",
         .reply = &shapeOf<PublicMenu>()});
    add("POST", "/addresses", &Storefront::search,
        {.id = "search_storefront_addresses",
         .summary = "Addresses on the city's map, by text or by place",
         .body = &shapeOf<AddressWanted>(),
         .reply = &shapeOf<FoundAddresses>()});
    add("POST", "/quote", &Storefront::quote,
        {.id = "quote_storefront_order",
         .summary = "What a basket would cost, and when it would arrive",
         .body = &shapeOf<Basket>(),
         .reply = &shapeOf<BasketQuote>()});
    add("POST", "/orders", &Storefront::place,
        {.id = "place_storefront_order",
         .summary = "Places a cash order",
         .body = &shapeOf<Basket>(),
         .reply = &shapeOf<PlacedBasket>(),
         .status = 201});
}

} // namespace tiffin::net::pages
