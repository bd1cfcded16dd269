#pragma once

#include <functional>

class QWidget;

namespace tiffin::ui {

class DispatchView;

/// Gives the dispatch screen its alerts, and in a simulation the drills and the tour, whose actions go to the
/// window.
void installAlerts(DispatchView& view, QWidget& window, const std::function<void()>& showDispatch);

/// Offers the tour, if the window has one and this user has never been offered it.
void offerTour(QWidget& window);

} // namespace tiffin::ui
