#include "formats/geojson.h"

#include "formats/geojson_shapes.h"
#include "formats/tables/encodings.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <map>

namespace tiffin::formats {
namespace {

struct GeoJsonText {
    Q_DECLARE_TR_FUNCTIONS(GeoJson)
};

Error badGeoJson(const QString& message)
{
    return {ErrorCode::BadFile, message};
}

Result<QJsonDocument> parseJson(const QByteArray& bytes)
{
    if (bytes.startsWith("PK") || bytes.startsWith(QByteArray::fromHex("0000270a")) ||
        bytes.startsWith("SQLite"))
        return badGeoJson(
            GeoJsonText::tr("This is a shapefile, a GeoPackage or an archive. Export it as GeoJSON."));
    const auto decoded = decodeText(bytes, {});
    TIFFIN_TRY(decoded);
    const auto text = decoded->text.toUtf8();
    if (text.trimmed().isEmpty())
        return badGeoJson(GeoJsonText::tr("The file is empty."));
    if (text.trimmed().startsWith('<'))
        return badGeoJson(GeoJsonText::tr("This is KML or other XML. Export it as GeoJSON."));
    QJsonParseError fault;
    auto document = QJsonDocument::fromJson(text, &fault);
    if (fault.error == QJsonParseError::GarbageAtEnd) {
        // GDAL and others also write one feature to a line.
        if (auto lines = QJsonDocument::fromJson('[' + text.trimmed().replace('\n', ',') + ']');
            lines.isArray())
            return lines;
    }
    if (fault.error != QJsonParseError::NoError)
        return badGeoJson(
            GeoJsonText::tr("The file is not valid JSON: %1 at line %2.")
                .arg(fault.errorString(), QString::number(text.left(fault.offset).count('\n') + 1)));
    return document;
}

Result<> checkReferenceSystem(const QJsonObject& top)
{
    static const QRegularExpression degrees("CRS:?84|\\b(4326|4258|4269|4283|4612|4674|7844)\\b");
    const auto name = top["crs"]["properties"]["name"].toString();
    if (name.isEmpty() || name.contains(degrees))
        return {};
    return badGeoJson(
        GeoJsonText::tr("The file's coordinates are in %1. Export it again as WGS 84 (EPSG:4326).")
            .arg(name));
}

Result<QJsonArray> featuresOf(const QJsonDocument& document)
{
    if (document.isArray())
        return document.array();
    const auto top = document.object();
    const auto type = top["type"].toString();
    TIFFIN_TRY(checkReferenceSystem(top));
    if (type == "Topology" || top.contains("spatialReference"))
        return badGeoJson(GeoJsonText::tr("This is TopoJSON or Esri JSON. Export it as GeoJSON."));
    if (top["features"].isArray())
        return top["features"].toArray();
    if (type.isEmpty())
        return badGeoJson(GeoJsonText::tr("This JSON is not GeoJSON: it has no type and no features."));
    return QJsonArray{top};
}

/// A feature's properties, whatever the case and spacing of their keys.
class Properties {
public:
    explicit Properties(const QJsonObject& given)
    {
        static const QRegularExpression filler("[^a-z]");
        static const QRegularExpression unprintable("\\p{Cc}");
        for (auto entry = given.begin(); entry != given.end(); ++entry) {
            const auto value = entry->isDouble()
                                   ? QString::number(entry->toDouble(), 'f', QLocale::FloatingPointShortest)
                                   : entry->toVariant().toString().simplified().remove(unprintable);
            m_values.emplace(entry.key().toLower().remove(filler), value);
        }
    }

