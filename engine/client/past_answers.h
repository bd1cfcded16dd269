#pragma once

#include "protocol/message.h"

/// Keeps a past moment's future out of the answers to queries. A query that is not known here is refused, so
/// a new one shows nothing rather than the wrong time.
namespace tiffin {

class PastCity;

/// What to ask the engine in its place. None if the engine is not to be asked.
std::optional<Request> queryAsOf(const PastCity& past, const Request& query);
/// The answer or refusal for a query that the engine is not asked.
AnyReply answerFrom(const PastCity& past, const Request& query);
/// Drops from a reply what came later. False if that was all of a page, and then `query` asks for the next.
bool cutToMoment(const PastCity& past, Request& query, AnyReply& reply);

} // namespace tiffin
