#pragma once

#include "ui/map/name_layout.h"

#include <QImage>

namespace tiffin::ui::map {

struct TileKey {
    /// In device pixels.
    static constexpr int side = 256;

    int zoom = 0;
    int column = 0;
    int row = 0;
    ThemeKind theme = ThemeKind::Dark;
    double pixelRatio = 1;

    /// From the plane's origin, at the tile's own zoom.
    QRectF pixels() const
    {
        return {QPointF(column, row) * side / pixelRatio, QSizeF(side, side) / pixelRatio};
    }

    bool operator==(const TileKey&) const = default;
    friend std::size_t qHash(const TileKey& key, std::size_t seed = 0)
    {
        return qHashMulti(seed, key.zoom, key.column, key.row);
    }
};

struct Tile {
    QImage image;
    /// The points of its names' spines, in pixels from the plane's origin.
    std::vector<QPointF> lettering;
};

/// Paints the squares of a street map. It is made and used on one thread, which may be any.
class TilePainter {
public:
    TilePainter(std::shared_ptr<const geo::StreetMap> map, const QFont& font);

    Tile paint(const TileKey& key);

private:
    Atlas m_atlas;
    QFont m_font;
    std::optional<NameLayout> m_names;
};

} // namespace tiffin::ui::map
