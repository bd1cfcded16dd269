#pragma once

#include "net/http/exchange.h"

/// Requests and replies, to and from the library's forms.
namespace tiffin::net::http {

Request readHead(const Link& link, const char* method, const char* path, bool behindProxy);
/// Of the request line and the headers, in bytes.
qsizetype headSize(const Link& link);

bool queueReply(const Link& link, Response response);
bool queueStream(const Link& link, PushStream& stream);
/// For where the library takes no reply, such as the middle of a body. The connection must then be closed.
void interruptWith(const Link& link, const Response& response);

} // namespace tiffin::net::http
