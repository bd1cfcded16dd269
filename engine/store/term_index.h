#pragma once

#include "store/transaction.h"

namespace tiffin::store {

/// Finds the rows of one table by their terms, newest first.
///
/// Rows are indexed sixty at a time, when the sixtieth is added, and the few after those are read whole. An
/// index row holds a term and one bit for each of the sixty, so a term that every row has costs a search no
/// more than one that a sixtieth have. It is keyed by its block of ids first, so that writes stay on a few
/// pages and a search stops at the first blocks that hold enough.
class TermIndex {
public:
    struct Document {
        std::int64_t id = 0;
        std::vector<QByteArray> terms;
    };
    /// Reads the rows with ids from `first` to `last`. With `lock`, nobody else may change them meanwhile.
    using Source = std::vector<Document> (*)(Transaction& tx, std::int64_t first, std::int64_t last,
                                             bool lock);

    struct Pattern {
        QByteArray term;
        /// Whether a longer term that begins so matches too.
        bool prefix = false;
    };
    /// A row must match one pattern of every clause.
    using Clause = std::vector<Pattern>;

    /// `list` tells this index's rows from those of the others.
    constexpr TermIndex(int list, Source source) : m_list(list), m_source(source) {}

    /// Call it once a row has been added, changed or erased.
    void follow(Transaction& tx, std::int64_t id) const;
    /// Nothing matches no clauses. Ids above `newest` are passed over.
    std::vector<std::int64_t> find(Transaction& tx, std::vector<Clause> clauses, std::size_t limit,
                                   std::optional<std::int64_t> newest = {}) const;
    /// The ids whose indexed terms are not those of their rows.
    std::vector<std::int64_t> findStale(Transaction& tx) const;

private:
    std::string counter() const;
    std::int64_t lastIndexed(Transaction& tx) const;
    void add(Transaction& tx, const std::vector<Document>& documents) const;
    void remove(Transaction& tx, std::int64_t id) const;
    std::vector<std::int64_t> matchesIn(Transaction& tx, std::int64_t block,
                                        std::vector<Clause>& clauses) const;

    int m_list;
    Source m_source;
};

} // namespace tiffin::store
