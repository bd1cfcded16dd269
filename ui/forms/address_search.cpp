#include "ui/forms/address_search.h"

#include "client/client.h"

namespace tiffin::ui {

AddressSearch& AddressSearch::of(Client& client)
{
    auto* shared = client.findChild<AddressSearch*>(QString(), Qt::FindDirectChildrenOnly);
    return shared ? *shared : *new AddressSearch(client);
}

AddressSearch::AddressSearch(Client& client) : QObject(&client), m_client(client)
{
    connect(&client, &Client::streetMapChanged, this, &AddressSearch::build);
    connect(&client, &Client::viewReset, this, &AddressSearch::build);
    build();
}

void AddressSearch::build()
{
    if (m_map == m_client.streetMap())
        return;
    m_map = m_client.streetMap();
    m_index.reset();
    m_job.start([map = m_map, country = m_client.view().city().country](
                    const Progress&) { return std::make_shared<const geo::AddressIndex>(*map, country); },
                [this](std::shared_ptr<const geo::AddressIndex> index) {
                    m_index = std::move(index);
                    emit ready();
                });
}

} // namespace tiffin::ui
