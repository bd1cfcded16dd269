#pragma once

#include "geo/plane.h"
#include "protocol/fleet.h"

#include <QWidget>

#include <memory>
#include <vector>

namespace tiffin {
class Client;
}

namespace tiffin::ui {

class Selection;

namespace map {
class Camera;
class Drawing;
} // namespace map

/// The live map of one city: its streets, restaurants, couriers and orders, and the selection's route.
class MapView : public QWidget {
    Q_OBJECT

public:
    MapView(Client& client, Selection& selection, QWidget* parent = nullptr);
    ~MapView() override;

    /// Fits the selection and its route, or the city if nothing is selected.
    void frameSelection();
    void frameCity();
    /// Fits some ground, unless all of it can be seen already and is not tiny.
    void reveal(const geo::Box& ground);
    /// Moves the ground by so many pixels.
    void pan(QPointF pixels);

    /// Paints it, over those added before, for as long as it lives.
    void addDrawing(map::Drawing* drawing);

    /// Draws the stops that a courier would have after an override, in place of the selection's route.
    void showProposal(CourierId courier, std::vector<Stop> stops);
    void clearProposal();

    /// Where the courier is drawn, in this widget's coordinates.
    QPoint positionOf(CourierId courier) const;
    const map::Camera& camera() const;
    /// Whether the picture is complete: its tiles are painted and its paths fetched.
    bool isSettled() const;

signals:
    void ordersDropped(const std::vector<tiffin::OrderId>& orders, tiffin::CourierId courier);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tiffin::ui
