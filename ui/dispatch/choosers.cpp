#include "ui/dispatch/choosers.h"

#include "geo/street_map.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/choice_list.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPushButton>

namespace tiffin::ui {

namespace {

constexpr std::size_t mostChoices = 30;

} // namespace

CourierChooser::CourierChooser(Desk& desk, PreviewOverride wanted)
    : Chooser(desk, tr("Couriers, best first")), m_wanted(std::move(wanted)), m_unranked(m_wanted.courierId)
{
    addField(tr("Find any courier by name"));
    relist();
    desk.ask(RankCouriers{m_wanted.orderIds}, this, [this](Result<std::vector<CourierChoice>> reply) {
        m_ranking = reply.value_or(std::vector<CourierChoice>());
        m_list->setEmptyState(
            reply ? EmptyState{Icon::Courier, tr("No courier to offer"),
                               tr("Type part of the name of any courier on shift.")}
                  : EmptyState{Icon::Alert, tr("Couriers could not be ranked"), reply.error().message});
        // The engine finds the best courier for a batch or a split itself.
        const bool takesBest =
            m_wanted.kind == OverrideKind::Assign && !m_wanted.courierId && !m_ranking.empty();
        if (takesBest)
            m_wanted.courierId = m_ranking.front().courierId;
        relist();
        if (takesBest)
            emit changed();
    });
}

std::optional<PreviewOverride> CourierChooser::wanted() const
{
    const bool leavesItToTheEngine = m_wanted.kind != OverrideKind::Assign && !m_wanted.courierId;
    return m_list->chosen() >= 0 || leavesItToTheEngine ? std::optional(m_wanted) : std::nullopt;
}

bool CourierChooser::adopt(CourierId courier)
{
    if (std::exchange(m_wanted.courierId, courier) != courier) {
        m_unranked = courier;
        relist();
    }
    return true;
}

void CourierChooser::relist()
{
    const bool hadChoice = m_list->chosen() >= 0;
    SheetRows items;
    int chosen = -1;
    for (const auto id : listed()) {
        chosen = id == m_wanted.courierId ? static_cast<int>(items.size()) : chosen;
        items.push_back(itemOf(m_desk.view().couriers().at(id)));
    }
    m_list->setChoices(std::move(items), chosen);
    if (chosen >= 0 && !hadChoice && !typed().isEmpty())
        emit changed();
}

std::vector<CourierId> CourierChooser::listed() const
{
    const auto& couriers = m_desk.view().couriers();
    const auto text = typed();
    std::vector<CourierId> ids;
    const auto offer = [&](const Courier* courier) {
        if (courier && courier->name.contains(text, Qt::CaseInsensitive) &&
            std::ranges::find(ids, courier->id) == ids.end())
            ids.push_back(courier->id);
    };
    if (m_unranked && std::ranges::find(m_ranking, *m_unranked, &CourierChoice::courierId) == m_ranking.end())
        offer(couriers.find(m_unranked));
    for (const auto& choice : m_ranking)
        offer(couriers.find(choice.courierId));
    for (auto each = couriers.begin(); !text.isEmpty() && each != couriers.end() && ids.size() < mostChoices;
         ++each)
        offer(each->onShift ? &*each : nullptr);
    return ids;
}

SheetRow CourierChooser::itemOf(const Courier& courier)
{
    auto item = Phrases::itemOf(courier, m_desk);
    const auto choice = std::ranges::find(m_ranking, courier.id, &CourierChoice::courierId);
    if (choice != m_ranking.end()) {
        item.detail =
            Wording::dotted({Phrases::stateOf(courier, m_desk).text, Wording::distance(choice->distance)});
        // The ranking's times are those of a plain assignment.
        if (m_wanted.kind == OverrideKind::Assign) {
            item.value = tr("Pickup %1").arg(m_desk.clock(choice->pickupAt));
            item.remark = choice->joinsTrip ? tr("Joins a trip") : QString();
            item.tone = choice->joinsTrip && item.tone != Tone::Danger ? Tone::Batch : item.tone;
        }
    }
    item.act = [this, id = courier.id] {
        m_wanted.courierId = id;
        emit changed();
    };
    return item;
}

PartnerChooser::PartnerChooser(Desk& desk, std::vector<OrderId> orders)
    : Chooser(desk, tr("Orders to batch with, nearest first")), m_orders(std::move(orders))
{
    addField(tr("Find an order to add"));
    m_list->setEmptyState(
        {Icon::Batch, tr("No order to add"), tr("Only orders that await pickup can be batched.")});
    relist();
    if (m_list->step(1))
        m_list->act();
}

std::optional<PreviewOverride> PartnerChooser::wanted() const
{
    if (m_list->chosen() < 0)
        return std::nullopt;
    PreviewOverride wanted{OverrideKind::Batch, m_orders};
    wanted.orderIds.push_back(*m_partner);
    return wanted;
}

void PartnerChooser::relist()
{
    const auto& view = m_desk.view();
    const auto* first = view.orders().find(m_orders.front());
    const auto map = m_desk.client().streetMap();
    const auto placeOf = [&](const Order& order) {
        return map->projection.toPlane(view.restaurants().at(order.restaurantId).location);
    };
    const auto text = typed().remove('#');
    const auto together = first ? tripOf(*first, view) : std::vector<OrderId>();

    std::vector<std::pair<Metres, OrderId>> near;
    for (const auto& order : view.orders()) {
        if (!first || !canChangeCourier(&order) || order.id == first->id ||
            std::ranges::count(together, order.id) > 0)
            continue;
        if (text.isEmpty() || QString::number(order.number).startsWith(text) ||
            view.restaurants().at(order.restaurantId).name.contains(text, Qt::CaseInsensitive))
            near.emplace_back(geo::distance(placeOf(order), placeOf(*first)), order.id);
    }
    const auto count = std::min(near.size(), mostChoices);
    std::ranges::partial_sort(near, near.begin() + static_cast<std::ptrdiff_t>(count));

    SheetRows items;
    for (const auto& [apart, id] : std::span(near).first(count)) {
        const auto& order = view.orders().at(id);
        auto& item = items.emplace_back(Phrases::itemOf(order, m_desk));
        item.detail = order.restaurantId == first->restaurantId ? tr("Same restaurant")
                                                                : tr("%1 away").arg(Wording::distance(apart));
        item.act = [this, partner = id] {
            m_partner = partner;
            emit changed();
        };
    }
    m_list->setChoices(std::move(items), -1);
}

SequenceChooser::SequenceChooser(Desk& desk, PreviewOverride wanted)
    : Chooser(desk, tr("Stops")),
      m_wanted(std::move(wanted)),
      m_before(desk.view().routes().at(*m_wanted.courierId).stops),
      m_earlier(makeIconButton("earlier", Icon::ArrowUp, tr("Make this stop earlier (Alt+Up)"))),
      m_later(makeIconButton("later", Icon::ArrowDown, tr("Make this stop later (Alt+Down)")))
{
    m_wanted.stops = m_before;
    addToHeader(mutedLabel(tr("Move the chosen stop (Alt+↑ ↓)")));
    addToHeader(m_earlier);
    addToHeader(m_later);
    connect(m_earlier, &QPushButton::clicked, this, [this] { shift(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { shift(1); });
    relist();
}

std::optional<PreviewOverride> SequenceChooser::wanted() const
{
    return m_wanted.stops == m_before ? std::nullopt : std::optional(m_wanted);
}

void SequenceChooser::keyPressEvent(QKeyEvent* event)
{
    if (event->modifiers().testFlag(Qt::AltModifier) &&
        (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down))
        shift(event->key() == Qt::Key_Up ? -1 : 1);
    else
        Chooser::keyPressEvent(event);
}

void SequenceChooser::relist()
{
    SheetRows items;
    for (const auto& stop : m_wanted.stops) {
        const auto row = static_cast<int>(items.size());
        auto& item = items.emplace_back(Phrases::itemOf(stop, m_desk));
        // The estimates are for the present sequence.
        item.value = QString::number(row + 1);
        item.act = [this, row] {
            m_chosen = row;
            relist();
        };
    }
    m_list->setChoices(std::move(items), m_chosen);
    m_earlier->setEnabled(canShift(-1));
    m_later->setEnabled(canShift(1));
}

bool SequenceChooser::canShift(int by) const
{
    const auto& stops = m_wanted.stops;
    const int other = m_chosen + by;
    // A drop-off cannot pass its own pickup.
    return other >= 0 && other < std::ssize(stops) && stops[other].orderId != stops[m_chosen].orderId;
}

void SequenceChooser::shift(int by)
{
    if (!canShift(by))
        return;
    std::swap(m_wanted.stops[m_chosen], m_wanted.stops[m_chosen + by]);
    m_chosen += by;
    setFocus();
    relist();
    emit changed();
}

} // namespace tiffin::ui
