#pragma once

#include "app/command.h"
#include "net/redis/connection.h"

namespace tiffin::app {

void declareRedis(Arguments& arguments);
/// None without the flag.
std::optional<net::redis::Address> readRedis(const Arguments& arguments);

} // namespace tiffin::app
