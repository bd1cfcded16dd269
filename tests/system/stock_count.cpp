#include "tests/system/stock_count.h"

#include "protocol/counter.h"
#include "protocol/dining.h"
#include "protocol/guests.h"
#include "protocol/interventions.h"
#include "protocol/tables.h"
#include "tests/system/broken.h"

namespace tiffin::test {
namespace {

class StockCount {
public:
    StockCount(const Occurrence& occurrence, const OrderBook& book)
        : m_occurrence(occurrence), m_before(occurrence.before), m_book(book)
    {
    }

    void check()
    {
        countSales();
        countReturns();
        m_occurrence.event.forEachPut<Dish>([this](const Dish& dish) { m_changes[dish.id]; });
        for (const auto& [id, change] : m_changes) {
            const auto* before = m_before.dishes().find(id);
            const auto* written = m_occurrence.after<Dish>(id);
            if (before && !isSetAfresh(*before, written ? *written : *before))
                compare(*before, written ? *written : *before, change);
        }
    }

private:
    /// A range, where nothing that was reported tells whether the kitchen had begun.
    struct Change {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };

    static void compare(const Dish& before, const Dish& after, Change change)
    {
        require(before.stock.has_value() == after.stock.has_value(), promise::stock,
                "dish %1 began or ceased to be counted", before.id);
        if (!before.stock)
            return;
        const auto least = *before.stock + change.least;
        const auto most = *before.stock + change.most;
        require(*after.stock >= std::max<std::int64_t>(least, 0) && *after.stock <= most, promise::stock,
                "dish %1 went from %2 to %3 portions, and should have from %4 to %5", before.id,
                *before.stock, *after.stock, least, most);
    }

    bool isSetAfresh(const Dish& before, const Dish& after) const
    {
        if (const auto* edit = m_occurrence.command<EditDish>()) {
            require(!edit->stock || after.stock == edit->stock, promise::stock,
                    "dish %1 does not have the stock that it was given", before.id);
            return edit->stock || edit->unlimited || (edit->dailyStock && !before.stock);
        }
        bool newDay = false;
        m_occurrence.event.forEachRemoval<Timer>([&](TimerId id) {
            const auto* timer = m_before.rows<Timer>().find(id);
            newDay = newDay ||
                     (timer && timer->kind == TimerKind::StockReset && timer->subject == before.id.value &&
                      m_occurrence.event.kind == FireTimer::info.name);
        });
        require(!newDay || after.stock == before.dailyStock, promise::stock,
                "dish %1 did not begin the day with its daily stock", before.id);
        return newDay || m_occurrence.command<ImportTable>();
    }

    void take(DishId dish, int portions)
    {
        m_changes[dish].least -= portions;
        m_changes[dish].most -= portions;
    }

    void countSales()
    {
        const auto* placing = m_occurrence.command<PlaceOrder>();
        const auto* guests = m_occurrence.command<AddGuestRound>();
        if (placing || guests) {
            for (const auto& line : placing ? placing->lines : guests->lines)
                take(line.itemId, line.quantity);
        } else if (const auto* round = m_occurrence.command<AddRound>()) {
            for (const auto& line : round->lines)
                take(line.dishId, line.quantity);
        } else if (const auto* again = m_occurrence.command<ResendOrder>()) {
            for (const auto& line : m_book.at(again->orderId).lines)
                take(line.dish, line.quantity);
        }
    }

    void countReturns()
    {
        m_occurrence.event.forEachPut<Order>([this](const Order& order) {
            const auto* before = m_before.orders().find(order.id);
            if (!before || (order.status != Status::Cancelled && order.status != Status::Rejected))
                return;
            for (const auto& line : m_book.at(order.id).lines)
                giveBack(line.dish, line.quantity, wasBegun(*before, line.number));
        });
        if (const auto* adjustment = m_occurrence.command<AdjustLine>())
            countAdjustment(*adjustment);
        if (const auto* cancel = m_occurrence.command<CancelItem>();
            cancel && cancel->reason != ItemReason::OutOfStock) {
            const auto& item = m_before.rows<VisitItem>().at(cancel->itemId);
            const auto* ticket = findTicket([&](const Ticket& one) {
                return one.visitId == item.visitId && one.lineNumber == item.lineNumber;
            });
            giveBack(item.dishId, cancel->quantity.value_or(item.quantity), wasBegun(ticket));
        }
    }

    void countAdjustment(const AdjustLine& adjustment)
    {
        for (const auto& line : m_book.at(adjustment.orderId).lines) {
            if (line.number != adjustment.lineNumber)
                continue;
            const int portions = adjustment.quantity.value_or(line.quantity);
            if (adjustment.substitute)
                take(adjustment.substitute->itemId, portions);
            if (adjustment.reason != AdjustmentReason::OutOfStock)
                giveBack(line.dish, portions,
                         wasBegun(m_before.orders().at(adjustment.orderId), line.number));
        }
    }

    void giveBack(DishId dish, int portions, std::optional<bool> begun)
    {
        m_changes[dish].least += begun.value_or(true) ? 0 : portions;
        m_changes[dish].most += begun.value_or(false) ? 0 : portions;
    }

    template <class Wanted>
    const Ticket* findTicket(const Wanted& wanted) const
    {
        for (const auto& ticket : m_before.tickets()) {
            if (ticket.state != TicketState::Voided && wanted(ticket))
                return &ticket;
        }
        return nullptr;
    }

    /// Only a screen tells for certain.
    std::optional<bool> wasBegun(const Ticket* ticket) const
    {
        if (!ticket)
            return false;
        if (ticket->startedAt || ticket->remake)
            return true;
        if (m_before.stations().at(ticket->stationId).mode != StationMode::Screen)
            return std::nullopt;
        return ticket->state == TicketState::Ready;
    }

    /// Nor does an order that was started as a whole, at the counter, tell which of its lines were.
    std::optional<bool> wasBegun(const Order& order, int line) const
    {
        const auto begun = wasBegun(
            findTicket([&](const Ticket& one) { return one.orderId == order.id && one.lineNumber == line; }));
        const bool byTicket =
            findTicket([&](const Ticket& one) { return one.orderId == order.id && one.startedAt; });
        return begun == false && order.status == Status::Preparing && !byTicket ? std::nullopt : begun;
    }

    const Occurrence& m_occurrence;
    const LiveView& m_before;
    const OrderBook& m_book;
    std::map<DishId, Change> m_changes;
};

} // namespace

void checkStock(const Occurrence& occurrence, const OrderBook& book)
{
    StockCount(occurrence, book).check();
}

} // namespace tiffin::test
