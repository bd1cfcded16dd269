#include "service/alerts/check_in_watch.h"

namespace tiffin::service {
namespace {

constexpr std::size_t crowdOfRestaurants = 6;

} // namespace

void CheckInWatch::note(const Event& event)
{
    const auto forget = [this](RestaurantId restaurant) {
        m_openings.erase(restaurant);
        m_nextLook = {};
    };
    event.forEachPut<City>([this](const City&) {
        m_hours.reset();
        m_openings = {};
        m_nextLook = {};
    });
    event.forEachPut<Restaurant>([&](const Restaurant& restaurant) { forget(restaurant.id); });
    event.forEachRemoval<Restaurant>(forget);
    event.forEachPut<Scorecard>([&](const Scorecard& card) {
        if (card.checkedInAt == event.at)
            m_nextLook = {};
    });
}

std::optional<Seconds> CheckInWatch::overdueOf(const Restaurant& restaurant, Time now)
{
    if (!hours::keepsHours(restaurant) || restaurant.isPaused(now))
        return std::nullopt;
    if (!m_hours)
        m_hours.emplace(m_view.city());
    auto& opening = m_openings[restaurant.id];
    if (now >= opening.holdsUntil)
        opening = hours::dueOpening(*m_hours, m_view.city(), restaurant, now);
    const auto overdue = opening.overdue(now, m_view.city().settings.points);
    if (!overdue || now >= opening.closesAt)
        return std::nullopt;
    const auto* card = m_view.rows<Scorecard>().find(restaurant.id);
    return card && card->checkedInFor >= opening.day.toString(Qt::ISODate) ? std::nullopt : overdue;
}

void CheckInWatch::gather(AlertsByKey& alerts, Time now)
{
    if (!m_view.city().settings.points.alertsMissedCheckIns)
        return;
    if (now >= m_nextLook) {
        m_nextLook = now + 5s;
        m_found.clear();
        for (const auto& restaurant : m_view.restaurants()) {
            if (const auto overdue = overdueOf(restaurant, now)) {
                m_found.push_back({.key = "check-in:" + QString::number(restaurant.id.value),
                                   .kind = AlertKind::NotCheckedIn,
                                   .restaurantId = restaurant.id,
                                   .span = *overdue,
                                   .restaurantCount = 1});
            }
        }
        if (m_found.size() >= crowdOfRestaurants) {
            auto crowd = *std::ranges::max_element(m_found, {}, &Alert::span);
            crowd.key = "check-in:many";
            crowd.restaurantCount = static_cast<int>(m_found.size());
            m_found = {crowd};
        }
    }
    for (const auto& alert : m_found)
        alerts[alert.key] = alert;
}

} // namespace tiffin::service
