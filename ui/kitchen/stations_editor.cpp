#include "ui/kitchen/stations_editor.h"

#include "core/stock_names.h"
#include "protocol/cooking.h"
#include "ui/forms/form_dialog.h"
#include "ui/manage/list_panel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {
namespace {

RecordCell cellOf(StationMode mode)
{
    if (mode == StationMode::PrintOnly)
        return {StationsEditor::tr("Print only"), Tone::Info, Icon::Printer};
    if (mode == StationMode::NoPreparation)
        return {StationsEditor::tr("No preparation"), Tone::Neutral, Icon::Cup};
    return {StationsEditor::tr("On a screen"), Tone::Good, Icon::Flame};
}

QString meaningOf(StationMode mode)
{
    if (mode == StationMode::PrintOnly)
        return StationsEditor::tr("Its dishes are done when the expo, the counter or a waiter says so.");
    if (mode == StationMode::NoPreparation)
        return StationsEditor::tr(
            "Its dishes, such as bottled drinks, are done as soon as they are ordered.");
    return StationsEditor::tr("Cooks start and bump its tickets on a kitchen screen.");
}

/// The restaurant's rows of a kind by name, after `none` if that is given.
template <class Row>
QComboBox* makeRowChoice(const char* name, const LiveView& view, RestaurantId restaurant, const QString& none)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (!none.isEmpty())
        choice->addItem(none, qlonglong{0});
    for (const auto& row : view.rows<Row>()) {
        if (row.restaurantId == restaurant)
            choice->addItem(row.name, qlonglong{row.id.value});
    }
    return choice;
}

template <class Key>
std::optional<Key> chosenIn(const QComboBox& choice)
{
    const Key id{choice.currentData().toLongLong()};
    return id ? std::optional(id) : std::nullopt;
}

} // namespace

StationsEditor::StationsEditor(Client& client, QWidget* parent)
    : FormPage(tr("Stations"), tr("Where each dish is made, and how its cooks get their tickets"), parent),
      m_client(client),
      m_list(new ListPanel(
          "stationList", tr("Find a station"),
          {{tr("Name")}, {tr("Tickets"), 170}, {tr("Printer")}, {tr("Dishes"), 90, Qt::AlignRight}})),
      m_pacing(new QCheckBox(tr("Hold a delivery's tickets while its courier is far off"))),
      m_refresher(this, 100ms, [this] { refresh(); })
{
    const auto onStation = [this](void (StationsEditor::*act)(const Station&)) {
        return [this, act](std::int64_t id) {
            if (const auto* station = m_client.view().stations().find(StationId{id}))
                (this->*act)(*station);
        };
    };
    connect(addButton("addStation", tr("Add station"), Icon::Plus, Variant::Primary), &QPushButton::clicked,
            this, [this] { edit({.restaurantId = m_restaurant}); });
    m_list->addEdit("editStation", onStation(&StationsEditor::edit));
    m_list->addRemove("removeStation", tr("Remove"), onStation(&StationsEditor::remove));
    m_list->searchInPlace();
    m_list->table().setEmptyState({Icon::Flame, tr("No stations yet"),
                                   tr("Add one for each place where food is made, such as a grill.")});
    m_pacing->setObjectName("pacing");
    connect(m_pacing, &QCheckBox::clicked, this, &StationsEditor::setPacing);

    body().addWidget(m_list, 1);
    body().addWidget(m_pacing);
    body().addWidget(
        mutedLabel(tr("Food then spends less time on the pass. A cook can always start a held ticket.")));
    setFocusProxy(m_list);
    followRows<Station, Printer, Dish, Restaurant>(m_refresher, client);
}

void StationsEditor::setRestaurant(std::optional<RestaurantId> restaurant)
{
    if (std::exchange(m_restaurant, restaurant.value_or(RestaurantId())) != m_restaurant)
        m_refresher.refreshNow();
}

