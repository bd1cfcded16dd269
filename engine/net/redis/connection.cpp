#include "net/redis/connection.h"

#include <QCoreApplication>
#include <QUrl>

#include <hiredis/hiredis.h>

namespace tiffin::net::redis {
namespace {

struct RedisText {
    Q_DECLARE_TR_FUNCTIONS(Redis)
};

constexpr int usualRedisPort = 6379;

Reply partsOf(const redisReply& whole)
{
    Reply parts;
    for (std::vector<const redisReply*> unread{&whole}; !unread.empty();) {
        const auto& reply = *unread.back();
        unread.pop_back();
        if (reply.type == REDIS_REPLY_INTEGER)
            parts += QByteArray::number(reply.integer);
        else if (reply.type != REDIS_REPLY_ARRAY)
            parts += QByteArray(reply.str, static_cast<qsizetype>(reply.len));
        for (auto index = reply.elements; index > 0; --index)
            unread.push_back(reply.element[index - 1]);
    }
    return parts;
}

std::vector<QByteArrayList> greetingOf(const Address& address)
{
    std::vector<QByteArrayList> commands;
    if (!address.user.isEmpty())
        commands.push_back({"AUTH", address.user.toUtf8(), address.password.toUtf8()});
    else if (!address.password.isEmpty())
        commands.push_back({"AUTH", address.password.toUtf8()});
    if (address.database != 0)
        commands.push_back({"SELECT", QByteArray::number(address.database)});
    return commands;
}

} // namespace

Result<Address> Address::parse(const QString& url)
{
    const QUrl parts(url, QUrl::StrictMode);
    if (parts.scheme() == "rediss") {
        return Error{
            ErrorCode::Invalid,
            RedisText::tr("Tiffin does not speak TLS to Redis. Use redis:// on a private network, or "
                          "through a tunnel.")};
    }
    bool whole = true;
    const auto number = parts.path().mid(1);
    Address address{parts.host(), parts.port(usualRedisPort), parts.userName(), parts.password(),
                    number.isEmpty() ? 0 : number.toInt(&whole)};
    if (!parts.isValid() || parts.scheme() != "redis" || address.host.isEmpty() || parts.hasQuery() ||
        parts.hasFragment() || !whole || address.database < 0 || address.port == 0) {
        return Error{
            ErrorCode::Invalid,
            RedisText::tr("A Redis address is redis://[USER:PASSWORD@]HOST[:PORT][/NUMBER], with the "
                          "password's punctuation percent-encoded.")};
    }
    // Some clients take what stands alone before the @ as the password, so it must not be shown as a name.
    if (address.password.isEmpty())
        address.password = qEnvironmentVariable("REDISCLI_AUTH");
    if (address.password.isEmpty())
        std::swap(address.user, address.password);
    return address;
}

QString Address::shown() const
{
    QUrl url;
    url.setScheme("redis");
    url.setHost(host);
    url.setPort(port);
    return url.toString() + (database == 0 ? QString() : u'/' + QString::number(database));
}

Connection::Connection(redisContext* context) : m_context(context, redisFree) {}

Result<Connection> Connection::open(const Address& address, Millis patience)
{
    const timeval limit{patience / 1s, (patience % 1s) / 1us};
    Connection connection(redisConnectWithTimeout(address.host.toUtf8().constData(), address.port, limit));
    auto* context = connection.m_context.get();
    if (!context || context->err != 0 || redisSetTimeout(context, limit) != REDIS_OK)
        return connection.failure();
    if (auto greeted = connection.run(greetingOf(address)); !greeted) {
        // A server that does not know AUTH repeats its arguments.
        if (greeted.error().code == ErrorCode::Forbidden && !address.password.isEmpty())
            return Error{ErrorCode::Forbidden,
                         RedisText::tr("it refuses the password or the database's number")};
        return greeted.error();
    }
    return connection;
}

Result<std::vector<Reply>> Connection::run(const std::vector<QByteArrayList>& commands)
{
    for (const auto& command : commands) {
        std::vector<const char*> words;
        std::vector<std::size_t> lengths;
        for (const auto& word : command) {
            words.push_back(word.constData());
            lengths.push_back(static_cast<std::size_t>(word.size()));
        }
        if (redisAppendCommandArgv(m_context.get(), static_cast<int>(words.size()), words.data(),
                                   lengths.data()) != REDIS_OK)
            return failure();
    }
    std::vector<Reply> replies;
    while (replies.size() < commands.size()) {
        void* raw = nullptr;
        if (redisGetReply(m_context.get(), &raw) != REDIS_OK)
            return failure();
        const std::unique_ptr<redisReply, void (*)(void*)> reply(static_cast<redisReply*>(raw),
                                                                 freeReplyObject);
        replies.push_back(partsOf(*reply));
        if (reply->type == REDIS_REPLY_ERROR)
            return Error{ErrorCode::Forbidden, QString::fromUtf8(replies.back().front()).section(u'.', 0, 0)};
    }
    return replies;
}

Error Connection::failure() const
{
    const bool late = !m_context || (m_context->err == REDIS_ERR_IO && errno == EAGAIN);
    return {ErrorCode::Unreachable,
            late ? RedisText::tr("it does not answer") : QString::fromUtf8(m_context->errstr)};
}

} // namespace tiffin::net::redis
