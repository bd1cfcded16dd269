#include "tests/ui/dispatcher.h"

#include "ui/dispatch/action_bar.h"
#include "ui/dispatch/parts/row_list.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/map/map_view.h"
#include "ui/widgets/order_drag.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDropEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QTest>

namespace tiffin::test {

namespace {

void insist(bool condition, const QString& complaint)
{
    if (!condition)
        throw std::runtime_error(complaint.toStdString());
}

QWidget* keyboardTarget()
{
    auto* target = QApplication::focusWidget();
    insist(target != nullptr, "Nothing has the focus");
    return target;
}

} // namespace

Dispatcher::Dispatcher(Town& town, SimulationControls* controls)
    : Dispatcher(town.client(), controls, [&town] { town.settle(); })
{
    m_town = &town;
}

Dispatcher::Dispatcher(Client& client, SimulationControls* controls, std::function<void()> settle)
    : window(client, controls), m_settle(std::move(settle))
{
    if (qApp->styleSheet().isEmpty())
        ui::setUpLook(ui::ThemeKind::Dark);
    for (auto* list : window.findChildren<ui::RowList*>())
        new QAbstractItemModelTester(list->model(), list->model());
    window.show();
    insist(QTest::qWaitForWindowActive(&window), "The window did not open");
    look();
}

void Dispatcher::look()
{
    const auto isAtRest = [this] {
        m_settle();
        for (auto* refresher : window.findChildren<ui::Refresher*>()) {
            if (refresher->isPending())
                refresher->refreshNow();
        }
        return window.isSettled();
    };
    QCoreApplication::processEvents();
    insist(QTest::qWaitFor(isAtRest, 60'000), "The console did not come to rest");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
    // With no window manager, nobody gives the keyboard back when a dialog closes.
    if (auto* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
        QApplication::activeWindow() != front) {
        front->activateWindow();
        insist(QTest::qWaitFor([&] { return QApplication::activeWindow() == front; }),
               "No window has the keyboard");
    }
}

QWidget* Dispatcher::find(const QString& name) const
{
    const auto named = window.findChildren<QWidget*>(name);
    const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
    return visible == named.end() ? nullptr : *visible;
}

QWidget& Dispatcher::widget(const QString& name) const
{
    insist(find(name) != nullptr, "The screen has no " + name);
    return *find(name);
}

QStringList Dispatcher::rowsOf(const QString& list) const
{
    const auto* model = dynamic_cast<ui::RowList&>(widget(list)).model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row)
        rows << model->index(row, 0).data().toString();
    return rows;
}

QStringList Dispatcher::listedOrders() const
{
    auto rows = rowsOf("orders");
    for (auto& row : rows)
        row = row.section(' ', 0, 0);
    return rows;
}

QString Dispatcher::read(const QString& sheet) const
{
    return dynamic_cast<ui::Sheet&>(widget(sheet)).words();
}

QString Dispatcher::toast() const
{
    return window.findChild<ui::MapView*>()->findChild<ui::Toast*>()->message();
}

QStringList Dispatcher::actions() const
{
    QStringList names;
    for (const auto* button : window.findChild<ui::ActionBar*>()->findChildren<QPushButton*>()) {
        if (button->isVisible())
            names << button->objectName();
    }
    return names;
}

QString Dispatcher::numberOf(OrderId order) const
{
    return ui::Wording::orderNumber(m_town->order(order).number);
}

void Dispatcher::click(const QString& button)
{
    look();
    QTest::mouseClick(&widget(button), Qt::LeftButton);
    look();
}

void Dispatcher::clickRow(const QString& listOrSheet, const QString& words, Qt::KeyboardModifiers modifiers)
{
    const auto [viewport, point] = locate(listOrSheet, words);
    QTest::mouseClick(viewport, Qt::LeftButton, modifiers, point);
    look();
}

void Dispatcher::select(OrderId order, Qt::KeyboardModifiers modifiers)
{
    clickRow("orders", numberOf(order) + ' ', modifiers);
}

void Dispatcher::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    look();
    QTest::keyClick(keyboardTarget(), key, modifiers);
    look();
}

void Dispatcher::type(const QString& text)
{
    look();
    QTest::keyClicks(keyboardTarget(), text);
    look();
}

void Dispatcher::dropOnRow(const std::vector<OrderId>& orders, const QString& list, const QString& words)
{
    const auto [viewport, point] = locate(list, words);
    drop(orders, *viewport, point);
}

void Dispatcher::dropOnMap(const std::vector<OrderId>& orders, CourierId courier)
{
    auto* map = window.findChild<ui::MapView*>();
    map->frameCity();
    look();
    drop(orders, *map, map->positionOf(courier));
}

std::pair<QWidget*, QPoint> Dispatcher::locate(const QString& listOrSheet, const QString& words)
{
    look();
    auto* sheet = qobject_cast<ui::Sheet*>(&widget(listOrSheet));
    const auto rows = sheet ? sheet->words().split('\n') : rowsOf(listOrSheet);
    const auto found = std::ranges::find_if(rows, [&](const QString& row) { return row.contains(words); });
    insist(found != rows.end(), "No row says " + words + " in\n" + rows.join('\n'));
    const auto row = static_cast<int>(found - rows.begin());
    if (sheet) {
        sheet->verticalScrollBar()->setValue(sheet->verticalScrollBar()->value() + sheet->boxOf(row).top());
        return {sheet->viewport(), sheet->boxOf(row).center()};
    }
    auto& list = dynamic_cast<ui::RowList&>(widget(listOrSheet));
    const auto index = list.model()->index(row, 0);
    list.scrollTo(index);
    return {list.viewport(), {40, list.visualRect(index).center().y()}};
}

void Dispatcher::drop(const std::vector<OrderId>& orders, QWidget& target, QPoint point)
{
    const auto carried = ui::dragOf(orders);
    QDragEnterEvent enter(point, Qt::MoveAction, carried.get(), Qt::LeftButton, {});
    QDragMoveEvent move(point, Qt::MoveAction, carried.get(), Qt::LeftButton, {});
    QDropEvent release(point, Qt::MoveAction, carried.get(), Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    QApplication::sendEvent(&target, &move);
    QApplication::sendEvent(&target, &release);
    look();
}

} // namespace tiffin::test
