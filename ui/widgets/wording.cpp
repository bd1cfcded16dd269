#include "ui/widgets/wording.h"

#include "core/language.h"
#include "core/local_text.h"
#include "core/stock_names.h"
#include "protocol/local_time.h"

#include <QDateTime>
#include <QLocale>

namespace tiffin::ui {

namespace {

QTime timeOfDay(Time time, const City& city)
{
    return localTime(city, time).time();
}

/// The reader's own symbol for it, or else the shortest that any country of the currency uses, or else its
/// code.
QString symbolOf(Currency currency, const QLocale& reader)
{
    const auto spends = [&](const QLocale& locale) {
        return locale.currencySymbol(QLocale::CurrencyIsoCode) == currency.code() &&
               !locale.currencySymbol().isEmpty();
    };
    if (spends(reader))
        return reader.currencySymbol();
    auto symbol = currency.code();
    for (const auto& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        if (!spends(locale))
            continue;
        if (locale.language() == reader.language() && reader.textDirection() == Qt::RightToLeft)
            return locale.currencySymbol();
        if (locale.currencySymbol().size() < symbol.size())
            symbol = locale.currencySymbol();
    }
    return symbol;
}

/// The currency's symbol on the reader's side of a %1.
QString moneyPattern(Currency currency, const QLocale& reader)
{
    thread_local std::map<std::tuple<Currency, QLocale::Language, QLocale::Territory>, QString> patterns;
    const auto [known, isNew] = patterns.try_emplace({currency, reader.language(), reader.territory()});
    if (!isNew)
        return known->second;
    const auto symbol = withoutDirectionMarks(symbolOf(currency, reader));
    const auto sample = withoutDirectionMarks(reader.toCurrencyString(0, QStringLiteral("¤")));
    const QString gap = symbol.size() > 1 || sample.size() > 2 ? QStringLiteral(" ") : QString();
    const bool leads = sample.startsWith(u'¤') || reader.language() == QLocale::C;
    return known->second = leads ? symbol + gap + "%1" : "%1" + gap + symbol;
}

QString twoDigits(std::int64_t number)
{
    return localDigits(QString::number(number).rightJustified(2, '0'));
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
        return shownName(actor.name);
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
    return tr("#%1").arg(localNumber(number));
}

QString Wording::orderNumbers(std::span<const OrderId> orders, const LiveView& view)
{
    QStringList numbers;
    for (const auto id : orders) {
        if (const auto* order = view.orders().find(id))
            numbers << orderNumber(order->number);
    }
    return localList(numbers);
}

QString Wording::items(int count)
{
    return tr("%n item(s)", nullptr, count);
}

QString Wording::clock(Time time, const City& city)
{
    return localClock(timeOfDay(time, city));
}

QString Wording::clockWithSeconds(Time time, const City& city)
{
    return localClock(timeOfDay(time, city), true);
}

QString Wording::duration(Millis span)
{
    const auto seconds = std::chrono::round<Seconds>(std::chrono::abs(span)).count();
    if (seconds < 60)
        return tr("%1 s").arg(seconds);
    const auto minutes = (seconds + 30) / 60;
    if (minutes < 60)
        return tr("%1 min").arg(minutes);
    return tr("%1 h %2 min").arg(localNumber(minutes / 60), twoDigits(minutes % 60));
}

QString Wording::stopwatch(Millis span)
{
    const auto seconds = std::chrono::floor<Seconds>(std::chrono::abs(span)).count();
    if (seconds < 3600)
        return localNumber(seconds / 60) + ':' + twoDigits(seconds % 60);
    return localNumber(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60) + ':' + twoDigits(seconds % 60);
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
    return localDistance(distance);
}

QString Wording::money(Money amount)
{
    const QLocale locale;
    const auto parts = Money{std::abs(amount.minor), amount.currency}.toDecimal().split('.');
    auto digits = locale.toString(parts.first().toLongLong());
    if (parts.size() > 1)
        digits += localDecimal(u'.' + parts.last());
    const QString sign = amount.minor < 0 ? QString(QChar(0x2212)) : QString();
    return inOwnDirection(sign + moneyPattern(amount.currency, locale).arg(digits));
}

QString Wording::dotted(QStringList parts)
{
    parts.removeAll(QString());
    // The parts follow each other from the right, even if each of them runs from the left.
    if (parts.size() > 1 && spokenRightToLeft()) {
        for (auto& part : parts)
            part = u'\u2067' + inOwnDirection(part) + u'\u2069';
    }
    // The Arabic zero is itself a raised dot.
    return parts.join(spokenLocale().zeroDigit() == u"0" ? u" · " : u" | ");
}

} // namespace tiffin::ui
