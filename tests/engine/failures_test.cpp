#include "geo/plane_travel.h"
#include "service/engine.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

/// A real connection, of which one chosen statement fails.
class FlakyConnection final : public store::Connection {
public:
    /// As the countdown: another program holds the database.
    static constexpr int lockedOut = std::numeric_limits<int>::min();
    int lockWaits = 0;

    FlakyConnection(std::unique_ptr<store::Connection> real, int& countdown)
        : m_real(std::move(real)), m_countdown(countdown)
    {
    }

    std::int64_t run(std::string_view sql, std::span<const store::Value> values,
                     const store::RowVisitor& visit) override
    {
        if (std::exchange(m_countdown, m_countdown > 0 ? m_countdown - 1 : m_countdown) == 1)
            throw store::StoreError(store::StoreError::Cause::Other, "disk full");
        return m_real->run(sql, values, visit);
    }
    store::Dialect dialect() const override { return m_real->dialect(); }
    void script(const QByteArray& sql) override { m_real->script(sql); }
    void begin(store::Access access) override
    {
        if (access == store::Access::Write && m_countdown == lockedOut) {
            ++lockWaits;
            throw store::StoreError(store::StoreError::Cause::Contention, "database is locked");
        }
        m_real->begin(access);
    }
    void rollback() noexcept override { m_real->rollback(); }
    std::string_view lockClause() const override { return m_real->lockClause(); }
    std::vector<QString> tableNames() override { return m_real->tableNames(); }
    std::vector<QString> findDamage() override { return m_real->findDamage(); }
    bool scrub() override { return m_real->scrub(); }

private:
    std::unique_ptr<store::Connection> m_real;
    int& m_countdown;
};

class FailuresTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<service::Engine> flakyEngine(const Town& town, int& countdown)
    {
        return std::move(service::Engine::start(std::make_unique<FlakyConnection>(connectTo(town), countdown),
                                                town.view().city().id, town.clock(),
                                                std::make_unique<geo::PlaneTravel>())
                             .value());
    }

private slots:
    void whicheverStatementFailsNothingIsHalfWritten()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        int countdown = 0;
        const auto engine = flakyEngine(town, countdown);
        const OrderId order{1};
        const std::vector<Request> life{
            Request::of(Actor::customer(), town.draftOrder(), "place"),
            Request::of(town.staff(), MoveOrder{order, Status::Placed, Status::Accepted}, "accept"),
            Request::of(Actor::planner(), AssignTrip{ravi, 1, {{order, 1}}}, "offer"),
            Request::of(Actor::courier(ravi), AnswerOffer{{1}, true}, "answer"),
            Request::of(Actor::courier(ravi), MoveOrder{order, Status::Accepted, Status::PickedUp},
                        "pick up"),
            Request::of(Actor::courier(ravi), MoveOrder{order, Status::PickedUp, Status::Delivered},
                        "deliver")};
        for (const auto& request : life) {
            const auto events = engine->view().sequence();
            int failures = 0;
            for (AnyReply reply = Error{}; !reply;) {
                countdown = ++failures;
                engine->submit(request, [&](AnyReply given) { reply = std::move(given); });
                engine->drain();
                QVERIFY2(reply || reply.error().message == "The database failed: disk full.",
                         qPrintable(refusalOf(reply)));
                QCOMPARE(engine->view().sequence(), events + (reply ? 1 : 0));
            }
            countdown = 0;
            QVERIFY(failures > 5);
            QCOMPARE(problemsIn(town), "");
        }
        QCOMPARE(town.order(order).status, Status::Delivered);
    }

    void theSweepFiresATimerWhoseCommandFailed()
    {
        Town town;
        const auto order = town.placeOrder();
        int countdown = 0;
        SimulatedClock clock(town.now() + 5min + 1s);
        const auto engine = std::move(
            service::Engine::start(std::make_unique<FlakyConnection>(connectTo(town), countdown),
                                   town.view().city().id, clock, std::make_unique<geo::PlaneTravel>())
                .value());
        int failures = 0;
        connect(engine.get(), &service::Engine::storeFailed, this, [&] { ++failures; });
        countdown = 5;
        engine->advance();
        QCOMPARE(failures, 1);
        QVERIFY(engine->view().orders().contains(order));
        for (int second = 0; second < 61; ++second) {
            clock.advance(1s);
            engine->advance();
        }
        QCOMPARE(town.order(order).status, Status::Cancelled);
    }

    void aLockedDatabaseIsWaitedForOnce()
    {
        Town town;
        int countdown = FlakyConnection::lockedOut;
        auto connection = std::make_unique<FlakyConnection>(connectTo(town), countdown);
        const auto& lockWaits = connection->lockWaits;
        const auto engine = service::Engine::start(std::move(connection), town.view().city().id, town.clock(),
                                                   std::make_unique<geo::PlaneTravel>());
        QStringList outcomes;
        for (const auto* key : {"a", "b", "c"})
            (*engine)->submit(Request::of(Actor::customer(), town.draftOrder(), key),
                              [&](const AnyReply& reply) { outcomes += outcomeOf(reply); });
        (*engine)->drain();
        QCOMPARE(outcomes, QStringList(3, "store_failed"));
        QCOMPARE(lockWaits, 1);
    }

    void aLaterTiffinsDatabaseIsLeftAlone()
    {
        Town town;
        connectTo(town)->script("INSERT INTO tiffin_migrations VALUES (999)");
        QVERIFY(refusalOf(store::open(town.database().location(), store::IfMissing::Create))
                    .endsWith("a later Tiffin wrote it, so upgrade this one."));
    }

    void anUnreadableLessonIsLearnedAgain()
    {
        Town town;
        town.restart();
        connectTo(town)->script("UPDATE lessons SET content = '{\"kitchens\": 7'");
        QCOMPARE(town.secondEngine()->view().sequence(), town.view().sequence());
    }

    void aPasswordNeverReachesAMessage()
    {
        QCOMPARE(store::displayName("postgresql://ann:s3cret@db/tiffin?password=s3cret"),
                 "postgresql://ann@db/tiffin?password=...");
        QCOMPARE(store::displayName("postgresql://ann@coop:s3cret@db/tiffin"),
                 "postgresql://ann@coop@db/tiffin");
        QCOMPARE(store::displayName("postgresql://db:6000/tiffin?password=s3@cret"),
                 "postgresql://db:6000/tiffin?password=...");
    }
};

TIFFIN_TEST(FailuresTest)

} // namespace tiffin::test

#include "failures_test.moc"
