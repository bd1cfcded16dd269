#include "orders/receipt.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace tiffin::test {

class MoneyTest : public QObject {
    Q_OBJECT

    static Currency currency(QStringView code = u"INR") { return *Currency::fromCode(code); }
    static Money rupees(const QString& decimal) { return *Money::parse(decimal, currency()); }
    static OrderLine line(const QString& price, int quantity = 1, Rate tax = 5_percent)
    {
        return {.quantity = quantity, .unitPrice = rupees(price), .taxRate = tax};
    }
    static Receipt bill(const std::vector<OrderLine>& lines, const orders::Charges& charges = {})
    {
        return orders::addUp(lines, charges, currency());
    }

private slots:
    void theWorkedBills()
    {
        const auto dinner = bill({line("260"), line("240"), line("90", 2), line("55", 2)});
        QCOMPARE(dinner.subtotal.toDecimal(), "790.00");
        QCOMPARE(dinner.total.toDecimal(), "829.50");
        QCOMPARE(bill({line("209")}, {.discount = 10_percent}).tax.toDecimal(), "9.41");
        QCOMPARE(bill({line("49.50"), line("49.50"), line("49.50")}).tax.toDecimal(), "7.43");
        const auto small = bill({line("2.30", 1, {})}, {.discount = 5_percent});
        QCOMPARE(small.total, small.subtotal - small.discount);
    }

    void includedTaxIsRoundedOnceForEachRate()
    {
        const auto receipt = bill({line("105"), line("59", 2, 18_percent)}, {.taxIncluded = true});
        QCOMPARE(receipt.tax.toDecimal(), "23.00");
        QCOMPARE(receipt.total.toDecimal(), "223.00");
    }

    void aHundredSplitsThreeWays()
    {
        QVERIFY(rupees("100").split({1, 1, 1}) ==
                (std::vector{rupees("33.34"), rupees("33.33"), rupees("33.33")}));
    }

    void eachCurrencyHasItsOwnDecimals()
    {
        QCOMPARE(Money::parse(u"1200", currency(u"JPY"))->minor, 1200);
        QCOMPARE(Money::parse(u"1.250", currency(u"KWD"))->minor, 1250);
        QVERIFY(!Money::parse(u"12.5", currency(u"JPY")));
        for (const auto* bad : {"", "1.005", "1,5", "1e3", "abc", "99999999999999999999"})
            QVERIFY2(!Money::parse(QString(bad), currency()), bad);
    }

    void partsAddUpAndTextReadsBack()
    {
        QVERIFY(rc::check([] {
            const Money amount{*rc::gen::inRange<std::int64_t>(0, Money::limit), currency()};
            const auto weights = *rc::gen::nonEmpty(rc::gen::container<std::vector<std::int64_t>>(
                rc::gen::inRange<std::int64_t>(1, Money::limit)));
            const auto parts = amount.split(weights);
            RC_ASSERT(std::accumulate(parts.begin(), parts.end(), Money()).minor == amount.minor);
            RC_ASSERT(Money::parse(amount.toDecimal(), currency())->minor == amount.minor);
        }));
    }
};

TIFFIN_TEST(MoneyTest)

} // namespace tiffin::test

#include "money_test.moc"
