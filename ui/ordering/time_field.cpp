#include "ui/ordering/time_field.h"

#include "hours/opening_hours.h"
#include "protocol/local_time.h"
#include "ui/forms/suggestions.h"
#include "ui/ordering/typed_time.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

TimeField::TimeField(const Client& client, QWidget* parent) : QLineEdit(parent), m_client(client)
{
    setObjectName("when");
    setMaxLength(40);
    setPlaceholderText(tr("As soon as possible, or type 19:30 or fri 12:00"));
    m_suggestions = new Suggestions(this);
    connect(this, &QLineEdit::textEdited, this, &TimeField::read);
    connect(m_suggestions, &Suggestions::wanted, this, &TimeField::listSlots);
    connect(m_suggestions, &Suggestions::taken, this, &TimeField::take);
}

void TimeField::setKitchen(RestaurantId restaurant, Seconds lead)
{
    m_restaurant = restaurant;
    m_lead = lead;
}

void TimeField::read()
{
    auto times = readTypedTime(text(), m_client.now(), timeZoneOf(m_client.view().city()));
    // Of the two half past sevens, the one that the kitchen can meet.
    std::ranges::stable_partition(times, [this](Time due) { return isOpenFor(due); });
    m_due = times.empty() ? std::nullopt : std::optional(times.front());
    offer({times.begin(), times.end()});
    emit dueChanged();
}

void TimeField::listSlots()
{
    std::vector<std::optional<Time>> times{std::nullopt};
    if (const auto* restaurant = m_client.view().restaurants().find(m_restaurant)) {
        const auto found =
            hours::CityHours(m_client.view().city())
                .orderSlots(*restaurant,
                            {.now = m_client.now(), .notice = m_lead, .lead = m_lead, .count = 96});
        times.insert(times.end(), found.begin(), found.end());
    }
    if (m_due && std::ranges::count(times, m_due) == 0)
        times.insert(std::ranges::lower_bound(times, m_due), m_due);
    offer(std::move(times));
}

void TimeField::offer(std::vector<std::optional<Time>> times)
{
    m_offered = std::move(times);
    std::vector<Suggestion> rows;
    for (const auto due : m_offered) {
        if (due)
            rows.push_back({spelled(*due),
                            *due - m_client.now() < 24h ? Wording::relative(*due, m_client.now()) : QString(),
                            isOpenFor(*due) ? QString() : tr("Closed then"), Tone::Warning, Icon::Clock});
        else
            rows.push_back({.text = tr("As soon as possible"), .icon = Icon::Bolt});
    }
    m_suggestions->offer(std::move(rows),
                         static_cast<int>(std::ranges::find(m_offered, m_due) - m_offered.begin()));
}

void TimeField::take(int row, bool byTab)
{
    m_due = m_offered[row];
    setText(m_due ? spelled(*m_due) : QString());
    emit dueChanged();
    if (!byTab)
        emit taken();
}

bool TimeField::isOpenFor(Time due) const
{
    const auto* restaurant = m_client.view().restaurants().find(m_restaurant);
    return !restaurant ||
           hours::takesOrders(hours::CityHours(m_client.view().city())
                                  .state(*restaurant, std::max<Time>(m_client.now(), due - m_lead)));
}

QString TimeField::spelled(Time due) const
{
    return hours::CityHours(m_client.view().city()).writeTime(due, m_client.now());
}

} // namespace tiffin::ui
