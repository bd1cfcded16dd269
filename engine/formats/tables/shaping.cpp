#include "formats/tables/shaping.h"

#include "formats/tables/column_names.h"
#include "formats/tables/tills.h"
#include "formats/tables/workbook.h"
#include "protocol/validation.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <unicode/ucurr.h>

namespace tiffin::formats {
namespace {

struct ShapingText {
    Q_DECLARE_TR_FUNCTIONS(TableShaping)
};

/// For each column that is read, the sheet's columns that it is read from.
using Sources = std::map<Column, std::vector<int>>;

Result<Sources> sourcesOf(const Layout& layout, TableKind kind)
{
    Sources sources;
    for (int index = 0; index < std::ssize(layout.columns); ++index) {
        if (const auto column = layout.columns[index])
            sources[*column].push_back(index);
    }
    for (auto& [column, indices] : sources) {
        std::ranges::stable_sort(indices, {}, [&](int index) {
            return partNamed(kind, layout.headings[index]).value_or(NamedColumn{}).rank;
        });
        for (std::size_t next = 1; next < indices.size(); ++next) {
            const auto one = layout.titleOf(indices[next - 1]);
            const auto other = layout.titleOf(indices[next]);
            if (!jointOf(column) || (headingKey(one) == headingKey(other) && column != Column::Notes)) {
                return Error{
                    ErrorCode::Invalid,
                    ShapingText::tr("Both \"%1\" and \"%2\" could be the column %3. Say which it is, or "
                                    "remove the other.")
                        .arg(one, other, QString::fromStdString(nameOf(column)))};
            }
        }
    }
    return sources;
}

QString currencyInHeading(const QString& heading)
{
    auto unit = headingQualifier(heading).toUpper();
    UErrorCode status = U_ZERO_ERROR;
    const bool sign = unit.size() == 1 && unit[0].category() == QChar::Symbol_Currency;
    const bool code =
        unit.size() == 3 && ucurr_isAvailable(unit.toStdU16String().c_str(), U_DATE_MIN, U_DATE_MAX, &status);
    // Square brackets are a till's, around the name of a store.
    return sign || (code && !heading.contains(u'[')) ? unit : QString();
}

class Shaper {
public:
    Shaper(const Sheet& sheet, const Layout& layout, Sources sources)
        : m_sheet(sheet),
          m_layout(layout),
          m_sources(std::move(sources)),
          m_currency(layout.find(u"currency"))
    {
        const auto header = std::ranges::find(sheet.rows, layout.headerLine, &SheetRow::line);
        if (sheet.name.isEmpty() && header != sheet.rows.end())
            m_headerWidth = static_cast<int>(header->cells.size());
        if (const auto price = m_sources.find(Column::Price); price != m_sources.end())
            m_headingCurrency = currencyInHeading(layout.headings[price->second.front()]);
    }

    /// A rule, a code fence, or the header again at the top of a new page.
    bool isFurniture(const SheetRow& row) const
    {
        static const QRegularExpression ornament("^([-=_*.:~ ]*|```\\w*)$");
        if (std::ranges::all_of(row.cells,
                                [](const SheetCell& cell) { return cell.text.contains(ornament); }))
            return true;
        return m_sources.size() > 1 && std::ranges::all_of(m_sources, [&](const auto& source) {
                   const int index = source.second.front();
                   return !row.text(index).isEmpty() && row.text(index) == m_layout.headings[index];
               });
    }

    bool isTotal(const SheetRow& row) const
    {
        static const QRegularExpression total("^(grand |sub)?(totals?|sum)\\s*:?$",
                                              QRegularExpression::CaseInsensitiveOption);
        const auto first =
            std::ranges::find_if(row.cells, [](const SheetCell& cell) { return !cell.text.isEmpty(); });
        return &row == &m_sheet.rows.back() && first->text.contains(total);
    }

    TableRow shape(const SheetRow& row, const std::vector<Column>& columns) const
    {
        TableRow shaped{.line = row.line, .fault = overflowOf(row)};
        for (const auto column : columns) {
            const auto& indices = m_sources.at(column);
            QStringList parts;
            for (const int index : indices) {
                if (!row.text(index).isEmpty())
                    parts.push_back(row.text(index));
                if (shaped.fault.isEmpty())
                    shaped.fault = faultOf(row.text(index), index);
            }
            if (indices.size() == 1 && !parts.isEmpty() && row.cells[indices.front()].exact)
                shaped.exact.push_back(column);
            const bool counted =
                column == Column::Items && partNamed(TableKind::Orders, m_layout.headings[indices.front()]);
            auto text = parts.join(counted ? " x " : jointOf(column).value_or(QString()));
            // A currency that is named elsewhere goes with each price, so that a foreign one is noticed.
            if (column == Column::Price && !text.isEmpty())
                text = (text + u' ' +
                        (row.text(m_currency).isEmpty() ? m_headingCurrency : row.text(m_currency)))
                           .trimmed();
            if (text.size() > Validator::longestText) {
                shaped.fault = ShapingText::tr("\"%1\" is longer than 1,000 characters. Shorten it.")
                                   .arg(m_layout.titleOf(indices.front()).left(100));
                text.truncate(100);
            }
            shaped.cells.push_back(std::move(text));
        }
        return shaped;
    }

