#pragma once

#include "client/client.h"
#include "net/remote/event_reader.h"
#include "net/remote/outbox.h"

namespace tiffin::net {

/// The screens' client of an engine on another machine.
///
/// It follows the live stream, and when that drops it keeps what it last saw and tries again for ever, on
/// each of its servers in turn. Use it only after `opened`: until then its view has no city.
class RemoteClient final : public Client {
    Q_OBJECT

public:
    /// The clock carries the city's time on between the server's readings. It must outlive the client.
    RemoteClient(Pairing pairing, const Clock& clock);
    /// Servers of one database, in the order in which they are tried.
    RemoteClient(std::vector<Pairing> servers, const Clock& clock);
    ~RemoteClient() override;

    void submit(Request request, ReplyHandler done) override;
    void report(std::span<const Fix> fixes) override;
    const LiveView& view() const override { return m_view; }
    const Feed& feed() const override { return m_feed; }
    Time now() const override;
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_map; }
    Caller caller() const override { return m_caller; }
    bool isConnected() const override { return m_connected; }

    /// The server that it follows, or is trying.
    const Pairing& pairing() const { return m_line.pairing(); }
    const std::vector<Pairing>& servers() const { return m_line.servers(); }
    void pin(std::size_t server, const QString& fingerprint) { m_line.pin(server, fingerprint); }
    bool isOpen() const { return m_map != nullptr; }
    /// The server's last event that it has heard of, whether or not this caller may see it.
    std::int64_t heardSequence() const { return m_heard; }
    bool isIdle() const { return m_outbox.isEmpty(); }
    /// Tries now, instead of after the pause.
    void reconnect();

signals:
    /// The view and the street map have come for the first time.
    void opened();
    /// No server could be followed. They are tried again unless the code is Unauthenticated.
    void failed(const tiffin::Error& error);

private:
    QString nextRequestId() override;
    void listen();
    Result<> take(const SentEvent& event);
    Result<> takeOpening(const QByteArray& data);
    Result<> takeResumption();
    void beConnected();
    Millis patience() const;
    Result<> takeChange(const QByteArray& data);
    Result<> takeFeed(const QByteArray& data);
    void hear(std::int64_t sequence, Time at);
    void fetchMap();
    Result<> takeMap(QNetworkReply& response);
    void drop(const Error& error);
    void breakOff();

    const Clock& m_clock;
    Line m_line;
    Outbox m_outbox;
    QPointer<QNetworkReply> m_stream;
    QPointer<QNetworkReply> m_mapCall;
    EventReader m_reader;
    std::list<SentEvent> m_unread;
    QTimer m_retry;
    QTimer m_silence;
    /// Since a server was last followed.
    std::size_t m_failures = 0;
    /// A server of this round has refused the key.
    std::optional<Error> m_refusal;
    bool m_connected = false;

    Caller m_caller;
    LiveView m_view;
    Feed m_feed;
    std::shared_ptr<const geo::StreetMap> m_map;
    QByteArray m_mapTag;
    std::int64_t m_heard = 0;
    /// By the servers' clock.
    Time m_heardAt;
    /// How far the server's clock is ahead of this machine's.
    Millis m_lead{};
    QString m_name;
    std::int64_t m_requests = 0;
};

} // namespace tiffin::net
