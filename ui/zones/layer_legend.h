#pragma once

#include "ui/zones/layer_pictures.h"

#include <QImage>
#include <QWidget>

namespace tiffin::ui {

/// Says what the colours of the layers that are on mean, in a corner of the map.
class LayerLegend : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString title;
        std::vector<Swatch> swatches;
        QString remark;

        bool operator==(const Row&) const = default;
    };

    explicit LayerLegend(QWidget* map);

    /// With none it hides.
    void setRows(std::vector<Row> rows);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Gives the size that the rows take. Without a painter it only measures.
    QSize layOut(QPainter* painter) const;
    void place();

    std::vector<Row> m_rows;
    /// The map has it painted in every frame.
    QImage m_picture;
};

} // namespace tiffin::ui
