#pragma once

#include "protocol/billing.h"
#include "protocol/catalog.h"
#include "protocol/slip.h"

namespace tiffin::printing {

/// The frozen lines, then each adjustment, then the sums as they stand.
Slip receiptSlip(const OrderRecord& record, const Restaurant& restaurant, const City& city);
Slip billSlip(const BillRecord& record, const Restaurant& restaurant, const City& city);

} // namespace tiffin::printing
