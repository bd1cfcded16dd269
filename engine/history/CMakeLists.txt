tiffin_library(history
    SOURCES checkpoints.cpp history.cpp legs.cpp moments.cpp order_stories.cpp trails.cpp
    USES rewinding store)
