#pragma once

#include "core/time.h"
#include "protocol/actor.h"

namespace tiffin {

/// A person, screen or system that may call from outside. It holds no secret, and is live until removed.
struct Account {
    static constexpr std::string_view table = "accounts";
    static constexpr std::string_view liveWhen = "removed = 0";
    AccountId id;
    AccountKind kind = AccountKind::Dispatcher;
    QString name;
    /// What staff sign in with. None for an account that only pairs or holds a key.
    std::optional<QString> login;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    Time addedAt;
    /// Goes up whenever one of its secrets is made or revoked, so that a server checks its keys again.
    int secretsVersion = 0;
    bool removed = false;
    /// Its keys also open the workspace's other cities.
    bool allCities = false;
    TIFFIN_FIELDS(id, kind, name, login, restaurantId, courierId, addedAt, secretsVersion, removed, allCities)

    bool isLive() const { return !removed; }
    Caller caller() const { return {id, kind, name, restaurantId, courierId, allCities}; }
};

} // namespace tiffin
