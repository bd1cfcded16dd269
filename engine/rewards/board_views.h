#pragma once

#include "protocol/points.h"
#include "store/transaction.h"

namespace tiffin::rewards {

/// Two indexed reads, whatever the board's size.
Result<BoardView> getBoardView(store::Transaction& tx, const GetBoardView& query);
Result<Paged<BoardHead>> listBoards(store::Transaction& tx, const ListBoards& query);
Result<Paged<BoardRow>> listBoardRows(store::Transaction& tx, const ListBoardRows& query);

} // namespace tiffin::rewards
