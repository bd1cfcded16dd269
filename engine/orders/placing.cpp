#include "orders/placing.h"

#include "catalog/cities.h"
#include "catalog/customers.h"
#include "catalog/menus.h"
#include "geo/globe.h"
#include "hours/opening_hours.h"
#include "orders/receipt.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct PlacingText {
    Q_DECLARE_TR_FUNCTIONS(Placing)
};

constexpr int mostPortions = 999;
constexpr auto longestNotice = std::chrono::days(90);

Error invalidOrder(const QString& message)
{
    return {ErrorCode::Invalid, message};
}

Result<> checkShape(store::Transaction& tx, const PlaceOrder& command)
{
    const bool delivery = command.kind != OrderKind::Collection;
    if (delivery && !command.dropoff)
        return invalidOrder(PlacingText::tr("A delivery needs a drop-off, in the field dropoff."));
    if (delivery && !GeoPoint{command.dropoff->lat, command.dropoff->lon}.isValid())
        return invalidOrder(PlacingText::tr("The field dropoff is not a latitude and longitude."));
    TIFFIN_TRY(checkLines(command));
    TIFFIN_TRY(checkDue(tx, command.due));
    if (command.payment == Payment::Refunded)
        return invalidOrder(
            PlacingText::tr("A new order is paid or has cash due; it cannot be refunded yet."));
    return {};
}

Result<std::vector<OrderLine>> copyLines(store::Transaction& tx, const PlaceOrder& command)
{
    std::vector<OrderLine> lines;
    for (const auto& wanted : command.lines) {
        const auto dish = catalog::takePortions(tx, command.restaurantId, wanted.itemId, wanted.quantity);
        TIFFIN_TRY(dish);
        auto line = copyLine(*dish, wanted);
        TIFFIN_TRY(line);
        line->lineNumber = static_cast<int>(lines.size()) + 1;
        lines.push_back(std::move(*line));
    }
    return lines;
}

OrderDetails detailsOf(const Order& order, const catalog::Customer& customer, const PlaceOrder& command)
{
    OrderDetails details{.id = order.id,
                         .customerName = command.customer.name.trimmed(),
                         .phone = *customer.phone,
                         .notes = command.notes,
                         .paymentReference = command.paymentReference,
                         .reference = command.reference.trimmed()};
    if (order.isDelivery()) {
        details.address = command.dropoff->address;
        details.dropoff = GeoPoint{command.dropoff->lat, command.dropoff->lon};
    }
    for (int index = 0; index < std::ssize(command.lines); ++index) {
        if (const auto& note = command.lines[index].note; !note.isEmpty())
            details.lineNotes.push_back({index + 1, note});
    }
    return details;
}

Order draftOrder(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command)
{
    Order order{.kind = command.kind,
                .restaurantId = restaurant.id,
                .payment = command.payment,
                .movedBy = tx.actor().role,
                .placedAt = tx.now(),
                .startAt = startOf(tx, restaurant, command.kind, command.due),
                .dueAt = command.due,
                .targetAt = command.due.value_or(tx.now() + tx.settings().targetClickToDoor +
                                                 restaurant.busyDelay(tx.now()))};
    for (const auto& line : command.lines)
        order.itemCount += line.quantity;
    order.number = dailyNumber(tx, order.startAt);
    return order;
}

} // namespace

Result<> checkLines(const PlaceOrder& command)
{
    if (command.kind == OrderKind::Parcel && !command.lines.empty())
        return invalidOrder(PlacingText::tr("A parcel has no menu lines."));
    if (command.kind != OrderKind::Parcel && command.lines.empty())
        return invalidOrder(PlacingText::tr("An order needs at least one line."));
    if (std::ranges::any_of(command.lines, [](const auto& line) {
            return line.quantity < 1 || line.quantity > mostPortions;
        }))
        return invalidOrder(PlacingText::tr("A line's quantity must be from 1 to 999."));
    return {};
}

Result<> checkDue(store::Transaction& tx, std::optional<Time> due)
{
    if (due && (*due <= tx.now() || *due > tx.now() + longestNotice))
        return invalidOrder(PlacingText::tr("A set time must be in the next 90 days."));
    return {};
}

Result<> checkReach(const Restaurant& restaurant, GeoPoint dropoff)
{
    // No courier rides so far, so it is a slip such as a latitude given as the longitude.
    constexpr auto farthest = 300'000_m;
    if (geo::distanceBetween(restaurant.location, dropoff) <= farthest)
        return {};
    return invalidOrder(
        PlacingText::tr("The drop-off is over 300 km from %1. Check its latitude and longitude.")
            .arg(restaurant.name));
}

int dailyNumber(store::Transaction& tx, Time start)
{
    const auto day = catalog::localDay(tx.city(), start).toString(Qt::ISODate);
    return static_cast<int>(tx.count("numbers of " + day.toStdString()));
}

