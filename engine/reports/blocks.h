#pragma once

#include "reports/archive.h"

/// The rows of the archive's tables.
namespace tiffin::reports {

constexpr IdRange idsOf(IdRange blocks)
{
    return {blocks.first * idsInBlock, (blocks.last + 1) * idsInBlock - 1};
}

/// Keeps other engines from filing the block until the commit.
void lockBlock(store::Transaction& tx, Sheet sheet, std::int64_t block);
void writeBlock(store::Transaction& tx, Sheet sheet, std::int64_t block, std::span<const Fact> facts);
/// The fields must include the id and the time.
void readBlocks(store::Transaction& tx, Sheet sheet, IdRange blocks, std::span<const Field> fields,
                std::vector<Fact>& facts);
/// The first and the last block with a fact of those days in UTC.
std::optional<IdRange> blocksBetween(store::Transaction& tx, Sheet sheet, Time from, Time until);

} // namespace tiffin::reports
