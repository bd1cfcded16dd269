#include "scenarios/day_summary.h"

#include "core/statistics.h"
#include "orders/records.h"
#include "protocol/counter.h"
#include "service/engine.h"
#include "store/event_log.h"

namespace tiffin::scenarios {
namespace {

double minutesApart(Time first, Time second)
{
    return std::abs(toMinutes(first - second));
}

} // namespace

DayMeter::DayMeter(service::Engine& engine) : m_engine(engine), m_startedAt(engine.now())
{
    using Took = std::chrono::duration<double, std::milli>;
    connect(&engine, &service::Engine::eventApplied, this, [this](const Event& event) {
        // A refund writes an order that may have been counted already.
        if (event.kind != RefundOrder::info.name)
            event.forEachPut<Order>([this](const Order& order) { note(order); });
    });
    connect(&engine, &service::Engine::ticked, this, [this](Took took) { m_ticks.push_back(took.count()); });
    connect(&engine, &service::Engine::estimatesRefreshed, this,
            [this](Took took) { m_refreshes.push_back(took.count()); });
}

void DayMeter::note(const Order& order)
{
    m_peakOpen = std::max(m_peakOpen, static_cast<int>(m_engine.view().orders().size()));
    if (order.isLive()) {
        if (order.status == Status::Accepted && !m_quotes.contains(order.id)) {
            const auto& estimate = m_engine.feed().estimates.at(order.id);
            m_quotes[order.id] = {estimate.readyAt, estimate.arrivalAt};
        }
        return;
    }

    if (order.pickedUpAt) {
        ++m_pickedUp;
        m_pooled += order.failedOffers >= m_engine.view().city().settings.offersBeforePool ? 1 : 0;
    }
    const auto* quote = m_quotes.find(order.id);
    if (quote && order.readyAt && !order.readyInferred) {
        auto& kitchen = m_kitchens[order.restaurantId];
        const auto start = std::max(*order.acceptedAt, order.startAt);
        kitchen.ratios.push_back(toSeconds(*order.readyAt - start + 1ms) /
                                 toSeconds(*order.promisedReadyAt - start + 1ms));
        kitchen.predicted.push_back(minutesApart(quote->readyAt, *order.readyAt));
        kitchen.promised.push_back(minutesApart(*order.promisedReadyAt, *order.readyAt));
    }
    if (quote && order.status == Status::Delivered && order.isDelivery() && !order.dueAt) {
        m_clickToDoor[order.id] = toMinutes(*order.closedAt - order.placedAt);
        m_rides.push_back(toMinutes(*order.closedAt - *order.pickedUpAt));
        m_etaErrors.push_back(minutesApart(quote->arrivalAt, *order.closedAt));
    }
    m_quotes.erase(order.id);
}

void DayMeter::sumUpKitchens(DaySummary& summary) const
{
    KitchenErrors all;
    KitchenErrors unreliable;
    for (const auto& kitchen : m_kitchens) {
        const auto addTo = [&](KitchenErrors& errors) {
            std::ranges::copy(kitchen.predicted, std::back_inserter(errors.predicted));
            std::ranges::copy(kitchen.promised, std::back_inserter(errors.promised));
        };
        addTo(all);
        if (kitchen.ratios.size() >= 5 && std::abs(*quantileOf(kitchen.ratios, 0.5) - 1) >= 0.25)
            addTo(unreliable);
    }
    summary.readyErrorMedian = quantileOf(all.predicted, 0.5);
    summary.promiseErrorMedian = quantileOf(all.promised, 0.5);
    summary.unreliableReadyErrorMedian = quantileOf(unreliable.predicted, 0.5);
    summary.unreliablePromiseErrorMedian = quantileOf(unreliable.promised, 0.5);
}

Result<DaySummary> DayMeter::summary() const
{
    const auto& view = m_engine.view();
    const std::vector waits(m_clickToDoor.begin(), m_clickToDoor.end());
    DaySummary summary{.city = view.city().name,
                       .policy = view.city().settings.dispatch.policy,
                       .restaurants = static_cast<int>(view.restaurants().size()),
                       .couriers = static_cast<int>(view.couriers().size()),
                       .open = static_cast<int>(view.orders().size()),
                       .peakOpen = m_peakOpen,
                       .clickToDoorMean = meanOf(waits),
                       .clickToDoorP90 = quantileOf(waits, 0.9),
                       .clickToDoorLastQuarter =
                           meanOf({waits.begin() + std::ssize(waits) * 3 / 4, waits.end()}),
                       .rideMean = meanOf(m_rides),
                       .etaErrorMedian = quantileOf(m_etaErrors, 0.5),
                       .tickMsP99 = quantileOf(m_ticks, 0.99),
                       .estimatesMsP99 = quantileOf(m_refreshes, 0.99),
                       .simulatedMinutes = toMinutes(m_engine.now() - m_startedAt),
                       .events = view.sequence()};
    sumUpKitchens(summary);
    if (m_pickedUp > 0)
        summary.acceptedWithoutPool = 1 - static_cast<double>(m_pooled) / m_pickedUp;
    TIFFIN_TRY(m_engine.read([&](store::Transaction& tx) {
        const auto figures = *orders::getFigures(tx, {m_startedAt});
        summary.placed = figures.placed;
        summary.delivered = figures.delivered;
        summary.cancelled = figures.cancelled;
        summary.ordersPerTrip = figures.ordersPerTrip;
        summary.logDigest = store::digestOfLog(tx);
    }));
    return summary;
}

} // namespace tiffin::scenarios
