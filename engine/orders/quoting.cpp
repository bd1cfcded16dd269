#include "orders/quoting.h"

#include "catalog/menus.h"
#include "orders/placing.h"

#include <map>

namespace tiffin::orders {

Quote priceOrder(store::Transaction& tx, const Restaurant& restaurant, const QuoteOrder& query,
                 const catalog::DeliveryTerms& terms)
{
    const PlaceOrder draft{.restaurantId = restaurant.id,
                           .kind = query.kind,
                           .lines = query.lines,
                           .due = query.due,
                           .discount = query.discount,
                           .tip = query.tip,
                           .goodsPrice = query.goodsPrice};
    Quote quote{.linePrices = std::vector<std::optional<Money>>(query.lines.size()),
                .lead = leadOf(tx, restaurant, query.kind)};
    const auto passes = [&](OrderPart part, const auto& result) {
        if (!result && std::ranges::count(quote.objections, part, &Objection::part) == 0)
            quote.objections.push_back({part, result.error()});
        return result.has_value();
    };
    if (passes(OrderPart::Time, checkDue(tx, query.due)))
        passes(OrderPart::Time, checkOpen(tx, restaurant, startOf(tx, restaurant, query.kind, query.due)));
    if (terms.refusal)
        quote.objections.push_back({OrderPart::Dropoff, *terms.refusal});

    std::vector<OrderLine> lines;
    std::map<DishId, int> portions;
    const bool countable = passes(OrderPart::Lines, checkLines(draft));
    for (std::size_t index = 0; countable && index < query.lines.size(); ++index) {
        const auto& wanted = query.lines[index];
        const auto dish = tx.find<Dish>(wanted.itemId).value_or(Dish());
        passes(OrderPart::Lines,
               catalog::checkPortions(dish, restaurant.id, portions[wanted.itemId] += wanted.quantity));
        if (dish.restaurantId != restaurant.id)
            continue;
        if (const auto line = copyLine(dish, wanted); passes(OrderPart::Lines, line)) {
            quote.linePrices[index] = line->unitPrice * line->quantity;
            lines.push_back(*line);
        }
    }
    quote.receipt = receiptFor(tx, restaurant, draft, lines, terms.fee);
    passes(OrderPart::Total, checkCharges(tx, draft, quote.receipt, terms));
    return quote;
}

} // namespace tiffin::orders
