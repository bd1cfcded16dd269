#include "core/random.h"
#include "dining/bill_sums.h"
#include "orders/receipt.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

/// One random bill, with what it was made from.
struct Dinner {
    Dinner(Random& luck, Currency currency, bool taxIncluded)
    {
        constexpr std::array rates{Rate(), 5_percent, 14_percent, Rate{88'750}, Rate{255'000}, 100_percent};
        constexpr std::array<std::size_t, 3> dearest{4, 5'000, 2'000'000'000};
        const auto ceiling = luck.pick(dearest);
        for (auto count = 1 + luck.below(14); count > 0; --count) {
            items.push_back(
                {.id = {std::ssize(items) + 1},
                 .quantity = 1 + static_cast<int>(luck.below(4)),
                 .unitPrice = {static_cast<std::int64_t>(luck.below(ceiling)), currency},
                 .taxRate = luck.pick(rates),
                 .state = !items.empty() && luck.chance(0.15) ? ItemState::Cancelled : ItemState::Served,
                 .comped = !items.empty() && luck.chance(0.1)});
        }
        terms = {.serviceRate = luck.pick(rates), .taxIncluded = taxIncluded};
        if (luck.chance(0.5))
            terms.discountRate = luck.pick(rates);
        else
            terms.discount = {static_cast<std::int64_t>(luck.below(ceiling)), currency};
        bill = dining::addUp(items, terms, currency).value();
        std::ranges::copy_if(items, std::back_inserter(charged), [](const VisitItem& item) {
            return item.state == ItemState::Served && !item.comped;
        });
    }

    /// Every payer has a dish, and every dish a payer.
    SplitBill dealOut(Random& luck) const
    {
        SplitBill how{.split = SplitKind::ByItem};
        how.payers.resize(1 + luck.below(7));
        for (const auto& item : charged)
            how.payers[luck.below(how.payers.size())].items.push_back(
                {item.id, 1 + static_cast<int>(luck.below(3))});
        for (auto& payer : how.payers) {
            if (payer.items.empty() || luck.chance(0.5))
                payer.items.push_back({luck.pick(charged).id});
        }
        return how;
    }

    /// What a payer would owe if nothing were ever rounded, in minor units.
    long double fairShareOf(const SplitBill& how, const SplitBill::Payer& payer) const
    {
        long double mine = 0;
        long double all = 0;
        for (const auto& item : charged) {
            const auto sharesOf = [&](const SplitBill::Payer& one) {
                long double shares = 0;
                for (const auto& share : one.items)
                    shares += share.itemId == item.id ? share.shares : 0;
                return shares;
            };
            long double shares = 0;
            for (const auto& one : how.payers)
                shares += sharesOf(one);
            const auto extras =
                terms.serviceRate.millionths + (terms.taxIncluded ? 0 : item.taxRate.millionths);
            const auto cost = item.unitPrice.minor * item.quantity * (1 + extras / 1e6L);
            mine += cost * sharesOf(payer) / shares;
            all += cost;
        }
        return all == 0 ? 0 : bill.total.minor * mine / all;
    }

    std::vector<VisitItem> items;
    std::vector<VisitItem> charged;
    dining::BillTerms terms;
    Bill bill;
};

Money sumOfParts(const std::vector<BillPart>& parts)
{
    Money sum;
    for (const auto& part : parts)
        sum += part.amount;
    return sum;
}

} // namespace

class BillSumsTest : public QObject {
    Q_OBJECT

    static constexpr int dinners = 2000;

    static void addCurrencies()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("included");
        for (const auto* code : {"JPY", "EUR", "KWD"}) {
            QTest::addRow("%s, tax added", code) << code << false;
            QTest::addRow("%s, tax included", code) << code << true;
        }
    }

