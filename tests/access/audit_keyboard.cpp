#include "tests/access/audits.h"
#include "ui/widgets/focus_ring.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QButtonGroup>
#include <QMenu>
#include <QRegularExpression>
#include <QTest>

namespace tiffin::test {

namespace {

constexpr int mostStops = 300;

QRect boxInWindow(const QWidget& widget)
{
    return widget.rect().translated(widget.mapTo(widget.window(), QPoint()));
}

/// As it would be with nothing scrolled.
QRect boxOnPage(const QWidget& widget)
{
    auto box = boxInWindow(widget);
    for (const auto* part = &widget; !part->isWindow(); part = part->parentWidget()) {
        if (part->parentWidget()->objectName() == "qt_scrollarea_viewport")
            box.translate(-part->pos());
    }
    return box;
}

bool isRinged(const QWidget& focused)
{
    const auto* ring = focused.window()->findChild<ui::FocusRing*>(QString(), Qt::FindDirectChildrenOnly);
    return ring && ring->isVisible() && ring->geometry().intersects(boxInWindow(focused));
}

/// Tab first goes through the parts of a date, and the links of a label.
void tabAway(QWidget& window, Qt::Key key)
{
    constexpr int mostParts = 8;
    const auto* from = window.focusWidget();
    for (int press = 0; press < mostParts && window.focusWidget() == from; ++press)
        QTest::keyClick(from ? window.focusWidget() : &window, key,
                        key == Qt::Key_Tab ? Qt::NoModifier : Qt::ShiftModifier);
}

/// The stops from the present one round to it again, which is the last. Empty if Tab never comes back.
QWidgetList tabRound(QWidget& window, Qt::Key key, QStringList& faults)
{
    const auto* start = window.focusWidget();
    QWidgetList stops;
    while (stops.size() < mostStops && (stops.isEmpty() || stops.back() != start)) {
        tabAway(window, key);
        if (stops.contains(window.focusWidget())) {
            faults << describe(*window.focusWidget()) + " traps Tab";
            return {};
        }
        stops << window.focusWidget();
        if (!isRinged(*stops.back()))
            faults << describe(*stops.back()) + " has the focus unseen";
    }
    return stops;
}

/// Whether a step goes back both up and across, or back along one line.
bool goesBackward(const QWidget& from, const QWidget& to)
{
    const auto before = boxOnPage(from);
    const auto after = boxOnPage(to);
    const bool behind =
        from.window()->isRightToLeft() ? after.left() > before.right() : after.right() < before.left();
    const bool ahead =
        from.window()->isRightToLeft() ? after.right() < before.left() : after.left() > before.right();
    const bool above = after.bottom() < before.top();
    return (above && !ahead && behind) || (behind && after.top() == before.top());
}

/// Arrows move within a group of buttons, of which Tab stops at one.
bool sharesAGroup(const QWidget& control, const QWidgetList& stops)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    return button && std::ranges::any_of(stops, [button](const QWidget* stop) {
               const auto* other = qobject_cast<const QAbstractButton*>(stop);
               return other && (button->group() ? button->group() == other->group()
                                                : button->autoExclusive() && other->autoExclusive() &&
                                                      button->parent() == other->parent());
           });
}

/// Controls that Tab passes by, since the keys of what has the focus work them. Each has its own test.
bool isWorkedFromElsewhere(const QWidget& control)
{
    static const QStringList holders{
        "tiffin::ui::Card",       // A letter for each button, which its tooltip names.
        "tiffin::ui::CardColumn", // Arrows bring its cards into sight.
        "tiffin::ui::FloorPlan",  // Arrows choose a table.
        "tiffin::ui::BumpBar",    // Each button shows its key.
    };
    // The field above passes on the arrows.
    static const QStringList lists{"tiffin::ui::ChoiceList", "tiffin::ui::DishGrid"};
    // Up and Down step the number between them.
    static const QStringList steppers{"fewer", "more"};
    // An icon in a field, or its clear button.
    if (control.parentWidget()->inherits("QLineEdit"))
        return true;
    const auto* rows = qobject_cast<const QAbstractItemView*>(&control);
    return (rows && rows->model()->rowCount() == 0) || steppers.contains(control.objectName()) ||
           holders.contains(control.parentWidget()->metaObject()->className()) ||
           lists.contains(control.metaObject()->className());
}

bool wantsTheKeyboard(const QWidget& widget)
{
    if (!widget.isVisible() || !widget.isEnabled() || widget.focusProxy() || widget.inherits("QHeaderView"))
        return false;
    return widget.focusPolicy() & Qt::TabFocus || widget.inherits("QAbstractButton") ||
           widget.inherits("QAbstractItemView") || widget.inherits("QLineEdit") ||
           widget.inherits("QComboBox");
}

} // namespace

QStringList faultsOfKeyboard(QWidget& window)
{
    // A popup is worked by the arrows, and the palette takes Tab for an arrow.
    if (window.windowType() == Qt::Popup || window.findChild<QWidget*>("palette"))
        return {};
    QStringList faults;
    tabAway(window, Qt::Key_Tab);
    const auto stops = window.focusWidget() ? tabRound(window, Qt::Key_Tab, faults) : QWidgetList();
    if (stops.isEmpty())
        return faults << describe(window) + " has no round of stops";

    auto back = tabRound(window, Qt::Key_Backtab, faults);
    // A table chooses its first row as it gets the focus, which enables the buttons before it.
    const auto reached = stops + back;
    back.removeIf([&](QWidget* stop) { return !stops.contains(stop); });
    std::reverse(back.begin(), back.end() - (back.isEmpty() ? 0 : 1));
    if (back != stops)
        faults << describe(window) + ": Shift+Tab is not the way back";

    QStringList backward;
    for (qsizetype step = 0; step < stops.size(); ++step) {
        const auto* to = stops[(step + 1) % stops.size()];
        if (goesBackward(*stops[step], *to) && !to->property("tabsLast").isValid())
            backward << describe(*stops[step]) + " to " + describe(*to);
    }
    // One step leads from the last to the first.
    if (backward.size() > 1)
        faults << "Tab goes backward from " + backward.join(", and from ");

    for (auto* widget : window.findChildren<QWidget*>()) {
        if (widget->window() == &window && wantsTheKeyboard(*widget) && !reached.contains(widget) &&
            !sharesAGroup(*widget, stops) && !isWorkedFromElsewhere(*widget))
            faults << describe(*widget) + " is not reached";
    }
    return faults;
}

} // namespace tiffin::test
