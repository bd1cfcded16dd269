#pragma once

#include "client/client.h"
#include "client/hosting.h"

namespace tiffin::workspaces {
class CityClients;
class Serving;
class Workspace;
} // namespace tiffin::workspaces

namespace tiffin::app {

struct HostingOptions {
    /// Where it listens even when shared. Empty is wherever its sharing calls for.
    QString onlyHost;
};

/// Serves a console's workspace as it was last told to.
class WorkspaceHosting final : public QObject, public Hosting {
    Q_OBJECT

public:
    WorkspaceHosting(const workspaces::Workspace& workspace, const workspaces::CityClients& cities,
                     HostingOptions options);
    ~WorkspaceHosting() override;

    State state() const override;
    QString nearbyHost() const override;
    void apply(const Sharing& sharing, std::function<void(Result<>)> done) override;

signals:
    /// It has started, or failed to.
    void changed();

private:
    void resume(const Result<Sharing>& remembered);
    Result<> serve(const Sharing& sharing);
    void remember(std::size_t fromCity, std::function<void(Result<>)> done);

    const workspaces::Workspace& m_workspace;
    const workspaces::CityClients& m_cities;
    HostingOptions m_options;
    Sharing m_sharing;
    QString m_fault;
    std::unique_ptr<workspaces::Serving> m_serving;
};

} // namespace tiffin::app
