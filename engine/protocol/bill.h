#pragma once

#include "core/time.h"
#include "protocol/message.h"

namespace tiffin {

TIFFIN_ENUM(BillState, Open, Paid, Reopened)
TIFFIN_ENUM(SplitKind, OnePayer, Equally, ByItem)
TIFFIN_ENUM(PaymentMethod, Cash, Card, Other)

/// The tax at one rate, and the amount that it was worked out from.
struct TaxLine {
    Rate rate;
    Money base;
    Money tax;
    TIFFIN_FIELDS(rate, base, tax)
};

/// How much of an item one part pays for. An item is divided in proportion to its shares.
struct ItemShare {
    ItemId itemId;
    int shares = 1;
    TIFFIN_FIELDS(itemId, shares)
};

/// What one payer owes.
struct BillPart {
    Money amount;
    /// Only in a split by item.
    std::vector<ItemShare> items;
    /// Given on top of the amount.
    Money tip;
    std::optional<PaymentMethod> method;
    std::optional<Time> paidAt;
    std::optional<Actor> takenBy;
    TIFFIN_FIELDS(amount, items, tip, method, paidAt, takenBy)
};

/// The frozen sums of a visit. Live until it is paid or reopened. Its parts add up to its total.
struct Bill {
    static constexpr std::string_view table = "bills";
    static constexpr std::string_view liveWhen = "state = 'open'";
    BillId id;
    RestaurantId restaurantId;
    VisitId visitId;
    /// Guards the parts: it goes up whenever they are cut anew.
    int version = 1;
    BillState state = BillState::Open;
    /// Without what was comped.
    Money subtotal;
    Money comped;
    /// Zero where the discount was given as an amount.
    Rate discountRate;
    Money discount;
    Rate serviceRate;
    Money serviceCharge;
    std::vector<TaxLine> taxes;
    Money tax;
    bool taxIncluded = false;
    /// Without tips, which come with the parts.
    Money total;
    SplitKind split = SplitKind::OnePayer;
    std::vector<BillPart> parts;
    Actor madeBy;
    Time madeAt;
    std::optional<Time> closedAt;
    TIFFIN_FIELDS(id, restaurantId, visitId, version, state, subtotal, comped, discountRate, discount,
                  serviceRate, serviceCharge, taxes, tax, taxIncluded, total, split, parts, madeBy, madeAt,
                  closedAt)

    bool isLive() const { return state == BillState::Open; }
};

} // namespace tiffin
