#include "core/random.h"
#include "service/engine.h"
#include "store/event_log.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class LogTest : public QObject {
    Q_OBJECT

    static QByteArray textOf(const LiveSnapshot& snapshot)
    {
        auto text = QByteArray::number(static_cast<qlonglong>(snapshot.sequence));
        for (const auto& row : snapshot.rows)
            text += store::encodeRow(row);
        return text;
    }

    static LiveSnapshot freshSnapshot(Town& town)
    {
        LiveSnapshot snapshot;
        const auto read =
            town.engine().read([&](store::Transaction& tx) { snapshot = store::readSnapshot(tx); });
        return read ? snapshot : LiveSnapshot{-1};
    }

    template <class Rows>
    static const auto& anyOf(const Rows& rows, Random& random)
    {
        return *std::next(rows.begin(), static_cast<std::ptrdiff_t>(random.below(rows.size())));
    }

    /// Something that somebody might try next, going by this view. It may well be refused.
    static Request anyRequest(const Town& town, const LiveView& view, Random& random)
    {
        if (view.orders().empty() || random.chance(0.15))
            return Request::of(Actor::customer(),
                               town.draftOrder({random.between(-900, 900), random.between(-900, 900)}));
        if (!view.offers().empty() && random.chance(0.3)) {
            const auto& offer = anyOf(view.offers(), random);
            return Request::of(Actor::courier(offer.courierId), AnswerOffer{offer.id, random.chance(0.6)});
        }
        if (!view.tickets().empty() && random.chance(0.15))
            return Request::of(town.staff(), FinishTickets{{anyOf(view.tickets(), random).id}});
        const auto& order = anyOf(view.orders(), random);
        const auto& route = anyOf(view.routes(), random);
        switch (random.below(12)) {
        case 0:
            return Request::of(Actor::dispatcher(),
                               AssignTrip{route.id, route.version, {{order.id, order.version}}});
        case 1:
            return Request::of(Actor::dispatcher(), UnassignOrders{{{order.id, order.version}}});
        case 2:
            return Request::of(Actor::dispatcher(), ReleaseOrders{{{order.id, order.version}}});
        case 3:
            return view.couriers().at(route.id).onShift
                       ? Request::of(Actor::courier(route.id), EndShift{route.id})
                       : Request::of(Actor::courier(route.id), StartShift{route.id});
        case 4:
            return Request::of(Actor::courier(route.id), ReportArrival{route.id, {}, order.id});
        case 5:
            return Request::of(Actor::courier(route.id), ReportArrival{route.id, order.restaurantId});
        default:
            const auto moves = allowedMoves(view.transitions(), order, Role::Dispatcher);
            const auto to = random.chance(0.85) ? moves.front() : moves.back();
            return Request::of(Actor::dispatcher(),
                               MoveOrder{order.id, order.status, to, EndReason::Other, "a note"});
        }
    }

    static void stir(Town& town, const std::vector<service::Engine*>& engines, Random& random, int steps)
    {
        for (int step = 0; step < steps; ++step) {
            auto& engine = *random.pick(engines);
            auto request = anyRequest(town, engine.view(), random);
            request.id = QString::number(random.next());
            engine.submit(std::move(request), [](const AnyReply& reply) {
                QVERIFY2(reply || !reply.error().message.startsWith("The database"),
                         qPrintable(refusalOf(reply)));
            });
            if (random.chance(0.5))
                continue;
            town.advance(Seconds(random.below(6)));
            engine.advance();
        }
        for (int pass = 0; pass < 2; ++pass)
            std::ranges::for_each(engines, &service::Engine::advance);
    }

    static void addFleet(Town& town)
    {
        for (const auto east : {100_m, 400_m, 900_m, 1500_m})
            town.addCourier(east);
    }

    static bool anyTableHolds(const Town& town, const QString& text)
    {
        const auto connection = connectTo(town);
        const bool postgres = TestDatabase::isPostgres();
        bool found = false;
        for (const auto& table : connection->tableNames()) {
            std::string row = "CAST(t AS TEXT)";
            if (!postgres) {
                row = "''";
                connection->run("SELECT name FROM pragma_table_info(?)", store::Values{table.toUtf8()},
                                [&](const store::Cursor& column) {
                                    row.append(" || COALESCE(\"").append(column.text(0)).append("\", '')");
                                });
            }
            connection->run("SELECT " + row + " FROM " + table.toStdString() + " t", {},
                            [&](const store::Cursor& cells) {
                                found |= QString::fromUtf8(cells.text(0)).contains(text);
                            });
        }
        return found;
    }

