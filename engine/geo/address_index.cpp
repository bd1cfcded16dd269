#include "geo/address_index.h"

#include "geo/address_style.h"
#include "geo/addresses/readings.h"

#include <QCoreApplication>

namespace tiffin::geo {
namespace {

struct AddressText {
    Q_DECLARE_TR_FUNCTIONS(Addresses)
};

/// Two doors this close are one place to a courier.
constexpr auto sameDoor = 75_m;
/// A town gives an address once, however often its street is broken.
constexpr auto sameTown = 6000_m;

/// Whether the text may as well have meant `other`.
bool isRival(const addresses::Reading& other, const addresses::Reading& best)
{
    if (other.costOfName > best.costOfName + (best.certainty == Certainty::Corrected ? 0.5F : 0.12F))
        return false;
    if (best.fromMention && other.fromMention && other.fromMention->value > 2 * best.fromMention->value)
        return false;
    // Two names that both fit exactly are one name, which mappers have abbreviated here and not there.
    if (other.site->name != best.site->name && best.certainty != Certainty::Exact)
        return true;
    const auto apart = distance(other.point(), best.point());
    if (other.certainty <= Certainty::Completed || !best.door)
        return apart > sameDoor;
    // A map lacks many doors, so a namesake without this number may still be the one, unless it is another
    // stretch of the same street or its numbers stop far short.
    return other.door ? apart > 1500_m && std::abs(other.door->low - best.door->low) <= 20 : apart > sameTown;
}

QString describe(const AddressMatch& match)
{
    return match.district.isEmpty() ? match.text : QStringLiteral("%1 (%2)").arg(match.text, match.district);
}

} // namespace

class AddressIndex::Parts {
public:
    Parts(const StreetMap& map, const QString& country)
        : gazetteer(map), custom(country), projection(map.projection)
    {
    }

    AddressMatch matchOf(const addresses::Reading& reading) const
    {
        const auto& site = *reading.site;
        AddressMatch match{.district = gazetteer.districtAt(reading.point()),
                           .location = projection.toGlobe(reading.point()),
                           .certainty = reading.certainty};
        if (site.kind == addresses::SiteKind::Street) {
            match.street = site.name;
            match.number = reading.door ? reading.door->number : QString();
            match.text = writeAddress(site.name, numberToWrite(reading), custom.country);
        } else {
            match.text = match.name = site.name;
            if (const auto* door = doorOf(site)) {
                match.street = gazetteer.sites[door->site].name;
                match.number = door->number;
                match.text += ", " + writeAddress(match.street, match.number, custom.country);
            }
        }
        if (!reading.flat.isEmpty())
            match.text += ", " + reading.flat;
        return match;
    }

    QString doubtAbout(const addresses::Reading& reading) const
    {
        const auto match = matchOf(reading);
        if (!reading.unknownWord.isEmpty()) {
            return AddressText::tr("The closest address on the map is %1, but “%2” does not fit it.")
                .arg(describe(withoutFlat(reading)), reading.unknownWord);
        }
        if (reading.certainty == Certainty::NearbyNumber) {
            return AddressText::tr("The map has no number %1 on %2. The closest is %3.")
                .arg(reading.number, match.street, match.number);
        }
        if (reading.certainty == Certainty::StreetOnly && !reading.number.isEmpty())
            return AddressText::tr("The map has no house numbers on %1.").arg(match.street);
        if (reading.certainty == Certainty::StreetOnly)
            return AddressText::tr("%1 is not one door. Give a street and a house number.").arg(match.text);
        return AddressText::tr("The address is not on the map as written. The closest is %1.")
            .arg(describe(match));
    }

    addresses::Gazetteer gazetteer;
    addresses::Custom custom;
    Projection projection;

private:
    AddressMatch withoutFlat(addresses::Reading reading) const
    {
        reading.flat.clear();
        return matchOf(reading);
    }

