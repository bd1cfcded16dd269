#include "ui/tracking/photo_dialog.h"

#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QImageReader>
#include <QPushButton>
#include <QScreen>

namespace tiffin::ui {
namespace {

QImage photoIn(QByteArray jpeg, QSize room)
{
    // A small file can claim to be a huge picture.
    constexpr int longestSide = 4096;
    QBuffer file(&jpeg);
    QImageReader reader(&file, "jpeg");
    reader.setAutoDetectImageFormat(false);
    const auto size = reader.size();
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestSide)
        return {};
    reader.setScaledSize(size.scaled(size.boundedTo(room), Qt::KeepAspectRatio));
    return reader.read();
}

} // namespace

PhotoDialog::PhotoDialog(int orderNumber, const QByteArray& jpeg, QWidget* parent) : Dialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 at the door").arg(Wording::orderNumber(orderNumber)));
    auto* photo = new QLabel(tr("The courier's phone sent a file that is not a readable photo."));
    photo->setObjectName("photo");
    photo->setAccessibleName(windowTitle());
    const auto room = QSize(720, 540).boundedTo(screen()->availableSize() - QSize(60, 170));
    if (auto image = photoIn(jpeg, room * devicePixelRatioF()); !image.isNull()) {
        image.setDevicePixelRatio(devicePixelRatioF());
        photo->setPixmap(QPixmap::fromImage(image));
    }
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(12);
    column->addWidget(new Label(windowTitle(), TextStyle::Title));
    column->addWidget(photo);
    column->addWidget(close, 0, Qt::AlignRight);
}

} // namespace tiffin::ui
