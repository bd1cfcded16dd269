#pragma once

#include <QString>

namespace tiffin::test {

/// Stands between SQLite and the files that are opened while it lives, which must be closed before it goes.
/// Nothing is really synced.
class FaultyDisk {
public:
    FaultyDisk();
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;
    ~FaultyDisk();

    /// The Nth write or sync of a log from now on fails, and that one alone. Zero calls it off.
    static void failAt(int nth);
    /// Whether that one has come.
    static bool hasFailed();
    /// While it is full, no log can be written.
    static void setFull(bool full);
};

/// Makes permissions bind this program, the threads that it starts from now on and its children, as they bind
/// an ordinary user. False if they still do not.
bool obeyPermissions();
void setWritable(const QString& path, bool writable);

/// No file of that process can be written beyond its first page. Zero is this process, and its children to
/// come.
void limitFileSizes(qint64 process, bool limited);

} // namespace tiffin::test
