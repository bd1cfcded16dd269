#pragma once

#include "protocol/reports.h"
#include "ui/forms/page.h"
#include "ui/forms/record_model.h"

namespace tiffin::ui {

class Desk;
class OrderSheet;
class RecordTable;
class ReportChoice;

/// The orders behind a figure, a page at a time, beside the chosen one's timeline.
class OrdersBehind : public FormPage {
    Q_OBJECT

public:
    /// `figure` names what was opened. It lists the drill's orders, or else shows the one order alone.
    OrdersBehind(Desk& desk, const ReportChoice& choice, const QString& figure,
                 std::variant<ReportDrill, OrderId> subject, QWidget* parent = nullptr);

signals:
    void left();
    void explanationAsked(tiffin::OrderId order);

private:
    QWidget* makeList();
    QWidget* makeSide();
    bool showsMeasure() const;
    void askMore();
    void take(const Result<Paged<ReportedOrder>>& page);
    RecordRow rowOf(const ReportedOrder& order) const;
    void present(std::optional<OrderId> order);

    Desk& m_desk;
    const ReportChoice& m_choice;
    ReportDrill m_drill;
    std::vector<RecordRow> m_rows;
    std::optional<QString> m_next;
    std::optional<OrderId> m_shown;
    bool m_asking = false;
    RecordTable* m_table = nullptr;
    Label* m_count = nullptr;
    QPushButton* m_more = nullptr;
    OrderSheet* m_sheet = nullptr;
    QPushButton* m_why = nullptr;
};

} // namespace tiffin::ui
