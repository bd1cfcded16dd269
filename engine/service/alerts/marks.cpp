#include "service/alerts/marks.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct MarkText {
    Q_DECLARE_TR_FUNCTIONS(AlertMarks)
};

/// An alert with no mark has no row to lock, so whoever writes marks takes turns on their counter.
void lockMarks(store::Transaction& tx)
{
    tx.count(AlertMark::table, 0);
}

void dropMark(store::Transaction& tx, AlertMarkId id)
{
    tx.execute("DELETE FROM alert_marks WHERE city_id = :city AND id = ?", id);
    tx.retire<AlertMark>(id);
}

template <class Edit>
Result<Done> editMark(store::Transaction& tx, const QString& alert, Edit edit)
{
    lockMarks(tx);
    auto found = tx.lockAll<AlertMark>("alert = ?", alert);
    auto mark = found.empty() ? AlertMark{.alert = alert} : found.front();
    if (mark.isClaimed(tx.now()) && mark.claimedBy != tx.actor()) {
        const auto& name = mark.claimedBy->name;
        return Error{ErrorCode::Conflict, name.isEmpty()
                                              ? MarkText::tr("The main console has claimed this alert.")
                                              : MarkText::tr("%1 has claimed this alert.").arg(name)};
    }
    edit(mark);
    mark.markedAt = tx.now();
    if (!mark.isClaimed(tx.now()) && !mark.isSnoozed(tx.now())) {
        if (mark.id)
            dropMark(tx, mark.id);
    } else if (mark.id) {
        tx.change(found.front(), [&](AlertMark& row) { row = mark; });
    } else {
        tx.add(mark);
    }
    return Done{};
}

} // namespace

Result<Done> claimAlert(store::Transaction& tx, const ClaimAlert& command)
{
    return editMark(tx, command.alert, [&](AlertMark& mark) {
        mark.claimedBy = command.claim ? std::optional(tx.actor()) : std::nullopt;
        mark.claimedUntil = command.claim ? std::optional(tx.now() + ClaimAlert::lasts) : std::nullopt;
    });
}

Result<Done> snoozeAlert(store::Transaction& tx, const SnoozeAlert& command)
{
    if (command.span < 0s || command.span > SnoozeAlert::longest)
        return Error{ErrorCode::Invalid, MarkText::tr("An alert can be snoozed for up to an hour.")};
    return editMark(tx, command.alert, [&](AlertMark& mark) { mark.snoozedUntil = tx.now() + command.span; });
}

Result<Done> clearAlertMarks(store::Transaction& tx, const ClearAlertMarks& command)
{
    lockMarks(tx);
    for (const auto id : command.marks) {
        if (const auto mark = tx.lock<AlertMark>(id); mark && mark->markedAt <= command.markedBy)
            dropMark(tx, id);
    }
    return Done{};
}

} // namespace tiffin::service
