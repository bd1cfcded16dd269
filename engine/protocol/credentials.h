#pragma once

#include "protocol/access.h"

/// How secrets are made and kept, and the messages by which a server checks them. No caller may send these.
namespace tiffin {

/// From the system's randomness, never a simulation's seed.
QByteArray randomBytes(qsizetype count);

/// 256 random bits after the city's id.
QString makeKey(CityId city);
/// None if it is not shaped like a key.
std::optional<CityId> cityOfKey(const QByteArray& key);
/// All that is stored of a key.
QByteArray keyHash(const QByteArray& key);

QString makePairingCode();
/// All that is stored of a code, however it was typed.
QByteArray pairingCodeHash(const QString& typed);

/// A login as it is stored and compared.
QString foldLogin(const QString& typed);
Result<> checkPassword(const QString& password);
/// Argon2id. These two take 64 MB and about a tenth of a second, so they belong on a worker thread.
Result<QString> hashPassword(const QString& password);
/// With no hash it is false, after the same work.
bool passwordMatches(const QString& password, const std::optional<QString>& hash);
/// Whether it is of the form and the cost that `hashPassword` gives.
bool isPasswordHash(const QString& hash);

struct KeyRecord {
    static constexpr std::string_view table = "account_keys";
    KeyId id;
    AccountId accountId;
    QByteArray hash;
    KeyOrigin origin = KeyOrigin::Issued;
    QString device;
    Time madeAt;
    TIFFIN_FIELDS(id, accountId, hash, origin, device, madeAt)
};

/// An account and its keys, as of one moment.
struct KeyHolder {
    Account account;
    std::vector<KeyRecord> keys;
    TIFFIN_FIELDS(account, keys)
};

/// Every live account, or the one that has this id or this key.
struct ReadKeyHolders {
    static constexpr MessageInfo info{
        "read_key_holders", "GET /v1/key-holders", {Role::System}, {.secret = true}};
    using Reply = std::vector<KeyHolder>;
    std::optional<AccountId> accountId;
    std::optional<QByteArray> keyHash;
    TIFFIN_FIELDS(accountId, keyHash)
};

struct Login {
    Account account;
    QString passwordHash;
    TIFFIN_FIELDS(account, passwordHash)
};

/// None unless the login has a password.
struct FindLogin {
    static constexpr MessageInfo info{"find_login", "GET /v1/logins", {Role::System}, {.secret = true}};
    using Reply = std::optional<Login>;
    QString login;
    TIFFIN_FIELDS(login)
};

/// A key for someone whose password matched this hash, if it is still theirs.
struct AdmitLogin {
    static constexpr MessageInfo info{"sign_in", "POST /v1/logins", {Role::System}, {.secret = true}};
    using Reply = Identity;
    AccountId accountId;
    QString passwordHash;
    QString device;
    TIFFIN_FIELDS(accountId, passwordHash, device)
};

/// The account whose code this is, while it is good. Asking first keeps guesses from writing anything.
struct FindPairingCode {
    static constexpr MessageInfo info{"find_pairing_code", "GET /v1/codes", {Role::System}, {.secret = true}};
    using Reply = std::optional<Account>;
    QByteArray hash;
    TIFFIN_FIELDS(hash)
};

/// Spends a code on a key.
struct RedeemPairingCode {
    static constexpr MessageInfo info{"pair", "POST /v1/codes", {Role::System}, {.secret = true}};
    using Reply = Identity;
    QByteArray hash;
    QString device;
    TIFFIN_FIELDS(hash, device)
};

} // namespace tiffin
