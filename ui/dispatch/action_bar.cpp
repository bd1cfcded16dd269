#include "ui/dispatch/action_bar.h"

#include "ui/dispatch/actions.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/dispatch/parts/tool_strip.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>

namespace tiffin::ui {

namespace {

constexpr int overrideColumns = 3;
constexpr int moveColumns = 2;
constexpr int sideMargin = 14;
constexpr int buttonGap = 6;

/// With `filling`, the last button takes what is left of its row.
void arrangeButtons(QGridLayout& grid, std::span<const std::pair<QAction*, QPushButton*>> buttons,
                    int columns, bool filling)
{
    if (std::ranges::all_of(
            buttons, [](const auto& pair) { return pair.first->isVisible() != pair.second->isHidden(); }))
        return;
    const auto count =
        std::ranges::count_if(buttons, [](const auto& pair) { return pair.first->isVisible(); });
    int place = 0;
    for (const auto& [action, button] : buttons) {
        grid.removeWidget(button);
        if (!action->isVisible())
            continue;
        const int column = place % columns;
        grid.addWidget(button, place / columns, column, 1,
                       filling && place == count - 1 ? columns - column : 1);
        ++place;
    }
    for (int column = 0; column < columns; ++column)
        grid.setColumnStretch(column, 1);
}

} // namespace

ActionBar::ActionBar(const Actions& actions, QWidget* parent)
    : QWidget(parent), m_grid(new QGridLayout), m_moveGrid(new QGridLayout)
{
    for (auto* action : actions.overrides() + actions.errands())
        m_overrides.emplace_back(action, makeButton(action));
    for (auto* action : actions.moves()) {
        auto* button = m_moves.emplace_back(action, makeButton(action)).second;
        setVariant(button, action->data().toBool() ? Variant::Danger : Variant::Plain);
    }

    auto* rows = new QVBoxLayout;
    rows->setContentsMargins(sideMargin, 10, sideMargin, 10);
    rows->setSpacing(buttonGap);
    rows->addLayout(m_grid);
    rows->addLayout(m_moveGrid);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeRule());
    column->addLayout(rows);

    connect(&actions, &Actions::extraAdded, this,
            [this](QAction* action) { m_overrides.emplace_back(action, makeButton(action)); });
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
    button->setStyleSheet("QPushButton { padding-left: 2px; padding-right: 2px; }");
    button->hide();
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void ActionBar::refresh()
{
    arrangeButtons(*m_grid, m_overrides, overrideColumns, false);
    arrangeButtons(*m_moveGrid, m_moves, moveColumns, true);
    bool any = false;
    for (const auto* buttons : {&m_overrides, &m_moves}) {
        for (const auto& [action, button] : *buttons) {
            any = any || action->isVisible();
            button->setVisible(action->isVisible());
            button->setEnabled(action->isEnabled());
            // Qt sets an icon hard against its text.
            button->setText(action->icon().isNull() ? action->text() : ' ' + action->text());
            button->setToolTip(hintOf(*action));
        }
    }
    fitIcons();
    setVisible(any);
}

void ActionBar::resizeEvent(QResizeEvent*)
{
    fitIcons();
}

void ActionBar::fitIcons()
{
    constexpr int aroundText = 28;
    const int room = (width() - 2 * sideMargin + buttonGap) / overrideColumns - buttonGap - aroundText;
    const bool roomy = std::ranges::none_of(m_overrides, [&](const auto& pair) {
        return pair.first->isVisible() && widthOf(pair.first->text(), TextStyle::Small) > room;
    });
    for (const auto& [action, button] : m_overrides) {
        if (const auto icon = roomy ? action->icon() : QIcon(); icon.cacheKey() != button->icon().cacheKey())
            button->setIcon(icon);
    }
}

} // namespace tiffin::ui
