#pragma once

#include "ui/manage/section_view.h"

namespace tiffin::ui {

class Desk;
class FleetPage;

/// Shifts, the open pool, pay and cash, vehicles, dedicated couriers and profiles.
class FleetView : public SectionView {
    Q_OBJECT

public:
    explicit FleetView(Desk& desk, QWidget* parent = nullptr);

signals:
    /// The selection should be shown on the dispatch screen.
    void dispatchAsked();
    /// One of its pages was asked for, perhaps from another view.
    void wanted();

private:
    void addPage(const QString& name, const QString& title, Icon icon, FleetPage* page);
};

} // namespace tiffin::ui
