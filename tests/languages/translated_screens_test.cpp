#include "tests/access/tour.h"
#include "tests/languages/speaking.h"
#include "tests/support/suite.h"
#include "ui/shell/main_window.h"

#include <QCheckBox>
#include <QPushButton>
#include <QRadioButton>

namespace tiffin::test {

class TranslatedScreensTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 768};

    /// Qt cuts the text of these off at both ends, where Tiffin's own parts end theirs with an ellipsis.
    static bool isClipped(const QAbstractButton& button)
    {
        const bool isQts = qobject_cast<const QPushButton*>(&button) ||
                           qobject_cast<const QCheckBox*>(&button) ||
                           qobject_cast<const QRadioButton*>(&button);
        constexpr int leastPadding = 4;
        const int icon = button.icon().isNull() ? 0 : button.iconSize().width() + 4;
        const int words = button.fontMetrics().size(Qt::TextShowMnemonic, button.text()).width();
        return isQts && button.isVisible() && !button.text().isEmpty() &&
               icon + words + leastPadding > button.width();
    }

    static QStringList faultsOfRoom(const QWidget& window)
    {
        QStringList faults;
        const auto least = window.size().expandedTo(window.minimumSizeHint());
        if (least.boundedTo(laptop) != least)
            faults << QString("It needs %1×%2").arg(least.width()).arg(least.height());
        for (const auto* button : window.findChildren<QAbstractButton*>()) {
            if (isClipped(*button))
                faults << button->objectName() + " clips " + button->text();
        }
        return faults;
    }

    static void keepPicture(const QString& locale, const TourStop& stop)
    {
        const auto folder = qEnvironmentVariable("TIFFIN_TEST_SCREENSHOTS");
        if (!folder.isEmpty())
            stop.window.grab().save(
                QString("%1/%2-%3.png").arg(folder, locale, QString(stop.name).replace('/', '-')));
    }

private slots:
    void eachFitsALaptopAndRunsTheLanguagesWay_data()
    {
        QTest::addColumn<bool>("mirrored");
        QTest::newRow("es_ES") << false;
        QTest::newRow("ar_EG") << true;
    }

    void eachFitsALaptopAndRunsTheLanguagesWay()
    {
        QFETCH(const bool, mirrored);
        const QString locale = QTest::currentDataTag();
        const Speaking speaking(locale);
        ui::setUpLook();
        QSet<QString> found;
        const auto look = [&](const TourStop& stop) {
            keepPicture(locale, stop);
            auto faults = faultsOfRoom(stop.window);
            if (stop.window.isRightToLeft() != mirrored)
                faults << stop.name + " runs the wrong way";
            for (const auto& fault : faults) {
                if (!found.contains(fault))
                    qWarning().noquote() << stop.name << "|" << fault;
                found << fault;
            }
        };
        takeTour(look, laptop);
        QCOMPARE(found.size(), 0);
    }
};

TIFFIN_TEST(TranslatedScreensTest)

} // namespace tiffin::test

#include "translated_screens_test.moc"
