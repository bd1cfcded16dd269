#include "ui/dispatch/courier_pane.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/keyed_model.h"
#include "ui/dispatch/parts/row_list.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/dispatch/phrases.h"
#include "ui/dispatch/sieves.h"
#include "ui/dispatch/timeline.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QPushButton>

#include <set>

namespace tiffin::ui {

namespace {

enum CourierFilter : std::uint8_t { AllCouriers, BusyCouriers, IdleCouriers, OffShiftCouriers };

constexpr int courierNameWidth = 150;

/// The selected courier, or the one who has the selected orders.
std::optional<CourierId> courierInFocus(const Desk& desk)
{
    for (const auto id : desk.selection().orders()) {
        if (const auto* order = desk.view().orders().find(id); order && order->courierId)
            return order->courierId;
    }
    return desk.selection().courier();
}

} // namespace

class CourierPane::List final : public RowList {
public:
    List(Desk& desk, CourierPane& pane)
        : RowList(26, &pane),
          keys([this](CourierId id) { return describe(id); }, this),
          m_desk(desk),
          m_pane(pane)
    {
        RowList::setModel(&keys);
    }

    KeyedModel<CourierId> keys;

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override
    {
        const auto* courier = m_desk.view().couriers().find(keys.keyAt(row));
        const auto* route = m_desk.view().routes().find(keys.keyAt(row));
        if (!courier || !route)
            return;
        const auto state = Phrases::stateOf(*courier, m_desk);
        Strip line(painter, box);
        const bool away = !courier->onShift && route->stops.empty();
        const auto icon = away || state.tone == Tone::Danger || state.tone == Tone::Warning ? state.icon
                          : courier->byVoice                                                ? Icon::Headset
                                             : iconOf(courier->vehicle);
        Strip name(painter, line.take(courierNameWidth));
        if (hasUnreadMessage(courier->id, m_desk.view()))
            name.endIcon(Icon::Message, theme().ink(Tone::Warning));
        name.icon(icon, theme().ink(state.tone), 16)
            .text(courier->name, TextStyle::Small, away ? theme().mutedText : theme().text);

        const auto track = line.rest();
        const TimeScale scale(track, m_desk.now(), layoutDirection());
        for (const auto tick : scale.ticks())
            painter.fillRect(scale.between(tick, tick).x(), box.y(), 1, box.height(), theme().line);
        const auto legs = legsOf(*route, m_desk);
        paintTimeOff(painter, scale, *courier, legs.empty() ? m_desk.now() : legs.back().to);
        paintLegs(painter, scale, legs, m_desk);
        // Where there is little or nothing to draw, words say it.
        const int drawn = legs.empty() ? 0 : scale.between(m_desk.now(), legs.back().to).width();
        if (drawn < 40) {
            Strip rest(painter, track);
            rest.take(drawn, drawn > 0 ? 6 : 0);
            rest.text(route->stops.empty() && !away ? idlenessOf(*route, state) : state.text,
                      TextStyle::Small, theme().mutedText);
        }
    }

    bool isPicked(int row) const override { return courierInFocus(m_desk) == keys.keyAt(row); }
    void pick(int row, Pick /*how*/) override { m_desk.selection().selectCourier(keys.keyAt(row)); }
    bool takesDrop(int /*row*/, const std::vector<OrderId>& orders) const override { return !orders.empty(); }
    void takeDrop(int row, const std::vector<OrderId>& orders) override
    {
        emit m_pane.ordersDropped(orders, keys.keyAt(row));
    }

private:
    QString idlenessOf(const Route& route, const Chip& state) const
    {
        if (state.icon != Icon::Ring || !route.idleSince || m_desk.now() - *route.idleSince < 1min)
            return state.text;
        return CourierPane::tr("Idle for %1").arg(Wording::duration(m_desk.now() - *route.idleSince));
    }

    QString describe(CourierId id) const
    {
        const auto* courier = m_desk.view().couriers().find(id);
        const auto* route = m_desk.view().routes().find(id);
        if (!courier || !route)
            return {};
        QStringList lines{Phrases::itemOf(*courier, m_desk).words()};
        for (const auto& stop : route->stops)
            lines << Phrases::itemOf(stop, m_desk).words();
        return lines.join('\n');
    }

