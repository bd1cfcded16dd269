#include "imports/numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <unicode/ucurr.h>

namespace tiffin::imports {
namespace {

struct NumberText {
    Q_DECLARE_TR_FUNCTIONS(ImportedNumbers)
};

struct Quantity {
    QString digits;
    bool negative = false;
    /// What stands before and after the digits.
    QStringList words;
};

/// Text that runs from right to left has them around its numbers and signs.
QString withoutDirectionMarks(QString text)
{
    return text.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
}

std::optional<Quantity> quantityIn(const QString& given)
{
    // "12,-" and "250/-" are whole amounts.
    static const QRegularExpression noCents("(?<=\\d)[.,:/]-+");
    static const QRegularExpression form(
        "^(.*?)((?:(?<![\\p{L}])[.,])?\\d(?:[\\d.,' ]*\\d)?(?:[eE][-+]?\\d{1,2})?)\\.?(\\D*)$");
    const auto match = form.match(withoutDirectionMarks(plainDigits(given)).remove(noCents));
    auto words = match.captured(1) + u' ' + match.captured(3);
    if (!match.hasMatch() || std::ranges::any_of(words, [](QChar c) { return c.isDigit(); }))
        return std::nullopt;
    const bool negative = words.contains(u'-') || match.captured(1).contains(u'(');
    return Quantity{match.captured(2), negative,
                    words.remove(u'-').remove(u'+').split(u' ', Qt::SkipEmptyParts)};
}

bool couldBeEither(const QString& digits)
{
    static const QRegularExpression either("^[1-9]\\d{0,2}[.,]\\d{3}$");
    return digits.contains(either);
}

/// The decimal mark, by the number's form alone. Null if it has none.
QChar pointIn(const QString& digits)
{
    const auto last = std::max(digits.lastIndexOf(u'.'), digits.lastIndexOf(u','));
    return last >= 0 && digits.count(digits[last]) == 1 ? digits[last] : QChar();
}

QString withoutMarks(QString digits)
{
    return digits.remove(u'.').remove(u',');
}

QString withoutNoise(const QString& decimal)
{
    constexpr int noisyDecimals = 10;
    if (!decimal.contains(u'e', Qt::CaseInsensitive) && decimal.section(u'.', 1).size() < noisyDecimals)
        return decimal;
    return QString::number(QString::number(decimal.toDouble(), 'g', 12).toDouble(), 'f',
                           QLocale::FloatingPointShortest);
}

Error notANumber(const QString& text)
{
    return {ErrorCode::Invalid, NumberText::tr("\"%1\" is not a number.").arg(text)};
}

QString signKey(const QString& sign)
{
    return withoutDirectionMarks(plainDigits(sign)).toCaseFolded().remove(u'.');
}

QStringList namesOf(Currency currency, const QLocale& locale)
{
    QStringList names{currency.code()};
    const auto code = currency.code().toStdU16String();
    for (const auto& language : {locale.name().toLatin1(), QByteArray("en")}) {
        for (const auto style : {UCURR_SYMBOL_NAME, UCURR_NARROW_SYMBOL_NAME, UCURR_LONG_NAME}) {
            UErrorCode status = U_ZERO_ERROR;
            int length = 0;
            const auto* name =
                ucurr_getName(code.c_str(), language.constData(), style, nullptr, &length, &status);
            if (U_FAILURE(status))
                continue;
            const auto word = QStringView(name, length).toString().section(u' ', -1);
            names << word;
            if (style == UCURR_LONG_NAME)
                names << word + u's';
        }
    }
    // Japanese and Korean Windows save the currency's sign as a backslash.
    static const QHash<QString, QStringList> everyday{
        {"AED", {"dh", "dhs"}}, {"BHD", {"bd"}},       {"CHF", {"fr", "sfr"}}, {"CNY", {"元", "rmb"}},
        {"EUR", {"e"}},         {"INR", {"rs", "re"}}, {"JOD", {"jd"}},        {"JPY", {"円", "\\"}},
        {"KRW", {"원", "\\"}},  {"KWD", {"kd"}},       {"LYD", {"ld"}},        {"MAD", {"dh", "dhs"}},
        {"OMR", {"ro"}},        {"PLN", {"zl"}},       {"QAR", {"qr"}},        {"RUB", {"руб", "р"}},
        {"SAR", {"sr"}},        {"THB", {"บาท"}},      {"TND", {"dt"}},        {"TRY", {"tl"}},
        {"UAH", {"грн"}},       {"USD", {"us$"}},      {"VND", {"đ"}}};
    names += everyday.value(currency.code());
    std::ranges::transform(names, names.begin(), signKey);
    return names;
}

} // namespace

QString plainDigits(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 128; }))
        return text;
    auto plain = text.normalized(QString::NormalizationForm_KC);
    for (auto& c : plain) {
        if (c.isDigit())
            c = QChar(u'0' + c.digitValue());
        else if (c.category() == QChar::Punctuation_Dash || c == u'−')
            c = u'-';
        else if (c == u'’' || c == u'′' || c == u'٬')
            c = u'\'';
        else if (c == u'٫')
            c = u'.';
    }
    return plain;
}

