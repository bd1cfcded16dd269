#pragma once

#include "client/live_view.h"

namespace tiffin::test {

/// An event, with what the city was like before it and the command that caused it.
struct Occurrence {
    const Event& event;
    const LiveView& before;
    /// Null for the engine's own commands.
    const Request* request = nullptr;
    const std::any* reply = nullptr;

    template <Message M>
    const M* command() const
    {
        return request ? std::any_cast<M>(&request->body) : nullptr;
    }

    /// Null unless the event holds a new value of that row.
    template <class Row>
    const Row* after(decltype(Row::id) id) const
    {
        const Row* found = nullptr;
        event.forEachPut<Row>([&](const Row& row) { found = row.id == id ? &row : found; });
        return found;
    }
};

} // namespace tiffin::test
