#include "core/random.h"
#include "scenarios/simulated_day.h"
#include "simulation/rush.h"
#include "tests/rewind/time_traveller.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/forms/record_table.h"
#include "ui/rewind/rewinder.h"
#include "ui/rewind/time_slider.h"
#include "ui/widgets/chime.h"

#include <QApplication>
#include <QDateEdit>
#include <QLabel>
#include <QPushButton>

namespace tiffin::test {
namespace {

ui::Rewinder& rewinderOf(Dispatcher& dispatcher)
{
    return *dispatcher.window.findChild<ui::Rewinder*>();
}

void rewindTo(Dispatcher& dispatcher, Time moment)
{
    rewinderOf(dispatcher).jumpTo(moment);
    dispatcher.look();
}

QString wordsOf(Dispatcher& dispatcher, const char* label)
{
    return dispatcher.widget(label).property("text").toString();
}

} // namespace

class RewindScreenTest : public QObject {
    Q_OBJECT

private slots:
    void draggingTheSliderShowsThePastAndOneKeyComesBack()
    {
        Town town(withoutPlanner());
        town.addCourier(200_m);
        const auto first = town.addReadyOrder();
        const auto then = town.now() + 5min;
        town.skip(10min);
        QVERIFY(town.move(Actor::dispatcher(), first, Status::Cancelled));
        town.placeOrder();
        town.skip(4min);
        Dispatcher dispatcher(town);
        QVERIFY(!dispatcher.find("rewindBar"));

        dispatcher.press(Qt::Key_R, Qt::ControlModifier);
        auto& slider = dynamic_cast<ui::TimeSlider&>(dispatcher.widget("timeSlider"));
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.xOf(then), 14});
        dispatcher.look();
        QVERIFY(std::chrono::abs(rewinderOf(dispatcher).client().now() - then) < 15s);
        QCOMPARE(dispatcher.listedOrders(), QStringList{"#1"});
        TIFFIN_SAYS(wordsOf(dispatcher, "ago"), "Not live");
        TIFFIN_SAYS(wordsOf(dispatcher, "livePresent"), "1 to attend to");

        dispatcher.select(first);
        QVERIFY(!dispatcher.read("inspector").contains("Cancelled"));
        QVERIFY(!dispatcher.read("inspector").contains("Tracking link"));
        for (const auto* button : {"assign", "cancelled", "newOrder"})
            QVERIFY2(!dispatcher.widget(button).isEnabled(), button);
        const auto shown = rewinderOf(dispatcher).moment();
        dispatcher.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(rewinderOf(dispatcher).client().now(), shown - 15s);

