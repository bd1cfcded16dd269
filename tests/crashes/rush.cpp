#include "tests/crashes/rush.h"

#include "net/remote/message_calls.h"
#include "store/transaction.h"
#include "tests/cluster/daemons.h"

#include <QNetworkReply>

namespace tiffin::test {
namespace {

std::optional<Status> statusAfter(Status status)
{
    constexpr std::array life{Status::Placed, Status::Accepted, Status::Preparing, Status::Ready,
                              Status::Delivered};
    const auto* now = std::ranges::find(life, status);
    return life.end() - now > 1 ? std::optional(now[1]) : std::nullopt;
}

} // namespace

Rush::Rush(const Pairing& server, PlaceOrder order, Currency currency, std::uint64_t seed)
    : m_line({server}), m_order(std::move(order)), m_currency(currency), m_random(seed)
{
    for (auto& till : m_tills)
        till.request = nextOrder(till);
}

void Rush::go()
{
    m_going = true;
    m_line.hangUp();
    for (auto& till : m_tills)
        send(till);
}

void Rush::halt()
{
    m_going = false;
    await("the tills to stop", [this] { return std::ranges::none_of(m_tills, &Till::waiting); });
}

void Rush::send(Till& till)
{
    till.waiting = true;
    auto* call = m_line.start(net::callFor(till.request));
    connect(call, &QNetworkReply::finished, this, [this, call, &till] {
        const auto failure = net::Line::failureOf(*call);
        till.waiting = false;
        till.doubtful = failure && failure->code == ErrorCode::Unreachable;
        if (till.doubtful || (failure && failure->code == ErrorCode::RateLimited))
            return;
        take(till,
             failure ? AnyReply(*failure) : net::replyIn(call->readAll(), *till.request.type, m_currency));
        if (m_going)
            send(till);
    });
}

void Rush::take(Till& till, const AnyReply& reply)
{
    m_answers[till.request.id] = reply.has_value();
    m_counts.acknowledged += reply ? 1 : 0;
    if (!reply && (isStoreFailure(reply.error().code) || reply.error().code == ErrorCode::KeyReused))
        m_failures += till.request.id + ": " + reply.error().message;
    const auto* order = reply ? std::any_cast<Order>(&*reply) : nullptr;
    const bool left = order && till.leaves && (!order->dueAt || order->status == Status::Accepted);
    const auto next = order && !left ? statusAfter(order->status) : std::nullopt;
    till.request = next ? Request::of(Actor::restaurant(order->restaurantId),
                                      MoveOrder{order->id, order->status, *next}, nextKey())
                        : nextOrder(till);
}

Request Rush::nextOrder(Till& till)
{
    auto order = m_order;
    till.leaves = m_random.chance(0.1);
    if (till.leaves && m_random.chance(0.5))
        order.due = SystemClock().now() + 3s;
    return Request::of(Actor::dispatcher(), std::move(order), nextKey());
}

void Rush::audit(store::Transaction& tx, Findings& findings)
{
    tx.forEach(
        "SELECT sequence, request_id FROM events WHERE city_id = :city AND sequence > ? ORDER BY sequence",
        [&](const store::Cursor& row) {
            const auto key = QString::fromUtf8(row.text(1));
            if (row.integer(0) != ++m_audited)
                findings["The log has a gap"] += key;
            if (!m_logged.insert(key).second)
                findings["A command was applied twice"] += key;
        },
        m_audited);
    for (const auto& [key, done] : std::exchange(m_answers, {})) {
        if (done != m_logged.contains(key))
            findings[done ? "An acknowledged command was lost" : "A refused command took effect"] += key;
    }
    for (const auto& failure : std::exchange(m_failures, {}))
        findings["A command failed"] += failure;
    for (auto& till : m_tills) {
        if (!std::exchange(till.doubtful, false))
            continue;
        const auto refused = tx.value<std::int64_t>(
            "SELECT refused FROM requests WHERE city_id = :city AND request_id = ?", till.request.id);
        ++(refused ? m_counts.doubtfulThere : m_counts.doubtfulAbsent);
        if ((refused == 0) != m_logged.contains(till.request.id))
            findings["A command is there in part"] += till.request.id;
    }
}

} // namespace tiffin::test
