#include "tests/reports/old_city.h"

#include "catalog/cities.h"
#include "geo/plane_travel.h"
#include "protocol/counter.h"
#include "protocol/directory.h"
#include "protocol/dispatch.h"
#include "protocol/integration.h"
#include "protocol/pay.h"
#include "protocol/reports.h"
#include "protocol/shifts.h"
#include "protocol/tables.h"
#include "protocol/tracking.h"
#include "store/migrations.h"
#include "tests/reports/bulk_past.h"
#include "workflows/workflows.h"

namespace tiffin::test {
namespace {

constexpr Time stretchBegins = lastDayOpens + 13h;
constexpr auto stretchLasts = 30min;
constexpr CityId onlyCity{1};
constexpr GeoPoint middle{18.52, 73.85};

template <class T>
T valueOf(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    return std::move(*result);
}

GeoPoint scattered(std::int64_t number)
{
    return {middle.lat + static_cast<double>(number * 37 % 100) / 2000,
            middle.lon + static_cast<double>(number * 61 % 97) / 2000};
}

} // namespace

OldCity::OldCity(const QString& location, const OldCitySize& size, service::WatchedConnection::Watcher watch)
    : m_location(location), m_size(size), m_clock(stretchBegins)
{
    const auto open = [&] { return valueOf(store::open(location, store::IfMissing::Create)); };
    if (catalog::listCities(*open()).empty()) {
        const City pune{{},
                        "Pune",
                        "Asia/Kolkata",
                        *Currency::fromCode(u"INR"),
                        "IN",
                        {.dispatchMode = DispatchMode::Off}};
        const auto city = valueOf(workflows::foundCity(*open(), pune, m_clock.now()));
        writePastLog(*open(), size);
        furnish();
        writePastOrders(*open(), city, size);
        m_watch = std::move(watch);
        playRecentStretch();
    } else {
        m_watch = std::move(watch);
        m_clock.advance(stretchLasts);
    }
    restart();
}

Time OldCity::recentStretchBegan() const
{
    return stretchBegins;
}

void OldCity::restart()
{
    m_engine.reset();
    auto connection = valueOf(store::open(m_location, store::IfMissing::Refuse));
    if (m_watch)
        connection = std::make_unique<service::WatchedConnection>(std::move(connection), m_watch);
    m_engine = valueOf(service::Engine::start(std::move(connection), onlyCity, m_clock,
                                              std::make_unique<geo::PlaneTravel>(geo::Projection(middle)),
                                              {.name = "old" + QString::number(++m_requests)}));
}

std::any OldCity::must(Request request)
{
    request.id = "old-" + QString::number(++m_requests);
    AnyReply reply;
    m_engine->submit(std::move(request), [&](AnyReply given) { reply = std::move(given); });
    m_engine->drain();
    return valueOf(std::move(reply));
}

void OldCity::furnish()
{
    restart();
    const auto add = [&](auto command) {
        m_engine->submit(
            Request::of(Actor::administrator(), std::move(command), QString::number(++m_requests)), {});
    };
    for (int number = 1; number <= m_size.restaurants; ++number) {
        add(AddRestaurant{
            .name = "Restaurant " + QString::number(number),
            .location = scattered(number),
            .menu = {{"Thali", "Meals", "Kitchen", {20'000, m_engine->view().city().currency}}}});
    }
    for (int number = 1; number <= m_size.couriers; ++number)
        add(AddCourier{"Courier " + QString::number(number)});
    m_engine->drain();
    m_engine.reset();
}

/// Each order takes its next step whenever a tenth of them more has been placed.
void OldCity::playRecentStretch()
{
    restart();
    constexpr int steps = 5;
    const int gap = m_size.recentOrders / 10;
    for (int courier = 1; courier <= std::min(m_size.couriers, m_size.recentOrders); ++courier)
        must(Actor::courier({courier}), StartShift{{courier}});
    m_engine->advance();
    std::vector<OrderId> placed;
    for (int number = 0; number < m_size.recentOrders; ++number) {
        const std::int64_t shop = 1 + number % m_size.restaurants;
        const auto door = scattered(number + 7);
        placed.push_back(
            must(Actor::customer(), PlaceOrder{.restaurantId = {shop},
                                               .customer = {"Meera Nair", "+91 98765 43210"},
                                               .dropoff = PlaceOrder::Dropoff{door.lat, door.lon, "Home"},
                                               .lines = {{{shop}}}})
                .id);
        for (int step = 0; step < steps && step * gap <= number; ++step)
            moveOn(placed[number - step * gap], step);
        m_clock.advance(Millis(stretchLasts) / m_size.recentOrders);
        m_engine->advance();
    }
}

void OldCity::moveOn(OrderId id, int step)
{
    const auto order = m_engine->view().orders().at(id);
    const CourierId courier{1 + (id.value - firstPastOrder - m_size.orders) % m_size.couriers};
    const auto staff = Actor::restaurant(order.restaurantId);
    if (step == 0) {
        must(staff, MoveOrder{id, Status::Placed, Status::Accepted});
    } else if (step == 1) {
        must(Actor::dispatcher(), AssignOrder{id, courier, order.version});
    } else if (step == 2) {
        must(staff, MoveOrder{id, order.status, Status::Ready});
        must(Actor::courier(courier), ReportArrival{courier, order.restaurantId});
    } else {
        must(Actor::courier(courier),
             MoveOrder{id, order.status, step == 3 ? Status::PickedUp : Status::Delivered});
    }
}

std::vector<OldCity::HotQuery> OldCity::hotQueries() const
{
    const RestaurantId shop{1};
    const CourierId rider{1};
    const OrderId earlier{firstPastOrder + m_size.orders - std::min<std::int64_t>(m_size.orders / 2, 4000)};
    const auto cursor = QString::number(earlier.value);
    const auto records = [](ListOrderRecords query) { return Request::of(Actor::system(), query); };
    const auto ask = [](auto query) { return Request::of(Actor::dispatcher(), std::move(query)); };
    const ReportFilter month{"2026-03-01", "2026-03-30"};
    return {
        {"live orders", "live_orders", records({.live = true})},
        {"a restaurant's live orders", "live_orders_by_restaurant",
         records({.live = true, .restaurantId = shop})},
        {"a courier's live orders", "live_orders", records({.live = true, .courierId = rider})},
        {"live orders with a dish", "live_orders_by_restaurant",
         Request::of(Actor::restaurant(shop), ListOrdersWithDish{{1}})},
        {"shifts ahead", "shifts_ahead", ask(ListShifts{.limit = 100})},
        {"the last hour's figures", "orders_by_time", ask(GetOrderFigures{m_clock.now() - 1h})},
        {"a page of all orders", "", records({.before = earlier})},
        {"a page of the oldest orders", "", records({.before = OrderId{firstPastOrder + 500}})},
        {"a page of cancelled orders", "lost_orders",
         records({.status = Status::Cancelled, .before = earlier})},
        {"failed orders, of which there are none", "lost_orders", records({.status = Status::Failed})},
        {"a page of a restaurant's orders", "orders_by_restaurant",
         records({.restaurantId = shop, .before = earlier})},
        {"a page of a courier's orders", "orders_by_courier",
         records({.courierId = rider, .before = earlier})},
        {"a customer's orders", "orders_by_customer", records({.customerId = CustomerId{2}})},
        {"a restaurant's ended orders", "closed_orders_by_restaurant", ask(ListEndedOrders{shop, month.to})},
        {"a page of reviews", "reviews_by_restaurant", ask(ListReviews{shop})},
        {"a page of customers", "orders_by_customer", ask(ListCustomers{})},
        {"a page of batches", "batch_decisions", ask(ListDecisions{.batchesOnly = true})},
        {"a page of a courier's ledger", "entries_by_courier",
         ask(ListEntries{.courierId = rider, .limit = 100})},
        {"the week's settlements", "settlements_by_time", ask(ListSettlements{m_clock.now() - 168h})},
        {"a page of past shifts", "", ask(ListShifts{.tense = ShiftTense::Past, .limit = 100})},
        {"a page of the last hours' export", "orders_by_time",
         ask(ExportTable{.kind = TableKind::Orders, .since = m_clock.now() - 2h, .limit = 100})},
        {"a page of orders behind a report", "", ask(ListReportOrders{{month}, 100, cursor})},
    };
}

} // namespace tiffin::test
