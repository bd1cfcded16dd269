tiffin_library(test_paper_day SOURCES paper_day.cpp USES dispatch recorded_day)
