#include "ui/alerts/install.h"

#include "client/simulation_controls.h"
#include "ui/alerts/alert_pane.h"
#include "ui/alerts/drill_bar.h"
#include "ui/alerts/tour.h"
#include "ui/dispatch/dispatch_view.h"

namespace tiffin::ui {

void installAlerts(DispatchView& view, QWidget& window, const std::function<void()>& showDispatch)
{
    view.addLeadingPane(new AlertPane(view));
    const auto* controls = view.desk().controls();
    if (!controls)
        return;
    QObject::connect(new Tour(view, window), &Tour::started, &window, showDispatch);
    if (controls->hasDrills())
        new DrillBar(view, window);
}

void offerTour(QWidget& window)
{
    if (auto* tour = window.findChild<Tour*>())
        tour->offerOnce();
}

} // namespace tiffin::ui
