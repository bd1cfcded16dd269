#pragma once

#include "client/pairing.h"
#include "core/result.h"

namespace tiffin::ui {

/// What this user's console keeps of a server. With nothing kept, it has only the address.
Pairing savedPairing(const QString& address);

/// The servers that a text names, by addresses or pairing links with commas or spaces between them, and the
/// code of any link. Each has its link's fingerprint or else the saved one, and all have the first saved key.
Result<Credentials> serversIn(const QString& text);
/// Their addresses, as `serversIn` reads them.
QString addressesOf(const std::vector<Pairing>& servers);
/// Into a file that only this user can read.
Result<> savePairings(const std::vector<Pairing>& servers);

/// In fours, on two lines.
QString legibleFingerprint(const QString& fingerprint);

} // namespace tiffin::ui
