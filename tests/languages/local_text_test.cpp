#include "core/search_key.h"
#include "tests/languages/speaking.h"
#include "tests/support/suite.h"
#include "ui/forms/money_field.h"
#include "ui/forms/percent_field.h"
#include "ui/ordering/typed_line.h"
#include "ui/ordering/typed_time.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QSpinBox>
#include <QTextLayout>
#include <QTimeZone>

#include <thread>

namespace tiffin::test {

class LocalTextTest : public QObject {
    Q_OBJECT

    static Money money(const QString& decimal, const QString& code)
    {
        return Money::parse(decimal, Currency::fromCode(code).value()).value();
    }

    /// Whether the first piece is shown to the left of the second, in a line that runs from the right.
    static bool standsLeftOf(const QString& line, const QString& first, const QString& second)
    {
        QTextLayout layout(line);
        QTextOption option;
        option.setTextDirection(Qt::RightToLeft);
        layout.setTextOption(option);
        layout.beginLayout();
        auto laid = layout.createLine();
        layout.endLayout();
        const auto middleOf = [&](const QString& piece) {
            const auto at = static_cast<int>(line.indexOf(piece));
            return laid.glyphRuns(at, 1).value(0).positions().value(0).x();
        };
        return middleOf(first) < middleOf(second);
    }

    static void press(QWidget& widget, QChar typed, quint32 scanCode = 0)
    {
        QKeyEvent event(QEvent::KeyPress, typed.unicode(), {}, scanCode, 0, 0, typed);
        QCoreApplication::sendEvent(&widget, &event);
    }

private slots:
    void cleanup() { measureAsIn({}); }

    void aWishTakesTheSystemsRegionWhereTheLanguageIsSpokenThere()
    {
        const auto named = [](const QString& wish, const QString& system) {
            const auto locale = localeWished(wish, QLocale(system));
            return locale ? locale->name() : "none";
        };
        QCOMPARE(named("es", "en_US"), "es_US");
        QCOMPARE(named("es", "es_MX"), "es_MX");
        QCOMPARE(named("es", "fi_FI"), "es_ES");
        QCOMPARE(named("ar", "fr_MA"), "ar_MA");
        QCOMPARE(named("ar-AE", "ar_EG"), "ar_AE");
        QCOMPARE(named("es_MX.UTF-8", "en_GB"), "es_MX");
        QCOMPARE(named("en", "ar_EG"), "en_001");
        for (const auto* unknown : {"", "fi", "es_Atlantis", "../es"})
            QCOMPARE(named(unknown, "en_US"), "none");
    }

    void aSystemWithNoCatalogueGetsEnglishAndKeepsTheFormatsThatFit()
    {
        QCOMPARE(localeOfSystem(QLocale("ar_EG")).name(), "ar_EG");
        QCOMPARE(localeOfSystem(QLocale("de_DE")).name(), "de_DE");
        QCOMPARE(localeOfSystem(QLocale("fa_IR")).name(), "en_001");
    }

    void eachTranslationSaysInItsOwnLanguageThatAModelMadeIt()
    {
        QStringList said;
        for (const auto& language : languages())
            said << language.code + u'|' + language.name + u'|' + language.credit;
        QCOMPARE(said.value(0), "en|English|");
        QVERIFY(said.filter("es|Español|").value(0).contains("modelo"));
        QVERIFY(said.filter("ar|العربية|").value(0).contains("نموذج"));
    }

    void moneyIsWrittenAsTheRegionDoes_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<Money>("amount");
        QTest::addColumn<QString>("written");
        QTest::newRow("US") << "en_US" << money("12345.50", "USD") << "$12,345.50";
        QTest::newRow("India") << "en_IN" << money("1234567.50", "INR") << "₹12,34,567.50";
        QTest::newRow("Spain") << "es_ES" << money("-12345.05", "EUR") << "−12.345,05 €";
        QTest::newRow("Mexico") << "es_MX" << money("12345.50", "MXN") << "$12,345.50";
        QTest::newRow("yen") << "es_ES" << money("500", "JPY") << "500 ¥";
        QTest::newRow("Egypt") << "ar_EG" << money("12345.05", "EGP") << "١٢٬٣٤٥٫٠٥ ج.م.";
        QTest::newRow("dinars") << "ar_KW" << money("1.005", "KWD") << "١٫٠٠٥ د.ك.";
        QTest::newRow("most") << "en_US" << money("9999999999.99", "USD") << "$9,999,999,999.99";
    }

    void moneyIsWrittenAsTheRegionDoes()
    {
        QFETCH(const QString, locale);
        QFETCH(const Money, amount);
        QFETCH(const QString, written);
        const Speaking speaking(locale);
        QCOMPARE(bare(ui::Wording::money(amount)).normalized(QString::NormalizationForm_KC), written);
    }

