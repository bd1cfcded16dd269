#pragma once

#include "ui/restaurant/restaurant_screen.h"

class QStackedWidget;

namespace tiffin::ui {

class MenuModel;
class MenuPanel;
class OrderBell;
class PointsFeed;
class PointsStrip;
class PrinterNotice;
class ReviewsPanel;
class SalesPage;
class SetupPage;

/// A restaurant's counter: its live orders in columns, its pace, its menu, its sales, its reviews, its points
/// and its setup.
class RestaurantView : public RestaurantScreen {
    Q_OBJECT

public:
    /// `simulation` is null on a real workspace.
    RestaurantView(Client& client, SimulationControls* simulation, Selection& selection,
                   QWidget* parent = nullptr);

    /// Emits `newOrderAsked` if a restaurant is on show.
    void askNewOrder();
    /// Of an order of the restaurant on show, live or past.
    void openReceipt(OrderId id);

signals:
    void newOrderAsked(tiffin::RestaurantId restaurant);

protected:
    void startAfresh() override;
    void present(const Restaurant& restaurant) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Of an order that has no tickets to tell them. Empty until the answer comes.
    struct KnownLines {
        /// The order's count when they were asked for.
        int adjustments = -1;
        std::vector<OrderLine> lines;
    };

    QWidgetList makeTabs();
    QPushButton* makePointsTab();
    QWidgetList makeTools();
    QPushButton* makeTab(const char* name, const QString& text, QWidget* page, QWidget* focus);
    /// An action for the palette and the menus, which does nothing while no restaurant is on show.
    QAction* addCommand(const char* name, const QString& text, std::function<void()> act);
    /// Whether the person at this screen is the one to answer its orders.
    bool isAttended(const SimulationControls* simulation) const;
    void presentHours(const Restaurant& restaurant);
    void presentPace(const Restaurant& restaurant);
    void togglePause();
    void askBusy();

    QWidget* makeOrdersPage();
    void presentOrders();
    CardContent describe(const Order& order);
    std::span<const OrderLine> linesOf(const Order& order);
    CardAction actionFor(const Order& order, Status to);
    CardAction linkActionFor(const Order& order, bool alone);
    void askReadyTime(const Card& card, const MoveOrder& move);
    void askReason(const QString& number, const MoveOrder& move);
    void askDelay(const Card& card, OrderId order);

    void setUpMenu();
    void addMenuTools();
    void sellOut(const SellOut& change);

    std::vector<CardColumn*> m_columns;
    MenuModel* m_menu;
    MenuPanel* m_switches;
    MenuPanel* m_wholeMenu;
    ReviewsPanel* m_reviews;
    PointsFeed* m_points;
    PointsStrip* m_pointsStrip;
    /// These two are a manager's alone.
    SalesPage* m_sales = nullptr;
    SetupPage* m_setup = nullptr;
    PrinterNotice* m_printers;
    OrderBell* m_bell;
    QStackedWidget* m_pages;
    QPushButton* m_menuTab = nullptr;
    QPushButton* m_reviewsTab = nullptr;
    Label* m_hours;
    Label* m_pace;
    QPushButton* m_pause;
    QPushButton* m_busy;
    std::map<OrderId, KnownLines> m_lines;
};

} // namespace tiffin::ui
