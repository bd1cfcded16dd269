#include "net/pages/watchers.h"

#include "protocol/json.h"

namespace tiffin::net::pages {

Watchers::Watchers(Client& city) : m_city(city), m_progress(city)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(Millis(5s) / std::ssize(m_turns));
    connect(&m_timer, &QTimer::timeout, this, &Watchers::takeTurn);
    connect(&city, &Client::eventApplied, this, &Watchers::follow);
}

void Watchers::add(OrderId order, const std::shared_ptr<http::Stream>& stream)
{
    turnOf(order)[order].push_back(stream);
    if (m_streams++ == 0)
        m_timer.start();
    stream->onClosed([self = QPointer(this), order, closed = stream.get()] {
        if (self)
            self->remove(order, closed);
    });
    tell(order, {&stream, 1});
}

void Watchers::remove(OrderId order, const http::Stream* stream)
{
    auto& streams = turnOf(order)[order];
    std::erase_if(streams, [stream](const auto& open) { return open.get() == stream; });
    if (streams.empty())
        turnOf(order).erase(order);
    if (--m_streams == 0)
        m_timer.stop();
}

void Watchers::follow(const Event& event)
{
    m_progress.note(event);
    if (m_streams == 0)
        return;
    std::set<OrderId> changed;
    event.forEachPut<Order>([&](const Order& order) { changed.insert(order.id); });
    event.forEachPut<Route>([&](const Route& route) {
        for (const auto& stop : route.stops)
            changed.insert(stop.orderId);
    });
    for (const auto order : changed) {
        if (const auto found = turnOf(order).find(order); found != turnOf(order).end())
            tell(order, found->second);
    }
}

void Watchers::takeTurn()
{
    for (const auto& [order, streams] : m_turns[m_nextTurn])
        tell(order, streams);
    m_nextTurn = (m_nextTurn + 1) % m_turns.size();
}

void Watchers::tell(OrderId order, std::span<const std::shared_ptr<http::Stream>> streams) const
{
    const auto* live = m_city.view().orders().find(order);
    const auto news = live ? http::sentEvent("progress", json::encode(m_progress.of(*live)))
                           : http::sentEvent("ended", "{}");
    for (const auto& stream : streams) {
        stream->write(news);
        if (!live)
            stream->close();
    }
}

} // namespace tiffin::net::pages
