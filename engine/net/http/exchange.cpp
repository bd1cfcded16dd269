#include "net/http/exchange.h"

#include <QAbstractEventDispatcher>

#include <microhttpd.h>

namespace tiffin::net::http {
namespace {

const QByteArray& emptyComment()
{
    static const auto comment = QByteArrayLiteral(":\n\n");
    return comment;
}

} // namespace

void Link::pause()
{
    if (!std::exchange(paused, true))
        MHD_suspend_connection(handle);
}

void Link::resume()
{
    if (!std::exchange(paused, false))
        return;
    MHD_resume_connection(handle);
    if (!runAgain->isActive())
        runAgain->start(0);
}

void Link::drop()
{
    if (std::exchange(dropped, true))
        return;
    // So that the kernel keeps nothing that was still to be sent.
    const linger reset{1, 0};
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    shutdown(socket, SHUT_RDWR);
    resume();
}

void PushStream::write(const QByteArray& bytes)
{
    if (!isOpen() || bytes.isEmpty())
        return;
    if (m_backlog == 0) {
        m_firstWrite = bytes.size();
        m_moved = true;
    }
    if (m_backlog + bytes.size() > m_largestBacklog + m_firstWrite) {
        m_overflowed = true;
        m_link->drop();
        return;
    }
    m_waiting.append(bytes);
    m_backlog += bytes.size();
    m_link->resume();
}

void PushStream::close()
{
    m_closing = true;
    if (m_link)
        m_link->resume();
}

void PushStream::onClosed(std::function<void()> callback)
{
    if (m_link)
        m_whenClosed.push_back(std::move(callback));
    else
        QMetaObject::invokeMethod(QAbstractEventDispatcher::instance(), std::move(callback),
                                  Qt::QueuedConnection);
}

MHD_Response* PushStream::makeReply()
{
    // Only for HTTP/1.0: chunks are put together in the connection's own memory.
    constexpr std::size_t blockSize = 1024;
    const auto reader = [](void* self, std::uint64_t, char* buffer, std::size_t room) {
        return static_cast<PushStream*>(self)->read(buffer, static_cast<qsizetype>(room));
    };
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, blockSize, reader, this, nullptr);
}

ssize_t PushStream::read(char* buffer, qsizetype room)
{
    if (!m_link)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (m_link->dropped || (m_closing && m_backlog == 0)) {
        // Version 0.9.75 frees a connection that its reader ends only when it next looks at its timeout, and
        // the only ones that it always looks at are those with a timeout of their own.
        MHD_set_connection_option(m_link->handle, MHD_CONNECTION_OPTION_TIMEOUT, 60U);
        return m_link->dropped ? MHD_CONTENT_READER_END_WITH_ERROR : MHD_CONTENT_READER_END_OF_STREAM;
    }
    // The library holds the headers back until some of the body follows.
    if (!std::exchange(m_begun, true) && m_backlog == 0)
        write(emptyComment());
    if (m_backlog == 0) {
        m_link->pause();
        return 0;
    }

    qsizetype filled = 0;
    while (filled < room && !m_waiting.isEmpty()) {
        const auto& first = m_waiting.constFirst();
        const auto count = std::min(room - filled, first.size() - m_taken);
        std::copy_n(first.constData() + m_taken, count, buffer + filled);
        filled += count;
        m_taken += count;
        if (m_taken == first.size()) {
            m_waiting.removeFirst();
            m_taken = 0;
        }
    }
    m_backlog -= filled;
    m_moved = true;
    return filled;
}

bool PushStream::keepUp(Time now, Seconds heartbeat, Seconds patience)
{
    if (std::exchange(m_moved, false))
        m_movedAt = now;
    if (m_backlog > 0 || m_closing)
        return now - m_movedAt < patience;
    if (now - m_movedAt >= heartbeat)
        write(emptyComment());
    return true;
}

void PushStream::finish()
{
    m_link = nullptr;
    m_waiting = {};
    m_backlog = 0;
    for (const auto& callback : std::exchange(m_whenClosed, {}))
        callback();
}

void Exchange::markAnswered()
{
    stage = Stage::Answered;
    link->resume();
}

struct Responder::Duty {
    explicit Duty(std::shared_ptr<Exchange> owed) : exchange(std::move(owed)) {}
    Duty(const Duty&) = delete;
    ~Duty()
    {
        if (exchange->awaitsAnswer())
            exchange->markAnswered();
    }

    std::shared_ptr<Exchange> exchange;
};

Responder::Responder(const std::shared_ptr<Exchange>& exchange) : m_duty(std::make_shared<Duty>(exchange)) {}

void Responder::send(Response response) const
{
    if (!m_duty || !m_duty->exchange->awaitsAnswer())
        return;
    m_duty->exchange->response = std::move(response);
    m_duty->exchange->markAnswered();
}

std::shared_ptr<Stream> Responder::stream(qsizetype largestBacklog) const
{
    if (!m_duty || !m_duty->exchange->awaitsAnswer())
        return std::make_shared<PushStream>(nullptr, 0);
    auto& exchange = *m_duty->exchange;
    exchange.stream = std::make_shared<PushStream>(exchange.link, largestBacklog);
    exchange.markAnswered();
    return exchange.stream;
}

} // namespace tiffin::net::http
