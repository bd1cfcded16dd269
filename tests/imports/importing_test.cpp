#include "formats/tables/writing.h"
#include "service/engine.h"
#include "tests/engine/expect.h"
#include "tests/imports/clerk.h"

namespace tiffin::test {

class ImportingTest : public QObject {
    Q_OBJECT

    using enum TableKind;

    static QByteArray orders(const QByteArray& rows)
    {
        return "restaurant,customer,phone,lat,lon,reference,items,notes\n" + rows;
    }
    static QByteArray order(const QByteArray& reference, const QByteArray& items = "Mango lassi",
                            const QByteArray& phone = "9876543210")
    {
        return "Spice Route,Asha Rao," + phone + ",18.53,73.85," + reference + ',' + items + ",\n";
    }

    static std::shared_ptr<const geo::StreetMap> mapWithDoors()
    {
        return std::make_shared<geo::StreetMap>(geo::StreetMap{
            .projection = geo::Projection({18.52, 73.85}),
            .bounds = {{-2000, -2000}, {2000, 2000}},
            .addresses = {{"Tilak Road", "5", {0, 1111.95}}, {"Tilak Road", "7", {40, 1111.95}}}});
    }

private slots:
    void oneBadRowImportsNothingAndEveryBadRowIsListed()
    {
        Town town;
        Clerk clerk(town);
        const auto sequence = town.view().sequence();
        const QByteArray menu =
            "restaurant,name,price,stock\nSpice Route,Dal,120,\nSpice Route,,cheap,\nNowhere,Naan,40,\nSpice "
            "Route,Rice,90,-1\nSpice Route,Dal,130,";
        QCOMPARE(placesOf(clerk.preview(Menu, menu).errors),
                 QStringList({"3 name", "3 price", "4 restaurant", "5 stock", "6"}));
        QVERIFY(clerk.import(Menu, menu).endsWith("lines: 3, 4, 5, 6."));
        QCOMPARE(town.view().sequence(), sequence);
        QCOMPARE(countRows(town, "dishes"), 4);
    }

    void centsThatSlipIntoTheNextColumnAreWarnedOf()
    {
        Town town;
        Clerk clerk(town);
        const auto report = clerk.preview(
            Menu, "restaurant,name,price,category\nSpice Route,Dal,12,50\nSpice Route,Tea,3,Drinks");
        QCOMPARE(placesOf(report.warnings), QStringList({"2 price"}));
    }

    void aFewAccentsFromAMacintoshAreNotTakenForCapitals()
    {
        Town town;
        Clerk clerk(town);
        for (const auto* table :
             {"name,phone\rP\x8a\x8a,9876500001\r", "name,phone\r\nP\x8a\x8akk\x9anen,9876500001\r\n"})
            QVERIFY(rowsOf(clerk.preview(Couriers, table)).value(0).startsWith("Pää"));
    }

    void aPreviewChangesNothingAndNothingPersonalIsStored()
    {
        Town town;
        Clerk clerk(town);
        const QByteArray couriers = "name,phone,device_id\nRavi,9812345670,Asha-secret";
        QCOMPARE(clerk.preview(Orders, orders(order("A"))).counts.added, 1);
        QCOMPARE(clerk.preview(Couriers, couriers).counts.added, 1);
        QCOMPARE(countRows(town, "orders") + countRows(town, "customers") + countRows(town, "couriers"), 0);
        QVERIFY(clerk.import(Orders, orders(order("A", "Asha's usual", "98765")))
                    .startsWith("Nothing was imported"));
        QCOMPARE(clerk.import(Orders, orders(order("A"))), "1 added");
        QCOMPARE(clerk.import(Couriers, couriers), "1 added");
        QCOMPARE(countRows(town, "requests WHERE reply LIKE '%Asha%' OR reply LIKE '%98765%'"), 0);
        QCOMPARE(countRows(town, "events WHERE changes LIKE '%Asha%' OR changes LIKE '%98765%'"), 0);
        QCOMPARE(problemsIn(town), "");
    }

