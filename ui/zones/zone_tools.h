#pragma once

namespace tiffin::ui {

class DispatchView;

/// Gives the dispatcher's screen its conditions, its zones and the map's layers.
void installZones(DispatchView& view);

} // namespace tiffin::ui
