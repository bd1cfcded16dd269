#pragma once

#include "ui/forms/job.h"
#include "ui/forms/page.h"
#include "ui/insights/exhibits.h"
#include "ui/insights/period.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QStackedWidget>
#include <QTimer>

class QProgressBar;

namespace tiffin::ui {

class Desk;
class FilterStrip;
class ReportBoard;
class ReportChoice;

/// One report under the shared filters, and over it the orders behind whatever is opened. While its period
/// takes in today, it keeps itself current.
class ReportPage : public QStackedWidget {
    Q_OBJECT

public:
    /// With no kind it is the overview, which is always of today.
    ReportPage(Desk& desk, ReportChoice& choice, std::optional<ReportKind> kind, const QString& title,
               QWidget* parent = nullptr);

    void refresh();
    void focusFilters();
    /// Offers the kinds of file, and then asks for its name.
    void offerExport();
    /// Writes the report as it is filtered, as CSV, XLSX or PDF by the name's ending. A CSV file holds one
    /// table: the first, unless another is named.
    void exportTo(const QString& path, const QString& table = {});

signals:
    void explanationAsked(tiffin::OrderId order);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    DaySpan days() const;
    ReportFilter filter() const;
    void keepCurrent();
    void take(const ReportFilter& asked, Result<CityReport> report);
    void askEarlier();
    void present();
    QString caption() const;
    std::vector<Headline> headlines(const CityReport& report) const;
    void open(const Opening& opening);
    void closeOrders();
    void write(const QString& path, const QString& table, CityReport report);

    Desk& m_desk;
    ReportChoice& m_choice;
    std::optional<ReportKind> m_kind;
    FormPage* m_form;
    FilterStrip* m_filters;
    QProgressBar* m_busy;
    ReportBoard* m_board;
    QPushButton* m_export;
    QPointer<QWidget> m_orders;
    QPointer<QWidget> m_focusBeforeOrders;
    Job m_writing;

    /// The last answer, what it was asked with, and the earlier period that it is set against.
    std::optional<CityReport> m_report;
    std::optional<ReportFilter> m_answered;
    std::optional<CityReport> m_earlier;
    std::optional<ReportFilter> m_earlierAsked;
    std::optional<Error> m_failure;
    bool m_asking = false;
    bool m_stale = true;
    /// Since the last question, or once it is answered, since then.
    QElapsedTimer m_stopwatch;
    Millis m_took{};
    QTimer m_pulse;
};

} // namespace tiffin::ui
