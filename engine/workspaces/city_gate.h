#pragma once

#include "client/client.h"

namespace tiffin::workspaces {

/// A city's client that outlasts its engines. While the city does not run, it keeps what it last saw and
/// refuses every request at once, so that nobody waits for a database that hangs.
class CityGate final : public Client {
public:
    /// Takes the requests that span cities, and returns false for any other.
    using Interceptor = std::function<bool(const Request&, ReplyHandler&)>;

    /// Until it has an engine, its view holds only the city's id and name.
    CityGate(CityId id, const QString& name, const Clock& clock, Interceptor intercept);

    /// Null lets the engine go.
    void seat(std::unique_ptr<Client> inner);
    bool isSeated() const { return m_inner != nullptr; }
    /// None opens the gate, which must be seated.
    void setOutage(std::optional<Error> outage);
    const std::optional<Error>& outage() const { return m_outage; }

    void submit(Request request, ReplyHandler done) override;
    void report(std::span<const Fix> fixes) override;
    const LiveView& view() const override { return m_view; }
    const Feed& feed() const override { return m_inner ? m_inner->feed() : m_noFeed; }
    Time now() const override { return isConnected() ? m_inner->now() : m_clock.now(); }
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_map; }
    bool isConnected() const override { return m_inner && !m_outage; }

private:
    struct Unanswered {
        bool isQuery = false;
        ReplyHandler done;
    };

    QString nextRequestId() override;
    void refuseLater(ReplyHandler done, const Error& error);

    const Clock& m_clock;
    Interceptor m_intercept;
    /// Its child.
    Client* m_inner = nullptr;
    std::optional<Error> m_outage;
    LiveView m_view;
    Feed m_noFeed;
    std::shared_ptr<const geo::StreetMap> m_map;
    QString m_name;
    std::int64_t m_keys = 0;
    std::int64_t m_requests = 0;
    std::map<std::int64_t, Unanswered> m_unanswered;
};

} // namespace tiffin::workspaces
