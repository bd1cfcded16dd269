#include "tests/ui/restaurant/screen_user.h"

#include "ui/widgets/reason_dialog.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QTest>

namespace tiffin::test {
namespace {

constexpr int patienceMs = 60'000;

void require(bool holds, const QString& problem)
{
    if (!holds)
        throw std::runtime_error(problem.toStdString());
}

template <class Widget, class Test>
Widget& shownWidget(const QWidget& holder, const QString& what, Test test)
{
    const auto widgets = holder.findChildren<Widget*>();
    const auto found =
        std::ranges::find_if(widgets, [&](Widget* one) { return one->isVisible() && test(*one); });
    require(found != widgets.end(), "Not on the screen: " + what);
    return **found;
}

} // namespace

ScreenUser::ScreenUser(ui::RestaurantScreen& screen) : m_screen(screen)
{
    if (qApp->styleSheet().isEmpty())
        ui::applyTheme(ui::ThemeKind::Dark);
    screen.resize(1366, 768);
    screen.show();
    look();
}

void ScreenUser::look()
{
    m_screen.activateWindow();
    QCoreApplication::processEvents();
    catchUpScreens();
    m_screen.refresh();
    const auto atRest = [this] {
        std::ranges::for_each(m_screen.findChildren<ui::Card*>(), &ui::Card::comeToRest);
        return m_screen.isSettled();
    };
    require(QTest::qWaitFor(atRest, patienceMs), "The screen never came to rest");
}

ui::CardColumn& ScreenUser::column(const QString& title) const
{
    return shownWidget<ui::CardColumn>(m_screen, title,
                                       [&](const auto& one) { return one.title() == title; });
}

std::vector<std::int64_t> ScreenUser::idsIn(const QString& title) const
{
    std::vector<std::int64_t> ids;
    std::ranges::transform(column(title).cards(), std::back_inserter(ids), &ui::Card::id);
    return ids;
}

ui::Card& ScreenUser::card(const QString& column, std::int64_t id) const
{
    return shownWidget<ui::Card>(this->column(column), "a card in " + column,
                                 [&](const auto& one) { return one.id() == id; });
}

ui::Card& ScreenUser::firstCard(const QString& column) const
{
    const auto& cards = this->column(column).cards();
    require(!cards.empty(), "No card in " + column);
    return *cards.front();
}

QStringList ScreenUser::buttonsOf(const QWidget& card)
{
    QStringList names;
    for (const auto* button : card.findChildren<QPushButton*>()) {
        if (button->isVisible())
            names << button->objectName();
    }
    return names;
}

QPushButton& ScreenUser::button(const QWidget& holder, const QString& name)
{
    return shownWidget<QPushButton>(holder, name, [&](const auto& one) { return one.objectName() == name; });
}

QString ScreenUser::toast() const
{
    return m_screen.findChild<ui::Toast*>()->message();
}

bool ScreenUser::sees(const QString& labelText) const
{
    return std::ranges::any_of(m_screen.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(labelText);
    });
}

void ScreenUser::tap(const QWidget& holder, const QString& name)
{
    QTest::mouseClick(&button(holder, name), Qt::LeftButton);
    look();
}

void ScreenUser::press(Qt::Key key)
{
    require(QTest::qWaitForWindowActive(&m_screen, patienceMs), "The screen never got the keyboard");
    QTest::keyClick(m_screen.windowHandle(), key);
    look();
}

void ScreenUser::choose(const QString& menuEntry)
{
    auto& menu = shownWidget<QMenu>(m_screen, "a menu", [](const auto&) { return true; });
    const auto entries = menu.actions();
    const auto found = std::ranges::find(entries, menuEntry, &QAction::text);
    require(found != entries.end(), "Not in the menu: " + menuEntry);
    menu.setActiveAction(*found);
    QTest::keyClick(&menu, Qt::Key_Return);
    look();
}

void ScreenUser::giveReason(EndReason reason, const QString& note)
{
    const QString what = "the reasons";
    const auto any = [](const auto&) { return true; };
    const auto& dialog = shownWidget<ui::ReasonDialog>(m_screen, what, any);
    const auto words = ui::Wording::of(reason);
    shownWidget<QRadioButton>(dialog, words, [&](const auto& one) { return one.text() == words; }).click();
    QTest::keyClicks(dialog.findChild<QLineEdit*>(), note);
    tap(dialog, "confirm");
}

} // namespace tiffin::test
