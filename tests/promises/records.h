#pragma once

#include "core/result.h"

#include <QDir>

namespace tiffin::test {

/// What scripts/record-promises asks for, through TIFFIN_RECORD_PROMISES.
enum class Recording : std::uint8_t { None, Additions, Forced };

inline Recording recordingAskedFor()
{
    const auto asked = qEnvironmentVariable("TIFFIN_RECORD_PROMISES");
    return asked.isEmpty() ? Recording::None : asked == "force" ? Recording::Forced : Recording::Additions;
}

inline QDir promisesFolder()
{
    return QFileInfo(__FILE__).dir();
}

// These three throw, which fails the test.

inline QByteArray bytesIn(const QString& path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw std::runtime_error("Cannot read " + path.toStdString());
    return file.readAll();
}

inline void saveBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QFile::WriteOnly) ||
        file.write(bytes) != bytes.size())
        throw std::runtime_error("Cannot write " + path.toStdString());
}

template <class T>
T kept(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace tiffin::test
