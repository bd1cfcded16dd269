#include "catalog/refunds.h"

#include "core/local_text.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct RefundText {
    Q_DECLARE_TR_FUNCTIONS(Refunds)
};

} // namespace

Result<> checkRefund(Money amount, Money paid, Money refunded)
{
    const auto left = paid - refunded;
    if (amount.minor <= 0)
        return Error{ErrorCode::Invalid, RefundText::tr("A refund needs an amount.")};
    if (paid.minor == 0)
        return Error{ErrorCode::Conflict,
                     RefundText::tr("Nothing has been paid, so nothing can be refunded.")};
    if (left.minor == 0)
        return Error{ErrorCode::Conflict, RefundText::tr("All that was paid has already been refunded.")};
    if (amount.minor > left.minor) {
        return Error{ErrorCode::Conflict, RefundText::tr("At most %1 %2 of what was paid is left to refund.")
                                              .arg(localAmount(left), left.currency.code())};
    }
    return {};
}

} // namespace tiffin::catalog
