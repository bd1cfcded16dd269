#include "tests/access/audits.h"
#include "tests/access/paint_probe.h"
#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/sharing/qr_view.h"
#include "ui/widgets/icons.h"

#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QWindow>

namespace tiffin::test {

/// It needs the screens of two_screens.json, one at 200% and one at 100%, which CTest gives it.
class SharpnessTest : public QObject {
    Q_OBJECT

    struct Frame : QWidget {
        QPixmap picture;
        void paintEvent(QPaintEvent*) override { QPainter(this).drawPixmap(0, 0, picture); }
    };

    static void moveTo(QWidget& window, QScreen* screen)
    {
        window.windowHandle()->setScreen(screen);
        window.setGeometry(QRect(screen->geometry().topLeft() + QPoint(4, 4), window.minimumSize()));
    }

private slots:
    void initTestCase()
    {
        if (QGuiApplication::screens().size() < 2)
            QSKIP("It needs QT_QPA_PLATFORM=offscreen:configfile=tests/access/two_screens.json");
        QCOMPARE(QGuiApplication::primaryScreen()->devicePixelRatio(), 2.0);
    }

    void anUpscaledPictureIsToldFromASharpOne()
    {
        Frame frame;
        auto* label = new QLabel(&frame);
        const auto icon = ui::themedIcon(ui::Icon::Bell);
        label->setPixmap(frame.picture = icon.pixmap({24, 24}, 2));
        frame.show();
        QCOMPARE(probePaint(frame).pictures.size(), 2);
        QCOMPARE(faultsOfSharpness(frame), QStringList());

        frame.picture = icon.pixmap({24, 24}, 1);
        QCOMPARE(faultsOfSharpness(frame).size(), 1);
        label->setPixmap(frame.picture);
        QCOMPARE(faultsOfSharpness(frame).size(), 2);
    }

    void aQrCodeHasNoGreyBetweenItsModules()
    {
        ui::QrView code;
        code.setText("https://tiffin.example/t/FV75-KKGW");
        code.show();
        const auto picture = code.grab().toImage();
        QCOMPARE(picture.size(), 2 * code.size());
        QSet<QRgb> colours;
        for (int x = 8; x < picture.width() - 8; ++x)
            colours << picture.pixel(x, picture.height() / 2);
        QCOMPARE(colours, (QSet{QColor(Qt::black).rgb(), QColor(Qt::white).rgb()}));
    }

    void cachedPicturesFollowTheWindowToADenserScreen()
    {
        Town town;
        town.addCourier(600_m);
        town.placeOrder();
        Dispatcher user(town);
        moveTo(user.window, QGuiApplication::screens().back());
        user.look();
        QCOMPARE(user.window.devicePixelRatioF(), 1.0);
        const auto pictures = probePaint(user.window).pictures.size();
        QVERIFY(pictures > 10);

        moveTo(user.window, QGuiApplication::primaryScreen());
        user.look();
        QCOMPARE(user.window.devicePixelRatioF(), 2.0);
        QCOMPARE(faultsOfSharpness(user.window), QStringList());
    }
};

TIFFIN_TEST(SharpnessTest)

} // namespace tiffin::test

#include "sharpness_test.moc"
