#include "service/integration.h"

#include "orders/records.h"
#include "protocol/integration.h"
#include "protocol/log_reading.h"
#include "service/public_log.h"
#include "store/event_log.h"

namespace tiffin::service {
namespace {

Result<Paged<OrderRecord>> listOrderRecords(store::Transaction& tx, const ListOrderRecords& query)
{
    constexpr int mostAtOnce = 200;
    const int limit = std::clamp(query.limit, 1, mostAtOnce);
    // A filter that is not given compares with nothing, so that one that is can use its index.
    std::string sql = "SELECT id FROM orders WHERE city_id = :city AND id < ?";
    sql += query.restaurantId ? " AND restaurant_id = ?" : " AND ? = 0";
    // Adding zero keeps a courier's live orders from being looked for among all that they ever had.
    const bool live = query.live || (query.status && !isFinal(*query.status));
    if (query.courierId)
        sql += live ? " AND courier_id + 0 = ?" : " AND courier_id = ?";
    else
        sql += " AND ? = 0";
    sql += query.customerId ? " AND customer_id = ?" : " AND ? = 0";
    if (query.status)
        sql += " AND status = '" + nameOf(*query.status) + '\'';
    if (live)
        sql += " AND closed_at IS NULL";
    const auto ids = tx.column<OrderId>(
        sql + " ORDER BY id DESC LIMIT ?",
        query.before ? query.before->value : std::numeric_limits<std::int64_t>::max(),
        query.restaurantId.value_or(RestaurantId()).value, query.courierId.value_or(CourierId()).value,
        query.customerId.value_or(CustomerId()).value, limit + 1);

    Paged<OrderRecord> page;
    for (const auto id : ids | std::views::take(limit)) {
        auto record = orders::getOrder(tx, {id});
        TIFFIN_TRY(record);
        page.items.push_back(std::move(*record));
    }
    if (std::ssize(ids) > limit)
        page.next = QString::number(page.items.back().order.id.value);
    return page;
}

Result<LogStretch> readLogStretch(store::Transaction& tx, const ReadLogStretch& query)
{
    return LogStretch{store::readEvents(tx, query.after, query.limit)};
}

} // namespace

void addIntegrationHandlers(store::Handlers& handlers, const Feed& feed)
{
    handlers.add(readPublicEvents);
    handlers.add(findPublicEvent);
    handlers.add(readLogStretch);
    handlers.add(listOrderRecords);
    handlers.add<GetPositions>(
        [&feed](store::Transaction&, const GetPositions& query) -> Result<std::vector<Fix>> {
            std::vector<Fix> fixes;
            for (const auto courier : query.courierIds) {
                if (const auto* fix = feed.positions.find(courier))
                    fixes.push_back(*fix);
            }
            return fixes;
        });
}

} // namespace tiffin::service
