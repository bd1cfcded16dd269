#pragma once

#include "dispatch/planner.h"
#include "formats/solution.h"

namespace tiffin::test {

/// The settings under which a recorded day is replayed.
DispatchSettings replaySettings(const formats::RecordedDay& day, Policy policy);

/// Is shown each tick's snapshot and plan.
using TickWatcher = std::function<void(const dispatch::Snapshot&, const dispatch::Plan&)>;

/// Drives a recorded day with the planner alone: no store and no commands, so it is quick enough to compare
/// weights over many days.
formats::Solution driveOnPaper(const formats::RecordedDay& day, const DispatchSettings& settings,
                               dispatch::PlanOptions options, const TickWatcher& watch = {});

} // namespace tiffin::test
