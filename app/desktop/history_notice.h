#pragma once

#include "client/simulation_controls.h"

class QWidget;

namespace tiffin::app {

/// A strip that shows while a demo's earlier weeks are being simulated, and then offers to reopen on them.
QWidget* makeHistoryNotice(SimulationControls& demo);

} // namespace tiffin::app
