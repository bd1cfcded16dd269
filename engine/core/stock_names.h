#pragma once

#include <QString>

namespace tiffin {

/// What Tiffin itself names and then stores. It is stored in English whatever the language, so that a
/// workspace is the same for everyone, and is translated as it is shown.
enum class StockName { Kitchen, Administrator, FirstKey, ShortOfCouriers, ErasedNote, CustomerCare };

QString stored(StockName name);
/// A stock name in the reader's language, and any other as it is.
QString shownName(const QString& stored);
/// The way back, for a name that was shown in a field.
QString storedName(const QString& shown);

} // namespace tiffin
