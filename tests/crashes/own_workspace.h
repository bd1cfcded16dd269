#pragma once

#include "client/pairing.h"
#include "tests/cluster/daemons.h"
#include "tests/net/http_client.h"
#include "tests/support/program.h"

#include <map>

namespace tiffin::test {

/// A SQLite workspace that `tiffin init` has made, alone in a folder. Its city is Pune.
class OwnWorkspace {
public:
    OwnWorkspace();
    OwnWorkspace(const OwnWorkspace&) = delete;
    OwnWorkspace& operator=(const OwnWorkspace&) = delete;
    ~OwnWorkspace();

    QString folder() const { return m_home.filePath("data"); }
    QString file() const { return folder() + "/pune.db"; }
    /// Outside that folder, where the program runs.
    QString elsewhere(const QString& name) const { return m_home.filePath(name); }
    const QString& key() const { return m_key; }
    /// Returns its administrator's key.
    QString addCity(const QString& name) const;
    /// What the folder holds, by name.
    std::map<QString, QByteArray> contents() const;

    /// Runs a command with `--db`.
    ProgramRun tiffin(const QString& arguments) const;
    /// Adds one by `tiffin import`.
    ProgramRun importCourier(const QString& name) const;
    std::unique_ptr<OwnServer> serve() const;
    HttpReply get(const OwnServer& server, const QByteArray& target) const;
    /// The name is also the request's key.
    HttpReply postCourier(const OwnServer& server, const QByteArray& name) const;

private:
    QTemporaryDir m_home;
    QString m_key;
};

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& content);

} // namespace tiffin::test
