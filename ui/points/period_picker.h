#pragma once

#include "client/client.h"
#include "protocol/points.h"

#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class Label;

/// Chooses a week or a month. It starts at the latest that can have a board, and moves on with the days.
class PeriodPicker : public QWidget {
    Q_OBJECT

public:
    explicit PeriodPicker(const Client& client, QWidget* parent = nullptr);

    BoardSpan span() const { return m_span; }
    BoardPeriod period() const { return BoardPeriod::around(m_day.value_or(yesterday()), m_span); }
    /// As a query takes it.
    QString date() const { return period().first.toString(Qt::ISODate); }
    /// Brings its words up to date with the clock.
    void present();

signals:
    void picked();

private:
    QDate yesterday() const;
    void pick(BoardSpan span, std::optional<QDate> day);

    const Client& m_client;
    BoardSpan m_span = BoardSpan::Week;
    /// None is the latest.
    std::optional<QDate> m_day;
    Label* m_title;
    QPushButton* m_later;
};

} // namespace tiffin::ui
