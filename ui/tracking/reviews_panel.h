#pragma once

#include "client/client.h"
#include "protocol/reviews.h"

#include <QScrollArea>

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

class Label;

/// A restaurant's rating and its reviews, newest first, each beside its order's timeline. Operations staff
/// can moderate them. It asks for them only while it is on show.
class ReviewsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ReviewsPanel(Client& client, QWidget* parent = nullptr);

    /// Call it as often as the restaurant may have changed.
    void present(const Restaurant& restaurant);
    /// "4.6", or empty with no reviews.
    static QString averageOf(const Restaurant& restaurant);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void askFrom(const std::optional<QString>& cursor);
    void take(const Paged<ReviewedOrder>& page, bool first);
    QWidget* makeCard(const ReviewedOrder& order);
    void addModeration(QBoxLayout& row, const Review& review);

    Client& m_client;
    RestaurantId m_restaurant;
    int m_sum = 0;
    int m_count = 0;
    std::vector<Review> m_shown;
    /// Only the answer to the last question is shown.
    int m_questions = 0;
    std::optional<QString> m_next;
    Label* m_summary;
    QBoxLayout* m_cards;
    QPushButton* m_older;
};

} // namespace tiffin::ui
