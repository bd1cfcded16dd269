#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

namespace tiffin {

inline std::optional<double> meanOf(const std::vector<double>& values)
{
    if (values.empty())
        return std::nullopt;
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// By nearest rank: the least value that this share of them do not exceed.
inline std::optional<double> quantileOf(std::vector<double> values, double share)
{
    if (values.empty())
        return std::nullopt;
    const auto rank = values.begin() +
                      static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(values.size()))) - 1;
    std::ranges::nth_element(values, rank);
    return *rank;
}

} // namespace tiffin
