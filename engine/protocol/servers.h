#pragma once

#include "core/time.h"
#include "protocol/message.h"

namespace tiffin {

/// A server that runs a city, and has lately told the database so.
struct CityServer {
    /// Its host's name and its process's number, such as `pune-1:4711`.
    QString name;
    /// Whether it holds the city's lease, and so plans for it.
    bool leads = false;
    /// Since when it has run the city without a break, by the database's clock.
    Time since;
    TIFFIN_FIELDS(name, leads, since)
};

/// In the order of their names. Empty on SQLite, where the one engine always leads.
struct ListServers {
    static constexpr MessageInfo info{
        "list_servers", "GET /v1/servers", {Role::Administrator, Role::Dispatcher, Role::System}};
    using Reply = std::vector<CityServer>;
    TIFFIN_FIELDS()
};

} // namespace tiffin
