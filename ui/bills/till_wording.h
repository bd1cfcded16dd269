#pragma once

#include "protocol/billing.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// The translated words for bills and adjustments.
class TillWording {
    Q_DECLARE_TR_FUNCTIONS(TillWording)

public:
    static QString of(PaymentMethod method);
    static QString of(AdjustmentReason reason);
    static QString of(ItemReason reason);

    /// "12.5%"
    static QString percent(Rate rate);
    /// "2 × Paneer tikka (Extra hot)"
    static QString portions(int quantity, const QString& name, const std::vector<QString>& options = {});
    /// An amount that is taken off.
    static QString less(Money amount);
};

} // namespace tiffin::ui