        dispatcher.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!dispatcher.find("rewindBar"));
        QCOMPARE(dispatcher.listedOrders(), QStringList{"#2"});
        dispatcher.select(town.view().orders().begin()->id);
        QVERIFY(dispatcher.widget("accepted").isEnabled() && dispatcher.widget("newOrder").isEnabled());
    }

    void playingRunsOnToThePresentAndRingsNoBell()
    {
        Town town(withoutPlanner());
        const auto opened = town.now();
        town.skip(5s);
        const auto order = town.placeOrder();
        town.skip(20s);
        QVERIFY(town.move(town.staff(), order, Status::Accepted));
        town.skip(5s);
        Dispatcher dispatcher(town);
        dispatcher.window.showView(ui::View::Restaurant);
        dispatcher.window.showView(ui::View::Kitchen);
        dispatcher.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        int rung = 0;
        for (auto* window : QApplication::topLevelWidgets()) {
            for (auto* chime : window->findChildren<ui::Chime*>())
                connect(chime, &ui::Chime::played, &dispatcher.window, [&] { ++rung; });
        }

        auto& rewinder = rewinderOf(dispatcher);
        rewindTo(dispatcher, opened);
        const auto windows = QApplication::topLevelWidgets();
        QCOMPARE(std::ranges::count_if(windows,
                                       [](const QWidget* window) {
                                           const auto* bar = window->findChild<QWidget*>("rewindBar");
                                           return bar && bar->isVisible();
                                       }),
                 2);
        rewinder.setSpeed(30);
        rewinder.actions().play->trigger();
        QTRY_VERIFY(!rewinder.isPlaying());
        dispatcher.look();
        QVERIFY(rewinder.client().isRewound());
        QCOMPARE(rewinder.client().view().orders().at(order).status, Status::Accepted);
        QCOMPARE(rung, 0);
    }

    void aTypedTimeIsTheCitysAndMayNotBeToCome()
    {
        Town town;
        const auto then = town.now() + 10min;
        town.skip(1h);
        Dispatcher dispatcher(town);
        dispatcher.press(Qt::Key_G, Qt::ControlModifier);
        auto& time = dynamic_cast<QTimeEdit&>(dispatcher.widget("time"));
        const auto present = time.time();
        time.setTime(present.addSecs(600));
        dispatcher.click("confirm");
        QVERIFY(!rewinderOf(dispatcher).client().isRewound());
        time.setTime(present.addSecs(-50 * 60));
        dispatcher.click("confirm");
        QVERIFY(std::chrono::abs(rewinderOf(dispatcher).client().now() - then) < 10s);
    }

    void aLateOrderLeadsFromInsightsToItsMoments()
    {
        Town town(withoutPlanner());
        const auto courier = town.addCourier(200_m);
        const auto order = town.addReadyOrder();
        town.skip(50min);
        const auto assigned = town.now();
        town.assign({order}, courier);
        town.skip(3min);
        QVERIFY(town.move(Actor::courier(courier), order, Status::PickedUp));
        town.skip(5min);
        QVERIFY(town.move(Actor::courier(courier), order, Status::Delivered));
        Dispatcher dispatcher(town);
        dispatcher.window.showView(ui::View::Insights);
        dispatcher.click("rewindSection");
        const auto& records = dynamic_cast<ui::RecordTable&>(dispatcher.widget("lateOrders")).records();
        QCOMPARE(records.cellAt(records.index(0, 6)).text, "Waiting for a courier");

        dispatcher.click("whyLate");
        QCOMPARE(wordsOf(dispatcher, "storyTitle"), "Why #1 was 13 min late");
        TIFFIN_SAYS(dispatcher.read("storySteps"), "the food stood ready for 50 min with no courier");
        dispatcher.clickRow("storySteps", "Ride to the restaurant");
        QCOMPARE(rewinderOf(dispatcher).client().now(), assigned);
        QCOMPARE(dispatcher.window.selection().orders(), std::vector{order});
        QCOMPARE(dispatcher.listedOrders(), QStringList{"#1"});

        dispatcher.click("closeStory");
        dispatcher.click("backToLive");
        dispatcher.click("whyLate");
        QVERIFY(dispatcher.find("storySteps"));
    }

    void aKitchenComesBackToTheRestaurantThatThePastLacked()
    {
        Town town(withoutPlanner());
        const auto then = town.now();
        town.skip(5min);
        const auto opened = town.addRestaurant("Dosa Corner", {500, 0});
        Dispatcher dispatcher(town);
        dispatcher.window.selection().selectRestaurant(opened);
        dispatcher.window.showView(ui::View::Kitchen);
        rewindTo(dispatcher, then);
        dispatcher.click("backToLive");
        QCOMPARE(dispatcher.window.selection().restaurant(), opened);
    }

    void aKitchenInAnotherWindowLeavesAnEndedOrderSelected()
    {
        Town town(withoutPlanner());
        const auto order = town.placeOrder();
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        Dispatcher dispatcher(town);
        dispatcher.window.showView(ui::View::Kitchen);
        dispatcher.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        dispatcher.window.showView(ui::View::Dispatch);
        QVERIFY(QTest::qWaitForWindowActive(&dispatcher.window));
        dispatcher.window.selection().selectOrder(order);
        dispatcher.look();
        QCOMPARE(dispatcher.window.selection().orders(), std::vector{order});
    }

    void insightsSaysThatItIsNotRewound()
    {
        Town town;
        Dispatcher dispatcher(town);
        rewindTo(dispatcher, town.now());
        QVERIFY(!dispatcher.find("insightsNotRewound"));
        dispatcher.window.showView(ui::View::Insights);
        dispatcher.look();
        QVERIFY(dispatcher.find("insightsNotRewound"));
        dispatcher.click("backToLive");
        QVERIFY(!dispatcher.find("insightsNotRewound"));
    }

    void whatIsNotKeptOfThePastIsWithheld()
    {
        Town town;
        town.addCourier(200_m);
        const auto order = town.placeOrder();
        const auto then = town.now();
        town.skip(1min);
        QVERIFY(town.move(town.staff(), order, Status::Cancelled));
        Dispatcher dispatcher(town);
        dispatcher.window.showView(ui::View::Restaurant);
        dispatcher.click("salesTab");
        rewindTo(dispatcher, then);
        QVERIFY(!dispatcher.widget("reportSheet").isEnabled() && !dispatcher.widget("pointsTab").isEnabled());
        const auto& ended = dynamic_cast<ui::RecordTable&>(dispatcher.widget("endedOrders")).records();
        QCOMPARE(ended.rowCount(), 0);
        rewindTo(dispatcher, town.now());
        QTRY_COMPARE(ended.rowCount(), 1);

        dispatcher.window.showView(ui::View::Fleet);
        dispatcher.click("paySection");
        TIFFIN_SAYS(wordsOf(dispatcher, "withheld"), "not kept for past moments");
        savePictures(dispatcher.window, "rewind-withheld");
        dispatcher.click("backToLive");
        QVERIFY(!dispatcher.find("withheld"));
    }

    void everyViewFollowsJumpsThroughARush()
    {
        if (ScreenLink::make)
            QSKIP("It has no town");
        auto world = simulation::makeGeneratedRush({.couriers = 14, .ordersPerHour = 90, .diningRoom = true});
        auto day = std::move(*scenarios::SimulatedDay::start(**world, {.policy = Policy::Matching}));
        const auto opened = day->now();
        QVERIFY(day->runUntil(opened + 55min));
        NotedControls controls;
        Dispatcher dispatcher(day->client(), &controls, [&] { day->settle(); });
        dispatcher.window.resize(1280, 720);
        const auto sequence = day->engine().view().sequence();
        Random chance(3);
        dispatcher.window.selection().selectRestaurant(
            day->engine().view().rows<DiningTable>().begin()->restaurantId);
        for (const auto& name : namesOf<ui::View>()) {
            dispatcher.window.showView(*enumNamed<ui::View>(name));
            for (const Seconds into : {Seconds(chance.below(3300)), -60s, 3000s, 3020s})
                rewindTo(dispatcher, opened + into);
            savePictures(dispatcher.window, QString::fromStdString("rewind-" + name),
                         [&] { dispatcher.look(); });
        }
        dispatcher.click("rewindSection");
        savePictures(dispatcher.window, "rewind-page", [&] { dispatcher.look(); });
        dispatcher.click("whyLate");
        dispatcher.clickRow("storySteps", "In the kitchen");
        savePictures(dispatcher.window, "rewind-story", [&] { dispatcher.look(); });
        QCOMPARE(day->engine().view().sequence(), sequence);
    }
};

TIFFIN_TEST(RewindScreenTest)

} // namespace tiffin::test

#include "rewind_screen_test.moc"
