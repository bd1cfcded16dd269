#pragma once

#include "client/pairing.h"
#include "core/result.h"

namespace tiffin::ui {

/// What this user's console keeps of a server. With nothing kept, it has only the address.
Pairing savedPairing(const QString& address);
/// Into a file that only this user can read.
Result<> savePairing(const Pairing& pairing);

} // namespace tiffin::ui
