#include "tests/access/audits.h"
#include "ui/widgets/transcript.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QRegularExpression>

namespace tiffin::test {

namespace {

constexpr int mostChildrenRead = 200;

QList<QAccessibleInterface*> shownChildrenOf(const QAccessibleInterface& parent)
{
    QList<QAccessibleInterface*> children;
    for (int place = 0, count = std::min(parent.childCount(), mostChildrenRead); place < count; ++place) {
        auto* child = parent.child(place);
        const auto* widget = child ? qobject_cast<QWidget*>(child->object()) : nullptr;
        if (child && (!widget || (widget->isVisible() && !widget->isWindow())))
            children << child;
    }
    return children;
}

bool isControl(const QAccessibleInterface& part)
{
    const auto* widget = qobject_cast<QWidget*>(part.object());
    if (!widget)
        return !part.object() && part.role() == QAccessible::Button;
    const bool takesKeys = widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy();
    return part.role() != QAccessible::Graphic && !widget->objectName().startsWith("qt_") &&
           !widget->inherits("QHeaderView") &&
           (takesKeys || widget->inherits("QAbstractButton") || widget->inherits("QAbstractItemView"));
}

QString faultOf(const QAccessibleInterface& control)
{
    static const QRegularExpression letter(R"([\p{L}\p{N}])");
    static const QRegularExpression identifier("^[a-z]+([A-Z_.][a-z]*)+$");
    const auto name = control.text(QAccessible::Name);
    if (!name.contains(letter) || name.contains(identifier))
        return QString("is named \"%1\"").arg(name);
    if (const auto role = control.role(); role == QAccessible::Client || role == QAccessible::Border)
        return "has no role";
    if (const auto* widget = qobject_cast<QWidget*>(control.object());
        control.role() == QAccessible::ComboBox && widget->accessibleName().isEmpty())
        return "is named only by its value";
    return {};
}

void auditNames(const QAccessibleInterface& parent, QStringList& faults)
{
    QSet<QString> names;
    for (const auto* child : shownChildrenOf(parent)) {
        const auto* widget = qobject_cast<QWidget*>(child->object() ? child->object() : parent.object());
        if (isControl(*child)) {
            const auto name = child->text(QAccessible::Name);
            const auto key = QString::number(child->role()) + name;
            if (const auto fault = faultOf(*child); !fault.isEmpty())
                faults << describe(*widget) + ' ' + fault;
            else if (names.contains(key))
                faults << describe(*widget) + " shares the name " + name;
            names << key;
        }
        if (child->object() && !qobject_cast<QAbstractItemView*>(child->object()))
            auditNames(*child, faults);
    }
}

QString wordsOf(const QAccessibleInterface& part)
{
    QStringList words{part.text(QAccessible::Name), part.text(QAccessible::Description),
                      part.text(QAccessible::Value)};
    for (const auto* child : shownChildrenOf(part)) {
        if (!child->object())
            words << wordsOf(*child);
    }
    return words.join(' ');
}

} // namespace

QStringList faultsOfNames(QWidget& window)
{
    QStringList faults;
    const auto* root = QAccessible::queryAccessibleInterface(&window);
    if (window.windowType() != Qt::Popup && root->text(QAccessible::Name).isEmpty())
        faults << describe(window) + " has no title";
    auditNames(*root, faults);
    return faults;
}

QStringList faultsOfSilence(QWidget& window)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    QStringList faults;
    for (auto* widget : window.findChildren<QWidget*>()) {
        if (widget->window() != &window || !widget->isVisible() || widget->inherits("QLabel"))
            continue;
        // A table says its headings, and the marks of a scale say nothing by themselves.
        if (widget->parentWidget()->inherits("QHeaderView") || widget->inherits("QAbstractSlider") ||
            widget->inherits("tiffin::ui::MapView"))
            continue;
        QStringList painted;
        for (const auto& line : ui::transcriptOf(*widget))
            painted << line.text.split(gap, Qt::SkipEmptyParts);
        if (painted.isEmpty())
            continue;
        const auto* area = qobject_cast<QAbstractScrollArea*>(widget->parentWidget());
        auto* speaker = area && area->viewport() == widget ? widget->parentWidget() : widget;
        const auto spoken = wordsOf(*QAccessible::queryAccessibleInterface(speaker));
        const auto all = painted.size();
        painted.removeIf([&](const QString& word) { return spoken.contains(word, Qt::CaseInsensitive); });
        // What is said may be worded otherwise than what is painted.
        if (painted.size() * 2 > all)
            faults << describe(*speaker) + " does not say: " + painted.mid(0, 8).join(' ');
    }
    return faults;
}

} // namespace tiffin::test
