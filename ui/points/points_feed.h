#pragma once

#include "client/client.h"
#include "protocol/points.h"

namespace tiffin::ui {

/// One restaurant's balance and latest entries, asked for again whenever its scorecard changes.
class PointsFeed : public QObject {
    Q_OBJECT

public:
    PointsFeed(Client& client, QObject* parent);

    /// Call it as often as the restaurant may have changed.
    void follow(RestaurantId restaurant);
    void askForOlder();

    /// It stays in the present while the console is rewound.
    Client& client() const { return m_client; }
    RestaurantId restaurant() const { return m_restaurant; }
    const RestaurantPoints& points() const { return m_points; }
    /// Newest first.
    const std::vector<PointEntry>& entries() const { return m_entries; }
    bool hasOlder() const { return !m_entries.empty() && m_entries.back().number > 1; }

signals:
    void changed();

private:
    void ask();
    void askForEntries(std::optional<QString> cursor);
    void take(const std::vector<PointEntry>& page);

    Client& m_client;
    RestaurantId m_restaurant;
    RestaurantPoints m_points;
    std::vector<PointEntry> m_entries;
    /// What stood when it last asked.
    std::int64_t m_askedAtEntry = -1;
    QDate m_askedOn;
    bool m_asking = false;
};

} // namespace tiffin::ui
