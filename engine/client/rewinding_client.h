#pragma once

#include "client/client.h"

namespace tiffin {

class PastCity;
struct Moment;

/// Stands between the screens and a client. It passes everything through until it is rewound, and then shows
/// a past moment instead: it refuses commands, and answers queries only as far as that moment knew.
class RewindingClient final : public Client {
    Q_OBJECT

public:
    /// The other client must outlive it.
    explicit RewindingClient(Client& present, QObject* parent = nullptr);
    ~RewindingClient() override;

    /// Whether the account sees the whole city, which a past moment is.
    bool mayRewind() const;
    /// The moment shows once it has been read. Of those asked for meanwhile, only the last is read next.
    void rewindTo(Time at);
    void goLive();
    /// The moment that is shown or on its way. None while live.
    std::optional<Time> wanted() const { return m_wanted; }
    bool isJumping() const { return m_asking; }
    /// Null while live.
    const PastCity* past() const { return m_past.get(); }

    void submit(Request request, ReplyHandler done) override;
    void report(std::span<const Fix> fixes) override;
    const LiveView& view() const override;
    const Feed& feed() const override;
    Time now() const override;
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_present.streetMap(); }
    Caller caller() const override { return m_present.caller(); }
    bool isConnected() const override { return m_present.isConnected(); }
    bool isRewound() const override { return m_past != nullptr; }
    Client& present() override { return m_present; }

signals:
    /// Another moment shows, or the present again.
    void jumped();
    /// What was shown stays.
    void jumpFailed(const tiffin::Error& error);

protected:
    QString nextRequestId() override;

private:
    void followPresent(const Event& event);
    void readDetailsAgain();
    void askForWanted();
    void show(Time asked, const Result<Moment>& moment);
    void ask(const Request& query, const ReplyHandler& done);
    void replySoon(ReplyHandler done, AnyReply reply);

    Client& m_present;
    std::unique_ptr<PastCity> m_past;
    std::optional<Time> m_wanted;
    bool m_asking = false;
    /// The moment on its way was asked for before something that outdates it.
    bool m_outdated = false;
    /// Goes up whenever the view is replaced.
    int m_views = 0;
    QString m_name;
    std::int64_t m_requests = 0;
};

} // namespace tiffin
