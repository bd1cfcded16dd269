#include "ui/palette/matches.h"

#include "core/local_text.h"
#include "core/search_key.h"
#include "protocol/local_time.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

constexpr std::size_t mostOfAKind = 6;
/// So many past orders come before the customers, and the rest after.
constexpr std::ptrdiff_t pastOrdersAhead = 3;

/// Digits alone are one word, a phone number, without the zeros that it is dialled with.
QStringList soughtWords(const QString& text)
{
    auto key = searchKey(text);
    if (std::ranges::none_of(key, [](QChar letter) { return letter.isLetter(); })) {
        key.removeIf([](QChar letter) { return !letter.isDigit(); });
        while (key.startsWith(u'0'))
            key.remove(0, 1);
        return {key.size() >= 4 ? key : plainDigits(text).trimmed()};
    }
    return key.split(u' ', Qt::SkipEmptyParts);
}

/// Each at the start of a word, or anywhere in a number or in a script that has no cases and so may have no
/// spaces.
bool mentionsAll(const QString& key, const QStringList& words)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        for (qsizetype at = -1; (at = key.indexOf(word, at + 1)) >= 0;) {
            if (at == 0 || !key[at - 1].isLower())
                return true;
        }
        return false;
    });
}

void append(SheetRows& rows, std::span<const SheetRow> more)
{
    rows.insert(rows.end(), more.begin(), more.end());
}

} // namespace

Matches::Matches(Desk& desk, std::vector<PaletteAction> actions, std::function<void(const PaletteFind&)> open)
    : m_desk(desk), m_actions(std::move(actions)), m_open(std::move(open))
{
}

bool Matches::seesCity() const
{
    const auto kind = m_desk.client().caller().kind;
    return kind == AccountKind::Administrator || kind == AccountKind::Dispatcher;
}

SheetRows Matches::rowsFor(const QString& text, const Findings& findings)
{
    if (text.isEmpty())
        return actionRows({}, true);
    const auto words = soughtWords(text);
    const int number = plainDigits(text).remove(u'#').toInt();
    SheetRows rows;
    for (const auto& order : m_desk.view().orders()) {
        if (order.number == number)
            rows.push_back(rowOf({order}));
    }
    SheetRows live;
    SheetRows past;
    for (const auto& found : findings.orders) {
        const auto* order = m_desk.view().orders().find(found.order.id);
        if (!order || order->number != number)
            (order ? live : past).push_back(rowOf(found));
    }

    SheetRows named;
    addPeopleAndPlaces(words, named);
    append(named, actionRows(words, true));
    // Whatever starts with the words is likelier to be meant than a customer who lives on such a street.
    const auto others = std::ranges::stable_partition(
        named, [&](const SheetRow& row) { return searchKey(row.text).startsWith(words.value(0)); });
    append(rows, {named.begin(), others.begin()});
    append(rows, live);
    append(rows, others);
    const auto later = past.begin() + std::min(std::ssize(past), pastOrdersAhead);
    append(rows, {past.begin(), later});
    for (const auto& customer : findings.customers | std::views::take(mostOfAKind))
        rows.push_back(rowOf(customer));
    append(rows, {later, past.end()});
    append(rows, actionRows(words, false));
    return rows;
}

Findings Matches::findLive(const QString& text) const
{
    const auto words = soughtWords(text);
    Findings findings;
    for (const auto& details : m_desk.view().details()) {
        const auto* order = m_desk.view().orders().find(details.id);
        const QStringList parts{details.customerName, details.address, details.reference, details.phone};
        if (order && mentionsAll(searchKey(parts.join(u' ')), words))
            findings.orders.push_back({*order, details.customerName, details.address, details.reference});
        if (findings.orders.size() == mostOfAKind)
            break;
    }
    return findings;
}

SheetRow Matches::leadingTo(PaletteFind find, SheetRow row) const
{
    row.act = [open = m_open, find = std::move(find)] { open(find); };
    return row;
}

