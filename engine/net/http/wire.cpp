#include "net/http/wire.h"

#include "net/http/sockets.h"

#include <gnutls/gnutls.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace tiffin::net::http {
namespace {

MHD_Result collectField(void* fields, MHD_ValueKind kind, const char* name, std::size_t nameSize,
                        const char* value, std::size_t valueSize)
{
    QByteArray key(name, static_cast<qsizetype>(nameSize));
    QByteArray text(value ? value : "", static_cast<qsizetype>(valueSize));
    if (kind == MHD_HEADER_KIND) {
        key = std::move(key).toLower();
        text = std::move(text).trimmed();
    }
    static_cast<Fields*>(fields)->emplace_back(std::move(key), std::move(text));
    return MHD_YES;
}

bool queueAndRelease(const Link& link, int status, MHD_Response* reply)
{
    const bool queued = MHD_queue_response(link.handle, status, reply) == MHD_YES;
    MHD_destroy_response(reply);
    return queued;
}

} // namespace

Request readHead(const Link& link, const char* method, const char* path, bool behindProxy)
{
    Request request{.method = method, .path = path, .address = link.address};
    request.headers.reserve(8);
    request.query.reserve(8);
    MHD_get_connection_values_n(link.handle, MHD_HEADER_KIND, collectField, &request.headers);
    MHD_get_connection_values_n(link.handle, MHD_GET_ARGUMENT_KIND, collectField, &request.query);
    if (!behindProxy)
        return request;
    // Only the last is the proxy's own word: the client may have sent any before it.
    for (const auto& [name, value] : request.headers) {
        if (name != "x-forwarded-for")
            continue;
        const auto forwarded = lastForwarded(value);
        request.address = forwarded.isEmpty() ? link.address : forwarded;
    }
    return request;
}

qsizetype headSize(const Link& link)
{
    const auto* info = MHD_get_connection_info(link.handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    return info ? static_cast<qsizetype>(info->header_size) : 0;
}

bool queueReply(const Link& link, Response response)
{
    auto body = std::make_unique<QByteArray>(std::move(response.body));
    auto* reply = MHD_create_response_from_buffer_with_free_callback_cls(
        body->size(), const_cast<char*>(body->constData()),
        [](void* bytes) { delete static_cast<QByteArray*>(bytes); }, body.get());
    if (!reply)
        return false;
    std::ignore = body.release();

    const auto addUnlessGiven = [&](const char* name, const char* value) {
        if (!MHD_get_response_header(reply, name))
            MHD_add_response_header(reply, name, value);
    };
    for (const auto& [name, value] : response.headers)
        MHD_add_response_header(reply, name.constData(), value.constData());
    if (!response.contentType.isEmpty()) {
        addUnlessGiven("Content-Type", response.contentType.constData());
        addUnlessGiven("Cache-Control", "no-store");
        addUnlessGiven("X-Content-Type-Options", "nosniff");
    }
    return queueAndRelease(link, response.status, reply);
}

bool queueStream(const Link& link, PushStream& stream)
{
    auto* reply = stream.makeReply();
    if (!reply)
        return false;
    // Without this the kernel would hold megabytes for each client that has stopped reading.
    const int unsent = 64 * 1024;
    setsockopt(link.socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent, sizeof unsent);
    MHD_add_response_header(reply, "Content-Type", "text/event-stream");
    MHD_add_response_header(reply, "Cache-Control", "no-store");
    MHD_add_response_header(reply, "X-Accel-Buffering", "no");
    MHD_add_response_header(reply, "Connection", "close");
    return queueAndRelease(link, MHD_HTTP_OK, reply);
}

void interruptWith(const Link& link, const Response& response)
{
    const QByteArray bytes =
        "HTTP/1.1 " + QByteArray::number(response.status) + ' ' + MHD_get_reason_phrase_for(response.status) +
        "\r\nConnection: close\r\nContent-Type: " + response.contentType +
        "\r\nContent-Length: " + QByteArray::number(response.body.size()) + "\r\n\r\n" + response.body;
    if (const auto* tls = MHD_get_connection_info(link.handle, MHD_CONNECTION_INFO_GNUTLS_SESSION))
        gnutls_record_send(static_cast<gnutls_session_t>(tls->tls_session), bytes.constData(), bytes.size());
    else
        send(link.socket, bytes.constData(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

} // namespace tiffin::net::http
