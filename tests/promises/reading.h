#pragma once

#include "tests/net/http_client.h"
#include "tests/support/shared_clock.h"
#include "workspaces/serving.h"
#include "workspaces/workspace.h"

namespace tiffin::test {

/// What a workspace's first city reads as, to screens and to other programs.
class Reading {
public:
    /// It takes the rows as they lie, and then serves the workspace with its clock stopped at `now`.
    Reading(const QString& home, Time now);
    ~Reading();

    /// | Question | Answer |
    /// | --- | --- |
    /// | `live` | The live rows, by table and id |
    /// | `log` | The public events, by id |
    /// | `moment MILLISECONDS` | The orders, routes and couriers' places that rewinding shows |
    /// | `map`, `report DAY` | The map's size; how many orders that day's report counts |
    /// | `GET TARGET KEY` | The status and the JSON |
    /// | `sign-in LOGIN PASSWORD`, `open TARGET` | The status |
    QJsonValue ask(const QString& question);

    HttpReply call(const HttpRequest& request) const;
    Client& client() const { return *m_client; }
    void pass(Seconds span);

private:
    template <Message M>
    typename M::Reply query(M message) const;
    QJsonObject momentAt(Time at) const;

    SharedClock m_clock;
    QJsonObject m_live;
    QJsonObject m_log;
    std::unique_ptr<workspaces::Workspace> m_workspace;
    std::unique_ptr<Client> m_client;
    std::unique_ptr<workspaces::Serving> m_serving;
};

} // namespace tiffin::test
