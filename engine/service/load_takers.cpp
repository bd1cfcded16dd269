#include "service/load_takers.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct LoadTakerText {
    Q_DECLARE_TR_FUNCTIONS(LoadTakers)
};

bool isSilent(const Whereabouts& where, const CitySettings& settings)
{
    return settings.dispatch.silentAfter && where.silence >= *settings.dispatch.silentAfter;
}

} // namespace

LoadTakers::LoadTakers(const Knowledge& known, const Estimator& estimator, CourierId stranded, Time now)
    : m_city(known.city),
      m_estimator(estimator),
      m_stranded(known.city.view().routes().at(stranded)),
      m_now(now),
      m_load(carriedOrders(m_stranded.stops)),
      m_meeting{.place = m_city.whereaboutsOf(m_stranded, now)->place}
{
}

LoadTakers::Way LoadTakers::timed(Route route, bool exact) const
{
    Way way{route, m_estimator.foresee({.route = route, .detours = {m_meeting}, .exact = exact}, m_now)};
    for (const auto& [order, arrival] : way.arrivals) {
        const bool own = std::ranges::count(m_load, order) == 0;
        way.cost += toMinutes(arrival - (own ? m_estimator.arrivalOf(order).value_or(m_now) : m_now));
    }
    return way;
}

std::optional<LoadTakers::Way> LoadTakers::wayFor(const Courier& taker) const
{
    // Each drop-off goes where it costs least, with those still to be placed counted as in the bag.
    auto route = m_city.view().routes().at(taker.id);
    for (const auto id : m_load | std::views::reverse)
        route.stops.insert(route.stops.begin(), {StopKind::Dropoff, id});
    const auto fits = [&](const Route& tried) {
        return !taker.capacity || peakLoad(tried.stops) <= *taker.capacity;
    };
    if (!fits(route))
        return std::nullopt;
    auto best = timed(std::move(route), false);
    for (const auto id : m_load) {
        const Stop dropoff{StopKind::Dropoff, id};
        auto without = best.route;
        std::erase(without.stops, dropoff);
        for (std::ptrdiff_t position = 0; position <= std::ssize(without.stops); ++position) {
            auto tried = without;
            tried.stops.insert(tried.stops.begin() + position, dropoff);
            if (!fits(tried))
                continue;
            if (auto way = timed(std::move(tried), false); way.cost < best.cost)
                best = std::move(way);
        }
    }
    return best;
}

Time LoadTakers::reachedAt(const Courier& taker) const
{
    const auto where = m_city.whereaboutsOf(m_city.view().routes().at(taker.id), m_now);
    if (!where)
        return m_now;
    const auto ride = m_city.travel().between(where->place, m_meeting.place, taker.vehicle);
    return std::max<Time>(m_now, where->leavesAt + ride);
}

std::vector<CourierChoice> LoadTakers::ranking() const
{
    const auto& view = m_city.view();
    std::vector<std::pair<Metres, CourierId>> near;
    for (const auto& courier : view.couriers()) {
        if (!courier.onShift || courier.breakUntil > m_now || courier.id == m_stranded.id)
            continue;
        const auto where = m_city.whereaboutsOf(view.routes().at(courier.id), m_now);
        if (where && !isSilent(*where, m_city.settings()))
            near.emplace_back(geo::distance(where->place.point, m_meeting.place.point), courier.id);
    }
    std::ranges::sort(near);

    std::vector<CourierChoice> choices;
    for (const auto& [distance, id] : near) {
        const auto& courier = view.couriers().at(id);
        const auto way = warningsFor(courier).empty() ? wayFor(courier) : std::nullopt;
        if (!way)
            continue;
        Time last;
        for (const auto order : m_load)
            last = std::max(last, way->arrivals.at(order));
        choices.push_back({id, way->cost, reachedAt(courier), last, distance,
                           !carriedOrders(view.routes().at(id).stops).empty()});
        if (std::ssize(choices) == m_city.settings().dispatch.candidates)
            break;
    }
    std::ranges::stable_sort(choices, {}, &CourierChoice::cost);
    return choices;
}

std::vector<Warning> LoadTakers::warningsFor(const Courier& taker) const
{
    const auto& view = m_city.view();
    std::vector<Warning> warnings;
    const auto warnIf = [&](bool broken, WarningKind kind, const char* sentence) {
        if (broken)
            warnings.push_back({kind, LoadTakerText::tr(sentence).arg(taker.name)});
    };
    const auto where = m_city.whereaboutsOf(view.routes().at(taker.id), m_now);
    warnIf(!where || isSilent(*where, m_city.settings()), WarningKind::CourierSilent,
           QT_TRANSLATE_NOOP("LoadTakers", "Nothing has been heard from %1's phone lately."));
    warnIf(!taker.onShift, WarningKind::OffShift, QT_TRANSLATE_NOOP("LoadTakers", "%1 is not on shift."));
    warnIf(taker.breakUntil > m_now, WarningKind::OnBreak,
           QT_TRANSLATE_NOOP("LoadTakers", "%1 is on a break."));
    const auto isOfAnother = [&](OrderId id) {
        return view.orders().at(id).restaurantId != taker.dedicatedTo;
    };
    warnIf(taker.dedicatedTo && std::ranges::any_of(m_load, isOfAnother), WarningKind::DedicatedElsewhere,
           QT_TRANSLATE_NOOP("LoadTakers", "%1 is dedicated to another restaurant."));
    return warnings;
}

Result<HandOverPreview> LoadTakers::preview(std::optional<CourierId> taker) const
{
    if (taker == m_stranded.id)
        return Error{ErrorCode::Invalid, LoadTakerText::tr("A load goes to another courier.")};
    if (!taker) {
        const auto choices = ranking();
        if (choices.empty())
            return Error{ErrorCode::Conflict,
                         LoadTakerText::tr("No courier who is at work has room for this load.")};
        taker = choices.front().courierId;
    }
    const auto& courier = m_city.view().couriers().at(*taker);
    const auto rough = wayFor(courier);
    if (!rough)
        return Error{ErrorCode::OverCapacity, LoadTakerText::tr("%1 has no room for %n more order(s).",
                                                                nullptr, static_cast<int>(m_load.size()))
                                                  .arg(courier.name)};

    const auto way = timed(rough->route, true);
    HandOverPreview preview{
        {m_stranded.id, m_stranded.version, courier.id, way.route.version, way.route.stops},
        reachedAt(courier),
        {.warnings = warningsFor(courier)}};
    if (isSilent(*m_city.whereaboutsOf(m_stranded, m_now), m_city.settings())) {
        preview.effect.warnings.push_back(
            {WarningKind::CourierSilent,
             LoadTakerText::tr(
                 "%1's phone is silent, so the load may be somewhere else by now. Call them first.")
                 .arg(m_city.view().couriers().at(m_stranded.id).name)});
    }
    for (const auto& stop : way.route.stops) {
        if (stop.kind == StopKind::Dropoff)
            preview.effect.arrivals.push_back(
                {stop.orderId, m_estimator.arrivalOf(stop.orderId), way.arrivals.at(stop.orderId)});
    }
    std::ranges::stable_partition(preview.effect.arrivals, [&](const ArrivalChange& change) {
        return std::ranges::count(m_load, change.orderId) > 0;
    });
    return preview;
}

} // namespace tiffin::service
