#include "ui/fleet/pool_page.h"

#include "protocol/roster.h"
#include "protocol/validation.h"
#include "ui/fleet/cells.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/money_field.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

bool isUntaken(const Order& order)
{
    return order.isDelivery() && awaitsPickup(order.status) && order.assignment != Assignment::Assigned;
}

} // namespace

PoolPage::PoolPage(Desk& desk)
    : FleetPage(desk, "pool", tr("Pool and bonuses"), tr("Find an order or a restaurant"),
                {{tr("Order"), 76},
                 {tr("Restaurant")},
                 {tr("Ready"), 104},
                 {tr("Courier")},
                 {tr("Failed offers"), 122, Qt::AlignRight},
                 {tr("Bonus"), 96, Qt::AlignRight}})
{
    table().setEmptyState(
        {Icon::People, tr("Every order has its courier"),
         tr("An order that waits for one is listed here, to put in the open pool or give a bonus.")});
    shareSelection(Rows::Orders);
    const auto is = [this](bool (*test)(const Order&)) {
        return [this, test](std::int64_t id) {
            return orderOf(id) && isUntaken(*orderOf(id)) && test(*orderOf(id));
        };
    };
    const auto pool = [this](bool pooled, const QString& done) {
        return [this, pooled, done](std::int64_t id) {
            command(PoolOrders{{{id}}, pooled}, done.arg(Wording::orderNumber(orderOf(id)->number)));
        };
    };
    addRowTool(
        {"poolOrder", tr("Put in"), tr("Put the chosen order in the open pool"), Icon::People, Qt::Key_P},
        pool(true, tr("%1 is in the open pool.")),
        is([](const Order& order) { return !order.pooled && !order.pinned; }));
    addRowTool({"unpoolOrder", tr("Take out"), tr("Take the chosen order out of the open pool"), Icon::Undo,
                Qt::Key_T},
               pool(false, tr("%1 is out of the open pool.")),
               is([](const Order& order) { return order.pooled; }));
    addRowTool(
        {"setBonus", tr("Bonus"), tr("Offer a bonus on the chosen order…"), Icon::Gift, Qt::Key_B},
        [this](std::int64_t id) {
            askBonus(tr("A bonus on %1").arg(Wording::orderNumber(orderOf(id)->number)), {{id}},
                     orderOf(id)->bonus);
        },
        is([](const Order&) { return true; }));
    openWith(
        addRowTool({"showPooled", tr("Show"), tr("Show the chosen order on the map"), Icon::Map, Qt::Key_M},
                   [this](std::int64_t id) {
                       this->desk().selection().selectOrder({id});
                       emit orderAsked();
                   }));
    addTool({"setPoolBonus", tr("Bonus on the pool"), tr("Offer a bonus on every order in the open pool…"),
             Icon::Gift, Qt::SHIFT | Qt::Key_B},
            [this] { askBonusForPool(); });
}

void PoolPage::refresh()
{
    std::vector<const Order*> untaken;
    int pooled = 0;
    for (const auto& order : view().orders()) {
        if (isUntaken(order)) {
            untaken.push_back(&order);
            pooled += order.pooled ? 1 : 0;
        }
    }
    std::ranges::sort(untaken, {}, [](const Order* order) {
        return std::tuple(!order->pooled, order->targetAt, order->id);
    });
    std::vector<RecordRow> rows;
    rows.reserve(untaken.size());
    for (const auto* order : untaken)
        rows.push_back(rowOf(*order));
    setSubtitle(Wording::dotted({tr("%n in the open pool", nullptr, pooled),
                                 tr("Any courier within %1 may take one")
                                     .arg(Wording::distance(view().city().settings.poolRadius))}));
    setRows(std::move(rows));
}

RecordRow PoolPage::rowOf(const Order& order) const
{
    const auto* estimate = desk().feed().estimates.find(order.id);
    const auto ready = estimate ? std::optional(estimate->readyAt) : order.promisedReadyAt;
    return {order.id.value,
            {{.text = Wording::orderNumber(order.number), .rank = order.number},
             {Wording::restaurant(order.restaurantId, view())},
             ready ? RecordCell{.text = desk().relative(*ready), .rank = ready->time_since_epoch().count()}
                   : Cells::none(),
             standingOf(order),
             Cells::count(order.failedOffers),
             Cells::money(bonusOn(order, view().city().settings))}};
}

RecordCell PoolPage::standingOf(const Order& order) const
{
    if (order.pooled)
        return {tr("In the open pool"), Tone::Warning, Icon::People, 0};
    if (order.pinned)
        return {tr("On hold"), Tone::Neutral, Icon::Pause, 1};
    if (order.courierId)
        return {tr("Offered to %1").arg(Wording::courier(*order.courierId, view())), Tone::Info,
                Icon::Hourglass, 2};
    return {.text = tr("Not offered yet"), .tone = Tone::Neutral, .rank = 3};
}

void PoolPage::askBonus(const QString& title, const std::vector<OrderId>& orders, Money present)
{
    auto* dialog = new FormDialog(title, tr("Set bonus"), this);
    dialog->addParagraph(
        tr("Couriers see it with the offer and in the pool. It is paid to whoever takes the order to "
           "the door. Zero takes it off."));
    auto* amount = dialog->form().addRow(tr("For each order"), new MoneyField(view().city().currency));
    amount->setObjectName("amount");
    amount->setAmount(present);
    amount->selectAll();
    connect(dialog, &FormDialog::submitted, this, [this, dialog, amount, orders] {
        auto still = orders;
        // Couriers go on taking from the pool while the amount is typed.
        if (orders.size() > 1)
            std::erase_if(
                still, [this](OrderId id) { return !orderOf(id.value) || !isUntaken(*orderOf(id.value)); });
        if (still.empty())
            dialog->refuse(tr("Couriers have taken them all meanwhile."));
        else if (dialog->form().check(amount->amount().has_value(), amount, amount->advice()))
            dialog->send(desk().client(), Actor::dispatcher(), SetBonus{still, *amount->amount()});
    });
    openDialog(dialog);
}

void PoolPage::askBonusForPool()
{
    std::vector<OrderId> pooled;
    for (const auto& order : view().orders()) {
        if (order.pooled && isUntaken(order) && pooled.size() < Validator::longestList)
            pooled.push_back(order.id);
    }
    if (pooled.empty())
        return toast().tell(tr("The open pool is empty. Put an order in it with P."), Tone::Info);
    askBonus(tr("A bonus on the %n order(s) in the pool", nullptr, static_cast<int>(pooled.size())), pooled,
             orderOf(pooled.front().value)->bonus);
}

} // namespace tiffin::ui
