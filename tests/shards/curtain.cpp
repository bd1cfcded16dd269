#include "tests/shards/curtain.h"

#include <QEventLoop>
#include <QLocalSocket>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <libpq-fe.h>

#include <future>

namespace tiffin::test {
namespace {

QIODevice* dialDatabase(const QString& host, const QString& port, QObject* parent)
{
    if (host.startsWith(u'/')) {
        auto* local = new QLocalSocket(parent);
        local->connectToServer(host + "/.s.PGSQL." + port);
        return local;
    }
    auto* remote = new QTcpSocket(parent);
    remote->connectToHost(host, port.toUShort());
    remote->waitForConnected();
    remote->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    return remote;
}

void join(QTcpSocket* caller, QIODevice* database, const std::atomic<Curtain::Mode>& mode)
{
    const auto pass = [caller, database, &mode] {
        if (mode == Curtain::Mode::Refusing)
            caller->abort();
        if (mode != Curtain::Mode::Open)
            return;
        database->write(caller->readAll());
        caller->write(database->readAll());
    };
    caller->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(caller, &QIODevice::readyRead, caller, pass);
    QObject::connect(database, &QIODevice::readyRead, caller, pass);
    QObject::connect(database, &QIODevice::readChannelFinished, caller, &QObject::deleteLater);
    QObject::connect(caller, &QTcpSocket::disconnected, caller, &QObject::deleteLater);
    auto* beats = new QTimer(caller);
    beats->callOnTimeout(caller, pass);
    beats->start(50);
}

} // namespace

Curtain::Curtain(const QString& database)
{
    const std::unique_ptr<PGconn, decltype(&PQfinish)> direct(PQconnectdb(qPrintable(database)), PQfinish);
    const QString host = PQhost(direct.get());
    const QString port = PQport(direct.get());
    const auto listening = std::make_shared<std::promise<quint16>>();
    m_thread.reset(QThread::create([this, host, port, listening] {
        QTcpServer server;
        QObject::connect(&server, &QTcpServer::newConnection, [&] {
            auto* caller = server.nextPendingConnection();
            join(caller, dialDatabase(host, port, caller), m_mode);
        });
        server.listen(QHostAddress::LocalHost);
        listening->set_value(server.serverPort());
        QEventLoop().exec();
    }));
    m_thread->start();
    m_location =
        database + "&host=127.0.0.1&sslmode=disable&port=" + QString::number(listening->get_future().get());
}

Curtain::~Curtain()
{
    m_thread->quit();
    m_thread->wait();
}

} // namespace tiffin::test
