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

    /// Does nothing while a form is open.
    void open(const Actor& actor);

private:
    void conclude(const Actor& actor, const Order& order, const QString& promise, bool accepted);

    Client& m_client;
    Selection& m_selection;
    QWidget* m_window;
    Toast* m_toast;
    QPointer<OrderForm> m_form;
    /// As each role last left it. A restaurant that takes an order itself has usually accepted it.
    bool m_dispatcherAccepts = false;
    bool m_restaurantAccepts = true;
};

} // namespace tiffin::ui
