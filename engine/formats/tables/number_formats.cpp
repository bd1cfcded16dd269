#include "formats/tables/number_formats.h"

#include "formats/tables/serial_dates.h"

#include <QLocale>
#include <QRegularExpression>

namespace tiffin::formats {

NumberFormat NumberFormat::of(int id, const QString& code)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (code.isEmpty()) {
        const bool clock = within(18, 21) || within(32, 35) || within(45, 47);
        return {.date = !clock && (within(14, 22) || within(27, 36) || within(50, 58)),
                .time = clock || id == 22};
    }
    static const QRegularExpression literals("\"[^\"]*\"|\\[(?![hms]+\\])[^\\]]*\\]|[\\\\_*].|general|am/pm");
    static const QRegularExpression sign("\\[\\$([^-\\]]+)|(\\p{Sc})(?!-)");
    static const QRegularExpression day("[dy]"), hour("[hs]"), zeros("^0[-0 ()]*$");
    const auto positive = code.section(u';', 0, 0);
    const auto bare = positive.toLower().remove(literals);
    const auto marked = sign.match(positive);
    return {.date = bare.contains(day),
            .time = bare.contains(hour),
            .digits = bare.contains(zeros) ? static_cast<int>(bare.count(u'0')) : 0,
            .currency = marked.captured(1) + marked.captured(2)};
}

SheetCell NumberFormat::show(double number, bool since1904) const
{
    if (const auto moment = date || time ? fromSerialDate(number, since1904) : QDateTime();
        moment.isValid()) {
        if (number < 1)
            return {moment.toString("HH:mm:ss")};
        return {moment.toString(time || number != std::floor(number) ? "yyyy-MM-dd HH:mm:ss" : "yyyy-MM-dd")};
    }
    // Spreadsheets show 15 digits, and what lies beyond is the noise of binary fractions.
    auto text = QString::number(number, 'g', 15);
    if (std::abs(number) < 1)
        text = QString::number(text.toDouble(), 'f', QLocale::FloatingPointShortest);
    if (number >= 0 && number == std::floor(number))
        text = text.rightJustified(digits, u'0');
    return {currency.isEmpty() ? text : text + u' ' + currency, true};
}

} // namespace tiffin::formats
