// Positions a second from one server to another through Redis, beside Redis's own pipelined SET and GET.
// Usage: cluster_benchmarks [CITIES [COURIERS_IN_EACH]]

#include "net/redis/position_board.h"
#include "tests/cluster/daemons.h"

#include <QElapsedTimer>
#include <QJsonDocument>

namespace tiffin::test {
namespace {

using net::redis::PositionBoard;

/// A courier reports every 5 s and a server trades every 200 ms.
constexpr int tradesInACycle = 25;
constexpr int cycles = 10;

class RedisBench {
public:
    RedisBench(int cities, int couriers) : m_cities(cities), m_couriers(couriers) {}

    QJsonObject traded()
    {
        const auto script = run({PositionBoard::loading()})[0][0];
        std::array<std::vector<PositionBoard>, 2> servers;
        for (auto& boards : servers) {
            for (int city = 1; city <= m_cities; ++city)
                boards.emplace_back(CityId{city}, 30min);
        }
        return measure("trade", [&](int turn) {
            std::size_t received = 0;
            for (std::size_t side = 0; side < servers.size(); ++side) {
                std::vector<QByteArrayList> commands;
                for (const auto& board : servers[side])
                    commands.push_back(board.trade(script, fixesOf(turn, side)));
                for (auto board = servers[side].begin(); const auto& reply : run(commands))
                    received += (board++)->take(reply).fixes.size();
            }
            return received;
        });
    }

    /// Neither compares times nor finds what has changed.
    QJsonObject plain()
    {
        run({{"FLUSHALL"}});
        return measure("plain SET and GET", [&](int turn) {
            std::vector<QByteArrayList> commands;
            for (int city = 1; city <= m_cities; ++city) {
                for (const auto side : {0U, 1U}) {
                    for (const auto& fix : fixesOf(turn, side)) {
                        const QByteArray key =
                            QByteArray::number(city) + ':' + QByteArray::number(fix.courierId.value);
                        commands.push_back({"SET", key, QByteArray(48, 'x'), "EX", "1800"});
                        commands.push_back({"GET", key});
                    }
                }
            }
            return run(commands).size() / 2;
        });
    }

private:
    std::vector<net::redis::Reply> run(const std::vector<QByteArrayList>& commands)
    {
        return m_connection.run(commands).value();
    }

    double info(const QString& name)
    {
        return QString(run({{"INFO"}})[0][0]).section(u'\n' + name + u':', 1).section(u'\r', 0, 0).toDouble();
    }

    std::vector<Fix> fixesOf(int turn, std::size_t side) const
    {
        std::vector<Fix> fixes;
        for (auto courier = turn % tradesInACycle * 2 + static_cast<int>(side); courier < m_couriers;
             courier += tradesInACycle * 2)
            fixes.push_back({{courier + 1}, {18.52, 73.85}, Time(200ms * (turn + 1))});
        return fixes;
    }

    QJsonObject measure(const QString& name, const std::function<std::size_t(int)>& turn)
    {
        const auto cpu = [this] { return info("used_cpu_sys") + info("used_cpu_user"); };
        const double cpuBefore = cpu();
        QElapsedTimer took;
        took.start();
        double received = 0;
        for (int number = 0; number < cycles * tradesInACycle; ++number)
            received += static_cast<double>(turn(number));
        return {{"way", name},
                {"cities", m_cities},
                {"couriers", m_cities * m_couriers},
                {"most_positions_a_second",
                 std::round(received * 1e9 / static_cast<double>(took.nsecsElapsed()))},
                {"redis_percent_of_a_core_at_one_fix_in_5_s",
                 std::round((cpu() - cpuBefore) / (cycles * 5) * 1000) / 10},
                {"redis_mb", std::round(info("used_memory") / 1e5) / 10}};
    }

    int m_cities;
    int m_couriers;
    OwnRedis m_redis;
    net::redis::Connection m_connection =
        net::redis::Connection::open(net::redis::Address::parse(m_redis.url()).value(), 60s).value();
};

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const auto size = [](int index, const char* usual) {
        return std::max(1, QCoreApplication::arguments().value(index, usual).toInt());
    };
    tiffin::test::RedisBench bench(size(1, "100"), size(2, "1000"));
    for (const auto& figures : {bench.traded(), bench.plain()})
        std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
}
