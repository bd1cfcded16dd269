#include "tests/setup/made_up_region.h"

namespace tiffin::test {

void drawTown(OsmSketch& sketch, geo::Point middle, const QString& placeTags)
{
    for (int line = -3; line <= 3; ++line) {
        OsmSketch::Line eastward;
        OsmSketch::Line northward;
        for (int step = -3; step <= 3; ++step) {
            eastward.push_back(middle + geo::Point{step * 200.0, line * 200.0});
            northward.push_back(middle + geo::Point{line * 200.0, step * 200.0});
        }
        sketch.way(eastward,
                   "highway=residential|name=" + (line == 2 ? "Mill Lane" : QString("Row %1").arg(line + 4)));
        sketch.way(northward, "highway=residential|name=" + QString("Walk %1").arg(line + 4));
    }
    for (int door = 1; door <= 12; ++door)
        sketch.node(middle + geo::Point{door * 40.0, 415},
                    QString("addr:street=Mill Lane|addr:housenumber=%1").arg(door));
    sketch.multipolygon({sketch.outline({middle + geo::Point{-380, -380}, middle + geo::Point{-220, -220}})},
                        "natural=water");
    sketch.node(middle, placeTags);
    sketch.node(middle + geo::Point{20, 15},
                "amenity=restaurant|name=Spice Route|opening_hours=24/7|phone=+43 1 5123456|addr:street=Row "
                "4|addr:housenumber=7");
    sketch.node(middle + geo::Point{-220, 15},
                "amenity=fast_food|name=Noodle Bar|opening_hours=when the cook wakes|phone=ask");
    sketch.node(middle + geo::Point{15, -220}, "amenity=cafe|name=Corner Café");
}

void drawMillbrook(OsmSketch& sketch)
{
    drawTown(sketch, millbrook, "place=town|name=Millbrook|population=4 200");
}

void drawRegion(OsmSketch& sketch)
{
    drawMillbrook(sketch);
    drawTown(sketch, oesterby, "place=city|name=Österby|name:en=Easterby|population=61000");
    sketch.way({millbrook + geo::Point{600, 0}, {45'000, 0}, oesterby - geo::Point{600, 0}},
               "highway=primary|name=Long Road");
    sketch.node({70'000, 3000}, "place=village|name=Millbrook");
}

GeoPoint onSketch(geo::Point point)
{
    return geo::Projection({48.2, 16.4}).toGlobe(point);
}

std::shared_ptr<const geo::StreetMap> millbrookMap()
{
    OsmSketch sketch;
    drawMillbrook(sketch);
    return std::make_shared<geo::StreetMap>(
        formats::readOsm(sketch.save("millbrook.osm", sketch.xml())).value());
}

WorkspacePlan millbrookPlan(const QString& database)
{
    return {database, {{}, "Millbrook", "Europe/Vienna", *Currency::fromCode(u"EUR"), "AT"}};
}

} // namespace tiffin::test
