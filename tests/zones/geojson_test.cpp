#include "formats/geojson.h"
#include "geo/outline.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

const QByteArray squareRing = "[[24.90,60.15],[24.96,60.15],[24.96,60.19],[24.90,60.19],[24.90,60.15]]";
const QByteArray innerRing = "[[24.92,60.16],[24.94,60.16],[24.94,60.17],[24.92,60.17],[24.92,60.16]]";
const QByteArray islandRing = "[[25.0,60.15],[25.02,60.15],[25.02,60.16,12.5],[25.0,60.15]]";

QByteArray polygonOf(const QByteArray& rings, const QByteArray& type = "Polygon")
{
    return "{\"type\":\"" + type + "\",\"coordinates\":[" + rings + "]}";
}

QByteArray featureOf(const QByteArray& properties, const QByteArray& geometry = polygonOf(squareRing))
{
    return "{\"type\":\"Feature\",\"properties\":{" + QByteArray(properties).replace('\'', '"') +
           "},\"geometry\":" + geometry + "}";
}

QByteArray collectionOf(const QByteArrayList& features, const QByteArray& more = {})
{
    return "{\"type\":\"FeatureCollection\"," + QByteArray(more).replace('\'', '"') + "\"features\":[" +
           features.join(',') + "]}";
}

Currency euro()
{
    return *Currency::fromCode(u"EUR");
}

Result<formats::ZoneFile> readInHelsinki(const QByteArray& bytes)
{
    return formats::readGeoJson(bytes, {euro(), GeoPoint{60.17, 24.94}, "areas"});
}

} // namespace

class GeojsonTest : public QObject {
    Q_OBJECT

private slots:
    void readsNamesTermsPartsAndHoles()
    {
        const auto file = readInHelsinki(collectionOf(
            {featureOf(
                 "'NAME':'Töölö','Delivery Fee':3.9,'min_order':'12,50','dispatchMode':'Suggest only'",
                 polygonOf('[' + squareRing + ',' + innerRing + "],[" + islandRing + ']', "MultiPolygon")),
             featureOf("'name':'Depot'", polygonOf("24.9,60.1", "Point")), featureOf("'fee':null")}));
        QCOMPARE(file->zones.size(), 2);
        const auto& zone = file->zones[0];
        QCOMPARE(zone.name, "Töölö");
        QCOMPARE(zone.deliveryFee->toDecimal(), "3.90");
        QCOMPARE(zone.minimumOrder.toDecimal(), "12.50");
        QCOMPARE(zone.dispatchMode, DispatchMode::SuggestOnly);
        const geo::Outline outline(zone.rings);
        QVERIFY(outline.contains({60.18, 24.91}) && outline.contains({60.152, 25.015}));
        QVERIFY(!outline.contains({60.165, 24.93}) && !outline.contains({60.16, 24.98}));
        QCOMPARE(file->zones[1].name, "areas 3");
        QVERIFY(!file->zones[1].deliveryFee);
        QVERIFY(file->notes.at(0).startsWith("Left out: 1 feature"));
    }

    void readsOtherWrappings()
    {
        for (const auto& bytes :
             QByteArrayList{polygonOf(squareRing), "\xEF\xBB\xBF" + featureOf(""), '[' + featureOf("") + ']',
                            featureOf("'name':'A'") + "\r\n" + featureOf("'name':'B'") + "\r\n",
                            collectionOf({featureOf("")},
                                         "'crs':{'properties':{'name':'urn:ogc:def:crs:OGC:1.3:CRS84'}},")})
            QCOMPARE(readInHelsinki(bytes)->zones.at(0).rings.at(0).size(), 4);
    }

