#include "tests/benchmarks/net/served_city.h"

#include "protocol/directory.h"
#include "protocol/json.h"
#include "protocol/tracking.h"
#include "workspaces/back_office.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace tiffin::test {
namespace {

constexpr int dishesEach = 4;

/// Spread evenly, by the fractions of multiples of two irrational numbers.
GeoPoint placeOf(std::int64_t number)
{
    const auto along = [&](double step) { return std::fmod(static_cast<double>(number) * step, 1.0) * 0.18; };
    return {18.43 + along(0.7548776662), 73.76 + along(0.5698402910)};
}

QJsonObject firstLineOf(QProcess& process, const QStringList& arguments)
{
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationDirPath() + "/tiffin", arguments);
    while (!process.canReadLine()) {
        if (!process.waitForReadyRead(300'000))
            throw std::runtime_error("tiffin " + arguments.first().toStdString() + " failed.");
    }
    return QJsonDocument::fromJson(process.readLine()).object();
}

template <Message M, class Take>
void queue(workspaces::BackOffice& office, const Actor& actor, M message, Take take)
{
    office.client().send(actor, std::move(message), &office.client(),
                         [take](const Result<typename M::Reply>& reply) {
                             if (!reply)
                                 throw std::runtime_error(reply.error().message.toStdString());
                             take(*reply);
                         });
}

} // namespace

ServedCity::ServedCity(const Size& size, bool tls) : m_size(size)
{
    const auto database = m_folder.filePath("city.db");
    QProcess founding;
    m_key = firstLineOf(founding, {"init", "--db", database, "--city", "Pune", "--timezone", "Asia/Kolkata",
                                   "--currency", "INR", "--country", "IN", "--json"})["api_key"]
                .toString()
                .toUtf8();
    founding.waitForFinished();
    populate(*workspaces::BackOffice::open(database).value());

    QStringList arguments{"serve", "--db", database, "--listen", "127.0.0.1:0", "--json"};
    if (tls)
        arguments += "--tls";
    m_port = static_cast<quint16>(firstLineOf(m_server, arguments)["port"].toInt());
}

ServedCity::~ServedCity()
{
    m_server.terminate();
    m_server.waitForFinished();
}

void ServedCity::populate(workspaces::BackOffice& office)
{
    const auto administrator = Actor::administrator();
    const auto ignore = [](const auto&) {};
    for (int number = 0; number < m_size.restaurants; ++number) {
        AddRestaurant restaurant{.name = "Kitchen " + QString::number(number),
                                 .location = placeOf(number),
                                 .autoAccept = m_size.accepting};
        for (int dish = 0; dish < dishesEach; ++dish)
            restaurant.menu.push_back({.name = "Dish " + QString::number(dish),
                                       .price = {12'000, office.city().currency},
                                       .taxRate = 5_percent});
        queue(office, administrator, restaurant, ignore);
    }
    for (int number = 1; number <= m_size.couriers; ++number) {
        queue(office, administrator, AddCourier{"Courier " + QString::number(number)}, ignore);
        queue(office, Actor::dispatcher(), StartShift{{number}}, ignore);
        queue(office, administrator, SetTracker{{number}},
              [this](const TrackerDevice& device) { m_devices.push_back(device.deviceId.toUtf8()); });
    }
    const auto key = office.send(Actor::system(), GetTrackingKey{}).value();
    for (int number = 0; number < m_size.orders; ++number)
        queue(office, Actor::customer(), orderOf(number),
              [this, &key](const Order& order) { m_tokens.push_back(key.tokenOf(order.id).toUtf8()); });
    office.drain();
}

PlaceOrder ServedCity::orderOf(std::int64_t number) const
{
    const auto restaurant = number % m_size.restaurants;
    const auto kitchen = placeOf(restaurant), offset = placeOf(number + 7), origin = placeOf(0);
    return {.restaurantId = {restaurant + 1},
            .customer = {"Customer " + QString::number(number), QString::number(9'800'000'000 + number)},
            .dropoff =
                PlaceOrder::Dropoff{kitchen.lat + (offset.lat - origin.lat - 0.09) / 5,
                                    kitchen.lon + (offset.lon - origin.lon - 0.09) / 5, "4 Tilak Road"},
            .lines = {{{restaurant * dishesEach + 1}, 1}, {{restaurant * dishesEach + 2 + number % 3}, 2}}};
}

QByteArray ServedCity::positionRequest(std::int64_t number) const
{
    const auto courier = number % m_size.couriers, round = number / m_size.couriers;
    const auto home = placeOf(courier + m_size.restaurants);
    const auto now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
    return "POST /v1/positions?id=" + m_devices[courier] +
           "&timestamp=" + QByteArray::number(now.time_since_epoch().count()) +
           "&lat=" + QByteArray::number(home.lat + 0.00004 * static_cast<double>(round), 'f', 6) +
           "&lon=" + QByteArray::number(home.lon, 'f', 6) +
           "&speed=8.6&bearing=0.0&accuracy=12.0&batt=81.0 HTTP/1.1\r\nHost: 127.0.0.1\r\n"
           "User-Agent: Dalvik/2.1.0 (Linux; U; Android 14)\r\nContent-Length: 0\r\n\r\n";
}

QByteArray ServedCity::orderRequest(std::int64_t number) const
{
    const auto body = json::encode(orderOf(m_size.orders + number));
    return "POST /v1/orders HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " + m_key +
           "\r\nIdempotency-Key: " + QByteArray::number(number) +
           "\r\nContent-Type: application/json\r\nContent-Length: " + QByteArray::number(body.size()) +
           "\r\n\r\n" + body;
}

QByteArray ServedCity::trackingRequest(int order) const
{
    return "GET /v1/tracking/" + m_tokens[order] +
           "/stream HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept: text/event-stream\r\n"
           "User-Agent: Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile "
           "Safari/537.36\r\n\r\n";
}

} // namespace tiffin::test
