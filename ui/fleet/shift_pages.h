#pragma once

#include "protocol/shifts.h"
#include "ui/fleet/fleet_page.h"

namespace tiffin::ui {

/// Every courier, with the shift that they are working and the next that is planned.
class DutyPage : public FleetPage {
    Q_OBJECT

public:
    explicit DutyPage(Desk& desk);

protected:
    void refresh() override;

private:
    void present(const std::vector<Shift>& ahead);
    void signOff(const Courier& courier);
};

class RotaPage : public FleetPage {
    Q_OBJECT

public:
    explicit RotaPage(Desk& desk);

protected:
    void refresh() override;

private:
    void present(std::vector<Shift> ahead);

    std::map<ShiftId, Shift> m_planned;
};

/// The latest shifts that were worked or missed.
class WorkedPage : public FleetPage {
    Q_OBJECT

public:
    explicit WorkedPage(Desk& desk);

protected:
    void refresh() override;

private:
    RecordRow rowOf(const Shift& shift) const;
};

} // namespace tiffin::ui
