#include "ui/forms/money_field.h"

#include "core/local_text.h"
#include "ui/widgets/painting.h"

#include <QPainter>

namespace tiffin::ui {

namespace {

constexpr int currencyCodeRoom = 34;

} // namespace

MoneyField::MoneyField(Currency currency, QWidget* parent) : QLineEdit(parent), m_currency(currency)
{
    setFixedWidth(130);
    setProperty("unit", currency.code());
    setMaxLength(24);
    setLayoutDirection(Qt::LeftToRight);
    setTextMargins(0, 0, currencyCodeRoom, 0);
    setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    setPlaceholderText(spelled({0, currency}));
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (const auto read = amount(); read && !text().trimmed().isEmpty())
            setAmount(*read);
    });
}

std::optional<Money> MoneyField::amount() const
{
    return text().trimmed().isEmpty() ? Money{0, m_currency} : readTypedMoney(text(), m_currency, locale());
}

void MoneyField::setAmount(Money amount)
{
    setText(spelled({amount.minor, m_currency}));
}

QString MoneyField::advice() const
{
    constexpr int example = 1250;
    return tr("Type an amount such as %1.").arg(spelled({example, m_currency}));
}

void MoneyField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    paintText(painter, rect().adjusted(0, 0, -9, 0), m_currency.code(), fontOf(TextStyle::Small),
              theme().mutedText, Qt::AlignRight);
}

QString MoneyField::spelled(Money amount) const
{
    return localAmount(amount);
}

} // namespace tiffin::ui
