#pragma once

#include "net/remote/line.h"
#include "protocol/message.h"

namespace tiffin::net {

/// The call of the API that carries any command or query, from its route and its fields.
RemoteCall callFor(const Request& request);

/// The reply in the body of that call's successful response.
AnyReply replyIn(const QByteArray& body, const MessageType& type, Currency currency);

} // namespace tiffin::net
