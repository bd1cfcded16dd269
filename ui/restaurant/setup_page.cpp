#include "ui/restaurant/setup_page.h"

#include "ui/dining/floor_editor.h"
#include "ui/kitchen/stations_editor.h"
#include "ui/printing/printers_editor.h"
#include "ui/restaurant/hours_page.h"
#include "ui/restaurant/terms_page.h"

namespace tiffin::ui {

template <class Editor>
void SetupPage::addEditor(Client& client, const char* name, const QString& title, Icon icon)
{
    const auto make = [this, &client] {
        auto* editor = new Editor(client);
        if constexpr (!std::derived_from<Editor, FormPage>)
            editor->setContentsMargins(12, 12, 12, 12);
        editor->setRestaurant(m_restaurant);
        connect(this, &SetupPage::restaurantChanged, editor,
                [editor](RestaurantId restaurant) { editor->setRestaurant(restaurant); });
        return editor;
    };
    addSection({.name = name, .title = title, .icon = icon, .make = make, .forRestaurants = true});
}

SetupPage::SetupPage(Client& client) : SectionView(client)
{
    addEditor<TermsPage>(client, "terms", tr("Settings"), Icon::Sliders);
    addEditor<HoursPage>(client, "hours", tr("Hours"), Icon::Clock);
    addEditor<StationsEditor>(client, "stations", tr("Stations"), Icon::Pot);
    addEditor<PrintersEditor>(client, "printers", tr("Printers"), Icon::Printer);
    addEditor<FloorEditor>(client, "floor", tr("Floor plan"), Icon::Dining);
}

void SetupPage::setRestaurant(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) != restaurant)
        emit restaurantChanged(restaurant);
}

} // namespace tiffin::ui
