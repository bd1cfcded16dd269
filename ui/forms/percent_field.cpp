#include "ui/forms/percent_field.h"

#include "core/local_text.h"

#include <QRegularExpression>

namespace tiffin::ui {

namespace {

constexpr int percentDecimals = 4;
constexpr std::int64_t onePercent = Rate::whole / 100;

} // namespace

PercentField::PercentField(const char* name, Rate rate)
{
    setObjectName(name);
    setFixedWidth(130);
    setRate(rate);
}

std::optional<Rate> PercentField::rate() const
{
    static const QRegularExpression percent("^([0-9]{0,3})(?:[.,]([0-9]{0,4}))?$");
    const auto parts = percent.match(plainDigits(text()).remove('%').trimmed());
    const Rate rate{parts.captured(1).toInt() * onePercent +
                    parts.captured(2).leftJustified(percentDecimals, '0').toInt()};
    return parts.hasMatch() && rate.millionths <= Rate::whole ? std::optional(rate) : std::nullopt;
}

QString PercentField::spelled(Rate rate)
{
    auto fraction = QString::number(rate.millionths % onePercent).rightJustified(percentDecimals, '0');
    while (fraction.endsWith('0'))
        fraction.chop(1);
    return localDecimal(QString::number(rate.millionths / onePercent) +
                        (fraction.isEmpty() ? QString() : u'.' + fraction));
}

} // namespace tiffin::ui
