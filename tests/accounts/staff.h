#pragma once

#include "protocol/credentials.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

inline const Actor admin = Actor::administrator();

/// One who works in a restaurant is Spice Route's.
inline Account addStaff(Town& town, AccountKind kind, const QString& name, std::optional<QString> login = {})
{
    return town.must(admin,
                     AddAccount{kind, name, std::move(login),
                                worksInRestaurant(kind) ? std::optional(town.restaurant()) : std::nullopt});
}

inline QByteArray keyOf(Town& town, AccountId account)
{
    return town.must(admin, IssueKey{account, "Test"}).key.toLatin1();
}

} // namespace tiffin::test
