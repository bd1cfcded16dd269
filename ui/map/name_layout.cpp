#include "ui/map/name_layout.h"

#include "core/random.h"

#include <QFontMetricsF>

namespace tiffin::ui::map {

namespace {

// All in pixels. No name is wider than a block, nor keeps its namesakes farther off, so only the blocks
// next to a name's own can matter to it.
constexpr double blockSide = 380;
constexpr double widestName = 300;
constexpr double namesakeGap = blockSide;
constexpr double nameGap = 22;
constexpr QMarginsF aroundDistrict(60, 60, 60, 60);
constexpr double candidateSpacing = 60;
constexpr double spineStep = 9;
constexpr double halfLineHeight = 9;

constexpr std::size_t mostBlocks = 600;

template <class PointAt>
PlacedName nameAlong(const QString& text, NameKind kind, double width, const PointAt& pointAt)
{
    PlacedName name{text, kind};
    const int steps = std::max(2, static_cast<int>(std::ceil(width / spineStep)));
    for (int step = 0; step <= steps; ++step)
        name.spine.append(pointAt(width * step / steps - width / 2));
    // An upright name reads from the foot of the map, however slightly its street leans.
    const auto chord = name.spine.last() - name.spine.first();
    if (chord.x() - 0.15 * chord.y() < 0)
        std::ranges::reverse(name.spine);
    name.bounds =
        name.spine.boundingRect().adjusted(-halfLineHeight, -halfLineHeight, halfLineHeight, halfLineHeight);
    return name;
}

/// In radians, added up over its length; infinite if it has a corner that would break a word.
double bendOf(const QPolygonF& spine)
{
    double bend = 0;
    for (qsizetype index = 2; index < spine.size(); ++index) {
        const auto a = spine[index - 1] - spine[index - 2];
        const auto b = spine[index] - spine[index - 1];
        const double turn = std::abs(std::atan2(a.x() * b.y() - a.y() * b.x(), QPointF::dotProduct(a, b)));
        if (turn > 0.26)
            return std::numeric_limits<double>::infinity();
        bend += turn;
    }
    return bend;
}

bool clash(const PlacedName& a, const PlacedName& b)
{
    if (a.text == b.text && lengthOf(a.bounds.center() - b.bounds.center()) < namesakeGap)
        return true;
    if (a.kind == NameKind::District && b.kind == NameKind::District &&
        a.bounds.marginsAdded(aroundDistrict).intersects(b.bounds))
        return true;
    return a.bounds.adjusted(-nameGap, -nameGap, nameGap, nameGap).intersects(b.bounds) &&
           std::ranges::any_of(a.spine, [&](QPointF point) { return b.isNear(point, nameGap); });
}

} // namespace

bool PlacedName::isNear(QPointF point, double pixels) const
{
    return std::ranges::any_of(spine, [&](QPointF own) { return lengthOf(own - point) < pixels; });
}

NameLayout::NameLayout(const Atlas& atlas, int zoom, const QFont& font)
    : m_atlas(atlas), m_zoom(zoom), m_metresPerPixel(Camera::metresPerPixelAt(zoom))
{
    for (std::size_t kind = 0; kind < nameKinds; ++kind)
        m_fonts[kind] = nameFont(static_cast<NameKind>(kind), m_metresPerPixel, font);
}

template <class Visit>
void NameLayout::forEachCandidateAround(const QRectF& pixels, const Visit& visit)
{
    const auto blockAt = [](double pixel) { return static_cast<int>(std::floor(pixel / blockSide)); };
    for (int row = blockAt(pixels.top()) - 1; row <= blockAt(pixels.bottom()) + 1; ++row) {
        for (int column = blockAt(pixels.left()) - 1; column <= blockAt(pixels.right()) + 1; ++column)
            std::ranges::for_each(candidatesIn({column, row}), visit);
    }
}

std::vector<PlacedName> NameLayout::namesIn(const QRectF& pixels)
{
    if (m_blocks.size() > mostBlocks)
        m_blocks.clear();
    std::vector<PlacedName> names;
    forEachCandidateAround(pixels, [&](Candidate& candidate) {
        if (candidate.name.bounds.intersects(pixels) && isShown(candidate))
            names.push_back(candidate.name);
    });
    return names;
}

bool NameLayout::isShown(Candidate& candidate)
{
    if (!candidate.shown) {
        bool free = true;
        forEachCandidateAround({candidate.name.bounds.center(), QSizeF()}, [&](Candidate& rival) {
            free = free && !(rival.precedence < candidate.precedence && clash(candidate.name, rival.name) &&
                             isShown(rival));
        });
        candidate.shown = free;
    }
    return *candidate.shown;
}

std::vector<NameLayout::Candidate>& NameLayout::candidatesIn(Block block)
{
    auto [entry, isNew] = m_blocks.try_emplace(block);
    auto& candidates = entry->second;
    if (!isNew)
        return candidates;

    const double side = blockSide * m_metresPerPixel;
    const geo::Point corner{block.first * side, -(block.second + 1) * side};
    const auto ground = geo::widened({corner, corner + geo::Point{side, side}}, {side / 8});
    for (const auto number : m_atlas.spots.overlapping(ground))
        proposeAt(number, candidates);
    for (std::size_t kind = 0; kind < nameKinds; ++kind) {
        if (!isNamedAt(static_cast<NameKind>(kind), m_metresPerPixel))
            continue;
        for (const auto number : m_atlas.linesByKind[kind].overlapping(ground))
            proposeAlong(number, ground, candidates);
    }
    std::erase_if(candidates, [&](const Candidate& candidate) {
        const auto place = candidate.name.bounds.center() / blockSide;
        return Block(std::floor(place.x()), std::floor(place.y())) != block;
    });
    return candidates;
}

void NameLayout::proposeAlong(std::uint32_t number, const geo::Box& ground,
                              std::vector<Candidate>& candidates)
{
    const auto& named = m_atlas.namedLines[number];
    const double width = widthOf(named.name, named.kind);
    const double slack = named.line.length() / m_metresPerPixel - width - nameGap;
    if (slack < 0 || width > widestName)
        return;
    const int eachWay = static_cast<int>(slack / 2 / candidateSpacing);
    for (int place = -eachWay; place <= eachWay; ++place) {
        const double middle = named.line.length() / 2 + place * candidateSpacing * m_metresPerPixel;
        if (!ground.contains(named.line.at(middle)))
            continue;
        auto name = nameAlong(named.name, named.kind, width, [&](double offset) {
            return toPixels(named.line.at(middle + offset * m_metresPerPixel));
        });
        const double bend = bendOf(name.spine);
        if (bend > 0.9)
            continue;
        // Drawing lots among equals keeps each chain of "unless" short.
        const auto lot = Random(number).fork(static_cast<std::uint64_t>(place)).next();
        candidates.push_back(
            {std::move(name), {named.kind, (bend > 0.3 ? 2 : 0) + (place == 0 ? 1 : 2), lot}});
    }
}

void NameLayout::proposeAt(std::uint32_t number, std::vector<Candidate>& candidates)
{
    const auto& spot = m_atlas.namedSpots[number];
    if (!isNamedAt(spot.kind, m_metresPerPixel))
        return;
    const double width = widthOf(spot.name, spot.kind);
    const bool fits = spot.kind == NameKind::District || spot.clearance / m_metresPerPixel > width * 0.3;
    if (!fits || width > widestName)
        return;
    const auto pointAt = [&](double offset) { return toPixels(spot.point) + QPointF(offset, 0); };
    candidates.push_back({nameAlong(spot.name, spot.kind, width, pointAt), {spot.kind, 0, number}});
}

double NameLayout::widthOf(const QString& text, NameKind kind)
{
    auto& width = m_widths[static_cast<std::size_t>(kind)][text];
    if (width == 0)
        width = QFontMetricsF(fontFor(kind)).horizontalAdvance(text);
    return width;
}

} // namespace tiffin::ui::map
