<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AlertWords</name>
    <message numerus="yes">
        <source>%n restaurant(s) not checked in</source>
        <translation>
            <numerusform>%n restaurant not checked in</numerusform>
            <numerusform>%n restaurants not checked in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) silent at once</source>
        <translation>
            <numerusform>%n courier silent at once</numerusform>
            <numerusform>%n couriers silent at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) going round</source>
        <translation>
            <numerusform>%n courier going round</numerusform>
            <numerusform>%n couriers going round</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle courier(s) near</source>
        <translation>
            <numerusform>%n idle courier near</numerusform>
            <numerusform>%n idle couriers near</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turns away about %n order(s) until %1</source>
        <translation>
            <numerusform>Turns away about %n order until %1</numerusform>
            <numerusform>Turns away about %n orders until %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tells some %n customer(s), until %1</source>
        <translation>
            <numerusform>Tells some %n customer, until %1</numerusform>
            <numerusform>Tells some %n customers, until %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%n courier</numerusform>
            <numerusform>%n couriers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Api</name>
    <message numerus="yes">
        <source>There have been too many requests. Try again in %n second(s).</source>
        <translation>
            <numerusform>There have been too many requests. Try again in %n second.</numerusform>
            <numerusform>There have been too many requests. Try again in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>Every %n hour</numerusform>
            <numerusform>Every %n hours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupWording</name>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Every %n day</numerusform>
            <numerusform>Every %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>Every %n hour</numerusform>
            <numerusform>Every %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n hour ago</numerusform>
            <numerusform>%n hours ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangedDay</name>
    <message numerus="yes">
        <source>Only %n courier(s) worked on that day, so no more can be taken away.</source>
        <translation>
            <numerusform>Only %n courier worked on that day, so no more can be taken away.</numerusform>
            <numerusform>Only %n couriers worked on that day, so no more can be taken away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClosingWords</name>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CourierNews</name>
    <message numerus="yes">
        <source>Stay where you are. %1 is coming for %n order(s): %2.</source>
        <translation>
            <numerusform>Stay where you are. %1 is coming for %n order: %2.</numerusform>
            <numerusform>Stay where you are. %1 is coming for %n orders: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First ride to %1 and take over %n order(s): %2.</source>
        <translation>
            <numerusform>First ride to %1 and take over %n order: %2.</numerusform>
            <numerusform>First ride to %1 and take over %n orders: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiningWords</name>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n guest</numerusform>
            <numerusform>%n guests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n row to %1.</numerusform>
            <numerusform>Wrote %n rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GeoJson</name>
    <message numerus="yes">
        <source>Left out: %n feature(s) with no polygon.</source>
        <translation>
            <numerusform>Left out: %n feature with no polygon.</numerusform>
            <numerusform>Left out: %n features with no polygon.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hours</name>
    <message numerus="yes">
        <source>%n day(s) after %1</source>
        <translation>
            <numerusform>%n day after %1</numerusform>
            <numerusform>%n days after %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before %1</source>
        <translation>
            <numerusform>%n day before %1</numerusform>
            <numerusform>%n days before %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InterventionPreviews</name>
    <message numerus="yes">
        <source>The %n order(s) in the bag must still be delivered, or handed over.</source>
        <translation>
            <numerusform>The %n order in the bag must still be delivered, or handed over.</numerusform>
            <numerusform>The %n orders in the bag must still be delivered, or handed over.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayerPictures</name>
    <message numerus="yes">
        <source>about %n order(s)</source>
        <translation>
            <numerusform>about %n order</numerusform>
            <numerusform>about %n orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%n courier</numerusform>
            <numerusform>%n couriers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LoadTakers</name>
    <message numerus="yes">
        <source>%1 has no room for %n more order(s).</source>
        <translation>
            <numerusform>%1 has no room for %n more order.</numerusform>
            <numerusform>%1 has no room for %n more orders.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overrides</name>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation>
            <numerusform>This courier has room for only %n order at once.</numerusform>
            <numerusform>This courier has room for only %n orders at once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>After %n failed offer(s) it is in the open pool, for any courier nearby.</source>
        <translation>
            <numerusform>After %n failed offer it is in the open pool, for any courier nearby.</numerusform>
            <numerusform>After %n failed offers it is in the open pool, for any courier nearby.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n wrong PIN(s)</source>
        <translation>
            <numerusform>After %n wrong PIN</numerusform>
            <numerusform>After %n wrong PINs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%n restaurant</numerusform>
            <numerusform>%n restaurants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation>
            <numerusform>%n courier weighed</numerusform>
            <numerusform>%n couriers weighed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PointWords</name>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%n restaurant</numerusform>
            <numerusform>%n restaurants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reorder</name>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation>
            <numerusform>This courier has room for only %n order at once.</numerusform>
            <numerusform>This courier has room for only %n orders at once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statement</name>
    <message numerus="yes">
        <source>%n trip(s)</source>
        <translation>
            <numerusform>%n trip</numerusform>
            <numerusform>%n trips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waited %n min</source>
        <translation>
            <numerusform>Waited %n min</numerusform>
            <numerusform>Waited %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TicketFace</name>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n guest</numerusform>
            <numerusform>%n guests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message numerus="yes">
        <source>This courier&apos;s phone has been silent for %n minute(s).</source>
        <translation>
            <numerusform>This courier&apos;s phone has been silent for %n minute.</numerusform>
            <numerusform>This courier&apos;s phone has been silent for %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would come %n minute(s) later than if it went alone.</source>
        <translation>
            <numerusform>Order %1 would come %n minute later than if it went alone.</numerusform>
            <numerusform>Order %1 would come %n minutes later than if it went alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would ride a detour of %n minute(s).</source>
        <translation>
            <numerusform>Order %1 would ride a detour of %n minute.</numerusform>
            <numerusform>Order %1 would ride a detour of %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhatIfChange</name>
    <message numerus="yes">
        <source>%n courier(s) more</source>
        <translation>
            <numerusform>%n courier more</numerusform>
            <numerusform>%n couriers more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) fewer</source>
        <translation>
            <numerusform>%n courier fewer</numerusform>
            <numerusform>%n couriers fewer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhatIfRun</name>
    <message numerus="yes">
        <source>Dispatchers chose the courier for %n order(s). In a re-run the planner chooses for all.</source>
        <translation>
            <numerusform>Dispatchers chose the courier for %n order. In a re-run the planner chooses for all.</numerusform>
            <numerusform>Dispatchers chose the courier for %n orders. In a re-run the planner chooses for all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made-up doors stand in for %n order(s) of erased customers.</source>
        <translation>
            <numerusform>Made-up doors stand in for %n order of erased customers.</numerusform>
            <numerusform>Made-up doors stand in for %n orders of erased customers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody marked %n order(s) ready, so the time in the kitchen is inferred.</source>
        <translation>
            <numerusform>Nobody marked %n order ready, so the time in the kitchen is inferred.</numerusform>
            <numerusform>Nobody marked %n orders ready, so the time in the kitchen is inferred.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No trail shows where %n courier(s) began, so they start at a restaurant.</source>
        <translation>
            <numerusform>No trail shows where %n courier began, so they start at a restaurant.</numerusform>
            <numerusform>No trail shows where %n couriers began, so they start at a restaurant.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZoneFiles</name>
    <message numerus="yes">
        <source>Saved %n zone(s).</source>
        <translation>
            <numerusform>Saved %n zone.</numerusform>
            <numerusform>Saved %n zones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BackupsPage</name>
    <message numerus="yes">
        <source>The latest %n are kept</source>
        <translation>
            <numerusform>The latest %n are kept</numerusform>
            <numerusform>The latest %n are kept</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Basket</name>
    <message numerus="yes">
        <source>Only %n left</source>
        <translation>
            <numerusform>Only %n left</numerusform>
            <numerusform>Only %n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BookingDialog</name>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n seat</numerusform>
            <numerusform>%n seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CallBar</name>
    <message numerus="yes">
        <source>%n more call(s) to make</source>
        <translation>
            <numerusform>%n more call to make</numerusform>
            <numerusform>%n more calls to make</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CardColumn</name>
    <message numerus="yes">
        <source>%n above</source>
        <translation>
            <numerusform>%n above</numerusform>
            <numerusform>%n above</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CheckNotice</name>
    <message numerus="yes">
        <source>The nightly check found %n difference(s) in the records.</source>
        <translation>
            <numerusform>The nightly check found %n difference in the records.</numerusform>
            <numerusform>The nightly check found %n differences in the records.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitiesOverview</name>
    <message numerus="yes">
        <source>%1, of %n servers</source>
        <translation>
            <numerusform>%1, of %n servers</numerusform>
            <numerusform>%1, of %n servers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation>
            <numerusform>%n unreachable</numerusform>
            <numerusform>%n unreachable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a courier</source>
        <translation>
            <numerusform>%n without a courier</numerusform>
            <numerusform>%n without a courier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free</source>
        <translation>
            <numerusform>%n free</numerusform>
            <numerusform>%n free</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitySwitcher</name>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation>
            <numerusform>%n unreachable</numerusform>
            <numerusform>%n unreachable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%n cities</numerusform>
            <numerusform>%n cities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n live</source>
        <translation>
            <numerusform>%n live</numerusform>
            <numerusform>%n live</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CloseGuard</name>
    <message numerus="yes">
        <source>Close with %n live order(s)?</source>
        <translation>
            <numerusform>Close with %n live order?</numerusform>
            <numerusform>Close with %n live orders?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ClosingPanel</name>
    <message numerus="yes">
        <source>%n sale(s)</source>
        <translation>
            <numerusform>%n sale</numerusform>
            <numerusform>%n sales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refund(s)</source>
        <translation>
            <numerusform>%n refund</numerusform>
            <numerusform>%n refunds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Commands</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ConditionsBar</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CouriersPage</name>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%n courier</numerusform>
            <numerusform>%n couriers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation>
            <numerusform>%n on shift</numerusform>
            <numerusform>%n on shift</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishField</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: only %n left.</source>
        <translation>
            <numerusform>%1: only %n left.</numerusform>
            <numerusform>%1: only %n left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishGrid</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DutyPage</name>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation>
            <numerusform>%n on shift</numerusform>
            <numerusform>%n on shift</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on a break</source>
        <translation>
            <numerusform>%n on a break</numerusform>
            <numerusform>%n on a break</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n off shift</source>
        <translation>
            <numerusform>%n off shift</numerusform>
            <numerusform>%n off shift</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ExportDialog</name>
    <message numerus="yes">
        <source>Saved %n row(s) to %1.</source>
        <translation>
            <numerusform>Saved %n row to %1.</numerusform>
            <numerusform>Saved %n rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FloorEditor</name>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n seat</numerusform>
            <numerusform>%n seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MenuModel</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MerchantsPage</name>
    <message numerus="yes">
        <source>%n merchant(s)</source>
        <translation>
            <numerusform>%n merchant</numerusform>
            <numerusform>%n merchants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%n courier</numerusform>
            <numerusform>%n couriers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeButton</name>
    <message numerus="yes">
        <source>Not automatic in %n zone(s)</source>
        <translation>
            <numerusform>Not automatic in %n zone</numerusform>
            <numerusform>Not automatic in %n zones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, but for %n zone(s)</source>
        <translation>
            <numerusform>%1, but for %n zone</numerusform>
            <numerusform>%1, but for %n zones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeDialog</name>
    <message numerus="yes">
        <source>Still without a courier there: %n order(s). Trips already given go on.</source>
        <translation>
            <numerusform>Still without a courier there: %n order. Trips already given go on.</numerusform>
            <numerusform>Still without a courier there: %n orders. Trips already given go on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderForm</name>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrdersBehind</name>
    <message numerus="yes">
        <source>The newest %Ln order(s)</source>
        <translation>
            <numerusform>The newest %Ln order</numerusform>
            <numerusform>The newest %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation>
            <numerusform>%Ln order</numerusform>
            <numerusform>%Ln orders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PayPage</name>
    <message numerus="yes">
        <source>%n to settle with</source>
        <translation>
            <numerusform>%n to settle with</numerusform>
            <numerusform>%n to settle with</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlanCanvas</name>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n seat</numerusform>
            <numerusform>%n seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointsPage</name>
    <message numerus="yes">
        <source>%Ln point(s) ahead of %1</source>
        <translation>
            <numerusform>%Ln point ahead of %1</numerusform>
            <numerusform>%Ln points ahead of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) behind %1</source>
        <translation>
            <numerusform>%Ln point behind %1</numerusform>
            <numerusform>%Ln points behind %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PoolPage</name>
    <message numerus="yes">
        <source>%n in the open pool</source>
        <translation>
            <numerusform>%n in the open pool</numerusform>
            <numerusform>%n in the open pool</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bonus on the %n order(s) in the pool</source>
        <translation>
            <numerusform>A bonus on the %n order in the pool</numerusform>
            <numerusform>A bonus on the %n orders in the pool</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrinterNotice</name>
    <message numerus="yes">
        <source>%n job(s) waiting.</source>
        <translation>
            <numerusform>%n job waiting.</numerusform>
            <numerusform>%n jobs waiting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrintersEditor</name>
    <message numerus="yes">
        <source>%n job(s) waiting</source>
        <translation>
            <numerusform>%n job waiting</numerusform>
            <numerusform>%n jobs waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::QueueDialog</name>
    <message numerus="yes">
        <source>Discard %n job(s)?</source>
        <translation>
            <numerusform>Discard %n job?</numerusform>
            <numerusform>Discard %n jobs?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RecordsPage</name>
    <message numerus="yes">
        <source>%n difference(s) found</source>
        <translation>
            <numerusform>%n difference found</numerusform>
            <numerusform>%n differences found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportBoard</name>
    <message numerus="yes">
        <source>%Ln more in the export</source>
        <translation>
            <numerusform>%Ln more in the export</numerusform>
            <numerusform>%Ln more in the export</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPanel</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPicker</name>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantView</name>
    <message numerus="yes">
        <source>%n sold out</source>
        <translation>
            <numerusform>%n sold out</numerusform>
            <numerusform>%n sold out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 longer, for %n hour(s)</source>
        <translation>
            <numerusform>%1 longer, for %n hour</numerusform>
            <numerusform>%1 longer, for %n hours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantsPage</name>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%n restaurant</numerusform>
            <numerusform>%n restaurants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with hours that are not understood</source>
        <translation>
            <numerusform>%n with hours that are not understood</numerusform>
            <numerusform>%n with hours that are not understood</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReviewsPanel</name>
    <message numerus="yes">
        <source>%1 out of 5, from %n review(s)</source>
        <translation>
            <numerusform>%1 out of 5, from %n review</numerusform>
            <numerusform>%1 out of 5, from %n reviews</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindBar</name>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RotaPage</name>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation>
            <numerusform>%n shift</numerusform>
            <numerusform>%n shifts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ServingWindow</name>
    <message numerus="yes">
        <source>This console has %n device(s) connected. If it quits, no device can reach it and nothing is dispatched until it is opened again.</source>
        <translation>
            <numerusform>This console has %n device connected. If it quits, no device can reach it and nothing is dispatched until it is opened again.</numerusform>
            <numerusform>This console has %n devices connected. If it quits, no device can reach it and nothing is dispatched until it is opened again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dispatch goes on, with %n device(s) connected.</source>
        <translation>
            <numerusform>Dispatch goes on, with %n device connected.</numerusform>
            <numerusform>Dispatch goes on, with %n devices connected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettlementsPage</name>
    <message numerus="yes">
        <source>The latest %n settlement(s)</source>
        <translation>
            <numerusform>The latest %n settlement</numerusform>
            <numerusform>The latest %n settlements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settlement(s)</source>
        <translation>
            <numerusform>%n settlement</numerusform>
            <numerusform>%n settlements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n row to %1.</numerusform>
            <numerusform>Wrote %n rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SharingPage</name>
    <message numerus="yes">
        <source>%n device(s) connected now.</source>
        <translation>
            <numerusform>%n device connected now.</numerusform>
            <numerusform>%n devices connected now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StationsEditor</name>
    <message numerus="yes">
        <source>Another station takes over its tickets and %n item(s) of the menu.</source>
        <translation>
            <numerusform>Another station takes over its tickets and %n item of the menu.</numerusform>
            <numerusform>Another station takes over its tickets and %n items of the menu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SuggestionPane</name>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation>
            <numerusform>%n courier weighed</numerusform>
            <numerusform>%n couriers weighed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TablePanel</name>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n seat</numerusform>
            <numerusform>%n seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::VehiclesPage</name>
    <message numerus="yes">
        <source>%n bicycle(s)</source>
        <translation>
            <numerusform>%n bicycle</numerusform>
            <numerusform>%n bicycles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scooter(s)</source>
        <translation>
            <numerusform>%n scooter</numerusform>
            <numerusform>%n scooters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n car(s)</source>
        <translation>
            <numerusform>%n car</numerusform>
            <numerusform>%n cars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WebhooksPage</name>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%n kind</numerusform>
            <numerusform>%n kinds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WhatIfPage</name>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WorkedPage</name>
    <message numerus="yes">
        <source>The latest %n shift(s)</source>
        <translation>
            <numerusform>The latest %n shift</numerusform>
            <numerusform>The latest %n shifts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation>
            <numerusform>%n shift</numerusform>
            <numerusform>%n shifts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::HoverCard</name>
    <message numerus="yes">
        <source>%n order(s) waiting</source>
        <translation>
            <numerusform>%n order waiting</numerusform>
            <numerusform>%n orders waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%n courier</numerusform>
            <numerusform>%n couriers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n busy restaurant(s)</source>
        <translation>
            <numerusform>%n busy restaurant</numerusform>
            <numerusform>%n busy restaurants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop-off(s)</source>
        <translation>
            <numerusform>%n drop-off</numerusform>
            <numerusform>%n drop-offs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) needing attention</source>
        <translation>
            <numerusform>%n order needing attention</numerusform>
            <numerusform>%n orders needing attention</numerusform>
        </translation>
    </message>
</context>
</TS>
