#include "catalog/cities.h"

#include "catalog/phones.h"
#include "formats/currencies.h"
#include "hours/opening_hours.h"
#include "protocol/local_time.h"
#include "protocol/points.h"
#include "protocol/validation.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimeZone>

namespace tiffin::catalog {
namespace {

struct CityText {
    Q_DECLARE_TR_FUNCTIONS(Cities)
};

Result<> checkSettings(const CitySettings& settings)
{
    const auto& dispatch = settings.dispatch;
    const std::initializer_list<std::pair<const char*, std::int64_t>> positive{
        {"tick", dispatch.tick.count()},
        {"candidates", dispatch.candidates},
        {"silent_after", dispatch.silentAfter.value_or(1s).count()},
        {"offer_lifetime", settings.offerLifetime.count()},
        {"offers_before_pool", settings.offersBeforePool},
        {"escalate_every", settings.escalateEvery.count()},
        {"accept_within", settings.acceptWithin.value_or(1s).count()},
        {"target_click_to_door", settings.targetClickToDoor.count()},
        {"delivery_radius", std::llround(settings.deliveryRadius.value_or(1_m).value)},
        {"booking_grace", settings.bookingGrace.count()},
        {"kitchen_behind_by", settings.alerts.kitchenBehindBy.count()},
        {"stationary_after", settings.alerts.stationaryAfter.count()},
        {"off_route_by", std::llround(settings.alerts.offRouteBy.value)}};
    for (const auto& [name, value] : positive) {
        if (value <= 0)
            return Error{ErrorCode::Invalid, CityText::tr("The setting %1 must be above zero.").arg(name)};
    }
    const std::initializer_list<std::pair<const char*, Seconds>> spans{
        {"batch_delay", dispatch.batchDelay},
        {"escalated_batch_delay", dispatch.escalatedBatchDelay},
        {"detour_cap", dispatch.detourCap.value_or(0s)},
        {"pickup_service", dispatch.pickupService},
        {"dropoff_service", dispatch.dropoffService},
        {"scheduled_lead", settings.scheduledLead},
        {"ready_buffer", settings.readyBuffer},
        {"booking_hold", settings.bookingHold},
        {"free_waiting", settings.pay.freeWaiting},
        {"late_by", settings.alerts.lateBy}};
    for (const auto& [name, span] : spans) {
        if (span < 0s)
            return Error{ErrorCode::Invalid, CityText::tr("The setting %1 cannot be negative.").arg(name)};
    }
    if (settings.trailDays < 0 || settings.trailDays > 3650)
        return Error{ErrorCode::Invalid, CityText::tr("The setting trail_days must be from 0 to 3650.")};
    for (const auto& day : settings.holidays)
        TIFFIN_TRY(hours::checkHoliday(day));
    return checkPointRules(settings.points);
}

/// Qt takes a bare word such as "Vienna" for a rule that means UTC, and does not list zones' former names.
bool isKnownZone(const QString& name)
{
    const QFileInfo file(qEnvironmentVariable("TZDIR", "/usr/share/zoneinfo") + u'/' + name);
    return QTimeZone(name.toUtf8()).isValid() &&
           (file.isFile() || QTimeZone::availableTimeZoneIds().contains(name.toUtf8()));
}

} // namespace

Result<> checkCity(const City& city)
{
    const auto invalid = [](const QString& message) { return Error{ErrorCode::Invalid, message}; };
    if (city.name.trimmed().isEmpty())
        return invalid(CityText::tr("A city needs a name."));
    if (!isKnownZone(city.timeZone))
        return invalid(
            CityText::tr("%1 is not a time zone; use a name such as Europe/Helsinki.").arg(city.timeZone));
    if (city.currency == Currency())
        return invalid(CityText::tr("A city needs a currency."));
    if (!formats::isKnownCurrency(city.currency))
        return invalid(CityText::tr("%1 is not a currency code; use one of ISO 4217, such as EUR or JPY.")
                           .arg(city.currency.code()));
    if (!isKnownCountry(city.country))
        return invalid(
            CityText::tr("%1 is not a country code; use two letters such as FI.").arg(city.country));
    if (Validator validator(city.currency); !validator.check(city.settings))
        return validator.error();
    return checkSettings(city.settings);
}

City addCity(store::Connection& connection, City city)
{
    const auto others = listCities(connection);
    city.id = std::max(city.id, CityId{others.empty() ? 1 : others.back().value + 1});
    store::stampCurrency(city, city.currency);
    store::Transaction(connection, city).insert(city);
    return city;
}

std::vector<CityId> listCities(store::Connection& connection)
{
    const City none;
    return store::Transaction(connection, none).column<CityId>("SELECT id FROM cities ORDER BY id");
}

std::optional<City> findCity(store::Connection& connection, CityId id)
{
    // Its settings hold money, which can be read only in its currency.
    City city{.id = id};
    store::Transaction tx(connection, city);
    city.currency = tx.value<Currency>("SELECT currency FROM cities WHERE id = :city").value_or(Currency());
    return tx.find<City>(id);
}

Result<Done> changeSettings(store::Transaction& tx, const ChangeSettings& command)
{
    TIFFIN_TRY(checkSettings(command.settings));
    auto city = *tx.lock<City>(tx.city().id);
    tx.change(city, [&](City& edited) { edited.settings = command.settings; });
    return Done{};
}

QDate localDay(const City& city, Time time)
{
    return localTime(city, time).date();
}

Time startOfDay(const City& city, QDate day)
{
    return Time(Millis(day.startOfDay(timeZoneOf(city)).toMSecsSinceEpoch()));
}

QString nameOf(store::Transaction& tx, const Actor& actor)
{
    switch (actor.role) {
    case Role::System:
        return CityText::tr("Tiffin");
    case Role::Planner:
        return CityText::tr("The planner");
    case Role::Administrator:
        return actor.name.isEmpty() ? CityText::tr("An administrator") : actor.name;
    case Role::Dispatcher:
        return actor.name.isEmpty() ? CityText::tr("The dispatcher at the main console") : actor.name;
    case Role::Restaurant:
        return tx.find<Restaurant>({actor.id})
            .value_or(Restaurant{.name = CityText::tr("The restaurant")})
            .name;
    case Role::Courier:
        return tx.find<Courier>({actor.id}).value_or(Courier{.name = CityText::tr("The courier")}).name;
    case Role::Customer:
        break;
    }
    return CityText::tr("The customer");
}

} // namespace tiffin::catalog
