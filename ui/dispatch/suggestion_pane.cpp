#include "ui/dispatch/suggestion_pane.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/keyed_model.h"
#include "ui/dispatch/parts/row_list.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPushButton>

namespace tiffin::ui {

/// A suggestion goes by its oldest order, so that it keeps its row when the planner thinks of another
/// courier.
class SuggestionPane::List final : public RowList {
public:
    List(Desk& desk, QWidget* parent)
        : RowList(itemRowHeight, parent),
          keys([this](OrderId id) { return itemOf(id).words(); }, this),
          m_desk(desk)
    {
        RowList::setModel(&keys);
    }

    void pick(int row, Pick /*how*/) override
    {
        if (const auto* trip = m_desk.suggestionOf(keys.keyAt(row)))
            m_desk.selection().selectOrders(ordersOf(decisionOf(*trip)));
    }
    void pickOnly(int row)
    {
        pick(row, Pick::Only);
        reveal(row);
    }

    KeyedModel<OrderId> keys;

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override
    {
        paintSheetRow(painter, box, itemOf(keys.keyAt(row)));
    }

    bool isPicked(int row) const override { return m_desk.selection().contains(keys.keyAt(row)); }

private:
    QString gistOf(const Reasons& reasons) const
    {
        const auto made = std::ranges::find(reasons.batches, BatchOutcome::Made, &BatchVerdict::outcome);
        if (made != reasons.batches.end())
            return Phrases::of(*made);
        const auto next = std::ranges::find(reasons.runnersUp, RunnerUpFate::Costlier, &RunnerUp::fate);
        if (next == reasons.runnersUp.end())
            return SuggestionPane::tr("%n courier(s) weighed", nullptr, reasons.candidates);
        return SuggestionPane::tr("%1 min better than %2")
            .arg(Phrases::cost(next->cost - reasons.cost()),
                 Wording::courier(next->courierId, m_desk.view()));
    }

    SheetRow itemOf(OrderId key) const
    {
        const auto* trip = m_desk.suggestionOf(key);
        if (!trip)
            return {.kind = SheetRow::Kind::Item, .text = SuggestionPane::tr("No longer suggested")};
        const auto decision = decisionOf(*trip);
        SheetRow item{.kind = SheetRow::Kind::Item,
                      .text = SuggestionPane::tr("%1 → %2", "orders, and their courier")
                                  .arg(Wording::orderNumbers(ordersOf(decision), m_desk.view()),
                                       Wording::courier(trip->courierId, m_desk.view())),
                      .detail = gistOf(trip->reasons),
                      .icon = decision.batch ? Icon::Batch : Icon::Route,
                      .tone = decision.batch ? Tone::Batch : Tone::Info};
        if (const auto& arrivals = trip->reasons.arrivals; !arrivals.empty()) {
            item.detail = Wording::dotted(
                {Wording::restaurant(arrivals.front().restaurantId, m_desk.view()), item.detail});
            item.value = SuggestionPane::tr("Pickup %1").arg(m_desk.clock(arrivals.front().pickupAt));
            item.remark = SuggestionPane::tr("Door %1").arg(m_desk.clock(arrivals.back().arrivalAt));
        }
        return item;
    }

    Desk& m_desk;
};

SuggestionPane::SuggestionPane(Desk& desk, QWidget* parent)
    : Pane(tr("Suggestions"), parent),
      m_desk(desk),
      m_list(new List(desk, this)),
      m_approveAll(addTool("approveListed", Icon::Check, tr("Approve all")))
{
    addBody(m_list);
    m_list->setObjectName("suggestions");
    m_list->setAccessibleName(tr("Trips that wait for approval"));
    m_list->setEmptyState({Icon::CheckCircle, tr("Nothing waits for approval"),
                           tr("A trip appears here when its courier should leave. Enter approves it.")});
    m_approveAll->setToolTip(tr("Approve every trip in the list (Shift+V)"));
    connect(m_approveAll, &QPushButton::clicked, this, [this] { emit approvalAsked(listed()); });
    connect(&desk, &Desk::suggestionsChanged, this, &SuggestionPane::refresh);
    connect(&desk.selection(), &Selection::changed, m_list->viewport(), qOverload<>(&QWidget::update));
    refresh();
}

void SuggestionPane::selectOne()
{
    if (!selected() && m_list->keys.rowCount() > 0)
        m_list->pickOnly(0);
}

const AssignTrip* SuggestionPane::selected() const
{
    const auto& orders = m_desk.selection().orders();
    return orders.empty() ? nullptr : m_desk.suggestionOf(orders.front());
}

std::vector<AssignTrip> SuggestionPane::listed() const
{
    return m_desk.suggestions();
}

void SuggestionPane::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    event->setAccepted(enter);
    if (const auto* trip = selected(); enter && trip && !event->isAutoRepeat())
        emit approvalAsked({*trip});
}

void SuggestionPane::refresh()
{
    std::vector<OrderId> keys;
    for (const auto& trip : m_desk.suggestions())
        keys.push_back(std::ranges::min(trip.orders, {}, &OrderVersion::id).id);
    std::ranges::sort(keys);
    m_approveAll->setEnabled(!keys.empty());
    m_list->keys.setKeys(std::move(keys));
    m_list->viewport()->update();
}

} // namespace tiffin::ui
