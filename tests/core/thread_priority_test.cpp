#include "core/thread_priority.h"
#include "tests/support/suite.h"

#include <sched.h>
#include <thread>

namespace tiffin::test {

class ThreadPriorityTest : public QObject {
    Q_OBJECT

    /// False if the test could not be kept to one core.
    static bool onAFullCore(const std::function<void()>& test)
    {
        bool pinned = false;
        std::thread([&] {
            cpu_set_t core{};
            CPU_SET(static_cast<size_t>(sched_getcpu()), &core);
            pinned = sched_setaffinity(0, sizeof core, &core) == 0;
            const std::jthread busy([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
            if (pinned)
                test();
        }).join();
        return pinned;
    }

private slots:
    void workInSpareTimeLeavesItsCallerAsItWas()
    {
        const int before = sched_getscheduler(0);
        int during = -1;
        runInSpareTime([&] { during = sched_getscheduler(0); }, 1h, [] {});
        QCOMPARE(during, SCHED_IDLE);
        QCOMPARE(sched_getscheduler(0), before);
    }

    void aFullCoreHasNoSpareTime()
    {
        bool spare = true;
        QVERIFY(onAFullCore([&] { spare = hasSpareTime(); }));
        QVERIFY(!spare);
    }

    void workThatStarvesIsToldToEnd()
    {
        std::atomic<int> told = 0;
        const auto work = [&] {
            for (const auto end = std::chrono::steady_clock::now() + 1min;
                 told == 0 && std::chrono::steady_clock::now() < end;) {
            }
        };
        QVERIFY(onAFullCore([&] { runInSpareTime(work, 100ms, [&] { ++told; }); }));
        QCOMPARE(told, 1);
    }
};

TIFFIN_TEST(ThreadPriorityTest)

} // namespace tiffin::test

#include "thread_priority_test.moc"
