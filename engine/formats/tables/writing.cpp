#include "formats/tables/writing.h"

#include "formats/tables/formulas.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>
#include <xlsxwriter.h>

namespace tiffin::formats {
namespace {

struct WritingText {
    Q_DECLARE_TR_FUNCTIONS(TableWriting)
};

bool isNumeric(const Heading& column)
{
    return column.kind == CellKind::Number || column.kind == CellKind::Amount;
}

Heading headingOf(Column column)
{
    if (column == Column::Price || column == Column::Total)
        return {nameOf(column), CellKind::Amount};
    if (column == Column::Due || column == Column::Placed)
        return {nameOf(column), CellKind::Moment};
    return {nameOf(column), holdsNumbers(column) ? CellKind::Number : CellKind::Text};
}

bool isPlainNumber(const Heading& column, const QString& text)
{
    static const QRegularExpression number("^-?\\d+(\\.\\d+)?$");
    return isNumeric(column) && text.contains(number);
}

bool goOn(const Progress& progress, std::size_t done, std::size_t all)
{
    return done % 1000 != 0 || !progress || progress(WritingText::tr("Writing the file"), double(done) / all);
}

Error writingStopped()
{
    return {ErrorCode::Stopped, WritingText::tr("Writing was cancelled.")};
}

QString csvCell(const Heading& column, const QString& text)
{
    static const QRegularExpression special("[\",;\\t\\r\\n]|^\\s|\\s$");
    auto cell = isPlainNumber(column, text) ? text : guardAgainstFormulas(text);
    return cell.contains(special) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

Result<QByteArray> csvOf(const std::vector<Heading>& columns, const std::vector<ExportedRow>& rows,
                         const Progress& progress)
{
    // Without the mark, Excel reads the file in the computer's code page.
    QByteArray bytes("\xEF\xBB\xBF");
    const auto addLine = [&](const auto& textAt) {
        for (std::size_t index = 0; index < columns.size(); ++index)
            bytes +=
                csvCell(columns[index], textAt(index)).toUtf8() + (index + 1 < columns.size() ? "," : "\r\n");
    };
    addLine([&](std::size_t index) { return QString::fromStdString(columns[index].name); });
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!goOn(progress, row, rows.size()))
            return writingStopped();
        addLine([&](std::size_t index) { return rows[row].cells.at(index); });
    }
    return bytes;
}

class WorkbookWriter {
public:
    explicit WorkbookWriter(const QTemporaryDir& folder)
        : m_folder(QFile::encodeName(folder.path())), m_path(folder.filePath("table.xlsx"))
    {
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = m_folder.data()};
        m_book = workbook_new_opt(QFile::encodeName(m_path).constData(), &options);
    }
    WorkbookWriter(const WorkbookWriter&) = delete;
    ~WorkbookWriter()
    {
        if (m_book)
            workbook_close(m_book);
    }

    bool addSheet(const std::string& name, const std::vector<Heading>& columns)
    {
        m_sheet = m_book ? workbook_add_worksheet(m_book, name.c_str()) : nullptr;
        if (!m_sheet)
            return false;
        auto* bold = workbook_add_format(m_book);
        format_set_bold(bold);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const auto& column = columns[index];
            const bool time = column.kind == CellKind::Moment;
            worksheet_set_column(m_sheet, index, index, isNumeric(column) ? 12 : 24,
                                 isNumeric(column) ? nullptr : format(time ? "yyyy-mm-dd hh:mm" : "@"));
            worksheet_write_string(m_sheet, 0, index, column.name.c_str(), bold);
        }
        worksheet_freeze_panes(m_sheet, 1, 0);
        return true;
    }

    bool addCell(lxw_row_t row, lxw_col_t index, const Heading& column, const QString& text)
    {
        if (text.isEmpty())
            return true;
        if (isPlainNumber(column, text)) {
            const bool money = column.kind == CellKind::Amount && text.contains(u'.');
            auto* shown = money ? format("0." + std::string(text.section(u'.', 1).size(), '0')) : nullptr;
            return worksheet_write_number(m_sheet, row, index, text.toDouble(), shown) == LXW_NO_ERROR;
        }
        // A time that carries its offset stays text, as a cell has no room for one.
        if (column.kind == CellKind::Moment && !text.contains(u'T')) {
            const auto day = QDate::fromString(text.left(10), Qt::ISODate);
            const auto time = QTime::fromString(text.mid(11), Qt::ISODate);
            lxw_datetime moment{day.year(),  day.month(),   day.day(),
                                time.hour(), time.minute(), double(time.second())};
            return worksheet_write_datetime(m_sheet, row, index, &moment, format("yyyy-mm-dd hh:mm")) ==
                   LXW_NO_ERROR;
        }
        static const QRegularExpression likeAnEscape("_(?=x[0-9A-Fa-f]{4}_)");
        const auto escaped = guardApostrophes(text).replace(likeAnEscape, "_x005F_").toUtf8();
        return worksheet_write_string(m_sheet, row, index, escaped.constData(), format("@")) == LXW_NO_ERROR;
    }

    std::optional<QByteArray> finish()
    {
        QFile file(m_path);
        if (workbook_close(std::exchange(m_book, nullptr)) != LXW_NO_ERROR || !file.open(QFile::ReadOnly))
            return std::nullopt;
        return file.readAll();
    }

