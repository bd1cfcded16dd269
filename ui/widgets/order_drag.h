#pragma once

#include "core/ids.h"

#include <QMimeData>

#include <memory>
#include <span>
#include <vector>

namespace tiffin::ui {

inline constexpr QLatin1StringView ordersMimeType{"application/x-tiffin-orders"};

std::unique_ptr<QMimeData> dragOf(std::span<const OrderId> orders);
/// Empty if the drag carries anything else.
std::vector<OrderId> draggedOrders(const QMimeData* drag);

} // namespace tiffin::ui
