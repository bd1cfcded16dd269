#pragma once

#include "protocol/counter.h"
#include "store/transaction.h"

/// A menu's categories and its order. A category is the name that some dishes share.
namespace tiffin::catalog {

Result<Done> arrangeMenu(store::Transaction& tx, const ArrangeMenu& command);
Result<Done> renameCategory(store::Transaction& tx, const RenameCategory& command);

} // namespace tiffin::catalog
