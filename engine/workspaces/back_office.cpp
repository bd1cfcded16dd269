#include "workspaces/back_office.h"

#include "geo/plane_travel.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "shards/routing.h"
#include "store/migrations.h"
#include "workspaces/ground.h"

#include <QUuid>

namespace tiffin::workspaces {

BackOffice::BackOffice() = default;
BackOffice::~BackOffice() = default;

Result<std::unique_ptr<BackOffice>> BackOffice::open(const QString& database, std::optional<CityId> city)
{
    const auto located = shards::locate(database, city);
    TIFFIN_TRY(located);
    const auto* chosen = &located->city;
    auto connection = store::open(located->database, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    const auto ground = readGround(**connection, chosen->id);
    TIFFIN_TRY(ground);

    std::unique_ptr<BackOffice> office(new BackOffice);
    const auto name = "office-" + QUuid::createUuid().toString(QUuid::Id128);
    // Nothing is planned here, so the road graph is not worth building.
    auto engine = service::Engine::start(std::move(*connection), chosen->id, office->m_clock,
                                         std::make_unique<geo::PlaneTravel>(ground->map->projection),
                                         {.name = name, .savesLearning = false});
    TIFFIN_TRY(engine);
    office->m_engine = std::move(*engine);
    office->m_client = std::make_unique<service::DirectClient>(*office->m_engine, ground->map, name);
    return office;
}

void BackOffice::drain()
{
    m_engine->drain();
}

} // namespace tiffin::workspaces
