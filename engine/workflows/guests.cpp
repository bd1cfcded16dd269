#include "workflows/guests.h"

#include "catalog/restaurants.h"
#include "dining/bills.h"
#include "dining/tablets.h"
#include "dining/visits.h"
#include "orders/tracking.h"
#include "protocol/menu_order.h"
#include "workflows/visits.h"

#include <QCoreApplication>
#include <QMessageAuthenticationCode>

namespace tiffin::workflows {
namespace {

struct GuestText {
    Q_DECLARE_TR_FUNCTIONS(Guests)
};

/// A visit's token is made as an order's is, under another key, so that neither opens the other's page.
class GuestKey {
public:
    explicit GuestKey(store::Transaction& tx)
        : m_key{QMessageAuthenticationCode::hash("guests", orders::trackingKey(tx).secret,
                                                 QCryptographicHash::Sha256)}
    {
    }

    QString tokenOf(VisitId visit) const { return m_key.tokenOf({visit.value}); }
    VisitId visitOf(const QString& token) const { return {m_key.orderOf(token).value_or(OrderId()).value}; }

private:
    TrackingKey m_key;
};

/// The visit that a party has now, after any joins. None once it has left.
std::optional<Visit> presentVisit(store::Transaction& tx, std::optional<VisitId> id)
{
    auto visit = id ? tx.find<Visit>(*id) : std::nullopt;
    while (visit && visit->joinedTo)
        visit = tx.get<Visit>(*visit->joinedTo);
    return visit && visit->isLive() ? visit : std::nullopt;
}

Error visitIsOver()
{
    return {ErrorCode::NotFound, GuestText::tr("This link's visit is over.")};
}

Result<GuestToken> getGuestToken(store::Transaction& tx, const GetGuestToken& query)
{
    TIFFIN_TRY(dining::findVisit(tx, query.visitId));
    if (!presentVisit(tx, query.visitId))
        return visitIsOver();
    return GuestToken{GuestKey(tx).tokenOf(query.visitId)};
}

std::vector<GuestItem> itemsForGuests(store::Transaction& tx, VisitId visit)
{
    const auto notes = tx.find<VisitDetails>(visit).value_or(VisitDetails()).lineNotes;
    std::vector<GuestItem> items;
    for (const auto& item : dining::itemsOf(tx, visit)) {
        const auto note = std::ranges::find(notes, item.lineNumber, &LineNote::lineNumber);
        items.push_back({item.round, item.name, item.options,
                         item.byGuest && note != notes.end() ? note->text : QString(), item.quantity,
                         item.unitPrice * item.quantity, item.state, item.held, item.comped});
    }
    return items;
}

GuestSums sumsForGuests(store::Transaction& tx, VisitId visit)
{
    const auto made = tx.select<Bill>("visit_id = ? AND state = 'open'", visit);
    const auto bill =
        made.empty() ? dining::previewBill(tx, {.visitId = visit}).value_or(BillRecord()).bill : made.front();
    return {bill.subtotal,
            bill.discount,
            bill.serviceCharge,
            bill.tax,
            bill.taxIncluded,
            bill.total,
            made.empty() ? std::nullopt : std::optional(outstanding(bill))};
}

Result<GuestTable> getGuestTable(store::Transaction& tx, const GetGuestTable& query)
{
    const auto linked = GuestKey(tx).visitOf(query.token);
    const auto table = linked ? std::nullopt : dining::tableOfTablet(tx, query.token);
    const auto visit = presentVisit(tx, table ? table->visitId : linked);
    if (!table && !visit)
        return visitIsOver();
    const auto restaurant = tx.get<Restaurant>(visit ? visit->restaurantId : table->restaurantId);
    if (restaurant.gone)
        return visitIsOver();
    if (!visit)
        return GuestTable{restaurant.id, restaurant.name, table->name};
    const auto seen = presentVisit(tx, query.seenVisitId);
    return GuestTable{.restaurantId = restaurant.id,
                      .restaurant = restaurant.name,
                      .table = visit->tables,
                      .visitId = visit->id,
                      .sameParty = seen && seen->id == visit->id,
                      .items = itemsForGuests(tx, visit->id),
                      .sums = sumsForGuests(tx, visit->id),
                      .waiterCalled = visit->waiterCalledAt.has_value(),
                      .billAsked = visit->billAskedAt.has_value()};
}

Result<Done> addGuestRound(store::Transaction& tx, const AddGuestRound& command)
{
    TIFFIN_TRY(checkPublicLines(command.lines));
    const auto visit = presentVisit(tx, command.visitId);
    if (!visit)
        return visitIsOver();
    if (dining::isBilled(tx, visit->id))
        return Error{ErrorCode::Conflict,
                     GuestText::tr("Your bill has been made. Ask a waiter to order more.")};
    AddRound round{.visitId = visit->id, .byGuest = true};
    for (const auto& line : command.lines)
        round.lines.push_back({line.itemId, line.quantity, line.options, line.note});
    TIFFIN_TRY(addRound(tx, round));
    return Done{};
}

Result<PublicMenu> getPublicMenu(store::Transaction& tx, const GetPublicMenu& query)
{
    const auto restaurant = catalog::findRestaurant(tx, query.restaurantId);
    TIFFIN_TRY(restaurant);
    const auto dishes = tx.select<Dish>("restaurant_id = ? AND removed = 0", restaurant->id);
    std::vector<const Dish*> listed;
    listed.reserve(dishes.size());
    for (const auto& dish : dishes)
        listed.push_back(&dish);
    sortAsMenu(listed);

    PublicMenu menu{tx.city().currency, restaurant->taxIncluded};
    for (const auto* dish : listed) {
        menu.dishes.push_back(
            {dish->id, dish->name, dish->category, dish->description, dish->price, dish->allergens,
             dish->optionGroups, dish->isAvailable(),
             std::min(dish->stock.value_or(PublicMenu::mostPortions), PublicMenu::mostPortions)});
    }
    return menu;
}

} // namespace

void addGuestHandlers(store::Handlers& handlers)
{
    handlers.add(getGuestToken);
    handlers.add(dining::issueTabletCode);
    handlers.add(dining::checkTabletCode);
    handlers.add(dining::redeemTabletCode);
    handlers.add(dining::listTablets);
    handlers.add(dining::revokeTablet);
    handlers.add(getGuestTable);
    handlers.add(addGuestRound);
    handlers.add(getPublicMenu);
}

} // namespace tiffin::workflows
