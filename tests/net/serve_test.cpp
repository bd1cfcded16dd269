#include "net/http/certificate.h"
#include "tests/net/api_checks.h"
#include "tests/support/test_database.h"

#include <QDirIterator>
#include <QProcess>
#include <QSslCertificate>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTemporaryDir>

namespace tiffin::test {

/// Runs `tiffin serve` itself, on a workspace that `tiffin init` made.
class ServeTest : public QObject {
    Q_OBJECT

    /// A program that is asked to stop when its test ends.
    struct Running : QProcess {
        ~Running() override
        {
            terminate();
            waitForFinished();
        }
    };

    std::unique_ptr<Running> launch(const QString& program, const QString& arguments) const
    {
        auto process = std::make_unique<Running>();
        process->setWorkingDirectory(m_folder->path());
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_folder->path());
        process->setProcessEnvironment(environment);
        process->start(program, QProcess::splitCommand(arguments));
        return process;
    }

    std::unique_ptr<Running> tiffin(const QString& arguments) const
    {
        return launch(QCoreApplication::applicationDirPath() + "/tiffin",
                      arguments + " --db " + m_database->location());
    }

    static QJsonObject printedBy(QProcess& process)
    {
        waitUntil([&] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
        return QJsonDocument::fromJson(process.readLine()).object();
    }

    void serve(const QString& flags = {})
    {
        m_server.reset();
        m_server = tiffin("serve --listen 127.0.0.1:0 --json " + flags);
        m_served = printedBy(*m_server);
    }

    quint16 port() const { return static_cast<quint16>(m_served["port"].toInt()); }

    void write(const QString& name, const QByteArray& content) const
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(content) == content.size());
    }

    net::http::Certificate writeCertificate() const
    {
        auto certificate = net::http::Certificate::generate({"127.0.0.1"}).value();
        write("chain.pem", certificate.chain);
        write("key.pem", certificate.key);
        return certificate;
    }

    HttpRequest opening() const
    {
        return {
            "POST", "/v1/restaurants", m_key,
            bytesOf({{"name", "Spice Route"}, {"location", QJsonObject{{"lat", 18.52}, {"lon", 73.85}}}})};
    }

    HttpRequest parcel(int number) const
    {
        const QJsonObject body{{"restaurant_id", 1},
                               {"kind", "parcel"},
                               {"customer", QJsonObject{{"name", "Asha Rao"}, {"phone", "9876543210"}}},
                               {"dropoff", QJsonObject{{"lat", 18.53}, {"lon", 73.85}}}};
        return {
            "POST", "/v1/orders", m_key, bytesOf(body), {{"Idempotency-Key", QByteArray::number(number)}}};
    }

    static QByteArray fingerprintAt(quint16 port)
    {
        return HttpConnection(port, true)
            .socket()
            .peerCertificate()
            .digest(QCryptographicHash::Sha256)
            .toHex();
    }

    static QString sourceText(const QString& path)
    {
        QFile file(QFileInfo(__FILE__).dir().filePath("../../" + path));
        return file.open(QFile::ReadOnly) ? QString(file.readAll()) : QString();
    }

    /// The rest of the first line that starts so.
    static QString after(const QString& text, const QString& start)
    {
        return text.section('\n' + start, 1).section('\n', 0, 0);
    }

    /// The docs' own recipe, on this test's ports and files.
    QByteArray recipe(quint16 front) const
    {
        auto site = sourceText("docs/serving.md").section("```nginx", 1).section("```", 0, 0);
        site.replace("listen 443", "listen 127.0.0.1:" + QString::number(front))
            .replace("127.0.0.1:8470", "127.0.0.1:" + QString::number(port()))
            .replace("/etc/letsencrypt/live/orders.example.com/fullchain.pem", "chain.pem")
            .replace("/etc/letsencrypt/live/orders.example.com/privkey.pem", "key.pem");
        QByteArray scratch;
        for (const auto* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
            scratch += kind + QByteArray("_temp_path spool;\n");
        return "daemon off; master_process off; pid nginx.pid; events {}\nhttp {\n" + scratch +
               site.toUtf8() + '}';
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::optional<TestDatabase> m_database;
    QByteArray m_key;
    std::unique_ptr<Running> m_server;
    QJsonObject m_served;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_database.emplace();
        const auto made =
            tiffin("init --city Pune --timezone Asia/Kolkata --currency INR --country IN --json");
        m_key = printedBy(*made)["api_key"].toString().toUtf8();
        QVERIFY(made->state() == QProcess::NotRunning || made->waitForFinished());
    }

    void cleanup()
    {
        m_server.reset();
        m_database.reset();
    }

    void onSigtermItAnswersAllThatItTook()
    {
        serve();
        QCOMPARE(m_served["url"].toString(), "http://127.0.0.1:" + QString::number(port()));
        QCOMPARE(HttpConnection(port()).call(opening()).status, 200);
        HttpConnection stream(port());
        QCOMPARE(stream.call({"GET", "/v1/events", m_key}).status, 200);

        std::vector<std::unique_ptr<HttpConnection>> callers(60);
        std::ranges::generate(callers, [&] { return std::make_unique<HttpConnection>(port()); });
        for (int number = 0; number < std::ssize(callers); ++number)
            callers[number]->send(parcel(number));
        stream.nextEvent("order.placed");
        m_server->terminate();
        const auto answered =
            std::ranges::count_if(callers, [](const auto& caller) { return caller->reply().status == 201; });
        waitUntil([&] { return m_server->state() == QProcess::NotRunning; });
        QCOMPARE(m_server->exitStatus(), QProcess::NormalExit);
        QCOMPARE(m_server->exitCode(), 0);

        serve();
        QVERIFY(answered > 0);
        QCOMPARE(HttpConnection(port()).call({"GET", "/v1/orders", m_key}).items().size(), answered);
    }

    void theDocsCommandsReachTheServerThatTheUnitRuns()
    {
        const auto home = m_folder->path();
        const auto unit = sourceText("packaging/tiffin.service").replace("%S", home + "/lib");
        const auto docs = sourceText("docs/installing.md")
                              .replace("/var/lib/" + after(unit, "StateDirectory="), home)
                              .replace("/mnt/backups/tiffin", home + "/disk")
                              .replace(":8470", ":0");
        QVERIFY(docs.contains("useradd --system --home-dir " + home + ' '));
        QVERIFY(!unit.contains("DynamicUser") && !unit.contains("ProtectSystem=strict"));
        QVERIFY(QDir(home).mkdir("disk"));
        const auto asUser = [&](const QString& variables, const QString& arguments) {
            return launch("env",
                          QString("-u XDG_DATA_HOME HOME=%1 %2 %3/tiffin %4 --json")
                              .arg(home, variables, QCoreApplication::applicationDirPath(), arguments));
        };
        const auto typed = [&](const QString& command) {
            const auto start = "sudo -u " + after(unit, "User=") + " tiffin " + command;
            const auto process = asUser("LANG=C.UTF-8", command + after(docs, start));
            process->waitForFinished();
            return printedBy(*process);
        };

        QVERIFY(typed("init").contains("api_key"));
        QCOMPARE(typed("backups")["folder"].toString(), home + "/disk");
        m_server =
            asUser(after(unit, "Environment="), after(unit, "ExecStart=tiffin ")
                                                    .replace("${TIFFIN_DB}", after(docs, "TIFFIN_DB="))
                                                    .replace("$TIFFIN_FLAGS", after(docs, "TIFFIN_FLAGS=")));
        m_served = printedBy(*m_server);
        const auto key = typed("recover")["api_key"].toString().toUtf8();
        QCOMPARE(HttpConnection(port()).call({"GET", "/v1/backups", key})["folder"].toString(),
                 home + "/disk");
    }

    void eachCitysKeyOpensOnlyItsOwn()
    {
        const auto made =
            tiffin("init --city Turku --timezone Europe/Helsinki --currency EUR --country FI --json");
        const auto turku = printedBy(*made)["api_key"].toString().toUtf8();
        made->waitForFinished();
        serve();
        HttpConnection connection(port());
        connection.call(opening());
        QCOMPARE(connection.call({"GET", "/v1/restaurants?city=1", m_key}).items().size(), 1);
        QCOMPARE(connection.call({"GET", "/v1/restaurants?city=2", turku})["items"], QJsonArray());
        QCOMPARE(connection.call({"GET", "/v1/restaurants?city=1", turku}).status, 403);
        QVERIFY(!connection.call({"GET", "/metrics", turku}).body.contains("city=\"1\""));
    }

    void aGeneratedCertificateIsKept()
    {
        serve("--tls");
        const auto first = fingerprintAt(port());
        QCOMPARE(m_served["fingerprint"].toString(), first);
        QCOMPARE(HttpConnection(port(), true).call({"GET", "/v1/health"}).status, 200);
        const QFile kept(TestDatabase::isPostgres() ? QDirIterator(m_folder->path(), {"certificate.pem"},
                                                                   QDir::Files, QDirIterator::Subdirectories)
                                                          .next()
                                                    : m_database->location() + ".pem");
        QVERIFY(kept.exists() && !(kept.permissions() & (QFile::ReadGroup | QFile::ReadOther)));
        serve("--tls");
        QCOMPARE(fingerprintAt(port()), first);
    }

    void theUsersOwnCertificateIsServed()
    {
        const auto certificate = writeCertificate();
        serve("--certificate chain.pem --key key.pem");
        QCOMPARE(fingerprintAt(port()), certificate.fingerprint());
        QVERIFY(m_served["fingerprint"].isNull());
    }

    void whatCannotBeServedIsExplained()
    {
        QTcpServer occupant;
        QVERIFY(occupant.listen(QHostAddress::LocalHost));
        writeCertificate();
        write("other.pem", net::http::Certificate::generate({})->key);
        const std::vector<std::tuple<QString, int, const char*>> calls{
            {"--listen 127.0.0.1:" + QString::number(occupant.serverPort()), 1, "choose another"},
            {"--listen 127.0.0.1:0 --certificate chain.pem --key other.pem", 1, "other.pem"},
            {"--listen 127.0.0.1:0 --certificate chain.pem --key lost.pem", 1, "lost.pem"},
            {"--listen 127.0.0.1", 2, "HOST:PORT"},
            {"--listen 127.0.0.1:70000", 2, "HOST:PORT"},
            {"--listen 127.0.0.1:0 --certificate chain.pem", 2, "--key"},
            {"--listen 127.0.0.1:0 --public-url orders.example.com/x", 2, "--public-url"}};
        for (const auto& [flags, exitCode, words] : calls) {
            const auto process = tiffin("serve " + flags);
            QVERIFY(process->waitForFinished());
            QCOMPARE(process->exitCode(), exitCode);
            QVERIFY2(process->readAllStandardError().contains(words), words);
        }
    }

    void theDocsProxyRecipeWorks()
    {
        const auto nginx =
            QStandardPaths::findExecutable("nginx", {"/usr/sbin", "/usr/bin", "/usr/local/sbin"});
        if (nginx.isEmpty())
            QSKIP("nginx is not installed");
        serve("--behind-proxy --public-url https://orders.example.com");
        writeCertificate();
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const auto front = probe.serverPort();
        probe.close();
        write("nginx.conf", recipe(front));
        const auto proxy = launch(nginx, "-p . -e stderr -c " + m_folder->filePath("nginx.conf"));
        waitUntil([&] {
            return proxy->state() == QProcess::NotRunning || !HttpConnection(front, true).isClosed();
        });
        QVERIFY2(proxy->state() != QProcess::NotRunning, proxy->readAllStandardError());

        HttpConnection caller(front, true), stream(front, true);
        auto padded = opening();
        padded.body += QByteArray(900'000, ' ');
        QCOMPARE(caller.call(padded).status, 200);
        QCOMPARE(stream.call({"GET", "/v1/events", m_key}).status, 200);
        const auto link = caller.call(parcel(1))["tracking_url"].toString();
        QVERIFY(link.startsWith("https://orders.example.com/t/"));
        QCOMPARE(stream.nextEvent().name, "order.placed");
        QCOMPARE(caller.call({"GET", QUrl(link).path().toUtf8()}).status, 200);

        // A client cannot shed its guesses by naming another address.
        int status = 0;
        for (int guess = 0; guess < 250 && status != 429; ++guess)
            status = caller
                         .call({"GET",
                                "/v1/positions?id=guess",
                                {},
                                {},
                                {{"X-Forwarded-For", "192.0.2." + QByteArray::number(guess)}}})
                         .status;
        QCOMPARE(status, 429);
    }
};

TIFFIN_TEST(ServeTest)

} // namespace tiffin::test

#include "serve_test.moc"
