#include "formats/packed_map.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace tiffin::formats {
namespace {

struct PackedMapText {
    Q_DECLARE_TR_FUNCTIONS(PackedMap)
};

// The mark, one byte of version, the SHA-256 of the rest, and the fields as qCompress leaves them.
constexpr QByteArrayView packedMapMark("TiffinMap");
constexpr char packedMapVersion = 1;
constexpr qsizetype digestAt = packedMapMark.size() + 1;
constexpr qsizetype fieldsAt = digestAt + 32;
constexpr quint32 mostInflatedBytes = 1U << 30;

/// The one list of what is stored, for a MapPacker or a MapUnpacker.
template <class Archive, class Map>
void walkMap(Archive& archive, Map& map)
{
    const auto points = [&](auto& line) { archive.list(line, [&](auto& point) { archive(point); }); };
    archive(map.name, map.attribution, map.madeUp, map.projection, map.bounds.min, map.bounds.max);
    points(map.nodes);
    archive.list(map.streets, [&](auto& street) {
        archive(street.name, street.oneWay, street.bicyclesBothWays, street.motors, street.bicycles,
                street.bridge, street.speedLimit);
        archive.choice(street.rank, geo::RoadRank::Path);
        archive.list(street.nodes, [&](auto& node) { archive.index(node, map.nodes.size()); }, 2);
    });
    archive.list(map.areas, [&](auto& area) {
        archive(area.name);
        archive.choice(area.kind, geo::AreaKind::Building);
        archive.list(area.rings, points);
    });
    archive.list(map.waterways, [&](auto& waterway) {
        archive(waterway.name, waterway.width.value);
        points(waterway.line);
    });
    archive.list(map.districts, [&](auto& district) { archive(district.name, district.centre); });
    archive.list(map.eateries, [&](auto& eatery) {
        archive(eatery.name, eatery.cuisine, eatery.address, eatery.phone, eatery.openingHours, eatery.point);
    });
    archive.list(map.addresses,
                 [&](auto& address) { archive(address.street, address.number, address.point); });
}

/// Numbers take as few bytes as they need. A point or an index is its step from the one before, and a text
/// that has come before is its number.
class MapPacker {
public:
    template <class... Fields>
    void operator()(const Fields&... fields)
    {
        (put(fields), ...);
    }
    template <class Item, class Each>
    void list(const std::vector<Item>& items, const Each& each, std::size_t = 0)
    {
        putCount(items.size());
        for (const auto& item : items)
            each(item);
    }
    template <class Enum>
    void choice(Enum value, Enum)
    {
        putCount(static_cast<std::uint64_t>(value));
    }
    void index(std::uint32_t value, std::size_t) { putStep(value, m_index); }

    const QByteArray& bytes() const { return m_bytes; }

private:
    void putCount(std::uint64_t value)
    {
        for (; value >= 0x80; value >>= 7)
            m_bytes.append(static_cast<char>(value | 0x80));
        m_bytes.append(static_cast<char>(value));
    }
    void putStep(std::int64_t value, std::int64_t& last)
    {
        const auto step = value - std::exchange(last, value);
        putCount(static_cast<std::uint64_t>(step < 0 ? -2 * step - 1 : 2 * step));
    }
    void put(bool flag) { putCount(flag ? 1 : 0); }
    void put(std::uint8_t value) { putCount(value); }
    void put(double value) { putCount(std::bit_cast<std::uint64_t>(value)); }
    void put(const geo::Projection& projection) { (*this)(projection.origin().lat, projection.origin().lon); }
    void put(geo::Point point)
    {
        putStep(std::llround(point.x * 100), m_x);
        putStep(std::llround(point.y * 100), m_y);
    }
    void put(const QString& text)
    {
        const auto [entry, isNew] = m_texts.try_emplace(text, m_texts.size() + 1);
        putCount(isNew ? 0 : entry->second);
        if (isNew) {
            const auto utf8 = text.toUtf8();
            putCount(utf8.size());
            m_bytes.append(utf8);
        }
    }

    QByteArray m_bytes;
    std::unordered_map<QString, std::size_t> m_texts;
    std::int64_t m_x = 0;
    std::int64_t m_y = 0;
    std::int64_t m_index = 0;
};

/// After its first fault it reads only zeros and empty lists.
class MapUnpacker {
public:
    explicit MapUnpacker(QByteArrayView bytes) : m_rest(bytes) {}

