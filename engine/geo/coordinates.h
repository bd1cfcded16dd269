#pragma once

#include "core/location.h"

#include <QString>

namespace tiffin::geo {

struct WrittenPoint {
    GeoPoint location;
    /// The text without the coordinates or the link.
    QString rest;
};

/// Finds "60.1699, 24.9384", "60°10'11.6\"N 24°56'18.2\"E", a geo: URI, or a link to Google's, Apple's,
/// Bing's or OpenStreetMap's map that holds its place. A decimal needs three places, so that no house number
/// is one.
std::optional<WrittenPoint> findCoordinates(const QString& text);

/// "60.16990, 24.93840", in any locale.
QString writeCoordinates(GeoPoint location);

} // namespace tiffin::geo
