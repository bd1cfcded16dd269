#pragma once

#include "ui/map/drawing.h"
#include "ui/zones/picture.h"

#include <QCache>
#include <QImage>

namespace tiffin::ui {

/// Shows a picture on the map. It is painted once, a little larger than the map, and a pan only copies it.
class PictureSheet : public map::Drawing {
    Q_OBJECT

public:
    explicit PictureSheet(QObject* parent);

    void show(Picture picture);
    const Picture& picture() const { return m_picture; }

    void paintGround(QPainter& painter, const map::Camera& camera) override;
    void paintAbove(QPainter& painter, const map::Camera& camera) override;

private:
    void placeInscriptions(const map::Camera& camera);
    QImage imageOf(const Inscription& inscription, double pixelRatio);

    Picture m_picture;
    QImage m_image;
    /// What the image shows. None once that is out of date.
    std::optional<map::Camera> m_painted;
    /// The inscriptions that have room, and where they lie on that image.
    std::vector<std::pair<QRect, QImage>> m_plates;
    QCache<QString, QImage> m_plateImages{1000};
};

} // namespace tiffin::ui
