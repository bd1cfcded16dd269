#include "tests/access/guide.h"

#include "protocol/pay.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/refresher.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>

namespace tiffin::test {

void Guide::enter(QWidget& window, Client* client)
{
    m_window = &window;
    m_client = client;
    window.resize(m_size);
    window.show();
}

QWidget& Guide::top() const
{
    if (auto* popup = QApplication::activePopupWidget())
        return *popup;
    auto* dialog = QApplication::activeModalWidget();
    return dialog ? *dialog : *m_window;
}

void Guide::await(const QString& what, const std::function<bool()>& holds) const
{
    const QDeadlineTimer patience(m_mishaps.isEmpty() ? 120s : 8s);
    while (!holds()) {
        if (patience.hasExpired())
            throw std::runtime_error(("waited in vain for " + what).toStdString());
        // Sooner than QTest::qWaitFor, whose naps would be most of the tour.
        QTimer::singleShot(2ms, Qt::PreciseTimer, [] {});
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Guide::settle()
{
    const auto* console = qobject_cast<ui::MainWindow*>(m_window.data());
    const auto isAtRest = [&] {
        for (auto* refresher : m_window->findChildren<ui::Refresher*>()) {
            if (refresher->isPending())
                refresher->refreshNow();
        }
        return !console || console->isSettled();
    };
    // One answer may lead to another question.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        isAtRest();
        // A reply comes after those to all that was asked before it.
        if (m_client)
            ask(Actor::dispatcher(), ListBalances{});
        await("the window to settle", isAtRest);
    }
    if (!QApplication::activePopupWidget()) {
        top().activateWindow();
        await("the keyboard", [this] { return QApplication::activeWindow() == &top(); });
    }
}

void Guide::stop(const QString& name)
{
    settle();
    auto& window = top();
    for (const auto* type = window.metaObject(); type; type = type->superClass())
        m_classes << QString(type->className()).section(':', -1);
    // For a class without Q_OBJECT. The compiler's name for it ends in its length, itself and an E.
    m_classes << QRegularExpression(R"(\d([A-Za-z]+)E$)").match(typeid(window).name()).captured(1);
    const QPointer focused(window.focusWidget());
    m_visit({(m_path + QStringList{name}).join('/'), window});
    if (focused)
        focused->setFocus();
}

void Guide::under(const QString& name, const Steps& steps)
{
    m_path << name;
    if (steps)
        attempt(steps);
    m_path.removeLast();
}

void Guide::attempt(const Steps& steps)
{
    const auto* before = m_window ? &top() : nullptr;
    try {
        steps();
    } catch (const std::exception& mishap) {
        m_mishaps << m_path.join('/') + ": " + mishap.what();
        qWarning().noquote() << m_mishaps.back();
        while (m_window && &top() != before && &top() != m_window)
            top().hide();
    }
}

QWidget* Guide::usable(const QString& name) const
{
    for (auto* widget : top().findChildren<QWidget*>(name)) {
        if (widget->isVisible() && widget->isEnabled() && widget->window() == &top())
            return widget;
    }
    return nullptr;
}

void Guide::press(const QString& name)
{
    await(name, [&] {
        auto* button = qobject_cast<QAbstractButton*>(usable(name));
        // A button shows its menu in a loop of its own.
        if (const auto* plain = qobject_cast<QPushButton*>(button); plain && plain->menu()) {
            plain->menu()->popup(plain->mapToGlobal(plain->rect().bottomLeft()));
            return true;
        }
        if (button) {
            button->click();
            return true;
        }
        const auto actions = top().findChildren<QAction*>(name);
        const auto action = std::ranges::find_if(actions, &QAction::isEnabled);
        if (action != actions.end())
            (*action)->trigger();
        return action != actions.end();
    });
}

void Guide::turnTo(const QString& name, const Steps& there)
{
    attempt([&] {
        press(name);
        stop(name);
        under(name, there);
    });
}

void Guide::open(const QString& name, const Steps& within)
{
    open(name, [&] { press(name); }, within);
}

void Guide::openEach(const QStringList& names)
{
    for (const auto& name : names)
        open(name);
}

void Guide::open(const QString& name, const Steps& opener, const Steps& within)
{
    attempt([&] {
        const auto* below = &top();
        opener();
        await(name + " to open", [&] { return &top() != below; });
        const QPointer opened(&top());
        stop(name);
        under(name, within);
        if (opened)
            under(name, [&] { leave(*opened); });
        settle();
    });
}

void Guide::leave(QWidget& opened)
{
    const QPointer window(&opened);
    if (!opened.isVisible())
        return;
    hit(Qt::Key_Escape);
    if (window && window->isVisible()) {
        m_mishaps << m_path.join('/') + " is not closed by Escape";
        window->hide();
    }
}

void Guide::turnToEachSection(const std::map<QString, Steps>& steps)
{
    QStringList sections;
    for (const auto* button : top().findChildren<QAbstractButton*>(QRegularExpression("Section$"))) {
        if (button->isVisible())
            sections << button->objectName().chopped(7);
    }
    for (const auto& section : sections) {
        press(section + "Section");
        stop(section);
        if (steps.contains(section))
            under(section, steps.at(section));
    }
}

void Guide::chooseFirstRow(const QString& table)
{
    auto& rows = find<QAbstractItemView>(table);
    await("a row of " + table, [&] { return rows.model()->rowCount() > 0; });
    rows.setFocus();
    rows.setCurrentIndex(rows.model()->index(0, 0));
    settle();
}

void Guide::hit(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(top().focusWidget() ? top().focusWidget() : &top(), key, modifiers);
}

void Guide::type(const QString& field, const QString& text)
{
    auto& line = find<QLineEdit>(field);
    line.setFocus();
    line.selectAll();
    QTest::keyClicks(&line, text);
}

} // namespace tiffin::test
