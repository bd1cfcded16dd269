#include "tests/remote/far_screen.h"

namespace tiffin::test {

void catchUp(net::RemoteClient& client, Town& town)
{
    waitUntil([&] { return client.isOpen() && client.isConnected() && client.isIdle(); });
    // The first may have been on its way already.
    int feeds = 0;
    const QObject listening;
    QObject::connect(&client, &Client::feedChanged, &listening, [&] { ++feeds; });
    waitUntil([&] {
        return feeds >= 2 && client.isIdle() && client.heardSequence() == town.view().sequence() &&
               client.feed().at == town.feed().at && client.now() == town.now();
    });
}

FarScreen::FarScreen(ServedTown& town, const QByteArray& key)
    : client({town.url(), town.site().fingerprint(), key}, town.clock()), m_town(town)
{
    catchUp(client, town);
}

const LiveView& FarScreen::view()
{
    catchUp(client, m_town);
    return client.view();
}

const Feed& FarScreen::feed()
{
    catchUp(client, m_town);
    return client.feed();
}

} // namespace tiffin::test
