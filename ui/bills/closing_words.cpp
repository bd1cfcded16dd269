#include "ui/bills/closing_words.h"

#include "ui/bills/till_wording.h"
#include "ui/widgets/wording.h"

#include <QDate>
#include <QLocale>

namespace tiffin::ui {

ClosingWords::Figure ClosingWords::figure(const QString& label, Money amount, bool isSum)
{
    return {label, Wording::money(amount), amount.minor == 0 && !isSum, isSum};
}

ClosingWords::Figure ClosingWords::figure(const QString& label, int count)
{
    return {label, QLocale().toString(count), count == 0};
}

QString ClosingWords::titleOf(Part part)
{
    return std::array{tr("Sales"), tr("Payments"), tr("Tax"), tr("Voids and comps")}.at(
        static_cast<std::size_t>(part));
}

std::vector<ClosingWords::Figure> ClosingWords::figuresOf(Part part, const Takings& takings) const
{
    switch (part) {
    case Part::Sales:
        return {figure(tr("Bills and orders"), takings.sales.count),
                figure(tr("Food and drink"), takings.sales.amount),
                figure(tr("Discounts"), takings.discounts * -1),
                figure(tr("Service charges"), takings.serviceCharges),
                figure(tr("Packaging"), takings.packagingFees),
                figure(tr("Delivery fees"), takings.deliveryFees),
                figure(tr("Tax added"), takings.taxAdded),
                figure(tr("Tips"), takings.tips),
                figure(tr("Total"), takings.total, true)};
    case Part::Methods:
        return {figure(tr("Cash"), takings.cash.amount),
                figure(tr("Card"), takings.card.amount),
                figure(tr("Other"), takings.other.amount),
                figure(tr("Paid in advance"), takings.prepaid.amount),
                figure(tr("Taken"), takings.taken(), true),
                figure(tr("Of that, not supplied"), takings.unsupplied),
                figure(tr("Refunds"), takings.refunds.amount * -1),
                figure(tr("After refunds"), takings.taken() - takings.refunds.amount, true)};
    case Part::Tax:
        return taxesOf(takings);
    case Part::Exceptions:
        break;
    }
    return {figure(tr("Portions voided"), takings.voids.count),
            figure(tr("Value of voids"), takings.voids.amount),
            figure(tr("Portions comped"), takings.comps.count),
            figure(tr("Value of comps"), takings.comps.amount),
            figure(tr("Orders cancelled"), takings.cancelled.count),
            figure(tr("Value cancelled"), takings.cancelled.amount),
            figure(tr("Not charged"), takings.voids.amount + takings.comps.amount + takings.cancelled.amount,
                   true)};
}

std::vector<ClosingWords::Figure> ClosingWords::taxesOf(const Takings& takings) const
{
    const Money zero{0, takings.total.currency};
    std::vector<Figure> figures;
    auto sum = zero;
    for (const auto& known : m_report.all.taxes) {
        const auto found = std::ranges::find(takings.taxes, known.rate, &TaxLine::rate);
        const auto line = found == takings.taxes.end() ? TaxLine{known.rate, zero, zero} : *found;
        figures.push_back(figure(tr("Net sales at %1").arg(TillWording::percent(line.rate)), line.base));
        figures.push_back(figure(tr("Tax at %1").arg(TillWording::percent(line.rate)), line.tax));
        sum += line.tax;
    }
    figures.push_back(figure(tr("All tax"), sum, true));
    return figures;
}

std::vector<std::pair<QString, const Takings*>> ClosingWords::columns() const
{
    return {{tr("Dine-in"), &m_report.dineIn},
            {tr("Delivery"), &m_report.delivery},
            {tr("Collection"), &m_report.collection},
            {tr("All"), &m_report.all}};
}

std::vector<AmountRow> ClosingWords::table(Part part) const
{
    std::vector<AmountRow> rows{{titleOf(part), {}, AmountRow::Kind::Heading}};
    std::vector<std::vector<Figure>> figures;
    for (const auto& [title, takings] : columns()) {
        rows.front().amounts << title;
        figures.push_back(figuresOf(part, *takings));
    }
    for (std::size_t index = 0; index < figures.back().size(); ++index) {
        const auto& all = figures.back()[index];
        if (all.isNothing)
            continue;
        auto& row = rows.emplace_back(
            AmountRow{all.label, {}, all.isSum ? AmountRow::Kind::Sum : AmountRow::Kind::Plain});
        for (const auto& column : figures)
            row.amounts << (column[index].isNothing ? QString(u'–') : column[index].value);
    }
    return rows;
}

QString ClosingWords::caveat() const
{
    const auto open = Wording::dotted(
        {m_report.openVisits > 0 ? tr("%n table(s)", nullptr, m_report.openVisits) : QString(),
         m_report.openOrders > 0 ? tr("%n order(s)", nullptr, m_report.openOrders) : QString()});
    return open.isEmpty() ? open : tr("Still open, and not counted: %1").arg(open);
}

Slip ClosingWords::slip(const QString& restaurant, const City& city) const
{
    Slip slip{tr("Closing report %1").arg(m_report.day)};
    slip.add(SlipStyle::Title, restaurant);
    slip.add(SlipStyle::Centred, tr("Closing report"));
    slip.add(SlipStyle::Centred,
             QLocale().toString(QDate::fromString(m_report.day, Qt::ISODate), QLocale::LongFormat));
    slip.add(SlipStyle::Centred,
             tr("From %1 to %2 the next day")
                 .arg(Wording::clock(m_report.from, city), Wording::clock(m_report.until, city)));
    if (!caveat().isEmpty())
        slip.add(SlipStyle::Centred, caveat());
    auto parts = columns();
    std::ranges::rotate(parts, parts.end() - 1);
    for (const auto& [title, takings] : parts) {
        if (takings != &m_report.all &&
            takings->sales.count + takings->refunds.count + takings->cancelled.count + takings->voids.count ==
                0)
            continue;
        slip.add(SlipStyle::Plain);
        slip.add(SlipStyle::Banner, title);
        write(slip, *takings);
    }
    return slip;
}

void ClosingWords::write(Slip& slip, const Takings& takings) const
{
    for (const auto part : {Part::Sales, Part::Methods, Part::Tax, Part::Exceptions}) {
        if (part != Part::Sales)
            slip.add(SlipStyle::Rule);
        for (const auto& figure : figuresOf(part, takings)) {
            if (!figure.isNothing)
                slip.add(figure.isSum ? SlipStyle::Bold : SlipStyle::Plain, figure.label, figure.value);
        }
    }
}

} // namespace tiffin::ui