private slots:
    void aSnapshotPlusLaterEventsIsAFreshSnapshot()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Town town;
            addFleet(town);
            Random random(seed);
            stir(town, {&town.engine()}, random, 100);
            LiveView view;
            view.reset(freshSnapshot(town));
            stir(town, {&town.engine()}, random, 300);

            QVERIFY(town.engine().read([&](store::Transaction& tx) {
                for (const auto& event : store::readEvents(tx, view.sequence(), 10'000))
                    view.apply(event);
            }));
            QVERIFY(countRows(town, "orders WHERE status = 'delivered'") > 0 && !view.orders().empty());
            QCOMPARE(textOf(view.snapshot()), textOf(freshSnapshot(town)));
            QCOMPARE(textOf(town.view().snapshot()), textOf(freshSnapshot(town)));
            QCOMPARE(problemsIn(town), "");
        }
    }

    void twoEnginesOnOneDatabaseConverge()
    {
        Town town;
        addFleet(town);
        const auto second = town.secondEngine();
        // Both hear the couriers, so both plan, and both drive the timers.
        connect(&town.engine(), &service::Engine::feedChanged, second.get(), [&] {
            second->report(std::vector(town.feed().positions.begin(), town.feed().positions.end()));
        });
        Random random(7);
        stir(town, {&town.engine(), second.get()}, random, 600);

        QVERIFY(countRows(town, "events WHERE request_id LIKE 'second-%'") > 0);
        QCOMPARE(textOf(second->view().snapshot()), textOf(town.view().snapshot()));
        QCOMPARE(textOf(second->view().snapshot()), textOf(freshSnapshot(town)));
        QCOMPARE(problemsIn(town), "");
    }

    void anErasedCustomerIsInNoTable()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        auto draft = town.draftOrder();
        draft.notes = "Ask for Asha";
        draft.lines.front().note = "Asha likes it mild";
        const auto delivered = town.addReadyOrder(draft), cancelled = town.placeOrder(draft);
        const EraseCustomer erase{town.order(delivered).customerId};
        const auto latitude = QString::number(draft.dropoff->lat, 'f', 12).left(9);
        const QStringList secrets{"Asha", "9876543210", "Tilak Road", latitude};
        town.advance(15s);
        QCOMPARE(outcomeOf(town.send(Actor::administrator(), erase)), "conflict");
        QVERIFY(town.answer(ravi, true));
        QVERIFY(town.move(Actor::courier(ravi), delivered, Status::PickedUp));
        QVERIFY(town.move(Actor::courier(ravi), delivered, Status::Delivered));
        town.must(town.staff(),
                  MoveOrder{cancelled, Status::Placed, Status::Rejected, EndReason::Other, "Asha rang"});
        town.restart();
        for (const auto& secret : secrets)
            QVERIFY2(anyTableHolds(town, secret), qPrintable(secret));

        // A reader keeps the old pages in SQLite's log for as long as it reads.
        const auto reader = connectTo(town);
        reader->begin(store::Access::Read);
        reader->tableNames();
        town.must(Actor::administrator(), erase);
        reader->commit();
        town.advance(1min);
        for (const auto& secret : secrets)
            QVERIFY2(!anyTableHolds(town, secret), qPrintable(secret));
        for (const auto* suffix : {"", "-wal"}) {
            QFile file(town.database().location() + suffix);
            QVERIFY(TestDatabase::isPostgres() ||
                    (file.open(QFile::ReadOnly) && !file.readAll().contains("Asha")));
        }
        QCOMPARE(town.record(delivered).receipt.total.toDecimal(), "273.00");
        QVERIFY(town.order(town.placeOrder()).customerId != erase.customerId);
        QCOMPARE(problemsIn(town), "");
    }

    void theCheckFindsWhatWasChangedBehindTheEngine_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* sql, const char* problem) {
            QTest::newRow(sql) << QByteArray(sql) << problem;
        };
        row("UPDATE orders SET status = 'preparing', moved_by = 'restaurant'", "status is not its last move");
        row("UPDATE orders SET total = 1", "total is not its receipt's");
        row("UPDATE routes SET stops = '[]'", "stops are not those on its courier's route");
        row("UPDATE assignments SET ended_at = 1", "courier is not its live assignment's");
        row("UPDATE dishes SET price = 1", "a live row of dishes is not what the log says");
        row("DELETE FROM tickets", "has no ticket");
        row("UPDATE counters SET value = 0 WHERE name = 'orders'", "a row of orders is beyond their counter");
        row("UPDATE counters SET value = 99 WHERE name = 'events'", "its counter at 99");
    }

    void theCheckFindsWhatWasChangedBehindTheEngine()
    {
        QFETCH(QByteArray, sql);
        QFETCH(QString, problem);
        Town town;
        town.assign({town.addAcceptedOrder()}, town.addCourier(100_m));
        connectTo(town)->script(sql);
        QVERIFY2(problemsIn(town).contains(problem), qPrintable(problemsIn(town)));
    }
};

TIFFIN_TEST(LogTest)

} // namespace tiffin::test

#include "log_test.moc"
