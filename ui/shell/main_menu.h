#pragma once

#include <QMenu>

namespace tiffin::ui {

/// All that can be done just now, each with its key: the view's own actions, the console's, and the
/// workspace's.
class MainMenu : public QMenu {
    Q_OBJECT

public:
    struct Part {
        QString title;
        QList<QAction*> actions;
    };

    /// `parts` is asked each time that the menu opens.
    MainMenu(std::function<std::vector<Part>()> parts, QWidget* parent);

private:
    void fill(const std::vector<Part>& parts);
};

/// The actions of a widget and of all within it that have a name and a text.
QList<QAction*> namedActionsIn(const QWidget& widget);
/// Those of a view that have no topic, under `title`, and then a part for each topic.
std::vector<MainMenu::Part> menuPartsOf(const QWidget& view, const QString& title);

} // namespace tiffin::ui
