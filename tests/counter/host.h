#pragma once

#include "tests/counter/till_town.h"
#include "tests/remote/far_screen.h"
#include "tests/support/pictures.h"
#include "tests/ui/manage/keeper.h"
#include "ui/bills/bill_dialog.h"
#include "ui/restaurant/restaurant_view.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace tiffin::test {

using ServedTill = WithTill<ServedTown>;

/// A person at the Restaurant view of the real console.
class Host : public Keeper {
public:
    /// On the console that has the engine inside.
    explicit Host(Town& town) : Keeper(town), m_client(town.client()) { showCounter(); }
    /// On another machine, under an account.
    explicit Host(FarScreen& far) : Keeper(far.client, [&far] { far.view(); }), m_client(far.client)
    {
        showCounter();
    }

    /// Waits until the counter's cards, and whatever a dialog has asked for, show the present.
    void settle()
    {
        look();
        auto& counter = *window.findChild<ui::RestaurantView*>();
        counter.refresh();
        look();
        std::ranges::for_each(counter.findChildren<ui::Card*>(), &ui::Card::comeToRest);
    }
    void tap(const QString& button)
    {
        settle();
        click(button);
        settle();
    }
    /// Opens a button's menu, and takes the entry that begins so.
    void pick(const QString& button, const QString& entry)
    {
        settle();
        dynamic_cast<QPushButton&>(widget(button)).click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const auto actions = menu ? menu->actions() : QList<QAction*>();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().startsWith(entry); });
        if (found == actions.end())
            throw std::runtime_error("the menu has no " + entry.toStdString());
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
        settle();
    }
    void select(const QString& box, const QString& entry)
    {
        auto& choices = dynamic_cast<QComboBox&>(widget(box));
        choices.setCurrentIndex(choices.findText(entry, Qt::MatchStartsWith));
        look();
    }
    void openBill(VisitId visit)
    {
        settle();
        (new ui::BillDialog(m_client, visit, &window))->open();
        settle();
    }

    /// Saves the dialog on top, or else the window, in both themes, if TIFFIN_TEST_SCREENSHOTS names a
    /// folder.
    void photograph(const QString& name)
    {
        savePictures(dialog() ? *dialog() : static_cast<QWidget&>(window), name, [this] { settle(); });
    }

private:
    void showCounter()
    {
        window.showView(ui::View::Restaurant);
        settle();
    }

    Client& m_client;
};

} // namespace tiffin::test
