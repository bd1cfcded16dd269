#pragma once

#include "formats/tables/shaping.h"
#include "tests/support/town.h"

#include <QTemporaryDir>

namespace tiffin::test {

/// Takes files through the steps of an import or an export, in a Town.
class Clerk {
public:
    explicit Clerk(Town& town) : m_town(town) {}

    /// Whose the rows are where they do not say.
    QString restaurant;
    Actor actor = Actor::administrator();

    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    QString save(const QByteArray& bytes, const QString& name = "table") const;
    Result<formats::ShapedTable> shape(TableKind kind, const QByteArray& bytes) const;
    /// A file that cannot be read gives a report whose one error is on line 0.
    ImportReport preview(TableKind kind, const QByteArray& bytes);
    /// The counts in words, or else the refusal.
    QString import(TableKind kind, const QByteArray& bytes);
    /// `ending` is "csv" or "xlsx". It asks for two rows at a time.
    QByteArray exported(TableKind kind, const QString& ending = "csv");

private:
    Town& m_town;
    QTemporaryDir m_folder;
};

/// Each row's cells with bars between them, or else the errors.
QStringList rowsOf(const ImportReport& report);
/// Such as "3 price", or "3" for one about a whole row.
QStringList placesOf(const std::vector<Remark>& remarks);

QByteArray zipOf(const std::map<QString, QByteArray>& parts);

/// A workbook from the XML of its parts, as programs other than Tiffin write one.
struct MadeWorkbook {
    struct Sheet {
        QString name;
        QString rows;
        QString after;
        bool hidden = false;
    };
    std::vector<Sheet> sheets;
    QString sharedStrings;
    /// The number format of each style from 1 on: a code, or the number of one that is built in.
    QStringList formats;
    bool since1904 = false;

    QByteArray bytes() const;
    static QString text(const QString& text);
    static QString number(const QString& number, int style = 0);
    static QString row(const QStringList& cells);
};

} // namespace tiffin::test
