#include "tests/dining/waiter.h"

#include "tests/support/pictures.h"
#include "tests/support/screen_link.h"
#include "ui/dining/summons_bar.h"
#include "ui/widgets/toast.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTest>

namespace tiffin::test {
namespace {

constexpr int waitersPatienceMs = 60'000;

void insist(bool holds, const QString& problem)
{
    if (!holds)
        throw std::runtime_error(problem.toStdString());
}

} // namespace

Waiter::Waiter(ui::DiningView& screen) : m_screen(screen)
{
    if (qApp->styleSheet().isEmpty())
        ui::applyTheme(ui::ThemeKind::Dark);
    screen.resize(1280, 668);
    screen.show();
    look();
}

void Waiter::look()
{
    // An answer may lead to another question, as in a dialog that reloads.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        catchUpScreens();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        insist(QTest::qWaitFor(
                   [this] {
                       m_screen.refresh();
                       return m_screen.isSettled();
                   },
                   waitersPatienceMs),
               "The screen never came to rest");
    }
    if (!QApplication::activePopupWidget()) {
        front()->activateWindow();
        insist(QTest::qWaitForWindowActive(front(), waitersPatienceMs), "The screen never got the keyboard");
    }
}

QWidget* Waiter::front() const
{
    auto* dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &m_screen;
}

QWidget* Waiter::find(const QString& name) const
{
    const auto named = front()->findChildren<QWidget*>(name);
    const auto shown = std::ranges::find_if(named, &QWidget::isVisible);
    return shown == named.end() ? nullptr : *shown;
}

bool Waiter::sees(const QString& name) const
{
    return find(name) != nullptr;
}

QWidget& Waiter::widget(const QString& name) const
{
    // A dialog may refresh on a timer of its own.
    insist(QTest::qWaitFor([&] { return sees(name); }, 10'000),
           "Not on the screen: " + name + ". " + toast());
    return *find(name);
}

QString Waiter::textOf(const QString& name) const
{
    return widget(name).property("text").toString();
}

QStringList Waiter::linesOf(const QString& list) const
{
    QStringList lines;
    const auto& rows = dynamic_cast<QListWidget&>(widget(list));
    for (int row = 0; row < rows.count(); ++row)
        lines << rows.item(row)->text();
    return lines;
}

QStringList Waiter::summonses() const
{
    return m_screen.findChild<ui::SummonsBar*>()->texts();
}

QString Waiter::toast() const
{
    QString messages;
    for (const auto* each : m_screen.findChildren<ui::Toast*>())
        messages += each->message();
    return messages;
}

void Waiter::inspect(const QString& name) const
{
    savePictures(*front(), "dining-" + name);
}

void Waiter::tap(const QString& name)
{
    auto& button = widget(name);
    insist(button.isEnabled(), "Disabled: " + name);
    if (auto* opener = qobject_cast<QPushButton*>(&button); opener && opener->menu())
        opener->menu()->popup(button.mapToGlobal(QPoint()));
    else
        QTest::mouseClick(&button, Qt::LeftButton);
    look();
}

void Waiter::tapLine(const QString& list, const QString& words)
{
    auto& rows = dynamic_cast<QListWidget&>(widget(list));
    const auto found = rows.findItems(words, Qt::MatchContains);
    insist(!found.isEmpty(), words + " is not among: " + linesOf(list).join("; "));
    rows.scrollToItem(found.front());
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualItemRect(found.front()).center());
    look();
}

void Waiter::choose(const QString& menuEntry)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    insist(menu != nullptr, "No menu is open");
    const auto entries = menu->actions();
    const auto entry = std::ranges::find(entries, menuEntry, &QAction::text);
    insist(entry != entries.end() && (*entry)->isEnabled(), "Not on offer: " + menuEntry);
    menu->setActiveAction(*entry);
    QTest::keyClick(menu, Qt::Key_Return);
    look();
}

void Waiter::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(front()->windowHandle(), key, modifiers);
    look();
}

void Waiter::type(const QString& text)
{
    for (const auto letter : text) {
        if (letter == u'\n')
            press(Qt::Key_Return);
        else
            QTest::keyClick(front()->windowHandle(), letter.toLatin1());
    }
    look();
}

void Waiter::fill(const QString& field, const QString& text)
{
    widget(field).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

} // namespace tiffin::test
