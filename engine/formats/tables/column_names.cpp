#include "formats/tables/column_names.h"

#include <QRegularExpression>

namespace tiffin::formats {
namespace {

/// Each list is in the order of preference, after the column's own name.
QString synonymsOf(TableKind kind, Column column)
{
    using enum Column;
    switch (column) {
    case Name:
        return kind == TableKind::Menu
                   ? "itemname dishname productname menuitem item dish product title article"
               : kind == TableKind::Couriers
                   ? "couriername fullname ridername drivername courier rider driver firstname givenname"
                   : "restaurantname businessname restaurant storename merchant store shop venue";
    case Lat:
        return "latitude";
    case Lon:
        return "longitude lng long";
    case Address:
        return "deliveryaddress dropoffaddress fulladdress streetaddress shippingaddress addressline1 "
               "address1 "
               "street dropoff coordinates location";
    case Phone:
        return QString(kind == TableKind::Orders ? "customerphone " : "") +
               "phonenumber phoneno mobile mobilenumber mobileno mobilephone telephone telephonenumber tel "
               "cell cellphone contactnumber contactphone whatsapp";
    case OpeningHours:
        return "openingtimes businesshours openhours hours timings";
    case Restaurant:
        return "restaurantname merchant merchantname storename store shop vendor venue";
    case Price:
        return "unitprice sellingprice saleprice retailprice itemprice defaultprice rate mrp";
    case Category:
        return "categories categoryname menucategory section group reportingcategory course";
    case Station:
        return "kitchenstation prepstation";
    case Stock:
        return "instock stockcount stocklevel currentquantity inventory";
    case Vehicle:
        return "vehicletype transport";
    case Capacity:
        return "maxorders ordersatonce bagcapacity";
    case DeviceId:
        return "deviceidentifier trackerid device tracker";
    case Customer:
        return "customername recipient recipientname fullname client name firstname givenname";
    case Reference:
        return "orderreference ref orderref orderid ordernumber orderno externalid";
    case Items:
        return "orderitems dishes products item contents";
    case Due:
        return "duetime dueat dueby deliverytime deliverat deliverby scheduledfor when time duedate "
               "deliverydate";
    case Notes:
        return "note deliverynotes instructions deliveryinstructions comments comment remarks";
    case Payment:
        return "paymentstatus paymentmethod";
    case Status:
        return "orderstatus";
    default:
        return {};
    }
}

const QHash<QString, NamedColumn>& headingsOf(TableKind kind)
{
    static const auto all = [] {
        std::array<QHash<QString, NamedColumn>, 4> headings;
        for (std::size_t index = 0; index < headings.size(); ++index) {
            for (const auto column : importedColumns(TableKind(index))) {
                auto keys = synonymsOf(TableKind(index), column).split(u' ');
                keys.push_front(headingKey(QString::fromStdString(nameOf(column))));
                for (int rank = 0; rank < keys.size(); ++rank)
                    headings[index].insert(keys[rank], {column, rank});
            }
        }
        return headings;
    }();
    return all[static_cast<std::size_t>(kind)];
}

const QRegularExpression& qualifierPattern()
{
    static const QRegularExpression pattern("\\[(.*)\\]|\\((.*)\\)|(\\p{Sc})|(?i:(?<=^current quantity "
                                            ")(.+))|(?i:(?<=^price)[ _,]+(?:in )?([a-z]{3})$)");
    return pattern;
}

} // namespace

QString headingKey(const QString& heading)
{
    auto key =
        heading.left(200).remove(qualifierPattern()).normalized(QString::NormalizationForm_KD).toCaseFolded();
    key.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return key;
}

QString headingQualifier(const QString& heading)
{
    return qualifierPattern().match(heading).capturedTexts().mid(1).join(QString()).trimmed();
}

std::optional<NamedColumn> columnNamed(TableKind kind, const QString& heading)
{
    const auto& headings = headingsOf(kind);
    const auto found = headings.find(headingKey(heading));
    return found == headings.end() ? std::nullopt : std::optional(*found);
}

bool isColumnName(const QString& heading)
{
    const auto key = headingKey(heading);
    return std::ranges::any_of(
        std::array{TableKind::Restaurants, TableKind::Menu, TableKind::Couriers, TableKind::Orders},
        [&](TableKind kind) { return headingsOf(kind).contains(key); });
}

std::optional<NamedColumn> partNamed(TableKind kind, const QString& heading)
{
    const auto key = headingKey(heading);
    const auto among = [&](std::initializer_list<const char*> keys) {
        return std::ranges::count(keys, key) > 0;
    };
    if (among({"lastname", "surname", "familyname"}) &&
        (kind == TableKind::Couriers || kind == TableKind::Orders))
        return NamedColumn{kind == TableKind::Orders ? Column::Customer : Column::Name, 1};
    if (among({"housenumber", "streetnumber", "houseno"}))
        return NamedColumn{Column::Address, 1};
    if (among({"addressline2", "address2", "flat", "apartment"}))
        return NamedColumn{Column::Address, 2};
    if (among({"date", "duedate", "deliverydate"}))
        return NamedColumn{Column::Due, -1};
    if (among({"quantity", "qty"}))
        return NamedColumn{Column::Items, -1};
    return std::nullopt;
}

std::optional<QString> jointOf(Column column)
{
    using enum Column;
    if (column == Name || column == Customer || column == Due || column == Address)
        return " ";
    if (column == Notes || column == Items)
        return "; ";
    return std::nullopt;
}

} // namespace tiffin::formats
