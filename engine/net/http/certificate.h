#pragma once

#include "core/result.h"

#include <QStringList>

namespace tiffin::net::http {

/// A TLS certificate, with any chain after it, and its private key, both as PEM.
struct Certificate {
    QByteArray chain;
    QByteArray key;

    /// Self-signed, for the given host names and addresses.
    static Result<Certificate> generate(const QStringList& hosts);
    /// Checks that the two belong together.
    static Result<Certificate> read(const QString& chainFile, const QString& keyFile);
    /// The one in this file, which is generated the first time and readable only by its owner.
    static Result<Certificate> keptIn(const QString& file, const QStringList& hosts);

    /// The SHA-256 of the certificate's DER form in lower-case hex, which a screen pins.
    QByteArray fingerprint() const;
};

} // namespace tiffin::net::http
