#include "ui/insights/headline_row.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace tiffin::ui {

namespace {

constexpr int headlineHeight = 84;
constexpr int headlineGap = 12;

int headlineRowsFor(std::size_t count)
{
    constexpr int mostInARow = 7;
    return std::max(1, (static_cast<int>(count) + mostInARow - 1) / mostInARow);
}

QRect headlineBox(const QRect& area, int index, std::size_t count, Qt::LayoutDirection direction)
{
    const int rows = headlineRowsFor(count);
    const int inFullRow = (static_cast<int>(count) + rows - 1) / rows;
    const int row = index / inFullRow;
    const int inRow = std::min(inFullRow, static_cast<int>(count) - row * inFullRow);
    const auto edge = [&](int place) { return area.x() + (area.width() + headlineGap) * place / inRow; };
    const int place = index % inFullRow;
    return QStyle::visualRect(direction, area,
                              {edge(place), area.y() + row * (headlineHeight + headlineGap),
                               edge(place + 1) - edge(place) - headlineGap, headlineHeight});
}

QString wordsOf(const Headline& headline)
{
    return Wording::dotted({headline.caption, headline.value, headline.remark});
}

} // namespace

int heightOfHeadlines(std::size_t count)
{
    return headlineRowsFor(count) * (headlineHeight + headlineGap) - headlineGap;
}

void paintHeadlines(QPainter& painter, const QRect& box, const std::vector<Headline>& headlines,
                    const Theme& colours)
{
    for (std::size_t index = 0; index < headlines.size(); ++index) {
        const auto& headline = headlines[index];
        const auto card =
            headlineBox(box, static_cast<int>(index), headlines.size(), painter.layoutDirection());
        paintBox(painter, card, 8, colours.card, colours.line);
        const int drop =
            std::ranges::count(headlines, QString(), &Headline::remark) == std::ssize(headlines) ? 8 : 0;
        const auto line = [&](int top, int height) {
            return QStyle::visualRect(painter.layoutDirection(), card,
                                      {card.x() + 14, card.y() + drop + top, card.width() - 22, height});
        };
        int size = 24;
        while (size > 14 && textWidth(headline.value, fontOf(size, QFont::DemiBold)) > line(0, 0).width())
            --size;
        paintText(painter, line(9, 18), headline.caption, fontOf(TextStyle::Small), colours.mutedText);
        paintText(painter, line(27, 30), headline.value, fontOf(size, QFont::DemiBold), colours.text);
        paintText(painter, line(58, 16), headline.remark, fontOf(TextStyle::Caption),
                  colours.ink(headline.remarkTone));
    }
}

HeadlineRow::HeadlineRow(QWidget* parent) : QWidget(parent)
{
    speakItems(this, QAccessible::List, [this] {
        SpokenItems items;
        for (int index = 0; const auto& headline : m_headlines) {
            items.push_back({wordsOf(headline), boxOf(index), QAccessible::ListItem, index == m_focused});
            if (headline.opens)
                items.back().act = [this, index] { emit opened(index); };
            ++index;
        }
        return items;
    });
    setObjectName("headlines");
    setAccessibleName(tr("Headline figures"));
    setMouseTracking(true);
    present({});
}

void HeadlineRow::present(std::vector<Headline> headlines)
{
    m_headlines = std::move(headlines);
    QStringList words;
    for (const auto& headline : m_headlines)
        words << wordsOf(headline);
    setAccessibleDescription(words.join(u'\n'));
    setFixedHeight(heightOfHeadlines(m_headlines.size()));
    setFocusPolicy(std::ranges::any_of(m_headlines, &Headline::opens) ? Qt::TabFocus : Qt::NoFocus);
    if (std::cmp_greater_equal(m_focused, m_headlines.size()))
        m_focused = 0;
    update();
}

QRect HeadlineRow::boxOf(int index) const
{
    return headlineBox(rect(), index, m_headlines.size(), layoutDirection());
}

int HeadlineRow::indexAt(QPoint point) const
{
    for (int index = 0; index < std::ssize(m_headlines); ++index) {
        if (boxOf(index).contains(point))
            return index;
    }
    return -1;
}

bool HeadlineRow::opens(int index) const
{
    return index >= 0 && index < std::ssize(m_headlines) &&
           m_headlines[static_cast<std::size_t>(index)].opens;
}

bool HeadlineRow::event(QEvent* event)
{
    const auto type = event->type();
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const int index = indexAt(help->pos()); index >= 0) {
            const auto& headline = m_headlines[static_cast<std::size_t>(index)];
            QToolTip::showText(
                help->globalPos(),
                plainToolTip(headline.meaning.isEmpty() ? wordsOf(headline) : headline.meaning), this,
                boxOf(index));
        }
        return true;
    }
    if (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease || type == QEvent::Leave) {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        m_hovered = mouse ? indexAt(mouse->pos()) : -1;
        setCursor(opens(m_hovered) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
        if (mouse && mouse->button() == Qt::LeftButton && opens(m_hovered))
            emit opened(m_hovered);
    }
    return QWidget::event(event);
}

void HeadlineRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintHeadlines(painter, rect(), m_headlines, theme());
    if (opens(m_hovered))
        paintBox(painter, boxOf(m_hovered), 8, {}, theme().mutedText);
    if (hasFocus() && !m_headlines.empty())
        paintBox(painter, boxOf(m_focused), 8, {}, theme().ink(Tone::Accent));
}

void HeadlineRow::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_headlines.empty()) {
        const int step = (key == Qt::Key_Right) == isLeftToRight() ? 1 : -1;
        m_focused = std::clamp(m_focused + step, 0, static_cast<int>(m_headlines.size()) - 1);
        speakCurrentItem(this);
        update();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && opens(m_focused)) {
        emit opened(m_focused);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tiffin::ui
