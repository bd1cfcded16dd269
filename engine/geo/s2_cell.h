#pragma once

#include "core/location.h"

#include <QString>

#include <optional>

namespace tiffin::geo {

/// A cell of S2's division of the globe. Each level halves the side: 13 is about 1.1 km, and 15
/// about 280 m. Ids that are close are close on the ground.
struct S2Cell {
    std::uint64_t id = 0;

    static S2Cell at(GeoPoint point, int level);
    static std::optional<S2Cell> fromToken(const QString& token);

    S2Cell parent(int level) const;
    QString token() const;

    auto operator<=>(const S2Cell&) const = default;
};

} // namespace tiffin::geo
