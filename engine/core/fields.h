#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// Lists a struct's fields once. Its JSON, its SQL columns and its validation all follow from this list,
/// under the same names in snake_case.
#define TIFFIN_FIELDS(...)                                                                                   \
    static constexpr std::string_view fieldList = #__VA_ARGS__;                                              \
    template <class Visitor>                                                                                 \
    void withFields(Visitor&& visitor)                                                                       \
    {                                                                                                        \
        visitor(__VA_ARGS__);                                                                                \
    }                                                                                                        \
    template <class Visitor>                                                                                 \
    void withFields(Visitor&& visitor) const                                                                 \
    {                                                                                                        \
        visitor(__VA_ARGS__);                                                                                \
    }

/// Declares an enum that is stored and sent by its enumerators' names in snake_case.
#define TIFFIN_ENUM(Name, ...)                                                                               \
    enum class Name : unsigned char { __VA_ARGS__ };                                                         \
    constexpr std::string_view enumeratorList(Name)                                                          \
    {                                                                                                        \
        return #__VA_ARGS__;                                                                                 \
    }

namespace tiffin {

template <class T>
concept Record = requires { T::fieldList; };

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { enumeratorList(value); };

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

/// "placedAt, PickedUp" gives "placed_at" and "picked_up".
std::vector<std::string> snakeCaseNames(std::string_view list);

/// The names of a record's fields or an enum's values, in order.
template <class T>
const std::vector<std::string>& namesOf()
{
    static const auto names = [] {
        if constexpr (Record<T>)
            return snakeCaseNames(T::fieldList);
        else
            return snakeCaseNames(enumeratorList(T{}));
    }();
    return names;
}

template <NamedEnum Enum>
const std::string& nameOf(Enum value)
{
    return namesOf<Enum>()[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
std::optional<Enum> enumNamed(std::string_view name)
{
    const auto& names = namesOf<Enum>();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

/// Calls `visit(name, field)` for each field in turn.
template <class T, class Visit>
void forEachField(T& record, Visit&& visit)
{
    const auto* name = namesOf<std::remove_const_t<T>>().data();
    record.withFields([&](auto&... fields) { (visit(*name++, fields), ...); });
}

} // namespace tiffin
