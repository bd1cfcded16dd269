#include "dining/tablets.h"

#include "protocol/credentials.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct TabletText {
    Q_DECLARE_TR_FUNCTIONS(Tablets)
};

constexpr unsigned mostTablets = 8;

Error wrongTabletCode()
{
    return {ErrorCode::NotFound,
            TabletText::tr("That code is wrong, used or more than 10 minutes old. Ask for a new one.")};
}

} // namespace

Result<std::vector<Tablet>> listTablets(store::Transaction& tx, const ListTablets& query)
{
    const auto table = tx.find<DiningTable>(query.tableId);
    if (!table || table->removed || tx.actsForAnother(Role::Restaurant, table->restaurantId))
        return Error{ErrorCode::NotFound, TabletText::tr("There is no such table.")};
    std::vector<Tablet> tablets;
    tx.forEach(
        "SELECT id, paired_at FROM tablets WHERE city_id = :city AND table_id = ? ORDER BY id",
        [&](const store::Cursor& row) {
            tablets.push_back({store::fromColumn<TabletId>(row, 0), store::fromColumn<Time>(row, 1)});
        },
        table->id);
    return tablets;
}

Result<TabletCode> issueTabletCode(store::Transaction& tx, const IssueTabletCode& command)
{
    const auto tablets = listTablets(tx, {command.tableId});
    TIFFIN_TRY(tablets);
    if (tablets->size() >= mostTablets)
        return Error{ErrorCode::Conflict,
                     TabletText::tr("This table has 8 tablets already. Unpair one first.")};
    TabletCode issued{makePairingCode(), tx.now() + PairingCode::lifetime};
    tx.execute("INSERT INTO tablet_codes (city_id, table_id, hash, expires_at) VALUES (:city, ?, ?, ?) "
               "ON CONFLICT (city_id, table_id) DO UPDATE SET hash = excluded.hash, "
               "expires_at = excluded.expires_at",
               command.tableId, pairingCodeHash(issued.code), issued.expiresAt);
    return issued;
}

Result<Done> checkTabletCode(store::Transaction& tx, const CheckTabletCode& query)
{
    if (tx.value<TableId>(
            "SELECT table_id FROM tablet_codes WHERE city_id = :city AND hash = ? AND expires_at > ?",
            pairingCodeHash(query.code), tx.now()))
        return Done{};
    return wrongTabletCode();
}

Result<GuestToken> redeemTabletCode(store::Transaction& tx, const RedeemTabletCode& command)
{
    const auto table = tx.value<TableId>(
        "DELETE FROM tablet_codes WHERE city_id = :city AND hash = ? AND expires_at > ? RETURNING table_id",
        pairingCodeHash(command.code), tx.now());
    if (!table)
        return wrongTabletCode();
    const auto token =
        randomBytes(32).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    tx.execute("INSERT INTO tablets (city_id, id, table_id, hash, paired_at) VALUES (:city, ?, ?, ?, ?)",
               tx.count("tablets"), *table, keyHash(token), tx.now());
    return GuestToken{QString::fromLatin1(token)};
}

Result<Done> revokeTablet(store::Transaction& tx, const RevokeTablet& command)
{
    TIFFIN_TRY(listTablets(tx, {command.tableId}));
    if (tx.execute("DELETE FROM tablets WHERE city_id = :city AND id = ? AND table_id = ?", command.tabletId,
                   command.tableId) == 0)
        return Error{ErrorCode::NotFound, TabletText::tr("That tablet is not paired with this table.")};
    return Done{};
}

std::optional<DiningTable> tableOfTablet(store::Transaction& tx, const QString& token)
{
    const auto id = tx.value<TableId>("SELECT table_id FROM tablets WHERE city_id = :city AND hash = ?",
                                      keyHash(token.toUtf8()));
    const auto table = id ? tx.find<DiningTable>(*id) : std::nullopt;
    return table && !table->removed ? table : std::nullopt;
}

} // namespace tiffin::dining
