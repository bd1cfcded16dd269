#include "core/money.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace tiffin {
namespace {

__extension__ using Wide = __int128;

int decimalsOf(QStringView code)
{
    if (QStringView(u"BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF").contains(code))
        return 0;
    return QStringView(u"BHD IQD JOD KWD LYD OMR TND").contains(code) ? 3 : 2;
}

} // namespace

std::optional<Currency> Currency::fromCode(QStringView code)
{
    if (code.size() != 3 || !std::ranges::all_of(code, [](QChar c) { return c >= u'A' && c <= u'Z'; }))
        return std::nullopt;
    Currency currency;
    std::ranges::transform(code, currency.m_code.begin(), &QChar::toLatin1);
    currency.m_decimals = static_cast<std::int8_t>(decimalsOf(code));
    return currency;
}

QString Currency::code() const
{
    return m_code[0] != 0 ? QString::fromLatin1(m_code.data(), 3) : QString();
}

std::optional<Money> Money::parse(QStringView decimal, Currency currency)
{
    const bool negative = decimal.startsWith(u'-');
    if (negative)
        decimal = decimal.mid(1);
    const auto point = decimal.indexOf(u'.');
    const auto units = point < 0 ? decimal : decimal.left(point);
    auto fraction = point < 0 ? QStringView() : decimal.mid(point + 1);
    while (fraction.endsWith(u'0'))
        fraction.chop(1);
    if (units.isEmpty() || fraction.size() > currency.decimals())
        return std::nullopt;

    std::int64_t minor = 0;
    for (const QChar digit :
         units.toString() + fraction.toString().leftJustified(currency.decimals(), u'0')) {
        if (digit < u'0' || digit > u'9')
            return std::nullopt;
        minor = minor * 10 + (digit.unicode() - u'0');
        if (minor > limit)
            return std::nullopt;
    }
    return Money{negative ? -minor : minor, currency};
}

QString Money::toDecimal() const
{
    const int decimals = currency.decimals();
    auto text = QString::number(std::abs(minor)).rightJustified(decimals + 1, u'0');
    if (decimals > 0)
        text.insert(text.size() - decimals, u'.');
    return minor < 0 ? u'-' + text : text;
}

Money Money::scaled(std::int64_t numerator, std::int64_t denominator) const
{
    const Wide product = Wide(std::abs(minor)) * numerator;
    const auto rounded = static_cast<std::int64_t>((2 * product + denominator) / (2 * Wide(denominator)));
    return {minor < 0 ? -rounded : rounded, currency};
}

std::vector<Money> Money::split(const std::vector<std::int64_t>& weights) const
{
    const auto total = std::reduce(weights.begin(), weights.end());
    assert(minor >= 0 && (total > 0 || minor == 0));
    std::vector<Money> parts(weights.size(), Money{0, currency});
    if (minor == 0)
        return parts;

    auto spare = minor;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        parts[index].minor = static_cast<std::int64_t>(Wide(minor) * weights[index] / total);
        spare -= parts[index].minor;
    }
    std::vector<std::size_t> byRemainder(parts.size());
    std::iota(byRemainder.begin(), byRemainder.end(), 0);
    std::ranges::stable_sort(byRemainder, std::greater(), [&](std::size_t index) {
        return static_cast<std::int64_t>(Wide(minor) * weights[index] % total);
    });
    for (std::int64_t unit = 0; unit < spare; ++unit)
        ++parts[byRemainder[unit]].minor;
    return parts;
}

Money& Money::operator+=(Money other)
{
    assert(minor == 0 || other.minor == 0 || currency == other.currency);
    if (currency == Currency() || other.minor != 0)
        currency = other.currency;
    minor += other.minor;
    return *this;
}

} // namespace tiffin
