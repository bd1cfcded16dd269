#pragma once

#include "client/client.h"
#include "ui/setup/notice_bar.h"

namespace tiffin::ui {

/// Tells an administrator that the last backup failed. Once dismissed, it stays away until another fails in
/// another way.
class BackupNotice : public NoticeBar {
    Q_OBJECT

public:
    BackupNotice(Client& client, Millis askEvery = 20s);

signals:
    void detailsAsked();

private:
    void ask();

    Client& m_client;
    QString m_told;
    bool m_asking = false;
};

} // namespace tiffin::ui
