tiffin_benchmarks(week WIDGETS SOURCES week/week_benchmark.cpp USES scenarios ui_shell LINKS SQLite::SQLite3)
