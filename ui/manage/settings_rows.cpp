#include "ui/manage/settings_fields.h"
#include "ui/widgets/label.h"

namespace tiffin::ui {

void SettingsForm::addOrderRows()
{
    addHeading(tr("Orders"));
    addMoney({"deliveryFee", tr("Delivery fee"),
              tr("Added to each delivery, unless its zone has its own. A collection has none.")},
             &CitySettings::deliveryFee);
    addNumber(
        {"deliveryRadius", tr("Deliver within"),
         tr("An order is refused if its door is farther from its restaurant than this, in a straight line.")},
        &CitySettings::deliveryRadius, {0, 100'000, tr("No limit")}, tr("m"), 1);
    addMinutes({"acceptWithin", tr("A restaurant must accept within"), tr("Or else the order is cancelled.")},
               &CitySettings::acceptWithin, {0, 240, tr("No limit")});
    addMinutes({"targetClickToDoor", tr("An order is late after"), tr("From placing to the door.")},
               &CitySettings::targetClickToDoor, {1, 600});
    addMinutes({"scheduledLead", tr("Scheduled food is ready early by"), tr("Leaves time for the ride.")},
               &CitySettings::scheduledLead, {0, 240});
    addHolidays();
    addSwitch({"proofOfDelivery", tr("Ask for proof of delivery"),
               tr("The courier's page asks for the customer's PIN, or else a photo.")},
              &CitySettings::proofOfDelivery);
    addSwitch({"storefront", tr("Open the storefront"),
               tr("Anyone who reaches the server can then browse its restaurants at /order and place a cash "
                  "order.")},
              &CitySettings::storefront);
}

void SettingsForm::addOfferRows()
{
    addHeading(tr("Dispatch and offers"));
    addChoice({"dispatchMode", tr("Automatic dispatch"),
               tr("Whether the planner's trips are made, wait for a dispatcher to approve them, or are not "
                  "planned at "
                  "all. A zone may have its own.")},
              &CitySettings::dispatchMode,
              {{DispatchMode::Automatic, tr("On")},
               {DispatchMode::SuggestOnly, tr("Suggest only")},
               {DispatchMode::Off, tr("Off")}});
    addSwitch({"offers", tr("Couriers may accept or decline each trip"),
               tr("Turn this off for employees, and trips are assigned outright.")},
              &CitySettings::offers);
    addNumber({"offerLifetime", tr("An offer lasts"), tr("Unanswered, it then goes to someone else.")},
              &CitySettings::offerLifetime, {1, 900}, tr("s"), 1);
    addNumber({"offersBeforePool", tr("Failed offers before the open pool"),
               tr("Any courier nearby may then take the order.")},
              &CitySettings::offersBeforePool, {1, 20}, {}, 1);
    addNumber({"poolRadius", tr("The open pool reaches"),
               tr("How far from its restaurant a courier may be to take an order.")},
              &CitySettings::poolRadius, {0, 100'000}, tr("m"), 1);
    addMinutes({"escalateEvery", tr("Escalate a waiting order every"),
                tr("First a wider search, then a longer batch, then an alert and the bonus.")},
               &CitySettings::escalateEvery, {1, 120});
    addMoney({"escalationBonus", tr("Bonus on an escalated order"),
              tr("Offered with each order that has climbed all three steps, and paid at its door.")},
             &CitySettings::escalationBonus);
}

void SettingsForm::addPayRows()
{
    addHeading(tr("Couriers' pay"));
    addMoney({"perTrip", tr("For each trip"),
              tr("A trip lasts from a pickup until the bag is empty. Leave all of these at zero for a fleet "
                 "on wages.")},
             &PaySettings::perTrip);
    addMoney({"perOrder", tr("For each order"),
              tr("Paid for each order taken to its door, even if nobody opens.")},
             &PaySettings::perOrder);
    addMoney(
        {"perKilometre", tr("For each kilometre"),
         tr("In straight lines from the first pickup to the last door, and back with a returned order.")},
        &PaySettings::perKilometre);
    addMoney({"perWaitingMinute", tr("For each minute of waiting"),
              tr("At a restaurant, from when the courier says that they have arrived.")},
             &PaySettings::perWaitingMinute);
    addMinutes({"freeWaiting", tr("Waiting is paid after"), tr("A shorter wait is part of the trip.")},
               &PaySettings::freeWaiting, {0, 120});
    addMoney({"leastPerTrip", tr("The least for a trip"),
              tr("A trip that earns less is topped up. Tips and bonuses come on top.")},
             &PaySettings::leastPerTrip);
}

void SettingsForm::addAlertRows()
{
    addHeading(tr("Alerts"));
    addMinutes({"lateBy", tr("An order will be late by"), tr("A smaller expected delay raises no alert.")},
               &AlertSettings::lateBy, {0, 120});
    addMinutes(
        {"kitchenBehindBy", tr("A kitchen is behind by"), tr("Counted from the time that it promised.")},
        &AlertSettings::kitchenBehindBy, {1, 120});
    addMinutes({"stationaryAfter", tr("A courier stands still for"), tr("While they have somewhere to go.")},
               &AlertSettings::stationaryAfter, {1, 120});
    addNumber({"offRouteBy", tr("A courier strays by"), tr("From the way to their next stop.")},
              &AlertSettings::offRouteBy, {1, 20'000}, tr("m"), 1);
    auto* elsewhere =
        mutedLabel(tr("Missed check-ins, and what restaurants' tasks are worth, are set in Insights, "
                      "under Leaderboards."));
    elsewhere->setObjectName("points");
    elsewhere->setWordWrap(true);
    addWide(elsewhere);
}

void SettingsForm::addBookingRows()
{
    addHeading(tr("Dining rooms"));
    addMinutes({"bookingHold", tr("Reserve a booked table early by"),
                tr("From then on, no other party is seated at it.")},
               &CitySettings::bookingHold, {0, 240});
    addMinutes({"bookingGrace", tr("A booking lapses after"),
                tr("Its table is free again if the party has not come by then.")},
               &CitySettings::bookingGrace, {1, 240});
}

void SettingsForm::addHistoryRows()
{
    addHeading(tr("History"));
    addNumber(
        {"trailDays", tr("Keep couriers' trails for"),
         tr("Older moments can still be rewound to, without positions, estimates and alerts. Shortening "
            "it deletes trails for good.")},
        &CitySettings::trailDays, {0, 3650}, tr("days"), 1);
}

void SettingsForm::addBatchRows()
{
    addHeading(tr("Batches"));
    addSwitch({"batching", tr("Let a courier carry several orders on one trip"),
               tr("The same couriers then deliver more, and some meals arrive a little later.")},
              &DispatchSettings::batching);
    addMinutes({"batchDelay", tr("A batch may delay a meal by"), tr("Compared with going alone.")},
               &DispatchSettings::batchDelay, {0, 120});
    addMinutes({"escalatedBatchDelay", tr("And an escalated one by"),
                tr("For an order that has waited too long for a courier.")},
               &DispatchSettings::escalatedBatchDelay, {0, 120});
    addMinutes({"detourCap", tr("Longest detour"), tr("Extra riding between a meal's pickup and its door.")},
               &DispatchSettings::detourCap, {0, 120, tr("No limit")});
    addNumber({"batchReach", tr("Restaurants may be apart by"), tr("Zero keeps a trip to one restaurant.")},
              &DispatchSettings::batchReach, {0, 20'000}, tr("m"), 1);
}

void SettingsForm::addPlannerRows()
{
    addHeading(tr("Planner"));
    addChoice(
        {"policy", tr("Method"),
         tr("The genetic search finds the best plans. The other two are simpler and take less computing.")},
        &DispatchSettings::policy,
        {{Policy::Genetic, tr("Genetic search")},
         {Policy::Matching, tr("Matching")},
         {Policy::Nearest, tr("Nearest courier")}});
    addNumber({"tick", tr("Plan every"),
               tr("A shorter time offers orders sooner, and leaves less time to search.")},
              &DispatchSettings::tick, {1, 600}, tr("s"), 1);
    addNumber({"candidates", tr("Couriers weighed for an order"),
               tr("The nearest ones. More take longer to weigh.")},
              &DispatchSettings::candidates, {1, 500}, {}, 1);
    addNumber({"radius", tr("Look for couriers within"), tr("Or farther, when too few are that near.")},
              &DispatchSettings::radius, {0, 100'000, tr("No limit")}, tr("m"), 1);
    addMinutes({"silentAfter", tr("A phone is silent after"), tr("Its courier then gets no new trips.")},
               &DispatchSettings::silentAfter, {0, 120, tr("Never")});
    addNumber(
        {"pickupService", tr("A pickup takes"), tr("Until the time at that restaurant has been learned.")},
        &DispatchSettings::pickupService, {0, 3600}, tr("s"), 1);
    addNumber({"dropoffService", tr("A drop-off takes"), tr("From parking at the door to riding off.")},
              &DispatchSettings::dropoffService, {0, 3600}, tr("s"), 1);
    addNumber({"readyBuffer", tr("Margin on a ready time"), tr("So that couriers seldom wait for food.")},
              &CitySettings::readyBuffer, {0, 3600}, tr("s"), 1);
    addSwitch({"trustReadyTimes", tr("Take restaurants' ready times as given"),
               tr("Otherwise they are predicted from each kitchen's past.")},
              &CitySettings::trustReadyTimes);
    addSwitch({"divertCouriers", tr("A courier under way may be sent somewhere else first"),
               tr("Otherwise a new stop comes after the one that they are riding to.")},
              &DispatchSettings::divertCouriers);
    addSwitch({"suggestWaiting", tr("Tell idle couriers where to wait"),
               tr("Their page suggests a restaurant near which orders are expected.")},
              &DispatchSettings::suggestWaiting);
}

} // namespace tiffin::ui
