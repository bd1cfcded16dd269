#include "core/language.h"
#include "net/http/language.h"
#include "protocol/access.h"
#include "protocol/courier_news.h"
#include "protocol/interventions.h"
#include "protocol/what_if.h"
#include "tests/net/served_town.h"
#include "tests/remote/far_screen.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tiffin::test {

class CallersLanguageTest : public QObject {
    Q_OBJECT

    static bool isArabic(const QString& text) { return text.contains(QRegularExpression("\\p{Arabic}")); }

    static HttpRequest in(const QByteArray& language, HttpRequest request, const QByteArray& key = {})
    {
        request.headers = {{"Accept-Language", language},
                           {"Content-Type", "application/json"},
                           {"Idempotency-Key", key.isEmpty() ? "in-" + language : key}};
        return request;
    }

    /// Marks an order ready that nobody has accepted.
    static HttpRequest wrongMove(ServedTown& town)
    {
        const QJsonObject body{{"from", "accepted"}, {"to", "ready"}};
        return {"POST", pathOf("/v1/orders/", town.placeOrder(), "/transitions"),
                town.keyFor(AccountKind::Manager), QJsonDocument(body).toJson()};
    }

    /// All are under way at once, so commands share a commit.
    static void expectEachInItsOwn(ServedTown& town, const HttpRequest& request)
    {
        std::map<QByteArray, std::unique_ptr<HttpConnection>> links;
        for (const auto* language : {"es", "ar", "fr", "en"}) {
            links[language] = town.connect();
            links[language]->send(in(language, request));
        }
        const auto english = links["en"]->reply();
        const auto spanish = links["es"]->reply();
        const auto arabic = links["ar"]->reply();
        QVERIFY2(english.status >= 400, request.target);
        QCOMPARE(links["fr"]->reply().detail(), english.detail());
        QVERIFY2(spanish.detail() != english.detail() && !isArabic(spanish.detail()), english.body);
        QVERIFY2(isArabic(arabic.detail()), english.body);
        QCOMPARE(spanish.code(), english.code());
        QCOMPARE(arabic.code(), english.code());
    }

private slots:
    void theBestLikedLanguageWithACatalogueIsChosen()
    {
        const std::map<QByteArray, QString> choices{{"", ""},
                                                    {"*", ""},
                                                    {"fr-FR, de", ""},
                                                    {"ES-mx", "es"},
                                                    {"fr, ar;q=0.8, en;q=0.7", "ar"},
                                                    {"en; q=0.2, es ; q=0.9", "es"},
                                                    {"ar, es", "ar"},
                                                    {"es;q=0", ""},
                                                    {"es;q=nan,;;,-,\xff", ""}};
        for (const auto& [header, language] : choices)
            QCOMPARE(net::http::languageOf({.headers = {{"accept-language", header}}}), language);
    }

    void everyLayerRefusesInItsCallersLanguage()
    {
        ServedTown town;
        const auto& key = town.adminKey();
        const auto move = wrongMove(town);
        for (const HttpRequest& request : {
                 move,
                 {"GET", "/v1/nothing"},
                 {"GET", "/v1/orders", key.chopped(2) + "zz"},
                 {"GET", "/v1/orders/999", key},
                 {"POST", "/v1/orders", key, "{\"lines\": 1}"},
                 {"POST", "/v1/sign-in", {}, "{\"login\": \"nobody\", \"password\": \"wrong\"}"},
                 {"POST", "/v1/pair", {}, "{\"code\": \"AAAA-AAAA\"}"},
                 {"GET", "/v1/tracking/nothing"},
                 {"GET", "/v1/guest", "nothing"},
             })
            expectEachInItsOwn(town, request);
    }

    void aRepeatGetsTheFirstAnswer()
    {
        ServedTown town;
        const auto move = wrongMove(town);
        const auto first = town.call(in("ar", move, "once"));
        QVERIFY(isArabic(first.detail()));
        QCOMPARE(town.call(in("es", move, "once")).detail(), first.detail());
    }

    void aCallerWhoNamesNoLanguageReadsTheServers()
    {
        ServedTown town;
        const HttpRequest request{"GET", "/v1/orders/999", town.adminKey()};
        const auto english = town.call(request).detail();
        const QLocale before;
        const auto restore = qScopeGuard([&] { useLanguage(before); });
        useLanguage(QLocale(QLocale::Arabic));
        QVERIFY(isArabic(town.call(request).detail()));
        QCOMPARE(town.call(in("en", request)).detail(), english);
    }

    void aRemoteConsoleIsAnsweredInItsLanguageBySlowQueriesToo()
    {
        ServedTown town;
        FarScreen screen(town, town.adminKey());
        std::optional<Error> refusal;
        static_assert(GetPastDay::info.traits.slow);
        {
            const SpokenIn consoles("ar");
            screen.client.send(Actor::dispatcher(), GetPastDay{"someday"}, this,
                               [&](const auto& reply) { refusal = reply ? Error() : reply.error(); });
        }
        waitUntil([&] { return refusal.has_value(); });
        QVERIFY(isArabic(refusal->message));
    }

    void whatACommandStoresForOthersIsNotInItsSendersLanguage()
    {
        ServedTown town;
        const auto order = town.addAcceptedOrder();
        town.assign({order}, town.addCourier(0_m));
        const auto version = town.order(order).version;
        FarScreen screen(town, town.adminKey());
        {
            const SpokenIn consoles("ar");
            screen.client.send(Actor::dispatcher(),
                               EditOrder{.orderId = order, .version = version, .notes = "Ring twice"});
            screen.client.send(Actor::administrator(), PairRestaurant{town.restaurant()});
        }
        const auto& accounts = town.view().rows<Account>();
        waitUntil([&] { return std::ranges::count(accounts, "Spice Route tablet", &Account::name) == 1; });
        const auto& message = *town.view().rows<CourierMessage>().begin();
        QCOMPARE(message.text, "The notes of order 1 have changed.");
        const SpokenIn readers("ar");
        QVERIFY(isArabic(wordsOf(message)));
    }
};

TIFFIN_TEST(CallersLanguageTest)

} // namespace tiffin::test

#include "callers_language_test.moc"
