#include "service/street_maps.h"

#include "formats/packed_map.h"
#include "protocol/street_map.h"
#include "service/door.h"

#include <QUuid>

namespace tiffin::service {

void saveStreetMap(store::Transaction& tx, const QByteArray& packed)
{
    constexpr qsizetype partBytes = 768 * 1024;
    auto city = *tx.lock<City>(tx.city().id);
    tx.change(city, [](City& edited) { ++edited.mapVersion; });
    tx.execute("DELETE FROM street_map_parts WHERE city_id = :city");
    for (std::int64_t part = 0; part * partBytes < packed.size(); ++part) {
        tx.execute("INSERT INTO street_map_parts (city_id, part, content) VALUES (:city, ?, ?)", part,
                   packed.mid(part * partBytes, partBytes).toBase64());
    }
}

Result<> changeStreetMap(store::Connection& connection, const City& city, const QByteArray& packed, Time now)
{
    store::Handlers handlers;
    handlers.add<ChangeStreetMap>([&](store::Transaction& tx, const ChangeStreetMap&) -> Result<Done> {
        saveStreetMap(tx, packed);
        return Done{};
    });
    const auto request =
        Request::of(Actor::administrator(), ChangeStreetMap{}, QUuid::createUuid().toString(QUuid::Id128));
    const auto outcome = Door(connection, handlers).run({&request, 1}, city, now);
    TIFFIN_TRY(outcome.replies.front());
    return {};
}

Result<geo::StreetMap> loadStreetMap(store::Transaction& tx)
{
    QByteArray packed;
    tx.forEach("SELECT content FROM street_map_parts WHERE city_id = :city ORDER BY part",
               [&](const store::Cursor& row) {
                   packed += QByteArray::fromBase64(QByteArrayView(row.text(0)).toByteArray());
               });
    return formats::unpackMap(packed);
}

} // namespace tiffin::service
