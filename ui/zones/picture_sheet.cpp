#include "ui/zones/picture_sheet.h"

#include "ui/map/sprites.h"

#include <QPainter>

namespace tiffin::ui {

PictureSheet::PictureSheet(QObject* parent) : Drawing(parent)
{
    onThemeChange(this, [this] { m_painted.reset(); });
}

void PictureSheet::show(Picture picture)
{
    if (picture == m_picture)
        return;
    m_picture = std::move(picture);
    m_painted.reset();
    if (m_picture.isEmpty())
        m_image = {};
    emit changed();
}

void PictureSheet::paintGround(QPainter& painter, const map::Camera& camera)
{
    constexpr QSize spare(400, 400);
    if (m_picture.isEmpty())
        return;
    // In the midst of zooming, an image would serve for one frame.
    if (camera.zoom() != std::round(camera.zoom()))
        return paintPicture(painter, m_picture, camera);

    const auto placeOfImage = [&] {
        return QRectF(m_painted->corner() - camera.corner(), m_painted->size());
    };
    if (!m_painted || m_painted->zoom() != camera.zoom() || m_painted->pixelRatio() != camera.pixelRatio() ||
        !placeOfImage().contains(camera.frame())) {
        m_painted = map::Camera(camera.centre(), camera.zoom(), camera.size() + spare, camera.pixelRatio());
        m_image = map::blankImage(m_painted->size(), camera.pixelRatio());
        QPainter sheet(&m_image);
        paintPicture(sheet, m_picture, *m_painted);
    }
    painter.drawImage(placeOfImage().topLeft(), m_image);
}

} // namespace tiffin::ui
