#include "ui/dispatch/choosers.h"

#include "core/local_text.h"
#include "geo/street_map.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/choice_list.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPushButton>

namespace tiffin::ui {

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

void PartnerChooser::propose(Listener answer)
{
    if (m_list->chosen() < 0)
        return answer(nothingChosen());
    PreviewOverride wanted{OverrideKind::Batch, m_orders};
    wanted.orderIds.push_back(*m_partner);
    proposeOverride(wanted, std::move(answer));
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
        if (text.isEmpty() || QString::number(order.number).startsWith(plainDigits(text)) ||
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
        if (const auto* estimate = m_desk.feed().estimates.find(id)) {
            item.value = estimate->pickupAt ? tr("Pickup %1").arg(m_desk.clock(*estimate->pickupAt))
                                            : tr("Ready %1").arg(m_desk.clock(estimate->readyAt));
        }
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
    setAccessibleName(tr("Stops"));
    speakItems(this, QAccessible::Grouping, {});
    addToHeader(mutedLabel(tr("Move the chosen stop (Alt+↑ ↓)")));
    addToHeader(m_earlier);
    addToHeader(m_later);
    connect(m_earlier, &QPushButton::clicked, this, [this] { shift(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { shift(1); });
    relist();
}

void SequenceChooser::propose(Listener answer)
{
    if (m_wanted.stops == m_before)
        return answer(EmptyState{Icon::Clock, tr("Nothing to preview yet"),
                                 tr("Move a stop to see what it does to each arrival.")});
    proposeOverride(m_wanted, std::move(answer));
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
        item.value = localNumber(row + 1);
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