    void whatIsWrittenReadsBackTheSame()
    {
        auto zones =
            readInHelsinki(featureOf("'name':'A','fee':0,'minimum':10,'dispatch_mode':'off'",
                                     polygonOf('[' + squareRing + ',' + innerRing + "],[" + islandRing + ']',
                                               "MultiPolygon")))
                ->zones;
        zones.push_back({"\"Quoted\" \\ ö", {{{60.1 + 1e-13, 24.1}, {60.2, 24.1}, {60.2, 24.2}}}});
        const auto written = formats::writeGeoJson(zones, euro());
        const auto again = readInHelsinki(written)->zones;
        QCOMPARE(formats::writeGeoJson(again, euro()), written);
        QCOMPARE(again[0].deliveryFee->minor, 0);
        QCOMPARE(again[0].rings[0], zones[0].rings[0]);
        QVERIFY(geo::signedArea(geo::Projection().lineToPlane(again[0].rings[1])) < 0);
        QCOMPARE(again[1].name, zones[1].name);
        QVERIFY(std::ranges::is_permutation(again[1].rings[0], zones[1].rings[0]));
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& bytes) {
            QTest::newRow(cause) << bytes << cause;
        };
        row("Feature 2 (Bow): The outline crosses itself at 60.15000, 24.95000",
            collectionOf(
                {featureOf(""),
                 featureOf("'name':'Bow'", polygonOf("[[24.9,60.1],[25,60.2],[25,60.1],[24.9,60.2]]"))}));
        row("latitude first", polygonOf("[[60.15,24.90],[60.15,24.96],[60.19,24.96]]"));
        row("probably projected", polygonOf("[[385000,6672000],[386000,6672000],[386000,6673000]]"));
        row("are in EPSG:3067", collectionOf({featureOf("")}, "'crs':{'properties':{'name':'EPSG:3067'}},"));
        row("over 300 km from this city", polygonOf("[[2.3,48.8],[2.4,48.8],[2.4,48.9]]"));
        row("A hole lies outside", polygonOf(squareRing + ',' + islandRing));
        row("lies inside another", polygonOf('[' + squareRing + "],[" + innerRing + ']', "MultiPolygon"));
        row("not nested as its type says", polygonOf('[' + squareRing + ']'));
        row("not a number", polygonOf("[[\"24.9\",\"60.1\"]]"));
        row("\"3.999\" is not an amount in EUR", featureOf("'fee':3.999"));
        row("\"-1\" is not an amount", featureOf("'minimum':-1"));
        row("amounts are in SEK", featureOf("'fee':30,'currency':'SEK'"));
        row("Features 1 and 2 are both named",
            collectionOf({featureOf("'name':'A'"), featureOf("'name':'a'")}));
        row("no Polygon", polygonOf("[24.9,60.1],[25,60.2]", "LineString"));
        row("at line 3", "{\n\"type\":\n,}");
        row("KML", "<?xml version='1.0'?><kml/>");
        row("TopoJSON", "{\"type\":\"Topology\"}");
        row("empty", "");
    }

    void aFaultIsNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const auto file = readInHelsinki(bytes);
        QVERIFY(!file);
        QVERIFY2(file.error().message.contains(cause), qPrintable(file.error().message));
    }

    void anOutlineMayCrossTheDateLine()
    {
        const geo::Outline taveuni({{{-16.9, 179.9}, {-16.9, -179.9}, {-16.7, -179.9}, {-16.7, 179.9}}});
        QVERIFY(taveuni.contains({-16.8, 179.95}) && taveuni.contains({-16.8, -179.95}));
        QVERIFY(!taveuni.contains({-16.8, 0}));
        QVERIFY(taveuni.southWest().lon > taveuni.northEast().lon);
    }

    void aPointOnASharedEdgeIsInOneZone()
    {
        const GeoPoint south{60.1, 24.9};
        const GeoPoint north{60.2, 24.97};
        const geo::Outline west({{south, north, {60.15, 24.8}}});
        const geo::Outline east({{south, north, {60.15, 25.1}}});
        for (int step = 1; step < 100; ++step) {
            const GeoPoint point{std::lerp(south.lat, north.lat, step / 100.0),
                                 std::lerp(south.lon, north.lon, step / 100.0)};
            QVERIFY(west.contains(point) != east.contains(point));
        }
    }
};

TIFFIN_TEST(GeojsonTest)

} // namespace tiffin::test

#include "geojson_test.moc"
