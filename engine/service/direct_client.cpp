#include "service/direct_client.h"

#include "service/engine.h"

namespace tiffin::service {

DirectClient::DirectClient(Engine& engine, std::shared_ptr<const geo::StreetMap> map, QString name)
    : m_engine(engine), m_map(std::move(map)), m_name(std::move(name))
{
    connect(&engine, &Engine::eventApplied, this, &Client::eventApplied);
    connect(&engine, &Engine::feedChanged, this, &Client::feedChanged);
}

void DirectClient::submit(Request request, ReplyHandler done)
{
    m_engine.submit(std::move(request), std::move(done));
    if (std::exchange(m_drainAsked, true))
        return;
    const auto drain = [this] {
        m_drainAsked = false;
        m_engine.drain();
    };
    QMetaObject::invokeMethod(this, drain, Qt::QueuedConnection);
}

void DirectClient::report(std::span<const Fix> fixes)
{
    m_engine.report(fixes);
}

const LiveView& DirectClient::view() const
{
    return m_engine.view();
}

const Feed& DirectClient::feed() const
{
    return m_engine.feed();
}

Time DirectClient::now() const
{
    return m_engine.now();
}

QString DirectClient::nextRequestId()
{
    // Of one width, so that the store's index of keys grows at its end.
    return m_name + u'-' + QString::number(++m_requests, 36).rightJustified(6, u'0');
}

} // namespace tiffin::service
