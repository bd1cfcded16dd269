#pragma once

#include "ui/map/base_layer.h"

namespace tiffin::ui::map {

/// Squared paper, for a city that has no streets.
class GridLayer final : public BaseLayer {
public:
    explicit GridLayer(QString attribution) : m_attribution(std::move(attribution)) {}

    void paint(QPainter& painter, const Camera& camera) override;
    QString attribution() const override { return m_attribution; }

private:
    QString m_attribution;
};

/// The length of the scale bar, which is also the side of the grid's large squares.
Metres scaleLength(const Camera& camera);

} // namespace tiffin::ui::map
