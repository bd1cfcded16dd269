#pragma once

#include "core/location.h"
#include "store/connection.h"

/// One C++ value as one column. Times are milliseconds since 1970, money is minor units of the city's
/// currency, rates are millionths, flags are 0 or 1, and enums are their names.
namespace tiffin::store {

template <class T>
concept Compound = Record<T> || isA<T, std::vector>;

template <class T>
Value toValue(const T& value)
{
    if constexpr (isA<T, std::optional>)
        return value ? toValue(*value) : Value();
    else if constexpr (isA<T, Id> || std::is_same_v<T, Metres>)
        return value.value;
    else if constexpr (NamedEnum<T>)
        return QByteArray::fromRawData(nameOf(value).c_str(), static_cast<qsizetype>(nameOf(value).size()));
    else if constexpr (std::is_same_v<T, QString>)
        return value.toUtf8();
    else if constexpr (std::is_same_v<T, QByteArray> || std::is_same_v<T, double>)
        return value;
    else if constexpr (std::is_same_v<T, Time>)
        return std::int64_t{value.time_since_epoch().count()};
    else if constexpr (std::is_same_v<T, Seconds>)
        return std::int64_t{value.count()};
    else if constexpr (std::is_same_v<T, Money>)
        return value.minor;
    else if constexpr (std::is_same_v<T, Rate>)
        return value.millionths;
    else if constexpr (std::is_same_v<T, Currency>)
        return value.code().toLatin1();
    else
        return static_cast<std::int64_t>(value);
}

/// Gives every amount the currency that it will be read back with: a zero may have come with none.
template <class T>
void stampCurrency(T& value, Currency currency)
{
    if constexpr (std::is_same_v<T, Money>) {
        value.currency = currency;
    } else if constexpr (Record<T>) {
        value.withFields([&](auto&... fields) { (stampCurrency(fields, currency), ...); });
    } else if constexpr (isA<T, std::vector>) {
        for (auto& item : value)
            stampCurrency(item, currency);
    }
}

/// Throws the StoreError for a column that holds what no Tiffin wrote.
[[noreturn]] void throwDamaged(std::string_view what);

template <class T>
T fromColumn(const Cursor& row, int column, Currency currency = {})
{
    if constexpr (isA<T, std::optional>) {
        return row.isNull(column) ? T() : T(fromColumn<typename T::value_type>(row, column, currency));
    } else if constexpr (NamedEnum<T>) {
        const auto value = enumNamed<T>(row.text(column));
        if (!value)
            throwDamaged(row.text(column));
        return *value;
    } else if constexpr (std::is_same_v<T, QString>) {
        return QString::fromUtf8(row.text(column));
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        return QByteArrayView(row.text(column)).toByteArray();
    } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Metres>) {
        return T{row.real(column)};
    } else if constexpr (std::is_same_v<T, Time>) {
        return Time(Millis(row.integer(column)));
    } else if constexpr (std::is_same_v<T, Money>) {
        return {row.integer(column), currency};
    } else if constexpr (std::is_same_v<T, Currency>) {
        return Currency::fromCode(QString::fromUtf8(row.text(column))).value_or(Currency());
    } else if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(row.integer(column));
    } else {
        return T{row.integer(column)};
    }
}

} // namespace tiffin::store
