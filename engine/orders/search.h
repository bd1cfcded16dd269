#pragma once

#include "protocol/search.h"
#include "store/term_index.h"

namespace tiffin::orders {

const store::TermIndex& orderIndex();
/// Brings the index into line with the orders' details that a command has written.
void indexChanges(store::Transaction& tx);

Result<Findings> search(store::Transaction& tx, const Search& query);

} // namespace tiffin::orders
