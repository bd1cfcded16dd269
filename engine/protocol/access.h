#pragma once

#include "protocol/account.h"
#include "protocol/orders.h"

/// Accounts and the ways into them: passwords, keys and pairing codes.
namespace tiffin {

using KeyId = Id<struct KeyTag>;

/// Whether an account of this kind must belong to a restaurant.
constexpr bool worksInRestaurant(AccountKind kind)
{
    return kind == AccountKind::Manager || kind == AccountKind::Waiter || kind == AccountKind::KitchenScreen;
}

/// Whether it is a person who may have a login and a password.
constexpr bool signsIn(AccountKind kind)
{
    return kind == AccountKind::Administrator || kind == AccountKind::Dispatcher ||
           kind == AccountKind::Manager || kind == AccountKind::Waiter;
}

/// Of a restaurant's legal moves, those that this kind's job needs. Turning an order away is a manager's.
constexpr bool mayMoveTo(AccountKind kind, Status to)
{
    const bool cooking = to == Status::Preparing || to == Status::Ready;
    if (kind == AccountKind::KitchenScreen)
        return cooking;
    return kind != AccountKind::Waiter || cooking || to == Status::Accepted || to == Status::Delivered;
}

struct AddAccount {
    static constexpr MessageInfo info{"add_account", "POST /v1/accounts", {Role::Administrator}};
    using Reply = Account;
    /// Required, so that leaving it out grants nothing.
    std::optional<AccountKind> kind;
    QString name;
    std::optional<QString> login;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    /// Only the main console, or an administrator who has it, may give it.
    bool allCities = false;
    TIFFIN_FIELDS(kind, name, login, restaurantId, courierId, allCities)
};

/// Changes the fields that are given.
struct EditAccount {
    static constexpr MessageInfo info{
        "edit_account", "POST /v1/accounts/{account_id}", {Role::Administrator}};
    using Reply = Account;
    AccountId accountId;
    /// With a kind, the restaurant and the courier are replaced even if they are left out.
    std::optional<AccountKind> kind;
    std::optional<QString> name;
    /// An empty one takes the login and its password away.
    std::optional<QString> login;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    std::optional<bool> allCities;
    TIFFIN_FIELDS(accountId, kind, name, login, restaurantId, courierId, allCities)
};

/// Ends it with all its secrets. The last administrator stays.
struct RemoveAccount {
    static constexpr MessageInfo info{
        "remove_account", "POST /v1/accounts/{account_id}/removal", {Role::Administrator}};
    using Reply = Done;
    AccountId accountId;
    TIFFIN_FIELDS(accountId)
};

struct AccountEntry {
    AccountId id;
    AccountKind kind = AccountKind::Dispatcher;
    QString name;
    std::optional<QString> login;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    Time addedAt;
    bool hasPassword = false;
    int keys = 0;
    bool allCities = false;
    TIFFIN_FIELDS(id, kind, name, login, restaurantId, courierId, addedAt, hasPassword, keys, allCities)
};

struct ListAccounts {
    static constexpr MessageInfo info{"list_accounts", "GET /v1/accounts", {Role::Administrator}};
    using Reply = std::vector<AccountEntry>;
    TIFFIN_FIELDS()
};

/// Sets a password by its hash, which is too slow to make on the engine's thread. It signs out whoever came
/// in by the old one.
struct StorePassword {
    static constexpr MessageInfo info{"store_password",
                                      "POST /v1/accounts/{account_id}/password-hash",
                                      {Role::Administrator},
                                      {.secret = true}};
    using Reply = Done;
    AccountId accountId;
    /// From `hashPassword`.
    QString hash;
    TIFFIN_FIELDS(accountId, hash)
};

TIFFIN_ENUM(KeyOrigin, Issued, SignIn, Pairing)

/// One device's or program's key, without its secret.
struct KeyEntry {
    KeyId id;
    KeyOrigin origin = KeyOrigin::Issued;
    QString device;
    Time madeAt;
    TIFFIN_FIELDS(id, origin, device, madeAt)
};

/// An account's keys, newest first.
struct ListKeys {
    static constexpr MessageInfo info{
        "list_keys", "GET /v1/accounts/{account_id}/keys", {Role::Administrator}};
    using Reply = std::vector<KeyEntry>;
    AccountId accountId;
    TIFFIN_FIELDS(accountId)
};

struct IssuedKey {
    KeyId id;
    QString key;
    TIFFIN_FIELDS(id, key)
};

struct IssueKey {
    static constexpr MessageInfo info{
        "issue_key", "POST /v1/accounts/{account_id}/keys", {Role::Administrator}, {.secret = true}};
    using Reply = IssuedKey;
    AccountId accountId;
    /// What will hold the key.
    QString device;
    TIFFIN_FIELDS(accountId, device)
};

struct RevokeKey {
    static constexpr MessageInfo info{
        "revoke_key", "POST /v1/keys/{key_id}/revocation", {Role::Administrator, Role::System}};
    using Reply = Done;
    KeyId keyId;
    TIFFIN_FIELDS(keyId)
};

/// Where others reach this workspace.
struct PublicAddress {
    /// With no slash at its end. Empty while the workspace is not shared.
    QString url;
    /// Of the generated certificate, in lower-case hex. Empty where a screen has nothing to pin.
    QString fingerprint;
    TIFFIN_FIELDS(url, fingerprint)
};

struct GetPublicAddress {
    static constexpr MessageInfo info{
        "get_public_address",
        "GET /v1/address",
        {Role::Administrator, Role::Dispatcher, Role::Restaurant, Role::Courier},
        {.waiter = true, .kitchenScreen = true}};
    using Reply = PublicAddress;
    TIFFIN_FIELDS()
};

/// Good for one device, for a short while. A new one replaces the account's last.
struct PairingCode {
    static constexpr Seconds lifetime = 10min;

