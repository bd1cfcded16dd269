#include "ui/insights/report_choice.h"

#include "client/client.h"
#include "core/local_text.h"
#include "protocol/local_time.h"
#include "protocol/zone.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

ReportChoice::ReportChoice(const Client& client, QObject* parent) : QObject(parent), m_client(client) {}

void ReportChoice::setFilters(const Filters& filters)
{
    if (std::exchange(m_filters, filters) != m_filters)
        emit changed();
}

QDate ReportChoice::today() const
{
    return localTime(m_client.view().city(), m_client.now()).date();
}

DaySpan ReportChoice::days() const
{
    return m_filters.period == ReportPeriod::ChosenDays ? m_filters.days
                                                        : DaySpan::of(m_filters.period, today());
}

ReportFilter ReportChoice::filterFor(const DaySpan& days) const
{
    auto filter = m_filters.narrowing;
    filter.from = days.first.toString(Qt::ISODate);
    filter.to = days.last.toString(Qt::ISODate);
    if (const auto own = ownRestaurant())
        filter.restaurantId = own;
    return filter;
}

std::optional<RestaurantId> ReportChoice::ownRestaurant() const
{
    return m_client.caller().restaurantId;
}

Actor ReportChoice::reader() const
{
    const auto own = ownRestaurant();
    return own ? Actor::restaurant(*own) : Actor::dispatcher();
}

QString ReportChoice::describe(const ReportFilter& filter) const
{
    const auto& view = m_client.view();
    const auto* zone = filter.zoneId ? view.rows<Zone>().find(*filter.zoneId) : nullptr;
    return Wording::dotted(
        {daysOf(filter).text(),
         filter.toHour - filter.fromHour == 24 ? QString() : hoursOf(filter.fromHour, filter.toHour),
         zone            ? zone->name
         : filter.zoneId ? tr("A zone since removed")
                         : QString(),
         filter.restaurantId ? Wording::restaurant(*filter.restaurantId, view) : QString(),
         filter.courierId ? Wording::courier(*filter.courierId, view) : QString()});
}

DaySpan daysOf(const ReportFilter& filter)
{
    return {QDate::fromString(filter.from, Qt::ISODate), QDate::fromString(filter.to, Qt::ISODate)};
}

QString hoursOf(int fromHour, int toHour)
{
    const auto clock = [](int hour) { return localClock(QTime(hour % 24, 0)); };
    return ReportChoice::tr("%1–%2", "two times of day").arg(clock(fromHour), clock(toHour));
}

} // namespace tiffin::ui
