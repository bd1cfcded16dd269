#include "app/command.h"
#include "app/output.h"
#include "protocol/access.h"
#include "protocol/json.h"
#include "workspaces/back_office.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct RecoverText {
    Q_DECLARE_TR_FUNCTIONS(RecoverCommand)
};

struct Recovery {
    AccountId accountId;
    QString name;
    QString apiKey;
    PairingCode pairing;
    TIFFIN_FIELDS(accountId, name, apiKey, pairing)
};

void declareRecover(Arguments& arguments)
{
    arguments.addOption("db", "DB", RecoverText::tr("A SQLite file or a postgresql:// URL"));
    arguments.addOption("city", "ID", RecoverText::tr("The city, where the workspace has several"));
    arguments.addFlag("all-cities", RecoverText::tr("Make the account one of all the workspace's cities"));
    arguments.addFlag("json", RecoverText::tr("Print the key and the code as one JSON object"));
}

Result<Recovery> recover(workspaces::BackOffice& office, bool allCities)
{
    const Actor actor{Role::Administrator, 0, "tiffin recover"};
    const auto& accounts = office.client().view().rows<Account>();
    const auto first = std::ranges::find(accounts, AccountKind::Administrator, &Account::kind);
    const auto account =
        first != accounts.end()
            ? Result<Account>(*first)
            : office.send(actor, AddAccount{AccountKind::Administrator, RecoverText::tr("Administrator")});
    TIFFIN_TRY(account);
    if (allCities)
        TIFFIN_TRY(office.send(actor, EditAccount{.accountId = account->id, .allCities = true}));
    const auto code = office.send(actor, IssuePairingCode{account->id});
    TIFFIN_TRY(code);
    auto key = office.send(actor, IssueKey{account->id, actor.name});
    // An account that is full of lost keys must still be recoverable.
    if (!key && key.error().code == ErrorCode::Conflict) {
        const auto keys = office.send(actor, ListKeys{account->id});
        TIFFIN_TRY(keys);
        TIFFIN_TRY(office.send(actor, RevokeKey{keys->back().id}));
        tell(RecoverText::tr("The account had all the keys that it may, so its oldest was revoked."));
        key = office.send(actor, IssueKey{account->id, actor.name});
    }
    TIFFIN_TRY(key);
    return Recovery{account->id, account->name, key->key, *code};
}

int runRecover(const Arguments& arguments)
{
    if (!arguments.has("db"))
        throw WrongCall{RecoverText::tr("Name the database with --db.")};
    const auto city = arguments.whole("city", 1, std::numeric_limits<int>::max());
    const auto office = workspaces::BackOffice::open(arguments.text("db"),
                                                     city ? std::optional(CityId{*city}) : std::nullopt);
    if (!office)
        return fail(office.error());
    const auto recovery = recover(**office, arguments.has("all-cities"));
    if (!recovery)
        return fail(recovery.error());

    if (arguments.has("json")) {
        printJson(json::encode(*recovery));
        return exitDone;
    }
    Figures figures{{RecoverText::tr("Account"), recovery->name},
                    {RecoverText::tr("New key"), recovery->apiKey},
                    {RecoverText::tr("Pairing code"), recovery->pairing.code}};
    if (const auto& link = recovery->pairing.consoleLink)
        figures.emplace_back(RecoverText::tr("Console link"), *link);
    print(figures);
    tell(
        RecoverText::tr("The key is shown only this once, and the code lasts ten minutes. Earlier keys still "
                        "work, so revoke any that are lost."));
    return exitDone;
}

} // namespace

Command recoverCommand()
{
    return {
        "recover",
        RecoverText::tr("Gives a city's administrator a new key and a pairing code, also while it is served"),
        "--db DB [OPTIONS]",
        "--db city.db",
        declareRecover,
        runRecover};
}

} // namespace tiffin::app
