#include "tests/support/suite.h"
#include "tests/system/life.h"
#include "tests/system/repertoire.h"

namespace tiffin::test {

class LivesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { tellOfCrashes(); }

    void everyCommandIsSentOrListedAsLeftOut()
    {
        const Repertoire deeds;
        auto unmatched = leftOut();
        for (const auto* type : Rig(Random(1)).messageTypes()) {
            const bool listed = unmatched.erase(type->info.name) > 0;
            QVERIFY2(type->info.isQuery() || deeds.has(*type) != listed,
                     qPrintable(QString("Give %1 a deed, or else a reason in leftOut().")
                                    .arg(QLatin1String(QByteArrayView(type->info.name)))));
        }
        QVERIFY2(unmatched.empty(), unmatched.empty() ? "" : unmatched.begin()->first.data());
    }

    void oneSeedGivesOneLife()
    {
        const auto first = live({.seed = 7, .steps = 300});
        QVERIFY2(first.failure.isEmpty(), qPrintable(first.failure));
        QCOMPARE(live({.seed = 7, .steps = 300}).digest, first.digest);
        QVERIFY(live({.seed = 8, .steps = 300}).digest != first.digest);
    }

    /// On SQLite it goes on until every command of the repertoire has been accepted.
    void aBatchOfLivesKeepsEveryPromise()
    {
        const bool brief = TestDatabase::isPostgres();
        const Repertoire deeds;
        auto awaited = Rig(Random(1)).messageTypes();
        std::erase_if(awaited, [&](const MessageType* type) { return brief || !deeds.has(*type); });
        Totals totals;
        for (std::uint64_t seed = 1; seed <= (brief ? 1 : 8) || !awaited.empty(); ++seed) {
            QVERIFY2(seed <= 60,
                     qPrintable(QString("%1 is never accepted.")
                                    .arg(QLatin1String(QByteArrayView(awaited.front()->info.name)))));
            const auto story = live({seed});
            // Qt Test would cut it short.
            std::ignore = std::fputs(qPrintable(story.failure), stdout);
            QVERIFY(story.failure.isEmpty());
            totals += story.totals;
            std::erase_if(awaited, [&](const MessageType* type) {
                return totals.commands[type->info.name].accepted > 0;
            });
        }
        std::ignore = std::fputs(qPrintable(totals.table() + totals.summary()), stdout);
    }
};

TIFFIN_TEST(LivesTest)

} // namespace tiffin::test

#include "lives_test.moc"
