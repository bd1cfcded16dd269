#include "imports/order_row.h"

#include "geo/globe.h"
#include "imports/kinds.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct OrderRowText {
    Q_DECLARE_TR_FUNCTIONS(ImportedOrders)
};

Result<Payment> paymentNamed(const QString& text)
{
    const auto key = nameKey(text).replace(u'_', u' ');
    if (QStringList{"", "paid", "prepaid", "card", "credit card", "online", "upi", "invoice", "refunded"}
            .contains(key))
        return Payment::Paid;
    if (QStringList{"cash due", "cash", "cod", "cash on delivery", "unpaid", "not paid"}.contains(key))
        return Payment::CashDue;
    return Error{ErrorCode::Invalid,
                 OrderRowText::tr("\"%1\" does not say whether the courier takes money. Write paid or cash.")
                     .arg(text)};
}

bool sameItems(const QString& text, const std::vector<OrderLine>& lines)
{
    DishNames dishes;
    for (const auto& line : lines)
        dishes[nameKey(line.name)] = line.name;
    const auto items = readItems(text, dishes);
    return items && itemsKey(*items) == itemsKey(itemsOf(lines));
}

} // namespace

std::vector<Item> itemsOf(const std::vector<OrderLine>& lines)
{
    std::vector<Item> items;
    items.reserve(lines.size());
    for (const auto& line : lines)
        items.push_back({line.quantity, line.name, line.options});
    return items;
}

OrderRow OrderRow::read(Import& import, Row& row, const RestaurantNames& names, const TimeSpelling& times)
{
    OrderRow read{.row = &row,
                  .restaurant = names.of(row, import.table, true),
                  .customer = row.name(Column::Customer),
                  .phone = row.phone().value_or(QString()),
                  .address = row.name(Column::Address),
                  .reference = row.name(Column::Reference),
                  .items = row.text(Column::Items),
                  .notes = row.text(Column::Notes)};
    row.require(Column::Customer);
    if (read.phone.isEmpty() && (!row.isBad() || row.text(Column::Phone).isEmpty()))
        row.fail(Column::Phone, OrderRowText::tr("The phone is missing."));
    read.collection =
        row.text(Column::Lat).isEmpty() &&
        QStringList{collectionAddress, "collect", "pickup", "pick up", "pick-up", "takeaway"}.contains(
            read.address, Qt::CaseInsensitive);
    if (!read.collection)
        read.place = row.place();

    QString caution;
    auto due = times.read(row.text(Column::Due), caution);
    if (due)
        row.show(Column::Due, *due ? times.exactly(**due) : QString());
    read.due = row.take(Column::Due, std::move(due), caution).value_or(std::nullopt);
    if (const auto payment = row.take(Column::Payment, paymentNamed(row.text(Column::Payment)))) {
        read.payment = *payment;
        row.show(Column::Payment, QString::fromStdString(nameOf(*payment)));
    }
    read.ended =
        QStringList{"delivered", "rejected", "cancelled", "canceled", "failed", "completed"}.contains(
            nameKey(row.text(Column::Status)));
    return read;
}

QString OrderRow::notesWithContents() const
{
    // Not translated: a repeat is known by this text, whatever the language of the console that sends it.
    return items.isEmpty() ? notes : ("Contents: " + items + u'\n' + notes).trimmed();
}

bool OrderRow::describes(const OrderRecord& stored) const
{
    const auto& details = stored.details;
    const auto toSecond = [](std::optional<Time> time) {
        return std::chrono::floor<Seconds>(time.value_or(Time()));
    };
    if (details.phone != phone || (row->has(Column::Due) && toSecond(due) != toSecond(stored.order.dueAt)) ||
        nameKey(details.customerName) != nameKey(customer))
        return false;
    const bool sameAddress = nameKey(address) == nameKey(details.address);
    const bool sameDoor = place && details.dropoff && geo::distanceBetween(*place, *details.dropoff) < 5_m;
    const bool samePlace = collection || !details.dropoff                   ? collection == !details.dropoff
                           : address.isEmpty() || details.address.isEmpty() ? sameDoor
                                                                            : sameAddress;
    if (!samePlace)
        return false;
    if (stored.lines.empty() && !items.isEmpty())
        return nameKey(details.notes) == nameKey(notesWithContents());
    return (!row->has(Column::Items) || sameItems(items, stored.lines)) &&
           (!row->has(Column::Notes) || nameKey(details.notes) == nameKey(notes));
}

} // namespace tiffin::imports
