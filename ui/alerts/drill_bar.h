#pragma once

#include "client/drill.h"

#include <QWidget>

#include <map>

namespace tiffin::ui {

class Desk;
class DispatchView;
class Label;

/// Starts and ends a simulated city's drills, and says above the map which are running.
class DrillBar : public QWidget {
    Q_OBJECT

public:
    /// Its actions go to the window.
    DrillBar(DispatchView& view, QWidget& window);

private:
    static QString nameOf(Drill drill);
    static QString storyOf(const RunningDrill& running);

    void addTool();
    void toggle(Drill drill);
    void endAll();
    void refresh();

    DispatchView& m_view;
    Desk& m_desk;
    Label* m_running;
    /// By Drill.
    QList<QAction*> m_actions;
    QAction* m_endAll;
    std::map<Drill, RunningDrill> m_drills;
};

} // namespace tiffin::ui
