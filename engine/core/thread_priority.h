#pragma once

namespace tiffin {

/// How readily a thread leaves the processor to others, as `nice` counts it.
enum class Niceness { Background = 10, Idle = 19 };

/// Lets people's commands go before this thread's work, for the rest of its life. The threads that it starts
/// inherit that.
void yieldToCommands(Niceness niceness);

} // namespace tiffin
