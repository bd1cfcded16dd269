#include "ui/forms/drop_menu.h"

#include <QMenu>
#include <QStyle>

namespace tiffin::ui {

void dropMenu(QMenu& menu, const QWidget& from, Qt::Alignment edge)
{
    constexpr int gap = 4;
    const auto box = QStyle::alignedRect(from.layoutDirection(), edge, menu.sizeHint(), from.rect());
    menu.popup(from.mapToGlobal(QPoint(box.left(), from.height() + gap)));
}

} // namespace tiffin::ui
