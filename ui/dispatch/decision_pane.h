#pragma once

#include "protocol/dispatch.h"
#include "ui/dispatch/parts/pane.h"

#include <map>

namespace tiffin::ui {

class Desk;

/// The latest decisions, newest first: batches, or every trip.
class DecisionPane : public Pane {
    Q_OBJECT

public:
    explicit DecisionPane(Desk& desk, QWidget* parent = nullptr);

private:
    class List;

    void startAfresh();
    void fetch();
    void add(std::vector<Decision> decisions);

    Desk& m_desk;
    List* m_list;
    std::map<DecisionId, Decision> m_decisions;
    /// Whether a trip has been given since the last query was sent.
    bool m_behind = true;
    bool m_asking = false;
    /// Tells an answer for an earlier filter from one for this.
    int m_round = 0;
};

} // namespace tiffin::ui
