#pragma once

#include "tests/support/screen_link.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/kitchen/ticket_board.h"
#include "ui/widgets/toast.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QTest>

namespace tiffin::test {

/// A person at a kitchen screen, who reads its cards, touches them and presses its keys. Asking for something
/// that is not on the screen throws, which fails the test.
class Cook {
public:
    /// Shows the screen, at 1366 by 768 if it is a window of its own.
    explicit Cook(ui::KitchenView& screen) : m_screen(screen)
    {
        if (qApp->styleSheet().isEmpty())
            ui::applyTheme(ui::ThemeKind::Dark);
        if (screen.isWindow())
            screen.resize(1366, 768);
        screen.show();
        look();
    }

    /// Waits until the screen shows the present, and skips the moment in which its cards take no taps.
    void look()
    {
        m_screen.activateWindow();
        QCoreApplication::processEvents();
        catchUpScreens();
        require(QTest::qWaitFor(
                    [this] {
                        m_screen.refresh();
                        return m_screen.isSettled();
                    },
                    patienceMs),
                "The screen never came to rest");
        QCoreApplication::processEvents();
        board().comeToRest();
    }

    ui::TicketBoard& board() const { return *m_screen.findChild<ui::TicketBoard*>(); }
    QString toast() const { return m_screen.findChild<ui::Toast*>()->message(); }
    /// Of every page, such as "#1 #2 Table 4".
    QString titles() const
    {
        QStringList titles;
        for (const auto& card : board().cards())
            titles << card.title;
        return titles.join(' ');
    }
    ui::TicketCard card(const QString& title) const
    {
        const auto found = std::ranges::find(board().cards(), title, &ui::TicketCard::title);
        require(found != board().cards().end(), "No card for " + title + " among: " + titles());
        return *found;
    }

    /// Where a card's button is, or the mark that bumps one of its dishes.
    QPoint buttonOf(const QString& title) const { return boxOf(title, ui::StripKind::Button).center(); }
    QPoint markOf(const QString& title, const QString& dish) const
    {
        const auto box = boxOf(title, ui::StripKind::Dish, dish);
        return {box.right() - 12, box.center().y()};
    }
    /// Without waiting for what comes of it.
    void touch(QPoint point) { QTest::mouseClick(&board(), Qt::LeftButton, {}, point); }

    /// Each of these then looks. The first turns to the card's page, and fails unless its button says `word`.
    void tapButton(const QString& title, const QString& word)
    {
        require(card(title).button == word, title + " offers " + card(title).button + ", not " + word);
        turnTo(title, ui::StripKind::Button);
        touch(buttonOf(title));
        look();
    }
    void bumpDish(const QString& title, const QString& dish)
    {
        turnTo(title, ui::StripKind::Dish);
        touch(markOf(title, dish));
        look();
    }
    /// The card, or one of its dishes.
    void choose(const QString& title, const QString& dish = {})
    {
        turnTo(title, ui::StripKind::Heading);
        touch(boxOf(title, dish.isEmpty() ? ui::StripKind::Heading : ui::StripKind::Dish, dish).center());
        look();
    }
    /// A button of the bars above and below the cards.
    void tap(const QString& name)
    {
        QTest::mouseClick(&tool(name), Qt::LeftButton);
        look();
    }
    void press(Qt::Key key)
    {
        require(QTest::qWaitForWindowActive(m_screen.window(), patienceMs),
                "The screen never got the keyboard");
        QTest::keyClick(m_screen.window()->windowHandle(), key);
        look();
    }
    /// Opens a button's menu and takes an entry, as in `pick("stations", "Expo")`.
    void pick(const QString& name, const QString& entry)
    {
        QTest::mouseClick(&tool(name), Qt::LeftButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const auto entries = menu ? menu->actions() : QList<QAction*>();
        const auto found = std::ranges::find(entries, entry, &QAction::text);
        require(found != entries.end(), "Not in the menu: " + entry);
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
        look();
    }

    QAbstractButton& tool(const QString& name) const
    {
        auto* button = m_screen.findChild<QAbstractButton*>(name);
        require(button && button->isVisible(), "Not on the screen: " + name);
        return *button;
    }

private:
    static constexpr int patienceMs = 60'000;

    static void require(bool holds, const QString& problem)
    {
        if (!holds)
            throw std::runtime_error(problem.toStdString());
    }

    void turnTo(const QString& title, ui::StripKind kind)
    {
        for (int page = 0; page < board().pageCount() && board().boxOf(card(title).key, kind).isEmpty();
             ++page)
            board().turnTo(page);
    }

    QRect boxOf(const QString& title, ui::StripKind kind, const QString& dish = {}) const
    {
        const auto whole = card(title);
        const auto line = std::ranges::find(whole.lines, dish, &ui::DishLine::name);
        require(dish.isEmpty() || line != whole.lines.end(), dish + " is not on " + title);
        const auto box =
            board().boxOf(whole.key, kind, dish.isEmpty() ? std::nullopt : std::optional(line->ticket));
        require(!box.isEmpty(), title + " is not on this page");
        return box;
    }

    ui::KitchenView& m_screen;
};

} // namespace tiffin::test
