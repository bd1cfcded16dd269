#pragma once

#include "client/live_view.h"

#include <set>
#include <span>

namespace tiffin {

template <class Row>
concept ErasableRow = Row::erasable;

/// The rows that some events have touched.
class TouchedRows {
public:
    void note(const Event& event);
    std::int64_t count() const;
    const std::set<std::int64_t>& idsIn(std::size_t table) const { return m_ids.at(table); }

private:
    /// In the order of LiveRow's kinds.
    std::array<std::set<std::int64_t>, std::variant_size_v<LiveRow>> m_ids;
};

/// What is personal may be kept only by its id, so a checkpoint is packed in two parts.
enum class RowPart : std::uint8_t { Lasting, ErasableIds, Erasable };

QByteArray packRows(const LiveView& view, RowPart part);
/// Only the touched rows, and the removal of those that have left the view.
QByteArray packRows(const LiveView& view, RowPart part, const TouchedRows& touched);
/// Replaces and removes the view's rows. One that was packed by its id comes with nothing else.
Result<> unpackRows(const QByteArray& packed, Currency currency, LiveView& view);

/// For the way from an engine to a screen, and not for keeping: erasable rows are in it whole.
QByteArray packEvents(std::span<const Event> events);
Result<std::vector<Event>> unpackEvents(const QByteArray& packed, Currency currency);

} // namespace tiffin
