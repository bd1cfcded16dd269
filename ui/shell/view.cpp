#include "ui/shell/view.h"

#include <QCoreApplication>

namespace tiffin::ui {
namespace {

struct ViewText {
    Q_DECLARE_TR_FUNCTIONS(View)
};

} // namespace

QString titleOf(View view)
{
    switch (view) {
    case View::Dispatch:
        return ViewText::tr("Dispatch");
    case View::Fleet:
        return ViewText::tr("Fleet");
    case View::Restaurant:
        return ViewText::tr("Restaurant");
    case View::Kitchen:
        return ViewText::tr("Kitchen");
    case View::Dining:
        return ViewText::tr("Dining");
    case View::Manage:
        return ViewText::tr("Manage");
    case View::Insights:
        return ViewText::tr("Insights");
    }
    return {};
}

QKeySequence keyOf(View view)
{
    return Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(view));
}

std::vector<View> viewsOf(const Caller& caller)
{
    if (caller.kind == AccountKind::Administrator || caller.kind == AccountKind::Dispatcher)
        return {View::Dispatch, View::Fleet,  View::Restaurant, View::Kitchen,
                View::Dining,   View::Manage, View::Insights};
    if (caller.kind == AccountKind::Manager)
        return {View::Restaurant, View::Kitchen, View::Dining, View::Insights};
    if (caller.kind == AccountKind::Waiter)
        return {View::Dining, View::Restaurant, View::Kitchen};
    if (caller.kind == AccountKind::KitchenScreen)
        return {View::Kitchen};
    return {};
}

} // namespace tiffin::ui
