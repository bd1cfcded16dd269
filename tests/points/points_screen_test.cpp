#include "protocol/reviews.h"
#include "tests/phones/handed_over.h"
#include "tests/points/points_town.h"
#include "tests/remote/far_screen.h"
#include "tests/support/pictures.h"
#include "tests/ui/restaurant/screen_user.h"
#include "tests/zones/plots.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/record_table.h"
#include "ui/points/boards_page.h"
#include "ui/points/podium.h"
#include "ui/points/point_words.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tiffin::test {

class PointsScreenTest : public QObject {
    Q_OBJECT

    using Counter = TownScreen<ui::RestaurantView>;

    static QString labelsIn(const QWidget& holder)
    {
        QStringList texts;
        for (const auto* label : holder.findChildren<QLabel*>())
            texts += label->isVisible() ? label->text() : QString();
        return texts.join(u'\n');
    }
    static void click(const QWidget& holder, const char* name) { ScreenUser::button(holder, name).click(); }
    static void keep(QWidget& widget, const char* name)
    {
        savePictures(widget, QString("points-") + name, [] { QCoreApplication::processEvents(); });
    }

    /// Eleven rivals with more points than a check-in, half of them in the north.
    static void addRivals(Town& town)
    {
        for (int place = 1; place <= 11; ++place) {
            const auto name = place == 2 ? QString("The <b>Grand</b> Maharashtrian Thali and Sweets House")
                                         : QString("Stall %1").arg(place);
            const auto rival = town.addRestaurant(name, {0, place > 8 ? 1000.0 : 0.0});
            town.must(Actor::dispatcher(),
                      SetPointRules{{.checkIn = {place == 8 ? 1 : 1500 - 100 * place, 2000}}});
            town.must(Actor::restaurant(rival), CheckIn{rival});
        }
        town.must(Actor::dispatcher(), SetPointRules{});
    }

private slots:
    void theCapIsNamedOnceHoweverManyTasksMeetIt()
    {
        const std::vector<PointEntry> entries{
            {.task = PointTask::PrepTime, .orderNumber = 7, .reason = PointReason::Capped},
            {.task = PointTask::FoodReady, .orderNumber = 7, .reason = PointReason::Capped}};
        QCOMPARE(ui::PointWords::news(entries), "No points for #7 · Done, and the day's cap is reached");
    }

    void aRestaurantChecksInAndSeesEachAwardAndItsPlace()
    {
        auto [town, selection, view, user] = Counter();
        town.must(Actor::administrator(), ChangeSettings{byHand()});
        setHours(town, "19:00-23:00");
        addZone(town, northZone(town));
        addRivals(town);
        view.resize(1280, 664);
        user.tap(view, "pointsTab");
        QTRY_VERIFY(labelsIn(view).contains("Check in by"));
        keep(view, "none");
        user.tap(view, "checkIn");
        QTRY_VERIFY(labelsIn(view).contains("+20 · Checked in on time"));
        QVERIFY(!view.findChild<QPushButton*>("checkIn")->isVisible());

        const auto ravi = town.addCourier(0_m);
        deliver(town, ravi);
        pickUp(town, ravi, {14min, 15min, 18min + 10s});
        QTRY_VERIFY(labelsIn(view).contains("No points for #2 · The courier waited 3 min 10 s after Ready"));
        QVERIFY(labelsIn(view).contains("Points this month: 32"));
        QTRY_VERIFY(labelsIn(view).contains("Prompt hand-over: 4 more a week"));
        QCOMPARE(view.findChild<ui::RecordTable*>("pointHistory")->records().total(), 8);

        endDay(town);
        user.tap(view, "monthBoard");
        QTRY_VERIFY(labelsIn(view).contains("Number 8"));
        QVERIFY(labelsIn(view).contains("behind Stall 7"));
        QCOMPARE(view.findChild<ui::Podium*>()->rows().size(), 6U);
        keep(view, "page");
        user.tap(view, "tasksSheet");
        keep(view, "tasks");
    }

