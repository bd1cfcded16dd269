#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <vector>

namespace tiffin::formats {

/// One file of a recorded day, read row by row. The first fault ends the reading and is kept for `result`, so
/// a row's cells can be taken without a check after each.
class DayTable {
    Q_DECLARE_TR_FUNCTIONS(DayTable)

public:
    /// The header must have these columns, in any order, case and spacing. Others are ignored.
    DayTable(QString path, QStringList columns);

    /// Moves to the next row, unless there is none or there was a fault.
    bool next();

    /// These take an index into the constructor's columns.
    QString text(qsizetype column) const { return m_cells[m_places[column]]; }
    double number(qsizetype column, double least, double most);
    int wholeNumber(qsizetype column, int most);
    /// A coordinate. A file in which most read like 9.131 is refused, since they may well mean 9131.
    double metres(qsizetype column);

    /// Finds fault with the present row. The cause ends a sentence.
    void refuse(const QString& cause);
    Result<> result() const;

private:
    void load();
    bool findHeader();
    bool takeAsHeader(const QString& line, QChar separator, QString& firstMissing);
    void refuseFile(const QString& sentence);

    QString m_path;
    QStringList m_columns;
    QStringList m_lines;
    /// How many lines have been read, which is the present one's number.
    qsizetype m_line = 0;
    QChar m_separator;
    qsizetype m_width = 0;
    std::vector<qsizetype> m_places;
    QStringList m_cells;
    std::optional<Error> m_fault;
    /// How many more coordinates were doubtful than were not, and the first that was.
    qsizetype m_doubt = 0;
    QString m_doubtful;
};

} // namespace tiffin::formats
