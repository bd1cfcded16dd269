#pragma once

#include "protocol/alerts.h"
#include "ui/dispatch/parts/keyed_model.h"
#include "ui/dispatch/parts/row_list.h"

#include <map>

namespace tiffin::ui {

class Desk;

/// The rows of alerts: what is wrong, how much, the best remedy and its effect.
class AlertRows final : public RowList {
    Q_OBJECT

public:
    AlertRows(const Desk& desk, QWidget* parent);

    void setAlerts(std::vector<Alert> alerts);
    /// Null if none is, or if it has cleared.
    const Alert* picked() const;
    int pickedRow() const { return m_keys.rowOf(m_picked); }
    /// Picks the row, or the last if there are not so many.
    void pickAt(int row);
    void unpick();

signals:
    void pickedByUser();
    /// A key would have gone below the last row (1) or above the first (-1).
    void endPassed(int by);

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;
    bool isPicked(int row) const override { return m_keys.keyAt(row) == m_picked; }
    void pick(int row, Pick how) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using RowId = Id<struct AlertRowTag>;
    struct Row {
        Alert alert;
        Icon icon = Icon::Alert;
        Tone tone = Tone::Neutral;
        QString title;
        QString extent;
        QString claimant;
        QString action;
        QString effect;
    };

    Row rowOf(Alert alert) const;
    QString describe(RowId id) const;

    const Desk& m_desk;
    KeyedModel<RowId> m_keys;
    std::map<RowId, Row> m_rows;
    RowId m_lastId;
    RowId m_picked;
};

} // namespace tiffin::ui
