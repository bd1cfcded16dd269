#pragma once

#include "dispatch/problem.h"
#include "dispatch/subset_index.h"

namespace tiffin::dispatch {

/// The orders that are worth trying with one another. Each thread has its own, as it fills in when asked.
class Neighbours {
public:
    struct Lists {
        /// Those that could share its trip, the likeliest first.
        std::vector<Index> mates;
        /// Those that want the same couriers: from near its restaurant.
        std::vector<Index> rivals;
        /// Those after which a courier would be near its restaurant in time.
        std::vector<Index> feeders;
    };

    Neighbours(const Problem& problem, std::span<const Index> orders);

    const Lists& of(Index order);

private:
    const Problem& m_problem;
    SubsetIndex m_byRestaurant;
    SubsetIndex m_byDoor;
    std::unordered_map<Index, Lists> m_lists;
};

} // namespace tiffin::dispatch
