#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace tiffin::dispatch {

/// Calls `work(index)` for every index below `count`, handing them to the threads `batch` at a time. Each
/// call may write only what belongs to its index, so the outcome does not depend on the threads.
template <class Work>
void inParallel(std::size_t count, std::size_t batch, int threads, const Work& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (auto begin = next.fetch_add(batch); begin < count; begin = next.fetch_add(batch)) {
            for (auto index = begin; index < std::min(count, begin + batch); ++index)
                work(index);
        }
    };
    std::vector<std::jthread> others;
    for (int thread = 1; thread < threads && static_cast<std::size_t>(thread) * batch < count; ++thread)
        others.emplace_back(drain);
    drain();
}

} // namespace tiffin::dispatch
