#include "client/rewinding_client.h"

#include "client/past_answers.h"
#include "client/past_city.h"
#include "protocol/catalog.h"

#include <QUuid>

namespace tiffin {

RewindingClient::RewindingClient(Client& present, QObject* parent)
    : Client(parent), m_present(present), m_name(QUuid::createUuid().toString(QUuid::Id128))
{
    for (const auto signal : {&Client::viewReset, &Client::feedChanged}) {
        connect(&present, signal, this, [this, signal] {
            if (!m_past)
                emit(this->*signal)();
        });
    }
    connect(&present, &Client::eventApplied, this, &RewindingClient::followPresent);
    // The events that a reset passes over may have held an erasure.
    connect(&present, &Client::viewReset, this, &RewindingClient::readDetailsAgain);
    connect(&present, &Client::streetMapChanged, this, &Client::streetMapChanged);
    connect(&present, &Client::connectionChanged, this, &Client::connectionChanged);
}

RewindingClient::~RewindingClient() = default;

bool RewindingClient::mayRewind() const
{
    const auto kind = caller().kind;
    return kind == AccountKind::Administrator || kind == AccountKind::Dispatcher;
}

const LiveView& RewindingClient::view() const
{
    return m_past ? m_past->view() : m_present.view();
}

const Feed& RewindingClient::feed() const
{
    return m_past ? m_past->feed() : m_present.feed();
}

Time RewindingClient::now() const
{
    return m_past ? m_past->at() : m_present.now();
}

QString RewindingClient::nextRequestId()
{
    return m_name + u'-' + QString::number(++m_requests, 36);
}

void RewindingClient::report(std::span<const Fix> fixes)
{
    if (!m_wanted)
        m_present.report(fixes);
}

void RewindingClient::followPresent(const Event& event)
{
    if (!m_past)
        emit eventApplied(event);
    if (event.kind == EraseCustomer::info.name)
        readDetailsAgain();
}

/// Whoever is erased goes from the past too, at once.
void RewindingClient::readDetailsAgain()
{
    if (!m_wanted)
        return;
    if (m_past)
        m_past->doubtDetails();
    m_outdated = m_asking;
    askForWanted();
}

void RewindingClient::rewindTo(Time at)
{
    m_wanted = at;
    askForWanted();
}

void RewindingClient::goLive()
{
    m_wanted.reset();
    m_outdated = m_asking;
    // The screens may hold its rows until they have heard.
    if (const auto past = std::exchange(m_past, nullptr)) {
        ++m_views;
        emit viewReset();
        emit feedChanged();
        emit rewoundChanged();
    }
    emit jumped();
}

void RewindingClient::askForWanted()
{
    if (m_asking || !m_wanted)
        return;
    m_asking = true;
    m_present.send(Actor::dispatcher(), m_past ? m_past->queryFor(*m_wanted) : GetMoment{*m_wanted}, this,
                   [this, asked = *m_wanted](const Result<Moment>& moment) {
                       m_asking = false;
                       if (std::exchange(m_outdated, false))
                           askForWanted();
                       else
                           show(asked, moment);
                   });
}

void RewindingClient::show(Time asked, const Result<Moment>& moment)
{
    const auto& live = m_present.view();
    auto first = m_past ? nullptr : std::make_unique<PastCity>(live.city().currency, live.transitions());
    const auto taken = moment ? (first ? first : m_past)
                                    ->take(*moment, [this](const Event& event) { emit eventApplied(event); })
                              : moment.error();
    const bool entering = first && taken;
    if (entering)
        m_past = std::move(first);
    if (m_wanted == asked)
        m_wanted = m_past ? std::optional(m_past->at()) : std::nullopt;
    else
        askForWanted();
    if (!taken)
        return emit jumpFailed(taken.error());
    if (moment->base) {
        ++m_views;
        emit viewReset();
    }
    emit feedChanged();
    if (entering)
        emit rewoundChanged();
    emit jumped();
}

void RewindingClient::submit(Request request, ReplyHandler done)
{
    const auto& info = request.type->info;
    if (info.isQuery() && !info.traits.slow)
        return ask(request, done);
    if (info.isQuery() || !m_wanted)
        return m_present.submit(std::move(request), std::move(done));
    replySoon(std::move(done),
              Error{ErrorCode::Forbidden, tr("The past cannot be changed. Go back to live first.")});
}

void RewindingClient::ask(const Request& query, const ReplyHandler& done)
{
    if (!done)
        return;
    const auto onward = m_past ? queryAsOf(*m_past, query) : query;
    const auto answer = [self = QPointer(this), query, done, views = m_views](AnyReply reply) {
        if (!self)
            return;
        // The answer is of another time than the screens now show.
        if (views != self->m_views)
            return self->ask(query, done);
        if (!self->m_past)
            return done(std::move(reply));
        auto rest = query;
        if (cutToMoment(*self->m_past, rest, reply))
            done(std::move(reply));
        else
            self->ask(rest, done);
    };
    if (onward)
        m_present.submit(*onward, answer);
    else
        replySoon(answer, answerFrom(*m_past, query));
}

void RewindingClient::replySoon(ReplyHandler done, AnyReply reply)
{
    if (done) {
        QMetaObject::invokeMethod(
            this, [done = std::move(done), reply = std::move(reply)] { done(reply); }, Qt::QueuedConnection);
    }
}

} // namespace tiffin
