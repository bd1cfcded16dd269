#pragma once

#include <QString>

namespace tiffin {

/// Text without its case and accents, so that "makela" finds "Mäkelä".
QString searchKey(const QString& text);

} // namespace tiffin