    void aColumnLeftOutLeavesItsFieldAlone()
    {
        Town town;
        Clerk clerk(town);
        clerk.restaurant = "spice route";
        QCOMPARE(clerk.import(Menu, "name,price,category,station,stock\nDal,120,Mains,tandoor,10"),
                 "1 added");
        QCOMPARE(clerk.import(Menu, "name,price\nDal,125\nMango lassi,90"),
                 "0 added, 1 changed, 1 already there");
        QVERIFY(clerk.exported(Menu).contains("Dal,125.00,Spice Route,Mains,Tandoor,10\r\n"));
        QCOMPARE(clerk.import(Menu, "name,price,stock\nDal,125,"), "0 added, 1 changed");
        QVERIFY(!town.view().dishes().at(town.dish("Dal")).stock);
    }

    void aCategoryIsSpelledOneWay()
    {
        Town town;
        Clerk clerk(town);
        clerk.restaurant = "Spice Route";
        QCOMPARE(rowsOf(clerk.preview(Menu, "name,price,category\nDal,1,Mains\nRice,2,MAINS.")).at(1),
                 "Rice|2.00|Spice Route|Mains||");
    }

    void aColumnOfQuantitiesCountsTheItem()
    {
        Town town;
        QCOMPARE(Clerk(town).import(Orders, "restaurant,customer,phone,lat,lon,item,qty\nSpice "
                                            "Route,Asha,9876543210,18.53,73.85,Mango lassi,3"),
                 "1 added");
        QCOMPARE(town.order(OrderId{1}).itemCount, 3);
    }

    void oneNameMayBeAStarterAndAMain()
    {
        Town town;
        Clerk clerk(town);
        clerk.restaurant = "Spice Route";
        QCOMPARE(clerk.import(Menu, "name,price,category\nSoup,60,Starters\nSoup,110,Mains\nSoup,110,Mains"),
                 "2 added, 1 skipped");
        QCOMPARE(clerk.import(Menu, "name,price,category\nSoup,110,Mains\nSoup,60,Starters"),
                 "0 added, 2 already there");
        QVERIFY(rowsOf(clerk.preview(Orders, orders(order("", "Soup"))))[0].contains("several dishes"));
    }

    void twoBranchesOfOneNameStayTwo()
    {
        Town town;
        Clerk clerk(town);
        const QByteArray east = "Wok,18.53,73.86,East Street 1\n";
        const QByteArray west = "Wok,18.53,73.8591,West Street 2\n";
        const QByteArray header = "name,lat,lon,address\n";
        QCOMPARE(clerk.import(Restaurants, header + east), "1 added");
        QCOMPARE(placesOf(clerk.preview(Restaurants, header + west).warnings), {"2 name"});
        QCOMPARE(clerk.import(Restaurants, header + west + east + west),
                 "1 added, 1 already there, 1 skipped");
        QCOMPARE(clerk.import(Restaurants, header + east + "Wok,18.535,73.8591,West Street 2"),
                 "0 added, 1 changed, 1 already there");
        QVERIFY(rowsOf(clerk.preview(Menu, "restaurant,name,price\nWok,Rice,5"))[0].contains(
            "\"Wok (branch 2)\" for West Street 2"));
        QCOMPARE(
            clerk.import(Menu, "restaurant;name;price\nWok (branch 2);Rice;5\nWok, East Street 1;Rice;6"),
            "2 added");
        QVERIFY(clerk.exported(Menu).contains("Rice,6.00,Wok (branch 1)"));
    }

    void aBranchIsKnownAgainWhicheverWayItsPinMoves()
    {
        const auto chain = [](double degreesMoved) {
            QByteArray table = "name,lat,lon\n";
            for (int branch = 0; branch < 60; ++branch) {
                const double lat = 18.5 + 0.00147 * branch + degreesMoved * std::cos(branch);
                const double lon = 73.86 + 0.002 * (branch % 3) + degreesMoved * std::sin(branch);
                table +=
                    "Wok," + QByteArray::number(lat, 'f', 6) + ',' + QByteArray::number(lon, 'f', 6) + '\n';
            }
            return table;
        };
        Town town;
        Clerk clerk(town);
        QCOMPARE(clerk.import(Restaurants, chain(0)), "60 added");
        QCOMPARE(clerk.import(Restaurants, chain(0.0002)), "0 added, 60 changed");
    }

