#include "store/whereabouts.h"

#include <QDir>
#include <QFileInfo>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tiffin::store {

// Closing any other kind of descriptor would drop SQLite's locks.
Whereabouts::Whereabouts(const QString& path)
    : m_name(QFile::encodeName(path)), m_descriptor(::open(m_name.constData(), O_PATH | O_CLOEXEC))
{
}

Whereabouts::~Whereabouts()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

bool Whereabouts::isAstray() const
{
    struct stat opened{};
    struct stat named{};
    if (fstat(m_descriptor, &opened) != 0)
        return false;
    if (stat(m_name.constData(), &named) != 0)
        return errno == ENOENT || errno == ENOTDIR;
    return named.st_dev != opened.st_dev || named.st_ino != opened.st_ino;
}

bool Whereabouts::wasOnlyRenamed() const
{
    struct stat facts{};
    return stat(m_name.constData(), &facts) != 0 && errno == ENOENT && fstat(m_descriptor, &facts) == 0 &&
           facts.st_nlink > 0;
}

QString lastingPath(const QString& path)
{
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    for (int links = 0; links < mostLinks; ++links) {
        const auto folder = QFileInfo(file.absolutePath()).canonicalFilePath();
        if (!folder.isEmpty())
            file.setFile(QDir(folder), file.fileName());
        if (!file.isSymLink())
            break;
        file.setFile(file.symLinkTarget());
    }
    return file.absoluteFilePath();
}

} // namespace tiffin::store
