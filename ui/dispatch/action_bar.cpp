#include "ui/dispatch/action_bar.h"

#include "ui/dispatch/actions.h"
#include "ui/dispatch/parts/pane.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>

namespace tiffin::ui {

namespace {

constexpr int overrideColumns = 3;

} // namespace

ActionBar::ActionBar(const Actions& actions, QWidget* parent) : QWidget(parent), m_grid(new QGridLayout)
{
    auto* moves = new QHBoxLayout;
    for (auto* action : actions.overrides())
        m_overrides.emplace_back(action, makeButton(action));
    for (auto* action : actions.moves()) {
        auto* button = m_moves.emplace_back(action, makeButton(action)).second;
        setVariant(button, action->data().toBool() ? Variant::Danger : Variant::Plain);
        moves->addWidget(button, 1);
    }
    for (int column = 0; column < overrideColumns; ++column)
        m_grid->setColumnStretch(column, 1);

    auto* rows = new QVBoxLayout;
    rows->setContentsMargins(14, 10, 14, 10);
    rows->setSpacing(6);
    rows->addLayout(m_grid);
    rows->addLayout(moves);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeRule());
    column->addLayout(rows);

    connect(&actions, &Actions::refreshed, this, &ActionBar::refresh);
    hide();
}

QPushButton* ActionBar::makeButton(QAction* action)
{
    auto* button = new QPushButton(action->icon(), action->text(), this);
    button->setObjectName(action->objectName());
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFont(fontOf(TextStyle::Small));
    button->setFixedHeight(30);
    setVariant(button, Variant::Plain);
    button->hide();
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void ActionBar::refresh()
{
    const auto isAsShown = [](const auto& pair) {
        return pair.first->isVisible() != pair.second->isHidden();
    };
    if (!std::ranges::all_of(m_overrides, isAsShown)) {
        int place = 0;
        for (const auto& [action, button] : m_overrides) {
            m_grid->removeWidget(button);
            if (!action->isVisible())
                continue;
            m_grid->addWidget(button, place / overrideColumns, place % overrideColumns);
            ++place;
        }
    }
    bool any = false;
    for (const auto* buttons : {&m_overrides, &m_moves}) {
        for (const auto& [action, button] : *buttons) {
            any = any || action->isVisible();
            button->setVisible(action->isVisible());
            // Qt sets an icon hard against its text.
            button->setText(action->icon().isNull() ? action->text() : ' ' + action->text());
            button->setToolTip(
                tr("%1 (%2)", "what a button does, and its key")
                    .arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
        }
    }
    setVisible(any);
}

} // namespace tiffin::ui
