#pragma once

#include "ui/dispatch/draft.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QMenu;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace tiffin::ui {

class Actions;
class Commands;
class CourierPane;
class Deck;
class Desk;
class Dossiers;
class Errands;
class MapView;
class OrderPane;
class OverridePanel;
class Pane;
class SuggestionPane;
class Toast;
class ToolStrip;

/// The dispatcher's screen: what needs attention above the orders, the map above a deck of panes, and the
/// inspector.
class DispatchView : public QWidget {
    Q_OBJECT

public:
    explicit DispatchView(Desk& desk, QWidget* parent = nullptr);

    /// Selects a live batch, or failing that any trip, and frames it.
    void selectABatch();
    void frameSelection();
    bool isSettled() const;
    const Actions& actions() const { return *m_actions; }
    Desk& desk() const { return m_desk; }
    MapView& map() const { return *m_map; }
    Commands& commands() const { return *m_commands; }
    Toast& toast() const { return *m_toast; }

    // How other parts of the console add themselves.

    /// Puts a pane above the orders. While it is hidden the orders have its room.
    void addLeadingPane(QWidget* pane);
    /// Gives a pane a tab below the map.
    void addLowerPane(Pane* pane);
    void bringUp(Pane* lowerPane);
    /// Puts a line above the map, which hides itself when it has nothing to say.
    void addBanner(QWidget* banner);
    /// Gives an action a button above the map. Its key works anywhere on this screen.
    QPushButton* addTool(QAction* action);
    /// Gives an action a button in the inspector and a line in the context menu, while it applies to the
    /// selection.
    void addSelectionAction(QAction* action, std::function<bool()> applies);
    /// Shows a panel in the inspector's place, with the keyboard, until Esc, `closePanel` or another panel.
    /// It is then deleted.
    void showPanel(QWidget* panel);
    void closePanel();
    /// Opens the preview of an intervention. Afterwards the keyboard goes back to where it was.
    void beginOverride(const Draft& draft);

signals:
    void newOrderAsked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void compose();
    void addKeys();
    void addDispatchMode();
    QAction* addKey(const char* name, const QString& text, const QKeySequence& key,
                    std::function<void()> act);
    /// Gives the keyboard to the next part of the screen, or the one before.
    void focusNextPane(int by);
    void followSuggestions();
    void adopt(QAction* action);
    void endOverride();
    void followSelection();
    void showMenu(QPoint globalPosition);
    void showMapMenu(QPoint position);
    void popUp(QMenu* menu, QPoint globalPosition);

    Desk& m_desk;
    Dossiers* m_dossiers;
    Actions* m_actions;
    OrderPane* m_orders;
    MapView* m_map;
    QStackedWidget* m_side;
    Toast* m_toast = nullptr;
    Commands* m_commands = nullptr;
    Errands* m_errands = nullptr;
    OverridePanel* m_panel = nullptr;
    /// What shows in the inspector's place: the override's panel, or another part's.
    QPointer<QWidget> m_cover;
    QPointer<QWidget> m_focusBefore;
    CourierPane* m_couriers = nullptr;
    SuggestionPane* m_suggestions = nullptr;
    QWidget* m_calls = nullptr;
    bool m_drawsSuggestion = false;
    Deck* m_deck = nullptr;
    ToolStrip* m_tools = nullptr;
    QBoxLayout* m_aboveMap = nullptr;
    /// The left column, the map above the deck, and those two beside the inspector.
    QSplitter* m_left = nullptr;
    QSplitter* m_middle = nullptr;
    QSplitter* m_whole = nullptr;
    bool m_sizedByUser = false;
};

} // namespace tiffin::ui
