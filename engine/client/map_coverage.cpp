#include "client/map_coverage.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct CoverageText {
    Q_DECLARE_TR_FUNCTIONS(MapCoverage)
};

} // namespace

Result<QString> checkCoverage(const geo::StreetMap& map, const LiveView& view)
{
    const auto covered = geo::widened(map.bounds, 500_m);
    QStringList outside;
    for (const auto& restaurant : view.restaurants()) {
        if (!covered.contains(map.projection.toPlane(restaurant.location)))
            outside.push_back(restaurant.name);
    }
    if (outside.isEmpty())
        return QString();
    if (std::cmp_equal(outside.size(), view.restaurants().size())) {
        return Error{
            ErrorCode::Invalid,
            CoverageText::tr(
                "None of the restaurants is on that map. Choose another area, or correct the place of %1.")
                .arg(outside.front())};
    }
    return CoverageText::tr(
               "Restaurants that are off this map, whose rides are timed only roughly: %1, such as %2.")
        .arg(QString::number(outside.size()), outside.front());
}

} // namespace tiffin
