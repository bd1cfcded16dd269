#include "workspaces/city_gate.h"

#include "geo/street_map.h"

#include <QCoreApplication>
#include <QUuid>

namespace tiffin::workspaces {
namespace {

struct GateText {
    Q_DECLARE_TR_FUNCTIONS(CityGate)
};

} // namespace

CityGate::CityGate(CityId id, const QString& name, const Clock& clock, Interceptor intercept)
    : m_clock(clock),
      m_intercept(std::move(intercept)),
      m_outage(Error{ErrorCode::Unreachable}),
      m_map(std::make_shared<const geo::StreetMap>()),
      m_name(QUuid::createUuid().toString(QUuid::Id128))
{
    m_view.reset({.rows = {City{.id = id, .name = name, .timeZone = "UTC"}}});
}

void CityGate::seat(std::unique_ptr<Client> inner)
{
    if (m_inner) {
        m_inner->disconnect(this);
        // Later, since it may be the one who is speaking.
        m_inner->deleteLater();
    }
    m_inner = inner.release();
    if (!m_inner)
        return;
    m_inner->setParent(this);
    const auto takeView = [this] {
        m_view.reset(m_inner->view().snapshot());
        emit viewReset();
    };
    const auto takeMap = [this] {
        m_map = m_inner->streetMap();
        emit streetMapChanged();
    };
    connect(m_inner, &Client::viewReset, this, takeView);
    connect(m_inner, &Client::streetMapChanged, this, takeMap);
    connect(m_inner, &Client::feedChanged, this, &Client::feedChanged);
    connect(m_inner, &Client::eventApplied, this, [this](const Event& event) {
        m_view.apply(event);
        emit eventApplied(event);
    });
    // Open first, since those who hear of the new view ask about it.
    const bool wasOut = std::exchange(m_outage, std::nullopt).has_value();
    m_map = m_inner->streetMap();
    takeView();
    takeMap();
    emit feedChanged();
    if (wasOut)
        emit connectionChanged();
}

void CityGate::setOutage(std::optional<Error> outage)
{
    if (outage.has_value() == m_outage.has_value() && (!outage || outage->message == m_outage->message))
        return;
    m_outage = std::move(outage);
    if (m_outage) {
        const Error unknown{m_outage->code,
                            GateText::tr("%1 This may or may not have been done.").arg(m_outage->message)};
        for (auto& [number, request] : std::exchange(m_unanswered, {}))
            refuseLater(std::move(request.done), request.isQuery ? *m_outage : unknown);
    }
    emit connectionChanged();
}

void CityGate::submit(Request request, ReplyHandler done)
{
    if (m_intercept(request, done))
        return;
    if (m_outage)
        return refuseLater(std::move(done), *m_outage);
    m_unanswered[++m_requests] = {request.type->info.isQuery(), std::move(done)};
    m_inner->submit(std::move(request), [this, number = m_requests](AnyReply reply) {
        if (auto waiting = m_unanswered.extract(number); waiting && waiting.mapped().done)
            waiting.mapped().done(std::move(reply));
    });
}

void CityGate::report(std::span<const Fix> fixes)
{
    // They would pile up behind an engine that hangs.
    if (isConnected())
        m_inner->report(fixes);
}

QString CityGate::nextRequestId()
{
    return m_name + u'-' + QString::number(++m_keys);
}

void CityGate::refuseLater(ReplyHandler done, const Error& error)
{
    if (done)
        QMetaObject::invokeMethod(
            this, [done = std::move(done), error] { done(error); }, Qt::QueuedConnection);
}

} // namespace tiffin::workspaces
