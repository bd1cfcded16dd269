#include "workspaces/serving.h"

#include "core/user_folders.h"
#include "net/api/assembly.h"
#include "net/redis/position_exchange.h"
#include "store/workspace_lock.h"
#include "workspaces/city_clients.h"
#include "workspaces/workspace.h"

#include <QFileInfo>
#include <QSysInfo>
#include <QTimer>
#include <QUrl>

namespace tiffin::workspaces {
namespace {

QString addressFor(bool tls, const QString& host, quint16 port)
{
    QUrl url;
    url.setScheme(tls ? "https" : "http");
    url.setHost(host);
    url.setPort(port);
    return url.toString();
}

bool isEveryAddress(const QString& host)
{
    return host == "0.0.0.0" || host == "::";
}

Result<std::optional<net::http::Certificate>> certificateFor(const QString& database,
                                                             const ServingOptions& options)
{
    if (!options.protection || options.protection == Protection::Proxy)
        return std::nullopt;
    QStringList hosts{"localhost", "127.0.0.1", "::1", QSysInfo::machineHostName(),
                      QUrl(options.publicUrl).host()};
    if (!isEveryAddress(options.host))
        hosts += options.host;
    hosts.removeDuplicates();
    const auto certificate = options.protection == Protection::OwnCertificate
                                 ? net::http::Certificate::read(options.certificateFile, options.keyFile)
                                 : net::http::Certificate::keptIn(certificateFileOf(database), hosts);
    TIFFIN_TRY(certificate);
    return *certificate;
}

QString redisStateOf(const net::redis::PositionExchange* positions)
{
    const bool troubled = positions && !positions->trouble().isEmpty();
    if (positions && positions->hasRedis())
        return troubled ? "lost" : "ok";
    return troubled ? "missing" : "";
}

} // namespace

QString certificateFileOf(const QString& database)
{
    if (database.contains("://"))
        return dataFolder() + "/certificate.pem";
    return QFileInfo(database).absoluteFilePath() + ".pem";
}

ServingOptions ServingOptions::of(const Sharing& sharing)
{
    ServingOptions options{.port = static_cast<quint16>(sharing.port)};
    if (!sharing.shared)
        return options;
    if (sharing.protection != Protection::Proxy)
        options.host = "0.0.0.0";
    options.protection = sharing.protection;
    options.certificateFile = sharing.certificateFile;
    options.keyFile = sharing.keyFile;
    options.publicUrl = sharing.publicUrl;
    return options;
}

/// All that lives on the server's thread.
class Serving::Server : public QObject {
public:
    Result<> open(Serving& serving, const Workspace& workspace, const ServingOptions& options,
                  const std::optional<net::http::Certificate>& certificate)
    {
        m_clients = workspace.makeClients();
        m_site = net::assembleSite(m_clients->all(), workspace.messageTypes(),
                                   {.fingerprint = serving.m_fingerprint,
                                    .limits = options.rates,
                                    .outageOf = std::bind_front(&CityClients::outageOf, m_clients.get()),
                                    .redisState = std::bind_front(redisStateOf, workspace.positions())});
        connect(m_clients.get(), &CityClients::added, m_site.get(), &net::Site::addCity);
        auto listener =
            net::http::Listener::open({options.host, options.port, certificate,
                                       options.protection == Protection::Proxy, options.connections},
                                      *m_site);
        TIFFIN_TRY(listener);
        m_listener = std::move(*listener);
        net::addListenerMetrics(*m_site, *m_listener);

        const bool tls = certificate.has_value();
        serving.m_port = m_listener->port();
        serving.m_url = addressFor(tls, options.host, serving.m_port);
        serving.m_publicUrl = options.publicUrl;
        if (options.publicUrl.isEmpty())
            serving.m_publicUrl =
                addressFor(tls, isEveryAddress(options.host) ? QSysInfo::machineHostName() : options.host,
                           serving.m_port);
        m_site->setPublicUrl(serving.m_publicUrl);
        m_database = workspace.database();
        store::WorkspaceLock::announce(m_database, serving.m_publicUrl);

        auto* counts = new QTimer(this);
        counts->callOnTimeout(this, [this, &serving] { serving.m_streams = m_listener->figures().streams; });
        counts->start(200ms);
        return {};
    }

    void stop()
    {
        store::WorkspaceLock::announce(m_database, {});
        if (m_listener)
            m_listener->drain([this] { thread()->quit(); });
        else
            thread()->quit();
    }

private:
    QString m_database;
    std::unique_ptr<CityClients> m_clients;
    std::unique_ptr<net::Site> m_site;
    std::unique_ptr<net::http::Listener> m_listener;
};

Result<std::unique_ptr<Serving>> Serving::start(const Workspace& workspace, const ServingOptions& options)
{
    const auto certificate = certificateFor(workspace.database(), options);
    TIFFIN_TRY(certificate);
    std::unique_ptr<Serving> serving(new Serving);
    // A certificate of the user's own is renewed, so nobody should pin it.
    if (options.protection == Protection::GeneratedCertificate)
        serving->m_fingerprint = (*certificate)->fingerprint();

    auto* server = serving->m_server = new Server;
    server->moveToThread(&serving->m_thread);
    QObject::connect(&serving->m_thread, &QThread::finished, server, &QObject::deleteLater);
    serving->m_thread.setObjectName("server");
    serving->m_thread.start();
    Result<> opened;
    QMetaObject::invokeMethod(
        server, [&] { opened = server->open(*serving, workspace, options, *certificate); },
        Qt::BlockingQueuedConnection);
    TIFFIN_TRY(opened);
    return serving;
}

Serving::~Serving()
{
    QMetaObject::invokeMethod(m_server, [server = m_server] { server->stop(); }, Qt::QueuedConnection);
    m_thread.wait();
}

} // namespace tiffin::workspaces
