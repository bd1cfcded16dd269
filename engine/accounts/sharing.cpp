#include "accounts/sharing.h"

#include "store/mapping.h"

namespace tiffin::accounts {
namespace {

Result<Sharing> getSharing(store::Transaction& tx, const GetSharing&)
{
    return sharingOf(tx);
}

Result<Done> saveSharing(store::Transaction& tx, const SaveSharing& command)
{
    const auto sharing = command.sharing.checked();
    TIFFIN_TRY(sharing);
    tx.execute("INSERT INTO sharing (city_id, settings) VALUES (:city, ?) "
               "ON CONFLICT (city_id) DO UPDATE SET settings = excluded.settings",
               json::encode(*sharing));
    return Done{};
}

Result<PublicAddress> getPublicAddress(store::Transaction& tx, const GetPublicAddress&)
{
    return sharingOf(tx).address();
}

} // namespace

void addSharingHandlers(store::Handlers& handlers)
{
    handlers.add(getSharing);
    handlers.add(saveSharing);
    handlers.add(getPublicAddress);
}

Sharing sharingOf(store::Transaction& tx)
{
    const auto saved = tx.value<QByteArray>("SELECT settings FROM sharing WHERE city_id = :city");
    return saved ? store::decodeJson<Sharing>(saved->toStdString(), {}) : Sharing();
}

} // namespace tiffin::accounts
