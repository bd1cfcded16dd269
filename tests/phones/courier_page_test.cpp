#include "protocol/directory.h"
#include "tests/engine/expect.h"
#include "tests/phones/page_suite.h"

#include <QImage>
#include <QRandomGenerator>

namespace tiffin::test {

class CourierPageTest : public PageSuite {
    Q_OBJECT

    /// Ravi is on shift near the restaurant, with his phone paired.
    CourierId addRavi(ServedTown& town)
    {
        const auto ravi = town.addCourier(300_m, "Ravi Kumar");
        m_browser->open(courierLink(town, ravi), Browser::phone, town.locationOf({300, 0}));
        m_browser->see("Waiting for an offer");
        return ravi;
    }

    OrderId bringToDoor(ServedTown& town, CourierId courier)
    {
        const auto order = town.addReadyOrder();
        town.assign({order}, courier);
        town.must(Actor::courier(courier), MoveOrder{order, Status::Ready, Status::PickedUp});
        town.must(Actor::courier(courier), ReportArrival{courier, {}, order});
        m_browser->tap("Delivered");
        return order;
    }

    static QString wrongPinOf(Town& town, OrderId order)
    {
        return trackingKeyOf(town).pinOf(order) == "0000" ? "1111" : "0000";
    }

private slots:
    void aCourierPairsByCodeSignsOnAndIsSeen()
    {
        ServedTown town;
        auto& phone = *m_browser;
        const auto ravi = town.must(Actor::administrator(), AddCourier{"Ravi Kumar"}).id;
        phone.open(town.url() + "/courier", Browser::phone, town.locationOf({300, 0}));
        phone.type("[name=code]", "AAAA-AAAA");
        phone.tap("Pair this device");
        phone.waitFor("document.querySelector('.problem').textContent");
        phone.inspect("courier-pair");
        phone.run("document.querySelector('[name=code]').value = ''");
        phone.type("[name=code]", town.must(Actor::administrator(), PairCourier{ravi}).code);
        phone.tap("Pair this device");
        phone.see("You are off shift");
        phone.inspect("courier-off");
        QVERIFY(!town.feed().positions.contains(ravi));

        phone.run("navigator.wakeLock.request = async kind => { window.awake = kind; "
                  "return {release() { window.awake = ''; }}; }");
        phone.tap("Sign on");
        waitUntil([&] {
            town.advance(1s);
            return town.view().couriers().at(ravi).onShift && town.feed().positions.contains(ravi);
        });
        QCOMPARE(town.feed().positions.at(ravi).location, town.locationOf({300, 0}));
        phone.waitFor("window.awake === 'screen'");
        phone.inspect("courier-idle");

        phone.tap("Sign off");
        phone.tap("Sign off");
        waitUntil([&] { return !town.view().couriers().at(ravi).onShift; });
        phone.waitFor("window.awake === ''");
    }

    void aCourierLeavesVoiceInMidShiftAndKeepsTheirTrip()
    {
        ServedTown town;
        const auto ravi = addRavi(town);
        const Time end = town.now() + 3h;
        town.must(Actor::dispatcher(), StartShift{ravi, end, true, town.locationOf({300, 0})});
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        m_browser->see("I have arrived");
        m_browser->inspect("courier-by-voice");
        m_browser->tap("Work from this phone");
        waitUntil([&] { return !town.view().couriers().at(ravi).byVoice; });
        QCOMPARE(town.view().couriers().at(ravi).shiftEndsAt, end);
        QCOMPARE(town.order(order).courierId, ravi);
    }

    void aBlockedLocationIsExplained()
    {
        ServedTown town;
        m_browser->open(courierLink(town, town.addCourier(0_m)));
        m_browser->see("Location is blocked");
    }

