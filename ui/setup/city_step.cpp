#include "ui/setup/city_step.h"
#include "formats/currencies.h"

#include "core/local_text.h"
#include "ui/forms/money_field.h"
#include "ui/setup/regions.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTimeZone>

namespace tiffin::ui {
namespace {

constexpr int cityFieldWidth = 340;
constexpr int moneyFieldWidth = 130;

QComboBox* makeCityCombo(const char* name, const QString& placeholder, int width)
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setPlaceholderText(placeholder);
    combo->setFixedWidth(width);
    combo->setMaxVisibleItems(14);
    return combo;
}

} // namespace

CityStep::CityStep(QWidget* parent) : Form(parent)
{
    m_name = addText("cityName", tr("City"));
    m_name->setFixedWidth(cityFieldWidth);
    m_country = addRow(tr("Country"), makeCityCombo("country", tr("Choose a country"), cityFieldWidth),
                       tr("Phone numbers and addresses are read this country's way."));
    m_zone = addRow(tr("Time zone"), makeCityCombo("timeZone", tr("Choose a time zone"), cityFieldWidth));
    m_currency = addRow(tr("Currency"), makeCityCombo("currency", {}, moneyFieldWidth),
                        tr("The currency cannot be changed later."));
    m_fee = addText("deliveryFee", tr("Delivery fee"), {},
                    tr("Added to each delivery. Leave it empty for none; you can change it at any time."));
    m_fee->setFixedWidth(moneyFieldWidth);
    setFocusProxy(m_name);

    for (const auto& country : regions::countries())
        m_country->addItem(country.name, country.code);
    m_currency->setEditable(true);
    m_currency->setInsertPolicy(QComboBox::NoInsert);
    m_currency->addItems(regions::currencies());
    m_country->setCurrentIndex(m_country->findData(regions::homeCountry()));
    connect(m_country, &QComboBox::currentIndexChanged, this, &CityStep::followCountry);
    connect(m_zone, &QComboBox::currentIndexChanged, this, &CityStep::showLocalTime);
    connect(m_name, &QLineEdit::textChanged, this, &CityStep::guessZone);
    followCountry();
}

std::optional<City> CityStep::read()
{
    clearErrors();
    require(m_name, tr("Give the city's name."));
    check(m_country->currentIndex() >= 0, m_country, tr("Choose the country."));
    check(m_zone->currentIndex() >= 0, m_zone, tr("Choose the city's time zone."));
    const auto currency = Currency::fromCode(m_currency->currentText().trimmed().toUpper());
    if (!check(currency.has_value(), m_currency, tr("Give the currency's three letters, such as EUR.")))
        return std::nullopt;
    check(formats::isKnownCurrency(*currency), m_currency,
          tr("%1 is not a currency. Choose one from the list.").arg(currency->code()));
    const auto fee =
        m_fee->text().trimmed().isEmpty() ? Money{0, *currency} : readTypedMoney(m_fee->text(), *currency);
    check(fee.has_value(), m_fee, MoneyField(*currency).advice());
    if (hasErrors())
        return std::nullopt;
    return City{.name = m_name->text().simplified(),
                .timeZone = m_zone->currentText(),
                .currency = *currency,
                .country = m_country->currentData().toString(),
                .settings = {.deliveryFee = *fee}};
}

void CityStep::followCountry()
{
    const auto country = m_country->currentData().toString();
    clearErrors();
    m_zone->clear();
    m_zone->addItems(regions::zonesOf(country));
    if (m_zone->count() > 0)
        m_zone->insertSeparator(m_zone->count());
    m_zone->addItems(regions::zones());
    m_zone->setCurrentIndex(-1);
    m_guessedZone.clear();
    guessZone();
    m_currency->setCurrentIndex(m_currency->findText(regions::currencyOf(country)));
}

void CityStep::guessZone()
{
    if (m_zone->currentText() != m_guessedZone)
        return;
    m_guessedZone = regions::likelyZone(m_country->currentData().toString(), m_name->text());
    m_zone->setCurrentIndex(m_guessedZone.isEmpty() ? -1 : m_zone->findText(m_guessedZone));
    showLocalTime();
}

void CityStep::showLocalTime()
{
    if (m_zone->currentIndex() < 0)
        return setHint(m_zone, tr("Opening hours and each day's order numbers follow it."));
    const auto there = QDateTime::currentDateTimeUtc().toTimeZone(QTimeZone(m_zone->currentText().toUtf8()));
    setHint(m_zone, tr("It is now %1 there.").arg(localClock(there.time())));
}

} // namespace tiffin::ui
