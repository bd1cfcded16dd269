#include "tests/dining/evening.h"
#include "tests/guests/guest.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

class EveningTest : public PageSuite {
    Q_OBJECT

    using Portions = std::map<QString, int>;

    /// What the play below needs to remember.
    struct Cast {
        Evening evening;
        WithTables<ServedTown>& town = evening.town;
        VisitId family;
        VisitId couple;
        VisitId friends;
        VisitId latecomers;
        std::vector<OrderId> deliveries;
    };

    /// Each text is typed as one course, from "at once" on.
    static void order(Waiter& waiter, const QString& table, const QStringList& courses)
    {
        waiter.tap("table" + table);
        waiter.tap("order");
        for (const auto& dishes : courses) {
            waiter.type(dishes);
            waiter.press(Qt::Key_PageDown);
        }
        waiter.tap("sendRound");
    }

    static VisitId seat(Cast& cast, const QString& table, const QString& button)
    {
        auto& waiter = cast.evening.waiter();
        waiter.tap("table" + table);
        waiter.tap(button);
        if (button == "seat")
            waiter.tap("confirm");
        return cast.town.table(table).visitId.value();
    }

    static void settle(Waiter& waiter, const QString& table, const QStringList& taps)
    {
        waiter.tap("table" + table);
        for (const auto& button : QStringList{"bill", "makeBill"} + taps + QStringList{"done"})
            waiter.tap(button);
    }

    void firstSitting(Cast& cast)
    {
        auto& evening = cast.evening;
        evening.waiter().tap("book");
        evening.waiter().type("Meera Joshi");
        for (const auto* button : {"more", "more", "more", "confirm"})
            evening.waiter().tap(button);
        cast.couple = seat(cast, "1", "partyOf2");
        cast.friends = seat(cast, "2", "partyOf3");
        order(evening.waiter(), "1", {"2 lassi\n", "paneer\n", "2 seekh, no onion\n2 roti\n"});
        cast.town.skip(1min);
        cast.deliveries.push_back(evening.takeDelivery({"Seekh kebab", "Tandoori roti"}));

        Guest guest(*m_browser);
        evening.waiter().tap("table2");
        evening.waiter().type("g");
        QTRY_VERIFY(evening.waiter().textOf("link").startsWith("http"));
        m_browser->open(evening.waiter().textOf("link"));
        evening.waiter().tap("confirm");
        guest.choose("Paneer tikka", 2);
        guest.choose("Mango lassi", 3);
        guest.send(2);
        evening.cook();
        guest.look().see("Ready");
        evening.serve();
        evening.deliver(cast.deliveries.back());

        QCOMPARE(evening.waiter().summonses(), QStringList{"Table 1: fire course 2"});
        cast.town.skip(25min);
        cast.family = seat(cast, "10", "seat");
        order(evening.waiter(), "10", {"", "3 paneer\n", "4 seekh\n5 roti\n", "2 lassi\n"});
        cast.town.skip(1min);
        evening.waiter().type("1f");
        cast.town.skip(1min);
        cast.deliveries.push_back(evening.takeDelivery({"Paneer tikka", "Mango lassi"}));
        evening.startCooking();
        cast.deliveries.push_back(evening.takeDelivery({"Tandoori roti"}));
        guest.choose("Seekh kebab");
    }

    void secondSitting(Cast& cast)
    {
        auto& evening = cast.evening;
        Guest guest(*m_browser);
        guest.look();
        guest.send();
        cast.town.skip(1min);
        auto& waiter = evening.waiter();
        waiter.tap("table10");
        waiter.tapLine("tableItems", "Seekh kebab");
        waiter.choose("Cancel…");
        waiter.type("1\n");
        waiter.tap("table1");
        waiter.tap("move");
        waiter.tap("table3");
        waiter.tap("table1");
        waiter.tap("ready");
        cast.latecomers = seat(cast, "1", "partyOf1");
        order(waiter, "1", {"roti\nlassi\n"});
        waiter.tapLine("tableItems", "Mango lassi");
        waiter.choose("Move to another table…");
        waiter.tap("table3");
        for (const auto* button : {"table2", "join", "table1", "confirm"})
            waiter.tap(button);
        evening.cook();
        evening.serve();
        evening.deliver(cast.deliveries[1]);
        evening.deliver(cast.deliveries[2]);
        for (int course = 2; course <= 3; ++course) {
            evening.waiter().tap("table10");
            QCOMPARE(waiter.textOf("fire"), "Fire course " + QString::number(course));
            waiter.tap("fire");
            evening.cook();
            evening.serve();
        }
    }

