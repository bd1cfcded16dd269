#pragma once

#include "protocol/access.h"

namespace tiffin {

/// Changes the caller's own password, and signs out their other devices that came in by the old one. Only a
/// server answers it: the console that has the engine inside is nobody's account.
struct ChangePassword {
    static constexpr MessageInfo info{"change_password",
                                      "POST /v1/me/password",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.waiter = true, .secret = true}};
    using Reply = Done;
    QString current;
    QString password;
    TIFFIN_FIELDS(current, password)
};

/// What the server sends once it has checked the one and hashed the other.
struct ReplacePassword {
    static constexpr MessageInfo info{
        "replace_password", "POST /v1/passwords", {Role::System}, {.secret = true}};
    using Reply = Done;
    AccountId accountId;
    QString currentHash;
    QString hash;
    /// The device that asked.
    KeyId keptKeyId;
    TIFFIN_FIELDS(accountId, currentHash, hash, keptKeyId)
};

} // namespace tiffin
