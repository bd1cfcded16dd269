#pragma once

#include "protocol/billing.h"
#include "protocol/closing.h"
#include "protocol/counter.h"
#include "ui/manage/list_panel.h"

#include <QDate>

class QButtonGroup;
class QDateEdit;
class QStackedWidget;

namespace tiffin::ui {

class ClosingPanel;
class Label;
class Toast;

/// One business day of a restaurant: its closing report, the orders that ended and the bills that were paid.
class SalesPage : public QWidget {
    Q_OBJECT

public:
    enum class Sheet : unsigned char { Report, Orders, Bills };

    SalesPage(Client& client, Toast& toast);

    void setRestaurant(RestaurantId restaurant);
    void showSheet(Sheet sheet);

private:
    QLayout* makeBar();
    void addDayPicker(QBoxLayout& bar);
    void setUpLists();
    void startAfresh();
    QDate today() const;
    void note(const Event& event);
    void reload();
    /// Asks for page after page, and presents them together.
    template <Message M, class Item>
    void readAll(M query, std::vector<Item> gathered, std::vector<Item> SalesPage::* list, int asked);
    void presentLists();
    RecordRow rowOf(const EndedOrder& ended) const;
    RecordRow rowOf(const PaidBill& paid) const;
    void printReport(bool asPdf);

    Client& m_client;
    Toast& m_toast;
    RestaurantId m_restaurant;
    QDate m_today;
    /// Raised with each question, so that the answer to an older one is dropped.
    int m_asked = 0;
    std::optional<ClosingReport> m_report;
    std::vector<EndedOrder> m_ended;
    std::vector<PaidBill> m_paid;
    QButtonGroup* m_segments;
    QDateEdit* m_day;
    Label* m_span;
    QStackedWidget* m_sheets;
    ClosingPanel* m_closing;
    ListPanel* m_orders;
    ListPanel* m_bills;
    Refresher m_refresher;
};

} // namespace tiffin::ui
