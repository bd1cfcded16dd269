#include "ui/shell/main_menu.h"

#include "ui/widgets/action_topic.h"

namespace tiffin::ui {

MainMenu::MainMenu(std::function<std::vector<Part>()> parts, QWidget* parent) : QMenu(parent)
{
    setObjectName("mainMenu");
    connect(this, &QMenu::aboutToShow, this, [this, parts = std::move(parts)] { fill(parts()); });
    // An action left in it would keep its key after its view has been hidden.
    connect(this, &QMenu::aboutToHide, this, [this] {
        for (auto* part : findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
            part->deleteLater();
    });
}

void MainMenu::fill(const std::vector<Part>& parts)
{
    for (const auto& [title, actions] : parts) {
        if (std::ranges::none_of(actions, &QAction::isVisible))
            continue;
        auto* part = addMenu(title);
        part->addActions(actions);
        for (auto* action : actions)
            action->setShortcutVisibleInContextMenu(true);
    }
}

QList<QAction*> namedActionsIn(const QWidget& widget)
{
    QList<QAction*> named;
    const auto gather = [&](const QWidget& holder) {
        for (auto* action : holder.actions()) {
            if (!action->objectName().isEmpty() && !action->text().isEmpty() && !named.contains(action))
                named << action;
        }
    };
    gather(widget);
    for (const auto* child : widget.findChildren<QWidget*>()) {
        if (!child->isWindow())
            gather(*child);
    }
    return named;
}

std::vector<MainMenu::Part> menuPartsOf(const QWidget& view, const QString& title)
{
    std::vector<MainMenu::Part> parts{{title}};
    for (auto* action : namedActionsIn(view)) {
        const auto topic = topicOf(*action);
        const auto part = std::ranges::find(parts, topic.isEmpty() ? title : topic, &MainMenu::Part::title);
        (part == parts.end() ? parts.emplace_back(MainMenu::Part{topic}) : *part).actions << action;
    }
    return parts;
}

} // namespace tiffin::ui
