#include "ui/restaurant/card_board.h"

#include "ui/widgets/spoken.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace tiffin::ui {
namespace {

int focusedIndex(const CardColumn& column)
{
    return static_cast<int>(std::ranges::find_if(column.cards(), &Card::hasFocus) - column.cards().begin());
}

void focusNearest(CardColumn& column, int index)
{
    const int last = static_cast<int>(column.cards().size()) - 1;
    column.bringForward(column.cards()[static_cast<std::size_t>(std::clamp(index, 0, last))]);
}

} // namespace

CardBoard::CardBoard(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    setAccessibleName(tr("Orders"));
    speakItems(this, QAccessible::Grouping, {});
    setFocusPolicy(Qt::ClickFocus);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(gap);
}

void CardBoard::setColumns(const std::vector<CardColumn*>& columns, int across)
{
    if (columns == m_columns && across == m_across)
        return;
    for (auto* column : m_columns) {
        m_grid->removeWidget(column);
        column->disconnect(this);
        if (std::ranges::find(columns, column) != columns.end())
            continue;
        if (column == focusedColumn())
            setFocus();
        column->hide();
        column->clear();
    }
    m_columns = columns;
    m_across = across;
    int index = 0;
    for (auto* column : columns) {
        m_grid->addWidget(column, index / across, index % across);
        connect(column, &CardColumn::emptied, this, [this] { setFocus(); });
        column->show();
        ++index;
    }
    m_grid->activate();
}

CardColumn* CardBoard::focusedColumn() const
{
    const auto found = std::ranges::find_if(m_columns, [](const CardColumn* column) {
        return std::ranges::any_of(column->cards(), &Card::hasFocus);
    });
    return found == m_columns.end() ? nullptr : *found;
}

bool CardBoard::isPressed() const
{
    return std::ranges::any_of(m_columns, [](const CardColumn* column) {
        return std::ranges::any_of(column->cards(), &Card::isPressed);
    });
}

bool CardBoard::isSteady() const
{
    return std::ranges::all_of(m_columns, [](const CardColumn* column) {
        return std::ranges::all_of(column->cards(), &Card::isSteady);
    });
}

void CardBoard::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool arrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    auto* column = focusedColumn();
    if (!column && (arrow || key == Qt::Key_Return || key == Qt::Key_Enter))
        focusFirstCard();
    else if (!column || !arrow)
        event->ignore();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        stepAlong(*column, key == Qt::Key_Down ? column->lanes() : -column->lanes());
    else
        stepAcross(*column, (key == Qt::Key_Right) == isLeftToRight() ? 1 : -1);
}

void CardBoard::focusFirstCard()
{
    const auto found =
        std::ranges::find_if(m_columns, [](const CardColumn* column) { return !column->cards().empty(); });
    if (found != m_columns.end())
        focusNearest(**found, 0);
}

void CardBoard::stepAlong(CardColumn& column, int step)
{
    focusNearest(column, focusedIndex(column) + step);
}

void CardBoard::stepAcross(CardColumn& column, int direction)
{
    const int index = focusedIndex(column);
    const int lane = index % column.lanes() + direction;
    if (lane >= 0 && lane < column.lanes() && index + direction < std::ssize(column.cards()))
        return focusNearest(column, index + direction);

    auto next = std::ranges::find(m_columns, &column) - m_columns.begin() + direction;
    for (; next >= 0 && next < std::ssize(m_columns); next += direction) {
        auto& other = *m_columns[static_cast<std::size_t>(next)];
        if (!other.cards().empty())
            return focusNearest(other, (index / column.lanes() + (direction < 0 ? 1 : 0)) * other.lanes() -
                                           (direction < 0 ? 1 : 0));
    }
}

} // namespace tiffin::ui
