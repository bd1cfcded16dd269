#include "net/remote/remote_client.h"

#include "formats/packed_map.h"
#include "net/live/wire.h"
#include "protocol/json.h"

#include <QNetworkReply>
#include <QRandomGenerator>
#include <QUuid>

namespace tiffin::net {
namespace {

/// A quarter of a second, doubling to four, and spread so that a city's screens do not all come at once.
Millis pauseAfter(std::size_t rounds)
{
    const int longest = 250 << std::min<std::size_t>(rounds, 4);
    return Millis(QRandomGenerator::global()->bounded(longest / 2, longest));
}

} // namespace

RemoteClient::RemoteClient(Pairing pairing, const Clock& clock)
    : RemoteClient(std::vector{std::move(pairing)}, clock)
{
}

RemoteClient::RemoteClient(std::vector<Pairing> servers, const Clock& clock)
    : m_clock(clock),
      m_line(std::move(servers)),
      m_outbox(m_line,
               [this](const Error& error) {
                   if (m_line.servers().size() > 1)
                       drop(error);
               }),
      m_name(QUuid::createUuid().toString(QUuid::Id128))
{
    m_silence.setSingleShot(true);
    connect(&m_silence, &QTimer::timeout, this, [this] {
        drop({ErrorCode::Unreachable, tr("%1 has gone silent.").arg(QUrl(pairing().address).authority())});
    });
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &RemoteClient::listen);
    listen();
}

RemoteClient::~RemoteClient()
{
    breakOff();
}

void RemoteClient::submit(Request request, ReplyHandler done)
{
    m_outbox.add(std::move(request), std::move(done));
}

void RemoteClient::report(std::span<const Fix> fixes)
{
    // None is sent again, since a fix that is lost is soon outdated.
    if (!m_connected)
        return;
    constexpr std::size_t mostAtOnce = 1000;
    for (std::size_t from = 0; m_caller.kind == AccountKind::Administrator && from < fixes.size();
         from += mostAtOnce) {
        const auto some = fixes.subspan(from, std::min(mostAtOnce, fixes.size() - from));
        m_line.start(
            {"POST", "/v1/positions/batch", json::encode(wire::FixBatch{{some.begin(), some.end()}})});
    }
    for (const auto& fix : fixes) {
        if (fix.courierId != m_caller.courierId)
            continue;
        const auto degrees = [](double value) { return QByteArray::number(value, 'f', 7); };
        m_line.start(
            {"POST", "/v1/positions?lat=" + degrees(fix.location.lat) + "&lon=" + degrees(fix.location.lon) +
                         "&timestamp=" + QByteArray::number(qint64{fix.takenAt.time_since_epoch().count()})});
    }
}

Time RemoteClient::now() const
{
    return m_clock.now() + m_lead;
}

void RemoteClient::reconnect()
{
    if (m_retry.isActive())
        m_retry.start(0);
}

QString RemoteClient::nextRequestId()
{
    return m_name + u'-' + QString::number(++m_requests);
}

void RemoteClient::listen()
{
    m_reader = {};
    RemoteCall call{.target = "/v1/live"};
    if (m_view.sequence() > 0) {
        call.target += "?after=" + QByteArray::number(m_heard) +
                       "&heard_at=" + QByteArray::number(qint64{m_heardAt.time_since_epoch().count()});
    }
    m_stream = m_line.start(call);
    m_silence.start(patience());
    connect(m_stream, &QNetworkReply::readyRead, this, [this, stream = m_stream] {
        if (stream->attribute(QNetworkRequest::HttpStatusCodeAttribute) != 200)
            return;
        m_silence.start(patience());
        // A listener may open a dialog, and its event loop would read on before this is done.
        m_unread.splice(m_unread.end(), m_reader.read(stream->readAll()));
        const QPointer alive(this);
        while (alive && !m_unread.empty()) {
            const auto event = std::move(m_unread.front());
            m_unread.pop_front();
            if (const auto taken = take(event); !taken)
                drop(taken.error());
        }
    });
    connect(m_stream, &QNetworkReply::finished, this, [this] {
        drop(Line::failureOf(*std::exchange(m_stream, nullptr))
                 .value_or(Error{ErrorCode::Unreachable, tr("The server closed the link.")}));
    });
}

/// The stream speaks every second, and every five to a courier. Servers that are all slow are given longer.
Millis RemoteClient::patience() const
{
    constexpr Millis longest = 20s;
    if (servers().size() == 1)
        return longest;
    const auto rounds = static_cast<Millis::rep>(m_failures / servers().size());
    return std::min<Millis>(longest, (m_caller.courierId ? 8s : 4s) + rounds * 2s);
}

