#pragma once

#include "dispatch/districts.h"

namespace tiffin::dispatch {

/// Where and when a courier may be free for an order that is not yet placed.
struct Post {
    Index node = 0;
    Spot spot;
    float freeIn = 0;
    float minutesPerMetre = 0;
    /// The chance that nothing else has taken them by then. It is below 1.
    float presence = 0;
};

/// The post of a courier who is free at a node from some moment on.
Post postOf(const Problem& problem, const Districts& districts, Index courier, Index node, Secs freeAt);

/// How long the coming orders are expected to wait for a courier, given where the couriers are.
///
/// An order waits through a minute if its food is ready by then and no courier who is near enough is present.
/// So a second courier in a district is worth less than the first, and a slow kitchen needs nobody close.
class Coverage {
public:
    Coverage(const Problem& problem, const Districts& districts, std::span<const Post> posts);

    /// The minutes of waiting that the courier of one of the posts would save if they were at `wanted`
    /// instead, over their being nowhere.
    double worth(const Post& held, const Post& wanted) const;
    double worth(const Post& held) const;
    void move(const Post& held, const Post& wanted);

private:
    struct Cover {
        /// The chance that none is present of the couriers who are just so many minutes away. The last is for
        /// all who are too far off, and is never read.
        std::array<float, coverSpan + 1> absent{};
        /// The waiting from that minute on, for each minute of orders.
        std::array<float, coverSpan + 1> waiting{};
    };

    void scaleAbsence(const Post& post, float factor);
    void sumWaiting(Index district);

    const Problem& m_problem;
    const Districts& m_districts;
    std::vector<Cover> m_covers;
};

} // namespace tiffin::dispatch
