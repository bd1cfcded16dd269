#include "tests/system/cash_book.h"

#include "protocol/billing.h"
#include "protocol/closing.h"
#include "protocol/dining.h"
#include "protocol/guests.h"
#include "protocol/pay.h"
#include "store/transaction.h"
#include "tests/system/broken.h"
#include "tests/system/rig.h"

namespace tiffin::test {
namespace {

Minor valueOf(const VisitItem& item)
{
    return item.unitPrice.minor * item.quantity;
}

/// However items are split, moved, cancelled or comped, only a round adds to what they are worth.
void checkItems(const Occurrence& occurrence)
{
    std::vector<SoldLine> ordered;
    if (const auto* round = occurrence.command<AddRound>()) {
        for (const auto& line : round->lines)
            ordered.push_back(lineFromMenu(occurrence.before, line.dishId, line.quantity, line.options));
    } else if (const auto* guests = occurrence.command<AddGuestRound>()) {
        for (const auto& line : guests->lines)
            ordered.push_back(lineFromMenu(occurrence.before, line.itemId, line.quantity, line.options));
    }
    Minor gain = 0;
    occurrence.event.forEachPut<VisitItem>([&](const VisitItem& item) {
        const auto* before = occurrence.before.rows<VisitItem>().find(item.id);
        gain += valueOf(item) - (before ? valueOf(*before) : 0);
    });
    require(gain == subtotalOf(ordered), promise::money, "the tables' items gained %1, and %2 was ordered",
            gain, subtotalOf(ordered));
}

void checkVisitsEnd(const Occurrence& occurrence)
{
    bool paid = false;
    occurrence.event.forEachPut<Bill>(
        [&](const Bill& bill) { paid = paid || bill.state == BillState::Paid; });
    occurrence.event.forEachPut<VisitItem>([&](const VisitItem& item) {
        require(!item.closed || paid || item.state == ItemState::Cancelled, promise::money,
                "visit %1 ended without paying for item %2", item.visitId, item.id);
    });
}

/// With tips.
Minor paidOn(const Bill& bill)
{
    Minor amounts = 0;
    Minor tips = 0;
    for (const auto& part : bill.parts) {
        amounts += part.paidAt ? part.amount.minor : 0;
        tips += part.tip.minor;
    }
    require(amounts == bill.total.minor, promise::money, "bill %1 closed with %2 paid of %3", bill.id,
            amounts, bill.total.minor);
    return amounts + tips;
}

QDate dayOf(Time time)
{
    return QDate(1970, 1, 1).addDays(std::chrono::floor<std::chrono::days>(time).time_since_epoch().count());
}

} // namespace

CashBook::Purse& CashBook::purseOf(CourierId courier)
{
    m_changedPurses.insert(courier);
    return m_purses[courier];
}

void CashBook::follow(const Occurrence& occurrence, const OrderBook& orders)
{
    checkItems(occurrence);
    checkVisitsEnd(occurrence);
    occurrence.event.forEachPut<Order>([&](const Order& order) {
        const auto* before = occurrence.before.orders().find(order.id);
        if (!before || !before->courierId || order.isLive())
            return;
        auto& purse = purseOf(*before->courierId);
        if (const auto& entry = orders.at(order.id); order.status == Status::Delivered) {
            purse.cash += entry.forCash ? entry.total() : 0;
            purse.tips += entry.tip;
        }
    });
    occurrence.event.forEachPut<Bill>([&](const Bill& bill) {
        if (bill.state != BillState::Paid)
            return;
        m_bills[bill.id] = {bill.restaurantId, paidOn(bill), m_bills[bill.id].refunded};
        m_changedBills.insert(bill.id);
    });
}

void CashBook::follow(const Request& command, const std::any& reply)
{
    if (const auto* correction = std::any_cast<CorrectLedger>(&command.body)) {
        auto& purse = purseOf(correction->courierId);
        (correction->cash ? purse.cash : purse.corrections) +=
            correction->amount.minor * (correction->deduct ? -1 : 1);
    } else if (const auto* settlement = std::any_cast<Settlement>(&reply)) {
        auto& purse = purseOf(settlement->courierId);
        purse.cash -= settlement->tally.cash.minor;
        purse.tips -= settlement->tally.tips.minor;
        purse.corrections -= settlement->tally.corrections.minor;
    } else if (const auto* refund = std::any_cast<RefundBill>(&command.body)) {
        m_bills[refund->billId].refunded += refund->amount.minor;
        m_changedBills.insert(refund->billId);
    }
}

void CashBook::checkChanged(store::Transaction& tx)
{
    for (const auto courier : std::exchange(m_changedPurses, {})) {
        Purse stored;
        tx.forEach(
            "SELECT cash, tips, corrections FROM balances WHERE city_id = :city AND courier_id = ?",
            [&](const store::Cursor& row) { stored = {row.integer(0), row.integer(1), row.integer(2)}; },
            courier);
        const auto& due = m_purses[courier];
        require(stored.cash == due.cash && stored.tips == due.tips && stored.corrections == due.corrections,
                promise::money,
                "courier %1 has cash %2, tips %3 and corrections %4, and should have %5, %6 and %7", courier,
                stored.cash, stored.tips, stored.corrections, due.cash, due.tips, due.corrections);
    }
    for (const auto id : std::exchange(m_changedBills, {})) {
        const auto refunds =
            tx.column<Minor>("SELECT amount FROM bill_refunds WHERE city_id = :city AND bill_id = ?", id);
        const auto stored = std::accumulate(refunds.begin(), refunds.end(), Minor{});
        const auto& bill = m_bills[id];
        require(stored == bill.refunded && stored <= bill.paid, promise::money,
                "bill %1 has refunds of %2, where %3 was paid and %4 given back", id, stored, bill.paid,
                bill.refunded);
    }
}

void CashBook::checkClosingReports(Rig& rig, const OrderBook& orders, Time from, Time until) const
{
    // Sales and then refunds.
    std::map<RestaurantId, std::pair<Minor, Minor>> expected;
    for (const auto& [id, bill] : m_bills) {
        expected[bill.restaurant].first += bill.paid;
        expected[bill.restaurant].second += bill.refunded;
    }
    for (const auto& entry : orders.entries()) {
        auto& sums = expected[entry.order.restaurantId];
        sums.first += entry.order.status == Status::Delivered ? entry.total() : 0;
        sums.second += entry.paidWith == entry.order.id ? entry.refunded : 0;
    }
    for (const auto& restaurant : rig.view().restaurants()) {
        std::pair<Minor, Minor> reported;
        for (auto day = dayOf(from).addDays(-2); day <= dayOf(until).addDays(1); day = day.addDays(1)) {
            const auto report = replyTo<GetClosingReport>(rig.ask(Request::of(
                Actor::administrator(), GetClosingReport{restaurant.id, day.toString(Qt::ISODate)})));
            reported.first += report ? report->all.total.minor : 0;
            reported.second += report ? report->all.refunds.amount.minor : 0;
        }
        const auto due = expected[restaurant.id];
        require(reported == due, promise::money,
                "the closing reports of restaurant %1 have sales of %2 and refunds of %3, and should have %4 "
                "and %5",
                restaurant.id, reported.first, reported.second, due.first, due.second);
    }
}

} // namespace tiffin::test
