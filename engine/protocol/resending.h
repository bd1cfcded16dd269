#pragma once

#include "protocol/dispatch.h"

namespace tiffin {

/// Whether a failed order's restaurant would take it now, and what speaks against its door. Only the reply's
/// warnings are filled in.
struct PreviewResend {
    static constexpr MessageInfo info{
        "preview_resend", "GET /v1/orders/{order_id}/resend/preview", {Role::Dispatcher}};
    using Reply = OverridePreview;
    OrderId orderId;
    /// None is the same door.
    std::optional<GeoPoint> dropoff;
    TIFFIN_FIELDS(orderId, dropoff)
};

} // namespace tiffin
