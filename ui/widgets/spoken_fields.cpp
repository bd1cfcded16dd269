#include "ui/widgets/spoken_fields.h"

#include "ui/widgets/wording.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QComboBox>
#include <QLineEdit>

namespace tiffin::ui {

namespace {

class AccessibleCombo final : public QAccessibleWidget {
public:
    explicit AccessibleCombo(QComboBox* combo) : QAccessibleWidget(combo, QAccessible::ComboBox) {}

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name)
            return Wording::dotted({combo().accessibleName(), combo().currentText()});
        return kind == QAccessible::Value ? combo().currentText() : QAccessibleWidget::text(kind);
    }

    QAccessible::State state() const override
    {
        auto state = QAccessibleWidget::state();
        state.expandable = true;
        state.expanded = combo().view()->isVisible();
        state.editable = combo().isEditable();
        return state;
    }

    int childCount() const override { return static_cast<int>(parts().size()); }
    QAccessibleInterface* child(int place) const override
    {
        return QAccessible::queryAccessibleInterface(parts().value(place));
    }
    int indexOfChild(const QAccessibleInterface* child) const override
    {
        return child ? static_cast<int>(parts().indexOf(child->object())) : -1;
    }

    QStringList actionNames() const override { return {showMenuAction(), setFocusAction()}; }
    void doAction(const QString& name) override
    {
        name == showMenuAction() ? combo().showPopup() : QAccessibleWidget::doAction(name);
    }

private:
    QComboBox& combo() const { return *static_cast<QComboBox*>(widget()); }
    QObjectList parts() const
    {
        return combo().isEditable() ? QObjectList{combo().view(), combo().lineEdit()}
                                    : QObjectList{combo().view()};
    }
};

QAccessibleInterface* mendedFieldOf(const QString& className, QObject* object)
{
    // The icon in a search field is otherwise a button with no name.
    if (className == u"QLineEditIconButton")
        return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Graphic);
    auto* combo = className == u"QComboBox" ? qobject_cast<QComboBox*>(object) : nullptr;
    return combo ? new AccessibleCombo(combo) : nullptr;
}

} // namespace

void speakFields()
{
    QAccessible::installFactory(mendedFieldOf);
}

} // namespace tiffin::ui
