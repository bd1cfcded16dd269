#include "ui/widgets/wording.h"

#include "protocol/local_time.h"

#include <QDateTime>
#include <QLocale>

namespace tiffin::ui {

namespace {

QTime timeOfDay(Time time, const City& city)
{
    return localTime(city, time).time();
}

/// The shortest symbol that any country of the currency uses for it, or else its code.
QString symbolOf(Currency currency)
{
    thread_local std::map<Currency, QString> symbols;
    const auto [known, isNew] = symbols.try_emplace(currency, currency.code());
    if (!isNew)
        return known->second;
    const auto locales =
        QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory);
    for (const auto& locale : locales) {
        const auto symbol = locale.currencySymbol();
        if (locale.currencySymbol(QLocale::CurrencyIsoCode) == currency.code() && !symbol.isEmpty() &&
            symbol.size() < known->second.size())
            known->second = symbol;
    }
    return known->second;
}

QString twoDigits(std::int64_t number)
{
    return QString::number(number).rightJustified(2, '0');
}

} // namespace

QString Wording::of(Status status)
{
    switch (status) {
    case Status::Placed:
        return tr("New");
    case Status::Accepted:
        return tr("Accepted");
    case Status::Preparing:
        return tr("Cooking");
    case Status::Ready:
        return tr("Ready");
    case Status::PickedUp:
        return tr("On the way");
    case Status::Delivered:
        return tr("Delivered");
    case Status::Rejected:
        return tr("Rejected");
    case Status::Cancelled:
        return tr("Cancelled");
    case Status::Failed:
        return tr("Failed");
    }
    return {};
}

QString Wording::of(OrderKind kind)
{
    switch (kind) {
    case OrderKind::Meal:
        return tr("Meal");
    case OrderKind::Groceries:
        return tr("Groceries");
    case OrderKind::Parcel:
        return tr("Parcel");
    case OrderKind::Collection:
        return tr("Collection");
    }
    return {};
}

QString Wording::of(Payment payment)
{
    switch (payment) {
    case Payment::Paid:
        return tr("Paid");
    case Payment::CashDue:
        return tr("Cash due");
    case Payment::Refunded:
        return tr("Refunded");
    }
    return {};
}

QString Wording::of(EndReason reason)
{
    switch (reason) {
    case EndReason::CustomerRequest:
        return tr("The customer asked");
    case EndReason::NotAccepted:
        return tr("Not accepted in time");
    case EndReason::TooBusy:
        return tr("The kitchen is too busy");
    case EndReason::OutOfStock:
        return tr("Something is out of stock");
    case EndReason::Closing:
        return tr("The restaurant is closing");
    case EndReason::NoCourier:
        return tr("No courier could take it");
    case EndReason::Duplicate:
        return tr("It was ordered twice");
    case EndReason::CustomerAbsent:
        return tr("The customer was not there");
    case EndReason::WrongAddress:
        return tr("The address was wrong");
    case EndReason::Damaged:
        return tr("It was damaged");
    case EndReason::Other:
        return tr("Another reason");
    }
    return {};
}

QString Wording::of(Role role)
{
    switch (role) {
    case Role::System:
        return tr("Tiffin");
    case Role::Planner:
        return tr("Planner");
    case Role::Administrator:
        return tr("Administrator");
    case Role::Dispatcher:
        return tr("Dispatcher");
    case Role::Restaurant:
        return tr("Restaurant");
    case Role::Courier:
        return tr("Courier");
    case Role::Customer:
        return tr("Customer");
    }
    return {};
}

QString Wording::of(Vehicle vehicle)
{
    switch (vehicle) {
    case Vehicle::Bicycle:
        return tr("Bicycle");
    case Vehicle::Scooter:
        return tr("Scooter");
    case Vehicle::Car:
        return tr("Car");
    }
    return {};
}

QString Wording::of(Attention attention)
{
    switch (attention) {
    case Attention::None:
        break;
    case Attention::KitchenBehind:
        return tr("Kitchen behind");
    case Attention::Unaccepted:
        return tr("Not accepted");
    case Attention::Late:
        return tr("Late");
    case Attention::OnHold:
        return tr("On hold");
    case Attention::OffRoute:
        return tr("Off route");
    case Attention::Stationary:
        return tr("Not moving");
    case Attention::CourierSilent:
        return tr("Courier silent");
    case Attention::NoCourier:
        return tr("No courier");
    }
    return {};
}

