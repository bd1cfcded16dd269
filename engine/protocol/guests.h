#pragma once

#include "protocol/catalog.h"
#include "protocol/dining.h"

/// What lets guests order for themselves: a visit's link, a table's tablet, and the menu as the public sees
/// it.
namespace tiffin {

using TabletId = Id<struct TabletTag>;

struct GuestToken {
    QString token;
    TIFFIN_FIELDS(token)
};

/// The secret in a visit's link. It is the same each time, and good until the party has left.
struct GetGuestToken {
    static constexpr MessageInfo info{"get_guest_token",
                                      "GET /v1/visits/{visit_id}/guest-token",
                                      {Role::Restaurant},
                                      {.waiter = true, .secret = true}};
    using Reply = GuestToken;
    VisitId visitId;
    TIFFIN_FIELDS(visitId)
};

/// The pages under a server's public address. Secrets follow a `#`, so no proxy logs them.
QString guestUrl(const QString& publicAddress, CityId city, const QString& token);
QString tabletUrl(const QString& publicAddress, CityId city, const QString& code = {});

struct TabletCode {
    QString code;
    Time expiresAt;
    TIFFIN_FIELDS(code, expiresAt)
};

/// Good for one tablet, for 10 minutes. It replaces the table's last.
struct IssueTabletCode {
    static constexpr MessageInfo info{"issue_tablet_code",
                                      "POST /v1/dining-tables/{table_id}/tablet-code",
                                      {Role::Restaurant},
                                      {.waiter = true, .secret = true}};
    using Reply = TabletCode;
    TableId tableId;
    TIFFIN_FIELDS(tableId)
};

struct Tablet {
    TabletId id;
    Time pairedAt;
    TIFFIN_FIELDS(id, pairedAt)
};

/// Oldest first.
struct ListTablets {
    static constexpr MessageInfo info{
        "list_tablets", "GET /v1/dining-tables/{table_id}/tablets", {Role::Restaurant}, {.waiter = true}};
    using Reply = std::vector<Tablet>;
    TableId tableId;
    TIFFIN_FIELDS(tableId)
};

struct RevokeTablet {
    static constexpr MessageInfo info{"revoke_tablet",
                                      "POST /v1/dining-tables/{table_id}/tablets/{tablet_id}/revocation",
                                      {Role::Restaurant},
                                      {.waiter = true}};
    using Reply = Done;
    TableId tableId;
    TabletId tabletId;
    TIFFIN_FIELDS(tableId, tabletId)
};

/// Whether a code is good. Asking first keeps guesses from writing anything.
struct CheckTabletCode {
    static constexpr MessageInfo info{
        "check_tablet_code", "GET /v1/tablet-codes", {Role::System}, {.secret = true}};
    using Reply = Done;
    QString code;
    TIFFIN_FIELDS(code)
};

/// Spends a code on a tablet's own secret.
struct RedeemTabletCode {
    static constexpr MessageInfo info{
        "redeem_tablet_code", "POST /v1/tablet-codes", {Role::System}, {.secret = true}};
    using Reply = GuestToken;
    QString code;
    TIFFIN_FIELDS(code)
};

struct GuestItem {
    int round = 1;
    QString name;
    std::vector<QString> options;
    /// Only what guests wrote themselves.
    QString note;
    int quantity = 1;
    Money amount;
    ItemState state = ItemState::Placed;
    bool held = false;
    bool comped = false;
    TIFFIN_FIELDS(round, name, options, note, quantity, amount, state, held, comped)
};

struct GuestSums {
    Money subtotal;
    Money discount;
    Money serviceCharge;
    Money tax;
    bool taxIncluded = false;
    Money total;
    /// None until the bill is made.
    std::optional<Money> outstanding;
    TIFFIN_FIELDS(subtotal, discount, serviceCharge, tax, taxIncluded, total, outstanding)
};

/// All that guests see of their table.
struct GuestTable {
    RestaurantId restaurantId;
    QString restaurant;
    QString table;
    /// None while nobody is seated at a tablet's table.
    std::optional<VisitId> visitId;
    /// Whether the visit that was asked about is this one, or has joined it.
    bool sameParty = false;
    std::vector<GuestItem> items;
    GuestSums sums;
    bool waiterCalled = false;
    bool billAsked = false;
    TIFFIN_FIELDS(restaurantId, restaurant, table, visitId, sameParty, items, sums, waiterCalled, billAsked)
};

/// Not found once a link's party has left, or a tablet is revoked.
struct GetGuestTable {
    static constexpr MessageInfo info{
        "get_guest_table", "GET /v1/guest-tables", {Role::System}, {.secret = true}};
    using Reply = GuestTable;
    /// A link's or a tablet's.
    QString token;
    /// The visit that the page last showed.
    std::optional<VisitId> seenVisitId;
    TIFFIN_FIELDS(token, seenVisitId)
};

/// A round for a visit, or for the one that it has joined, so a repeat is the same whatever happened between.
struct AddGuestRound {
    static constexpr MessageInfo info{"add_guest_round", "POST /v1/guest-rounds", {Role::System}};
    using Reply = Done;
    VisitId visitId;
    std::vector<PlaceOrder::Line> lines;
    TIFFIN_FIELDS(visitId, lines)
};

/// The limits on what somebody who is not staff may order at once.
Result<> checkPublicLines(const std::vector<PlaceOrder::Line>& lines);

struct PublicDish {
    DishId id;
    QString name;
    QString category;
    QString description;
    Money price;
    std::vector<QString> allergens;
    std::vector<OptionGroup> optionGroups;
    bool available = true;
    /// The most that one order may have of it: fewer than usual when few are left.
    int most = 0;
    TIFFIN_FIELDS(id, name, category, description, price, allergens, optionGroups, available, most)
};

struct PublicMenu {
    static constexpr int mostPortions = 20;
    Currency currency;
    bool taxIncluded = false;
    /// In the menu's order.
    std::vector<PublicDish> dishes;
    TIFFIN_FIELDS(currency, taxIncluded, dishes)
};

struct GetPublicMenu {
    static constexpr MessageInfo info{"get_public_menu", "GET /v1/public-menus", {Role::System}};
    using Reply = PublicMenu;
    RestaurantId restaurantId;
    TIFFIN_FIELDS(restaurantId)
};

} // namespace tiffin
