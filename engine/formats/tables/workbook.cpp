#include "formats/tables/workbook.h"

#include "formats/tables/archive.h"
#include "formats/tables/formulas.h"
#include "formats/tables/number_formats.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tiffin::formats {
namespace {

struct WorkbookText {
    Q_DECLARE_TR_FUNCTIONS(Workbook)
};

constexpr std::size_t mostWorkbookParts = 5000;
/// As in Excel.
constexpr qsizetype longestFormatCode = 255;

/// By its local name, since the strict and the transitional forms differ in their namespaces.
QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    for (const auto& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

/// "C7" is column 2 of line 7.
std::pair<int, int> positionOf(QStringView reference)
{
    int column = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(reference.size(), 3) && reference[letters].isLetter(); ++letters)
        column = column * 26 + (reference[letters].toUpper().unicode() - u'A' + 1);
    return {column - 1, reference.mid(letters).toInt()};
}

/// A plain or rich string, without its phonetic hints.
QString readRuns(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text;
}

QString unescapeCell(const QString& text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype taken = 0;
    if (text.contains(u"_x")) {
        for (const auto& match : escape.globalMatch(text)) {
            plain += text.mid(taken, match.capturedStart() - taken) +
                     QChar(match.captured(1).toUShort(nullptr, 16));
            taken = match.capturedEnd();
        }
    }
    return tidyText(removeFormulaGuards(plain + text.mid(taken)));
}

/// A cell that is merged down over rows, as a category often is, holds for each of them. Returns how many
/// cells that made, and makes no more than the limit.
qint64 fillMerged(Sheet& sheet, const QString& range)
{
    const auto [column, first] = positionOf(range.section(u':', 0, 0));
    const auto last = positionOf(range.section(u':', 1)).second;
    const auto top = std::ranges::lower_bound(sheet.rows, first, {}, &SheetRow::line);
    if (top == sheet.rows.end() || top->line != first || top->text(column).isEmpty())
        return 0;
    qint64 made = 0;
    for (auto row = top + 1; row != sheet.rows.end() && row->line <= last && made <= mostTableCells; ++row) {
        made += std::max<qint64>(1, column + 1 - std::ssize(row->cells));
        row->cells.resize(std::max<std::size_t>(row->cells.size(), column + 1));
        row->cells[column] = top->cells[column];
    }
    return made;
}

class WorkbookReader {
public:
    WorkbookReader(Archive archive, Progress progress)
        : m_archive(std::move(archive)), m_progress(std::move(progress))
    {
    }

    Result<std::vector<Sheet>> read()
    {
        const auto book = findBook();
        TIFFIN_TRY(book);
        const auto parts = linksOf(*book);
        TIFFIN_TRY(parts);
        for (const auto& part : *parts) {
            if (part.type == "sharedStrings")
                TIFFIN_TRY(readStrings(part.path));
            if (part.type == "styles")
                TIFFIN_TRY(readStyles(part.path));
        }
        std::vector<std::pair<QString, QString>> visible;
        std::size_t listed = 0;
        TIFFIN_TRY(forEachElement(*book, [&](QXmlStreamReader& xml) {
            if (const auto since1904 = attributeOf(xml, u"date1904"); !since1904.isEmpty())
                m_since1904 = since1904 == "1" || since1904 == "true";
            if (xml.name() != u"sheet" || attributeOf(xml, u"state").endsWith("hidden", Qt::CaseInsensitive))
                return;
            const auto part = std::ranges::find(*parts, attributeOf(xml, u"id"), &Link::id);
            if (part != parts->end() && part->type == "worksheet")
                visible.emplace_back(attributeOf(xml, u"name"), part->path);
            if (++listed > mostWorkbookParts)
                xml.raiseError();
        }));
        std::vector<Sheet> sheets;
        for (const auto& [name, path] : visible)
            TIFFIN_TRY(readSheet(path, sheets.emplace_back(Sheet{name})));
        return sheets;
    }

private:
    struct Link {
        QString id;
        QString type;
        QString path;
    };

    Result<> forEachElement(const QString& path, const std::function<void(QXmlStreamReader&)>& visit)
    {
        const auto content = m_archive.read(path);
        TIFFIN_TRY(content);
        QXmlStreamReader xml(*content);
        for (int tokens = 1; !xml.atEnd(); ++tokens) {
            // No spreadsheet writes a DTD, and its entities could inflate past the limit.
            if (xml.readNext() == QXmlStreamReader::DTD)
                return damagedWorkbook();
            if (xml.isStartElement())
                visit(xml);
            if (m_cells > mostTableCells)
                return tooManyCells();
            if (tokens % 5000 == 0 && m_progress &&
                !m_progress(WorkbookText::tr("Reading the workbook"),
                            double(xml.characterOffset()) / content->size()))
                return readingStopped();
        }
        return xml.hasError() ? damagedWorkbook() : Result<>();
    }

