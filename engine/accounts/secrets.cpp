#include "accounts/secrets.h"

#include "accounts/accounts.h"
#include "protocol/own_password.h"
#include "store/mapping.h"

#include <QCoreApplication>

#include <map>

namespace tiffin::accounts {
namespace {

struct SecretText {
    Q_DECLARE_TR_FUNCTIONS(Secrets)
};

constexpr std::size_t mostKeys = 100;
constexpr qsizetype longestDeviceName = 80;

void noteSecretsChanged(store::Transaction& tx, Account& account)
{
    tx.change(account, [](Account& edited) { ++edited.secretsVersion; });
}

std::optional<QString> passwordHashOf(store::Transaction& tx, AccountId account)
{
    return tx.value<QString>("SELECT hash FROM account_passwords WHERE city_id = :city AND account_id = ?",
                             account);
}

void deleteKey(store::Transaction& tx, KeyId key)
{
    tx.execute("DELETE FROM account_keys WHERE city_id = :city AND id = ?", key);
}

void revokeSignIns(store::Transaction& tx, Account& account, KeyId but = {})
{
    tx.execute("DELETE FROM account_keys WHERE city_id = :city AND account_id = ? AND origin = ? AND id <> ?",
               account.id, KeyOrigin::SignIn, but);
    noteSecretsChanged(tx, account);
}

// Few people sign out, so the oldest sign-in gives way. A key that was handed out is never dropped unasked.
Result<> makeRoomForKey(store::Transaction& tx, const Account& account)
{
    const auto keys = tx.select<KeyRecord>("account_id = ? ORDER BY id", account.id);
    if (keys.size() < mostKeys)
        return {};
    const auto oldest = std::ranges::find(keys, KeyOrigin::SignIn, &KeyRecord::origin);
    if (oldest == keys.end())
        return Error{ErrorCode::Conflict,
                     SecretText::tr("%1 has 100 keys already. Revoke one first.").arg(account.name)};
    deleteKey(tx, oldest->id);
    return {};
}

Result<Done> storePassword(store::Transaction& tx, const StorePassword& command)
{
    auto account = lockAccount(tx, command.accountId);
    TIFFIN_TRY(account);
    if (!account->login)
        return Error{ErrorCode::Conflict,
                     SecretText::tr("%1 has no login, so a password would open nothing.").arg(account->name)};
    // A hash of another cost would tell, by its time, that the login exists.
    if (!isPasswordHash(command.hash))
        return Error{ErrorCode::Invalid,
                     SecretText::tr("The field hash is not Argon2id with 64 MB, 2 passes and 1 lane.")};
    dropPassword(tx, *account);
    tx.execute("INSERT INTO account_passwords (city_id, account_id, hash) VALUES (:city, ?, ?)", account->id,
               command.hash);
    return Done{};
}

Result<Done> replacePassword(store::Transaction& tx, const ReplacePassword& command)
{
    auto account = lockAccount(tx, command.accountId);
    TIFFIN_TRY(account);
    if (tx.execute(
            "UPDATE account_passwords SET hash = ? WHERE city_id = :city AND account_id = ? AND hash = ?",
            command.hash, account->id, command.currentHash) == 0)
        return Error{ErrorCode::Conflict, SecretText::tr("The password has just been changed.")};
    revokeSignIns(tx, *account, command.keptKeyId);
    return Done{};
}

Result<std::optional<Login>> findLogin(store::Transaction& tx, const FindLogin& query)
{
    const auto found = tx.select<Account>("login = ? AND removed = 0", foldLogin(query.login));
    const auto hash = passwordHashOf(tx, found.empty() ? AccountId() : found.front().id);
    return hash ? std::optional(Login{found.front(), *hash}) : std::nullopt;
}

Result<Identity> admitLogin(store::Transaction& tx, const AdmitLogin& command)
{
    auto account = lockAccount(tx, command.accountId);
    if (!account || passwordHashOf(tx, account->id) != command.passwordHash)
        return Error{ErrorCode::Unauthenticated, SecretText::tr("The password has just been changed.")};
    return admit(tx, *account, KeyOrigin::SignIn, command.device);
}

Result<IssuedKey> issueKey(store::Transaction& tx, const IssueKey& command)
{
    auto account = lockAccount(tx, command.accountId);
    TIFFIN_TRY(account);
    return giveKey(tx, *account, KeyOrigin::Issued, command.device);
}

Result<Done> revokeKey(store::Transaction& tx, const RevokeKey& command)
{
    const auto key = tx.find<KeyRecord>(command.keyId);
    if (!key)
        return Error{ErrorCode::NotFound, SecretText::tr("There is no such key. It may be revoked already.")};
    auto account = lockAccount(tx, key->accountId);
    TIFFIN_TRY(account);
    deleteKey(tx, key->id);
    noteSecretsChanged(tx, *account);
    return Done{};
}

Result<std::vector<KeyEntry>> listKeys(store::Transaction& tx, const ListKeys& query)
{
    if (tx.select<Account>("id = ? AND removed = 0", query.accountId).empty())
        return Error{ErrorCode::NotFound, SecretText::tr("There is no such account.")};
    std::vector<KeyEntry> entries;
    for (const auto& key : tx.select<KeyRecord>("account_id = ? ORDER BY id DESC", query.accountId))
        entries.push_back({key.id, key.origin, key.device, key.madeAt});
    return entries;
}

Result<std::vector<KeyHolder>> readKeyHolders(store::Transaction& tx, const ReadKeyHolders& query)
{
    auto only = query.accountId;
    if (query.keyHash) {
        const auto keys = tx.select<KeyRecord>("hash = ?", *query.keyHash);
        only = keys.empty() ? AccountId() : keys.front().accountId;
    }
    std::map<AccountId, std::vector<KeyRecord>> keys;
    for (auto& key : only ? tx.select<KeyRecord>("account_id = ?", *only) : tx.select<KeyRecord>("TRUE"))
        keys[key.accountId].push_back(std::move(key));
    std::vector<KeyHolder> holders;
    for (const auto& account :
         only ? tx.select<Account>("id = ? AND removed = 0", *only) : tx.select<Account>("removed = 0"))
        holders.push_back({account, std::move(keys[account.id])});
    return holders;
}

} // namespace

void addSecretHandlers(store::Handlers& handlers)
{
    handlers.add(storePassword);
    handlers.add(replacePassword);
    handlers.add(findLogin);
    handlers.add(admitLogin);
    handlers.add(issueKey);
    handlers.add(revokeKey);
    handlers.add(listKeys);
    handlers.add(readKeyHolders);
}

Result<IssuedKey> giveKey(store::Transaction& tx, Account& account, KeyOrigin origin, const QString& device)
{
    TIFFIN_TRY(makeRoomForKey(tx, account));
    const auto key = makeKey(tx.city().id);
    const auto record = tx.add(KeyRecord{.accountId = account.id,
                                         .hash = keyHash(key.toLatin1()),
                                         .origin = origin,
                                         .device = device.simplified().left(longestDeviceName),
                                         .madeAt = tx.now()});
    noteSecretsChanged(tx, account);
    return IssuedKey{record.id, key};
}

Result<Identity> admit(store::Transaction& tx, Account& account, KeyOrigin origin, const QString& device)
{
    const auto issued = giveKey(tx, account, origin, device);
    TIFFIN_TRY(issued);
    return Identity{issued->key, issued->id, tx.city().id, tx.city().name, account.caller()};
}

void dropPassword(store::Transaction& tx, Account& account)
{
    tx.execute("DELETE FROM account_passwords WHERE city_id = :city AND account_id = ?", account.id);
    revokeSignIns(tx, account);
}

void dropSecrets(store::Transaction& tx, Account& account)
{
    tx.execute("DELETE FROM pairing_codes WHERE city_id = :city AND account_id = ?", account.id);
    tx.execute("DELETE FROM account_keys WHERE city_id = :city AND account_id = ?", account.id);
    dropPassword(tx, account);
}

} // namespace tiffin::accounts

// Last, since lupdate would take it for the start of a class.
template struct tiffin::store::Mapping<tiffin::KeyRecord>;
