#pragma once

#include "client/client.h"

#include <QPointer>

namespace tiffin::ui {

class OrderForm;
class Selection;
class Toast;

/// Opens the order form over a window, and sees to an order once it is placed: accepts it if so asked,
/// selects it, and says its number.
class OrderTaker : public QObject {
    Q_OBJECT

public:
    OrderTaker(Client& client, Selection& selection, QWidget* window);

    /// Over another window than its own, if one is given. Does nothing while a form is open.
    void open(const Actor& actor, QWidget* over = nullptr);

private:
    /// Of the window that the form was last over.
    Toast& toast();
    void conclude(const Actor& actor, const Order& order, const QString& promise, bool accepted);

    Client& m_client;
    Selection& m_selection;
    QWidget* m_window;
    QPointer<QWidget> m_over;
    QPointer<OrderForm> m_form;
    /// As each role last left it. A restaurant that takes an order itself has usually accepted it.
    bool m_dispatcherAccepts = false;
    bool m_restaurantAccepts = true;
};

} // namespace tiffin::ui