    /// An unquoted 12,50 leaves its cents in the next column, and a row that was short is then not too long.
    std::optional<Remark> doubtAbout(const SheetRow& row) const
    {
        static const QRegularExpression split("^\\d+,\\d\\d$");
        const auto price = m_sources.find(Column::Price);
        if (m_headerWidth == 0 || price == m_sources.end())
            return std::nullopt;
        const int next = price->second.front() + 1;
        if (next >= std::ssize(m_layout.columns) ||
            (m_layout.columns[next] != Column::Category && m_layout.columns[next] != Column::Station))
            return std::nullopt;
        const QString joined = row.text(next - 1) + u',' + row.text(next);
        if (!joined.contains(split))
            return std::nullopt;
        return Remark{row.line, Column::Price,
                      ShapingText::tr("The price is read as %1, and \"%2\" as %3. If the price is %4, put "
                                      "quotation marks around it.")
                          .arg(row.text(next - 1), m_layout.titleOf(next), row.text(next), joined)};
    }

    QStringList ignored(const std::optional<TillExport>& till) const
    {
        QStringList titles;
        for (int index = 0; index < m_layout.headings.size(); ++index) {
            const auto filled = [&](const SheetRow& row) {
                return row.line >= m_layout.headerLine && !row.text(index).isEmpty();
            };
            const bool read = m_layout.columns[index] || (till && till->reads(index)) ||
                              (index == m_currency && m_sources.contains(Column::Price));
            if (!read && std::ranges::any_of(m_sheet.rows, filled))
                titles.push_back(m_layout.titleOf(index));
        }
        return titles;
    }

private:
    QString faultOf(const QString& text, int index) const
    {
        static const QRegularExpression error(
            "^#(N/A|(DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|NAME\\?|#{2,})$");
        if (text == QStringView(uncalculatedCell)) {
            return ShapingText::tr("\"%1\" is a formula with no saved value. Open the workbook in a "
                                   "spreadsheet and save it again.")
                .arg(m_layout.titleOf(index).left(100));
        }
        if (text.startsWith(u'#') && text.contains(error))
            return ShapingText::tr("\"%1\" holds the spreadsheet error %2.")
                .arg(m_layout.titleOf(index).left(100), text.left(20));
        return {};
    }

    /// A separator inside a cell that is not quoted moves the cells after it to the right.
    QString overflowOf(const SheetRow& row) const
    {
        if (m_headerWidth == 0 || std::ssize(row.cells) <= m_headerWidth)
            return {};
        const bool spills = std::ranges::any_of(row.cells | std::views::drop(m_headerWidth),
                                                [](const SheetCell& cell) { return !cell.text.isEmpty(); });
        static const QRegularExpression splitNumber("\\d\\n\\d{1,3}(\\.\\d+)?$");
        const auto price = m_sources.find(Column::Price);
        const int index = price == m_sources.end() ? -1 : price->second.front();
        const bool splits = index >= 0 && !row.text(index).contains(u'.') &&
                            m_layout.columns[index + 1] != Column::Stock &&
                            (row.text(index) + u'\n' + row.text(index + 1)).contains(splitNumber);
        if (!spills && !splits)
            return {};
        return ShapingText::tr(
                   "The row has %1 cells and the header %2. Put quotation marks around a cell that "
                   "holds the separator, such as \"12,50\".")
            .arg(row.cells.size())
            .arg(m_headerWidth);
    }

    const Sheet& m_sheet;
    const Layout& m_layout;
    Sources m_sources;
    int m_currency;
    int m_headerWidth = 0;
    QString m_headingCurrency;
};

} // namespace

void ShapedTable::complete(ImportReport& report) const
{
    report.warnings.insert(report.warnings.end(), warnings.begin(), warnings.end());
    std::ranges::stable_sort(report.warnings, {}, &Remark::line);
    report.counts.skipped += skipped;
}

Result<ShapedTable> shapeTable(const Sheet& sheet, const Layout& layout, TableKind kind)
{
    const auto sources = sourcesOf(layout, kind);
    TIFFIN_TRY(sources);
    const Shaper shaper(sheet, layout, *sources);
    auto till = kind == TableKind::Menu ? TillExport::of(layout) : std::nullopt;
    ShapedTable shaped{.table = {.kind = kind, .restaurant = till ? till->store().left(200) : QString()},
                       .ignored = shaper.ignored(till)};
    std::ranges::copy_if(importedColumns(kind), std::back_inserter(shaped.table.columns),
                         [&](Column column) { return sources->contains(column); });
    for (const auto& given : sheet.rows) {
        if (given.line <= layout.headerLine || shaper.isFurniture(given))
            continue;
        auto row = given;
        if (shaper.isTotal(given)) {
            shaped.warnings.push_back(
                {row.line, {}, ShapingText::tr("The last row is a total, so it is left out.")});
            ++shaped.skipped;
        } else if (till && !till->adapt(row, shaped.warnings)) {
            ++shaped.skipped;
        } else if (std::ssize(shaped.table.rows) < mostRowsOf(kind)) {
            shaped.table.rows.push_back(shaper.shape(row, shaped.table.columns));
            if (auto doubt = shaper.doubtAbout(row); doubt && shaped.table.rows.back().fault.isEmpty())
                shaped.warnings.push_back(std::move(*doubt));
        } else {
            return Error{
                ErrorCode::TooLarge,
                ShapingText::tr("The table has more than the limit of %L1 rows. Split it into smaller files.")
                    .arg(mostRowsOf(kind))};
        }
    }
    return shaped;
}

} // namespace tiffin::formats
