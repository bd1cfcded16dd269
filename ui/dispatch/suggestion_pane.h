#pragma once

#include "protocol/dispatch.h"
#include "ui/dispatch/parts/pane.h"

namespace tiffin::ui {

class Desk;

/// The planner's trips that wait for approval, the one with the oldest order first.
class SuggestionPane : public Pane {
    Q_OBJECT

public:
    explicit SuggestionPane(Desk& desk, QWidget* parent = nullptr);

    /// Selects the first, unless one is selected.
    void selectOne();
    /// The suggestion that the selected orders are in.
    const AssignTrip* selected() const;
    /// Those that are listed.
    std::vector<AssignTrip> listed() const;

signals:
    void approvalAsked(const std::vector<tiffin::AssignTrip>& trips);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class List;

    void refresh();

    Desk& m_desk;
    List* m_list;
    QPushButton* m_approveAll;
};

} // namespace tiffin::ui
