#include "protocol/sharing.h"
#include "tests/phones/handed_over.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/palette/palette.h"
#include "ui/restaurant/restaurant_view.h"

#include <QBuffer>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialog>
#include <QUrlQuery>

namespace tiffin::test {

/// What staff see of tracking links, proofs and reviews.
class ConsoleTest : public QObject {
    Q_OBJECT

    using Counter = TownScreen<ui::RestaurantView>;

    static QString textsIn(const QWidget* holder)
    {
        QStringList texts;
        for (const auto* label : holder ? holder->findChildren<QLabel*>() : QList<QLabel*>())
            texts << label->text();
        return texts.join(u'\n');
    }

    static QWidget* dialog() { return QApplication::activeModalWidget(); }

    static void keepPicture(QWidget& widget, const QString& name)
    {
        savePictures(widget, "console-" + name, [] { QCoreApplication::processEvents(); });
    }

    QList<QUrl> m_opened;

public slots:
    void noteOpened(const QUrl& url) { m_opened << url; }

private slots:
    void initTestCase()
    {
        for (const auto* scheme : {"sms", "https"})
            QDesktopServices::setUrlHandler(scheme, this, "noteOpened");
    }

    void cleanupTestCase()
    {
        for (const auto* scheme : {"sms", "https"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void theCounterCopiesTheLinkOrOpensAMessageOnceTheWorkspaceIsShared()
    {
        auto [town, selection, view, user] = Counter();
        const auto order = town.addAcceptedOrder();
        town.addReadyOrder();
        user.look();
        keepPicture(view, "counter");
        user.tap(user.firstCard("Cooking"), "trackingLink");
        QTRY_VERIFY(textsIn(dialog()).contains("not shared yet"));
        keepPicture(*dialog(), "unshared");
        dialog()->close();

        town.must(Actor::system(),
                  SaveSharing{{true, Protection::Proxy, 8470, "https://orders.example.com"}});
        for (const auto* name : {"copyLink", "sendText", "sendWhatsApp"}) {
            user.look();
            user.tap(user.firstCard("Cooking"), "trackingLink");
            QTRY_VERIFY(textsIn(dialog()).contains("Send it to Asha Rao"));
            keepPicture(*dialog(), "link");
            user.button(*dialog(), name).click();
            if (dialog())
                dialog()->close();
        }
        const auto link =
            "https://orders.example.com/t/" + town.must(town.staff(), GetTrackingToken{order}).token;
        const auto message = "Follow your order #1 from Spice Route: " + link;
        const auto phone = town.record(order).details.phone;
        QCOMPARE(QApplication::clipboard()->text(), link);
        QCOMPARE(m_opened.at(0).path(), phone);
        QCOMPARE(QUrlQuery(m_opened.at(0)).queryItemValue("body", QUrl::FullyDecoded), message);
        QCOMPARE(m_opened.at(1).path(), u'/' + phone.mid(1));
        QCOMPARE(QUrlQuery(m_opened.at(1)).queryItemValue("text", QUrl::FullyDecoded), message);
    }

    void theReviewsTabFollowsNewReviewsAndErasure()
    {
        auto [town, selection, view, user] = Counter();
        user.tap(view, "reviewsTab");
        keepPicture(view, "no-reviews");
        const auto order = addCollectedOrder(town);
        QVERIFY(review(town, order, 5, "<b>Hot</b> and quick"));
        QVERIFY(review(town, addCollectedOrder(town), 2, QString("The naan was cold. ").repeated(12)));
        QTRY_VERIFY(textsIn(&view).contains("The naan was cold."));
        QVERIFY(textsIn(&view).contains("<b>Hot</b> and quick"));
        QVERIFY(user.button(view, "reviewsTab").text().endsWith("3.5"));
        user.look();
        keepPicture(view, "reviews");

        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        QTRY_VERIFY(!textsIn(&view).contains("naan was") && textsIn(&view).contains("★★☆☆☆"));
    }

    void aDispatcherFindsADeliveredOrderAndSeesItsPhoto()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        QImage door(1024, 768, QImage::Format_RGB32);
        door.fill(Qt::blue);
        QBuffer jpeg;
        QVERIFY(door.save(&jpeg, "jpeg"));
        town.must(Actor::courier(ravi), ProveDelivery{order, {}, jpeg.data()});

        ui::Selection selection;
        ui::Desk desk(town.client(), nullptr, selection);
        ui::DispatchView view(desk);
        view.resize(1280, 720);
        view.show();
        const auto open = [&](const ui::PaletteFind& find) {
            selection.selectOrder(std::get<OrderId>(find));
        };
        for (const auto* sought : {"#1", "98765 43210"}) {
            selection.clear();
            auto* search = (new ui::Palette(desk, {}, open, &view))->findChild<QWidget*>("palette");
            QTest::keyClicks(search, sought);
            QTRY_VERIFY(desk.isSettled());
            keepPicture(view, "search");
            QTest::keyClick(search, Qt::Key_Return);
            QTRY_VERIFY(selection.contains(order));
        }
        auto& page = *view.findChild<ui::Sheet*>("inspector");
        QTRY_VERIFY(page.words().contains("See the photo at the door"));
        QVERIFY(page.words().contains("Tracking link"));
        keepPicture(view, "dispatch");
        const auto row = std::ranges::find(page.rows(), "See the photo at the door", &ui::SheetRow::text) -
                         page.rows().begin();
        QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.boxOf(static_cast<int>(row)).center());
        QVERIFY(dialog());
        const auto shown = dialog()->findChild<QLabel*>("photo")->pixmap().toImage();
        dialog()->close();
        QCOMPARE(shown.size(), QSize(720, 540));
        QVERIFY(shown.pixelColor(10, 10).blue() > 240);
    }
};

TIFFIN_TEST(ConsoleTest)

} // namespace tiffin::test

#include "console_test.moc"
