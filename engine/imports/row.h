#pragma once

#include "imports/numbers.h"
#include "protocol/tables.h"
#include "store/transaction.h"

#include <deque>

namespace tiffin::imports {

/// What two spellings of one name have in common: it ignores case, spacing and the kind of apostrophe.
QString nameKey(const QString& name);
/// To a centimetre.
QString writeDegrees(double degrees);

struct Import;

/// One row as it is read. Each reading notes the cell as understood, or the error, and gives none for an
/// error and for an empty cell.
class Row {
public:
    Row(Import& import, const TableRow& given);

    int line() const { return m_given.line; }
    /// Whether the table has the column.
    bool has(Column column) const;
    /// Empty if it has not.
    QString text(Column column) const;
    /// On one line.
    QString name(Column column);
    /// Makes an empty cell an error. Whether it is filled.
    bool require(Column column);

    /// The new text of a field, if the table has its column and says more than another spacing of it.
    std::optional<QString> revised(Column column, const QString& given, const QString& stored) const;

    std::optional<QString> phone();
    std::optional<Money> price();
    bool saysUnlimited(Column column) const;
    /// Also none if it says that.
    std::optional<int> count(Column column);
    /// Its coordinates, or else where its address was found.
    std::optional<GeoPoint> place();
    /// The error for a row that needs a place and has none.
    void missPlace();
    /// Warns of a place far from `usual`, and refuses one whose coordinates have changed places.
    void checkNear(GeoPoint place, GeoPoint usual);

    template <class T>
    std::optional<T> take(Column column, Result<T> reading, const QString& caution = {})
    {
        if (!caution.isEmpty())
            warn(column, caution);
        if (!reading)
            fail(column, reading.error().message);
        return reading ? std::optional(std::move(*reading)) : std::nullopt;
    }
    void show(Column column, const QString& understood);
    void fail(std::optional<Column> column, const QString& message);
    void warn(std::optional<Column> column, const QString& message);
    bool isBad() const { return m_bad; }

    /// Ends it with that outcome, unless it is bad.
    void settle(RowOutcome outcome);
    template <class T>
    void settle(RowOutcome outcome, const Result<T>& written)
    {
        if (!written)
            fail({}, written.error().message);
        settle(outcome);
    }
    /// For a row about the same thing as another: skipped if it says the same, and else an error.
    void repeat(const Row& other, const QString& remedy);
    const UnderstoodRow& understood() const { return m_understood; }

private:
    Import& m_import;
    const TableRow& m_given;
    UnderstoodRow m_understood;
    bool m_bad = false;
};

/// One table on its way in.
struct Import {
    Import(store::Transaction& transaction, const GivenTable& given, bool onlyLooking);

    store::Transaction& tx;
    const GivenTable& table;
    bool preview;
    NumberSpelling numbers;
    std::vector<Remark> errors;
    std::vector<Remark> warnings;
    std::deque<Row> rows;
};

/// Stored rows that no row of the table has been matched with yet, so that none is matched twice.
template <class Key, class Stored>
class Unmatched {
public:
    void add(Key key, Stored stored) { m_rows.emplace(std::move(key), std::move(stored)); }
    std::size_t count(const Key& key) const { return m_rows.count(key); }

    /// The first under that key that fits.
    template <class Fits>
    std::optional<Stored> claim(const Key& key, Fits fits)
    {
        const auto [first, last] = m_rows.equal_range(key);
        const auto found = std::find_if(first, last, [&](const auto& entry) { return fits(entry.second); });
        return found == last ? std::nullopt : std::optional(std::move(m_rows.extract(found).mapped()));
    }

private:
    std::multimap<Key, Stored> m_rows;
};

} // namespace tiffin::imports
