#include "accounts/webhook_target.h"
#include "net/webhooks/attempt.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// These only judge text and addresses. Nothing is looked up or connected to.
class WebhookTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void linkLocalIsRefusedHoweverItIsSpelled()
    {
        for (const auto* url :
             {"http://169.254.10.20/", "http://2851998228/", "http://0xa9fe0a14/",
              "http://0251.0376.012.024/", "http://[::ffff:169.254.10.20]/", "http://[64:ff9b::a9fe:a14]/",
              "http://[fe80::1]/", "http://[fe80::1%25eth0]/", "http://0.0.0.0/", "http://[::]/",
              "http://224.0.0.1/", "http://[fd00:ec2::1]/"})
            QVERIFY2(!accounts::webhookTarget(url), url);
    }

    void onlyHttpWithAHostAndNoPasswordPasses()
    {
        for (const auto* url : {"", "shop.example", "file:///tmp/x", "ftp://shop.example/", "https:///x",
                                "https://me:secret@shop.example/", "https://shop.example/a\r\nHeader: x"})
            QVERIFY2(!accounts::webhookTarget(url), url);
        for (const auto* url : {"https://shop.example/hook?x=1", "http://192.168.1.9:8000/", "http://[::1]/",
                                "http://[2001:db8::1]/", "http://127.0.0.1/"})
            QVERIFY2(accounts::webhookTarget(url), url);
    }

    void aNamesForbiddenAddressesAreNeverChosen()
    {
        const QHostAddress linkLocal("169.254.10.20");
        const QHostAddress four("192.0.2.7");
        const QHostAddress six("2001:db8::7");
        QVERIFY(!net::webhooks::chooseAddress({linkLocal}, 1));
        QCOMPARE(net::webhooks::chooseAddress({linkLocal, six, four}, 1), four);
        QCOMPARE(net::webhooks::chooseAddress({linkLocal, six, four}, 2), six);
        QCOMPARE(net::webhooks::chooseAddress({linkLocal, six, four}, 3), four);
    }
};

TIFFIN_TEST(WebhookTargetsTest)

} // namespace tiffin::test

#include "webhook_targets_test.moc"
