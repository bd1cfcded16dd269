#include "ui/points/podium.h"

#include "core/local_text.h"
#include "ui/points/point_words.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr int podiumSteps = 3;
constexpr int podiumHeight = 186;
constexpr int standingHeight = 38;
constexpr int breakHeight = 22;

/// On one line if it fits, and else broken at the last space that does.
QStringList linesOfName(const QString& name, const QFont& font, int width)
{
    auto end = name.size();
    while (end > 0 && textWidth(name.left(end), font) > width)
        end = name.lastIndexOf(u' ', end - 1);
    return end <= 0 || end == name.size() ? QStringList{name}
                                          : QStringList{name.left(end), name.mid(end + 1)};
}

} // namespace

Podium::Podium(QWidget* parent) : QWidget(parent)
{
    speakPaintedWords(this);
    setObjectName("podium");
    setAccessibleName(tr("Leaderboard"));
    setMinimumHeight(podiumHeight);
}

void Podium::present(std::vector<BoardRow> rows, RestaurantId own)
{
    m_rows = std::move(rows);
    m_own = own;
    QStringList lines;
    for (const auto& row : m_rows)
        lines += tr("Rank %1, %2, %3 points.")
                     .arg(localNumber(row.rank), row.name, PointWords::number(row.points));
    setAccessibleDescription(lines.join(u' '));
    setToolTip(lines.isEmpty() ? QString() : plainToolTip(lines.join(u'\n')));
    updateGeometry();
    update();
}

void Podium::setEmptyState(EmptyState state)
{
    m_empty = std::move(state);
    update();
}

QSize Podium::sizeHint() const
{
    const int listed = std::max(0, static_cast<int>(m_rows.size()) - podiumSteps);
    return {360, podiumHeight + (listed > 0 ? breakHeight + listed * standingHeight : 0)};
}

void Podium::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_rows.empty())
        return paintEmptyState(painter, rect(), m_empty);
    constexpr std::array columnOf{1, 0, 2};
    const int columnWidth = std::min(width() / podiumSteps, 220);
    const int left = (width() - podiumSteps * columnWidth) / 2;
    int top = podiumHeight;
    for (int position = 0; const auto& row : m_rows) {
        const bool follows = std::exchange(position, row.position) == row.position - 1;
        if (row.position <= podiumSteps) {
            const int column = columnOf.at(static_cast<std::size_t>(row.position - 1));
            paintStep(painter, row, {left + column * columnWidth + 3, 0, columnWidth - 6, podiumHeight});
            continue;
        }
        if (top == podiumHeight) {
            paintText(painter, {0, top, width(), breakHeight}, follows ? QString() : QString(u'⋯'),
                      fontOf(TextStyle::Title), theme().mutedText, Qt::AlignHCenter);
            top += breakHeight;
        }
        paintRow(painter, row, {3, top, width() - 6, standingHeight - 2});
        top += standingHeight;
    }
}

void Podium::paintStep(QPainter& painter, const BoardRow& row, const QRect& column) const
{
    const bool own = row.restaurantId == m_own;
    const auto tone = row.rank == 1 ? Tone::Warning : Tone::Neutral;
    const auto step = column.adjusted(0, 76 + 20 * (row.rank - 1), 0, 0);
    paintBox(painter, step, 8, theme().wash(own ? Tone::Accent : tone),
             own ? theme().ink(Tone::Accent) : theme().outline);
    paintText(painter, {step.left(), step.top() + 8, step.width(), 28}, localNumber(row.rank),
              fontOf(22, QFont::DemiBold), theme().text, Qt::AlignHCenter);
    paintText(painter, {step.left(), step.top() + 38, step.width(), 20}, PointWords::number(row.points),
              fontOf(TextStyle::Strong), theme().mutedText, Qt::AlignHCenter);
    const auto font = fontOf(TextStyle::Strong);
    const auto lines = linesOfName(row.name.simplified(), font, column.width());
    const int nameTop = step.top() - 6 - 18 * static_cast<int>(lines.size());
    for (int top = nameTop; const auto& line : lines) {
        paintText(painter, {column.left(), top, column.width(), 18}, line, font,
                  own ? theme().ink(Tone::Accent) : theme().text, Qt::AlignHCenter);
        top += 18;
    }
    if (row.rank == 1 && row.points > 0)
        paintIcon(painter, Icon::Trophy, QRectF(column.center().x() - 11, nameTop - 28, 24, 24),
                  theme().ink(tone));
}

void Podium::paintRow(QPainter& painter, const BoardRow& row, const QRect& box) const
{
    const bool own = row.restaurantId == m_own;
    if (own)
        paintBox(painter, box, 8, theme().wash(Tone::Accent), theme().ink(Tone::Accent));
    const auto part = [&](int from, int to) {
        return QStyle::visualRect(layoutDirection(), box,
                                  {box.left() + from, box.top(), to - from, box.height()});
    };
    const auto font = fontOf(own ? TextStyle::Strong : TextStyle::Body);
    paintText(painter, part(12, 56), PointWords::number(row.rank), fontOf(TextStyle::Strong),
              theme().mutedText);
    paintText(painter, part(56, box.width() - 84), row.name, font, theme().text);
    paintText(painter, part(box.width() - 84, box.width() - 12), PointWords::number(row.points), font,
              theme().text, Qt::AlignRight);
}

} // namespace tiffin::ui
