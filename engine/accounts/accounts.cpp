#include "accounts/accounts.h"

#include "accounts/secrets.h"
#include "accounts/sharing.h"
#include "accounts/webhooks.h"
#include "core/stock_names.h"
#include "protocol/visitors.h"

#include <QCoreApplication>

#include <map>

namespace tiffin::accounts {
namespace {

struct AccountText {
    Q_DECLARE_TR_FUNCTIONS(Accounts)
};

constexpr qsizetype longestAccountName = 100;

Error misfit(QString why)
{
    return {ErrorCode::Invalid, std::move(why)};
}

std::optional<QString> loginFrom(const std::optional<QString>& typed)
{
    const auto login = foldLogin(typed.value_or(QString()));
    return login.isEmpty() ? std::nullopt : std::optional(login);
}

Result<> checkLogin(store::Transaction& tx, const Account& account)
{
    if (!account.login)
        return {};
    if (!signsIn(account.kind))
        return misfit(AccountText::tr("Only staff have a login. A screen or a phone pairs by a code, and an "
                                      "integration holds a key."));
    const auto unfit = [](QChar letter) { return letter.isSpace() || !letter.isPrint(); };
    if (account.login->size() > longestAccountName || std::ranges::any_of(*account.login, unfit))
        return misfit(AccountText::tr("A login has up to 100 characters and no spaces."));
    if (!tx.select<Account>("login = ? AND id <> ?", *account.login, account.id).empty())
        return Error{ErrorCode::Conflict, AccountText::tr("The login %1 is taken.").arg(*account.login)};
    return {};
}

// The row is locked so that it cannot be removed while an account joins it.
template <class Row>
bool isStanding(store::Transaction& tx, decltype(Row::id) id)
{
    const auto row = tx.lock<Row>(id);
    return row && row->isLive();
}

Result<> checkBelonging(store::Transaction& tx, const Account& account)
{
    if (worksInRestaurant(account.kind) && !account.restaurantId)
        return misfit(AccountText::tr("A manager, a waiter or a kitchen screen needs a restaurant."));
    if (account.restaurantId && !worksInRestaurant(account.kind) && account.kind != AccountKind::Integration)
        return misfit(AccountText::tr("This kind of account cannot be confined to a restaurant."));
    if (account.courierId.has_value() != (account.kind == AccountKind::Courier))
        return misfit(
            AccountText::tr("A courier's account needs a courier, and no other kind may have one."));
    if (account.restaurantId && !isStanding<Restaurant>(tx, *account.restaurantId))
        return Error{ErrorCode::NotFound, AccountText::tr("There is no such restaurant.")};
    if (account.courierId && !isStanding<Courier>(tx, *account.courierId))
        return Error{ErrorCode::NotFound, AccountText::tr("There is no such courier.")};
    return {};
}

// Otherwise one city's administrator could give themselves the others, or take the key of somebody who has
// them.
Result<> checkMayKeep(store::Transaction& tx, const Account& account)
{
    const auto& actor = tx.actor();
    if (!account.allCities || actor.role == Role::System || !actor.accountId || isVisitor(*actor.accountId) ||
        tx.find<Account>(*actor.accountId).value_or(Account()).allCities)
        return {};
    return Error{
        ErrorCode::Forbidden,
        AccountText::tr("Only an administrator of all cities may make or change an account of all cities.")};
}

Result<> checkAccount(store::Transaction& tx, const Account& account)
{
    if (account.name.isEmpty() || account.name.size() > longestAccountName)
        return misfit(AccountText::tr("An account needs a name of up to 100 characters."));
    TIFFIN_TRY(checkBelonging(tx, account));
    if (account.allCities && (account.restaurantId || account.courierId))
        return misfit(AccountText::tr("An account of one restaurant or courier cannot be of all cities."));
    TIFFIN_TRY(checkMayKeep(tx, account));
    return checkLogin(tx, account);
}

// All of them are locked, so that two administrators cannot remove each other at once.
Result<> checkNotLastAdministrator(store::Transaction& tx, const Account& account)
{
    if (account.kind == AccountKind::Administrator &&
        tx.lockAll<Account>("kind = ? AND removed = 0 ORDER BY id", account.kind).size() < 2)
        return Error{ErrorCode::Conflict,
                     AccountText::tr("%1 is the only administrator. Add another first.").arg(account.name)};
    return {};
}

void retire(store::Transaction& tx, Account& account)
{
    dropSecrets(tx, account);
    tx.change(account, [](Account& edited) {
        edited.login.reset();
        edited.removed = true;
    });
}

} // namespace

void addHandlers(store::Handlers& handlers)
{
    handlers.add(addAccount);
    handlers.add(editAccount);
    handlers.add(removeAccount);
    handlers.add(listAccounts);
    addSecretHandlers(handlers);
    addPairingHandlers(handlers);
    addSharingHandlers(handlers);
    addWebhookHandlers(handlers);
}

QString addFirstAdministrator(store::Transaction& tx, bool allCities)
{
    auto account = tx.add(Account{.kind = AccountKind::Administrator,
                                  .name = stored(StockName::Administrator),
                                  .login = "admin",
                                  .addedAt = tx.now(),
                                  .allCities = allCities});
    return giveKey(tx, account, KeyOrigin::Issued, stored(StockName::FirstKey))->key;
}

Result<Account> lockAccount(store::Transaction& tx, AccountId id)
{
    auto account = tx.lock<Account>(id);
    if (!account || !account->isLive())
        return Error{ErrorCode::NotFound, AccountText::tr("There is no such account.")};
    TIFFIN_TRY(checkMayKeep(tx, *account));
    return std::move(*account);
}

Result<Account> addAccount(store::Transaction& tx, const AddAccount& command)
{
    if (!command.kind)
        return misfit(AccountText::tr("The field kind is required."));
    const Account account{.kind = *command.kind,
                          .name = command.name.simplified(),
                          .login = loginFrom(command.login),
                          .restaurantId = command.restaurantId,
                          .courierId = command.courierId,
                          .addedAt = tx.now(),
                          .allCities = command.allCities};
    TIFFIN_TRY(checkAccount(tx, account));
    return tx.add(account);
}

Result<Account> editAccount(store::Transaction& tx, const EditAccount& command)
{
    auto account = lockAccount(tx, command.accountId);
    TIFFIN_TRY(account);
    auto wanted = *account;
    wanted.kind = command.kind.value_or(wanted.kind);
    wanted.name = command.name.value_or(wanted.name).simplified();
    if (command.login)
        wanted.login = loginFrom(command.login);
    if (command.kind || command.restaurantId)
        wanted.restaurantId = command.restaurantId;
    if (command.kind || command.courierId)
        wanted.courierId = command.courierId;
    wanted.allCities =
        command.allCities.value_or(wanted.allCities && !wanted.restaurantId && !wanted.courierId);
    TIFFIN_TRY(checkAccount(tx, wanted));
    if (wanted.kind != account->kind)
        TIFFIN_TRY(checkNotLastAdministrator(tx, *account));

    const bool losesLogin = account->login && !wanted.login;
    tx.change(*account, [&](Account& edited) { edited = wanted; });
    if (losesLogin)
        dropPassword(tx, *account);
    return account;
}

Result<Done> removeAccount(store::Transaction& tx, const RemoveAccount& command)
{
    auto account = lockAccount(tx, command.accountId);
    TIFFIN_TRY(account);
    TIFFIN_TRY(checkNotLastAdministrator(tx, *account));
    retire(tx, *account);
    return Done{};
}

Result<std::vector<AccountEntry>> listAccounts(store::Transaction& tx, const ListAccounts&)
{
    std::map<AccountId, int> keys;
    tx.forEach("SELECT account_id, COUNT(*) FROM account_keys WHERE city_id = :city GROUP BY account_id",
               [&](const store::Cursor& row) { keys[{row.integer(0)}] = static_cast<int>(row.integer(1)); });
    const auto withPassword = tx.column<AccountId>(
        "SELECT account_id FROM account_passwords WHERE city_id = :city ORDER BY account_id");

    std::vector<AccountEntry> entries;
    for (const auto& account : tx.select<Account>("removed = 0 ORDER BY id")) {
        entries.push_back({account.id, account.kind, account.name, account.login, account.restaurantId,
                           account.courierId, account.addedAt,
                           std::ranges::binary_search(withPassword, account.id), keys[account.id],
                           account.allCities});
    }
    return entries;
}

void removeAccountsOf(store::Transaction& tx, RestaurantId restaurant)
{
    for (auto& account : tx.lockAll<Account>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant))
        retire(tx, account);
}

void removeAccountsOf(store::Transaction& tx, CourierId courier)
{
    for (auto& account : tx.lockAll<Account>("courier_id = ? AND removed = 0 ORDER BY id", courier))
        retire(tx, account);
}

} // namespace tiffin::accounts
