#pragma once

#include "protocol/alerts.h"

#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class Label;

/// Which page of the alerts is listed, with buttons to turn it. It is hidden while one page holds them all.
class AlertPages : public QWidget {
    Q_OBJECT

public:
    AlertPages();

    /// None on the first page.
    std::optional<AlertRank> after() const;
    void follow(const AlertList& list, int total);
    /// Onward for 1, and back for -1. It does nothing at either end.
    void turn(int by);
    void rewind();

signals:
    void turned(int by);

private:
    Label* m_range;
    QPushButton* m_back;
    QPushButton* m_onward;
    /// Where each page after the first starts, up to the one that is listed.
    std::vector<AlertRank> m_starts;
    std::optional<AlertRank> m_next;
};

} // namespace tiffin::ui
