#pragma once

#include "client/client.h"
#include "protocol/order_taking.h"
#include "ui/widgets/theme.h"

#include <QWidget>

class QGridLayout;

namespace tiffin::ui {

class Label;

/// What to tell the customer: the sums, the time, and whatever makes that time doubtful.
class QuotePanel : public QWidget {
    Q_OBJECT

public:
    explicit QuotePanel(const Client& client, QWidget* parent = nullptr);

    void present(const Quote& quote, const QuoteOrder& asked);
    void presentNothing(const QString& why);
    /// The time as it stands, or nothing if none is quoted.
    QString promise() const;

private:
    struct Sum {
        Label* name;
        Label* amount;
    };

    Sum addSum(const char* name, TextStyle style);
    void presentSums(const Receipt& receipt, OrderKind kind);
    void presentTime(const Quote& quote, const QuoteOrder& asked);
    static QString wordsFor(Caveat caveat);

    const Client& m_client;
    QGridLayout* m_sums;
    Sum m_subtotal;
    Sum m_delivery;
    Sum m_packaging;
    Sum m_tax;
    Sum m_total;
    Label* m_time;
    Label* m_timeDetail;
    Label* m_caveats;
    bool m_timed = false;
};

} // namespace tiffin::ui
