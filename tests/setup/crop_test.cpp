#include "formats/osm_survey.h"
#include "formats/packed_map.h"
#include "tests/setup/made_up_region.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace tiffin::test {

class CropTest : public QObject {
    Q_OBJECT

    static QString saveRegion(OsmSketch& sketch, const char* format = "pbf")
    {
        drawRegion(sketch);
        return sketch.save("region", sketch.encoded(format));
    }

    /// Other fields under a checksum that is right for them.
    static QByteArray sealed(const QByteArray& packed, const QByteArray& fields)
    {
        const auto compressed = qCompress(fields);
        return packed.first(10) + QCryptographicHash::hash(compressed, QCryptographicHash::Sha256) +
               compressed;
    }

private slots:
    void aSurveyFindsTownsByAnyOfTheirNames()
    {
        OsmSketch sketch;
        const auto survey = formats::surveyOsm(saveRegion(sketch)).value();
        QVERIFY(!survey.isCitySized);
        QCOMPARE(survey.settlements.front().name, "Österby");
        QCOMPARE(survey.named("osterby").size(), 1);
        QCOMPARE(survey.named(" EASTERBY").size(), 1);
        QVERIFY(survey.named("Öster").empty());

        const auto namesakes = survey.named("Millbrook");
        QCOMPARE(namesakes.size(), 2);
        QCOMPARE(namesakes[0]->population, 4200);
        QCOMPARE(survey.landmarkOf(*namesakes[1])->name, "Österby");
    }

