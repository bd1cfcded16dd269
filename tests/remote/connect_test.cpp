#include "app/desktop/launcher.h"
#include "protocol/access.h"
#include "protocol/credentials.h"
#include "tests/remote/far_screen.h"
#include "tests/remote/second_server.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "ui/connect/saved_pairings.h"
#include "ui/kitchen/ticket_board.h"
#include "ui/setup/notice_bar.h"
#include "ui/shell/main_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace tiffin::test {

class ConnectTest : public QObject {
    Q_OBJECT

    template <class Widget>
    static Widget* shown(const QWidget& holder, const char* name)
    {
        const auto widgets = holder.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(widgets, &QWidget::isVisible);
        return found == widgets.end() ? nullptr : *found;
    }

    template <class Widget>
    static Widget& awaited(const QWidget& holder, const char* name)
    {
        waitUntil([&] { return shown<Widget>(holder, name) != nullptr; });
        return *shown<Widget>(holder, name);
    }

    static ui::MainWindow& consoleOf(app::Launcher& launcher)
    {
        waitUntil([&] { return launcher.session() != nullptr; });
        return launcher.session()->window();
    }

    static QString linkFor(ServedTown& town, AccountId account)
    {
        const auto code = town.must(Actor::administrator(), IssuePairingCode{account}).code;
        return ConsoleLink{{town.url(), town.site().fingerprint()}, code}.toString();
    }

    static AccountId addKitchen(ServedTown& town)
    {
        return town
            .must(Actor::administrator(),
                  AddAccount{AccountKind::KitchenScreen, "Pass", {}, town.restaurant()})
            .id;
    }

private slots:
    void init()
    {
        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tiffin")
            .removeRecursively();
        ui::setUpLook(ui::ThemeKind::Dark);
    }

    void aPairingLinkOpensAKitchenAndWorksAgainAtTheNextLaunch()
    {
        ServedTown town({.tls = true});
        town.addAcceptedOrder();
        const auto link = linkFor(town, addKitchen(town));
        for (int launch = 0; launch < 3; ++launch) {
            app::Launcher launcher({.clock = &town.clock()});
            if (launch < 2)
                launcher.connectTo(link);
            else
                launcher.resume();
            auto& console = consoleOf(launcher);
            QTRY_COMPARE(awaited<ui::TicketBoard>(console, "tickets").cards().size(), 1U);
            QVERIFY(console.isFullScreen());
            console.showNormal();
            QVERIFY(awaited<QPushButton>(console, "kitchenView").isChecked());
            QVERIFY(!shown<QPushButton>(console, "dispatchView"));
            QVERIFY(!shown<QPushButton>(console, "manageView"));
        }
        QCOMPARE(ui::savedPairing(town.url()).fingerprint, town.site().fingerprint());
    }

    void aPasswordGoesOnlyToACertificateThatWasRecognised()
    {
        ServedTown town({.tls = true});
        const auto account =
            town.must(Actor::administrator(), AddAccount{AccountKind::Dispatcher, "Nadia", "nadia"}).id;
        town.must(Actor::administrator(),
                  StorePassword{account, hashPassword("a long enough secret").value()});
        app::Launcher launcher({.clock = &town.clock()});
        launcher.welcome();
        const auto& welcome = launcher.welcomeWindow();
        awaited<QAbstractButton>(welcome, "connect").click();
        QTest::keyClicks(&awaited<QLineEdit>(welcome, "link"), town.url());
        QTest::keyClicks(&awaited<QLineEdit>(welcome, "login"), "nadia");
        QTest::keyClicks(&awaited<QLineEdit>(welcome, "password"), "a long enough");
        awaited<QPushButton>(welcome, "confirm").click();
        QCOMPARE(awaited<QLabel>(welcome, "fingerprint").text().simplified().remove(u' '),
                 town.site().fingerprint());

        awaited<QPushButton>(welcome, "confirm").click();
        QVERIFY(awaited<QLabel>(welcome, "refusal").text().contains("password"));
        QTest::keyClicks(&awaited<QLineEdit>(welcome, "password"), " secret");
        awaited<QPushButton>(welcome, "confirm").click();
        QVERIFY(consoleOf(launcher).windowTitle().contains("Nadia"));
        QVERIFY(awaited<QPushButton>(consoleOf(launcher), "dispatchView").isChecked());
    }

