#pragma once

#include "ui/restaurant/restaurant_screen.h"

class QStackedWidget;

namespace tiffin::ui {

class MenuModel;
class MenuPanel;
class ReviewsPanel;

/// A restaurant's counter: its live orders in columns, its pause, its menu and its reviews.
class RestaurantView : public RestaurantScreen {
    Q_OBJECT

public:
    /// `simulation` is null on a real workspace.
    RestaurantView(Client& client, SimulationControls* simulation, Selection& selection,
                   QWidget* parent = nullptr);

    /// Emits `newOrderAsked` if a restaurant is on show.
    void askNewOrder();

signals:
    void newOrderAsked(tiffin::RestaurantId restaurant);

protected:
    void startAfresh() override;
    void present(const Restaurant& restaurant) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeOrdersPage();
    void addMenuTools();
    QPushButton* makeTab(const char* name, const QString& text, QWidget* page, QWidget* focus);

    void presentOrders();
    void presentHours(const Restaurant& restaurant);
    void presentPause(const Restaurant& restaurant);
    CardContent describe(const Order& order);
    std::span<const OrderLine> linesOf(const Order& order);
    CardAction actionFor(const Order& order, Status to);
    CardAction linkActionFor(const Order& order, bool alone);

    void askReadyTime(const Card& card, const MoveOrder& move);
    void askReason(const QString& number, const MoveOrder& move);
    void togglePause();

    std::vector<CardColumn*> m_columns;
    MenuModel* m_menu;
    MenuPanel* m_switches;
    MenuPanel* m_wholeMenu;
    ReviewsPanel* m_reviews;
    QStackedWidget* m_pages;
    QPushButton* m_menuTab;
    QPushButton* m_reviewsTab;
    Label* m_hours;
    Label* m_paused;
    QPushButton* m_pause;
    /// Of the orders that have no tickets to tell them. Empty until the answer comes.
    std::map<OrderId, std::vector<OrderLine>> m_lines;
};

} // namespace tiffin::ui
