#include "tests/support/suite.h"
#include "tests/ui/ordering/call_taker.h"
#include "ui/forms/address_search.h"
#include "ui/forms/place_field.h"
#include "ui/map/pin_map.h"
#include "ui/ordering/order_form.h"

#include <QLineEdit>
#include <QListWidget>

namespace tiffin::test {

class PlaceFieldTest : public QObject {
    Q_OBJECT

    struct AtTheAddress : CallTaker {
        explicit AtTheAddress(std::shared_ptr<const geo::StreetMap> map = twoStreets())
            : CallTaker(std::move(map))
        {
            openForm();
            find("address").setFocus();
        }

        std::optional<ui::ChosenPlace> place() const { return window.findChild<ui::PlaceField*>()->place(); }
        ui::PinMap& map() const { return find<ui::PinMap>("pinMap"); }
        QPoint pixelOf(geo::Point point) const { return map().positionOf(town.locationOf(point)); }
        bool isNear(geo::Point point) const
        {
            return place() && (map().positionOf(place()->location) - pixelOf(point)).manhattanLength() <= 3;
        }
    };

    /// The town's client, with a street map that can be replaced.
    struct Remapped : Client {
        explicit Remapped(Client& town) : inner(town) {}

        void submit(Request request, ReplyHandler done) override
        {
            inner.submit(std::move(request), std::move(done));
        }
        void report(std::span<const Fix> fixes) override { inner.report(fixes); }
        const LiveView& view() const override { return inner.view(); }
        const Feed& feed() const override { return inner.feed(); }
        Time now() const override { return inner.now(); }
        std::shared_ptr<const geo::StreetMap> streetMap() const override { return map; }
        QString nextRequestId() override { return {}; }

        Client& inner;
        std::shared_ptr<const geo::StreetMap> map = inner.streetMap();
    };

private slots:
    void initTestCase() { ui::setUpLook(ui::ThemeKind::Light); }

    void aStreetIsCompletedAndWaitsForItsNumber()
    {
        AtTheAddress clerk;
        clerk.enter("laxm");
        QCOMPARE(clerk.focus(), "address");
        clerk.enter("7");
        QCOMPARE(clerk.place(), (ui::ChosenPlace{clerk.town.locationOf({350, 10}), "7 Laxmi Road"}));
        QCOMPARE(clerk.focus(), "dish");
    }

    void aSuggestionIsTakenByArrowsOrByAClick()
    {
        AtTheAddress clerk;
        clerk.type("5 road");
        const auto offered = clerk.rows("addressSuggestions");
        clerk.press(Qt::Key_Down);
        clerk.press(Qt::Key_Tab);
        QVERIFY(offered.at(1).startsWith(clerk.place()->address));

        clerk.find("address").setFocus(Qt::TabFocusReason);
        clerk.type("9 krave");
        const auto& list = clerk.find<QListWidget>("addressSuggestions");
        QTest::mouseClick(clerk.form()->windowHandle(), Qt::LeftButton, {},
                          list.viewport()->mapTo(clerk.form(), list.visualItemRect(list.item(0)).center()));
        QVERIFY(clerk.place());
        QCOMPARE(clerk.place()->address, "9 Karve Road");
    }

    void changingAnAddressDropsItsPlaceButANoteDoesNot()
    {
        AtTheAddress clerk;
        clerk.enter("7 laxmi");
        clerk.find("address").setFocus();
        clerk.type(", over the bakery");
        QCOMPARE(clerk.place()->address, "7 Laxmi Road, over the bakery");
        clerk.press(Qt::Key_Home);
        clerk.type("1");
        QVERIFY(!clerk.place());
    }

    void leavingTakesOnlyASureAddress()
    {
        AtTheAddress clerk;
        clerk.type("7 lax");
        clerk.find("notes").setFocus();
        QVERIFY(!clerk.place());
        clerk.find("address").setFocus();
        clerk.type("mi rd");
        clerk.find("notes").setFocus();
        QCOMPARE(clerk.place()->address, "7 Laxmi Road");
    }

    void aNumberThatTheMapLacksIsSaidAndItsPinDragged()
    {
        AtTheAddress clerk;
        clerk.enter("24 karve");
        QCOMPARE(clerk.text("placeStatus"), "That number is not on the map. The pin is at 20.");
        const auto grip = QPoint(0, -12);
        QTest::mousePress(&clerk.map(), Qt::LeftButton, {}, clerk.pixelOf({1000, 610}) + grip);
        QTest::mouseMove(&clerk.map(), clerk.pixelOf({1150, 500}) + grip);
        QTest::mouseRelease(&clerk.map(), Qt::LeftButton, {}, clerk.pixelOf({1150, 500}) + grip);
        QVERIFY(clerk.isNear({1150, 500}));
        QCOMPARE(clerk.place()->address, "24 Karve Road");
    }

    void aDroppedPinIsNamedAndMovedByKeys()
    {
        AtTheAddress clerk;
        QTest::mouseClick(&clerk.map(), Qt::LeftButton, {}, clerk.pixelOf({300, 20}));
        QCOMPARE(clerk.place()->address, "6 Laxmi Road");
        QTest::mouseClick(&clerk.map(), Qt::LeftButton, {}, clerk.pixelOf({300, 600}));
        QCOMPARE(clerk.place()->address, "6 Karve Road");
        const auto before = clerk.place()->location;
        QTest::keyClick(&clerk.map(), Qt::Key_Right);
        QVERIFY(clerk.place()->location.lon > before.lon);
    }

    void withNoMapThePinKeepsTheTypedWords()
    {
        AtTheAddress clerk(nullptr);
        clerk.type("https://maps.app.goo.gl/abc");
        QVERIFY(clerk.text("placeStatus").startsWith("This link holds no coordinates."));
        clerk.press(Qt::Key_A, Qt::ControlModifier);
        clerk.type("Blue gate");
        QTest::mouseClick(&clerk.map(), Qt::LeftButton, {}, clerk.pixelOf({300, 200}));
        clerk.find("address").setFocus();
        clerk.type(" by the well");
        QVERIFY(clerk.isNear({300, 200}));
        QCOMPARE(clerk.place()->address, "Blue gate by the well");
    }

    void anOpenFieldFollowsANewStreetMap()
    {
        Town town;
        Remapped client(town.client());
        ui::PlaceField field(client);
        field.show();
        QVERIFY(QTest::qWaitForWindowActive(&field));
        QTRY_VERIFY(field.isReady());
        Typist typist;
        typist.enter("7 laxmi");
        QVERIFY(!field.place());

        client.map = twoStreets();
        emit client.streetMapChanged();
        QTRY_VERIFY(field.isReady());
        typist.enter();
        QCOMPARE(field.place().value().address, "7 Laxmi Road");
    }

    void fieldsShareOneIndex()
    {
        AtTheAddress clerk;
        const auto index = ui::AddressSearch::of(clerk.town.client()).index();
        const ui::PlaceField second(clerk.town.client());
        QVERIFY(second.isReady());
        QCOMPARE(ui::AddressSearch::of(clerk.town.client()).index(), index);
    }
};

TIFFIN_TEST(PlaceFieldTest)

} // namespace tiffin::test

#include "place_field_test.moc"
