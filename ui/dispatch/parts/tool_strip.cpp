#include "ui/dispatch/parts/tool_strip.h"

#include "ui/dispatch/parts/strip.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace tiffin::ui {

ToolStrip::ToolStrip(QWidget* lead, QWidget* parent)
    : QWidget(parent), m_lead(lead), m_row(new QHBoxLayout(this))
{
    setVariant(this, Variant::Panel);
    m_row->setContentsMargins(6, 5, 6, 5);
    m_row->setSpacing(2);
    m_row->addWidget(lead);
    m_row->addStretch();
}

QPushButton* ToolStrip::addTool(QAction* action)
{
    auto* button = new QPushButton;
    button->setObjectName(action->objectName());
    button->setFont(fontOf(TextStyle::Small));
    button->setFocusPolicy(Qt::TabFocus);
    setVariant(button, Variant::Segment);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, this, &ToolStrip::followActions);
    m_row->addWidget(button);
    m_tools.emplace_back(action, button);
    followActions();
    return button;
}

QSize ToolStrip::minimumSizeHint() const
{
    return {0, QWidget::minimumSizeHint().height()};
}

bool ToolStrip::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        followActions();
    return QWidget::event(event);
}

void ToolStrip::followActions()
{
    constexpr int aroundText = 46;
    int needed = m_lead->sizeHint().width() + 12;
    for (const auto& [action, button] : m_tools)
        needed += action->isVisible() ? widthOf(action->iconText(), TextStyle::Small) + aroundText : 0;
    for (const auto& [action, button] : m_tools) {
        const bool worded = needed <= width() || action->icon().isNull();
        if (button->icon().cacheKey() != action->icon().cacheKey())
            button->setIcon(action->icon());
        // Qt sets an icon hard against its text.
        button->setText(worded ? ' ' + action->iconText() : QString());
        button->setAccessibleName(action->iconText());
        button->setToolTip(hintOf(*action));
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled());
        if (button->isHidden() == action->isVisible())
            button->setVisible(action->isVisible());
    }
}

QString hintOf(const QAction& action)
{
    if (action.shortcut().isEmpty())
        return action.toolTip();
    return ToolStrip::tr("%1 (%2)", "what a button does, and its key")
        .arg(action.toolTip(), action.shortcut().toString(QKeySequence::NativeText));
}

} // namespace tiffin::ui
