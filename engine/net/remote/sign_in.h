#pragma once

#include "client/pairing.h"
#include "core/result.h"

#include <QObject>

#include <functional>

namespace tiffin::net {

struct SignInOutcome {
    /// With its key.
    Result<Pairing> pairing;
    /// The fingerprint of a certificate that nobody vouches for and none was pinned against. Nothing was sent
    /// to that server; a person who recognises the certificate can pin it and try again.
    QString strangeCertificate;
};

/// Trades a code or a password for a key. `done` is called later, unless `context` has been destroyed.
void signIn(const Credentials& credentials, QObject* context, std::function<void(SignInOutcome)> done);

/// Revokes the key. `done` is called once the server has answered or could not be reached.
void signOut(const Pairing& pairing, QObject* context, std::function<void()> done);

} // namespace tiffin::net
