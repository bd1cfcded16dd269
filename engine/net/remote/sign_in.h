#pragma once

#include "client/pairing.h"
#include "core/result.h"

#include <QObject>

#include <functional>

namespace tiffin::net {

struct SignInOutcome {
    /// Each with the key.
    Result<std::vector<Pairing>> servers;
    /// The fingerprint of a certificate that nobody vouches for and none was pinned against. Nothing was sent
    /// to that server; a person who recognises the certificate can pin it and try again.
    QString strangeCertificate;
    /// The server that showed it.
    QString stranger;
};

/// Refuses plain HTTP to any computer but this one.
Result<> checkPrivacy(const std::vector<Pairing>& servers);

/// Trades a code or a password for a key, at the first server that answers. `done` is called later, unless
/// `context` has been destroyed.
void signIn(const Credentials& credentials, QObject* context, std::function<void(SignInOutcome)> done);

/// Revokes the key. `done` is called once a server has answered or none could be reached.
void signOut(const std::vector<Pairing>& servers, QObject* context, std::function<void()> done);

/// Calls one of the servers, with no key. `strange` gets its certificate's fingerprint if that is refused.
void checkCertificateOf(std::vector<Pairing> servers, std::size_t which, QObject* context,
                        std::function<void(const QString&)> strange);

} // namespace tiffin::net
