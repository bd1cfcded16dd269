#include "core/search_key.h"
#include "formats/osm.h"
#include "geo/address_index.h"
#include "geo/address_style.h"
#include "tests/geo/typing_errors.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class AddressRecallTest : public QObject {
    Q_OBJECT

    static constexpr int samples = 400;

    static void addCities()
    {
        QTest::addColumn<QString>("country");
        QTest::newRow("baltimore") << "US";
        QTest::newRow("helsinki") << "FI";
        QTest::newRow("porto-alegre") << "BR";
    }

    static geo::StreetMap load()
    {
        return formats::readOsm(dataPath(QStringLiteral("osm/%1.osm.pbf").arg(QTest::currentDataTag())))
            .value();
    }

    static bool isAt(const geo::AddressMatch& match, const geo::Address& door, const geo::StreetMap& map)
    {
        return distance(map.projection.toPlane(match.location), door.point) <= 75_m;
    }

private slots:
    void initTestCase() { TIFFIN_NEEDS_DATA(); }

    void mistypedAddressesAreFoundAndNeverTakenForAnotherDoor_data() { addCities(); }
    void mistypedAddressesAreFoundAndNeverTakenForAnotherDoor()
    {
        QFETCH(QString, country);
        const auto map = load();
        const geo::AddressIndex index(map, country);
        Random random(1);
        for (const int errors : {0, 1, 2}) {
            int first = 0;
            int listed = 0;
            int taken = 0;
            for (int sample = 0; sample < samples; ++sample) {
                const auto& door = random.pick(map.addresses);
                auto street = searchKey(door.street);
                for (int error = 0; error < errors; ++error)
                    street = mistyped(street, random);
                const auto typed = geo::writeAddress(street, door.number, country);
                const auto isRight = [&](const geo::AddressMatch& match) { return isAt(match, door, map); };
                const auto matches = index.search(typed);
                first += !matches.empty() && isRight(matches.front());
                listed += std::ranges::any_of(matches, isRight);
                if (const auto match = index.resolve(typed)) {
                    QVERIFY2(isRight(*match), qPrintable(typed + " was taken for " + match->text));
                    ++taken;
                }
            }
            qInfo("%d errors in %d addresses: %d first, %d listed, %d taken unseen", errors, samples, first,
                  listed, taken);
            QVERIFY(first >= samples * (errors < 2 ? 0.95 : 0.75));
        }
    }

    void anAddressOnAStreetThatTheMapLacksIsNotTaken_data() { addCities(); }
    void anAddressOnAStreetThatTheMapLacksIsNotTaken()
    {
        QFETCH(QString, country);
        const auto whole = load();
        for (const std::size_t half : {0, 1}) {
            const auto isLacking = [&](const QString& street) {
                return qChecksum(searchKey(street).toUtf8()) % 2 == half;
            };
            auto map = whole;
            std::erase_if(map.streets, [&](const geo::Street& street) { return isLacking(street.name); });
            std::erase_if(map.addresses, [&](const geo::Address& door) { return isLacking(door.street); });
            const geo::AddressIndex index(map, country);
            QHash<QString, int> tried;
            for (const auto& door : whole.addresses) {
                if (!isLacking(door.street) || ++tried[door.street] > 5)
                    continue;
                const auto typed = geo::writeAddress(door.street, door.number, country);
                const auto match = index.resolve(typed);
                // Mappers spell some streets in two ways, and then it is the same door.
                if (match)
                    QVERIFY2(isAt(*match, door, map), qPrintable(typed + " was taken for " + match->text));
            }
            QVERIFY(!tried.isEmpty());
        }
    }
};

TIFFIN_TEST(AddressRecallTest)

} // namespace tiffin::test

#include "address_recall_test.moc"
