#include "store/event_log.h"

#include "store/mapping.h"
#include "store/session.h"

#include <QCryptographicHash>

namespace tiffin::store {
namespace {

template <class Row>
concept Erasable = Row::erasable;

template <class Value>
void writeEntry(QByteArray& out, std::string_view table, const char* key, const Value& value)
{
    out += "{\"table\":";
    json::writeName(out, table);
    out.append(",\"").append(key).append("\":");
    json::write(out, value);
    out += '}';
}

QByteArray encodeChanges(const std::vector<Change>& changes)
{
    QByteArray out;
    out.reserve(2048);
    for (const auto& change : changes) {
        out += out.isEmpty() ? '[' : ',';
        std::visit(
            [&]<class Row>(const Row& row) {
                if (change.removed || Erasable<Row>)
                    writeEntry(out, Row::table, change.removed ? "removed" : "id", row.id);
                else
                    writeEntry(out, Row::table, "row", row);
            },
            change.row);
    }
    return out.isEmpty() ? "[]" : out + ']';
}

Change decodeChange(Transaction& tx, const QJsonObject& entry)
{
    const auto table = entry["table"].toString().toStdString();
    std::optional<Change> change;
    forEachRowType([&]<class Row>(Row row) {
        if (table != Row::table)
            return;
        if (entry.contains("removed")) {
            row.id.value = entry["removed"].toInteger();
            change = {std::move(row), true};
        } else if constexpr (Erasable<Row>) {
            change = {tx.get<Row>({entry["id"].toInteger()})};
        } else if (auto decoded = json::decode<Row>(entry["row"], tx.city().currency)) {
            // A city that joined another workspace may have taken a new id.
            if constexpr (std::is_same_v<Row, City>)
                decoded->id = tx.city().id;
            change = {std::move(*decoded)};
        }
    });
    if (!change)
        throwDamaged("an event's change to " + table);
    return std::move(*change);
}

} // namespace

void appendEvents(Transaction& tx, std::span<Event> events)
{
    if (events.empty())
        return;
    auto sequence = tx.count("events", std::ssize(events)) - std::ssize(events);
    for (auto& event : events) {
        event.sequence = ++sequence;
        tx.post("INSERT INTO events (city_id, sequence, at, actor, request_id, kind, format, changes) "
                "VALUES (:city, ?, ?, ?, ?, ?, ?, ?)",
                event.sequence, event.at, json::encode(event.actor), event.requestId,
                QByteArray::fromStdString(event.kind), event.format, encodeChanges(event.changes));
    }
    if (auto* session = tx.connection().session())
        session->announce(tx.city().id, News::Events);
}

std::vector<Event> readEvents(Transaction& tx, std::int64_t after, int limit)
{
    std::vector<Event> events;
    std::vector<QByteArray> changes;
    tx.forEach(
        "SELECT sequence, at, actor, request_id, kind, format, changes FROM events "
        "WHERE city_id = :city AND sequence > ? ORDER BY sequence LIMIT ?",
        [&](const Cursor& row) {
            events.push_back({tx.city().id, row.integer(0), fromColumn<Time>(row, 1),
                              decodeJson<Actor>(row.text(2), {}), fromColumn<QString>(row, 3),
                              std::string(row.text(4)), fromColumn<int>(row, 5)});
            changes.push_back(fromColumn<QByteArray>(row, 6));
        },
        after, limit);

    for (std::size_t index = 0; index < events.size(); ++index) {
        const auto entries = json::parse(changes[index]);
        if (!entries || !entries->isArray() || events[index].format > Event::currentFormat)
            throwDamaged("event " + std::to_string(events[index].sequence));
        for (const auto& entry : entries->toArray())
            events[index].changes.push_back(decodeChange(tx, entry.toObject()));
    }
    return events;
}

LiveSnapshot readSnapshot(Transaction& tx)
{
    LiveSnapshot snapshot;
    snapshot.sequence =
        tx.value<std::int64_t>("SELECT value FROM counters WHERE city_id = :city AND name = 'events'")
            .value_or(0);
    snapshot.transitions = tx.select<Transition>("TRUE ORDER BY from_status, to_status, role");
    forEachRowType([&]<class Row>(const Row&) {
        std::string condition = "TRUE";
        if constexpr (requires { Row::liveWhen; })
            condition = Row::liveWhen;
        for (auto& row : tx.select<Row>(condition + " ORDER BY id"))
            snapshot.rows.emplace_back(std::move(row));
    });
    return snapshot;
}

QString digestOfLog(Transaction& tx)
{
    constexpr int columns = 6;
    constexpr int page = 5000;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (std::int64_t after = -1, last = 0; after != last;) {
        after = last;
        tx.forEach(
            "SELECT sequence, at, actor, request_id, kind, changes FROM events "
            "WHERE city_id = :city AND sequence > ? ORDER BY sequence LIMIT ?",
            [&](const Cursor& row) {
                last = row.integer(0);
                for (int column = 0; column < columns; ++column) {
                    hash.addData(QByteArrayView(row.text(column)));
                    hash.addData(QByteArrayView("\n"));
                }
            },
            after, page);
    }
    return QString::fromLatin1(hash.result().toHex());
}

QByteArray encodeRow(const LiveRow& row)
{
    QByteArray out;
    std::visit([&]<class Row>(const Row& value) { writeEntry(out, Row::table, "row", value); }, row);
    return out;
}

} // namespace tiffin::store
