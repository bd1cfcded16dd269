#include "service/engine.h"
#include "tests/crashes/faulty_disk.h"
#include "tests/crashes/gauntlet.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class NthWriteTest : public QObject {
    Q_OBJECT

    FaultyDisk m_disk;

private slots:
    void everyCommandFailsWithoutATraceAndThenSucceeds()
    {
        GauntletTally tally;
        QStringList faults;
        for (const auto& stories : {deliveryStories(), restaurantStories(), officeStories()}) {
            for (const auto& [name, tell] : stories) {
                Gauntlet town(tally);
                try {
                    tell(town);
                } catch (const std::exception& fault) {
                    faults += QString("Where %1: %2").arg(name, fault.what());
                }
                if (const auto problems = problemsIn(town); !problems.isEmpty())
                    faults += QString("After %1: %2").arg(name, problems);
            }
        }
        for (const auto* type : Town().engine().messageTypes()) {
            if (!type->info.isQuery() && !tally.commands.contains(type->info.name))
                faults += "No story in tests/crashes runs " + QString::fromUtf8(type->info.name);
        }
        if (tally.timers.size() != namesOf<TimerKind>().size())
            faults += "No story in tests/crashes fires some kind of timer";
        for (const auto& fault : faults)
            qInfo().noquote() << fault;
        qInfo("%zu commands and %zu timers, failed at %d statements and %d writes", tally.commands.size(),
              tally.timers.size(), tally.statements, tally.writes);
        QVERIFY(faults.isEmpty());
    }

    void commandsWhoseSharedCommitFailsAreEachDoneOnce()
    {
        Town town;
        for (int nth = 1, placed = 0; nth == 1 || FaultyDisk::hasFailed(); ++nth) {
            QStringList outcomes;
            for (const auto* key : {"a", "b", "c"}) {
                town.engine().submit(
                    Request::of(Actor::customer(), town.draftOrder(), key + QString::number(nth)),
                    [&](const AnyReply& reply) { outcomes += outcomeOf(reply); });
            }
            FaultyDisk::failAt(nth);
            town.settle();
            QCOMPARE(outcomes, QStringList(3, "done"));
            placed += 3;
            QCOMPARE(std::ssize(town.view().orders()), placed);
        }
        FaultyDisk::failAt(0);
        QVERIFY(town.view().orders().size() > 30);
        QCOMPARE(countRows(town, "orders"), std::ssize(town.view().orders()));
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(NthWriteTest)

} // namespace tiffin::test

#include "nth_write_test.moc"
