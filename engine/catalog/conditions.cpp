#include "catalog/conditions.h"

#include "catalog/zones.h"
#include "core/stock_names.h"
#include "geo/globe.h"
#include "store/timers.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct ConditionText {
    Q_DECLARE_TR_FUNCTIONS(Conditions)
};

constexpr qsizetype longestLabel = 60;
constexpr std::size_t mostConditions = 200;
constexpr Seconds shortageExtra = 10min;
constexpr auto shortageLasts = 15min;

/// Two engines take turns here, so that no ground gets two conditions of one kind.
std::vector<Condition> lockConditions(store::Transaction& tx, ConditionKind kind, std::optional<ZoneId> zone)
{
    tx.count("condition edits");
    return tx.lockAll<Condition>("ended_at IS NULL AND kind = ? AND COALESCE(zone_id, 0) = ? ORDER BY id",
                                 kind, zone.value_or(ZoneId()).value);
}

Result<> demand(bool holds, const QString& otherwise)
{
    if (!holds)
        return Error{ErrorCode::Invalid, otherwise};
    return {};
}

Result<> checkRoads(const std::vector<std::vector<GeoPoint>>& roads)
{
    constexpr auto mostRoad = 100'000_m;
    constexpr std::size_t mostPoints = 10'000;
    Metres length;
    std::size_t points = 0;
    for (const auto& line : roads) {
        TIFFIN_TRY(demand(line.size() >= 2,
                          ConditionText::tr("Each line of a closed road needs two points or more.")));
        points += line.size();
        for (std::size_t index = 1; index < line.size(); ++index)
            length.value += geo::distanceBetween(line[index - 1], line[index]).value;
    }
    TIFFIN_TRY(demand(length > 0_m, ConditionText::tr("Say which road is closed, in the field roads.")));
    return demand(length <= mostRoad && points <= mostPoints,
                  ConditionText::tr("One closure can cover at most 100 km of road, in 10,000 points."));
}

/// Takes the one figure that the kind uses.
Result<> copyMeasure(const SetCondition& command, Condition& condition)
{
    switch (command.kind) {
    case ConditionKind::LongerQuotes:
        condition.extra = command.extra;
        return demand(command.extra >= 1min && command.extra <= 3h,
                      ConditionText::tr("Quotes can be lengthened by 1 to 180 minutes."));
    case ConditionKind::SlowTravel:
        condition.slowdown = command.slowdown;
        return demand(command.slowdown >= 1_percent,
                      ConditionText::tr("Travel can be slowed by 1 to 100 percent."));
    case ConditionKind::ShorterRadius:
        condition.radius = command.radius;
        return demand(command.radius >= 100_m,
                      ConditionText::tr("The delivery radius must be at least 100 metres."));
    case ConditionKind::RoadClosed:
        condition.roads = command.roads;
        condition.zoneId.reset();
        return checkRoads(command.roads);
    case ConditionKind::NoIntake:
        break;
    }
    return {};
}

void moveEnd(store::Transaction& tx, Condition& condition, Time until)
{
    tx.change(condition, [&](Condition& row) { row.until = until; });
    store::cancelTimer(tx, TimerKind::ConditionEnd, condition.id.value);
    store::setTimer(tx, TimerKind::ConditionEnd, condition.id.value, until);
}

void endCondition(store::Transaction& tx, Condition& condition)
{
    tx.change(condition, [&](Condition& row) { row.endedAt = std::min(tx.now(), row.until); });
    store::cancelTimer(tx, TimerKind::ConditionEnd, condition.id.value);
}

Condition beginCondition(store::Transaction& tx, Condition condition)
{
    condition.setBy = tx.actor();
    condition.setAt = tx.now();
    condition = tx.add(std::move(condition));
    store::setTimer(tx, TimerKind::ConditionEnd, condition.id.value, condition.until);
    return condition;
}

Result<Condition> lockCondition(store::Transaction& tx, ConditionId id)
{
    auto condition = tx.lock<Condition>(id);
    if (!condition)
        return Error{ErrorCode::NotFound, ConditionText::tr("There is no such condition.")};
    if (!condition->isLive())
        return Error{ErrorCode::Conflict, ConditionText::tr("That condition has already ended.")};
    return std::move(*condition);
}

} // namespace

Result<> checkEnd(store::Transaction& tx, Time until)
{
    return demand(until > tx.now() && until <= tx.now() + SetCondition::longest,
                  ConditionText::tr("The end must be in the next 30 days."));
}

Result<Condition> setCondition(store::Transaction& tx, const SetCondition& command)
{
    Condition condition{.kind = command.kind,
                        .zoneId = command.zoneId,
                        .label = command.label.simplified(),
                        .until = command.until};
    TIFFIN_TRY(checkEnd(tx, command.until));
    TIFFIN_TRY(copyMeasure(command, condition));
    TIFFIN_TRY(demand(condition.label.size() <= longestLabel,
                      ConditionText::tr("Give the cause in at most 60 characters.")));
    if (condition.zoneId)
        TIFFIN_TRY(lockZone(tx, *condition.zoneId));
    auto others = lockConditions(tx, condition.kind, condition.zoneId);
    if (others.size() >= mostConditions)
        return Error{ErrorCode::OverCapacity, ConditionText::tr("At most 200 roads can be closed at once.")};
    for (auto& other : others) {
        if (other.roads == condition.roads)
            endCondition(tx, other);
    }
    return beginCondition(tx, std::move(condition));
}

Result<Done> extendCondition(store::Transaction& tx, const ExtendCondition& command)
{
    auto condition = lockCondition(tx, command.conditionId);
    TIFFIN_TRY(condition);
    TIFFIN_TRY(checkEnd(tx, command.until));
    moveEnd(tx, *condition, command.until);
    return Done{};
}

Result<Done> liftCondition(store::Transaction& tx, const LiftCondition& command)
{
    auto condition = lockCondition(tx, command.conditionId);
    TIFFIN_TRY(condition);
    endCondition(tx, *condition);
    return Done{};
}

void expireCondition(store::Transaction& tx, ConditionId id)
{
    if (auto condition = lockCondition(tx, id); condition && condition->until <= tx.now())
        endCondition(tx, *condition);
}

void endConditionsOf(store::Transaction& tx, ZoneId zone)
{
    for (auto& condition : tx.lockAll<Condition>("ended_at IS NULL AND zone_id = ? ORDER BY id", zone))
        endCondition(tx, condition);
}

void lengthenQuotesFor(store::Transaction& tx, const Order& order)
{
    const auto around = zonesAround(tx, tx.get<Restaurant>(order.restaurantId).location);
    const auto zone = around.empty() ? order.zoneId : around.front().id;
    if (zone ? !lockZone(tx, *zone)
             : tx.value<ZoneId>("SELECT zone_id FROM zone_bounds WHERE city_id = :city LIMIT 1").has_value())
        return;
    const Time until = tx.now() + shortageLasts;
    auto present = lockConditions(tx, ConditionKind::LongerQuotes, zone);
    if (present.empty())
        beginCondition(tx, {.zoneId = zone,
                            .label = stored(StockName::ShortOfCouriers),
                            .extra = shortageExtra,
                            .until = until});
    else if (present.front().setBy.role == Role::Planner && present.front().until < until - 1min)
        moveEnd(tx, present.front(), until);
}

} // namespace tiffin::catalog
