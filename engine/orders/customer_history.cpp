#include "orders/customer_history.h"

#include "catalog/customers.h"
#include "catalog/phones.h"
#include "core/search_key.h"
#include "orders/records.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct CustomerHistoryText {
    Q_DECLARE_TR_FUNCTIONS(CustomerHistory)
};

constexpr int ordersLookedAt = 40;
constexpr std::size_t mostPastAddresses = 8;

void addPastAddress(std::vector<PastAddress>& addresses, const QString& address,
                    std::optional<GeoPoint> location)
{
    const auto isSame = [&](const PastAddress& known) {
        return address.isEmpty() ? known.location == location
                                 : searchKey(known.address) == searchKey(address);
    };
    if (location && addresses.size() < mostPastAddresses && std::ranges::none_of(addresses, isSame))
        addresses.push_back({address, *location});
}

LastOrder lastOrderOf(store::Transaction& tx, const Order& order, const OrderDetails& details)
{
    LastOrder past{order.restaurantId, order.kind, order.status, order.number, order.placedAt, order.payment};
    for (const auto& line : linesOf(tx, order.id)) {
        const auto note = std::ranges::find(details.lineNotes, line.lineNumber, &LineNote::lineNumber);
        past.lines.push_back({line.dishId, line.quantity, line.options,
                              note == details.lineNotes.end() ? QString() : note->text});
    }
    return past;
}

bool wentAstray(store::Transaction& tx, const Order& order)
{
    return needsReason(order.status) &&
           !tx.select<OrderMove>("order_id = ? AND reason = ?", order.id, EndReason::WrongAddress).empty();
}

} // namespace

Result<CustomerHistory> lookUpCustomer(store::Transaction& tx, const LookUpCustomer& query)
{
    const auto phone = catalog::normalisePhone(query.phone, tx.city().country);
    if (!phone) {
        return Error{ErrorCode::Invalid,
                     CustomerHistoryText::tr("This is not a whole phone number. Start a foreign one "
                                             "with + and its country code.")};
    }
    CustomerHistory history{*phone};
    const auto customers = tx.select<catalog::Customer>("phone = ?", *phone);
    if (customers.empty())
        return history;

    const auto& customer = customers.front();
    const bool confined = tx.actor().role == Role::Restaurant;
    const std::int64_t first = confined ? tx.actor().id : 0;
    const std::int64_t last = confined ? first : std::numeric_limits<std::int64_t>::max();
    // "+ 0" keeps the database on the index of customers.
    const std::string theirs =
        "customer_id = ? AND restaurant_id + 0 BETWEEN CAST(? AS BIGINT) AND CAST(? AS BIGINT)";
    history.orderCount = tx.value<int>("SELECT COUNT(*) FROM orders WHERE city_id = :city AND " + theirs,
                                       customer.id, first, last)
                             .value_or(0);
    for (const auto& order : tx.select<Order>(theirs + " ORDER BY id + 0 DESC LIMIT ?", customer.id, first,
                                              last, ordersLookedAt)) {
        const auto details = tx.get<OrderDetails>(order.id);
        if (!history.lastOrder) {
            history.name = details.customerName;
            history.lastOrder = lastOrderOf(tx, order, details);
        }
        if (!wentAstray(tx, order))
            addPastAddress(history.addresses, details.address, details.dropoff);
    }
    if (!confined) {
        history.name = customer.name;
        history.note = customer.note;
        history.addresses.resize(
            std::min(history.addresses.size(), mostPastAddresses - (customer.location ? 1 : 0)));
        addPastAddress(history.addresses, customer.address, customer.location);
    }
    return history;
}

} // namespace tiffin::orders
