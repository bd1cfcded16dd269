#pragma once

#include "protocol/access.h"

namespace tiffin {

/// What keeps a shared workspace's traffic private.
TIFFIN_ENUM(Protection, GeneratedCertificate, OwnCertificate, Proxy)

/// How the workspace is served, as it is remembered from one launch to the next.
struct Sharing {
    static constexpr int usualPort = 8470;

    /// Until then it is served on loopback alone, over plain HTTP, and only the port counts.
    bool shared = false;
    Protection protection = Protection::GeneratedCertificate;
    int port = usualPort;
    /// What links and QR codes start with.
    QString publicUrl;
    QString certificateFile;
    QString keyFile;
    /// Of the generated certificate, once it has been served.
    QString fingerprint;
    TIFFIN_FIELDS(shared, protection, port, publicUrl, certificateFile, keyFile, fingerprint)

    /// With its address tidied, or the reason that it cannot be served so.
    Result<Sharing> checked() const;
    PublicAddress address() const { return shared ? PublicAddress{publicUrl, fingerprint} : PublicAddress{}; }
};

/// It names files and ports of the serving machine, so no caller may read or change it.
struct GetSharing {
    static constexpr MessageInfo info{"get_sharing", "GET /v1/sharing", {Role::System}};
    using Reply = Sharing;
    TIFFIN_FIELDS()
};

struct SaveSharing {
    static constexpr MessageInfo info{"save_sharing", "POST /v1/sharing", {Role::System}};
    using Reply = Done;
    Sharing sharing;
    TIFFIN_FIELDS(sharing)
};

} // namespace tiffin
