#pragma once

#include <QStackedWidget>

class QButtonGroup;

namespace tiffin::ui {

class Pane;

/// Panes of which one shows. Their titles are tabs, in the header of that one.
class Deck : public QStackedWidget {
    Q_OBJECT

public:
    explicit Deck(QWidget* parent = nullptr);

    void addPane(Pane* pane);
    /// A pane that is not offered has no tab.
    void setOffered(Pane* pane, bool offered);
    void setTabText(Pane* pane, const QString& text);
    void bringUp(Pane* pane);
    /// Brings up the next pane that is offered.
    void turn();

private:
    QWidget* m_tabs;
    QButtonGroup* m_buttons;
};

} // namespace tiffin::ui