    void hoursThatAreNotUnderstoodAreFlaggedAndKept()
    {
        Town town;
        Clerk clerk(town);
        const QByteArray table = "name,lat,lon,opening_hours\nWok,18.53,73.86,when we feel like it";
        QCOMPARE(placesOf(clerk.preview(Restaurants, table).warnings), {"2 opening_hours"});
        QCOMPARE(clerk.import(Restaurants, table), "1 added");
        const auto& wok = town.view().restaurants().at(RestaurantId{2});
        QCOMPARE(wok.openingHours, "when we feel like it");
        QVERIFY(!wok.autoAccept);
    }

    void anAddressIsTakenOnlyWhereItIsSure()
    {
        Town town({}, mapWithDoors());
        Clerk clerk(town);
        QCOMPARE(rowsOf(clerk.preview(Restaurants, "name,address\nWok,5 Tilak Road\nPan,\"18.541, 73.861\"")),
                 QStringList({"Wok|18.53|73.85|5 Tilak Road||", "Pan|18.541|73.861|18.541, 73.861||"}));
        QCOMPARE(placesOf(clerk
                              .preview(Restaurants, "name,address,lat,lon\nA,91 Tilak Road,,\nB,Tilak "
                                                    "Road,,\nC,,,\nD,,73.85,18.52\nE,,18.52,")
                              .errors),
                 QStringList({"2 address", "3 address", "4 address", "5 lat", "6 lon"}));
    }

    void aCourierIsKnownByTheirPhone()
    {
        Town town;
        Clerk clerk(town);
        town.must(Actor::administrator(), AddCourier{"Meera"});
        const QByteArray header = "name,phone,vehicle,device_id\n";
        const auto fleet = header + "Ravi,098123 45670,Moped,phone-1\nMeera,9812345671,,";
        QCOMPARE(clerk.import(Couriers, fleet), "1 added, 1 changed");
        QCOMPARE(clerk.import(Couriers, fleet), "0 added, 2 already there");
        QCOMPARE(clerk.import(Couriers, header + "Ravi K,+919812345670,,"), "0 added, 1 changed");
        QCOMPARE(clerk.import(Couriers, header + "Ravi K,9812345679,,phone-1"), "0 added, 1 changed");
        QVERIFY(clerk.exported(Couriers).contains("Ravi K,'+919812345679,scooter,3"));
        QCOMPARE(
            placesOf(clerk
                         .preview(Couriers,
                                  header + "A,9812345672,,phone-1\nB,9812345672,,\nC,,,\nD,9812345673,horse,")
                         .errors),
            QStringList({"2 device_id", "3", "4 phone", "5 vehicle"}));
    }

    void ordersWithReferencesArePlacedOnce()
    {
        Town town;
        Clerk clerk(town);
        const auto day = orders(order("1") + order("2", "2 x Seekh kebab") + order("1"));
        QCOMPARE(clerk.import(Orders, day), "2 added, 1 skipped");
        QCOMPARE(clerk.import(Orders, day), "0 added, 2 already there, 1 skipped");
        QCOMPARE(town.record(OrderId{2}).lines.at(0).quantity, 2);
        QCOMPARE(placesOf(clerk.preview(Orders, orders(order("1", "Seekh kebab"))).warnings),
                 {"2 reference"});
        QCOMPARE(placesOf(clerk.preview(Orders, orders(order("3") + order("3", "Seekh kebab"))).errors),
                 {"3"});

        const auto nextDay = orders(order("1", "Mango lassi", "9876543211"));
        QCOMPARE(placesOf(clerk.preview(Orders, nextDay).errors), {"2 reference"});
        QVERIFY(town.move(Actor::dispatcher(), OrderId{1}, Status::Cancelled));
        QCOMPARE(clerk.import(Orders, nextDay), "1 added");
    }

