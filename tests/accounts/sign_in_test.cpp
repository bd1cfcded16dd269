#include "tests/accounts/staff.h"
#include "tests/net/served_town.h"

namespace tiffin::test {

class SignInTest : public QObject {
    Q_OBJECT

    static Account addDev(ServedTown& town)
    {
        auto dev = addStaff(town, AccountKind::Dispatcher, "Dev", "dev");
        if (town.post(pathOf("/v1/accounts/", dev.id, "/password"), {{"password", "correct horse"}}).status !=
            200)
            throw std::runtime_error("the password was refused");
        return dev;
    }

    static HttpReply signIn(ServedTown& town, const QString& login, const QString& password)
    {
        return town.post("/v1/sign-in", {{"login", login}, {"password", password}, {"device", "Laptop"}}, "");
    }

    static HttpReply pair(ServedTown& town, const QString& code)
    {
        return town.post("/v1/pair", {{"code", code}, {"device", "Pixel"}}, "");
    }

private slots:
    void aDispatcherSignsInAndOut()
    {
        ServedTown town;
        const auto dev = addDev(town);
        Actor cause;
        connect(&town.client(), &Client::eventApplied, this,
                [&](const Event& event) { cause = event.actor; });
        const auto key = signIn(town, "Dev", "correct horse")["key"].toString().toLatin1();
        QCOMPARE(cause.accountId, dev.id);

        const auto me = town.get("/v1/me", key);
        QCOMPARE(me["caller"]["kind"], "dispatcher");
        QCOMPARE(me["city_name"], "Pune");
        QVERIFY(me["key"].isNull());
        QCOMPARE(town.post("/v1/sign-out", {}, key).status, 200);
        QCOMPARE(town.get("/v1/me", key).status, 401);
    }

    void anUnknownLoginIsAnsweredAndLimitedLikeAWrongPassword()
    {
        ServedTown town;
        addDev(town);
        for (int guess = 1; guess <= 6; ++guess) {
            const auto known = signIn(town, "dev", "wrong horse");
            const auto unknown = signIn(town, "nobody", "wrong horse");
            QCOMPARE(known.status, guess <= 5 ? 401 : 429);
            QCOMPARE(unknown.body, known.body);
        }
        QCOMPARE(signIn(town, "dev", "correct horse").header("retry-after"), "60");
        town.skip(1min);
        QCOMPARE(signIn(town, "dev", "correct horse").status, 200);
    }

    void changingOnesOwnPasswordSignsOutTheOtherDevices()
    {
        ServedTown town;
        addDev(town);
        const auto here = signIn(town, "dev", "correct horse")["key"].toString().toLatin1();
        const auto there = signIn(town, "dev", "correct horse")["key"].toString().toLatin1();
        const auto change = [&](const QString& current) {
            return town.post("/v1/me/password", {{"current", current}, {"password", "battery staple"}}, here);
        };
        QCOMPARE(change("wrong horse").detail(), "The present password is wrong.");
        QCOMPARE(change("correct horse").status, 200);
        QCOMPARE(town.get("/v1/me", here).status, 200);
        QCOMPARE(town.get("/v1/me", there).status, 401);
        QCOMPARE(signIn(town, "dev", "correct horse").status, 401);
        QCOMPARE(signIn(town, "dev", "battery staple").status, 200);
    }

    void aFormThatLacksSomethingIsToldWhat()
    {
        ServedTown town;
        const auto dev = addDev(town);
        QCOMPARE(signIn(town, "dev", "").detail(), "The field password is required.");
        QVERIFY(town.post("/v1/sign-in", {{"login", 7}, {"password", "x"}}, "").detail().contains("login"));
        QCOMPARE(signIn(town, QString(1001, u'x'), "x").status, 400);
        QCOMPARE(town.post(pathOf("/v1/accounts/", dev.id, "/password"), {{"password", "short"}}).detail(),
                 "A password needs 8 to 200 characters.");
    }

    void aPhonePairsOnceByItsLink()
    {
        ServedTown town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        const auto issued = town.post(pathOf("/v1/couriers/", ravi, "/pairings"));
        const auto code = issued["code"].toString();
        QCOMPARE(issued["page_link"], town.url() + "/courier#code=" + code);

        const auto paired = pair(town, code);
        QCOMPARE(paired["caller"]["courier_id"].toInteger(), ravi.value);
        QCOMPARE(town.get("/v1/me", paired["key"].toString().toLatin1())["caller"]["name"], "Ravi");
        QCOMPARE(pair(town, code).status, 401);
    }

    void guessingCodesIsLimitedAndWritesNothing()
    {
        ServedTown town;
        const auto code = town.must(admin, PairRestaurant{town.restaurant()}).code;
        const auto requests = countRows(town, "requests");
        for (int guess = 0; guess < 10; ++guess)
            QCOMPARE(pair(town, "0000-000" + QString::number(guess)).status, 401);
        QCOMPARE(pair(town, code).status, 429);
        QCOMPARE(countRows(town, "requests"), requests);
        town.skip(16s);
        QCOMPARE(pair(town, code).status, 200);
    }

    void revokingOneKeyEndsOnlyItsStreams()
    {
        ServedTown town;
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev");
        const auto lost = town.must(admin, IssueKey{dev.id, "Lost laptop"});
        const auto ofLost = town.follow("/v1/events", lost.key.toLatin1());
        const auto ofKept = town.follow("/v1/events", keyOf(town, dev.id));
        QCOMPARE(town.post(pathOf("/v1/keys/", lost.id, "/revocation")).status, 200);
        ofLost->waitForClose();

        town.placeOrder();
        QCOMPARE(ofKept->nextEvent().name, "order.placed");
        QCOMPARE(town.post(pathOf("/v1/accounts/", dev.id, "/removal")).status, 200);
        ofKept->waitForClose();
    }
};

TIFFIN_TEST(SignInTest)

} // namespace tiffin::test

#include "sign_in_test.moc"
