#include "ui/widgets/empty_list.h"

#include "ui/widgets/wording.h"

#include <QAbstractItemView>
#include <QPainter>

namespace tiffin::ui {

void paintIfEmpty(QAbstractItemView& list, const EmptyState& state)
{
    const bool empty = list.model()->rowCount() == 0;
    const auto words = empty ? Wording::dotted({state.title, state.advice}) : QString();
    if (words != list.accessibleDescription())
        list.setAccessibleDescription(words);
    if (!empty)
        return;
    QPainter painter(list.viewport());
    paintEmptyState(painter, list.viewport()->rect(), state);
}

} // namespace tiffin::ui
