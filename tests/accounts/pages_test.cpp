#include "net/webhooks/sender.h"
#include "protocol/sharing.h"
#include "tests/accounts/receiver.h"
#include "tests/accounts/staff.h"
#include "tests/ui/manage/keeper.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

namespace tiffin::test {

class PagesTest : public QObject {
    Q_OBJECT

    static QString textIn(const Keeper& keeper, const QString& name)
    {
        return keeper.widget(name).property("text").toString();
    }

    /// Then the screen is an administrator's, and the site's address counts instead of the workspace's.
    static bool isRemote(Town& town) { return &town.client() != &town.directClient(); }

    static void pick(Keeper& keeper, const QString& name, const QString& item)
    {
        dynamic_cast<QComboBox&>(keeper.widget(name)).setCurrentText(item);
        keeper.look();
    }

    static QStringList rowsOnceLooked(Keeper& keeper, const QString& table)
    {
        keeper.look();
        return keeper.rowsOf(table);
    }

private slots:
    void initTestCase() { ui::setUpLook(ui::ThemeKind::Dark); }

    void aWaiterIsAddedWithAPassword()
    {
        Town town;
        Keeper keeper(town);
        keeper.click("accountsSection");
        keeper.click("addAccount");
        keeper.fill("name", "<b>Wasim</b>");
        pick(keeper, "kind", "Waiter");
        keeper.fill("password", "table seven");
        keeper.fill("passwordAgain", "table eleven");
        keeper.click("confirm");
        for (const auto* problem :
             {"Choose the restaurant.", "A password needs a login.", "The two passwords differ."})
            TIFFIN_READS(keeper, problem);

        pick(keeper, "restaurant", "Spice Route");
        keeper.fill("login", "Wasim");
        keeper.fill("passwordAgain", "table seven");
        keeper.click("confirm");
        QTRY_VERIFY(!keeper.dialog());
        QTRY_VERIFY(rowsOnceLooked(keeper, "accounts")
                        .contains("<b>Wasim</b> | Waiter | Spice Route | wasim | None"));
        QVERIFY(passwordMatches("table seven",
                                town.must(Actor::system(), FindLogin{"wasim"}).value().passwordHash));
    }

    void aRefusalKeepsTheDialogOpen()
    {
        Town town;
        if (!isRemote(town))
            addStaff(town, AccountKind::Administrator, "Omar");
        addStaff(town, AccountKind::Dispatcher, "Meera", "meera");
        Keeper keeper(town);
        keeper.click("accountsSection");
        keeper.click("removeAccount");
        keeper.click("confirm");
        TIFFIN_READS(keeper, "is the only administrator.");
        keeper.click("cancel");
        keeper.click("addAccount");
        keeper.fill("name", "Meera B");
        keeper.fill("login", "meera");
        keeper.click("confirm");
        TIFFIN_READS(keeper, "The login meera is taken.");
        QCOMPARE(textIn(keeper, "name"), "Meera B");
    }

    void aKeyIsShownOnceAndRevoked()
    {
        Town town;
        const auto shop = addStaff(town, AccountKind::Integration, "Web shop");
        Keeper keeper(town);
        keeper.click("accountsSection");
        keeper.choose("accounts", "Web shop");
        keeper.click("issueKey");
        keeper.fill("device", "Checkout");
        keeper.click("confirm");
        keeper.click("copy");
        const auto hash = keyHash(QGuiApplication::clipboard()->text().toLatin1());
        QCOMPARE(town.must(Actor::system(), ReadKeyHolders{.keyHash = hash}).at(0).account.id, shop.id);
        keeper.click("confirm");

        QTRY_COMPARE(rowsOnceLooked(keeper, "devices").size(), 1);
        keeper.choose("devices", "Checkout");
        keeper.click("revokeKey");
        TIFFIN_READS(keeper, "Revoke Checkout?");
        keeper.click("confirm");
        QTRY_COMPARE(rowsOnceLooked(keeper, "devices"), QStringList());
    }

    void aCouriersPhoneIsPairedInOneStep()
    {
        Town town;
        town.addCourier(200_m, "Ravi");
        town.must(Actor::system(), SaveSharing{{true, Protection::Proxy, 0, "orders.example"}});
        Keeper keeper(town);
        keeper.click("couriersSection");
        keeper.choose("couriers", "Ravi");
        keeper.click("pairCourier");
        const auto stale = textIn(keeper, "code");
        if (!isRemote(town))
            QCOMPARE(textIn(keeper, "link"), "https://orders.example/courier#code=" + stale);
        QVERIFY(textIn(keeper, "standing").startsWith("Good once"));
        town.skip(10min);
        QTRY_COMPARE(textIn(keeper, "standing"), "Run out");
        QVERIFY(!keeper.find("link"));

        keeper.click("newCode");
        town.must(Actor::system(), RedeemPairingCode{pairingCodeHash(textIn(keeper, "code")), "Pixel"});
        QTRY_COMPARE(textIn(keeper, "standing"), "Paired with Pixel");
    }

    void aTabletsCodeSaysToShareFirst()
    {
        Town town;
        if (isRemote(town))
            QSKIP("What is reached from another machine is shared already");
        Keeper keeper(town);
        keeper.click("accountsSection");
        keeper.click("pairTablet");
        keeper.click("confirm");
        // The demo's window, like this one, has no section to send anyone to.
        TIFFIN_READS(keeper, "Other devices cannot reach this console");
        keeper.keepPicture("pairing-unshared");
        keeper.window.addSection({"sharing", "Sharing", ui::Icon::Signal, [] { return new QWidget; }});
        keeper.click("newCode");
        TIFFIN_READS(keeper, "Share it under Manage, Sharing");

        town.must(Actor::system(), SaveSharing{{true, Protection::Proxy, 0, "orders.example"}});
        keeper.click("newCode");
        QVERIFY(textIn(keeper, "link").startsWith("https://orders.example/partner#"));
        keeper.click("inTiffin");
        QCOMPARE(ConsoleLink::parse(textIn(keeper, "link")).value().code, textIn(keeper, "code"));
    }

    void aWebhookIsAddedTestedAndSwitchedOff()
    {
        Town town;
        Receiver shop;
        const net::WebhookSender sender(town.directClient());
        Keeper keeper(town);
        keeper.click("webhooksSection");
        keeper.click("addWebhook");
        keeper.fill("url", shop.url());
        keeper.click("everything");
        keeper.click("confirm");
        TIFFIN_READS(keeper, "Choose at least one event.");
        keeper.click("order.delivered");
        keeper.click("confirm");
        QVERIFY(textIn(keeper, "secret").startsWith("whsec_"));
        keeper.click("confirm");

        keeper.click("testWebhook");
        QTRY_VERIFY(rowsOnceLooked(keeper, "deliveries").value(0).endsWith("1 | HTTP 204 | Delivered"));
        keeper.click("switchWebhook");
        QTRY_COMPARE(rowsOnceLooked(keeper, "webhooks"),
                     QStringList{shop.url() + " |  | order.delivered | 0 | Off"});
        QCOMPARE(textIn(keeper, "switchWebhook"), "Switch on");
    }
};

TIFFIN_TEST(PagesTest)

} // namespace tiffin::test

#include "pages_test.moc"
