#include "core/stock_names.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

/// In the order of `StockName`, and then the credit that is stored with a street map.
constexpr std::array stockNames{QT_TRANSLATE_NOOP("StockNames", "Kitchen"),
                                QT_TRANSLATE_NOOP("StockNames", "Administrator"),
                                QT_TRANSLATE_NOOP("StockNames", "First key"),
                                QT_TRANSLATE_NOOP("StockNames", "Short of couriers"),
                                QT_TRANSLATE_NOOP("StockNames", "Erased with a customer"),
                                QT_TRANSLATE_NOOP("StockNames", "Customer care"),
                                QT_TRANSLATE_NOOP("StockNames", "© OpenStreetMap contributors")};

} // namespace

QString stored(StockName name)
{
    return stockNames.at(static_cast<std::size_t>(name));
}

QString shownName(const QString& stored)
{
    for (const auto* name : stockNames) {
        if (QAnyStringView(stored) == QUtf8StringView(name))
            return QCoreApplication::translate("StockNames", name);
    }
    return stored;
}

QString storedName(const QString& shown)
{
    for (const auto* name : stockNames) {
        if (shown == QCoreApplication::translate("StockNames", name))
            return name;
    }
    return shown;
}

} // namespace tiffin
