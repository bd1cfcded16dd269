#include "core/thread_priority.h"

#include <chrono>
#include <ctime>
#include <sched.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace tiffin {

void yieldToCommands(Niceness niceness)
{
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), static_cast<int>(niceness));
}

void runInSpareTime(const std::function<void()>& work)
{
    std::thread([&] {
        const sched_param none{};
        sched_setscheduler(0, SCHED_IDLE, &none);
        work();
    }).join();
}

bool hasSpareTime()
{
    using namespace std::chrono;
    const auto began = steady_clock::now();
    timespec used{};
    runInSpareTime([&] {
        while (steady_clock::now() < began + 250ms)
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    });
    return 10 * (seconds(used.tv_sec) + nanoseconds(used.tv_nsec)) >= steady_clock::now() - began;
}

} // namespace tiffin
