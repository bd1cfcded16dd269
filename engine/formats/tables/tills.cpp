#include "formats/tables/tills.h"

#include "formats/tables/column_names.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tiffin::formats {
namespace {

struct TillText {
    Q_DECLARE_TR_FUNCTIONS(Tills)
};

bool saysYes(const QString& text)
{
    return QStringList{"y", "yes", "true", "1"}.contains(text, Qt::CaseInsensitive);
}

bool saysNo(const QString& text)
{
    return QStringList{"n", "no", "false", "0"}.contains(text, Qt::CaseInsensitive);
}

} // namespace

std::optional<TillExport> TillExport::of(const Layout& layout)
{
    const bool square = layout.find(u"itemname") >= 0 &&
                        (layout.find(u"variationname") >= 0 || layout.find(u"archived") >= 0);
    const bool loyverse =
        layout.find(u"handle") >= 0 && (layout.find(u"trackstock") >= 0 || layout.find(u"option1value") >= 0);
    return square || loyverse ? std::optional(TillExport(layout)) : std::nullopt;
}

TillExport::TillExport(const Layout& layout)
    : m_layout(&layout),
      m_handle(layout.find(u"handle")),
      m_archived(layout.find(u"archived")),
      m_tracked(layout.find(u"trackstock"))
{
    for (const auto* key : {u"variationname", u"option1value", u"option2value", u"option3value"})
        m_variations.push_back(layout.find(key));
    m_usualPrice = layout.find(u"defaultprice");
    for (int index = 0; index < layout.headings.size(); ++index) {
        const auto& heading = layout.headings[index];
        if (headingKey(heading) == "availableforsale" && headingQualifier(heading) == store())
            m_forSale = index;
    }
}

int TillExport::indexOf(Column column) const
{
    const auto found = std::ranges::find(m_layout->columns, column);
    return found == m_layout->columns.end() ? -1 : static_cast<int>(found - m_layout->columns.begin());
}

QString TillExport::store() const
{
    const auto heading = m_layout->headings.value(indexOf(Column::Price));
    return heading.contains(u'[') ? headingQualifier(heading) : QString();
}

bool TillExport::reads(int index) const
{
    return std::ranges::count(std::array{m_handle, m_archived, m_tracked, m_forSale, m_usualPrice}, index) >
               0 ||
           std::ranges::count(m_variations, index) > 0;
}

/// Loyverse writes what an item's variants share on the first of them alone.
void TillExport::inherit(SheetRow& row)
{
    if (row.text(m_handle).isEmpty())
        return;
    const auto& first = m_firstOfHandle.try_emplace(row.text(m_handle), row).first->second;
    for (const int index : {indexOf(Column::Name), indexOf(Column::Category), m_tracked}) {
        if (index >= 0 && row.text(index).isEmpty())
            row.cells[index] = first.cells[index];
    }
}

QString TillExport::reasonToSkip(const SheetRow& row) const
{
    const auto& name = row.text(indexOf(Column::Name));
    const auto& price = row.text(indexOf(Column::Price));
    if (saysYes(row.text(m_archived)))
        return TillText::tr("%1 is archived, so it is left out.").arg(name);
    if (saysNo(row.text(m_forSale)))
        return TillText::tr("%1 is not for sale in this store, so it is left out.").arg(name);
    if (price.isEmpty() || price.compare("variable", Qt::CaseInsensitive) == 0)
        return TillText::tr("%1 has a variable price, so it is left out. Add it by hand with a price.")
            .arg(name);
    return {};
}

void TillExport::nameDish(SheetRow& row, std::vector<Remark>& warnings)
{
    auto& name = row.cells[indexOf(Column::Name)].text;
    QStringList variation;
    for (const int index : m_variations) {
        // Square calls the only variation of a plain item so.
        const bool plain =
            index == m_variations.front() && row.text(index).compare("Regular", Qt::CaseInsensitive) == 0;
        if (!row.text(index).isEmpty() && !plain && row.text(index) != name)
            variation.push_back(row.text(index));
    }
    if (name.isEmpty())
        return;
    if (!variation.isEmpty())
        name += " (" + variation.join(", ") + u')';
    if (!reasonToSkip(row).isEmpty())
        return;
    if (const int times = ++m_timesNamed[name.toCaseFolded() + u'\n' + row.text(indexOf(Column::Category))];
        times > 1) {
        name += QString(" (%1)").arg(times);
        warnings.push_back(
            {row.line, Column::Name,
             TillText::tr("An earlier item has the same name, so this one is called %1.").arg(name)});
    }
}

void TillExport::countStock(SheetRow& row, std::vector<Remark>& warnings) const
{
    const int index = indexOf(Column::Stock);
    if (index < 0)
        return;
    auto& stock = row.cells[index];
    if (saysNo(row.text(m_tracked)))
        stock = {};
    // Tills write no marks between thousands, so "11.000" is eleven.
    static const QRegularExpression amount("^(-?)(\\d+)(?:[.,](\\d+))?$");
    const auto match = amount.match(stock.text);
    if (!match.hasMatch())
        return;
    const auto whole = match.capturedLength(1) > 0 ? QString("0") : match.captured(2);
    if (match.captured(3).toDouble() > 0 || whole != match.captured(2))
        warnings.push_back({row.line, Column::Stock,
                            TillText::tr("The stock of %1 is taken as %2.").arg(stock.text, whole)});
    stock = {whole, true};
}

bool TillExport::adapt(SheetRow& row, std::vector<Remark>& warnings)
{
    const int name = indexOf(Column::Name);
    const int price = indexOf(Column::Price);
    if (name < 0 || price < 0)
        return true;
    row.cells.resize(m_layout->columns.size());
    // The further parts of a composite item have rows of their own.
    const bool noVariation =
        std::ranges::all_of(m_variations, [&](int index) { return row.text(index).isEmpty(); });
    if (m_handle >= 0 && noVariation && row.text(name).isEmpty() && row.text(price).isEmpty())
        return false;
    inherit(row);
    if (row.text(price).isEmpty() && m_usualPrice >= 0)
        row.cells[price] = row.cells[m_usualPrice];
    nameDish(row, warnings);
    if (const auto reason = reasonToSkip(row); !reason.isEmpty()) {
        warnings.push_back({row.line, {}, reason});
        return false;
    }
    countStock(row, warnings);
    return true;
}

} // namespace tiffin::formats
