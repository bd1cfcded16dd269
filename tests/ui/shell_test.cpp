#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/shell/shortcuts_sheet.h"

namespace tiffin::test {

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void viewThatIsSwitchedToHasTheKeyboard()
    {
        Town town;
        Dispatcher user(town);
        user.click("restaurantView");
        QVERIFY(user.window.findChild<ui::RestaurantView*>()->isAncestorOf(QApplication::focusWidget()));
        user.press(Qt::Key_4, Qt::ControlModifier);
        QVERIFY(user.window.findChild<ui::KitchenView*>()->isAncestorOf(QApplication::focusWidget()));
        user.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(QApplication::focusWidget(), &user.widget("orders"));
    }

    void kitchenInFullScreenHasNoBar()
    {
        Town town;
        Dispatcher user(town);
        user.click("kitchenView");
        user.press(Qt::Key_F);
        QVERIFY(!user.find("search"));
        user.press(Qt::Key_Escape);
        QVERIFY(user.find("search"));
        user.press(Qt::Key_F);
        user.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(user.find("search"));
        QVERIFY(!user.window.isFullScreen());
    }

    void pauseAndSpeedReachTheSimulation()
    {
        Town town;
        NotedControls controls;
        Dispatcher user(town, &controls);
        user.press(Qt::Key_Space);
        QVERIFY(controls.isPaused());
        QCOMPARE(user.widget("clockState").property("text").toString(), "Paused");
        user.click("pause");
        QVERIFY(!controls.isPaused());

        controls.setSpeed(7);
        user.press(Qt::Key_BracketLeft);
        QCOMPARE(controls.speed(), 5);
        user.type("]]]]");
        QCOMPARE(controls.speed(), 60);
        QCOMPARE(user.widget("speed").property("text").toString(), "60×");
    }

    void realWorkspaceHasNoPause()
    {
        Town town;
        Dispatcher user(town);
        user.type(" []");
        QVERIFY(user.find("clock"));
        QVERIFY(!user.find("pause") && !user.find("speed"));
    }

    void simulationsNotesAreTold()
    {
        Town town;
        NotedControls controls;
        controls.sentences = {"Twelve restaurants were added to this map."};
        const Dispatcher user(town, &controls);
        TIFFIN_SAYS(user.widget("notes").toolTip(), controls.sentences.first());
        TIFFIN_SAYS(user.read("inspector"), controls.sentences.first());
    }

    void searchFindsByNumberNameAndPhone()
    {
        Town town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        town.placeOrder();
        auto draft = town.draftOrder();
        draft.customer = {"<b>Zoya</b> %1", "091234 56789"};
        const auto zoyas = town.placeOrder(draft);
        Dispatcher user(town);
        const auto search = [&](const QString& text) {
            user.window.selection().clear();
            user.press(Qt::Key_F, Qt::ControlModifier);
            user.type(text);
            user.press(Qt::Key_Return);
        };

        for (const auto* text : {"#2", "zoya", "091234 56789"}) {
            search(text);
            QCOMPARE(user.window.selection().orders(), std::vector{zoyas});
        }
        TIFFIN_SAYS(user.read("inspector"), "Spice Route → <b>Zoya</b> %1");
        search("spice");
        QCOMPARE(user.window.selection().restaurant(), town.restaurant());
        user.click("kitchenView");
        search("rav");
        QCOMPARE(user.window.selection().courier(), ravi);
        QCOMPARE(QApplication::focusWidget(), &user.widget("orders"));

        search("nobody");
        QVERIFY(user.rowsOf("found").isEmpty());
        user.press(Qt::Key_Escape);
        QVERIFY(!user.find("found"));
    }

    void themeIsRemembered()
    {
        Town town;
        Dispatcher user(town);
        user.click("theme");
        QCOMPARE(ui::theme().kind, ui::ThemeKind::Light);
        ui::setUpLook(ui::ThemeKind::Dark);
        ui::setUpLook();
        QCOMPARE(ui::theme().kind, ui::ThemeKind::Light);
        user.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(ui::theme().kind, ui::ThemeKind::Dark);
    }

    void questionMarkListsTheKeys()
    {
        Town town;
        Dispatcher user(town);
        user.press(Qt::Key_Question);
        QString words;
        for (const auto* part : user.window.findChild<ui::ShortcutsSheet*>()->findChildren<QWidget*>())
            words += part->accessibleDescription();
        TIFFIN_SAYS(words, "Batch into one trip · B");
        QVERIFY(!words.contains("Pause"));
    }

    void textMeetsWcagAaInBothThemes()
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double value) {
                return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        const auto isLegible = [&](const QColor& ink, const QColor& ground) {
            return std::max(luminance(ink) / luminance(ground), luminance(ground) / luminance(ink)) >= 4.5;
        };
        for (const auto kind : {ui::ThemeKind::Dark, ui::ThemeKind::Light}) {
            const auto& colours = ui::themeOf(kind);
            for (std::size_t index = 0; index < colours.inks.size(); ++index) {
                const auto wash = colours.wash(static_cast<ui::Tone>(index));
                QVERIFY(isLegible(colours.onInk, colours.inks[index]));
                for (const auto& ground :
                     {colours.window, colours.panel, colours.card, colours.hover, colours.selected, wash}) {
                    for (const auto& ink : {colours.text, colours.mutedText, colours.inks[index]})
                        QVERIFY2(isLegible(ink, ground), qPrintable(ink.name() + " on " + ground.name()));
                }
            }
        }
    }
};

TIFFIN_TEST(ShellTest)

} // namespace tiffin::test

#include "shell_test.moc"