    void anOfferRingsCountsDownOnTheServersClockAndLeadsToItsStops()
    {
        ServedTown town({.settings = {.proofOfDelivery = false}});
        auto& phone = *m_browser;
        const auto ravi = addRavi(town);
        phone.listen();
        phone.tap("Turn on");
        const auto notesBefore = phone.run("return notes").toInt();
        auto draft = town.draftOrder();
        draft.dropoff->address = "14 Koregaon Park Road";
        draft.payment = Payment::CashDue;
        draft.notes = "Second floor, ring twice";
        draft.lines.push_back({town.dish("Mango lassi"), 2, {}, "No ice"});
        const auto order = town.addReadyOrder(draft);
        while (town.offeredTo(order) != ravi)
            town.advance(1s);
        phone.see("Decline");
        QVERIFY(phone.run("return notes").toInt() > notesBefore);
        QVERIFY(!phone.text().contains("Asha"));
        town.advance(12s);
        phone.see("18 s");
        phone.inspect("courier-offer");

        phone.tap("Accept");
        phone.see("2 × Mango lassi No ice");
        phone.tap("I have arrived");
        phone.inspect("courier-pickup");
        phone.tap("Picked up");
        phone.see("Collect ₹462.00 in cash");
        const auto links = phone.run("return [...document.links].map(link => link.href)").toArray();
        QVERIFY(links[0].toString().startsWith("geo:" + QString::number(draft.dropoff->lat).left(5)));
        QCOMPARE(links[1].toString(), "tel:" + town.record(order).details.phone);
        phone.tap("I have arrived");
        phone.inspect("courier-door");
        phone.tap("Delivered");
        waitUntil([&] { return town.order(order).status == Status::Delivered; });
        phone.see("Waiting for an offer");
        QVERIFY(!phone.text().contains("no longer yours"));
    }

    void aDeclinedOrderIsTakenFromThePool()
    {
        ServedTown town({.settings = {.offersBeforePool = 1}});
        const auto ravi = addRavi(town);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        m_browser->tap("Decline");
        m_browser->see("Open orders nearby");
        m_browser->inspect("courier-pool");
        m_browser->tap("Take");
        m_browser->see("I have arrived");
        QCOMPARE(town.order(order).courierId, ravi);
    }

    void aWrongPinIsToldAndTheRightOneDelivers()
    {
        ServedTown town;
        const auto order = bringToDoor(town, addRavi(town));
        m_browser->type("[name=pin]", wrongPinOf(town, order));
        m_browser->tap("Confirm delivery");
        m_browser->see("Wrong PIN. 4 tries left.");
        m_browser->inspect("courier-pin");
        m_browser->type("[name=pin]", trackingKeyOf(town).pinOf(order));
        m_browser->tap("Confirm delivery");
        m_browser->seeNo("Confirm delivery");
        QCOMPARE(town.order(order).status, Status::Delivered);
    }

    void aLargePhotoIsShrunkOnThePhone()
    {
        ServedTown town;
        QImage noise(2000, 1500, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
        const QTemporaryDir folder;
        QVERIFY(noise.save(folder.filePath("door.jpg"), "jpeg", 90));
        QFile notes(folder.filePath("notes.jpg"));
        QVERIFY(notes.open(QFile::WriteOnly) && notes.write("no picture") > 0 && notes.flush());

        const auto order = bringToDoor(town, addRavi(town));
        m_browser->type("[type=file]", notes.fileName());
        m_browser->see("That file is not a picture");
        m_browser->type("[type=file]", folder.filePath("door.jpg"));
        m_browser->tap("Deliver with this photo");
        waitUntil([&] { return town.order(order).status == Status::Delivered; });
        const auto kept = QImage::fromData(town.must(Actor::dispatcher(), GetProof{order}).photo, "jpeg");
        QVERIFY(kept.width() > 400 && kept.width() <= 1024);
    }

    void aFailedDeliveryKeepsItsReason()
    {
        ServedTown town;
        const auto order = bringToDoor(town, addRavi(town));
        m_browser->tap("Close");
        m_browser->tap("Cannot deliver");
        m_browser->tap("The customer was not there");
        m_browser->type("dialog [placeholder]", "Rang three times");
        m_browser->inspect("courier-failed");
        m_browser->tap("Report it");
        waitUntil([&] { return town.order(order).status == Status::Failed; });
        QCOMPARE(town.record(order).moves.back().reason, EndReason::CustomerAbsent);
        QCOMPARE(town.record(order).details.endNote, "Rang three times");
    }

    void tapsWithoutSignalOutliveAReloadAndTakeEffectOnce()
    {
        ServedTown town;
        auto& phone = *m_browser;
        const auto order = town.addReadyOrder();
        town.assign({order}, addRavi(town));
        phone.see("Paneer tikka");
        phone.waitFor("navigator.serviceWorker.ready.then(() => caches.match('/web/courier/main.js'))");

        town.stopServing();
        phone.tap("I have arrived");
        phone.tap("Picked up");
        phone.reload();
        phone.see("2 taps waiting to be sent");
        phone.tap("I have arrived");
        phone.inspect("courier-offline");
        phone.tap("Delivered");
        phone.type("[name=pin]", trackingKeyOf(town).pinOf(order));
        phone.tap("Confirm delivery");
        phone.see("4 taps waiting to be sent");
        QCOMPARE(town.order(order).status, Status::Ready);
        const auto stored = phone.run("return {...localStorage}");

        QStringList happened;
        connect(&town.client(), &Client::eventApplied, this,
                [&](const Event& event) { happened << QString::fromStdString(event.kind); });
        town.startServing();
        phone.noticeSignal();
        waitUntil([&] { return town.order(order).status == Status::Delivered; });
        phone.seeNo("No signal");
        const QStringList inOrder{"report_arrival", "move_order", "report_arrival", "prove_delivery"};
        QCOMPARE(happened, inOrder);

        // As if every answer had been lost on the way back.
        phone.run("Object.assign(localStorage, arguments[0]); Storage.prototype.setItem = () => {};",
                  {stored});
        phone.reload();
        phone.waitFor(
            "performance.getEntriesByType('resource').some(entry => entry.name.endsWith('/proof'))");
        QCOMPARE(happened, inOrder);
        QVERIFY(!phone.text().contains("Not recorded"));
    }

    void aKeptTapThatIsRefusedIsExplained()
    {
        ServedTown town;
        const auto ravi = addRavi(town);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        m_browser->tap("I have arrived");
        waitUntil([&] { return town.view().routes().at(ravi).arrival.has_value(); });
        town.stopServing();
        m_browser->tap("Picked up");
        m_browser->see("1 tap waiting");
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));

