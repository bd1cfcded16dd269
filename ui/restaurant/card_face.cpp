#include "ui/restaurant/card_face.h"

#include "ui/widgets/painting.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyle>
#include <QTextLayout>

namespace tiffin::ui {
namespace {

using LineKind = CardLine::Kind;

int headHeight(CardMetrics metrics)
{
    return metrics.of(2.7);
}

int factHeight(CardMetrics metrics)
{
    return metrics.of(1.55);
}

int factsHeight(const CardFace& face, CardMetrics metrics)
{
    return face.facts.empty() ? 0
                              : static_cast<int>(face.facts.size()) * factHeight(metrics) + metrics.of(0.9);
}

QString quantityText(int quantity)
{
    return QLocale().toString(quantity) + QChar(0x00D7);
}

QFont lineFont(LineKind kind, CardMetrics metrics)
{
    if (kind == LineKind::Dish)
        return fontOf(metrics.of(1.08), QFont::DemiBold);
    return fontOf(metrics.of(0.92), kind == LineKind::Allergens ? QFont::DemiBold : QFont::Normal);
}

/// The room for quantities and icons, before the lines' text.
int gutterWidth(const CardFace& face, CardMetrics metrics)
{
    const QFontMetrics font(lineFont(LineKind::Dish, metrics));
    int width = metrics.of(1.35);
    for (const auto& line : face.lines)
        width = std::max(width, font.horizontalAdvance(quantityText(line.quantity)));
    return width + metrics.of(0.45);
}

/// The room after a line's text, for the tick of a dish that is done.
int tickWidth(const CardLine& line, CardMetrics metrics)
{
    return line.done ? metrics.of(1.5) : 0;
}

int gapBefore(const CardLine& line, CardMetrics metrics)
{
    return metrics.of(line.kind == LineKind::Options ? 0.05 : 0.35);
}

/// Breaks the text into lines, within a word if need be, and gives their height.
int wrap(QTextLayout& layout, int width, Qt::LayoutDirection direction)
{
    QTextOption option(Qt::AlignAbsolute | (direction == Qt::RightToLeft ? Qt::AlignRight : Qt::AlignLeft));
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    double height = 0;
    for (auto line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, 1));
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

/// Paints a face from left to right, and mirrors each part where the language runs the other way.
class FacePainter {
public:
    FacePainter(QPainter& painter, const QRect& box, const CardFace& face, CardMetrics metrics)
        : m_painter(painter),
          m_box(box),
          m_inner(box.adjusted(metrics.padding(), 0, -metrics.padding(), 0)),
          m_face(face),
          m_metrics(metrics)
    {
    }

    void paintBand() const
    {
        const QRect band(m_box.topLeft(), QSize(m_box.width(), headHeight(m_metrics)));
        QPainterPath outline;
        outline.addRoundedRect(m_box, CardMetrics::radius, CardMetrics::radius);
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setClipRect(band, Qt::IntersectClip);
        m_painter.fillPath(outline, theme().wash(m_face.timer.tone));
        m_painter.restore();
        if (!m_face.progress)
            return;
        const int length = qRound(band.width() * std::clamp(*m_face.progress, 0.0, 1.0));
        const int thickness = m_metrics.of(0.18);
        m_painter.fillRect(mirrored({band.left(), band.bottom() + 1 - thickness, length, thickness}),
                           theme().ink(m_face.timer.tone));
    }

    void paintHead() const
    {
        QRect room(m_inner.topLeft(), QSize(m_inner.width(), headHeight(m_metrics)));
        const auto ink = theme().ink(m_face.timer.tone);
        const int gap = m_metrics.of(0.5);
        const int title = text(room, m_face.title, fontOf(m_metrics.of(1.35), QFont::Bold), theme().text);
        room.setLeft(room.left() + title + gap);
        const int side = m_metrics.of(1.05);
        const int timer = text(room.adjusted(side + gap, 0, 0, 0), m_face.timer.text,
                               fontOf(m_metrics.of(0.92), QFont::DemiBold), ink, Qt::AlignRight);
        room.setRight(room.right() - timer - side - gap * 2 / 3);
        icon(m_face.timer.icon, {room.right() + 1, room.top(), side, room.height()}, ink);
        room.setRight(room.right() - gap);
        if (m_face.flag.isEmpty())
            text(room, m_face.subtitle, fontOf(m_metrics.em), theme().text);
        else
            paintFlag(room);
    }

    void paintLines() const
    {
        const int gutter = gutterWidth(m_face, m_metrics);
        int top = m_box.top() + headHeight(m_metrics) + m_metrics.of(0.3);
        for (const auto& line : m_face.lines) {
            top += gapBefore(line, m_metrics);
            auto font = lineFont(line.kind, m_metrics);
            const int rowHeight = QFontMetrics(font).height();
            paintLead(line, {m_inner.left(), top, gutter, rowHeight}, font);
            if (const int side = m_metrics.of(1.1); line.done)
                icon(Icon::Check, {m_inner.right() + 1 - side, top, side, rowHeight}, colourOf(line));
            font.setStrikeOut(m_face.struck && line.kind == LineKind::Dish);
            QTextLayout layout(line.text.simplified(), font);
            const int width = m_inner.width() - gutter - tickWidth(line, m_metrics);
            const int height = wrap(layout, width, m_painter.layoutDirection());
            m_painter.setPen(colourOf(line));
            layout.draw(&m_painter, mirrored({m_inner.left() + gutter, top, width, height}).topLeft());
            top += height;
        }
    }