    AccountId accountId;
    AccountKind kind = AccountKind::Courier;
    /// Such as `K7QM-2XDF`. Case, spaces and the hyphen do not matter.
    QString code;
    Time expiresAt;
    /// `ADDRESS/courier#code=CODE` or `ADDRESS/partner#code=CODE`, for the kinds that have a page.
    std::optional<QString> pageLink;
    /// For `tiffin --connect`, for the kinds that have screens.
    std::optional<QString> consoleLink;
    TIFFIN_FIELDS(accountId, kind, code, expiresAt, pageLink, consoleLink)

    /// Writes the links. With no address there are none.
    void linkTo(const PublicAddress& address);
};

/// `ADDRESS/connect#code=CODE&fingerprint=HEX`. A browser keeps the part after the `#` to itself.
struct ConsoleLink {
    PublicAddress address;
    QString code;

    /// Also takes a page's link, and a bare address, which has no code.
    static Result<ConsoleLink> parse(const QString& text);
    QString toString() const;
};

struct IssuePairingCode {
    static constexpr MessageInfo info{"issue_pairing_code",
                                      "POST /v1/accounts/{account_id}/pairings",
                                      {Role::Administrator},
                                      {.secret = true}};
    using Reply = PairingCode;
    AccountId accountId;
    TIFFIN_FIELDS(accountId)
};

/// A code for a courier's phone. Their account is made if they have none.
struct PairCourier {
    static constexpr MessageInfo info{
        "pair_courier", "POST /v1/couriers/{courier_id}/pairings", {Role::Administrator}, {.secret = true}};
    using Reply = PairingCode;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

/// A code for a restaurant's tablet, under a manager's account that has no login, made if there is none.
struct PairRestaurant {
    static constexpr MessageInfo info{"pair_restaurant",
                                      "POST /v1/restaurants/{restaurant_id}/pairings",
                                      {Role::Administrator},
                                      {.secret = true}};
    using Reply = PairingCode;
    RestaurantId restaurantId;
    TIFFIN_FIELDS(restaurantId)
};

/// The body of `POST /v1/sign-in`.
struct SignIn {
    QString login;
    QString password;
    QString device;
    TIFFIN_FIELDS(login, password, device)
};

/// The body of `POST /v1/pair`.
struct Pair {
    QString code;
    QString device;
    TIFFIN_FIELDS(code, device)
};

/// The reply of both, and of `GET /v1/me`, which has no key.
struct Identity {
    std::optional<QString> key;
    KeyId keyId;
    CityId cityId;
    QString cityName;
    Caller caller;
    TIFFIN_FIELDS(key, keyId, cityId, cityName, caller)
};

} // namespace tiffin
