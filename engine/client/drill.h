#pragma once

#include "core/location.h"

namespace tiffin {

/// Trouble that a simulated city can be given on demand.
TIFFIN_ENUM(Drill, Rain, Stadium, DarkKitchen, ClosedBridge, LostSignal)

struct RunningDrill {
    Drill drill = Drill::Rain;
    Time endsAt;
    /// The name of the district, restaurant or street that it strikes, if it strikes one.
    QString place;
};

} // namespace tiffin
