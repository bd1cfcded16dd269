#include "formats/tables/csv.h"

#include "formats/tables/column_names.h"
#include "formats/tables/formulas.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <csv.h>

namespace tiffin::formats {
namespace {

struct CsvText {
    Q_DECLARE_TR_FUNCTIONS(Csv)
};

constexpr qsizetype bytesToSniff = 65'536;
/// Far more than any import takes, since titles and a till's archived items are left out later.
constexpr std::size_t mostCsvRows = 100'000;

class CsvParser {
public:
    CsvParser(char separator, unsigned char options)
    {
        csv_init(&m_parser, options);
        // By libcsv's own steps of 128 bytes, an endless cell takes quadratic time where realloc copies.
        csv_set_blk_size(&m_parser, 65'536);
        csv_set_delim(&m_parser, separator);
        csv_set_space_func(&m_parser, [](unsigned char c) { return static_cast<int>(c == ' '); });
    }
    CsvParser(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&m_parser); }

    bool feed(QByteArrayView bytes)
    {
        const auto size = static_cast<std::size_t>(bytes.size());
        return csv_parse(&m_parser, bytes.data(), size, addCell, endRow, this) == size;
    }
    /// The row that the last line ended, if it ended one.
    std::optional<std::vector<SheetCell>> takeRow()
    {
        return std::exchange(m_ended, false) ? std::optional(std::exchange(m_cells, {})) : std::nullopt;
    }

private:
    static void addCell(void* bytes, std::size_t size, void* parser)
    {
        auto& cells = static_cast<CsvParser*>(parser)->m_cells;
        if (cells.size() > mostTableColumns)
            return;
        auto text = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        // How exports keep Excel from dropping a leading zero.
        if (text.size() > 2 && text.startsWith("=\"") && text.endsWith(u'"') && text.count(u'"') == 2)
            text = text.mid(2).chopped(1);
        cells.push_back({tidyText(removeFormulaGuards(std::move(text)))});
    }
    static void endRow(int, void* parser) { static_cast<CsvParser*>(parser)->m_ended = true; }

    csv_parser m_parser{};
    std::vector<SheetCell> m_cells;
    bool m_ended = false;
};

Error tooManyRows()
{
    return {ErrorCode::TooLarge,
            QCoreApplication::translate(
                "TableShaping", "The table has more than the limit of %L1 rows. Split it into smaller files.")
                .arg(mostRowsOf(TableKind::Menu))};
}

Error openQuote(int line)
{
    return {
        ErrorCode::BadFile,
        CsvText::tr("A quotation mark on line %1 is not closed at the end of its cell, so it takes in the "
                    "lines after it. Remove it, or save the file again from a spreadsheet.")
            .arg(line)};
}

/// Adds the rows up to the first that cannot be read. Each line must end in a line feed.
Result<> splitRows(const QByteArray& text, char separator, Sheet& sheet, const Progress& progress)
{
    CsvParser parser(separator, CSV_REPALL_NL);
    qint64 cellCount = 0;
    qsizetype rowStart = 0;
    int rowLine = 1;
    int line = 1;
    for (qsizetype start = 0, end = 0; (end = text.indexOf('\n', start) + 1) > 0; start = end, ++line) {
        if (line % 1000 == 0 && progress &&
            !progress(CsvText::tr("Reading the file"), double(end) / text.size()))
            return readingStopped();
        parser.feed(QByteArrayView(text).sliced(start, end - start));
        auto cells = parser.takeRow();
        if (!cells)
            continue;
        // A stray quote, as in 12" pizza, is harmless until it runs rows together.
        if (line > rowLine &&
            !CsvParser(separator, CSV_STRICT).feed(QByteArrayView(text).sliced(rowStart, end - rowStart)))
            return openQuote(rowLine);
        if (std::ranges::any_of(*cells, [](const SheetCell& cell) { return !cell.text.isEmpty(); })) {
            cellCount += std::ssize(*cells);
            if (cells->size() > mostTableColumns || cellCount > mostTableCells)
                return tooManyCells();
            if (sheet.rows.size() == mostCsvRows)
                return tooManyRows();
            sheet.rows.push_back({rowLine, std::move(*cells)});
        }
        rowStart = end;
        rowLine = line + 1;
    }
    return rowLine == line ? Result<>() : openQuote(rowLine);
}

/// The most column names in one row, and then how many rows share the commonest width above one.
std::pair<int, int> fitOf(const QByteArray& sample, char separator)
{
    Sheet sheet;
    std::ignore = splitRows(sample, separator, sheet, {});
    std::pair fit{0, 0};
    std::map<std::size_t, int> rowsOfWidth;
    for (const auto& row : sheet.rows | std::views::take(rowsToFindHeader)) {
        if (row.cells.size() < 2)
            continue;
        const auto names =
            std::ranges::count_if(row.cells, [](const SheetCell& cell) { return isColumnName(cell.text); });
        fit = {std::max<int>(fit.first, names), std::max(fit.second, ++rowsOfWidth[row.cells.size()])};
    }
    return fit;
}

char separatorOf(const QByteArray& sample)
{
    char best = ',';
    std::pair bestFit{0, 0};
    // Where they fit alike, the comma comes last: it is the one that also stands in prices and addresses.
    for (const char candidate : {'\t', ';', '|', ','}) {
        if (const auto fit = fitOf(sample, candidate); fit > bestFit)
            std::tie(best, bestFit) = std::pair(candidate, fit);
    }
    return best;
}

} // namespace

Result<Sheet> readCsv(QString text, const Progress& progress)
{
    text.replace("\r\n", "\n").replace(u'\r', u'\n').append(u'\n');
    static const QRegularExpression hint("^\"?sep=([,;|\\t:])[^\\w\\n]*(?=\\n)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto hinted = hint.match(text.left(2000));
    const auto bytes = QStringView(text).mid(hinted.capturedLength()).toUtf8();
    const auto separator =
        hinted.hasMatch() ? hinted.captured(1).front().toLatin1() : separatorOf(bytes.left(bytesToSniff));
    Sheet sheet;
    TIFFIN_TRY(splitRows(bytes, separator, sheet, progress));
    return sheet;
}

} // namespace tiffin::formats
