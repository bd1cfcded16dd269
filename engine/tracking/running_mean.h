#pragma once

#include "core/fields.h"

#include <algorithm>

namespace tiffin::tracking {

/// A mean that is plain at first, and then forgets so that it follows change.
struct RunningMean {
    double mean = 0;
    /// How many samples it stands for.
    double weight = 0;
    TIFFIN_FIELDS(mean, weight)

    /// About the last `memory` samples count.
    void add(double sample, double memory)
    {
        weight = std::min(weight + 1, memory);
        mean += (sample - mean) / weight;
    }

    /// The mean, as if `priorWeight` samples of `prior` had been seen too.
    double towards(double prior, double priorWeight) const
    {
        return prior + (mean - prior) * weight / (weight + priorWeight);
    }
};

} // namespace tiffin::tracking
