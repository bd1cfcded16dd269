#include "formats/tables/pay_reports.h"

#include "protocol/local_time.h"

namespace tiffin::formats {
namespace {

QString localTimeCell(Time time, const City& city)
{
    return localTime(city, time).toString("yyyy-MM-dd HH:mm:ss");
}

QString amountCell(Money amount, const City& city)
{
    return Money{amount.minor, city.currency}.toDecimal();
}

QString actorCell(const Actor& actor)
{
    return actor.name.isEmpty() ? QString::fromStdString(nameOf(actor.role)) : actor.name;
}

QString countCell(std::int64_t count)
{
    return count == 0 ? QString() : QString::number(count);
}

} // namespace

Report settlementReport(std::vector<Settlement> settlements, const City& city)
{
    using enum CellKind;
    Report report{"settlements",
                  {{"settlement", Number},
                   {"courier_id", Number},
                   {"courier", Text},
                   {"since", Moment},
                   {"settled", Moment},
                   {"settled_by", Text},
                   {"trips", Number},
                   {"orders", Number},
                   {"trip_pay", Amount},
                   {"bonuses", Amount},
                   {"tips", Amount},
                   {"corrections", Amount},
                   {"earned", Amount},
                   {"cash_held", Amount},
                   {"net", Amount},
                   {"currency", Text}}};
    std::ranges::sort(settlements, {}, &Settlement::id);
    for (const auto& settlement : settlements) {
        const auto& sums = settlement.tally;
        ExportedRow row{{QString::number(settlement.id.value), QString::number(settlement.courierId.value),
                         settlement.courierName, localTimeCell(settlement.since, city),
                         localTimeCell(settlement.settledAt, city), actorCell(settlement.settledBy),
                         QString::number(sums.trips), QString::number(sums.orders)}};
        for (const auto amount :
             {sums.tripPay, sums.bonuses, sums.tips, sums.corrections, sums.earned(), sums.cash, sums.net()})
            row.cells.push_back(amountCell(amount, city));
        row.cells.push_back(city.currency.code());
        report.rows.push_back(std::move(row));
    }
    return report;
}

Report ledgerReport()
{
    using enum CellKind;
    return {"ledger",
            {{"settlement", Number},
             {"courier", Text},
             {"at", Moment},
             {"kind", Text},
             {"trip", Number},
             {"order_id", Number},
             {"order_number", Number},
             {"quantity", Number},
             {"earned", Amount},
             {"cash_held", Amount},
             {"net", Amount},
             {"currency", Text},
             {"made_by", Text},
             {"reason", Text}}};
}

void addEntries(Report& ledger, const Settlement& settlement, std::vector<LedgerEntry> entries,
                const City& city)
{
    std::ranges::sort(entries, {}, &LedgerEntry::id);
    for (const auto& entry : entries) {
        Tally sums;
        sums.add(entry.kind, entry.amount, entry.quantity);
        ledger.rows.push_back(
            {{QString::number(settlement.id.value), settlement.courierName, localTimeCell(entry.at, city),
              QString::fromStdString(nameOf(entry.kind)), countCell(entry.tripId.value_or(TripId()).value),
              countCell(entry.orderId.value_or(OrderId()).value), countCell(entry.orderNumber),
              countCell(entry.quantity), amountCell(sums.earned(), city), amountCell(sums.cash, city),
              amountCell(sums.net(), city), city.currency.code(),
              entry.madeBy ? actorCell(*entry.madeBy) : QString(), entry.reason}});
    }
}

} // namespace tiffin::formats
