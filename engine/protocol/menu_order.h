#pragma once

#include "protocol/catalog.h"

#include <map>

namespace tiffin {

/// Puts one restaurant's dishes in the order of its menu: by position, with each category where its first
/// dish is.
inline void sortAsMenu(std::vector<const Dish*>& dishes)
{
    std::ranges::sort(dishes, {}, [](const Dish* dish) { return std::pair(dish->position, dish->id); });
    std::map<QString, std::size_t> ranks;
    for (const auto* dish : dishes)
        ranks.try_emplace(dish->category, ranks.size());
    std::ranges::stable_sort(dishes, {}, [&](const Dish* dish) { return ranks.at(dish->category); });
}

} // namespace tiffin
