#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

namespace tiffin {

using Stopwatch = std::chrono::steady_clock;

struct Timings {
    void add(Stopwatch::duration took)
    {
        millis.push_back(std::chrono::duration<double, std::milli>(took).count());
    }
    void print(const char* name)
    {
        std::ranges::sort(millis);
        if (!millis.empty())
            std::printf("%-52s median %7.1f ms, most %7.1f ms\n", name, millis[millis.size() / 2],
                        millis.back());
    }

    std::vector<double> millis;
};

} // namespace tiffin
