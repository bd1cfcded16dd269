#include "tests/cluster/daemons.h"

#include "core/time.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <libpq-fe.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace tiffin::test {
namespace {

constexpr uid_t nobody = 65534;

/// Below the ports that outgoing connections take, so that it is still free after a restart.
quint16 unusedPort()
{
    for (QTcpServer probe;;) {
        const auto port = static_cast<quint16>(QRandomGenerator::global()->bounded(20'000, 32'000));
        if (probe.listen(QHostAddress::LocalHost, port))
            return port;
    }
}

QString postgresProgram(const QString& name)
{
    const QDir versions("/usr/lib/postgresql");
    const auto installed = versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed);
    return QStandardPaths::findExecutable(
        name,
        installed.isEmpty() ? QStringList() : QStringList{versions.filePath(installed.front() + "/bin")});
}

QString nginxProgram()
{
    return QStandardPaths::findExecutable("nginx", {"/usr/sbin", "/usr/bin", "/usr/local/sbin"});
}

[[noreturn]] void giveUp(const QString& why)
{
    throw std::runtime_error(why.toStdString());
}

} // namespace

void await(const QString& what, const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(60s);
    QEventLoop loop;
    QTimer looks;
    looks.callOnTimeout(&loop, &QEventLoop::quit);
    looks.start(20ms);
    while (!condition()) {
        if (deadline.hasExpired())
            giveUp("Waited in vain for " + what);
        loop.exec();
    }
}

Daemon::Daemon() : m_port(unusedPort()) {}

Daemon::~Daemon()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Daemon::prepare(QProcess& process) const
{
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(m_folder.filePath("log"), QIODevice::Append);
    process.setChildProcessModifier([demoted = m_unprivileged && geteuid() == 0] {
        if (demoted && (setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

void Daemon::launch()
{
    prepare(m_process);
    m_process.start(m_program, m_arguments);
}

void Daemon::start()
{
    launch();
    await(m_program + " to start", [this] {
        if (m_process.state() == QProcess::NotRunning)
            giveUp(m_program + " did not start: " + log());
        return answers();
    });
}

void Daemon::stop(int signal)
{
    send(signal);
    await(m_program + " to end", [this] { return m_process.state() == QProcess::NotRunning; });
}

void Daemon::send(int signal) const
{
    if (processId() > 0)
        ::kill(static_cast<pid_t>(processId()), signal);
}

QString Daemon::log() const
{
    QFile file(m_folder.filePath("log"));
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool Daemon::answers() const
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, m_port);
    return socket.waitForConnected();
}

OwnRedis::OwnRedis()
{
    m_program = "redis-server";
    m_arguments = {"--bind", "127.0.0.1", "--port",        QString::number(port()),
                   "--save", "",          "--requirepass", password};
    start();
}

bool OwnRedis::isInstalled()
{
    return !QStandardPaths::findExecutable("redis-server").isEmpty();
}

OwnPostgres::OwnPostgres(const QStringList& settings)
{
    m_unprivileged = true;
    if (geteuid() == 0 && chown(qPrintable(m_folder.path()), nobody, nobody) != 0)
        giveUp("Cannot hand over " + m_folder.path());
    QProcess initdb;
    prepare(initdb);
    initdb.start(postgresProgram("initdb"),
                 {"-D", "data", "-U", "tiffin", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"});
    if (!initdb.waitForFinished(-1) || initdb.exitCode() != 0)
        giveUp("initdb failed: " + log());
    m_program = postgresProgram("postgres");
    m_arguments = {"-D", "data", "-h", "127.0.0.1", "-p", QString::number(port()), "-k", ""};
    // The machine itself never fails here, so what was written need not be on the disk.
    for (const auto& setting : QStringList{"fsync=off"} + settings)
        m_arguments << "-c" << setting;
    start();
}

OwnPostgres::~OwnPostgres()
{
    // Killed outright, it would leave its shared memory behind.
    crash();
}

bool OwnPostgres::isInstalled()
{
    return !postgresProgram("initdb").isEmpty();
}

bool OwnPostgres::answers() const
{
    return PQping(qPrintable(url())) == PQPING_OK;
}

OwnServer::OwnServer(const QString& program, const QStringList& arguments)
{
    m_program = program;
    m_arguments = QStringList{"serve", "--listen", authority()} + arguments;
    start();
}

OwnProxy::OwnProxy(QString site)
{
    site.replace("PORT", authority());
    for (const auto* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
        site += kind + QString("_temp_path spool;\n");
    QFile file(m_folder.filePath("nginx.conf"));
    if (!file.open(QFile::WriteOnly))
        giveUp(file.errorString());
    file.write("daemon off; master_process off; pid nginx.pid; events {}\nhttp {\n" + site.toUtf8() + '}');
    file.close();
    m_program = nginxProgram();
    m_arguments = {"-p", ".", "-e", "stderr", "-c", file.fileName()};
    start();
}

bool OwnProxy::isInstalled()
{
    return !nginxProgram().isEmpty();
}

} // namespace tiffin::test
