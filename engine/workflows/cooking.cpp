#include "kitchen/tickets.h"
#include "orders/status.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct CookingText {
    Q_DECLARE_TR_FUNCTIONS(Cooking)
};

/// An order is preparing once a ticket starts, and ready once all are.
void followTickets(store::Transaction& tx, Order& order)
{
    if (order.status != Status::Accepted && order.status != Status::Preparing)
        return;
    const auto states =
        tx.column<TicketState>("SELECT state FROM tickets WHERE city_id = :city AND order_id = ?", order.id);
    if (order.status == Status::Accepted &&
        std::ranges::count(states, TicketState::Waiting) < std::ssize(states))
        orders::move(tx, order, {Status::Preparing});
    if (std::ranges::count(states, TicketState::Ready) == std::ssize(states))
        orders::move(tx, order, {Status::Ready});
}

template <class Command, Result<Ticket> (*work)(store::Transaction&, TicketId)>
Result<Done> workOnTickets(store::Transaction& tx, const Command& command)
{
    const auto ids = kitchen::ordersOf(tx, command.ticketIds);
    TIFFIN_TRY(ids);
    std::vector<Order> locked;
    for (const auto id : *ids)
        locked.push_back(*tx.lock<Order>(id));
    for (const auto ticket : command.ticketIds)
        TIFFIN_TRY(work(tx, ticket));
    for (auto& order : locked)
        followTickets(tx, order);
    return Done{};
}

Result<Ticket> takeNextTicket(store::Transaction& tx, const TakeNextTicket& command)
{
    const auto queue = kitchen::queueOf(tx, command.stationId);
    TIFFIN_TRY(queue);
    for (const auto& waiting : *queue) {
        auto order = *tx.lock<Order>(*waiting.orderId);
        // Another cook may have taken it before the lock was had; then the next one is this cook's.
        if (auto ticket = kitchen::start(tx, waiting.id)) {
            followTickets(tx, order);
            return ticket;
        }
    }
    return Error{ErrorCode::NotFound, CookingText::tr("No ticket is waiting at this station.")};
}

} // namespace

void addKitchenHandlers(store::Handlers& handlers)
{
    handlers.add(workOnTickets<StartTickets, kitchen::start>);
    handlers.add(workOnTickets<FinishTickets, kitchen::finish>);
    handlers.add(workOnTickets<RushTickets, kitchen::rush>);
    handlers.add(workOnTickets<AcknowledgeVoids, kitchen::acknowledgeVoid>);
    handlers.add(takeNextTicket);
}

} // namespace tiffin::workflows
