#include "app/desktop/workspace_hosting.h"

#include "workspaces/city_clients.h"
#include "workspaces/serving.h"

#include <QNetworkInterface>

namespace tiffin::app {

WorkspaceHosting::WorkspaceHosting(const workspaces::Workspace& workspace,
                                   const workspaces::CityClients& cities, HostingOptions options)
    : m_workspace(workspace), m_cities(cities), m_options(std::move(options))
{
    const auto all = cities.all();
    const auto running = std::ranges::find_if(all, &Client::isConnected);
    (running == all.end() ? all.front() : *running)
        ->send(Actor::system(), GetSharing{}, this,
               [this](const Result<Sharing>& remembered) { resume(remembered); });
}

WorkspaceHosting::~WorkspaceHosting() = default;

Hosting::State WorkspaceHosting::state() const
{
    if (!m_serving)
        return {.sharing = m_sharing, .fault = m_fault};
    return {
        m_sharing, QString(m_serving->url()).replace("//0.0.0.0", "//127.0.0.1"), {}, m_serving->streams()};
}

QString WorkspaceHosting::nearbyHost() const
{
    for (const auto& address : QNetworkInterface::allAddresses()) {
        if (address.protocol() == QHostAddress::IPv4Protocol && address.isGlobal())
            return address.toString();
    }
    return {};
}

void WorkspaceHosting::resume(const Result<Sharing>& remembered)
{
    if (!remembered)
        m_fault = remembered.error().message;
    else if (serve(*remembered) && m_sharing.fingerprint != remembered->fingerprint)
        remember(0, [](const Result<>&) {});
    emit changed();
}

void WorkspaceHosting::apply(const Sharing& sharing, std::function<void(Result<>)> done)
{
    const auto before = m_sharing;
    const auto wanted = sharing.checked();
    const auto served = wanted ? serve(*wanted) : wanted.error();
    if (wanted && !served)
        std::ignore = serve(before);
    emit changed();
    if (served)
        return remember(0, std::move(done));
    QMetaObject::invokeMethod(this, [done = std::move(done), served] { done(served); }, Qt::QueuedConnection);
}

Result<> WorkspaceHosting::serve(const Sharing& sharing)
{
    m_serving.reset();
    m_sharing = sharing;
    auto options = workspaces::ServingOptions::of(sharing);
    if (!m_options.onlyHost.isEmpty())
        options.host = m_options.onlyHost;
    auto serving = workspaces::Serving::start(m_workspace, options);
    m_fault = serving ? QString() : serving.error().message;
    TIFFIN_TRY(serving);
    m_serving = std::move(*serving);
    m_sharing.fingerprint = QString::fromLatin1(m_serving->fingerprint());
    return {};
}

// Each city tells its own screens the public address.
void WorkspaceHosting::remember(std::size_t fromCity, std::function<void(Result<>)> done)
{
    const auto cities = m_cities.all();
    while (fromCity < cities.size() && !cities[fromCity]->isConnected())
        ++fromCity;
    if (fromCity == cities.size())
        return done({});
    cities[fromCity]->send(Actor::system(), SaveSharing{m_sharing}, this,
                           [this, fromCity, done = std::move(done)](const Result<Done>& saved) {
                               saved ? remember(fromCity + 1, done) : done(saved.error());
                           });
}

} // namespace tiffin::app
