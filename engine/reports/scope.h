#pragma once

#include "reports/archive.h"

#include <QDate>

namespace tiffin::reports {

/// A filter that has been checked and laid on the city's clocks. Times are seconds since 1970.
class Scope {
public:
    /// A quarter of an hour, since every time zone's hours and every clock change fall on one.
    struct Quarter {
        /// On the wall clock, from the first day's midnight.
        int minute = 0;
        bool chosen = false;
        std::int64_t chosenBefore = 0;

        int day() const { return minute / (24 * 60); }
        int hour() const { return minute / 60 % 24; }
    };
    static constexpr std::int64_t quarterLength = 15 * 60;

    /// Confines a restaurant to its own orders.
    static Result<Scope> of(store::Transaction& tx, ReportFilter filter);

    const ReportFilter& filter() const { return m_filter; }
    QDate firstDay() const { return m_firstDay; }
    int days() const { return m_quarters.back().day() + 1; }
    std::int64_t from() const { return m_from; }
    std::int64_t until() const { return m_from + quarterLength * std::ssize(m_quarters); }
    const std::vector<Quarter>& quarters() const { return m_quarters; }

    /// Null unless it is in one of the chosen hours.
    const Quarter* quarterAt(std::int64_t second) const
    {
        if (second < m_from || second >= until())
            return nullptr;
        const auto& quarter = m_quarters[(second - m_from) / quarterLength];
        return quarter.chosen ? &quarter : nullptr;
    }
    bool admits(const Fact& fact) const
    {
        return quarterAt(fact[Tag::At]) && (!m_filter.zoneId || m_filter.zoneId->value == fact[Tag::Zone]) &&
               (!m_filter.restaurantId || m_filter.restaurantId->value == fact[Tag::Restaurant]) &&
               (!m_filter.courierId || m_filter.courierId->value == fact[Tag::Courier]);
    }
    /// For facts with these fields, and with those that `admits` needs.
    FactSearch search(Sheet sheet, std::vector<Field> fields) const;

    /// How much of a span falls in the chosen hours.
    std::int64_t chosenBetween(std::int64_t from, std::int64_t until) const;
    /// When the wall clock shows so many minutes from the first day's midnight, kept within the period.
    std::int64_t secondAtWallMinute(int minute) const;

private:
    void layOut(const City& city, QDate lastDay);

    ReportFilter m_filter;
    QDate m_firstDay;
    std::int64_t m_from = 0;
    std::vector<Quarter> m_quarters;
};

/// The name of a zone, a restaurant or a courier, removed or not.
std::optional<QString> nameOfSubject(store::Transaction& tx, Tag tag, std::int64_t id);

} // namespace tiffin::reports
