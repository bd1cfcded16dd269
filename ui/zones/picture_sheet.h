#pragma once

#include "ui/map/drawing.h"
#include "ui/zones/picture.h"

#include <QCache>
#include <QImage>
#include <QThreadPool>

namespace tiffin::ui {

/// Shows a picture on the map. It is painted once, a little larger than the map, and a pan only copies it. A
/// large one is painted again on another thread, while the last image serves.
class PictureSheet : public map::Drawing {
    Q_OBJECT

public:
    explicit PictureSheet(QObject* parent);

    void show(Picture picture);
    const Picture& picture() const { return m_picture; }

    void paintGround(QPainter& painter, const map::Camera& camera) override;
    void paintAbove(QPainter& painter, const map::Camera& camera) override;

private:
    void paintAhead(const map::Camera& wide);
    void take(const map::Camera& wide, QImage image);
    void placeInscriptions(const map::Camera& camera);
    QImage imageOf(const Inscription& inscription, double pixelRatio);

    Picture m_picture;
    QImage m_image;
    /// What the image shows. None if it is of no use.
    std::optional<map::Camera> m_painted;
    /// The inscriptions that have room, and where they lie on that image.
    std::vector<std::pair<QRect, QImage>> m_plates;
    QCache<QString, QImage> m_plateImages{1000};
    bool m_stale = false;
    bool m_paintingAhead = false;
    /// Counts the images, so that one from the other thread never replaces a newer one.
    int m_images = 0;
    QThreadPool m_painters;
};

} // namespace tiffin::ui
