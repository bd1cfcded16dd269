#include "orders/adjustments.h"

#include "catalog/menus.h"
#include "catalog/refunds.h"
#include "orders/placing.h"
#include "orders/receipt.h"
#include "orders/records.h"
#include "orders/status.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct AdjustmentText {
    Q_DECLARE_TR_FUNCTIONS(Adjustments)
};

Result<> checkUnadjustedSince(const Order& order, std::optional<int> seen)
{
    if (seen.value_or(order.adjustments) == order.adjustments)
        return {};
    return Error{
        ErrorCode::Stale,
        AdjustmentText::tr("Someone else has just changed order #%1. Look at it again.").arg(order.number)};
}

Result<OrderLine> lineToAdjust(const OrderRecord& record, const AdjustLine& command)
{
    const auto line = std::ranges::find(record.lines, command.lineNumber, &OrderLine::lineNumber);
    if (line == record.lines.end())
        return Error{ErrorCode::NotFound,
                     AdjustmentText::tr("The order has no such line, or it is already void.")};
    const int portions = command.quantity.value_or(line->quantity);
    if (portions < 1 || portions > line->quantity) {
        return Error{ErrorCode::Invalid, AdjustmentText::tr("The quantity of %1 must be from 1 to %2.")
                                             .arg(line->name, QString::number(line->quantity))};
    }
    if (!command.substitute && portions == record.order.itemCount) {
        return Error{
            ErrorCode::Conflict,
            AdjustmentText::tr(
                "Nothing would be left of order #%1. Substitute another dish, or have the order cancelled.")
                .arg(record.order.number)};
    }
    return *line;
}

Money totalWith(const OrderRecord& record, const Adjustment& adjustment)
{
    return addUpAgain(record.placedReceipt, adjusted(record.lines, adjustment)).total;
}

/// Lowers the substitute's price as little as will keep the order's total within `most`.
void priceWithin(Money most, const OrderRecord& record, Adjustment& adjustment)
{
    if (totalWith(record, adjustment).minor <= most.minor)
        return;
    auto& price = adjustment.substitute->unitPrice.minor;
    std::int64_t fits = 0;
    for (auto tooDear = price; tooDear - fits > 1;) {
        price = std::midpoint(fits, tooDear);
        (totalWith(record, adjustment).minor <= most.minor ? fits : tooDear) = price;
    }
    price = fits;
}

/// An order that was sent again has gaps in its lines' numbers, and may have notes of lines that it lacks.
int freeLineNumber(const OrderRecord& record)
{
    int last = record.placedLines.back().lineNumber;
    for (const auto& adjustment : record.adjustments)
        last = std::max(last, adjustment.substitute ? adjustment.substitute->lineNumber : 0);
    for (const auto& note : record.details.lineNotes)
        last = std::max(last, note.lineNumber);
    return last + 1;
}

Result<> addSubstitute(store::Transaction& tx, const OrderRecord& record,
                       const AdjustLine::Substitute& wanted, Adjustment& adjustment)
{
    const auto& order = record.order;
    const auto dish = catalog::takePortions(tx, order.restaurantId, wanted.itemId, adjustment.quantity);
    TIFFIN_TRY(dish);
    auto line = copyLine(*dish, {wanted.itemId, adjustment.quantity, wanted.options});
    TIFFIN_TRY(line);
    line->orderId = order.id;
    line->lineNumber = freeLineNumber(record);
    adjustment.substitute = std::move(*line);

    // Tiffin takes no payments, so nothing more can be asked of a customer who has paid.
    if (const auto credit = record.paid - record.refunded;
        wanted.samePrice || order.payment != Payment::CashDue)
        priceWithin(!wanted.samePrice && credit.minor > order.total.minor ? credit : order.total, record,
                    adjustment);
    if (totalWith(record, adjustment).minor > Money::limit)
        return Error{ErrorCode::Invalid, AdjustmentText::tr("The order's total is too large.")};
    return {};
}

/// The note may be an allergy, so it goes with the substitute.
void copyNote(store::Transaction& tx, OrderDetails details, int fromLine, int toLine)
{
    const auto note = std::ranges::find(details.lineNotes, fromLine, &LineNote::lineNumber);
    if (note == details.lineNotes.end())
        return;
    tx.change(details, [copy = LineNote{toLine, note->text}](OrderDetails& noted) {
        noted.lineNotes.push_back(copy);
    });
}

Adjustment draftFor(store::Transaction& tx, const Order& order, AdjustmentKind kind, AdjustmentReason reason)
{
    return {.restaurantId = order.restaurantId,
            .orderId = order.id,
            .kind = kind,
            .total = order.total,
            .payment = order.payment,
            .reason = reason,
            .actor = tx.actor(),
            .at = tx.now()};
}

} // namespace

Result<Adjustment> adjust(store::Transaction& tx, Order& order, const AdjustLine& command)
{
    if (order.status > Status::Ready)
        return alreadyMoved(tx, order);
    TIFFIN_TRY(checkUnadjustedSince(order, command.adjustments));
    const auto record = recordOf(tx, order);
    const auto line = lineToAdjust(record, command);
    TIFFIN_TRY(line);

    auto adjustment = draftFor(
        tx, order, command.substitute ? AdjustmentKind::Substitution : AdjustmentKind::Void, command.reason);
    adjustment.lineNumber = line->lineNumber;
    adjustment.name = line->name;
    adjustment.quantity = command.quantity.value_or(line->quantity);
    adjustment.amount = line->unitPrice * adjustment.quantity;
    if (command.substitute) {
        TIFFIN_TRY(addSubstitute(tx, record, *command.substitute, adjustment));
        copyNote(tx, record.details, line->lineNumber, adjustment.substitute->lineNumber);
    }
    adjustment.total = totalWith(record, adjustment);
    tx.change(order, [&](Order& changed) {
        ++changed.adjustments;
        changed.total = adjustment.total;
        changed.itemCount -= command.substitute ? 0 : adjustment.quantity;
    });
    return tx.add(std::move(adjustment));
}

Result<Adjustment> refund(store::Transaction& tx, const RefundOrder& command)
{
    auto order = lock(tx, command.orderId);
    TIFFIN_TRY(order);
    TIFFIN_TRY(checkUnadjustedSince(*order, command.adjustments));
    const auto record = recordOf(tx, *order);
    TIFFIN_TRY(catalog::checkRefund(command.amount, record.paid, record.refunded));

    auto adjustment = draftFor(tx, *order, AdjustmentKind::Refund, command.reason);
    adjustment.amount = command.amount;
    tx.change(*order, [&](Order& changed) {
        ++changed.adjustments;
        if (record.refunded + command.amount == record.paid)
            changed.payment = Payment::Refunded;
    });
    return tx.add(std::move(adjustment));
}

} // namespace tiffin::orders
