#include "ui/imports/table_wording.h"

namespace tiffin::ui {

QString TableWording::importTitle(TableKind kind)
{
    return std::array{tr("Import restaurants"), tr("Import a menu"), tr("Import couriers"),
                      tr("Import orders")}[static_cast<std::size_t>(kind)];
}

QString TableWording::exportTitle(TableKind kind)
{
    return std::array{tr("Export restaurants"), tr("Export the menu"), tr("Export couriers"),
                      tr("Export orders")}[static_cast<std::size_t>(kind)];
}

QString TableWording::needs(TableKind kind)
{
    return std::array{
        tr("Each row needs a name, and an address or lat and lon. It may have a phone and opening hours."),
        tr("Each row needs a name and a price. It may have a category, a station and a stock. Square's and "
           "Loyverse's item exports work as they are."),
        tr("Each row needs a name and a phone. It may have a vehicle, a capacity and a device id."),
        tr("Each row needs a customer, a phone, and an address or lat and lon. It may have items, a due "
           "time, a reference, notes and a payment.")}[static_cast<std::size_t>(kind)];
}

QString TableWording::of(Column column)
{
    using enum Column;
    const std::map<Column, QString> titles{{Name, tr("Name")},
                                           {Lat, tr("Latitude")},
                                           {Lon, tr("Longitude")},
                                           {Address, tr("Address")},
                                           {Phone, tr("Phone")},
                                           {OpeningHours, tr("Opening hours")},
                                           {Restaurant, tr("Restaurant")},
                                           {Price, tr("Price")},
                                           {Category, tr("Category")},
                                           {Station, tr("Station")},
                                           {Stock, tr("Stock")},
                                           {Vehicle, tr("Vehicle")},
                                           {Capacity, tr("Capacity")},
                                           {DeviceId, tr("Device id")},
                                           {Customer, tr("Customer")},
                                           {Reference, tr("Reference")},
                                           {Items, tr("Items")},
                                           {Due, tr("Due")},
                                           {Notes, tr("Notes")},
                                           {Payment, tr("Payment")},
                                           {Status, tr("Status")},
                                           {Number, tr("Number")},
                                           {Placed, tr("Placed")},
                                           {Total, tr("Total")}};
    return titles.at(column);
}

} // namespace tiffin::ui
