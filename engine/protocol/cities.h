#pragma once

#include "protocol/account.h"
#include "protocol/orders.h"

/// What spans a workspace's cities. Only the main console and accounts of all cities see beyond their own.
namespace tiffin {

TIFFIN_ENUM(CityState, Running, Starting, Stopped, Moving, Unreachable)

struct CityFigures {
    int liveOrders = 0;
    /// Those that are expected after their target.
    int lateOrders = 0;
    /// By how much the latest of them is.
    Seconds worstLateness{};
    int withoutCourier = 0;
    int couriersOnShift = 0;
    /// Those on shift who have no route.
    int couriersFree = 0;
    TIFFIN_FIELDS(liveOrders, lateOrders, worstLateness, withoutCourier, couriersOnShift, couriersFree)
};

struct CityEntry {
    CityId id;
    QString name;
    CityState state = CityState::Running;
    /// Only while it runs.
    std::optional<CityFigures> figures;
    /// The server that plans for it. Empty on SQLite, and while none does.
    QString planner;
    /// How many servers run it. Zero on SQLite.
    int servers = 0;
    TIFFIN_FIELDS(id, name, state, figures, planner, servers)
};

/// In the order of their ids. It is answered from memory, and so also while the asker's own city is down.
struct ListCities {
    static constexpr MessageInfo info{
        "list_cities", "GET /v1/cities", {Role::Administrator, Role::Dispatcher}};
    using Reply = std::vector<CityEntry>;
    TIFFIN_FIELDS()
};

struct PastOrder {
    CityId cityId;
    QString city;
    QString timeZone;
    OrderId orderId;
    int number = 0;
    QString restaurant;
    Status status = Status::Placed;
    Time placedAt;
    /// In minor units of `currency`, which need not be that of the city that was asked.
    std::int64_t total = 0;
    QString currency;
    TIFFIN_FIELDS(cityId, city, timeZone, orderId, number, restaurant, status, placedAt, total, currency)
};

struct CustomerCity {
    CityId id;
    QString name;
    /// False if its orders are missing from this page.
    bool reached = true;
    TIFFIN_FIELDS(id, name, reached)
};

struct CustomerHistoryPage {
    std::vector<PastOrder> items;
    std::optional<QString> next;
    /// The cities that know this customer.
    std::vector<CustomerCity> cities;
    /// False if the directory could not be asked, so that there may be more cities.
    bool directoryReached = true;
    TIFFIN_FIELDS(items, next, cities, directoryReached)
};

/// A customer's orders, newest first, in every city that knows their phone number.
struct GetCustomerHistory {
    static constexpr MessageInfo info{"get_customer_history",
                                      "GET /v1/customers/{customer_id}/history",
                                      {Role::Administrator, Role::Dispatcher}};
    static constexpr int mostAtOnce = 200;
    using Reply = CustomerHistoryPage;
    CustomerId customerId;
    int limit = 50;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(customerId, limit, cursor)
};

} // namespace tiffin
