#pragma once

#include <QString>
#include <QTemporaryDir>

namespace tiffin::test {

/// An empty database for one test: a SQLite file, or with TIFFIN_TEST_DIALECT=postgres a schema of its own on
/// the server that TIFFIN_TEST_POSTGRES names.
class TestDatabase {
public:
    TestDatabase();
    ~TestDatabase();

    static bool isPostgres();
    /// What `--db` would take.
    const QString& location() const { return m_location; }

private:
    QTemporaryDir m_folder;
    QString m_schema;
    QString m_location;
};

} // namespace tiffin::test
