#pragma once

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

/// The line above the map: one widget at its start, and a button for each action at its end. Where room is
/// short the buttons show only their icons.
class ToolStrip : public QWidget {
    Q_OBJECT

public:
    explicit ToolStrip(QWidget* lead, QWidget* parent = nullptr);

    QPushButton* addTool(QAction* action);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void followActions();

    QWidget* m_lead;
    QBoxLayout* m_row;
    std::vector<std::pair<QAction*, QPushButton*>> m_tools;
};

/// What an action does, with its key.
QString hintOf(const QAction& action);

} // namespace tiffin::ui
