#include "ui/ordering/dish_field.h"

#include "core/local_text.h"
#include "ui/forms/suggestions.h"
#include "ui/ordering/basket.h"
#include "ui/ordering/name_match.h"
#include "ui/ordering/typed_line.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>

namespace tiffin::ui {

DishField::DishField(const Client& client, Basket& basket, QWidget* parent)
    : QLineEdit(parent), m_client(client), m_basket(basket)
{
    setObjectName("dish");
    setMaxLength(1000);
    m_suggestions = new Suggestions(this);
    m_suggestions->setTakenByTab(false);
    connect(this, &QLineEdit::textEdited, this, &DishField::suggest);
    connect(m_suggestions, &Suggestions::wanted, this, &DishField::suggest);
    connect(m_suggestions, &Suggestions::taken, this, &DishField::take);
    startAfresh();
}

void DishField::startAfresh()
{
    m_pending.reset();
    m_suggestions->close();
    setPlaceholderText(tr("2 margherita, no basil"));
}

void DishField::reopen(const PlaceOrder::Line& line)
{
    if (const auto* dish = m_client.view().dishes().find(line.itemId)) {
        startAfresh();
        setFocus();
        setText(writeTypedLine(line, *dish));
        suggest();
    }
}

void DishField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (m_basket.lines().empty() || isUnfinished())
        suggest();
}

void DishField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter =
        (key == Qt::Key_Return || key == Qt::Key_Enter) && !event->modifiers().testFlag(Qt::ControlModifier);
    if (m_pending && (key == Qt::Key_Escape || (key == Qt::Key_Backspace && text().isEmpty()))) {
        clear();
        startAfresh();
    } else if (enter && isUnfinished()) {
        suggest();
        if (!m_suggestions->isOpen())
            emit troubled(m_pending ? tr("There is no such choice.")
                                    : tr("No dish on this menu has those words."));
    } else if (key == Qt::Key_Up && !isUnfinished() && !m_basket.lines().empty()) {
        m_basket.setFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

std::vector<const Dish*> DishField::menu() const
{
    std::vector<const Dish*> dishes;
    for (const auto& dish : m_client.view().dishes()) {
        if (dish.restaurantId == m_basket.restaurant())
            dishes.push_back(&dish);
    }
    std::ranges::stable_partition(dishes, &Dish::isAvailable);
    return dishes;
}

std::vector<PlaceOrder::Line> DishField::lastOrderHere() const
{
    auto lines = m_lastOrder;
    std::erase_if(lines, [this](const PlaceOrder::Line& line) {
        const auto* dish = m_client.view().dishes().find(line.itemId);
        return !dish || dish->restaurantId != m_basket.restaurant();
    });
    return lines;
}

const OptionGroup* DishField::groupAsked() const
{
    const auto* dish = m_pending ? m_client.view().dishes().find(m_pending->itemId) : nullptr;
    return dish && m_group < dish->optionGroups.size() ? &dish->optionGroups[m_group] : nullptr;
}

void DishField::suggest()
{
    if (const auto* group = groupAsked())
        return suggestOptions(*group);
    startAfresh();
    suggestDishes();
}

void DishField::suggestDishes()
{
    constexpr std::size_t mostOffered = 200;
    const auto& dishes = m_client.view().dishes();
    const bool blank = text().trimmed().isEmpty();
    m_offeredLines.clear();
    std::vector<Suggestion> rows;
    if (const auto again = lastOrderHere(); blank && m_basket.lines().empty() && !again.empty()) {
        QStringList names;
        for (const auto& line : again)
            names << writeTypedLine(line, dishes.at(line.itemId));
        m_offeredLines.push_back(again);
        rows.push_back({tr("As last time"), Wording::dotted(names),
                        again.size() < m_lastOrder.size() ? tr("Some are off the menu") : QString(),
                        Tone::Warning, Icon::Undo});
    }
    const int marked = blank && rows.empty() ? -1 : 0;
    auto lines = readTypedLine(text(), menu());
    lines.resize(std::min(lines.size(), mostOffered));
    for (const auto& line : lines) {
        const auto& dish = dishes.at(line.itemId);
        const auto left = m_basket.portionsLeft(dish);
        const auto details = Basket::detailsOf(line);
        const auto stock = left == 0 ? tr("Sold out") : left ? tr("%n left", nullptr, *left) : QString();
        m_offeredLines.push_back({line});
        rows.push_back(
            {line.quantity > 1 ? localNumber(line.quantity) + " × " + dish.name : dish.name,
             details.isEmpty() ? Wording::dotted({dish.category, localList(dish.allergens)}) : details,
             Wording::dotted({stock, Wording::money(dish.price)}),
             left && *left < line.quantity ? Tone::Danger : Tone::Neutral});
    }
    m_suggestions->offer(std::move(rows), marked);
}

void DishField::suggestOptions(const OptionGroup& group)
{
    const int chosen = chosenFrom(group, *m_pending);
    m_offeredOptions.clear();
    std::vector<Suggestion> rows;
    if (chosen >= group.least && text().trimmed().isEmpty()) {
        m_offeredOptions.emplace_back();
        rows.push_back(
            {.text = chosen == 0 ? tr("None") : tr("No more"), .detail = Basket::detailsOf(*m_pending)});
    }
    std::vector<std::pair<int, const DishOption*>> found;
    for (const auto& option : group.options) {
        if (const auto match = matchName(text(), option.name);
            match && std::ranges::count(m_pending->options, option.name) == 0)
            found.emplace_back(*match, &option);
    }
    std::ranges::sort(found);
    for (const auto& [match, option] : found) {
        m_offeredOptions.push_back(option->name);
        rows.push_back(
            {.text = option->name,
             .remark = option->price.minor == 0 ? QString() : "+" + Wording::money(option->price)});
    }
    setPlaceholderText(tr("%1: %2?", "a dish, and a group of its options")
                           .arg(m_client.view().dishes().at(m_pending->itemId).name, group.name));
    m_suggestions->offer(std::move(rows));
}

void DishField::take(int row)
{
    emit troubled({});
    if (m_pending) {
        if (m_offeredOptions[row].isEmpty())
            ++m_group;
        else
            m_pending->options.push_back(m_offeredOptions[row]);
        return askOrAdd();
    }
    const auto lines = m_offeredLines[row];
    if (text().trimmed().isEmpty() && row == 0 && m_basket.lines().empty() && !lastOrderHere().empty()) {
        // What has sold out since is marked in the basket, where the customer can be told.
        for (const auto& line : lines)
            m_basket.add(line);
    } else if (checkLeft(lines.front())) {
        m_pending = lines.front();
        m_group = 0;
        askOrAdd();
    }
}

bool DishField::checkLeft(const PlaceOrder::Line& line)
{
    const auto* dish = m_client.view().dishes().find(line.itemId);
    if (!dish)
        return false;
    const auto left = m_basket.portionsLeft(*dish);
    if (!left || *left >= line.quantity)
        return true;
    selectAll();
    emit troubled(*left == 0 ? tr("%1 is sold out.").arg(dish->name)
                             : tr("%1: only %n left.", nullptr, *left).arg(dish->name));
    return false;
}

void DishField::askOrAdd()
{
    clear();
    for (; const auto* group = groupAsked(); ++m_group) {
        if (chosenFrom(*group, *m_pending) <
            std::min<int>(group->most, static_cast<int>(group->options.size())))
            return suggestOptions(*group);
    }
    const auto line = *m_pending;
    startAfresh();
    m_basket.add(line);
}

} // namespace tiffin::ui
