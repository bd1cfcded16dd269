#include "formats/osm.h"
#include "hours/opening_hours.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class MappedHoursTest : public QObject {
    Q_OBJECT

private slots:
    void eateriesHoursAreUnderstood_data()
    {
        QTest::addColumn<int>("leastPercent");
        QTest::newRow("helsinki") << 95;
        // These two have a handful of strings between them, which are only reported.
        QTest::newRow("baltimore") << 0;
        QTest::newRow("porto-alegre") << 0;
    }
    void eateriesHoursAreUnderstood()
    {
        TIFFIN_NEEDS_DATA();
        QFETCH(int, leastPercent);
        const auto map = formats::readOsm(dataPath(QString("osm/%1.osm.pbf").arg(QTest::currentDataTag())));
        QVERIFY(map);
        int given = 0;
        int understood = 0;
        for (const auto& eatery : map->eateries) {
            if (eatery.openingHours.isEmpty())
                continue;
            ++given;
            if (const auto hours = hours::OpeningHours::parse(eatery.openingHours))
                ++understood;
            else
                qInfo().noquote() << eatery.openingHours << "->" << hours.error().message;
        }
        qInfo() << understood << "of" << given << "understood";
        QVERIFY(understood * 100 >= given * leastPercent);
        QVERIFY(leastPercent == 0 || given > 100);
    }
};

TIFFIN_TEST(MappedHoursTest)

} // namespace tiffin::test

#include "mapped_hours_test.moc"
