#include "ui/zones/picture_sheet.h"

#include "ui/map/sprites.h"
#include "ui/widgets/painting.h"

#include <QGuiApplication>
#include <QPainter>

namespace tiffin::ui {

PictureSheet::PictureSheet(QObject* parent) : Drawing(parent)
{
    onThemeChange(this, [this] {
        m_painted.reset();
        m_plateImages.clear();
    });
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
        placeInscriptions(*m_painted);
    }
    painter.drawImage(placeOfImage().topLeft(), m_image);
}

void PictureSheet::paintAbove(QPainter& painter, const map::Camera& camera)
{
    if (!m_painted || m_painted->zoom() != camera.zoom())
        return;
    for (const auto& [box, image] : m_plates)
        painter.drawImage(box.topLeft() + m_painted->corner() - camera.corner(), image);
}

void PictureSheet::placeInscriptions(const map::Camera& camera)
{
    constexpr std::size_t most = 400;
    m_plates.clear();
    for (const auto& inscription : m_picture.inscriptions) {
        const auto pixel = camera.toScreen(inscription.point) - QPointF(0, inscription.lift);
        if (camera.metresPerPixel() > inscription.farthest || !camera.frame().contains(pixel) ||
            m_plates.size() == most)
            continue;
        const auto image = imageOf(inscription, camera.pixelRatio());
        QRect box({}, image.deviceIndependentSize().toSize());
        box.moveCenter(pixel.toPoint());
        if (std::ranges::none_of(m_plates, [&](const auto& other) { return other.first.intersects(box); }))
            m_plates.emplace_back(box, image);
    }
}

QImage PictureSheet::imageOf(const Inscription& inscription, double pixelRatio)
{
    const auto& chip = inscription.chip;
    const auto key = QChar(u'a' + static_cast<int>(chip.tone)) + chip.text;
    if (const auto* known = m_plateImages.object(key); known && known->devicePixelRatio() == pixelRatio)
        return *known;
    const auto font = fontOf(11, QFont::DemiBold);
    const QRect box({}, inscription.bare ? QSize(qRound(textWidth(chip.text, font)) + 8, 15)
                                         : QSize(std::min(chipWidth(chip), 280), Chip::usualHeight));
    auto image = map::blankImage(box.size(), pixelRatio);
    QPainter painter(&image);
    painter.setLayoutDirection(QGuiApplication::layoutDirection());
    if (inscription.bare) {
        paintBox(painter, box, 4, theme().wash(chip.tone));
        paintText(painter, box, chip.text, font, theme().text, Qt::AlignHCenter);
    } else {
        paintChip(painter, box, chip);
    }
    painter.end();
    m_plateImages.insert(key, new QImage(image));
    return image;
}

} // namespace tiffin::ui