NumberSpelling::NumberSpelling(const City& city) : m_currency(city.currency)
{
    const QLocale locale(QLocale::AnyLanguage, QLocale::codeToTerritory(city.country));
    m_currencyNames = namesOf(city.currency, locale);
    m_localPoint = plainDigits(locale.decimalPoint());
    // Where the locale groups with Arabic marks, tables that are typed in Latin digits use commas.
    m_localGroup = locale.groupSeparator() == u"٬" ? "," : locale.groupSeparator();
}

void NumberSpelling::observe(const QString& text)
{
    const auto quantity = quantityIn(text);
    if (!quantity || couldBeEither(quantity->digits))
        return;
    auto point = pointIn(quantity->digits);
    if (point.isNull() && quantity->digits.contains(u','))
        point = u'.';
    else if (point.isNull() && quantity->digits.contains(u'.'))
        point = u',';
    if (!point.isNull() && !m_pointsSeen.contains(point))
        m_pointsSeen += point;
}

Result<QString> NumberSpelling::decimal(const QString& digits, bool exact, bool fits) const
{
    auto point = pointIn(digits);
    if (!exact && couldBeEither(digits)) {
        // No dish costs a thousand dinars, except in Iraq.
        const bool thousandths = fits && m_currency.code() != u"IQD";
        if (m_pointsSeen.size() == 1) {
            point = m_pointsSeen == point ? point : QChar();
        } else if (m_pointsSeen.isEmpty() && m_localGroup == point && !thousandths) {
            point = QChar();
        } else if (!fits || (m_localPoint != point && point != u'.')) {
            return Error{ErrorCode::Invalid,
                         NumberText::tr("\"%1\" could mean %2 or a thousandth of that. Write it with no mark "
                                        "between thousands, and no more decimals than it needs.")
                             .arg(digits, QString(digits).remove(point))};
        }
    }
    static const QRegularExpression whole("^\\d*$|^\\d{1,3}([.,' ])(\\d{2,3}\\1)*\\d{3}$");
    static const QRegularExpression fraction("^\\d*([eE][-+]?\\d+)?$"), marks("[.,' ]");
    if (point.isNull() && digits.contains(u'e', Qt::CaseInsensitive) && digits.contains(fraction))
        return withoutNoise(digits);
    auto before = point.isNull() ? digits : digits.section(point, 0, 0);
    const auto after = point.isNull() ? QString() : digits.section(point, 1);
    if (!before.contains(whole) || !after.contains(fraction))
        return notANumber(digits);
    return withoutNoise(u'0' + before.remove(marks) + u'.' + after);
}

bool NumberSpelling::isOwnCurrency(const QString& sign) const
{
    return m_currencyNames.contains(signKey(sign));
}

