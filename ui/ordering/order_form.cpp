#include "ui/ordering/order_form.h"

#include "core/local_text.h"
#include "hours/opening_hours.h"
#include "protocol/local_time.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/money_field.h"
#include "ui/forms/place_field.h"
#include "ui/ordering/basket.h"
#include "ui/ordering/dish_field.h"
#include "ui/ordering/quote_panel.h"
#include "ui/ordering/restaurant_field.h"
#include "ui/ordering/time_field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QTimer>

namespace tiffin::ui {
namespace {

/// Long enough to swallow a second Enter, which the screen behind would take as an order's next step.
constexpr auto lingering = 400ms;
constexpr auto requoteEvery = 5s;

} // namespace

OrderForm::OrderForm(Client& client, const Actor& actor, QWidget* parent)
    : Dialog(parent),
      m_client(client),
      m_actor(actor),
      m_fields(client, *this),
      m_lookUp(client, actor, this, [this](const auto&, const auto& history) { recognise(history); }),
      m_quoting(client, actor, this,
                [this](const auto& asked, const auto& quote) { presentQuote(asked, quote); })
{
    setObjectName("orderForm");
    setWindowTitle(tr("New order"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1000, 620).boundedTo(screen()->availableSize() - QSize(24, 48)));
    connectFields();

    const auto& restaurants = client.view().restaurants();
    if (actor.role == Role::Restaurant) {
        m_fields.restaurant->setRestaurant({actor.id});
        m_fields.restaurant->setEnabled(false);
        m_fields.accepted->setText(tr("Accept it, and send it to the kitchen"));
    } else if (restaurants.size() == 1) {
        m_fields.restaurant->setRestaurant(restaurants.begin()->id);
    }
    recognise(Error{});
    followRestaurant();
    followKind();
    m_fields.phone->setFocus();
}

void OrderForm::connectFields()
{
    const auto& fields = m_fields;
    connect(fields.phone, &QLineEdit::textChanged, this, [this](const QString& phone) {
        m_customer.reset();
        m_lookUp.ask(LookUpCustomer{phone});
    });
    connect(fields.kinds, &QButtonGroup::idClicked, this, &OrderForm::followKind);
    connect(fields.payments, &QButtonGroup::idClicked, this, [this] { m_paymentChosen = true; });
    connect(fields.place, &PlaceField::placeChanged, this, [this] {
        m_fields.form->clearErrors();
        requote();
    });
    connect(fields.place, &PlaceField::placeTaken, this, [this] { moveOn(m_fields.place->lineEdit()); });
    connect(fields.restaurant, &RestaurantField::restaurantChanged, this, &OrderForm::followRestaurant);
    connect(fields.restaurant, &RestaurantField::taken, this, [this] { moveOn(m_fields.restaurant); });
    connect(fields.dish, &DishField::troubled, this, [this](const QString& problem) {
        m_fields.form->clearErrors();
        m_fields.form->check(problem.isEmpty(), m_fields.dish, problem);
    });
    connect(fields.basket, &Basket::linesChanged, this, [this] {
        m_fields.form->clearErrors();
        requote();
    });
    connect(fields.basket, &Basket::editAsked, this, &OrderForm::editLine);
    connect(fields.basket, &Basket::left, fields.dish, qOverload<>(&QWidget::setFocus));
    connect(fields.goods, &QLineEdit::textChanged, this, &OrderForm::requote);
    connect(fields.when, &TimeField::dueChanged, this, &OrderForm::requote);
    connect(fields.when, &TimeField::taken, this, [this] { moveOn(m_fields.when); });
    connect(fields.cancel, &QPushButton::clicked, this, &OrderForm::reject);
    connect(fields.confirm, &QPushButton::clicked, this, &OrderForm::place);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (!m_quoting.isWaiting() && m_stage == Stage::Typing)
            requote();
    });
    timer->start(requoteEvery);
}

bool OrderForm::isAccepted() const
{
    return m_fields.accepted->isChecked();
}

void OrderForm::setAccepted(bool accepted)
{
    m_fields.accepted->setChecked(accepted);
}

bool OrderForm::isSettled() const
{
    return !m_lookUp.isWaiting() && !m_quoting.isWaiting() && m_fields.place->isReady();
}