    void twoLikeRowsAreTwoOrdersAndARepeatIsNone()
    {
        Town town;
        Clerk clerk(town);
        const auto two = orders(order("") + order(""));
        QCOMPARE(placesOf(clerk.preview(Orders, two).warnings), {"3"});
        QCOMPARE(clerk.import(Orders, two), "2 added");
        QCOMPARE(clerk.import(Orders, two), "0 added, 2 already there");
        QCOMPARE(clerk.import(Orders, two + order("") + order("", "Seekh kebab")),
                 "2 added, 2 already there");
        town.skip(48h);
        const auto later = clerk.preview(Orders, two);
        QCOMPARE(describe(later.counts), "0 added, 2 already there");
        QCOMPARE(placesOf(later.warnings), QStringList({"2", "3"}));
    }

    void aScheduledOrderIsKnownAfterItsTimeHasPassed()
    {
        Town town;
        Clerk clerk(town);
        const QByteArray table =
            "restaurant,customer,phone,lat,lon,due\nSpice Route,Asha,9876543210,18.53,73.85,6.3.2026 21:00";
        QCOMPARE(clerk.import(Orders, table), "1 added");
        QCOMPARE(town.order(OrderId{1}).dueAt, town.now() + 2h);
        town.skip(3h);
        QCOMPARE(clerk.import(Orders, table), "0 added, 1 already there");
        QCOMPARE(placesOf(clerk.preview(Orders, QByteArray(table).replace("21:00", "21:30")).errors),
                 {"2 due"});
    }

    void aMerchantWithNoMenuSendsParcels()
    {
        Town town;
        Clerk clerk(town);
        QCOMPARE(clerk.import(Restaurants, "name,lat,lon\nFlorist,18.52,73.86"), "1 added");
        const QByteArray table = "restaurant,customer,phone,lat,lon,items,notes,payment\nFlorist,Asha,"
                                 "9876543210,18.53,73.85,12 roses,Gate 2,COD";
        QCOMPARE(clerk.import(Orders, table), "1 added");
        const auto parcel = town.record(OrderId{1});
        QCOMPARE(parcel.order.kind, OrderKind::Parcel);
        QCOMPARE(parcel.order.payment, Payment::CashDue);
        QCOMPARE(parcel.details.notes, "Contents: 12 roses\nGate 2");
        QCOMPARE(clerk.import(Orders, table), "0 added, 1 already there");
    }

    void theLastPortionsGoToTheFirstRows()
    {
        Town town;
        Clerk clerk(town);
        QCOMPARE(clerk.import(Menu, "restaurant,name,price,stock\nSpice Route,Dal,120,3"), "1 added");
        QCOMPARE(placesOf(clerk
                              .preview(Orders, orders(order("1", "2 x Dal") + order("2", "2 x Dal") +
                                                      order("3", "Soup")))
                              .errors),
                 QStringList({"3", "4 items"}));
        QCOMPARE(town.view().dishes().at(town.dish("Dal")).stock, 3);
    }

    void eachRoleKeepsToItsOwn()
    {
        Town town;
        Clerk clerk(town);
        town.addRestaurant("Wok", {500, 0});
        clerk.actor = town.staff();
        QCOMPARE(clerk.import(Menu, "restaurant,name,price\nSpice Route,Dal,1"), "1 added");
        QCOMPARE(placesOf(clerk.preview(Menu, "restaurant,name,price\nWok,Dal,1").errors), {"2 restaurant"});
        QVERIFY(!clerk.exported(Menu).contains("Wok"));
        QCOMPARE(outcomeOf(town.send(town.staff(), ExportTable{Couriers})), "forbidden");
        clerk.actor = Actor::dispatcher();
        QCOMPARE(clerk.import(Couriers, "name,phone\nRavi,9812345670"),
                 "Only an administrator can import that.");
        QCOMPARE(clerk.import(Orders, orders(order("1"))), "1 added");
    }

