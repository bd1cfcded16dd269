#include "protocol/shifts.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<PlanShift>();
template const MessageType& messageType<CancelShift>();
template const MessageType& messageType<StartBreak>();
template const MessageType& messageType<EndBreak>();
template const MessageType& messageType<ListShifts>();

Millis Shift::rested(Time now) const
{
    Millis sum{};
    for (const auto& rest : breaks)
        sum += std::max(Millis(), std::min(rest.until, now) - rest.from);
    return sum;
}

Millis Shift::worked(Time now) const
{
    return startedAt ? std::max(Millis(), endedAt.value_or(now) - *startedAt - rested(now)) : Millis();
}

} // namespace tiffin
