#include "ui/manage/eatery_dialog.h"

#include "core/search_key.h"
#include "ui/forms/eatery_list.h"

#include <QMultiHash>
#include <QPushButton>

namespace tiffin::ui {

namespace {

/// Those with no restaurant of the same name on much the same spot.
std::vector<geo::Eatery> eateriesLeft(const geo::StreetMap& map, const LiveView& view)
{
    constexpr Metres sameSpot = 60_m;
    QMultiHash<QString, geo::Point> restaurants;
    for (const auto& restaurant : view.restaurants())
        restaurants.insert(searchKey(restaurant.name), map.projection.toPlane(restaurant.location));
    auto left = map.eateries;
    std::erase_if(left, [&](const geo::Eatery& eatery) {
        return std::ranges::any_of(
            restaurants.values(searchKey(eatery.name.trimmed())),
            [&](geo::Point point) { return geo::distance(point, eatery.point) < sameSpot; });
    });
    return left;
}

} // namespace

EateryDialog::EateryDialog(Client& client, QWidget* parent)
    : FormDialog(tr("Add restaurants from the map"), tr("Add"), parent),
      m_client(client),
      m_map(client.streetMap()),
      m_list(new EateryList)
{
    setObjectName("eateryDialog");
    primaryButton().setEnabled(false);
    if (m_map->eateries.empty()) {
        m_list->deleteLater();
        addParagraph(tr("This city has no street map with eateries on it. Choose a map of your area, or add "
                        "restaurants by hand or from a spreadsheet."));
        return;
    }
    setMinimumWidth(900);
    m_list->setFixedHeight(440);
    addParagraph(
        tr("Each comes with the address, phone and opening hours that the map has for it. Those that "
           "you have already are left out."));
    form().addWide(m_list);
    connect(m_list, &EateryList::tickedChanged, this,
            [this] { primaryButton().setEnabled(!m_list->ticked().empty()); });
    connect(this, &FormDialog::submitted, this, &EateryDialog::addTicked);
    relist();
}

void EateryDialog::relist()
{
    m_list->setEateries(eateriesLeft(*m_map, m_client.view()));
}

void EateryDialog::addTicked()
{
    for (const auto& eatery : m_list->ticked()) {
        add({.name = eatery.name,
             .location = m_map->projection.toGlobe(eatery.point),
             .address = eatery.address,
             .cuisine = eatery.cuisine,
             .phone = eatery.phone,
             .openingHours = eatery.openingHours});
    }
}

void EateryDialog::add(const AddRestaurant& draft)
{
    setBusy(true);
    ++m_unanswered;
    m_client.send(
        Actor::administrator(), draft, this, [this, retry = draft](const Result<Restaurant>& reply) mutable {
            // A mapper's mistyped phone number should not keep the restaurant out.
            if (reply)
                m_lastAdded = reply->id;
            else if (reply.error().code == ErrorCode::Invalid && !std::exchange(retry.phone, {}).isEmpty())
                add(retry);
            else
                m_problem = tr("%1 was left out. %2").arg(retry.name, reply.error().message);
            if (--m_unanswered == 0)
                finish();
        });
}

void EateryDialog::finish()
{
    setBusy(false);
    if (m_lastAdded)
        emit added(m_lastAdded);
    if (m_problem.isEmpty())
        return accept();
    relist();
    refuse(std::exchange(m_problem, {}));
}

} // namespace tiffin::ui
