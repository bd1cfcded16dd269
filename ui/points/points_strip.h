#pragma once

#include "hours/check_in.h"

#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class Label;
class PointsFeed;

/// A line under a restaurant's pages: its latest points and why, its balance, and the day's check-in.
class PointsStrip : public QWidget {
    Q_OBJECT

public:
    explicit PointsStrip(PointsFeed& feed);

    /// Call it as often as the restaurant or the time may have changed.
    void present(const Restaurant& restaurant);

signals:
    void checkInAsked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void presentNews();
    QString describeCheckIn(bool checkedIn) const;

    PointsFeed& m_feed;
    Label* m_news;
    Label* m_balance;
    Label* m_checkInState;
    QPushButton* m_checkIn;
    hours::DueOpening m_opening;
    RestaurantId m_openingOf;
};

} // namespace tiffin::ui
