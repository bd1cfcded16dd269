#pragma once

#include "ui/kitchen/ticket_card.h"
#include "ui/widgets/chime.h"

#include <set>
#include <span>

namespace tiffin::ui {

/// Tells what is new on a post's cards since it last looked.
class KitchenNews {
public:
    /// The sound for the most pressing of it, if anything is. The first look after `forget` finds nothing.
    std::optional<Sound> look(std::span<const TicketCard> queue);
    void forget() { m_known.reset(); }

private:
    std::optional<std::set<std::pair<Sound, TicketId>>> m_known;
};

} // namespace tiffin::ui
