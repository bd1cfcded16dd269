#include "catalog/cities.h"
#include "imports/kinds.h"
#include "imports/order_row.h"
#include "orders/records.h"
#include "protocol/validation.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct OrderImportText {
    Q_DECLARE_TR_FUNCTIONS(ImportedOrders)
};

using OrderKey = std::pair<RestaurantId, QString>;
/// A restaurant, a phone, a name, a due time and notes. One phone may have thousands of orders.
using ContentKey = std::tuple<RestaurantId, QString, QString, Time, QString>;

ContentKey contentKey(const Row& row, RestaurantId restaurant, const OrderDetails& details,
                      std::optional<Time> due)
{
    return {restaurant, details.phone, nameKey(details.customerName),
            row.has(Column::Due) ? std::chrono::floor<Seconds>(due.value_or(Time())) : Time(),
            row.has(Column::Notes) ? nameKey(details.notes) : QString()};
}

/// A restaurant's dishes by name. Of two with one name, neither can be ordered from a table.
struct OrderableDishes {
    DishNames names;
    std::multimap<QString, Dish> dishes;
};

class OrderImport {
public:
    explicit OrderImport(Import& import)
        : m_import(import), m_tx(import.tx), m_names(m_tx), m_times(m_tx.city(), m_tx.now())
    {
    }

    void run()
    {
        for (const auto& row : m_import.rows)
            m_times.observe(row.text(Column::Due));
        std::vector<OrderRow> rows;
        rows.reserve(m_import.rows.size());
        for (auto& row : m_import.rows)
            rows.push_back(OrderRow::read(m_import, row, m_names, m_times));
        // All are matched before any is placed, so that two like rows are two orders.
        std::vector<OrderRow> fresh;
        std::ranges::copy_if(rows, std::back_inserter(fresh),
                             [&](const OrderRow& read) { return read.restaurant && !isKnown(read); });
        for (const auto& read : fresh)
            place(read);
    }

private:
    OrderRecord recordOf(OrderId id)
    {
        return {m_tx.get<Order>(id), m_tx.get<OrderDetails>(id), orders::placedLinesOf(m_tx, id)};
    }

    QString titleOf(const Order& order) const
    {
        return OrderImportText::tr("order #%1 of %2")
            .arg(QString::number(order.number),
                 catalog::localDay(m_tx.city(), order.startAt).toString(Qt::ISODate));
    }

    bool isKnown(const OrderRow& read)
    {
        if (read.row->isBad())
            return false;
        return read.reference.isEmpty() ? isKnownByContent(read) : isKnownByReference(read);
    }

    void keep(const OrderRow& read, const OrderRecord& stored)
    {
        if (!stored.lines.empty() && read.row->has(Column::Items) && read.describes(stored))
            read.row->show(Column::Items, writeItems(itemsOf(stored.lines)));
        read.row->settle(RowOutcome::Unchanged);
    }

    bool isKnownByReference(const OrderRow& read)
    {
        auto& row = *read.row;
        std::vector<OrderRecord> stored;
        // With an ORDER BY, SQLite would walk the primary key and not the index of references.
        auto ids = m_tx.column<OrderId>(
            "SELECT id FROM order_details WHERE city_id = :city AND reference <> '' AND reference = ?",
            read.reference);
        std::ranges::sort(ids, std::greater());
        for (const auto id : ids) {
            if (auto record = recordOf(id); record.order.restaurantId == read.restaurant->id)
                stored.push_back(std::move(record));
        }
        const auto [twin, isFirst] = m_references.try_emplace({read.restaurant->id, read.reference}, &row);
        const auto same = std::ranges::find_if(stored, [&](const OrderRecord& record) {
            return !m_kept.contains(record.order.id) && read.describes(record);
        });
        if (same != stored.end()) {
            m_kept.insert(same->order.id);
            keep(read, *same);
            return true;
        }
        if (!isFirst) {
            row.repeat(*twin->second,
                       OrderImportText::tr("Line %1 has the same reference. Put all of an order's items in "
                                           "one row, or give each order its own."));
            return true;
        }
        // Merchants number from 1 again, so an ended order of another customer is another order.
        const auto other = std::ranges::find_if(stored, [&](const OrderRecord& record) {
            return record.details.phone == read.phone || record.order.isLive();
        });
        if (other == stored.end())
            return false;
        if (other->details.phone != read.phone)
            row.fail(Column::Reference,
                     OrderImportText::tr(
                         "That reference is already %1, for another phone. Correct one of the two.")
                         .arg(titleOf(other->order)));
        else
            row.warn(Column::Reference,
                     OrderImportText::tr("That reference is already %1, whose details differ and stay as "
                                         "they are. For a new order, give a new reference.")
                         .arg(titleOf(other->order)));
        keep(read, *other);
        return true;
    }

