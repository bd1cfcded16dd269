#include "imports/items.h"
#include "imports/numbers.h"
#include "imports/phones.h"
#include "imports/times.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// An expected value that starts with "!" is part of a refusal, and one that ends with "?" comes with a
/// warning.
class SpellingsTest : public QObject {
    Q_OBJECT

    struct Case {
        QString country;
        QString text;
        QString expected;
        /// Another cell of the same table.
        QString beside;
    };

    static City cityIn(const QString& country)
    {
        const QHash<QString, QStringList> lands{
            {"FI", {"Europe/Helsinki", "EUR"}},  {"DE", {"Europe/Berlin", "EUR"}},
            {"US", {"America/New_York", "USD"}}, {"IN", {"Asia/Kolkata", "INR"}},
            {"JP", {"Asia/Tokyo", "JPY"}},       {"KW", {"Asia/Kuwait", "KWD"}},
            {"TN", {"Africa/Tunis", "TND"}},     {"IQ", {"Asia/Baghdad", "IQD"}},
            {"SE", {"Europe/Stockholm", "SEK"}}, {"FR", {"Europe/Paris", "EUR"}}};
        return {{}, "City", lands[country][0], *Currency::fromCode(lands[country][1]), country};
    }

    static void check(const std::vector<Case>& cases,
                      const std::function<Result<QString>(const Case&, QString&)>& read)
    {
        QStringList faults;
        for (const auto& one : cases) {
            QString caution;
            const auto reading = read(one, caution);
            const auto got =
                reading ? *reading + (caution.isEmpty() ? "" : "?") : u'!' + reading.error().message;
            if (one.expected.startsWith(u'!') ? reading || !got.contains(one.expected.mid(1))
                                              : got != one.expected)
                faults.push_back(one.country + u' ' + one.text + " gives " + got);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

private slots:
    void prices()
    {
        check({{"FI", "12,50 €", "12.50"},
               {"FI", "€12.5", "12.50"},
               {"FI", "12,-", "12.00"},
               {"FI", "9e", "9.00"},
               {"FI", "1 250,00 EUR", "1250.00"},
               {"FI", "12.499999999999998", "12.50"},
               {"FI", "1.25E+01", "12.50"},
               {"FI", "１２．５０", "12.50"},
               {"US", "$.99", "0.99"},
               {"US", "1,250", "1250.00"},
               {"DE", "1.250", "1250.00"},
               {"IN", "₹1,25,000", "125000.00"},
               {"IN", "Rs.250/-", "250.00"},
               {"JP", "¥1,250", "1250"},
               {"JP", "\\700", "700"},
               {"KW", "1.250", "1.250"},
               {"KW", "KD 0.750", "0.750"},
               {"KW", "\u200f2.5 د.ك.\u200f", "2.500"},
               {"KW", "1,250", "!could mean"},
               {"KW", "1,250", "1.250", "0,750"},
               {"TN", "12,500 DT", "12.500"},
               {"TN", "12.500", "12.500"},
               {"IQ", "5,000", "5000.000"},
               {"IQ", "500.000", "500.000"},
               {"SE", "95:-", "95.00"},
               {"SE", "95 kr", "95.00"},
               {"FI", "1.250", "1250.00", "3,50"},
               {"FI", "1.250", "1.25", "3.50"},
               {"FI", "1.250", "!could mean 1250"},
               {"FI", "1,250", "!could mean"},
               {"US", "1.250", "!could mean"},
               {"FI", "$12.50", "!in EUR"},
               {"US", "12 CAD", "!in USD"},
               {"FI", "0,125", "!more decimals"},
               {"JP", "12.5", "!more decimals"},
               {"FI", "-4", "!negative"},
               {"US", "(4.00)", "!negative"},
               {"FI", "12 50", "!not a number"},
               {"FI", "8-10", "!not a price"},
               {"FI", "from 8", "!from"},
               {"FI", "1.2.2026", "!not a number"},
               {"FI", "12%", "!%"},
               {"FI", "1e99", "!too large"}},
              [](const Case& one, QString& caution) -> Result<QString> {
                  imports::NumberSpelling numbers(cityIn(one.country));
                  numbers.observe(one.beside);
                  const auto amount = numbers.money(one.text, false, caution);
                  TIFFIN_TRY(amount);
                  return amount->toDecimal();
              });
    }

    void aFormulasPriceIsRoundedAsItIsShownWithAWarning()
    {
        QString caution;
        QCOMPARE(imports::NumberSpelling(cityIn("DE")).money("12.345", true, caution)->toDecimal(), "12.35");
        QVERIFY(caution.contains("12.35"));
    }

    void counts()
    {
        check({{"FI", "12.0", "12"},
               {"FI", "10 kpl", "10"},
               {"US", "1,200", "1200"},
               {"FI", "1,200", "1200"},
               {"FI", "11.000", "11", "4.50"},
               {"FI", "11.000", "!could mean"},
               {"FI", "2,5", "!whole"},
               {"FI", "-1", "!whole"},
               {"FI", "3 kg", "!not a number"}},
              [](const Case& one, QString&) -> Result<QString> {
                  imports::NumberSpelling numbers(cityIn(one.country));
                  numbers.observe(one.beside);
                  const auto count = numbers.count(one.text, false);
                  TIFFIN_TRY(count);
                  return QString::number(*count);
              });
    }

    void latitudes()
    {
        check({{"", "60,170", "60.17"},
               {"", "33.5° S", "-33.5"},
               {"", "−12.25", "-12.25"},
               {"", "60°10'30\"N", "60.175"},
               {"", "601699", "!latitude"},
               {"", "24.9 E", "!latitude"},
               {"", "NaN", "!latitude"}},
              [](const Case& one, QString&) -> Result<QString> {
                  const auto degrees = imports::NumberSpelling::degrees(one.text, u"NS");
                  TIFFIN_TRY(degrees);
                  return QString::number(*degrees);
              });
    }

    void phones()
    {
        check({{"FI", "040 123 4567", "+358401234567"},
               {"FI", "401234567", "+358401234567"},
               {"FI", "358401234567", "+358401234567"},
               {"FI", "+358 (0)40 123 4567", "+358401234567"},
               {"FI", "3.58401234567E+11", "+358401234567"},
               {"FI", "Tel. 040-1234567 (home)", "+358401234567"},
               {"US", "(410) 555-0123 ext. 4", "+14105550123?"},
               {"IT", "212345678", "+390212345678?"},
               {"FI", "447400123456", "+447400123456?"},
               {"FI", "358401000000", "+358401000000?"},
               {"FI", "3.58E+11", "!rounded"},
               {"FI", "3,58401E+11", "!rounded"},
               {"FI", "-1234249", "!not one whole"},
               {"FI", "040 1234567 / 050 7654321", "!not one whole"},
               {"IN", "98765", "!not one whole"},
               {"FI", "ask Aino", "!not one whole"}},
              [](const Case& one, QString& caution) {
                  return imports::readPhone(one.text, one.country, caution);
              });
    }

    void times()
    {
        check({{"FI", "18.30", "2026-03-06T18:30:00+02:00"},
               {"FI", "7.3.2026 klo 18.30", "2026-03-07T18:30:00+02:00"},
               {"FI", "la 7. maaliskuuta 18.30", "2026-03-07T18:30:00+02:00"},
               {"FI", "7.3. 18:30", "2026-03-07T18:30:00+02:00"},
               {"FI", "7.3.2026 18.30.00", "2026-03-07T18:30:00+02:00"},
               {"DE", "1. Mai 2026, 18:30 Uhr", "2026-05-01T18:30:00+02:00"},
               {"FR", "7 mars 2026 18h30", "2026-03-07T18:30:00+01:00"},
               {"JP", "2026年3月7日 18:30", "2026-03-07T18:30:00+09:00"},
               {"US", "tomorrow 6pm", "2026-03-07T18:00:00-05:00"},
               {"US", "March 9th 12:15 a.m.", "2026-03-09T00:15:00-04:00"},
               {"US", "04/03/2026 12:00", "2026-04-03T12:00:00-04:00?"},
               {"IN", "04/03/2026 12:00", "2026-03-04T12:00:00+05:30?"},
               {"IN", "04/03/2026 12:00", "2026-04-03T12:00:00+05:30", "3/25/2026 9:00"},
               {"FI", "2026-03-07T16:30:00.000Z", "2026-03-07T18:30:00+02:00"},
               {"FI", "2026-03-07 11:30:00 -0500", "2026-03-07T18:30:00+02:00"},
               {"FI", "46088,7708333333", "2026-03-07T18:30:00+02:00"},
               {"FI", "ASAP", ""},
               {"FI", "2026-03-07", "!no time of day"},
               {"FI", "12.03.26", "!no time of day"},
               {"FI", "2026-03-07 10:00-11:00", "!not understood"},
               {"FI", "31.2.2026 12:00", "!not understood"},
               {"FI", "25:00", "!not understood"},
               {"FI", "Saturday 18:00", "!not understood"},
               {"US", "3/17/2026 6:00 PM PST", "!not understood"},
               {"DE", "29.3.2026 2:30", "!skip"},
               {"DE", "25.10.2026 2:30", "!2026-10-25T02:30:00+02:00 or 2026-10-25T02:30:00+01:00"}},
              [](const Case& one, QString& caution) -> Result<QString> {
                  imports::TimeSpelling times(cityIn(one.country), *parseRfc3339("2026-03-06T13:30:00Z"));
                  times.observe(one.beside);
                  const auto time = times.read(one.text, caution);
                  TIFFIN_TRY(time);
                  return *time ? times.exactly(**time) : QString();
              });
    }

    void items()
    {
        check({{"", "2x naan, DAL", "2 x Naan; Dal"},
               {"", "Naan × 3\n2 Dal;", "3 x Naan; 2 x Dal"},
               {"", "7 Up; 2 x 7 Up", "7 Up; 2 x 7 Up"},
               {"", "2 x Fish, chips; Naan (2)", "2 x Fish, chips; 2 x Naan"},
               {"", "Naan [Garlic, Butter]; Dal", "Naan [Garlic, Butter]; Dal"},
               {"", "2 x Nan", "!\"Nan\" is not on the menu"},
               {"", "Chips", "!Is it \"Fish, chips\"?"}},
              [](const Case& one, QString&) -> Result<QString> {
                  const auto items = imports::readItems(
                      one.text,
                      {{"naan", "Naan"}, {"dal", "Dal"}, {"7 up", "7 Up"}, {"fish, chips", "Fish, chips"}});
                  TIFFIN_TRY(items);
                  return imports::writeItems(*items);
              });
    }
};

TIFFIN_TEST(SpellingsTest)

} // namespace tiffin::test

#include "spellings_test.moc"
