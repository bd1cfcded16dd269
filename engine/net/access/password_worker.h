#pragma once

#include "core/result.h"

#include <QThreadPool>

#include <map>

namespace tiffin::net::access {

/// Makes and checks password hashes on a thread of its own, one at a time, so that a flood of sign-ins takes
/// one core and 64 MB at most. Each `done` is called on this object's thread.
class PasswordWorker : public QObject {
public:
    PasswordWorker();
    ~PasswordWorker() override;

    void hash(const QString& password, std::function<void(Result<QString>)> done);
    void check(const QString& password, const std::optional<QString>& hash, std::function<void(bool)> done);

private:
    void run(std::function<void()> work, std::function<void()> done);

    /// They stay here because what they hold belongs to this thread.
    std::map<std::int64_t, std::function<void()>> m_waiting;
    std::int64_t m_tickets = 0;
    QThreadPool m_pool;
};

} // namespace tiffin::net::access
