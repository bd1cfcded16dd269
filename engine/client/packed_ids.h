#pragma once

#include <cstdint>
#include <cstdlib>

namespace tiffin {

/// Whether an id can be live beside another. An IdMap takes memory for all the ids between its first and its
/// last, so one that is damaged must not reach it.
inline bool isNearInId(std::int64_t known, std::int64_t id)
{
    constexpr auto widestSpan = std::int64_t{1} << 29;
    return known > 0 && id > 0 && std::abs(id - known) < widestSpan;
}

} // namespace tiffin
