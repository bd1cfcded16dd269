#include "ui/bills/bill_terms.h"

#include "ui/forms/money_field.h"
#include "ui/forms/percent_field.h"
#include "ui/widgets/label.h"

#include <QComboBox>

namespace tiffin::ui {

BillTermsForm::BillTermsForm(Currency currency, Rate serviceCharge)
    : m_unit(new QComboBox),
      m_discountRate(new PercentField("discountRate", {})),
      m_discount(new MoneyField(currency)),
      m_service(new PercentField("serviceRate", serviceCharge))
{
    m_unit->setObjectName("discountUnit");
    m_unit->setAccessibleName(tr("The discount is"));
    m_unit->addItems({tr("Percent"), tr("Amount")});
    m_discount->setObjectName("discount");
    m_discount->setFixedWidth(m_discountRate->width());
    m_discount->hide();
    m_discountRate->clear();
    m_discountRate->setPlaceholderText(tr("None"));
    for (auto* field : std::initializer_list<QLineEdit*>{m_discountRate, m_discount, m_service}) {
        field->setAccessibleName(field == m_service ? tr("Service charge") : tr("Discount"));
        connect(field, &QLineEdit::textChanged, this, &BillTermsForm::changed);
    }
    setLabelWidth(70);
    addHeading(tr("Before the bill is made"));
    addRow(tr("Discount"), sideBySide({m_discountRate, m_discount, m_unit}));
    addRow(tr("Service"), sideBySide({m_service, mutedLabel(tr("Percent"), TextStyle::Body)}));
    auto* next = mutedLabel(tr("Once the bill is made it can be split and paid, and the table can order no "
                               "more unless a manager reopens it."));
    next->setWordWrap(true);
    addWide(next);

    connect(m_unit, &QComboBox::currentIndexChanged, this, [this](int unit) {
        m_discountRate->setVisible(unit == 0);
        m_discount->setVisible(unit == 1);
        emit changed();
    });
}

std::optional<PreviewBill> BillTermsForm::terms(VisitId visit)
{
    const bool byRate = m_unit->currentIndex() == 0;
    const auto rate = byRate ? m_discountRate->rate() : Rate();
    const auto amount = byRate ? Money() : m_discount->amount();
    clearErrors();
    check(rate.has_value(), m_discountRate, PercentField::advice());
    check(amount.has_value(), m_discount, m_discount->advice());
    check(m_service->rate().has_value(), m_service, PercentField::advice());
    return hasErrors() ? std::nullopt : std::optional(PreviewBill{visit, *rate, *amount, m_service->rate()});
}

} // namespace tiffin::ui
