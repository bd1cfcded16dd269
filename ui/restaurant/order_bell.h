#pragma once

#include "client/client.h"

#include <QTimer>

#include <map>

namespace tiffin::ui {

class Chime;

/// Rings while one restaurant has an order that is due to start and that nobody has answered.
class OrderBell : public QObject {
    Q_OBJECT

public:
    /// It rings only while `isWanted` says so.
    OrderBell(const Client& client, std::function<bool()> isWanted, QObject* parent);

    void follow(RestaurantId restaurant);
    void check();
    Chime& chime() const { return *m_chime; }

private:
    void readCity();
    void note(const Order& order);

    const Client& m_client;
    std::function<bool()> m_isWanted;
    RestaurantId m_restaurant;
    /// When each unanswered order is due to start.
    std::map<OrderId, Time> m_unanswered;
    Chime* m_chime;
    QTimer m_watch;
};

} // namespace tiffin::ui