void StationsEditor::refresh()
{
    const auto& view = m_client.view();
    std::vector<RecordRow> rows;
    for (const auto& station : view.stations()) {
        if (station.restaurantId != m_restaurant)
            continue;
        const auto* printer = view.rows<Printer>().find(station.printerId);
        const int dishes = dishesAt(station.id);
        rows.push_back({station.id.value,
                        {{shownName(station.name)},
                         cellOf(station.mode),
                         printer ? RecordCell{printer->name} : RecordCell{tr("None"), Tone::Neutral},
                         {.text = locale().toString(dishes), .rank = dishes}}});
    }
    m_list->table().setRows(std::move(rows));
    const auto* restaurant = view.restaurants().find(m_restaurant);
    m_pacing->setChecked(restaurant && restaurant->pacesTickets);
}

void StationsEditor::edit(const Station& station)
{
    auto* dialog =
        new FormDialog(station.id ? tr("Edit %1").arg(shownName(station.name)) : tr("Add a station"),
                       station.id ? tr("Save") : tr("Add station"), this);
    dialog->setObjectName("stationDialog");
    auto& form = dialog->form();
    auto* name = form.addText("name", tr("Name"), shownName(station.name));
    auto* mode = form.addRow(tr("Tickets"), new QComboBox, meaningOf(station.mode));
    mode->setObjectName("mode");
    for (const auto each : {StationMode::Screen, StationMode::PrintOnly, StationMode::NoPreparation})
        mode->addItem(cellOf(each).text);
    mode->setCurrentIndex(static_cast<int>(station.mode));
    connect(mode, &QComboBox::currentIndexChanged, dialog,
            [&form, mode](int index) { form.setHint(mode, meaningOf(static_cast<StationMode>(index))); });
    auto* printer = form.addRow(tr("Printer"),
                                makeRowChoice<Printer>("printer", m_client.view(), m_restaurant, tr("None")),
                                tr("It prints each ticket as it arrives, and each void and change."));
    printer->setCurrentIndex(printer->findData(qlonglong{station.printerId.value_or(PrinterId()).value}));

    connect(dialog, &FormDialog::submitted, this, [this, dialog, name, mode, printer, station] {
        if (!dialog->form().require(name, tr("Give the station a name.")))
            return;
        const auto actor = Actor::restaurant(station.restaurantId);
        const auto chosenMode = static_cast<StationMode>(mode->currentIndex());
        const auto printerId = chosenIn<PrinterId>(*printer);
        if (station.id)
            dialog->send(m_client, actor,
                         EditStation{station.id, storedName(name->text()), chosenMode, printerId});
        else
            dialog->send(m_client, actor,
                         AddStation{station.restaurantId, storedName(name->text()), chosenMode, printerId});
    });
    dialog->open();
}

void StationsEditor::remove(const Station& station)
{
    const int dishes = dishesAt(station.id);
    auto* dialog = new ConfirmDialog(
        tr("Remove %1?").arg(shownName(station.name)),
        dishes > 0 ? tr("Another station takes over its tickets and %n item(s) of the menu.", nullptr, dishes)
                   : tr("No dish is made there."),
        tr("Remove"), this);
    auto* successor = dialog->form().addRow(
        tr("Taken over by"), makeRowChoice<Station>("successor", m_client.view(), m_restaurant, {}));
    successor->removeItem(successor->findData(qlonglong{station.id.value}));
    dialog->form().setRowVisible(successor, successor->count() > 0);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, successor, station] {
        dialog->send(m_client, Actor::restaurant(station.restaurantId),
                     RemoveStation{station.id, chosenIn<StationId>(*successor)});
    });
    dialog->open();
}

void StationsEditor::setPacing(bool paces)
{
    m_client.send(Actor::restaurant(m_restaurant), SetPacing{m_restaurant, paces}, this,
                  [this](const Result<Done>& reply) {
                      if (!reply)
                          toast().refuse(reply.error());
                      refresh();
                  });
}

int StationsEditor::dishesAt(StationId station) const
{
    return static_cast<int>(std::ranges::count(m_client.view().dishes(), station, &Dish::stationId));
}

} // namespace tiffin::ui
