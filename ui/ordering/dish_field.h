#pragma once

#include "client/client.h"

#include <QLineEdit>

namespace tiffin::ui {

class Basket;
class Suggestions;

/// Fills a basket by typing. Once a dish is taken, the same line asks for each of its groups of options.
class DishField : public QLineEdit {
    Q_OBJECT

public:
    DishField(const Client& client, Basket& basket, QWidget* parent = nullptr);

    /// It is offered first while the basket is empty, if it is from the basket's restaurant.
    void setLastOrder(std::vector<PlaceOrder::Line> lines) { m_lastOrder = std::move(lines); }
    /// Whether a dish has been begun and is not in the basket yet.
    bool isUnfinished() const { return m_pending || !text().trimmed().isEmpty(); }
    /// Forgets a dish whose options were being asked for.
    void startAfresh();
    /// Takes a line back as text.
    void reopen(const PlaceOrder::Line& line);

signals:
    /// Empty once the trouble is over.
    void troubled(const QString& problem);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<const Dish*> menu() const;
    std::vector<PlaceOrder::Line> lastOrderHere() const;
    const OptionGroup* groupAsked() const;
    void suggest();
    void suggestDishes();
    void suggestOptions(const OptionGroup& group);
    void take(int row);
    bool checkLeft(const PlaceOrder::Line& line);
    void askOrAdd();

    const Client& m_client;
    Basket& m_basket;
    Suggestions* m_suggestions;
    std::vector<PlaceOrder::Line> m_lastOrder;
    /// A row of dishes is one line, or a whole order.
    std::vector<std::vector<PlaceOrder::Line>> m_offeredLines;
    /// An empty name ends the group.
    std::vector<QString> m_offeredOptions;
    std::optional<PlaceOrder::Line> m_pending;
    std::size_t m_group = 0;
};

} // namespace tiffin::ui
