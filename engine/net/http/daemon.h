#pragma once

#include "net/http/exchange.h"
#include "net/http/listener.h"

#include <QHash>
#include <QSocketNotifier>
#include <QTimer>

struct MHD_Daemon;

namespace tiffin::net::http {

/// The listener on libmicrohttpd, whose epoll descriptor is watched by Qt's event loop.
class Daemon final : public Listener {
public:
    Daemon(ListenerOptions options, Service& service);
    ~Daemon() override;

    Result<> start();

    quint16 port() const override { return m_port; }
    const ListenerFigures& figures() const override { return m_figures; }
    void sweep() override;
    void drain(std::function<void()> done) override;

private:
    struct Callbacks;

    Time now() const;
    void run();
    void dropHungUp();
    void finishDraining();

    Link& opened(MHD_Connection* handle);
    void closed(Link& link);

    // The steps of a request, in request_steps.cpp. Each is false if the connection must be closed.
    bool begin(Link& link, const char* method, const char* path);
    bool receive(Link& link, QByteArrayView part);
    bool proceed(Link& link);
    bool respond(Link& link);
    void completed(Link& link);
    std::optional<Response> objectionTo(const Link& link);
    Response refusal(int status, const QString& detail);
    Response tooLarge(qsizetype limit);
    void awaitTransfer(Link& link, qsizetype bytes);

    ListenerOptions m_options;
    Service& m_service;
    MHD_Daemon* m_daemon = nullptr;
    quint16 m_port = 0;
    std::list<Link> m_links;
    QHash<QByteArray, int> m_linksByAddress;
    ListenerFigures m_figures;
    /// Of all the bodies that are being read.
    qsizetype m_bodyBytes = 0;
    /// The library does not watch a paused connection, so streams are also in this epoll set.
    int m_hangUps = -1;

    QSocketNotifier m_activity{QSocketNotifier::Read};
    QSocketNotifier m_hangUpActivity{QSocketNotifier::Read};
    QTimer m_runAgain;
    QTimer m_sweeps;
    QObject m_lingering;
    bool m_running = false;
    bool m_draining = false;
    std::function<void()> m_whenDrained;
};

} // namespace tiffin::net::http
