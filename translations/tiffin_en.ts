<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
