#pragma once

#include "core/location.h"
#include "core/money.h"
#include "core/result.h"

namespace tiffin {

/// The limits that hold for a field of any message, by its type alone. Handlers check the rest.
class Validator {
public:
    static constexpr qsizetype longestText = 1000;
    static constexpr std::size_t longestList = 1000;
    static constexpr std::size_t longestBulkList = 100'000;

    explicit Validator(Currency currency, bool bulk = false)
        : m_currency(currency), m_longestList(bulk ? longestBulkList : longestList)
    {
    }

    bool check(const QString& text);
    bool check(double number);
    bool check(GeoPoint point);
    bool check(Money amount);
    bool check(Rate rate);
    bool check(Metres distance);
    bool check(Seconds span);
    bool check(Time time);

    template <class T>
    bool check(const T& value)
    {
        if constexpr (Record<T>) {
            bool good = true;
            forEachField(value, [&](const std::string& name, const auto& field) {
                good = good && (check(field) || within(name));
            });
            return good;
        } else if constexpr (isA<T, std::vector>) {
            for (std::size_t index = 0; index < value.size(); ++index) {
                if (!check(value[index]))
                    return within(std::to_string(index));
            }
            return checkLength(value.size());
        } else if constexpr (isA<T, std::optional>) {
            return !value || check(*value);
        } else if constexpr (isA<T, Id>) {
            return checkId(value.value);
        } else {
            return true;
        }
    }

    /// Names the field that the last failed check stopped at.
    Error error() const;

private:
    bool checkId(std::int64_t id);
    bool checkLength(std::size_t length);
    bool fail(QString problem);
    bool within(const std::string& name);

    Currency m_currency;
    std::size_t m_longestList;
    QString m_path;
    QString m_problem;
};

} // namespace tiffin
