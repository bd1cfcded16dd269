#include "tests/fleet/foreman.h"
#include "tests/fleet/paid_town.h"
#include "tests/remote/far_screen.h"
#include "ui/dispatch/parts/choice_list.h"

#include <QAction>

namespace tiffin::test {

class PaletteTest : public QObject {
    Q_OBJECT

    /// What an account of this kind is shown for each text.
    static QString foundBy(AccountKind kind, ServedTown& town, const QStringList& texts)
    {
        FarScreen far(town, town.keyFor(kind));
        ui::MainWindow window(far.client, nullptr);
        window.show();
        QString words;
        for (const auto& text : texts) {
            window.findChild<QAction*>("findAnything")->trigger();
            auto* field = window.findChildren<QWidget*>("palette").last();
            QTest::keyClicks(field, text);
            // The first letter's answer, and then the whole text's.
            far.view();
            far.view();
            for (const auto& row : window.findChildren<ui::ChoiceList*>("found").last()->choices())
                words += row.words() + u'\n';
            QTest::keyClick(field, Qt::Key_Escape);
        }
        return words;
    }

private slots:
    void initTestCase() { ui::setUpLook(ui::ThemeKind::Dark); }

    void aPastOrderOpensOnTheDispatchScreen()
    {
        PaidTown town;
        auto draft = town.draftOrder();
        draft.customer = {"Zoë Mäkelä", "091234 56789"};
        const auto order = town.addReadyOrder(draft);
        town.deliver(town.addCourier(200_m, "Ravi"), {order});
        town.skip(72h);
        town.placeOrder();
        Foreman user(town);
        user.seek("tilak");
        user.photograph("palette");
        QCOMPARE(user.rowsOf("found").size(), 2);
        TIFFIN_HAS(user.rowsOf("found")[1], "6 Mar 2026");
        user.hit(Qt::Key_Escape);
        user.open("makela");
        QCOMPARE(user.window.selection().orders(), std::vector{order});
        user.look();
        TIFFIN_HAS(user.sheet("inspector"), "Zoë Mäkelä");
    }

    void enterBeforeTheAnswerOpensWhatItBrings()
    {
        PaidTown town;
        const auto order = town.placeOrder();
        Foreman user(town);
        user.hit(Qt::Key_K, Qt::ControlModifier);
        auto* field = QApplication::focusWidget();
        QTest::keyClicks(field, "3210");
        QTest::keyClick(field, Qt::Key_Return);
        user.look();
        QCOMPARE(user.window.selection().orders(), std::vector{order});
    }

    void aCustomerOpensInTheirList()
    {
        PaidTown town;
        town.placeOrder();
        Foreman user(town);
        user.hit(Qt::Key_1, Qt::ControlModifier);
        user.seek("asha");
        user.hit(Qt::Key_Down);
        user.hit(Qt::Key_Return);
        QCOMPARE(user.chosenIn("customers"), "Asha Rao");
    }

    void anActionIsFoundWithItsKeyAndDone()
    {
        PaidTown town;
        Foreman user(town);
        user.hit(Qt::Key_1, Qt::ControlModifier);
        user.seek({});
        user.photograph("actions");
        user.type("go fle");
        TIFFIN_HAS(user.rowsOf("found").value(0), "Ctrl+2");
        user.hit(Qt::Key_Return);
        QVERIFY(user.find("duty"));
        user.open("settings");
        QVERIFY(user.find("perKilometre"));
        user.photograph("settings");
    }

    void aFleetActionIsForTheSelectedCourier()
    {
        PaidTown town;
        const auto anil = town.addCourier(300_m, "Anil");
        const auto ravi = town.addCourier(200_m, "Ravi");
        town.deliver(ravi, {town.addOrder({0, 500})});
        Foreman user(town);
        user.open("ravi");
        user.open("settle with");
        user.look();
        TIFFIN_READS(user, "Settle with Ravi");
        user.hit(Qt::Key_Escape);
        user.hit(Qt::Key_Up);
        QCOMPARE(user.window.selection().courier(), anil);
        user.open("vehicles");
        QCOMPARE(user.chosenIn("vehicles"), "Anil");
    }

    void aFleetActionLeavesARowThatWasOutOfSightAlone()
    {
        PaidTown town;
        const auto order = town.addOrder({0, 900});
        Foreman user(town);
        user.open("pool and bonuses");
        user.hit(Qt::Key_1, Qt::ControlModifier);
        user.open("put the chosen order");
        QVERIFY(!town.order(order).pooled);
        QCOMPARE(user.toast(), "Choose a row, and press P.");
        user.hit(Qt::Key_P);
        QVERIFY(town.order(order).pooled);
    }

    void aNewOrderCanBeTakenFromTheFleetView()
    {
        PaidTown town;
        Foreman user(town);
        user.hit(Qt::Key_2, Qt::ControlModifier);
        user.hit(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(user.dialog());
    }

    void escapeGivesTheKeyboardBackAndNoKeyGetsThrough()
    {
        PaidTown town;
        town.addCourier(200_m, "Ravi");
        Foreman user(town);
        user.hit(Qt::Key_2, Qt::ControlModifier);
        user.seek("b");
        user.hit(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!user.dialog());
        user.hit(Qt::Key_Escape);
        QVERIFY(!user.find("palette"));
        QCOMPARE(QApplication::focusWidget(), &user.widget("duty"));
    }

    void eachAccountFindsOnlyWhatIsItsBusiness()
    {
        if (ScreenLink::make)
            QSKIP("It has remote screens of its own, and needs no second run");
        ServedTown town;
        town.addCourier(200_m, "Ravi");
        town.addAcceptedOrder();
        auto draft = town.draftOrder({0, 500}, town.addRestaurant("Dosa Corner", {500, 0}));
        draft.customer = {"Asha Xenos", "+919811122233"};
        town.placeOrder(draft);
        const QStringList texts{"asha", "ravi", "dosa", "pay and", "settings", "#1"};

        const auto dispatchers = foundBy(AccountKind::Dispatcher, town, texts);
        for (const auto* part : {"Asha Rao", "Xenos", "Customer", "Ravi", "Dosa Corner", "Pay and cash"})
            TIFFIN_HAS(dispatchers, part);
        QVERIFY(!dispatchers.contains("Settings"));
        for (const auto kind : {AccountKind::Waiter, AccountKind::KitchenScreen}) {
            const auto theirs = foundBy(kind, town, texts);
            TIFFIN_HAS(theirs, kind == AccountKind::Waiter ? "Asha Rao" : "#1");
            for (const auto* part : {"Xenos", "Customer", "Ravi", "Dosa", "Pay and cash"})
                QVERIFY2(!theirs.contains(part), qPrintable(theirs));
        }
    }
};

TIFFIN_TEST(PaletteTest)

} // namespace tiffin::test

#include "palette_test.moc"
