#include "ui/backups/words.h"

#include "ui/widgets/wording.h"

namespace tiffin::ui {

QString BackupWording::of(BackupKind kind)
{
    switch (kind) {
    case BackupKind::Scheduled:
        return tr("Scheduled");
    case BackupKind::Manual:
        return tr("By hand");
    case BackupKind::BeforeUpgrade:
        return tr("Before an upgrade");
    case BackupKind::BeforeRestore:
        break;
    }
    return tr("Before a restore");
}

QString BackupWording::every(Seconds span)
{
    if (span % 24h == 0s)
        return tr("Every %n day(s)", nullptr, static_cast<int>(span / 24h));
    if (span % 1h == 0s)
        return tr("Every %n hour(s)", nullptr, static_cast<int>(span / 1h));
    return tr("Every %1").arg(Wording::duration(span));
}

QString BackupWording::age(Time time, Time now)
{
    if (now - time >= 48h)
        return tr("%n day(s) ago", nullptr, static_cast<int>((now - time) / 24h));
    if (now - time >= 2h)
        return tr("%n hour(s) ago", nullptr, static_cast<int>((now - time) / 1h));
    return Wording::relative(time, now);
}

} // namespace tiffin::ui
