#include "ui/manage/restaurants_page.h"

#include "ui/manage/eatery_dialog.h"
#include "ui/manage/restaurant_dialog.h"
#include "ui/manage/restaurant_panel.h"
#include "ui/manage/table_files.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

RestaurantsPage::RestaurantsPage(Client& client)
    : FormPage(tr("Restaurants"), {}),
      m_client(client),
      m_list(new ListPanel("restaurants", tr("Find a restaurant"), {{tr("Name")}, {tr("Now"), 132}})),
      m_panel(new RestaurantPanel(client, toast())),
      m_refresher(this, 250ms, [this] { refresh(); })
{
    addTools();
    m_list->setMinimumWidth(298);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(m_list, 1);
    row->addWidget(m_panel, 2);
    body().addLayout(row, 1);
    setFocusProxy(m_list);

    auto& table = m_list->table();
    table.sortByColumn(0, Qt::AscendingOrder);
    table.setEmptyState({Icon::Restaurant, tr("No restaurants yet"),
                         tr("Pick them from the street map, import a spreadsheet, or add one by hand. A shop "
                            "that sends groceries or parcels goes here too.")});
    m_list->searchInPlace();
    connect(&m_list->search(), &QLineEdit::textChanged, this, &RestaurantsPage::showChosen);
    connect(&table, &RecordTable::chosenChanged, this, &RestaurantsPage::showChosen);
    connect(&table, &RecordTable::opened, this, &RestaurantsPage::editChosen);
    connect(&table, &RecordTable::removalAsked, this, &RestaurantsPage::removeChosen);
    connect(m_panel, &RestaurantPanel::editAsked, this, &RestaurantsPage::editChosen);
    connect(m_panel, &RestaurantPanel::removalAsked, this, &RestaurantsPage::removeChosen);

    followRows<Restaurant, City>(m_refresher, client);
    // Opening and closing are no events.
    connect(&m_clock, &QTimer::timeout, &m_refresher, &Refresher::markDirty);
    m_clock.start(15s);
}

void RestaurantsPage::addTools()
{
    const TableFiles files{m_client, TableKind::Restaurants, toast()};
    files.importOn(addButton("importRestaurants", tr("Import"), Icon::Upload));
    files.exportOn(addButton("exportRestaurants", tr("Export"), Icon::Download));
    connect(addButton("addFromMap", tr("Add from the map"), Icon::Map), &QPushButton::clicked, this, [this] {
        auto* dialog = new EateryDialog(m_client, this);
        connect(dialog, &EateryDialog::added, this, &RestaurantsPage::reveal);
        dialog->open();
    });
    connect(addButton("addRestaurant", tr("Add restaurant"), Icon::Plus, Variant::Primary),
            &QPushButton::clicked, this, [this] { edit({}); });
}

void RestaurantsPage::refresh()
{
    const hours::CityHours cityHours(m_client.view().city());
    const auto now = m_client.now();
    std::vector<RecordRow> rows;
    int flagged = 0;
    for (const auto& restaurant : m_client.view().restaurants()) {
        const auto state = cityHours.read(restaurant) ? cityHours.state(restaurant, now)
                                                      : hours::Availability::NotUnderstood;
        flagged += state == hours::Availability::NotUnderstood ? 1 : 0;
        rows.push_back({restaurant.id.value,
                        {{restaurant.name},
                         cellOf(state),
                         {restaurant.address},
                         {restaurant.cuisine},
                         {restaurant.phone}}});
    }
    setSubtitle(Wording::dotted(
        {rows.empty() ? tr("Where orders are picked up")
                      : tr("%n restaurant(s)", nullptr, static_cast<int>(rows.size())),
         flagged > 0 ? tr("%n with hours that are not understood", nullptr, flagged) : QString()}));
    m_list->table().setRows(std::move(rows));
    showChosen();
}

RecordCell RestaurantsPage::cellOf(hours::Availability state)
{
    switch (state) {
    case hours::Availability::NotUnderstood:
        return {tr("Check hours"), Tone::Warning, Icon::Alert, 0};
    case hours::Availability::Open:
        return {tr("Open"), Tone::Good, Icon::Check, 1};
    case hours::Availability::Paused:
        return {tr("Paused"), Tone::Info, Icon::Pause, 2};
    case hours::Availability::Closed:
    case hours::Availability::Gone:
        break;
    }
    return {tr("Closed"), Tone::Neutral, Icon::Moon, 3};
}

void RestaurantsPage::showChosen()
{
    auto& table = m_list->table();
    if (!table.chosen() && table.records().rowCount() > 0)
        return table.choose(table.records().idAt(0));
    const auto* restaurant = chosen();
    m_panel->present(restaurant ? std::optional(restaurant->id) : std::nullopt);
    m_panel->setVisible(restaurant != nullptr);
}

void RestaurantsPage::reveal(RestaurantId restaurant)
{
    m_refresher.refreshNow();
    m_list->reveal(restaurant.value);
}

void RestaurantsPage::edit(const Restaurant& restaurant)
{
    auto* dialog = new RestaurantDialog(m_client, Actor::administrator(), restaurant, this);
    connect(dialog, &RestaurantDialog::saved, this, &RestaurantsPage::reveal);
    dialog->open();
}

void RestaurantsPage::editChosen()
{
    if (const auto* restaurant = chosen())
        edit(*restaurant);
}

void RestaurantsPage::removeChosen()
{
    const auto* restaurant = chosen();
    if (!restaurant)
        return;
    auto* dialog = new ConfirmDialog(
        tr("Remove %1?").arg(restaurant->name),
        tr("It closes for good, with its menu and its staff's accounts. Couriers who work only for it join "
           "the general fleet. Its past orders stay."),
        tr("Remove restaurant"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, id = restaurant->id] {
        dialog->send(m_client, Actor::administrator(), RemoveRestaurant{id},
                     [this](Done) { m_refresher.refreshNow(); });
    });
    dialog->open();
}

const Restaurant* RestaurantsPage::chosen() const
{
    return m_client.view().restaurants().find(RestaurantId{m_list->table().chosen().value_or(0)});
}

} // namespace tiffin::ui
