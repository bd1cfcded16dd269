#pragma once

#include "core/time.h"
#include "protocol/message.h"

/// A workspace's backups, on the machine that runs it. No message names a file or a folder, so a caller
/// elsewhere can neither choose where one is written nor read one. They hold every city, so where there are
/// several, only an administrator of all cities may send these.
namespace tiffin {

TIFFIN_ENUM(BackupKind, Scheduled, Manual, BeforeUpgrade, BeforeRestore)

struct BackupSchedule {
    static constexpr Seconds shortest = 1h;
    static constexpr Seconds longest = 7 * 24h;
    static constexpr int mostKept = 500;

    bool enabled = true;
    Seconds every = 6h;
    /// Of the scheduled backups, and again of the manual ones.
    int keep = 20;
    TIFFIN_FIELDS(enabled, every, keep)

    Result<> check() const;
    bool operator==(const BackupSchedule&) const = default;
};

struct BackupEntry {
    /// Of its file, in the backups' folder.
    QString name;
    BackupKind kind = BackupKind::Scheduled;
    Time takenAt;
    std::int64_t bytes = 0;
    TIFFIN_FIELDS(name, kind, takenAt, bytes)
};

struct BackupState {
    BackupSchedule schedule;
    QString folder;
    /// Newest first.
    std::vector<BackupEntry> backups;
    /// One is being taken, or is about to be.
    bool running = false;
    std::optional<Time> nextAt;
    /// What went wrong with the last one. Empty if nothing did.
    QString trouble;
    TIFFIN_FIELDS(schedule, folder, backups, running, nextAt, trouble)
};

struct GetBackups {
    static constexpr MessageInfo info{"get_backups", "GET /v1/backups", {Role::Administrator}};
    using Reply = BackupState;
    TIFFIN_FIELDS()
};

/// Starts one, unless one is being taken. `GetBackups` tells how it went.
struct BackUpNow {
    static constexpr MessageInfo info{"back_up_now", "POST /v1/backups", {Role::Administrator}};
    using Reply = Done;
    TIFFIN_FIELDS()
};

/// What is left out stays as it is.
struct ScheduleBackups {
    static constexpr MessageInfo info{"schedule_backups", "POST /v1/backups/schedule", {Role::Administrator}};
    using Reply = Done;
    std::optional<bool> enabled;
    std::optional<Seconds> every;
    std::optional<int> keep;
    TIFFIN_FIELDS(enabled, every, keep)

    BackupSchedule appliedTo(const BackupSchedule& old) const
    {
        return {enabled.value_or(old.enabled), every.value_or(old.every), keep.value_or(old.keep)};
    }
};

} // namespace tiffin
