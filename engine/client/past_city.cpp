#include "client/past_city.h"

#include "client/packed_rows.h"

#include <QCoreApplication>

#include <thread>

namespace tiffin {
namespace {

struct PastText {
    Q_DECLARE_TR_FUNCTIONS(PastCity)
};

Error misfit()
{
    return {ErrorCode::Stale, PastText::tr("The parts of that moment do not fit together. Try again.")};
}

Result<> unpackCheckpoint(const QByteArray& rows, CityId id, Currency currency, LiveView& view)
{
    TIFFIN_TRY(unpackRows(rows, currency, view));
    const auto& cities = view.rows<City>();
    if (const auto former = std::ranges::find_if(cities, [&](const City& city) { return city.id != id; });
        former != cities.end()) {
        auto city = *former;
        view.remove<City>(std::exchange(city.id, id));
        view.put(std::move(city));
    }
    return {};
}

bool followOn(std::int64_t sequence, const std::vector<Event>& events)
{
    return std::ranges::all_of(events, [&](const Event& event) { return event.sequence == ++sequence; });
}

/// Freeing a large city's rows takes a good part of a jump, so another thread does it.
void discard(LiveView view)
{
    constexpr std::size_t manyOrders = 2000;
    if (view.orders().size() >= manyOrders)
        std::thread([rows = std::move(view)] {}).detach();
}

} // namespace

PastCity::PastCity(Currency currency, std::vector<Transition> transitions)
    : m_currency(currency), m_transitions(std::move(transitions))
{
}

GetMoment PastCity::queryFor(Time at) const
{
    GetMoment query{at};
    if (m_base)
        query.heldBase = m_base->sequence;
    if (m_leadsOn && at >= m_feed.at)
        query.shownSequence = m_view.sequence();
    if (m_frame)
        query.heldFrame = m_frame->at;
    return query;
}

Result<LiveView> PastCity::rowsOf(const Moment& moment)
{
    auto base = moment.baseRows.isEmpty() ? m_base : Base{*moment.base, moment.baseRows};
    if (!base || base->sequence != moment.base)
        return misfit();
    LiveView view;
    view.reset({base->sequence, m_transitions});
    TIFFIN_TRY(unpackCheckpoint(base->rows, moment.cityId, m_currency, view));
    if (view.rows<City>().empty())
        return misfit();
    m_base = std::move(base);
    for (const auto& rows : moment.laterRows)
        TIFFIN_TRY(unpackCheckpoint(rows, moment.cityId, m_currency, view));
    view.leapTo(moment.rowsSequence);
    return view;
}

Result<> PastCity::take(const Moment& moment, const EventVisitor& applied)
{
    const auto events = unpackEvents(moment.events, m_currency);
    TIFFIN_TRY(events);
    auto frame = moment.frame.isEmpty() ? TrailFrame() : unpackFrame(moment.frame);
    TIFFIN_TRY(frame);
    if (!followOn(moment.rowsSequence, *events) || (!moment.base && m_view.sequence() != moment.rowsSequence))
        return misfit();
    if (moment.base) {
        auto view = rowsOf(moment);
        TIFFIN_TRY(view);
        discard(std::exchange(m_view, std::move(*view)));
        m_leadsOn = true;
    }

    m_earliest = moment.earliest;
    m_lastDecision = moment.lastDecision;
    m_feed.at = moment.at;
    if (!moment.frame.isEmpty())
        m_frame = std::move(*frame);
    else if (!moment.frameAt)
        m_frame.reset();
    for (const auto& event : *events) {
        m_view.apply(event);
        if (applied && !moment.base)
            applied(event);
    }
    feedFromFrame();
    return {};
}

void PastCity::feedFromFrame()
{
    m_feed = {m_feed.at};
    if (!m_frame)
        return;
    for (const auto& fix : m_frame->positions) {
        if (m_view.couriers().contains(fix.courierId))
            m_feed.positions[fix.courierId] = fix;
    }
    for (const auto& estimate : m_frame->estimates) {
        if (m_view.orders().contains(estimate.orderId))
            m_feed.estimates[estimate.orderId] = estimate;
    }
}

} // namespace tiffin
