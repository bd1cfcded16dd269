#include "tests/imports/clerk.h"

#include "formats/tables/writing.h"

#include <zip.h>

namespace tiffin::test {
namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

QString linkTo(const QString& id, const QString& type, const QString& target)
{
    return QString(
               "<Relationship Id='%1' "
               "Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/%2' Target='%3'/>")
        .arg(id, type, target);
}

} // namespace

QString Clerk::save(const QByteArray& bytes, const QString& name) const
{
    QFile file(pathOf(name));
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write a table");
    return file.fileName();
}

Result<formats::ShapedTable> Clerk::shape(TableKind kind, const QByteArray& bytes) const
{
    const auto& country = m_town.view().city().country;
    const auto file = formats::readTableFile(save(bytes), {country});
    TIFFIN_TRY(file);
    const auto& sheet = file->sheets[formats::likeliestSheets(*file, kind).front()];
    auto shaped = formats::shapeTable(sheet, formats::guessLayout(sheet, kind, restaurant), kind);
    TIFFIN_TRY(shaped);
    if (!restaurant.isEmpty())
        shaped->table.restaurant = restaurant;
    TIFFIN_TRY(formats::AddressFinder(m_town.client().streetMap(), country).locate(shaped->table));
    return shaped;
}

ImportReport Clerk::preview(TableKind kind, const QByteArray& bytes)
{
    const auto shaped = shape(kind, bytes);
    auto report = shaped ? m_town.send(actor, PreviewImport{shaped->table}) : shaped.error();
    if (!report)
        return {.errors = {{0, {}, report.error().message}}};
    shaped->complete(*report);
    return *report;
}

QString Clerk::import(TableKind kind, const QByteArray& bytes)
{
    const auto shaped = shape(kind, bytes);
    const auto counts = shaped ? m_town.send(actor, ImportTable{shaped->table}) : shaped.error();
    return counts ? describe(*counts) : counts.error().message;
}

QByteArray Clerk::exported(TableKind kind, const QString& ending)
{
    std::vector<ExportedRow> rows;
    ExportTable query{.kind = kind, .limit = 2};
    do {
        const auto page = m_town.must(actor, query);
        rows.insert(rows.end(), page.items.begin(), page.items.end());
        query.cursor = page.next;
    } while (query.cursor);
    const auto path = pathOf("export." + ending);
    if (const auto written = formats::writeTable(path, kind, exportedColumns(kind), rows); !written)
        throw std::runtime_error(written.error().message.toStdString());
    return contentOf(path);
}

QStringList rowsOf(const ImportReport& report)
{
    QStringList rows;
    for (const auto& error : report.errors)
        rows.push_back(error.message);
    if (!rows.isEmpty())
        return rows;
    for (const auto& row : report.rows)
        rows.push_back(QStringList(row.cells.begin(), row.cells.end()).join(u'|'));
    return rows;
}

QStringList placesOf(const std::vector<Remark>& remarks)
{
    QStringList places;
    for (const auto& remark : remarks)
        places.push_back(QString::number(remark.line) +
                         (remark.column ? u' ' + QString::fromStdString(nameOf(*remark.column)) : QString()));
    return places;
}

QByteArray zipOf(const std::map<QString, QByteArray>& parts)
{
    const QTemporaryDir folder;
    const auto path = folder.filePath("made.zip");
    auto* archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : parts) {
        const auto index = zip_file_add(
            archive, qPrintable(name), zip_source_buffer(archive, content.constData(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return contentOf(path);
}

QByteArray MadeWorkbook::bytes() const
{
    std::map<QString, QByteArray> parts;
    auto links = linkTo("strings", "sharedStrings", "sharedStrings.xml") +
                 linkTo("styles", "styles", "/xl/styles.xml");
    QString list;
    for (const auto& sheet : sheets) {
        const auto id = QString("sheet%1").arg(parts.size());
        links += linkTo(id, "worksheet", "worksheets/" + id + ".xml");
        list += QString("<sheet name='%1' state='%2' r:id='%3'/>")
                    .arg(sheet.name, sheet.hidden ? "hidden" : "visible", id);
        parts["xl/worksheets/" + id + ".xml"] =
            ("<worksheet><sheetData>" + sheet.rows + "</sheetData>" + sheet.after + "</worksheet>").toUtf8();
    }
    QString codes;
    QString styles = "<xf numFmtId='0'/>";
    for (int id = 164; const auto& format : formats) {
        const bool builtIn = format.toInt() > 0;
        if (!builtIn)
            codes += QString("<numFmt numFmtId='%1' formatCode='%2'/>").arg(QString::number(++id), format);
        styles += QString("<xf numFmtId='%1'/>").arg(builtIn ? format.toInt() : id);
    }
    parts["_rels/.rels"] =
        ("<Relationships>" + linkTo("book", "officeDocument", "xl/workbook.xml") + "</Relationships>")
            .toUtf8();
    parts["xl/_rels/workbook.xml.rels"] = ("<Relationships>" + links + "</Relationships>").toUtf8();
    parts["xl/workbook.xml"] =
        QString("<workbook xmlns:r='urn:links'><workbookPr date1904='%1'/><sheets>%2</sheets></workbook>")
            .arg(since1904 ? "1" : "0", list)
            .toUtf8();
    parts["xl/sharedStrings.xml"] = ("<sst>" + sharedStrings + "</sst>").toUtf8();
    parts["xl/styles.xml"] = ("<styleSheet><numFmts>" + codes +
                              "</numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs>" + styles +
                              "</cellXfs></styleSheet>")
                                 .toUtf8();
    return zipOf(parts);
}

QString MadeWorkbook::text(const QString& text)
{
    return "<c t='inlineStr'><is><t>" + text.toHtmlEscaped() + "</t></is></c>";
}

QString MadeWorkbook::number(const QString& number, int style)
{
    return QString("<c s='%1'><v>%2</v></c>").arg(QString::number(style), number);
}

QString MadeWorkbook::row(const QStringList& cells)
{
    QString row;
    for (const auto& cell : cells)
        row += cell.startsWith("<c") ? cell : text(cell);
    return "<row>" + row + "</row>";
}

} // namespace tiffin::test
