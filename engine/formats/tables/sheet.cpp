#include "formats/tables/sheet.h"

#include "formats/tables/csv.h"
#include "formats/tables/encodings.h"
#include "formats/tables/workbook.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace tiffin::formats {
namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(Sheets)
};

Result<QByteArray> bytesOfTable(const QString& path)
{
    if (QFileInfo(path).isDir())
        return Error{ErrorCode::BadFile, SheetText::tr("It is a folder. Choose a CSV or XLSX file.")};
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return Error{ErrorCode::BadFile, SheetText::tr("It cannot be opened: %1.").arg(file.errorString())};
    // A pipe has no size until it is read.
    auto bytes = file.size() > largestTableFile ? QByteArray() : file.read(largestTableFile + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > largestTableFile) {
        return Error{ErrorCode::TooLarge,
                     SheetText::tr("It is larger than the limit of %1 MB. Split it into smaller files.")
                         .arg(largestTableFile / 1'000'000)};
    }
    return bytes;
}

Error otherKind(const QString& what)
{
    return {ErrorCode::BadFile, SheetText::tr("It is %1. Save the table as CSV or XLSX.").arg(what)};
}

Result<> refuseBinary(const QByteArray& bytes)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        if (bytes.contains(QByteArray("E\0n\0c\0r\0y\0p\0t\0e\0d\0P", 19)))
            return Error{ErrorCode::BadFile,
                         SheetText::tr("It is encrypted. Save a copy without a password, and import that.")};
        return otherKind(SheetText::tr("an old Excel workbook (.xls) or another old Office file"));
    }
    if (bytes.startsWith("%PDF"))
        return otherKind(SheetText::tr("a PDF document"));
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF"))
        return otherKind(SheetText::tr("a picture"));
    if (bytes.startsWith("\x1F\x8B"))
        return Error{ErrorCode::BadFile, SheetText::tr("It is compressed. Unpack it first.")};
    return {};
}

Result<> refuseOtherText(const QString& text)
{
    static const QRegularExpression markup("^\\s*<(\\?xml|!doctype|html|table|meta)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression json("^\\s*(\\[\\s*)?\\{\\s*\"");
    const auto start = text.left(4096);
    if (markup.match(start).hasMatch())
        return otherKind(SheetText::tr("a web page or XML"));
    if (json.match(start).hasMatch())
        return otherKind(SheetText::tr("JSON"));
    if (start.startsWith("{\\rtf"))
        return otherKind(SheetText::tr("rich text (RTF)"));
    const auto controls = std::ranges::count_if(
        start, [](QChar c) { return c.unicode() > 0 && c.unicode() < u' ' && !c.isSpace(); });
    if (controls > 4 && controls * 20 > start.size())
        return otherKind(SheetText::tr("neither text nor a workbook"));
    return {};
}

Result<TableFile> readTableBytes(const QByteArray& bytes, const TableReading& reading)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06")) {
        auto sheets = readWorkbook(bytes, reading.progress);
        TIFFIN_TRY(sheets);
        return TableFile{std::move(*sheets)};
    }
    TIFFIN_TRY(refuseBinary(bytes));
    const auto decoded = decodeText(bytes, reading.country, reading.encoding);
    TIFFIN_TRY(decoded);
    TIFFIN_TRY(refuseOtherText(decoded->text));
    auto sheet = readCsv(decoded->text, reading.progress);
    TIFFIN_TRY(sheet);
    TableFile file{.guessedEncoding = decoded->guess};
    file.sheets.push_back(std::move(*sheet));
    return file;
}

} // namespace

const QString& SheetRow::text(int column) const
{
    static const QString none;
    return column >= 0 && column < std::ssize(cells) ? cells[column].text : none;
}

Result<TableFile> readTableFile(const QString& path, const TableReading& reading)
{
    const auto named = [&](const Error& error) {
        return Error{error.code,
                     SheetText::tr("Cannot read %1. %2").arg(QFileInfo(path).fileName(), error.message)};
    };
    const auto bytes = bytesOfTable(path);
    if (!bytes)
        return named(bytes.error());
    auto file = readTableBytes(*bytes, reading);
    if (!file)
        return file.error().code == ErrorCode::Stopped ? file.error() : named(file.error());
    std::erase_if(file->sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
    if (file->sheets.empty())
        return named({ErrorCode::BadFile, SheetText::tr("It is empty. Save or export the table again.")});
    return file;
}

QString tidyText(QString text)
{
    // Composing a run of accents takes quadratic time. What stands in is still too long for an import.
    constexpr qsizetype longestTidied = 10'000;
    constexpr qsizetype startShown = 100;
    if (text.size() > longestTidied)
        text = text.left(startShown) + QString(longestTidied / 2, u'…');
    if (std::ranges::all_of(std::as_const(text), [](QChar c) { return c >= u' ' && c <= u'~'; }))
        return std::move(text).trimmed();
    static const QRegularExpression lineEnds("\\r\\n?|[\\x{0B}\\x{2028}\\x{2029}]");
    static const QRegularExpression spaces("[\\t\\x{A0}\\x{2007}\\x{2009}\\x{202F}]");
    // Contacts apps wrap a copied phone number in direction marks.
    static const QRegularExpression unseen(
        "\\e\\[[0-9;]*m|[\\x00-\\x08\\x0C\\x0E-\\x1F\\x7F-\\x9F\\x{AD}"
        "\\x{200B}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2060}\\x{FEFF}]");
    text.replace(lineEnds, "\n").replace(spaces, " ").remove(unseen);
    return text.normalized(QString::NormalizationForm_C).trimmed();
}

Error readingStopped()
{
    return {ErrorCode::Stopped, SheetText::tr("Reading was cancelled.")};
}

Error tooManyCells()
{
    return {ErrorCode::TooLarge,
            SheetText::tr("It has more than the limit of %1 columns or %2 million cells. Copy the table to a "
                          "file of its own.")
                .arg(mostTableColumns)
                .arg(mostTableCells / 1'000'000)};
}

} // namespace tiffin::formats
