#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/restaurant/menu_model.h"
#include "ui/restaurant/restaurant_view.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace tiffin::test {

class MenuTabTest : public QObject {
    Q_OBJECT

    struct MenuTab : TownScreen<ui::RestaurantView> {
        MenuTab() { user.tap(view, "menuTab"); }

        const Dish& tikka() const { return town.view().dishes().at(m_tikka); }

        void tapTikka(ui::MenuModel::Column column)
        {
            const auto* rows = table->model();
            const auto row = rows->match(rows->index(0, 0), Qt::DisplayRole, tikka().name).value(0);
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                              table->visualRect(row.siblingAtColumn(column)).center());
            user.look();
        }

        void retype(ui::MenuModel::Column column, const QString& text)
        {
            tapTikka(column);
            QTest::keyClicks(editor(), text);
            user.press(Qt::Key_Return);
            // The editor commits, and then goes, in events of its own.
            QTRY_VERIFY(!editor());
            user.look();
        }

        QLineEdit* editor() const
        {
            return qobject_cast<QLineEdit*>(table->indexWidget(table->currentIndex()));
        }

        QWidget* panel = view.findChild<QWidget*>("wholeMenu");
        QTableView* table = panel->findChild<QTableView*>();

    private:
        DishId m_tikka = town.dish("Paneer tikka");
        QAbstractItemModelTester m_tester{view.findChild<ui::MenuModel*>()};
    };

private slots:
    void oneTapSellsADishOutAndAKeyBringsItBack()
    {
        MenuTab tab;
        tab.tapTikka(ui::MenuModel::OnSale);
        QCOMPARE(tab.town.send(Actor::customer(), tab.town.draftOrder()).error().code, ErrorCode::SoldOut);
        QCOMPARE(tab.table->currentIndex().data().toString(), "Sold out");
        QVERIFY(tab.user.button(tab.view, "menuTab").text().contains("1 sold out"));
        tab.user.press(Qt::Key_Space);
        QVERIFY(tab.tikka().isAvailable());
    }

    void aPriceAndANameAreEditedInPlace()
    {
        MenuTab tab;
        tab.retype(ui::MenuModel::Price, "275.5");
        QCOMPARE(tab.tikka().price, tab.town.money("275.50"));
        tab.retype(ui::MenuModel::Name, "<i>Tikka</i> & naan");
        QCOMPARE(tab.tikka().name, "<i>Tikka</i> & naan");
        QVERIFY(tab.table->currentIndex().data(Qt::ToolTipRole).toString().contains("&lt;i&gt;Tikka"));
        QVERIFY(!tab.tikka().soldOut);
    }

    void aBadPriceChangesNothingAndSaysWhy_data()
    {
        QTest::addColumn<QString>("typed");
        for (const auto* typed : {"cheap", "12,5,0", "1.005", "-5", "99999999999999999999"})
            QTest::newRow(typed) << QString(typed);
    }

    void aBadPriceChangesNothingAndSaysWhy()
    {
        QFETCH(const QString, typed);
        MenuTab tab;
        tab.retype(ui::MenuModel::Price, typed);
        QCOMPARE(tab.tikka().price, tab.town.money("260"));
        QVERIFY2(tab.user.toast().contains("price"), qPrintable(tab.user.toast()));
    }

    void aPriceIsTypedAsTheLocaleWritesIt()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        MenuTab tab;
        tab.retype(ui::MenuModel::Price, "12,50");
        QCOMPARE(tab.tikka().price, tab.town.money("12.50"));
    }

    void aHalfTypedPriceSurvivesAChangeToItsDish()
    {
        MenuTab tab;
        tab.tapTikka(ui::MenuModel::Price);
        QTest::keyClicks(tab.editor(), "27");
        tab.town.must(tab.town.staff(), EditDish{.dishId = tab.tikka().id, .soldOut = true});
        tab.user.look();
        QCOMPARE(tab.editor()->text(), "27");
    }

    void aSearchNarrowsTheMenuUntilTheRestaurantChanges()
    {
        MenuTab tab;
        QTest::keyClicks(tab.panel->focusProxy(), "LASSI");
        QCOMPARE(tab.table->model()->rowCount(), 1);
        const auto other = tab.town.addRestaurant("Dosa Corner", {500, 0});
        tab.user.look();
        tab.selection.selectRestaurant(other);
        tab.user.look();
        QCOMPARE(tab.table->model()->rowCount(), 4);
        tab.tapTikka(ui::MenuModel::OnSale);
        QVERIFY(tab.town.view().dishes().at(tab.town.dish("Paneer tikka", other)).soldOut);
        QVERIFY(!tab.tikka().soldOut);
    }
};

TIFFIN_TEST(MenuTabTest)

} // namespace tiffin::test

#include "menu_tab_test.moc"
