#pragma once

#include "core/random.h"
#include "core/time.h"

#include <algorithm>

namespace tiffin::simulation {

inline Seconds spanBetween(Random& random, Seconds least, Seconds most)
{
    return roundSeconds(random.between(toSeconds(least), toSeconds(most)));
}

/// A factor around one, as likely to halve as to double, with no freak values.
inline double scatter(Random& random, double spread)
{
    return std::exp(spread * std::clamp(random.normal(0, 1), -2.0, 2.0));
}

/// A stream that depends on one row alone, so that it is the same whenever it is asked for.
template <class Key>
Random streamOf(const Random& random, Key id)
{
    return random.fork(static_cast<std::uint64_t>(id.value));
}

} // namespace tiffin::simulation