    void paintFacts() const
    {
        if (m_face.facts.empty())
            return;
        int top = m_box.bottom() + 1 - factsHeight(m_face, m_metrics);
        if (!m_face.lines.empty())
            m_painter.fillRect(m_inner.left(), top, m_inner.width(), 1, theme().line);
        top += m_metrics.of(0.45);
        const int gutter = gutterWidth(m_face, m_metrics);
        for (const auto& fact : m_face.facts) {
            const QRect row(m_inner.left() + gutter, top, m_inner.width() - gutter, factHeight(m_metrics));
            const bool plain = fact.tone == Tone::Neutral;
            const auto ink = plain ? theme().mutedText : theme().ink(fact.tone);
            icon(fact.icon, {m_inner.left(), top, m_metrics.of(1.1), row.height()}, ink);
            const int value = text(row, fact.value, fontOf(m_metrics.of(0.92), QFont::DemiBold),
                                   plain ? theme().text : ink, Qt::AlignRight);
            text(row.adjusted(0, 0, -value - m_metrics.of(0.5), 0), fact.text, fontOf(m_metrics.of(0.92)),
                 ink);
            top += row.height();
        }
    }

private:
    QRect mirrored(const QRect& part) const
    {
        return QStyle::visualRect(m_painter.layoutDirection(), m_box, part);
    }

    int text(const QRect& part, const QString& words, const QFont& font, const QColor& colour,
             Qt::Alignment alignment = Qt::AlignLeft) const
    {
        if (part.width() <= 0)
            return 0;
        return paintText(m_painter, mirrored(part), words.simplified(), font, colour, alignment);
    }

    void icon(Icon shape, const QRect& part, const QColor& colour) const
    {
        const int side = part.width();
        paintIcon(m_painter, shape,
                  mirrored({part.left(), part.top() + (part.height() - side) / 2, side, side}), colour);
    }

    void paintFlag(const QRect& room) const
    {
        const auto font = fontOf(m_metrics.of(0.8), QFont::Bold);
        const int width = QFontMetrics(font).horizontalAdvance(m_face.flag) + m_metrics.of(0.8);
        const int height = m_metrics.of(1.4);
        const QRect flag(room.left(), room.top() + (room.height() - height) / 2,
                         std::min(width, room.width()), height);
        paintBox(m_painter, mirrored(flag), 4, theme().ink(Tone::Danger));
        text(flag, m_face.flag, font, theme().onInk, Qt::AlignHCenter);
    }

    void paintLead(const CardLine& line, const QRect& gutter, const QFont& font) const
    {
        const QRect square(gutter.topLeft(), QSize(m_metrics.of(1.1), gutter.height()));
        if (line.kind == LineKind::Dish && line.quantity > 0) {
            const auto colour = line.quantity > 1 ? theme().ink(Tone::Accent) : theme().mutedText;
            text(gutter, quantityText(line.quantity), font,
                 line.done || m_face.struck ? colourOf(line) : colour);
        } else if (line.kind == LineKind::Note) {
            icon(Icon::Note, square, colourOf(line));
        } else if (line.kind == LineKind::Allergens) {
            icon(Icon::Alert, square, colourOf(line));
        }
    }

    QColor colourOf(const CardLine& line) const
    {
        if (m_face.struck || line.kind == LineKind::Options)
            return theme().mutedText;
        if (line.kind == LineKind::Dish)
            return line.done ? theme().ink(Tone::Good) : theme().text;
        return theme().ink(line.kind == LineKind::Note ? Tone::Warning : Tone::Danger);
    }

    QPainter& m_painter;
    QRect m_box;
    QRect m_inner;
    const CardFace& m_face;
    CardMetrics m_metrics;
};

} // namespace

QString CardFace::spoken() const
{
    QStringList parts{title, flag.isEmpty() ? subtitle : flag, timer.text};
    for (const auto& line : lines)
        parts << (line.quantity > 0 ? quantityText(line.quantity) + ' ' + line.text : line.text);
    for (const auto& fact : facts)
        parts << (fact.text + ' ' + fact.value).trimmed();
    parts.removeAll(QString());
    return parts.join('\n');
}

int faceHeight(const CardFace& face, int width, CardMetrics metrics)
{
    const int room = width - 2 * metrics.padding() - gutterWidth(face, metrics);
    int height = headHeight(metrics) + factsHeight(face, metrics);
    for (const auto& line : face.lines) {
        QTextLayout layout(line.text.simplified(), lineFont(line.kind, metrics));
        height += gapBefore(line, metrics) + wrap(layout, room - tickWidth(line, metrics), Qt::LeftToRight);
    }
    return height + (face.lines.empty() ? 0 : metrics.of(0.95));
}

void paintFace(QPainter& painter, const QRect& box, const CardFace& face, CardMetrics metrics)
{
    const FacePainter parts(painter, box, face, metrics);
    parts.paintBand();
    parts.paintHead();
    parts.paintLines();
    parts.paintFacts();
}

} // namespace tiffin::ui
