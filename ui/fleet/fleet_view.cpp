#include "ui/fleet/fleet_view.h"

#include "ui/fleet/pay_pages.h"
#include "ui/fleet/pool_page.h"
#include "ui/fleet/roster_pages.h"
#include "ui/fleet/shift_pages.h"
#include "ui/widgets/action_topic.h"

namespace tiffin::ui {

FleetView::FleetView(Desk& desk, QWidget* parent) : SectionView(desk.client(), parent)
{
    auto* pool = new PoolPage(desk);
    connect(pool, &PoolPage::orderAsked, this, &FleetView::dispatchAsked);
    addPage("shifts", tr("Shifts"), Icon::Courier, new DutyPage(desk));
    addPage("plannedShifts", tr("Planned shifts"), Icon::Calendar, new RotaPage(desk));
    addPage("pastShifts", tr("Past shifts"), Icon::Clock, new WorkedPage(desk));
    addPage("openPool", tr("Pool and bonuses"), Icon::Gift, pool);
    addPage("pay", tr("Pay and cash"), Icon::Cash, new PayPage(desk));
    addPage("settlements", tr("Settlements"), Icon::Receipt, new SettlementsPage(desk));
    addPage("vehicles", tr("Vehicles"), Icon::Scooter, new VehiclesPage(desk));
    addPage("dedicated", tr("Dedicated couriers"), Icon::Restaurant, new MerchantsPage(desk));
    addPage("profiles", tr("Profiles"), Icon::Chart, new ProfilesPage(desk));
    addPage("stops", tr("Stops"), Icon::Pin, new StopsPage(desk));
}

void FleetView::addPage(const QString& name, const QString& title, Icon icon, FleetPage* page)
{
    // Every page is made at once, so that the palette finds its actions. None works until it is shown.
    page->setParent(this);
    page->hide();
    connect(page, &FleetPage::wanted, this, [this, name] {
        showSection(name);
        emit wanted();
    });
    for (auto* action : page->actions())
        setTopic(*action, title);
    addSection({name, title, icon, [page] { return page; }, true});
}

} // namespace tiffin::ui
