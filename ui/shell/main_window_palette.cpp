#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/fleet/fleet_page.h"
#include "ui/manage/manage_view.h"
#include "ui/palette/palette.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/shell/main_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/view_places.h"
#include "ui/shell/view_window.h"
#include "ui/widgets/action_topic.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

/// The others are one restaurant's screens.
bool isOfWholeCity(View view)
{
    return view == View::Dispatch || view == View::Fleet || view == View::Manage || view == View::Insights;
}

} // namespace

void MainWindow::openPalette()
{
    const auto active = activeView();
    QWidget* host = m_places->windowOf(active);
    if (!host && m_bar->isHidden())
        return;

    std::vector<PaletteAction> listed;
    const auto list = [&](const QList<QAction*>& actions, const QString& place,
                          const std::function<void()>& reveal) {
        for (auto* action : actions) {
            const bool usable = action->isEnabled() || !reveal;
            if (!usable || action->text().isEmpty() || action->objectName() == u"findAnything")
                continue;
            // Such a page comes forward by itself, and so knows that its chosen row was out of sight.
            const bool ofFleetPage = qobject_cast<FleetPage*>(action->parent()) != nullptr;
            listed.push_back(
                {action, Wording::dotted({place, topicOf(*action)}), ofFleetPage ? nullptr : reveal});
        }
    };
    list(namedActionsIn(m_places->widgetOf(active)), titleOf(active), {});
    for (auto* action : actions())
        list({action}, action->objectName().startsWith("drill") ? tr("Drill") : tr("Console"), {});
    list(m_workspaceMenu->actions(), tr("Workspace"), {});
    for (const auto view : viewsOf(m_desk->client().caller())) {
        // A restaurant's screens start to sound and to print once they are made, so they wait to be opened.
        if (view != active && isOfWholeCity(view))
            list(namedActionsIn(m_places->widgetOf(view)), titleOf(view), [this, view] { showView(view); });
    }

    const auto open = [this](const PaletteFind& find) {
        if (const auto* order = std::get_if<OrderId>(&find)) {
            showOrder(*order);
        } else if (const auto* courier = std::get_if<CourierId>(&find)) {
            m_selection.selectCourier(*courier);
            showOnDispatch();
        } else if (const auto* restaurant = std::get_if<RestaurantId>(&find)) {
            m_selection.selectRestaurant(*restaurant);
            if (isOfWholeCity(activeView()))
                showOnDispatch();
        } else if (const auto* customer = std::get_if<FoundCustomer>(&find)) {
            showView(View::Manage);
            m_manage->showCustomer(customer->id, customer->phone);
        }
    };
    new Palette(*m_desk, std::move(listed), open, host ? host : this);
}

void MainWindow::showOrder(OrderId order)
{
    m_selection.selectOrder(order);
    const bool dispatches = std::ranges::count(viewsOf(m_desk->client().caller()), View::Dispatch) > 0;
    if (dispatches && (isOfWholeCity(activeView()) || !m_desk->view().orders().contains(order))) {
        showOnDispatch();
    } else if (!m_desk->view().orders().contains(order)) {
        showView(View::Restaurant);
        if (auto* counter = qobject_cast<RestaurantView*>(&m_places->widgetOf(activeView())))
            counter->openReceipt(order);
    } else if (activeView() == View::Insights) {
        showView(View::Restaurant);
    }
}

void MainWindow::showOnDispatch()
{
    showView(View::Dispatch);
    m_dispatch->frameSelection();
}

} // namespace tiffin::ui
