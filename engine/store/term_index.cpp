#include "store/term_index.h"

namespace tiffin::store {
namespace {

constexpr std::int64_t idsInSlot = 60;
constexpr std::int64_t slotsInBlock = 128;
constexpr std::int64_t idsInBlock = idsInSlot * slotsInBlock;

/// Where an id's bit is.
struct Seat {
    explicit Seat(std::int64_t id)
        : block((id - 1) / idsInBlock),
          slot((id - 1) % idsInBlock / idsInSlot),
          bit(std::int64_t{1} << ((id - 1) % idsInSlot))
    {
    }

    std::int64_t block;
    std::int64_t slot;
    std::int64_t bit;
};

using Members = std::array<std::int64_t, slotsInBlock>;
/// The members of each term and slot of one block.
using Postings = std::map<std::pair<QByteArray, std::int64_t>, std::int64_t>;

Postings postingsOf(const std::vector<TermIndex::Document>& documents)
{
    Postings postings;
    for (const auto& document : documents) {
        const Seat seat(document.id);
        for (const auto& term : document.terms)
            postings[{term, seat.slot}] |= seat.bit;
    }
    return postings;
}

/// Highest first.
std::vector<std::int64_t> idsOf(const Members& members, std::int64_t block)
{
    std::vector<std::int64_t> ids;
    for (auto slot = slotsInBlock - 1; slot >= 0; --slot) {
        for (auto bit = idsInSlot - 1; bit >= 0 && members[slot] != 0; --bit) {
            if ((members[slot] >> bit & 1) != 0)
                ids.push_back(block * idsInBlock + slot * idsInSlot + bit + 1);
        }
    }
    return ids;
}

bool meets(const TermIndex::Document& document, const TermIndex::Clause& clause)
{
    return std::ranges::any_of(clause, [&](const TermIndex::Pattern& pattern) {
        return std::ranges::any_of(document.terms, [&](const QByteArray& term) {
            return pattern.prefix ? term.startsWith(pattern.term) : term == pattern.term;
        });
    });
}

} // namespace

void TermIndex::follow(Transaction& tx, std::int64_t id) const
{
    auto indexed = lastIndexed(tx);
    if (id <= indexed) {
        remove(tx, id);
        return add(tx, m_source(tx, id, id, false));
    }
    // The lock makes an edit that another engine has under way either come first, or see these as indexed.
    while (id >= indexed + idsInSlot) {
        add(tx, m_source(tx, indexed + 1, indexed + idsInSlot, true));
        indexed = tx.count(counter(), idsInSlot);
    }
}

std::vector<std::int64_t> TermIndex::find(Transaction& tx, std::vector<Clause> clauses, std::size_t limit,
                                          std::optional<std::int64_t> newest) const
{
    if (clauses.empty())
        return {};
    const auto indexed = lastIndexed(tx);
    const auto last = newest.value_or(std::numeric_limits<std::int64_t>::max());
    std::vector<std::int64_t> found;
    for (const auto& document : m_source(tx, indexed + 1, last, false)) {
        if (std::ranges::all_of(clauses, [&](const Clause& clause) { return meets(document, clause); }))
            found.push_back(document.id);
    }
    std::ranges::sort(found, std::greater());
    const auto top = std::min(indexed, last);
    for (auto block = top > 0 ? Seat(top).block : -1; block >= 0 && found.size() < limit; --block) {
        std::ranges::copy_if(matchesIn(tx, block, clauses), std::back_inserter(found),
                             [&](std::int64_t id) { return id <= last; });
    }
    found.resize(std::min(found.size(), limit));
    return found;
}

std::vector<std::int64_t> TermIndex::findStale(Transaction& tx) const
{
    const auto indexed = lastIndexed(tx);
    std::vector<std::int64_t> stale;
    for (std::int64_t block = 0; block * idsInBlock < indexed; ++block) {
        auto differences = postingsOf(
            m_source(tx, block * idsInBlock + 1, std::min(indexed, (block + 1) * idsInBlock), false));
        tx.forEach(
            "SELECT term, slot, members FROM search_terms WHERE city_id = :city AND list = ? AND block = ?",
            [&](const Cursor& row) {
                differences[{fromColumn<QByteArray>(row, 0), row.integer(1)}] ^= row.integer(2);
            },
            m_list, block);
        Members differing{};
        for (const auto& [key, members] : differences)
            differing[key.second % slotsInBlock] |= members;
        std::ranges::copy(idsOf(differing, block), std::back_inserter(stale));
    }
    return stale;
}

std::string TermIndex::counter() const
{
    return "search_list_" + std::to_string(m_list);
}

std::int64_t TermIndex::lastIndexed(Transaction& tx) const
{
    return tx
        .value<std::int64_t>("SELECT value FROM counters WHERE city_id = :city AND name = ?",
                             QByteArray::fromStdString(counter()))
        .value_or(0);
}

void TermIndex::add(Transaction& tx, const std::vector<Document>& documents) const
{
    for (const auto& [key, members] : postingsOf(documents)) {
        tx.post("INSERT INTO search_terms (city_id, list, block, term, slot, members) "
                "VALUES (:city, ?, ?, ?, ?, ?) ON CONFLICT (city_id, list, block, term, slot) "
                "DO UPDATE SET members = search_terms.members | excluded.members",
                m_list, Seat(documents.front().id).block, key.first, key.second, members);
    }
}

void TermIndex::remove(Transaction& tx, std::int64_t id) const
{
    const Seat seat(id);
    const auto terms = tx.column<QByteArray>(
        "UPDATE search_terms SET members = members & ? WHERE city_id = :city AND list = ? "
        "AND block = ? AND slot = ? AND members & ? <> 0 RETURNING term",
        ~seat.bit, m_list, seat.block, seat.slot, seat.bit);
    for (const auto& term : terms) {
        tx.post("DELETE FROM search_terms WHERE city_id = :city AND list = ? AND block = ? AND term = ? "
                "AND slot = ? AND members = 0",
                m_list, seat.block, term, seat.slot);
    }
}

std::vector<std::int64_t> TermIndex::matchesIn(Transaction& tx, std::int64_t block,
                                               std::vector<Clause>& clauses) const
{
    constexpr auto lastLetter = "\xF4\x8F\xBF\xBF";
    Members all;
    all.fill(-1);
    for (auto clause = clauses.begin(); clause != clauses.end(); ++clause) {
        Members any{};
        for (const auto& [term, prefix] : *clause) {
            tx.forEach(
                "SELECT slot, members FROM search_terms WHERE city_id = :city AND list = ? AND block = ? "
                "AND term BETWEEN ? AND ?",
                [&](const Cursor& row) { any[row.integer(0) % slotsInBlock] |= row.integer(1); }, m_list,
                block, term, prefix ? QByteArray(term + lastLetter) : term);
        }
        std::ranges::transform(all, any, all.begin(), std::bit_and());
        if (all == Members{}) {
            // It will likely empty the next block too, so it is asked first.
            std::rotate(clauses.begin(), clause, clause + 1);
            return {};
        }
    }
    return idsOf(all, block);
}

} // namespace tiffin::store
