#pragma once

#include "protocol/timers.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// What has been failed so far.
struct GauntletTally {
    std::set<std::string_view> commands;
    std::set<TimerKind> timers;
    int statements = 0;
    int writes = 0;
};

/// A town in which a command can be made to fail at each of its statements, and then at each write and sync
/// of its commit, before it succeeds under the same key. A failure that leaves a trace throws. It needs a
/// FaultyDisk.
class Gauntlet : public Town {
public:
    explicit Gauntlet(GauntletTally& tally) : m_tally(tally) {}

    template <Message M>
    typename M::Reply run(Actor actor, M command)
    {
        return replyTo<M>(runAt(now(), Request::of(std::move(actor), std::move(command)))).value();
    }
    /// The same for the newest timer of a kind, at the time that it is due. The town's own clock stays.
    void fire(TimerKind kind);

    /// The live row with the highest id.
    template <class Row>
    Row newest() const
    {
        const auto& rows = view().rows<Row>();
        if (rows.empty())
            throw std::runtime_error("There are no " + std::string(Row::table));
        return *std::ranges::max_element(rows, {}, &Row::id);
    }
    OrderVersion seen(OrderId id) { return {id, order(id).version}; }
    int routeVersion(CourierId courier) const { return view().routes().at(courier).version; }

private:
    AnyReply runAt(Time time, Request request);

    GauntletTally& m_tally;
    int m_runs = 0;
};

/// Each takes some commands through the gauntlet, in a town of its own.
using Stories = std::vector<std::pair<const char*, void (*)(Gauntlet&)>>;
Stories deliveryStories();
Stories restaurantStories();
Stories officeStories();

} // namespace tiffin::test
