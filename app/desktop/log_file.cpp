#include "app/desktop/log_file.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <mutex>

namespace tiffin::app {
namespace {

struct Log {
    /// Writing may itself warn.
    std::recursive_mutex turn;
    bool writing = false;
    QString file;
    qint64 mostBytes = 0;
    QtMessageHandler usual = nullptr;
};

Log& theLog()
{
    // Never destroyed, since messages come until the process ends.
    static auto* log = new Log;
    return *log;
}

/// The file is opened for each line, so that several consoles can share it.
void append(const Log& log, QString message)
{
    if (QFileInfo(log.file).size() >= log.mostBytes) {
        QFile::remove(log.file + ".1");
        QFile::rename(log.file, log.file + ".1");
    }
    QFile file(log.file);
    if (!QDir().mkpath(QFileInfo(file).path()) ||
        !file.open(QFile::Append, QFile::ReadOwner | QFile::WriteOwner))
        return;
    const auto line =
        QString("%1 [%2] %3\n")
            .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                 QString::number(QCoreApplication::applicationPid()), message.replace(u'\n', "\n    "));
    file.write(line.toUtf8());
}

void takeMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    auto& log = theLog();
    const std::scoped_lock lock(log.turn);
    if (type != QtDebugMsg && !std::exchange(log.writing, true)) {
        append(log, message);
        log.writing = false;
    }
    if (type != QtInfoMsg)
        log.usual(type, context, message);
}

} // namespace

void keepLogIn(const QString& file, qint64 mostBytes)
{
    auto& log = theLog();
    const std::scoped_lock lock(log.turn);
    log.file = file;
    log.mostBytes = mostBytes;
    if (const auto before = qInstallMessageHandler(takeMessage); before != takeMessage)
        log.usual = before;
}

} // namespace tiffin::app
