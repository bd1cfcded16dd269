#pragma once

#include "ui/map/atlas.h"

#include <QHash>

#include <map>

namespace tiffin::ui::map {

/// A name and the line through the middle of its letters, in pixels from the plane's origin.
struct PlacedName {
    QString text;
    NameKind kind = NameKind::Lane;
    /// Evenly spaced points, from left to right.
    QPolygonF spine;
    QRectF bounds;

    bool isNear(QPointF point, double pixels) const;
};

/// Chooses which names the map shows at one zoom, and where.
///
/// A name is shown unless a more important one that is shown is in its way. That is worked out only around
/// the part asked for, and comes out the same whatever is asked first, so tiles agree along their edges.
class NameLayout {
public:
    NameLayout(const Atlas& atlas, int zoom, const QFont& font);

    int zoom() const { return m_zoom; }
    const QFont& fontFor(NameKind kind) const { return m_fonts[static_cast<std::size_t>(kind)]; }
    /// The names that reach into a rectangle.
    std::vector<PlacedName> namesIn(const QRectF& pixels);

private:
    struct Candidate {
        PlacedName name;
        /// The lowest goes first.
        std::tuple<NameKind, int, std::uint64_t> precedence;
        std::optional<bool> shown;
    };
    using Block = std::pair<int, int>;

    template <class Visit>
    void forEachCandidateAround(const QRectF& pixels, const Visit& visit);
    std::vector<Candidate>& candidatesIn(Block block);
    void proposeAlong(std::uint32_t number, const geo::Box& ground, std::vector<Candidate>& candidates);
    void proposeAt(std::uint32_t number, std::vector<Candidate>& candidates);
    bool isShown(Candidate& candidate);
    double widthOf(const QString& text, NameKind kind);
    QPointF toPixels(geo::Point point) const { return QPointF(point.x, -point.y) / m_metresPerPixel; }

    const Atlas& m_atlas;
    int m_zoom;
    double m_metresPerPixel;
    std::array<QFont, nameKinds> m_fonts;
    std::array<QHash<QString, double>, nameKinds> m_widths;
    std::map<Block, std::vector<Candidate>> m_blocks;
};

} // namespace tiffin::ui::map
