#include "shards/customer_history.h"

#include "store/paging.h"

#include <QCoreApplication>

namespace tiffin::shards {
namespace {

struct CustomerHistoryText {
    Q_DECLARE_TR_FUNCTIONS(CustomerHistory)
};

HistoryKey historyKeyOf(const PastOrder& order)
{
    return {order.placedAt.time_since_epoch().count(), order.cityId.value, order.orderId.value};
}

Result<CustomerHistoryPage> historyInOneCity(store::Transaction& tx, const GetCustomerHistory& query)
{
    const auto start = startOf(query);
    TIFFIN_TRY(start);
    const auto phone = phoneOf(tx, query.customerId);
    TIFFIN_TRY(phone);
    CustomerHistoryPage history{.items = ordersOf(tx, *phone, *start, query.limit).value(),
                                .cities = {{tx.city().id, tx.city().name}}};
    cutToPage(history, query.limit);
    return history;
}

} // namespace

Result<HistoryKey> startOf(const GetCustomerHistory& query)
{
    TIFFIN_TRY(store::pageBound({}, query.limit, GetCustomerHistory::mostAtOnce));
    if (!query.cursor || query.cursor->isEmpty())
        return HistoryKey();
    const auto parts = query.cursor->split(u'.');
    const HistoryKey key{parts[0].toLongLong(), parts.value(1).toLongLong(), parts.value(2).toLongLong()};
    if (parts.size() != 3 || key.placedAt == 0 || key.city <= 0 || key.order <= 0) {
        return Error{ErrorCode::Invalid,
                     CustomerHistoryText::tr("The field cursor must be the next of an earlier page.")};
    }
    return key;
}

Result<QString> phoneOf(store::Transaction& tx, CustomerId customer)
{
    if (auto phone = tx.value<QString>(
            "SELECT phone FROM customers WHERE city_id = :city AND id = ? AND phone IS NOT NULL", customer))
        return std::move(*phone);
    return Error{ErrorCode::NotFound, CustomerHistoryText::tr("There is no such customer.")};
}

std::optional<std::vector<PastOrder>> ordersOf(store::Transaction& tx, const QString& phone, HistoryKey below,
                                               int limit)
{
    const auto customer =
        tx.value<CustomerId>("SELECT id FROM customers WHERE city_id = :city AND phone = ?", phone);
    if (!customer)
        return std::nullopt;
    const auto& city = tx.city();
    std::vector<PastOrder> orders;
    // The sum keeps the planner from walking all the city's orders by their time.
    tx.forEach(
        "SELECT o.id, o.number, (SELECT name FROM restaurants r WHERE r.city_id = o.city_id AND "
        "r.id = o.restaurant_id), o.status, o.placed_at, o.total FROM orders o "
        "WHERE o.city_id = :city AND o.customer_id = ? AND (o.placed_at + 0, o.city_id, o.id) < (?, ?, ?) "
        "ORDER BY o.placed_at + 0 DESC, o.id DESC LIMIT ?",
        [&](const store::Cursor& row) {
            orders.push_back({city.id, city.name, city.timeZone, OrderId{row.integer(0)},
                              store::fromColumn<int>(row, 1), store::fromColumn<QString>(row, 2),
                              store::fromColumn<Status>(row, 3), store::fromColumn<Time>(row, 4),
                              row.integer(5), city.currency.code()});
        },
        *customer, below.placedAt, below.city, below.order, limit + 1);
    return orders;
}

void cutToPage(CustomerHistoryPage& history, int limit)
{
    std::ranges::sort(history.cities, {}, &CustomerCity::id);
    std::ranges::sort(history.items, std::greater(), historyKeyOf);
    if (std::ssize(history.items) <= limit)
        return;
    history.items.resize(static_cast<std::size_t>(limit));
    const auto last = historyKeyOf(history.items.back());
    history.next = QString("%1.%2.%3").arg(last.placedAt).arg(last.city).arg(last.order);
}

void addHistoryHandler(store::Handlers& handlers)
{
    handlers.add(historyInOneCity);
}

} // namespace tiffin::shards
