#pragma once

#include <QStringList>

namespace tiffin::simulation {

/// "Elm, Mill Pond" gives "Elm" and "Mill Pond".
inline QStringList listed(const char* commaSeparated)
{
    return QString::fromUtf8(commaSeparated).split(", ", Qt::SkipEmptyParts);
}

} // namespace tiffin::simulation
