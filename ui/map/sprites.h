#pragma once

#include "ui/map/symbols.h"

#include <QCache>
#include <QImage>

namespace tiffin::ui::map {

/// Words beside a marker: on the ground like the map's own names, or on a tag.
struct Caption {
    QString text;
    Ink ink = Ink::Restaurant;
    bool tag = false;
    bool dimmed = false;

    bool operator==(const Caption&) const = default;
    friend std::size_t qHash(const Caption& caption, std::size_t seed = 0)
    {
        return qHash(caption.text, seed);
    }
};

/// A see-through image of so many logical pixels.
QImage blankImage(QSize size, double pixelRatio);

/// Symbols and captions, each painted once and then copied.
class Sprites {
public:
    /// Forgets them all if the theme or the ratio is not what they were painted for.
    void prepare(double pixelRatio);

    /// `between` lets it lie between pixels, which is slower and softer, but lets it move smoothly.
    void paint(QPainter& painter, const Symbol& symbol, QPointF middle, bool between = false);
    void paint(QPainter& painter, const Caption& caption, QPointF topLeft);
    QSize sizeOf(const Caption& caption);

private:
    const QImage& imageOf(const Symbol& symbol);

    double m_pixelRatio = 1;
    ThemeKind m_theme = ThemeKind::Dark;
    QCache<Symbol, QImage> m_symbols{2500};
    QCache<Caption, QImage> m_captions{400};
    QCache<Caption, QSize> m_sizes{4000};
};

} // namespace tiffin::ui::map
