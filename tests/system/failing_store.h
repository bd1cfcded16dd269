#pragma once

#include "store/connection.h"

namespace tiffin::test {

/// - Error, Contention, Hiccup: one statement fails, as on a bad disk, in a deadlock, or when a server is
///   lost and found again.
/// - FullDisk: every write fails from then on. Outage: every statement does.
/// - FailedCommit: a commit is not made. LostCommit: it is made, and reported lost.
/// - LostCommitAndOutage: the same, and the server stays away.
TIFFIN_ENUM(Mishap, Error, Contention, Hiccup, FullDisk, Outage, FailedCommit, LostCommit,
            LostCommitAndOutage)

/// Makes a real connection fail on cue.
class FailingStore {
public:
    /// This object must outlive what it returns.
    std::unique_ptr<store::Connection> wrap(std::unique_ptr<store::Connection> real);
    /// The last one that was wrapped, which never fails.
    store::Connection& sound() const { return *m_real; }

    /// It strikes at the first statement that it can, after so many others.
    void arm(Mishap mishap, int statements);
    /// Tells whether anything has failed since it was armed.
    bool mend();
    bool hasStruck() const { return m_struck; }

private:
    void watch(std::string_view sql);
    [[noreturn]] void strike(store::StoreError::Cause cause, std::optional<Mishap> next = {});

    store::Connection* m_real = nullptr;
    std::optional<Mishap> m_mishap;
    int m_countdown = 0;
    bool m_wrote = false;
    bool m_struck = false;
};

} // namespace tiffin::test
