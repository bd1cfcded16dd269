#pragma once

#include "client/packed_rows.h"
#include "store/transaction.h"

namespace tiffin::history {

/// Writes a city's checkpoints from the view that its engine already holds, so it reads no table of orders.
///
/// Most hold only the rows that changed since the one before. A whole one follows once those add up to half
/// the city, so a jump unpacks at most one and a half cities, and replays few events.
class Checkpointer {
public:
    static constexpr std::int64_t changesBetween = 600;

    void note(const Event& event);
    bool isDue() const { return !m_chain || m_changes >= changesBetween; }
    /// The view must have taken just the events that were noted. Call `forget` if the commit fails.
    void write(store::Transaction& tx, const LiveView& view);
    /// Has it look up where the checkpoints stand before it writes again.
    void forget() { *this = {}; }

private:
    /// The last checkpoint, and the rows in those since the last whole one.
    struct Chain {
        std::int64_t sequence = 0;
        std::int64_t rows = 0;
    };

    void resume(store::Transaction& tx, const LiveView& view);

    std::optional<Chain> m_chain;
    TouchedRows m_touched;
    std::int64_t m_changes = 0;
    Time m_latest;
};

/// The checkpoints that lead to an event.
struct CheckpointChain {
    /// The whole one, and the last.
    std::int64_t base = 0;
    std::int64_t sequence = 0;
    /// The whole one first.
    std::vector<QByteArray> rows;
    std::vector<QByteArray> erasableIds;
};

/// The first moment that can be shown. None before the city's engine has first run.
std::optional<Time> earliestMoment(store::Transaction& tx);
/// The last event up to which the log has nothing later than the time.
std::int64_t sequenceAt(store::Transaction& tx, Time at);
/// The rows of the whole checkpoint are left empty if it is `heldBase`. None if the event is too early.
std::optional<CheckpointChain> chainTo(store::Transaction& tx, std::int64_t sequence,
                                       std::optional<std::int64_t> heldBase = {});

} // namespace tiffin::history
