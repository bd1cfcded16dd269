#include "ui/shell/figures.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QPainter>

namespace tiffin::ui {

namespace {

constexpr int figureGap = 18;

} // namespace

Figures::Figures(Desk& desk, QWidget* parent) : QWidget(parent), m_desk(desk)
{
    speakPaintedWords(this);
    setObjectName("figures");
    setAccessibleName(tr("The city's figures"));
    setToolTip(tr("The time to the door, the share cancelled and the orders a trip are of the orders placed "
                  "in the last hour."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    desk.keepFresh(this, 700ms, [this] {
        askAboutLastHour();
        refresh();
    });
    connect(&desk.client(), &Client::viewReset, this, [this] { m_sinceAsked.invalidate(); });
}

void Figures::paintEvent(QPaintEvent*)
{
    const auto roomFor = [](const Figure& figure) {
        return std::max(widthOf(figure.value, TextStyle::Title), widthOf(figure.caption, TextStyle::Caption));
    };
    QPainter painter(this);
    Strip line(painter, rect());
    int used = -figureGap;
    for (const auto& group : m_groups) {
        for (const auto& figure : group)
            used += roomFor(figure) + figureGap;
        if (used > width())
            break;
        for (const auto& figure : group) {
            const auto box = line.take(roomFor(figure), figureGap);
            const int middle = height() / 2 + 2;
            Strip(painter, {box.x(), middle - 20, box.width(), 20})
                .text(figure.value, TextStyle::Title, figure.tone ? theme().ink(*figure.tone) : theme().text);
            Strip(painter, {box.x(), middle, box.width(), 15})
                .text(figure.caption, TextStyle::Caption, theme().mutedText);
        }
    }
}

void Figures::refresh()
{
    const auto& view = m_desk.view();
    qint64 troubled = 0;
    for (const auto& estimate : m_desk.feed().estimates)
        troubled += estimate.attention != Attention::None && view.orders().contains(estimate.orderId) ? 1 : 0;
    const auto numbers = locale();
    const QString none(QChar(0x2013));
    const auto& hour = m_lastHour;
    m_groups = {
        {{numbers.toString(qulonglong{view.orders().size()}), tr("Live orders")}},
        {{numbers.toString(troubled), tr("Attention"),
          troubled > 0 ? std::optional(Tone::Warning) : std::nullopt}},
        // A short delivery time can be had by cancelling whatever is slow, so the two go together.
        {{hour.clickToDoorMean ? Wording::duration(roundSeconds(*hour.clickToDoorMean * 60)) : none,
          tr("To the door")},
         {hour.placed > 0 ? tr("%1%").arg(numbers.toString(100.0 * hour.cancelled / hour.placed, 'f', 1))
                          : none,
          tr("Cancelled")}},
        {{hour.ordersPerTrip ? numbers.toString(*hour.ordersPerTrip, 'f', 2) : none, tr("Orders a trip")}}};
    // The bar of calls is only on the Dispatch view, and a courier waits whichever view is open.
    if (const auto untold = m_desk.briefings().size(); untold > 0)
        m_groups[1].push_back({numbers.toString(qulonglong{untold}), tr("To be told"), Tone::Accent});

    QStringList words;
    for (const auto& group : m_groups) {
        for (const auto& figure : group)
            words << tr("%1: %2", "a figure's caption and value").arg(figure.caption, figure.value);
    }
    setAccessibleDescription(Wording::dotted(words));
    update();
}

void Figures::askAboutLastHour()
{
    // In a large city the query reads tens of thousands of orders.
    constexpr Millis leastGap = 5s;
    if (m_sinceAsked.isValid() && !m_sinceAsked.hasExpired(leastGap.count()))
        return;
    m_sinceAsked.start();
    m_desk.ask(GetOrderFigures{m_desk.now() - 1h}, this, [this](const Result<OrderFigures>& reply) {
        m_lastHour = reply.value_or(OrderFigures());
        refresh();
    });
}

} // namespace tiffin::ui
