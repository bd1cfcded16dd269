#pragma once

#include "client/client.h"

namespace tiffin::workspaces {

class BackupKeeper;
class CityRoll;

/// A client for each of a workspace's cities, for one thread that has an event loop. Each lasts as long as
/// this does, through outages, stops and moves, and `isConnected` says whether its city runs. They also
/// answer what spans cities: `ListCities`, `GetCustomerHistory` and the messages about backups.
class CityClients final : public QObject {
    Q_OBJECT

public:
    CityClients(std::shared_ptr<const CityRoll> roll, const Clock& clock, BackupKeeper& backups);
    ~CityClients() override;

    /// In the order of their ids.
    std::vector<Client*> all() const;
    /// Null if the workspace has no such city.
    Client* find(CityId city) const;
    /// What the callers of a city that does not run are told.
    Error outageOf(CityId city) const;

signals:
    void added(tiffin::Client* city);

private:
    struct Door;
    struct Inquiry;

    void followRoll();
    void collect(Millis wait = {});
    bool intercept(CityId asked, const Request& request, ReplyHandler& done);
    void askKeeper(CityId asked, const Request& request, ReplyHandler done);
    void listCities(std::optional<CityId> only, ReplyHandler done);

    std::shared_ptr<const CityRoll> m_roll;
    const Clock& m_clock;
    BackupKeeper& m_backups;
    std::map<CityId, std::unique_ptr<Door>> m_doors;
    std::vector<std::unique_ptr<Inquiry>> m_inquiries;
    bool m_collectionAsked = false;
};

} // namespace tiffin::workspaces
