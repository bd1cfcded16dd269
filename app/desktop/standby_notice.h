#pragma once

#include "ui/setup/notice_bar.h"

namespace tiffin::net {
class RemoteClient;
}

namespace tiffin::app {

/// Says when one of a console's other servers shows a certificate that it would refuse, so that someone can
/// look at it before that server is needed.
class StandbyNotice : public ui::NoticeBar {
    Q_OBJECT

public:
    explicit StandbyNotice(net::RemoteClient& client);

private:
    void checkServers();
    void askToTrust();

    net::RemoteClient& m_client;
    std::size_t m_stranger = 0;
    QString m_fingerprint;
};

} // namespace tiffin::app
