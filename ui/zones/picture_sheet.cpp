#include "ui/zones/picture_sheet.h"

#include "ui/map/sprites.h"
#include "ui/widgets/painting.h"

#include <QGuiApplication>
#include <QPainter>

namespace tiffin::ui {

namespace {

QImage paintedSheet(const Picture& picture, const map::Camera& camera, const Theme& colours)
{
    auto image = map::blankImage(camera.size(), camera.pixelRatio());
    QPainter painter(&image);
    paintPicture(painter, picture, camera, colours);
    return image;
}

} // namespace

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
    m_stale = true;
    if (m_picture.isEmpty()) {
        m_painted.reset();
        m_image = {};
    }
    emit changed();
}

void PictureSheet::paintGround(QPainter& painter, const map::Camera& camera)
{
    constexpr QSize spare(520, 520);
    if (m_picture.isEmpty())
        return;
    // In the midst of zooming, an image would serve for one frame.
    if (camera.zoom() != std::round(camera.zoom()))
        return paintPicture(painter, m_picture, camera);

    const auto placeOfImage = [&] {
        return QRectF(m_painted->corner() - camera.corner(), m_painted->size());
    };
    const map::Camera wide(camera.centre(), camera.zoom(), camera.size() + spare, camera.pixelRatio());
    const bool serves = m_painted && m_painted->zoom() == camera.zoom() &&
                        m_painted->pixelRatio() == camera.pixelRatio() &&
                        placeOfImage().contains(camera.frame());
    const bool isSmall = m_picture.patches.size() + m_picture.strokes.size() < 20;
    if (!serves || (m_stale && isSmall)) {
        m_stale = false;
        take(wide, paintedSheet(m_picture, wide, theme()));
    } else if (m_stale || !placeOfImage().adjusted(150, 150, -150, -150).contains(camera.frame())) {
        paintAhead(wide);
    }
    painter.drawImage(placeOfImage().topLeft(), m_image);
}

void PictureSheet::paintAhead(const map::Camera& wide)
{
    if (std::exchange(m_paintingAhead, true))
        return;
    m_stale = false;
    m_painters.start([this, wide, picture = m_picture, colours = theme(), replaces = m_images] {
        const auto arrive = [this, wide, replaces, image = paintedSheet(picture, wide, colours)] {
            m_paintingAhead = false;
            if (m_painted && replaces == m_images)
                take(wide, image);
            emit changed();
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

void PictureSheet::take(const map::Camera& wide, QImage image)
{
    ++m_images;
    m_painted = wide;
    m_image = std::move(image);
    placeInscriptions(wide);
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
