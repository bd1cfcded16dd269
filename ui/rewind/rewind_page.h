#pragma once

#include "protocol/rewind.h"
#include "ui/forms/page.h"

class QDateEdit;

namespace tiffin::ui {

class Desk;
class RecordTable;

/// A day's late orders, each with its main cause, and the way into that day.
class RewindPage : public FormPage {
    Q_OBJECT

public:
    explicit RewindPage(Desk& desk);

signals:
    void explanationAsked(tiffin::OrderId order);
    void momentAsked(tiffin::Time moment);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void compose();
    QDate today() const;
    Time startOf(QDate day) const;
    void ask(const std::optional<QString>& cursor = {});
    void present();
    void rewind();

    Desk& m_desk;
    QDateEdit* m_day;
    RecordTable* m_table;
    QPushButton* m_later = nullptr;
    QPushButton* m_more = nullptr;
    QPushButton* m_why = nullptr;
    LateOrders m_list;
    int m_round = 0;
};

} // namespace tiffin::ui
