#include "ui/forms/typed_amounts.h"

#include "core/local_text.h"

#include <QRegularExpression>

namespace tiffin::ui {

namespace {

constexpr int percentDecimals = 4;
constexpr std::int64_t onePercent = Rate::whole / 100;

/// ASCII digits, points and commas, without the currency's sign and the spaces between thousands.
QString bareAmount(const QString& typed, Currency currency)
{
    QString bare;
    const auto plain = plainDigits(typed).remove(currency.code(), Qt::CaseInsensitive);
    for (const auto letter : plain) {
        if (!letter.isSpace() && letter.category() != QChar::Symbol_Currency &&
            !QStringView(u"'’").contains(letter))
            bare += letter;
    }
    return bare;
}

} // namespace

std::optional<Money> readTypedMoney(const QString& typed, Currency currency, const QLocale& locale)
{
    static const QRegularExpression plain("^(\\d*)(?:[.,](\\d*))?$");
    static const QRegularExpression grouped(
        "^([1-9]\\d{0,2}([.,])(?:\\d{2,3}\\2)*\\d{3})(?:(?!\\2)[.,](\\d*))?$");
    const auto bare = bareAmount(typed, currency);
    const auto asPlain = plain.match(bare);
    const auto asGrouped = grouped.match(bare);
    QString whole = asPlain.captured(1);
    QString fraction = asPlain.captured(2);
    // "1,250" fits both.
    if (asGrouped.hasMatch() && (!asPlain.hasMatch() || asGrouped.captured(2) == locale.groupSeparator())) {
        whole = asGrouped.captured(1).remove(asGrouped.captured(2));
        fraction = asGrouped.captured(3);
    }
    if (whole.isEmpty() && fraction.isEmpty())
        return std::nullopt;
    if (fraction.size() > currency.decimals())
        return std::nullopt;
    return Money::parse(QString((whole.isEmpty() ? "0" : whole) + (fraction.isEmpty() ? "" : "." + fraction)),
                        currency);
}

std::optional<Rate> readTypedPercent(const QString& typed)
{
    static const QRegularExpression percent("^([0-9]{0,3})(?:[.,]([0-9]{0,4}))?$");
    const auto parts = percent.match(plainDigits(typed).remove('%').trimmed());
    const Rate rate{parts.captured(1).toInt() * onePercent +
                    parts.captured(2).leftJustified(percentDecimals, '0').toInt()};
    return parts.hasMatch() && rate.millionths <= Rate::whole ? std::optional(rate) : std::nullopt;
}

QString writeTypedPercent(Rate rate)
{
    auto fraction = QString::number(rate.millionths % onePercent).rightJustified(percentDecimals, '0');
    while (fraction.endsWith('0'))
        fraction.chop(1);
    return localDecimal(QString::number(rate.millionths / onePercent) +
                        (fraction.isEmpty() ? QString() : u'.' + fraction));
}

} // namespace tiffin::ui
