#include "imports/row.h"

#include "geo/coordinates.h"
#include "geo/globe.h"
#include "imports/phones.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct RowText {
    Q_DECLARE_TR_FUNCTIONS(ImportedRow)
};

constexpr auto farAway = 100'000_m;

bool isExact(const TableRow& row, Column column)
{
    return std::ranges::count(row.exact, column) > 0;
}

bool meansNothing(const QString& text)
{
    return QStringList{"", "-", "–", "—", "n/a", "none"}.contains(text, Qt::CaseInsensitive);
}

} // namespace

QString nameKey(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().replace(u'’', u'\'').simplified();
}

QString writeDegrees(double degrees)
{
    return QString::number(std::round(degrees * 1e7) / 1e7, 'f', QLocale::FloatingPointShortest);
}

Import::Import(store::Transaction& transaction, const GivenTable& given, bool onlyLooking)
    : tx(transaction), table(given), preview(onlyLooking), numbers(tx.city())
{
    for (const auto& cells : table.rows) {
        const auto& row = rows.emplace_back(*this, cells);
        for (const auto column : {Column::Price, Column::Stock}) {
            if (row.has(column) && !isExact(cells, column))
                numbers.observe(row.text(column));
        }
    }
}

Row::Row(Import& import, const TableRow& given) : m_import(import), m_given(given), m_understood{given.line}
{
    for (const auto column : importedColumns(import.table.kind))
        m_understood.cells.push_back(text(column));
    if (!given.fault.isEmpty()) {
        import.errors.push_back({line(), {}, given.fault});
        m_bad = true;
    }
}

bool Row::has(Column column) const
{
    return std::ranges::count(m_import.table.columns, column) > 0;
}

QString Row::text(Column column) const
{
    const auto& columns = m_import.table.columns;
    const auto index = std::ranges::find(columns, column) - columns.begin();
    return index < std::ssize(columns) && index < std::ssize(m_given.cells) ? m_given.cells[index].trimmed()
                                                                            : QString();
}

QString Row::name(Column column)
{
    auto name = (column == Column::Address ? text(column).replace(u'\n', ", ") : text(column)).simplified();
    show(column, name);
    return name;
}

bool Row::require(Column column)
{
    if (text(column).isEmpty())
        fail(column, RowText::tr("The %1 is missing.").arg(QString::fromStdString(nameOf(column))));
    return !text(column).isEmpty();
}

std::optional<QString> Row::revised(Column column, const QString& given, const QString& stored) const
{
    const auto plain = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).simplified();
    };
    return has(column) && plain(given) != plain(stored) ? std::optional(given) : std::nullopt;
}

std::optional<QString> Row::phone()
{
    if (meansNothing(text(Column::Phone))) {
        show(Column::Phone, {});
        return std::nullopt;
    }
    QString caution;
    auto reading = readPhone(text(Column::Phone), m_import.tx.city().country, caution);
    auto number = take(Column::Phone, std::move(reading), caution);
    if (number)
        show(Column::Phone, *number);
    return number;
}

std::optional<Money> Row::price()
{
    if (!require(Column::Price))
        return std::nullopt;
    QString caution;
    auto reading = m_import.numbers.money(text(Column::Price), isExact(m_given, Column::Price), caution);
    const auto amount = take(Column::Price, std::move(reading), caution);
    if (amount)
        show(Column::Price, amount->toDecimal());
    return amount;
}

bool Row::saysUnlimited(Column column) const
{
    return QStringList{"unlimited", "no limit", "∞"}.contains(text(column), Qt::CaseInsensitive);
}

std::optional<int> Row::count(Column column)
{
    if (meansNothing(text(column)) || saysUnlimited(column)) {
        show(column, {});
        return std::nullopt;
    }
    const auto number = take(column, m_import.numbers.count(text(column), isExact(m_given, column)));
    if (number)
        show(column, QString::number(*number));
    return number;
}

std::optional<GeoPoint> Row::place()
{
    const auto lat = text(Column::Lat);
    const auto lon = text(Column::Lon);
    auto point = m_given.found;
    if (const auto written =
            lat.isEmpty() && lon.isEmpty() ? geo::findCoordinates(text(Column::Address)) : std::nullopt)
        point = written->location;
    if (lat.isEmpty() != lon.isEmpty()) {
        require(lat.isEmpty() ? Column::Lat : Column::Lon);
        return std::nullopt;
    }
    if (!lat.isEmpty()) {
        const auto north = take(Column::Lat, NumberSpelling::degrees(lat, u"NS"));
        const auto east = take(Column::Lon, NumberSpelling::degrees(lon, u"EW"));
        point = north && east ? std::optional(GeoPoint{*north, *east}) : std::nullopt;
    }
    if (!point)
        return std::nullopt;
    show(Column::Lat, writeDegrees(point->lat));
    show(Column::Lon, writeDegrees(point->lon));
    if (*point == GeoPoint())
        fail(Column::Lat, RowText::tr("0, 0 is no place. Give the real coordinates, or only an address."));
    return point;
}

void Row::missPlace()
{
    if (!text(Column::Lat).isEmpty() || !text(Column::Lon).isEmpty())
        return;
    if (text(Column::Address).isEmpty())
        fail(Column::Address, RowText::tr("Give an address, or lat and lon."));
    else
        fail(Column::Address,
             RowText::tr("%1 Correct the address, or give lat and lon.").arg(m_given.doubt).trimmed());
}

void Row::checkNear(GeoPoint place, GeoPoint usual)
{
    const auto away = geo::distanceBetween(usual, place);
    if (away < farAway || isBad())
        return;
    if (geo::distanceBetween(usual, {place.lon, place.lat}) < farAway)
        fail(Column::Lat, RowText::tr("The latitude and the longitude have changed places."));
    else
        warn(Column::Lat, RowText::tr("This place is about %1 km away. Check its coordinates.")
                              .arg(std::lround(away.value / 1000)));
}

void Row::show(Column column, const QString& understood)
{
    const auto& columns = importedColumns(m_import.table.kind);
    m_understood.cells.at(std::ranges::find(columns, column) - columns.begin()) = understood;
}

void Row::fail(std::optional<Column> column, const QString& message)
{
    // What follows from a row that could not be read would only hide the cause.
    if (m_given.fault.isEmpty())
        m_import.errors.push_back({line(), column, message});
    m_bad = true;
}

void Row::warn(std::optional<Column> column, const QString& message)
{
    m_import.warnings.push_back({line(), column, message});
}

void Row::settle(RowOutcome outcome)
{
    m_understood.outcome = m_bad ? RowOutcome::Bad : outcome;
    // A preview makes no event, and noting each change costs more as they pile up.
    if (m_import.preview)
        m_import.tx.takeChanges();
}

void Row::repeat(const Row& other, const QString& remedy)
{
    if (m_understood.cells == other.m_understood.cells || m_given.cells == other.m_given.cells)
        warn({}, RowText::tr("It is the same as line %1, so it counts once.").arg(other.line()));
    else
        fail({}, remedy.arg(other.line()));
    settle(RowOutcome::Skipped);
}

} // namespace tiffin::imports
