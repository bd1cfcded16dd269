#include "ui/ordering/order_fields.h"

#include "ui/forms/form.h"
#include "ui/forms/money_field.h"
#include "ui/forms/place_field.h"
#include "ui/ordering/basket.h"
#include "ui/ordering/dish_field.h"
#include "ui/ordering/quote_panel.h"
#include "ui/ordering/restaurant_field.h"
#include "ui/ordering/time_field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tab_order.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>
#include <QShortcut>

namespace tiffin::ui {
namespace {

/// Unlike a mnemonic, the key leaves the keyboard where it is.
void clickOnKey(QAbstractButton* button, const QKeySequence& keys)
{
    button->setToolTip(keys.toString(QKeySequence::NativeText));
    QObject::connect(new QShortcut(keys, button), &QShortcut::activated, button, &QAbstractButton::click);
}

template <class Enum>
QWidget* radiosFor(QButtonGroup* group, std::initializer_list<std::pair<Enum, Qt::Key>> choices)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 3, 0, 0);
    row->setSpacing(18);
    for (const auto& [choice, key] : choices) {
        auto* button = new QRadioButton(Wording::of(choice), holder);
        button->setObjectName(QString::fromStdString(nameOf(choice)));
        clickOnKey(button, Qt::ALT | key);
        group->addButton(button, static_cast<int>(choice));
        row->addWidget(button);
    }
    row->addStretch();
    group->buttons().front()->setChecked(true);
    return holder;
}

} // namespace

OrderFields::OrderFields(Client& client, QDialog& dialog)
    : form(new Form(&dialog)),
      kinds(new QButtonGroup(&dialog)),
      place(new PlaceField(client)),
      restaurant(new RestaurantField(client)),
      basket(new Basket(client)),
      dish(new DishField(client, *basket)),
      goods(new MoneyField(client.view().city().currency)),
      when(new TimeField(client)),
      payments(new QButtonGroup(&dialog)),
      accepted(new QCheckBox(tr("The restaurant has already accepted it"))),
      quote(new QuotePanel(client)),
      refusal(new Label),
      cancel(new QPushButton(tr("Cancel"))),
      confirm(new QPushButton(tr("Place order")))
{
    addRows();
    refusal->setObjectName("refusal");
    refusal->setTone(Tone::Danger);
    refusal->setWordWrap(true);
    refusal->hide();

    auto* fields = new QVBoxLayout;
    fields->setSpacing(12);
    // A short screen has no room to repeat the window's title.
    const bool roomy = dialog.screen()->availableSize().height() >= 600;
    if (roomy)
        fields->addWidget(new Label(tr("New order"), TextStyle::Title));
    fields->addWidget(form, 1);
    fields->addWidget(refusal);
    auto* body = new QHBoxLayout;
    body->setSpacing(24);
    body->addLayout(fields, 1);
    body->addWidget(makeSide());
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, roomy ? 18 : 8, 20, roomy ? 16 : 8);
    column->setSpacing(12);
    column->addLayout(body, 1);
    column->addWidget(makeFoot());
    // From the last field, Tab goes straight to placing the order.
    for (auto* part : QWidgetList{cancel, place->map(), basket})
        tabLastTo(part);
}

void OrderFields::addRows()
{
    form->setLabelWidth(84);
    form->addRow(tr("Kind"), radiosFor<OrderKind>(kinds, {{OrderKind::Meal, Qt::Key_1},
                                                          {OrderKind::Groceries, Qt::Key_2},
                                                          {OrderKind::Parcel, Qt::Key_3},
                                                          {OrderKind::Collection, Qt::Key_4}}));
    phone = form->addText("phone", tr("Phone"));
    phone->setLayoutDirection(Qt::LeftToRight);
    phone->setInputMethodHints(Qt::ImhDialableCharactersOnly);
    name = form->addText("customerName", tr("Name"));
    form->addRow(tr("Address"), place);
    form->addRow(tr("From"), restaurant);
    form->addRow(tr("Dishes"), dish);
    goods->setObjectName("goodsPrice");
    form->addRow(tr("Goods"), goods, tr("What the parcel costs the customer, beside the delivery."));
    reference = form->addText("reference", tr("Reference"));
    reference->setPlaceholderText(tr("The merchant’s own number, if it has one"));
    form->addRow(tr("When"), when);
    form->addRow(tr("Payment"),
                 radiosFor<Payment>(payments, {{Payment::CashDue, Qt::Key_C}, {Payment::Paid, Qt::Key_P}}));
    notes = form->addText("notes", tr("Notes"));
    notes->setMaxLength(1000);
    notes->setPlaceholderText(tr("Door code, floor, allergies"));
    accepted->setObjectName("accepted");
    clickOnKey(accepted, Qt::ALT | Qt::Key_A);
    form->addRow({}, accepted);
}

