#include "catalog/zones.h"

#include "catalog/conditions.h"
#include "geo/outline.h"
#include "store/paging.h"

#include <QCoreApplication>

#include <set>

namespace tiffin::catalog {
namespace {

struct ZoneText {
    Q_DECLARE_TR_FUNCTIONS(Zones)
};

constexpr qsizetype longestZoneName = 60;
constexpr std::size_t mostZones = 500;

/// Two engines take turns here, so that names stay unique.
std::vector<Zone> lockZones(store::Transaction& tx)
{
    tx.count("zone edits");
    return tx.lockAll<Zone>("removed = 0 ORDER BY id");
}

Result<ZoneDraft> tidied(ZoneDraft draft)
{
    draft.name = draft.name.simplified();
    if (draft.name.isEmpty() || draft.name.size() > longestZoneName)
        return Error{ErrorCode::Invalid, ZoneText::tr("A zone needs a name of at most 60 characters.")};
    draft.rings = geo::withoutRepeats(std::move(draft.rings));
    if (const auto checked = geo::checkRings(draft.rings); !checked)
        return Error{ErrorCode::Invalid, ZoneText::tr("%1: %2").arg(draft.name, checked.error().message)};
    return draft;
}

auto named(std::vector<Zone>& zones, const QString& name)
{
    return std::ranges::find(zones, name.toCaseFolded(),
                             [](const Zone& zone) { return zone.name.toCaseFolded(); });
}

void copyDraft(const ZoneDraft& draft, Zone& zone)
{
    zone.name = draft.name;
    zone.rings = draft.rings;
    zone.deliveryFee = draft.deliveryFee;
    zone.minimumOrder = draft.minimumOrder;
    zone.dispatchMode = draft.dispatchMode;
}

Result<Zone> addZone(store::Transaction& tx, std::vector<Zone>& zones, const ZoneDraft& draft)
{
    if (zones.size() >= mostZones)
        return Error{ErrorCode::OverCapacity, ZoneText::tr("A city can have at most 500 zones.")};
    Zone zone;
    copyDraft(draft, zone);
    writeBounds(tx, zones.emplace_back(tx.add(zone)));
    return zones.back();
}

void replaceZone(store::Transaction& tx, Zone& zone, const ZoneDraft& draft)
{
    tx.change(zone, [&](Zone& row) {
        copyDraft(draft, row);
        ++row.version;
    });
    writeBounds(tx, zone);
}

Error noSuchZone()
{
    return {ErrorCode::NotFound, ZoneText::tr("There is no such zone. It may have been removed.")};
}

Result<Zone> saveZone(store::Transaction& tx, const SaveZone& command)
{
    const auto draft = tidied(command.zone);
    TIFFIN_TRY(draft);
    auto zones = lockZones(tx);
    if (const auto twin = named(zones, draft->name); twin != zones.end() && twin->id != command.zoneId)
        return Error{ErrorCode::Conflict, ZoneText::tr("There is already a zone named %1.").arg(twin->name)};
    if (!command.zoneId)
        return addZone(tx, zones, *draft);

    const auto zone = std::ranges::find(zones, *command.zoneId, &Zone::id);
    if (zone == zones.end())
        return noSuchZone();
    if (zone->version != command.zoneVersion)
        return Error{ErrorCode::Stale,
                     ZoneText::tr("Someone else has just changed %1. Look at it again.").arg(zone->name)};
    replaceZone(tx, *zone, *draft);
    return *zone;
}

Result<Done> removeZone(store::Transaction& tx, const RemoveZone& command)
{
    auto zone = lockZone(tx, command.zoneId);
    TIFFIN_TRY(zone);
    endConditionsOf(tx, zone->id);
    tx.change(*zone, [](Zone& row) { row.removed = true; });
    writeBounds(tx, *zone);
    return Done{};
}

Result<Done> pauseZone(store::Transaction& tx, const PauseZone& command)
{
    auto zone = lockZone(tx, command.zoneId);
    TIFFIN_TRY(zone);
    if (command.until)
        TIFFIN_TRY(checkEnd(tx, *command.until));
    tx.change(*zone, [&](Zone& row) { row.pausedUntil = command.until; });
    return Done{};
}

template <class Row, class Query>
Result<Paged<Row>> listLive(store::Transaction& tx, const Query& query)
{
    const auto before = store::pageBound(query.cursor, query.limit, 500);
    TIFFIN_TRY(before);
    return store::pageOf(tx.select<Row>(std::string(Row::liveWhen) + " AND id < ? ORDER BY id DESC LIMIT ?",
                                        *before, query.limit + 1),
                         query.limit);
}

} // namespace

void writeBounds(store::Transaction& tx, const Zone& zone)
{
    const geo::Outline outline(zone.rings);
    tx.execute("DELETE FROM zone_bounds WHERE city_id = :city AND zone_id = ?", zone.id);
    if (zone.isLive())
        tx.execute("INSERT INTO zone_bounds (city_id, zone_id, south, north, west, east) "
                   "VALUES (:city, ?, ?, ?, ?, ?)",
                   zone.id, outline.southWest().lat, outline.northEast().lat, outline.southWest().lon,
                   outline.northEast().lon);
}

Result<ImportZones::Outcome> importZones(store::Transaction& tx, const ImportZones& command)
{
    auto zones = lockZones(tx);
    std::set<QString> seen;
    ImportZones::Outcome outcome;
    for (const auto& given : command.zones) {
        auto draft = tidied(given);
        TIFFIN_TRY(draft);
        if (!seen.insert(draft->name.toCaseFolded()).second)
            return Error{ErrorCode::Invalid, ZoneText::tr("Two of the zones are named %1.").arg(draft->name)};
        if (const auto present = named(zones, draft->name); present != zones.end()) {
            // A file of outlines from elsewhere must not switch a zone's dispatch back on.
            draft->dispatchMode = draft->dispatchMode ? draft->dispatchMode : present->dispatchMode;
            replaceZone(tx, *present, *draft);
            ++outcome.replaced;
        } else {
            TIFFIN_TRY(addZone(tx, zones, *draft));
            ++outcome.added;
        }
    }
    return outcome;
}

Result<Zone> lockZone(store::Transaction& tx, ZoneId id)
{
    auto zone = tx.lock<Zone>(id);
    if (!zone || !zone->isLive())
        return noSuchZone();
    return std::move(*zone);
}

std::vector<Zone> zonesAround(store::Transaction& tx, GeoPoint point)
{
    std::map<std::pair<double, ZoneId>, Zone> bySize;
    for (const auto id : tx.column<ZoneId>(
             "SELECT zone_id FROM zone_bounds WHERE city_id = :city AND ? BETWEEN south AND north AND "
             "CASE WHEN west <= east THEN ? BETWEEN west AND east ELSE ? NOT BETWEEN east AND west END",
             point.lat, point.lon, point.lon)) {
        auto zone = tx.get<Zone>(id);
        if (const geo::Outline outline(zone.rings); outline.contains(point))
            bySize.emplace(std::pair(outline.squareMetres(), id), std::move(zone));
    }
    std::vector<Zone> zones;
    zones.reserve(bySize.size());
    for (auto& [size, zone] : bySize)
        zones.push_back(std::move(zone));
    return zones;
}

std::vector<std::int64_t> misboundedZones(store::Transaction& tx)
{
    std::vector<std::int64_t> wrong;
    for (const auto& zone : tx.select<Zone>("removed = 0 ORDER BY id")) {
        if (!geo::checkRings(zone.rings)) {
            wrong.push_back(zone.id.value);
            continue;
        }
        const geo::Outline outline(zone.rings);
        if (!tx.value<ZoneId>("SELECT zone_id FROM zone_bounds WHERE city_id = :city AND zone_id = ? AND "
                              "ABS(south - ?) + ABS(north - ?) + ABS(west - ?) + ABS(east - ?) < 0.0000001",
                              zone.id, outline.southWest().lat, outline.northEast().lat,
                              outline.southWest().lon, outline.northEast().lon))
            wrong.push_back(zone.id.value);
    }
    return wrong;
}

void addZoneHandlers(store::Handlers& handlers)
{
    handlers.add(saveZone);
    handlers.add(importZones);
    handlers.add(removeZone);
    handlers.add(pauseZone);
    handlers.add(listLive<Zone, ListZones>);
    handlers.add(setCondition);
    handlers.add(extendCondition);
    handlers.add(liftCondition);
    handlers.add(listLive<Condition, ListConditions>);
}

} // namespace tiffin::catalog
