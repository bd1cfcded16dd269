#pragma once

#include "core/fields.h"
#include "core/ids.h"

#include <QString>

#include <initializer_list>

namespace tiffin {

TIFFIN_ENUM(Role, System, Planner, Administrator, Dispatcher, Restaurant, Courier, Customer)

class Roles {
public:
    constexpr Roles(std::initializer_list<Role> roles)
    {
        for (const auto role : roles)
            m_bits |= 1U << static_cast<unsigned>(role);
    }
    constexpr bool has(Role role) const { return (m_bits >> static_cast<unsigned>(role) & 1U) != 0; }

private:
    unsigned m_bits = 0;
};

/// Who sends a command. A restaurant, courier or customer is confined to the rows of its own `id`.
struct Actor {
    Role role = Role::System;
    std::int64_t id = 0;
    /// Tells staff apart. It is written to the log, so a customer has none.
    QString name;
    /// None for the engine itself, a customer, and the console that has the engine inside.
    std::optional<AccountId> accountId;
    TIFFIN_FIELDS(role, id, name, accountId)

    static Actor system() { return {Role::System}; }
    static Actor planner() { return {Role::Planner}; }
    static Actor administrator() { return {Role::Administrator}; }
    static Actor dispatcher(QString name = {}) { return {Role::Dispatcher, 0, std::move(name)}; }
    static Actor restaurant(RestaurantId id) { return {Role::Restaurant, id.value}; }
    static Actor courier(CourierId id) { return {Role::Courier, id.value}; }
    /// A customer who has not ordered before has no id yet.
    static Actor customer(CustomerId id = {}) { return {Role::Customer, id.value}; }

    bool operator==(const Actor&) const = default;
};

TIFFIN_ENUM(AccountKind, Administrator, Dispatcher, Manager, Waiter, KitchenScreen, Courier, Integration)

/// Whose key a call came with, which limits the actors that it may send as and the rows that it sees.
struct Caller {
    AccountId accountId;
    AccountKind kind = AccountKind::Administrator;
    QString name;
    /// For a manager, a waiter or a kitchen screen, and for an integration that serves one restaurant.
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    /// It may name any city of the workspace.
    bool allCities = false;
    TIFFIN_FIELDS(accountId, kind, name, restaurantId, courierId, allCities)
};

} // namespace tiffin
