#pragma once

#include "ui/map/camera.h"

#include <QObject>

#include <vector>

class QPainter;

namespace tiffin::ui::map {

/// The ground that the live markers are painted over.
class BaseLayer : public QObject {
    Q_OBJECT

public:
    /// Starts whatever slow work a camera at rest needs, in place of any that was asked for before.
    virtual void prepare(const Camera& /*camera*/) {}
    /// Whether painting for a camera at rest would leave nothing out.
    virtual bool isReady(const Camera& /*camera*/) const { return true; }
    /// Covers every pixel with the best that is at hand, and never waits.
    virtual void paint(QPainter& painter, const Camera& camera) = 0;
    /// Points on the screen that the layer has lettered over, a line's height apart or closer.
    virtual std::vector<QPointF> lettering(const Camera& /*camera*/) const { return {}; }
    /// A credit that must be shown with the layer.
    virtual QString attribution() const = 0;

signals:
    void changed();
};

} // namespace tiffin::ui::map
