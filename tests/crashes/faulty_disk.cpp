#include "tests/crashes/faulty_disk.h"

#include <QTemporaryFile>
#include <sqlite3.h>

#include <array>
#include <atomic>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace tiffin::test {
namespace {

struct DiskState {
    sqlite3_vfs* real = sqlite3_vfs_find("unix");
    sqlite3_vfs faulty = *real;
    decltype(sqlite3_io_methods::xWrite) realWrite = nullptr;
    std::atomic<int> countdown = 0;
    std::atomic<bool> full = false;
};

DiskState& disk()
{
    static DiskState state;
    return state;
}

bool failsNow()
{
    return disk().countdown > 0 && disk().countdown.fetch_sub(1) == 1;
}

int writeLog(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 at)
{
    if (disk().full)
        return SQLITE_FULL;
    if (!failsNow())
        return disk().realWrite(file, bytes, count, at);
    disk().realWrite(file, bytes, count / 2, at);
    return SQLITE_IOERR_WRITE;
}

int openFaulty(sqlite3_vfs* /*files*/, const char* name, sqlite3_file* file, int flags, int* given)
{
    const int status = disk().real->xOpen(disk().real, name, file, flags, given);
    if (status != SQLITE_OK || (flags & SQLITE_OPEN_WAL) == 0)
        return status;
    static const auto faulty = [](sqlite3_io_methods methods) {
        disk().realWrite = std::exchange(methods.xWrite, writeLog);
        methods.xSync = [](sqlite3_file*, int) { return failsNow() ? SQLITE_IOERR_FSYNC : SQLITE_OK; };
        return methods;
    }(*file->pMethods);
    file->pMethods = &faulty;
    return status;
}

} // namespace

FaultyDisk::FaultyDisk()
{
    disk().faulty.zName = "faulty";
    disk().faulty.xOpen = openFaulty;
    sqlite3_vfs_register(&disk().faulty, 1);
}

FaultyDisk::~FaultyDisk()
{
    failAt(0);
    setFull(false);
    sqlite3_vfs_unregister(&disk().faulty);
    sqlite3_vfs_register(disk().real, 1);
}

void FaultyDisk::failAt(int nth)
{
    disk().countdown = nth;
}

bool FaultyDisk::hasFailed()
{
    return disk().countdown == 0;
}

void FaultyDisk::setFull(bool full)
{
    disk().full = full;
}

bool obeyPermissions()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> held{};
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    if (syscall(SYS_capget, &header, held.data()) == 0) {
        for (auto* set : {&held[0].effective, &held[0].permitted, &held[0].inheritable})
            *set &= ~(1U << CAP_DAC_OVERRIDE);
        syscall(SYS_capset, &header, held.data());
    }
    QTemporaryFile file;
    if (!file.open() || (geteuid() == 0 && prctl(PR_CAPBSET_READ, CAP_DAC_OVERRIDE) != 0))
        return false;
    setWritable(file.fileName(), false);
    return !QFile(file.fileName()).open(QFile::Append);
}

void setWritable(const QString& path, bool writable)
{
    const auto readable = QFile::permissions(path) &
                          ~(QFile::WriteOwner | QFile::WriteUser | QFile::WriteGroup | QFile::WriteOther);
    if (!QFile::setPermissions(path, writable ? readable | QFile::WriteOwner : readable))
        throw std::runtime_error("Cannot change the permissions of " + path.toStdString());
}

void limitFileSizes(qint64 process, bool limited)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = limited ? 4096 : limit.rlim_max;
    if (prlimit(static_cast<pid_t>(process), RLIMIT_FSIZE, &limit, nullptr) != 0)
        throw std::runtime_error("Cannot limit the size of files.");
}

} // namespace tiffin::test
