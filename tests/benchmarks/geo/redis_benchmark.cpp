#include "tests/benchmarks/geo/crowd.h"

#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <hiredis/hiredis.h>

namespace tiffin::test {

namespace {

/// A server of the benchmark's own, which listens only on a socket in a private folder and saves nothing.
class PrivateRedis {
public:
    using Reply = std::unique_ptr<redisReply, decltype(&freeReplyObject)>;

    PrivateRedis()
    {
        if (!m_folder.isValid())
            return;
        const auto socket = m_folder.filePath("redis.sock");
        m_server.start("redis-server",
                       {"--port", "0", "--unixsocket", socket, "--save", "", "--dir", m_folder.path()});
        for (QByteArray log; !log.toLower().contains("ready to accept"); log += m_server.readAll()) {
            if (!m_server.waitForReadyRead())
                return;
        }
        m_connection.reset(redisConnectUnix(qPrintable(socket)));
    }

    ~PrivateRedis()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    bool isUp() const { return m_connection && m_connection->err == 0; }
    redisContext* connection() const { return m_connection.get(); }

    /// None if the command failed.
    Reply nextReply() const
    {
        void* raw = nullptr;
        redisGetReply(connection(), &raw);
        Reply reply(static_cast<redisReply*>(raw), freeReplyObject);
        if (reply && reply->type == REDIS_REPLY_ERROR)
            reply.reset();
        return reply;
    }

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    std::unique_ptr<redisContext, decltype(&redisFree)> m_connection{nullptr, redisFree};
};

bool addCouriers(const PrivateRedis& redis, const Crowd& crowd, const geo::Projection& projection)
{
    int courier = 0;
    for (const auto point : crowd.couriers) {
        const auto place = projection.toGlobe(point);
        redisAppendCommand(redis.connection(), "GEOADD couriers %.7f %.7f %d", place.lon, place.lat,
                           courier++);
    }
    return std::ranges::all_of(crowd.couriers, [&](geo::Point) { return redis.nextReply() != nullptr; });
}

/// Redis needs a radius: 3,000 m is dispatch's own, and 450 m about the least that holds 40 of this crowd.
/// The queries are pipelined, so that the socket counts for little.
void nearestByRedis(benchmark::State& state)
{
    Crowd crowd;
    const geo::Projection projection({12.97, 77.59});
    const PrivateRedis redis;
    if (!redis.isUp() || !addCouriers(redis, crowd, projection)) {
        state.SkipWithError("redis-server is not installed, or did not start.");
        return;
    }
    constexpr int pipelined = 50;
    double found = 0;
    while (state.KeepRunningBatch(pipelined)) {
        for (int query = 0; query < pipelined; ++query) {
            const auto centre = projection.toGlobe(crowd.nextCentre());
            redisAppendCommand(
                redis.connection(), "GEOSEARCH couriers FROMLONLAT %.7f %.7f BYRADIUS %d m ASC COUNT %d",
                centre.lon, centre.lat, static_cast<int>(state.range()), static_cast<int>(Crowd::wanted));
        }
        for (int query = 0; query < pipelined; ++query) {
            const auto reply = redis.nextReply();
            if (!reply) {
                state.SkipWithError("GEOSEARCH failed. It needs Redis 6.2 or later.");
                return;
            }
            found += static_cast<double>(reply->elements);
        }
    }
    state.SetItemsProcessed(state.iterations());
    state.counters["found"] = {found, benchmark::Counter::kAvgIterations};
}

BENCHMARK(nearestByRedis)
    ->Name("nearest40/redis")
    ->ArgName("metres")
    ->Arg(3000)
    ->Arg(450)
    ->UseRealTime()
    ->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace tiffin::test
