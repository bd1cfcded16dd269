#pragma once

#include "core/result.h"

#include <QObject>

struct sockaddr;

namespace tiffin::net::http {

struct ListeningSocket {
    int descriptor = -1;
    quint16 port = 0;
};

Result<ListeningSocket> listenOn(const QString& host, quint16 port);

/// An IPv4 client of an IPv6 socket is written as IPv4.
QByteArray addressOf(const sockaddr* address);
/// The address that the nearest proxy added to X-Forwarded-For. Empty if it is no IP address.
QByteArray lastForwarded(const QByteArray& header);
bool isLoopback(const QByteArray& address);

/// Reads and discards for a few seconds what a client still sends to a socket that is about to be closed.
/// Otherwise the kernel resets the connection, and the client never reads why it was refused.
void lingerOn(int socket, QObject& owner);

} // namespace tiffin::net::http
