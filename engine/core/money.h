#pragma once

#include <QString>

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace tiffin {

/// An ISO 4217 currency. The default one is no currency yet, which only a zero amount may have.
class Currency {
public:
    Currency() = default;
    /// Takes three capital letters.
    static std::optional<Currency> fromCode(QStringView code);

    QString code() const;
    /// Digits after the point: none for yen, three for dinars.
    int decimals() const { return m_decimals; }
    auto operator<=>(const Currency&) const = default;

private:
    std::array<char, 3> m_code{};
    std::int8_t m_decimals = 0;
};

/// A share, such as a tax or a discount, in millionths.
struct Rate {
    static constexpr std::int64_t whole = 1'000'000;
    std::int64_t millionths = 0;

    auto operator<=>(const Rate&) const = default;
};

constexpr Rate operator""_percent(unsigned long long percent)
{
    return {static_cast<std::int64_t>(percent) * Rate::whole / 100};
}

/// A whole number of a currency's minor units.
struct Money {
    /// The largest amount that input may name; sums of any receipt's worth of them cannot overflow.
    static constexpr std::int64_t limit = 1'000'000'000'000;

    std::int64_t minor = 0;
    Currency currency;

    /// Reads "829.50". More decimals than the currency has are refused, never rounded.
    static std::optional<Money> parse(QStringView decimal, Currency currency);
    /// Writes "829.50", in any locale.
    QString toDecimal() const;

    /// This amount times `numerator / denominator`, rounded half up.
    Money scaled(std::int64_t numerator, std::int64_t denominator) const;
    Money share(Rate rate) const { return scaled(rate.millionths, Rate::whole); }
    /// Parts in proportion to `weights` that add up exactly. Spare units go to the largest remainders, then
    /// to the first parts.
    std::vector<Money> split(const std::vector<std::int64_t>& weights) const;

    Money& operator+=(Money other);
    friend Money operator+(Money left, Money right) { return left += right; }
    friend Money operator-(Money left, Money right) { return left += right * -1; }
    friend Money operator*(Money amount, std::int64_t count)
    {
        return {amount.minor * count, amount.currency};
    }
    friend bool operator==(Money left, Money right)
    {
        return left.minor == right.minor && (left.minor == 0 || left.currency == right.currency);
    }
};

} // namespace tiffin