Result<Money> NumberSpelling::money(const QString& text, bool exact, QString& caution) const
{
    const auto quantity = quantityIn(text);
    if (!quantity)
        return Error{ErrorCode::Invalid, NumberText::tr("\"%1\" is not a price.").arg(text)};
    if (quantity->negative)
        return Error{ErrorCode::Invalid, NumberText::tr("The price \"%1\" is negative.").arg(text)};
    for (const auto& word : quantity->words) {
        if (!isOwnCurrency(word)) {
            return Error{ErrorCode::Invalid,
                         NumberText::tr(
                             "\"%1\" is not an amount in %2, this city's currency: \"%3\" is not understood.")
                             .arg(text, m_currency.code(), word)};
        }
    }
    const bool whole =
        m_currency.decimals() == 0 && !exact && m_pointsSeen.isEmpty() && couldBeEither(quantity->digits);
    const auto number =
        whole ? withoutMarks(quantity->digits) : decimal(quantity->digits, exact, m_currency.decimals() == 3);
    TIFFIN_TRY(number);
    if (const auto amount = Money::parse(*number, m_currency))
        return *amount;

    const auto cut = number->indexOf(u'.') + 1 + m_currency.decimals();
    auto amount = number->contains(u'.') ? Money::parse(number->left(cut), m_currency) : std::nullopt;
    if (!amount)
        return Error{ErrorCode::Invalid, NumberText::tr("The price \"%1\" is too large.").arg(text)};
    if (!exact) {
        return Error{
            ErrorCode::Invalid,
            NumberText::tr(
                "\"%1\" has more decimals than %2 has. Round it, and write no mark between thousands.")
                .arg(text, m_currency.code())};
    }
    // A formula's value, which the spreadsheet shows rounded.
    amount->minor += number->at(cut) >= u'5' ? 1 : 0;
    caution = NumberText::tr("The price %1 is rounded to %2.").arg(quantity->digits, amount->toDecimal());
    return *amount;
}

Result<int> NumberSpelling::count(const QString& text, bool exact) const
{
    static const QStringList units{"pc",    "pcs",     "piece",    "pieces", "unit",
                                   "units", "portion", "portions", "order",  "orders",
                                   "x",     "kpl",     "st",       "stk",    "nos"};
    const auto quantity = quantityIn(text);
    if (!quantity || !std::ranges::all_of(quantity->words,
                                          [](const QString& word) { return units.contains(signKey(word)); }))
        return notANumber(text);
    // 1,200 is whole only as a number of thousands, but 11.000 is whole either way.
    const bool grouped = !exact && m_pointsSeen.isEmpty() && couldBeEither(quantity->digits) &&
                         !quantity->digits.endsWith("000");
    const auto number = decimal(grouped ? withoutMarks(quantity->digits) : quantity->digits, exact, false);
    TIFFIN_TRY(number);
    const auto value = number->toDouble();
    if (quantity->negative || value != std::floor(value) || value > 1e9)
        return Error{ErrorCode::Invalid,
                     NumberText::tr("\"%1\" is not a whole number from 0 to a billion.").arg(text)};
    return static_cast<int>(value);
}

Result<double> NumberSpelling::degrees(const QString& text, QStringView hemispheres)
{
    static const QRegularExpression form(
        "^([NSEW]?) ?([-+]?)(\\d*\\.?\\d+(?:E[-+]?\\d+)?) ?"
        "(?:° ?(?:(\\d+(?:\\.\\d+)?) ?' ?(?:(\\d+(?:\\.\\d+)?) ?(?:\"|'')?)?)?|DEG)? ?([NSEW]?)$");
    const auto match = form.match(plainDigits(text).toUpper().replace(u',', u'.'));
    const auto side = match.captured(1) + match.captured(6);
    const double value = match.captured(3).toDouble() + match.captured(4).toDouble() / 60 +
                         match.captured(5).toDouble() / 3600;
    const bool latitude = hemispheres.front() == u'N';
    if (!match.hasMatch() || side.size() > 1 || !hemispheres.contains(side) ||
        value > (latitude ? 90 : 180)) {
        return Error{ErrorCode::Invalid,
                     (latitude ? NumberText::tr("\"%1\" is not a latitude, from -90 to 90.")
                               : NumberText::tr("\"%1\" is not a longitude, from -180 to 180."))
                         .arg(text)};
    }
    return match.captured(2) == u'-' || side == hemispheres.back() ? -value : value;
}

} // namespace tiffin::imports
