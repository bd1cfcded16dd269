#include "ui/manage/restaurant_terms.h"

#include "core/local_text.h"
#include "ui/forms/money_field.h"
#include "ui/forms/percent_field.h"
#include "ui/manage/fields.h"
#include "ui/widgets/date_field.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QTimeEdit>

namespace tiffin::ui {

namespace {

int wholeMinutesOf(Seconds span)
{
    return static_cast<int>(std::chrono::round<std::chrono::minutes>(span).count());
}

} // namespace

RestaurantTerms::RestaurantTerms(Form& form, const City& city, bool whole)
    : QObject(&form),
      m_form(form),
      m_phone(form.addText("phone", tr("Phone"))),
      m_cuisine(form.addText("cuisine", tr("Cuisine"))),
      m_prepTime(form.addRow(tr("An order takes"), makeNumberField("prepTime", 0, 24 * 60, tr("min")),
                             tr("Tiffin starts from this and learns the real times."))),
      m_autoAccept(addSwitch("autoAccept", tr("Accept orders automatically"),
                             tr("Otherwise each order waits for a person to accept it."))),
      m_storefront(
          addSwitch("onStorefront", tr("List it on the storefront"),
                    city.settings.storefront
                        ? tr("Customers nearby can find it and order for cash.")
                        : tr("It takes effect once an administrator turns the city's storefront on."))),
      m_packaging(form.addRow(tr("Packaging fee"), new MoneyField(city.currency))),
      m_service(new PercentField("serviceCharge", {})),
      m_dayStart(new QTimeEdit)
{
    m_packaging->setObjectName("packagingFee");
    m_service->setAccessibleName(tr("Service charge"));
    auto* service = form.addRow(
        tr("Service charge"),
        sideBySide({m_service, mutedLabel(tr("% of a table's bill, which a waiter can change"))}));
    m_taxIncluded = addSwitch("taxIncluded", tr("Prices include tax"),
                              tr("Otherwise each dish's tax is added on the receipt."));
    m_dayStart->setObjectName("dayStartsAt");
    setPattern(m_dayStart, clockPattern());
    m_dayStart->setFixedWidth(m_service->width());
    form.addRow(tr("A day begins at"), m_dayStart,
                tr("Then stock resets, sold-out dishes return, and the closing report turns over."));
    for (const auto* row : std::initializer_list<QWidget*>{m_storefront, service, m_dayStart})
        form.setRowVisible(row, whole);

    const auto note = [this] { m_edited = true; };
    for (const auto* line : std::initializer_list<QLineEdit*>{m_phone, m_cuisine, m_packaging, m_service})
        connect(line, &QLineEdit::textChanged, this, note);
    for (const auto* box : {m_autoAccept, m_storefront, m_taxIncluded})
        connect(box, &QCheckBox::toggled, this, note);
    connect(m_prepTime, &QSpinBox::valueChanged, this, note);
    connect(m_dayStart, &QTimeEdit::timeChanged, this, note);
}

QCheckBox* RestaurantTerms::addSwitch(const char* name, const QString& text, const QString& hint)
{
    auto* box = m_form.addRow({}, new QCheckBox(text), hint);
    box->setObjectName(name);
    return box;
}

void RestaurantTerms::fill(const Restaurant& restaurant)
{
    m_before = restaurant;
    m_phone->setText(restaurant.phone);
    m_cuisine->setText(restaurant.cuisine);
    m_prepTime->setValue(wholeMinutesOf(restaurant.prepTime));
    m_autoAccept->setChecked(restaurant.autoAccept);
    m_storefront->setChecked(restaurant.onStorefront);
    m_packaging->setAmount(restaurant.packagingFee);
    m_service->setRate(restaurant.serviceCharge);
    m_taxIncluded->setChecked(restaurant.taxIncluded);
    m_dayStart->setTime(QTime(0, 0).addSecs(static_cast<int>(restaurant.dayStartsAt.count())));
    m_edited = false;
}

std::optional<Restaurant> RestaurantTerms::read()
{
    const bool feeRead = m_form.check(m_packaging->amount().has_value(), m_packaging, m_packaging->advice());
    if (!m_form.check(m_service->rate().has_value(), m_service, PercentField::advice()) || !feeRead)
        return std::nullopt;
    auto wanted = m_before;
    wanted.phone = m_phone->text();
    wanted.cuisine = m_cuisine->text().trimmed();
    if (m_prepTime->value() != wholeMinutesOf(m_before.prepTime))
        wanted.prepTime = std::chrono::minutes(m_prepTime->value());
    wanted.autoAccept = m_autoAccept->isChecked();
    wanted.onStorefront = m_storefront->isChecked();
    wanted.packagingFee = *m_packaging->amount();
    wanted.serviceCharge = *m_service->rate();
    wanted.taxIncluded = m_taxIncluded->isChecked();
    wanted.dayStartsAt = Seconds(QTime(0, 0).secsTo(m_dayStart->time()));
    return wanted;
}

std::optional<EditRestaurant> RestaurantTerms::changes()
{
    const auto wanted = read();
    if (!wanted)
        return std::nullopt;
    const auto changed = [&](auto field) { return ifChanged(m_before.*field, (*wanted).*field); };
    return EditRestaurant{.restaurantId = m_before.id,
                          .cuisine = changed(&Restaurant::cuisine),
                          .prepTime = changed(&Restaurant::prepTime),
                          .autoAccept = changed(&Restaurant::autoAccept),
                          .taxIncluded = changed(&Restaurant::taxIncluded),
                          .packagingFee = changed(&Restaurant::packagingFee),
                          .phone = changed(&Restaurant::phone),
                          .serviceCharge = changed(&Restaurant::serviceCharge),
                          .onStorefront = changed(&Restaurant::onStorefront),
                          .dayStartsAt = changed(&Restaurant::dayStartsAt)};
}

} // namespace tiffin::ui