    /// The map's spelling, unless more or something else was typed.
    static QString numberToWrite(const addresses::Reading& reading)
    {
        const auto bare = [](const QString& number) { return addresses::keyOf(addresses::tokensOf(number)); };
        const bool same =
            reading.door && (reading.number.isEmpty() || bare(reading.number) == bare(reading.door->number));
        return same ? reading.door->number : reading.number;
    }

    const addresses::Door* doorOf(const addresses::Site& eatery) const
    {
        if (eatery.address.isEmpty())
            return nullptr;
        for (const auto index : gazetteer.doorPoints.nearest(eatery.point, 40, 300_m)) {
            const auto& door = gazetteer.doors[index];
            const auto& street = gazetteer.sites[door.site].name;
            if (eatery.address == door.number + u' ' + street ||
                eatery.address == writeAddress(street, door.number, custom.country))
                return &door;
        }
        return nullptr;
    }
};

AddressIndex::AddressIndex(const StreetMap& map, const QString& country)
    : m_parts(std::make_unique<Parts>(map, country))
{
}

AddressIndex::~AddressIndex() = default;

bool AddressIndex::isEmpty() const
{
    return std::ranges::all_of(m_parts->gazetteer.sites,
                               [](const auto& site) { return site.kind == addresses::SiteKind::City; });
}

std::vector<AddressMatch> AddressIndex::search(const QString& text, std::size_t limit) const
{
    std::vector<AddressMatch> matches;
    for (const auto& reading : readingsOf(text, m_parts->gazetteer, m_parts->custom)) {
        if (matches.size() == limit)
            break;
        auto match = m_parts->matchOf(reading);
        const auto isSame = [&](const AddressMatch& other) {
            return other.text == match.text && other.district == match.district &&
                   distance(m_parts->projection.toPlane(other.location), reading.point()) <= sameDoor;
        };
        if (std::ranges::none_of(matches, isSame))
            matches.push_back(std::move(match));
    }
    return matches;
}

Result<AddressMatch> AddressIndex::resolve(const QString& text) const
{
    if (isEmpty())
        return Error{ErrorCode::NotFound, AddressText::tr("There is no street map to find the address on.")};
    const auto readings = readingsOf(text, m_parts->gazetteer, m_parts->custom);
    if (readings.empty())
        return Error{ErrorCode::NotFound, AddressText::tr("The map has no street or place of that name.")};
    const auto& best = readings.front();
    if (best.certainty > Certainty::Corrected || best.bold)
        return Error{ErrorCode::NotFound, m_parts->doubtAbout(best)};
    const auto rival = std::find_if(readings.begin() + 1, readings.end(),
                                    [&](const auto& other) { return isRival(other, best); });
    if (rival != readings.end()) {
        return Error{ErrorCode::Conflict,
                     AddressText::tr("The address could be %1 or %2. Write it in full, with its district.")
                         .arg(describe(m_parts->matchOf(best)), describe(m_parts->matchOf(*rival)))};
    }
    return m_parts->matchOf(best);
}

std::optional<AddressMatch> AddressIndex::at(GeoPoint pin) const
{
    const auto& gazetteer = m_parts->gazetteer;
    const auto point = m_parts->projection.toPlane(pin);
    if (const auto doors = gazetteer.doorPoints.nearest(point, 1, 60_m); !doors.empty()) {
        const auto& door = gazetteer.doors[doors.front()];
        return m_parts->matchOf({.site = &gazetteer.sites[door.site], .door = &door});
    }
    const auto kerb = gazetteer.kerbPoints.nearest(point, 1, 150_m);
    if (kerb.empty())
        return std::nullopt;
    const auto& street = gazetteer.sites[gazetteer.kerbSites[kerb.front()]].name;
    return AddressMatch{.text = street,
                        .street = street,
                        .district = gazetteer.districtAt(point),
                        .location = pin,
                        .certainty = Certainty::StreetOnly};
}

} // namespace tiffin::geo
