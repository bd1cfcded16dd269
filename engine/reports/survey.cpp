#include "reports/survey.h"

#include "protocol/shifts.h"
#include "reports/promised_hours.h"
#include "store/mapping.h"

namespace tiffin::reports {
namespace {

void addMeasure(Group& group, Measure measure, std::int64_t value)
{
    auto& sum = group.sums[static_cast<std::size_t>(measure)];
    ++sum.count;
    sum.total += value;
    sum.absolute += std::abs(value);
    sum.close += std::abs(value) <= Sum::closeEnough;
}

} // namespace

std::optional<Field> fieldOf(Axis axis)
{
    static constexpr std::array<std::optional<Field>, 7> fields{
        std::nullopt, std::nullopt,    Tag::Zone,        Tag::Restaurant,
        Tag::Courier, Measure::Ending, Measure::Override};
    return fields[static_cast<std::size_t>(axis)];
}

Survey::Survey(store::Transaction& tx, const Scope& scope, const std::vector<Axis>& axes)
    : m_tx(tx), m_scope(scope)
{
    for (const auto axis : axes)
        m_axes.emplace_back(axis, Groups());
}

const Survey::Groups& Survey::along(Axis axis) const
{
    return std::ranges::find(m_axes, axis, &std::pair<Axis, Groups>::first)->second;
}

Group* Survey::groupOf(Axis axis, std::int64_t key)
{
    const auto found = std::ranges::find(m_axes, axis, &std::pair<Axis, Groups>::first);
    return found == m_axes.end() ? nullptr : &found->second[key];
}

/// The fact must be in one of the chosen hours.
template <class Add>
void Survey::addTo(const Fact& fact, const Add& add)
{
    const auto& quarter = *m_scope.quarterAt(fact[Tag::At]);
    add(m_whole);
    for (auto& [axis, groups] : m_axes) {
        if (axis == Axis::Time)
            add(groups[timeKeyOf(quarter)]);
        else if (axis == Axis::Hour)
            add(groups[quarter.hour()]);
        else if (const auto field = *fieldOf(axis); fact.has(field) || axis == Axis::Zone)
            add(groups[fact[field]]);
    }
}

void Survey::addSheet(Sheet sheet, const std::vector<Measure>& measures,
                      const std::function<void(const Fact&)>& watch)
{
    std::vector<Field> fields(measures.begin(), measures.end());
    for (const auto& [axis, groups] : m_axes) {
        if (const auto field = fieldOf(axis))
            fields.push_back(*field);
    }
    const auto wants = [&](Measure measure) { return std::ranges::count(measures, measure) > 0; };
    const bool spread = wants(Measure::ClickToDoor);
    const bool trips = wants(Measure::TripSize);
    const auto addFact = [&](const Fact& fact) {
        addTo(fact, [&](Group& group) {
            for (const auto measure : measures) {
                if (fact.has(measure))
                    addMeasure(group, measure, fact[measure]);
            }
            if (spread && fact.has(Measure::ClickToDoor))
                group.clicksToDoor.push_back(static_cast<std::int32_t>(fact[Measure::ClickToDoor]));
            if (trips && fact.has(Measure::TripSize))
                group.trips += 1.0 / static_cast<double>(fact[Measure::TripSize]);
        });
        if (watch)
            watch(fact);
    };
    scanFacts(m_tx, m_scope.search(sheet, std::move(fields)), [&](std::span<const Fact> facts) {
        for (const auto& fact : facts) {
            if (m_scope.admits(fact))
                addFact(fact);
        }
        return true;
    });
}

void Survey::addOrders(std::vector<Measure> measures, const std::function<void(const Fact&)>& watch)
{
    measures.push_back(Measure::Cancelled);
    addSheet(Sheet::Orders, measures, watch);
}

void Survey::addOffers()
{
    addSheet(Sheet::Offers, {Measure::OfferAccepted}, {});
}

bool Survey::addShiftsAndPay(bool withPay)
{
    if (m_scope.filter().zoneId || m_scope.filter().restaurantId)
        return false;
    addShifts();
    if (!withPay)
        return true;
    scanFacts(m_tx, m_scope.search(Sheet::Pay, {Tag::Courier, Tag::Pay}), [&](std::span<const Fact> facts) {
        for (const auto& fact : facts) {
            if (m_scope.admits(fact))
                addTo(fact, [&](Group& group) { group.pay += fact[Tag::Pay]; });
        }
        return true;
    });
    return true;
}

void Survey::addShifts()
{
    std::vector<std::int64_t> byQuarter(m_scope.quarters().size());
    const auto addShift = [&](const store::Cursor& row) {
        const CourierId courier{row.integer(0)};
        if (m_scope.filter().courierId.value_or(courier) != courier)
            return;
        const auto end = store::fromColumn<std::optional<Time>>(row, 2).value_or(m_tx.now());
        addWork(courier, store::fromColumn<Time>(row, 1), end, 1, byQuarter);
        if (row.text(3) == "[]")
            return;
        for (const auto& rest : store::decodeJson<std::vector<ShiftBreak>>(row.text(3), {}))
            addWork(courier, rest.from, std::min(rest.until, end), -1, byQuarter);
    };
    const std::string select =
        "SELECT courier_id, started_at, ended_at, breaks FROM shifts WHERE city_id = :city AND ";
    m_tx.forEach(select + "ended_at > ? AND started_at < ?", addShift, Time(Seconds(m_scope.from())),
                 Time(Seconds(m_scope.until())));
    m_tx.forEach(select + "state = 'working'", addShift);

    for (std::size_t index = 0; index < byQuarter.size(); ++index) {
        if (!m_scope.quarters()[index].chosen || byQuarter[index] == 0)
            continue;
        Fact moment;
        moment[Tag::At] = m_scope.from() + Scope::quarterLength * static_cast<std::int64_t>(index);
        addTo(moment, [&](Group& group) { group.worked += byQuarter[index]; });
    }
}

void Survey::addWork(CourierId courier, Time from, Time until, int sign, std::vector<std::int64_t>& byQuarter)
{
    auto start = std::max(secondOf(from), m_scope.from());
    const auto end = std::min(secondOf(until), m_scope.until());
    const auto chosen = m_scope.chosenBetween(start, end);
    if (chosen == 0)
        return;
    if (auto* group = groupOf(Axis::Courier, courier.value))
        group->worked += sign * chosen;
    for (auto index = (start - m_scope.from()) / Scope::quarterLength; start < end; ++index) {
        const auto next = std::min(end, m_scope.from() + (index + 1) * Scope::quarterLength);
        byQuarter[index] += sign * (next - start);
        start = next;
    }
}

/// The statement gives a second, a restaurant and an amount for each row between two times.
void Survey::addByRestaurant(std::string_view sql, std::int64_t Group::* sum)
{
    m_tx.forEach(
        sql,
        [&](const store::Cursor& row) {
            Fact fact;
            fact[Tag::At] = row.integer(0);
            fact[Tag::Restaurant] = row.integer(1);
            if (m_scope.admits(fact))
                addTo(fact, [&](Group& group) { group.*sum += row.integer(2); });
        },
        Time(Seconds(m_scope.from())), Time(Seconds(m_scope.until())));
}

bool Survey::addPremises()
{
    if (m_scope.filter().zoneId || m_scope.filter().courierId)
        return false;
    addByRestaurant("SELECT at / 1000, restaurant_id, refusals FROM stock_refusals WHERE city_id = :city "
                    "AND at >= ? AND at < ?",
                    &Group::refusals);
    addByRestaurant(
        "SELECT b.closed_at / 1000, b.restaurant_id, b.total - (SELECT CAST(COALESCE(SUM(r.amount), 0) "
        "AS BIGINT) FROM bill_refunds r WHERE r.city_id = b.city_id AND r.bill_id = b.id) FROM bills b "
        "WHERE b.city_id = :city AND b.state = 'paid' AND b.closed_at >= ? AND b.closed_at < ?",
        &Group::diningSales);
    for (const auto& [restaurant, hours] : promisedHours(m_tx, m_scope)) {
        for (auto* group : {&m_whole, groupOf(Axis::Restaurant, restaurant.value)}) {
            if (group) {
                group->promised += hours.promised;
                group->paused += hours.paused;
            }
        }
    }
    return true;
}

} // namespace tiffin::reports
