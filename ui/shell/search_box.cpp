#include "ui/shell/search_box.h"

#include "protocol/past_orders.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/choice_list.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace tiffin::ui {

namespace {

constexpr std::size_t mostOfAKind = 5;

/// Adds the first few rows of a table that match.
template <class Table, class Matches, class Add>
void findAFew(const Table& table, Matches matches, Add add)
{
    std::size_t count = 0;
    for (auto row = table.begin(); row != table.end() && count < mostOfAKind; ++row) {
        if (matches(*row)) {
            add(*row);
            ++count;
        }
    }
}

/// At the start of a word, or anywhere in a script that has no cases and so may have no spaces.
bool mentions(const QString& text, const QString& sought)
{
    for (qsizetype at = -1; (at = text.indexOf(sought, at + 1, Qt::CaseInsensitive)) >= 0;) {
        if (at == 0 || (!text[at - 1].isLower() && !text[at - 1].isUpper()))
            return true;
    }
    return false;
}

/// Empty unless it is enough of a phone number not to be taken for an order's.
QString phoneDigitsOf(const QString& sought)
{
    QString digits;
    for (const auto character : sought) {
        if (character.isLetter() || character == '#')
            return {};
        if (character.isDigit() && (character != '0' || !digits.isEmpty()))
            digits += character;
    }
    return digits.size() >= 5 ? digits : QString();
}

} // namespace

SearchBox::SearchBox(Desk& desk, QWidget* parent) : QLineEdit(parent), m_desk(desk)
{
    setObjectName("search");
    setPlaceholderText(tr("Search"));
    setAccessibleName(tr("Search orders, couriers and restaurants"));
    setToolTip(tr("Search orders, couriers and restaurants (Ctrl+F)"));
    setMaxLength(100);
    addAction(themedIcon(Icon::Search), LeadingPosition);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool showsResults = m_card && m_card->isVisible();
    if (key == Qt::Key_Escape)
        finish(false);
    else if (showsResults && (key == Qt::Key_Up || key == Qt::Key_Down))
        m_results->step(key == Qt::Key_Up ? -1 : 1);
    else if (showsResults && (key == Qt::Key_Return || key == Qt::Key_Enter))
        m_results->act();
    else
        QLineEdit::keyPressEvent(event);
}

void SearchBox::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason)
        return;
    clear();
    search();
}

void SearchBox::search()
{
    const auto sought = text().trimmed();
    if (sought.isEmpty()) {
        if (m_card)
            m_card->hide();
        return;
    }
    SheetRows found;
    findOrders(sought, found);
    findCouriers(sought, found);
    findRestaurants(sought, found);
    // Whatever starts with the words is likelier to be meant than a customer who lives on such a street.
    std::ranges::stable_partition(
        found, [&](const SheetRow& item) { return item.text.startsWith(sought, Qt::CaseInsensitive); });
    addPastOrders(sought, found);
    showResults(std::move(found));
}

void SearchBox::addPastOrders(const QString& sought, const SheetRows& shown)
{
    const FindPastOrders query{std::max(0, QString(sought).remove('#').toInt()), phoneDigitsOf(sought)};
    if (query.number == 0 && query.phone.isEmpty())
        return;
    m_desk.ask(query, this, [this, sought, shown](const Result<FindPastOrders::Reply>& past) {
        if (!past || past->empty() || text().trimmed() != sought)
            return;
        auto found = shown;
        for (const auto& [order, customer] : *past) {
            const auto chip = chipOf(order.status);
            found.push_back({.kind = SheetRow::Kind::Item,
                             .text = Wording::dotted({Wording::orderNumber(order.number), customer}),
                             .detail = Wording::restaurant(order.restaurantId, m_desk.view()),
                             .value = chip.text,
                             .remark = m_desk.relative(*order.closedAt),
                             .icon = chip.icon,
                             .act = [this, id = order.id] {
                                 m_desk.selection().selectOrder(id);
                                 finish(true);
                             }});
        }
        showResults(std::move(found));
    });
}

void SearchBox::findOrders(const QString& sought, SheetRows& found)
{
    const auto& view = m_desk.view();
    const auto add = [&](const Order& order) {
        found.emplace_back(Phrases::itemOf(order, m_desk)).act = [this, id = order.id] {
            m_desk.selection().selectOrder(id);
            finish(true);
        };
    };
    const int number = QString(sought).remove('#').toInt();
    const auto phone = phoneDigitsOf(sought);
    if (number > 0)
        findAFew(view.orders(), [&](const Order& order) { return order.number == number; }, add);
    if (number > 0 && phone.isEmpty())
        return;
    findAFew(
        view.details(),
        [&](const OrderDetails& details) {
            const bool matches =
                phone.isEmpty() ? mentions(details.customerName, sought) || mentions(details.address, sought)
                                : details.phone.contains(phone);
            return matches && view.orders().contains(details.id) &&
                   view.orders().at(details.id).number != number;
        },
        [&](const OrderDetails& details) { add(view.orders().at(details.id)); });
}

void SearchBox::findCouriers(const QString& sought, SheetRows& found)
{
    const auto phone = phoneDigitsOf(sought);
    findAFew(
        m_desk.view().couriers(),
        [&](const Courier& courier) {
            return mentions(courier.name, sought) || (!phone.isEmpty() && courier.phone.contains(phone));
        },
        [&](const Courier& courier) {
            found.emplace_back(Phrases::itemOf(courier, m_desk)).act = [this, id = courier.id] {
                m_desk.selection().selectCourier(id);
                finish(true);
            };
        });
}

void SearchBox::findRestaurants(const QString& sought, SheetRows& found)
{
    findAFew(
        m_desk.view().restaurants(),
        [&](const Restaurant& restaurant) { return mentions(restaurant.name, sought); },
        [&](const Restaurant& restaurant) {
            found.push_back({.kind = SheetRow::Kind::Item,
                             .text = restaurant.name,
                             .detail = Wording::dotted({restaurant.cuisine, restaurant.address}),
                             .icon = Icon::Restaurant,
                             .act = [this, id = restaurant.id] {
                                 m_desk.selection().selectRestaurant(id);
                                 finish(true);
                             }});
        });
}

void SearchBox::showResults(SheetRows found)
{
    constexpr int padding = 5;
    if (!m_card) {
        m_card = new QWidget(window());
        setVariant(m_card, Variant::Popup);
        m_results = new ChoiceList;
        m_results->setObjectName("found");
        m_results->viewport()->setAutoFillBackground(false);
        m_results->setEmptyState({Icon::Search, tr("Nothing matches"),
                                  tr("Try an order's number, a name, a street or a phone number.")});
        auto* layout = new QVBoxLayout(m_card);
        layout->setContentsMargins(1, padding, 1, padding);
        layout->addWidget(m_results);
        m_results->setMinimumSize(1, 1);
    }
    const int rows = found.empty() ? 2 : std::min(static_cast<int>(found.size()), 10);
    const int chosen = found.empty() ? -1 : 0;
    const auto corner = mapTo(window(), QPoint(0, height() + 6));
    const QSize size(380, rows * itemRowHeight + 2 * padding);
    m_card->setGeometry(
        {QPoint(std::max(0, std::min(corner.x(), window()->width() - size.width() - 8)), corner.y()), size});
    m_card->show();
    m_card->raise();
    m_results->setChoices(std::move(found), chosen);
}

void SearchBox::finish(bool found)
{
    clear();
    search();
    emit finished(found);
}

} // namespace tiffin::ui
