#include "net/api/tracker_report.h"
#include "net/live/wire.h"
#include "net/redis/position_board.h"
#include "net/remote/event_reader.h"
#include "protocol/json.h"
#include "tests/fuzz/samples.h"
#include "tests/fuzz/target.h"

namespace tiffin::fuzz {
namespace {

/// From its query, its body and its Authorization header.
Trial trackerReports()
{
    return {{"id=abc&lat=60.1&lon=24.9&timestamp=1778860800&speed=3&bearing=90",
             "\fdeviceid=a&lat=60&lon=24&timestamp=2026-05-15+19:00:00+03:00",
             "\f{\"device_id\":\"a\",\"location\":{\"timestamp\":\"2026-05-15T16:00:00Z\",\"coords\":"
             "{\"latitude\":60.1,\"longitude\":24.9,\"speed\":2,\"heading\":-1}}}",
             "\f{\"_type\":\"location\",\"lat\":60.1,\"lon\":24.9,\"tst\":1778860800,\"vel\":9,\"cog\":1}"
             "\fBasic YTpi"},
            "null 99999999999999",
            [](const QByteArray& input) {
                const auto report = net::readTrackerReport({.query = net::http::parseForm(partOf(input, 0)),
                                                            .headers = {{"authorization", partOf(input, 2)}},
                                                            .body = partOf(input, 1)},
                                                           someEvening);
                require(!report.deviceIds.contains(QByteArray()), "no device id is empty");
                if (const auto& fix = report.fix) {
                    require(fix->location.isValid() && fix->speed <= 150 && fix->heading <= 360,
                            "a fix makes sense");
                    require(json::decode<Fix>(json::encode(*fix), {}).value_or(Fix()).takenAt == fix->takenAt,
                            "a fix can be passed on");
                }
            }};
}

Trial forms()
{
    return {{"a=1&b=x+y%26z&c=&=d&e"}, "% %2 %zz", [](const QByteArray& input) {
                const auto fields = net::http::parseForm(input);
                QByteArrayList pairs;
                for (const auto& [name, value] : fields)
                    pairs += name.toPercentEncoding() + '=' + value.toPercentEncoding();
                require(net::http::parseForm(pairs.join('&')) == fields, "a form reads back");
            }};
}

QByteArrayList eventsIn(const QByteArray& stream, qsizetype pieceSize)
{
    QByteArrayList events;
    net::EventReader reader;
    for (qsizetype at = 0; at < stream.size(); at += pieceSize) {
        for (const auto& event : reader.read(stream.mid(at, pieceSize)))
            events += event.name + '\n' + event.data;
    }
    return events;
}

Trial eventStreams()
{
    return {{"id: 1\nevent: feed\ndata: {}\n\n: beat\n\nevent:a\r\ndata:1\r\ndata:2\r\n\r\n"},
            "",
            [](const QByteArray& input) {
                require(eventsIn(input, 3) == eventsIn(input, input.size()), "the pieces make no difference");
                const auto carried = eventsIn(net::http::sentEvent("one", input), 64);
                require(carried.size() == 1 && carried[0].startsWith("one\n"), "no data forges an event");
            }};
}

Trial liveWire()
{
    QByteArrayList seeds{sampleOf(shapeOf<net::wire::FeedNews>())};
    forEachRowType([&]<class Row>(const Row&) {
        seeds +=
            R"({"sequence":1,"currency":"EUR","kind":"a","changes":[{"table":"orders","removed":2},{"table":")" +
            QByteArray(Row::table.data(), Row::table.size()) + R"(","row":)" + sampleOf(shapeOf<Row>()) +
            "}]}";
    });
    return {seeds, "null", [city = someCity()](const QByteArray& input) {
                using namespace net::wire;
                if (const auto event = decodeEvent(input, city); accepted(event)) {
                    // A row that was given in part may lack a currency.
                    const auto again = decodeEvent(encode(*event, event->changes), city);
                    require(!accepted(again) || again->changes.size() == event->changes.size(),
                            "an event reads back");
                }
                accepted(decodeOpening(input));
                if (const auto news = decodeFeed(input); accepted(news))
                    require(decodeFeed(encode(*news)).has_value(), "a feed reads back");
            }};
}

/// The input is the fixes as Redis holds them.
Trial redisReplies()
{
    const std::array fixes{Fix{{7}, {60.1, 24.9}, someEvening, 3, 90}};
    return {{net::redis::PositionBoard({1}, 1min).trade("script", fixes).back()},
            "\x7f\xf8 \x7f\xff\xff\xff\xff\xff\xff\xff",
            [](const QByteArray& input) {
                net::redis::PositionBoard board({1}, 1min);
                for (const auto& fix : board.take(QByteArrayList{"1", "2"} + input.split('\f')).fixes) {
                    require(fix.courierId.value > 0 && fix.location.isValid(),
                            "a fix is a courier's, on the globe");
                    require(json::decode<Fix>(json::encode(fix), {}).value_or(Fix()).takenAt == fix.takenAt,
                            "a fix can be passed on");
                }
            }};
}

} // namespace

std::vector<Target> wireTargets()
{
    return {{"trackers", trackerReports},
            {"forms", forms},
            {"event-stream", eventStreams},
            {"live-wire", liveWire},
            {"redis", redisReplies}};
}

} // namespace tiffin::fuzz
