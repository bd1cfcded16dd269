#pragma once

#include "protocol/dispatch.h"

namespace tiffin::ui {

/// Edit, Return and Resend are about orders. Reorder, Relieve and HandOver are about a courier. Message is to
/// a courier, or to those who have the orders.
enum class Intent : std::uint8_t {
    Assign,
    Batch,
    Split,
    Unassign,
    Hold,
    Release,
    Reorder,
    Edit,
    HandOver,
    Message,
    Relieve,
    Return,
    Resend
};

/// An intervention that the dispatcher has in mind.
struct Draft {
    Intent intent = Intent::Assign;
    std::vector<OrderId> orders;
    /// Whom it is about, or whom the orders go to. None takes the best.
    std::optional<CourierId> courier;
    /// Who takes over a load. None takes the best.
    std::optional<CourierId> taker;
    /// The reason that the preview opens with, if not the likeliest.
    std::optional<Motive> motive;
    /// What a message starts as.
    QString text;
};

} // namespace tiffin::ui
