#include "tests/remote/far_screen.h"

#include "net/live/audience.h"

namespace tiffin::test {

void catchUp(net::RemoteClient& client, Town& town)
{
    waitUntil([&] { return client.isOpen() && client.isConnected() && client.isIdle(); });
    // Of a feed that is only a part of the town's, it takes two: the first may have been on its way already.
    const bool confined = net::Audience::confines(client.caller());
    int feeds = 0;
    const QObject listening;
    QObject::connect(&client, &Client::feedChanged, &listening, [&] { ++feeds; });
    waitUntil([&] {
        const bool fed =
            confined ? feeds >= 2 : net::wire::differenceOf(client.feed(), town.feed()).changesNothing();
        return fed && client.isIdle() && client.heardSequence() == town.view().sequence() &&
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
