#pragma once

#include "client/live_view.h"
#include "protocol/dining.h"

#include <map>

namespace tiffin::ui {

/// What a party is waiting for a waiter to do, the most pressing first.
enum class Need : std::uint8_t { Serve, Answer, Bill, Fire };

/// A visit with all that belongs to it.
struct Party {
    Visit visit;
    VisitDetails details;
    /// In the order of their lines.
    std::vector<VisitItem> items;
    std::optional<Bill> bill;
    /// Those that are live and not void.
    std::vector<Ticket> tickets;

    const VisitItem* item(ItemId id) const;
    const Ticket* ticketOf(const VisitItem& item) const;
    QString noteOf(const VisitItem& item) const;
    /// Those on the pass, among them served ones that were made again.
    std::vector<ItemId> readyItems() const;
    /// The first course that has been fired and that no cook has started all of.
    std::optional<int> courseToHold() const;
    bool hasOrdered() const;
    /// Of what is neither cancelled nor comped, before tax and charges.
    Money runningTotal() const;
};

struct Summons {
    Need need = Need::Serve;
    VisitId visit;
    Time since;
};

/// In the order of `Need`.
std::vector<Summons> summonsOf(const Party& party);

struct ExpectedParty {
    Booking booking;
    BookingDetails details;
};

/// A copy of one restaurant's dining room at one moment.
struct Room {
    static Room read(const LiveView& view, RestaurantId restaurant);

    /// In the order in which people list them.
    std::vector<DiningTable> tables;
    std::map<VisitId, Party> parties;
    /// Soonest first.
    std::vector<ExpectedParty> bookings;

    const DiningTable* table(TableId id) const;
    /// The first of a party's tables.
    const DiningTable* tableOf(VisitId visit) const;
    const Party* party(std::optional<VisitId> visit) const;
    const ExpectedParty* booking(std::optional<BookingId> id) const;
    const ExpectedParty* nextBookingOf(TableId table) const;
    /// Of all parties, the longest waiting first.
    std::vector<Summons> summonses() const;
};

} // namespace tiffin::ui
