#pragma once

#include "ui/widgets/chip.h"

#include <QRect>

namespace tiffin::ui {

/// One row of a sheet or a list of choices, as a value.
struct SheetRow {
    enum class Kind : std::uint8_t {
        /// `text` with `chips` beside it and `detail` below.
        Title,
        /// A large `value` under the caption `text`, with `detail` and `remark` beside it.
        Figure,
        /// `text`, and `value` at the end.
        Heading,
        /// An icon, `text` over `detail`, and `value` over `remark`.
        Item,
        /// A point of a timeline: `text`, `detail` and the time in `value`.
        Step,
        /// `text`, a bar of length `share`, and `value`.
        Bar,
        /// `text`, `detail` and `value` on one line.
        Fact,
        /// Wrapped `text`, quietly.
        Note,
        /// Wrapped `text` under the words of an item.
        Lines,
        /// Wrapped `text` under a step, beside the rail.
        Aside,
        /// Wrapped `text` in a box, with an icon.
        Callout,
        /// What a key does in `text`, and the key in `value`.
        Key
    };

    Kind kind = Kind::Fact;
    QString text;
    QString detail;
    QString value;
    QString remark;
    Icon icon = Icon::Info;
    Tone tone = Tone::Neutral;
    std::vector<Chip> chips;
    double share = 0;
    /// A step that has not happened yet.
    bool expected = false;
    /// The tooltip.
    QString hint;
    /// What a click does, if anything.
    std::function<void()> act;

    /// All that it says, as one line.
    QString words() const;
    bool looksLike(const SheetRow& other) const;
};

using SheetRows = std::vector<SheetRow>;

inline constexpr int itemRowHeight = 44;

SheetRow headingRow(const QString& text, const QString& value = {});
SheetRow factRow(const QString& text, const QString& value);
SheetRow noteRow(const QString& text);
/// Without those that are empty.
SheetRow linesRow(QStringList lines);
SheetRow calloutRow(const QString& text, Tone tone, Icon icon = Icon::Alert);

int heightOf(const SheetRow& row, int width);
void paintSheetRow(QPainter& painter, const QRect& box, const SheetRow& row);
/// Paints the rail between two steps of a timeline, the later of which is in `box`. `gap` is the height of
/// an aside between them.
void paintRailAbove(QPainter& painter, const QRect& box, int gap);

} // namespace tiffin::ui
