#include "imports/kinds.h"
#include "imports/order_row.h"
#include "orders/records.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

template <NamedEnum Enum>
QString wordFor(Enum value)
{
    return QString::fromStdString(nameOf(value));
}

class Exporter {
public:
    Exporter(store::Transaction& tx, const ExportTable& query, std::int64_t after)
        : m_tx(tx),
          m_query(query),
          m_after(after),
          m_restaurant(tx.actor().role == Role::Restaurant ? RestaurantId{tx.actor().id} : query.restaurantId)
    {
    }

    Paged<ExportedRow> restaurants()
    {
        return pageOf(
            m_tx.select<Restaurant>("gone = 0 AND id > ? ORDER BY id LIMIT ?", m_after, m_query.limit),
            [](const Restaurant& restaurant) {
                return ExportedRow{{restaurant.name, writeDegrees(restaurant.location.lat),
                                    writeDegrees(restaurant.location.lon), restaurant.address,
                                    restaurant.phone, restaurant.openingHours}};
            });
    }

    Paged<ExportedRow> menu()
    {
        const RestaurantNames names(m_tx);
        return pageOf(
            m_tx.select<Dish>(
                "removed = 0 AND id > ? AND restaurant_id = COALESCE(?, restaurant_id) ORDER BY id LIMIT ?",
                m_after, m_restaurant, m_query.limit),
            [&](const Dish& dish) {
                return ExportedRow{{dish.name, dish.price.toDecimal(), names.labelOf(dish.restaurantId),
                                    dish.category, m_tx.get<Station>(dish.stationId).name,
                                    dish.stock ? QString::number(*dish.stock) : QString()}};
            });
    }

    Paged<ExportedRow> couriers()
    {
        return pageOf(
            m_tx.select<Courier>("removed = 0 AND id > ? ORDER BY id LIMIT ?", m_after, m_query.limit),
            [](const Courier& courier) {
                return ExportedRow{{courier.name, courier.phone, wordFor(courier.vehicle),
                                    courier.capacity ? QString::number(*courier.capacity) : "unlimited"}};
            });
    }

    Paged<ExportedRow> orders()
    {
        const RestaurantNames names(m_tx);
        const TimeSpelling times(m_tx.city(), m_tx.now());
        // The first page begins at the period's first order, and not at the city's.
        if (m_query.since && m_after == 0) {
            const auto first = *m_tx.value<std::optional<std::int64_t>>(
                "SELECT MIN(id + 0) FROM orders WHERE city_id = :city AND placed_at >= ?", m_query.since);
            if (!first)
                return {};
            m_after = *first - 1;
        }
        const auto found = m_tx.select<Order>(
            std::string(m_restaurant ? "restaurant_id = ?" : "? = 0") +
                " AND id > ? AND placed_at + 0 >= ? AND EXISTS (SELECT 1 FROM order_details d "
                "WHERE d.city_id = :city AND d.id = orders.id AND d.erased = 0) ORDER BY id LIMIT ?",
            m_restaurant.value_or(RestaurantId()), m_after, m_query.since.value_or(Time()), m_query.limit);
        return pageOf(found, [&](const Order& order) {
            const auto details = m_tx.get<OrderDetails>(order.id);
            const auto& place = details.dropoff;
            return ExportedRow{{names.labelOf(order.restaurantId), details.customerName, details.phone,
                                place ? writeDegrees(place->lat) : QString(),
                                place ? writeDegrees(place->lon) : QString(),
                                order.isDelivery() ? details.address : collectionAddress, details.reference,
                                writeItems(itemsOf(orders::linesOf(m_tx, order.id))),
                                order.dueAt ? times.locally(*order.dueAt) : QString(), details.notes,
                                wordFor(order.payment), wordFor(order.status), QString::number(order.number),
                                times.locally(order.placedAt), order.total.toDecimal()}};
        });
    }

private:
    template <class Stored, class Write>
    Paged<ExportedRow> pageOf(const std::vector<Stored>& rows, Write write) const
    {
        Paged<ExportedRow> page;
        std::ranges::transform(rows, std::back_inserter(page.items), write);
        if (std::ssize(rows) == m_query.limit)
            page.next = QString::number(rows.back().id.value);
        return page;
    }

    store::Transaction& m_tx;
    const ExportTable& m_query;
    std::int64_t m_after;
    /// None is all of them.
    std::optional<RestaurantId> m_restaurant;
};

} // namespace

Result<Paged<ExportedRow>> exportTable(store::Transaction& tx, const ExportTable& query)
{
    const bool ofRestaurant = query.kind == TableKind::Menu || query.kind == TableKind::Orders;
    if (tx.actor().role == Role::Restaurant &&
        (!ofRestaurant || (query.restaurantId && tx.actsForAnother(Role::Restaurant, *query.restaurantId))))
        return Error{ErrorCode::Forbidden,
                     ExportText::tr("A restaurant can export only its own menu and orders.")};
    if (query.limit < 1 || query.limit > ExportTable::mostAtOnce)
        return Error{ErrorCode::Invalid,
                     ExportText::tr("The limit must be from 1 to %1.").arg(ExportTable::mostAtOnce)};
    bool good = true;
    const std::int64_t after = query.cursor ? query.cursor->toLongLong(&good) : 0;
    if (!good)
        return Error{ErrorCode::Invalid, ExportText::tr("That cursor is not one that this list gave.")};

    Exporter exporter(tx, query, after);
    switch (query.kind) {
    case TableKind::Restaurants:
        return exporter.restaurants();
    case TableKind::Menu:
        return exporter.menu();
    case TableKind::Couriers:
        return exporter.couriers();
    case TableKind::Orders:
        break;
    }
    return exporter.orders();
}

} // namespace tiffin::imports