    void anotherEngineFollowsAnImport()
    {
        Town town;
        const auto console = town.secondEngine();
        QCOMPARE(Clerk(town).import(Couriers, "name,phone\nRavi,9812345670"), "1 added");
        console->advance();
        QCOMPARE(console->view().couriers().at(CourierId{1}).name, "Ravi");
    }

    void theTemplateImports()
    {
        Town town;
        Clerk clerk(town);
        for (const auto kind : {Restaurants, Menu, Couriers, Orders}) {
            for (const auto* name : {"blank.csv", "blank.xlsx"}) {
                QFile blank(clerk.pathOf(name));
                QVERIFY(formats::writeTemplate(blank.fileName(), kind) && blank.open(QFile::ReadOnly));
                const auto bytes = blank.readAll();
                QCOMPARE(clerk.shape(kind, bytes)->ignored, QStringList());
                QCOMPARE(clerk.import(kind, bytes), "0 added");
            }
        }
    }

    void anExportImportsAgainAndChangesNothing_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("csv") << "csv";
        QTest::newRow("xlsx") << "xlsx";
    }

    void anExportImportsAgainAndChangesNothing()
    {
        QFETCH(QString, ending);
        Town town;
        const auto admin = Actor::administrator();
        for (const auto* name : {"=SUM(A1)", "'=quoted", "@home; -1", "a;=b", "_x0041_ \"Ω\""}) {
            town.must(admin, AddRestaurant{.name = name,
                                           .location = {18.123456789, 73.9},
                                           .menu = {{.name = name, .price = town.money("1.25")}},
                                           .phone = "9876543219"});
        }
        town.must(admin, AddCourier{"+Ravi", "9812345670", Vehicle::Car, std::nullopt});
        auto draft = town.draftOrder();
        draft.notes = "-ring\n=twice";
        town.placeOrder(draft);
        town.placeOrder(draft);
        draft.due = town.now() + 26h;
        draft.kind = OrderKind::Collection;
        town.placeOrder(draft);

        Clerk clerk(town);
        Town fresh;
        Clerk freshClerk(fresh);
        const auto sequence = town.view().sequence();
        for (const auto kind : {Restaurants, Menu, Couriers, Orders}) {
            const auto file = clerk.exported(kind, ending);
            const auto outcome = clerk.import(kind, file);
            QVERIFY2(outcome.startsWith("0 added") && outcome.endsWith("already there"), qPrintable(outcome));
            freshClerk.import(kind, file);
            QCOMPARE(freshClerk.exported(kind), clerk.exported(kind));
        }
        QCOMPARE(town.view().sequence(), sequence);
    }

    void exportedTextNeverStartsAFormula()
    {
        Town town;
        town.must(Actor::administrator(),
                  AddRestaurant{
                      .name = "=1+1", .location = {-33.9, -70.6}, .address = "x;@y", .phone = "9876543219"});
        const auto csv = Clerk(town).exported(Restaurants);
        QVERIFY(csv.startsWith("\xEF\xBB\xBFname,lat,lon,address,phone,opening_hours\r\n"));
        QVERIFY2(csv.endsWith("\r\n'=1+1,-33.9,-70.6,\"x;'@y\",'+919876543219,\r\n"), csv);
    }

    void endedOrdersOfAnExportAreNotPlacedElsewhereAndErasedOnesAreNotInIt()
    {
        Town town;
        const auto id = town.placeOrder();
        QVERIFY(town.move(Actor::dispatcher(), id, Status::Cancelled));
        Town fresh;
        QCOMPARE(Clerk(fresh).import(Orders, Clerk(town).exported(Orders)), "0 added, 1 skipped");
        town.must(Actor::administrator(), EraseCustomer{town.order(id).customerId});
        QCOMPARE(Clerk(town).exported(Orders).count('\n'), 1);
    }
};

TIFFIN_TEST(ImportingTest)

} // namespace tiffin::test

#include "importing_test.moc"