    Result<std::vector<Link>> linksOf(const QString& part)
    {
        const auto folder = part.left(part.lastIndexOf(u'/') + 1);
        std::vector<Link> links;
        TIFFIN_TRY(
            forEachElement(folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
                if (links.size() > mostWorkbookParts)
                    xml.raiseError();
                const auto target = attributeOf(xml, u"Target");
                links.push_back({attributeOf(xml, u"Id"), attributeOf(xml, u"Type").section(u'/', -1),
                                 QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
            }));
        return links;
    }

    Result<QString> findBook()
    {
        const auto refuse = [](const QString& what) {
            return Error{ErrorCode::BadFile,
                         WorkbookText::tr("It is %1. Save the table as CSV or XLSX.").arg(what)};
        };
        if (m_archive.has("content.xml"))
            return refuse(WorkbookText::tr("an OpenDocument file (.ods)"));
        if (m_archive.has("Index/Document.iwa") || m_archive.has("Index.zip"))
            return refuse(WorkbookText::tr("a Numbers document"));
        if (m_archive.has("xl/workbook.bin"))
            return refuse(WorkbookText::tr("a binary Excel workbook (.xlsb)"));
        if (m_archive.has("word/document.xml"))
            return refuse(WorkbookText::tr("a Word document"));
        if (!m_archive.has("_rels/.rels"))
            return refuse(WorkbookText::tr("a zip archive and no workbook"));
        const auto links = linksOf({});
        TIFFIN_TRY(links);
        const auto book = std::ranges::find(*links, "officeDocument", &Link::type);
        return book == links->end() ? Result<QString>(damagedWorkbook()) : book->path;
    }

    Result<> readStrings(const QString& path)
    {
        return forEachElement(path, [&](QXmlStreamReader& xml) {
            if (xml.name() != u"si")
                return;
            m_strings.push_back(unescapeCell(readRuns(xml)));
            if (std::ssize(m_strings) > mostTableCells)
                m_cells = mostTableCells + 1;
        });
    }

    Result<> readStyles(const QString& path)
    {
        std::map<int, QString> codes;
        bool ofCells = false;
        return forEachElement(path, [&](QXmlStreamReader& xml) {
            const auto id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt")
                codes[id] = tidyText(attributeOf(xml, u"formatCode").left(longestFormatCode));
            else if (xml.name().endsWith(u"Xfs"))
                ofCells = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && ofCells && m_formats.size() < 0x10000)
                m_formats.push_back(NumberFormat::of(id, codes[id]));
        });
    }

    SheetCell readCell(QXmlStreamReader& xml)
    {
        const auto type = attributeOf(xml, u"t");
        const auto style = attributeOf(xml, u"s").toUInt();
        QString value;
        bool formula = false;
        while (xml.readNextStartElement()) {
            formula = formula || xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = readRuns(xml);
            else
                xml.skipCurrentElement();
        }
        if (value.isEmpty())
            return {formula && type != "str" ? QStringView(uncalculatedCell).toString() : QString()};
        if (type == "s") {
            if (value.toULongLong() < m_strings.size())
                return {m_strings[value.toULongLong()]};
            xml.raiseError();
        }
        if (type == "b")
            return {value == "1" ? "TRUE" : "FALSE"};
        // A workbook knows no zones, whatever letter a writer puts after the time.
        if (type == "d")
            return {tidyText(value.remove(u'Z'))};
        bool number = false;
        const auto amount = value.toDouble(&number);
        if (!number || !(type.isEmpty() || type == "n"))
            return {unescapeCell(value)};
        return (style < m_formats.size() ? m_formats[style] : NumberFormat()).show(amount, m_since1904);
    }

    void put(Sheet& sheet, int line, int column, SheetCell cell)
    {
        if (cell.text.isEmpty())
            return;
        if (column >= mostTableColumns) {
            m_cells = mostTableCells + 1;
            return;
        }
        if (sheet.rows.empty() || sheet.rows.back().line != line)
            sheet.rows.push_back({line});
        auto& cells = sheet.rows.back().cells;
        if (column >= std::ssize(cells)) {
            m_cells += column + 1 - std::ssize(cells);
            cells.resize(column + 1);
        }
        cells[column] = std::move(cell);
    }

    Result<> readSheet(const QString& path, Sheet& sheet)
    {
        int line = 0;
        int column = -1;
        return forEachElement(path, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                line = std::clamp(attributeOf(xml, u"r").toInt(), line + 1, std::max(line + 1, 1 << 20));
                column = -1;
            } else if (xml.name() == u"c") {
                const auto named = positionOf(attributeOf(xml, u"r")).first;
                column = named >= 0 ? named : column + 1;
                put(sheet, line, column, readCell(xml));
            } else if (xml.name() == u"mergeCell") {
                m_cells += fillMerged(sheet, attributeOf(xml, u"ref"));
            }
        });
    }

    Archive m_archive;
    Progress m_progress;
    std::vector<QString> m_strings;
    std::vector<NumberFormat> m_formats;
    bool m_since1904 = false;
    qint64 m_cells = 0;
};

} // namespace

Result<std::vector<Sheet>> readWorkbook(const QByteArray& bytes, const Progress& progress)
{
    auto archive = Archive::open(bytes);
    TIFFIN_TRY(archive);
    return WorkbookReader(std::move(*archive), progress).read();
}

} // namespace tiffin::formats
