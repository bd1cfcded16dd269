#include "ui/insights/order_sheet.h"

#include "core/local_text.h"
#include "ui/dispatch/page.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

OrderSheet::OrderSheet(Client& client, Actor reader, QWidget* parent)
    : Sheet(parent), m_reader(std::move(reader)), m_desk(client, nullptr, m_selection), m_dossiers(m_desk)
{
    setObjectName("orderSheet");
    setAccessibleName(tr("The order and its timeline"));
    viewport()->setAutoFillBackground(false);
    connect(&m_dossiers, &Dossiers::answered, this, &OrderSheet::refresh);
    connect(&m_selection, &Selection::changed, this, [this] {
        scrollToTop();
        refresh();
    });
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        if (event.kind == EraseCustomer::info.name)
            refresh();
    });
    refresh();
}

void OrderSheet::present(std::optional<OrderId> order)
{
    order ? m_selection.selectOrder(*order) : m_selection.clear();
}

void OrderSheet::refresh()
{
    const auto orders = m_selection.orders();
    if (m_selection.isEmpty()) {
        setRows({});
        setEmptyState(
            EmptyState{Icon::Clock, tr("No order is chosen"), tr("Choose one to see its timeline.")});
        return;
    }
    setEmptyState(std::nullopt);
    if (m_reader.role != Role::Restaurant) {
        m_dossiers.keep(orders);
        setRows(Page::of(m_desk, m_dossiers, [](const Draft&) {}));
        return;
    }
    const auto take = [this, orders](const Result<OrderRecord>& record) {
        if (orders == m_selection.orders())
            setRows(record ? rowsFor(*record) : SheetRows{calloutRow(record.error().message, Tone::Danger)});
    };
    m_desk.ask(GetOrder{orders.front()}, this, take, m_reader);
}

SheetRows OrderSheet::rowsFor(const OrderRecord& record) const
{
    const auto& order = record.order;
    SheetRows rows{{.kind = SheetRow::Kind::Title,
                    .text = Wording::orderNumber(order.number),
                    .detail = Wording::dotted({Wording::of(order.kind), Wording::of(order.payment)}),
                    .chips = {chipOf(order.status)}},
                   headingRow(tr("Timeline"))};
    for (const auto& move : record.moves) {
        rows.push_back({.kind = SheetRow::Kind::Step,
                        .text = move.status == Status::Placed ? tr("Placed") : Wording::of(move.status),
                        .detail = move.reason ? Wording::of(*move.reason) : QString(),
                        .value = m_desk.clock(move.at),
                        .tone = move.reason ? Tone::Danger : Tone::Good});
    }
    rows.push_back(headingRow(tr("Dishes")));
    for (const auto& line : record.lines)
        rows.push_back(factRow(tr("%1 × %2").arg(localNumber(line.quantity), line.name),
                               Wording::money(line.unitPrice * line.quantity)));
    rows.push_back(factRow(tr("Total, with fees and tax"), Wording::money(record.receipt.total)));
    return rows;
}

} // namespace tiffin::ui
