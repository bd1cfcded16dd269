#include "ui/sharing/words.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

QString AccessWording::of(AccountKind kind)
{
    const std::array words{tr("Administrator"),  tr("Dispatcher"), tr("Restaurant manager"), tr("Waiter"),
                           tr("Kitchen screen"), tr("Courier"),    tr("Integration")};
    return words.at(static_cast<std::size_t>(kind));
}

QString AccessWording::of(KeyOrigin origin)
{
    const std::array words{tr("API key"), tr("Password"), tr("Pairing code")};
    return words.at(static_cast<std::size_t>(origin));
}

QString AccessWording::powersOf(AccountKind kind)
{
    const std::array sentences{
        tr("Does everything, with settings, accounts and webhooks."),
        tr("Takes orders, dispatches them, and acts for any restaurant."),
        tr("Runs one restaurant: its orders, kitchen, menu and hours."),
        tr("Takes, accepts and hands over one restaurant's orders."),
        tr("Cooks one restaurant's tickets, pauses it and sells dishes out."),
        tr("Sees and moves only that courier's offers and stops."),
        tr("Another system: orders, menus and couriers, but no settings or accounts.")};
    return sentences.at(static_cast<std::size_t>(kind));
}

QString AccessWording::moment(Time time, const City& city)
{
    const auto local = localTime(city, time);
    return tr("%1, %2").arg(localDate(local.date(), DateForm::Date), Wording::clock(time, city));
}

} // namespace tiffin::ui
