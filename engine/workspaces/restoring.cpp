#include "workspaces/restoring.h"

#include "service/check.h"
#include "shards/halts.h"
#include "shards/routing.h"
#include "store/backup_shelf.h"
#include "store/whereabouts.h"
#include "workspaces/backing_up.h"
#include "workspaces/restore_place.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tiffin::workspaces {
namespace {

class Restoration {
    Q_DECLARE_TR_FUNCTIONS(Restore)

public:
    Restoration(const RestoreOrder& order, const Progress& progress) : m_order(order), m_progress(progress) {}

    Result<RestoreOutlook> foresee(RestorePlace::Hold hold)
    {
        if (belongsToDatabase(m_order.file, m_order.database))
            return Error{ErrorCode::Invalid,
                         tr("%1 is the workspace itself. Name a backup.").arg(m_order.file)};
        if (!QFileInfo(m_order.file).isFile())
            return Error{ErrorCode::BadFile, tr("There is no file %1.").arg(m_order.file)};
        auto place = RestorePlace::open(m_order.database, hold);
        TIFFIN_TRY(place);
        m_place = std::move(*place);
        TIFFIN_TRY(copyBackup());
        TIFFIN_TRY(checkBackup());
        TIFFIN_TRY(step(tr("Comparing it with the workspace"), 0.4));
        auto lost = m_place->compare(m_draft->connection(), m_outlook);
        TIFFIN_TRY(lost);
        m_lost = std::move(*lost);
        return m_outlook;
    }

    Result<Restored> restore()
    {
        TIFFIN_TRY(foresee(RestorePlace::Hold::Alone));
        RestoreReport report;
        TIFFIN_TRY(step(tr("Readying the backup"), 0.5));
        for (const auto city : m_order.asItIs ? std::vector<CityId>() : m_cities) {
            const auto lost = m_lost.find(city);
            TIFFIN_TRY(rejoinTheWorld(m_draft->path(), city,
                                      lost == m_lost.end() ? std::nullopt : std::optional(lost->second),
                                      report));
        }
        if (m_place->holdsWorkspace()) {
            TIFFIN_TRY(step(tr("Backing up what it replaces"), 0.6));
            const auto kept = takeBackup({.database = m_order.database,
                                          .label = {BackupKind::BeforeRestore, SystemClock().now()},
                                          .passesOverOutages = true});
            if (!kept) {
                return Error{kept.error().code,
                             tr("Nothing was restored, since the workspace could not be backed up first. %1")
                                 .arg(kept.error().message)};
            }
            report.keptAs = kept->file;
        }
        TIFFIN_TRY(step(tr("Putting the backup in place"), 0.8));
        TIFFIN_TRY(m_place->receive(*m_draft, report));
        return Restored{m_outlook, report};
    }

private:
    Result<> step(const QString& name, double done) const
    {
        if (m_progress && !m_progress(name, done))
            return Error{ErrorCode::Stopped, tr("The restore was interrupted, and nothing was changed.")};
        return {};
    }

    Error unfit(const Error& cause) const
    {
        return {cause.code, tr("%1 cannot be restored. %2").arg(m_order.file, cause.message)};
    }

    Result<> copyBackup()
    {
        TIFFIN_TRY(step(tr("Reading the backup"), 0));
        auto destination = store::lastingPath(m_order.database);
        if (m_order.database.contains("://")) {
            const store::BackupShelf shelf(m_order.database);
            TIFFIN_TRY(shelf.makeUsualFolder());
            destination = shelf.usualFolder() + "/restoring.db";
        }
        auto draft = store::BackupDraft::ofBackup(m_order.file, destination);
        if (!draft && draft.error().code == ErrorCode::Damaged)
            return unfit({ErrorCode::Damaged, tr("It is damaged, or is no backup. Choose another.")});
        if (!draft)
            return unfit(draft.error());
        m_draft = std::move(*draft);
        return {};
    }

    Result<> checkBackup()
    {
        TIFFIN_TRY(step(tr("Checking the backup"), 0.1));
        auto& copy = m_draft->connection();
        const auto checked = service::check(copy);
        if (!checked || !checked->problems.empty()) {
            if (const auto sound = m_draft->refuseDamage(); !sound || !checked)
                return unfit(sound ? checked.error() : sound.error());
        }
        m_outlook = {.orders = checked->orders, .problems = checked->problems};
        TIFFIN_TRY(store::transact(copy, store::Access::Read, [&] { describe(copy); }));
        if (m_outlook.cities.empty())
            return unfit({ErrorCode::BadFile, tr("It holds no city.")});
        return {};
    }

    void describe(store::Connection& copy)
    {
        auto halts = shards::readHalts(copy);
        for (const auto& route : shards::readRoutes(copy, {})) {
            if (!route.departed)
                m_outlook.cities.push_back(route.name);
            if (route.isAtHome() && !halts[route.city].stage)
                m_cities.push_back(route.city);
        }
        if (const auto label = store::BackupLabel::of(copy); label && !label->workedIn) {
            m_outlook.takenAt = label->takenAt;
            return;
        }
        copy.run("SELECT COALESCE(MAX(at), 0) FROM events", {},
                 [&](const store::Cursor& row) { m_outlook.takenAt = Time(Millis(row.integer(0))); });
    }

    const RestoreOrder& m_order;
    const Progress& m_progress;
    std::unique_ptr<RestorePlace> m_place;
    std::unique_ptr<store::BackupDraft> m_draft;
    RestoreOutlook m_outlook;
    /// Those whose rows are in the backup.
    std::vector<CityId> m_cities;
    std::map<CityId, LostStretch> m_lost;
};

} // namespace

Result<RestoreOutlook> foreseeRestore(const RestoreOrder& order, const Progress& progress)
{
    return Restoration(order, progress).foresee(RestorePlace::Hold::Looking);
}

Result<Restored> restoreBackup(const RestoreOrder& order, const Progress& progress)
{
    return Restoration(order, progress).restore();
}

} // namespace tiffin::workspaces
