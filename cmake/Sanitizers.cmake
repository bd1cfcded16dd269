# TIFFIN_SANITIZE is what -fsanitize= takes. Sanitized code compiles in a third of the time when it is not optimised,
# so only the folders whose loops would then crawl are.
if(TIFFIN_SANITIZE)
    add_compile_options(-fsanitize=${TIFFIN_SANITIZE} -fno-sanitize-recover=undefined -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${TIFFIN_SANITIZE})
    set(CMAKE_CXX_FLAGS_RELEASE -O0)
    set(optimised_when_sanitized core dispatch geo simulation store tracking)
    list(TRANSFORM optimised_when_sanitized PREPEND tiffin_)
endif()