Result<> checkCharges(store::Transaction& tx, const PlaceOrder& command, const Receipt& receipt,
                      const catalog::DeliveryTerms& terms)
{
    if (command.discount != Rate() && tx.actor().role == Role::Customer)
        return Error{ErrorCode::Forbidden, PlacingText::tr("Only staff can give a discount.")};
    if (command.goodsPrice != Money() && command.kind != OrderKind::Parcel)
        return invalidOrder(
            PlacingText::tr("Only a parcel has a price for its goods. Others are priced by their lines."));
    if (receipt.total.minor > Money::limit)
        return invalidOrder(PlacingText::tr("The order's total is too large."));
    return command.kind == OrderKind::Parcel ? Result<>() : terms.checkMinimum(receipt.subtotal);
}

catalog::DeliveryTerms termsFor(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind,
                                std::optional<GeoPoint> dropoff, Time start)
{
    return kind == OrderKind::Collection ? catalog::DeliveryTerms()
                                         : catalog::deliveryTerms(tx, restaurant, dropoff, start);
}

Seconds leadOf(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind)
{
    return restaurant.prepTime + (kind == OrderKind::Collection ? 0s : tx.settings().scheduledLead);
}

Time startOf(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind, std::optional<Time> due)
{
    return due ? std::max<Time>(tx.now(), *due - leadOf(tx, restaurant, kind)) : tx.now();
}

Result<OrderLine> copyLine(const Dish& dish, const PlaceOrder::Line& wanted)
{
    const auto price = catalog::priceWith(dish, wanted.options);
    TIFFIN_TRY(price);
    return OrderLine{.dishId = dish.id,
                     .name = dish.name,
                     .options = wanted.options,
                     .quantity = wanted.quantity,
                     .unitPrice = *price,
                     .taxRate = dish.taxRate};
}

Receipt receiptFor(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command,
                   std::span<const OrderLine> lines, Money deliveryFee)
{
    // The merchant has priced a parcel's goods, so no tax is put on them.
    const OrderLine goods{.unitPrice = command.goodsPrice};
    return addUp(command.kind == OrderKind::Parcel ? std::span(&goods, 1) : lines,
                 {.discount = command.discount,
                  .deliveryFee = deliveryFee,
                  .packagingFee = lines.empty() ? Money() : restaurant.packagingFee,
                  .tip = command.tip,
                  .taxIncluded = restaurant.taxIncluded},
                 tx.city().currency);
}

Result<> checkOpen(store::Transaction& tx, const Restaurant& restaurant, Time start)
{
    if (!hours::keepsHours(restaurant) && !restaurant.isPaused(start))
        return {};
    const hours::CityHours hours(tx.city());
    const auto state = hours.state(restaurant, start);
    if (hours::takesOrders(state))
        return {};
    if (state == hours::Availability::Paused)
        return Error{ErrorCode::Closed, PlacingText::tr("%1 has paused taking orders.").arg(restaurant.name)};

    const auto closed = start == tx.now()
                            ? PlacingText::tr("%1 is closed.").arg(restaurant.name)
                            : PlacingText::tr("%1 is closed when this order would have to start (%2).")
                                  .arg(restaurant.name, hours.writeTime(start, tx.now()));
    const auto opening = hours.nextOpening(restaurant, start);
    return Error{ErrorCode::Closed,
                 closed + u' ' +
                     (opening
                          ? PlacingText::tr("It next opens at %1.").arg(hours.writeTime(*opening, tx.now()))
                          : PlacingText::tr("Its hours have no opening in the next year."))};
}

Result<Order> place(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command)
{
    TIFFIN_TRY(checkShape(tx, command));
    if (command.kind != OrderKind::Collection)
        TIFFIN_TRY(checkReach(restaurant, {command.dropoff->lat, command.dropoff->lon}));
    auto order = draftOrder(tx, restaurant, command);
    TIFFIN_TRY(checkOpen(tx, restaurant, order.startAt));
    const auto dropoff = command.dropoff.value_or(PlaceOrder::Dropoff());
    const auto terms =
        termsFor(tx, restaurant, command.kind, GeoPoint{dropoff.lat, dropoff.lon}, order.startAt);
    if (terms.refusal)
        return *terms.refusal;
    const auto customer = catalog::findOrAddCustomer(tx, command.customer.name, command.customer.phone);
    TIFFIN_TRY(customer);
    auto lines = copyLines(tx, command);
    TIFFIN_TRY(lines);

    auto receipt = receiptFor(tx, restaurant, command, *lines, terms.fee);
    TIFFIN_TRY(checkCharges(tx, command, receipt, terms));

    order.customerId = customer->id;
    order.total = receipt.total;
    order.zoneId = terms.zoneId;
    order.targetAt += order.dueAt ? 0s : terms.extra;
    order = tx.add(order);
    tx.insert(detailsOf(order, *customer, command));
    for (auto& line : *lines) {
        line.orderId = order.id;
        tx.insert(line);
    }
    receipt.orderId = order.id;
    tx.insert(receipt);
    tx.insert(OrderMove{.orderId = order.id, .at = tx.now(), .actor = tx.actor()});
    return order;
}

} // namespace tiffin::orders
