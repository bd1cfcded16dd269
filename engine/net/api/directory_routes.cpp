#include "net/api/arguments.h"
#include "net/api/replies.h"
#include "net/api/restaurant_finder.h"
#include "net/api/routes.h"
#include "protocol/integration.h"
#include "protocol/validation.h"

#include <QCoreApplication>

namespace tiffin::net {
namespace {

struct DirectoryText {
    Q_DECLARE_TR_FUNCTIONS(Api)
};

struct PageWanted {
    int limit = usualPageSize;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(limit, cursor)
};

struct RestaurantSearch {
    std::optional<GeoPoint> near;
    Metres radiusM = 5000_m;
    std::optional<Time> at;
    int limit = usualPageSize;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(near, radiusM, at, limit, cursor)
};

struct PublicRestaurant {
    bool open = false;
    hours::Availability availability = hours::Availability::Open;
    std::optional<std::int64_t> distanceM;
    TIFFIN_FIELDS(open, availability, distanceM)
};

struct MenuItem {
    bool available = false;
    TIFFIN_FIELDS(available)
};

TIFFIN_ENUM(CourierActivity, OffShift, Idle, Offered, PickingUp, Delivering)

struct PublicCourier {
    struct Position {
        double lat = 0;
        double lon = 0;
        Time at;
        /// Metres a second.
        std::optional<double> speed;
        std::optional<double> heading;
        TIFFIN_FIELDS(lat, lon, at, speed, heading)
    };

