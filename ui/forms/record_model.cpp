#include "ui/forms/record_model.h"

#include "core/search_key.h"

#include <unordered_set>

namespace tiffin::ui {

namespace {

/// Those of `ids` that are not among `others`.
std::vector<std::int64_t> idsLacking(std::vector<std::int64_t> ids, const std::vector<std::int64_t>& others)
{
    const std::unordered_set<std::int64_t> present(others.begin(), others.end());
    std::erase_if(ids, [&](std::int64_t id) { return present.contains(id); });
    return ids;
}

} // namespace

RecordModel::RecordModel(std::vector<RecordColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns))
{
}

void RecordModel::setRows(std::vector<RecordRow> rows)
{
    const auto before = std::exchange(m_given, {});
    for (auto& row : rows) {
        m_given.push_back(row.id);
        row.cells.resize(std::max(row.cells.size(), m_columns.size()));
        auto& entry = m_entries[row.id];
        if (entry.cells == row.cells)
            continue;
        entry = {std::move(row.cells), {}};
        for (const auto& cell : entry.cells)
            entry.keys << searchKey(cell.text);
    }
    list(matching());
    for (const auto id : idsLacking(before, m_given))
        m_entries.erase(id);
    if (!m_listed.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void RecordModel::setSearch(const QString& search)
{
    m_words = searchKey(search).simplified().split(' ', Qt::SkipEmptyParts);
    list(matching());
}

void RecordModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    list(matching());
}

int RecordModel::rowOf(std::int64_t id) const
{
    const auto found = std::ranges::find(m_listed, id);
    return found == m_listed.end() ? -1 : static_cast<int>(found - m_listed.begin());
}

const RecordCell& RecordModel::cellAt(const QModelIndex& index) const
{
    return m_entries.at(idAt(index.row())).cells[static_cast<std::size_t>(index.column())];
}

int RecordModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_listed.size());
}

int RecordModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    return cellAt(index).text;
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const auto& column = m_columns[static_cast<std::size_t>(section)];
    if (role == Qt::TextAlignmentRole)
        return (column.alignment | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? column.title : QVariant();
}

std::vector<std::int64_t> RecordModel::matching() const
{
    std::vector<std::pair<std::int64_t, const Entry*>> found;
    for (const auto id : m_given) {
        const auto& entry = m_entries.at(id);
        const auto has = [&](const QString& word) {
            return std::ranges::any_of(entry.keys, [&](const QString& key) { return key.contains(word); });
        };
        if (std::ranges::all_of(m_words, has))
            found.emplace_back(id, &entry);
    }
    if (m_sortColumn >= 0) {
        const auto keyOf = [this](const Entry* entry) {
            return std::tie(entry->cells[static_cast<std::size_t>(m_sortColumn)].rank,
                            entry->keys[m_sortColumn]);
        };
        std::ranges::stable_sort(found, [&](const auto& left, const auto& right) {
            return m_sortOrder == Qt::AscendingOrder ? keyOf(left.second) < keyOf(right.second)
                                                     : keyOf(right.second) < keyOf(left.second);
        });
    }
    std::vector<std::int64_t> ids;
    ids.reserve(found.size());
    for (const auto& [id, entry] : found)
        ids.push_back(id);
    return ids;
}

// However many rows come, go and move, this is one insertion, one change of layout and one removal.
void RecordModel::list(std::vector<std::int64_t> wanted)
{
    if (wanted == m_listed)
        return;
    const auto count = static_cast<int>(wanted.size());
    const auto added = idsLacking(wanted, m_listed);
    const auto gone = idsLacking(m_listed, wanted);
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        m_listed.insert(m_listed.end(), added.begin(), added.end());
        endInsertRows();
    }
    wanted.insert(wanted.end(), gone.begin(), gone.end());
    if (wanted != m_listed)
        rearrange(std::move(wanted));
    if (!gone.empty()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_listed.resize(static_cast<std::size_t>(count));
        endRemoveRows();
    }
}

void RecordModel::rearrange(std::vector<std::int64_t> ids)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    m_listed.swap(ids);
    const auto held = persistentIndexList();
    QModelIndexList moved;
    for (const auto& before : held)
        moved << index(rowOf(ids[static_cast<std::size_t>(before.row())]), before.column());
    changePersistentIndexList(held, moved);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace tiffin::ui
