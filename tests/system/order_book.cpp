#include "tests/system/order_book.h"

#include "protocol/counter.h"
#include "protocol/interventions.h"
#include "protocol/tables.h"
#include "tests/system/broken.h"

namespace tiffin::test {
namespace {

Minor deliveryFeeOf(const Order& order, const LiveView& view)
{
    if (!order.isDelivery())
        return 0;
    const auto* zone = view.rows<Zone>().find(order.zoneId);
    return (zone && zone->deliveryFee ? *zone->deliveryFee : view.city().settings.deliveryFee).minor;
}

void adjust(OrderBook::Entry& entry, const AdjustLine& command, const Occurrence& occurrence)
{
    const auto line = std::ranges::find(entry.lines, command.lineNumber, &SoldLine::number);
    require(line != entry.lines.end() && command.quantity.value_or(1) <= line->quantity, promise::money,
            "order %1 lost portions that it did not have", command.orderId);
    const auto totalBefore = entry.total();
    const int portions = command.quantity.value_or(line->quantity);
    const auto worth = line->unitPrice * portions;
    line->quantity -= portions;
    if (line->quantity == 0)
        entry.lines.erase(line);
    if (!command.substitute) {
        const auto rise = std::max<Minor>(entry.total() - totalBefore, 0);
        require(rise == 0 || (rise == 1 && worth - shareOf(worth, entry.discount) <= 2), promise::money,
                "a void worth %1 raised the total of order %2 by %3", worth, command.orderId, rise);
        entry.roundedUp += rise;
        return;
    }

    // The engine chooses the line's number, and how far to lower its price where the total may not rise.
    const auto& given = *std::any_cast<const Adjustment&>(*occurrence.reply).substitute;
    auto substitute =
        lineFromMenu(occurrence.before, command.substitute->itemId, portions, command.substitute->options);
    const bool capped = command.substitute->samePrice || !entry.forCash;
    require(capped ? given.unitPrice.minor <= substitute.unitPrice
                   : given.unitPrice.minor == substitute.unitPrice,
            promise::money, "a substitute in order %1 costs %2, and %3 on the menu", command.orderId,
            given.unitPrice.minor, substitute.unitPrice);
    substitute.number = given.lineNumber;
    substitute.unitPrice = given.unitPrice.minor;
    entry.lines.push_back(substitute);
    require(!command.substitute->samePrice || entry.total() <= totalBefore, promise::money,
            "a substitute at the same price took order %1 from %2 to %3", command.orderId, totalBefore,
            entry.total());
}

} // namespace

SoldLine lineFromMenu(const LiveView& view, DishId dish, int quantity, const std::vector<QString>& options)
{
    const auto* listed = view.dishes().find(dish);
    require(listed && !listed->soldOut && quantity > 0, promise::stock,
            "%1 of dish %2 were sold, which cannot be", quantity, dish);
    SoldLine line{0, dish, quantity, listed->price.minor, listed->taxRate};
    for (const auto& group : listed->optionGroups) {
        for (const auto& option : group.options)
            line.unitPrice += option.price.minor * std::ranges::count(options, option.name);
    }
    return line;
}

Minor OrderBook::Entry::total() const
{
    const auto subtotal = goods + subtotalOf(lines);
    const auto off = shareOf(subtotal, discount);
    return subtotal - off + (taxIncluded ? 0 : taxOn(lines, off)) + fees + tip;
}

OrderBook::Entry OrderBook::open(const Occurrence& occurrence, const Order& order) const
{
    Entry entry{.fees = deliveryFeeOf(order, occurrence.before)};
    if (const auto* again = occurrence.command<ResendOrder>()) {
        entry = at(again->orderId);
        if (entry.order.payment == Payment::Paid)
            return entry;
        entry.forCash = true;
    } else if (const auto* placing = occurrence.command<PlaceOrder>()) {
        for (const auto& wanted : placing->lines) {
            entry.lines.push_back(
                lineFromMenu(occurrence.before, wanted.itemId, wanted.quantity, wanted.options));
            entry.lines.back().number = static_cast<int>(entry.lines.size());
        }
        const auto& restaurant = occurrence.before.restaurants().at(placing->restaurantId);
        entry.goods = placing->goodsPrice.minor;
        entry.discount = placing->discount;
        entry.taxIncluded = restaurant.taxIncluded;
        entry.fees += entry.lines.empty() ? 0 : restaurant.packagingFee.minor;
        entry.tip = placing->tip.minor;
        entry.forCash = placing->payment == Payment::CashDue;
    } else {
        require(occurrence.command<ImportTable>() != nullptr, promise::once, "nobody placed order %1",
                order.id);
    }
    entry.paidWith = order.id;
    entry.paid = entry.forCash ? 0 : entry.total();
    entry.refunded = 0;
    return entry;
}

void OrderBook::refund(const Entry& entry, Minor amount)
{
    auto& payer = m_entries[entry.paidWith];
    payer.refunded += amount;
    require(amount > 0 && payer.refunded <= payer.paid, promise::money,
            "%1 has been refunded of the %2 that came with order %3", payer.refunded, payer.paid,
            entry.paidWith);
}

void OrderBook::follow(const Occurrence& occurrence)
{
    if (const auto* adjustment = occurrence.command<AdjustLine>())
        adjust(m_entries[adjustment->orderId], *adjustment, occurrence);
    if (const auto* giving = occurrence.command<RefundOrder>())
        refund(at(giving->orderId), giving->amount.minor);
    occurrence.event.forEachPut<Order>([&](const Order& order) {
        if (!m_entries.contains(order.id))
            m_entries[order.id] = open(occurrence, order);
        auto& entry = m_entries[order.id];
        entry.order = order;
        require(order.total.minor == entry.total(), promise::money, "order %1 costs %2, and should cost %3",
                order.id, order.total.minor, entry.total());
        if (entry.forCash && order.status == Status::Delivered)
            entry.paid = entry.total();
        require(entry.forCash || entry.total() - entry.roundedUp <= at(entry.paidWith).paid, promise::money,
                "order %1 now costs %2, which is more than was paid in advance", order.id, entry.total());
    });
}

} // namespace tiffin::test
