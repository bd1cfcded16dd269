#include "ui/widgets/dialog.h"

#include "ui/widgets/tab_order.h"

namespace tiffin::ui {

bool Dialog::focusNextPrevChild(bool next)
{
    return tabOnward(*this, next);
}

} // namespace tiffin::ui
