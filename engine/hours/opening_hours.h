#pragma once

#include "protocol/catalog.h"

#include <QDate>
#include <QHash>

#include <memory>

namespace tiffin::hours {

class Calendar;
struct Rule;
struct OwnDays;

/// Minutes from a day's midnight. One that runs into the next day ends after 24:00.
struct Span {
    int from = 0;
    int to = 0;
    /// No closing time was given, so `to` is only as far as the place is surely open.
    bool openEnd = false;

    bool operator==(const Span&) const = default;
};

/// Some days and their hours, in the reader's language: "Mon–Fri" and "11:00–14:00, 17:00–22:00".
struct SummaryLine {
    QString days;
    QString times;

    bool operator==(const SummaryLine&) const = default;
};

/// Hours read from OpenStreetMap's syntax. Cheap to copy.
class OpeningHours {
public:
    /// Always open.
    OpeningHours() = default;
    /// Empty text is always open. The error of text that is not understood names the cause.
    static Result<OpeningHours> parse(const QString& text);

    /// The same hours, but for a restaurant's own holidays. Of two that share a day, the later in the list
    /// counts.
    OpeningHours withHolidays(const std::vector<Holiday>& holidays) const;

    /// The spans that begin on a day, in order and apart.
    std::vector<Span> spansOn(QDate day, const Calendar& calendar) const;
    /// An ordinary week, and then each exception to it.
    std::vector<SummaryLine> summary() const;
    /// Whether they depend on the city's list of holidays.
    bool mentionsHolidays() const;
    /// Whether weekdays and times are all that there is to them.
    bool isWeekly() const;

private:
    std::shared_ptr<const std::vector<Rule>> m_rules;
    std::shared_ptr<const std::vector<OwnDays>> m_ownDays;
};

TIFFIN_ENUM(Availability, Open, Closed, Paused, NotUnderstood, Gone)

/// Hours that are not understood stop no order.
constexpr bool takesOrders(Availability state)
{
    return state == Availability::Open || state == Availability::NotUnderstood;
}

/// Whether it is ever closed.
inline bool keepsHours(const Restaurant& restaurant)
{
    return !restaurant.openingHours.isEmpty() || !restaurant.holidays.empty();
}

/// Judges restaurants' hours in one city's time zone and by its holidays. It reads each distinct text once,
/// so keep one for a whole list, and make another when the city changes. It belongs to one thread.
class CityHours {
public:
    explicit CityHours(const City& city);

    /// Outside its hours a restaurant is closed, whether or not it is also paused.
    Availability state(const Restaurant& restaurant, Time at) const;
    /// Its hours, or why they are not understood.
    Result<OpeningHours> read(const Restaurant& restaurant) const;

    /// The first moment from `from` on at which it takes orders, after any pause. None within a year.
    std::optional<Time> nextOpening(const Restaurant& restaurant, Time from) const;
    /// The first moment from `from` on that is outside its hours. None within a year.
    std::optional<Time> nextClosing(const Restaurant& restaurant, Time from) const;

    struct SlotSearch {
        Time now;
        /// The least time from now to a slot.
        Seconds notice = 0s;
        /// How long before a slot the kitchen starts, which is when it must be open.
        Seconds lead = 0s;
        /// Slots are whole steps from local midnight.
        std::chrono::minutes step = 15min;
        int count = 48;
    };
    /// The next times for which an order can be scheduled, within 90 days.
    std::vector<Time> orderSlots(const Restaurant& restaurant, const SlotSearch& search) const;

    /// "Open until 22:00", "Closed until Mon 11:00", "Paused until 18:30" or "Hours not understood".
    QString describe(const Restaurant& restaurant, Time at) const;
    /// A time as seen from another: "22:00" on the same day, "Mon 11:00" within the week, else with its date.
    QString writeTime(Time time, Time seenFrom) const;

private:
    const Result<OpeningHours>& parsed(const QString& text) const;
    /// With its holidays, and always open on other days if its hours are not understood.
    OpeningHours inForce(const Restaurant& restaurant) const;

    std::shared_ptr<const Calendar> m_calendar;
    mutable QHash<QString, Result<OpeningHours>> m_read;
};

/// Refuses an entry of `CitySettings::holidays` that is neither "2026-04-03" nor "12-25".
Result<> checkHoliday(const QString& entry);
/// Refuses a restaurant's holiday whose dates or times cannot be read.
Result<> checkHoliday(const Holiday& holiday);

} // namespace tiffin::hours
