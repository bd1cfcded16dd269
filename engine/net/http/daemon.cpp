#include "net/http/daemon.h"

#include "net/http/sockets.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

#include <microhttpd.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace tiffin::net::http {
namespace {

struct DaemonText {
    Q_DECLARE_TR_FUNCTIONS(Listener)
};

/// Holds a request's head and a piece of its body or reply. It is most of what an open stream costs.
constexpr std::size_t memoryPerConnection = 14 * 1024;
/// Connections past the limit that are accepted so as to be told 429.
constexpr int spareConnections = 128;
/// Left for the database, the maps and outgoing calls.
constexpr int otherFiles = 256;

Link& linkOf(MHD_Connection* handle)
{
    return *static_cast<Link*>(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context);
}

} // namespace

struct Daemon::Callbacks {
    static void connection(void* self, MHD_Connection* handle, void** context,
                           MHD_ConnectionNotificationCode code)
    {
        if (code == MHD_CONNECTION_NOTIFY_STARTED)
            *context = &static_cast<Daemon*>(self)->opened(handle);
        else if (*context)
            static_cast<Daemon*>(self)->closed(*static_cast<Link*>(std::exchange(*context, nullptr)));
    }

    static MHD_Result request(void* self, MHD_Connection* handle, const char* path, const char* method,
                              const char* /*version*/, const char* part, std::size_t* partSize,
                              void** context)
    {
        auto& daemon = *static_cast<Daemon*>(self);
        if (!*context) {
            auto& link = linkOf(handle);
            *context = &link;
            return daemon.begin(link, method, path) ? MHD_YES : MHD_NO;
        }
        auto& link = *static_cast<Link*>(*context);
        if (link.dropped)
            return MHD_NO;
        const auto size = static_cast<qsizetype>(std::exchange(*partSize, 0));
        return (size > 0 ? daemon.receive(link, {part, size}) : daemon.proceed(link)) ? MHD_YES : MHD_NO;
    }

    static void completion(void* self, MHD_Connection* /*handle*/, void** context,
                           MHD_RequestTerminationCode /*how*/)
    {
        if (*context)
            static_cast<Daemon*>(self)->completed(*static_cast<Link*>(std::exchange(*context, nullptr)));
    }
};

Result<std::unique_ptr<Listener>> Listener::open(const ListenerOptions& options, Service& service)
{
    auto daemon = std::make_unique<Daemon>(options, service);
    TIFFIN_TRY(daemon->start());
    return std::unique_ptr<Listener>(std::move(daemon));
}

Daemon::Daemon(ListenerOptions options, Service& service) : m_options(std::move(options)), m_service(service)
{
    const auto room = std::max<std::int64_t>(raiseOpenFileLimit() - spareConnections - otherFiles, 16);
    m_options.limits.connections =
        static_cast<int>(std::min<std::int64_t>(m_options.limits.connections, room));
    m_figures.mostConnections = m_options.limits.connections;
    m_runAgain.setSingleShot(true);
    QObject::connect(&m_activity, &QSocketNotifier::activated, [this] { run(); });
    QObject::connect(&m_hangUpActivity, &QSocketNotifier::activated, [this] { dropHungUp(); });
    QObject::connect(&m_runAgain, &QTimer::timeout, [this] { run(); });
    QObject::connect(&m_sweeps, &QTimer::timeout, [this] { sweep(); });
}

Result<> Daemon::start()
{
    const auto socket = listenOn(m_options.host, m_options.port);
    TIFFIN_TRY(socket);
    m_port = socket->port;

    unsigned flags = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME;
    std::vector<MHD_OptionItem> settings{
        {MHD_OPTION_LISTEN_SOCKET, socket->descriptor, nullptr},
        {MHD_OPTION_CONNECTION_LIMIT, m_options.limits.connections + spareConnections, nullptr},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, memoryPerConnection, nullptr}};
    if (auto& certificate = m_options.certificate) {
        flags |= MHD_USE_TLS;
        settings.push_back({MHD_OPTION_HTTPS_MEM_CERT, 0, certificate->chain.data()});
        settings.push_back({MHD_OPTION_HTTPS_MEM_KEY, 0, certificate->key.data()});
        settings.push_back(
            {MHD_OPTION_HTTPS_PRIORITIES, 0, const_cast<char*>("NORMAL:-VERS-TLS1.0:-VERS-TLS1.1")});
    }
    settings.push_back({MHD_OPTION_END, 0, nullptr});

    m_hangUps = epoll_create1(EPOLL_CLOEXEC);
    m_daemon = MHD_start_daemon(flags, 0, nullptr, nullptr, &Callbacks::request, this, MHD_OPTION_ARRAY,
                                settings.data(), MHD_OPTION_NOTIFY_CONNECTION, &Callbacks::connection, this,
                                MHD_OPTION_NOTIFY_COMPLETED, &Callbacks::completion, this, MHD_OPTION_END);
    if (!m_daemon || m_hangUps < 0)
        return Error{ErrorCode::Unreachable,
                     DaemonText::tr("The HTTP server could not start: %1.").arg(qt_error_string(errno))};

    m_activity.setSocket(MHD_get_daemon_info(m_daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd);
    m_activity.setEnabled(true);
    m_hangUpActivity.setSocket(m_hangUps);
    m_hangUpActivity.setEnabled(true);
    m_sweeps.start(1s);
    return {};
}

