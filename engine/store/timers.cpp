#include "store/timers.h"

namespace tiffin::store {

void setTimer(Transaction& tx, TimerKind kind, std::int64_t subject, Time dueAt)
{
    tx.add(Timer{.kind = kind, .subject = subject, .dueAt = dueAt});
}

void cancelTimer(Transaction& tx, TimerKind kind, std::int64_t subject)
{
    for (const auto& timer : tx.lockAll<Timer>("kind = ? AND subject = ?", kind, subject)) {
        tx.post("DELETE FROM timers WHERE city_id = :city AND id = ?", timer.id);
        tx.retire<Timer>(timer.id);
    }
}

} // namespace tiffin::store
