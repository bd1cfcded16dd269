#pragma once

#include "core/result.h"
#include "core/time.h"

#include <QByteArrayList>

#include <memory>

struct redisContext;

namespace tiffin::net::redis {

struct Address {
    QString host;
    int port = 0;
    QString user;
    QString password;
    int database = 0;

    /// From `redis://[USER:PASSWORD@]HOST[:PORT][/NUMBER]`. Without a password it takes REDISCLI_AUTH, as
    /// redis-cli does. The error never repeats the text.
    static Result<Address> parse(const QString& url);
    /// Without the user and the password.
    QString shown() const;
};

/// A reply as its texts and numbers in their order, however they were nested. A nil is empty.
using Reply = QByteArrayList;

/// One blocking connection. After any error it is of no more use.
class Connection {
public:
    /// Any step that takes longer than `patience` fails.
    static Result<Connection> open(const Address& address, Millis patience);

    /// Sends them together, and gives a reply for each.
    Result<std::vector<Reply>> run(const std::vector<QByteArrayList>& commands);

private:
    explicit Connection(redisContext* context);
    Error failure() const;

    std::unique_ptr<redisContext, void (*)(redisContext*)> m_context;
};

} // namespace tiffin::net::redis
