#pragma once

#include "ui/dining/party_dialogs.h"
#include "ui/dining/table_actions.h"
#include "ui/dining/waiter_bell.h"
#include "ui/restaurant/restaurant_screen.h"

class QStackedWidget;

namespace tiffin::ui {

class FloorEditor;
class FloorPlan;
class LineList;
class OrderPad;
class PrinterNotice;
class SummonsBar;
class TablePanel;

/// The waiters' screen: the floor plan beside the chosen table or the bookings, the order pad, and the plan's
/// editor. `dining_tasks.cpp` holds what its buttons and keys do.
class DiningView : public RestaurantScreen {
    Q_OBJECT

public:
    DiningView(Client& client, SimulationControls* simulation, Selection& selection,
               QWidget* parent = nullptr);

protected:
    void startAfresh() override;
    void present(const Restaurant& restaurant) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A task that waits for the user to choose a table on the plan.
    struct Errand {
        QString prompt;
        std::function<bool(const DiningTable&)> suits;
        std::function<void(const DiningTable&)> finish;
    };

    QWidgetList makeTools();
    QWidget* makeBody();
    QWidget* makeSide();
    QWidget* makeErrandBar();
    QWidget* makeBareRoom();
    void connectParts();
    void showPage(QWidget* page);
    void presentPlan();
    void presentSide();
    void presentBareRoom();
    void ring(Sound sound);

    const DiningTable* chosenTable() const;
    const Party* chosenParty() const;
    PartyDialogs dialogs() { return {client(), live().id(), this}; }
    void goToTable(TableId table);
    void perform(Task task);
    void performFor(const Party& party, Task task);
    void goToNextWaiting();
    void sendRound(const AddRound& round);
    void book(const ExpectedParty* before);
    void offerItemTasks(ItemId id);
    void addSeatsMenu(QMenu& menu, const VisitItem& item, int guests);
    void offerBookingTasks(BookingId id, QPoint at);
    void beginErrand(Errand errand);
    /// False if there is none.
    bool finishErrand();
    void dropErrand();
    void moveParty(const Party& party);
    void joinTable(const Party& party);
    void moveItem(const VisitItem& item);
    void seatElsewhere(const ExpectedParty& expected);

    SimulationControls* m_simulation;
    Room m_room;
    std::int64_t m_readSequence = -1;
    std::optional<Errand> m_errand;
    WaiterBell m_bell;
    Chime* m_chime;

    QStackedWidget* m_pages;
    QWidget* m_floor;
    TableActions m_actions;
    FloorPlan* m_plan;
    TablePanel* m_panel;
    QWidget* m_panelScroll = nullptr;
    LineList* m_bookings;
    OrderPad* m_pad;
    FloorEditor* m_editor;
    SummonsBar* m_summonses;
    PrinterNotice* m_printers;
    Label* m_occupancy = nullptr;
    QPushButton* m_tableTab = nullptr;
    QPushButton* m_bookingsTab = nullptr;
    QPushButton* m_bookTool = nullptr;
    QPushButton* m_planTool = nullptr;
    QWidget* m_errandBar = nullptr;
    Label* m_prompt = nullptr;
    QWidget* m_bareRoom = nullptr;
    QPushButton* m_otherRoom = nullptr;
};

} // namespace tiffin::ui
