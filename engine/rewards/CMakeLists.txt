tiffin_library(rewards
    SOURCES board_run.cpp board_views.cpp judging.cpp ledger.cpp ranking.cpp standing.cpp tasks.cpp zone_grid.cpp
    USES catalog)
