#include "tests/ui/manage/keeper.h"

#include "tests/support/pictures.h"
#include "ui/forms/record_table.h"
#include "ui/widgets/refresher.h"

#include <QAbstractItemModelTester>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

namespace tiffin::test {

Keeper::Keeper(Town& town) : Keeper(town.client(), [&town] { town.settle(); }) {}

Keeper::Keeper(Client& client, std::function<void()> catchUp)
    : window(client, nullptr), m_catchUp(std::move(catchUp))
{
    window.resize(1280, 720);
    window.showView(ui::View::Manage);
    window.show();
    look();
}

void Keeper::look()
{
    // A reply may send the next command, or open the next dialog.
    for (int round = 0; round < 3; ++round) {
        m_catchUp();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    for (auto* model : window.findChildren<ui::RecordModel*>()) {
        if (!model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, model);
    }
    for (auto* refresher : window.findChildren<ui::Refresher*>()) {
        if (refresher->isPending())
            refresher->refreshNow();
    }
    auto* top = dialog() ? dialog() : &window;
    top->activateWindow();
    if (!QTest::qWaitForWindowActive(top))
        throw std::runtime_error("the window never became active");
}

QWidget* Keeper::dialog() const
{
    auto open = window.findChildren<QDialog*>();
    open.removeIf([](const QDialog* each) { return !each->isVisible(); });
    return open.isEmpty() ? nullptr : open.last();
}

const QWidget& Keeper::front() const
{
    return dialog() ? *dialog() : static_cast<const QWidget&>(window);
}

QWidget* Keeper::find(const QString& name) const
{
    auto named = front().findChildren<QWidget*>(name);
    named.removeIf([](const QWidget* each) { return !each->isVisible(); });
    return named.isEmpty() ? nullptr : named.last();
}

QWidget& Keeper::widget(const QString& name) const
{
    if (auto* found = find(name))
        return *found;
    throw std::runtime_error("the screen has no " + name.toStdString());
}

QStringList Keeper::rowsOf(const QString& table) const
{
    const auto* model = dynamic_cast<QAbstractItemView&>(widget(table)).model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(row, column).data().toString();
        rows << cells.join(" | ");
    }
    return rows;
}

QString Keeper::chosenIn(const QString& table) const
{
    const auto& view = dynamic_cast<QAbstractItemView&>(widget(table));
    return view.selectionModel()->selectedRows().value(0).data().toString();
}

QString Keeper::read() const
{
    QStringList lines;
    for (const auto* label : front().findChildren<QLabel*>()) {
        if (label->isVisible())
            lines << label->text();
    }
    return lines.join('\n');
}

void Keeper::click(const QString& button)
{
    auto& target = widget(button);
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
    look();
}

void Keeper::choose(const QString& table, const QString& firstCell)
{
    auto& view = dynamic_cast<QAbstractItemView&>(widget(table));
    const auto index = view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, firstCell).value(0);
    if (!index.isValid())
        throw std::runtime_error("the list has no " + firstCell.toStdString());
    view.scrollTo(index);
    view.setFocus();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(index.siblingAtColumn(1)).center());
    look();
}

void Keeper::fill(const QString& field, const QString& text)
{
    auto& target = widget(field);
    target.setFocus();
    QTest::keyClick(&target, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&target, Qt::Key_Backspace);
    for (const auto letter : text)
        QTest::sendKeyEvent(QTest::Click, &target, Qt::Key_unknown, QString(letter), {});
    look();
}

void Keeper::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    look();
}

void Keeper::keepPicture(const QString& name)
{
    savePictures(dialog() ? *dialog() : static_cast<QWidget&>(window), name, [this] { look(); });
}

} // namespace tiffin::test
