#include "protocol/dining.h"
#include "scenarios/simulated_day.h"
#include "service/engine.h"
#include "simulation/rush.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

/// The demo's world, small and with the quickest planner.
struct BrasserieDay {
    BrasserieDay()
    {
        QObject::connect(&day->client(), &Client::eventApplied, &day->client(), [this](const Event& event) {
            bool ours = false;
            event.forEachPut<Order>([&](const Order& order) { ours = order.restaurantId == restaurant(); });
            if (ours || event.actor == Actor::restaurant(restaurant()))
                ++done[event.kind];
        });
    }

    const LiveView& view() const { return day->engine().view(); }
    RestaurantId restaurant() const
    {
        return view().rows<DiningTable>().empty() ? RestaurantId()
                                                  : view().rows<DiningTable>().begin()->restaurantId;
    }
    void run(Seconds span) const { QVERIFY(day->runUntil(day->now() + span)); }
    auto tablesThatAre(TableState state) const
    {
        return std::ranges::count(view().rows<DiningTable>(), state, &DiningTable::state);
    }

    std::unique_ptr<simulation::World> world =
        std::move(simulation::makeGeneratedRush({.ordersPerHour = 120, .diningRoom = true}).value());
    std::unique_ptr<scenarios::SimulatedDay> day =
        std::move(scenarios::SimulatedDay::start(*world, {.policy = Policy::Nearest, .threads = 1}).value());
    /// How many of each command the restaurant has seen.
    std::map<std::string, int> done;
};

} // namespace

class BrasserieTest : public QObject {
    Q_OBJECT

private slots:
    void itIsAliveWhenTheDemoOpensAndKeepsUpItsPace()
    {
        BrasserieDay evening;
        evening.run(30min);
        QCOMPARE(evening.view().rows<DiningTable>().size(), 30U);
        QCOMPARE(std::ranges::count(evening.view().stations(), evening.restaurant(), &Station::restaurantId),
                 3);
        QVERIFY(evening.tablesThatAre(TableState::Occupied) >= 15 &&
                evening.tablesThatAre(TableState::Reserved) >= 1);

        evening.done.clear();
        evening.run(2h);
        const int anHour = (evening.done["add_round"] + evening.done["place_order"]) / 2;
        qInfo() << evening.done["add_round"] / 2 << "rounds and" << evening.done["place_order"] / 2
                << "orders an hour";
        QVERIFY(anHour >= 125 && anHour <= 155);
        for (const auto* command :
             {"book_table", "fire_course", "answer_call", "split_bill", "pay_part", "mark_table_ready"})
            QVERIFY2(evening.done[command] > 0, command);
        for (const auto& visit : evening.view().rows<Visit>())
            QVERIFY(evening.day->now() - visit.seatedAt < 100min);
    }

    void takingOverStopsItsPeopleUntilItIsHandedBack()
    {
        BrasserieDay evening;
        evening.run(10min);
        evening.world->setTakenOver(evening.restaurant(), true);
        evening.done.clear();
        evening.run(4min);
        for (const auto* command :
             {"seat_party", "add_round", "serve_items", "start_tickets", "finish_tickets"})
            QVERIFY2(evening.done[command] == 0, command);
        evening.world->setTakenOver(evening.restaurant(), false);
        evening.run(4min);
        QVERIFY(evening.done["seat_party"] > 0 && evening.done["serve_items"] > 0);
    }

    void oneSeedGivesOneEvening()
    {
        std::array<BrasserieDay, 2> evenings;
        for (const auto& evening : evenings)
            evening.run(10min);
        QCOMPARE(evenings[0].day->summary()->logDigest, evenings[1].day->summary()->logDigest);
    }
};

TIFFIN_TEST(BrasserieTest)

} // namespace tiffin::test

#include "brasserie_test.moc"
