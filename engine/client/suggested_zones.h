#pragma once

#include "client/client.h"
#include "protocol/zones.h"

namespace tiffin {

/// Named zones that cover the client's map, around its restaurants, on the city's terms.
ImportZones suggestedZones(const Client& client);

} // namespace tiffin
