#pragma once

#include "ui/widgets/chip.h"
#include "ui/widgets/empty_state.h"

#include <QListWidget>

namespace tiffin::ui {

struct ListLine {
    /// Zero makes it a heading, which has only a title and a remark.
    std::int64_t key = 0;
    /// Stands before the title, as a quantity or a time does.
    QString lead;
    QString title;
    QString detail;
    /// Follows the detail, in a colour that stands out.
    QString note;
    /// These stand at the far end.
    QString remark;
    std::optional<Chip> chip;
    /// It is done with.
    bool faded = false;

    bool operator==(const ListLine&) const = default;
};

/// Dishes or bookings under headings, in rows tall enough for a finger. The cursor stays on its line as
/// others come and go.
class LineList : public QListWidget {
    Q_OBJECT

public:
    LineList(const char* name, const QString& accessibleName, EmptyState empty, QWidget* parent = nullptr);

    void setLines(std::vector<ListLine> lines);
    const std::vector<ListLine>& lines() const { return m_lines; }
    /// Zero if the cursor is on none.
    std::int64_t currentKey() const;
    void setCurrentKey(std::int64_t key);
    /// Where a menu about a line opens.
    QPoint menuPoint() const;

signals:
    /// By a tap or by Enter.
    void opened(std::int64_t key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Painter;

    EmptyState m_empty;
    std::vector<ListLine> m_lines;
    int m_leadWidth = 0;
};

} // namespace tiffin::ui
