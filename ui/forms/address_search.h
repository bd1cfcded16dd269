#pragma once

#include "geo/address_index.h"
#include "ui/forms/job.h"

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// The address index of a client's street map, built once for each map on another thread.
class AddressSearch : public QObject {
    Q_OBJECT

public:
    /// The one that all screens of this client share. The first call starts the building.
    static AddressSearch& of(Client& client);

    /// Null while it is being built.
    const std::shared_ptr<const geo::AddressIndex>& index() const { return m_index; }

signals:
    void ready();

private:
    explicit AddressSearch(Client& client);
    void build();

    Client& m_client;
    std::shared_ptr<const geo::StreetMap> m_map;
    std::shared_ptr<const geo::AddressIndex> m_index;
    Job m_job;
};

} // namespace tiffin::ui