        town.startServing();
        m_browser->noticeSignal();
        m_browser->see("Not recorded: Picked up #1 It was cancelled or given to someone else");
        m_browser->see("#1 is no longer yours");
        m_browser->inspect("courier-refused");
    }

    void aBatchIsOneVisitAndNamesStayText()
    {
        ServedTown town;
        const auto ravi = addRavi(town);
        auto draft = town.draftOrder({0, 900}, town.addRestaurant(oddName, {}));
        draft.customer.name = draft.dropoff->address = draft.notes = draft.lines[0].note = oddName;
        const auto first = town.addReadyOrder(draft);
        draft.dropoff->address = QString(200, u'W');
        town.assign({first, town.addReadyOrder(draft)}, ravi);
        m_browser->tap("I have arrived");
        m_browser->see("Paneer tikka " + oddName);
        m_browser->inspect("courier-batch");
        m_browser->tap("Picked up", "[data-key='order:1']");
        m_browser->tap("Picked up", "[data-key='order:2']");
        m_browser->see("Cannot deliver");
        m_browser->see(oddName + ' ' + oddName);
        m_browser->tap(draft.dropoff->address);
        m_browser->inspect("courier-long-address");
        QVERIFY(!showsMarkup());
    }

    void aCourierGetsADeviceIdForATrackerApp()
    {
        ServedTown town;
        const auto ravi = addRavi(town);
        m_browser->tap("Settings");
        m_browser->tap("Set up a tracker app");
        m_browser->see(town.url() + "/v1/positions");
        m_browser->tap("Make my device id");
        m_browser->see("It is shown only now");
        m_browser->inspect("courier-tracker");
        const auto shown =
            m_browser->run("return document.querySelectorAll('code')[1].textContent").toString();
        const auto trackers = town.must(Actor::system(), ListTrackers{});
        QCOMPARE(trackers.at(0).courierId, ravi);
        QCOMPARE(trackers.at(0).hash, trackerHash(shown));
    }

    void aRevokedPhoneForgetsItsCustomers()
    {
        ServedTown town;
        town.assign({town.addReadyOrder()}, addRavi(town));
        m_browser->waitFor("JSON.stringify(localStorage).includes('Asha Rao')");
        for (const auto& account : town.must(Actor::administrator(), ListAccounts{})) {
            if (account.courierId)
                town.must(Actor::administrator(), RemoveAccount{account.id});
        }
        m_browser->see("This device was signed out");
        QVERIFY(!m_browser->run("return JSON.stringify(localStorage)").toString().contains("Asha Rao"));
    }
};

TIFFIN_TEST(CourierPageTest)

} // namespace tiffin::test

#include "courier_page_test.moc"
