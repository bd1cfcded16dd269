#pragma once

#include "service/engine.h"
#include "tests/engine/expect.h"

#include <barrier>
#include <thread>

namespace tiffin::test {

/// Each racer is an engine with its own connection and thread.
class Track {
public:
    explicit Track(Town& town)
        : m_town(town), m_engines{town.secondEngine("left"), town.secondEngine("right")}
    {
    }

    /// Sends each side's requests at one instant, and gives the replies of the left and then the right.
    std::vector<AnyReply> race(std::vector<Request> left, std::vector<Request> right)
    {
        std::vector<AnyReply> replies(left.size() + right.size());
        auto* next = replies.data();
        for (auto* side : {&left, &right}) {
            for (auto& request : *side) {
                if (request.id.isEmpty())
                    request.id = "race-" + QString::number(++m_keys);
                m_engines[side == &left ? 0 : 1]->submit(
                    request, [slot = next++](AnyReply reply) { *slot = std::move(reply); });
            }
        }
        std::barrier start(2);
        const auto run = [&](std::size_t side) {
            start.arrive_and_wait();
            m_engines[side]->drain();
        };
        std::thread other(run, 1);
        run(0);
        other.join();
        m_town.engine().advance();
        return replies;
    }

private:
    Town& m_town;
    std::array<std::unique_ptr<service::Engine>, 2> m_engines;
    int m_keys = 0;
};

/// The outcomes, sorted.
inline QString tally(const std::vector<AnyReply>& replies)
{
    QStringList outcomes;
    for (const auto& reply : replies)
        outcomes.push_back(outcomeOf(reply));
    outcomes.sort();
    return outcomes.join(u' ');
}

} // namespace tiffin::test
