#include "ui/widgets/mirroring_style.h"

#include "core/local_text.h"

#include <QLayout>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {
namespace {

template <class Holder>
void swapSideMargins(Holder& holder)
{
    if (const auto margins = holder.contentsMargins(); margins.left() != margins.right())
        holder.setContentsMargins(margins.right(), margins.top(), margins.left(), margins.bottom());
}

void swapMarginsWithin(QLayout& layout)
{
    swapSideMargins(layout);
    for (int index = 0; index < layout.count(); ++index) {
        if (auto* inner = layout.itemAt(index)->layout())
            swapMarginsWithin(*inner);
    }
}

} // namespace

void MirroringStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // A widget is polished again for each new theme.
    constexpr const char* done = "marginsMirrored";
    if (!widget->isRightToLeft() || widget->property(done).toBool())
        return;
    widget->setProperty(done, true);
    swapSideMargins(*widget);
    if (widget->layout())
        swapMarginsWithin(*widget->layout());
}

void MirroringStyle::drawItemText(QPainter* painter, const QRect& box, int flags, const QPalette& palette,
                                  bool enabled, const QString& text, QPalette::ColorRole role) const
{
    const auto* button = dynamic_cast<const QPushButton*>(painter->device());
    auto place = box;
    if (button && button->isRightToLeft() && !button->icon().isNull()) {
        flags = (flags & ~Qt::AlignHorizontal_Mask) | (Qt::AlignRight | Qt::AlignAbsolute).toInt();
        // An upright first letter would touch the icon.
        place.translate(-2, 0);
    }
    QProxyStyle::drawItemText(painter, place, flags, palette, enabled, inOwnDirection(text), role);
}

} // namespace tiffin::ui