SheetRows Matches::actionRows(const QStringList& words, bool enabled) const
{
    SheetRows rows;
    for (const auto& each : m_actions) {
        const auto* action = each.action.data();
        if (!action || !action->isVisible() || action->isEnabled() != enabled)
            continue;
        const auto text = action->text().replace("&&", "&");
        if (!mentionsAll(searchKey(text + u' ' + each.place), words))
            continue;
        const auto state = action->isChecked() ? tr("On") : tr("Off");
        SheetRow row{.kind = SheetRow::Kind::Item,
                     .text = text,
                     .detail = Wording::dotted({each.place, action->isCheckable() ? state : QString(),
                                                enabled ? QString() : tr("Not for what is selected")}),
                     .value = action->shortcut().toString(QKeySequence::NativeText),
                     .icon = enabled ? Icon::ChevronRight : Icon::Slash};
        rows.push_back(enabled ? leadingTo(each, std::move(row)) : std::move(row));
    }
    return rows;
}

void Matches::addPeopleAndPlaces(const QStringList& words, SheetRows& rows)
{
    if (!seesCity())
        return;
    const auto& view = m_desk.view();
    if (!m_couriers) {
        m_couriers.emplace();
        for (const auto& courier : view.couriers())
            m_couriers->emplace_back(courier.id, searchKey(courier.name + u' ' + courier.vehicleLabel) +
                                                     u' ' + courier.phone);
        for (const auto& restaurant : view.restaurants())
            m_restaurants.emplace_back(restaurant.id, searchKey(restaurant.name) + u' ' + restaurant.phone);
    }
    // A few digits are in most phone numbers.
    if (words.size() == 1 && words.front().size() < 4 && words.front().toInt() > 0)
        return;
    auto most = rows.size() + mostOfAKind;
    for (const auto& [id, key] : *m_couriers) {
        if (rows.size() < most && mentionsAll(key, words) && view.couriers().contains(id))
            rows.push_back(leadingTo(id, Phrases::itemOf(view.couriers().at(id), m_desk)));
    }
    most = rows.size() + mostOfAKind;
    for (const auto& [id, key] : m_restaurants) {
        if (rows.size() == most || !mentionsAll(key, words) || !view.restaurants().contains(id))
            continue;
        const auto& restaurant = view.restaurants().at(id);
        rows.push_back(leadingTo(id, {.kind = SheetRow::Kind::Item,
                                      .text = restaurant.name,
                                      .detail = Wording::dotted({restaurant.cuisine, restaurant.address}),
                                      .icon = Icon::Restaurant}));
    }
}

SheetRow Matches::rowOf(const FoundOrder& found) const
{
    const auto& view = m_desk.view();
    const auto* live = view.orders().find(found.order.id);
    const auto& order = live ? *live : found.order;
    const auto* details = view.details().find(order.id);
    const auto chip = chipOf(order.status);
    const auto placed = localTime(view.city(), order.placedAt);
    const bool recent = m_desk.now() - order.placedAt < 12h;
    return leadingTo(order.id,
                     {.kind = SheetRow::Kind::Item,
                      .text = Wording::dotted({Wording::orderNumber(order.number),
                                               details ? details->customerName : found.customerName}),
                      .detail = Wording::dotted({seesCity() ? m_desk.nameOf(order.restaurantId) : QString(),
                                                 details ? details->address : found.address,
                                                 details ? details->reference : found.reference}),
                      .value = chip.text,
                      .remark = recent ? tr("Placed %1").arg(m_desk.clock(order.placedAt))
                                       : localDate(placed.date(), DateForm::Date),
                      .icon = chip.icon,
                      .tone = live ? chip.tone : Tone::Neutral});
}

SheetRow Matches::rowOf(const FoundCustomer& customer) const
{
    return leadingTo(customer, {.kind = SheetRow::Kind::Item,
                                .text = customer.name,
                                .detail = Wording::dotted({customer.phone, customer.address}),
                                .value = tr("Customer"),
                                .icon = Icon::Person});
}

} // namespace tiffin::ui
