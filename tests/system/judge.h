#pragma once

#include "tests/system/cash_book.h"

namespace tiffin::test {

/// A command, and what its sender knows of it.
struct Sent {
    Request request;
    /// The first that was not a failure of the database.
    std::optional<AnyReply> answer;
    Time answeredAt;
    bool logged = false;
};

/// Follows the replies and the events with models of its own, and throws Broken at the first that is wrong.
class Judge {
public:
    explicit Judge(Rig& rig);

    /// A reply that is not a failure of the database. The command must last until the next `follow`.
    void hear(Sent& sent, const AnyReply& reply, bool storeFailed);
    /// All the events since the last call. Their commands have been heard.
    void follow(std::span<const Event> events);
    void auditAll();
    void auditTakings(Time from, Time until);

    const OrderBook& orders() const { return m_orders; }

private:
    void follow(const Event& event);
    void followReviews(const Occurrence& occurrence);

    Rig& m_rig;
    LiveView m_view;
    OrderBook m_orders;
    CashBook m_cash;
    std::map<OrderId, int> m_ratings;
    std::vector<Sent*> m_heard;
};

/// The keys of the city's people begin so, and those of the engine do not.
constexpr QStringView keyStem = u"key-";

} // namespace tiffin::test
