#include "scenarios/scratch_folder.h"

#include <QCoreApplication>

namespace tiffin::scenarios {
namespace {

struct ScratchText {
    Q_DECLARE_TR_FUNCTIONS(ScratchFolder)
};

void clearAbandonedIn(const QString& parent)
{
    for (const auto& folder :
         QDir(parent).entryInfoList({"tiffin-scratch-*"}, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile inUse(folder.filePath() + "/in-use");
        inUse.setStaleLockTime(0);
        // One with no files yet is being made by another program.
        if (QFileInfo::exists(folder.filePath() + "/files") && inUse.tryLock()) {
            inUse.unlock();
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

} // namespace

ScratchFolder::ScratchFolder(const QString& parent)
    : m_folder(parent + "/tiffin-scratch-XXXXXX"), m_inUse(m_folder.path() + "/in-use")
{
}

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::makeIn(const QString& parent)
{
    QDir().mkpath(parent);
    clearAbandonedIn(parent);
    std::unique_ptr<ScratchFolder> scratch(new ScratchFolder(parent));
    if (!scratch->m_folder.isValid() || !scratch->m_inUse.tryLock() || !QDir().mkdir(scratch->path()))
        return Error{ErrorCode::BadFile, ScratchText::tr("Cannot make a folder in %1.").arg(parent)};
    return scratch;
}

} // namespace tiffin::scenarios
