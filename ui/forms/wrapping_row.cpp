#include "ui/forms/wrapping_row.h"

#include <QStyle>
#include <QWidget>

namespace tiffin::ui {

namespace {

constexpr int lineGap = 4;

} // namespace

QSize WrappingRow::sizeHint() const
{
    return QHBoxLayout::sizeHint().expandedTo({0, m_wrappedHeight});
}

QSize WrappingRow::minimumSize() const
{
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, itemAt(index)->minimumSize().width());
    return {widest + contentsMargins().left() + contentsMargins().right(),
            std::max(QHBoxLayout::minimumSize().height(), m_wrappedHeight)};
}

QSize WrappingRow::maximumSize() const
{
    return QHBoxLayout::maximumSize().expandedTo({0, m_wrappedHeight});
}

void WrappingRow::setGeometry(const QRect& box)
{
    QHBoxLayout::setGeometry(box);
    int height = 0;
    if (box.width() < QHBoxLayout::minimumSize().width()) {
        const auto room = box.marginsRemoved(contentsMargins());
        int top = room.top();
        for (const auto& line : linesWithin(room.width()))
            top += place(line, room, top) + lineGap;
        height = top - lineGap + contentsMargins().bottom() - box.top();
    }
    // With heightForWidth, Qt would hold all that is laid out with the row to its preferred height.
    if (std::exchange(m_wrappedHeight, height) != height)
        invalidate();
}

std::vector<WrappingRow::Line> WrappingRow::linesWithin(int width) const
{
    Line shown;
    std::ptrdiff_t leading = 0;
    for (int index = 0; index < count(); ++index) {
        if (!itemAt(index)->isEmpty())
            shown.push_back(index);
        else if (itemAt(index)->spacerItem() && itemAt(index)->expandingDirections().testFlag(Qt::Horizontal))
            leading = std::ssize(shown);
    }
    std::vector<Line> lines{{shown.begin(), shown.begin() + leading}, {shown.begin() + leading, shown.end()}};
    if (std::ranges::all_of(lines,
                            [&](const Line& line) { return !line.empty() && leastWidthOf(line) <= width; }))
        return lines;

    lines.clear();
    for (const int index : shown) {
        if (lines.empty() ||
            leastWidthOf(lines.back()) + spacing() + itemAt(index)->minimumSize().width() > width)
            lines.emplace_back();
        lines.back().push_back(index);
    }
    return lines;
}

int WrappingRow::leastWidthOf(const Line& line) const
{
    int width = -spacing();
    for (const int index : line)
        width += itemAt(index)->minimumSize().width() + spacing();
    return width;
}

int WrappingRow::place(const Line& line, const QRect& room, int top)
{
    int height = 0;
    for (const int index : line)
        height = std::max(height, itemAt(index)->sizeHint().height());
    int spare = std::max(0, room.width() - leastWidthOf(line));
    int left = room.left();
    for (const int index : line) {
        auto* item = itemAt(index);
        const int least = item->minimumSize().width();
        const int wanted = (stretch(index) > 0 ? item->maximumSize() : item->sizeHint()).width();
        const int width = least + std::clamp(wanted - least, 0, spare);
        item->setGeometry(
            QStyle::visualRect(parentWidget()->layoutDirection(), room, {left, top, width, height}));
        spare -= width - least;
        left += width + spacing();
    }
    return height;
}

} // namespace tiffin::ui
