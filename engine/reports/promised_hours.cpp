#include "reports/promised_hours.h"

#include "hours/calendar.h"
#include "hours/opening_hours.h"
#include "store/mapping.h"

namespace tiffin::reports {
namespace {

struct Opening {
    std::int64_t from = 0;
    std::int64_t until = 0;
};

/// In order and apart.
using Openings = std::vector<Opening>;

struct Terms {
    RestaurantId restaurant;
    std::int64_t since = 0;
    std::int64_t pausedUntil = 0;
    /// Null once it is gone.
    const Openings* openings = nullptr;
};

/// Lays each distinct text of hours on the period once.
class Timetables {
public:
    Timetables(const City& city, const Scope& scope) : m_calendar(city), m_scope(scope) {}

    const Openings& of(std::string_view text, std::string_view holidays)
    {
        const auto [known, fresh] = m_known.try_emplace({std::string(text), std::string(holidays)});
        if (fresh) {
            known->second = layOut(hours::OpeningHours::parse(QString::fromUtf8(text))
                                       .value_or(hours::OpeningHours())
                                       .withHolidays(store::decodeJson<std::vector<Holiday>>(holidays, {})));
        }
        return known->second;
    }

private:
    Openings layOut(const hours::OpeningHours& hours) const
    {
        Openings openings;
        for (int day = -1; day < m_scope.days(); ++day) {
            const auto at = [&](int minute) {
                return m_scope.secondAtWallMinute(day * hours::minutesInDay + minute);
            };
            for (const auto& span : hours.spansOn(m_scope.firstDay().addDays(day), m_calendar)) {
                if (!openings.empty() && at(span.from) <= openings.back().until)
                    openings.back().until = std::max(openings.back().until, at(span.to));
                else
                    openings.push_back({at(span.from), at(span.to)});
            }
        }
        return openings;
    }

    hours::Calendar m_calendar;
    const Scope& m_scope;
    std::map<std::pair<std::string, std::string>, Openings> m_known;
};

std::int64_t openBetween(const Scope& scope, const Openings& openings, std::int64_t from, std::int64_t until)
{
    std::int64_t seconds = 0;
    for (auto opening = std::ranges::upper_bound(openings, from, {}, &Opening::until);
         opening != openings.end() && opening->from < until; ++opening)
        seconds += scope.chosenBetween(std::max(from, opening->from), std::min(until, opening->until));
    return seconds;
}

/// From when each restaurant should have opened until it checked in. Changing the hours writes the same
/// entry, which says nothing of when it opened.
std::map<RestaurantId, Openings> lateOpenings(store::Transaction& tx, const Scope& scope)
{
    std::map<RestaurantId, Openings> late;
    tx.forEach(
        "SELECT restaurant_id, at / 1000 - span, at / 1000 FROM point_entries p WHERE city_id = :city "
        "AND reason = 'checked_in_late' AND at >= ? AND at < ? AND NOT EXISTS (SELECT 1 FROM "
        "restaurant_terms t "
        "WHERE t.city_id = :city AND t.restaurant_id = p.restaurant_id AND t.since = p.at) ORDER BY at",
        [&](const store::Cursor& row) { late[{row.integer(0)}].push_back({row.integer(1), row.integer(2)}); },
        Time(Seconds(scope.from())), Time(Seconds(scope.until()) + 24h));
    return late;
}

} // namespace

std::map<RestaurantId, PromisedHours> promisedHours(store::Transaction& tx, const Scope& scope)
{
    const auto only = scope.filter().restaurantId;
    Timetables timetables(tx.city(), scope);
    std::vector<Terms> history;
    tx.forEach(
        "SELECT r.id, t.since / 1000, t.paused_until / 1000, t.gone, t.opening_hours, t.holidays "
        "FROM restaurants r CROSS JOIN restaurant_terms t WHERE r.city_id = :city AND r.id BETWEEN ? AND ? "
        "AND t.city_id = r.city_id AND t.restaurant_id = r.id AND t.since < ? AND t.since >= COALESCE(("
        "SELECT MAX(e.since) FROM restaurant_terms e WHERE e.city_id = r.city_id AND e.restaurant_id = r.id "
        "AND e.since <= ?), 0) ORDER BY r.id, t.since",
        [&](const store::Cursor& row) {
            history.push_back({{row.integer(0)},
                               row.integer(1),
                               row.integer(2),
                               row.integer(3) == 0 ? &timetables.of(row.text(4), row.text(5)) : nullptr});
        },
        only.value_or(RestaurantId()), only.value_or(RestaurantId{std::numeric_limits<std::int64_t>::max()}),
        Time(Seconds(scope.until())), Time(Seconds(scope.from())));

    auto late = lateOpenings(tx, scope);
    std::map<RestaurantId, PromisedHours> all;
    for (auto terms = history.begin(); terms != history.end(); ++terms) {
        const auto next = terms + 1;
        const auto until =
            next != history.end() && next->restaurant == terms->restaurant ? next->since : secondOf(tx.now());
        const auto promised = terms->openings ? openBetween(scope, *terms->openings, terms->since, until) : 0;
        if (promised == 0)
            continue;
        auto& sums = all[terms->restaurant];
        sums.promised += promised;
        sums.paused +=
            openBetween(scope, *terms->openings, terms->since, std::min(until, terms->pausedUntil));
        for (const auto& shut : late[terms->restaurant]) {
            const auto from = std::max({shut.from, terms->since, terms->pausedUntil});
            if (from < std::min(until, shut.until))
                sums.paused += openBetween(scope, *terms->openings, from, std::min(until, shut.until));
        }
    }
    return all;
}

} // namespace tiffin::reports
