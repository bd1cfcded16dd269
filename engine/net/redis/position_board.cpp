#include "net/redis/position_board.h"

#include "protocol/validation.h"

#include <QDataStream>
#include <QIODevice>

namespace tiffin::net::redis {
namespace {

/// The courier and the time as integers, then the latitude, longitude, speed and heading as doubles.
constexpr qsizetype packedFixSize = 48;

// KEYS: a hash of each courier's packed fix, and the couriers by when theirs was written, in microseconds.
constexpr const char* tradeScript = R"lua(
local fixes, written = KEYS[1], KEYS[2]
local lifetime, given = tonumber(ARGV[3]), ARGV[4]
local clock = redis.call('TIME')
local now = clock[1] * 1000000 + clock[2]
local state = redis.call('HMGET', fixes, 'founded', 'stamp')
local founded = state[1] or string.format('%.0f', now)
local stamp = math.max(now, (tonumber(state[2]) or 0) + 1)
redis.call('HSET', fixes, 'founded', founded, 'stamp', string.format('%.0f', stamp))

-- A call takes only so many arguments.
local function inSlices(command, key, items)
    local replies = {}
    for first = 1, #items, 2000 do
        replies[#replies + 1] = redis.call(command, key, unpack(items, first, math.min(first + 1999, #items)))
    end
    return replies
end

local oldest = string.format('%.0f', now - lifetime * 1000)
inSlices('HDEL', fixes, redis.call('ZRANGEBYSCORE', written, '-inf', oldest))
redis.call('ZREMRANGEBYSCORE', written, '-inf', oldest)
local since = founded == ARGV[1] and ARGV[2] or '0'
local news = inSlices('HMGET', fixes, redis.call('ZRANGEBYSCORE', written, '(' .. since, '+inf'))

local couriers, newer, stamps, score = {}, {}, {}, string.format('%.0f', stamp)
for at = 1, #given, 48 do
    couriers[#couriers + 1] = given:sub(at, at + 7)
end
local index = 0
for _, slice in ipairs(inSlices('HMGET', fixes, couriers)) do
    for _, known in ipairs(slice) do
        local fix = given:sub(index * 48 + 1, index * 48 + 48)
        index = index + 1
        if not known or struct.unpack('>i8', fix, 9) > struct.unpack('>i8', known, 9) then
            local count = #newer
            newer[count + 1], newer[count + 2] = couriers[index], fix
            stamps[count + 1], stamps[count + 2] = score, couriers[index]
        end
    end
end
inSlices('HSET', fixes, newer)
inSlices('ZADD', written, stamps)
redis.call('PEXPIRE', fixes, ARGV[3])
redis.call('PEXPIRE', written, ARGV[3])
return {founded, score, news}
)lua";

QByteArray packFixes(std::span<const Fix> fixes)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const auto& fix : fixes) {
        out << qint64{fix.courierId.value} << qint64{fix.takenAt.time_since_epoch().count()}
            << fix.location.lat << fix.location.lon << fix.speed << fix.heading;
    }
    return bytes;
}

Fix unpackFix(QDataStream& in)
{
    Fix fix;
    qint64 courier = 0;
    qint64 takenAt = 0;
    in >> courier >> takenAt >> fix.location.lat >> fix.location.lon >> fix.speed >> fix.heading;
    fix.courierId = {courier};
    fix.takenAt = Time(Millis(takenAt));
    return fix;
}

} // namespace

QByteArrayList PositionBoard::loading()
{
    return {"SCRIPT", "LOAD", tradeScript};
}

QByteArrayList PositionBoard::trade(const QByteArray& script, std::span<const Fix> fixes) const
{
    const QByteArray prefix = "tiffin:{" + QByteArray::number(m_city.value) + "}:";
    return {"EVALSHA",          script,    "2",        prefix + "positions",
            prefix + "written", m_founded, m_readUpTo, QByteArray::number(qint64{m_lifetime.count()}),
            packFixes(fixes)};
}

PositionBoard::News PositionBoard::take(const Reply& reply)
{
    News news{.afresh = std::exchange(m_founded, reply.value(0)) != reply.value(0)};
    m_readUpTo = reply.value(1);
    QByteArray packed;
    for (const auto& part : reply | std::views::drop(2)) {
        if (part.size() == packedFixSize)
            packed += part;
    }
    for (QDataStream in(packed); !in.atEnd();) {
        // Other programs may write to the same Redis.
        if (const auto fix = unpackFix(in);
            Validator({}).check(fix) && std::isfinite(fix.speed + fix.heading))
            news.fixes.push_back(fix);
    }
    return news;
}

} // namespace tiffin::net::redis
