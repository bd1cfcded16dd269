#include "ui/map/map_view.h"

#include "ui/map/base_choice.h"
#include "ui/map/city_extent.h"
#include "ui/map/controls.h"
#include "ui/map/gestures.h"
#include "ui/map/online/map_servers.h"
#include "ui/widgets/selection.h"

#include <QPainter>
#include <QTimer>

namespace tiffin::ui {

namespace {

constexpr auto frameInterval = 33ms;
/// About 2 m to a pixel. Any closer, and a short route loses its surroundings.
constexpr int closestFraming = 28;
/// Around a route, for its pins and their tags.
constexpr QMargins roomForPins(24, 34, 24, 8);
constexpr QMargins roomForTags(70, 0, 70, 0);

} // namespace

/// What the camera keeps in view as the widget is resized, until the user steers it.
enum class Framing : std::uint8_t { City, Selection, Free };

/// Joins the layers, the camera and the user's gestures, and decides when a frame is due.
class MapView::Parts : public QObject {
public:
    Parts(MapView& view, Client& client, Selection& selection)
        : overlay(client, selection),
          controls(view),
          gestures(view, client, selection, navigator, overlay),
          m_view(view),
          m_client(client)
    {
        chooseBase();
        m_frames.setTimerType(Qt::PreciseTimer);
        m_frames.setInterval(frameInterval);
        connect(&m_frames, &QTimer::timeout, this, &Parts::tick);
        connect(&overlay, &map::Overlay::staled, this, &Parts::wake);
        connect(&overlay, &map::Overlay::changed, this, &Parts::repaint);
        connect(&overlay, &map::Overlay::traced, this, &Parts::fitTrace);
        connect(&navigator, &map::Navigator::moved, this, &Parts::repaint);
        const auto startAfresh = [this] {
            chooseBase();
            refit();
        };
        connect(&client, &Client::viewReset, this, startAfresh);
        connect(&client, &Client::streetMapChanged, this, startAfresh);
        connect(&selection, &Selection::changed, this, [this] {
            m_framing = m_framing == Framing::Selection ? Framing::Free : m_framing;
            if (!gestures.isSelecting())
                reveal();
        });
        connect(&gestures, &map::Gestures::steered, this, [this] { steer(Framing::Free); });
        connect(&gestures, &map::Gestures::ordersDropped, &view, &MapView::ordersDropped);
        connect(&gestures, &map::Gestures::cityAsked, &view, &MapView::frameCity);
        connect(&gestures, &map::Gestures::selectionAsked, &view, &MapView::frameSelection);
        connect(&controls, &map::Controls::zoomAsked, &gestures, &map::Gestures::zoomAboutMiddle);
        connect(&controls, &map::Controls::cityAsked, &view, &MapView::frameCity);
        connect(&controls, &map::Controls::selectionAsked, &view, &MapView::frameSelection);
        connect(&map::MapServersChoice::instance(), &map::MapServersChoice::changed, this, &Parts::makeBase);
        onThemeChange(this, [this] { repaint(); });
    }

    void frame(Framing framing, bool flying)
    {
        steer(framing);
        m_fitsNextTrace = framing == Framing::Selection;
        if (!m_view.isVisible())
            return;
        const auto camera = framed();
        if (flying && m_painted)
            navigator.flyTo(camera);
        else
            navigator.jumpTo(camera);
        m_fitsNextTrace = m_fitsNextTrace && overlay.isWaiting();
    }

    /// Frames the focus, unless all of it can be seen already.
    void reveal()
    {
        if (gestures.isBusy())
            return;
        if (!m_view.isVisible()) {
            m_revealsWhenShown = true;
            return;
        }
        const auto& camera = navigator.destination();
        const auto clear = camera.frame().marginsRemoved(controls.margins() / 2);
        const auto isSeen = [&](geo::Point point) { return clear.contains(camera.toScreen(point)); };
        if (!std::ranges::all_of(overlay.focusPoints(), isSeen))
            frame(Framing::Selection, true);
    }

    void reveal(const geo::Box& ground)
    {
        const auto& camera = navigator.destination();
        const auto shown = camera.toPlane(camera.frame().marginsRemoved(controls.margins() / 2));
        const bool tiny = std::max(ground.width(), ground.height()) < 12 * camera.metresPerPixel();
        if (shown.contains(ground.min) && shown.contains(ground.max) && !tiny)
            return;
        steer(Framing::Free);
        navigator.flyTo(camera.fitting(ground, controls.margins(), closestFraming));
    }

    void pan(QPointF pixels)
    {
        steer(Framing::Free);
        navigator.drag(pixels);
    }

    void refit()
    {
        controls.arrange();
        navigator.setScreen(m_view.size(), m_view.devicePixelRatioF());
        if (m_framing != Framing::Free)
            frame(m_framing, false);
        if (m_view.isVisible() && std::exchange(m_revealsWhenShown, false))
            reveal();
    }

