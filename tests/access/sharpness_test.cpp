#include "tests/access/audits.h"
#include "tests/access/paint_probe.h"
#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/widgets/icons.h"

#include <QScreen>
#include <QWindow>

namespace tiffin::test {

/// It needs the screens of two_screens.json, one at 200% and one at 100%, which CTest gives it.
class SharpnessTest : public QObject {
    Q_OBJECT

    static void moveTo(QWidget& window, QScreen* screen)
    {
        window.hide();
        window.setScreen(screen);
        window.move(screen->geometry().topLeft());
        window.show();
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
        QLabel label;
        const auto icon = ui::themedIcon(ui::Icon::Bell);
        label.setPixmap(icon.pixmap({24, 24}, 2));
        label.show();
        QCOMPARE(probePaint(label).pictures.size(), 1);
        QCOMPARE(faultsOfSharpness(label), QStringList());

        label.setPixmap(icon.pixmap({24, 24}, 1));
        QCOMPARE(faultsOfSharpness(label).size(), 1);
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
