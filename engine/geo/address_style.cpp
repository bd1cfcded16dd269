#include "geo/address_style.h"

#include <QHash>

namespace tiffin::geo {

bool writesNumberFirst(const QString& country)
{
    static const auto countries =
        QStringLiteral(
            "AE AG AU BB BD BM BS BW BZ CA CI CM DZ EG FJ FR GB GF GG GH GI GP GY HK IE IM IN JE JM KE "
            "KH LK LR LU MA MC MG MM MQ MT MU MV MW MY NA NC NG NP NZ PF PG PH PK PR RE SA SG SL SN TH "
            "TN TT TZ UG US VN ZA ZM ZW")
            .split(u' ');
    return countries.contains(country);
}

QString writeAddress(const QString& street, const QString& number, const QString& country)
{
    static const auto withComma = QStringLiteral("AO BR BY ES IT KZ MZ RU UA").split(u' ');
    if (street.isEmpty() || number.isEmpty())
        return street;
    if (writesNumberFirst(country))
        return number + u' ' + street;
    return street + (withComma.contains(country) ? ", " : " ") + number;
}

void localizeAddresses(StreetMap& map, const QString& country)
{
    // A number may hold a space and a street may begin with a number, so only the map's own doors can say
    // where one ends.
    QMultiHash<QString, Eatery*> eateries;
    for (auto& eatery : map.eateries)
        eateries.insert(eatery.address, &eatery);
    for (const auto& door : map.addresses) {
        for (auto* eatery : eateries.values(door.number + u' ' + door.street))
            eatery->address = writeAddress(door.street, door.number, country);
    }
}

} // namespace tiffin::geo
