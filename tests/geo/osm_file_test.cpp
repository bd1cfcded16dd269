#include "tests/geo/osm_sketch.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace tiffin::test {

class OsmFileTest : public QObject {
    Q_OBJECT

    struct Village : OsmSketch {
        Village()
        {
            frame({{0, 0}, {500, 500}});
            way({{0, 0}, {250, 200}, {500, 500}}, "highway=primary|oneway=yes|name=Große Straße");
            multipolygon({outline({{100, 300}, {200, 400}})}, "natural=water");
            node({260, 190}, "amenity=cafe|name=Café <Süd> & Co");
        }

        QString describe(const QByteArray& bytes) const
        {
            const auto map = formats::readOsm(save("village", bytes));
            if (!map)
                return map.error().message;
            const auto& street = map->streets.back();
            return QString("%1 streets, %2 of %3 m, %4 areas, %5")
                .arg(map->streets.size())
                .arg(street.name)
                .arg(distance(map->nodes[street.nodes.front()], map->nodes[street.nodes.back()]).value, 0,
                     'f', 0)
                .arg(map->areas.size())
                .arg(map->eateries.at(0).name);
        }
    };

    static QString asDrawn() { return "2 streets, Große Straße of 707 m, 1 areas, Café <Süd> & Co"; }

    /// What the refusal says after the file's name, which it must start with.
    static QString cause(const QString& path)
    {
        const auto map = formats::readOsm(path);
        if (map || map.error().code != ErrorCode::BadFile || !map.error().message.startsWith(path + u' '))
            return {};
        return map.error().message.mid(path.size() + 1);
    }

private slots:
    void everyFormatIsKnownByItsContent()
    {
        const Village village;
        for (const auto* format :
             {"osm", "osm.gz", "osm.bz2", "pbf", "pbf,pbf_dense_nodes=false", "pbf,pbf_compression=none"})
            QCOMPARE(village.describe(village.encoded(format)), asDrawn());
    }

    void unsortedFileGivesTheSameMap()
    {
        Village village;
        village.unsort();
        QCOMPARE(village.describe(village.xml()), asDrawn());
        QCOMPARE(village.describe(village.encoded("pbf")), asDrawn());
    }

    void xmlSavedOnWindowsGivesTheSameMap()
    {
        const Village village;
        const auto text = QString::fromUtf8(village.xml());
        QCOMPARE(village.describe("\xef\xbb\xbf" + village.xml().replace("\n", "\r\n")), asDrawn());
        QCOMPARE(village.describe(QString(text).replace("UTF-8", "ISO-8859-1").toLatin1()), asDrawn());
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(village.describe(utf16(QString(text).replace("UTF-8", "UTF-16"))), asDrawn());
    }

    void objectsOfJoinedExtractsCountOnce()
    {
        const Village village;
        const auto xml = village.xml();
        QCOMPARE(village.describe(xml.left(xml.indexOf("</osm>")) + xml.mid(xml.indexOf("<node"))),
                 asDrawn());
    }

    void mapIsCreditedAndNamedAfterItsFile()
    {
        const Village village;
        const auto map = formats::readOsm(village.save("são-tomé-latest.osm", village.xml()));
        QCOMPARE(map.value().name, "São Tomé");
        QCOMPARE(map->attribution, "© OpenStreetMap contributors");
    }

    void missingOrEmptyFileOrFolderIsRefused()
    {
        const Village village;
        QCOMPARE(cause(village.path("100%1.pbf")), "does not exist.");
        QCOMPARE(cause(village.save("empty.pbf", {})), "is empty.");
        QCOMPARE(cause(village.path(".")), "is a folder, not a map file.");
        QCOMPARE(formats::readOsm({}).error().message, "The name of the map file is empty.");
    }

    void otherKindOfFileIsRefused()
    {
        const Village village;
        for (const auto* bytes :
             {"order\tx\ty\n1\t2\t3\n", "<!DOCTYPE html><html><body>Not found</body></html>",
              R"(<?xml version="1.0"?><gpx></gpx>)", R"({"elements": []})", "\x89PNG\r\n\x1a\n<", "if a < b"})
            QCOMPARE(cause(village.save("map.osm.pbf", bytes)),
                     "is not an OpenStreetMap file in PBF or XML.");
        QCOMPARE(cause(village.save("map.zip", "PK\x03\x04")), "is an archive that must be unpacked first.");
        QCOMPARE(cause(village.save("map.osc", village.encoded("osc"))),
                 "holds changes to a map, not a map.");
        QCOMPARE(cause(village.save("old.osm", village.xml().replace("\"0.6\"", "\"0.5\""))),
                 "is not in version 0.6 of OpenStreetMap's XML.");
    }

    void truncatedFileIsRefused()
    {
        const Village village;
        for (const auto* format : {"osm", "osm.gz", "osm.bz2", "pbf"}) {
            const auto whole = village.encoded(format);
            for (const auto kept : {qsizetype(20), whole.size() / 3, whole.size() - 40, whole.size() - 2}) {
                const auto said = cause(village.save("cut", whole.left(kept)));
                QVERIFY2(said.startsWith("is cut short"), qPrintable(format + (": " + said)));
            }
        }
    }

    void badXmlIsRefusedWithItsLine()
    {
        const Village village;
        const auto xml = village.xml().replace("&amp;", "&");
        const auto line = xml.left(xml.indexOf("Caf")).count('\n') + 1;
        QVERIFY(
            cause(village.save("edited.osm", xml)).startsWith(QString("has bad XML on line %1:").arg(line)));
    }

    void damagedPbfIsReadOrRefusedInOneSentence()
    {
        const Village village;
        const auto whole = village.encoded("pbf");
        for (qsizetype at = 0; at < whole.size(); at += 3) {
            auto bytes = whole;
            bytes[at] = static_cast<char>(~bytes[at]);
            const auto path = village.save("damaged.pbf", bytes);
            const auto said = cause(path);
            QVERIFY(said.isEmpty() ? formats::readOsm(path).has_value()
                                   : said.endsWith(u'.') && !said.contains(u'\n'));
        }
    }

    void mapWithNoRoadsIsRefused()
    {
        for (const auto* tags : {"building=yes", "highway=footway", "highway=motorway|oneway=no",
                                 "highway=service|access=private", "highway=primary|oneway=yes"}) {
            OsmSketch sketch;
            sketch.way({{0, 0}, {200, 0}}, tags);
            sketch.way({{0, 50}, OsmSketch::missing}, "highway=residential");
            QCOMPARE(cause(sketch.save("map.osm", sketch.xml())), "has no roads that couriers can use.");
        }
        const OsmSketch blank;
        QCOMPARE(cause(blank.save("map.pbf", blank.encoded("pbf"))), "has no roads that couriers can use.");
    }

    void ringOfOneWayStreetsIsEnough()
    {
        OsmSketch sketch;
        sketch.outline({{0, 0}, {200, 200}}, "highway=primary|oneway=yes");
        QCOMPARE(sketch.read().streets.size(), 1U);
    }
};

TIFFIN_TEST(OsmFileTest)

} // namespace tiffin::test

#include "osm_file_test.moc"