    void paint(QPainter& painter)
    {
        // A city that opens empty is framed once it has restaurants.
        if (m_view.devicePixelRatioF() != navigator.camera().pixelRatio() ||
            (m_framing == Framing::City && m_framedEmpty && !m_client.view().restaurants().empty()))
            refit();
        const auto& camera = navigator.camera();
        m_base->prepare(navigator.destination());
        m_base->paint(painter, camera);
        overlay.paint(painter, camera, m_base->lettering(camera), controls.covered());
        controls.paint(painter, camera, m_base->attribution());
        m_painted = true;
        m_due = false;
        // Counted from this frame, so that a pan, which brings its own frames, gets none in between.
        m_frames.start();
    }

    bool isSettled() const
    {
        return !m_view.isVisible() || (!m_due && !navigator.isFlying() && !overlay.isStale() &&
                                       !overlay.isWaiting() && m_base->isReady(navigator.camera()));
    }

    map::Navigator navigator;
    map::Overlay overlay;
    map::Controls controls;
    map::Gestures gestures;

private:
    void chooseBase()
    {
        if (m_client.streetMap() == m_map)
            return;
        m_map = m_client.streetMap();
        makeBase();
        steer(Framing::City);
    }

    void makeBase()
    {
        m_base = map::makeBaseLayer(m_map, m_map->projection);
        connect(m_base.get(), &map::BaseLayer::changed, this, &Parts::repaint);
        repaint();
    }

    void steer(Framing framing)
    {
        m_framing = framing;
        m_fitsNextTrace = false;
    }

    /// The way along the streets may swing wider than its stops.
    void fitTrace()
    {
        if (m_fitsNextTrace && m_framing == Framing::Selection && !overlay.isWaiting())
            frame(Framing::Selection, true);
    }

    map::Camera framed()
    {
        const auto& scene = overlay.freshScene();
        m_framedEmpty = scene.restaurants().empty();
        navigator.setExtent(map::extentOf(*m_map, scene));
        const auto& camera = navigator.camera();
        const auto heart = map::heartOf(*m_map, scene);
        const auto points = overlay.focusPoints();
        if (m_framing != Framing::Selection || points.empty())
            return camera.fitting(heart, controls.margins(), closestFraming);
        const auto box = map::boxAround(points);
        const auto margins = controls.margins() + roomForPins;
        return camera.fitting(box, margins, closestFraming).leaningInto(heart, box, margins + roomForTags);
    }

    void repaint()
    {
        m_due = true;
        m_view.update();
    }

    void wake()
    {
        if (m_view.isVisible() && !m_frames.isActive())
            m_frames.start();
    }

    void tick()
    {
        gestures.updateCard();
        if (!m_view.isVisible() || !(overlay.isStale() || overlay.isGliding()))
            m_frames.stop();
        else if (overlay.isStale() || overlay.hasMoved())
            m_view.update();
    }

    MapView& m_view;
    Client& m_client;
    std::shared_ptr<const geo::StreetMap> m_map;
    std::unique_ptr<map::BaseLayer> m_base;
    QTimer m_frames;
    Framing m_framing = Framing::City;
    bool m_framedEmpty = true;
    bool m_fitsNextTrace = false;
    bool m_revealsWhenShown = false;
    bool m_painted = false;
    bool m_due = true;
};

MapView::MapView(Client& client, Selection& selection, QWidget* parent)
    : QWidget(parent), m_parts(std::make_unique<Parts>(*this, client, selection))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Live map"));
    setMinimumSize(240, 180);
}

MapView::~MapView() = default;

void MapView::frameSelection()
{
    m_parts->frame(Framing::Selection, true);
}

void MapView::frameCity()
{
    m_parts->frame(Framing::City, true);
}

void MapView::reveal(const geo::Box& ground)
{
    m_parts->reveal(ground);
}

void MapView::pan(QPointF pixels)
{
    m_parts->pan(pixels);
}

void MapView::addDrawing(map::Drawing* drawing)
{
    m_parts->overlay.add(drawing);
}

void MapView::showProposal(CourierId courier, std::vector<Stop> stops)
{
    m_parts->overlay.propose(map::Proposal{courier, std::move(stops)});
    m_parts->reveal();
}

void MapView::clearProposal()
{
    m_parts->overlay.propose(std::nullopt);
}

QPoint MapView::positionOf(CourierId courier) const
{
    return m_parts->overlay.positionOf(courier, camera()).toPoint();
}

const map::Camera& MapView::camera() const
{
    return m_parts->navigator.camera();
}

bool MapView::isSettled() const
{
    return m_parts->isSettled();
}

bool MapView::event(QEvent* event)
{
    const auto type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::LayoutDirectionChange)
        m_parts->refit();
    return QWidget::event(event);
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_parts->paint(painter);
}

} // namespace tiffin::ui
