#include "catalog/delivery_terms.h"

#include "catalog/zones.h"
#include "core/local_text.h"
#include "core/stock_names.h"
#include "geo/globe.h"
#include "hours/opening_hours.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct TermsText {
    Q_DECLARE_TR_FUNCTIONS(DeliveryTerms)
};

struct LocalCondition {
    Condition condition;
    /// Empty for the whole city.
    QString zoneName;
};

/// Those that end last come first, so that a refusal names the time when ordering is possible again.
std::vector<LocalCondition> conditionsFor(store::Transaction& tx, GeoPoint pickup, std::vector<Zone> zones,
                                          Time start)
{
    auto all = tx.select<Condition>("ended_at IS NULL AND kind <> ? AND until > ?", ConditionKind::RoadClosed,
                                    start);
    std::ranges::sort(all, std::greater(),
                      [](const Condition& each) { return std::pair(each.until, each.id); });
    if (std::ranges::any_of(all, [](const Condition& each) { return each.zoneId.has_value(); }))
        std::ranges::move(zonesAround(tx, pickup), std::back_inserter(zones));
    std::vector<LocalCondition> local;
    for (auto& condition : all) {
        const auto zone = std::ranges::find(zones, condition.zoneId, &Zone::id);
        if (!condition.zoneId || zone != zones.end())
            local.push_back({std::move(condition), zone == zones.end() ? QString() : zone->name});
    }
    return local;
}

QString endOf(store::Transaction& tx, Time until)
{
    return hours::CityHours(tx.city()).writeTime(until, tx.now());
}

QString withCause(const QString& sentence, const Condition& condition)
{
    return condition.label.isEmpty()
               ? sentence
               : TermsText::tr("%1 Cause: %2.").arg(sentence, shownName(condition.label));
}

std::optional<Error> stoppage(store::Transaction& tx, std::span<const LocalCondition> conditions,
                              std::span<const Zone> zones, Time start)
{
    for (const auto& [condition, zone] : conditions) {
        if (condition.kind != ConditionKind::NoIntake)
            continue;
        const auto end = endOf(tx, condition.until);
        return Error{
            ErrorCode::Closed,
            withCause(
                zone.isEmpty()
                    ? TermsText::tr("No deliveries are being taken until %1.").arg(end)
                    : TermsText::tr("No deliveries to or from %1 are being taken until %2.").arg(zone, end),
                condition)};
    }
    for (const auto& zone : zones) {
        if (zone.isPaused(start))
            return Error{ErrorCode::Closed, TermsText::tr("Deliveries to %1 are paused until %2.")
                                                .arg(zone.name, endOf(tx, *zone.pausedUntil))};
    }
    return std::nullopt;
}

std::optional<Error> overreach(store::Transaction& tx, std::span<const LocalCondition> conditions,
                               const Restaurant& restaurant, GeoPoint dropoff)
{
    const auto apart = geo::distanceBetween(restaurant.location, dropoff);
    const auto far = [&](Metres distance) { return localDistance(distance, tx.city().country); };
    if (const auto radius = tx.settings().deliveryRadius; radius && apart > *radius)
        return Error{ErrorCode::OutOfArea,
                     TermsText::tr("The drop-off is %1 from %2, which delivers within %3.")
                         .arg(far(apart), restaurant.name, far(*radius))};
    for (const auto& [condition, zone] : conditions) {
        if (condition.kind == ConditionKind::ShorterRadius && apart > condition.radius)
            return Error{
                ErrorCode::OutOfArea,
                withCause(
                    TermsText::tr("The drop-off is %1 from %2, which delivers only within %3 until %4.")
                        .arg(far(apart), restaurant.name, far(condition.radius), endOf(tx, condition.until)),
                    condition)};
    }
    return std::nullopt;
}

} // namespace

Result<> DeliveryTerms::checkMinimum(Money subtotal) const
{
    if (subtotal.minor >= minimum.minor)
        return {};
    return Error{
        ErrorCode::BelowMinimum,
        TermsText::tr("The least order for delivery to %1 is %2 %4. Add %3 %4 more.")
            .arg(zoneName, localAmount(minimum), localAmount(minimum - subtotal), minimum.currency.code())};
}

DeliveryTerms deliveryTerms(store::Transaction& tx, const Restaurant& restaurant,
                            std::optional<GeoPoint> dropoff, Time start)
{
    DeliveryTerms terms{.fee = tx.settings().deliveryFee};
    const auto zones = dropoff ? zonesAround(tx, *dropoff) : std::vector<Zone>();
    if (!zones.empty()) {
        const auto& own = zones.front();
        terms = {own.id, own.name, own.deliveryFee.value_or(terms.fee), own.minimumOrder};
    }
    const auto conditions = conditionsFor(tx, restaurant.location, zones, start);
    for (const auto& [condition, zone] : conditions) {
        auto& longest = condition.setBy.role == Role::Planner ? terms.shortage : terms.extra;
        longest = std::max(longest, condition.extra);
        terms.slowTravel = terms.slowTravel || condition.kind == ConditionKind::SlowTravel;
    }
    terms.refusal = stoppage(tx, conditions, zones, start);
    if (!terms.refusal && dropoff)
        terms.refusal = overreach(tx, conditions, restaurant, *dropoff);
    return terms;
}

} // namespace tiffin::catalog
