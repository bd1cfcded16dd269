#pragma once

#include "client/restore_outlook.h"
#include "protocol/catalog.h"
#include "protocol/sharing.h"
#include "store/connection.h"

#include <map>

namespace tiffin::workspaces {

/// What a city has done since a backup, as far as a restore must know.
struct LostStretch {
    /// Whether the backup's city is this one, and not another with the same id.
    bool related = false;
    std::int64_t orders = 0;
    std::int64_t events = 0;
    /// The sequence by which its last public event was numbered.
    std::int64_t lastAnnounced = 0;
    std::map<QString, std::int64_t> counters;
    /// Of those that the backup has.
    std::vector<CustomerId> erasedCustomers;
    std::vector<std::int64_t> revokedKeys;
    /// How it is served now, if that has changed. Phones and screens look for it there.
    std::optional<Sharing> sharing;

    /// Both are in reading transactions, and the backup may lack the city. It throws StoreError.
    static LostStretch between(store::Connection& backup, store::Connection& present, const City& city);
};

/// Readies a city in the copy of a backup, at the path `copy`, for a world that has gone on without it. What
/// was lost may be unknown.
///
/// No id, order number or public event's id is given twice. What was erased or revoked is so again, and
/// it is shared as it now is. Print jobs are dropped, and deliveries with no courier are held, since both may
/// have been done.
Result<> rejoinTheWorld(const QString& copy, CityId city, const std::optional<LostStretch>& lost,
                        RestoreReport& report);

} // namespace tiffin::workspaces
