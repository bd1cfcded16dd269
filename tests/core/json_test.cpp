#include "protocol/json.h"
#include "protocol/orders.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class JsonTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones, since moc cannot read raw strings.
    static Result<PlaceOrder> read(QByteArray text)
    {
        return json::decode<PlaceOrder>(text.replace('\'', '"'), *Currency::fromCode(u"EUR"));
    }

private slots:
    void aCommandReadsBackAsItWasWritten()
    {
        const auto order =
            read("{'restaurant_id': 3, 'customer': {'name': 'Zoë \\'Z\\'\\n\\u0007😀', 'phone': '1'},"
                 "'dropoff': {'lat': 60.1699, 'lon': 24.9384}, 'lines': [{'item_id': 7, 'quantity': 2}],"
                 "'due': '2026-10-25T02:50:00+02:00', 'tip': '1.50', 'goods_price': '0', 'discount': 12.5}");
        QVERIFY(order);
        QCOMPARE(order->tip.minor, 150);
        QCOMPARE(order->discount.millionths, 125'000);
        const auto text = json::encode(*order);
        QVERIFY(text.contains("2026-10-25T00:50:00Z"));
        QCOMPARE(read(text)->customer.name, order->customer.name);
        QCOMPARE(json::encode(*read(text)), text);
    }

    void aWrongValueIsNamed()
    {
        QVERIFY(read("{'lines': [{}, {'quantity': 1.5}]}").error().message.contains("quantity"));
        QVERIFY(read("{'tip': 1.5}").error().message.contains("tip"));
        QVERIFY(read("{'kind': 'pizza'}").error().message.contains("groceries"));
        QVERIFY(!read("{"));
    }

    void ageIgnoresAClockChange()
    {
        QCOMPARE(*parseRfc3339("2026-10-25T02:10:00+01:00") - *parseRfc3339("2026-10-25T02:50:00+02:00"),
                 20min);
    }
};

TIFFIN_TEST(JsonTest)

} // namespace tiffin::test

#include "json_test.moc"
