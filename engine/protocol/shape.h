#pragma once

#include "core/location.h"
#include "core/money.h"

#include <QByteArray>

#include <typeinfo>

namespace tiffin {

/// How a type looks as JSON, for what must know that at run time: the API's document and its query strings.
struct Shape {
    enum class Kind : std::uint8_t {
        Object,
        List,
        Optional,
        Choice,
        Flag,
        Id,
        Whole,
        Number,
        Text,
        Bytes,
        Time,
        Seconds,
        Metres,
        Money,
        Currency,
        Rate
    };

    Kind kind = Kind::Object;
    /// An object's or a choice's type.
    const std::type_info* type = nullptr;
    /// An object's fields, or a choice's values.
    std::vector<std::string> names;
    /// The shape of each field, or of what a list or an optional holds.
    std::vector<const Shape*> parts;
};

template <class T>
constexpr Shape::Kind plainKindOf()
{
    if constexpr (isA<T, Id>)
        return Shape::Kind::Id;
    else if constexpr (std::is_same_v<T, bool>)
        return Shape::Kind::Flag;
    else if constexpr (std::is_arithmetic_v<T>)
        return std::is_integral_v<T> ? Shape::Kind::Whole : Shape::Kind::Number;
    else if constexpr (std::is_same_v<T, QString>)
        return Shape::Kind::Text;
    else if constexpr (std::is_same_v<T, QByteArray>)
        return Shape::Kind::Bytes;
    else if constexpr (std::is_same_v<T, Time>)
        return Shape::Kind::Time;
    else if constexpr (std::is_same_v<T, Seconds>)
        return Shape::Kind::Seconds;
    else if constexpr (std::is_same_v<T, Metres>)
        return Shape::Kind::Metres;
    else if constexpr (std::is_same_v<T, Money>)
        return Shape::Kind::Money;
    else
        return std::is_same_v<T, Rate> ? Shape::Kind::Rate : Shape::Kind::Currency;
}

template <class T>
const Shape& shapeOf()
{
    static const Shape shape = []() -> Shape {
        if constexpr (Record<T>) {
            Shape object{Shape::Kind::Object, &typeid(T), namesOf<T>()};
            const T record{};
            record.withFields(
                [&]<class... Fields>(const Fields&...) { object.parts = {&shapeOf<Fields>()...}; });
            return object;
        } else if constexpr (NamedEnum<T>) {
            return {Shape::Kind::Choice, &typeid(T), namesOf<T>()};
        } else if constexpr (isA<T, std::vector> || isA<T, std::optional>) {
            return {.kind = isA<T, std::vector> ? Shape::Kind::List : Shape::Kind::Optional,
                    .parts = {&shapeOf<typename T::value_type>()}};
        } else {
            return {plainKindOf<T>()};
        }
    }();
    return shape;
}

} // namespace tiffin
