#include "formats/tables/encodings.h"

#include <QCoreApplication>
#include <QStringConverter>
#include <uchardet/uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace tiffin::formats {
namespace {

struct EncodingText {
    Q_DECLARE_TR_FUNCTIONS(Encodings)
};

constexpr qsizetype sampleBytes = 1'000'000;

std::optional<QString> convertFrom(const QString& encoding, const QByteArray& bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.toLatin1().constData(), &status));
    const icu::UnicodeString text(bytes.constData(), static_cast<int>(bytes.size()), converter.getAlias(),
                                  status);
    if (U_FAILURE(status))
        return std::nullopt;
    auto converted = QStringView(text.getBuffer(), text.length()).toString();
    return converted.startsWith(QChar::ByteOrderMark) ? converted.mid(1) : converted;
}

QString wideEncodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes);
        marked && marked != QStringConverter::Utf8)
        return QStringConverter::nameForEncoding(*marked);
    const auto sampled = std::min<qsizetype>(bytes.size(), 400);
    std::array<int, 2> zeros{};
    for (qsizetype index = 0; index < sampled; ++index)
        zeros[index % 2] += bytes[index] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) * 4 <= sampled)
        return {};
    return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

/// What Windows saves text in there.
QString codePageOf(const QString& country)
{
    static constexpr std::pair<const char*, std::u16string_view> pages[]{
        {"windows-1250", u"AL BA CZ HR HU MD ME PL RO RS SI SK"},
        {"windows-1251", u"BG BY KG KZ MK MN RU TJ UA"},
        {"windows-1253", u"CY GR"},
        {"windows-1254", u"AZ TR"},
        {"windows-1255", u"IL"},
        {"windows-1256", u"AE BH EG IQ IR JO KW LB LY OM QA SA SY YE"},
        {"windows-1257", u"EE LT LV"},
        {"windows-1258", u"VN"},
        {"windows-874", u"TH"},
        {"windows-31j", u"JP"},
        {"windows-949", u"KR"},
        {"GB18030", u"CN"},
        {"Big5", u"HK MO TW"}};
    for (const auto& [page, countries] : pages) {
        if (country.size() == 2 && QStringView(countries).contains(country))
            return page;
    }
    return "windows-1252";
}

QString detectedIn(const QByteArray& bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

bool looksWrong(QChar before, QChar c, QChar after)
{
    const auto latin = [](QChar other) { return other.script() == QChar::Script_Latin; };
    const auto accented = [&](QChar other) { return latin(other) && other.unicode() > 127; };
    if (c == QChar::ReplacementCharacter || c.category() == QChar::Other_Control ||
        c.category() == QChar::Other_PrivateUse)
        return true;
    if (c.isMark() || c.isSpace() || c == u'’' || c == u'´' || c == u'–')
        return false;
    if (!c.isLetter())
        return (before.isLetter() && (after.isLetter() || c.isSymbol() || c == u'„' || c == u'‚')) ||
               (after.isLetter() && c.isSymbol() && c.category() != QChar::Symbol_Currency);
    if (c.isUpper() && (before.isLower() || (before.isLetter() && after.isLower())))
        return true;
    if (!latin(c))
        return latin(before) || latin(after);
    return c == u'ƒ' || (accented(before) && accented(after) && c != before && c != after);
}

/// How many characters no writer would have put where they are.
int oddnessOf(const QString& text)
{
    int odd = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index].unicode() > 127 && looksWrong(index > 0 ? text[index - 1] : u' ', text[index],
                                                      index + 1 < text.size() ? text[index + 1] : u' '))
            ++odd;
    }
    return odd;
}

// A table has too few words for the detector alone, which takes Finnish for Maltese, and it knows neither of
// Excel's "CSV (MS-DOS)" and "CSV (Macintosh)".
QString likeliestCodePage(const QByteArray& sample, const QString& country)
{
    QStringList pages{codePageOf(country), "windows-1252", "IBM850", "macintosh"};
    if (const auto detected = detectedIn(sample); !detected.isEmpty() && !detected.startsWith("UTF"))
        pages.insert(2, detected);
    // Only a Macintosh ends its lines so.
    if (sample.contains('\r') && !sample.contains('\n'))
        pages.move(pages.size() - 1, pages.front() == u"windows-1252" ? 0 : 1);
    return *std::ranges::min_element(pages, {}, [&](const QString& page) {
        const auto text = convertFrom(page, sample);
        return text ? oddnessOf(*text) : std::numeric_limits<int>::max();
    });
}

/// Text in a code page is next to never valid UTF-8 in places, so such a file was put together from two.
Result<> refuseMixture(const QByteArray& bytes, const QString& asUtf8)
{
    const auto broken = asUtf8.count(QChar::ReplacementCharacter);
    const auto whole = std::ranges::count_if(asUtf8, [](QChar c) { return c.unicode() > 127; }) - broken;
    if (whole < broken && !bytes.startsWith("\xEF\xBB\xBF"))
        return {};
    const auto line = asUtf8.left(asUtf8.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
    return Error{ErrorCode::BadFile,
                 EncodingText::tr("It is UTF-8, but line %1 is in another encoding. Type that line's accents "
                                  "again, and save the file as UTF-8.")
                     .arg(line)};
}

} // namespace

Result<DecodedText> decodeText(const QByteArray& bytes, const QString& country, const QString& encoding)
{
    if (const auto known = encoding.isEmpty() ? wideEncodingOf(bytes) : encoding; !known.isEmpty()) {
        if (auto text = convertFrom(known, bytes))
            return DecodedText{std::move(*text)};
        return Error{
            ErrorCode::Invalid,
            EncodingText::tr("There is no encoding named %1. Try windows-1252 or UTF-8.").arg(known)};
    }
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = utf8(bytes);
    if (!utf8.hasError())
        return DecodedText{std::move(text)};
    TIFFIN_TRY(refuseMixture(bytes, text));
    const auto page = likeliestCodePage(bytes.left(sampleBytes), country);
    return DecodedText{convertFrom(page, bytes).value_or(text), page};
}

} // namespace tiffin::formats
