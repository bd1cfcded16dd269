#include "app/simulate_live.h"

#include "app/output.h"
#include "net/remote/remote_client.h"
#include "net/remote/sign_in.h"
#include "ui/connect/saved_pairings.h"

#include <QEventLoop>

namespace tiffin::app {
namespace {

struct LiveSimulationText {
    Q_DECLARE_TR_FUNCTIONS(Simulate)
};

Result<> waitForOpening(net::RemoteClient& client)
{
    Result<> opened;
    QEventLoop waiting;
    QObject::connect(&client, &net::RemoteClient::opened, &waiting, &QEventLoop::quit);
    QObject::connect(&client, &net::RemoteClient::failed, &waiting, [&](const Error& error) {
        opened = error;
        waiting.quit();
    });
    waiting.exec();
    return opened;
}

Result<> checkPlayground(const Client& client)
{
    const auto refuse = [&](const QString& why) {
        return Error{ErrorCode::Conflict, why.arg(client.view().city().name)};
    };
    if (client.caller().kind != AccountKind::Administrator)
        return refuse(LiveSimulationText::tr("The simulator needs an administrator's key of %1."));
    if (!client.view().restaurants().empty() || !client.view().couriers().empty())
        return refuse(LiveSimulationText::tr(
            "%1 has restaurants or couriers, which may be real; simulate in a new city."));
    if (client.streetMap()->streets.empty())
        return refuse(LiveSimulationText::tr(
            "%1 has no street map; make a city with tiffin init --invent 1 or --osm."));
    return {};
}

Result<> live(simulation::World& world, net::RemoteClient& client)
{
    Result<> outcome;
    QEventLoop living;
    QObject::connect(&client, &Client::connectionChanged, &living, [&] {
        tell(client.isConnected() ? LiveSimulationText::tr("Now through %1.").arg(client.pairing().address)
                                  : LiveSimulationText::tr("The link has dropped."));
    });
    QObject::connect(&client, &net::RemoteClient::failed, &living, [&](const Error& error) {
        if (error.code != ErrorCode::Unauthenticated)
            return;
        outcome = error;
        living.quit();
    });
    QTimer steps;
    steps.setTimerType(Qt::PreciseTimer);
    steps.callOnTimeout(&living, [&] {
        if (!world.hasOrdersToCome() && client.isIdle() &&
            (client.view().orders().empty() || !world.hasCouriersToCome()))
            living.quit();
        else
            world.act();
    });
    steps.start(world.step());
    world.populate(client);
    living.exec();
    return outcome;
}

} // namespace

Result<> simulateThrough(const QString& servers, const QString& key, simulation::RushOptions options)
{
    auto named = ui::serversIn(servers);
    TIFFIN_TRY(named);
    TIFFIN_TRY(net::checkPrivacy(named->servers));
    for (auto& server : named->servers)
        server.key = key;
    const SystemClock clock;
    net::RemoteClient client(named->servers, clock);
    TIFFIN_TRY(waitForOpening(client));
    TIFFIN_TRY(checkPlayground(client));
    options.startsAt = std::chrono::floor<Seconds>(client.now());
    const auto world = simulation::makeRushOn(*client.streetMap(), options);
    TIFFIN_TRY(world);
    tell(LiveSimulationText::tr("Simulating %1 through %2.")
             .arg(client.view().city().name, client.pairing().address));
    return live(**world, client);
}

} // namespace tiffin::app
