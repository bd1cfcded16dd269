#include "printing/jobs.h"

#include "catalog/restaurants.h"
#include "printing/printers.h"
#include "protocol/json.h"

#include <QCoreApplication>

namespace tiffin::printing {
namespace {

struct JobText {
    Q_DECLARE_TR_FUNCTIONS(PrintJobs)
};

Error jobIsGone()
{
    return {ErrorCode::NotFound, JobText::tr("That job has been printed, discarded or sent elsewhere.")};
}

bool isClaimed(const PrintJob& job, Time now)
{
    return job.claimedUntil && now < *job.claimedUntil;
}

void closeJob(store::Transaction& tx, PrintJob& job, bool discarded)
{
    tx.change(job, [&](PrintJob& edited) {
        edited.claimedUntil.reset();
        edited.discarded = discarded;
        edited.closedAt = tx.now();
    });
    if (job.kind == SlipKind::Report)
        tx.execute("DELETE FROM print_job_slips WHERE city_id = :city AND job_id = ?", job.id);
}

void redirect(store::Transaction& tx, PrintJob& job, PrinterId printer)
{
    tx.change(job, [&](PrintJob& edited) {
        edited.printerId = printer;
        edited.copy = edited.copy || edited.claimedUntil;
        edited.claimedUntil.reset();
    });
}

} // namespace

PrintJob enqueue(store::Transaction& tx, const Printer& printer, PrintJob job)
{
    job.restaurantId = printer.restaurantId;
    job.printerId = printer.id;
    job.madeAt = tx.now();
    return tx.add(std::move(job));
}

Result<PrintJob> enqueueReceipt(store::Transaction& tx, RestaurantId restaurant, PrintJob job, Time changedAt)
{
    const auto printer = lockReceiptPrinter(tx, restaurant);
    TIFFIN_TRY(printer);
    const auto earlier = job.orderId ? tx.select<PrintJob>("order_id = ?", *job.orderId)
                                     : tx.select<PrintJob>("bill_id = ?", *job.billId);
    job.copy = std::ranges::any_of(earlier, [&](const PrintJob& other) {
        return !other.discarded && (other.isLive() || *other.closedAt >= changedAt);
    });
    return enqueue(tx, *printer, std::move(job));
}

Result<PrintJob> findWaitingJob(store::Transaction& tx, PrintJobId id)
{
    const auto job = tx.find<PrintJob>(id);
    if (!job || !job->isLive() || tx.actsForAnother(Role::Restaurant, job->restaurantId))
        return jobIsGone();
    return *job;
}

Slip reportOf(store::Transaction& tx, const PrintJob& job)
{
    const auto kept =
        tx.value<QByteArray>("SELECT slip FROM print_job_slips WHERE city_id = :city AND job_id = ?", job.id);
    const auto slip = json::decode<Slip>(kept.value_or(QByteArray()), tx.city().currency);
    if (!slip)
        store::throwDamaged("print_job_slips");
    return *slip;
}

Result<PrintJob> testPrinter(store::Transaction& tx, const TestPrinter& command)
{
    const auto printer = lockPrinter(tx, command.printerId);
    TIFFIN_TRY(printer);
    return enqueue(tx, *printer, {.kind = SlipKind::Test});
}

Result<PrintJob> printReport(store::Transaction& tx, const PrintReport& command)
{
    if (command.slip.lines.empty())
        return Error{ErrorCode::Invalid, JobText::tr("A report needs at least one line.")};
    TIFFIN_TRY(catalog::lockRestaurant(tx, command.restaurantId));
    const auto printer = lockReceiptPrinter(tx, command.restaurantId);
    TIFFIN_TRY(printer);
    auto job = enqueue(tx, *printer, {.kind = SlipKind::Report});
    tx.execute("INSERT INTO print_job_slips (city_id, job_id, slip) VALUES (:city, ?, ?)", job.id,
               json::encode(command.slip));
    return job;
}

Result<Done> clearPrinter(store::Transaction& tx, const ClearPrinter& command)
{
    auto printer = lockPrinter(tx, command.printerId);
    TIFFIN_TRY(printer);
    if (command.toPrinter) {
        const auto other = lockPrinter(tx, *command.toPrinter);
        TIFFIN_TRY(other);
        if (other->id == printer->id || other->restaurantId != printer->restaurantId)
            return Error{ErrorCode::Invalid, JobText::tr("Choose another printer of the same restaurant.")};
    }
    bool othersWait = false;
    for (auto& job : lockJobsOf(tx, printer->id)) {
        if (std::ranges::count(command.jobIds, job.id) == 0)
            othersWait = true;
        else if (command.toPrinter)
            redirect(tx, job, *command.toPrinter);
        else
            closeJob(tx, job, true);
    }
    if (!othersWait)
        setFault(tx, *printer, std::nullopt);
    return Done{};
}

Result<PrintJob> claimJob(store::Transaction& tx, const ClaimPrintJob& command)
{
    TIFFIN_TRY(lockPrinter(tx, command.printerId));
    auto jobs = lockJobsOf(tx, command.printerId);
    const auto job = std::ranges::find(jobs, command.jobId, &PrintJob::id);
    if (job == jobs.end())
        return jobIsGone();
    if (job != jobs.begin() ||
        std::ranges::any_of(jobs, [&](const PrintJob& each) { return isClaimed(each, tx.now()); }))
        return Error{ErrorCode::Conflict, JobText::tr("The printer is busy, or an earlier job comes first.")};
    tx.change(*job, [&](PrintJob& edited) {
        edited.copy = edited.copy || edited.claimedUntil;
        edited.claimedUntil = tx.now() + ClaimPrintJob::lifetime;
        ++edited.claims;
    });
    return *job;
}

Result<Done> settleJob(store::Transaction& tx, const SettlePrintJob& command)
{
    const auto found = findWaitingJob(tx, command.jobId);
    TIFFIN_TRY(found);
    auto printer = lockPrinter(tx, found->printerId);
    TIFFIN_TRY(printer);
    auto job = *tx.lock<PrintJob>(found->id);
    if (!job.isLive())
        return jobIsGone();
    if (command.claim < 1 || command.claim > job.claims)
        return Error{ErrorCode::Conflict, JobText::tr("That job has had no such claim.")};

    // However late the word comes, what is on paper need not print again.
    if (command.outcome == PrintOutcome::Printed) {
        closeJob(tx, job, false);
        setFault(tx, *printer, std::nullopt);
    } else if (command.claim == job.claims) {
        tx.change(job, [&](PrintJob& edited) {
            edited.copy = edited.copy || command.outcome == PrintOutcome::Unknown;
            edited.claimedUntil.reset();
        });
    }
    return Done{};
}

Result<Done> reportFault(store::Transaction& tx, const ReportPrinterFault& command)
{
    auto printer = lockPrinter(tx, command.printerId);
    TIFFIN_TRY(printer);
    // A printer that takes one connection at a time turns a second sender away while the first prints.
    const auto jobs = lockJobsOf(tx, printer->id);
    if (!jobs.empty() && !isClaimed(jobs.front(), tx.now()))
        setFault(tx, *printer, command.fault);
    return Done{};
}

} // namespace tiffin::printing