    void theHistoryShowsACapOnceForEachTaskAndDay()
    {
        auto [town, selection, view, user] = Counter();
        town.must(Actor::administrator(), ChangeSettings{byHand()});
        auto rules = town.view().city().settings.points;
        for (const auto task : {PointTask::PrepTime, PointTask::FoodReady})
            (rules.*valueOfTask(task)).dailyCap = (rules.*valueOfTask(task)).points;
        town.must(Actor::dispatcher(), SetPointRules{rules});
        const auto ravi = town.addCourier(0_m);
        for (int count = 0; count < 3; ++count)
            deliver(town, ravi);
        user.tap(view, "pointsTab");
        // Four tasks an order and one for the menu, less the two caps that the third order meets again.
        QTRY_COMPARE_WITH_TIMEOUT(view.findChild<ui::RecordTable*>("pointHistory")->records().total(), 11,
                                  30'000);
    }

    void aManagerOnAnotherComputerHearsOfAReportAtOnce()
    {
        ServedTown town;
        const auto rival = town.addRestaurant("Dosa Hut", {});
        FarScreen far(town, town.keyFor(AccountKind::Manager));
        ui::Selection selection;
        ui::RestaurantView view(far.client, nullptr, selection);
        view.show();
        for (const auto restaurant : {rival, town.restaurant()})
            QVERIFY(reportTask(town, restaurant, PointTask::MenuUpdate, todayIn(town)));
        QTRY_VERIFY(labelsIn(view).contains("+15 · Current menu: Reported by another system"));
        QCOMPARE(far.client.view().rows<Scorecard>().size(), 1U);
    }

    void operationsStaffSeeWholeBoardsAndSetTheValues()
    {
        Town town;
        addZone(town, northZone(town));
        addRivals(town);
        endDay(town);
        ui::BoardsPage page(town.client());
        page.resize(1060, 664);
        page.show();
        const auto& rows = page.findChild<ui::RecordTable*>("boardRows")->records();
        QTRY_COMPARE(rows.total(), 3);
        QTest::keyClick(page.findChild<QComboBox*>("boardZone"), Qt::Key_Down);
        QTRY_COMPARE(rows.total(), 9);
        keep(page, "boards");
        click(page, "earlierBoard");
        QTRY_COMPARE(rows.total(), 0);

        click(page, "taskValues");
        auto* dialog = page.findChild<ui::FormDialog*>();
        dialog->findChild<QSpinBox*>("check_in_points")->setValue(50);
        dialog->findChild<QSpinBox*>("food_ready_cap")->setValue(10);
        keep(*dialog, "values");
        click(*dialog, "confirm");
        QTRY_COMPARE(town.view().city().settings.points.foodReady.dailyCap, 10);
        QCOMPARE(town.must(town.staff(), CheckIn{town.restaurant()}).points, 50);
    }

    void reviewsStandBesideTheirTimelinesAndStaffModerateThem()
    {
        auto [town, selection, view, user] = Counter();
        town.must(Actor::administrator(), ChangeSettings{byHand()});
        const auto ravi = town.addCourier(0_m);
        const auto quick = deliver(town, ravi), slow = deliver(town, ravi, {{}, 15min, 55min});
        QVERIFY(review(town, quick, 5));
        QVERIFY(review(town, slow, 1, QString("Ring the cook on 98765 43210 and tell him. ").repeated(4)));
        view.resize(1280, 664);
        user.tap(view, "reviewsTab");
        QTRY_COMPARE(view.findChildren<QWidget*>("orderSteps").size(), 2);
        QVERIFY(view.findChild<QWidget*>("orderSteps")->accessibleDescription().contains("not marked"));
        keep(view, "reviews");

        town.must(Actor::customer(town.order(quick).customerId), EditReview{quick, 3});
        QTRY_VERIFY(labelsIn(view).contains("2.0 out of 5") && labelsIn(view).contains("★★★☆☆"));
        view.findChild<QPushButton*>("editReview")->click();
        view.findChild<QPlainTextEdit*>("comment")->setPlainText("Slow");
        click(*QApplication::activeModalWidget(), "confirm");
        QTRY_VERIFY(labelsIn(view).contains("edited by staff") && !labelsIn(view).contains("98765"));
        view.findChild<QPushButton*>("removeReview")->click();
        click(*QApplication::activeModalWidget(), "confirm");
        QTRY_VERIFY(labelsIn(view).contains("3.0 out of 5"));
    }

    void anAdministratorIsToldWhatTheCheckFound()
    {
        Town town;
        town.must(town.staff(), CheckIn{town.restaurant()});
        connectTo(town)->run("UPDATE point_days SET points = 7");
        ui::MainWindow window(town.client(), nullptr);
        window.resize(1280, 720);
        window.show();
        window.showSection("check");
        QTRY_VERIFY(labelsIn(window).contains("No check has run yet"));
        click(window, "checkNow");
        town.settle();
        town.advance(1s);
        QTRY_VERIFY(labelsIn(window).contains("The nightly check found 1 difference"));
        QTRY_VERIFY(labelsIn(window).contains("balance of points is not the sum"));
        keep(window, "check");
    }
};

TIFFIN_TEST(PointsScreenTest)

} // namespace tiffin::test

#include "points_screen_test.moc"
