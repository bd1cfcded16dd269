#include "orders/search.h"

#include "catalog/customers.h"
#include "catalog/search_terms.h"
#include "store/paging.h"

namespace tiffin::orders {
namespace {

std::vector<store::TermIndex::Document> orderDocuments(store::Transaction& tx, std::int64_t first,
                                                       std::int64_t last, bool lock)
{
    if (lock)
        tx.lockAll<OrderDetails>("id BETWEEN ? AND ? ORDER BY id", first, last);
    std::vector<store::TermIndex::Document> documents;
    tx.forEach(
        "SELECT o.id, o.number, o.restaurant_id, d.customer_name || ' ' || d.address, d.reference, d.phone "
        "FROM order_details d JOIN orders o ON o.city_id = d.city_id AND o.id = d.id "
        "WHERE d.city_id = :city AND d.id BETWEEN ? AND ? AND o.id BETWEEN ? AND ?",
        [&](const store::Cursor& row) {
            store::TermIndex::Document document{row.integer(0),
                                                {catalog::numberTerm(store::fromColumn<int>(row, 1)),
                                                 catalog::restaurantTerm({row.integer(2)})}};
            catalog::addWordTerms(document.terms, store::fromColumn<QString>(row, 3));
            catalog::addReferenceTerms(document.terms, store::fromColumn<QString>(row, 4));
            catalog::addPhoneTerms(document.terms, store::fromColumn<QString>(row, 5));
            documents.push_back(std::move(document));
        },
        first, last, first, last);
    return documents;
}

/// Zero if there is none.
std::int64_t lastOrderPlacedBy(store::Transaction& tx, Time at)
{
    return tx
        .value<std::int64_t>("SELECT id FROM orders WHERE city_id = :city AND placed_at <= ? "
                             "ORDER BY placed_at DESC, id DESC LIMIT 1",
                             at)
        .value_or(0);
}

std::vector<std::int64_t> findOrders(store::Transaction& tx, const catalog::Sought& sought, std::size_t limit,
                                     std::optional<std::int64_t> newest)
{
    const auto find = [&](std::vector<store::TermIndex::Clause> clauses, std::size_t most) {
        if (tx.actor().role == Role::Restaurant)
            clauses.push_back({{catalog::restaurantTerm({tx.actor().id})}});
        return orderIndex().find(tx, std::move(clauses), most, newest);
    };
    // Every day has an order of that number, and they must leave room for a phone that ends so.
    auto found = sought.number ? find({{{catalog::numberTerm(*sought.number)}}}, (limit + 1) / 2)
                               : std::vector<std::int64_t>();
    for (const auto id : find(sought.clauses, limit)) {
        if (found.size() < limit && std::ranges::count(found, id) == 0)
            found.push_back(id);
    }
    return found;
}

} // namespace

const store::TermIndex& orderIndex()
{
    static constexpr store::TermIndex index(1, orderDocuments);
    return index;
}

void indexChanges(store::Transaction& tx)
{
    for (const auto& change : tx.changes()) {
        if (const auto* details = std::get_if<OrderDetails>(&change.row); details && !change.removed)
            orderIndex().follow(tx, details->id.value);
    }
}

Result<Findings> search(store::Transaction& tx, const Search& query)
{
    TIFFIN_TRY(store::pageBound({}, query.limit, Search::mostAtOnce));
    const auto limit = static_cast<std::size_t>(query.limit);
    const auto sought = catalog::readSought(query.text, tx.city().country);
    Findings findings;
    if (sought.clauses.empty())
        return findings;
    const auto newest = query.asOf ? std::optional(lastOrderPlacedBy(tx, *query.asOf)) : std::nullopt;
    for (const auto id : findOrders(tx, sought, limit, newest)) {
        const auto details = tx.get<OrderDetails>({id});
        findings.orders.push_back(
            {tx.get<Order>({id}), details.customerName, details.address, details.reference});
    }
    if (tx.actor().role == Role::Restaurant)
        return findings;
    for (const auto id : catalog::customerIndex().find(tx, sought.clauses, limit)) {
        const auto customer = tx.get<catalog::Customer>({id});
        findings.customers.push_back(
            {customer.id, customer.name, customer.phone.value_or(QString()), customer.address});
    }
    return findings;
}

} // namespace tiffin::orders
