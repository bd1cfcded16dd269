#pragma once

#include "core/time.h"
#include "protocol/message.h"

namespace tiffin {

TIFFIN_ENUM(TimerKind, AcceptTimeout, OfferDeadline, DailyUpkeep, TicketArrival, DishReturn, StockReset,
            BookingHold, BookingLapse, ConditionEnd, ShiftEnd, BreakEnd)

/// Something that must happen at a time, written with the change that causes it.
struct Timer {
    static constexpr std::string_view table = "timers";
    TimerId id;
    TimerKind kind = TimerKind::AcceptTimeout;
    /// The id of the order, offer or other row that it is about.
    std::int64_t subject = 0;
    Time dueAt;
    TIFFIN_FIELDS(id, kind, subject, dueAt)
};

/// Takes a due timer and does its work. Of several engines that send it, one finds the timer.
struct FireTimer {
    static constexpr MessageInfo info{"fire_timer", "POST /v1/timers/{timer_id}/fire", {Role::System}};
    using Reply = Done;
    TimerId timerId;
    TIFFIN_FIELDS(timerId)
};

} // namespace tiffin
