#include "ui/bills/closing_panel.h"

#include "ui/bills/closing_words.h"
#include "ui/forms/wrapping_row.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>

namespace tiffin::ui {

namespace {

constexpr int closingGap = 10;
/// Four columns of amounts, and the names of their rows.
constexpr int roomForATable = 520;

QFrame* cardAround(std::initializer_list<QWidget*> parts, int leastWidth = 0)
{
    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(2);
    for (auto* part : parts)
        column->addWidget(part);
    column->addStrut(leastWidth);
    column->addStretch();
    return card;
}

} // namespace

ClosingPanel::ClosingPanel() : m_caveat(new Label)
{
    speakItems(this, QAccessible::Pane, {});
    setObjectName("closingReport");
    setAccessibleName(tr("Closing report"));
    m_caveat->setTone(Tone::Warning);
    auto* headlines = new QHBoxLayout;
    for (const auto& title :
         {tr("Taken, after refunds"), tr("Food and drink"), tr("Cash"), tr("Tips"), tr("Refunds")})
        headlines->addWidget(makeHeadline(title), 1);
    const auto pairOfTables = [this](const char* first, const char* second) {
        auto* pair = new WrappingRow;
        pair->setSpacing(closingGap);
        for (const auto* name : {first, second})
            pair->addWidget(cardAround({m_tables.emplace_back(new AmountSheet(name, 88))}, roomForATable), 1);
        return pair;
    };

    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(closingGap);
    column->addLayout(headlines);
    column->addLayout(pairOfTables("closingSales", "closingMethods"));
    column->addLayout(pairOfTables("closingTax", "closingExceptions"));
    column->addWidget(m_caveat);
    column->addStretch(1);
    setWidgetResizable(true);
    setWidget(sheet);
}

QWidget* ClosingPanel::makeHeadline(const QString& title)
{
    const auto& [value, detail] =
        m_headlines.emplace_back(Headline{new Label({}, TextStyle::Display), mutedLabel()});
    return cardAround({mutedLabel(title, TextStyle::Heading), value, detail});
}

void ClosingPanel::present(const ClosingReport& report)
{
    const auto& all = report.all;
    const auto average = all.sales.amount.scaled(1, std::max(all.sales.count, 1));
    const std::array<std::pair<Money, QString>, 5> headlines{{
        {all.taken() - all.refunds.amount, tr("%n sale(s)", nullptr, all.sales.count)},
        {all.sales.amount, tr("%1 on average").arg(Wording::money(average))},
        {all.cash.amount, tr("%1 of it with couriers").arg(Wording::money(report.delivery.cash.amount))},
        {all.tips, tr("%1 at the tables").arg(Wording::money(report.dineIn.tips))},
        {all.refunds.amount, tr("%n refund(s)", nullptr, all.refunds.count)},
    }};
    for (std::size_t index = 0; index < headlines.size(); ++index) {
        m_headlines[index].value->setText(Wording::money(headlines.at(index).first));
        m_headlines[index].detail->setText(headlines.at(index).second);
    }
    const ClosingWords words(report);
    for (std::size_t part = 0; part < m_tables.size(); ++part)
        m_tables[part]->present(words.table(static_cast<ClosingWords::Part>(part)));
    m_caveat->setText(words.caveat());
}

} // namespace tiffin::ui
