#include "net/api/call.h"

#include "net/access/actors.h"
#include "net/api/relay.h"
#include "net/api/site.h"
#include "protocol/json.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QUuid>

namespace tiffin::net {
namespace {

struct CallText {
    Q_DECLARE_TR_FUNCTIONS(Api)
};

constexpr int deepestJson = 32;

const char* titleOf(int status)
{
    static const std::map<int, const char*> titles{
        {400, "Bad Request"},         {401, "Unauthorized"},
        {403, "Forbidden"},           {404, "Not Found"},
        {405, "Method Not Allowed"},  {409, "Conflict"},
        {413, "Content Too Large"},   {422, "Unprocessable Content"},
        {429, "Too Many Requests"},   {431, "Request Header Fields Too Large"},
        {503, "Service Unavailable"}, {507, "Insufficient Storage"}};
    const auto found = titles.find(status);
    return found == titles.end() ? "Error" : found->second;
}

bool isTooDeep(const QByteArray& text)
{
    int depth = 0;
    bool quoted = false;
    for (qsizetype at = 0; at < text.size() && depth <= deepestJson; ++at) {
        const char byte = text[at];
        if (byte == '"')
            quoted = !quoted;
        else if (quoted)
            at += byte == '\\' ? 1 : 0;
        else if (byte == '[' || byte == '{')
            ++depth;
        else if (byte == ']' || byte == '}')
            --depth;
    }
    return depth > deepestJson;
}

} // namespace

int statusOf(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Invalid:
    case ErrorCode::BadFile:
        return 400;
    case ErrorCode::Unauthenticated:
        return 401;
    case ErrorCode::Forbidden:
        return 403;
    case ErrorCode::NotFound:
        return 404;
    case ErrorCode::Conflict:
    case ErrorCode::Stale:
    case ErrorCode::IllegalMove:
    case ErrorCode::Closed:
    case ErrorCode::SoldOut:
    case ErrorCode::OverCapacity:
    case ErrorCode::OfferGone:
    case ErrorCode::OutOfArea:
    case ErrorCode::BelowMinimum:
        return 409;
    case ErrorCode::TooLarge:
        return 413;
    case ErrorCode::KeyReused:
        return 422;
    case ErrorCode::RateLimited:
        return 429;
    case ErrorCode::DiskFull:
        return 507;
    case ErrorCode::StoreFailed:
    case ErrorCode::ReadOnly:
    case ErrorCode::Damaged:
    case ErrorCode::Stopped:
    case ErrorCode::Unreachable:
        break;
    }
    return 503;
}

http::Response problem(const Error& error, int status, const QJsonObject& more)
{
    status = status == 0 ? statusOf(error.code) : status;
    QJsonObject body{{"code", QString::fromStdString(nameOf(error.code))},
                     {"detail", error.message},
                     {"status", status},
                     {"title", titleOf(status)}};
    for (auto member = more.begin(); member != more.end(); ++member)
        body.insert(member.key(), member.value());
    http::Response response{status, "application/problem+json",
                            QJsonDocument(body).toJson(QJsonDocument::Compact)};
    if (status == 401)
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

Result<QJsonValue> parseShallow(const QByteArray& text)
{
    if (isTooDeep(text))
        return Error{ErrorCode::TooLarge,
                     CallText::tr("The JSON is nested more than %1 deep.").arg(deepestJson)};
    return json::parse(text);
}

Call::Call(Site& site, Facts facts) : m_site(&site), m_facts(std::make_shared<const Facts>(std::move(facts)))
{
}

QByteArray Call::pathValue(std::string_view name) const
{
    return http::valueIn(pathValues(), name).value_or(QByteArray());
}

Result<QJsonObject> Call::json() const
{
    if (request().body.isEmpty())
        return QJsonObject();
    const auto parsed = parseShallow(request().body);
    TIFFIN_TRY(parsed);
    if (!parsed->isObject())
        return Error{ErrorCode::Invalid, CallText::tr("The body must be a JSON object.")};
    return parsed->toObject();
}

Result<Actor> Call::actorFor(const Request& message, const QString& chosen) const
{
    return access::actorFor(caller(), message, city().view(),
                            {QString::fromUtf8(request().header("tiffin-actor")), chosen});
}

Result<QString> Call::requestId() const
{
    auto key = http::valueIn(request().headers, "idempotency-key");
    if (!key)
        return QUuid::createUuid().toString(QUuid::Id128);
    if (key->size() >= 2 && key->startsWith('"') && key->endsWith('"'))
        *key = key->mid(1).chopped(1).replace("\\\"", "\"").replace("\\\\", "\\");
    constexpr qsizetype longest = 255;
    if (key->isEmpty() || key->size() > longest)
        return Error{ErrorCode::Invalid,
                     CallText::tr("The header Idempotency-Key must have 1 to 255 characters.")};
    // Byte for byte, so that two keys that are not UTF-8 stay two.
    return QString::fromLatin1(*key);
}

void Call::attempt(Request message, ReplyHandler done) const
{
    if (!message.type->info.isQuery()) {
        auto id = requestId();
        if (!id)
            return refuse(id.error());
        message.id = std::move(*id);
    }
    emit m_site->submitting();
    QElapsedTimer took;
    if (!message.type->info.isQuery())
        took.start();
    relay(*this, city(), std::move(message),
          [site = QPointer(m_site), took, done = std::move(done)](AnyReply reply) {
              if (!site)
                  return;
              if (took.isValid())
                  site->timeCommand(static_cast<double>(took.nsecsElapsed()) / 1e9);
              done(std::move(reply));
          });
}

void Call::submit(Request message, std::function<void(std::any)> done) const
{
    attempt(std::move(message), [call = *this, done = std::move(done)](AnyReply reply) {
        if (reply)
            done(std::move(*reply));
        else
            call.refuse(reply.error());
    });
}

void Call::reply(http::Response response) const
{
    // A visitor's own account is kept in a log other than the one that they follow.
    const auto named = request().parameter("city");
    if (m_facts->grant && request().method == "POST" &&
        (!named || named->toLongLong() == city().view().city().id.value))
        response.headers.emplace_back("Tiffin-Sequence", QByteArray::number(city().view().sequence()));
    m_facts->responder.send(std::move(response));
}

void Call::replyJson(QByteArray json, int status) const
{
    reply(http::Response::json(std::move(json), status));
}

void Call::refuse(const Error& error) const
{
    reply(problem(error));
}

void Call::refuseFor(Seconds wait) const
{
    const auto seconds = static_cast<int>(std::max(wait, 1s).count());
    auto response = problem(
        {ErrorCode::RateLimited,
         CallText::tr("There have been too many requests. Try again in %n second(s).", nullptr, seconds)});
    response.headers.emplace_back("Retry-After", QByteArray::number(seconds));
    reply(std::move(response));
}

std::shared_ptr<http::Stream> Call::stream(qsizetype largestBacklog) const
{
    return m_site->openStream(*m_facts, largestBacklog);
}

} // namespace tiffin::net
