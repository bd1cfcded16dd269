#include "ui/kitchen/kitchen_sounds.h"

namespace tiffin::ui {

std::optional<Sound> KitchenNews::look(std::span<const TicketCard> queue)
{
    std::set<std::pair<Sound, TicketId>> facts;
    for (const auto& card : queue) {
        for (const auto& line : card.lines) {
            const auto allows = [&](CookStep step) { return std::ranges::count(line.steps, step) > 0; };
            if (allows(CookStep::Acknowledge))
                facts.emplace(Sound::Change, line.ticket);
            if (allows(CookStep::Pack))
                facts.emplace(Sound::Ready, line.ticket);
            if (allows(CookStep::Bump) && !card.held)
                facts.emplace(Sound::Ticket, line.ticket);
            if (allows(CookStep::Bump) && !allows(CookStep::Rush))
                facts.emplace(Sound::Rush, line.ticket);
        }
    }
    const auto known = std::exchange(m_known, facts);
    for (const auto sound : {Sound::Change, Sound::Rush, Sound::Ready, Sound::Ticket}) {
        const auto isNew = [&](const auto& fact) { return fact.first == sound && !known->contains(fact); };
        if (known && std::ranges::any_of(facts, isNew))
            return sound;
    }
    return std::nullopt;
}

} // namespace tiffin::ui
