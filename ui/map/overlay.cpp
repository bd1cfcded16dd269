#include "ui/map/overlay.h"

#include "ui/map/captions.h"
#include "ui/map/route_painter.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QTimer>

namespace tiffin::ui::map {

namespace {

/// A metropolis is read no more often than this: its couriers one time, and its places the next.
constexpr auto betweenReadings = 100ms;
/// With more markers in view than this, they move by whole pixels.
constexpr std::size_t mostSmoothMarkers = 600;

} // namespace

Overlay::Overlay(Client& client, const Selection& selection)
    : m_client(client), m_selection(selection), m_scene(client), m_traces(client, m_scene)
{
    connect(&client, &Client::eventApplied, this, &Overlay::follow);
    connect(&client, &Client::feedChanged, this, &Overlay::markStale);
    const auto startAfresh = [this] {
        m_scene.reset();
        m_traces.follow({}, {});
        markStale();
    };
    connect(&client, &Client::viewReset, this, startAfresh);
    connect(&client, &Client::streetMapChanged, this, startAfresh);
    connect(&selection, &Selection::changed, this, [this] {
        m_focusStale = true;
        emit changed();
    });
    connect(&m_traces, &Traces::changed, this, &Overlay::changed);
    connect(&m_traces, &Traces::changed, this, &Overlay::traced);
}

void Overlay::markStale()
{
    const bool news = !m_focusStale;
    m_couriersStale = m_placesStale = m_focusStale = true;
    if (news)
        emit staled();
}

void Overlay::follow(const Event& event)
{
    markStale();
    bool roadsChanged = false;
    event.forEachPut<Condition>(
        [&](const Condition& condition) { roadsChanged = roadsChanged || !condition.roads.empty(); });
    if (!roadsChanged)
        return;
    const auto traceAgain = [this] {
        m_traces.follow({}, {});
        markStale();
    };
    traceAgain();
    // The engine leaves the streets as they are until a plan that is under way is made.
    QTimer::singleShot(4s, this, traceAgain);
}

void Overlay::add(Drawing* drawing)
{
    m_drawings.push_back(drawing);
    connect(drawing, &Drawing::changed, this, &Overlay::changed);
    connect(drawing, &QObject::destroyed, this, [this, drawing] {
        std::erase(m_drawings, drawing);
        emit changed();
    });
    emit changed();
}

void Overlay::propose(std::optional<Proposal> proposal)
{
    m_proposal = std::move(proposal);
    m_focusStale = true;
    emit changed();
}

void Overlay::setCarry(std::optional<Carry> carry)
{
    m_carry = std::move(carry);
    emit changed();
}

void Overlay::catchUp(bool wholly)
{
    const bool paced = !wholly && m_scene.isMetropolis();
    const bool due = !paced || m_nextReading.hasExpired();
    const bool couriers = due && m_couriersStale && (!paced || m_placesWereLast || !m_placesStale);
    const bool places = due && m_placesStale && !(paced && couriers);
    if (couriers || places)
        m_nextReading.setRemainingTime(betweenReadings);
    if (couriers) {
        m_scene.readCouriers();
        m_couriersStale = m_placesWereLast = false;
    }
    if (places) {
        m_scene.readPlaces();
        m_placesStale = false;
        m_placesWereLast = true;
    }
    if (std::exchange(m_focusStale, false)) {
        const auto& view = m_client.view();
        m_focus = m_proposal ? focusOn(*m_proposal, view, m_scene) : focusOn(m_selection, view, m_scene);
    }
    m_traces.follow(m_focus.itineraries, m_client.now());
}

const Scene& Overlay::freshScene()
{
    catchUp(true);
    return m_scene;
}

const Markers& Overlay::arrange(const Camera& camera)
{
    catchUp(false);
    m_markers.arrange(m_scene, m_focus, camera, m_client.now());
    return m_markers;
}

QPointF Overlay::positionOf(CourierId courier, const Camera& camera)
{
    catchUp(true);
    if (const auto* marker = arrange(camera).find(courier))
        return marker->middle;
    const auto* mark = m_scene.find(courier);
    return mark ? camera.toScreen(mark->glide.at(m_client.now())) : QPointF(-1000, -1000);
}

std::vector<geo::Point> Overlay::focusPoints()
{
    catchUp(true);
    const auto now = m_client.now();
    auto points = m_focus.points(m_scene, now);
    if (!m_traces.isWaiting()) {
        for (const auto& leg : m_traces.legs(now))
            points.insert(points.end(), leg.line.begin(), leg.line.end());
    }
    return points;
}

void Overlay::paint(QPainter& painter, const Camera& camera, std::span<const QPointF> lettering,
                    std::span<const QRect> covered)
{
    const auto now = m_client.now();
    const auto& all = arrange(camera).all();
    const bool smoothly = std::exchange(m_paintedAt, now) != now && all.size() <= mostSmoothMarkers;
    m_sprites.prepare(camera.pixelRatio());
    const auto legs = m_traces.legs(now);
    const auto routes = pointsAlong(legs, camera);
    const auto captions =
        placeCaptions(m_markers, m_scene, m_client, camera, {lettering, routes, covered}, m_sprites);
    const auto paintCaptions = [&](bool tags) {
        for (const auto& [caption, box] : captions) {
            if (caption.tag == tags)
                m_sprites.paint(painter, caption, box.topLeft());
        }
    };

    for (auto* drawing : m_drawings)
        drawing->paintGround(painter, camera);
    // Other places and clusters lie under the route, or they would break it up and pass for its stops.
    const auto aboveRoute = std::ranges::find_if(all, [](const Marker& marker) {
        return marker.focused || marker.as<CourierId>() || marker.symbol.shape == Shape::Triangle;
    });
    for (const auto& marker : std::span(all.begin(), aboveRoute))
        paintMarker(painter, marker, false);
    paintCaptions(false);
    paintLegs(painter, legs, camera);
    for (const auto& marker : std::span(aboveRoute, all.end()))
        paintMarker(painter, marker, smoothly && marker.moving);
    paintCaptions(true);
    for (auto* drawing : m_drawings)
        drawing->paintAbove(painter, camera);
    if (m_carry)
        paintCarry(painter, camera);
}

void Overlay::paintMarker(QPainter& painter, const Marker& marker, bool smoothly)
{
    const auto& body = marker.symbol;
    const auto paintPart = [&](Symbol part, QPointF offset = {}) {
        part.dimmed = body.dimmed && part.ink != Ink::Warning;
        m_sprites.paint(painter, part, marker.middle + offset, smoothly);
    };
    const auto* cluster = marker.as<Cluster>();

    if (marker.focused && marker.as<CourierId>())
        paintPart({Shape::Halo, Ink::Route, 18});
    if (marker.heading >= 0) {
        const auto step = static_cast<std::uint16_t>(qRound(marker.heading / 360 * noseSteps) % noseSteps);
        paintPart({.shape = Shape::Nose, .ink = body.ink, .radius = body.radius, .figure = step});
    }
    paintPart(body);
    if (cluster)
        paintPart(figureSymbol(Shape::Count, Ink::Door, cluster->census.total()));
    if (marker.badge > 0) {
        const double shoulder = std::round(body.radius * 0.85);
        paintPart(figureSymbol(Shape::Badge, cluster ? Ink::Warning : Ink::Door, std::min(marker.badge, 100)),
                  {shoulder, -shoulder});
    }
}

void Overlay::paintCarry(QPainter& painter, const Camera& camera)
{
    const auto* target = m_carry->target ? m_markers.find(*m_carry->target) : nullptr;
    if (m_carry->origin) {
        const Leg thread{
            {*m_carry->origin, camera.toPlane(target ? target->middle : m_carry->pointer)}, true, true};
        paintLegs(painter, {&thread, 1}, camera);
    }
    if (target) {
        auto lit = *target;
        lit.symbol.dimmed = false;
        m_sprites.paint(painter, {Shape::Halo, Ink::Proposal, 22}, lit.middle);
        paintMarker(painter, lit, false);
    } else if (m_carry->origin) {
        const Caption tag{Wording::orderNumbers(m_carry->orders, m_client.view()), Ink::Proposal, true};
        m_sprites.paint(painter, tag, m_carry->pointer + QPointF(14, 8));
    }
}

} // namespace tiffin::ui::map
