#include "service/direct_client.h"
#include "tests/alerts/alert_keys.h"
#include "tests/alerts/small_rush.h"
#include "tests/support/suite.h"
#include "ui/alerts/install.h"

#include <QAction>
#include <QApplication>
#include <QLabel>

namespace tiffin::test {
/// The console on a small rush whose clock is wound by hand.
class DrillNight final : public NotedControls {
public:
    explicit DrillNight(int minutes)
        : rush({.minutes = minutes}),
          client(rush.day.day().engine(), rush.world->streetMap(), "console"),
          user(client, this, [this] { rush.day.day().settle(); })
    {
    }

    bool hasDrills() const override { return true; }
    void startDrill(Drill drill) override { emit drillBegan(began = granted(rush.world->startDrill(drill))); }
    void endDrill(Drill drill) override { rush.world->endDrill(drill); }

    /// From the menu of drills.
    void choose(const QString& words)
    {
        user.look();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_D, Qt::AltModifier);
        chooseFromMenu(user, words);
    }

    /// Lets time run until there is an alert of the kind that fits, and gives it. It throws if none comes.
    Alert await(AlertKind kind, Seconds longest, const std::function<bool(const Alert&)>& fits = {})
    {
        for (const auto latest = now() + longest; now() < latest; rush.day.advance(15s)) {
            for (const auto& alert : rush.alerts()) {
                if (alert.kind == kind && (!fits || fits(alert)))
                    return alert;
            }
        }
        throw std::runtime_error("There was no alert of the kind " + nameOf(kind));
    }

    bool hasCondition(ConditionKind kind) const
    {
        return std::ranges::any_of(view().rows<Condition>(), [&](const Condition& condition) {
            return condition.kind == kind && condition.setBy.role == Role::Dispatcher;
        });
    }

    QString text(const char* label) const { return dynamic_cast<QLabel&>(user.widget(label)).text(); }
    const LiveView& view() const { return rush.day.view(); }
    Time now() const { return rush.day.now(); }

    SmallRush rush;
    service::DirectClient client;
    Dispatcher user;
    RunningDrill began;
};

auto offering(RemedyKind kind)
{
    return [kind](const Alert& alert) { return std::ranges::count(alert.remedies, kind, &Remedy::kind) > 0; };
}

Remedy remedyOf(const Alert& alert, RemedyKind kind)
{
    return *std::ranges::find(alert.remedies, kind, &Remedy::kind);
}

class DrillsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (ScreenLink::make)
            QSKIP("A simulated city is never on another machine");
    }

    void rain()
    {
        DrillNight night(50);
        auto& user = night.user;
        night.choose("Rain");
        TIFFIN_SAYS(night.text("runningDrills"), "Rain, until 19:30");

        const auto stuck = night.await(AlertKind::Stationary, 20min, offering(RemedyKind::HandOver));
        const auto courier = stuck.courierIds.front();
        const auto title = "Not moving: " + night.view().couriers().at(courier).name;
        applyRemedy(user, title, "Message");
        QCOMPARE(night.view().rows<CourierMessage>().begin()->courierId, courier);
        applyRemedy(user, title, "Hand the load to");
        user.press(Qt::Key_Return);
        const auto load = remedyOf(stuck, RemedyKind::HandOver);
        QCOMPARE(night.view().orders().at(load.orders.front().id).courierId, load.couriers.front());
        QCOMPARE(alertSaying(user, title), "");

        night.await(AlertKind::ManyLate, 30min);
        goToAlert(user, "Late ");
        keepPicture(user, "rain");
        applyRemedy(user, "Late ", "Quote");
        QVERIFY(night.hasCondition(ConditionKind::LongerQuotes));

        QCOMPARE(night.rush.strandedAtTheEnd(), "");
        QCOMPARE(night.rush.day.orders.at(load.orders.front().id).status, Status::Delivered);
        user.look();
        QVERIFY(!user.find("runningDrills"));
    }

    void aStadiumEmpties()
    {
        DrillNight night(40);
        night.choose("stadium");
        const auto shortage = night.await(AlertKind::ShortOfCouriers, 35min, offering(RemedyKind::Bonus));
        const auto title = "Short of couriers: " + shortage.area;
        goToAlert(night.user, title);
        QCOMPARE(night.user.window.selection().orders().front(), shortage.orderIds.front());
        keepPicture(night.user, "stadium");

        applyRemedy(night.user, title, "Add");
        const auto bonus = remedyOf(shortage, RemedyKind::Bonus);
        for (const auto& order : bonus.orders)
            QCOMPARE(night.view().orders().at(order.id).bonus, bonus.bonus);
        applyRemedy(night.user, title, "Stop intake");
        QVERIFY(!night.hasCondition(ConditionKind::NoIntake));
        applyRemedy(night.user, title, "Stop intake");
        TIFFIN_SAYS(night.user.toast(), "Stop intake");
        QCOMPARE(night.rush.strandedAtTheEnd(), "");
    }

    void aKitchenGoesDark()
    {
        DrillNight night(45);
        auto& user = night.user;
        night.choose("kitchen");
        const auto isDark = [&](const Alert& alert) {
            return night.view().restaurants().at(*alert.restaurantId).name == night.began.place &&
                   alert.span >= 16min && offering(RemedyKind::Hold)(alert);
        };
        const auto dark = night.await(AlertKind::KitchenBehind, 28min, isDark);
        const auto title = "Kitchen behind: " + night.began.place;
        user.look();
        QCOMPARE(user.rowsOf("alerts").filter(night.began.place).size(), 1);
        TIFFIN_SAYS(user.rowsOf("alerts").front(), title);
        goToAlert(user, title);
        QCOMPARE(user.window.selection().restaurant(), dark.restaurantId);
        keepPicture(user, "dark-kitchen");

        user.press(Qt::Key_Return);
        QVERIFY(night.view().restaurants().at(*dark.restaurantId).isPaused(night.now()));
        applyRemedy(user, title, "Hold");
        const auto held = remedyOf(dark, RemedyKind::Hold).orders.front().id;
        QVERIFY(!night.view().orders().at(held).courierId);

        night.choose("End drill");
        while (night.view().orders().contains(held) && night.view().orders().at(held).pinned) {
            night.await(AlertKind::OnHold, 40min);
            applyRemedy(user, "on hold", "Release");
        }
        for (int minute = 0; minute < 30; ++minute) {
            night.rush.day.advance(1min);
            if (std::ranges::count(night.rush.alerts(), AlertKind::OnHold, &Alert::kind) > 0)
                applyRemedy(user, "on hold", "Release");
        }
        QCOMPARE(night.rush.strandedAtTheEnd(), "");
        QCOMPARE(night.rush.day.orders.at(held).status, Status::Delivered);
    }

    void aBridgeIsClosed()
    {
        DrillNight night(50);
        night.choose("bridge");
        night.await(AlertKind::RoadBlocked, 25min);
        const auto title = "Couriers turn back at " + night.began.place;
        goToAlert(night.user, title);
        keepPicture(night.user, "bridge");
        night.user.press(Qt::Key_Return);
        QVERIFY(night.hasCondition(ConditionKind::RoadClosed));
        QCOMPARE(night.view().rows<Condition>().begin()->label, night.began.place);

        // Those who had turned back are round by then, and nobody rides up to the barrier any more.
        night.rush.day.advance(4min);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, night.await(AlertKind::RoadBlocked, 10min));
        QCOMPARE(night.rush.strandedAtTheEnd(), "");
    }

    void aFifthOfTheFleetLosesSignal()
    {
        DrillNight night(35);
        auto& user = night.user;
        night.choose("signal");
        const auto silent = night.await(AlertKind::ManySilent, 4min, offering(RemedyKind::Assign));
        QVERIFY(static_cast<std::size_t>(silent.courierCount) >= night.view().couriers().size() / 5);
        QCOMPARE(alertSaying(user, "Silent: "), "");
        goToAlert(user, "silent at once");
        keepPicture(user, "signal");

        user.press(Qt::Key_Return);
        TIFFIN_SAYS(user.toast(), "Done: Give");
        for (const auto& moved : silent.remedies.front().reassignments)
            QCOMPARE(night.view().orders().at(moved.order.id).courierId, moved.courierId);
        applyRemedy(user, "silent at once", "Message");
        QCOMPARE(std::ssize(night.view().rows<CourierMessage>()), silent.courierCount);

        night.choose("End all");
        night.rush.day.advance(30s);
        QCOMPARE(alertSaying(user, "silent at once"), "");
        QCOMPARE(night.rush.strandedAtTheEnd(), "");
        QVERIFY(night.view().rows<CourierMessage>().empty());
    }

    void theTourShowsABatchAndAnOverride()
    {
        DrillNight night(60);
        auto& user = night.user;
        QVERIFY(!user.find("tour"));
        ui::offerTour(user.window);
        keepPicture(user, "tour-offer");
        user.press(Qt::Key_T, Qt::AltModifier);
        for (const auto latest = night.now() + 30min; !night.isHeld() && night.now() < latest;)
            night.rush.day.advance(1s);
        user.look();
        TIFFIN_SAYS(night.text("tourText"), "in one trip");
        const auto batch = user.window.selection().orders();
        QVERIFY(batch.size() > 1);
        const auto courier = night.view().orders().at(batch.back()).courierId;
        keepPicture(user, "tour-batch");

        user.press(Qt::Key_T, Qt::AltModifier);
        QVERIFY(user.find("confirm"));
        keepPicture(user, "tour-override");
        user.press(Qt::Key_Return);
        QVERIFY(night.view().orders().at(batch.back()).courierId != courier);
        TIFFIN_SAYS(night.text("tourText"), "pinned");
        user.press(Qt::Key_T, Qt::AltModifier);
        QVERIFY(!user.find("tour") && !night.isHeld());

        ui::offerTour(user.window);
        QVERIFY(!user.find("tour"));
        user.window.findChild<QAction*>("takeTour")->trigger();
        TIFFIN_SAYS(night.text("tourTitle"), "1 of 3");
        user.press(Qt::Key_T, Qt::AltModifier | Qt::ShiftModifier);
        QVERIFY(!user.find("tour") && !night.isHeld());
    }
};

TIFFIN_TEST(DrillsTest)

} // namespace tiffin::test

#include "drills_test.moc"
