#include "ui/map/captions.h"

#include "client/client.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui::map {

namespace {

constexpr std::size_t mostCaptions = 70;

/// How much it would matter to write over each small square of the screen.
class Room {
public:
    explicit Room(QSize size)
        : m_frame({}, size),
          m_columns(size.width() / square + 1),
          m_costs(static_cast<std::size_t>(m_columns) * (size.height() / square + 1))
    {
    }

    void take(const QRectF& box, std::uint8_t cost)
    {
        forEachSquare(box, [&](std::uint8_t& own) { own = std::max(own, cost); });
    }

    int costOf(const QRectF& box)
    {
        int cost = m_frame.contains(box) ? 0 : 10'000;
        forEachSquare(box, [&](std::uint8_t own) { cost += own; });
        return cost;
    }

private:
    static constexpr int square = 4;

    template <class Visit>
    void forEachSquare(const QRectF& box, const Visit& visit)
    {
        const auto part = (box & m_frame).toRect();
        for (int row = part.top() / square; !part.isEmpty() && row <= part.bottom() / square; ++row) {
            for (int column = part.left() / square; column <= part.right() / square; ++column)
                visit(m_costs[static_cast<std::size_t>(row) * m_columns + column]);
        }
    }

    QRectF m_frame;
    int m_columns;
    std::vector<std::uint8_t> m_costs;
};

QRectF boxOf(QPointF middle, double radius)
{
    return {middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// Right, left, above and below.
std::array<QRectF, 4> placesBeside(const Marker& marker, QSizeF size)
{
    const double gap = marker.symbol.radius + (marker.as<CourierId>() ? 9 : 6);
    const double shoulder = marker.badge > 0 && !marker.as<CourierId>() ? 4 : 0;
    const QRectF centred(marker.middle - QPointF(size.width(), size.height()) / 2, size);
    return {centred.translated(gap + shoulder + size.width() / 2, 0),
            centred.translated(-gap - size.width() / 2, 0),
            centred.translated(0, -gap - shoulder - size.height() / 2),
            centred.translated(0, gap + liftOf(marker.symbol) / 2 + size.height() / 2)};
}

std::optional<Caption> tagOf(const Marker& marker, const Scene& scene, const Client& client)
{
    const auto& view = client.view();
    if (const auto* id = marker.as<CourierId>()) {
        const auto* courier = scene.find(*id);
        // One who waits for their load to be taken over is off shift, and has only a pin.
        const auto age = courier && courier->state == CourierState::Silent
                             ? Wording::relative(courier->heardAt, client.now())
                             : QString();
        if (marker.focused)
            return Caption{Wording::dotted({Wording::courier(*id, view), age}), marker.symbol.ink, true};
        return age.isEmpty() ? std::nullopt : std::optional(Caption{age, Ink::Faded, true});
    }
    if (!marker.focused || liftOf(marker.symbol) == 0)
        return std::nullopt;
    if (const auto* id = marker.as<RestaurantId>())
        return Caption{Wording::restaurant(*id, view), marker.symbol.ink, true};
    const auto order = std::get<OrderId>(marker.subject);
    const auto* estimate = client.feed().estimates.find(order);
    const auto arrival = estimate ? estimate->expectedArrival() : std::nullopt;
    // A proposal's times are not the present estimates.
    const bool timed = arrival && marker.symbol.ink != Ink::Proposal;
    return Caption{Wording::dotted({Wording::orderNumbers({&order, 1}, view),
                                    timed ? Wording::clock(*arrival, view.city()) : QString()}),
                   marker.symbol.ink, true};
}

bool deservesName(const Marker& marker, double metresPerPixel)
{
    const bool busy = marker.badge > 0 || marker.symbol.figure > 0;
    return marker.as<RestaurantId>() && !marker.focused && metresPerPixel <= (busy ? 5 : 1.7);
}

} // namespace

std::vector<PlacedCaption> placeCaptions(const Markers& markers, const Scene& scene, const Client& client,
                                         const Camera& camera, const Clutter& clutter, Sprites& sprites)
{
    Room room(camera.size());
    for (const auto point : clutter.lettering)
        room.take(boxOf(point, 6), 1);
    for (const auto point : clutter.routes)
        room.take(boxOf(point, 4), 8);
    for (const auto& box : clutter.controls)
        room.take(box, 40);
    // Couriers ride over the names. If names gave way to them, they would never stay put.
    for (const auto& marker : markers.all()) {
        if (marker.focused || !marker.as<CourierId>())
            room.take(boxOf(marker.middle, marker.symbol.radius + 1), marker.focused ? 40 : 1);
    }

    std::vector<PlacedCaption> placed;
    const auto place = [&](const Marker& marker, const Caption& caption) {
        if (!camera.frame().contains(marker.middle))
            return;
        // A moving tag keeps its side unless that would hide another of the focus.
        const int tolerance = marker.as<CourierId>() ? 300 : 1;
        const auto costOf = [&](const QRectF& box) { return room.costOf(box) / tolerance; };
        const auto box = std::ranges::min(placesBeside(marker, sprites.sizeOf(caption)), {}, costOf);
        if (caption.tag || costOf(box) == 0) {
            room.take(box.adjusted(-3, -1, 3, 1), 40);
            placed.push_back({caption, box});
        }
    };
    const auto topFirst = markers.all() | std::views::reverse;
    for (const bool couriers : {false, true}) {
        for (const auto& marker : topFirst) {
            if ((marker.as<CourierId>() != nullptr) != couriers)
                continue;
            if (const auto tag = tagOf(marker, scene, client))
                place(marker, *tag);
        }
    }
    const double scale = markerScale(scene, camera);
    for (const auto& marker : topFirst) {
        if (placed.size() < mostCaptions && deservesName(marker, scale)) {
            const auto name = Wording::restaurant(*marker.as<RestaurantId>(), client.view());
            place(marker, {name, marker.symbol.ink, false, marker.symbol.dimmed});
        }
    }
    return placed;
}

} // namespace tiffin::ui::map