    void payUp(Cast& cast)
    {
        Guest guest(*m_browser);
        guest.look().see("Table 1+2");
        guest.askForBill();
        auto& waiter = cast.evening.waiter();
        QCOMPARE(waiter.summonses(), QStringList{"Table 1+2: wants the bill"});
        settle(waiter, "2",
               {"splitEqually", "pay1", "confirm", "pay2", "confirm", "pay3", "confirm", "pay4", "confirm"});
        guest.look().see("This visit is over");
        settle(waiter, "3", {"pay1", "card", "confirm"});
        settle(waiter, "10", {"pay1", "cash", "confirm"});
        for (const auto* table : {"1", "2", "3", "10"}) {
            waiter.tap(QString("table") + table);
            waiter.tap("ready");
        }
        QVERIFY(waiter.textOf("occupancy").endsWith("4 of 4 free"));
    }

    static void checkBill(Cast& cast, VisitId visit, const Portions& eaten, const char* total)
    {
        Portions served;
        Money sum;
        for (const auto& item : cast.town.visit(visit).items) {
            QVERIFY(!isOutstanding(item));
            if (item.state == ItemState::Served) {
                served[item.name] += item.quantity;
                sum += item.unitPrice * item.quantity;
            }
        }
        QVERIFY(served == eaten);
        const auto paid = cast.town.must(cast.town.staff(), ListPaidBills{cast.town.restaurant()}).items;
        const auto ofVisit = [](const PaidBill& each) { return each.bill.visitId; };
        QCOMPARE(std::ranges::count(paid, visit, ofVisit), 1);
        const auto bill = std::ranges::find(paid, visit, ofVisit)->bill;
        QCOMPARE(bill.subtotal, sum);
        QCOMPARE(bill.total, cast.town.money(total));
        QCOMPARE(outstanding(bill).minor, 0);
    }

    static void checkKitchen(Cast& cast, const Portions& eaten)
    {
        Portions cooked;
        std::vector<Ticket> tickets;
        for (const auto& [id, history] : cast.evening.ticketHistories()) {
            std::vector<TicketState> states(history.size());
            std::ranges::transform(history, states.begin(), &Ticket::state);
            states.erase(std::unique(states.begin(), states.end()), states.end());
            QVERIFY(states == std::vector({TicketState::Waiting, TicketState::Cooking, TicketState::Ready}));
            QVERIFY(!history.back().isLive());
            cooked[history.back().name] += history.back().quantity;
            tickets.push_back(history.back());
        }
        QVERIFY(cooked == eaten);
        for (const auto& first : tickets) {
            for (const auto& second : tickets) {
                if (first.stationId == second.stationId && first.arrivesAt < second.arrivesAt)
                    QVERIFY2(first.startedAt <= second.startedAt,
                             qPrintable(second.name + " jumped the queue"));
                if (first.visitId == second.visitId && first.course > 0 && first.course < second.course)
                    QVERIFY2(first.closedAt <= second.startedAt,
                             qPrintable(second.name + " came before its course"));
            }
        }
    }

private slots:
    void noDishIsLostCookedTwiceOrOutOfTurnAndEveryBillMatches()
    {
        Cast cast;
        firstSitting(cast);
        cast.evening.restart();
        secondSitting(cast);
        payUp(cast);

        checkBill(cast, cast.couple,
                  {{"Mango lassi", 3}, {"Paneer tikka", 1}, {"Seekh kebab", 2}, {"Tandoori roti", 2}},
                  "1176.00");
        checkBill(cast, cast.friends,
                  {{"Mango lassi", 3}, {"Paneer tikka", 2}, {"Seekh kebab", 1}, {"Tandoori roti", 1}},
                  "1139.25");
        checkBill(cast, cast.family,
                  {{"Mango lassi", 2}, {"Paneer tikka", 3}, {"Seekh kebab", 3}, {"Tandoori roti", 5}},
                  "2052.75");
        QCOMPARE(cast.town.visit(cast.latecomers).visit.joinedTo, cast.friends);
        checkKitchen(cast, {{"Mango lassi", 8 + 1},
                            {"Paneer tikka", 6 + 1},
                            {"Seekh kebab", 6 + 1},
                            {"Tandoori roti", 8 + 2}});
        QCOMPARE(problemsIn(cast.town), "");
    }
};

TIFFIN_TEST(EveningTest)

} // namespace tiffin::test

#include "evening_test.moc"
