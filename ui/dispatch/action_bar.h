#pragma once

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace tiffin::ui {

class Actions;

/// A button for each action that applies: the overrides and errands, and below them the moves of the order's
/// status.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    explicit ActionBar(const Actions& actions, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* makeButton(QAction* action);
    void refresh();
    /// The overrides show their icons only while each has room for its whole word too.
    void fitIcons();

    std::vector<std::pair<QAction*, QPushButton*>> m_overrides;
    std::vector<std::pair<QAction*, QPushButton*>> m_moves;
    QGridLayout* m_grid;
    QGridLayout* m_moveGrid;
};

} // namespace tiffin::ui
