#pragma once

#include "rewards/ranking.h"
#include "rewards/zone_grid.h"

namespace tiffin::rewards {

/// Brings a city's boards up to the last day that has ended, in steps of a few milliseconds.
///
/// It reads the zones, then the restaurants and their scores in the order of their ids, and then writes the
/// boards in the order of their zones, so that neither pass jumps about in the file. The database notes only
/// the day that the boards have reached. A run that stops is made again from its start, by any engine.
class BoardRun {
public:
    /// How long after midnight a day is taken to have ended, for commands that began just before.
    static constexpr Seconds settling = 1min;

    /// It only reads.
    static bool hasWork(store::Transaction& tx);
    /// False if there was nothing to do. If the transaction fails, go on with a new `BoardRun`.
    bool step(store::Transaction& tx);

private:
    enum class Stage : std::uint8_t { Resting, ReadingZones, Seating, Ranking };

    void begin(QDate through, QDate target);
    void readZones(store::Transaction& tx);
    void seat(store::Transaction& tx);
    void rankNextZone(store::Transaction& tx);

    Stage m_stage = Stage::Resting;
    QDate m_through;
    QDate m_target;
    std::vector<BoardPeriod> m_periods;
    /// The last zone or restaurant read.
    std::int64_t m_afterId = 0;
    ZoneGrid m_grid;
    /// Each zone's, for each of the periods.
    std::map<ZoneId, std::vector<std::vector<Contender>>> m_contenders;
};

} // namespace tiffin::rewards
