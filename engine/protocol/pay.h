#pragma once

#include "core/time.h"
#include "protocol/message.h"

/// What couriers earn, the cash that they hold, and settling the two.
namespace tiffin {

using LedgerEntryId = Id<struct LedgerEntryTag>;

/// The last two are cash that the courier holds, and the others are their pay.
TIFFIN_ENUM(EntryKind, Trip, Orders, Distance, Waiting, TopUp, Return, Bonus, Tip, PayCorrection, Cash,
            CashCorrection)

constexpr bool isCash(EntryKind kind)
{
    return kind >= EntryKind::Cash;
}

/// Written with the change that causes it. Nothing about it changes afterwards but that it is settled.
struct LedgerEntry {
    static constexpr std::string_view table = "ledger_entries";
    LedgerEntryId id;
    CourierId courierId;
    Time at;
    EntryKind kind = EntryKind::Trip;
    /// Only a correction is ever negative.
    Money amount;
    /// Trips, orders, minutes of waiting, or metres for Distance and Return.
    int quantity = 0;
    std::optional<TripId> tripId;
    std::optional<OrderId> orderId;
    /// Of that order, or zero.
    int orderNumber = 0;
    /// Who made a correction, and why.
    std::optional<Actor> madeBy;
    QString reason;
    std::optional<SettlementId> settlementId;
    TIFFIN_FIELDS(id, courierId, at, kind, amount, quantity, tripId, orderId, orderNumber, madeBy, reason,
                  settlementId)
};

/// The sums of some entries.
struct Tally {
    int trips = 0;
    int orders = 0;
    /// For trips, orders, distance, waiting, top-ups and returns.
    Money tripPay;
    Money bonuses;
    Money tips;
    /// Of pay.
    Money corrections;
    /// With its corrections.
    Money cash;
    TIFFIN_FIELDS(trips, orders, tripPay, bonuses, tips, corrections, cash)

    void add(EntryKind kind, Money amount, int quantity);
    Money earned() const { return tripPay + bonuses + tips + corrections; }
    /// What the courier is owed. Below zero, they hand that much in.
    Money net() const { return earned() - cash; }
    bool operator==(const Tally&) const = default;
};

struct Settlement {
    static constexpr std::string_view table = "settlements";
    SettlementId id;
    CourierId courierId;
    /// As it was then.
    QString courierName;
    /// The time of its first entry.
    Time since;
    Time settledAt;
    Actor settledBy;
    Tally tally;
    TIFFIN_FIELDS(id, courierId, courierName, since, settledAt, settledBy, tally)
};

/// A courier's entries that are not settled yet.
struct Balance {
    CourierId courierId;
    QString courierName;
    Time since;
    LedgerEntryId lastEntry;
    Tally tally;
    TIFFIN_FIELDS(courierId, courierName, since, lastEntry, tally)
};

/// Of each courier who has one, removed couriers too. A courier gets only their own.
struct ListBalances {
    static constexpr MessageInfo info{"list_balances", "GET /v1/balances", {Role::Dispatcher, Role::Courier}};
    using Reply = std::vector<Balance>;
    std::optional<CourierId> courierId;
    TIFFIN_FIELDS(courierId)
};

/// The entries of a courier's settlement, or else those not settled yet, newest first.
struct ListEntries {
    static constexpr MessageInfo info{
        "list_entries", "GET /v1/couriers/{courier_id}/ledger", {Role::Dispatcher, Role::Courier}};
    static constexpr int mostAtOnce = 1000;
    using Reply = Paged<LedgerEntry>;
    CourierId courierId;
    std::optional<SettlementId> settlementId;
    int limit = mostAtOnce;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(courierId, settlementId, limit, cursor)
};

/// Adds to or takes from a courier's pay, or the cash that they hold.
struct CorrectLedger {
    static constexpr MessageInfo info{
        "correct_ledger", "POST /v1/couriers/{courier_id}/corrections", {Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    bool cash = false;
    bool deduct = false;
    Money amount;
    QString reason;
    TIFFIN_FIELDS(courierId, cash, deduct, amount, reason)
};

/// Settles a courier's whole balance, if its last entry is still the one that the sender saw. It is refused
/// while they have food in their bag.
struct SettleCourier {
    static constexpr MessageInfo info{
        "settle_courier", "POST /v1/couriers/{courier_id}/settlements", {Role::Dispatcher}};
    using Reply = Settlement;
    CourierId courierId;
    LedgerEntryId lastEntry;
    /// Signs them off in the same step.
    bool endShift = false;
    TIFFIN_FIELDS(courierId, lastEntry, endShift)
};

/// Newest first.
struct ListSettlements {
    static constexpr MessageInfo info{"list_settlements", "GET /v1/settlements", {Role::Dispatcher}};
    static constexpr int mostAtOnce = 1000;
    using Reply = Paged<Settlement>;
    std::optional<Time> since;
    int limit = mostAtOnce;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(since, limit, cursor)
};

} // namespace tiffin
