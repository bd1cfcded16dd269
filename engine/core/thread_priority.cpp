#include "core/thread_priority.h"

#include <ctime>
#include <future>
#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace tiffin {
namespace {

void takeOnlySpareTime()
{
    const sched_param none{};
    sched_setscheduler(0, SCHED_IDLE, &none);
}

std::chrono::nanoseconds timeUsedOn(clockid_t threadClock)
{
    timespec used{};
    clock_gettime(threadClock, &used);
    return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

bool isTenthOf(std::chrono::nanoseconds span, std::chrono::nanoseconds used)
{
    return 10 * used >= span;
}

} // namespace

void yieldToCommands(Niceness niceness)
{
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), static_cast<int>(niceness));
}

void runInSpareTime(const std::function<void()>& work, Millis patience, const std::function<void()>& starved)
{
    std::promise<void> done;
    const auto ended = done.get_future();
    std::jthread worker([&] {
        takeOnlySpareTime();
        work();
        done.set_value();
    });
    clockid_t workersClock{};
    pthread_getcpuclockid(worker.native_handle(), &workersClock);
    for (std::chrono::nanoseconds used{}; ended.wait_for(patience) == std::future_status::timeout;) {
        const auto before = std::exchange(used, timeUsedOn(workersClock));
        // Work that waits for a disk or a server uses as little.
        if (!isTenthOf(patience, used - before) && !hasSpareTime())
            return starved();
    }
}

bool hasSpareTime()
{
    using namespace std::chrono;
    const auto began = steady_clock::now();
    nanoseconds used{};
    std::thread([&] {
        takeOnlySpareTime();
        while (steady_clock::now() < began + 250ms)
            used = timeUsedOn(CLOCK_THREAD_CPUTIME_ID);
    }).join();
    return isTenthOf(steady_clock::now() - began, used);
}

} // namespace tiffin
