#pragma once

#include "ui/widgets/icons.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace tiffin::ui {

struct RecordColumn {
    QString title;
    /// In pixels. Zero takes a share of the room that is left.
    int width = 0;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool minor = false;
    /// For one that takes a share, and needs more than a short name does.
    int leastShare = 0;
};

/// A column that gives way where the table would otherwise scroll sideways. The last such goes first.
inline RecordColumn minorColumn(const QString& title, int width, Qt::Alignment alignment = Qt::AlignLeft)
{
    return {.title = title, .width = width, .alignment = alignment, .minor = true};
}

struct RecordCell {
    QString text;
    /// None is the colour of ordinary text, and Neutral that of muted text.
    std::optional<Tone> tone;
    /// With an icon the cell is a chip.
    std::optional<Icon> icon;
    /// What it sorts by before its text, such as an amount or a time.
    std::int64_t rank = 0;

    bool operator==(const RecordCell&) const = default;
};

struct RecordRow {
    std::int64_t id = 0;
    /// One for each column. Any more are searched but not shown.
    std::vector<RecordCell> cells;
};

/// Rows by id, searched and sorted. It is never reset, so an index that a view holds keeps to its id.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RecordModel(std::vector<RecordColumn> columns, QObject* parent);

    /// Each id must be given once.
    void setRows(std::vector<RecordRow> rows);
    /// Lists only the rows that have each of its words, whatever their case and accents.
    void setSearch(const QString& search);
    /// A column of -1 keeps the order in which the rows were given.
    void sort(int column, Qt::SortOrder order) override;

    const std::vector<RecordColumn>& columns() const { return m_columns; }
    /// With those that the search hides.
    int total() const { return static_cast<int>(m_given.size()); }
    std::int64_t idAt(int row) const { return m_listed[static_cast<std::size_t>(row)]; }
    /// -1 if it is not listed.
    int rowOf(std::int64_t id) const;
    const RecordCell& cellAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Entry {
        std::vector<RecordCell> cells;
        /// The search key of each cell.
        QStringList keys;
    };

    std::vector<std::int64_t> matching() const;
    void list(std::vector<std::int64_t> wanted);
    void rearrange(std::vector<std::int64_t> ids);

    std::vector<RecordColumn> m_columns;
    std::unordered_map<std::int64_t, Entry> m_entries;
    std::vector<std::int64_t> m_given;
    std::vector<std::int64_t> m_listed;
    QStringList m_words;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tiffin::ui
