#include "formats/escpos.h"

#include <QHash>
#include <unicode/ucnv.h>

namespace tiffin::formats::escpos {
namespace {

constexpr char escape = 0x1b;
constexpr char groupSeparator = 0x1d;

struct PageNames {
    const char* inIcu;
    /// What ESC t takes.
    char number;
};

PageNames namesOfPage(CodePage page)
{
    constexpr auto names = std::to_array<PageNames>(
        {{"ibm-437", 0}, {"ibm-850", 2}, {"ibm-852", 18}, {"ibm-858", 19}, {"ibm-866", 17}, {"cp1252", 16}});
    return names.at(static_cast<std::size_t>(page));
}

/// The byte of each character that a code page can print. None is a control byte.
QHash<QChar, char> lettersOf(CodePage page)
{
    QHash<QChar, char> letters;
    for (char byte = ' '; byte <= '~'; ++byte)
        letters.insert(QLatin1Char(byte), byte);
    auto status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(namesOfPage(page).inIcu, &status));
    for (int code = 0x80; code <= 0xff && converter.isValid(); ++code) {
        const auto byte = static_cast<char>(code);
        std::array<UChar, 2> decoded{};
        status = U_ZERO_ERROR;
        ucnv_toUChars(converter.getAlias(), decoded.data(), decoded.size(), &byte, 1, &status);
        if (const QChar letter(decoded[0]); letter.isPrint() && letter != QChar::ReplacementCharacter)
            letters.insert(letter, byte);
    }
    return letters;
}

QString withoutControls(const QString& text)
{
    auto clean = text.normalized(QString::NormalizationForm_C);
    for (auto& letter : clean) {
        if (letter.category() == QChar::Other_Control || letter.isSpace())
            letter = u' ';
    }
    return clean;
}

/// A phone number or an address keeps its own order on a mirrored slip. A translation has seen to its own
/// parts.
QString inOrder(const QString& text)
{
    constexpr QChar isolate(0x2068);
    return text.contains(isolate) ? text : isolate + text + QChar(0x2069);
}

/// Breaks at spaces, and within a word that is longer than a row.
QStringList wrapped(QStringView text, qsizetype width)
{
    QStringList rows;
    while (text.size() > width) {
        const auto space = text.first(width + 1).lastIndexOf(u' ');
        const auto end = space > 0 ? space : width;
        rows += text.first(end).toString();
        text = text.sliced(end).trimmed();
    }
    if (!text.isEmpty() || rows.isEmpty())
        rows += text.toString();
    return rows;
}

QStringList centredRows(const SlipLine& line, qsizetype width)
{
    auto rows = wrapped(line.amount.isEmpty() ? line.text : line.text + u' ' + line.amount, width);
    for (auto& row : rows) {
        row = row.rightJustified((width + row.size()) / 2);
        if (line.style == SlipStyle::Banner)
            row = row.leftJustified(width);
    }
    return rows;
}

QStringList rowsOf(const SlipLine& line, qsizetype columns)
{
    if (line.style == SlipStyle::Rule)
        return {QString(columns, u'-')};
    if (line.style == SlipStyle::Title)
        return centredRows(line, columns / 2);
    if (line.style == SlipStyle::Centred || line.style == SlipStyle::Banner)
        return centredRows(line, columns);

    const bool beside = !line.amount.isEmpty() && line.amount.size() <= (columns - line.indent) / 2;
    auto rows = wrapped(line.text, columns - line.indent - (beside ? line.amount.size() + 1 : 0));
    for (auto& row : rows)
        row.prepend(QString(line.indent, u' '));
    if (beside) {
        rows.front() = rows.front().leftJustified(columns - line.amount.size()) + line.amount;
    } else if (!line.amount.isEmpty()) {
        for (const auto& row : wrapped(line.amount, columns))
            rows += row.rightJustified(columns);
    }
    return rows;
}

void appendCommand(QByteArray& out, std::initializer_list<char> bytes)
{
    out.append(bytes.begin(), static_cast<qsizetype>(bytes.size()));
}

void appendStyle(QByteArray& out, SlipStyle style)
{
    constexpr char tall = 0x01;
    constexpr char tallAndWide = 0x11;
    const bool banner = style == SlipStyle::Banner;
    const char size = style == SlipStyle::Title             ? tallAndWide
                      : banner || style == SlipStyle::Large ? tall
                                                            : 0;
    const bool bold = size != 0 || style == SlipStyle::Bold;
    appendCommand(out, {escape, 'E', bold, groupSeparator, '!', size, groupSeparator, 'B', banner});
}

void appendRaster(QByteArray& out, Raster raster)
{
    // Printers obey real-time commands even within an image: DLE and then one of these can open the cash
    // drawer or clear the buffer. One more black dot keeps any from forming.
    constexpr QByteArrayView realTime("\x04\x05\x14");
    auto& dots = raster.dots;
    for (qsizetype index = 0; index + 1 < dots.size(); ++index) {
        if (dots[index] == '\x10' && realTime.contains(dots[index + 1]))
            dots[index] = '\x18';
    }
    // Small printers have no room for a taller image.
    constexpr qsizetype tallestBand = 128;
    for (qsizetype start = 0; start < dots.size(); start += tallestBand * raster.bytesPerRow) {
        const auto band = dots.mid(start, tallestBand * raster.bytesPerRow);
        appendCommand(out, {groupSeparator, 'v', '0', 0, static_cast<char>(raster.bytesPerRow), 0,
                            static_cast<char>(band.size() / raster.bytesPerRow), 0});
        out += band;
    }
}

bool hasBits(char byte, unsigned mask)
{
    return (static_cast<unsigned char>(byte) & mask) != 0;
}

} // namespace

