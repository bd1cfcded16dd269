#pragma once

#include "reports/scope.h"

#include <unordered_map>

namespace tiffin::reports {

/// One measure over some orders.
struct Sum {
    /// What counts as a good estimate.
    static constexpr std::int64_t closeEnough = 5 * 60;

    std::int64_t count = 0;
    std::int64_t total = 0;
    std::int64_t absolute = 0;
    std::int64_t close = 0;
};

/// All that is summed for one row of a table. Spans are seconds, and money is minor units.
struct Group {
    std::array<Sum, Field::measures> sums{};
    /// An order on a trip of three counts a third.
    double trips = 0;
    /// Percentiles reorder them.
    mutable std::vector<std::int32_t> clicksToDoor;
    std::int64_t worked = 0;
    std::int64_t pay = 0;
    std::int64_t promised = 0;
    std::int64_t paused = 0;
    std::int64_t refusals = 0;
    std::int64_t diningSales = 0;

    const Sum& operator[](Measure measure) const { return sums[static_cast<std::size_t>(measure)]; }
};

/// What a table's rows are. Time is hours in a period of a day or two, and else days.
enum class Axis : std::uint8_t { Time, Hour, Zone, Restaurant, Courier, Ending, Override };

/// The sums of a scope, whole and along some axes.
class Survey {
public:
    using Groups = std::unordered_map<std::int64_t, Group>;

    Survey(store::Transaction& tx, const Scope& scope, const std::vector<Axis>& axes);

    /// Sums these measures, and shows `watch` each order that counts.
    void addOrders(std::vector<Measure> measures, const std::function<void(const Fact&)>& watch = {});
    void addOffers();
    /// Shifts and pay belong to no zone or restaurant. With such a filter it adds nothing and returns false.
    bool addShiftsAndPay(bool withPay);
    /// The same for promised hours, refusals and tables' bills, which belong to no zone or courier.
    bool addPremises();

    const Group& whole() const { return m_whole; }
    /// By id, by the value of an enum, or by the hour or the day from the first midnight.
    const Groups& along(Axis axis) const;
    bool isHourly() const { return m_scope.days() <= 2; }
    std::int64_t timeKeyOf(const Scope::Quarter& quarter) const
    {
        return isHourly() ? quarter.minute / 60 : quarter.day();
    }

private:
    template <class Add>
    void addTo(const Fact& fact, const Add& add);
    void addSheet(Sheet sheet, const std::vector<Measure>& measures,
                  const std::function<void(const Fact&)>& watch);
    void addShifts();
    void addWork(CourierId courier, Time from, Time until, int sign, std::vector<std::int64_t>& byQuarter);
    void addByRestaurant(std::string_view sql, std::int64_t Group::* sum);
    Group* groupOf(Axis axis, std::int64_t key);

    store::Transaction& m_tx;
    const Scope& m_scope;
    Group m_whole;
    std::vector<std::pair<Axis, Groups>> m_axes;
};

/// The field by which an axis other than the two of time tells its rows apart.
std::optional<Field> fieldOf(Axis axis);

} // namespace tiffin::reports
