#pragma once

#include "protocol/zones.h"

namespace tiffin::ui {

class DispatchView;

/// Asks for a GeoJSON file, and goes on as `importZonesFrom`.
void askZonesToImport(DispatchView& view);
/// Shows what the file holds, or what is wrong with it, and imports it on confirming.
void importZonesFrom(DispatchView& view, const QString& path);
/// The same for zones that divide the map around its restaurants.
void offerSuggestedZones(DispatchView& view);

void askWhereToExportZones(DispatchView& view);
void exportZonesTo(DispatchView& view, const QString& path);

} // namespace tiffin::ui
