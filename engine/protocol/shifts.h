#pragma once

#include "core/time.h"
#include "protocol/message.h"

/// Shifts, planned and worked, and the breaks in them.
namespace tiffin {

struct ShiftBreak {
    Time from;
    /// In the future while it lasts.
    Time until;
    TIFFIN_FIELDS(from, until)
};

/// Missed: it was planned, and its time ran out before the courier signed on.
TIFFIN_ENUM(ShiftState, Planned, Working, Worked, Missed, Cancelled)

struct Shift {
    static constexpr std::string_view table = "shifts";
    ShiftId id;
    CourierId courierId;
    ShiftState state = ShiftState::Planned;
    /// Both or neither.
    std::optional<Time> plannedFrom;
    std::optional<Time> plannedUntil;
    std::optional<Time> startedAt;
    std::optional<Time> endedAt;
    std::vector<ShiftBreak> breaks;
    TIFFIN_FIELDS(id, courierId, state, plannedFrom, plannedUntil, startedAt, endedAt, breaks)

    /// How long its breaks have lasted by `now`.
    Millis rested(Time now) const;
    /// The same for the rest of it.
    Millis worked(Time now) const;
};

/// Nobody is signed on by a plan. A courier who signs on during it, or shortly before, takes it up, and is
/// signed off at its end once their stops are done.
struct PlanShift {
    static constexpr MessageInfo info{
        "plan_shift", "POST /v1/couriers/{courier_id}/shifts", {Role::Dispatcher}};
    static constexpr auto earlyStart = 30min;
    static constexpr auto longest = 16h;
    static constexpr int mostWeeks = 26;
    using Reply = std::vector<Shift>;
    CourierId courierId;
    Time from;
    Time until;
    /// So many times, a week apart, at the same time of the city's day.
    int weeks = 1;
    TIFFIN_FIELDS(courierId, from, until, weeks)
};

/// Only one that is planned and not begun.
struct CancelShift {
    static constexpr MessageInfo info{
        "cancel_shift", "POST /v1/shifts/{shift_id}/cancellation", {Role::Dispatcher}};
    using Reply = Done;
    ShiftId shiftId;
    TIFFIN_FIELDS(shiftId)
};

/// The courier is given nothing new, and an open offer is withdrawn. Stops that they have accepted stay
/// theirs. Sent during a break, it sets how much longer that lasts.
struct StartBreak {
    static constexpr MessageInfo info{
        "start_break", "POST /v1/couriers/{courier_id}/break/start", {Role::Courier, Role::Dispatcher}};
    static constexpr auto longest = 4h;
    using Reply = Done;
    CourierId courierId;
    Seconds length = 15min;
    TIFFIN_FIELDS(courierId, length)
};

/// Does nothing if the break is over.
struct EndBreak {
    static constexpr MessageInfo info{
        "end_break", "POST /v1/couriers/{courier_id}/break/end", {Role::Courier, Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

/// Ahead: planned or being worked. Past: worked or missed.
TIFFIN_ENUM(ShiftTense, Ahead, Past)

/// The last made first. A courier gets only their own.
struct ListShifts {
    static constexpr MessageInfo info{"list_shifts", "GET /v1/shifts", {Role::Dispatcher, Role::Courier}};
    static constexpr int mostAtOnce = 1000;
    using Reply = Paged<Shift>;
    ShiftTense tense = ShiftTense::Ahead;
    std::optional<CourierId> courierId;
    int limit = mostAtOnce;
    std::optional<QString> cursor;
    /// Those that were ahead or past at this moment, of those that had begun or been missed by then.
    std::optional<Time> asOf;
    TIFFIN_FIELDS(tense, courierId, limit, cursor, asOf)
};

} // namespace tiffin
