#pragma once

#include "protocol/actor.h"
#include "protocol/message.h"

namespace tiffin {

/// Of a restaurant's messages, whether this one is part of this kind's job.
constexpr bool isJobOf(AccountKind kind, const MessageInfo& info)
{
    if (kind == AccountKind::Waiter)
        return info.traits.waiter;
    return kind != AccountKind::KitchenScreen || info.traits.kitchenScreen;
}

} // namespace tiffin
