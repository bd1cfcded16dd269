#include "protocol/directory.h"
#include "tests/net/api_checks.h"

namespace tiffin::test {

class PositionsTest : public QObject {
    Q_OBJECT

    HttpReply report(const QByteArray& query, const QByteArray& body = {},
                     net::http::Fields headers = {}) const
    {
        return m_town->call({"POST", "/v1/positions" + query, {}, body, std::move(headers)});
    }

    QJsonValue position() const { return m_town->get("/v1/couriers").items().at(0)["position"]; }
    QByteArray epoch(Seconds offset) const
    {
        return QByteArray::number(
            std::chrono::floor<Seconds>(m_town->now() + offset).time_since_epoch().count());
    }

    std::unique_ptr<ServedTown> m_town;
    CourierId m_courier;
    QByteArray m_device;

private slots:
    void init()
    {
        m_town = std::make_unique<ServedTown>(ServedTown::Options{.behindProxy = true});
        m_courier = m_town->must(Actor::administrator(), AddCourier{"Meera"}).id;
        m_device = m_town->must(Actor::administrator(), SetTracker{m_courier}).deviceId.toUtf8();
    }

    void cleanup() { m_town.reset(); }

    void osmAndSpeaksInKnots()
    {
        const auto fix =
            "id=" + m_device + "&lat=18.52&lon=73.85&speed=10&bearing=90&accuracy=5&batt=80&timestamp=";
        QCOMPARE(m_town->get("/v1/positions?" + fix + epoch(-9s), "").status, 200);
        QCOMPARE(position(), QJsonValue(QJsonObject{{"lat", 18.52},
                                                    {"lon", 73.85},
                                                    {"at", "2026-03-06T13:29:51Z"},
                                                    {"speed", 5.14},
                                                    {"heading", 90}}));
        QCOMPARE(report({}, fix + epoch(-8s)).status, 200);
        QCOMPARE(position()["at"], "2026-03-06T13:29:52Z");
    }

    void aTimestampHasManyForms()
    {
        const std::vector<std::pair<QByteArray, QString>> forms{{epoch(-50s) + "250", "13:29:10.250"},
                                                                {epoch(-40s) + ".5", "13:29:20.500"},
                                                                {"2026-03-06T13:29:30Z", "13:29:30"},
                                                                {"2026-03-06T18:59:35+05:30", "13:29:35"},
                                                                {"2026-03-06T14:29:40%2B0100", "13:29:40"},
                                                                {"2026-03-06%2013:29:45", "13:29:45"},
                                                                {"", "13:30:00"}};
        for (const auto& [sent, time] : forms) {
            report("?id=" + m_device + "&lat=18.52&lon=73.85&timestamp=" + sent);
            QCOMPARE(position()["at"].toString(), "2026-03-06T" + time + u'Z');
        }
    }

    void traccarNineSpeaksJson()
    {
        const QJsonObject coords{{"latitude", 18.53}, {"longitude", 73.86}, {"speed", 4.5}, {"heading", -1}};
        const QJsonObject location{{"timestamp", "2026-03-06T13:29:58.000Z"}, {"coords", coords}};
        QCOMPARE(report({}, bytesOf({{"device_id", QString(m_device)}, {"location", location}})).status, 200);
        QCOMPARE(position()["lat"], 18.53);
        QCOMPARE(position()["speed"], 4.5);
        QVERIFY(position()["heading"].isNull());
    }

    void ownTracksSignsInWithBasic()
    {
        int age = 10;
        for (const auto& pair : {QByteArray("meera:" + m_device), QByteArray(m_device + ":x")}) {
            const net::http::Fields basic{{"Authorization", "Basic " + pair.toBase64()}};
            const QJsonObject fix{{"_type", "location"},
                                  {"lat", 18.5},
                                  {"lon", 73.8},
                                  {"tst", epoch(Seconds(-age)).toLongLong()},
                                  {"vel", 36}};
            for (const auto& body :
                 {bytesOf(fix), bytesOf(with(with(fix, "_type", "waypoint"), "tst", 1)), QByteArray()})
                QCOMPARE(report({}, body, basic).body, "[]");
            QCOMPARE(position()["speed"], 10);
            QCOMPARE(parseRfc3339(position()["at"].toString()), m_town->now() - Seconds(age--));
        }
    }