    Desk& m_desk;
    CourierPane& m_pane;
};

/// The times above the timelines.
class CourierPane::Axis final : public QWidget {
public:
    Axis(const Desk& desk, const List& list) : m_desk(desk), m_list(list)
    {
        setFixedHeight(18);
        speakPaintedWords(this);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (m_list.keys.rowCount() == 0)
            return;
        QPainter painter(this);
        const auto rows = m_list.viewport()->geometry();
        Strip line(painter, {rows.x() + 12, 0, rows.width() - 24, height()});
        line.take(courierNameWidth);
        const auto track = line.rest();
        const TimeScale scale(track, m_desk.now(), layoutDirection());
        Strip free(painter, track);
        free.text(CourierPane::tr("Now"), TextStyle::Caption, theme().ink(Tone::Accent));
        const auto room = free.rest();
        for (const auto tick : scale.ticks()) {
            const QRect label(scale.between(tick, tick).x() - 20, 0, 40, height());
            if (room.contains(label))
                paintText(painter, label, m_desk.clock(tick), fontOf(TextStyle::Caption), theme().mutedText,
                          Qt::AlignHCenter);
        }
    }

private:
    const Desk& m_desk;
    const List& m_list;
};

CourierPane::CourierPane(Desk& desk, QWidget* parent)
    : Pane(tr("Couriers"), parent),
      m_desk(desk),
      m_list(new List(desk, *this)),
      m_axis(new Axis(desk, *m_list)),
      m_sieve(new CourierSieve(desk))
{
    addFilter("allCouriers", tr("All"));
    addFilter("busyCouriers", tr("Busy"));
    addFilter("idleCouriers", tr("Idle"));
    // Simulated couriers sign themselves on.
    if (!desk.controls()) {
        auto* signOn = addTool("signOnCourier", Icon::Plus, {});
        signOn->setAccessibleName(tr("Sign a courier on"));
        signOn->setToolTip(signOn->accessibleName());
        lockInThePast(m_desk.client(), signOn);
        connect(signOn, &QPushButton::clicked, this, &CourierPane::signOnAsked);
    }
    addFilterBar("filterCouriers", m_sieve);
    addBody(m_axis);
    addBody(m_list);
    m_list->setObjectName("couriers");
    m_list->setAccessibleName(tr("Couriers' timelines"));

    auto* refresher = desk.keepFresh(this, 330ms, [this] { refresh(); });
    connect(this, &Pane::filterChanged, this, [this] {
        m_list->scrollToTop();
        refresh();
    });
    connect(m_sieve, &FilterBar::left, this, [this] {
        if (m_sieve->narrows() && m_list->keys.rowCount() > 0)
            m_desk.selection().selectCourier(m_list->keys.keyAt(0));
    });
    connect(m_list, &RowList::aimEnded, refresher, &Refresher::refreshNow);
    connect(&desk.selection(), &Selection::changed, this, &CourierPane::followSelection);
}

void CourierPane::refresh()
{
    std::array<std::size_t, 4> counts{};
    std::vector<CourierId> listed;
    std::vector<CourierId> away;
    const auto& view = m_desk.view();
    const int shown = filter();
    std::set<CourierId> sent;
    for (const auto& trip : view.rows<SideTrip>())
        sent.insert(trip.courierId);
    for (const auto& courier : view.couriers()) {
        const auto* route = view.routes().find(courier.id);
        const bool busy = (route && !route->stops.empty()) || sent.contains(courier.id);
        const auto kind = busy ? BusyCouriers : courier.onShift ? IdleCouriers : OffShiftCouriers;
        ++counts[kind];
        if (shown == AllCouriers || shown == kind)
            (kind == OffShiftCouriers ? away : listed).push_back(courier.id);
    }
    m_sieve->sift(listed);
    if (!m_desk.controls()) {
        m_sieve->sift(away);
        listed.insert(listed.end(), away.begin(), away.end());
    }
    if (!m_list->isAimedAt())
        m_list->keys.setKeys(std::move(listed));
    m_axis->update();
    if (courierInFocus(m_desk) != m_followed)
        followSelection();

    setCount(BusyCouriers, counts[BusyCouriers]);
    setCount(IdleCouriers, counts[IdleCouriers]);
    const std::array<EmptyState, 3> emptyStates{
        {{Icon::Courier, tr("Nobody is on shift"), tr("Couriers appear here as they sign on.")},
         {Icon::Courier, tr("Nobody is busy"), tr("Choose Idle to see who is waiting for a trip.")},
         {Icon::Courier, tr("Nobody is idle"), tr("Choose Busy to see who will be free soonest.")}}};
    if (m_sieve->narrows())
        m_list->setEmptyState(
            {Icon::Filter, tr("No courier matches"), tr("Change the filter, or press Esc in it.")});
    else if (view.couriers().empty() && !m_desk.controls())
        m_list->setEmptyState({Icon::Courier, tr("No couriers yet"),
                               tr("Add or import them under Manage, then sign them on here.")});
    else
        m_list->setEmptyState(emptyStates[shown]);
}

void CourierPane::followSelection()
{
    m_followed = courierInFocus(m_desk);
    if (m_followed)
        m_list->reveal(m_list->keys.rowOf(*m_followed));
    m_list->viewport()->update();
}

} // namespace tiffin::ui
