#include "tests/backups/checks.h"
#include "tests/shards/country.h"
#include "tests/support/suite.h"
#include "tests/support/test_database.h"
#include "workspaces/moving.h"

namespace tiffin::test {

class ShardHomeTest : public QObject {
    Q_OBJECT

    static WorkspacePlan agraIn(const QString& database)
    {
        return {database, {{}, "Agra", "Asia/Kolkata", *Currency::fromCode(u"INR"), "IN"}};
    }
    static Result<workspaces::Founded> addAgra(const QString& database)
    {
        return workspaces::foundWorkspace(agraIn(database), workspaces::FirstKey::None);
    }

private slots:
    void noCityIsAddedOrMovedThroughAShard()
    {
        const QTemporaryDir folder;
        const TestDatabase founded, moved;
        const Country country(folder.filePath("home.db")), other(folder.filePath("other.db"));
        country.found("Pune");
        country.found("Goa", founded.location());
        kept(workspaces::moveCity(country.home(), CityId{1}, moved.location()));
        other.found("Kochi");
        for (const auto& shard : {founded.location(), moved.location()}) {
            const auto none = workspaces::FirstKey::None;
            for (const auto& refusal :
                 {refusalOf(addAgra(shard)),
                  refusalOf(workspaces::moveCity(shard, {}, folder.filePath("new.db"))),
                  refusalOf(workspaces::foundInShard(agraIn(shard), folder.filePath("new.db"), none)),
                  refusalOf(workspaces::foundInShard(agraIn(other.home()), shard, none)),
                  refusalOf(workspaces::moveCity(other.home(), {}, shard))})
                QVERIFY2(refusal.contains("is a shard of") && refusal.contains("home.db"),
                         qPrintable(refusal));
            QCOMPARE(numberIn(shard, "SELECT COUNT(*) FROM cities"), 1);
        }

        // One that its cities have left is nobody's.
        kept(workspaces::moveCity(country.home(), CityId{2}, country.home()));
        kept(workspaces::sweepCopies(founded.location()));
        QCOMPARE(refusalOf(addAgra(founded.location())), "done");
        QCOMPARE(numberIn(founded.location(), "SELECT COUNT(*) FROM home_owner"), 0);
    }

    void theShardThatHasEveryCityBecomesTheHome()
    {
        const QTemporaryDir folder;
        const TestDatabase server;
        Country country(folder.filePath("home.db"));
        const auto key = country.found("Pune");
        country.found("Goa");
        kept(workspaces::moveCity(country.home(), CityId{1}, server.location()));
        QVERIFY(
            refusalOf(workspaces::rehome(country.home(), server.location())).startsWith("Goa is in another"));
        kept(workspaces::moveCity(country.home(), CityId{2}, server.location()));
        country.serve();
        QVERIFY(refusalOf(workspaces::rehome(country.home(), server.location())).contains("is running"));
        country.stopServing();

        for (int time = 0; time < 2; ++time)
            QCOMPARE(kept(workspaces::rehome(country.home(), server.location())),
                     QStringList({"Pune", "Goa"}));
        QVERIFY(refusalOf(workspaces::Workspace::open({country.home()}))
                    .contains("has moved to another workspace"));
        QCOMPARE(kept(addAgra(server.location())).city.id.value, 3);
        Country rehomed(server.location());
        rehomed.serve();
        QCOMPARE(rehomed.order(key).status, 201);
    }
};

TIFFIN_TEST(ShardHomeTest)

} // namespace tiffin::test

#include "shard_home_test.moc"
