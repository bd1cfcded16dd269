#pragma once

#include "protocol/orders.h"

namespace tiffin {

struct FoundOrder {
    Order order;
    /// Empty once the customer is erased.
    QString customerName;
    QString address;
    QString reference;
    TIFFIN_FIELDS(order, customerName, address, reference)
};

struct FoundCustomer {
    CustomerId id;
    QString name;
    QString phone;
    QString address;
    TIFFIN_FIELDS(id, name, phone, address)
};

struct Findings {
    /// Those with the number that was sought come first. Otherwise both are newest first.
    std::vector<FoundOrder> orders;
    std::vector<FoundCustomer> customers;
    TIFFIN_FIELDS(orders, customers)
};

/// Finds orders, live or past, and customers. Each word of the text must begin a word of the name, address or
/// reference, whatever its case and accents, or be the order's number, or begin or end the phone number.
///
/// A restaurant finds only its own orders, and no customers.
struct Search {
    static constexpr MessageInfo info{
        "search", "GET /v1/search", {Role::Dispatcher, Role::Restaurant}, {.waiter = true}};
    static constexpr int mostAtOnce = 100;
    using Reply = Findings;
    QString text;
    /// Of each kind.
    int limit = 10;
    /// Leaves out the orders that were placed later.
    std::optional<Time> asOf;
    TIFFIN_FIELDS(text, limit, asOf)
};

} // namespace tiffin