Result<> RemoteClient::take(const SentEvent& event)
{
    if (event.name == "resume" && m_view.sequence() > 0)
        return takeResumption();
    if (event.name == "snapshot")
        return takeOpening(event.data);
    if (event.name == "change" && m_connected)
        return takeChange(event.data);
    if (event.name == "feed" && m_connected)
        return takeFeed(event.data);
    if (event.name == "map")
        fetchMap();
    return {};
}

Result<> RemoteClient::takeOpening(const QByteArray& data)
{
    auto opening = wire::decodeOpening(data);
    TIFFIN_TRY(opening);
    m_caller = opening->caller;
    m_lead = opening->now - m_clock.now();
    // The view counts the events that it is given, which for most callers are not all the city's.
    const auto sequence = std::exchange(opening->snapshot.sequence, m_view.sequence() + 1);
    m_view.reset(opening->snapshot);
    if (sequence < m_heard)
        m_outbox.startOver();
    beConnected();
    emit viewReset();
    emit connectionChanged();
    hear(sequence, opening->now);
    return {};
}

Result<> RemoteClient::takeResumption()
{
    beConnected();
    emit connectionChanged();
    return {};
}

void RemoteClient::beConnected()
{
    m_connected = true;
    m_refusal.reset();
    fetchMap();
    m_outbox.open(m_view.city().currency);
}

Result<> RemoteClient::takeChange(const QByteArray& data)
{
    auto event = wire::decodeEvent(data, m_view.city());
    TIFFIN_TRY(event);
    const auto sequence = std::exchange(event->sequence, m_view.sequence() + 1);
    m_view.apply(*event);
    emit eventApplied(*event);
    hear(sequence, event->at);
    return {};
}

Result<> RemoteClient::takeFeed(const QByteArray& data)
{
    const auto news = wire::decodeFeed(data);
    TIFFIN_TRY(news);
    if (news->stalled && servers().size() > 1) {
        return Error{ErrorCode::Unreachable,
                     tr("%1 has lost its database.").arg(QUrl(pairing().address).authority())};
    }
    m_failures = 0;
    const bool changed = news->at != m_feed.at || !news->changesNothing();
    wire::apply(*news, m_feed);
    // Each reading is late by its journey, so only a clock that is plainly off is set back.
    const auto lead = news->now - m_clock.now();
    if (lead > m_lead || lead < m_lead - 5s)
        m_lead = lead;
    if (changed)
        emit feedChanged();
    hear(news->sequence, news->now);
    return {};
}

void RemoteClient::hear(std::int64_t sequence, Time at)
{
    m_heard = sequence;
    m_heardAt = std::max(m_heardAt, at);
    m_outbox.reach(sequence);
}

void RemoteClient::fetchMap()
{
    abandon(m_mapCall, this);
    RemoteCall call{.target = "/v1/map"};
    if (m_map)
        call.headers.emplace_back("If-None-Match", m_mapTag);
    m_mapCall = m_line.start(call);
    connect(m_mapCall, &QNetworkReply::finished, this, [this] {
        if (const auto taken = takeMap(*std::exchange(m_mapCall, nullptr)); !taken)
            drop(taken.error());
    });
}

Result<> RemoteClient::takeMap(QNetworkReply& response)
{
    if (m_map && response.attribute(QNetworkRequest::HttpStatusCodeAttribute) == 304)
        return {};
    if (auto failure = Line::failureOf(response))
        return std::move(*failure);
    auto map = formats::unpackMap(response.readAll());
    TIFFIN_TRY(map);
    m_mapTag = response.rawHeader("ETag");
    if (std::exchange(m_map, std::make_shared<const geo::StreetMap>(std::move(*map))))
        emit streetMapChanged();
    else
        emit opened();
    return {};
}

void RemoteClient::drop(const Error& error)
{
    breakOff();
    if (error.code == ErrorCode::Unauthenticated)
        m_refusal = error;
    // One server may not run the key's city, so its refusal counts only when no other takes the key.
    const bool triedAll = ++m_failures % servers().size() == 0;
    const auto cause = m_refusal.value_or(error);
    if (triedAll && m_refusal) {
        m_outbox.refuse(cause);
    } else {
        m_outbox.close();
        m_line.hangUp();
        m_line.turnToNext();
        m_retry.start(triedAll ? pauseAfter(m_failures / servers().size() - 1) : 0ms);
    }
    if (std::exchange(m_connected, false))
        emit connectionChanged();
    if (triedAll)
        emit failed(cause);
}

void RemoteClient::breakOff()
{
    abandon(m_stream, this);
    abandon(m_mapCall, this);
    m_unread.clear();
    m_silence.stop();
}

} // namespace tiffin::net
