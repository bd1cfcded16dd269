#include "tests/support/test_database.h"

#include "store/connection.h"

#include <QUuid>

namespace tiffin::test {
namespace {

void runOnServer(const QString& sql)
{
    const auto server =
        store::connect(qEnvironmentVariable("TIFFIN_TEST_POSTGRES"), store::IfMissing::Refuse);
    if (!server)
        qFatal("%s", qPrintable(server.error().message));
    (*server)->script(sql.toUtf8());
}

} // namespace

TestDatabase::TestDatabase() : m_location(m_folder.filePath("tiffin.db"))
{
    if (!isPostgres())
        return;
    m_schema = "test_" + QUuid::createUuid().toString(QUuid::Id128);
    runOnServer("CREATE SCHEMA " + m_schema);
    const auto server = qEnvironmentVariable("TIFFIN_TEST_POSTGRES");
    m_location = server + (server.contains(u'?') ? u'&' : u'?') + "options=-csearch_path%3D" + m_schema;
}

TestDatabase::~TestDatabase()
{
    if (!m_schema.isEmpty())
        runOnServer("DROP SCHEMA " + m_schema + " CASCADE");
}

bool TestDatabase::isPostgres()
{
    return qEnvironmentVariable("TIFFIN_TEST_DIALECT") == "postgres";
}

} // namespace tiffin::test
