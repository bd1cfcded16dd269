#include "catalog/restaurants.h"
#include "dining/bills.h"
#include "dining/closing.h"
#include "dining/visits.h"
#include "orders/takings.h"
#include "workflows/counter.h"
#include "workflows/visits.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct BillingText {
    Q_DECLARE_TR_FUNCTIONS(Bills)
};

Result<Bill> makeBill(store::Transaction& tx, const MakeBill& command)
{
    auto visit = dining::lockUnbilledVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    if (command.version.value_or(visit->version) != visit->version) {
        return Error{ErrorCode::Stale,
                     BillingText::tr("The dishes of table %1 have just changed. Look at the bill again.")
                         .arg(visit->tables)};
    }
    if (command.serveRest)
        serveRemaining(tx, *visit);
    return dining::makeBill(tx, *visit, command);
}

Result<Bill> payPart(store::Transaction& tx, const PayPart& command)
{
    auto bill = dining::payPart(tx, command);
    if (bill && bill->state == BillState::Paid) {
        auto visit = tx.get<Visit>(bill->visitId);
        closeVisit(tx, visit);
    }
    return bill;
}

Result<ClosingReport> getClosingReport(store::Transaction& tx, const GetClosingReport& query)
{
    const auto day = catalog::businessDayOf(tx, query.restaurantId, query.day);
    TIFFIN_TRY(day);
    ClosingReport report{day->date.toString(Qt::ISODate), day->from, day->until};
    dining::addTakings(tx, query.restaurantId, report);
    orders::addTakings(tx, query.restaurantId, report);
    for (const auto* takings : {&report.dineIn, &report.delivery, &report.collection})
        report.all += *takings;
    store::stampCurrency(report, tx.city().currency);
    return report;
}

} // namespace

void addBillHandlers(store::Handlers& handlers)
{
    handlers.add(dining::previewBill);
    handlers.add(dining::getBill);
    handlers.add(makeBill);
    handlers.add(dining::splitBill);
    handlers.add(payPart);
    handlers.add(dining::correctPayment);
    handlers.add(dining::undoPayment);
    handlers.add(dining::reopenBill);
    handlers.add(dining::compItem);
    handlers.add(dining::refundBill);
    handlers.add(dining::listPaidBills);
    handlers.add(getClosingReport);
}

} // namespace tiffin::workflows
