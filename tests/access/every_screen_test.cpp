#include "tests/access/audits.h"
#include "tests/access/tour.h"
#include "tests/support/suite.h"
#include "ui/shell/main_window.h"

#include <QScreen>

namespace tiffin::test {

/// CTest runs it twice: dark on an ordinary screen, and light on one of 1920×1080 at 200%.
class EveryScreenTest : public QObject {
    Q_OBJECT

    static QStringList faultsOfSize(const QWidget& window, QSize room)
    {
        const auto least = window.size();
        if (least.width() <= room.width() && least.height() <= room.height())
            return {};
        return {QString("%1 needs %2×%3").arg(describe(window)).arg(least.width()).arg(least.height())};
    }

    static void savePicture(const TourStop& stop)
    {
        if (const auto folder = qEnvironmentVariable("TIFFIN_TEST_SCREENSHOTS"); !folder.isEmpty())
            stop.window.grab().save(folder + '/' + QString(stop.name).replace('/', '-') + ".png");
    }

private slots:
    void eachIsNamedReachableLegibleAndSharp()
    {
        const auto* screen = QGuiApplication::primaryScreen();
        const bool dense = screen->devicePixelRatio() > 1;
        const auto room = dense ? screen->availableSize() : QSize(1920, 1080);
        ui::setUpLook(dense ? ui::ThemeKind::Light : ui::ThemeKind::Dark);
        QSet<QString> known;
        int stops = 0;
        const auto audit = [&](const TourStop& stop) {
            ++stops;
            savePicture(stop);
            auto faults = faultsOfContrast(stop.window) + faultsOfSize(stop.window, room);
            if (dense)
                faults += faultsOfSharpness(stop.window);
            else
                faults += faultsOfNames(stop.window) + faultsOfSilence(stop.window);
            for (const auto& fault : faults + faultsOfKeyboard(stop.window)) {
                if (!known.contains(fault))
                    qWarning().noquote() << stop.name << "|" << fault;
                known << fault;
            }
        };
        const auto missed = takeTour(audit, QSize(1366, 768).boundedTo(room));
        qInfo() << stops << "screens";
        QCOMPARE(missed.join(", "), QString());
        QCOMPARE(known.size(), 0);
    }
};

TIFFIN_TEST(EveryScreenTest)

} // namespace tiffin::test

#include "every_screen_test.moc"
