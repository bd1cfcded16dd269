#include "ui/zones/layer_pictures.h"

#include "core/local_text.h"
#include "geo/hexagons.h"
#include "geo/outline.h"
#include "geo/street_map.h"
#include "ui/dispatch/desk.h"
#include "ui/map/polyline.h"
#include "ui/widgets/wording.h"
#include "ui/zones/zone_words.h"

namespace tiffin::ui {
namespace {

/// Values up to `most` get the swatch.
struct HeatStep {
    double most = 0;
    Swatch swatch;
};

constexpr double anyValue = 1e18;

std::vector<HeatStep> forecastSteps(std::span<const HeatSpot> spots)
{
    const double peak = spots.empty() ? 0 : std::ranges::max(spots, {}, &HeatSpot::value).value;
    double step = 1;
    for (int round = 0; 8 * step < peak; ++round)
        step *= round % 3 == 1 ? 2.5 : 2;
    const auto upTo = [](double most) { return LayerPictures::tr("up to %1").arg(most); };
    return {{step, {upTo(step), Tone::Batch, 0.12}},
            {2 * step, {upTo(2 * step), Tone::Batch, 0.26}},
            {4 * step, {upTo(4 * step), Tone::Batch, 0.4}},
            {anyValue, {LayerPictures::tr("more"), Tone::Batch, 0.55}}};
}

std::vector<HeatStep> stepsOf(HeatKind kind, std::span<const HeatSpot> spots)
{
    switch (kind) {
    case HeatKind::Balance:
        return {{-1, {LayerPictures::tr("couriers to spare"), Tone::Info, 0.2}},
                {0, {LayerPictures::tr("even"), Tone::Neutral, 0.16}},
                {2, {LayerPictures::tr("1–2 short"), Tone::Warning, 0.3}},
                {anyValue, {LayerPictures::tr("3+ short"), Tone::Danger, 0.45}}};
    case HeatKind::Lateness:
        return {{0, {LayerPictures::tr("on time"), Tone::Good, 0.12}},
                {5, {LayerPictures::tr("to 5 min"), Tone::Warning, 0.28}},
                {15, {LayerPictures::tr("to 15 min"), Tone::Danger, 0.32}},
                {anyValue, {LayerPictures::tr("more"), Tone::Danger, 0.55}}};
    case HeatKind::Traffic:
        return {{1.15, {LayerPictures::tr("flowing"), Tone::Good, 0.12}},
                {1.35, {LayerPictures::tr("over 15% slower"), Tone::Warning, 0.18}},
                {1.7, {LayerPictures::tr("35%"), Tone::Danger, 0.26}},
                {anyValue, {LayerPictures::tr("70%"), Tone::Danger, 0.48}}};
    case HeatKind::Forecast:
        break;
    }
    return forecastSteps(spots);
}

/// Empty where there is nothing to remark.
QString figureOf(HeatKind kind, const HeatSpot& spot)
{
    if (kind == HeatKind::Forecast)
        return spot.value < 0.5 ? QString() : localNumber(qRound(spot.value));
    if (kind == HeatKind::Traffic)
        return spot.value <= 1.15 ? QString() : LayerPictures::tr("+%1%").arg(qRound((spot.value - 1) * 100));
    return spot.count == 0 ? QString() : localNumber(spot.count) + u'/' + localNumber(spot.of);
}

QString remarkOn(HeatKind kind, std::span<const HeatSpot> spots)
{
    HeatSpot all;
    for (const auto& spot : spots)
        all = {{}, all.value + spot.value, all.count + spot.count, all.of + spot.of};
    if (kind == HeatKind::Balance)
        return LayerPictures::tr("%1 due / %2 free in 10 min").arg(all.count).arg(all.of);
    if (kind == HeatKind::Lateness)
        return LayerPictures::tr("%1 late / %2 live").arg(all.count).arg(all.of);
    return kind == HeatKind::Forecast ? LayerPictures::tr("about %n order(s)", nullptr, qRound(all.value))
                                      : QString();
}

PlaneLines flatLines(const geo::Rings& lines, const Desk& desk)
{
    PlaneLines flat;
    for (const auto& line : lines)
        flat.push_back(desk.client().streetMap()->projection.lineToPlane(line));
    return flat;
}

/// The middle of the widest stretch of ground on the line from west to east through the middle of the largest
/// ring, so that it is inside even a crescent.
geo::Point heartOfRings(const PlaneLines& rings)
{
    const auto& largest = *std::ranges::max_element(
        rings, {}, [](const auto& ring) { return std::abs(geo::signedArea(ring)); });
    geo::Point heart = map::boxAround(largest).centre();
    std::vector<double> crossings;
    for (const auto& ring : rings) {
        auto last = ring.back();
        for (const auto corner : ring) {
            if ((corner.y > heart.y) != (last.y > heart.y))
                crossings.push_back(std::lerp(last.x, corner.x, (heart.y - last.y) / (corner.y - last.y)));
            last = corner;
        }
    }
    std::ranges::sort(crossings);
    double widest = 0;
    for (std::size_t east = 1; east < crossings.size(); east += 2) {
        if (const double width = crossings[east] - crossings[east - 1]; width > widest) {
            widest = width;
            heart.x = crossings[east] - width / 2;
        }
    }
    return heart;
}

Chip nameplateOf(const Zone& zone, const std::vector<Chip>& troubles)
{
    if (troubles.empty())
        return {
            Wording::dotted({zone.name, zone.deliveryFee ? Wording::money(*zone.deliveryFee) : QString()}),
            Icon::Zone, Tone::Accent};
    return {Wording::dotted({zone.name, troubles.front().text}), troubles.front().icon,
            troubles.front().tone};
}

} // namespace

std::optional<HeatKind> heatKindOf(Layer layer)
{
    if (layer < Layer::Balance || layer > Layer::Traffic)
        return std::nullopt;
    return static_cast<HeatKind>(static_cast<int>(layer) - static_cast<int>(Layer::Balance));
}

QString LayerPictures::titleOf(Layer layer)
{
    const std::array titles{tr("Zones"),   tr("Demand and supply"), tr("Next half hour"), tr("Lateness"),
                            tr("Traffic"), tr("Planner's cells"),   tr("Offers")};
    return titles[static_cast<std::size_t>(layer)];
}

Picture LayerPictures::ofConditions(const Desk& desk, bool named)
{
    Picture picture;
    for (const auto& condition : desk.view().rows<Condition>()) {
        if (condition.roads.empty())
            continue;
        const auto lines = flatLines(condition.roads, desk);
        const map::Polyline longest(
            std::ranges::max(lines, {}, [](const auto& line) { return map::Polyline(line).length(); }));
        picture.strokes.push_back({lines, Tone::Danger, 4, Qt::DotLine, true});
        picture.inscriptions.push_back(
            {.point = longest.at(longest.length() / 2),
             .chip = {ZoneWords::of(condition, desk.view()), Icon::Barrier, Tone::Danger},
             .lift = 24});
    }
    for (const auto& zone : desk.view().rows<Zone>()) {
        const auto troubles = ZoneWords::troublesOf(zone, desk);
        if (troubles.empty())
            continue;
        const auto tone = troubles.front().tone;
        const auto& patch = picture.patches.emplace_back(
            Patch{flatLines(zone.rings, desk), tone, 0.04, 1.5, tone == Tone::Danger});
        if (named)
            picture.inscriptions.push_back({heartOfRings(patch.rings), nameplateOf(zone, troubles)});
    }
    return picture;
}

LayerContent LayerPictures::ofZones(const Desk& desk, ZoneId chosen, ZoneId edited)
{
    LayerContent content{.swatches = {{tr("open"), Tone::Accent},
                                      {tr("under a condition"), Tone::Warning},
                                      {tr("paused or stopped"), Tone::Danger}}};
    for (const auto& zone : desk.view().rows<Zone>()) {
        if (zone.id == edited)
            continue;
        const bool lit = zone.id == chosen;
        const auto& patch = content.picture.patches.emplace_back(
            Patch{flatLines(zone.rings, desk), Tone::Accent, lit ? 0.14 : 0, lit ? 2.5 : 1.2});
        content.picture.inscriptions.push_back(
            {heartOfRings(patch.rings), nameplateOf(zone, ZoneWords::troublesOf(zone, desk))});
    }
    if (desk.view().rows<Zone>().empty())
        content = {.remark = tr("none yet: draw one under Zones, below")};
    return content;
}

LayerContent LayerPictures::ofHeat(HeatKind kind, std::span<const HeatSpot> spots,
                                   const geo::Projection& projection)
{
    const auto steps = stepsOf(kind, spots);
    LayerContent content{.remark = remarkOn(kind, spots)};
    std::ranges::transform(steps, std::back_inserter(content.swatches), &HeatStep::swatch);
    for (const auto& spot : spots) {
        const auto& swatch = std::ranges::lower_bound(steps, spot.value, {}, &HeatStep::most)->swatch;
        const auto hexagon = geo::Hexagon::at(projection.toPlane(spot.centre));
        const auto centre = hexagon.centre();
        std::vector<geo::Point> ring;
        for (const auto corner : hexagon.corners())
            ring.push_back(centre + (corner - centre) * 0.97);
        content.picture.patches.push_back({{std::move(ring)}, swatch.tone, *swatch.fill});
        if (const auto figure = figureOf(kind, spot); !figure.isEmpty())
            content.picture.inscriptions.push_back({centre + geo::Point{0, geo::Hexagon::radius.value * 0.6},
                                                    {.text = figure, .tone = swatch.tone},
                                                    true,
                                                    kind == HeatKind::Traffic ? 5.0 : 15.0});
    }
    return content;
}

LayerContent LayerPictures::ofCells(std::span<const PlannerCell> cells, const Desk& desk)
{
    if (desk.view().city().settings.dispatch.policy != Policy::Genetic)
        return {.remark = tr("only the genetic policy searches cell by cell")};
    if (cells.empty())
        return {.remark = tr("the last plan had no order to place")};
    LayerContent content{.swatches = {{tr("searched on its own"), Tone::Batch, std::nullopt, Qt::DashLine}},
                         .remark = tr("%n cell(s)", nullptr, static_cast<int>(cells.size()))};
    for (const auto& cell : cells) {
        if (cell.ring.empty())
            continue;
        const auto& patch = content.picture.patches.emplace_back(
            Patch{flatLines({cell.ring}, desk), Tone::Batch, 0.07, 1.5, false, Qt::DashLine});
        const auto words = Wording::dotted(
            {tr("%n order(s)", nullptr, cell.orders), tr("%n courier(s)", nullptr, cell.couriers)});
        content.picture.inscriptions.push_back(
            {heartOfRings(patch.rings), {words, Icon::Layers, Tone::Batch}, false, 20});
    }
    return content;
}

LayerContent LayerPictures::ofOffers(std::span<const Offer> offers, const Desk& desk)
{
    // By OfferState.
    LayerContent content{.swatches = {{tr("open"), Tone::Accent, std::nullopt, Qt::DashLine},
                                      {tr("accepted"), Tone::Good},
                                      {tr("declined"), Tone::Danger, std::nullopt, Qt::DotLine},
                                      {tr("lapsed"), Tone::Warning, std::nullopt, Qt::DashDotLine}},
                         .remark = tr("last 5 min")};
    constexpr std::array icons{Icon::Hourglass, Icon::Check, Icon::Close, Icon::Clock};
    const auto& view = desk.view();
    const auto projection = desk.client().streetMap()->projection;
    for (const auto& offer : offers) {
        const auto state = static_cast<std::size_t>(offer.state);
        const auto* fix = desk.feed().positions.find(offer.courierId);
        const auto* order = offer.orderIds.empty() ? nullptr : view.orders().find(offer.orderIds.front());
        const auto* restaurant = order ? view.restaurants().find(order->restaurantId) : nullptr;
        if (state >= icons.size() || !fix || !restaurant || order->pickedUpAt)
            continue;
        const auto& swatch = content.swatches[state];
        const auto courier = projection.toPlane(fix->location);
        content.picture.strokes.push_back(
            {{{courier, projection.toPlane(restaurant->location)}}, swatch.tone, 2, swatch.dashes});
        const auto words = Wording::dotted(
            {Wording::orderNumbers(offer.orderIds, view), Wording::courier(offer.courierId, view)});
        content.picture.inscriptions.push_back({courier,
                                                {words, icons[state], swatch.tone},
                                                false,
                                                offer.state == OfferState::Accepted ? 5.0 : 20.0,
                                                23});
    }
    std::ranges::stable_partition(content.picture.inscriptions,
                                  [](const Inscription& each) { return each.chip.tone != Tone::Good; });
    return content;
}

} // namespace tiffin::ui