    void aDiscardedFixIsStillASuccess()
    {
        report("?id=" + m_device + "&lat=18.52&lon=73.85&timestamp=" + epoch(-5s));
        const auto kept = position();
        for (const auto& rest : QByteArrayList{
                 "", "&batt=9", "&lat=95&lon=73", "&lat=nan&lon=x", "&lat=18.5&lon=73.8&timestamp=soon",
                 "&lat=18.5&lon=73.8&timestamp=1e300", "&lat=18.5&lon=73.8&timestamp=" + epoch(-60s),
                 "&lat=18.5&lon=73.8&timestamp=" + epoch(1h)})
            QCOMPARE(report("?id=" + m_device + rest).status, 200);
        QCOMPARE(report("?id=" + m_device, "{\"location\": ").status, 200);
        QCOMPARE(position(), kept);

        // The wrong clock has not locked its phone out.
        report("?id=" + m_device + "&lat=18.521&lon=73.85");
        QCOMPARE(position()["lat"], 18.521);
    }

    void anUnknownOrReplacedDeviceIsRefused()
    {
        QCOMPARE(verdictOf(report("?id=123456&lat=18.5&lon=73.8")), "401 unauthenticated");
        QCOMPARE(report("?lat=18.5&lon=73.8").status, 401);
        QCOMPARE(report({}, "{\"device_id\": ").status, 400);
        QCOMPARE(report("?id=" + m_device).status, 200);
        const auto replacement =
            m_town->post(pathOf("/v1/couriers/", m_courier, "/tracker"))["device_id"].toString();
        QCOMPARE(report("?id=" + m_device).status, 401);
        QCOMPARE(report("?id=" + replacement.toUtf8()).status, 200);
        m_town->must(Actor::administrator(), RemoveCourier{m_courier});
        QCOMPARE(report("?id=" + replacement.toUtf8()).status, 401);
    }

    void guessingStopsOneAddressButNotItsKnownPhones()
    {
        const auto from = [&](const QByteArray& address, const QByteArray& device) {
            return report("?id=" + device, {}, {{"X-Forwarded-For", "198.51.100.1, " + address}}).status;
        };
        const auto newcomer =
            m_town->must(Actor::administrator(), SetTracker{m_town->addCourier(100_m)}).deviceId.toUtf8();
        QCOMPARE(from("192.0.2.7", m_device), 200);
        for (int guess = 0; guess < 100; ++guess)
            QCOMPARE(from("192.0.2.7", QByteArray::number(guess)), 401);
        QCOMPARE(from("192.0.2.7", newcomer), 429);
        QCOMPARE(from("192.0.2.7", m_device), 200);
        QCOMPARE(from("192.0.2.8", newcomer), 200);
    }

    void aCouriersOwnKeyWillDo()
    {
        const QByteArray target = "/v1/positions?lat=18.51&lon=73.84";
        QCOMPARE(m_town->call({"POST", target, m_town->adminKey()}).status, 401);
        QCOMPARE(m_town->call({"POST", target, m_town->keyFor(m_courier)}).status, 200);
        QCOMPARE(position()["lat"], 18.51);
    }

    void aBatchReachesTheEngineByItself()
    {
        const auto connection = m_town->connect();
        for (int age = 20; age >= 0; --age)
            connection->call({"GET", "/v1/positions?id=" + m_device +
                                         "&lat=18.52&lon=73.85&timestamp=" + epoch(Seconds(-age))});
        QTRY_COMPARE(m_town->feed().positions.at(m_courier).takenAt, m_town->now());
    }
};

TIFFIN_TEST(PositionsTest)

} // namespace tiffin::test

#include "positions_test.moc"
