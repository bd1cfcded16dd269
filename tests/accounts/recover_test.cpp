#include "tests/net/http_client.h"
#include "tests/support/suite.h"
#include "tests/support/test_database.h"

#include <QJsonDocument>
#include <QProcess>

namespace tiffin::test {

/// Runs the program itself.
class RecoverTest : public QObject {
    Q_OBJECT

    /// What it prints first.
    static QJsonObject start(QProcess& process, const TestDatabase& database, const QString& arguments)
    {
        process.start(QCoreApplication::applicationDirPath() + "/tiffin",
                      QProcess::splitCommand(arguments) << "--json" << "--db" << database.location());
        while (!process.canReadLine() && process.waitForReadyRead()) {
        }
        return QJsonDocument::fromJson(process.readLine()).object();
    }

    static QJsonObject run(const TestDatabase& database, const QString& arguments)
    {
        QProcess process;
        auto printed = start(process, database, arguments);
        process.waitForFinished();
        return printed;
    }

private slots:
    void aLostAdministratorGetsBackInWhileItIsServed()
    {
        const TestDatabase database;
        const auto first =
            run(database, "init --city Pune --timezone Asia/Kolkata --currency INR --country IN");
        QProcess server;
        const auto port = start(server, database, "serve --listen 127.0.0.1:0")["port"].toInt();
        QVERIFY(port > 0);
        HttpConnection connection(static_cast<quint16>(port));
        const auto lost = first["api_key"].toString().toLatin1();
        QCOMPARE(connection.call({"POST", "/v1/sign-out", lost}).status, 200);
        QCOMPARE(connection.call({"GET", "/v1/accounts", lost}).status, 401);

        const auto recovered = run(database, "recover");
        const auto accounts =
            connection.call({"GET", "/v1/accounts", recovered["api_key"].toString().toLatin1()});
        QCOMPARE(accounts.items().size(), 1);
        const auto code = QJsonDocument(QJsonObject{{"code", recovered["pairing"]["code"]}}).toJson();
        QCOMPARE(connection.call({"POST", "/v1/pair", {}, code})["caller"]["kind"], "administrator");
        server.terminate();
        QVERIFY(server.waitForFinished());
    }
};

TIFFIN_TEST(RecoverTest)

} // namespace tiffin::test

#include "recover_test.moc"
