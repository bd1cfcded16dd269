#include "formats/geojson.h"
#include "formats/osm.h"
#include "formats/packed_map.h"
#include "geo/address_index.h"
#include "tests/formats/day_folder.h"
#include "tests/fuzz/target.h"

#include <QCryptographicHash>
#include <protozero/pbf_writer.hpp>

namespace tiffin::fuzz {
namespace {

constexpr const char* someExtract =
    "<osm version='0.6'><bounds minlat='60.1' minlon='24.9' maxlat='60.11' maxlon='24.92'/>"
    "<node id='1' lat='60.101' lon='24.901'><tag k='amenity' v='cafe'/><tag k='name' v='Kulma'/></node>"
    "<node id='2' lat='60.101' lon='24.915'><tag k='addr:street' v='Mill Road'/>"
    "<tag k='addr:housenumber' v='12-14;16a'/></node>"
    "<node id='3' lat='60.108' lon='24.915'><tag k='place' v='suburb'/><tag k='name' v='Docks'/></node>"
    "<node id='4' lat='60.108' lon='24.901'/>"
    "<way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><tag k='highway' v='primary'/>"
    "<tag k='name' v='Mill Road'/><tag k='maxspeed' v='30 mph'/><tag k='oneway' v='no'/></way>"
    "<way id='2'><nd ref='3'/><nd ref='4'/><nd ref='1'/><tag k='natural' v='coastline'/></way>"
    "<way id='3'><nd ref='2'/><nd ref='4'/><tag k='waterway' v='river'/><tag k='width' v='12'/></way>"
    "<relation id='1'><member type='way' ref='1' role='outer'/><member type='way' ref='2' role='outer'/>"
    "<tag k='type' v='multipolygon'/><tag k='leisure' v='park'/></relation></osm>";

/// What every screen and the engine take for granted of a map.
void checkMap(const geo::StreetMap& map)
{
    const auto packed = formats::packMap(map);
    const auto again = formats::unpackMap(packed);
    require(again && formats::packMap(*again) == packed, "a map can be stored and read back");
    for (const auto& match : geo::AddressIndex(map, "FI").search("mill 12"))
        require(!match.text.isEmpty(), "a match has a text");
}

std::function<void(const QByteArray&)> extractCheck()
{
    return [folder = std::make_shared<test::DayFolder>()](const QByteArray& input) {
        folder->write("map", input);
        for (const auto area : {std::optional<formats::MapArea>(), {{{60.104, 24.91}, 1000_m}}}) {
            if (const auto map = formats::readOsm(folder->path("map"), area); accepted(map))
                checkMap(*map);
        }
    };
}

Trial osmXml()
{
    return {{someExtract},
            "building water inner junction roundabout addr:interpolation even 179.9999 -89.9 action='delete'",
            extractCheck(),
            100};
}

/// One uncompressed part of a PBF file.
QByteArray pbfPart(const char* type, const QByteArray& content)
{
    std::string blob;
    protozero::pbf_writer(blob).add_bytes(1, content.toStdString());
    std::string head;
    protozero::pbf_writer(head).add_string(1, type);
    protozero::pbf_writer(head).add_int32(3, static_cast<int>(blob.size()));
    return QByteArray(3, '\0') + static_cast<char>(head.size()) + QByteArray::fromStdString(head + blob);
}

/// Three nodes and a named street, by the field numbers of osmformat.proto.
QByteArray somePbfBlock()
{
    std::string bytes;
    protozero::pbf_writer block(bytes);
    {
        protozero::pbf_writer texts(block, 1);
        for (const auto* text : {"", "highway", "primary", "name", "Mill Road", "amenity", "cafe"})
            texts.add_string(1, text);
    }
    const auto steps = [](protozero::pbf_writer& out, int field, std::initializer_list<int> values) {
        out.add_packed_sint64(field, values.begin(), values.end());
    };
    const auto indices = [](protozero::pbf_writer& out, int field, std::initializer_list<int> values) {
        out.add_packed_int32(field, values.begin(), values.end());
    };
    {
        protozero::pbf_writer group(block, 2);
        protozero::pbf_writer nodes(group, 2);
        steps(nodes, 1, {1, 1, 1});
        steps(nodes, 8, {601'010'000, 0, 70'000});
        steps(nodes, 9, {249'010'000, 140'000, 0});
        indices(nodes, 10, {5, 6, 3, 4, 0, 0, 0});
    }
    {
        protozero::pbf_writer group(block, 2);
        protozero::pbf_writer way(group, 3);
        way.add_int64(1, 1);
        indices(way, 2, {1, 3});
        indices(way, 3, {2, 4});
        steps(way, 8, {1, 1, 1});
    }
    return QByteArray::fromStdString(bytes);
}

Trial osmPbf()
{
    return {{somePbfBlock()},
            "\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01",
            [check = extractCheck()](const QByteArray& input) {
                check(pbfPart("OSMHeader", "\x22\x0eOsmSchema-V0.6") + pbfPart("OSMData", input));
            },
            100};
}

geo::StreetMap someMap()
{
    const test::DayFolder folder;
    folder.write("map", someExtract);
    return formats::readOsm(folder.path("map")).value();
}

/// The input is the fields, which get their checksum here so that they are read at all.
Trial packedMaps()
{
    constexpr qsizetype markBytes = 10;
    constexpr qsizetype digestBytes = 32;
    const auto packed = formats::packMap(someMap());
    return {{qUncompress(packed.mid(markBytes + digestBytes))},
            "",
            [mark = packed.left(markBytes)](const QByteArray& input) {
                require(!accepted(formats::unpackMap(mark + input)), "a map needs its checksum");
                const auto fields = qCompress(input, 1);
                const auto digest = QCryptographicHash::hash(fields, QCryptographicHash::Sha256);
                if (const auto map = formats::unpackMap(mark + digest + fields); accepted(map))
                    checkMap(*map);
            },
            500};
}

Trial addressQueries()
{
    return {{"Mill Road 12", "16a mil rd, flat 3", "Kulma, Docks", "12-14 Mill Road, 00100"},
            "# / apt st 1/2",
            [index = std::make_shared<geo::AddressIndex>(someMap(), "GB")](const QByteArray& input) {
                const auto text = QString::fromUtf8(input);
                const auto matches = index->search(text, 3);
                require(matches.size() <= 3, "a search keeps to its limit");
                for (const auto& match : matches)
                    require(match.location.isValid() && !match.text.isEmpty(), "a match is a place");
                const auto door = index->resolve(text);
                require(!accepted(door) || door->certainty <= geo::Certainty::Corrected,
                        "a door is no guess");
            }};
}

Trial zones()
{
    return {
        {"{\"type\":\"FeatureCollection\",\"features\":[{\"type\":\"Feature\",\"properties\":{\"name\":"
         "\"Docks\","
         "\"delivery_fee\":\"2.50\",\"minimum_order\":10},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":"
         "[[[24.9,60.1],[24.95,60.1],[24.95,60.15],[24.9,60.1]]]}}]}",
         "{\"type\":\"MultiPolygon\",\"coordinates\":[[[[24,60,1],[25,60],[25,61],[24,61]]]]}"},
        "GeometryCollection geometries LineString crs null dispatch_mode 180 [24.91,60.11],",
        [](const QByteArray& input) {
            const formats::ZoneSetting setting{someCity().currency, GeoPoint{60.1, 24.9}, "Zone"};
            const auto file = formats::readGeoJson(input, setting);
            if (!accepted(file))
                return;
            const auto written = formats::writeGeoJson(file->zones, setting.currency);
            const auto again = formats::readGeoJson(written, setting);
            require(again && again->zones.size() == file->zones.size(), "zones read back");
        }};
}

Trial recordedDays()
{
    static constexpr std::array names{"restaurants.txt", "orders.txt", "couriers.txt",
                                      "instance_parameters.txt"};
    const auto folder = std::make_shared<test::DayFolder>();
    QByteArrayList files;
    for (const auto* name : names)
        files += folder->contents(name);
    return {{files.join('\f')},
            "; , \" \r",
            [folder](const QByteArray& input) {
                for (int index = 0; const auto* name : names)
                    folder->write(name, partOf(input, index++));
                const auto day = folder->read();
                if (!accepted(day))
                    return;
                require(!day->couriers.empty() && !day->orders.empty(), "a day has couriers and orders");
                for (const auto& order : day->orders) {
                    require(day->travel(day->restaurants.at(order.restaurant).point, order.dropoff) >= 0min,
                            "every way takes a time");
                }
            },
            300};
}

} // namespace

std::vector<Target> mapTargets()
{
    return {{"osm-xml", osmXml},           {"osm-pbf", osmPbf}, {"packed-map", packedMaps},
            {"addresses", addressQueries}, {"geojson", zones},  {"recorded-day", recordedDays}};
}

} // namespace tiffin::fuzz
