#include "net/http/daemon.h"
#include "net/http/language.h"
#include "net/http/wire.h"

#include <QCoreApplication>

#include <sys/epoll.h>

namespace tiffin::net::http {
namespace {

struct RequestText {
    Q_DECLARE_TR_FUNCTIONS(Listener)
};

constexpr qsizetype slowestBytesPerSecond = 16 * 1024;
constexpr qsizetype mostBodyBytes = 256 << 20;
/// Bodies up to this size are read even when large ones have filled the room.
constexpr qsizetype smallBody = 16 * 1024;

} // namespace

Response Daemon::refusal(int status, const QString& detail)
{
    auto response = m_service.refusal(status, detail);
    response.headers.emplace_back("Connection", "close");
    if (status == 429 || status == 503)
        response.headers.emplace_back("Retry-After", "5");
    return response;
}

Response Daemon::tooLarge(qsizetype limit)
{
    return refusal(413, RequestText::tr("The body is over this route's limit of %1 bytes.").arg(limit));
}

void Daemon::awaitTransfer(Link& link, qsizetype bytes)
{
    link.deadline = now() + m_options.limits.transfer + Seconds(bytes / slowestBytesPerSecond);
}

std::optional<Response> Daemon::objectionTo(const Link& link)
{
    const auto& limits = m_options.limits;
    auto& exchange = *link.exchange;
    const SpokenIn callers(languageOf(exchange.request));
    if (link.surplus)
        return refusal(429,
                       RequestText::tr("Too many connections are open. Close some, or try again later."));
    if (headSize(link) > limits.headerBytes || exchange.request.headers.size() > limits.headers) {
        return refusal(431, RequestText::tr("A request may have %1 headers, in %2 bytes with its first line.")
                                .arg(limits.headers)
                                .arg(limits.headerBytes));
    }
    const auto length = exchange.request.header("content-length").toULongLong();
    if (length == 0 && !valueIn(exchange.request.headers, "transfer-encoding"))
        return std::nullopt;
    exchange.bodyLimit = m_service.bodyLimit(exchange.request);
    if (std::cmp_greater(length, exchange.bodyLimit))
        return tooLarge(exchange.bodyLimit);
    return std::nullopt;
}

bool Daemon::begin(Link& link, const char* method, const char* path)
{
    link.exchange = std::make_shared<Exchange>();
    link.exchange->link = &link;
    link.exchange->request = readHead(link, method, path, m_options.behindProxy);
    awaitTransfer(link, 0);
    link.exchange->response = objectionTo(link);
    if (!link.exchange->response)
        return true;
    if (link.exchange->response->status != 431)
        return respond(link);
    // Such a head may have left the library no room for a reply's.
    ++m_figures.replies[4];
    interruptWith(link, *link.exchange->response);
    return false;
}

bool Daemon::receive(Link& link, QByteArrayView part)
{
    auto& exchange = *link.exchange;
    auto& body = exchange.request.body;
    if (exchange.stage != Exchange::Stage::Reading)
        return true;
    const auto size = body.size() + part.size();
    const bool crowded = size > smallBody && m_bodyBytes + part.size() > mostBodyBytes;
    if (size > exchange.bodyLimit || crowded) {
        const SpokenIn callers(languageOf(exchange.request));
        ++m_figures.replies[4];
        interruptWith(link, crowded ? refusal(429, RequestText::tr("Too many large bodies are on their way."))
                                    : tooLarge(exchange.bodyLimit));
        return false;
    }
    // Time is earned by what has come, so that declaring a long body buys none.
    *link.deadline += Seconds(size / slowestBytesPerSecond - body.size() / slowestBytesPerSecond);
    body.append(part);
    m_bodyBytes += part.size();
    return true;
}

bool Daemon::proceed(Link& link)
{
    auto& exchange = *link.exchange;
    if (exchange.stage == Exchange::Stage::Reading) {
        m_bodyBytes -= exchange.request.body.size();
        auto request = std::exchange(exchange.request, {});
        const SpokenIn callers(languageOf(request));
        if (m_draining) {
            exchange.response = refusal(503, RequestText::tr("The server is stopping."));
            return respond(link);
        }
        link.deadline.reset();
        exchange.stage = Exchange::Stage::Handling;
        exchange.accepted = true;
        ++m_figures.unanswered;
        m_service.handle(std::move(request), Responder(link.exchange));
    }
    if (exchange.stage == Exchange::Stage::Handling)
        link.pause();
    return exchange.stage != Exchange::Stage::Answered || respond(link);
}

bool Daemon::respond(Link& link)
{
    auto& exchange = *link.exchange;
    exchange.stage = Exchange::Stage::Sending;
    if (exchange.stream) {
        exchange.accepted = false;
        --m_figures.unanswered;
        ++m_figures.streams;
        ++m_figures.replies[2];
        epoll_event hangUp{EPOLLRDHUP | EPOLLONESHOT, {.ptr = &link}};
        epoll_ctl(m_hangUps, EPOLL_CTL_ADD, link.socket, &hangUp);
        if (m_draining)
            exchange.stream->close();
        return queueStream(link, *exchange.stream);
    }
    auto response = exchange.response ? std::move(*exchange.response)
                                      : refusal(500, RequestText::tr("The request was left unanswered."));
    if (m_draining)
        response.headers.emplace_back("Connection", "close");
    ++m_figures.replies.at(std::clamp(response.status / 100, 1, 5));
    awaitTransfer(link, response.body.size());
    return queueReply(link, std::move(response));
}

void Daemon::completed(Link& link)
{
    const auto exchange = std::exchange(link.exchange, nullptr);
    if (!exchange)
        return;
    exchange->link = nullptr;
    link.deadline = now() + m_options.limits.idle;
    m_bodyBytes -= exchange->request.body.size();
    m_figures.unanswered -= exchange->accepted ? 1 : 0;
    if (!exchange->stream)
        return;
    if (exchange->stage == Exchange::Stage::Sending) {
        --m_figures.streams;
        epoll_ctl(m_hangUps, EPOLL_CTL_DEL, link.socket, nullptr);
    }
    m_figures.dropped += exchange->stream->hasOverflowed() ? 1 : 0;
    exchange->stream->finish();
}

} // namespace tiffin::net::http
