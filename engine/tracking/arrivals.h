#pragma once

#include "core/fields.h"
#include "core/time.h"

namespace tiffin::tracking {

/// Moves an estimate that people have seen toward a fresh one, so that it drifts and does not jump.
Time smoothed(Time shown, Time fresh, Millis elapsed);

/// How much later orders arrive than they would alone, with a courier waiting for the food: the price of
/// batches and of a busy fleet. It follows the median, so that one stuck order does not move every quote.
struct UsualDelay {
    /// With no history, a courier who is not quite on time and a short wait at the lights.
    double seconds = 90;
    int samples = 0;
    TIFFIN_FIELDS(seconds, samples)

    Seconds value() const { return roundSeconds(seconds); }
    void learn(Millis delay);
};

} // namespace tiffin::tracking
