#pragma once

#include "protocol/billing.h"
#include "ui/forms/form.h"

class QComboBox;

namespace tiffin::ui {

class MoneyField;
class PercentField;

/// The discount and the service charge of a bill that is not made yet.
class BillTermsForm : public Form {
    Q_OBJECT

public:
    BillTermsForm(Currency currency, Rate serviceCharge);

    /// None if a field cannot be read, which is then marked.
    std::optional<PreviewBill> terms(VisitId visit);

signals:
    void changed();

private:
    QComboBox* m_unit;
    PercentField* m_discountRate;
    MoneyField* m_discount;
    PercentField* m_service;
};

} // namespace tiffin::ui
