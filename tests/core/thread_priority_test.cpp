#include "core/thread_priority.h"
#include "tests/support/suite.h"

#include <sched.h>
#include <thread>

namespace tiffin::test {

class ThreadPriorityTest : public QObject {
    Q_OBJECT

private slots:
    void workInSpareTimeLeavesItsCallerAsItWas()
    {
        const int before = sched_getscheduler(0);
        int during = -1;
        runInSpareTime([&] { during = sched_getscheduler(0); });
        QCOMPARE(during, SCHED_IDLE);
        QCOMPARE(sched_getscheduler(0), before);
    }

    void aFullCoreHasNoSpareTime()
    {
        bool pinned = false;
        bool spare = true;
        std::thread([&] {
            cpu_set_t core{};
            CPU_SET(static_cast<size_t>(sched_getcpu()), &core);
            pinned = sched_setaffinity(0, sizeof core, &core) == 0;
            const std::jthread busy([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
            spare = hasSpareTime();
        }).join();
        QVERIFY(pinned);
        QVERIFY(!spare);
    }
};

TIFFIN_TEST(ThreadPriorityTest)

} // namespace tiffin::test

#include "thread_priority_test.moc"
