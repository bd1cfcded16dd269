#pragma once

#include "ui/dispatch/draft.h"

#include <QWidget>

class QMenu;
class QSplitter;
class QStackedWidget;

namespace tiffin::ui {

class Actions;
class Commands;
class Desk;
class Errands;
class MapView;
class OrderPane;
class OverridePanel;
class Toast;

/// The dispatcher's screen: orders, the map and the inspector, above decisions and couriers' timelines.
class DispatchView : public QWidget {
    Q_OBJECT

public:
    explicit DispatchView(Desk& desk, QWidget* parent = nullptr);

    /// Selects a live batch, or failing that any trip, and frames it.
    void selectABatch();
    void frameSelection();
    bool isSettled() const;
    const Actions& actions() const { return *m_actions; }

signals:
    void newOrderAsked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void compose();
    void beginOverride(const Draft& draft);
    void endOverride();
    void followSelection();
    void showMenu(QPoint globalPosition);
    void showMapMenu(QPoint position);
    void popUp(QMenu* menu, QPoint globalPosition);

    Desk& m_desk;
    Actions* m_actions;
    OrderPane* m_orders;
    MapView* m_map;
    QStackedWidget* m_side;
    Toast* m_toast = nullptr;
    Commands* m_commands = nullptr;
    Errands* m_errands = nullptr;
    OverridePanel* m_panel = nullptr;
    /// Orders beside the map, decisions beside timelines, the one above the other, and all that beside the
    /// inspector.
    QSplitter* m_upper = nullptr;
    QSplitter* m_lower = nullptr;
    QSplitter* m_rows = nullptr;
    QSplitter* m_whole = nullptr;
    bool m_sizedByUser = false;
};

} // namespace tiffin::ui
