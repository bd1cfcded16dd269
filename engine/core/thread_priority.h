#pragma once

#include "core/time.h"

#include <functional>

namespace tiffin {

/// How readily a thread leaves the processor to others, as `nice` counts it.
enum class Niceness { Background = 10, Idle = 19 };

/// Lets people's commands go before this thread's work, for the rest of its life. The threads that it starts
/// inherit that.
void yieldToCommands(Niceness niceness);

/// Runs the work on a thread that has only the time that no other wants, and waits for it. Unlike a nice
/// thread's, its core counts as free when a command wakes. On full cores it all but stops, so it must hold no
/// lock that a command needs. If that lasts for `patience`, `starved` is called once, to tell it to end.
void runInSpareTime(const std::function<void()>& work, Millis patience, const std::function<void()>& starved);

/// Whether such work would now get a tenth of a core, as a `Background` thread does at worst. Finding out
/// takes a quarter of a second, and longer on full cores.
bool hasSpareTime();

} // namespace tiffin
