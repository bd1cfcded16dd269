#include "net/api/tracker_report.h"

#include "net/api/call.h"
#include "protocol/validation.h"

#include <QDateTime>

#include <charconv>

namespace tiffin::net {
namespace {

constexpr double metresASecondInKnot = 1852.0 / 3600;
constexpr double metresASecondInKmh = 1000.0 / 3600;

struct Reading {
    std::optional<double> lat;
    std::optional<double> lon;
    QByteArray timestamp;
    std::optional<double> speed;
    double speedUnit = 1;
    std::optional<double> heading;
};

std::optional<double> realIn(const std::optional<QByteArray>& text)
{
    if (!text)
        return std::nullopt;
    double number = 0;
    const auto [end, fault] = std::from_chars(text->cbegin(), text->cend(), number);
    return fault == std::errc() && end == text->cend() && std::isfinite(number) ? std::optional(number)
                                                                                : std::nullopt;
}

std::optional<double> realIn(const QJsonValue& value)
{
    return value.isDouble() ? std::optional(value.toDouble())
                            : realIn(std::optional(value.toString().toUtf8()));
}

QByteArray textIn(const QJsonValue& value)
{
    return value.isDouble() ? QByteArray::number(value.toDouble(), 'g', 17) : value.toString().toUtf8();
}

std::optional<Time> timeIn(const QByteArray& text, Time now)
{
    if (text.isEmpty())
        return now;
    if (const auto number = realIn(std::optional(text))) {
        // As seconds this is the year 5138, and as milliseconds 1973.
        constexpr double firstInMillis = 1e11;
        const double millis = *number < firstInMillis ? *number * 1000 : *number;
        return millis >= 0 && millis < 1e15 ? std::optional(Time(Millis(std::llround(millis))))
                                            : std::nullopt;
    }
    // A space stands for the T in some apps, and for the plus of an offset that was not escaped.
    auto time = QDateTime::fromString(
        QString::fromLatin1(text.left(10) + 'T' + text.mid(11).replace(' ', '+')), Qt::ISODateWithMs);
    if (!time.isValid())
        return std::nullopt;
    const qint64 assumedOffset = time.timeSpec() == Qt::LocalTime ? time.offsetFromUtc() : 0;
    return Time(Millis(time.toMSecsSinceEpoch()) + Seconds(assumedOffset));
}

std::optional<Fix> fixFrom(const Reading& reading, Time now)
{
    const auto time = timeIn(reading.timestamp, now);
    if (!reading.lat || !reading.lon || !time || !GeoPoint{*reading.lat, *reading.lon}.isValid())
        return std::nullopt;
    if (!Validator({}).check(*time))
        return std::nullopt;
    const auto upTo = [](double value, double most) {
        return value >= 0 && value <= most ? static_cast<float>(value) : -1.0F;
    };
    constexpr double fastest = 150;
    return Fix{{},
               {*reading.lat, *reading.lon},
               *time,
               upTo(reading.speed.value_or(-1) * reading.speedUnit, fastest),
               upTo(reading.heading.value_or(-1), 360)};
}

void offerId(TrackerReport& report, const std::optional<QByteArray>& id)
{
    if (id && !id->isEmpty())
        report.deviceIds += *id;
}

/// Its password or else its user name, since people put the id in either.
void offerBasic(TrackerReport& report, const QByteArray& authorization)
{
    if (authorization.left(6).toLower() != "basic ")
        return;
    const auto pair = QByteArray::fromBase64(authorization.mid(6).trimmed());
    const auto colon = pair.indexOf(':');
    offerId(report, pair.mid(colon + 1));
    if (colon > 0)
        offerId(report, pair.left(colon));
}

Reading readOsmAnd(const http::Fields& fields)
{
    const auto real = [&](std::string_view name) { return realIn(http::valueIn(fields, name)); };
    const auto bearing = real("bearing");
    return {real("lat"),   real("lon"),         http::valueIn(fields, "timestamp").value_or(QByteArray()),
            real("speed"), metresASecondInKnot, bearing ? bearing : real("heading")};
}

Reading readTraccar(const QJsonValue& location)
{
    const auto coords = location["coords"];
    return {realIn(coords["latitude"]),
            realIn(coords["longitude"]),
            textIn(location["timestamp"]),
            realIn(coords["speed"]),
            1,
            realIn(coords["heading"])};
}

Reading readOwnTracks(const QJsonValue& message)
{
    return {realIn(message["lat"]), realIn(message["lon"]), textIn(message["tst"]),
            realIn(message["vel"]), metresASecondInKmh,     realIn(message["cog"])};
}

void readJsonReport(TrackerReport& report, const QByteArray& body, Time now)
{
    const auto parsed = parseShallow(body);
    if (!parsed) {
        report.fault = parsed.error();
        return;
    }
    const auto& message = *parsed;
    offerId(report, textIn(message["device_id"]));
    if (const auto type = message["_type"]; type.isUndefined())
        report.fix = fixFrom(readTraccar(message["location"]), now);
    else if (type == "location")
        report.fix = fixFrom(readOwnTracks(message), now);
}

} // namespace

TrackerReport readTrackerReport(const http::Request& request, Time now)
{
    TrackerReport report;
    const auto body = request.body.trimmed();
    const bool isJson = body.startsWith('{') || body.startsWith('[');
    auto form = isJson ? http::Fields() : http::parseForm(body);
    if (!form.empty())
        form.insert(form.end(), request.query.begin(), request.query.end());
    const auto& fields = form.empty() ? request.query : form;

    if (isJson)
        readJsonReport(report, body, now);
    else
        report.fix = fixFrom(readOsmAnd(fields), now);
    offerId(report, http::valueIn(fields, "id"));
    offerId(report, http::valueIn(fields, "deviceid"));
    offerBasic(report, request.header("authorization"));
    return report;
}

} // namespace tiffin::net
