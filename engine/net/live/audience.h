#pragma once

#include "client/live_view.h"
#include "net/live/wire.h"

#include <map>
#include <set>

namespace tiffin::net {

/// Names a live row of any table.
struct RowKey {
    std::size_t table = 0;
    std::int64_t id = 0;

    auto operator<=>(const RowKey&) const = default;
};

RowKey keyOf(const LiveRow& row);

/// The rows that an event touches, and the restaurants and couriers that they belong to. It concerns only
/// the audiences that see one of these.
std::set<RowKey> subjectsOf(const Event& event);

/// A city as it stands.
struct Present {
    const LiveView& view;
    const Feed& feed;
    /// The orders in the open pool.
    const std::set<OrderId>& pool;
};

/// The part of a city that one restaurant's account or one courier sees, and what they were last sent of it.
///
/// Their own rows come whole. The rows that those lead to, such as an order's customer or courier, come
/// with only what their job needs, and leave again with the row that led to them.
class Audience {
public:
    /// Whether this caller sees less than the whole city.
    static bool confines(const Caller& caller);

    explicit Audience(Caller caller) : m_caller(std::move(caller)) {}

    std::vector<LiveRow> open(const Present& present);
    /// What changes for them. The view has already taken the event.
    std::vector<Change> follow(const Event& event, const Present& present);
    wire::FeedNews feedOf(const Feed& feed) const;
    /// The rows that they see.
    std::vector<RowKey> keys() const;

private:
    std::vector<LiveRow> visibleRows(const Present& present) const;
    void addAround(const Order& order, const LiveView& view, std::vector<LiveRow>& rows) const;
    void addPool(const Present& present, std::vector<LiveRow>& rows) const;

    Caller m_caller;
    std::set<RowKey> m_own;
    /// A hash of each row as it was sent.
    std::map<RowKey, std::size_t> m_sent;
};

} // namespace tiffin::net
