#pragma once

#include "rewards/zone_grid.h"
#include "store/transaction.h"

#include <QDate>

namespace tiffin::rewards {

TIFFIN_ENUM(BoardStage, Resting, Seating, Ranking)

/// Brings a city's boards up to the last day that has ended, in steps of a few milliseconds. First every
/// restaurant is seated in its zone, then every zone is ranked for each period since the last run, and at
/// rest late entries are corrected for. Each step moves a cursor in its own transaction, so that any engine
/// can take the next one, also after a crash.
class BoardRun {
public:
    /// How long after midnight a day is taken to have ended, for commands that began just before.
    static constexpr Seconds settling = 1min;

    /// It only reads.
    static bool hasWork(store::Transaction& tx);
    /// False if there was nothing to do.
    bool step(store::Transaction& tx);

private:
    struct Cursor {
        QDate through;
        QDate target;
        BoardStage stage = BoardStage::Resting;
        std::int64_t afterId = 0;
    };

    static std::optional<Cursor> readCursor(store::Transaction& tx);
    bool readZones(store::Transaction& tx, QDate target);
    void seat(store::Transaction& tx, Cursor& cursor);
    static void rankNextZone(store::Transaction& tx, Cursor& cursor);

    ZoneGrid m_zones;
    /// The run that the zones are read for, and the last one read. None once they all are.
    QDate m_zonesFor;
    std::optional<ZoneId> m_lastZone;
};

} // namespace tiffin::rewards