    void oneTownNeedsNoCrop()
    {
        OsmSketch sketch;
        drawMillbrook(sketch);
        sketch.node({300'000, 0}, "name=The ferry's far end");
        QVERIFY(formats::surveyOsm(sketch.save("town", sketch.xml()))->isCitySized);
    }

    void aCropKeepsOneTownWhole_data()
    {
        QTest::addColumn<bool>("unsorted");
        for (const auto* format : {"pbf", "osm", "osm.gz"}) {
            QTest::addRow("%s sorted", format) << false;
            QTest::addRow("%s unsorted", format) << true;
        }
    }
    void aCropKeepsOneTownWhole()
    {
        QFETCH(bool, unsorted);
        OsmSketch sketch;
        if (unsorted)
            sketch.unsort();
        const auto file =
            saveRegion(sketch, QByteArray(QTest::currentDataTag()).split(' ').front().constData());
        const auto map = formats::readOsm(file, formats::MapArea{onSketch(oesterby), 2000_m}).value();
        QCOMPARE(map.name, "Österby");
        QCOMPARE(map.streets.size(), 14);
        QCOMPARE(map.addresses.size(), 13);
        QCOMPARE(map.eateries.size(), 3);
        QVERIFY(isCovered(map, geo::AreaKind::Water,
                          map.projection.toPlane(onSketch(oesterby - geo::Point{300, 300}))));
        QVERIFY(map.bounds.width() < 4000);
    }

    void anAreaOffTheMapIsRefused()
    {
        OsmSketch sketch;
        const auto map = formats::readOsm(saveRegion(sketch), formats::MapArea{{-33.9, 151.2}});
        QVERIFY(map.error().message.endsWith("has no roads in the chosen area."));
    }

    void aCancelStopsAtAnyStep()
    {
        OsmSketch sketch;
        const auto file = saveRegion(sketch);
        int steps = 0;
        QVERIFY(formats::readOsm(file, {},
                                 [&](const QString&, double done) { return ++steps > 0 && done <= 1; }));
        QVERIFY(steps > 3);
        for (int allowed = 0; allowed < steps; ++allowed) {
            int left = allowed;
            const auto map = formats::readOsm(file, {}, [&](const QString&, double) { return left-- > 0; });
            QCOMPARE(map.error().code, ErrorCode::Stopped);
        }
        QCOMPARE(formats::surveyOsm(file, [](const QString&, double) { return false; }).error().code,
                 ErrorCode::Stopped);
    }

    void aCropOfHelsinkiKeepsEveryEateryAndShoreInIt()
    {
        TIFFIN_NEEDS_DATA();
        const auto file = dataPath("osm/helsinki.osm.pbf");
        QVERIFY(formats::surveyOsm(file)->isCitySized);
        const auto whole = formats::readOsm(file).value();
        const auto part = formats::readOsm(file, formats::MapArea{whole.projection.origin(), 400_m}).value();
        const auto inPart = [&](geo::Point point) {
            return part.projection.toPlane(whole.projection.toGlobe(point));
        };
        for (const auto& eatery : whole.eateries) {
            if (part.bounds.contains(inPart(eatery.point)))
                QVERIFY2(std::ranges::count(part.eateries, eatery.name, &geo::Eatery::name) > 0,
                         qPrintable(eatery.name));
        }
        QVERIFY(part.eateries.size() > 100 && part.eateries.size() < whole.eateries.size());
        QCOMPARE(std::lround(part.bounds.width()), 800);
        for (int cell = 0; cell < 400; ++cell) {
            const auto [row, column] = std::div(cell, 20);
            const geo::Point point{column * 39.0 - 370, row * 39.0 - 370};
            QCOMPARE(isCovered(part, geo::AreaKind::Water, inPart(point)),
                     isCovered(whole, geo::AreaKind::Water, point));
        }
    }

    void aPackedMapComesBackToTheCentimetre()
    {
        auto map = *millbrookMap();
        map.streets[0] = {"Brücke", geo::RoadRank::Path, {5, 2, 40}, true, true, false, false, true, 130};
        map.waterways.push_back({"Brook", Metres{3.5}, {{0, 0}, {-12.345, 6}}});
        const auto packed = formats::packMap(map);
        const auto back = formats::unpackMap(packed).value();
        QCOMPARE(formats::packMap(back), packed);
        QCOMPARE(back.attribution, map.attribution);
        QCOMPARE(back.projection.origin().lon, map.projection.origin().lon);
        QVERIFY(std::ranges::equal(back.nodes, map.nodes,
                                   [](auto a, auto b) { return geo::distance(a, b).value < 0.01; }));
        const auto& street = back.streets[0];
        QVERIFY(street.name == "Brücke" && street.rank == geo::RoadRank::Path &&
                street.nodes == map.streets[0].nodes);
        QVERIFY(street.oneWay && street.bicyclesBothWays && !street.motors && !street.bicycles &&
                street.bridge);
        QCOMPARE(street.speedLimit, 130);
        QCOMPARE(back.waterways.at(0).width.value, 3.5);
        QCOMPARE(back.eateries.at(1).openingHours, "when the cook wakes");
        QCOMPARE(back.addresses.at(11).number, "12");
        QCOMPARE(back.districts.at(0).name, "Millbrook");
        QVERIFY(isCovered(back, geo::AreaKind::Water, {-300, -300}));
        QVERIFY(formats::unpackMap(formats::packMap({}))->streets.empty());
    }

    void aDamagedPackedMapIsRefused()
    {
        const auto packed = formats::packMap(*millbrookMap());
        for (qsizetype at = 0; at < packed.size(); ++at) {
            auto altered = packed;
            altered[at] = static_cast<char>(altered[at] ^ 4);
            QVERIFY(!formats::unpackMap(altered));
            QVERIFY(!formats::unpackMap(packed.first(at)));
        }
        auto later = packed;
        ++later[9];
        QVERIFY(formats::unpackMap(later).error().message.contains("upgrade"));
    }

    void noFieldsGiveAStreetANodeThatIsMissing()
    {
        const auto packed = formats::packMap(*millbrookMap());
        const auto fields = qUncompress(packed.sliced(42));
        QVERIFY(formats::unpackMap(sealed(packed, fields)));
        for (qsizetype at = 0; at < fields.size(); ++at) {
            QVERIFY(!formats::unpackMap(sealed(packed, fields.first(at))));
            auto altered = fields;
            altered[at] = '\x7e';
            const auto map = formats::unpackMap(sealed(packed, altered)).value_or(geo::StreetMap());
            for (const auto& street : map.streets)
                QVERIFY(street.nodes.size() >= 2 && std::ranges::max(street.nodes) < map.nodes.size());
        }
    }
};

TIFFIN_TEST(CropTest)

} // namespace tiffin::test

#include "crop_test.moc"
