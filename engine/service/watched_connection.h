#pragma once

#include "store/connection.h"

namespace tiffin::service {

/// Shows a watcher each statement before it runs. The watcher may throw StoreError.
class WatchedConnection final : public store::Connection {
public:
    using Watcher = std::function<void(std::string_view sql, std::span<const store::Value> values)>;

    WatchedConnection(std::unique_ptr<store::Connection> inner, Watcher watch)
        : m_inner(std::move(inner)), m_watch(std::move(watch))
    {
    }

    std::int64_t run(std::string_view sql, std::span<const store::Value> values,
                     const store::RowVisitor& visit) override
    {
        m_watch(sql, values);
        return m_inner->run(sql, values, visit);
    }
    void post(std::string_view sql, std::span<const store::Value> values, bool writesOneRow) override
    {
        m_watch(sql, values);
        m_inner->post(sql, values, writesOneRow);
    }
    store::Dialect dialect() const override { return m_inner->dialect(); }
    void settle() override { m_inner->settle(); }
    void script(const QByteArray& sql) override { m_inner->script(sql); }
    void begin(store::Access access) override { m_inner->begin(access); }
    void rollback() noexcept override { m_inner->rollback(); }
    std::string_view lockClause() const override { return m_inner->lockClause(); }
    std::vector<QString> tableNames() override { return m_inner->tableNames(); }
    std::vector<QString> findDamage() override { return m_inner->findDamage(); }
    void rest() override { m_inner->rest(); }
    bool scrub() override { return m_inner->scrub(); }
    std::optional<store::StoreError> findObstacle() override { return m_inner->findObstacle(); }
    void heed(const std::atomic<bool>* stopping) override { m_inner->heed(stopping); }
    store::Session* session() override { return m_inner->session(); }

private:
    std::unique_ptr<store::Connection> m_inner;
    Watcher m_watch;
};

} // namespace tiffin::service
