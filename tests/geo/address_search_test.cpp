#include "geo/address_index.h"
#include "geo/address_style.h"
#include "geo/addresses/vocabulary.h"
#include "geo/coordinates.h"
#include "tests/geo/made_up_maps.h"
#include "tests/support/suite.h"

namespace tiffin::test {

using geo::Certainty;

class AddressSearchTest : public QObject {
    Q_OBJECT

    /// Streets 300 m apart, each with the same doors, and a second Church Road far off in Northam.
    static geo::StreetMap town()
    {
        geo::StreetMap map{.name = "Milton", .bounds = {{-9000, -9000}, {9000, 9000}}};
        const auto add = [&](const QString& name, double y, const QStringList& numbers) {
            addStreet(map, {{0, y}, {600, y}}).name = name;
            for (const auto& number : numbers)
                map.addresses.push_back(
                    {name, number, {100.0 * static_cast<double>(numbers.indexOf(number)), y + 10}});
        };
        const auto names =
            QStringLiteral(
                "Mill Lane|Mäkelänkatu|Hauptstraße|North Charles Street|South Charles Street|Church Road|"
                "East 25th Street|Rua 24 de Outubro|Rua dos Andradas|Saint Paul Street|улица Ленина|"
                "中山北路|महात्मा गांधी मार्ग|شارع النيل|Koulukatu|Joulukatu")
                .split(u'|');
        for (const auto& name : names)
            add(name, 300.0 * static_cast<double>(names.indexOf(name)) - 3000,
                {"1", "12", "12 B", "20-24", "31"});
        add("Church Road", 8000, {"12", "90"});
        add("Mill Lane", 1900, {});
        add("Koulukatu", 8600, {});
        add("Bare Walk", 4000, {});
        map.districts = {{"Oldtown", {0, -1500}}, {"Northam", {0, 8000}}};
        map.eateries.push_back({.name = "Café Aalto", .address = "12 B Mill Lane", .point = {200, -2990}});
        return map;
    }

    static QString resolved(const QString& text, const QString& country = "GB")
    {
        const auto match = geo::AddressIndex(town(), country).resolve(text);
        return match ? match->text : match.error().message;
    }

private slots:
    void aWholeAddressIsFoundHoweverItIsWritten_data()
    {
        QTest::addColumn<QString>("country");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* typed, const char* country, const char* written) {
            QTest::newRow(typed) << QString(country) << QString(written);
        };
        row("12 Mill Lane", "GB", "12 Mill Lane");
        row("MILL LN 12", "GB", "12 Mill Lane");
        row("12b mill lane", "GB", "12 B Mill Lane");
        row("12 milllane", "GB", "12 Mill Lane");
        row("12 Mill Lnae", "GB", "12 Mill Lane");
        row("22 Mill Lane", "GB", "22 Mill Lane");
        row("20–24 Mill Lane", "GB", "20-24 Mill Lane");
        row("Flat 3, 12 Mill Lane, Milton MK9 2FZ, United Kingdom", "GB", "12 Mill Lane, Flat 3");
        row("12 N. Charles St Apt 4B, Milton, MD 21201", "US", "12 North Charles Street, Apt 4B");
        row("12 S Charles St #7", "US", "12 South Charles Street, #7");
        row("31 e 25th st", "US", "31 East 25th Street");
        row("1 St. Paul St.", "US", "1 Saint Paul Street");
        row("makelankatu 12 b 5, 00510 Milton", "FI", "Mäkelänkatu 12 b 5");
        row("Mäkelänk. 31 A 7", "FI", "Mäkelänkatu 31 A 7");
        row("Mäkelän katu 1", "FI", "Mäkelänkatu 1");
        row("12 Makelankatu", "FI", "Mäkelänkatu 12");
        row("Hauptstr.12b", "DE", "Hauptstraße 12 B");
        row("hauptstrasse 12, 10115 Milton, Deutschland", "DE", "Hauptstraße 12");
        row("R. 24 de Outubro, 31 - apto 302", "BR", "Rua 24 de Outubro, 31, apto 302");
        row("rua andradas nº 12, 90020-000", "BR", "Rua dos Andradas, 12");
        row("Ленина ул., д. 12, кв. 5", "RU", "улица Ленина, 12, кв. 5");
        row("中山北路12", "CN", "中山北路 12");
        row("中山北路12号", "CN", "中山北路 12");
        row("१२ महात्मा गांधी मार्ग", "IN", "12 महात्मा गांधी मार्ग");
        row("١٢ شارع النيل", "EG", "12 شارع النيل");
        row("cafe aalto", "FI", "Café Aalto, Mill Lane 12 B");
        row("12 Church Road, Northam", "GB", "12 Church Road");
    }
    void aWholeAddressIsFoundHoweverItIsWritten()
    {
        QFETCH(QString, country);
        QTEST(resolved(QTest::currentDataTag(), country), "written");
    }