    bool isKnownByContent(const OrderRow& read)
    {
        if (m_phonesLoaded.insert(read.phone).second) {
            auto past = m_tx.select<Order>(
                "customer_id = (SELECT id FROM customers WHERE city_id = :city AND phone = ?)", read.phone);
            std::ranges::sort(past, std::greater(), &Order::id);
            for (const auto& order : past) {
                const auto record = recordOf(order.id);
                m_unmatched.add(contentKey(*read.row, order.restaurantId, record.details, order.dueAt),
                                record);
            }
        }
        const auto claim = [&](const QString& notes) {
            const OrderDetails details{.customerName = read.customer, .phone = read.phone, .notes = notes};
            return m_unmatched.claim(contentKey(*read.row, read.restaurant->id, details, read.due),
                                     [&](const OrderRecord& record) { return read.describes(record); });
        };
        auto stored = claim(read.notes);
        if (!stored && !read.items.isEmpty())
            stored = claim(read.notesWithContents());
        if (!stored)
            return false;
        if (!stored->order.isLive() && !read.ended) {
            read.row->warn({},
                           OrderImportText::tr("It is the same as %1, which has ended, so it is not placed. "
                                               "To order it again, give it a reference or a due time.")
                               .arg(titleOf(stored->order)));
        }
        keep(read, *stored);
        return true;
    }

    const OrderableDishes& menuOf(RestaurantId restaurant)
    {
        const auto [entry, isNew] = m_menus.try_emplace(restaurant);
        if (isNew) {
            for (const auto& dish :
                 m_tx.select<Dish>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant)) {
                entry->second.names.try_emplace(nameKey(dish.name), dish.name);
                entry->second.dishes.emplace(nameKey(dish.name), dish);
            }
        }
        return entry->second;
    }

    static void spellOptions(const Dish& dish, std::vector<QString>& options)
    {
        for (const auto& group : dish.optionGroups) {
            for (const auto& option : group.options)
                std::ranges::replace_if(
                    options, [&](const QString& given) { return nameKey(given) == nameKey(option.name); },
                    option.name);
        }
    }

    void addLines(const OrderRow& read, const OrderableDishes& menu, PlaceOrder& command)
    {
        auto items = read.row->take(Column::Items, readItems(read.items, menu.names));
        if (!items)
            return;
        for (auto& item : *items) {
            if (menu.dishes.count(nameKey(item.name)) > 1)
                read.row->fail(
                    Column::Items,
                    OrderImportText::tr("The menu has several dishes named \"%1\". Give each its own name.")
                        .arg(item.name));
            const auto& dish = menu.dishes.find(nameKey(item.name))->second;
            spellOptions(dish, item.options);
            command.lines.push_back({dish.id, item.quantity, item.options});
        }
        read.row->show(Column::Items, writeItems(*items));
    }

    PlaceOrder commandFor(const OrderRow& read)
    {
        PlaceOrder command{.restaurantId = read.restaurant->id,
                           .customer = {read.customer, read.phone},
                           .notes = read.notes,
                           .due = read.due,
                           .payment = read.payment,
                           .reference = read.reference};
        if (const auto& menu = menuOf(read.restaurant->id); !menu.names.empty())
            addLines(read, menu, command);
        else
            command.notes = read.notesWithContents();
        if (command.notes.size() > Validator::longestText)
            read.row->fail(
                Column::Notes,
                OrderImportText::tr("The items and the notes are longer than 1,000 characters together."));
        command.kind = read.collection         ? OrderKind::Collection
                       : command.lines.empty() ? OrderKind::Parcel
                                               : OrderKind::Meal;
        if (read.place) {
            command.dropoff = {read.place->lat, read.place->lon, read.address};
            read.row->checkNear(*read.place, read.restaurant->location);
        } else if (!read.collection) {
            read.row->missPlace();
        }
        if (read.due && *read.due <= m_tx.now())
            read.row->fail(Column::Due,
                           OrderImportText::tr("%1 has passed. Give a later time, or leave it empty for now.")
                               .arg(m_times.locally(*read.due)));
        return command;
    }

    void place(const OrderRow& read)
    {
        auto& row = *read.row;
        if (read.ended) {
            row.warn(
                Column::Status,
                OrderImportText::tr("Its status is %1, so it is not placed.").arg(row.text(Column::Status)));
            row.settle(RowOutcome::Skipped);
            return;
        }
        const auto command = commandFor(read);
        if (row.isBad())
            return;
        if (const auto [twin, isFirst] = m_placed.try_emplace(row.understood().cells, row.line()); !isFirst)
            row.warn({}, OrderImportText::tr("It is the same as line %1, and is placed as a second order.")
                             .arg(twin->second));
        row.settle(RowOutcome::Added, workflows::placeOrder(m_tx, command));
    }

    Import& m_import;
    store::Transaction& m_tx;
    RestaurantNames m_names;
    TimeSpelling m_times;
    std::map<RestaurantId, OrderableDishes> m_menus;
    std::map<OrderKey, const Row*> m_references;
    std::set<OrderId> m_kept;
    std::set<QString> m_phonesLoaded;
    Unmatched<ContentKey, OrderRecord> m_unmatched;
    std::map<std::vector<QString>, int> m_placed;
};

} // namespace

void importOrders(Import& import)
{
    OrderImport(import).run();
}

} // namespace tiffin::imports
