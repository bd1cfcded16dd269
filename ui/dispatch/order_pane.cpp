#include "ui/dispatch/order_pane.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/keyed_model.h"
#include "ui/dispatch/parts/row_list.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/dispatch/phrases.h"
#include "ui/dispatch/sieves.h"
#include "ui/widgets/order_drag.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QDrag>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>

namespace tiffin::ui {

namespace {

enum OrderFilter : std::uint8_t { AllOrders, NeedingAttention, LackingCourier };

/// More than anyone overrides at once, and few enough to look through for every row that is painted.
constexpr int longestRange = 50;

constexpr std::size_t attentionLevels = static_cast<std::size_t>(Attention::NoCourier);

std::size_t rankOf(const Order& order, Attention attention)
{
    const bool onTheWay = attention == Attention::None && order.status == Status::PickedUp;
    return attentionLevels - static_cast<std::size_t>(attention) + (onTheWay ? 1 : 0);
}

QPixmap dragTagOf(const QString& text, double pixelRatio)
{
    const QRect box(0, 0, std::min(widthOf(text, TextStyle::Strong) + 40, 240), 26);
    QPixmap tag(box.size() * pixelRatio);
    tag.setDevicePixelRatio(pixelRatio);
    tag.fill(Qt::transparent);
    QPainter painter(&tag);
    painter.setLayoutDirection(QGuiApplication::layoutDirection());
    paintBox(painter, box, 6, theme().ink(Tone::Accent));
    Strip(painter, box.adjusted(8, 0, -8, 0))
        .icon(Icon::Bag, theme().onInk)
        .text(text, TextStyle::Strong, theme().onInk);
    return tag;
}

} // namespace

class OrderPane::List final : public RowList {
public:
    List(Desk& desk, OrderPane& pane)
        : RowList(54, &pane),
          keys([this](OrderId id) { return describe(id); }, this),
          m_desk(desk),
          m_pane(pane)
    {
        RowList::setModel(&keys);
    }

    void followSelection()
    {
        if (const auto& orders = m_desk.selection().orders(); !orders.empty() && !m_picking)
            reveal(keys.rowOf(orders.back()));
        viewport()->update();
    }

    void selectFromTop(int rows)
    {
        const QScopedValueRollback picking(m_picking, true);
        if (keys.rowCount() > 0)
            m_desk.selection().selectOrders(rangeBetween(0, std::min(rows, keys.rowCount()) - 1));
        reveal(std::min(keys.rowCount(), 1) - 1);
    }

    KeyedModel<OrderId> keys;

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override
    {
        const auto& view = m_desk.view();
        const auto* order = view.orders().find(keys.keyAt(row));
        if (!order)
            return;
        const auto* estimate = m_desk.feed().estimates.find(order->id);
        const auto attention = estimate ? estimate->attention : Attention::None;

        Strip first(painter, {box.x(), box.y() + 6, box.width(), 20});
        const auto arrival = Phrases::arrivalOf(*order, m_desk);
        if (arrival) {
            const bool late = *arrival > order->targetAt;
            first.endText(m_desk.clock(*arrival), TextStyle::Body,
                          late ? theme().ink(Tone::Warning) : theme().text);
        }
        first.text(Wording::orderNumber(order->number), TextStyle::Strong, theme().text)
            .text(Wording::restaurant(order->restaurantId, view), TextStyle::Body, theme().text);

        Strip second(painter, {box.x(), box.y() + 27, box.width(), 20});
        second.chip(attention == Attention::None ? chipOf(order->status) : chipOf(attention));
        if (arrival > m_desk.now())
            second.endText(m_desk.relative(*arrival), TextStyle::Small, theme().mutedText);
        if (order->recalled)
            second.chip({OrderPane::tr("Recalled"), Icon::Undo, Tone::Warning});
        if (order->pinned)
            second.icon(Icon::Pin, theme().ink(Tone::Accent));
        if (tripOf(*order, view).size() > 1)
            second.icon(Icon::Batch, theme().ink(Tone::Batch));
        const bool chipSaysWho = attention == Attention::NoCourier || attention == Attention::OnHold;
        second.text(chipSaysWho && !order->pooled ? Wording::of(order->status)
                                                  : Phrases::courierOf(*order, view),
                    TextStyle::Small, theme().mutedText);
    }

    bool isPicked(int row) const override { return m_desk.selection().contains(keys.keyAt(row)); }

    void pick(int row, Pick how) override
    {
        const QScopedValueRollback picking(m_picking, true);
        auto& selection = m_desk.selection();
        if (how == Pick::Toggle)
            selection.toggleOrder(keys.keyAt(row));
        else if (how == Pick::Extend && !selection.orders().empty())
            selection.selectOrders(rangeBetween(keys.rowOf(selection.orders().front()), row));
        else
            selection.selectOrder(keys.keyAt(row));
    }

    void dragPicked() override
    {
        const auto orders = m_desk.selection().orders();
        if (orders.empty() || !std::ranges::all_of(orders, [this](OrderId id) { return canMove(id); }))
            return;
        // A courier who rides at ten times real speed is hard to hit.
        const auto hold = m_desk.holdTime();
        auto* drag = new QDrag(this);
        drag->setMimeData(dragOf(orders).release());
        drag->setPixmap(dragTagOf(Wording::orderNumbers(orders, m_desk.view()), devicePixelRatioF()));
        drag->setHotSpot({-14, -14});
        drag->exec(Qt::MoveAction | Qt::CopyAction, Qt::MoveAction);
    }

