#pragma once

#include "protocol/backups.h"

#include <QCoreApplication>

namespace tiffin::ui {

class BackupWording {
    Q_DECLARE_TR_FUNCTIONS(BackupWording)

public:
    static QString of(BackupKind kind);
    /// "Every 6 hours"
    static QString every(Seconds span);
    /// "12 min ago", "3 days ago"
    static QString age(Time time, Time now);
};

} // namespace tiffin::ui