    CourierActivity state = CourierActivity::OffShift;
    std::optional<Position> position;
    TIFFIN_FIELDS(state, position)
};

/// The rows that `keep` takes, by id, from the cursor of the call on.
template <class Row, class Keep>
Result<Paged<Row>> pageOfRows(const Call& call, Keep keep)
{
    const auto wanted = readParameters<PageWanted>(call);
    TIFFIN_TRY(wanted);
    const auto size = pageSizeOf(wanted->limit);
    TIFFIN_TRY(size);
    const auto after = numberIn(wanted->cursor);
    TIFFIN_TRY(after);
    Paged<Row> page;
    for (const auto& row : call.city().view().rows<Row>()) {
        if (row.id.value <= *after || !keep(row))
            continue;
        if (page.items.size() == *size) {
            page.next = QString::number(page.items.back().id.value);
            break;
        }
        page.items.push_back(row);
    }
    return page;
}

/// A courier sees the restaurants that their route leads to.
bool maySeeRestaurant(const Call& call, RestaurantId restaurant)
{
    const auto& caller = call.caller();
    if (!caller.courierId)
        return !caller.restaurantId || caller.restaurantId == restaurant;
    const auto& view = call.city().view();
    const auto* route = view.routes().find(*caller.courierId);
    return route && std::ranges::any_of(route->stops, [&](const Stop& stop) {
               const auto* order = view.orders().find(stop.orderId);
               return order && order->restaurantId == restaurant;
           });
}

QByteArray writeRestaurant(RestaurantFinder& finder, const Restaurant& restaurant, Time at,
                           std::optional<std::int64_t> distance = {})
{
    const auto state = finder.hours().state(restaurant, at);
    return encodeJoined(restaurant, PublicRestaurant{hours::takesOrders(state), state, distance});
}

void replyWithNearby(RestaurantFinder& finder, const Call& call, std::span<const NearbyRestaurant> nearby,
                     std::size_t size, Time at)
{
    QByteArrayList items;
    std::optional<QString> next;
    NearbyRestaurant last;
    for (const auto& found : nearby) {
        // The database may be a moment ahead of the view.
        const auto* restaurant = call.city().view().restaurants().find(found.id);
        if (!restaurant || !maySeeRestaurant(call, found.id))
            continue;
        if (std::cmp_equal(items.size(), size)) {
            next = QString::number(last.distanceM) + u'-' + QString::number(last.id.value);
            break;
        }
        items += writeRestaurant(finder, *restaurant, at, found.distanceM);
        last = found;
    }
    call.replyJson(pageOf(items, next));
}

Result<> answerNearby(RestaurantFinder& finder, const Call& call, const RestaurantSearch& search)
{
    const auto size = pageSizeOf(search.limit);
    TIFFIN_TRY(size);
    NearbyRestaurant after;
    if (search.cursor && !search.cursor->isEmpty()) {
        after = {search.cursor->section(u'-', 0, 0).toLongLong(),
                 {search.cursor->section(u'-', 1).toLongLong()}};
        if (!after.id)
            return badCursor();
    }
    call.send(
        Actor::system(), FindNearby{*search.near, search.radiusM},
        [&finder, call, after, size = *size, at = search.at](const std::vector<NearbyRestaurant>& nearby) {
            replyWithNearby(finder, call, {std::ranges::upper_bound(nearby, after), nearby.end()}, size,
                            at.value_or(call.city().now()));
        });
    return {};
}

Result<> answerRestaurants(RestaurantFinder& finder, const Call& call)
{
    const auto search = readParameters<RestaurantSearch>(call);
    TIFFIN_TRY(search);
    if (Validator validator({}); !validator.check(*search))
        return validator.error();
    if (search->near)
        return answerNearby(finder, call, *search);

    const auto page =
        pageOfRows<Restaurant>(call, [&](const Restaurant& row) { return maySeeRestaurant(call, row.id); });
    TIFFIN_TRY(page);
    QByteArrayList items;
    for (const auto& restaurant : page->items)
        items += writeRestaurant(finder, restaurant, search->at.value_or(call.city().now()));
    call.replyJson(pageOf(items, page->next));
    return {};
}

Result<const Restaurant*> restaurantIn(const Call& call)
{
    const auto* restaurant =
        call.city().view().restaurants().find(RestaurantId{call.pathValue("restaurant_id").toLongLong()});
    if (!restaurant || !maySeeRestaurant(call, restaurant->id))
        return Error{ErrorCode::NotFound, DirectoryText::tr("There is no such restaurant.")};
    return restaurant;
}

Result<> answerRestaurant(RestaurantFinder& finder, const Call& call)
{
    const auto restaurant = restaurantIn(call);
    TIFFIN_TRY(restaurant);
    call.replyJson(writeRestaurant(finder, **restaurant, call.city().now()));
    return {};
}

Result<> answerMenu(const Call& call)
{
    if (call.caller().courierId)
        return Error{ErrorCode::Forbidden, DirectoryText::tr("A courier's key does not open menus.")};
    const auto restaurant = restaurantIn(call);
    TIFFIN_TRY(restaurant);
    const auto page =
        pageOfRows<Dish>(call, [&](const Dish& dish) { return dish.restaurantId == (*restaurant)->id; });
    TIFFIN_TRY(page);
    QByteArrayList items;
    for (const auto& dish : page->items)
        items += encodeJoined(dish, MenuItem{dish.isAvailable()});
    call.replyJson(pageOf(items, page->next));
    return {};
}

CourierActivity activityOf(const Courier& courier, const Route* route)
{
    if (!route || route->stops.empty())
        return courier.onShift ? CourierActivity::Idle : CourierActivity::OffShift;
    const auto next = std::ranges::find(route->stops, false, &Stop::offered);
    if (next == route->stops.end())
        return CourierActivity::Offered;
    return next->kind == StopKind::Pickup ? CourierActivity::PickingUp : CourierActivity::Delivering;
}

PublicCourier::Position positionOf(const Fix& fix)
{
    const auto known = [](float value) {
        return value < 0 ? std::nullopt : std::optional(std::round(value * 100.0) / 100);
    };
    return {fix.location.lat, fix.location.lon, fix.takenAt, known(fix.speed), known(fix.heading)};
}

Result<> answerCouriers(const Call& call)
{
    const auto& caller = call.caller();
    if (caller.restaurantId)
        return Error{ErrorCode::Forbidden, DirectoryText::tr("A restaurant's key does not open the fleet.")};
    auto page = pageOfRows<Courier>(
        call, [&](const Courier& row) { return !caller.courierId || row.id == caller.courierId; });
    TIFFIN_TRY(page);
    GetPositions query;
    for (const auto& courier : page->items)
        query.courierIds.push_back(courier.id);
    call.send(Actor::system(), std::move(query),
              [call, page = std::move(*page)](const std::vector<Fix>& fixes) {
                  QByteArrayList items;
                  auto fix = fixes.begin();
                  for (const auto& courier : page.items) {
                      PublicCourier more{activityOf(courier, call.city().view().routes().find(courier.id))};
                      if (fix != fixes.end() && fix->courierId == courier.id)
                          more.position = positionOf(*fix++);
                      items += encodeJoined(courier, more);
                  }
                  call.replyJson(pageOf(items, page.next));
              });
    return {};
}

} // namespace

void addDirectoryRoutes(Site& site)
{
    const auto finderOf = site.partForEachCity<RestaurantFinder>();
    const auto paging = parametersOf(shapeOf<PageWanted>());
    auto search = parametersOf(shapeOf<RestaurantSearch>());
    // `near` is written LAT,LON.
    search.front().shape = nullptr;

    site.add({.method = "GET",
              .pattern = "/v1/restaurants",
              .operation = {.id = "list_restaurants",
                            .summary = DirectoryText::tr("List restaurants, by id or nearest first"),
                            .parameters = search,
                            .reply = &joinedListShape<Restaurant, PublicRestaurant>()},
              .handler = refusing(
                  [finderOf](const Call& call) { return answerRestaurants(finderOf(call), call); })});
    site.add({.method = "GET",
              .pattern = "/v1/restaurants/{restaurant_id}",
              .operation = {.id = "get_restaurant",
                            .summary = DirectoryText::tr("Get a restaurant"),
                            .reply = &joinedShape<Restaurant, PublicRestaurant>()},
              .handler =
                  refusing([finderOf](const Call& call) { return answerRestaurant(finderOf(call), call); })});
    site.add({.method = "GET",
              .pattern = "/v1/restaurants/{restaurant_id}/menu",
              .operation = {.id = "list_menu",
                            .summary = DirectoryText::tr("List a restaurant's dishes"),
                            .parameters = paging,
                            .reply = &joinedListShape<Dish, MenuItem>()},
              .handler = refusing(answerMenu)});
    site.add({.method = "GET",
              .pattern = "/v1/couriers",
              .operation = {.id = "list_couriers",
                            .summary = DirectoryText::tr("List couriers, with their states and positions"),
                            .parameters = paging,
                            .reply = &joinedListShape<Courier, PublicCourier>()},
              .handler = refusing(answerCouriers)});
}

} // namespace tiffin::net
