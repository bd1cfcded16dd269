#include "tests/fleet/foreman.h"
#include "tests/fleet/paid_town.h"

#include <QFile>

namespace tiffin::test {

class FleetScreenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::setUpLook(ui::ThemeKind::Dark); }

    void aBreakIsGivenAndTheShiftEnded()
    {
        PaidTown town;
        town.addCourier(300_m, "Anil");
        const auto ravi = town.addCourier(200_m, "<b>Ravi</b>");
        town.skip(1h);
        Foreman user(town);
        user.hit(Qt::Key_2, Qt::ControlModifier);
        user.hit(Qt::Key_L, Qt::ControlModifier);
        user.type("ravi");
        user.hit(Qt::Key_Down);
        user.hit(Qt::Key_B);
        user.type("20");
        user.photograph("break");
        user.hit(Qt::Key_Return);
        QCOMPARE(town.view().couriers().at(ravi).breakUntil, town.now() + 20min);
        TIFFIN_HAS(user.rowsOf("duty").join(u'\n'), "<b>Ravi</b> | Break until 20:20 | 19:00");
        town.skip(10min);
        user.hit(Qt::Key_R);
        QCOMPARE(user.toast(), "<b>Ravi</b> is back at work.");
        user.hit(Qt::Key_F);
        user.click("confirm");
        user.open("past shifts");
        QCOMPARE(user.rowsOf("worked"),
                 QStringList{"<b>Ravi</b> | Fri 6 Mar | – | 19:00–20:10 | 1 h 00 min | 10 min"});
    }

    void aShiftIsPlannedPastMidnightAndCancelled()
    {
        PaidTown town;
        town.addCourier(200_m, "Ravi");
        Foreman user(town);
        user.open("plan a shift");
        user.hit(Qt::Key_Tab);
        user.fill("weeks", "2");
        user.photograph("plan");
        user.hit(Qt::Key_Return);
        QCOMPARE(user.rowsOf("rota").value(1), "Ravi | Fri 13 Mar | 20:00–00:00 | 4 h 00 min | Planned");
        user.hit(Qt::Key_N);
        user.hit(Qt::Key_Return);
        TIFFIN_READS(user, "Ravi already has a shift at that time on 2026-03-06.");
        user.hit(Qt::Key_Escape);
        user.photograph("rota");
        user.hit(Qt::Key_Delete);
        QCOMPARE(user.rowsOf("rota").size(), 1);
    }

    void anOrderIsPooledAndGivenABonus()
    {
        PaidTown town;
        const auto order = town.addOrder({0, 900});
        Foreman user(town);
        user.open("pool and bonuses");
        user.hit(Qt::Key_P);
        user.hit(Qt::Key_B, Qt::ShiftModifier);
        user.type("lots");
        user.hit(Qt::Key_Return);
        QVERIFY(user.dialog());
        user.fill("amount", "25");
        user.hit(Qt::Key_Return);
        QVERIFY(town.order(order).pooled);
        QCOMPARE(town.order(order).bonus, town.money("25"));
        TIFFIN_HAS(user.rowsOf("pool").value(0), "In the open pool");
        user.hit(Qt::Key_T);
        QVERIFY(!town.order(order).pooled);
        user.hit(Qt::Key_Return);
        TIFFIN_HAS(user.sheet("inspector"), "Asha Rao");
    }

    void aShiftIsCorrectedSettledAndExported()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        town.deliver(ravi, {town.addOrder({0, 2000}, Payment::CashDue, "15")});
        Foreman user(town);
        user.open("pay and cash");
        user.hit(Qt::Key_C);
        user.hit(Qt::Key_Tab);
        user.type("27");
        user.hit(Qt::Key_Return);
        TIFFIN_READS(user, "Say why.");
        user.type("Mended a puncture on the way back from the station");
        user.photograph("correction");
        user.hit(Qt::Key_Return);
        user.look();
        TIFFIN_HAS(user.sheet("statement"), "Mended a puncture");
        user.photograph("pay");

        user.hit(Qt::Key_S);
        TIFFIN_HAS(user.sheet("sums"), "200.00");
        town.must(Actor::dispatcher(), CorrectLedger{ravi, true, true, town.money("50"), "Handed in"});
        user.hit(Qt::Key_Return);
        TIFFIN_READS(user, "The balance of Ravi has changed.");
        TIFFIN_HAS(user.sheet("sums"), "150.00");
        user.photograph("settle");
        user.hit(Qt::Key_Return);
        QCOMPARE(user.toast(), "Settled: Ravi hands in ₹150.00.");
        QVERIFY(!town.view().couriers().at(ravi).onShift);

        user.hit(Qt::Key_PageDown, Qt::ControlModifier);
        user.look();
        TIFFIN_HAS(user.sheet("statement"), "Handed in by the courier");
        user.photograph("settlements");
        const QTemporaryDir folder;
        for (const auto key : {Qt::Key_X, Qt::Key_E}) {
            QFile file(folder.filePath(QString("%1.csv").arg(key)));
            user.hit(key);
            user.fill("fileNameEdit", file.fileName());
            user.hit(Qt::Key_Return);
            QTRY_VERIFY(file.exists());
            QVERIFY(file.open(QFile::ReadOnly));
            TIFFIN_HAS(QString(file.readAll()),
                       key == Qt::Key_X ? ",88.00,238.00,-150.00,INR" : "Mended a puncture");
        }
    }

    void aCourierGetsAVehicleAndAMerchant()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        Foreman user(town);
        user.open("vehicles");
        user.hit(Qt::Key_Return);
        user.hit(Qt::Key_Down);
        user.hit(Qt::Key_Tab);
        user.type("MH12 AB 1234");
        user.hit(Qt::Key_Return);
        QCOMPARE(user.rowsOf("vehicles"), QStringList{"Ravi | Scooter | MH12 AB 1234 | 3 | – | On shift"});
        user.open("dedicate a courier");
        user.hit(Qt::Key_Return);
        QCOMPARE(town.view().couriers().at(ravi).dedicatedTo, town.restaurant());
        user.hit(Qt::Key_Delete);
        QVERIFY(!town.view().couriers().at(ravi).dedicatedTo);
        user.hit(Qt::Key_PageDown, Qt::ControlModifier);
        TIFFIN_HAS(user.rowsOf("profiles").value(0), "Ravi | – | – | – | – | Not known");
        user.hit(Qt::Key_PageDown, Qt::ControlModifier);
        TIFFIN_HAS(user.rowsOf("stops").value(0), "2:00 min");
    }
};

TIFFIN_TEST(FleetScreenTest)

} // namespace tiffin::test

#include "fleet_screen_test.moc"
