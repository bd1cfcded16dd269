#pragma once

#include "store/transaction.h"
#include "tests/reports/old_city.h"

namespace tiffin::test {

/// Past orders are placed from 10:00 to 22:00 in India each day, the last of them on 30 March 2026.
inline constexpr Time lastDayOpens = std::chrono::sys_days(std::chrono::year(2026) / 3 / 30) + 4h + 30min;
inline constexpr std::int64_t firstPastOrder = 512;
inline constexpr int zonesOfOldCity = 20;
/// The first restaurant and the first courier have one in 32 of each day's last so many orders, and no
/// others.
inline constexpr std::int64_t busyEvening = 10'240;

/// An empty event for each past order. The city must have been founded and no more.
void writePastLog(store::Connection& connection, const OldCitySize& size);
/// The orders, the rows that hang on them, and the reports' archive. The city must have its restaurants and
/// couriers.
void writePastOrders(store::Connection& connection, const City& city, const OldCitySize& size);

} // namespace tiffin::test
