#pragma once

#include "geo/street_map.h"

namespace tiffin::geo {

bool writesNumberFirst(const QString& country);

/// A street and a house number as `country` (ISO 3166) writes them: "12 Mill Lane", "Bulevardi 12" or
/// "Rua Augusta, 12". The number may be empty.
QString writeAddress(const QString& street, const QString& number, const QString& country);

/// Rewrites the eateries' addresses, which a map file gives with the number first, the country's way. Doing
/// it twice changes nothing more.
void localizeAddresses(StreetMap& map, const QString& country);

} // namespace tiffin::geo
