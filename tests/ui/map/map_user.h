#pragma once

#include "tests/support/town.h"
#include "ui/map/camera.h"
#include "ui/map/map_view.h"
#include "ui/widgets/selection.h"

class QMimeData;

namespace tiffin::test {

/// A dispatcher at a town's map, who sees only its pixels and its hover card, and uses the real pointer.
class MapUser {
public:
    struct Drop {
        std::vector<OrderId> orders;
        CourierId courier;

        bool operator==(const Drop&) const = default;
    };

    /// Shows the map at 900 by 600 in the dark theme.
    explicit MapUser(const CitySettings& settings = {}, std::shared_ptr<const geo::StreetMap> streets = {});

    /// Waits until the map shows the present and the camera is at rest.
    void look();
    QPoint pixelOf(geo::Point point) const { return map.camera().toScreen(point).toPoint(); }
    bool isInView(geo::Point point) const { return map.rect().contains(pixelOf(point)); }
    /// Whether any pixel within a few of a place on the ground has this colour.
    bool seesAt(geo::Point point, const QColor& colour);
    /// The lines of the card that comes up under the pointer; none over bare ground.
    QStringList cardAt(QPoint pixel);

    /// Each of these then looks.
    void click(QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    void press(Qt::Key key);
    void tap(const QString& button);
    void roll(QPoint pixel, int notches);
    /// Presses at one pixel and moves to another, without letting go.
    void pull(QPoint from, QPoint to);
    void letGo(QPoint pixel);
    /// Brings a drag in from another widget, and says whether the map took it.
    bool dropFromOutside(const QMimeData& drag, QPoint pixel);

    Town town;
    ui::Selection selection;
    ui::MapView map;
    std::vector<Drop> drops;

private:
    void moveTo(QPoint pixel, Qt::MouseButtons held);
};

} // namespace tiffin::test
