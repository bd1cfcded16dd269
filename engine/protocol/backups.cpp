#include "protocol/backups.h"

#include "protocol/message_type.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct ScheduleText {
    Q_DECLARE_TR_FUNCTIONS(BackupSchedule)
};

} // namespace

Result<> BackupSchedule::check() const
{
    if (every < shortest || every > longest)
        return Error{ErrorCode::Invalid, ScheduleText::tr("Backups can be from an hour to a week apart.")};
    if (keep < 1 || keep > mostKept)
        return Error{ErrorCode::Invalid, ScheduleText::tr("Keep from 1 to %1 backups.").arg(mostKept)};
    return {};
}

template const MessageType& messageType<GetBackups>();
template const MessageType& messageType<BackUpNow>();
template const MessageType& messageType<ScheduleBackups>();

} // namespace tiffin
