#include "store/requests.h"

namespace tiffin::store {
namespace {

QString callerOf(const Actor& actor)
{
    if (actor.accountId)
        return "account:" + QString::number(actor.accountId->value);
    return QString::fromStdString(nameOf(actor.role)) + u':' + QString::number(actor.id) + u':' + actor.name;
}

} // namespace

bool keepReply(Transaction& tx, const QString& key, const StoredReply& reply)
{
    return tx.execute("INSERT INTO requests (city_id, request_id, caller, at, fingerprint, refused, reply) "
                      "VALUES (:city, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                      key, callerOf(tx.actor()), tx.now(), reply.fingerprint, reply.refused, reply.json) == 1;
}

std::optional<StoredReply> findReply(Transaction& tx, const QString& key)
{
    std::optional<StoredReply> reply;
    tx.forEach(
        "SELECT fingerprint, refused, reply FROM requests WHERE city_id = :city AND request_id = ? AND "
        "caller = ?",
        [&](const Cursor& row) {
            reply = {row.integer(0), fromColumn<bool>(row, 1), fromColumn<QByteArray>(row, 2)};
        },
        key, callerOf(tx.actor()));
    return reply;
}

bool forgetOldReplies(Transaction& tx)
{
    constexpr int slice = 10'000;
    const Time expired = tx.now() - replyLifetime;
    const auto edge = tx.value<Time>(
        "SELECT at FROM requests WHERE city_id = :city AND at < ? ORDER BY at LIMIT 1 OFFSET ?", expired,
        slice);
    tx.post("DELETE FROM requests WHERE city_id = :city AND at < ?", edge ? *edge + 1ms : expired);
    return !edge;
}

} // namespace tiffin::store
