#pragma once

#include "client/client.h"

#include <QLineEdit>

namespace tiffin::ui {

class Suggestions;

/// When an order is wanted. Blank is as soon as possible; Down lists the times that the restaurant can meet.
class TimeField : public QLineEdit {
    Q_OBJECT

public:
    explicit TimeField(const Client& client, QWidget* parent = nullptr);

    /// Whose hours count, and how long before a set time it must be open.
    void setKitchen(RestaurantId restaurant, Seconds lead);
    std::optional<Time> due() const { return m_due; }
    /// False while its text is no time.
    bool isUnderstood() const { return m_due || text().trimmed().isEmpty(); }

signals:
    void dueChanged();
    void taken();

private:
    void read();
    void listSlots();
    void offer(std::vector<std::optional<Time>> times);
    void take(int row, bool byTab);
    bool isOpenFor(Time due) const;
    QString spelled(Time due) const;

    const Client& m_client;
    Suggestions* m_suggestions;
    RestaurantId m_restaurant;
    Seconds m_lead{};
    std::vector<std::optional<Time>> m_offered;
    std::optional<Time> m_due;
};

} // namespace tiffin::ui
