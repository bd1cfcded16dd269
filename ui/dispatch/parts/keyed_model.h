#pragma once

#include <QAbstractListModel>

#include <algorithm>
#include <functional>
#include <vector>

namespace tiffin::ui {

/// A list of ids whose rows are painted straight from the live view.
///
/// However many rows come, go and move, an update is at most one insertion, one change of layout and one
/// removal. So it takes linear time, and an index that a view holds keeps to its id.
template <class Key>
class KeyedModel : public QAbstractListModel {
public:
    /// `describe` puts a row into words, for screen readers and tooltips.
    KeyedModel(std::function<QString(Key)> describe, QObject* parent)
        : QAbstractListModel(parent), m_describe(std::move(describe))
    {
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : size(); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
            return {};
        return m_describe(keyAt(index.row()));
    }

    Key keyAt(int row) const { return m_keys[static_cast<std::size_t>(row)]; }

    /// -1 if it is not listed.
    int rowOf(Key key) const
    {
        const auto found = std::ranges::find(m_keys, key);
        return found == m_keys.end() ? -1 : static_cast<int>(found - m_keys.begin());
    }

    /// Each key must be given once.
    void setKeys(std::vector<Key> wanted)
    {
        if (wanted == m_keys)
            return;
        const auto count = static_cast<int>(wanted.size());
        const auto added = lacking(wanted, m_keys);
        const auto gone = lacking(m_keys, wanted);
        if (!added.empty()) {
            beginInsertRows({}, size(), size() + static_cast<int>(added.size()) - 1);
            m_keys.insert(m_keys.end(), added.begin(), added.end());
            endInsertRows();
        }
        wanted.insert(wanted.end(), gone.begin(), gone.end());
        if (wanted != m_keys)
            rearrange(std::move(wanted));
        if (!gone.empty()) {
            beginRemoveRows({}, count, size() - 1);
            m_keys.resize(static_cast<std::size_t>(count));
            endRemoveRows();
        }
    }

private:
    int size() const { return static_cast<int>(m_keys.size()); }

    /// Those of `keys` that are not among `others`.
    static std::vector<Key> lacking(const std::vector<Key>& keys, const std::vector<Key>& others)
    {
        if (others.empty())
            return keys;
        const auto [least, most] = std::ranges::minmax(others);
        const auto slotOf = [first = least.value](Key key) {
            return static_cast<std::size_t>(key.value - first);
        };
        std::vector<bool> present(slotOf(most) + 1);
        for (const auto key : others)
            present[slotOf(key)] = true;
        std::vector<Key> absent;
        for (const auto key : keys) {
            if (slotOf(key) >= present.size() || !present[slotOf(key)])
                absent.push_back(key);
        }
        return absent;
    }

    void rearrange(std::vector<Key> keys)
    {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        m_keys.swap(keys);
        const auto held = persistentIndexList();
        QModelIndexList moved;
        for (const auto& before : held)
            moved << index(rowOf(keys[static_cast<std::size_t>(before.row())]));
        changePersistentIndexList(held, moved);
        emit layoutChanged({}, VerticalSortHint);
    }

    std::function<QString(Key)> m_describe;
    std::vector<Key> m_keys;
};

} // namespace tiffin::ui
