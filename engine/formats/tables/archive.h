#pragma once

#include "core/result.h"

#include <QStringList>

#include <memory>

struct zip;

namespace tiffin::formats {

/// A zip file in memory, which inflates no more than `largestInflatedWorkbook` in all.
class Archive {
public:
    static Result<Archive> open(const QByteArray& bytes);

    bool has(const QString& name) const;
    Result<QByteArray> read(const QString& name);

private:
    QByteArray m_bytes;
    std::shared_ptr<zip> m_zip;
    qint64 m_inflated = 0;
};

Error damagedWorkbook();

} // namespace tiffin::formats
