#pragma once

#include "client/client.h"

#include <QListWidget>

#include <map>

namespace tiffin::ui {

/// The lines of the order being taken. Plus and minus change a quantity, Delete removes a line, and Enter
/// hands it back to be typed again.
class Basket : public QListWidget {
    Q_OBJECT

public:
    explicit Basket(const Client& client, QWidget* parent = nullptr);

    /// Each restaurant keeps its own lines, so that a look at another loses nothing.
    void setRestaurant(RestaurantId restaurant);
    RestaurantId restaurant() const { return m_restaurant; }
    const std::vector<PlaceOrder::Line>& lines() const { return m_lines; }

    /// A line like one that is there adds to its quantity.
    void add(const PlaceOrder::Line& line);
    void removeLine(int row);
    /// From a quote of the present lines.
    void setPrices(std::vector<std::optional<Money>> prices);
    /// How many more portions could be added. None is any number.
    std::optional<int> portionsLeft(const Dish& dish) const;
    /// Its options and its note.
    static QString detailsOf(const PlaceOrder::Line& line);

signals:
    void linesChanged();
    void editAsked(int row);
    /// The keyboard should go back to the dishes.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class LinePainter;

    int portionsOf(DishId dish) const;
    QString troubleWith(const PlaceOrder::Line& line) const;
    QString nameOf(const PlaceOrder::Line& line) const;
    /// One or minus one on a line's buttons, and zero elsewhere.
    int stepAt(QPoint point) const;
    void step(int row, int by);
    void present(int current);

    const Client& m_client;
    RestaurantId m_restaurant;
    std::vector<PlaceOrder::Line> m_lines;
    std::map<RestaurantId, std::vector<PlaceOrder::Line>> m_putAside;
    std::vector<std::optional<Money>> m_prices;
    /// Kept for a dish that is removed meanwhile.
    std::map<DishId, QString> m_names;
};

} // namespace tiffin::ui