QWidget* OrderFields::makeSide() const
{
    auto* side = new QWidget;
    side->setFixedWidth(370);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(10);
    place->map()->setMaximumHeight(210);
    column->addWidget(place->map(), 1);
    column->addWidget(basket, 1);
    column->addStretch();
    column->addWidget(quote);
    return side;
}

QWidget* OrderFields::makeFoot() const
{
    cancel->setObjectName("cancel");
    confirm->setObjectName("place");
    setVariant(confirm, Variant::Primary);
    auto* foot = new QWidget;
    auto* row = new QHBoxLayout(foot);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(mutedLabel(Wording::dotted({tr("Enter next"), tr("↓ choices"),
                                               tr("↑ from Dishes to change them"), tr("Alt+1–4 kind"),
                                               tr("Alt+C cash"), tr("Alt+P paid"), tr("Ctrl+Enter place")})),
                   1);
    for (auto* button : {cancel, confirm}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    return foot;
}

OrderKind OrderFields::kind() const
{
    return static_cast<OrderKind>(kinds->checkedId());
}

Payment OrderFields::payment() const
{
    return static_cast<Payment>(payments->checkedId());
}

PlaceOrder OrderFields::order() const
{
    PlaceOrder order{.restaurantId = restaurant->restaurant(),
                     .kind = kind(),
                     .customer = {name->text(), phone->text()},
                     .notes = notes->text().trimmed(),
                     .due = when->due(),
                     .payment = payment()};
    if (const auto door = place->place(); door && order.kind != OrderKind::Collection)
        order.dropoff = {door->location.lat, door->location.lon, door->address};
    if (order.kind == OrderKind::Parcel) {
        order.reference = reference->text();
        order.goodsPrice = goods->amount().value_or(Money());
    } else {
        order.lines = basket->lines();
    }
    return order;
}

bool OrderFields::hasContent() const
{
    const auto isFilled = [this](const QLineEdit* line) {
        return line != restaurant && !line->text().isEmpty();
    };
    return !basket->lines().empty() || place->place() ||
           std::ranges::any_of(form->findChildren<QLineEdit*>(), isFilled);
}

bool OrderFields::check(const QString& phoneProblem) const
{
    refusal->hide();
    form->clearErrors();
    if (form->require(phone, tr("Give the customer’s phone number.")))
        form->check(phoneProblem.isEmpty(), phone, phoneProblem);
    form->require(name, tr("Give the customer’s name."));
    if (kind() != OrderKind::Collection)
        form->check(place->place().has_value(), place, tr("Choose a suggested address, or drop the pin."));
    const bool from =
        form->check(static_cast<bool>(restaurant->restaurant()), restaurant, tr("Choose the restaurant."));
    if (kind() == OrderKind::Parcel)
        form->check(goods->amount().has_value(), goods, goods->advice());
    else if (from && checkDishIsAdded())
        form->check(!basket->lines().empty(), dish, tr("Add at least one dish."));
    form->check(when->isUnderstood(), when,
                tr("Write a time to come, such as 19:30 or tomorrow 12:00, or leave it blank."));
    return !form->hasErrors();
}

bool OrderFields::checkDishIsAdded() const
{
    return form->check(!dish->isUnfinished(), dish, tr("Add this dish with Enter, or clear it."));
}

void OrderFields::pointAt(const Error& refused, const Result<Quote>& fresh) const
{
    QWidget* field = !fresh && fresh.error().message == refused.message ? restaurant : nullptr;
    for (const auto& [part, error] : fresh ? fresh->objections : std::vector<Objection>()) {
        if (error.code == refused.code && part != OrderPart::Total &&
            (!field || error.message == refused.message))
            field = part == OrderPart::Time      ? when
                    : part == OrderPart::Dropoff ? static_cast<QWidget*>(place)
                                                 : dish;
    }
    if (field) {
        refusal->hide();
        form->check(false, field, refused.message);
    }
}

void OrderFields::showKind() const
{
    const bool parcel = kind() == OrderKind::Parcel;
    const bool delivered = kind() != OrderKind::Collection;
    const bool atGoods = dish->hasFocus() || basket->hasFocus() || goods->hasFocus() || reference->hasFocus();
    form->setRowVisible(place, delivered);
    place->map()->setVisible(delivered);
    form->setRowVisible(dish, !parcel);
    basket->setVisible(!parcel);
    form->setRowVisible(goods, parcel);
    form->setRowVisible(reference, parcel);
    if (atGoods)
        after(restaurant)->setFocus();
}

QWidget* OrderFields::after(const QWidget* widget) const
{
    const QWidgetList order{kinds->checkedButton(),
                            phone,
                            name,
                            place->lineEdit(),
                            restaurant,
                            dish,
                            goods,
                            reference,
                            when,
                            payments->checkedButton(),
                            notes,
                            accepted};
    const auto from = order.indexOf(widget == place->map() ? place->lineEdit() : widget);
    for (auto* next : order.mid(from + 1)) {
        if (from >= 0 && next->isVisible() && next->isEnabled())
            return next;
    }
    return confirm;
}

} // namespace tiffin::ui
