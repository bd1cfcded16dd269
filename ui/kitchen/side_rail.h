#pragma once

#include "ui/kitchen/ticket_card.h"
#include "ui/restaurant/live_restaurant.h"

#include <QWidget>

namespace tiffin::ui {

/// A count or an order's number, and what it is of. A heading has an icon in place of the figure.
struct RailRow {
    QString figure;
    QString text;
    QString detail;
    Tone tone = Tone::Neutral;
    std::optional<Icon> icon;
    /// It stands under a heading.
    bool bag = false;

    bool operator==(const RailRow&) const = default;
};

/// The list beside the cards: all-day counts, or the bags for each courier. A tap shows what does not fit.
class SideRail : public QWidget {
    Q_OBJECT

public:
    explicit SideRail(QWidget* parent = nullptr);

    /// How many of each dish are still to be made, the most first.
    void presentCounts(const LiveRestaurant& live, KitchenPost post);
    /// The orders in the kitchen under whoever takes them away, the first to come first.
    void presentBags(const LiveRestaurant& live);
    const std::vector<RailRow>& rows() const { return m_rows; }
    /// Shows the next rows, or after the last the first.
    void turn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void present(const QString& title, std::vector<RailRow> rows, const QString& empty);
    int paintRow(QPainter& painter, const RailRow& row, const QRect& room) const;

    QString m_empty;
    std::vector<RailRow> m_rows;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
    int m_em = 15;
};

} // namespace tiffin::ui
