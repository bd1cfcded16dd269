#include "ui/ordering/order_taker.h"

#include "ui/forms/address_search.h"
#include "ui/ordering/order_form.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

OrderTaker::OrderTaker(Client& client, Selection& selection, QWidget* window)
    : QObject(window), m_client(client), m_selection(selection), m_window(window)
{
    toast();
    // So that the first caller does not wait for it.
    AddressSearch::of(client);
}

void OrderTaker::open(const Actor& actor, QWidget* over)
{
    if (m_form && m_form->isVisible())
        return;
    auto& accepts = actor.role == Role::Restaurant ? m_restaurantAccepts : m_dispatcherAccepts;
    m_over = over ? over : m_window;
    m_form = new OrderForm(m_client, actor, m_over);
    m_form->setAccepted(accepts);
    connect(m_form, &OrderForm::placed, this,
            [this, actor, &accepts](const Order& order, const QString& promise) {
                accepts = m_form->isAccepted();
                conclude(actor, order, promise, accepts);
            });
    m_form->open();
    m_form->activateWindow();
}

Toast& OrderTaker::toast()
{
    auto* window = m_over ? m_over.data() : m_window;
    auto* toast = window->findChild<Toast*>("orderToast", Qt::FindDirectChildrenOnly);
    if (!toast) {
        toast = new Toast(window);
        toast->setObjectName("orderToast");
    }
    return *toast;
}

void OrderTaker::conclude(const Actor& actor, const Order& order, const QString& promise, bool accepted)
{
    m_selection.selectOrder(order.id);
    const auto number = Wording::orderNumber(order.number);
    const auto tell = [this, promise](const QString& news) {
        toast().tell(Wording::dotted({news, promise}));
    };
    if (order.status != Status::Placed)
        return tell(tr("%1 is placed and accepted").arg(number));
    if (!accepted)
        return tell(tr("%1 is placed, and waits to be accepted").arg(number));
    m_client.send(
        actor, MoveOrder{order.id, Status::Placed, Status::Accepted}, this,
        [this, tell, number, id = order.id](const Result<Order>& moved) {
            // The restaurant's own screen may have been quicker.
            if (const auto* live = m_client.view().orders().find(id); moved || (live && live->acceptedAt))
                tell(tr("%1 is placed and accepted").arg(number));
            else
                toast().tell(tr("%1 is placed, but not accepted. %2").arg(number, moved.error().message),
                             Tone::Warning);
        });
}

} // namespace tiffin::ui
