#include "net/webhooks/attempt.h"
#include "net/webhooks/sender.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "tests/accounts/receiver.h"
#include "tests/accounts/staff.h"

#include <QMessageAuthenticationCode>

namespace tiffin::test {

using net::WebhookSender;

class WebhooksTest : public QObject {
    Q_OBJECT

    static void sendWhatIsDue(WebhookSender& sender)
    {
        sender.survey();
        if (!QTest::qWaitFor([&] { return sender.isIdle(); }, 20'000))
            throw std::runtime_error("the sender did not come to rest");
    }

    static WebhookId hook(Town& town, const Receiver& receiver)
    {
        return town.must(admin, AddWebhook{receiver.url(), {}, {"order.placed"}}).id;
    }

    static Delivery latest(Town& town, WebhookId webhook)
    {
        return town.must(admin, ListDeliveries{webhook}).items.at(0);
    }

private slots:
    void theSignatureIsThatOfTheStandardsExample()
    {
        QCOMPARE(net::webhooks::signatureOf("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
                                            "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330,
                                            "{\"test\": 2432232314}"),
                 "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    void whatHappensFromNowOnArrivesSignedAndWithNoCustomerInIt()
    {
        Town town;
        Receiver shop;
        WebhookSender sender(town.client());
        town.placeOrder();
        const auto added = town.must(admin, AddWebhook{shop.url("localhost")});
        const auto order = town.addAcceptedOrder();
        sendWhatIsDue(sender);

        QCOMPARE(shop.types(), "order.placed order.accepted");
        for (const auto& post : shop.posts()) {
            QCOMPARE(post.target, "/hook?shop=1");
            QVERIFY(post.headers["host"].startsWith("localhost:"));
            QCOMPARE(post.json()["order_id"].toInteger(), order.value);
            QVERIFY(!post.body.contains("Asha"));
            QCOMPARE(Time(Seconds(post.headers["webhook-timestamp"].toLongLong())), town.now());
            const QByteArray content =
                post.headers["webhook-id"] + '.' + post.headers["webhook-timestamp"] + '.' + post.body;
            const auto key = QByteArray::fromBase64(added.secret.mid(6).toLatin1());
            QCOMPARE(
                post.headers["webhook-signature"],
                "v1," +
                    QMessageAuthenticationCode::hash(content, key, QCryptographicHash::Sha256).toBase64());
        }
        QCOMPARE(latest(town, added.id).state, DeliveryState::Delivered);
        QCOMPARE(countRows(town, "requests WHERE reply LIKE '%whsec%'"), 0);
    }

    void retriesBackOffOverADayAndThenItIsSwitchedOff()
    {
        Town town;
        Receiver shop;
        shop.answerWith(500);
        WebhookSender sender(town.client());
        const auto webhook = hook(town, shop);
        town.placeOrder();
        const auto start = town.now();
        sendWhatIsDue(sender);
        for (Seconds waited{}; const auto next = latest(town, webhook).nextAt;) {
            const auto wait = std::chrono::ceil<Seconds>(*next - town.now());
            QVERIFY(wait > std::exchange(waited, wait));
            const auto before = shop.posts().size();
            town.skip(wait - 1s);
            sendWhatIsDue(sender);
            QCOMPARE(shop.posts().size(), before);
            town.skip(1s);
            sendWhatIsDue(sender);
        }
        QCOMPARE(shop.posts().size(), 11U);
        QVERIFY(town.now() - start > 24h);
        QCOMPARE(shop.posts().back().headers["webhook-id"], shop.posts().front().headers["webhook-id"]);
        QCOMPARE(latest(town, webhook).state, DeliveryState::Failed);
        QCOMPARE(town.must(admin, ListWebhooks{}).at(0).off, WebhookPause::Failing);
    }

    void theCursorAndTheRetriesSurviveARestart()
    {
        Town town;
        Receiver shop;
        shop.answerWith(503);
        hook(town, shop);
        town.placeOrder();
        {
            WebhookSender sender(town.client());
            sendWhatIsDue(sender);
        }
        town.placeOrder();
        town.restart(10s);
        shop.answerWith(200);
        WebhookSender sender(town.client());
        sendWhatIsDue(sender);
        QCOMPARE(shop.posts().size(), 3U);
        QCOMPARE(countRows(town, "webhook_deliveries WHERE status = 200"), 2);
    }

    void anAttemptCutOffByAStopIsMadeAgain()
    {
        Town town;
        Receiver shop;
        shop.answerWith(0);
        const auto webhook = hook(town, shop);
        town.placeOrder();
        {
            WebhookSender sender(town.client());
            sender.survey();
            QTRY_COMPARE(shop.posts().size(), 1U);
        }
        town.restart(ExchangeDeliveries::lease);
        shop.answerWith(200);
        WebhookSender sender(town.client());
        sendWhatIsDue(sender);
        QCOMPARE(latest(town, webhook).state, DeliveryState::Delivered);
    }

    void aRedirectIsAFailureAndIsNotFollowed()
    {
        Town town;
        Receiver shop;
        Receiver elsewhere;
        shop.answerWith(307, "Location: " + elsewhere.url().toLatin1() + "\r\nRetry-After: 120\r\n");
        WebhookSender sender(town.client());
        const auto webhook = hook(town, shop);
        town.placeOrder();
        sendWhatIsDue(sender);
        QVERIFY(elsewhere.posts().empty());
        QCOMPARE(latest(town, webhook).status, 307);
        QCOMPARE(latest(town, webhook).nextAt, town.now() + 120s);
    }

    void goneSwitchesItOffAndSwitchingOnCatchesUp()
    {
        Town town;
        Receiver shop;
        shop.answerWith(410);
        WebhookSender sender(town.client());
        const auto webhook = hook(town, shop);
        town.placeOrder();
        sendWhatIsDue(sender);
        QCOMPARE(town.must(admin, ListWebhooks{}).at(0).off, WebhookPause::Gone);
        town.placeOrder();
        town.skip(1min);
        sendWhatIsDue(sender);
        QCOMPARE(shop.posts().size(), 1U);

        shop.answerWith(200);
        town.must(admin, EditWebhook{.webhookId = webhook, .enabled = true});
        sendWhatIsDue(sender);
        QCOMPARE(countRows(town, "webhook_deliveries WHERE status = 200"), 2);
    }

    void aSilentEndpointDelaysNoOther()
    {
        Town town;
        Receiver silent;
        Receiver shop;
        silent.answerWith(0);
        WebhookSender sender(town.client(), 1h);
        hook(town, silent);
        hook(town, shop);
        for (int count = 0; count < 20; ++count)
            town.placeOrder();
        sender.survey();
        QTRY_COMPARE(shop.posts().size(), 20U);
        QTRY_COMPARE(silent.posts().size(), 6U);
    }

    void silenceIsAFailureOnceTheTimeIsUp()
    {
        Town town;
        Receiver silent;
        silent.answerWith(0);
        WebhookSender sender(town.client(), 30ms);
        const auto webhook = hook(town, silent);
        town.placeOrder();
        sendWhatIsDue(sender);
        QCOMPARE(latest(town, webhook).fault, "It gave no answer in time.");
        QCOMPARE(latest(town, webhook).state, DeliveryState::Pending);
    }

    void twoSendersPostEachEventOnceAndOnlyTheLatestAreKept()
    {
        Town town;
        Receiver shop;
        const auto webhook = hook(town, shop);
        for (int count = 0; count < 210; ++count)
            town.client().send(Actor::dispatcher(), town.draftOrder());
        town.settle();
        const auto engine = town.secondEngine();
        service::DirectClient client(*engine, town.client().streetMap(), "second");
        WebhookSender first(town.client());
        WebhookSender second(client);
        second.survey();
        sendWhatIsDue(first);
        sendWhatIsDue(second);
        QCOMPARE(shop.posts().size(), 210U);

        const auto page = town.must(admin, ListDeliveries{webhook, 150});
        const auto rest = town.must(admin, ListDeliveries{webhook, 150, page.next});
        QCOMPARE(rest.items.size(), 50U);
        QVERIFY(!rest.next);
    }

    void aTestIsTriedOnce()
    {
        Town town;
        Receiver shop;
        shop.answerWith(404);
        WebhookSender sender(town.client());
        const auto webhook = hook(town, shop);
        town.must(admin, TestWebhook{webhook});
        sendWhatIsDue(sender);
        QCOMPARE(shop.types(), "webhook.test");
        QCOMPARE(latest(town, webhook).state, DeliveryState::Failed);
        town.must(admin, RemoveWebhook{webhook});
        QCOMPARE(countRows(town, "webhook_deliveries"), 0);
    }

    void aBadWebhookIsRefusedByName()
    {
        Town town;
        const Receiver shop;
        QCOMPARE(refusalOf(town.send(admin, AddWebhook{"shop"})),
                 "The url must start with https:// or http:// and name a host.");
        QCOMPARE(refusalOf(town.send(admin, AddWebhook{shop.url(), {}, {"order.eaten"}})),
                 "There is no event of the type order.eaten.");
    }
};

TIFFIN_TEST(WebhooksTest)

} // namespace tiffin::test

#include "webhooks_test.moc"
