#pragma once

#include "tests/system/totals.h"

namespace tiffin::test {

struct LifePlan {
    static constexpr int usualSteps = 3000;

    std::uint64_t seed = 1;
    int steps = usualSteps;
    /// How many of the last commands and happenings a failure tells.
    int told = 20;
};

struct LifeStory {
    Totals totals;
    /// Of the city's whole log.
    QString digest;
    /// Empty if every promise was kept. Otherwise the seed, the step, the promise, the last steps in words,
    /// and the command that repeats it.
    QString failure;
};

/// Founds a small city, lets its people loose on it, and closes it for the night. One seed gives one life.
LifeStory live(const LifePlan& plan);

/// Makes a crash in a life tell its seed and step, too.
void tellOfCrashes();

} // namespace tiffin::test
