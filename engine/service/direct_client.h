#pragma once

#include "client/client.h"

namespace tiffin::service {

class Engine;

/// A client on its engine's own thread, which shares the engine's view. Its requests run when the engine is
/// next drained, which it asks of the event loop if there is one.
class DirectClient final : public Client {
public:
    /// Its request ids count up after `name`, so no other client of the database may have had that name.
    DirectClient(Engine& engine, std::shared_ptr<const geo::StreetMap> map, QString name);

    void submit(Request request, ReplyHandler done) override;
    void report(std::span<const Fix> fixes) override;
    const LiveView& view() const override;
    const Feed& feed() const override;
    Time now() const override;
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_map; }

private:
    QString nextRequestId() override;

    Engine& m_engine;
    std::shared_ptr<const geo::StreetMap> m_map;
    QString m_name;
    std::int64_t m_requests = 0;
    bool m_drainAsked = false;
};

} // namespace tiffin::service
