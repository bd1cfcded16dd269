#pragma once

#include "store/transaction.h"

namespace tiffin::store {

/// Gives the events their sequences and writes them. Call it last: it locks the city's counter until the
/// commit, which keeps sequences gapless and in commit order.
void appendEvents(Transaction& tx, std::span<Event> events);

/// Up to `limit` events that follow a sequence. An erasable row comes as it is now, since the log holds only
/// its id.
std::vector<Event> readEvents(Transaction& tx, std::int64_t after, int limit);

/// The live rows and the sequence that they are true at. It needs a reading transaction.
LiveSnapshot readSnapshot(Transaction& tx);

/// SHA-256 of all the city's events, in hexadecimal.
QString digestOfLog(Transaction& tx);

/// A row as the log writes it, such as `{"table":"timers","row":{...}}`. Erasable rows are written whole.
QByteArray encodeRow(const LiveRow& row);

} // namespace tiffin::store
