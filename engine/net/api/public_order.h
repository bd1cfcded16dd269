#pragma once

#include "net/api/call.h"
#include "protocol/tracking.h"

#include <QCache>

namespace tiffin::net {

/// What an order has in the interface besides its own fields. It holds no customer's details.
struct PublicOrder {
    struct Line {
        int lineNumber = 0;
        DishId itemId;
        QString name;
        std::vector<QString> options;
        int quantity = 1;
        Money unitPrice;
        TIFFIN_FIELDS(lineNumber, itemId, name, options, quantity, unitPrice)
    };

    /// After any voids and substitutions.
    std::vector<Line> lines;
    Receipt receipt;
    /// The frozen sums, and what has been written beside them.
    Receipt placedReceipt;
    std::vector<Adjustment> changes;
    Money refunded;
    /// None once the order has ended.
    std::optional<Time> eta;
    /// None for a courier, since the page shows the PIN.
    std::optional<QString> trackingUrl;
    /// The statuses that the caller may move it to.
    std::vector<Status> actions;
    std::vector<OrderMove> events;
    TIFFIN_FIELDS(lines, receipt, placedReceipt, changes, refunded, eta, trackingUrl, actions, events)
};

bool maySee(const Caller& caller, const Order& order);
/// Whether a call that names no actor makes this move as the restaurant, since no dispatcher may make it.
bool standsInForRestaurant(const Call& call, Status from, Status to);

/// Writes orders in their public form.
class OrderWriter : public QObject {
public:
    explicit OrderWriter(Site& site);

    /// Reads an order of the call's city, whoever's it is. A refusal answers the call.
    void read(const Call& call, OrderId order, std::function<void(const OrderRecord&)> done);
    /// Has the city's tracking key here before the reply to whatever is sent next.
    void prepare(Client& city);

    QByteArray write(const Call& call, const OrderRecord& record) const;
    /// Answers with the order as a command left it, which is also what a repeat of that command gets.
    void answerCommand(const Call& call, const Order& order, int status);

private:
    PublicOrder publicPartOf(const Call& call, const Order& order, const OrderRecord& record) const;

    std::map<const Client*, TrackingKey> m_keys;
    /// The estimates that recent commands were answered with.
    QCache<QByteArray, Time> m_toldEtas{20'000};
};

} // namespace tiffin::net
