#pragma once

#include "ui/map/camera.h"

#include <QObject>

class QPainter;

namespace tiffin::ui::map {

/// What another part of the console paints on the map, whichever base it has.
class Drawing : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Under the markers, and over them.
    virtual void paintGround(QPainter& /*painter*/, const Camera& /*camera*/) {}
    virtual void paintAbove(QPainter& /*painter*/, const Camera& /*camera*/) {}

signals:
    void changed();
};

} // namespace tiffin::ui::map
