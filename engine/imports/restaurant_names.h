#pragma once

#include "imports/row.h"

namespace tiffin::imports {

/// How tables name restaurants. Branches that share a name are "Spice Route (branch 2)", counted as they were
/// added, or "Spice Route, " and the address.
class RestaurantNames {
public:
    explicit RestaurantNames(store::Transaction& tx);

    /// Also of one that is gone.
    QString labelOf(RestaurantId id) const { return m_labels.at(id); }
    /// The restaurant of a row: the one that it names, or else the table's. The row fails if there is none.
    const Restaurant* of(Row& row, const GivenTable& table, bool evenIfGone = false) const;

private:
    Result<const Restaurant*> named(const QString& name) const;

    store::Transaction& m_tx;
    std::vector<Restaurant> m_restaurants;
    std::map<RestaurantId, QString> m_labels;
    std::map<QString, std::vector<const Restaurant*>> m_byKey;
    std::multimap<QString, const Restaurant*> m_withoutAccents;
};

} // namespace tiffin::imports
