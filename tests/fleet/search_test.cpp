#include "core/random.h"
#include "protocol/directory.h"
#include "protocol/interventions.h"
#include "protocol/search.h"
#include "store/term_index.h"
#include "tests/engine/expect.h"

#include <QFile>

namespace tiffin::test {
namespace {

/// Row N has a term for each of its divisors up to 12.
std::vector<store::TermIndex::Document> divisorsOf(store::Transaction&, std::int64_t first, std::int64_t last,
                                                   bool)
{
    std::vector<store::TermIndex::Document> documents;
    for (auto id = first; id <= std::min<std::int64_t>(last, 7830); ++id) {
        auto& terms = documents.emplace_back(store::TermIndex::Document{id}).terms;
        for (int divisor = 2; divisor <= 12; ++divisor) {
            if (id % divisor == 0)
                terms.push_back("d" + QByteArray::number(divisor));
        }
    }
    return documents;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

    static OrderId placeForZoe(Town& town)
    {
        auto draft = town.draftOrder();
        draft.customer = {"Zoë O'Mäkelä", "091234 56789"};
        draft.dropoff->address = "17B Koregaon Lane";
        draft.reference = "WEB-77120";
        return town.addAcceptedOrder(draft);
    }

    /// So many that those before them are found by the index, and no longer by being read whole.
    static void addSixtyMore(Town& town)
    {
        for (int index = 0; index < 60; ++index) {
            auto draft = town.draftOrder();
            draft.customer.phone = "+9180000" + QString::number(10'000 + index);
            town.client().send(Actor::dispatcher(), draft);
        }
        town.settle();
    }

    static std::vector<OrderId> ordersFor(Town& town, const QString& text,
                                          const Actor& actor = Actor::dispatcher())
    {
        std::vector<OrderId> ids;
        for (const auto& found : town.must(actor, Search{text}).orders)
            ids.push_back(found.order.id);
        return ids;
    }

private slots:
    void anOrderIsFoundByAnythingThatACallerKnows()
    {
        Town town;
        const auto order = placeForZoe(town);
        for (const bool indexed : {false, true}) {
            if (indexed) {
                QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
                addSixtyMore(town);
            }
            for (const auto* text :
                 {"#1",        "zoe",       "OMAKE",  "o’mäkelä z", "kore 17",         "lane zo",
                  "WEB-77120", "web77120",  "web-77", "web 7712",   "77120",           "6789",
                  "789",       "+91 91234", "09123",  "9123456789", "(091234) 567-89", "919123456789",
                  "zoe 6789",  "zoe 1"})
                QVERIFY2(ordersFor(town, text) == std::vector{order}, text);
            for (const auto* text :
                 {"zoe tilak", "oregaon", "#77120", "%", "_", "\"*", "' OR 1=1 --", "", "  "})
                QVERIFY2(ordersFor(town, text).empty(), text);
            QCOMPARE(town.must(Actor::dispatcher(), Search{"6789"}).customers.at(0).name, "Zoë O'Mäkelä");
        }
        QCOMPARE(problemsIn(town), "");
    }

    void otherScriptsAreFoundByTheirBeginnings()
    {
        Town town;
        auto draft = town.draftOrder();
        draft.customer.name = "आशा Ёлкина 山田太郎";
        const auto order = town.placeOrder(draft);
        addSixtyMore(town);
        for (const auto* text : {"आश", "ЕЛКИ", "山", "山田"})
            QVERIFY2(ordersFor(town, text) == std::vector{order}, text);
    }

    void theNumberComesFirstAndThenTheNewest()
    {
        Town town;
        addSixtyMore(town);
        town.placeOrder();
        const auto found = ordersFor(town, "4");
        QCOMPARE(found.size(), 10U);
        QCOMPARE(found[0], OrderId{4});
        QCOMPARE(found[1], OrderId{61});
        QCOMPARE(found[2], OrderId{60});
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), Search{"asha", 0})), "invalid");
    }

    void aRestaurantFindsOnlyItsOwnOrders()
    {
        Town town;
        const auto order = placeForZoe(town);
        addSixtyMore(town);
        const auto rival = Actor::restaurant(town.addRestaurant("Dosa Hut", {}));
        QCOMPARE(ordersFor(town, "zoe", town.staff()), std::vector{order});
        QVERIFY(town.must(town.staff(), Search{"zoe"}).customers.empty());
        for (const auto* text : {"zoe", "1", "#1", "6789"})
            QVERIFY(ordersFor(town, text, rival).empty());
    }

    void editsAreFollowed()
    {
        Town town;
        const auto order = placeForZoe(town);
        addSixtyMore(town);
        const auto door = town.locationOf({0, 800});
        town.must(Actor::dispatcher(),
                  EditOrder{order, town.order(order).version,
                            PlaceOrder::Dropoff{door.lat, door.lon, "9 Boat Club Road"}});
        QVERIFY(ordersFor(town, "koregaon").empty());
        QCOMPARE(ordersFor(town, "boat road"), std::vector{order});
        town.must(Actor::dispatcher(), EditCustomer{town.order(order).customerId, "Zoë Lindqvist"});
        QCOMPARE(town.must(Actor::dispatcher(), Search{"lindq"}).customers.size(), 1U);
        QVERIFY(town.must(Actor::dispatcher(), Search{"omakela"}).customers.empty());
        QCOMPARE(problemsIn(town), "");
    }

    void anErasedCustomerIsForgotten()
    {
        Town town;
        const auto order = placeForZoe(town);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        addSixtyMore(town);
        const std::string traces =
            "search_terms WHERE term LIKE '%omakela%' OR term LIKE '%koregaon%' OR term LIKE '%9123456789%'";
        QCOMPARE(countRows(town, traces), 5);
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        QCOMPARE(countRows(town, traces), 0);
        QVERIFY(ordersFor(town, "6789").empty());
        QCOMPARE(town.must(Actor::dispatcher(), Search{"#1"}).orders.at(0).customerName, "");
        QCOMPARE(problemsIn(town), "");
        town.advance(1s);
        if (QFile file(town.database().location()); !TestDatabase::isPostgres()) {
            QVERIFY(file.open(QFile::ReadOnly));
            QVERIFY(!file.readAll().contains("omakela"));
        }
    }

    void theCheckFindsAnIndexThatHasDrifted()
    {
        Town town;
        addSixtyMore(town);
        connectTo(town)->run("DELETE FROM search_terms WHERE term = 'n7'");
        QVERIFY(problemsIn(town).contains(
            "the search index does not match an order (1 in all, the first with id 7)"));
    }

    void theIndexAgreesWithReadingEveryRow()
    {
        Town town;
        const auto connection = connectTo(town);
        constexpr store::TermIndex index(9, divisorsOf);
        store::Transaction tx(*connection, town.view().city());
        connection->begin(store::Access::Write);
        index.follow(tx, 7830);
        Random luck(3);
        for (int round = 0; round < 40; ++round) {
            const auto some = [&] { return 2 + static_cast<int>(luck.below(11)); };
            const int both = some(), either = some(), other = some();
            const auto term = [](int divisor) {
                return store::TermIndex::Pattern{"d" + QByteArray::number(divisor)};
            };
            const auto limit = 1 + luck.below(400);
            std::vector<std::int64_t> expected;
            for (std::int64_t id = 7830; id > 0 && expected.size() < limit; --id) {
                if (id % both == 0 && (id % either == 0 || id % other == 0) &&
                    (id % 10 == 0 || id % 11 == 0 || id % 12 == 0))
                    expected.push_back(id);
            }
            QCOMPARE(index.find(tx, {{term(both)}, {term(either), term(other)}, {{"d1", true}}}, limit),
                     expected);
        }
        connection->rollback();
    }
};

TIFFIN_TEST(SearchTest)

} // namespace tiffin::test

#include "search_test.moc"
