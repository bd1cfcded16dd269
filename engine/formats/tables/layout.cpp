#include "formats/tables/layout.h"

#include "formats/tables/column_names.h"

#include <QCoreApplication>

namespace tiffin::formats {
namespace {

struct LayoutText {
    Q_DECLARE_TR_FUNCTIONS(TableLayout)
};

int namesIn(const SheetRow& row, TableKind kind)
{
    std::set<Column> named;
    for (const auto& cell : row.cells) {
        if (const auto known = columnNamed(kind, cell.text))
            named.insert(known->column);
    }
    return static_cast<int>(named.size());
}

int findHeaderLine(const Sheet& sheet, TableKind kind)
{
    const auto first = sheet.rows | std::views::take(rowsToFindHeader);
    const auto best =
        std::ranges::max_element(first, {}, [&](const SheetRow& row) { return namesIn(row, kind); });
    if (namesIn(*best, kind) > 1)
        return best->line;
    // The headings are in other words. A title fills few cells, and a header about as many as any row.
    const auto filled = [](const SheetRow& row) {
        return std::ranges::count_if(row.cells, [](const SheetCell& cell) { return !cell.text.isEmpty(); });
    };
    const auto most = filled(*std::ranges::max_element(first, {}, filled));
    return std::ranges::find_if(first, [&](const SheetRow& row) { return filled(row) * 3 >= most * 2; })
        ->line;
}

/// Equally likely headings all get the column, so that the doubt is told and not settled by their order.
void matchHeadings(Layout& layout, TableKind kind, const QString& store)
{
    std::vector<int> ranks(layout.columns.size());
    std::map<Column, int> best;
    for (int index = 0; index < layout.headings.size(); ++index) {
        const auto named = columnNamed(kind, layout.headings[index]);
        if (!named)
            continue;
        const auto qualifier = headingQualifier(layout.headings[index]);
        const int fit = qualifier.isEmpty() ? 1 : qualifier.compare(store, Qt::CaseInsensitive) == 0 ? 0 : 2;
        layout.columns[index] = named->column;
        ranks[index] = named->rank * 3 + fit;
        auto& lowest = best.try_emplace(named->column, ranks[index]).first->second;
        lowest = std::min(lowest, ranks[index]);
    }
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        if (auto& column = layout.columns[index]; column && ranks[index] > best[*column])
            column.reset();
    }
}

/// A till counts stock for each of its stores. Where none of them is the chosen one, a menu is good without.
void ignoreOthersStock(Layout& layout)
{
    std::set<QString> stores;
    for (int index = 0; index < layout.headings.size(); ++index) {
        if (layout.columns[index] == Column::Stock)
            stores.insert(headingQualifier(layout.headings[index]));
    }
    if (stores.size() > 1)
        std::ranges::replace(layout.columns, std::optional(Column::Stock), std::optional<Column>());
}

/// A surname goes with a first name, and a date with a time, but neither with a column that is whole.
void matchParts(Layout& layout, TableKind kind)
{
    for (int index = 0; index < layout.headings.size(); ++index) {
        const auto part = partNamed(kind, layout.headings[index]);
        const auto main = part ? std::ranges::find(layout.columns, part->column) : layout.columns.end();
        if (layout.columns[index] || main == layout.columns.end())
            continue;
        const auto key = headingKey(layout.headings[main - layout.columns.begin()]);
        if (part->column == Column::Address || part->column == Column::Items || key.endsWith("time") ||
            key == "firstname" || key == "givenname" || key == "name")
            layout.columns[index] = part->column;
    }
}

} // namespace

QString Layout::titleOf(int index) const
{
    if (!headings[index].isEmpty())
        return headings[index].simplified();
    QString letters;
    for (int rest = index; rest >= 0; rest = rest / 26 - 1)
        letters.prepend(QChar(u'A' + rest % 26));
    return LayoutText::tr("Column %1").arg(letters);
}

int Layout::find(QStringView key) const
{
    const auto found =
        std::ranges::find_if(headings, [&](const QString& heading) { return headingKey(heading) == key; });
    return found == headings.end() ? -1 : static_cast<int>(found - headings.begin());
}

void Layout::assign(int index, std::optional<Column> column)
{
    if (column && !jointOf(*column))
        std::ranges::replace(columns, column, std::optional<Column>());
    columns[index] = column;
    // A store's stock goes with its prices.
    const auto store = column == Column::Price ? headingQualifier(headings[index]) : QString();
    for (int other = 0; other < headings.size() && !store.isEmpty(); ++other) {
        if (other != index && headingKey(headings[other]) == "instock" &&
            headingQualifier(headings[other]) == store)
            assign(other, Column::Stock);
    }
}

Layout guessLayout(const Sheet& sheet, TableKind kind, const QString& store, std::optional<int> headerLine)
{
    Layout layout{headerLine ? *headerLine : findHeaderLine(sheet, kind)};
    std::size_t width = 0;
    for (const auto& row : sheet.rows) {
        if (row.line >= layout.headerLine)
            width = std::max(width, row.cells.size());
    }
    const auto header = std::ranges::find(sheet.rows, layout.headerLine, &SheetRow::line);
    for (std::size_t index = 0; index < width; ++index)
        layout.headings.push_back(header == sheet.rows.end() ? QString()
                                                             : header->text(static_cast<int>(index)));
    layout.columns.resize(width);
    matchHeadings(layout, kind, store);
    ignoreOthersStock(layout);
    matchParts(layout, kind);
    return layout;
}

std::vector<int> likeliestSheets(const TableFile& file, TableKind kind)
{
    std::vector<int> best;
    int bestFit = -1;
    for (int index = 0; index < std::ssize(file.sheets); ++index) {
        const auto& sheet = file.sheets[index];
        const auto layout = guessLayout(sheet, kind);
        std::vector<Column> columns;
        for (const auto& column : layout.columns) {
            if (column)
                columns.push_back(*column);
        }
        const bool whole = checkColumns(kind, columns, true) && sheet.rows.back().line > layout.headerLine;
        const bool named = headingKey(sheet.name) == QString::fromStdString(nameOf(kind));
        const int fit =
            whole ? (named ? mostTableColumns + 2 : mostTableColumns + 1) : static_cast<int>(columns.size());
        if (fit > bestFit)
            best.clear();
        if (fit >= bestFit)
            best.push_back(index);
        bestFit = std::max(bestFit, fit);
    }
    return best;
}

} // namespace tiffin::formats