    bool takesDrop(int row, const std::vector<OrderId>& orders) const override
    {
        return canMove(keys.keyAt(row)) && std::ranges::find(orders, keys.keyAt(row)) == orders.end();
    }

    void takeDrop(int row, const std::vector<OrderId>& orders) override
    {
        auto batch = orders;
        batch.push_back(keys.keyAt(row));
        emit m_pane.batchAsked(batch);
    }

private:
    bool canMove(OrderId id) const { return canChangeCourier(m_desk.view().orders().find(id)); }

    std::vector<OrderId> rangeBetween(int anchor, int row) const
    {
        anchor = anchor < 0 ? row : anchor;
        std::vector<OrderId> range;
        for (int step = 0; step <= std::min(std::abs(row - anchor), longestRange - 1); ++step)
            range.push_back(keys.keyAt(row < anchor ? anchor - step : anchor + step));
        return range;
    }

    QString describe(OrderId id) const
    {
        const auto* order = m_desk.view().orders().find(id);
        return order ? Wording::dotted({Phrases::itemOf(*order, m_desk).words(),
                                        Phrases::courierOf(*order, m_desk.view())})
                     : QString();
    }

    Desk& m_desk;
    OrderPane& m_pane;
    bool m_picking = false;
};

OrderPane::OrderPane(Desk& desk, QWidget* parent)
    : Pane(tr("Orders"), parent), m_desk(desk), m_list(new List(desk, *this)), m_sieve(new OrderSieve(desk))
{
    addFilter("allOrders", tr("All"));
    addFilter("needingAttention", tr("Attention"));
    addFilter("lackingCourier", tr("Unassigned"));
    addFilterBar("filterOrders", m_sieve);
    addBody(m_list);
    auto* newOrder = new QPushButton(themedIconOnInk(Icon::Plus), tr("New order"));
    newOrder->setObjectName("newOrder");
    newOrder->setToolTip(tr("Take an order (Ctrl+N)"));
    setVariant(newOrder, Variant::Primary);
    lockInThePast(m_desk.client(), newOrder);
    connect(newOrder, &QPushButton::clicked, this, &OrderPane::newOrderAsked);
    auto* foot = new QWidget;
    (new QHBoxLayout(foot))->addWidget(newOrder);
    foot->layout()->setContentsMargins(10, 6, 10, 8);
    layout()->addWidget(foot);
    m_list->setObjectName("orders");
    m_list->setAccessibleName(tr("Live orders"));
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { emit menuAsked(m_list->viewport()->mapToGlobal(point)); });

    auto* refresher = desk.keepFresh(this, 400ms, [this] { refresh(); });
    connect(this, &Pane::filterChanged, this, [this] {
        m_list->scrollToTop();
        refresh();
    });
    connect(m_sieve, &FilterBar::left, this, [this] {
        if (m_sieve->narrows())
            m_list->selectFromTop(1);
    });
    connect(m_list, &RowList::aimEnded, refresher, &Refresher::refreshNow);
    connect(&desk.selection(), &Selection::changed, m_list, &List::followSelection);
    connect(&desk, &Desk::acted, m_list, &List::followSelection);
}

void OrderPane::scrollToTop()
{
    m_list->scrollToTop();
}

void OrderPane::selectListed()
{
    m_list->selectFromTop(longestRange);
}

void OrderPane::refresh()
{
    // The view gives orders oldest first, so sorting them is only dealing them into their ranks.
    std::array<std::vector<OrderId>, attentionLevels + 2> ranks;
    std::array<std::size_t, 3> counts{};
    const auto& feed = m_desk.feed();
    const auto shown = static_cast<std::size_t>(filter());
    const auto test = m_sieve->narrows() ? m_sieve->test() : nullptr;
    for (const auto& order : m_desk.view().orders()) {
        if (test && !test(order))
            continue;
        const auto attention = attentionOf(order.id, feed);
        const std::array passes{true, attention != Attention::None, order.needsCourier()};
        for (std::size_t each = 0; each < passes.size(); ++each)
            counts[each] += passes[each] ? 1 : 0;
        if (passes[shown])
            ranks[rankOf(order, attention)].push_back(order.id);
    }
    std::vector<OrderId> listed;
    listed.reserve(counts[shown]);
    for (const auto& rank : ranks)
        listed.insert(listed.end(), rank.begin(), rank.end());
    if (!m_list->isAimedAt())
        m_list->keys.setKeys(std::move(listed));

    setCount(NeedingAttention, counts[NeedingAttention]);
    setCount(LackingCourier, counts[LackingCourier]);
    const std::array<EmptyState, 3> emptyStates{
        {{Icon::Receipt, tr("No live orders"), tr("Orders appear here as they are placed.")},
         {Icon::CheckCircle, tr("Nothing needs attention"),
          tr("Late, stuck and held orders come here. Choose All to see the rest.")},
         {Icon::CheckCircle, tr("Every order has a courier"),
          tr("Accepted orders wait here until they get one. Choose All to see the rest.")}}};
    m_list->setEmptyState(test ? EmptyState{Icon::Filter, tr("No live order matches"),
                                            tr("Change the filter, or press Esc in it to see all.")}
                               : emptyStates[shown]);
}

} // namespace tiffin::ui
