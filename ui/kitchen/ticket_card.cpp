#include "ui/kitchen/ticket_card.h"

#include "core/local_text.h"

namespace tiffin::ui {

std::vector<TicketId> TicketCard::ticketsFor(CookStep wanted, std::optional<TicketId> only) const
{
    std::vector<TicketId> tickets;
    for (const auto& line : lines) {
        if (only.value_or(line.ticket) == line.ticket && std::ranges::count(line.steps, wanted) > 0)
            tickets.push_back(line.ticket);
    }
    return tickets;
}

std::optional<CookStep> TicketCard::stepFor(TicketId line) const
{
    for (const auto each : {CookStep::Acknowledge, CookStep::Start, CookStep::Bump, CookStep::Recall}) {
        if (!ticketsFor(each, line).empty())
            return each;
    }
    return std::nullopt;
}

QStringList TicketCard::words() const
{
    QStringList said{title, timer.text, taker.text};
    for (const auto& banner : banners)
        said << banner.text;
    said << note;
    for (const auto& line : lines) {
        said << QStringLiteral("%1× %2").arg(localNumber(line.quantity), line.name) << line.aside
             << line.change << line.options << line.note << line.allergens;
    }
    said.removeAll(QString());
    return said;
}

} // namespace tiffin::ui
