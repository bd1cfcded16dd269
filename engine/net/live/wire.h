#pragma once

#include "protocol/events.h"
#include "protocol/feed.h"

/// What the live stream says, as JSON. The server writes it and a remote client reads it.
namespace tiffin::net::wire {

/// The first message: all that the caller may see.
struct Opening {
    Time now;
    Caller caller;
    LiveSnapshot snapshot;
};

/// Positions and estimates, whole or as the difference from the news before.
struct FeedNews {
    /// When the estimates were made, and when this was sent.
    Time at;
    Time now;
    /// Nothing that the caller may see has happened up to this event without having been sent.
    std::int64_t sequence = 0;
    bool whole = true;
    std::vector<Fix> positions;
    std::vector<Estimate> estimates;
    std::vector<CourierId> lostPositions;
    std::vector<OrderId> lostEstimates;
    /// The server has not heard from its database for a while, so it may be missing events.
    bool stalled = false;
    std::optional<Error> obstacle;
    TIFFIN_FIELDS(at, now, sequence, whole, positions, estimates, lostPositions, lostEstimates, stalled,
                  obstacle)

    bool changesNothing() const
    {
        return !whole && positions.empty() && estimates.empty() && lostPositions.empty() &&
               lostEstimates.empty();
    }
};

/// What goes the other way, from a client that speaks for many couriers.
struct FixBatch {
    std::vector<Fix> fixes;
    TIFFIN_FIELDS(fixes)
};

QByteArray encode(const LiveRow& row);
QByteArray encode(const Opening& opening);
/// The event, with these changes in place of its own.
QByteArray encode(const Event& event, const std::vector<Change>& changes);
QByteArray encode(const FeedNews& news);

/// Rows of a table that only a later release knows are left out.
Result<Opening> decodeOpening(const QByteArray& text);
Result<Event> decodeEvent(const QByteArray& text, const City& city);
Result<FeedNews> decodeFeed(const QByteArray& text);

FeedNews wholeOf(const Feed& feed);
FeedNews differenceOf(const Feed& before, const Feed& after);
void apply(const FeedNews& news, Feed& feed);

} // namespace tiffin::net::wire
