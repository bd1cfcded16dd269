#include "ui/forms/money_field.h"

#include "core/local_text.h"
#include "ui/widgets/painting.h"

#include <QPainter>
#include <QRegularExpression>

namespace tiffin::ui {

namespace {

constexpr int currencyCodeRoom = 34;

/// ASCII digits, points and commas, without the currency's sign and the spaces between thousands.
QString bareAmount(const QString& typed, Currency currency)
{
    QString bare;
    const auto plain = plainDigits(typed).remove(currency.code(), Qt::CaseInsensitive);
    for (const auto letter : plain) {
        if (!letter.isSpace() && letter.category() != QChar::Symbol_Currency &&
            !QStringView(u"'’").contains(letter))
            bare += letter;
    }
    return bare;
}

} // namespace

std::optional<Money> readTypedMoney(const QString& typed, Currency currency, const QLocale& locale)
{
    static const QRegularExpression plain("^(\\d*)(?:[.,](\\d*))?$");
    static const QRegularExpression grouped(
        "^([1-9]\\d{0,2}([.,])(?:\\d{2,3}\\2)*\\d{3})(?:(?!\\2)[.,](\\d*))?$");
    const auto bare = bareAmount(typed, currency);
    const auto asPlain = plain.match(bare);
    const auto asGrouped = grouped.match(bare);
    QString whole = asPlain.captured(1);
    QString fraction = asPlain.captured(2);
    // "1,250" fits both.
    if (asGrouped.hasMatch() && (!asPlain.hasMatch() || asGrouped.captured(2) == locale.groupSeparator())) {
        whole = asGrouped.captured(1).remove(asGrouped.captured(2));
        fraction = asGrouped.captured(3);
    }
    if (whole.isEmpty() && fraction.isEmpty())
        return std::nullopt;
    if (fraction.size() > currency.decimals())
        return std::nullopt;
    return Money::parse(QString((whole.isEmpty() ? "0" : whole) + (fraction.isEmpty() ? "" : "." + fraction)),
                        currency);
}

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
