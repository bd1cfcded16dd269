#include "ui/widgets/tab_order.h"

#include "ui/widgets/focus_ring.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace tiffin::ui {

namespace {

constexpr auto tabsLast = "tabsLast";

void appendLaidOut(const QLayout& layout, QList<QWidget*>& widgets)
{
    std::vector<int> items(static_cast<std::size_t>(layout.count()));
    std::iota(items.begin(), items.end(), 0);
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        std::ranges::stable_sort(items, {}, [grid](int item) {
            std::array<int, 4> cell{};
            grid->getItemPosition(item, cell.data(), &cell[1], &cell[2], &cell[3]);
            return cell;
        });
    }
    for (const int index : items) {
        auto* item = layout.itemAt(index);
        if (item->widget())
            widgets << item->widget();
        else if (item->layout())
            appendLaidOut(*item->layout(), widgets);
    }
}

/// Those that no layout holds come last, row by row.
QList<QWidget*> childrenAsRead(const QWidget& parent)
{
    QList<QWidget*> children;
    if (parent.layout())
        appendLaidOut(*parent.layout(), children);
    auto placed = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    placed.removeIf([&](QWidget* child) { return children.contains(child); });
    std::ranges::stable_sort(placed, {}, [&](const QWidget* child) {
        return std::pair(child->y(), parent.isRightToLeft() ? -child->geometry().right() : child->x());
    });
    children += placed;
    // The focus moves on from a widget that has just been hidden, so that one keeps its place.
    children.removeIf([focused = parent.window()->focusWidget()](const QWidget* child) {
        return child->isWindow() || (child->isHidden() && !child->isAncestorOf(focused));
    });
    return children;
}

/// Each widget comes before its children.
void appendAsRead(const QWidget& parent, QList<QWidget*>& widgets, std::map<qlonglong, QList<QWidget*>>& last)
{
    for (auto* child : childrenAsRead(parent)) {
        const auto turn = child->property(tabsLast);
        auto& list = turn.isValid() ? last[turn.toLongLong()] : widgets;
        list << child;
        appendAsRead(*child, list, last);
    }
}

QList<QWidget*> widgetsAsRead(const QWidget& part)
{
    QList<QWidget*> widgets;
    std::map<qlonglong, QList<QWidget*>> last;
    appendAsRead(part, widgets, last);
    for (const auto& [turn, late] : last)
        widgets += late;
    return widgets;
}

/// A page with nothing to stop at could otherwise be scrolled only by the wheel.
bool scrollsOnlyByItself(const QWidget& widget)
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(&widget);
    return area && !qobject_cast<const QAbstractItemView*>(area) &&
           area->verticalScrollBar()->maximum() > 0 && tabStopsOf(widget).isEmpty();
}

bool isUsable(const QWidget* widget)
{
    return widget->isEnabled() && widget->isVisibleTo(widget->window());
}

bool isTabStop(const QWidget* widget)
{
    return isUsable(widget) && !widget->focusProxy() &&
           ((widget->focusPolicy() & Qt::TabFocus) != 0 || scrollsOnlyByItself(*widget));
}

void scrollTo(QWidget& widget)
{
    for (auto* part = &widget; !part->isWindow(); part = part->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(part->parentWidget()))
            area->ensureWidgetVisible(&widget, 8, 8);
    }
}

} // namespace

QList<QWidget*> tabStopsOf(const QWidget& part)
{
    auto stops = widgetsAsRead(part);
    stops.removeIf(std::not_fn(isTabStop));
    return stops;
}

bool tabOnward(QWidget& window, bool forward)
{
    auto widgets = widgetsAsRead(window);
    if (!forward)
        std::ranges::reverse(widgets);
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(widgets, isTabStop);
    if (next == widgets.end())
        return false;
    auto* stop = *next;
    // Qt also comes here when it takes the focus from what is hidden or disabled, which may be after a click.
    const bool byKey = !window.focusWidget() || isUsable(window.focusWidget());
    if (byKey) {
        window.setAttribute(Qt::WA_KeyboardFocusChange);
        scrollTo(*stop);
    }
    stop->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    if (byKey)
        FocusRing::showIn(window);
    return true;
}

void tabLastTo(QWidget* part)
{
    static qlonglong turns = 0;
    part->setProperty(tabsLast, ++turns);
}

} // namespace tiffin::ui
