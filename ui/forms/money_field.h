#pragma once

#include "core/money.h"

#include <QLineEdit>

namespace tiffin::ui {

/// Reads "12,50", "12.5", "€ 1 234,50" or "1,234.50". None if it is no amount, is negative, has more decimals
/// than the currency, or could be read two ways and the locale does not say which.
std::optional<Money> readTypedMoney(const QString& typed, Currency currency, const QLocale& locale = {});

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
