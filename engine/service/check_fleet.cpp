#include "service/check_fleet.h"

#include "catalog/search_terms.h"
#include "fleet/ledger.h"
#include "orders/search.h"
#include "reports/archive.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct FleetCheckText {
    Q_DECLARE_TR_FUNCTIONS(FleetCheck)
};

void checkSums(store::Transaction& tx, const Blame& blame)
{
    auto unbalanced = tx.column<std::int64_t>(
        "SELECT DISTINCT courier_id FROM ledger_entries e WHERE city_id = :city AND settlement_id IS NULL "
        "AND NOT EXISTS (SELECT 1 FROM balances b WHERE b.city_id = e.city_id AND b.courier_id = "
        "e.courier_id "
        "AND b.last_entry >= e.id)");
    const auto balances = fleet::listBalances(tx, {});
    for (const auto& balance : *balances) {
        if (balance.tally != fleet::tallyOf(tx, balance.courierId, {}))
            unbalanced.push_back(balance.courierId.value);
    }
    blame(FleetCheckText::tr("a courier's balance is not the sum of their entries"), unbalanced);

    std::vector<std::int64_t> wrong;
    for (SettlementId last;;) {
        const auto settlements = tx.select<Settlement>("id > ? ORDER BY id LIMIT 1000", last);
        if (settlements.empty())
            break;
        for (const auto& settlement : settlements) {
            if (settlement.tally != fleet::tallyOf(tx, settlement.courierId, settlement.id))
                wrong.push_back(settlement.id.value);
        }
        last = settlements.back().id;
    }
    blame(FleetCheckText::tr("a settlement is not the sum of its entries"), wrong);
}

} // namespace

void checkFleet(store::Transaction& tx, const Blame& blame)
{
    checkSums(tx, blame);
    // A refund of the whole leaves no trace of how the order was paid.
    blame(FleetCheckText::tr("the cash booked for an order is not what was due at its door"),
          tx.column<std::int64_t>(
              "SELECT o.id FROM orders o LEFT JOIN ledger_entries e ON e.city_id = o.city_id "
              "AND e.order_id = o.id AND e.kind = 'cash' AND e.courier_id = o.courier_id "
              "WHERE o.city_id = :city AND o.payment <> 'refunded' AND COALESCE(e.amount, 0) <> CASE WHEN "
              "o.status = 'delivered' AND o.trip_id IS NOT NULL AND o.payment = 'cash_due' THEN o.total ELSE "
              "0 END"));
    blame(FleetCheckText::tr("the tip booked for an order is not its receipt's"),
          tx.column<std::int64_t>(
              "SELECT o.id FROM orders o JOIN receipts r ON r.city_id = o.city_id AND r.order_id = o.id "
              "LEFT JOIN ledger_entries e ON e.city_id = o.city_id AND e.order_id = o.id AND e.kind = 'tip' "
              "AND e.courier_id = o.courier_id WHERE o.city_id = :city AND COALESCE(e.amount, 0) <> "
              "CASE WHEN o.status = 'delivered' AND o.trip_id IS NOT NULL THEN r.tip ELSE 0 END"));
    blame(
        FleetCheckText::tr("a courier was paid for an order that was never picked up"),
        tx.column<std::int64_t>("SELECT o.id FROM ledger_entries e JOIN orders o ON o.city_id = e.city_id "
                                "AND o.id = e.order_id WHERE e.city_id = :city AND o.picked_up_at IS NULL"));
    blame(FleetCheckText::tr("a courier's shift is not the one on record"),
          tx.column<std::int64_t>(
              "SELECT id FROM couriers c WHERE city_id = :city AND (on_shift = 1) <> EXISTS ("
              "SELECT 1 FROM shifts s WHERE s.city_id = c.city_id AND s.courier_id = c.id "
              "AND s.state = 'working')"));
}

void checkSearch(store::Transaction& tx, const Blame& blame)
{
    blame(FleetCheckText::tr("the search index does not match an order"), orders::orderIndex().findStale(tx));
    blame(FleetCheckText::tr("the search index does not match a customer"),
          catalog::customerIndex().findStale(tx));
}

void checkReports(store::Transaction& tx, const Blame& blame)
{
    blame(FleetCheckText::tr("the reports' archive does not match an order"),
          reports::findMisfiled(tx, reports::Sheet::Orders));
    blame(FleetCheckText::tr("the reports' archive does not match an order's offers"),
          reports::findMisfiled(tx, reports::Sheet::Offers));
    blame(FleetCheckText::tr("the reports' archive does not match an entry of the ledger"),
          reports::findMisfiled(tx, reports::Sheet::Pay));
}

} // namespace tiffin::service
