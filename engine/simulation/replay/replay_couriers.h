#pragma once

#include "simulation/replay/replay_journal.h"
#include "simulation/visit.h"

#include <QCoreApplication>

namespace tiffin::simulation {

/// The minutes on either side of a hand-over. A replay moves in whole minutes, so an odd time is rounded up.
constexpr Minutes halfOf(Minutes service)
{
    return (service + 1min) / 2;
}

/// A recorded day's couriers, who always obey and are never turned round on the way.
class ReplayCouriers {
    Q_DECLARE_TR_FUNCTIONS(ReplayCouriers)

public:
    /// Adds the couriers.
    ReplayCouriers(ReplayStage& stage, ReplayJournal& journal);

    void act();
    bool hasCouriersToCome() const;

private:
    enum class Phase : std::uint8_t { NotYetOn, Standing, Riding, GoneHome };

    struct Rider {
        const formats::RecordedCourier* record = nullptr;
        CourierId id;
        Phase phase = Phase::NotYetOn;
        Turn turn;
        /// Where they stand or are riding to.
        Destination place;
        QString placeName;
        geo::Point point;
        Minutes arrivesAt{};
        Minutes freeAt{};
        Minutes heardAt{-1};
    };

    void advance(Rider& rider);
    void signOn(Rider& rider);
    void setOff(Rider& rider, Destination place);
    void arrive(Rider& rider, Destination wanted);
    void handOver(Rider& rider, const Visit& visit);
    void reportStanding(Rider& rider);

    ReplayStage& m_stage;
    ReplayJournal& m_journal;
    std::vector<Rider> m_riders;
    std::vector<Fix> m_fixes;
};

} // namespace tiffin::simulation
