#pragma once

#include "ui/widgets/empty_state.h"

class QAbstractItemView;

namespace tiffin::ui {

/// For a list's `paintEvent`. While it has no rows, this is painted and is its accessible description.
void paintIfEmpty(QAbstractItemView& list, const EmptyState& state);

} // namespace tiffin::ui
