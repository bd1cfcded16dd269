#include "protocol/sharing.h"
#include "tests/guests/guest_town.h"
#include "tests/support/suite.h"
#include "tests/ui/manage/keeper.h"
#include "ui/dining/guest_link_dialog.h"

#include <QLineEdit>

namespace tiffin::test {

class GuestLinkTest : public QObject {
    Q_OBJECT

    static void openFor(GuestTown& town, Keeper& waiter, int table)
    {
        ui::openGuestLinkDialog(town.client(), town.view().rows<DiningTable>().at(town.table(table)),
                                &waiter.window);
        waiter.look();
    }

    static void share(Town& town)
    {
        town.must(Actor::system(),
                  SaveSharing{{true, Protection::Proxy, 8470, "https://orders.example.com"}});
    }

    static QString linkOn(const Keeper& waiter)
    {
        return dynamic_cast<QLineEdit&>(waiter.widget("link")).text();
    }

private slots:
    void aSeatedPartyHasALinkOnceTheWorkspaceIsShared()
    {
        GuestTown town;
        Keeper waiter(town);
        town.seat(1);
        openFor(town, waiter, 1);
        TIFFIN_READS(waiter, "not shared");
        waiter.click("confirm");

        share(town);
        openFor(town, waiter, 1);
        waiter.keepPicture("guest-link");
        const auto link = linkOn(waiter);
        QVERIFY2(link.startsWith("https://orders.example.com/guest#"), qPrintable(link));
        QCOMPARE(town.get("/v1/guest", link.section(u'#', 1).toLatin1())["table"].toString(), "1");
    }

    void aTabletIsPairedAndUnpaired()
    {
        GuestTown town;
        share(town);
        Keeper waiter(town);
        openFor(town, waiter, 2);
        waiter.click("pairTablet");
        waiter.keepPicture("guest-tablet-code");
        const auto paired =
            town.post("/v1/guest/tablets", {{"code", linkOn(waiter).section("#code=", 1)}}, "");
        const auto token = paired["token"].toString().toLatin1();
        QTRY_VERIFY(waiter.find("tablets"));
        QCOMPARE(waiter.rowsOf("tablets").size(), 1);
        waiter.keepPicture("guest-tablets");
        QCOMPARE(town.get("/v1/guest", token).status, 200);

        waiter.click("unpairTablet");
        QCOMPARE(town.get("/v1/guest", token).status, 404);
        QCOMPARE(waiter.rowsOf("tablets"), QStringList());
        waiter.click("forPhones");
        TIFFIN_READS(waiter, "Seat a party here first");
    }
};

TIFFIN_TEST(GuestLinkTest)

} // namespace tiffin::test

#include "guest_link_test.moc"
