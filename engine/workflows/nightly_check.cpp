#include "workflows/nightly_check.h"

#include "protocol/nightly_check.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct NightlyCheckText {
    Q_DECLARE_TR_FUNCTIONS(NightlyCheck)
};

constexpr decltype(NightlyCheck::id) theCheck{1};

Result<Done> askForCheck(store::Transaction& tx, const AskForCheck&)
{
    makeCheckDue(tx, true);
    return Done{};
}

Result<NightlyCheck> getLastCheck(store::Transaction& tx, const GetLastCheck&)
{
    return tx.find<NightlyCheck>(theCheck).value_or(NightlyCheck{theCheck});
}

Result<NightlyCheck> beginCheck(store::Transaction& tx, const BeginCheck&)
{
    auto check = tx.lock<NightlyCheck>(theCheck);
    if (!check || !check->dueAt || (check->startedAt && tx.now() < *check->startedAt + BeginCheck::longest))
        return Error{ErrorCode::Conflict, NightlyCheckText::tr("No check is waiting for a server.")};
    tx.change(*check, [&](NightlyCheck& begun) { begun.startedAt = tx.now(); });
    return *check;
}

Result<Done> finishCheck(store::Transaction& tx, const FinishCheck& result)
{
    auto check = tx.lock<NightlyCheck>(theCheck);
    if (!check || check->startedAt != result.startedAt)
        return Error{ErrorCode::Stale, NightlyCheckText::tr("Another server has taken this check over.")};
    tx.change(*check, [&](NightlyCheck& done) {
        done = {.id = theCheck,
                .finishedAt = tx.now(),
                .orders = result.orders,
                .events = result.events,
                .problems = result.problems};
    });
    return Done{};
}

} // namespace

void makeCheckDue(store::Transaction& tx, bool asked)
{
    auto check = tx.lock<NightlyCheck>(theCheck);
    if (!check)
        return tx.insert(NightlyCheck{.id = theCheck, .dueAt = tx.now(), .asked = asked});
    tx.change(*check, [&](NightlyCheck& due) {
        due.dueAt = due.dueAt.value_or(tx.now());
        due.asked = due.asked || asked;
        if (asked)
            due.startedAt.reset();
    });
}

void addCheckHandlers(store::Handlers& handlers)
{
    handlers.add(askForCheck);
    handlers.add(getLastCheck);
    handlers.add(beginCheck);
    handlers.add(finishCheck);
}

} // namespace tiffin::workflows
