#include "tests/system/failing_store.h"

#include "service/watched_connection.h"

namespace tiffin::test {

std::unique_ptr<store::Connection> FailingStore::wrap(std::unique_ptr<store::Connection> real)
{
    m_real = real.get();
    return std::make_unique<service::WatchedConnection>(
        std::move(real), [this](std::string_view sql, std::span<const store::Value>) { watch(sql); });
}

void FailingStore::arm(Mishap mishap, int statements)
{
    m_mishap = mishap;
    m_countdown = statements;
    m_wrote = false;
}

bool FailingStore::mend()
{
    m_mishap.reset();
    return std::exchange(m_struck, false);
}

void FailingStore::strike(store::StoreError::Cause cause, std::optional<Mishap> next)
{
    m_mishap = next;
    m_struck = true;
    throw store::StoreError(cause, "a planned failure");
}

void FailingStore::watch(std::string_view sql)
{
    using Cause = store::StoreError::Cause;
    if (!m_mishap)
        return;
    const bool writes = sql.starts_with("INSERT") || sql.starts_with("UPDATE") || sql.starts_with("DELETE");
    const bool commitsWrites = sql == "COMMIT" && std::exchange(m_wrote, false);
    m_wrote = m_wrote || writes;
    if (m_countdown-- > 0)
        return;
    if (m_mishap == Mishap::Error || (m_mishap == Mishap::FailedCommit && commitsWrites))
        strike(Cause::Other);
    if (m_mishap == Mishap::Contention)
        strike(Cause::Contention);
    if (m_mishap == Mishap::Hiccup)
        strike(Cause::Lost);
    if (m_mishap == Mishap::FullDisk && writes)
        strike(Cause::Full, m_mishap);
    if (m_mishap == Mishap::Outage)
        strike(Cause::Lost, m_mishap);
    if (m_mishap >= Mishap::LostCommit && commitsWrites) {
        m_real->commit();
        strike(Cause::Lost, m_mishap == Mishap::LostCommit ? std::nullopt : std::optional(Mishap::Outage));
    }
}

} // namespace tiffin::test
