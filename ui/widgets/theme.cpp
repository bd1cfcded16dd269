#include "ui/widgets/theme.h"

#include "ui/widgets/mirroring_style.h"
#include "ui/widgets/style_sheet.h"

#include <QAbstractButton>
#include <QApplication>
#include <QStyle>

namespace tiffin::ui {

/// The application's one choice of theme.
class ThemeChoice : public QObject {
    Q_OBJECT

public:
    ThemeKind kind = ThemeKind::Dark;

signals:
    void changed();
};

namespace {

ThemeChoice& themeChoice()
{
    static ThemeChoice choice;
    return choice;
}

Theme darkTheme()
{
    return {.kind = ThemeKind::Dark,
            .window = 0x0d1015,
            .panel = 0x14181f,
            .card = 0x1c222b,
            .hover = 0x232a35,
            .selected = 0x1f2f49,
            .line = 0x262d38,
            .outline = 0x3a4453,
            .edge = 0x6e7a8d,
            .text = 0xe8ecf2,
            .mutedText = 0x9aa6b7,
            .onInk = 0x0b0f15,
            .inks = {0x9aa6b7, 0x74abff, 0x52c7d9, 0x5ccf8e, 0xf0b850, 0xff8585, 0xbba0ff}};
}

Theme lightTheme()
{
    return {.kind = ThemeKind::Light,
            .window = 0xeaedf1,
            .panel = 0xf9fafb,
            .card = 0xffffff,
            .hover = 0xedf0f5,
            .selected = 0xe0eafc,
            .line = 0xdde2e9,
            .outline = 0xc0c8d4,
            .edge = 0x7a8596,
            .text = 0x171d27,
            .mutedText = 0x545f70,
            .onInk = 0xffffff,
            .inks = {0x545f70, 0x1a58c8, 0x07687c, 0x146c3c, 0x8a5200, 0xb82424, 0x6b3cc4}};
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.card, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.mutedText, colours.panel, 0.4));
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.card);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Highlight, colours.selected);
    palette.setColor(QPalette::Link, colours.ink(Tone::Accent));
    return palette;
}

} // namespace

QColor Theme::wash(Tone tone) const
{
    return blend(card, ink(tone), kind == ThemeKind::Dark ? 0.14 : 0.11);
}

const Theme& themeOf(ThemeKind kind)
{
    static const Theme dark = darkTheme();
    static const Theme light = lightTheme();
    return kind == ThemeKind::Dark ? dark : light;
}

const Theme& theme()
{
    return themeOf(themeChoice().kind);
}

void applyTheme(ThemeKind kind)
{
    themeChoice().kind = kind;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new MirroringStyle);
    QApplication::setFont(fontOf(TextStyle::Body));
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
    emit themeChoice().changed();
    for (auto* widget : QApplication::allWidgets())
        widget->update();
}

void onThemeChange(const QObject* context, std::function<void()> changed)
{
    QObject::connect(&themeChoice(), &ThemeChoice::changed, context, std::move(changed));
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()),
            mix(from.alpha(), to.alpha())};
}

QFont fontOf(TextStyle style)
{
    static const std::array fonts = [] {
        auto heading = fontOf(11, QFont::DemiBold);
        heading.setCapitalization(QFont::AllUppercase);
        heading.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
        return std::array{fontOf(11),
                          fontOf(12),
                          fontOf(13),
                          fontOf(13, QFont::DemiBold),
                          heading,
                          fontOf(16, QFont::DemiBold),
                          fontOf(20, QFont::DemiBold)};
    }();
    // Spacing would part the letters of a joined script.
    if (style == TextStyle::Heading && QGuiApplication::isRightToLeft())
        return fontOf(12, QFont::DemiBold);
    return fonts[static_cast<std::size_t>(style)];
}

QFont fontOf(int pixelSize, QFont::Weight weight)
{
    QFont font(QStringList{"Inter", "Noto Sans Arabic UI"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

void setVariant(QWidget* widget, Variant variant)
{
    widget->setProperty("variant", QString::fromStdString(nameOf(variant)));
    if (variant >= Variant::Panel)
        widget->setAttribute(Qt::WA_StyledBackground);
    // A click leaves the keyboard where it was, so a focus ring always means that Tab put it there.
    if (qobject_cast<QAbstractButton*>(widget) && widget->focusPolicy() == Qt::StrongFocus)
        widget->setFocusPolicy(Qt::TabFocus);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace tiffin::ui

#include "theme.moc"
