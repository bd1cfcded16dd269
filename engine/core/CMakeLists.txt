tiffin_library(core
    SOURCES fields.cpp language.cpp local_text.cpp money.cpp search_key.cpp stock_names.cpp thread_priority.cpp time.cpp)