QString Wording::move(Status to)
{
    switch (to) {
    case Status::Placed:
        break;
    case Status::Accepted:
        return tr("Accept");
    case Status::Preparing:
        return tr("Start cooking");
    case Status::Ready:
        return tr("Mark ready");
    case Status::PickedUp:
        return tr("Mark picked up");
    case Status::Delivered:
        return tr("Mark delivered");
    case Status::Rejected:
        return tr("Reject");
    case Status::Cancelled:
        return tr("Cancel order");
    case Status::Failed:
        return tr("Mark failed");
    }
    return {};
}

QString Wording::of(const Actor& actor, const LiveView& view)
{
    if (!actor.name.isEmpty())
        return actor.name;
    if (actor.role == Role::Courier)
        return courier({actor.id}, view);
    if (actor.role == Role::Restaurant)
        return restaurant({actor.id}, view);
    return of(actor.role);
}

QString Wording::courier(CourierId id, const LiveView& view)
{
    const auto* courier = view.couriers().find(id);
    return courier ? courier->name : of(Role::Courier);
}

QString Wording::restaurant(RestaurantId id, const LiveView& view)
{
    const auto* restaurant = view.restaurants().find(id);
    return restaurant ? restaurant->name : of(Role::Restaurant);
}

QString Wording::customer(const OrderDetails* details)
{
    if (details && details->erased)
        return tr("Erased customer");
    return details && !details->customerName.isEmpty() ? details->customerName : of(Role::Customer);
}

QString Wording::orderNumber(int number)
{
    return tr("#%1").arg(number);
}

QString Wording::orderNumbers(std::span<const OrderId> orders, const LiveView& view)
{
    QStringList numbers;
    for (const auto id : orders) {
        if (const auto* order = view.orders().find(id))
            numbers << orderNumber(order->number);
    }
    return numbers.join(tr(", "));
}

QString Wording::items(int count)
{
    return tr("%n item(s)", nullptr, count);
}

QString Wording::clock(Time time, const City& city)
{
    return timeOfDay(time, city).toString(tr("HH:mm", "a time of day, in the notation of QTime"));
}

QString Wording::clockWithSeconds(Time time, const City& city)
{
    return timeOfDay(time, city).toString(tr("HH:mm:ss", "a time of day, in the notation of QTime"));
}

QString Wording::duration(Millis span)
{
    const auto seconds = std::chrono::round<Seconds>(std::chrono::abs(span)).count();
    if (seconds < 60)
        return tr("%1 s").arg(seconds);
    const auto minutes = (seconds + 30) / 60;
    if (minutes < 60)
        return tr("%1 min").arg(minutes);
    return tr("%1 h %2 min").arg(QString::number(minutes / 60), twoDigits(minutes % 60));
}

QString Wording::stopwatch(Millis span)
{
    const auto seconds = std::chrono::floor<Seconds>(std::chrono::abs(span)).count();
    if (seconds < 3600)
        return QString::number(seconds / 60) + ':' + twoDigits(seconds % 60);
    return QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60) + ':' +
           twoDigits(seconds % 60);
}

QString Wording::relative(Time time, Time now)
{
    const auto span = std::chrono::abs(time - now);
    if (span < 30s)
        return tr("now");
    return (time > now ? tr("in %1") : tr("%1 ago")).arg(duration(std::max<Millis>(span, 1min)));
}

QString Wording::distance(Metres distance)
{
    if (distance.value < 995)
        return tr("%1 m").arg(qRound(distance.value / 10) * 10);
    return tr("%1 km").arg(QLocale().toString(distance.value / 1000, 'f', 1));
}

QString Wording::money(Money amount)
{
    const QLocale locale;
    const auto parts = Money{std::abs(amount.minor), amount.currency}.toDecimal().split('.');
    auto digits = locale.toString(parts.first().toLongLong());
    if (parts.size() > 1)
        digits += locale.decimalPoint() + parts.last();
    const auto symbol = symbolOf(amount.currency);
    const auto pattern = symbol.size() > 1 ? tr("%1 %2", "a currency's code and an amount")
                                           : tr("%1%2", "a currency's sign and an amount");
    return (amount.minor < 0 ? QString(QChar(0x2212)) : QString()) + pattern.arg(symbol, digits);
}

QString Wording::dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace tiffin::ui