SlipLine printable(SlipLine line, const Slip& slip, int columns)
{
    line.text = withoutControls(line.text);
    line.amount = withoutControls(line.amount);
    // No code page has the mark, so every line of such a slip is drawn.
    if (slip.title.isRightToLeft())
        line.text = mirrorMark + inOrder(line.text);
    line.indent = std::clamp(line.indent, 0, columns / 3);
    return line;
}

QByteArray encode(const Slip& slip, const Printer& printer, const DrawLine& draw)
{
    const auto letters = lettersOf(printer.codePage);
    QByteArray out;
    // FS . makes a printer that was sold for Chinese read one byte as one letter.
    appendCommand(out, {escape, '@', '\x1c', '.', escape, 't', namesOfPage(printer.codePage).number});
    for (const auto& given : slip.lines) {
        const auto line = printable(given, slip, printer.columns);
        if (!std::ranges::all_of(QString(line.text + line.amount),
                                 [&](QChar letter) { return letters.contains(letter); })) {
            appendRaster(out, draw(line, printer.columns));
            continue;
        }
        appendStyle(out, line.style);
        for (const auto& row : rowsOf(line, printer.columns)) {
            for (const auto letter : row)
                out += letters.value(letter);
            out += '\n';
        }
    }
    appendStyle(out, SlipStyle::Plain);
    appendCommand(out, {escape, 'd', 3, groupSeparator, 'V', 66, 0});
    return out;
}

bool isState(char answer)
{
    return (static_cast<unsigned char>(answer) & 0x93U) == 0x12;
}

bool isDone(char answer)
{
    return !hasBits(answer, 0x90);
}

std::optional<PrinterFault> faultIn(char cause, char paper)
{
    if (hasBits(cause, 0x04))
        return PrinterFault::CoverOpen;
    if (hasBits(cause, 0x20) || hasBits(paper, 0x60))
        return PrinterFault::NoPaper;
    return hasBits(cause, 0x40) ? std::optional(PrinterFault::Broken) : std::nullopt;
}

} // namespace tiffin::formats::escpos