    void aDoubtfulAddressIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("14 Mill Lane") << "no number 14 on Mill Lane. The closest is 12";
        QTest::newRow("31c Mill Lane") << "no number 31c";
        QTest::newRow("1/12 Mill Lane") << "no number 1/12";
        QTest::newRow("Mill Lane") << "not one door";
        QTest::newRow("3 Bare Walk") << "no house numbers on Bare Walk";
        QTest::newRow("12 Mill Road") << "“Road” does not fit";
        QTest::newRow("12 Mill Lane, Bristol") << "“Bristol” does not fit";
        QTest::newRow("12 Mill Lane, Northam") << "“Northam” does not fit";
        QTest::newRow("12 Charles Street") << "not on the map as written";
        QTest::newRow("12 Hill Lane") << "The closest is 12 Mill Lane";
        QTest::newRow("12 Church Road") << "12 Church Road (Oldtown) or 12 Church Road (Northam)";
        QTest::newRow("Houlukatu 12") << "could be";
        QTest::newRow("Koulukatu 12") << "(Northam)";
        QTest::newRow("5 Zebra Crossing") << "no street or place";
        QTest::newRow(" ,;- ") << "no street or place";
    }
    void aDoubtfulAddressIsRefusedWithItsCause()
    {
        QFETCH(QString, cause);
        const auto refusal = resolved(QTest::currentDataTag());
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void suggestionsComeWhileTypingAndSayHowSureTheyAre()
    {
        const geo::AddressIndex index(town(), "FI");
        const auto first = [&](const QString& text) { return index.search(text).at(0); };
        QCOMPARE(first("mäk").text, "Mäkelänkatu");
        QCOMPARE(first("mäk").certainty, Certainty::StreetOnly);
        QCOMPARE(first("mak 12").text, "Mäkelänkatu 12");
        QCOMPARE(first("mak 12").certainty, Certainty::Completed);
        QCOMPARE(first("makelankatu 12").certainty, Certainty::Exact);
        QCOMPARE(first("makelnakatu 12").certainty, Certainty::Corrected);
        QCOMPARE(first("n char 1").text, "North Charles Street 1");
        QCOMPARE(first("aalto").name, "Café Aalto");

        const auto near = first("makelankatu 33");
        QCOMPARE(near.certainty, Certainty::NearbyNumber);
        QCOMPARE(near.text, "Mäkelänkatu 33");
        QCOMPARE(near.location, first("makelankatu 31").location);
    }

    void likeNamedStreetsAreToldApartByDistrict()
    {
        const geo::AddressIndex index(town(), "GB");
        const auto both = index.search("12 church");
        QCOMPARE(both.size(), 2U);
        QCOMPARE(both[0].district, "Oldtown");
        QCOMPARE(both[1].district, "Northam");
        QCOMPARE(index.search("12 church rd, nor").at(0).district, "Northam");
        QCOMPARE(index.resolve("90 Church Road")->district, "Northam");
    }

    void aPinIsNamedAfterItsDoorOrItsStreet()
    {
        const auto map = town();
        const geo::AddressIndex index(map, "GB");
        QCOMPARE(index.at(map.projection.toGlobe({110, -2980}))->text, "12 Mill Lane");
        QCOMPARE(index.at(map.projection.toGlobe({300, 4050}))->text, "Bare Walk");
        QVERIFY(!index.at(map.projection.toGlobe({5000, 5000})));
    }

    void aMapWithNothingOnItSaysSo()
    {
        const geo::AddressIndex index(geo::StreetMap{.name = "Milton"}, "GB");
        QVERIFY(index.isEmpty());
        QVERIFY(index.search("Milton").empty());
        QVERIFY(index.resolve("12 Mill Lane").error().message.contains("no street map"));
        QVERIFY(!index.at({}));
    }

    void anyTextGetsAnAnswerThatIsOnTheMap()
    {
        const auto map = town();
        const geo::AddressIndex index(map, "FI");
        const auto pieces =
            QStringLiteral(
                "mill|lane|12|b|,|-|/|#| | | |st|de|99999999999999|apt|中|\U0001F355|\u0301|Milton|no|th")
                .split(u'|');
        Random random(1);
        for (int round = 0; round < 1500; ++round) {
            QString text;
            for (auto count = random.below(round % 50 == 0 ? 300 : 10); count > 0; --count)
                text += pieces[static_cast<qsizetype>(random.below(pieces.size()))];
            for (const auto& match : index.search(text))
                QVERIFY2(!match.text.isEmpty() && map.bounds.contains(map.projection.toPlane(match.location)),
                         qPrintable(text));
        }
    }

    void theWordListAgreesWithComparingEachWordAlone()
    {
        Random random(2);
        const auto anyWord = [&] {
            geo::addresses::Word word(1 + random.below(7), u'a');
            std::ranges::generate(word, [&] { return static_cast<char16_t>(u'a' + random.below(3)); });
            return word;
        };
        std::vector<geo::addresses::Word> words(300);
        std::ranges::generate(words, anyWord);
        const geo::addresses::Vocabulary all(words);
        for (int round = 0; round < 60; ++round) {
            const auto typed = anyWord();
            const int edits = round % 3;
            std::vector<std::tuple<std::uint32_t, int, bool>> together;
            std::vector<std::tuple<std::uint32_t, int, bool>> alone;
            for (const auto& [word, likeness] : all.near(typed, edits, edits / 2))
                together.emplace_back(word, likeness.edits, likeness.partial);
            for (std::uint32_t word = 0; word < all.size(); ++word) {
                for (const auto& hit : geo::addresses::Vocabulary({all[word]}).near(typed, edits, edits / 2))
                    alone.emplace_back(word, hit.likeness.edits, hit.likeness.partial);
            }
            QVERIFY(together == alone);
        }
    }

    void eateriesAddressesAreWrittenTheCountrysWay()
    {
        auto map = town();
        geo::localizeAddresses(map, "FI");
        geo::localizeAddresses(map, "FI");
        QCOMPARE(map.eateries.front().address, "Mill Lane 12 B");
    }

    void coordinatesAreReadFromTextAndLinks()
    {
        for (const QString text :
             {"60.1699, -24.9384", "(60,1699; -24,9384)", "60°10'11.64\"N 24°56'18.24\"W",
              "60.1699° N, 24.9384° W", "geo:60.1699,-24.9384?z=17",
              "https://maps.google.com/?q=60.1699%2C-24.9384",
              "https://www.google.com/maps/place/X/@60.1,-24.9,17z/data=!3d60.1699!4d-24.9384!16s",
              "https://www.openstreetmap.org/?mlat=60.1699&mlon=-24.9384#map=17/60.1/-24.9",
              "https://www.openstreetmap.org/#map=17/60.1699/-24.9384",
              "https://maps.apple.com/?ll=60.1699,-24.9384&q=Pin"}) {
            const auto found = geo::findCoordinates(text);
            QVERIFY2(found, qPrintable(text));
            QCOMPARE(geo::writeCoordinates(found->location), "60.16990, -24.93840");
            QCOMPARE(found->rest, "");
        }
        QCOMPARE(geo::findCoordinates("Blue gate, 60.1699 24.9384")->rest, "Blue gate");
        for (const QString text :
             {"Mill Lane 12, 14", "95.1699, 24.9384", "https://maps.app.goo.gl/abc", "100 N 200 E"})
            QVERIFY2(!geo::findCoordinates(text), qPrintable(text));
    }
};

TIFFIN_TEST(AddressSearchTest)

} // namespace tiffin::test

#include "address_search_test.moc"
