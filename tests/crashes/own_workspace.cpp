#include "tests/crashes/own_workspace.h"

#include <QCoreApplication>
#include <QDir>

namespace tiffin::test {

OwnWorkspace::OwnWorkspace()
{
    QDir().mkpath(folder());
    m_key = addCity("Pune");
}

OwnWorkspace::~OwnWorkspace()
{
    QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QString OwnWorkspace::addCity(const QString& name) const
{
    const auto made =
        tiffin("init --timezone Asia/Kolkata --currency INR --country IN --json --city " + name);
    if (made.exitCode != 0)
        throw std::runtime_error(made.err.toStdString());
    return made["api_key"].toString();
}

std::map<QString, QByteArray> OwnWorkspace::contents() const
{
    std::map<QString, QByteArray> found;
    for (const auto& entry :
         QDir(folder()).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        found[entry.fileName()] = readFile(entry.filePath());
    return found;
}

ProgramRun OwnWorkspace::tiffin(const QString& arguments) const
{
    return runTiffin(m_home.path(), arguments + " --db data/pune.db");
}

ProgramRun OwnWorkspace::importCourier(const QString& name) const
{
    writeFile(elsewhere("couriers.csv"), "name,phone\n" + name.toUtf8() + ",9876500001\n");
    return tiffin("import couriers couriers.csv");
}

std::unique_ptr<OwnServer> OwnWorkspace::serve() const
{
    return std::make_unique<OwnServer>(QCoreApplication::applicationDirPath() + "/tiffin",
                                       QStringList{"--db", file()});
}

HttpReply OwnWorkspace::get(const OwnServer& server, const QByteArray& target) const
{
    return HttpConnection(server.port()).call({"GET", target, m_key.toUtf8()});
}

HttpReply OwnWorkspace::postCourier(const OwnServer& server, const QByteArray& name) const
{
    return HttpConnection(server.port())
        .call({"POST",
               "/v1/couriers",
               m_key.toUtf8(),
               "{\"name\": \"" + name + "\"}",
               {{"Idempotency-Key", name}}});
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error("Cannot write " + path.toStdString());
}

} // namespace tiffin::test