    template <class... Fields>
    void operator()(Fields&... fields)
    {
        (take(fields), ...);
    }
    template <class Item, class Each>
    void list(std::vector<Item>& items, const Each& each, std::size_t least = 0)
    {
        const auto count = takeCount(m_rest.size());
        expect(count >= least);
        // The count is not trusted with memory before its items have come.
        items.reserve(std::min<std::size_t>(count, 4096));
        while (m_sound && items.size() < count)
            each(items.emplace_back());
    }
    template <class Enum>
    void choice(Enum& value, Enum last)
    {
        value = static_cast<Enum>(takeCount(static_cast<std::uint64_t>(last)));
    }
    void index(std::uint32_t& value, std::size_t size)
    {
        const auto found = takeStep(m_index);
        expect(found >= 0 && std::cmp_less(found, size));
        value = static_cast<std::uint32_t>(found);
    }

    bool isSoundAndDone() const { return m_sound && m_rest.empty(); }

private:
    /// Half way round the Earth.
    static constexpr std::int64_t farthestCentimetres = 2'100'000'000;

    bool expect(bool holds) { return m_sound = m_sound && holds; }

    std::uint64_t takeCount(std::uint64_t most)
    {
        std::uint64_t value = 0;
        for (int shift = 0; expect(shift < 64 && !m_rest.empty()); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_rest.front());
            m_rest = m_rest.sliced(1);
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80)
                return expect(value <= most) ? value : 0;
        }
        return 0;
    }
    std::int64_t takeStep(std::int64_t& last)
    {
        const auto folded = static_cast<std::int64_t>(takeCount(4 * farthestCentimetres));
        last += folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
        expect(std::abs(last) <= farthestCentimetres);
        return last;
    }
    void take(bool& flag) { flag = takeCount(1) == 1; }
    void take(std::uint8_t& value) { value = static_cast<std::uint8_t>(takeCount(255)); }
    void take(double& value)
    {
        value = std::bit_cast<double>(takeCount(std::numeric_limits<std::uint64_t>::max()));
        expect(std::isfinite(value));
    }
    void take(geo::Projection& projection)
    {
        GeoPoint origin;
        (*this)(origin.lat, origin.lon);
        if (expect(std::abs(origin.lat) <= 90 && std::abs(origin.lon) <= 180))
            projection = geo::Projection(origin);
    }
    void take(geo::Point& point)
    {
        point.x = static_cast<double>(takeStep(m_x)) / 100;
        point.y = static_cast<double>(takeStep(m_y)) / 100;
    }
    void take(QString& text)
    {
        if (const auto number = takeCount(m_texts.size()); number > 0) {
            text = m_texts[number - 1];
            return;
        }
        const auto size = static_cast<qsizetype>(takeCount(m_rest.size()));
        if (!expect(size <= m_rest.size()))
            return;
        text = m_texts.emplace_back(QString::fromUtf8(m_rest.first(size)));
        m_rest = m_rest.sliced(size);
    }

    QByteArrayView m_rest;
    bool m_sound = true;
    std::vector<QString> m_texts;
    std::int64_t m_x = 0;
    std::int64_t m_y = 0;
    std::int64_t m_index = 0;
};

} // namespace

QByteArray packMap(const geo::StreetMap& map)
{
    MapPacker packer;
    walkMap(packer, map);
    const auto fields = qCompress(packer.bytes(), 3);
    return packedMapMark.toByteArray() + packedMapVersion +
           QCryptographicHash::hash(fields, QCryptographicHash::Sha256) + fields;
}

Result<geo::StreetMap> unpackMap(const QByteArray& packed)
{
    const Error damaged{ErrorCode::BadFile, PackedMapText::tr("The street map is damaged; add it again.")};
    if (packed.size() < fieldsAt + 4 || !packed.startsWith(packedMapMark))
        return damaged;
    if (packed[packedMapMark.size()] < packedMapVersion)
        return damaged;
    if (packed[packedMapMark.size()] > packedMapVersion) {
        return Error{ErrorCode::BadFile,
                     PackedMapText::tr("A later Tiffin saved the street map, so upgrade this one.")};
    }
    const auto compressed = packed.sliced(fieldsAt);
    if (QCryptographicHash::hash(compressed, QCryptographicHash::Sha256) !=
            packed.sliced(digestAt, fieldsAt - digestAt) ||
        qFromBigEndian<quint32>(compressed.constData()) > mostInflatedBytes)
        return damaged;

    const auto fields = qUncompress(compressed);
    MapUnpacker unpacker(fields);
    geo::StreetMap map;
    walkMap(unpacker, map);
    if (!unpacker.isSoundAndDone())
        return damaged;
    return map;
}

} // namespace tiffin::formats