    void aLostLinkIsSaidEvenInFullScreen()
    {
        ServedTown town;
        app::Launcher launcher({.clock = &town.clock()});
        launcher.connectTo(linkFor(town, addKitchen(town)));
        auto& console = consoleOf(launcher);
        console.showFullScreen();
        town.stopServing();
        QVERIFY(awaited<ui::NoticeBar>(console, "linkDown").text().contains("No link since"));

        town.addAcceptedOrder();
        town.startServing();
        QTRY_VERIFY_WITH_TIMEOUT(!shown<ui::NoticeBar>(console, "linkDown"), 20'000);
        QTRY_COMPARE(awaited<ui::TicketBoard>(console, "tickets").cards().size(), 1U);
    }

    void aSecondServerIsCheckedRememberedAndStandsIn()
    {
        ServedTown town({.tls = true});
        const auto account =
            town.must(Actor::administrator(), AddAccount{AccountKind::Dispatcher, "Nadia"}).id;
        const auto link = linkFor(town, account);
        SecondServer standby(town, true);
        connect(
            &town.directClient(), &Client::eventApplied, &standby.client(), [&] { standby.follow(); },
            Qt::QueuedConnection);
        {
            app::Launcher launcher({.clock = &town.clock()});
            launcher.connectTo(link + ", " + standby.url());
            auto& console = consoleOf(launcher);
            awaited<QPushButton>(console, "checkStandby").click();
            QCOMPARE(awaited<QLabel>(console, "fingerprint").text().simplified().remove(u' '),
                     standby.fingerprint());
            savePictures(console, "standby-notice");
            savePictures(*awaited<QLabel>(console, "fingerprint").window(), "standby-certificate");
            awaited<QPushButton>(console, "confirm").click();

            town.stopServing();
            QTRY_VERIFY(console.windowTitle().contains(QUrl(standby.url()).authority()));
            QVERIFY(!shown<ui::NoticeBar>(console, "linkDown"));
        }
        app::Launcher launcher({.clock = &town.clock()});
        launcher.resume();
        QVERIFY(consoleOf(launcher).windowTitle().contains(QUrl(standby.url()).authority()));
    }

    void aPairingCodeGoesToTheFirstServerThatIsAlive()
    {
        ServedTown town;
        const auto link = linkFor(town, addKitchen(town));
        const SecondServer standby(town);
        town.stopServing();
        app::Launcher launcher({.clock = &town.clock()});
        launcher.connectTo(link + u',' + standby.url());
        QVERIFY(consoleOf(launcher).windowTitle().contains(QUrl(standby.url()).authority()));

        // The key that it now has must not go to a server in the clear.
        launcher.connectTo(standby.url() + ",http://0.0.0.0:" + QString::number(standby.port()));
        QVERIFY(awaited<QLabel>(launcher.welcomeWindow(), "refusal").text().contains("https://"));
        savePictures(*awaited<QLabel>(launcher.welcomeWindow(), "refusal").window(), "two-servers");
    }

    void aRevokedConsoleGoesBackToTheWelcomePage()
    {
        ServedTown town;
        const auto account = addKitchen(town);
        app::Launcher launcher({.clock = &town.clock()});
        launcher.connectTo(linkFor(town, account));
        consoleOf(launcher);
        town.must(Actor::administrator(), RemoveAccount{account});
        QTRY_VERIFY(!launcher.session());

        launcher.resume();
        awaited<QLineEdit>(launcher.welcomeWindow(), "password");
        QVERIFY(awaited<QLabel>(launcher.welcomeWindow(), "refusal").text().contains("signed out"));
    }

    void signingOutRevokesTheKey()
    {
        ServedTown town;
        const auto account = addKitchen(town);
        app::Launcher launcher({.clock = &town.clock()});
        launcher.connectTo(linkFor(town, account));
        auto& console = consoleOf(launcher);
        console.findChild<QAction*>("signOut")->trigger();
        awaited<QPushButton>(console, "confirm").click();
        QTRY_VERIFY(!launcher.session());
        QVERIFY(town.must(Actor::administrator(), ListKeys{account}).empty());
        QVERIFY(ui::savedPairing(town.url()).key.isEmpty());
    }
};

TIFFIN_TEST(ConnectTest)

} // namespace tiffin::test

#include "connect_test.moc"
