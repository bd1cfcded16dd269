#include "ui/dining/dish_grid.h"

#include "core/local_text.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/empty_list.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QScroller>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace tiffin::ui {
namespace {

/// On two lines, of which the second is elided.
void paintDishName(QPainter& painter, const QRect& box, const QString& name, const QColor& colour)
{
    const auto font = fontOf(14, QFont::Medium);
    QTextLayout layout(name, font);
    layout.beginLayout();
    auto first = layout.createLine();
    first.setLineWidth(box.width());
    const int length = first.textLength();
    layout.endLayout();
    const QRect line(box.topLeft(), QSize(box.width(), QFontMetrics(font).lineSpacing()));
    paintText(painter, line, name.left(length).trimmed(), font, colour);
    paintText(painter, line.translated(0, line.height()), name.mid(length), font, colour);
}

} // namespace

class DishGrid::Painter : public QStyledItemDelegate {
public:
    explicit Painter(DishGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_grid.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto& tile = m_grid.m_tiles[static_cast<std::size_t>(index.row())];
        const auto& colours = theme();
        const bool gone = tile.portionsLeft == 0;
        const auto box = option.rect.adjusted(0, 0, -6, -6);
        auto fill = option.state.testFlag(QStyle::State_MouseOver) ? colours.hover : colours.card;
        if (tile.ordered > 0)
            fill = colours.wash(Tone::Accent);
        paintBox(*painter, box, 8, gone && tile.ordered == 0 ? colours.window : fill,
                 index == m_grid.currentIndex() ? colours.ink(Tone::Accent) : colours.line);

        const auto inside = box.adjusted(10, 7, -10, -6);
        paintDishName(*painter, inside, tile.name, gone ? colours.mutedText : colours.text);
        Strip foot(*painter, QRect(inside.left(), inside.bottom() - 19, inside.width(), 20));
        if (tile.ordered > 0)
            foot.endChip({localNumber(tile.ordered), Icon::Check, Tone::Accent});
        if (gone)
            foot.endText(DishGrid::tr("Sold out"), TextStyle::Small, colours.ink(Tone::Danger));
        else if (tile.portionsLeft && *tile.portionsLeft <= 10)
            foot.endText(DishGrid::tr("%n left", nullptr, *tile.portionsLeft), TextStyle::Small,
                         colours.ink(Tone::Warning));
        foot.text(Wording::dotted({tile.price, tile.detail}), TextStyle::Small, colours.mutedText);
    }

private:
    DishGrid& m_grid;
};

DishGrid::DishGrid(QWidget* parent) : QListWidget(parent)
{
    setObjectName("dishes");
    setAccessibleName(tr("Dishes"));
    setItemDelegate(new Painter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setStyleSheet("QListWidget { background: transparent; }");
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
}

void DishGrid::setTiles(std::vector<DishTile> tiles)
{
    if (tiles == m_tiles)
        return;
    while (count() > std::ssize(tiles))
        delete takeItem(count() - 1);
    m_tiles = std::move(tiles);
    int row = 0;
    for (const auto& tile : m_tiles) {
        auto* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(tile.name);
        entry->setData(
            Qt::AccessibleTextRole,
            Wording::dotted({tile.name, tile.price, tile.detail,
                             tile.portionsLeft ? tr("%n left", nullptr, *tile.portionsLeft) : QString()}));
        entry->setToolTip(plainToolTip(Wording::dotted({tile.name, tile.detail})));
        ++row;
    }
    viewport()->update();
}

void DishGrid::resizeEvent(QResizeEvent* event)
{
    constexpr int narrowest = 165;
    // Room is always left for the scroll bar, whose coming would otherwise change the columns.
    const int room = width() - 12;
    setGridSize({room / std::max(1, room / narrowest), 78});
    QListWidget::resizeEvent(event);
}

void DishGrid::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    paintIfEmpty(*this, {Icon::Search, tr("No dish matches"),
                         tr("Type a part of its name. Dishes are added in the Restaurant view.")});
}

} // namespace tiffin::ui
