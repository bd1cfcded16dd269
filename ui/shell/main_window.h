#pragma once

#include "ui/manage/section.h"
#include "ui/shell/view.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/theme.h"

#include <QWidget>

#include <memory>

class QMenu;
class QStackedWidget;

namespace tiffin {
class Client;
class RewindingClient;
class SimulationControls;
} // namespace tiffin

namespace tiffin::ui {

class Desk;
class DispatchView;
class ManageView;
class NextStep;
class OrderTaker;
class RewindTools;
class TopBar;
class ViewPlaces;

/// Gives the application its fonts and a theme: this one, or else the one that the user last chose.
void setUpLook(std::optional<ThemeKind> kind = {});

/// The console: a bar above one of the views, which share a selection.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// `controls` is null in a real workspace. The client's view must already hold its city.
    MainWindow(Client& client, SimulationControls* controls);
    ~MainWindow() override;

    /// A view that the account may not use gives way to its first. A detached one is raised.
    void showView(View view);
    /// Puts the windows where they were left, and from now on remembers them.
    void restoreWindows();
    /// Adds to the side list of the Manage view.
    void addSection(Section section);
    /// The same for the Insights view, before that is first shown.
    void addInsight(Section section) { m_moreInsights.push_back(std::move(section)); }
    void showSection(const QString& name);
    /// Takes a strip that shows and hides itself, and puts it under the bar.
    void addNotice(QWidget* notice);
    /// The same for one that a kitchen in full screen must see too.
    void addAlarm(QWidget* notice);
    /// A part of the main menu, for whoever runs the console to fill.
    QMenu& workspaceMenu();
    /// Selects a live batch and frames it on the map.
    void selectABatch();
    /// Whether every query is answered and all that it brought is painted, as a screenshot needs.
    bool isSettled() const;

    View shownView() const { return m_shown; }
    Selection& selection() { return m_selection; }

protected:
    void changeEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeView(View view);
    QWidget* makeInsights();
    void addShortcuts();
    void addViewActions();
    void addMenu();
    void addRewinding();
    /// The view that has the keyboard, in this window or another.
    View activeView() const;
    void takeOrder();
    void showShortcuts();
    void openPalette();
    void showOrder(OrderId order);
    /// Shows the selection there.
    void showOnDispatch();
    void placeBar();

    Selection m_selection;
    /// The views see the city through this.
    std::unique_ptr<RewindingClient> m_client;
    std::unique_ptr<Desk> m_desk;
    TopBar* m_bar;
    QWidget* m_notices;
    QStackedWidget* m_stack;
    DispatchView* m_dispatch;
    ManageView* m_manage;
    NextStep* m_nextStep;
    OrderTaker* m_orderTaker;
    QMenu* m_workspaceMenu;
    std::unique_ptr<ViewPlaces> m_places;
    /// Null for an account that does not see the whole city.
    RewindTools* m_rewind = nullptr;
    std::vector<Section> m_moreInsights;
    std::vector<OrderId> m_openingBatch;
    View m_shown = View::Dispatch;
};

} // namespace tiffin::ui
