#include "ui/manage/manage_view.h"

#include "ui/manage/couriers_page.h"
#include "ui/manage/customers_page.h"
#include "ui/manage/orders_page.h"
#include "ui/manage/records_page.h"
#include "ui/manage/restaurants_page.h"
#include "ui/manage/settings_page.h"

namespace tiffin::ui {

ManageView::ManageView(Client& client, QWidget* parent) : SectionView(client, parent)
{
    addSection(
        {"restaurants", tr("Restaurants"), Icon::Restaurant, [&] { return new RestaurantsPage(client); }});
    addSection({"couriers", tr("Couriers"), Icon::Bicycle, [&] { return new CouriersPage(client); }});
    addSection({"customers", tr("Customers"), Icon::Person, [&] { return new CustomersPage(client); }, true});
    addSection({"orders", tr("Order files"), Icon::Table, [&] { return new OrdersPage(client); }, true});
    addSection({"settings", tr("Settings"), Icon::Sliders, [&] { return new SettingsPage(client); }});
    addSection({"check", tr("Nightly check"), Icon::CheckCircle, [&] { return new RecordsPage(client); }});
}

void ManageView::showCustomer(CustomerId customer, const QString& phone)
{
    showSection("customers");
    if (auto* customers = qobject_cast<CustomersPage*>(shownPage()))
        customers->showOnly(customer, phone);
}

} // namespace tiffin::ui
