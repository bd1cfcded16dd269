#pragma once

#include "net/api/call.h"

#include <future>

namespace tiffin::net {

/// Serves one city's street map. It is packed when it is first asked for, off the server's thread.
class MapDownload : public QObject {
public:
    MapDownload(Client& city, QObject* parent) : QObject(parent), m_city(city) {}

    void answer(const Call& call);

private:
    void pack();

    Client& m_city;
    std::shared_ptr<const geo::StreetMap> m_packedMap;
    QByteArray m_bytes;
    QByteArray m_tag;
    std::vector<Call> m_waiting;
    /// Its destructor waits for the work.
    std::future<void> m_packing;
};

} // namespace tiffin::net
