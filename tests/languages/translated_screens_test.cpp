#include "tests/access/tour.h"
#include "tests/languages/speaking.h"
#include "tests/support/suite.h"
#include "ui/forms/drop_menu.h"
#include "ui/forms/record_table.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/painting.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QStyleOption>

namespace tiffin::test {

class TranslatedScreensTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 768};
    static constexpr QSize narrowest{940, 768};

    static int roomWithin(const QAbstractButton& button)
    {
        constexpr int leastPadding = 4;
        if (!qobject_cast<const QPushButton*>(&button))
            return button.width() - leastPadding;
        QStyleOptionButton option;
        option.initFrom(&button);
        // The last letter's bearing and the gap after an icon may be lost unseen.
        constexpr int slack = 4;
        return button.style()->subElementRect(QStyle::SE_PushButtonContents, &option, &button).width() +
               slack;
    }

    /// Qt cuts the text of these off at both ends, where Tiffin's own parts end theirs with an ellipsis.
    static bool isClipped(const QAbstractButton& button)
    {
        const bool isQts = qobject_cast<const QPushButton*>(&button) ||
                           qobject_cast<const QCheckBox*>(&button) ||
                           qobject_cast<const QRadioButton*>(&button);
        const int icon = button.icon().isNull() ? 0 : button.iconSize().width() + 4;
        const int words = button.fontMetrics().size(Qt::TextShowMnemonic, button.text()).width();
        return isQts && button.isVisible() && !button.text().isEmpty() && icon + words > roomWithin(button);
    }

    static QStringList crampedColumns(const ui::RecordTable& table)
    {
        constexpr int padding = 24;
        constexpr int roomForAName = 100;
        QStringList titles;
        for (int section = 0; const auto& column : table.records().columns()) {
            const int title =
                table.horizontalHeader()->fontMetrics().horizontalAdvance(column.title) + padding;
            if (table.isVisible() && !table.isColumnHidden(section) &&
                table.columnWidth(section) < std::max(title, column.width == 0 ? roomForAName : 0))
                titles << column.title;
            ++section;
        }
        return titles;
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
        if (const auto* clock = window.findChild<QLabel*>("clock");
            clock && ui::textWidth(localClock({10, 38, 38}, true), clock->font()) > clock->width())
            faults << "The clock has no room for its wider digits";
        for (const auto* table : window.findChildren<ui::RecordTable*>()) {
            for (const auto& title : crampedColumns(*table))
                faults << table->objectName() + " cramps " + title;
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
    void eachFitsTheNarrowestWindowAndRunsTheLanguagesWay_data()
    {
        QTest::addColumn<bool>("mirrored");
        QTest::newRow("en_US") << false;
        QTest::newRow("es_ES") << false;
        QTest::newRow("ar_EG") << true;
    }

    void eachFitsTheNarrowestWindowAndRunsTheLanguagesWay()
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
        takeTour(look, narrowest);
        QCOMPARE(found.size(), 0);
    }

    void aMenuDropsFromTheEdgeAtWhichReadingBegins()
    {
        const Speaking speaking("ar_EG");
        QWidget button;
        button.setGeometry(300, 100, 40, 30);
        button.show();
        QMenu menu;
        menu.addAction("Wider than its button");
        ui::dropMenu(menu, button);
        QCOMPARE(menu.geometry().right(), button.mapToGlobal(button.rect().topRight()).x());
        menu.close();
        ui::dropMenu(menu, button, Qt::AlignRight);
        QCOMPARE(menu.geometry().left(), button.mapToGlobal(QPoint()).x());
    }
};

TIFFIN_TEST(TranslatedScreensTest)

} // namespace tiffin::test

#include "translated_screens_test.moc"