private:
    lxw_format* format(const std::string& code)
    {
        auto*& known = m_formats[code];
        if (!known) {
            known = workbook_add_format(m_book);
            format_set_num_format(known, code.c_str());
        }
        return known;
    }

    QByteArray m_folder;
    QString m_path;
    lxw_workbook* m_book = nullptr;
    lxw_worksheet* m_sheet = nullptr;
    std::map<std::string, lxw_format*> m_formats;
};

Error noRoomForWorkbook()
{
    return {ErrorCode::BadFile,
            WritingText::tr("Cannot put the workbook together in %1. Make room there, or export as CSV.")
                .arg(QDir::tempPath())};
}

Result<> addSheet(WorkbookWriter& writer, const Report& sheet, const Progress& progress)
{
    const auto& [name, columns, rows] = sheet;
    if (rows.size() >= LXW_ROW_MAX)
        return Error{ErrorCode::TooLarge,
                     WritingText::tr("A workbook holds about a million rows. Export as CSV.")};
    if (!writer.addSheet(name, columns))
        return noRoomForWorkbook();
    for (lxw_row_t row = 0; row < rows.size(); ++row) {
        if (!goOn(progress, row, rows.size()))
            return writingStopped();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (!writer.addCell(row + 1, index, columns[index], rows[row].cells.at(index)))
                return noRoomForWorkbook();
        }
    }
    return {};
}

Result<QByteArray> workbookOf(std::span<const Report> sheets, const Progress& progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return noRoomForWorkbook();
    WorkbookWriter writer(folder);
    for (const auto& sheet : sheets)
        TIFFIN_TRY(addSheet(writer, sheet, progress));
    auto bytes = writer.finish();
    return bytes ? Result<QByteArray>(std::move(*bytes)) : noRoomForWorkbook();
}

} // namespace

Result<> writeSheets(const QString& path, std::span<const Report> sheets, const Progress& progress)
{
    TIFFIN_TRY(checkTablePath(path));
    const auto bytes = path.endsWith(".csv", Qt::CaseInsensitive)
                           ? csvOf(sheets.front().headings, sheets.front().rows, progress)
                           : workbookOf(sheets, progress);
    TIFFIN_TRY(bytes);
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(*bytes) != bytes->size() || !file.commit())
        return Error{ErrorCode::BadFile,
                     WritingText::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    return {};
}

Result<> checkTablePath(const QString& path)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".xlsx", Qt::CaseInsensitive))
        return {};
    return Error{ErrorCode::Invalid, WritingText::tr("The file's name must end in .csv or .xlsx.")};
}

Result<> writeTable(const QString& path, TableKind kind, const std::vector<Column>& columns,
                    const std::vector<ExportedRow>& rows, const Progress& progress)
{
    std::vector<Heading> headings;
    std::ranges::transform(columns, std::back_inserter(headings), headingOf);
    return writeReport(path, {nameOf(kind), headings, rows}, progress);
}

Result<> writeReport(const QString& path, const Report& report, const Progress& progress)
{
    return writeSheets(path, {&report, 1}, progress);
}

Result<> writeTemplate(const QString& path, TableKind kind)
{
    auto columns = importedColumns(kind);
    std::erase(columns, Column::Status);
    return writeTable(path, kind, columns, {});
}

} // namespace tiffin::formats
