#include "ui/sharing/qr_view.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QPainter>
#include <qrcodegen/qrcodegen.hpp>

namespace tiffin::ui {

QrView::QrView()
{
    speakItems(this, QAccessible::Graphic, {});
    setAccessibleName(QCoreApplication::translate("QrView", "QR code"));
    setFixedSize(224, 224);
}

void QrView::setText(const QString& text)
{
    constexpr int quietZone = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * quietZone;
    m_modules = QImage(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            m_modules.setPixelColor(x, y,
                                    code.getModule(x - quietZone, y - quietZone) ? Qt::black : Qt::white);
    }
    update();
}

void QrView::paintEvent(QPaintEvent*)
{
    if (m_modules.isNull())
        return;
    QPainter painter(this);
    paintBox(painter, rect(), 8, Qt::white, theme().line);
    // A whole number of the screen's pixels to a module keeps the edges sharp.
    const auto ratio = devicePixelRatioF();
    auto scaled =
        m_modules.scaled(m_modules.size() * static_cast<int>((width() - 6) * ratio / m_modules.width()));
    scaled.setDevicePixelRatio(ratio);
    const auto inset = static_cast<int>((width() - scaled.width() / ratio) / 2);
    painter.drawImage(inset, inset, scaled);
}

} // namespace tiffin::ui
