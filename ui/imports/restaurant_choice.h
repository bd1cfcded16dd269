#pragma once

#include "client/client.h"
#include "protocol/table_kind.h"

#include <QComboBox>

namespace tiffin::ui {

/// The restaurant that a table is of. A manager has only their own. Its object name is "restaurant".
class RestaurantChoice : public QComboBox {
    Q_OBJECT

public:
    /// `none` is what the choice of no one restaurant is called.
    RestaurantChoice(const Client& client, const QString& none, QWidget* parent = nullptr);

    std::optional<RestaurantId> chosen() const;
    void choose(RestaurantId restaurant);
};

bool isOfARestaurant(TableKind kind);
/// Whom the person at this console imports and exports as.
Actor actorForTables(const Client& client, TableKind kind);

} // namespace tiffin::ui
