tiffin_library(http
    SOURCES certificate.cpp daemon.cpp exchange.cpp language.cpp message.cpp rate_limiter.cpp request_steps.cpp
        sockets.cpp wire.cpp
    USES core
    LINKS ${MICROHTTPD_LIBRARY} ${GNUTLS_LIBRARY})