    /// Of the first of these keys that has a value.
    QString text(std::initializer_list<const char*> keys) const
    {
        for (const auto* key : keys) {
            if (const auto found = m_values.find(key); found != m_values.end() && !found->second.isEmpty())
                return found->second;
        }
        return {};
    }

private:
    std::map<QString, QString> m_values;
};

Result<std::optional<Money>> readAmount(const QString& text, Currency currency)
{
    static const QRegularExpression decimalComma(",(?=\\d{1,2}$)");
    if (text.isEmpty())
        return std::nullopt;
    const auto amount = Money::parse(QString(text).replace(decimalComma, "."), currency);
    if (!amount || amount->minor < 0)
        return badGeoJson(GeoJsonText::tr("\"%1\" is not an amount in %2. Write one such as %3.")
                              .arg(text, currency.code(), Money{350, currency}.toDecimal()));
    return amount;
}

Result<> readTerms(const Properties& properties, Currency currency, ZoneDraft& zone)
{
    // A shapefile cuts its keys to ten characters.
    const auto fee = readAmount(
        properties.text({"deliveryfee", "fee", "deliverycharge", "deliveryprice", "deliveryf"}), currency);
    TIFFIN_TRY(fee);
    const auto least = readAmount(
        properties.text({"minimumorder", "minimum", "minorder", "minordervalue", "minimumor"}), currency);
    TIFFIN_TRY(least);
    zone.deliveryFee = *fee;
    zone.minimumOrder = least->value_or(Money{0, currency});
    const auto code = properties.text({"currency"}).toUpper();
    if (!code.isEmpty() && code != currency.code() && (*fee || zone.minimumOrder.minor > 0))
        return badGeoJson(
            GeoJsonText::tr("Its amounts are in %1, and this city's are in %2.").arg(code, currency.code()));

    const auto mode = properties.text({"dispatchmode"});
    zone.dispatchMode =
        enumNamed<DispatchMode>(mode.toLower().replace(u' ', u'_').replace(u'-', u'_').toStdString());
    if (!mode.isEmpty() && !zone.dispatchMode)
        return badGeoJson(
            GeoJsonText::tr("The dispatch mode \"%1\" is none of automatic, suggest_only and off.")
                .arg(mode));
    return {};
}

/// It has no rings if the feature has no polygon.
Result<ZoneDraft> readFeature(const QJsonObject& feature, qsizetype number, const ZoneSetting& setting)
{
    const Properties properties(feature["properties"].toObject());
    ZoneDraft zone{properties.text(
        {"name", "zonename", "zone", "title", "label", "district", "neighbourhood", "neighborhood"})};
    auto rings =
        readShape(feature.contains("geometry") ? feature["geometry"].toObject() : feature, setting.near);
    const auto read = !rings           ? Result<>(rings.error())
                      : rings->empty() ? Result<>()
                                       : readTerms(properties, setting.currency, zone);
    if (!read)
        return badGeoJson(
            zone.name.isEmpty()
                ? GeoJsonText::tr("Feature %1: %2").arg(QString::number(number), read.error().message)
                : GeoJsonText::tr("Feature %1 (%2): %3")
                      .arg(QString::number(number), zone.name, read.error().message));
    zone.rings = std::move(*rings);
    return zone;
}

} // namespace

Result<ZoneFile> readGeoJson(const QByteArray& bytes, const ZoneSetting& setting)
{
    const auto document = parseJson(bytes);
    TIFFIN_TRY(document);
    const auto features = featuresOf(*document);
    TIFFIN_TRY(features);

    ZoneFile file;
    std::map<QString, qsizetype> numbers;
    for (qsizetype number = 1; number <= features->size(); ++number) {
        auto zone = readFeature(features->at(number - 1).toObject(), number, setting);
        TIFFIN_TRY(zone);
        if (zone->rings.empty())
            continue;
        if (zone->name.isEmpty())
            zone->name = features->size() == 1 ? setting.spareName
                                               : setting.spareName + u' ' + QString::number(number);
        if (const auto [twin, isFirst] = numbers.emplace(zone->name.toCaseFolded(), number); !isFirst)
            return badGeoJson(
                GeoJsonText::tr(
                    "Features %1 and %2 are both named %3. Rename one, or join them in a MultiPolygon.")
                    .arg(QString::number(twin->second), QString::number(number), zone->name));
        file.zones.push_back(std::move(*zone));
    }
    if (file.zones.empty())
        return badGeoJson(
            GeoJsonText::tr("The file has no Polygon or MultiPolygon. Points and lines cannot be zones."));
    if (const auto skipped = features->size() - std::ssize(file.zones); skipped > 0)
        file.notes << GeoJsonText::tr("Left out: %n feature(s) with no polygon.", nullptr,
                                      static_cast<int>(skipped));
    return file;
}

Result<ZoneFile> readGeoJsonFile(const QString& path, ZoneSetting setting)
{
    constexpr qint64 mostBytes = 20'000'000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return badGeoJson(GeoJsonText::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    const auto bytes = file.read(mostBytes + 1);
    if (bytes.size() > mostBytes)
        return badGeoJson(
            GeoJsonText::tr("The file is over 20 MB. Keep only this city's zones in it, and simplify them."));
    setting.spareName = QFileInfo(path).completeBaseName().left(50);
    return readGeoJson(bytes, setting);
}

QByteArray writeGeoJson(std::span<const ZoneDraft> zones, Currency currency)
{
    QByteArrayList lines;
    for (const auto& zone : zones) {
        const QJsonObject properties{
            {"name", zone.name},
            {"delivery_fee",
             zone.deliveryFee ? Money{zone.deliveryFee->minor, currency}.toDecimal() : QJsonValue()},
            {"minimum_order", Money{zone.minimumOrder.minor, currency}.toDecimal()},
            {"currency", currency.code()},
            {"dispatch_mode",
             zone.dispatchMode ? QString::fromStdString(nameOf(*zone.dispatchMode)) : QJsonValue()}};
        const QJsonObject feature{
            {"type", "Feature"}, {"properties", properties}, {"geometry", writeShape(zone.rings)}};
        lines << QJsonDocument(feature).toJson(QJsonDocument::Compact);
    }
    return "{\"type\":\"FeatureCollection\",\"features\":[\n" + lines.join(",\n") + "\n]}\n";
}

} // namespace tiffin::formats