void OrderForm::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QDialog::keyPressEvent(event);
    if (event->isAutoRepeat())
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier) || focusWidget() == m_fields.confirm)
        place();
    else if (focusWidget() == m_fields.cancel)
        reject();
    else
        moveOn(focusWidget());
}

void OrderForm::moveOn(const QWidget* from)
{
    auto* next = m_fields.after(from);
    if (from == m_fields.phone) {
        if (m_customer && !m_fields.form->check(m_customer->has_value(), m_fields.phone,
                                                *m_customer ? QString() : m_customer->error().message))
            return;
        m_skipsKnownName = !m_customer;
        if (m_customer && !m_filledName.isEmpty())
            next = m_fields.after(m_fields.name);
    }
    if (next == m_fields.restaurant && m_fields.restaurant->restaurant() &&
        m_client.view().restaurants().size() == 1)
        next = m_fields.after(next);
    next->setFocus(Qt::TabFocusReason);
}

void OrderForm::recognise(const Result<CustomerHistory>& history)
{
    if (!m_fields.phone->text().isEmpty())
        m_customer = history;
    const auto known = history.value_or(CustomerHistory());
    m_fields.form->setHint(m_fields.phone, history
                                               ? describe(known)
                                               : tr("The number finds a customer who has ordered before."));
    const bool nameIsOurs = m_fields.name->text() == m_filledName;
    m_filledName = nameIsOurs ? known.name : QString();
    if (nameIsOurs)
        m_fields.name->setText(known.name);

    // A slip in the number must not leave somebody else's door in the form.
    if (const auto chosen = m_fields.place->place(); chosen && history) {
        const auto isChosen = [&](const PastAddress& past) { return past.location == chosen->location; };
        if (std::ranges::any_of(m_filledAddresses, isChosen) &&
            std::ranges::none_of(known.addresses, isChosen)) {
            m_fields.place->setPlace({});
            requote();
        }
    }
    if (history)
        m_filledAddresses = known.addresses;
    std::vector<ChosenPlace> places;
    places.reserve(known.addresses.size());
    for (const auto& past : known.addresses)
        places.push_back({past.location, past.address});
    m_fields.place->setKnownPlaces(std::move(places));

    const auto last = known.lastOrder.value_or(LastOrder{.payment = Payment::CashDue});
    m_fields.restaurant->setUsual(last.restaurantId);
    m_fields.dish->setLastOrder(last.lines);
    if (!m_paymentChosen)
        m_fields.payments
            ->button(static_cast<int>(last.payment == Payment::Paid ? Payment::Paid : Payment::CashDue))
            ->setChecked(true);

    if (std::exchange(m_skipsKnownName, false) && focusWidget() == m_fields.name && !m_filledName.isEmpty())
        moveOn(m_fields.name);
    if (m_stage == Stage::Checking) {
        m_stage = Stage::Typing;
        place();
    }
}

QString OrderForm::describe(const CustomerHistory& history) const
{
    if (!history.lastOrder)
        return history.name.isEmpty() ? tr("A new customer")
                                      : Wording::dotted({tr("No orders yet"), history.note});
    const auto& last = *history.lastOrder;
    const auto from = Wording::restaurant(last.restaurantId, m_client.view());
    const auto day = localTime(m_client.view().city(), last.placedAt).date();
    return Wording::dotted(
        {tr("%n order(s)", nullptr, history.orderCount),
         isFinal(last.status)
             ? tr("last on %1").arg(localDate(day, DateForm::Date))
             : tr("%1 from %2 is still under way").arg(Wording::orderNumber(last.number), from),
         history.note});
}

void OrderForm::followRestaurant()
{
    const auto& view = m_client.view();
    const auto* restaurant = view.restaurants().find(m_fields.restaurant->restaurant());
    m_fields.place->setLandmark(restaurant ? std::optional(restaurant->location) : std::nullopt);
    m_fields.form->setRowVisible(m_fields.accepted, !restaurant || !restaurant->autoAccept);
    m_fields.form->setHint(
        m_fields.restaurant,
        restaurant ? Wording::dotted({hours::CityHours(view.city()).describe(*restaurant, m_client.now()),
                                      restaurant->phone})
        : view.restaurants().empty() ? tr("There are no restaurants yet. Add one under Manage.")
                                     : QString());
    const bool bare =
        restaurant && std::ranges::count(view.dishes(), restaurant->id, &Dish::restaurantId) == 0;
    m_fields.form->setHint(
        m_fields.dish, bare
                           ? tr("It has no menu yet. Add one under Manage, or take this as a parcel (Alt+3).")
                           : tr("A number first is the quantity. Options and a note follow commas."));
    m_fields.dish->startAfresh();
    m_fields.basket->setRestaurant(restaurant ? restaurant->id : RestaurantId());
}

