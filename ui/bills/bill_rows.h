#pragma once

#include "protocol/billing.h"
#include "ui/bills/amount_sheet.h"
#include "ui/forms/record_model.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// Puts a bill into words.
class BillRows {
    Q_DECLARE_TR_FUNCTIONS(BillRows)

public:
    static std::vector<RecordColumn> columns();
    static std::vector<RecordRow> items(const BillRecord& record);
    static std::vector<AmountRow> sums(const BillRecord& record);
};

} // namespace tiffin::ui
