tiffin_library(reports
    SOURCES archive.cpp blocks.cpp draft.cpp facts.cpp listing.cpp metrics.cpp promised_hours.cpp recording.cpp
        reports.cpp scope.cpp survey.cpp
    USES catalog hours)
