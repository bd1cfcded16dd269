#pragma once

#include "protocol/points.h"
#include "store/transaction.h"

namespace tiffin::rewards {

struct Contender {
    RestaurantId id;
    std::int64_t points = 0;
};

/// What the restaurants from `first` to `last` had earned in the period by the end of `through`, in the order
/// of their ids. Those that have earned nothing may be left out.
std::vector<Contender> readScores(store::Transaction& tx, const BoardPeriod& period, QDate through,
                                  RestaurantId first, RestaurantId last);
/// Replaces a zone's board. With no contenders it has none.
void writeBoard(store::Transaction& tx, ZoneId zone, const BoardPeriod& period, QDate through,
                std::vector<Contender> contenders);

/// Whether an entry written after its day has yet to reach the boards, which count up to `through`.
bool hasLatePoints(store::Transaction& tx, QDate through);
/// Corrects the boards for one such restaurant and day. False if there is none.
bool correctBoards(store::Transaction& tx, QDate through);

} // namespace tiffin::rewards
