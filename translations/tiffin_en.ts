<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
