#include "ui/restaurant/sold_out_dialog.h"

#include "core/local_text.h"
#include "ui/manage/fields.h"
#include "ui/manage/list_panel.h"
#include "ui/restaurant/adjust_dialog.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/wording.h"

#include <QPushButton>

namespace tiffin::ui {

namespace {

std::vector<QString> tablesWaitingFor(DishId dish, const LiveView& view)
{
    std::set<QString> tables;
    for (const auto& item : view.rows<VisitItem>()) {
        const auto* visit = item.dishId == dish && item.state < ItemState::Ready
                                ? view.rows<Visit>().find(item.visitId)
                                : nullptr;
        if (visit)
            tables.insert(SoldOutDialog::tr("table %1").arg(visit->tables));
    }
    return {tables.begin(), tables.end()};
}

std::int64_t rowIdOf(const OrderLine& line)
{
    constexpr std::int64_t linesInAnOrder = 100'000;
    return line.orderId.value * linesInAnOrder + line.lineNumber;
}

} // namespace

void SoldOutDialog::offer(Client& client, const Dish& dish, QWidget* parent)
{
    client.send(Actor::restaurant(dish.restaurantId), ListOrdersWithDish{dish.id}, parent,
                [&client, dish, parent](Result<std::vector<OrderLine>> lines) {
                    if (!lines || (lines->empty() && tablesWaitingFor(dish.id, client.view()).empty()))
                        return;
                    auto* dialog = new SoldOutDialog(client, dish, parent);
                    dialog->present(std::move(*lines));
                    dialog->open();
                });
}

SoldOutDialog::SoldOutDialog(Client& client, const Dish& dish, QWidget* parent)
    : FormDialog(tr("%1 is sold out").arg(dish.name), tr("Done"), parent),
      m_client(client),
      m_dish(dish),
      m_orders(new RecordTable(
          {{tr("Order"), 80}, {tr("Customer")}, {tr("Portions"), 100, Qt::AlignRight}, {{}, 130}})),
      m_refresher(this, 100ms, [this] {
          m_client.send(
              Actor::restaurant(m_dish.restaurantId), ListOrdersWithDish{m_dish.id}, this,
              [this](Result<std::vector<OrderLine>> lines) { present(std::move(lines).value_or(m_lines)); });
      })
{
    setObjectName("soldOutDialog");
    setMinimumWidth(580);
    cancelButton().hide();
    addParagraph(
        tr("These orders still wait for it. Leave those that you can serve, and change the others."));
    m_orders->setObjectName("waitingOrders");
    m_orders->setAccessibleName(tr("Orders that wait for it"));
    m_orders->setFixedHeight(210);
    m_orders->setEmptyState({Icon::CheckCircle, tr("No order waits for it"), {}});
    form().addWide(m_orders);
    if (const auto tables = tablesWaitingFor(dish.id, client.view()); !tables.empty())
        addParagraph(
            tr("Also waiting: %1. Tell them, and cancel it in the Dining view.").arg(joinList(tables)));

    for (const auto kind : {AdjustmentKind::Substitution, AdjustmentKind::Void}) {
        const bool voids = kind == AdjustmentKind::Void;
        auto* button = voids ? addButton("voidLine", tr("Void"), Icon::Slash)
                             : addButton("substituteLine", tr("Substitute"), Icon::Swap);
        button->setEnabled(false);
        connect(button, &QPushButton::clicked, this, [this, kind] { adjustChosen(kind); });
        connect(m_orders, voids ? &RecordTable::removalAsked : &RecordTable::opened, button,
                &QPushButton::click);
        connect(m_orders, &RecordTable::chosenChanged, button,
                [this, button] { button->setEnabled(m_orders->chosen().has_value()); });
    }
    connect(this, &FormDialog::submitted, this, &QDialog::accept);
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        event.forEachPut<Order>([this](const Order& order) {
            if (order.restaurantId == m_dish.restaurantId)
                m_refresher.markDirty();
        });
    });
}

void SoldOutDialog::present(std::vector<OrderLine> lines)
{
    m_lines = std::move(lines);
    std::vector<RecordRow> rows;
    for (const auto& line : m_lines) {
        const auto* order = m_client.view().orders().find(line.orderId);
        if (!order)
            continue;
        const auto status = chipOf(order->status);
        rows.push_back({rowIdOf(line),
                        {{.text = Wording::orderNumber(order->number), .rank = order->number},
                         {Wording::customer(m_client.view().details().find(order->id))},
                         {.text = localNumber(line.quantity), .rank = line.quantity},
                         {status.text, status.tone, status.icon}}});
    }
    m_orders->setRows(std::move(rows));
    if (!m_orders->chosen() && m_orders->records().rowCount() > 0)
        m_orders->choose(m_orders->records().idAt(0));
}

void SoldOutDialog::adjustChosen(AdjustmentKind kind)
{
    const auto line = std::ranges::find(m_lines, m_orders->chosen().value_or(0), rowIdOf);
    if (const auto* order = line == m_lines.end() ? nullptr : m_client.view().orders().find(line->orderId))
        (new AdjustDialog(m_client, *order, *line, kind, this))->open();
}

} // namespace tiffin::ui
