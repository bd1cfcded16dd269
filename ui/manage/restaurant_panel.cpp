#include "ui/manage/restaurant_panel.h"

#include "core/stock_names.h"
#include "hours/opening_hours.h"
#include "ui/forms/page.h"
#include "ui/forms/wrapping_row.h"
#include "ui/manage/fields.h"
#include "ui/manage/table_files.h"
#include "ui/sharing/pairing_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

RestaurantPanel::RestaurantPanel(Client& client, Toast& toast)
    : m_client(client),
      m_name(new Label({}, TextStyle::Title)),
      m_facts(mutedLabel()),
      m_hours(mutedLabel()),
      m_menu(new ListPanel("dishes", tr("Find a dish"),
                           {{tr("Dish")},
                            minorColumn(tr("Category"), 120),
                            minorColumn(tr("Station"), 100),
                            {tr("Stock"), 116},
                            {tr("Price"), 104, Qt::AlignRight}})),
      m_refresher(this, 250ms, [this] { refresh(); })
{
    m_hours->setObjectName("hours");
    m_hours->setWordWrap(true);
    m_menu->searchInPlace();
    m_menu->table().setEmptyState(
        {Icon::Receipt, tr("No dishes yet"),
         tr("Add them one by one, or import a spreadsheet or a Square or Loyverse export. A merchant who "
            "sends only parcels needs no menu.")});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(makeHeading());
    column->addWidget(m_menu, 1);
    addMenuTools(toast);
    followRows<Restaurant, Dish, Station, City>(m_refresher, client);
}

void RestaurantPanel::present(std::optional<RestaurantId> restaurant)
{
    if (std::exchange(m_shown, restaurant) != restaurant)
        m_menu->search().clear();
    m_refresher.refreshNow();
}

QLayout* RestaurantPanel::makeHeading()
{
    auto* edit = makeFormButton("editRestaurant", tr("Edit restaurant"), Icon::Edit);
    auto* remove = makeFormButton("removeRestaurant", tr("Remove"), Icon::Trash);
    connect(edit, &QPushButton::clicked, this, &RestaurantPanel::editAsked);
    connect(remove, &QPushButton::clicked, this, &RestaurantPanel::removalAsked);
    auto* pair = makeFormButton("pairRestaurant", tr("Pair a tablet"), Icon::QrCode);
    connect(pair, &QPushButton::clicked, this, [this] {
        if (const auto* restaurant = m_client.view().restaurants().find(m_shown))
            (new PairingDialog(m_client, *restaurant, this))->open();
    });
    auto* title = new WrappingRow;
    title->setSpacing(6);
    m_name->setMinimumWidth(120);
    title->addWidget(m_name, 1);
    title->addStretch();
    title->addWidget(edit);
    title->addWidget(pair);
    title->addWidget(remove);
    auto* lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addLayout(title);
    lines->addWidget(m_facts);
    lines->addWidget(m_hours);
    return lines;
}

void RestaurantPanel::addMenuTools(Toast& toast)
{
    const MenuEditor editor{m_client, Actor::administrator(), this, [this](DishId dish) {
                                m_refresher.refreshNow();
                                m_menu->reveal(dish.value);
                            }};
    const TableFiles files{m_client, TableKind::Menu, toast, [this] { return m_shown; }};
    auto* add = makeFormButton("addDish", tr("Add dish"), Icon::Plus);
    auto* in = makeFormButton("importMenu", tr("Import menu"), Icon::Upload);
    auto* out = makeFormButton("exportMenu", tr("Export"), Icon::Download);
    files.importOn(in);
    files.exportOn(out);
    connect(add, &QPushButton::clicked, this, [this, editor] {
        if (m_shown)
            editor.add(*m_shown);
    });
    m_menu->addTool(add);
    m_menu->addEdit("editDish", [editor](std::int64_t id) { editor.edit({id}); });
    m_menu->addRemove("removeDish", tr("Remove"), [editor](std::int64_t id) { editor.remove({id}); });
    m_menu->addTool(in);
    m_menu->addTool(out);
}

void RestaurantPanel::refresh()
{
    const auto* restaurant = m_client.view().restaurants().find(m_shown);
    if (!restaurant)
        return m_menu->table().setRows({});
    presentFacts(*restaurant);
    std::vector<RecordRow> rows;
    for (const auto* dish : menuOf(m_client.view(), restaurant->id))
        rows.push_back(rowOf(*dish));
    m_menu->table().setRows(std::move(rows));
}

void RestaurantPanel::presentFacts(const Restaurant& restaurant)
{
    m_name->setText(restaurant.name);
    m_facts->setText(Wording::dotted(
        {restaurant.address, restaurant.phone, tr("Takes %1").arg(Wording::duration(restaurant.prepTime)),
         restaurant.autoAccept ? tr("Accepts automatically") : tr("Accepts by hand")}));

    const auto understood = hours::OpeningHours::parse(restaurant.openingHours);
    m_hours->setTone(understood ? Tone::Neutral : Tone::Warning);
    if (!understood) {
        return m_hours->setText(tr("It takes orders at any time until its hours are corrected. %1")
                                    .arg(understood.error().message));
    }
    QStringList week;
    for (const auto& [days, times] : understood->summary())
        week << days + u' ' + times;
    m_hours->setText(restaurant.openingHours.trimmed().isEmpty() ? tr("Always open") : Wording::dotted(week));
}

RecordRow RestaurantPanel::rowOf(const Dish& dish) const
{
    const auto* station = m_client.view().stations().find(dish.stationId);
    RecordCell stock{tr("No limit"), Tone::Neutral, {}, std::numeric_limits<int>::max()};
    if (!dish.isAvailable())
        stock = {tr("Sold out"), Tone::Danger, Icon::Slash};
    else if (dish.stock)
        stock = {.text = tr("%n left", nullptr, *dish.stock), .rank = *dish.stock};
    return {dish.id.value,
            {{dish.name},
             {dish.category, Tone::Neutral},
             {station ? shownName(station->name) : QString(), Tone::Neutral},
             stock,
             {.text = Wording::money(dish.price), .rank = dish.price.minor},
             {joinList(dish.allergens)}}};
}

} // namespace tiffin::ui
