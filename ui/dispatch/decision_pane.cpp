#include "ui/dispatch/decision_pane.h"

#include "protocol/interventions.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/keyed_model.h"
#include "ui/dispatch/parts/row_list.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

enum DecisionFilter : std::uint8_t { BatchesOnly, EveryTrip };

constexpr int decisionsKept = 100;

} // namespace

class DecisionPane::List final : public RowList {
public:
    explicit List(DecisionPane& pane)
        : RowList(itemRowHeight, &pane),
          keys([this](DecisionId id) { return itemOf(id).words(); }, this),
          m_pane(pane)
    {
        RowList::setModel(&keys);
    }

    KeyedModel<DecisionId> keys;

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override
    {
        paintSheetRow(painter, box, itemOf(keys.keyAt(row)));
    }

    bool isPicked(int row) const override
    {
        const auto& selection = m_pane.m_desk.selection();
        if (selection.decision())
            return selection.decision() == keys.keyAt(row);
        const auto& decision = m_pane.m_decisions.at(keys.keyAt(row));
        return std::ranges::any_of(ordersOf(decision), [&](OrderId id) {
            const auto* order = m_pane.m_desk.view().orders().find(id);
            return selection.contains(id) && order && order->courierId == decision.courierId;
        });
    }

    void pick(int row, Pick /*how*/) override
    {
        const auto& decision = m_pane.m_decisions.at(keys.keyAt(row));
        m_pane.m_desk.selection().selectDecision(decision.id, ordersOf(decision));
    }

private:
    QString numbersOf(const Decision& decision) const
    {
        QStringList numbers;
        for (const auto& arrival : decision.reasons.arrivals)
            numbers << Wording::orderNumber(arrival.orderNumber);
        const auto live = Wording::orderNumbers(decision.orderIds, m_pane.m_desk.view());
        return !numbers.isEmpty() ? numbers.join(" + ") : !live.isEmpty() ? live : DecisionPane::tr("A trip");
    }

    QString gistOf(const Decision& decision) const
    {
        const auto& reasons = decision.reasons;
        const auto made = std::ranges::find(reasons.batches, BatchOutcome::Made, &BatchVerdict::outcome);
        if (made != reasons.batches.end())
            return Phrases::of(*made);
        return reasons.arrivals.empty() ? QString()
                                        : m_pane.m_desk.nameOf(reasons.arrivals.front().restaurantId);
    }

    SheetRow itemOf(DecisionId id) const
    {
        const auto& desk = m_pane.m_desk;
        const auto& decision = m_pane.m_decisions.at(id);
        const bool byHand = decision.actor.role != Role::Planner;
        return {.kind = SheetRow::Kind::Item,
                .text = DecisionPane::tr("%1 → %2", "orders, and their courier")
                            .arg(numbersOf(decision), m_pane.m_desk.nameOf(decision.courierId)),
                .detail = gistOf(decision),
                .value = desk.clock(decision.at),
                .remark = byHand ? Wording::of(decision.actor, desk.view()) : QString(),
                .icon = decision.batch ? Icon::Batch
                        : byHand       ? Icon::Pin
                                       : Icon::Route,
                .tone = decision.batch ? Tone::Batch
                        : byHand       ? Tone::Accent
                                       : Tone::Neutral};
    }

    DecisionPane& m_pane;
};

DecisionPane::DecisionPane(Desk& desk, QWidget* parent)
    : Pane(tr("Decisions"), parent), m_desk(desk), m_list(new List(*this))
{
    addFilter("batchesOnly", tr("Batches"));
    addFilter("everyTrip", tr("All trips"));
    addBody(m_list);
    m_list->setObjectName("decisions");
    m_list->setAccessibleName(tr("Decisions"));

    auto* refresher = desk.keepFresh(this, 500ms, [this] { fetch(); });
    connect(m_list, &RowList::aimEnded, refresher, &Refresher::refreshNow);
    connect(&desk.client(), &Client::eventApplied, this, [this](const Event& event) {
        m_behind = m_behind || event.kind == AssignTrip::info.name || event.kind == ApproveTrip::info.name;
    });
    connect(&desk.client(), &Client::viewReset, this, &DecisionPane::startAfresh);
    connect(this, &Pane::filterChanged, this, &DecisionPane::startAfresh);
    // It marks the selection's decision without scrolling there, which would hide the new ones.
    connect(&desk.selection(), &Selection::changed, m_list->viewport(), qOverload<>(&QWidget::update));
}

void DecisionPane::startAfresh()
{
    m_list->keys.setKeys({});
    m_list->setEmptyState({});
    m_decisions.clear();
    m_behind = true;
    m_asking = false;
    ++m_round;
    fetch();
}

void DecisionPane::fetch()
{
    if (!m_behind || m_asking || m_list->isAimedAt())
        return;
    m_behind = false;
    m_asking = true;
    ListDecisions query{.batchesOnly = filter() == BatchesOnly, .limit = decisionsKept};
    if (!m_decisions.empty())
        query.after = m_decisions.rbegin()->first;
    m_desk.ask(query, this, [this, round = m_round](Result<std::vector<Decision>> reply) {
        if (round != m_round)
            return;
        m_asking = false;
        if (reply)
            add(std::move(*reply));
        else
            m_list->setEmptyState(
                {Icon::Alert, tr("The decisions could not be read"), reply.error().message});
        m_behind = m_behind || !reply;
    });
}

void DecisionPane::add(std::vector<Decision> decisions)
{
    for (auto& decision : decisions)
        m_decisions[decision.id] = std::move(decision);
    std::vector<DecisionId> newest;
    for (auto each = m_decisions.rbegin(); each != m_decisions.rend() && newest.size() < decisionsKept;
         ++each)
        newest.push_back(each->first);
    m_list->keys.setKeys(newest);
    if (!newest.empty())
        m_decisions.erase(m_decisions.begin(), m_decisions.find(newest.back()));

    if (filter() == BatchesOnly)
        m_list->setEmptyState(
            {Icon::Batch, tr("No batches yet"),
             tr("They appear here as they are made. To make one, select two orders and press B.")});
    else
        m_list->setEmptyState(
            {Icon::Route, tr("No trips yet"), tr("Each trip appears here as it is given to a courier.")});
}

} // namespace tiffin::ui
