#pragma once

#include "net/http/responder.h"
#include "net/pages/progress.h"

#include <QTimer>

namespace tiffin::net::pages {

/// The open streams of one city's customers. Each hears of its order when that changes and every 5 seconds.
class Watchers : public QObject {
public:
    /// The city must outlive it.
    explicit Watchers(Client& city);

    const ProgressView& progress() const { return m_progress; }
    /// The stream of an order that is over gets `ended` and is closed.
    void add(OrderId order, const std::shared_ptr<http::Stream>& stream);

private:
    using Streams = std::vector<std::shared_ptr<http::Stream>>;
    using Turn = std::unordered_map<OrderId, Streams>;

    Turn& turnOf(OrderId order) { return m_turns[static_cast<std::size_t>(order.value) % m_turns.size()]; }
    void remove(OrderId order, const http::Stream* stream);
    void follow(const Event& event);
    void takeTurn();
    void tell(OrderId order, std::span<const std::shared_ptr<http::Stream>> streams) const;

    const Client& m_city;
    ProgressView m_progress;
    /// The orders take turns, so that the server never stops to write to all of them.
    std::array<Turn, 100> m_turns;
    std::size_t m_nextTurn = 0;
    std::size_t m_streams = 0;
    QTimer m_timer;
};

} // namespace tiffin::net::pages
