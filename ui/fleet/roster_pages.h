#pragma once

#include "protocol/roster.h"
#include "ui/fleet/fleet_page.h"

namespace tiffin::ui {

class VehiclesPage : public FleetPage {
    Q_OBJECT

public:
    explicit VehiclesPage(Desk& desk);

protected:
    void refresh() override;
};

/// The couriers who are dedicated to a merchant.
class MerchantsPage : public FleetPage {
    Q_OBJECT

public:
    explicit MerchantsPage(Desk& desk);

protected:
    void refresh() override;
};

/// What the engine has learned of each courier.
class ProfilesPage : public FleetPage {
    Q_OBJECT

public:
    explicit ProfilesPage(Desk& desk);

protected:
    void refresh() override;

private:
    void present(const FleetProfiles& profiles);
    static RecordCell speedOf(const CourierProfile& profile);
};

/// What it has learned of the stop at each restaurant.
class StopsPage : public FleetPage {
    Q_OBJECT

public:
    explicit StopsPage(Desk& desk);

protected:
    void refresh() override;
};

} // namespace tiffin::ui