    void datesClocksAndWeeksAreTheRegions()
    {
        const QDateTime evening({2026, 12, 24}, {19, 5});
        const auto inRegion = [&](const QString& locale) {
            const Speaking speaking(locale);
            return bare(localMoment(evening, DateForm::Date)) + u'|' +
                   startOfLocalWeek(evening.date()).toString(u"ddd");
        };
        QCOMPARE(inRegion("en_US"), "Dec 24, 2026 7:05pm|Sun");
        QCOMPARE(inRegion("en_GB"), "24 Dec 2026 19:05|Mon");
        QCOMPARE(inRegion("es_ES"), "24 dic 2026 19:05|Mon");
        QCOMPARE(inRegion("ar_EG"), "٢٤ ديسمبر ٢٠٢٦ ٧:٠٥ م|Sat");
    }

    void aNumberInASentenceHasTheRegionsDigits()
    {
        const auto inRegion = [](const QString& locale) {
            const Speaking speaking(locale);
            return bare(ui::Wording::duration(12min) + ui::Wording::items(14) +
                        ui::Wording::orderNumber(1234))
                .remove(QRegularExpression("[\\p{L}\\p{M}\\s#]"));
        };
        QCOMPARE(inRegion("ar_EG"), "١٢١٤١٢٣٤");
        QCOMPARE(inRegion("ar_MA"), "12141234");
    }

    void milesGoByTheCityOrTheReader()
    {
        const auto inRegion = [](const QString& locale, const QString& country) {
            const Speaking speaking(locale);
            measureAsIn(country);
            return bare(localDistance(120_m) + u'|' + localDistance(2400_m));
        };
        QCOMPARE(inRegion("es_ES", "ES"), "120 m|2,4 km");
        QCOMPARE(inRegion("en_IN", "GB"), "390 ft|1.5 mi");
        QCOMPARE(inRegion("en_US", "FI"), "390 ft|1.5 mi");
    }

    void latinPartsKeepTheirOrderAmongArabic()
    {
        const Speaking speaking("ar_AE");
        QVERIFY(!standsLeftOf("هاتف +971 50 123", "971", "123"));
        const auto line =
            ui::Wording::dotted({"هاتف", "+971 50 123", "Bar (2nd)", ui::Wording::orderNumber(8)});
        QVERIFY(standsLeftOf(line, "+", "971") && standsLeftOf(line, "971", "123"));
        QVERIFY(standsLeftOf(line, "Bar", ")") && standsLeftOf(line, "#", "8"));
        QVERIFY(standsLeftOf(line, "Bar", "971"));
    }

    void oneThreadSpeaksAnotherLanguageAlone()
    {
        const Speaking speaking("ar_EG");
        const auto arabic = ui::Wording::duration(12min);
        const SpokenIn spanish("es");
        QString elsewhere;
        std::thread([&] { elsewhere = ui::Wording::duration(12min); }).join();
        QCOMPARE(elsewhere, arabic);
        QCOMPARE(ui::Wording::duration(12min), "12 min");
        const SpokenIn usual({});
        QCOMPARE(ui::Wording::duration(12min), arabic);
    }

    void typedAmountsTimesAndDishesTakeArabicDigits()
    {
        const Speaking speaking("ar_EG");
        const auto price = money("1250.50", "EGP");
        QVERIFY(ui::readTypedMoney("١٬٢٥٠٫٥", price.currency) == price);
        ui::MoneyField field(price.currency);
        field.setAmount(price);
        QCOMPARE(field.text(), "١٢٥٠٫٥٠");
        QVERIFY(field.amount() == price);
        const ui::PercentField tax("tax", {145'000});
        QCOMPARE(tax.text(), "١٤٫٥");
        QCOMPARE(tax.rate().value().millionths, 145'000);

        const auto noon = parseRfc3339("2026-12-24T12:00:00Z").value();
        QVERIFY(ui::readTypedTime("٧:٣٠ م", noon, QTimeZone::utc()) == std::vector<Time>{noon + 450min});
        const Dish dish{.name = "كُشَرِي"};
        const auto lines = ui::readTypedLine("٣ كشري، بدون بصل", std::array{&dish});
        QCOMPARE(lines.at(0).quantity, 3);
        QCOMPARE(lines.at(0).note, "بدون بصل");
    }

    void searchForgivesVowelsAndDigits()
    {
        QCOMPARE(searchKey("أَحْمَد ١٢"), searchKey("احمد 12"));
        QCOMPARE(searchKey("فاطمة"), searchKey("فاطمـه"));
    }

    void singleKeysWorkOnAnArabicKeyboardExceptInAField()
    {
        const Speaking speaking("ar_AE");
        QWidget window;
        auto* field = new QLineEdit(&window);
        auto* number = new QSpinBox(&window);
        QString fired;
        for (const auto* key : {"3", "A"})
            window.addAction(key, QKeySequence(key), &window, [&fired, key] { fired += key; });
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window, 60'000));
        constexpr quint32 keyOfA = 38;
        for (auto* widget : std::initializer_list<QWidget*>{&window, field, number}) {
            widget->setFocus();
            number->selectAll();
            press(*widget, u'٣');
            press(*widget, u'ش', keyOfA);
        }
        QCOMPARE(fired, "3A");
        QCOMPARE(field->text(), "٣ش");
        QCOMPARE(number->value(), 3);
    }
};

TIFFIN_TEST(LocalTextTest)

} // namespace tiffin::test

#include "local_text_test.moc"
