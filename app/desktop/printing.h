#pragma once

#include "client/client.h"

namespace tiffin::app {

/// For as long as the client lives, sends its print jobs to the printers that this computer serves.
void printFromHere(Client& client);

} // namespace tiffin::app
