#pragma once

#include "store/transaction.h"

namespace tiffin::store {

/// A command's reply, kept under its caller's idempotency key.
struct StoredReply {
    /// Of the command's name and body, so that the body itself, which may name a customer, is not kept.
    std::int64_t fingerprint = 0;
    bool refused = false;
    /// The reply or the Error.
    QByteArray json;
};

inline constexpr auto replyLifetime = std::chrono::days(7);

/// Keeps the reply, unless the key has one. Of two transactions with one key, the second waits for the first.
bool keepReply(Transaction& tx, const QString& key, const StoredReply& reply);
std::optional<StoredReply> findReply(Transaction& tx, const QString& key);
/// A slice at a time, since a city's day of them would hold up its orders. True if none is left.
bool forgetOldReplies(Transaction& tx);

} // namespace tiffin::store
