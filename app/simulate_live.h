#pragma once

#include "app/world_choice.h"

namespace tiffin::app {

/// The simulator's people order, cook and ride through these servers in real time, on their city's own map,
/// until their orders are finished. The key is an administrator's, of a city that has no restaurant yet.
Result<> simulateThrough(const QString& servers, const QString& key, simulation::RushOptions options);

} // namespace tiffin::app
