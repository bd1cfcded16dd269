#include "ui/manage/eatery_dialog.h"

#include "core/search_key.h"
#include "geo/street_map.h"
#include "hours/opening_hours.h"
#include "ui/forms/record_table.h"

#include <QLineEdit>
#include <QMultiHash>
#include <QPushButton>

namespace tiffin::ui {

namespace {

/// Which eateries have a restaurant of the same name on much the same spot.
std::vector<bool> eateriesTaken(const geo::StreetMap& map, const LiveView& view)
{
    constexpr Metres sameSpot = 60_m;
    QMultiHash<QString, geo::Point> restaurants;
    for (const auto& restaurant : view.restaurants())
        restaurants.insert(searchKey(restaurant.name), map.projection.toPlane(restaurant.location));
    std::vector<bool> taken;
    taken.reserve(map.eateries.size());
    for (const auto& eatery : map.eateries) {
        const auto [first, last] = std::as_const(restaurants).equal_range(searchKey(eatery.name.trimmed()));
        taken.push_back(std::any_of(
            first, last, [&](geo::Point point) { return geo::distance(point, eatery.point) < sameSpot; }));
    }
    return taken;
}

} // namespace

EateryDialog::EateryDialog(Client& client, QWidget* parent)
    : FormDialog(tr("Add restaurants from the map"), tr("Add"), parent),
      m_client(client),
      m_map(client.streetMap()),
      m_table(new RecordTable({{tr("Name")}, {tr("Address")}, {tr("Cuisine"), 150}, {tr("State"), 190}}))
{
    setObjectName("eateryDialog");
    setMinimumWidth(860);
    cancelButton().setText(tr("Done"));
    auto* search = makeSearchField(tr("Find by name, street or cuisine"), m_table);
    m_table->setObjectName("eateries");
    m_table->setFixedHeight(380);
    m_table->setEmptyState({Icon::Map, tr("The map has no eateries"),
                            tr("Choose a street map of your area, or add restaurants by hand.")});
    m_table->sortByColumn(0, Qt::AscendingOrder);
    addParagraph(tr("Each comes with the address, phone and opening hours that the map has for it."));
    form().addWide(search);
    form().addWide(m_table);

    connect(search, &QLineEdit::textChanged, m_table, &RecordTable::setSearch);
    connect(m_table, &RecordTable::opened, &primaryButton(), &QPushButton::click);
    connect(m_table, &RecordTable::chosenChanged, this, [this] {
        const auto chosen = m_table->chosen();
        primaryButton().setEnabled(chosen && !m_taken[static_cast<std::size_t>(*chosen)]);
    });
    connect(this, &FormDialog::submitted, this, &EateryDialog::addChosen);
    relist();
}

AddRestaurant EateryDialog::draftOf(std::size_t eatery) const
{
    const auto& mapped = m_map->eateries[eatery];
    return {.name = mapped.name,
            .location = m_map->projection.toGlobe(mapped.point),
            .address = mapped.address,
            .cuisine = QString(mapped.cuisine).replace(';', ", ").replace('_', ' ').simplified(),
            .phone = mapped.phone.section(';', 0, 0),
            .openingHours = mapped.openingHours};
}

void EateryDialog::relist()
{
    m_taken = eateriesTaken(*m_map, m_client.view());
    const hours::CityHours cityHours(m_client.view().city());
    std::vector<RecordRow> rows;
    for (std::size_t index = 0; index < m_taken.size(); ++index) {
        const auto draft = draftOf(index);
        RecordCell state;
        if (m_taken[index])
            state = {tr("Added"), Tone::Good, Icon::Check};
        else if (draft.openingHours.isEmpty())
            state = {tr("No hours on the map"), Tone::Neutral};
        else if (!cityHours.read({.openingHours = draft.openingHours}))
            state = {tr("Hours not understood"), Tone::Warning, Icon::Alert};
        rows.push_back(
            {static_cast<std::int64_t>(index),
             {{draft.name}, {draft.address, Tone::Neutral}, {draft.cuisine, Tone::Neutral}, state}});
    }
    m_table->setRows(std::move(rows));
    primaryButton().setEnabled(false);
}

void EateryDialog::addChosen()
{
    if (const auto chosen = m_table->chosen())
        add(draftOf(static_cast<std::size_t>(*chosen)));
}

void EateryDialog::add(AddRestaurant draft)
{
    setBusy(true);
    m_client.send(Actor::administrator(), draft, this,
                  [this, draft](const Result<Restaurant>& reply) mutable {
                      setBusy(false);
                      // A mapper's mistyped phone number should not keep the restaurant out.
                      if (!reply && reply.error().code == ErrorCode::Invalid &&
                          !std::exchange(draft.phone, {}).isEmpty())
                          return add(std::move(draft));
                      if (!reply)
                          return refuse(reply.error().message);
                      relist();
                      emit added(reply->id);
                  });
}

} // namespace tiffin::ui
