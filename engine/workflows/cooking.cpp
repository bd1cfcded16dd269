#include "workflows/cooking.h"

#include "catalog/stations.h"
#include "kitchen/bumps.h"
#include "kitchen/tickets.h"
#include "orders/status.h"
#include "printing/following.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct CookingText {
    Q_DECLARE_TR_FUNCTIONS(Cooking)
};

/// The orders and visits of some tickets, locked in a fixed sequence.
class TicketOwners {
public:
    TicketOwners(store::Transaction& tx, std::span<const Ticket> tickets) : m_tx(tx)
    {
        for (const auto& ticket : tickets) {
            if (ticket.orderId)
                m_orders[*ticket.orderId];
            else
                m_visits.insert(*ticket.visitId);
        }
        for (auto& [id, order] : m_orders)
            order = *tx.lock<Order>(id);
        for (const auto id : m_visits)
            tx.lock<Visit>(id);
    }

    /// The ticket as it stands now that nobody else can change it.
    Result<Ticket> reread(TicketId id)
    {
        auto ticket = m_tx.get<Ticket>(id);
        if (ticket.visitId && !m_visits.contains(*ticket.visitId))
            return Error{ErrorCode::Stale,
                         CookingText::tr("%1 has just moved to another table. Try again.").arg(ticket.name)};
        return ticket;
    }

    /// A dish that is begun for a courier who is far off would wait for the others, so they begin too.
    void stopPacing(std::span<const Ticket> tickets)
    {
        for (const auto& ticket : tickets) {
            if (ticket.orderId && m_tx.get<Ticket>(ticket.id).hold == TicketHold::Courier)
                paceTickets(m_tx, m_orders.at(*ticket.orderId), {});
        }
    }

    void follow()
    {
        for (auto& [id, order] : m_orders)
            followTickets(m_tx, order);
        for (const auto id : m_visits)
            followTickets(m_tx, id);
    }

private:
    store::Transaction& m_tx;
    std::map<OrderId, Order> m_orders;
    std::set<VisitId> m_visits;
};

using TicketWork = std::function<Result<>(store::Transaction&, Ticket&)>;

Result<Done> workOn(store::Transaction& tx, std::span<const TicketId> ids, const TicketWork& work, bool cooks)
{
    const auto tickets = kitchen::findTickets(tx, ids);
    TIFFIN_TRY(tickets);
    TicketOwners owners(tx, *tickets);
    if (cooks)
        owners.stopPacing(*tickets);
    for (const auto id : ids) {
        auto ticket = owners.reread(id);
        TIFFIN_TRY(ticket);
        TIFFIN_TRY(work(tx, *ticket));
    }
    owners.follow();
    return Done{};
}

template <class Command, Result<> (*work)(store::Transaction&, Ticket&), bool cooks = false>
Result<Done> workOnTickets(store::Transaction& tx, const Command& command)
{
    return workOn(tx, command.ticketIds, work, cooks);
}

Result<Done> packTickets(store::Transaction& tx, const PackTickets& command)
{
    return workOn(
        tx, command.ticketIds,
        [&](store::Transaction& same, Ticket& ticket) { return kitchen::pack(same, ticket, command.packed); },
        false);
}

Result<Ticket> takeNextTicket(store::Transaction& tx, const TakeNextTicket& command)
{
    TIFFIN_TRY(catalog::findStation(tx, command.stationId));
    for (const auto& waiting : kitchen::queueOf(tx, command.stationId)) {
        // If another cook is taking it or has just done so, the next one is this cook's.
        if (tx.claimAll<Ticket>("id = ? AND state = 'waiting'", waiting.id).empty())
            continue;
        TicketOwners owners(tx, {&waiting, 1});
        auto ticket = owners.reread(waiting.id);
        if (ticket && !ticket->isHeld(tx.now()) && kitchen::start(tx, *ticket)) {
            owners.follow();
            return ticket;
        }
    }
    return Error{ErrorCode::NotFound, CookingText::tr("No ticket is waiting at this station.")};
}

bool canWait(store::Transaction& tx, const Order& order)
{
    const auto isUnderWay = [&](const Ticket& ticket) {
        return kitchen::stands(ticket) &&
               (ticket.rush || ticket.isHeld(tx.now()) != (ticket.hold == TicketHold::Courier) ||
                kitchen::wasBegun(tx, ticket));
    };
    return order.status == Status::Accepted && order.isDelivery() &&
           std::ranges::none_of(kitchen::ticketsOf(tx, order.id), isUnderWay);
}

Result<Done> paceOrder(store::Transaction& tx, const PaceOrder& command)
{
    auto order = orders::lock(tx, command.orderId);
    TIFFIN_TRY(order);
    const bool holds = command.startAt && *command.startAt > tx.now();
    if (holds && !canWait(tx, *order))
        return Error{ErrorCode::Conflict, CookingText::tr("The kitchen is already at work on this order.")};
    paceTickets(tx, *order, holds ? command.startAt : std::nullopt);
    // A ticket that needs no preparation is done as it is released.
    followTickets(tx, *order);
    return Done{};
}

Result<Done> removeStation(store::Transaction& tx, const RemoveStation& command)
{
    const auto former = catalog::findStation(tx, command.stationId);
    TIFFIN_TRY(former);
    TIFFIN_TRY(catalog::removeStation(tx, command));
    const auto tickets =
        tx.select<Ticket>("station_id = ? AND closed_at IS NULL ORDER BY id", command.stationId);
    if (!tickets.empty() && !command.successorId)
        return Error{
            ErrorCode::Conflict,
            CookingText::tr("This station still has a ticket for %1. Choose the station that takes over.")
                .arg(tickets.front().name)};
    TicketOwners owners(tx, tickets);
    for (const auto& known : tickets) {
        auto ticket = owners.reread(known.id);
        TIFFIN_TRY(ticket);
        kitchen::moveToStation(tx, *ticket, *command.successorId);
        if (ticket->isOpen() && tx.get<Station>(ticket->stationId).printerId != former->printerId)
            printing::forgetPrinted(tx, ticket->id);
    }
    return Done{};
}

} // namespace

void addKitchenHandlers(store::Handlers& handlers)
{
    handlers.add(workOnTickets<StartTickets, kitchen::start, true>);
    handlers.add(workOnTickets<FinishTickets, kitchen::finish, true>);
    handlers.add(workOnTickets<RushTickets, kitchen::rush, true>);
    handlers.add(workOnTickets<RecallTickets, kitchen::recall>);
    handlers.add(workOnTickets<RemakeTickets, kitchen::remake>);
    handlers.add(workOnTickets<AcknowledgeVoids, kitchen::acknowledgeVoid>);
    handlers.add(workOnTickets<AcknowledgeChanges, kitchen::acknowledgeChange>);
    handlers.add(packTickets);
    handlers.add(takeNextTicket);
    handlers.add(paceOrder);
    handlers.add(catalog::setPacing);
    handlers.add(catalog::addStation);
    handlers.add(catalog::editStation);
    handlers.add(removeStation);
}

} // namespace tiffin::workflows
