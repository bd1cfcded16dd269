#include "reports/scope.h"

#include "catalog/cities.h"
#include "hours/calendar.h"

#include <QCoreApplication>

namespace tiffin::reports {
namespace {

struct ScopeText {
    Q_DECLARE_TR_FUNCTIONS(Reports)
};

Result<QDate> dayIn(const QString& text, QDate otherwise)
{
    constexpr int firstYear = 1971;
    const auto day = text.isEmpty() ? otherwise : hours::readDate(text);
    if (!day.isValid() || day.year() < firstYear)
        return Error{ErrorCode::Invalid, ScopeText::tr("A report's days are dates such as 2026-12-01.")};
    return day;
}

Result<> checkPeriod(QDate first, QDate last, const ReportFilter& filter)
{
    if (last < first)
        return Error{ErrorCode::Invalid, ScopeText::tr("The period ends before it begins.")};
    if (first.daysTo(last) >= ReportFilter::mostDays) {
        return Error{ErrorCode::Invalid,
                     ScopeText::tr("A report covers at most %1 days.").arg(ReportFilter::mostDays)};
    }
    if (filter.fromHour < 0 || filter.fromHour > 23 || filter.toHour < 0 || filter.toHour > 24 ||
        filter.fromHour == filter.toHour)
        return Error{ErrorCode::Invalid, ScopeText::tr("The hours are two different ones from 0 to 24.")};
    return {};
}

Result<> confine(store::Transaction& tx, ReportFilter& filter)
{
    if (tx.actor().role == Role::Restaurant) {
        const RestaurantId own{tx.actor().id};
        if (filter.restaurantId.value_or(own) != own || filter.courierId)
            return Error{ErrorCode::Forbidden, ScopeText::tr("A restaurant sees only its own reports.")};
        filter.restaurantId = own;
    }
    if (filter.zoneId && !nameOfSubject(tx, Tag::Zone, filter.zoneId->value))
        return Error{ErrorCode::NotFound, ScopeText::tr("There is no such zone.")};
    if (filter.restaurantId && !nameOfSubject(tx, Tag::Restaurant, filter.restaurantId->value))
        return Error{ErrorCode::NotFound, ScopeText::tr("There is no such restaurant.")};
    if (filter.courierId && !nameOfSubject(tx, Tag::Courier, filter.courierId->value))
        return Error{ErrorCode::NotFound, ScopeText::tr("There is no such courier.")};
    return {};
}

} // namespace

Result<Scope> Scope::of(store::Transaction& tx, ReportFilter filter)
{
    TIFFIN_TRY(confine(tx, filter));
    const auto last = dayIn(filter.to, catalog::localDay(tx.city(), tx.now()));
    TIFFIN_TRY(last);
    const auto first = dayIn(filter.from, last->addDays(-6));
    TIFFIN_TRY(first);
    TIFFIN_TRY(checkPeriod(*first, *last, filter));
    filter.from = first->toString(Qt::ISODate);
    filter.to = last->toString(Qt::ISODate);

    Scope scope;
    scope.m_filter = std::move(filter);
    scope.m_firstDay = *first;
    scope.layOut(tx.city(), *last);
    if (scope.m_quarters.empty())
        return Error{ErrorCode::Invalid, ScopeText::tr("The city's clocks skipped that day.")};
    return scope;
}

void Scope::layOut(const City& city, QDate lastDay)
{
    const hours::Calendar calendar(city);
    const auto start = catalog::startOfDay(city, m_firstDay);
    const auto end = catalog::startOfDay(city, lastDay.addDays(1));
    const bool wraps = m_filter.toHour < m_filter.fromHour;
    m_from = secondOf(start);
    std::int64_t chosen = 0;
    for (auto time = start; time < end; time += Seconds(quarterLength)) {
        const auto wall = calendar.wallTime(time);
        Quarter quarter{static_cast<int>(m_firstDay.daysTo(wall.day)) * hours::minutesInDay + wall.minute};
        const bool begun = quarter.hour() >= m_filter.fromHour;
        const bool going = quarter.hour() < m_filter.toHour;
        quarter.chosen = wraps ? begun || going : begun && going;
        quarter.chosenBefore = chosen;
        chosen += quarter.chosen ? quarterLength : 0;
        m_quarters.push_back(quarter);
    }
}

FactSearch Scope::search(Sheet sheet, std::vector<Field> fields) const
{
    if (m_filter.zoneId)
        fields.emplace_back(Tag::Zone);
    if (m_filter.restaurantId)
        fields.emplace_back(Tag::Restaurant);
    if (m_filter.courierId)
        fields.emplace_back(Tag::Courier);
    return {sheet, std::move(fields), Time(Seconds(m_from)), Time(Seconds(until()))};
}

std::int64_t Scope::chosenBetween(std::int64_t from, std::int64_t until) const
{
    const auto chosenBefore = [this](std::int64_t second) {
        const auto offset = std::clamp(second, m_from, this->until()) - m_from;
        const auto index = std::min(offset / quarterLength, std::ssize(m_quarters) - 1);
        const auto& quarter = m_quarters[index];
        return quarter.chosenBefore + (quarter.chosen ? offset - index * quarterLength : 0);
    };
    return until > from ? chosenBefore(until) - chosenBefore(from) : 0;
}

std::int64_t Scope::secondAtWallMinute(int minute) const
{
    constexpr int minutes = quarterLength / 60;
    // The clocks change by two hours at most, and of an hour that they repeat the first is meant.
    auto index = std::clamp<std::ptrdiff_t>(minute / minutes - 8, 0, std::ssize(m_quarters));
    while (index < std::ssize(m_quarters) && m_quarters[index].minute + minutes <= minute)
        ++index;
    if (index == std::ssize(m_quarters))
        return until();
    return m_from + index * quarterLength + 60 * std::max(0, minute - m_quarters[index].minute);
}

std::optional<QString> nameOfSubject(store::Transaction& tx, Tag tag, std::int64_t id)
{
    return tx.value<QString>("SELECT name FROM " + nameOf(tag) + "s WHERE city_id = :city AND id = ?", id);
}

} // namespace tiffin::reports
