#pragma once

#include "core/ids.h"

#include <QString>

#include <vector>

namespace tiffin {

/// What a console keeps of another machine's engine.
struct Pairing {
    /// Such as `https://orders.example.com`, with no slash at its end.
    QString address;
    /// The SHA-256 of the only certificate to accept, in hex. Empty accepts those that this computer trusts.
    QString fingerprint;
    /// Empty until someone has signed in.
    QString key;
    /// The pairing code that gave the key, so that a launcher which repeats the link still gets in.
    QString spentCode;
    /// For a key that opens every city. None is the key's own.
    CityId city;
};

/// What a person gives to be let in: a pairing code, or else a login and a password.
struct Credentials {
    /// Servers of one database, so that a key from any of them opens all.
    std::vector<Pairing> servers;
    QString code;
    QString login;
    QString password;
};

} // namespace tiffin
