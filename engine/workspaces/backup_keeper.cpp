#include "workspaces/backup_keeper.h"

#include "core/thread_priority.h"
#include "workspaces/backing_up.h"

#include <QCoreApplication>

#include <condition_variable>
#include <malloc.h>

namespace tiffin::workspaces {

/// What the thread owns, since it may outlast the keeper on a disk that hangs.
class BackupKeeper::Rounds {
    Q_DECLARE_TR_FUNCTIONS(Backups)

public:
    Rounds(const QString& database, const Clock& clock, std::optional<Millis> grace, Listener listener)
        : m_database(database),
          m_shelf(database),
          m_clock(clock),
          m_keepsSchedule(grace.has_value()),
          m_nap(clock.isSimulated() ? 50ms : 5000ms),
          m_notBefore(clock.now() + grace.value_or(0ms)),
          m_listener(std::move(listener))
    {
        m_state.schedule = m_shelf.settings().schedule;
        m_state.folder = m_shelf.folder();
    }

    void run()
    {
        while (!m_stopping) {
            if (const auto kind = look()) {
                take(*kind);
                continue;
            }
            std::unique_lock lock(m_mutex);
            m_woken.wait_for(lock, m_nap, [this] { return m_stirred; });
            m_stirred = false;
        }
    }

    void stop()
    {
        stir([this] {
            m_stopping = m_givingWay = true;
            m_listener = nullptr;
        });
    }

    BackupState state() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }

    void ask()
    {
        stir([this] {
            m_asked |= !std::exchange(m_state.running, true) || m_taking == BackupKind::Scheduled;
            m_givingWay = true;
        });
    }

    Result<> reschedule(const ScheduleBackups& change, const std::optional<QString>& folder)
    {
        const std::scoped_lock settling(m_settingsMutex);
        const auto old = m_shelf.settings();
        const store::BackupShelf::Settings settings{change.appliedTo(old.schedule),
                                                    folder.value_or(old.folder)};
        TIFFIN_TRY(m_shelf.save(settings));
        stir([&] {
            m_state.schedule = settings.schedule;
            m_state.folder = m_shelf.folder();
            m_state.trouble.clear();
            m_notBefore = {};
        });
        return {};
    }

private:
    static constexpr Millis retryAfter = 10min;
    /// While a backup is paused, the workspace's log cannot begin again.
    static constexpr Millis longestPause = 15s;

    void stir(const std::function<void()>& change)
    {
        const std::scoped_lock lock(m_mutex);
        change();
        m_stirred = true;
        m_woken.notify_one();
    }

    /// Reads the shelf, which a command may have changed, and gives the kind of backup to take now.
    std::optional<BackupKind> look()
    {
        auto backups = m_shelf.list();
        const std::scoped_lock lock(m_settingsMutex, m_mutex);
        if (m_stopping)
            return std::nullopt;
        const auto now = m_clock.now();
        m_state.schedule = m_shelf.settings().schedule;
        m_state.folder = m_shelf.folder();
        m_state.backups = std::move(backups);
        const auto last = std::ranges::find_if(m_state.backups, [&](const BackupEntry& entry) {
            return entry.kind == BackupKind::Scheduled && entry.takenAt < now + 1s;
        });
        // A wait that is longer than any that is set comes of a clock that was put back.
        m_notBefore = std::min(m_notBefore, now + retryAfter);
        const Time due = std::max<Time>(
            m_notBefore, last == m_state.backups.end() ? now : last->takenAt + m_state.schedule.every);
        m_state.nextAt =
            m_keepsSchedule && m_state.schedule.enabled ? std::optional(std::max(due, now)) : std::nullopt;
        m_state.running = m_asked || (m_state.nextAt && due <= now);
        m_began = now;
        if (!m_state.running)
            return std::nullopt;
        m_givingWay = false;
        m_taking = std::exchange(m_asked, false) ? BackupKind::Manual : BackupKind::Scheduled;
        return m_taking;
    }

    void take(BackupKind kind)
    {
        const store::BackupLabel label{kind, m_began};
        Result<BackupReport> taken = BackupReport{};
        const auto backUp = [&](const std::atomic<bool>& stopping) {
            taken = takeBackup({.database = m_database, .label = label, .stopping = &stopping});
        };
        // Somebody waits for the other kind, and a machine that is always busy needs its backups too.
        const bool spare =
            kind == BackupKind::Scheduled && !std::exchange(m_gaveWay, false) && hasSpareTime();
        if (spare)
            runInSpareTime([&] { backUp(m_givingWay); }, longestPause, [this] { m_givingWay = true; });
        else
            backUp(m_stopping);
        // Its check held every live row a second time, which the allocator would keep for this idle thread.
        malloc_trim(0);
        // A thread cannot come back from spare time, so the backup stays due and begins again.
        if (spare && m_givingWay && !taken) {
            m_gaveWay = true;
            return;
        }
        QString trouble;
        if (!taken)
            trouble = tr("The last backup failed. %1").arg(taken.error().message);
        else if (!taken->problems.empty())
            trouble = tr("The last backup's records do not agree, so the older ones are all kept. %1")
                          .arg(taken->problems.front());
        else
            m_shelf.prune(label);

        const std::scoped_lock lock(m_mutex);
        m_state.trouble = trouble;
        // Also after one that worked, in case its file is taken away as soon as it is made.
        if (kind == BackupKind::Scheduled)
            m_notBefore = m_began + retryAfter;
        if (m_listener && !trouble.isEmpty())
            m_listener(trouble);
    }

    const QString m_database;
    const store::BackupShelf m_shelf;
    /// Not read once it is stopping.
    const Clock& m_clock;
    const bool m_keepsSchedule;
    /// A hand-wound clock may move at any moment.
    const Millis m_nap;
    std::atomic<bool> m_stopping = false;
    /// Ends a backup in spare time.
    std::atomic<bool> m_givingWay = false;
    bool m_gaveWay = false;
    Time m_began;
    std::mutex m_settingsMutex;

    mutable std::mutex m_mutex;
    std::condition_variable m_woken;
    Time m_notBefore;
    Listener m_listener;
    BackupState m_state;
    BackupKind m_taking = BackupKind::Manual;
    bool m_asked = false;
    bool m_stirred = false;
};

BackupKeeper::BackupKeeper(const QString& database, const Clock& clock, std::optional<Millis> grace,
                           Listener listener)
    : m_rounds(std::make_shared<Rounds>(database, clock, grace, std::move(listener)))
{
    m_errand.start([rounds = m_rounds] {
        yieldToCommands(Niceness::Background);
        rounds->run();
        return true;
    });
}

BackupKeeper::~BackupKeeper()
{
    m_rounds->stop();
    m_errand.take(30s);
}

BackupState BackupKeeper::state() const
{
    return m_rounds->state();
}

void BackupKeeper::backUpNow()
{
    m_rounds->ask();
}

Result<> BackupKeeper::reschedule(const ScheduleBackups& change, const std::optional<QString>& folder)
{
    return m_rounds->reschedule(change, folder);
}

std::vector<const MessageType*> BackupKeeper::messageTypes()
{
    return {&messageType<GetBackups>(), &messageType<BackUpNow>(), &messageType<ScheduleBackups>()};
}

AnyReply BackupKeeper::answer(const Request& request)
{
    if (request.type == &messageType<GetBackups>())
        return std::any(state());
    if (const auto* change = std::any_cast<ScheduleBackups>(&request.body))
        TIFFIN_TRY(reschedule(*change));
    else
        backUpNow();
    return std::any(Done{});
}

} // namespace tiffin::workspaces
