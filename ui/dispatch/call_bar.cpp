#include "ui/dispatch/call_bar.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/label.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {

namespace {

constexpr int mostCallsShown = 3;

} // namespace

class CallBar::Line final : public QWidget {
public:
    Line()
    {
        setFixedHeight(46);
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(m_text);
        words->addWidget(m_detail);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(iconRoom, 5, 8, 6);
        row->setSpacing(6);
        row->addLayout(words, 1);
        row->addWidget(m_show);
        row->addWidget(m_act);
        for (auto* label : {m_text, m_detail})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setFocusProxy(m_show);
        m_show->setObjectName("showCall");
        m_act->setObjectName("answerCall");
        setVariant(m_act, Variant::Primary);
        // By copy, since acting replaces the call.
        connect(m_show, &QPushButton::clicked, this, [this] { Call(m_call).show(); });
        connect(m_act, &QPushButton::clicked, this, [this] { Call(m_call).act(); });
    }

    void present(Call call)
    {
        m_call = std::move(call);
        m_text->setText(m_call.text);
        m_detail->setText(m_call.detail);
        m_act->setText(m_call.verb);
        m_act->setVisible(!m_call.verb.isEmpty());
        m_act->setAccessibleDescription(m_call.text);
        m_show->setAccessibleDescription(m_call.text);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme().wash(m_call.tone));
        painter.fillRect(0, height() - 1, width(), 1, theme().line);
        paintIcon(painter, m_call.icon, QRect(isRightToLeft() ? width() - 30 : 12, height() / 2 - 9, 18, 18),
                  theme().ink(m_call.tone));
    }

private:
    static constexpr int iconRoom = 40;

    Call m_call;
    Label* m_text = new Label({}, TextStyle::Strong);
    Label* m_detail = new Label({}, TextStyle::Small);
    QPushButton* m_show = new QPushButton(CallBar::tr("Show"));
    QPushButton* m_act = new QPushButton;
};

CallBar::CallBar(Desk& desk, QWidget* parent) : QWidget(parent), m_desk(desk), m_more(mutedLabel())
{
    setObjectName("calls");
    setAccessibleName(tr("Calls to make"));
    setVariant(this, Variant::Panel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (int count = 0; count < mostCallsShown; ++count) {
        column->addWidget(m_lines.emplace_back(new Line));
        m_lines.back()->hide();
    }
    setFocusProxy(m_lines.front());
    m_more->setContentsMargins(12, 3, 12, 4);
    m_more->hide();
    column->addWidget(m_more);

    connect(&desk.client().present(), &Client::eventApplied, this, &CallBar::noteEndings);
    auto* refresher = desk.keepFresh(this, 250ms, [this] { refresh(); });
    connect(&desk.selection(), &Selection::changed, refresher, &Refresher::refreshNow);
}

void CallBar::noteEndings(const Event& event)
{
    if (m_desk.controls())
        return;
    event.forEachPut<Order>([&](const Order& order) {
        std::erase_if(m_ended, [&](const Order& listed) { return listed.id == order.resendOf; });
        const bool timedOut = order.status == Status::Cancelled && event.kind == FireTimer::info.name;
        if (!timedOut && !(order.status == Status::Failed && event.actor.role == Role::Courier))
            return;
        m_ended.push_back(order);
        QApplication::alert(window());
    });
}

void CallBar::refresh()
{
    std::vector<const Order*> unaccepted;
    for (const auto& order : m_desk.view().orders()) {
        // A simulated restaurant answers for itself, sooner or later.
        if (order.status == Status::Placed &&
            (order.movedBy == Role::Dispatcher ||
             (!m_desk.controls() && attentionOf(order.id, m_desk.feed()) != Attention::None)))
            unaccepted.push_back(&order);
    }
    std::ranges::stable_sort(unaccepted, {}, &Order::startAt);
    const auto notYetDue = std::ranges::upper_bound(unaccepted, m_desk.now(), {}, &Order::startAt);

    std::size_t count = 0;
    const auto add = [&](auto&& subjects, auto callOf) {
        for (const auto& subject : subjects) {
            if (count < m_lines.size())
                m_lines[count]->present(callOf(subject));
            ++count;
        }
    };
    const auto accepting = [this](const Order* order) { return toAccept(*order); };
    add(std::span(unaccepted.begin(), notYetDue), accepting);
    add(m_desk.briefings(), [this](const Briefing& briefing) { return toReadOut(briefing.courierId); });
    if (!m_desk.client().isRewound())
        add(m_ended, [this](const Order& order) { return toApologise(order); });
    add(std::span(notYetDue, unaccepted.end()), accepting);

    for (std::size_t index = 0; index < m_lines.size(); ++index)
        m_lines[index]->setVisible(index < count);
    const int more = static_cast<int>(count) - mostCallsShown;
    m_more->setVisible(more > 0);
    m_more->setText(tr("%n more call(s) to make", nullptr, std::max(more, 0)));
}

CallBar::Call CallBar::toAccept(const Order& order)
{
    const auto* restaurant = m_desk.view().restaurants().find(order.restaurantId);
    const auto within = m_desk.view().city().settings.acceptWithin;
    const bool due = order.startAt <= m_desk.now();
    const auto left = std::max<Millis>(0ms, order.startAt + within.value_or(0s) - m_desk.now());
    QString deadline;
    if (within)
        deadline = due ? tr("Cancelled in %1 if not").arg(Wording::stopwatch(left))
                       : tr("Cancelled at %1 if not")
                             .arg(m_desk.hours().writeTime(order.startAt + *within, m_desk.now()));
    return {
        Icon::Bell,
        due && within && left < *within / 2 ? Tone::Danger : Tone::Warning,
        tr("%1 needs accepting by %2")
            .arg(Wording::orderNumber(order.number), Wording::restaurant(order.restaurantId, m_desk.view())),
        Wording::dotted({deadline, restaurant ? restaurant->phone : QString()}),
        [this, id = order.id] { m_desk.selection().selectOrder(id); },
        Wording::move(Status::Accepted),
        [this, order] { emit moveAsked(order, Status::Accepted); }};
}

CallBar::Call CallBar::toReadOut(CourierId courier)
{
    const auto& briefing = *m_desk.briefingOf(courier);
    const auto* row = m_desk.view().couriers().find(courier);
    return {Icon::Headset, Tone::Accent,
            (briefing.added.empty() ? tr("Tell %1 of a change") : tr("Read a new trip out to %1"))
                .arg(Wording::courier(courier, m_desk.view())),
            Wording::dotted({Phrases::of(briefing, m_desk.view()), row ? row->phone : QString()}),
            [this, courier] { m_desk.selection().selectCourier(courier); },
            // Only once their stops are on the screen.
            m_desk.selection().courier() == courier ? tr("Told") : QString(), [this] { emit told(); }};
}

CallBar::Call CallBar::toApologise(const Order& order)
{
    const bool failed = order.status == Status::Failed;
    return {Icon::Alert,
            Tone::Danger,
            (failed ? tr("%1 could not be delivered") : tr("%1 was cancelled: nobody accepted it"))
                .arg(Wording::orderNumber(order.number)),
            failed ? tr("Show it to have it returned, or to send it again.")
                   : tr("Tell the customer, or take the order again."),
            [this, id = order.id] { m_desk.selection().selectOrder(id); },
            tr("Dismiss"),
            [this, id = order.id] {
                std::erase_if(m_ended, [&](const Order& listed) { return listed.id == id; });
                refresh();
            }};
}

} // namespace tiffin::ui
