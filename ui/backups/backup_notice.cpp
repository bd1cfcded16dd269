#include "ui/backups/backup_notice.h"

#include "protocol/backups.h"

#include <QPushButton>
#include <QTimer>

namespace tiffin::ui {

BackupNotice::BackupNotice(Client& client, Millis askEvery)
    : NoticeBar("backupFailed", Icon::Alert, Tone::Warning), m_client(client)
{
    connect(addButton("openBackups", tr("Backups…")), &QPushButton::clicked, this,
            &BackupNotice::detailsAsked);
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, &BackupNotice::ask);
    timer->start(askEvery);
}

void BackupNotice::ask()
{
    if (std::exchange(m_asking, true))
        return;
    m_client.send(Actor::administrator(), GetBackups{}, this, [this](const Result<BackupState>& state) {
        m_asking = false;
        if (state && std::exchange(m_told, state->trouble) != state->trouble)
            tell(state->trouble);
    });
}

} // namespace tiffin::ui
