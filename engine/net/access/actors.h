#pragma once

#include "client/live_view.h"

namespace tiffin::net::access {

/// Whom a call asks to act as, such as `dispatcher`, `restaurant:7` or `courier`. Either may be empty.
struct Wish {
    /// From `Tiffin-Actor`.
    QString header;
    /// From `actor` in a transition's body, which only an administrator or an integration may choose.
    QString body;
};

/// Whether there is any actor that this caller may send the message as.
bool mayCall(const Caller& caller, const MessageInfo& info);
/// The refusal of a caller who may not.
Error notForCaller(const Caller& caller, const MessageInfo& info);

/// The actor that a caller sends a request as, stamped with their account, or a refusal. Only the request's
/// type and body are read.
///
/// With no wish it is the first that the message and the caller share of administrator, dispatcher,
/// restaurant, courier and customer. A role without an id is the caller's own, or else the one that the body
/// is about, such as its order's restaurant.
Result<Actor> actorFor(const Caller& caller, const Request& request, const LiveView& view,
                       const Wish& wish = {});

} // namespace tiffin::net::access
