#pragma once

#include "protocol/cities.h"
#include "tests/net/http_client.h"
#include "workspaces/founding.h"
#include "workspaces/serving.h"
#include "workspaces/workspace.h"

namespace tiffin::test {

/// A workspace of Indian cities, and a real server on it.
class Country {
public:
    explicit Country(QString home) : m_home(std::move(home)) {}

    /// With one restaurant, named after it, that sells Dal. Gives its administrator's key.
    QByteArray found(const QString& name, const QString& shard = {},
                     workspaces::FirstKey key = workspaces::FirstKey::Issue) const;
    void serve();
    void stopServing();
    const QString& home() const { return m_home; }
    const workspaces::Serving& server() const { return *m_serving; }
    const workspaces::Workspace& workspace() const { return *m_workspace; }

    HttpReply get(const QByteArray& target, const QByteArray& key = {}) const;
    HttpReply post(const QByteArray& target, const QJsonObject& body, const QByteArray& key = {}) const;
    /// One Dal to collect, for Asha Rao unless another phone is given.
    HttpReply order(const QByteArray& key, const QByteArray& query = {},
                    const QString& phone = "9876543210") const;
    /// Waits until that key's city answers, or until it answers 503.
    void awaitCity(const QByteArray& key, bool running = true) const;
    /// Such as "Pune running, Goa stopped".
    QString states(const QByteArray& key) const;

private:
    QString m_home;
    std::unique_ptr<workspaces::Workspace> m_workspace;
    std::unique_ptr<workspaces::Serving> m_serving;
};

/// One field of each, set off by spaces.
QString fieldsOf(const QJsonArray& items, const char* field);

} // namespace tiffin::test
