#pragma once

#include "client/client.h"

/// Which printers this computer connects to. The choice is kept on it, where no account can reach.
namespace tiffin::ui {

/// Until somebody at this computer chooses, a restaurant's own screens do and no other console does. A choice
/// is for one address, so it does not follow a printer that is given another from elsewhere.
bool printsHere(const Client& client, const Printer& printer);
void setPrintsHere(const Client& client, const Printer& printer, bool here);

} // namespace tiffin::ui
