#pragma once

#include "protocol/order_taking.h"
#include "ui/ordering/live_query.h"
#include "ui/ordering/order_fields.h"
#include "ui/widgets/dialog.h"

namespace tiffin::ui {

/// Takes one order. Show it with `open()`; it deletes itself on closing.
class OrderForm : public Dialog {
    Q_OBJECT

public:
    /// A restaurant takes orders only for itself.
    OrderForm(Client& client, const Actor& actor, QWidget* parent = nullptr);

    /// Whether the order is to be recorded as accepted as soon as it is placed.
    bool isAccepted() const;
    void setAccepted(bool accepted);
    /// Whether the customer and the quote on show are those of what has been typed.
    bool isSettled() const;

    /// Asks first if anything has been typed.
    void reject() override;

signals:
    /// `promise` is the time that was quoted, if one was.
    void placed(const tiffin::Order& order, const QString& promise);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectFields();
    void moveOn(const QWidget* from);
    void recognise(const Result<CustomerHistory>& history);
    QString describe(const CustomerHistory& history) const;
    void followRestaurant();
    void followKind();
    void requote();
    void presentQuote(const QuoteOrder& asked, const Result<Quote>& quote);
    void editLine(int row);

    void place();
    void refuse(const Error& error);

    Client& m_client;
    Actor m_actor;
    OrderFields m_fields;
    LiveQuery<LookUpCustomer> m_lookUp;
    LiveQuery<QuoteOrder> m_quoting;
    std::optional<Result<CustomerHistory>> m_customer;
    /// What the last customer found put in the form, to be taken out again if the number changes.
    QString m_filledName;
    std::vector<PastAddress> m_filledAddresses;
    bool m_paymentChosen = false;
    bool m_skipsKnownName = false;
    /// The engine's refusal, until the next quote says which field it is about.
    std::optional<Error> m_refusal;

    enum class Stage : std::uint8_t { Typing, Checking, Sent, Placed };
    Stage m_stage = Stage::Typing;
};

} // namespace tiffin::ui
