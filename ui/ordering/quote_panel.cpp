#include "ui/ordering/quote_panel.h"

#include "hours/opening_hours.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QFrame>
#include <QGridLayout>

namespace tiffin::ui {
namespace {

using FiveMinutes = std::chrono::duration<int, std::ratio<300>>;

int minutesOf(FiveMinutes span)
{
    return 5 * std::max(span.count(), 1);
}

} // namespace

QuotePanel::QuotePanel(const Client& client, QWidget* parent)
    : QWidget(parent),
      m_client(client),
      m_sums(new QGridLayout),
      m_subtotal(addSum("subtotal", TextStyle::Small)),
      m_delivery(addSum("deliveryFee", TextStyle::Small)),
      m_packaging(addSum("packagingFee", TextStyle::Small)),
      m_tax(addSum("tax", TextStyle::Small)),
      m_total(addSum("total", TextStyle::Title)),
      m_time(new Label({}, TextStyle::Title)),
      m_timeDetail(mutedLabel()),
      m_caveats(new Label({}, TextStyle::Small))
{
    m_time->setObjectName("quotedTime");
    m_timeDetail->setObjectName("quotedDetail");
    m_timeDetail->setWordWrap(true);
    m_caveats->setObjectName("caveats");
    m_caveats->setWordWrap(true);
    m_sums->setVerticalSpacing(3);
    m_sums->setColumnStretch(0, 1);

    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(12, 9, 12, 10);
    lines->setSpacing(2);
    for (auto* label : {m_time, m_timeDetail, m_caveats})
        lines->addWidget(label);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    m_sums->setContentsMargins(4, 0, 4, 0);
    column->addLayout(m_sums);
    column->addWidget(card);
}

QuotePanel::Sum QuotePanel::addSum(const char* name, TextStyle style)
{
    const Sum sum{new Label({}, style, this), new Label({}, style, this)};
    if (style == TextStyle::Small)
        sum.name->setTone(Tone::Neutral);
    sum.amount->setObjectName(name);
    sum.amount->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int row = m_sums->rowCount();
    m_sums->addWidget(sum.name, row, 0);
    m_sums->addWidget(sum.amount, row, 1);
    return sum;
}

void QuotePanel::present(const Quote& quote, const QuoteOrder& asked)
{
    presentSums(quote.receipt, asked.kind);
    presentTime(quote, asked);
    QStringList caveats;
    for (const auto& [part, error] : quote.objections) {
        if (error.code == ErrorCode::BelowMinimum && !asked.lines.empty())
            caveats << error.message;
    }
    for (const auto caveat : quote.caveats)
        caveats << wordsFor(caveat);
    m_caveats->setText(caveats.join(u' '));
    m_caveats->setHidden(caveats.isEmpty());
    m_caveats->setTone(quote.caveats == std::vector{Caveat::StraightLine} ? Tone::Neutral : Tone::Warning);
}

void QuotePanel::presentNothing(const QString& why)
{
    presentSums({.total = {0, m_client.view().city().currency}}, OrderKind::Meal);
    m_timed = false;
    m_time->setText(tr("No time yet"));
    m_time->setTone(Tone::Neutral);
    m_timeDetail->setText(why);
    m_caveats->clear();
    m_caveats->hide();
}

QString QuotePanel::promise() const
{
    return m_timed ? m_time->text() : QString();
}

void QuotePanel::presentSums(const Receipt& receipt, OrderKind kind)
{
    const auto put = [](const Sum& sum, const QString& name, Money amount, bool always = false) {
        sum.name->setText(name);
        sum.amount->setText(Wording::money(amount));
        sum.name->setVisible(always || amount.minor != 0);
        sum.amount->setVisible(always || amount.minor != 0);
    };
    put(m_subtotal, kind == OrderKind::Parcel ? tr("Goods") : tr("Subtotal"), receipt.subtotal);
    put(m_delivery, tr("Delivery"), receipt.deliveryFee);
    put(m_packaging, tr("Packaging"), receipt.packagingFee);
    put(m_tax, receipt.taxIncluded ? tr("Tax, included") : tr("Tax"), receipt.tax);
    put(m_total, tr("Total"), receipt.total, true);
}

void QuotePanel::presentTime(const Quote& quote, const QuoteOrder& asked)
{
    const hours::CityHours hours(m_client.view().city());
    const auto now = m_client.now();
    const bool collected = asked.kind == OrderKind::Collection;
    const auto distance = quote.distance ? Wording::distance(*quote.distance) : QString();
    const auto ready = collected ? QString() : tr("Ready about %1").arg(hours.writeTime(quote.readyAt, now));
    m_timed = quote.arrivals.has_value();
    if (!quote.arrivals) {
        const auto refused = std::ranges::find_if(quote.objections, [](const Objection& objection) {
            return objection.part == OrderPart::Time || objection.part == OrderPart::Dropoff;
        });
        const bool early = refused == quote.objections.end() && !asked.dropoff;
        m_time->setText(early ? tr("No time yet") : tr("No time can be promised"));
        m_time->setTone(early ? Tone::Neutral : Tone::Warning);
        m_timeDetail->setText(refused != quote.objections.end() ? refused->error.message
                              : early                           ? tr("Give the address.")
                                                                : Wording::dotted({ready, distance}));
        return;
    }
    const auto& [earliest, likely, latest] = *quote.arrivals;
    const auto from = std::chrono::round<FiveMinutes>(earliest - now);
    const auto to = std::max(std::chrono::round<FiveMinutes>(latest - now),
                             std::max(from, FiveMinutes(1)) + FiveMinutes(1));
    if (asked.due) {
        const auto first = std::chrono::round<FiveMinutes>(earliest);
        const auto last = std::max(std::chrono::round<FiveMinutes>(latest), first + FiveMinutes(1));
        m_time->setText((collected ? tr("Ready %1–%2") : tr("Arrives %1–%2"))
                            .arg(hours.writeTime(first, now), hours.writeTime(last, first)));
    } else {
        m_time->setText((collected ? tr("Ready in %1–%2 min") : tr("Arrives in %1–%2 min"))
                            .arg(minutesOf(from))
                            .arg(minutesOf(to)));
    }
    m_time->setTone(std::nullopt);
    m_timeDetail->setText(Wording::dotted(
        {tr("Most likely %1").arg(hours.writeTime(likely, asked.due ? earliest : now)), distance}));
}

QString QuotePanel::wordsFor(Caveat caveat)
{
    switch (caveat) {
    case Caveat::NobodyOnShift:
        return tr("No courier is on shift.");
    case Caveat::NobodyAvailable:
        return tr("The couriers on shift are out of touch, leaving, or kept for another merchant.");
    case Caveat::CouriersBusy:
        return tr("The couriers are busy.");
    case Caveat::KitchenBehind:
        return tr("The kitchen is behind.");
    case Caveat::AfterSetTime:
        return tr("That is later than the time asked for.");
    case Caveat::FarAway:
        return tr("It is a long ride.");
    case Caveat::OffMap:
        return tr("The ride leaves the street map, so its time is a guess.");
    case Caveat::Lengthened:
        return tr("Deliveries are being quoted longer here for now.");
    case Caveat::SlowTravel:
        return tr("Travel is slow here for now.");
    case Caveat::StraightLine:
        return tr("With no street map, the ride is timed as a straight line.");
    }
    return {};
}

} // namespace tiffin::ui
