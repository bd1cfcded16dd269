#pragma once

#include "client/client.h"
#include "protocol/order_taking.h"

#include <QCoreApplication>

class QButtonGroup;
class QCheckBox;
class QDialog;
class QLineEdit;
class QPushButton;

namespace tiffin::ui {

class Basket;
class DishField;
class Form;
class Label;
class MoneyField;
class PlaceField;
class QuotePanel;
class RestaurantField;
class TimeField;

/// The order form's widgets, laid out in its dialog, which owns them.
struct OrderFields {
    Q_DECLARE_TR_FUNCTIONS(OrderFields)

public:
    OrderFields(Client& client, QDialog& dialog);

    OrderKind kind() const;
    Payment payment() const;
    PlaceOrder order() const;
    bool hasContent() const;

    /// Marks each field that is missing or wrong. Only the engine knows what is wrong with a phone number.
    bool check(const QString& phoneProblem) const;
    bool checkDishIsAdded() const;
    /// Moves a refusal to the field that a fresh quote blames for it, if there is one.
    void pointAt(const Error& refused, const Result<Quote>& fresh) const;
    /// Shows the rows that this kind of order has.
    void showKind() const;
    /// Where Enter leads from a widget: the next field in sight, and in the end the button that places.
    QWidget* after(const QWidget* widget) const;

    Form* form;
    QButtonGroup* kinds;
    QLineEdit* phone = nullptr;
    QLineEdit* name = nullptr;
    PlaceField* place;
    RestaurantField* restaurant;
    Basket* basket;
    DishField* dish;
    MoneyField* goods;
    QLineEdit* reference = nullptr;
    TimeField* when;
    QButtonGroup* payments;
    QLineEdit* notes = nullptr;
    QCheckBox* accepted;
    QuotePanel* quote;
    Label* refusal;
    QPushButton* cancel;
    QPushButton* confirm;

private:
    void addRows();
    QWidget* makeSide() const;
    QWidget* makeFoot() const;
};

} // namespace tiffin::ui
