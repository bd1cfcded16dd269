tiffin_library(hours
    SOURCES business_day.cpp calendar.cpp check_in.cpp city_hours.cpp opening_hours.cpp read_days.cpp read_rules.cpp read_spans.cpp
        rule.cpp summary.cpp tokens.cpp
    USES protocol)
