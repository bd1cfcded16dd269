#pragma once

#include "store/transaction.h"

namespace tiffin::catalog {

Result<> checkCity(const City& city);
/// Adds a city that `checkCity` has passed, inside a writing transaction, and returns it with its id.
City addCity(store::Connection& connection, City city);
std::vector<CityId> listCities(store::Connection& connection);
std::optional<City> findCity(store::Connection& connection, CityId id);

Result<Done> changeSettings(store::Transaction& tx, const ChangeSettings& command);

/// The city's calendar day at that time.
QDate localDay(const City& city, Time time);
Time startOfDay(const City& city, QDate day);

/// Who an actor is, to start a sentence with. A customer is never named.
QString nameOf(store::Transaction& tx, const Actor& actor);

} // namespace tiffin::catalog
