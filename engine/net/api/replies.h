#pragma once

#include "protocol/json.h"
#include "protocol/shape.h"

/// The forms that the interface's own replies share: lists in pages, and rows with further fields.
namespace tiffin::net {

constexpr int usualPageSize = 100;
constexpr int largestPageSize = 1000;

/// A `limit` as given, or the largest if it is over that.
Result<std::size_t> pageSizeOf(int limit);
Error badCursor();
/// A cursor that is a number. Zero if there is none.
Result<std::int64_t> numberIn(const std::optional<QString>& cursor);

/// `{"items": ITEMS, "next": NEXT}`, from a JSON list.
QByteArray pageOf(const QByteArray& items, const std::optional<QString>& next = {});
QByteArray pageOf(const QByteArrayList& items, const std::optional<QString>& next);

/// One object with the fields of both.
template <Record Row, Record More>
QByteArray encodeJoined(const Row& row, const More& more)
{
    return json::encode(row).chopped(1) + ',' + json::encode(more).mid(1);
}

/// Its shape, which takes its name from `More`.
template <Record Row, Record More>
const Shape& joinedShape()
{
    static const Shape shape = [] {
        auto joined = shapeOf<Row>();
        const auto& more = shapeOf<More>();
        joined.type = more.type;
        joined.names.insert(joined.names.end(), more.names.begin(), more.names.end());
        joined.parts.insert(joined.parts.end(), more.parts.begin(), more.parts.end());
        return joined;
    }();
    return shape;
}

template <Record Row, Record More>
const Shape& joinedListShape()
{
    static const Shape shape{.kind = Shape::Kind::List, .parts = {&joinedShape<Row, More>()}};
    return shape;
}

} // namespace tiffin::net
