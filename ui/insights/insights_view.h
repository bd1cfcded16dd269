#pragma once

#include "core/ids.h"
#include "ui/manage/section_view.h"

namespace tiffin::ui {

class Desk;
class ReportChoice;

/// The overview and the reports, which share their filters. Other pages come by `addSection`.
class InsightsView : public SectionView {
    Q_OBJECT

public:
    explicit InsightsView(Desk& desk, QWidget* parent = nullptr);

    ReportChoice& choice() const { return *m_choice; }

signals:
    /// The user asks why an order was late.
    void explanationAsked(tiffin::OrderId order);

private:
    void addKeys();

    ReportChoice* m_choice;
};

} // namespace tiffin::ui