void OrderForm::followKind()
{
    m_fields.form->clearErrors();
    m_fields.showKind();
    requote();
}

void OrderForm::requote()
{
    const auto wanted = m_fields.order();
    const auto dropoff =
        wanted.dropoff ? std::optional(GeoPoint{wanted.dropoff->lat, wanted.dropoff->lon}) : std::nullopt;
    m_fields.restaurant->setDropoff(dropoff);
    if (!wanted.restaurantId) {
        m_quoting.ask({});
        return m_fields.quote->presentNothing(tr("Choose the restaurant."));
    }
    auto lines = wanted.lines;
    for (auto& line : lines)
        line.note.clear();
    m_quoting.ask(QuoteOrder{.restaurantId = wanted.restaurantId,
                             .kind = wanted.kind,
                             .dropoff = dropoff,
                             .lines = std::move(lines),
                             .due = wanted.due,
                             .goodsPrice = wanted.goodsPrice});
}

void OrderForm::presentQuote(const QuoteOrder& asked, const Result<Quote>& quote)
{
    if (quote) {
        m_fields.quote->present(*quote, asked);
        m_fields.basket->setPrices(quote->linePrices);
        m_fields.when->setKitchen(asked.restaurantId, quote->lead);
    } else {
        m_fields.quote->presentNothing(quote.error().message);
    }
    if (const auto refusal = std::exchange(m_refusal, std::nullopt))
        m_fields.pointAt(*refusal, quote);
}

void OrderForm::editLine(int row)
{
    if (!m_fields.checkDishIsAdded())
        return;
    const auto line = m_fields.basket->lines()[row];
    m_fields.basket->removeLine(row);
    m_fields.dish->reopen(line);
}

void OrderForm::place()
{
    if (m_stage != Stage::Typing)
        return;
    if (m_lookUp.isWaiting()) {
        m_stage = Stage::Checking;
        return;
    }
    // Leaving the address is what takes one that was typed in full.
    m_fields.confirm->setFocus();
    const bool mistyped = m_customer && !*m_customer && m_customer->error().code == ErrorCode::Invalid;
    if (!m_fields.check(mistyped ? m_customer->error().message : QString()))
        return;
    m_stage = Stage::Sent;
    m_fields.form->setEnabled(false);
    m_fields.confirm->setText(tr("Placing…"));
    m_client.send(m_actor, m_fields.order(), this, [this](const Result<Order>& order) {
        if (!order)
            return refuse(order.error());
        m_stage = Stage::Placed;
        m_fields.confirm->setText(tr("Placed as %1").arg(Wording::orderNumber(order->number)));
        emit placed(*order, m_fields.quote->promise());
        QTimer::singleShot(lingering, this, &QDialog::accept);
    });
}

void OrderForm::refuse(const Error& error)
{
    m_stage = Stage::Typing;
    m_fields.form->setEnabled(true);
    m_fields.confirm->setText(OrderFields::tr("Place order"));
    m_fields.refusal->setText(error.message);
    m_fields.refusal->show();
    m_refusal = error;
    requote();
}

void OrderForm::reject()
{
    if (m_stage == Stage::Placed || !m_fields.hasContent())
        return QDialog::reject();
    auto* question = m_stage == Stage::Sent
                         ? new ConfirmDialog(tr("Close before the answer?"),
                                             tr("The order has been sent, and may yet be placed. Look for it "
                                                "in the list before you take it again."),
                                             tr("Close"), this)
                         : new ConfirmDialog(tr("Discard this order?"),
                                             tr("It has not been placed, and what you typed will be lost."),
                                             tr("Discard"), this);
    question->setObjectName("discardOrder");
    question->cancelButton().setText(tr("Go back"));
    connect(question, &FormDialog::submitted, this, [this, question] {
        question->accept();
        QDialog::reject();
    });
    question->open();
}

} // namespace tiffin::ui
