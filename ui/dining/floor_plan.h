#pragma once

#include "ui/dining/table_drawing.h"

#include <QElapsedTimer>
#include <QWidget>

#include <map>

namespace tiffin::ui {

struct PlanTable {
    TableId id;
    QString area;
    TableSpot spot;
    TableFace face;
    /// Tables that have the same are drawn as joined.
    std::optional<VisitId> visit;
    /// It is not among those from which the user is to choose.
    bool dimmed = false;
};

/// A restaurant's areas side by side, as large as they fit, with a button for each table. The arrows go from
/// table to table, and typing a number goes to the table of that name.
class FloorPlan : public QWidget {
    Q_OBJECT

public:
    explicit FloorPlan(QWidget* parent = nullptr);

    void setTables(std::vector<PlanTable> tables);
    /// None only while there are no tables.
    TableId current() const { return m_current; }
    void setCurrent(TableId table);

signals:
    void currentChanged();
    /// A table has been tapped, and has become the current one.
    void tapped();
    /// Enter has been pressed on the current table.
    void entered();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class TableButton;
    struct Area {
        QString name;
        /// In squares of its own grid.
        QRectF extent;
        /// In pixels.
        QRectF box;
    };

    double scaleFor(std::size_t across) const;
    void placeAreas(std::size_t across);
    void arrange();
    void goToTyped(const QString& digit);

    std::vector<PlanTable> m_tables;
    std::map<TableId, TableButton*> m_buttons;
    std::vector<Area> m_areas;
    /// Where each of the tables lies.
    std::vector<QRectF> m_tops;
    double m_square = 1;
    TableId m_current;
    QString m_typed;
    QElapsedTimer m_sinceTyped;
};

} // namespace tiffin::ui