Daemon::~Daemon()
{
    m_activity.setEnabled(false);
    m_hangUpActivity.setEnabled(false);
    if (m_daemon) {
        // The library cannot stop with a connection paused.
        m_draining = true;
        for (auto& link : m_links) {
            link.dropped = true;
            link.resume();
        }
        MHD_run(m_daemon);
        MHD_stop_daemon(m_daemon);
    }
    if (m_hangUps >= 0)
        close(m_hangUps);
}

Time Daemon::now() const
{
    if (m_options.clock)
        return m_options.clock->now();
    return Time(std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch()));
}

void Daemon::run()
{
    if (m_running)
        return;
    {
        const QScopedValueRollback running(m_running, true);
        MHD_run(m_daemon);
    }
    // No time to wait means that work is left. Longer waits are left to the sweep.
    if (MHD_UNSIGNED_LONG_LONG wait = 0;
        MHD_get_timeout(m_daemon, &wait) == MHD_YES && wait == 0 && !m_runAgain.isActive())
        m_runAgain.start(0);
    if (m_whenDrained && m_figures.unanswered == 0)
        finishDraining();
}

void Daemon::dropHungUp()
{
    std::array<epoll_event, 256> events{};
    const int count = epoll_wait(m_hangUps, events.data(), events.size(), 0);
    for (const auto& event : std::span(events).first(std::max(count, 0)))
        static_cast<Link*>(event.data.ptr)->drop();
}

void Daemon::sweep()
{
    const auto time = now();
    for (auto& link : m_links) {
        if (link.dropped)
            continue;
        auto* stream = link.exchange ? link.exchange->stream.get() : nullptr;
        const bool late = stream
                              ? !stream->keepUp(time, m_options.limits.heartbeat, m_options.limits.transfer)
                              : link.deadline && time >= *link.deadline;
        if (late) {
            m_figures.dropped += link.exchange ? 1 : 0;
            link.drop();
        }
    }
    // After a spell at its limit, the library listens again only when it is run.
    m_runAgain.start(0);
}

void Daemon::drain(std::function<void()> done)
{
    m_draining = true;
    m_whenDrained = std::move(done);
    if (const int socket = MHD_quiesce_daemon(m_daemon); socket != MHD_INVALID_SOCKET)
        close(socket);
    for (const auto& link : m_links) {
        if (link.exchange && link.exchange->stream)
            link.exchange->stream->close();
    }
    m_runAgain.start(0);
    QTimer::singleShot(10s, &m_sweeps, [this] { finishDraining(); });
}

void Daemon::finishDraining()
{
    // Not from within this object's own slots, since the callback may destroy it.
    if (auto done = std::exchange(m_whenDrained, {}))
        QMetaObject::invokeMethod(&m_sweeps, std::move(done), Qt::QueuedConnection);
}

Link& Daemon::opened(MHD_Connection* handle)
{
    auto& link = m_links.emplace_front();
    link.place = m_links.begin();
    link.handle = handle;
    link.runAgain = &m_runAgain;
    link.socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    link.address =
        addressOf(MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);

    const auto& limits = m_options.limits;
    const int fromThere = ++m_linksByAddress[link.address];
    const bool exempt = m_options.behindProxy || isLoopback(link.address);
    link.surplus =
        ++m_figures.connections > limits.connections || (!exempt && fromThere > limits.connectionsPerAddress);
    link.deadline = now() + (link.surplus ? 2s : limits.idle);
    // One address that goes on connecting would otherwise fill the places of all the others.
    if (!exempt && fromThere > limits.connectionsPerAddress + spareConnections)
        link.drop();
    return link;
}

void Daemon::closed(Link& link)
{
    if (link.exchange)
        completed(link);
    if (!link.dropped)
        lingerOn(link.socket, m_lingering);
    if (--m_linksByAddress[link.address] == 0)
        m_linksByAddress.remove(link.address);
    --m_figures.connections;
    m_links.erase(link.place);
}

} // namespace tiffin::net::http
