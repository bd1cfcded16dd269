#include "store/migrations.h"

#include "store/drivers.h"
#include "store/inspection.h"

#include <QCoreApplication>

namespace tiffin::store {
namespace {

struct MigrationText {
    Q_DECLARE_TR_FUNCTIONS(Store)
};

Result<> admit(std::optional<int> format, const QString& location, IfMissing ifMissing,
               const Upgrade& upgrade)
{
    const auto refuse = [&](const QString& cause) {
        return Error{ErrorCode::BadFile,
                     MigrationText::tr("Cannot open the database %1: %2.").arg(displayName(location), cause)};
    };
    if (!format)
        return refuse(MigrationText::tr("it holds another program's tables"));
    if (*format == 0 && ifMissing == IfMissing::Refuse)
        return refuse(MigrationText::tr("it holds no Tiffin workspace"));
    if (*format > upgrade.format())
        return refuse(MigrationText::tr("a later Tiffin wrote it, so upgrade this one"));
    return {};
}

} // namespace

int currentFormat()
{
    return Upgrade().format();
}

Result<std::unique_ptr<Connection>> open(const QString& location, IfMissing ifMissing, const Upgrade& upgrade)
{
    TIFFIN_TRY(inspect(
        location, [&](Connection& look) { return admit(formatOf(look), location, ifMissing, upgrade); }));
    auto connection = connect(location, ifMissing);
    TIFFIN_TRY(connection);
    try {
        const auto format = formatOf(**connection);
        TIFFIN_TRY(admit(format, location, ifMissing, upgrade));
        if (*format < upgrade.format())
            TIFFIN_TRY(migrate(**connection, location, upgrade));
    } catch (const StoreError& error) {
        (*connection)->rollback();
        return cannotOpen(location, error);
    }
    return connection;
}

} // namespace tiffin::store
