#include "geo/live_positions.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class LivePositionsTest : public QObject {
    Q_OBJECT

    static constexpr CourierId asha{1};
    static constexpr CourierId ben{2};
    static constexpr Time noon = std::chrono::sys_days(std::chrono::year(2026) / 3 / 14) + 12h;
    static constexpr GeoPoint market{12.97, 77.59};
    static constexpr GeoPoint tunnel{12.96, 77.58};
    using Outcome = geo::FixOutcome;

private slots:
    void newerFixMovesTheCourier()
    {
        geo::LivePositions positions;
        QCOMPARE(positions.report({asha, tunnel, noon}, noon), Outcome::Kept);
        QCOMPARE(positions.report({ben, tunnel, noon}, noon), Outcome::Kept);
        QCOMPARE(positions.report({asha, market, noon + 4s}, noon + 4s), Outcome::Kept);
        QCOMPARE(positions.find(asha)->location, market);
        QCOMPARE(positions.find(ben)->location, tunnel);
    }

    void bufferedFixesLeaveTheMarkerWhereItIs()
    {
        geo::LivePositions positions;
        const auto now = noon + 5min;
        positions.report({asha, market, now}, now);
        for (const auto taken : {1min, 2min, 3min, 4min, 5min})
            QCOMPARE(positions.report({asha, tunnel, noon + taken}, now), Outcome::Older);
        QCOMPARE(positions.find(asha)->location, market);
        QCOMPARE(positions.find(asha)->takenAt, now);
    }

    void fixOverAMinuteAheadIsDiscardedAndFlagged()
    {
        geo::LivePositions positions;
        QCOMPARE(positions.report({asha, market, noon + 60s}, noon), Outcome::Kept);
        QCOMPARE(positions.report({ben, market, noon + 61s}, noon), Outcome::InFuture);
        QVERIFY(!positions.hasWrongClock(asha));
        QVERIFY(positions.hasWrongClock(ben));
        QVERIFY(!positions.find(ben));
    }

    void courierWithAWrongClockIsTrackedOnceSaneFixesArrive()
    {
        for (const Millis error : {Millis(24h), Millis(-24h), -noon.time_since_epoch()}) {
            geo::LivePositions positions;
            QVERIFY(positions.report({asha, tunnel, noon + error}, noon) != Outcome::Kept);
            QCOMPARE(positions.report({asha, market, noon + 4s}, noon + 4s), Outcome::Kept);
            QCOMPARE(positions.find(asha)->location, market);
            QVERIFY(!positions.hasWrongClock(asha));
        }
    }

    void clockThatRanALittleFastHoldsTheMarkerForUnderAMinute()
    {
        geo::LivePositions positions;
        positions.report({asha, tunnel, noon + 50s}, noon);
        QCOMPARE(positions.report({asha, market, noon + 52s}, noon + 52s), Outcome::Kept);
    }

    void fixOfNobodyOrNowhereIsRefused()
    {
        geo::LivePositions positions;
        QCOMPARE(positions.report({{}, market, noon}, noon), Outcome::Invalid);
        for (const GeoPoint nowhere : {GeoPoint{91, 0}, GeoPoint{0, -181}, GeoPoint{std::nan(""), 0}})
            QCOMPARE(positions.report({asha, nowhere, noon}, noon), Outcome::Invalid);
        QVERIFY(!positions.find(asha));
    }

    void silentCourierExpires()
    {
        geo::LivePositions positions(10min);
        positions.report({asha, market, noon}, noon);
        positions.report({ben, market, noon + 5min}, noon + 5min);
        QVERIFY(positions.expire(noon + 10min).empty());
        QCOMPARE(positions.expire(noon + 11min), std::vector{asha});
        QVERIFY(positions.find(ben));
        QCOMPARE(positions.report({asha, market, noon}, noon + 11min), Outcome::Older);
        QVERIFY(!positions.find(asha));
    }

    void forgottenCourierLeavesNoTrace()
    {
        geo::LivePositions positions;
        positions.report({asha, market, noon}, noon);
        positions.report({asha, market, noon + 1h}, noon);
        positions.forget(asha);
        QVERIFY(!positions.find(asha));
        QVERIFY(!positions.hasWrongClock(asha));
    }
};

TIFFIN_TEST(LivePositionsTest)

} // namespace tiffin::test

#include "live_positions_test.moc"
