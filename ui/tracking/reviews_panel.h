#pragma once

#include "client/client.h"
#include "protocol/tracking.h"

#include <QScrollArea>

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

class Label;

/// A restaurant's rating and its reviews, newest first. It asks for them only while it is on show.
class ReviewsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ReviewsPanel(Client& client, QWidget* parent = nullptr);

    /// Call it as often as the restaurant may have changed.
    void present(const Restaurant& restaurant);
    /// "4.6", or empty with no reviews.
    static QString averageOf(const Restaurant& restaurant);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void askFrom(const std::optional<QString>& cursor);
    void take(const Paged<Review>& page, bool first);
    QWidget* makeCard(const Review& review) const;

    Client& m_client;
    RestaurantId m_restaurant;
    int m_count = 0;
    /// Only the answer to the last question is shown.
    int m_questions = 0;
    std::optional<QString> m_next;
    Label* m_summary;
    QBoxLayout* m_cards;
    QPushButton* m_older;
};

} // namespace tiffin::ui
