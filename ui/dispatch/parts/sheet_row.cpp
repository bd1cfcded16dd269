#include "ui/dispatch/parts/sheet_row.h"

#include "core/local_text.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QPainter>

namespace tiffin::ui {

namespace {

constexpr int stepDotColumn = 14;
constexpr int stepTextInset = stepDotColumn + 8;
constexpr int itemTextInset = 38;
constexpr int calloutPadding = 9;
constexpr int calloutIcon = 16;
constexpr int calloutTextInset = 2 * calloutPadding + calloutIcon + 6;

int wrappedHeight(const QString& text, int width)
{
    return QFontMetrics(fontOf(TextStyle::Small))
        .boundingRect(0, 0, width, 0, Qt::TextWordWrap, text)
        .height();
}

void paintWrapped(QPainter& painter, const QRect& box, const QString& text, const QColor& colour)
{
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(colour);
    painter.drawText(box, Qt::TextWordWrap | static_cast<int>(Qt::AlignVCenter), inOwnDirection(text));
}

QRect bandOf(const QRect& box, int top, int height)
{
    return {box.x(), box.y() + top, box.width(), height};
}

void paintTitleRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    Strip first(painter, bandOf(box, 4, 28));
    for (const auto& chip : row.chips)
        first.endChip(chip);
    first.text(row.text, TextStyle::Display, theme().text);
    Strip(painter, bandOf(box, 32, 18)).text(row.detail, TextStyle::Small, theme().mutedText);
}

void paintFigureRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    const auto card = box.adjusted(0, 2, 0, -6);
    paintBox(painter, card, 8, theme().card, theme().line);
    const auto inside = card.adjusted(12, 0, -12, 0);
    Strip(painter, bandOf(inside, 7, 18))
        .text(row.text, TextStyle::Small, theme().mutedText)
        .endText(row.detail, TextStyle::Small, theme().mutedText);
    Strip(painter, bandOf(inside, 24, 26))
        .text(row.value, TextStyle::Display, theme().text)
        .endText(row.remark, TextStyle::Strong, theme().ink(row.tone));
}

void paintItemRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    Strip whole(painter, box);
    const auto tile = centred(whole.take(28, 10), 28, 28);
    paintBox(painter, tile, 7, theme().wash(row.tone));
    paintIcon(painter, row.icon, centred(tile, 16, 16), theme().ink(row.tone));
    const auto words = whole.rest();
    const bool twoLines = !row.detail.isEmpty() || !row.remark.isEmpty();
    Strip(painter, twoLines ? bandOf(words, 4, 19) : words)
        .endText(row.value, TextStyle::Body, theme().text)
        .text(row.text, TextStyle::Strong, theme().text);
    Strip(painter, bandOf(words, 22, 18))
        .endText(row.remark, TextStyle::Small, theme().ink(row.tone))
        .text(row.detail, TextStyle::Small, theme().mutedText);
}

void paintLinesRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    Strip line(painter, box.adjusted(0, 0, 0, -4));
    line.take(itemTextInset, 0);
    paintWrapped(painter, line.rest(), row.text, theme().text);
}

void paintStepRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    Strip line(painter, box);
    const auto dot = centred(line.take(stepDotColumn, 8), 8, 8);
    const auto ink = theme().ink(row.tone);
    paintBox(painter, dot, 4, row.expected ? QColor() : ink, row.expected ? theme().mutedText : QColor());
    const auto colour = row.expected ? theme().mutedText : theme().text;
    line.endText(row.value, TextStyle::Small, colour)
        .text(row.text, TextStyle::Body, colour)
        .text(row.detail, TextStyle::Small, theme().mutedText);
}

void paintAsideRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    Strip line(painter, box.adjusted(0, -2, 0, -2));
    line.take(stepTextInset, 0);
    paintWrapped(painter, line.rest(), row.text, theme().mutedText);
}

void paintBarRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    Strip line(painter, box);
    paintText(painter, line.take(box.width() * 2 / 5), row.text, fontOf(TextStyle::Small), theme().text);
    paintText(painter, line.takeEnd(42), row.value, fontOf(TextStyle::Small), theme().text, Qt::AlignRight);
    const auto room = line.rest();
    const auto track = centred(room, room.width(), 6);
    paintBox(painter, track, 3, theme().line);
    const int length = std::max(6, qRound(track.width() * row.share));
    paintBox(painter, Strip(painter, track).take(length), 3, theme().ink(row.tone));
}

void paintCalloutRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    const auto card = box.adjusted(0, 3, 0, -3);
    paintBox(painter, card, 6, theme().wash(row.tone));
    Strip line(painter, card.adjusted(calloutPadding, 0, -calloutPadding, 0));
    line.icon(row.icon, theme().ink(row.tone), calloutIcon);
    paintWrapped(painter, line.rest(), row.text, theme().text);
}

void paintKeyRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    Strip line(painter, box);
    const auto room = line.takeEnd(std::max(22, widthOf(row.value, TextStyle::Caption) + 12));
    const auto cap = centred(room, room.width(), 20);
    paintBox(painter, cap, 4, theme().card, theme().outline);
    paintText(painter, cap, row.value, fontOf(TextStyle::Caption), theme().text, Qt::AlignHCenter);
    line.text(row.text, TextStyle::Small, theme().text);
}

} // namespace

QString SheetRow::words() const
{
    QStringList parts{text, detail, value, remark};
    for (const auto& chip : chips)
        parts << chip.text;
    return Wording::dotted(parts);
}

bool SheetRow::looksLike(const SheetRow& other) const
{
    const auto look = [](const SheetRow& row) {
        return std::tie(row.kind, row.text, row.detail, row.value, row.remark, row.icon, row.tone, row.chips,
                        row.share, row.expected);
    };
    return look(*this) == look(other);
}

SheetRow headingRow(const QString& text, const QString& value)
{
    return {.kind = SheetRow::Kind::Heading, .text = text, .value = value};
}

SheetRow factRow(const QString& text, const QString& value)
{
    return {.kind = SheetRow::Kind::Fact, .text = text, .value = value};
}

SheetRow noteRow(const QString& text)
{
    return {.kind = SheetRow::Kind::Note, .text = text};
}

SheetRow linesRow(QStringList lines)
{
    lines.removeAll(QString());
    return {.kind = SheetRow::Kind::Lines, .text = lines.join('\n')};
}

SheetRow calloutRow(const QString& text, Tone tone, Icon icon)
{
    return {.kind = SheetRow::Kind::Callout, .text = text, .icon = icon, .tone = tone};
}

int heightOf(const SheetRow& row, int width)
{
    using enum SheetRow::Kind;
    switch (row.kind) {
    case Title:
        return 56;
    case Figure:
        return 64;
    case Heading:
        return 34;
    case Item:
        return itemRowHeight;
    case Step:
    case Fact:
        return 22;
    case Bar:
        return 20;
    case Key:
        return 26;
    case Note:
        return wrappedHeight(row.text, width) + 6;
    case Lines:
        return wrappedHeight(row.text, width - itemTextInset) + 4;
    case Aside:
        return wrappedHeight(row.text, width - stepTextInset);
    case Callout:
        return wrappedHeight(row.text, width - calloutTextInset) + 22;
    }
    return 0;
}

void paintSheetRow(QPainter& painter, const QRect& box, const SheetRow& row)
{
    using enum SheetRow::Kind;
    switch (row.kind) {
    case Title:
        return paintTitleRow(painter, box, row);
    case Figure:
        return paintFigureRow(painter, box, row);
    case Item:
        return paintItemRow(painter, box, row);
    case Step:
        return paintStepRow(painter, box, row);
    case Bar:
        return paintBarRow(painter, box, row);
    case Lines:
        return paintLinesRow(painter, box, row);
    case Aside:
        return paintAsideRow(painter, box, row);
    case Callout:
        return paintCalloutRow(painter, box, row);
    case Key:
        return paintKeyRow(painter, box, row);
    case Note:
        return paintWrapped(painter, box, row.text, theme().mutedText);
    case Heading:
        Strip(painter, bandOf(box, 12, 20))
            .text(row.text, TextStyle::Heading, theme().mutedText)
            .endText(row.value, TextStyle::Caption, theme().mutedText);
        return;
    case Fact:
        Strip(painter, box)
            .endText(row.value, TextStyle::Small, theme().text)
            .text(row.text, TextStyle::Small, theme().text)
            .text(row.detail, TextStyle::Small, theme().mutedText);
        return;
    }
}

void paintRailAbove(QPainter& painter, const QRect& box, int gap)
{
    const auto column = Strip(painter, box).take(stepDotColumn);
    painter.fillRect(column.x() + stepDotColumn / 2 - 1, box.y() - 5 - gap, 2, 10 + gap, theme().outline);
}

} // namespace tiffin::ui
