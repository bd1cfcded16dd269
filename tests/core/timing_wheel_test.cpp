#include "core/random.h"
#include "store/timing_wheel.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class TimingWheelTest : public QObject {
    Q_OBJECT

private slots:
    void itAgreesWithASortedList()
    {
        Random random(3);
        Time now(1'800'000'000s);
        store::TimingWheel wheel(now);
        std::set<std::pair<Time, TimerId>> waiting;
        const auto anySpan = [&](double longest) { return roundSeconds(std::pow(longest, random.unit())); };
        for (std::int64_t id = 1; id < 3000 || !waiting.empty(); ++id) {
            if (id < 3000) {
                // From overdue to beyond the top level.
                const Time dueAt = now + anySpan(2e7) - 3s;
                wheel.add({id}, dueAt);
                waiting.emplace(dueAt, TimerId{id});
            }
            now += anySpan(id < 3000 ? 500 : 1e6);
            std::vector<TimerId> due;
            while (!waiting.empty() && waiting.begin()->first <= now)
                due.push_back(waiting.extract(waiting.begin()).value().second);
            QVERIFY(wheel.turnTo(now) == due);
        }
    }
};

TIFFIN_TEST(TimingWheelTest)

} // namespace tiffin::test

#include "timing_wheel_test.moc"
