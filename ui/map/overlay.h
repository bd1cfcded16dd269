#pragma once

#include "ui/map/drawing.h"
#include "ui/map/markers.h"
#include "ui/map/sprites.h"
#include "ui/map/traces.h"

#include <QDeadlineTimer>

namespace tiffin::ui::map {

/// Orders on their way to a courier under the pointer.
struct Carry {
    std::vector<OrderId> orders;
    /// Where on the map they were picked up; none if they come from a list.
    std::optional<geo::Point> origin;
    QPointF pointer;
    std::optional<CourierId> target;
};

/// All that is live on the map. A change only marks it stale; the work waits for the next frame.
class Overlay : public QObject {
    Q_OBJECT

public:
    Overlay(Client& client, const Selection& selection);

    void add(Drawing* drawing);
    void propose(std::optional<Proposal> proposal);
    void setCarry(std::optional<Carry> carry);
    const std::optional<Carry>& carry() const { return m_carry; }

    const Scene& freshScene();
    /// The scene that the markers were last arranged from.
    const Scene& scene() const { return m_scene; }
    /// The markers as they would be painted now.
    const Markers& arrange(const Camera& camera);
    /// The markers as the user last saw them.
    const Markers& markers() const { return m_markers; }
    /// Where a courier is drawn, or would be if not in a cluster or out of view. Far off if not on the map.
    QPointF positionOf(CourierId courier, const Camera& camera);
    /// Where the focus and its routes lie.
    std::vector<geo::Point> focusPoints();

    /// `lettering` is the base layer's, and `covered` lies under controls.
    void paint(QPainter& painter, const Camera& camera, std::span<const QPointF> lettering,
               std::span<const QRect> covered);

    bool isStale() const { return m_couriersStale || m_placesStale || m_focusStale; }
    /// Whether a courier had still some way to glide in the last frame.
    bool isGliding() const { return m_paintedAt < m_scene.movesUntil(); }
    bool hasMoved() const { return isGliding() && m_client.now() != m_paintedAt; }
    bool isWaiting() const { return m_traces.isWaiting(); }

signals:
    /// The view or the feed has news, which can wait for the next frame.
    void staled();
    /// It should be painted again at once.
    void changed();
    /// The engine has answered with a route's way along the streets.
    void traced();

private:
    void markStale();
    void follow(const Event& event);
    void catchUp(bool wholly);
    void paintMarker(QPainter& painter, const Marker& marker, bool smoothly);
    void paintCarry(QPainter& painter, const Camera& camera);

    Client& m_client;
    const Selection& m_selection;
    Scene m_scene;
    Traces m_traces;
    Focus m_focus;
    Markers m_markers;
    Sprites m_sprites;
    std::vector<Drawing*> m_drawings;
    std::optional<Proposal> m_proposal;
    std::optional<Carry> m_carry;
    Time m_paintedAt;
    QDeadlineTimer m_nextReading;
    bool m_couriersStale = true;
    bool m_placesStale = true;
    bool m_focusStale = true;
    bool m_placesWereLast = false;
};

} // namespace tiffin::ui::map
