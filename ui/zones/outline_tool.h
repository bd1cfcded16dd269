#pragma once

#include "geo/outline.h"
#include "ui/zones/map_tool.h"

namespace tiffin::ui {

/// Draws and reshapes a zone's rings on the map.
class OutlineTool : public MapTool {
    Q_OBJECT

public:
    /// With no rings it begins one. Corners snap to `anchors`, so that neighbours meet exactly.
    OutlineTool(MapView& map, geo::Projection projection, geo::Rings rings, std::vector<GeoPoint> anchors,
                QObject* parent);

    const geo::Rings& rings() const { return m_shape.rings; }
    /// Whether the last ring still takes new corners.
    bool isDrawing() const { return m_shape.drawing; }
    /// Begins another part, or a hole.
    void beginRing();

    void paintGround(QPainter& painter, const map::Camera& camera) override;
    void paintAbove(QPainter& painter, const map::Camera& camera) override;

signals:
    void reshaped();

protected:
    bool takeHold() override;
    void letGo() override;
    void cursorMoved() override;
    void click() override;
    void press() override;
    bool wantsKey(const QKeyEvent& event) const override;
    void takeKey(const QKeyEvent& event) override;

private:
    struct Shape {
        geo::Rings rings;
        bool drawing = false;
    };

    struct Corner {
        std::size_t ring = 0;
        std::size_t index = 0;

        bool operator==(const Corner&) const = default;
    };

    geo::Point placeOf(Corner corner) const;
    GeoPoint snappedCursor() const;
    std::optional<Corner> nearestCorner(Metres within) const;
    /// The corner at which that edge ends.
    std::optional<Corner> nearestEdge(Metres within) const;
    void remember();
    void undo();
    void closeRing();
    void removeCorner();
    void stepToCorner(int step);

    geo::Projection m_projection;
    std::vector<GeoPoint> m_anchors;
    Shape m_shape;
    std::vector<Shape> m_earlier;
    std::optional<Corner> m_held;
};

} // namespace tiffin::ui
