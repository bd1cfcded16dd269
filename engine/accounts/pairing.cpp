#include "accounts/accounts.h"
#include "accounts/secrets.h"
#include "accounts/sharing.h"

#include <QCoreApplication>

namespace tiffin::accounts {
namespace {

struct PairingText {
    Q_DECLARE_TR_FUNCTIONS(Pairing)
};

PairingCode giveCode(store::Transaction& tx, const Account& account)
{
    PairingCode code{account.id, account.kind, makePairingCode(), tx.now() + PairingCode::lifetime};
    tx.execute("DELETE FROM pairing_codes WHERE city_id = :city AND (account_id = ? OR expires_at <= ?)",
               account.id, tx.now());
    tx.execute("INSERT INTO pairing_codes (city_id, account_id, hash, expires_at) VALUES (:city, ?, ?, ?)",
               account.id, pairingCodeHash(code.code), code.expiresAt);
    code.linkTo(sharingOf(tx).address());
    return code;
}

Result<PairingCode> issuePairingCode(store::Transaction& tx, const IssuePairingCode& command)
{
    const auto account = lockAccount(tx, command.accountId);
    TIFFIN_TRY(account);
    return giveCode(tx, *account);
}

Result<PairingCode> pairFirstOrNew(store::Transaction& tx, const std::vector<Account>& known,
                                   AddAccount fresh)
{
    if (!known.empty())
        return giveCode(tx, known.front());
    fresh.name.truncate(100);
    const auto account = addAccount(tx, fresh);
    TIFFIN_TRY(account);
    return giveCode(tx, *account);
}

Result<PairingCode> pairCourier(store::Transaction& tx, const PairCourier& command)
{
    const auto courier = tx.lock<Courier>(command.courierId);
    if (!courier)
        return Error{ErrorCode::NotFound, PairingText::tr("There is no such courier.")};
    return pairFirstOrNew(tx, tx.lockAll<Account>("courier_id = ? AND removed = 0 ORDER BY id", courier->id),
                          {.kind = AccountKind::Courier, .name = courier->name, .courierId = courier->id});
}

Result<PairingCode> pairRestaurant(store::Transaction& tx, const PairRestaurant& command)
{
    const auto restaurant = tx.lock<Restaurant>(command.restaurantId);
    if (!restaurant)
        return Error{ErrorCode::NotFound, PairingText::tr("There is no such restaurant.")};
    return pairFirstOrNew(
        tx,
        tx.lockAll<Account>("restaurant_id = ? AND kind = ? AND login IS NULL AND removed = 0 ORDER BY id",
                            restaurant->id, AccountKind::Manager),
        {.kind = AccountKind::Manager, .name = restaurant->name + " tablet", .restaurantId = restaurant->id});
}

Result<std::optional<Account>> findPairingCode(store::Transaction& tx, const FindPairingCode& query)
{
    const auto account = tx.value<AccountId>(
        "SELECT account_id FROM pairing_codes WHERE city_id = :city AND hash = ? AND expires_at > ?",
        query.hash, tx.now());
    return account ? tx.find<Account>(*account) : std::nullopt;
}

Result<Identity> redeemPairingCode(store::Transaction& tx, const RedeemPairingCode& command)
{
    const auto holder = *findPairingCode(tx, {command.hash});
    auto account = lockAccount(tx, holder ? holder->id : AccountId());
    if (!account ||
        tx.execute("DELETE FROM pairing_codes WHERE city_id = :city AND hash = ?", command.hash) == 0)
        return Error{ErrorCode::Unauthenticated,
                     PairingText::tr("That code has just been used or has run out. Ask for a new one.")};
    return admit(tx, *account, KeyOrigin::Pairing, command.device);
}

} // namespace

void addPairingHandlers(store::Handlers& handlers)
{
    handlers.add(issuePairingCode);
    handlers.add(pairCourier);
    handlers.add(pairRestaurant);
    handlers.add(findPairingCode);
    handlers.add(redeemPairingCode);
}

} // namespace tiffin::accounts
