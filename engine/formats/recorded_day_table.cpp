#include "formats/recorded_day_table.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <cmath>

namespace tiffin::formats {
namespace {

constexpr qint64 largestDayFile = 256 << 20;
constexpr qsizetype mostTitleLines = 10;
/// Short of the poles, so that every place has a latitude.
constexpr double farthestMetres = 9'000'000;

QString headingKey(QString heading)
{
    return heading.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); }).toLower();
}

QStringList cellsOfLine(const QString& line, QChar separator)
{
    auto cells = (separator == u' ' ? line.simplified() : line).split(separator);
    for (auto& cell : cells) {
        cell = cell.trimmed();
        if (cell.size() >= 2 && cell.front() == u'"' && cell.back() == u'"')
            cell = cell.sliced(1, cell.size() - 2).trimmed();
    }
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

QString decodedText(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() ? QString::fromLatin1(bytes) : text;
}

} // namespace

DayTable::DayTable(QString path, QStringList columns) : m_path(std::move(path)), m_columns(std::move(columns))
{
    load();
    if (m_fault || !findHeader())
        return;
    const auto isBlank = [this](const QString& line) { return cellsOfLine(line, m_separator).isEmpty(); };
    if (std::all_of(m_lines.cbegin() + m_line, m_lines.cend(), isBlank))
        refuseFile(tr("%1 has no rows below its header."));
}

void DayTable::load()
{
    QFile file(m_path);
    if (!file.exists())
        return refuseFile(tr("%1 is missing, and a recorded day needs it."));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return refuseFile(tr("%1 is not a file that can be read."));
    if (file.size() > largestDayFile)
        return refuseFile(tr("%1 is over 256 MB, which is too large for a recorded day."));
    auto text = decodedText(file.readAll());
    if (text.contains(QChar::Null))
        return refuseFile(tr("%1 is not a text file."));
    if (text.trimmed().isEmpty())
        return refuseFile(tr("%1 is empty."));
    m_lines = text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
}

bool DayTable::findHeader()
{
    // The likeliest header is the line that lacks the fewest columns, and it names the fault.
    qsizetype mostFound = -1;
    qsizetype likeliestLine = 1;
    QString missing;
    for (m_line = 1; m_line <= std::min(m_lines.size(), mostTitleLines); ++m_line) {
        for (const QChar separator : {u'\t', u';', u',', u'|', u' '}) {
            QString firstMissing;
            if (takeAsHeader(m_lines[m_line - 1], separator, firstMissing))
                return true;
            if (std::ssize(m_places) > mostFound) {
                mostFound = std::ssize(m_places);
                likeliestLine = m_line;
                missing = firstMissing;
            }
        }
    }
    m_line = likeliestLine;
    refuse(tr("the header has no column \"%1\"").arg(missing));
    return false;
}

bool DayTable::takeAsHeader(const QString& line, QChar separator, QString& firstMissing)
{
    auto headings = cellsOfLine(line, separator);
    std::ranges::transform(headings, headings.begin(), headingKey);
    m_separator = separator;
    m_width = headings.size();
    m_places.clear();
    for (const auto& column : std::as_const(m_columns)) {
        if (const auto place = headings.indexOf(headingKey(column)); place >= 0)
            m_places.push_back(place);
        else if (firstMissing.isEmpty())
            firstMissing = column;
        if (headings.count(headingKey(column)) > 1)
            refuse(tr("the header has the column \"%1\" twice").arg(column));
    }
    return firstMissing.isEmpty();
}

bool DayTable::next()
{
    m_cells.clear();
    while (!m_fault && m_cells.isEmpty() && m_line < m_lines.size())
        m_cells = cellsOfLine(m_lines[m_line++], m_separator);
    if (m_cells.isEmpty())
        return false;
    if (m_cells.size() > m_width)
        refuse(tr("the row has more values than the header has columns"));
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        if (m_places[column] >= m_cells.size())
            refuse(tr("the row ends before the column \"%1\"").arg(m_columns[column]));
        else if (text(column).isEmpty())
            refuse(tr("the column \"%1\" is empty").arg(m_columns[column]));
    }
    return !m_fault;
}

double DayTable::number(qsizetype column, double least, double most)
{
    bool read = false;
    const double value = text(column).toDouble(&read);
    if (read && value >= least && value <= most)
        return value;
    const auto shown = text(column).left(40);
    if (!read || std::isnan(value)) {
        refuse(tr("%1 is \"%2\", which is not a plain number such as 1234.5").arg(m_columns[column], shown));
    } else {
        refuse(tr("%1 is %2, which is not between %3 and %4")
                   .arg(m_columns[column], shown, QString::number(least, 'f', 0),
                        QString::number(most, 'f', 0)));
    }
    return least;
}

int DayTable::wholeNumber(qsizetype column, int most)
{
    const double value = number(column, 0, most);
    if (value != std::floor(value))
        refuse(tr("%1 is %2, which is not a whole number").arg(m_columns[column], text(column).left(40)));
    return static_cast<int>(value);
}

double DayTable::metres(qsizetype column)
{
    const double value = number(column, -farthestMetres, farthestMetres);
    const bool doubtful =
        std::abs(value) >= 1 && std::abs(value) < 100 && text(column).section(u'.', 1).size() == 3;
    m_doubt += doubtful ? 1 : -1;
    if (doubtful && m_doubtful.isEmpty())
        m_doubtful = text(column);
    return value;
}

void DayTable::refuse(const QString& cause)
{
    if (!m_fault) {
        m_fault = Error{
            ErrorCode::BadFile,
            tr("%1, line %2: %3.").arg(QDir::toNativeSeparators(m_path), QString::number(m_line), cause)};
    }
}

void DayTable::refuseFile(const QString& sentence)
{
    m_fault = Error{ErrorCode::BadFile, sentence.arg(QDir::toNativeSeparators(m_path))};
}

Result<> DayTable::result() const
{
    if (m_fault)
        return *m_fault;
    if (m_doubt >= 0 && !m_doubtful.isEmpty()) {
        return Error{ErrorCode::BadFile,
                     tr("%1 has places such as %2, which must be metres with no mark between the thousands.")
                         .arg(QDir::toNativeSeparators(m_path), m_doubtful)};
    }
    return {};
}

} // namespace tiffin::formats
