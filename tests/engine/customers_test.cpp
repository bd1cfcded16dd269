#include "protocol/directory.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class CustomersTest : public QObject {
    Q_OBJECT

    static inline const Actor desk = Actor::dispatcher();

    static QStringList found(Town& town, const QString& search)
    {
        QStringList names;
        for (const auto& entry : town.must(desk, ListCustomers{search}).items)
            names << entry.name;
        return names;
    }

private slots:
    void oneAddedByHandIsTheOneWhoOrders()
    {
        Town town;
        auto draft = town.draftOrder();
        const auto asha =
            town.must(desk, AddCustomer{"Asha", "09876543210", "4 Lake Road", {}, "Gate 12"}).id;
        draft.customer.phone = "+91 98765 43210";
        QCOMPARE(town.order(town.placeOrder(draft)).customerId, asha);
        QCOMPARE(outcomeOf(town.send(desk, AddCustomer{"Again", "9876543210"})), "conflict");

        const auto entry = town.must(desk, ListCustomers{}).items.at(0);
        QCOMPARE(entry.phone, "+919876543210");
        QCOMPARE(entry.note, "Gate 12");
        QCOMPARE(entry.orders, 1);
        QCOMPARE(entry.lastOrderAt, town.now());
    }

    void anEditKeepsTheRestAndANewAddressForgetsTheOldPin()
    {
        Town town;
        const auto id =
            town.must(desk, AddCustomer{"Asha", "9876543210", "4 Lake Road", town.locationOf({})}).id;
        town.must(desk, AddCustomer{"Vikram", "9876543211"});
        QCOMPARE(outcomeOf(town.send(desk, EditCustomer{.customerId = id, .phone = "9876543211"})),
                 "conflict");
        town.must(desk, EditCustomer{.customerId = id, .name = "Asha Iyer"});
        QVERIFY(town.must(desk, ListCustomers{"iyer"}).items.at(0).location);
        town.must(desk, EditCustomer{.customerId = id, .address = "9 Hill Street"});
        QVERIFY(!town.must(desk, ListCustomers{"hill"}).items.at(0).location);
        QCOMPARE(found(town, "lake"), QStringList());
    }

    void searchForgivesCaseAccentsAndPhoneSpellings()
    {
        Town town;
        town.must(desk, AddCustomer{"Väinö Mäkelä", "+358 40 123 4567", "Bulevardi 12"});
        town.must(desk, AddCustomer{"100% Fresh", "9876543210"});
        for (const auto* search : {"MAKELA", "mäk vai", "bulevardi 12", "040 123", "+358401234567", "4567"})
            QCOMPARE(found(town, search), QStringList{"Väinö Mäkelä"});
        for (const auto* search : {"%", "098765 43210"})
            QCOMPARE(found(town, search), QStringList{"100% Fresh"});
        QCOMPARE(found(town, "_"), QStringList());
    }

    void pagesMissNobodyAsCustomersAreAdded()
    {
        Town town;
        int count = 0;
        const auto add = [&] { town.must(desk, AddCustomer{"C", QString::number(9876543000 + ++count)}); };
        while (count < 7)
            add();
        std::vector<std::int64_t> seen;
        for (ListCustomers query{.limit = 3};; add()) {
            const auto page = town.must(desk, query);
            for (const auto& entry : page.items)
                seen.push_back(entry.id.value);
            query.cursor = page.next;
            if (!page.next)
                break;
        }
        QCOMPARE(seen, (std::vector<std::int64_t>{7, 6, 5, 4, 3, 2, 1}));
        QCOMPARE(outcomeOf(town.send(desk, ListCustomers{.cursor = "soon"})), "invalid");
        QCOMPARE(outcomeOf(town.send(desk, ListCustomers{.limit = 0})), "invalid");
    }

    void erasureLeavesNoDetailAnywhere()
    {
        Town town;
        const auto id =
            town.must(desk, AddCustomer{"Zubin", "9876501234", "Zephyr Lane", town.locationOf({}), "Zodiac"})
                .id;
        QVERIFY(!town.send(desk, AddCustomer{"Zubin", "9876501234"}));
        town.must(desk, EditCustomer{.customerId = id, .note = "Zodiac door"});
        town.must(Actor::administrator(), EraseCustomer{id});

        for (const auto* place : {"requests WHERE reply", "events WHERE changes"}) {
            for (const auto* detail : {"Zubin", "Zephyr", "Zodiac", "9876501234"})
                QCOMPARE(countRows(town, std::string(place) + " LIKE '%" + detail + "%'"), 0);
        }
        QCOMPARE(countRows(town, "customers WHERE name || address || note || search_text <> '' "
                                 "OR phone IS NOT NULL OR location_lat IS NOT NULL"),
                 0);
        QCOMPARE(found(town, {}), QStringList());
        QCOMPARE(outcomeOf(town.send(desk, EditCustomer{.customerId = id, .name = "Back"})), "not_found");
        QVERIFY(town.must(desk, AddCustomer{"Another", "9876501234"}).id != id);
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(CustomersTest)

} // namespace tiffin::test

#include "customers_test.moc"
