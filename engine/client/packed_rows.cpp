#include "client/packed_rows.h"

#include "client/packed_ids.h"
#include "client/packed_layout.h"

namespace tiffin {
namespace {

/// One table's part: its name, the ids that are removed, and the rows.
template <class Row>
void packTable(Packer& out, RowPart part, const std::vector<const Row*>& rows,
               const std::vector<std::int64_t>& removed)
{
    if (rows.empty() && removed.empty())
        return;
    out.write(Row::table);
    out.write(removed);
    out.write(rows.size());
    for (const auto* row : rows) {
        if (part == RowPart::ErasableIds) {
            // A record of one field, which is its id.
            out.write(1);
            out.write(row->id);
        } else {
            out.write(*row);
        }
    }
}

template <class Row>
bool isIn(RowPart part)
{
    return ErasableRow<Row> != (part == RowPart::Lasting);
}

template <class Row>
void unpackTable(Unpacker& in, LiveView& view)
{
    for (auto left = in.count(); left > 0; --left)
        view.remove<Row>({in.number()});
    for (auto left = in.count(); left > 0; --left) {
        Row row{};
        in.read(row);
        const auto& known = view.rows<Row>();
        if (!in.expect(isNearInId((known.empty() ? row.id : known.begin()->id).value, row.id.value)))
            return;
        view.put(std::move(row));
    }
}

/// Calls `visit(Row{})` for the kind of row whose table comes next.
template <class Visitor>
void withNextTable(Unpacker& in, Visitor visit)
{
    const auto table = in.bytes();
    bool known = false;
    forEachRowType([&]<class Row>(const Row&) {
        if (table == Row::table) {
            known = true;
            visit(Row{});
        }
    });
    in.expect(known);
}

Event unpackEvent(Unpacker& in)
{
    Event event;
    in.read(event.cityId);
    in.read(event.sequence);
    in.read(event.at);
    in.read(event.actor);
    event.kind = in.bytes();
    for (auto left = in.count(); left > 0; --left) {
        withNextTable(in, [&](auto row) {
            in.read(row);
            event.changes.push_back({std::move(row), in.number() != 0});
        });
    }
    return event;
}

} // namespace

void TouchedRows::note(const Event& event)
{
    for (const auto& change : event.changes)
        std::visit([&](const auto& row) { m_ids.at(change.row.index()).insert(row.id.value); }, change.row);
}

std::int64_t TouchedRows::count() const
{
    std::int64_t all = 0;
    for (const auto& ids : m_ids)
        all += std::ssize(ids);
    return all;
}

QByteArray packRows(const LiveView& view, RowPart part)
{
    Packer out;
    writeLayout(out);
    forEachRowType([&]<class Row>(const Row&) {
        if (!isIn<Row>(part))
            return;
        std::vector<const Row*> rows;
        rows.reserve(view.rows<Row>().size());
        for (const auto& row : view.rows<Row>())
            rows.push_back(&row);
        packTable(out, part, rows, {});
    });
    return out.finish();
}

QByteArray packRows(const LiveView& view, RowPart part, const TouchedRows& touched)
{
    Packer out;
    writeLayout(out);
    std::size_t table = 0;
    forEachRowType([&]<class Row>(const Row&) {
        const auto& ids = touched.idsIn(table++);
        if (!isIn<Row>(part))
            return;
        std::vector<const Row*> rows;
        std::vector<std::int64_t> removed;
        for (const auto id : ids) {
            if (const auto* row = view.rows<Row>().find(decltype(Row::id){id}))
                rows.push_back(row);
            else
                removed.push_back(id);
        }
        packTable(out, part, rows, removed);
    });
    return out.finish();
}

Result<> unpackRows(const QByteArray& packed, Currency currency, LiveView& view)
{
    Unpacker in(packed, currency);
    expectLayout(in);
    while (in.hasMore())
        withNextTable(in, [&]<class Row>(const Row&) { unpackTable<Row>(in, view); });
    return in.finish();
}

QByteArray packEvents(std::span<const Event> events)
{
    Packer out;
    writeLayout(out);
    for (const auto& event : events) {
        out.write(event.cityId);
        out.write(event.sequence);
        out.write(event.at);
        out.write(event.actor);
        out.write(std::string_view(event.kind));
        out.write(event.changes.size());
        for (const auto& change : event.changes) {
            std::visit(
                [&]<class Row>(const Row& row) {
                    out.write(Row::table);
                    out.write(row);
                },
                change.row);
            out.write(change.removed);
        }
    }
    return out.finish();
}

Result<std::vector<Event>> unpackEvents(const QByteArray& packed, Currency currency)
{
    Unpacker in(packed, currency);
    expectLayout(in);
    std::vector<Event> events;
    while (in.hasMore())
        events.push_back(unpackEvent(in));
    TIFFIN_TRY(in.finish());
    return events;
}

} // namespace tiffin
