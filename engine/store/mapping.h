#pragma once

// For the source file that instantiates a row's Mapping alone: it is what makes rows costly to compile.

#include "protocol/json.h"
#include "store/table.h"
#include "store/values.h"

/// A field is a column of the same name. A point is two, NAME_lat and NAME_lon, and a list or record is JSON.
namespace tiffin::store {

template <class T>
struct Plain {
    using Type = T;
};
template <class T>
struct Plain<std::optional<T>> {
    using Type = T;
};

template <class T>
constexpr bool isPoint = std::is_same_v<typename Plain<T>::Type, GeoPoint>;

template <class T>
T decodeJson(std::string_view text, Currency currency)
{
    // Most lists are empty, and parsing costs more than the rest of the row.
    if (isA<T, std::vector> && text == "[]")
        return {};
    auto value =
        json::decode<T>(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())), currency);
    if (!value)
        throwDamaged(value.error().message.toStdString());
    return std::move(*value);
}

template <class Row>
const Table& Mapping<Row>::table()
{
    static const Table table = [] {
        std::vector<std::string> columns;
        const Row row{};
        forEachField(row, [&]<class T>(const std::string& name, const T&) {
            if constexpr (isPoint<T>)
                columns.insert(columns.end(), {name + "_lat", name + "_lon"});
            else
                columns.push_back(name);
        });
        return Table(Row::table, std::move(columns));
    }();
    return table;
}

template <class Row>
Values Mapping<Row>::encode(const Row& row)
{
    Values values;
    values.reserve(table().columns.size() + 1);
    forEachField(row, [&]<class T>(const std::string&, const T& field) {
        if constexpr (isPoint<T>) {
            const std::optional<GeoPoint> point = field;
            values.push_back(point ? Value(point->lat) : Value());
            values.push_back(point ? Value(point->lon) : Value());
        } else if constexpr (Compound<T>) {
            values.emplace_back(json::encode(field));
        } else if constexpr (Compound<typename Plain<T>::Type>) {
            values.push_back(field ? Value(json::encode(*field)) : Value());
        } else {
            values.push_back(toValue(field));
        }
    });
    return values;
}

template <class Row>
Row Mapping<Row>::decode(const Cursor& cursor, Currency currency)
{
    Row row{};
    int column = 0;
    forEachField(row, [&]<class T>(const std::string&, T& field) {
        using Inner = typename Plain<T>::Type;
        if constexpr (isPoint<T>) {
            field = cursor.isNull(column) ? T() : T(GeoPoint{cursor.real(column), cursor.real(column + 1)});
            ++column;
        } else if constexpr (Compound<Inner>) {
            field = cursor.isNull(column) ? T() : T(decodeJson<Inner>(cursor.text(column), currency));
        } else {
            field = fromColumn<T>(cursor, column, currency);
        }
        ++column;
    });
    return row;
}

} // namespace tiffin::store