private slots:
    void aBillAddsUp_data() { addCurrencies(); }
    void aBillAddsUp()
    {
        QFETCH(const QString, code);
        QFETCH(const bool, included);
        const auto currency = *Currency::fromCode(code);
        Random luck(code.front().unicode());
        for (int round = 0; round < dinners; ++round) {
            const Dinner dinner(luck, currency, included);
            const auto& bill = dinner.bill;
            Money subtotal;
            std::set<Rate> rates;
            for (const auto& item : dinner.charged) {
                subtotal += item.unitPrice * item.quantity;
                rates.insert(item.taxRate);
            }
            Money bases;
            Money taxes;
            for (const auto& line : bill.taxes) {
                // Half up: the tax is above the exact one by at most half a unit, or below it by less.
                const auto whole = Rate::whole + (included ? line.rate.millionths : 0);
                const auto twiceOver = 2 * (line.tax.minor * whole - line.base.minor * line.rate.millionths);
                QVERIFY(line.base.minor >= 0 && -whole < twiceOver && twiceOver <= whole);
                bases += line.base;
                taxes += line.tax;
            }
            QCOMPARE(bill.taxes.size(), rates.size());
            QCOMPARE(bill.subtotal, subtotal);
            QCOMPARE(bases, subtotal - bill.discount);
            QCOMPARE(bill.tax, taxes);
            QCOMPARE(bill.total, bases + bill.serviceCharge + (included ? Money() : taxes));
            QCOMPARE(Money::parse(bill.total.toDecimal(), currency), bill.total);
            QCOMPARE(dining::addUp(dinner.items, dining::termsOf(bill), currency)->total, bill.total);
        }
    }

    void everySplitAddsUpAndIsFair_data() { addCurrencies(); }
    void everySplitAddsUpAndIsFair()
    {
        QFETCH(const QString, code);
        QFETCH(const bool, included);
        Random luck(code.back().unicode());
        for (int round = 0; round < dinners; ++round) {
            Dinner dinner(luck, *Currency::fromCode(code), included);
            auto& bill = dinner.bill;
            const auto how = dinner.dealOut(luck);
            bill.parts = dining::cut(bill, dinner.items, how).value();
            QCOMPARE(sumOfParts(bill.parts), bill.total);
            for (std::size_t payer = 0; payer < how.payers.size(); ++payer) {
                QVERIFY(bill.parts[payer].amount.minor >= 0);
                QVERIFY(std::abs(bill.parts[payer].amount.minor -
                                 dinner.fairShareOf(how, how.payers[payer])) < 1.01L);
            }

            // One guest pays and leaves, and the others share the rest.
            bill.parts.front().paidAt = Time();
            const auto paid = bill.parts.front().amount;
            const auto parts =
                dining::cut(bill, dinner.items, {.ways = 1 + static_cast<int>(luck.below(12))}).value();
            QCOMPARE(sumOfParts(parts), bill.total);
            QCOMPARE(parts.front().amount, paid);
            const auto spread = parts.at(1).amount.minor - parts.back().amount.minor;
            QVERIFY(spread == 0 || spread == 1);
        }
    }

    void aTableAndAnOrderPayTheSameTax_data() { addCurrencies(); }
    void aTableAndAnOrderPayTheSameTax()
    {
        QFETCH(const QString, code);
        QFETCH(const bool, included);
        const auto currency = *Currency::fromCode(code);
        Random luck(7);
        for (int round = 0; round < dinners; ++round) {
            const Dinner dinner(luck, currency, included);
            std::vector<OrderLine> lines;
            lines.reserve(dinner.charged.size());
            for (const auto& item : dinner.charged)
                lines.push_back(
                    {.quantity = item.quantity, .unitPrice = item.unitPrice, .taxRate = item.taxRate});
            const auto rate = dinner.terms.discountRate;
            const auto receipt = orders::addUp(lines, {.discount = rate, .taxIncluded = included}, currency);
            const auto bill =
                dining::addUp(dinner.items, {.discountRate = rate, .taxIncluded = included}, currency);
            QCOMPARE(bill->tax, receipt.tax);
            QCOMPARE(bill->total, receipt.total);
        }
    }
};

TIFFIN_TEST(BillSumsTest)

} // namespace tiffin::test

#include "bill_sums_test.moc"
