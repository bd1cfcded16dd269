#include "simulation/rush/duty_dispatcher.h"

#include "protocol/dispatch.h"
#include "simulation/phone_numbers.h"
#include "simulation/rush/chance.h"

namespace tiffin::simulation {

DutyDispatcher::DutyDispatcher(RushStage& stage, Random random)
    : m_stage(stage),
      m_luck(random),
      m_actor(Actor::dispatcher(stage.names[phoneNumberCount - 1 - stage.sitting.number % 3])),
      m_nextOverride(stage.sitting.startsAt + spanBetween(m_luck, 15min, 40min)),
      m_nextRound(stage.sitting.lastOrderAt)
{
}

void DutyDispatcher::act()
{
    const auto now = m_stage.now();
    if (!m_stage.sitting.isPast())
        return;
    if (now >= m_nextOverride) {
        m_nextOverride = now + spanBetween(m_luck, 15min, 50min);
        overrule();
    }
    if (now >= m_nextRound) {
        m_nextRound = now + 1min;
        sendHome();
    }
}

void DutyDispatcher::overrule()
{
    std::vector<OrderId> waiting;
    for (const auto& order : m_stage.view().orders()) {
        if (order.isDelivery() && awaitsPickup(order.status) && order.startAt + 6min < m_stage.now())
            waiting.push_back(order.id);
    }
    if (waiting.empty())
        return;
    const auto order = m_luck.pick(waiting);
    m_stage.client.send(m_actor, RankCouriers{{order}}, &m_stage.context,
                        [this, order](const Result<RankCouriers::Reply>& best) {
                            if (best && !best->empty())
                                assign(order, best->front().courierId);
                        });
}

void DutyDispatcher::assign(OrderId order, CourierId courier)
{
    m_stage.client.send(m_actor, PreviewOverride{OverrideKind::Assign, {order}, courier}, &m_stage.context,
                        [this](const Result<OverridePreview>& preview) {
                            if (preview && preview->assign && preview->warnings.empty())
                                m_stage.client.send(m_actor, *preview->assign);
                        });
}

void DutyDispatcher::sendHome()
{
    const auto& view = m_stage.view();
    // Two stay for each order that has no courier yet, since one may decline it.
    auto staying = 2 * std::ranges::count_if(view.orders(), [](const Order& order) {
                       return order.isDelivery() && order.assignment != Assignment::Assigned;
                   });
    for (const auto& courier : view.couriers()) {
        if (!courier.onShift || !view.routes().at(courier.id).stops.empty())
            continue;
        if (staying > 0 && !courier.dedicatedTo)
            --staying;
        else
            m_stage.client.send(m_actor, EndShift{courier.id});
    }
}

} // namespace tiffin::simulation
