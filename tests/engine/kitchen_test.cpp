#include "tests/engine/expect.h"

namespace tiffin::test {

class KitchenTest : public QObject {
    Q_OBJECT

    static OrderId orderOf(Town& town, const QStringList& dishes)
    {
        auto draft = town.draftOrder();
        draft.lines.clear();
        for (const auto& dish : dishes)
            draft.lines.push_back({town.dish(dish)});
        return town.addAcceptedOrder(draft);
    }

private slots:
    void ticketsMoveTheirOrder()
    {
        Town town;
        const auto order = orderOf(town, {"Paneer tikka", "Mango lassi"});
        const auto tickets = town.ticketsOf(order);
        QVERIFY(tickets.at(0).stationId != tickets.at(1).stationId);
        town.must(town.staff(), StartTickets{{tickets[0].id}});
        QCOMPARE(town.order(order).status, Status::Preparing);
        town.must(town.staff(), FinishTickets{{tickets[0].id}});
        QCOMPARE(town.order(order).status, Status::Preparing);
        town.must(town.staff(), FinishTickets{{tickets[1].id}});
        QCOMPARE(town.order(order).status, Status::Ready);
    }

    void aRushedTicketComesFirstAlsoAfterARestart()
    {
        Town town;
        const auto station =
            town.ticketsOf(orderOf(town, {"Paneer tikka", "Seekh kebab", "Tandoori roti"})).at(0).stationId;
        town.advance(5s);
        const auto remade = town.ticketsOf(orderOf(town, {"Tandoori roti"})).at(0);
        town.must(town.staff(), RushTickets{{remade.id}});
        town.restart();
        QCOMPARE(town.must(town.staff(), TakeNextTicket{station}).id, remade.id);
        for (const auto* dish : {"Paneer tikka", "Seekh kebab", "Tandoori roti"})
            QCOMPARE(town.must(town.staff(), TakeNextTicket{station}).name, dish);
        QCOMPARE(outcomeOf(town.send(town.staff(), TakeNextTicket{station})), "not_found");
    }

    void aCancelledTicketStaysAsAVoidUntilAcknowledged()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        const auto ticket = town.ticketsOf(order).at(0).id;
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        QCOMPARE(refusalOf(town.send(town.staff(), FinishTickets{{ticket}})),
                 "Paneer tikka is void, because order 1 was cancelled.");
        town.restart();
        QCOMPARE(town.view().tickets().at(ticket).state, TicketState::Voided);
        town.must(town.staff(), AcknowledgeVoids{{ticket}});
        QVERIFY(town.view().tickets().empty());
    }

    void severalTicketsFinishTogetherOrNotAtAll()
    {
        Town town;
        const auto tickets = town.ticketsOf(orderOf(town, {"Paneer tikka", "Seekh kebab"}));
        town.must(town.staff(), FinishTickets{{tickets[1].id}});
        QCOMPARE(outcomeOf(town.send(town.staff(), FinishTickets{{tickets[0].id, tickets[1].id}})),
                 "conflict");
        town.restart();
        QCOMPARE(town.view().tickets().at(tickets[0].id).state, TicketState::Waiting);
    }
};

TIFFIN_TEST(KitchenTest)

} // namespace tiffin::test

#include "kitchen_test.moc"
