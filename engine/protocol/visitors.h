#pragma once

#include "core/ids.h"

/// An account of all cities lives in one of them, and is a visitor in the others.
namespace tiffin {

inline constexpr int visitorShift = 32;

/// What it is known by there, in the log and in stored replies. No account of their own has such an id.
constexpr AccountId visitorId(CityId home, AccountId account)
{
    return {(home.value << visitorShift) + account.value};
}

constexpr bool isVisitor(AccountId account)
{
    return account.value >> visitorShift != 0;
}

} // namespace tiffin
