#include "geo/plane_travel.h"
#include "service/engine.h"
#include "service/watched_connection.h"
#include "tests/reports/reporting_town.h"
#include "tests/support/suite.h"

#include <QSemaphore>

namespace tiffin::test {

class SlowQueriesTest : public QObject {
    Q_OBJECT

    using Opener = decltype(service::EngineOptions::openReader);

    static std::unique_ptr<service::Engine> engineOf(const ReportingTown& town, Opener openReader)
    {
        return service::Engine::start(town.connect(), town.view().city().id, town.clock(), plainTravel(town),
                                      {.name = "reading", .openReader = std::move(openReader)})
            .value();
    }

    static std::unique_ptr<geo::TravelTimes> plainTravel(const Town& town)
    {
        return std::make_unique<geo::PlaneTravel>(geo::Projection(town.locationOf({})));
    }

    static Opener watched(const ReportingTown& town, const std::function<void()>& watch)
    {
        return [&town, watch]() -> Result<std::unique_ptr<store::Connection>> {
            return std::unique_ptr<store::Connection>(std::make_unique<service::WatchedConnection>(
                town.connect(), [watch](auto, auto) { watch(); }));
        };
    }

    static void ask(service::Engine& engine, std::optional<AnyReply>& reply,
                    const Actor& actor = Actor::dispatcher())
    {
        reply.reset();
        engine.submit(Request::of(actor, GetReport{}), [&](AnyReply given) { reply = std::move(given); });
        engine.drain();
    }

private slots:
    void ordersAreTakenWhileAReportRuns()
    {
        ReportingTown town;
        town.reject(EndReason::Other);
        QSemaphore gate;
        const auto engine = engineOf(town, watched(town, [&] {
                                         gate.acquire();
                                         gate.release();
                                     }));
        std::optional<AnyReply> report;
        ask(*engine, report);
        engine->submit(Request::of(Actor::customer(), town.draftOrder(), "during"), {});
        engine->drain();
        const bool remapped = engine->changeTravelTimes(plainTravel(town)).has_value();
        const bool waited = !report;
        gate.release();

        QVERIFY(remapped && waited);
        QCOMPARE(engine->view().orders().size(), 1U);
        QTRY_VERIFY(report);
        QCOMPARE(replyTo<GetReport>(*report).value().orders, 1);
    }

    void itSeesWhatWasSentBeforeItAndIsGuardedAsAnyQuery()
    {
        ReportingTown town;
        const auto order = town.placeOrder();
        const auto engine = engineOf(town, watched(town, [] {}));
        engine->submit(Request::of(town.staff(),
                                   MoveOrder{order, Status::Placed, Status::Rejected, EndReason::Other},
                                   "no"),
                       {});
        std::optional<AnyReply> report;
        ask(*engine, report);
        QTRY_VERIFY(report);
        QCOMPARE(replyTo<GetReport>(*report).value().orders, 1);
        ask(*engine, report, Actor::customer());
        QTRY_VERIFY(report);
        QCOMPARE(report->error().code, ErrorCode::Forbidden);
    }

    void aReaderThatFailsIsToldAndReplaced()
    {
        ReportingTown town;
        std::atomic<bool> broken = true;
        const auto engine = engineOf(town, watched(town, [&] {
                                         if (broken.exchange(false))
                                             throw store::StoreError(store::StoreError::Cause::Other, "disk");
                                     }));
        std::optional<AnyReply> report;
        ask(*engine, report);
        QTRY_VERIFY(report);
        QCOMPARE(report->error().code, ErrorCode::StoreFailed);
        ask(*engine, report);
        QTRY_VERIFY(report);
        QVERIFY(*report);
    }

    void anEngineThatStopsRepliesToNone()
    {
        ReportingTown town;
        auto engine = engineOf(town, watched(town, [] {}));
        std::optional<AnyReply> report;
        for (int count = 0; count < 10; ++count)
            ask(*engine, report);
        engine.reset();
        QCoreApplication::processEvents();
        QVERIFY(!report);
    }
};

TIFFIN_TEST(SlowQueriesTest)

} // namespace tiffin::test

#include "slow_queries_test.moc"
