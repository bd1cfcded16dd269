#pragma once

#include "ui/forms/record_model.h"

class QHeaderView;

namespace tiffin::ui {

/// Keeps a table's columns within its width. Minor columns give way first, then the others give up the room
/// that their cells do not need, and only then does the table scroll sideways.
class ColumnFitter : public QObject {
public:
    /// On each side of a cell's text.
    static constexpr int padding = 12;

    ColumnFitter(QHeaderView& heading, const RecordModel& model);

    /// It follows the table's width by itself, and must be told of new rows.
    void fit();

private:
    const RecordColumn& columnAt(int section) const;
    int leastShareOf(int section) const;
    int widthOfCells(int section) const;
    int hideMinorColumns(int shortfall);
    void squeeze(int shortfall);
    void shareRoom();

    QHeaderView& m_heading;
    const RecordModel& m_model;
    /// As given, or as the table's owner has since set them. Zero for one that shares or that the owner hid.
    QList<int> m_wanted;
    bool m_fitting = false;
};

} // namespace tiffin::ui
