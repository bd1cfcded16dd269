#pragma once

#include "client/live_view.h"

class QComboBox;
class QSpinBox;

namespace tiffin::ui {

/// Each item's data is its vehicle.
QComboBox* makeVehicleChoice(Vehicle chosen);
/// Zero is no limit.
QSpinBox* makeCapacityField(std::optional<int> capacity);
/// By name, with each item's id as its data. The first is chosen if `chosen` names none.
QComboBox* makeCourierChoice(const LiveView& view, CourierId chosen);
QComboBox* makeRestaurantChoice(const LiveView& view, RestaurantId chosen);

} // namespace tiffin::ui
