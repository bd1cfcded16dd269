#pragma once

#include "core/fields.h"

#include <QColor>
#include <QFont>

#include <array>
#include <functional>

class QObject;
class QWidget;

namespace tiffin::ui {

TIFFIN_ENUM(ThemeKind, Dark, Light)

/// What a colour means.
TIFFIN_ENUM(Tone, Neutral, Accent, Info, Good, Warning, Danger, Batch)

/// The colour tokens. Each text colour and each ink meets WCAG AA on each of the five backgrounds, and an ink
/// also on its own wash.
struct Theme {
    ThemeKind kind = ThemeKind::Dark;

    /// Backgrounds: behind everything, a panel, a card or control, under the pointer, and selected.
    QColor window;
    QColor panel;
    QColor card;
    QColor hover;
    QColor selected;

    /// A hairline between parts, and the outline of a card or of a button that its words identify.
    QColor line;
    QColor outline;
    /// The edge of a field, and any grey shape that carries meaning: 3:1 on each background.
    QColor edge;

    QColor text;
    QColor mutedText;
    /// Text on a shape that is filled with an ink.
    QColor onInk;

    std::array<QColor, 7> inks;

    /// A tone as text, an icon or a solid fill.
    QColor ink(Tone tone) const { return inks[static_cast<std::size_t>(tone)]; }
    /// A tone as an opaque, quiet background for its ink or for text.
    QColor wash(Tone tone) const;
};

const Theme& themeOf(ThemeKind kind);
/// The theme in use, for the GUI thread. Painters read it each time they paint; a change repaints everything.
const Theme& theme();
/// Sets the application's style, font, palette and style sheet.
void applyTheme(ThemeKind kind);
/// Calls `changed` after each change of theme while `context` lives, for whatever caches colours.
void onThemeChange(const QObject* context, std::function<void()> changed);

/// `from` moved toward `to` by a share between 0 and 1.
QColor blend(const QColor& from, const QColor& to, double share);

/// 11, 12, 13, 13 semibold, 11 semibold capitals, 16 semibold and 20 semibold pixels.
TIFFIN_ENUM(TextStyle, Caption, Small, Body, Strong, Heading, Title, Display)

QFont fontOf(TextStyle style);
QFont fontOf(int pixelSize, QFont::Weight weight = QFont::Normal);

/// How the style sheet draws a widget.
/// - Buttons: Primary, Danger, Quiet (no edge), Tab (checkable, underlined), Segment (checkable, filled).
/// - A QFrame or plain QWidget: Panel, Card, Popup (a card over others), or Rule for a hairline whose
/// thickness is fixed at 1.
TIFFIN_ENUM(Variant, Plain, Primary, Danger, Quiet, Tab, Segment, Panel, Card, Rule, Popup)

void setVariant(QWidget* widget, Variant variant);

} // namespace tiffin::ui
