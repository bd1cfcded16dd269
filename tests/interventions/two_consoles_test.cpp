#include "protocol/access.h"
#include "tests/interventions/screen_scenes.h"
#include "tests/remote/far_screen.h"

#include <QPushButton>

namespace tiffin::test {

/// One console has the engine inside. Omar's is connected to it over HTTP.
class TwoConsolesTest : public QObject {
    Q_OBJECT

    struct Office {
        QByteArray omarsKey()
        {
            const auto account =
                town.must(Actor::administrator(), AddAccount{AccountKind::Dispatcher, "Omar"});
            return town.must(Actor::administrator(), IssueKey{account.id}).key.toUtf8();
        }

        /// Each opens a preview on the order, as it stands before either confirms.
        void bothPreview(const std::function<void(Dispatcher&)>& mainDoes,
                         const std::function<void(Dispatcher&)>& omarDoes)
        {
            findOrders(main, "1");
            mainDoes(main);
            findOrders(omar, "1");
            omarDoes(omar);
        }

        ServedTown town;
        CourierId ravi = town.addCourier(100_m, "Ravi");
        CourierId meera = town.addCourier(900_m, "Meera");
        OrderId order = town.addReadyOrder();
        FarScreen link{town, omarsKey()};
        Dispatcher main{town};
        Dispatcher omar{link.client, nullptr, [this] { catchUp(link.client, town); }};
    };

    static auto assigning(const QString& courier)
    {
        return [courier](Dispatcher& user) {
            user.press(Qt::Key_A);
            user.type(courier);
        };
    }

private slots:
    void theConnectedConsoleLosesAndIsToldToWhom()
    {
        Office office;
        office.bothPreview(assigning("Ravi"), assigning("Meera"));
        // Both are pressed before either is answered.
        for (auto* user : {&office.omar, &office.main})
            dynamic_cast<QPushButton&>(user->widget("confirm")).click();
        office.town.settle();
        office.main.look();
        office.omar.look();
        QCOMPARE(office.main.toast(), "Assigned #1 to Ravi.");
        QCOMPARE(office.omar.toast(),
                 "The dispatcher at the main console was first, and has given order 1 to Ravi.");
        QVERIFY(office.town.stopsOf(office.meera).empty());
        QCOMPARE(deedsOf(office.town, office.order), "assign");
        TIFFIN_SAYS(office.omar.read("inspector"), "Given to Ravi");
    }

    void theMainConsoleLosesAndIsToldToWhom()
    {
        Office office;
        office.bothPreview(assigning("Ravi"), assigning("Meera"));
        office.omar.press(Qt::Key_Return);
        office.main.press(Qt::Key_Return);
        QCOMPARE(office.omar.toast(), "Assigned #1 to Meera.");
        QCOMPARE(office.main.toast(), "Omar was first, and has given order 1 to Meera.");
        QVERIFY(!office.main.find("confirm"));
        QCOMPARE(office.town.order(office.order).courierId, office.meera);
        QCOMPARE(problemsIn(office.town), "");
    }

    void aHoldLosesToAnEdit()
    {
        Office office;
        office.bothPreview([](Dispatcher& user) { user.press(Qt::Key_H); },
                           [](Dispatcher& user) {
                               user.press(Qt::Key_E);
                               tabTo(user, "notes");
                               user.type("No onions");
                           });
        office.omar.press(Qt::Key_Return);
        office.main.press(Qt::Key_Return);
        QCOMPARE(office.main.toast(), "Omar was first, and has changed the notes of order 1.");
        QVERIFY(!office.town.order(office.order).pinned);
    }
};

TIFFIN_TEST(TwoConsolesTest)

} // namespace tiffin::test

#include "two_consoles_test.moc"
