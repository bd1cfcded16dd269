#pragma once

#include "ui/forms/typed_amounts.h"

#include <QLineEdit>

namespace tiffin::ui {

/// An amount in one currency, whose code it shows.
class MoneyField : public QLineEdit {
    Q_OBJECT

public:
    explicit MoneyField(Currency currency, QWidget* parent = nullptr);

    /// None if what is typed is no amount. A blank field is zero.
    std::optional<Money> amount() const;
    void setAmount(Money amount);
    /// What to say when there is no `amount`.
    QString advice() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString spelled(Money amount) const;

    Currency m_currency;
};

} // namespace tiffin::ui
