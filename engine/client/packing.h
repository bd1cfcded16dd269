#pragma once

#include "core/location.h"
#include "core/money.h"
#include "core/result.h"

#include <QByteArray>

/// A compact form of any record, from its list of fields. It reads many times faster than JSON, which a jump
/// through a large city needs.
///
/// Fields go by position and enumerators by number. A record starts with its count of fields, so what was
/// packed before a field was added at the end still reads.
namespace tiffin {

class Packer {
public:
    void write(std::int64_t number);
    void write(double number);
    void write(std::string_view bytes);
    void write(const QString& text);
    void write(Time time) { write(std::int64_t{time.time_since_epoch().count()}); }
    void write(Seconds span) { write(std::int64_t{span.count()}); }
    void write(Money amount) { write(amount.minor); }
    void write(Currency currency) { write(currency.code()); }
    void write(Rate rate) { write(rate.millionths); }
    void write(Metres distance) { write(distance.value); }

    template <class T>
    void write(const T& value)
    {
        if constexpr (Record<T>) {
            value.withFields([this](const auto&... fields) {
                write(sizeof...(fields));
                (write(fields), ...);
            });
        } else if constexpr (isA<T, std::vector>) {
            write(value.size());
            for (const auto& item : value)
                write(item);
        } else if constexpr (isA<T, std::optional>) {
            write(value.has_value());
            if (value)
                write(*value);
        } else if constexpr (isA<T, Id>) {
            write(value.value);
        } else {
            static_assert(std::is_integral_v<T> || std::is_enum_v<T>);
            write(static_cast<std::int64_t>(value));
        }
    }

    /// All that was written, compressed.
    QByteArray finish() const;

private:
    std::string m_bytes;
};

/// Reads what a Packer finished. Past any damage it gives zeros, and `finish` says so.
class Unpacker {
public:
    /// Amounts are read in this currency.
    explicit Unpacker(const QByteArray& packed, Currency currency = {});

    std::int64_t number();
    /// How many items follow, each of at least a byte.
    std::size_t count();
    std::string_view bytes();

    void read(double& number);
    void read(QString& text);
    void read(Time& time) { time = Time(Millis(number())); }
    void read(Seconds& span) { span = Seconds(number()); }
    void read(Money& amount) { amount = {number(), m_currency}; }
    void read(Currency& currency);
    void read(Rate& rate) { rate.millionths = number(); }
    void read(Metres& distance) { read(distance.value); }

    template <class T>
    void read(T& value)
    {
        if constexpr (Record<T>) {
            auto left = count();
            const auto readIfLeft = [&](auto& field) {
                if (left > 0) {
                    read(field);
                    --left;
                }
            };
            value.withFields([&](auto&... fields) { (readIfLeft(fields), ...); });
            expect(left == 0);
        } else if constexpr (isA<T, std::vector>) {
            value.clear();
            for (auto left = count(); left > 0 && m_good; --left)
                read(value.emplace_back());
        } else if constexpr (isA<T, std::optional>) {
            value.reset();
            if (number() != 0)
                read(*(value = typename T::value_type{}));
        } else if constexpr (isA<T, Id>) {
            value.value = number();
        } else if constexpr (NamedEnum<T>) {
            const auto index = static_cast<std::size_t>(number());
            value = expect(index < namesOf<T>().size()) ? static_cast<T>(index) : T{};
        } else {
            value = static_cast<T>(number());
        }
    }

    /// Marks the bytes as damaged unless it holds. True while they are not.
    bool expect(bool holds);
    bool hasMore() const { return !m_rest.empty(); }
    Result<> finish() const;

private:
    QByteArray m_bytes;
    std::string_view m_rest;
    Currency m_currency;
    bool m_good = true;
};

} // namespace tiffin
