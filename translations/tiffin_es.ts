<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Access</name>
    <message>
        <source>That is neither a pairing link nor an address such as https://orders.example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AccessRoutes</name>
    <message>
        <source>The field %1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a key by a login and a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a key by a pairing code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an account&apos;s password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose key this is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke this key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AccessWording</name>
    <message>
        <source>Administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kitchen screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does everything, with settings, accounts and webhooks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes orders, dispatches them, and acts for any restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs one restaurant: its orders, kitchen, menu and hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes, accepts and hands over one restaurant&apos;s orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooks one restaurant&apos;s tickets, pauses it and sells dishes out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sees and moves only that courier&apos;s offers and stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another system: orders, menus and couriers, but no settings or accounts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Accounts</name>
    <message>
        <source>Only staff have a login. A screen or a phone pairs by a code, and an integration holds a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A login has up to 100 characters and no spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login %1 is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager, a waiter or a kitchen screen needs a restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of account cannot be confined to a restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier&apos;s account needs a courier, and no other kind may have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an administrator of all cities may make or change an account of all cities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An account needs a name of up to 100 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An account of one restaurant or courier cannot be of all cities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the only administrator. Add another first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field kind is required.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Actors</name>
    <message>
        <source>The field actor must be administrator, dispatcher, restaurant, courier or customer. The last three may have an id, as in restaurant:7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this call shows which %1 it is for. Check its ids, or send the header Tiffin-Actor: %1:ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key cannot act for somebody else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A waiter cannot turn an order away. Ask a manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kitchen screen can only start an order and mark it ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An account of the kind %1 may not use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an administrator&apos;s or an integration&apos;s key may choose the actor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key may not use %1 as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AddressFinder</name>
    <message>
        <source>This city has no street map to find an address on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding addresses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>The closest address on the map is %1, but “%2” does not fit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no number %1 on %2. The closest is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no house numbers on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one door. Give a street and a house number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address is not on the map as written. The closest is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no street map to find the address on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no street or place of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address could be %1 or %2. Write it in full, with its district.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Adjustments</name>
    <message>
        <source>Someone else has just changed order #%1. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order has no such line, or it is already void.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantity of %1 must be from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would be left of order #%1. Substitute another dish, or have the order cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order&apos;s total is too large.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlertMarks</name>
    <message>
        <source>The main console has claimed this alert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has claimed this alert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alert can be snoozed for up to an hour.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlertWords</name>
    <message>
        <source>%1 running late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kitchen behind: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off route: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not moving: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s) not checked in</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late across the city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers turn back at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) silent at once</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Short of couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short of couriers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 past its word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due to open %1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) going round</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>waiting up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand the load to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 off shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept %1 for them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push %1 back %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the restaurant for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 in the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote %1 longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop intake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No idle courier is near</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n idle courier(s) near</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They keep what they carry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frees %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner finds a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers and customers expect it at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Turns away about %n order(s) until %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Tells some %n customer(s), until %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Trips are planned round it until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you know that it is open. It earns no points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We have lost your position. Please call in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have stopped. Is all well?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are off your route. Is a road closed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is running late. Please go straight there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>an action, and a zone</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the whole city</source>
        <comment>an action</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves %1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others +%1</source>
        <comment>the longest delay to another order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or it is cancelled at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen can start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>That alert has cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Api</name>
    <message>
        <source>The field %1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header Idempotency-Key must have 1 to 255 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There have been too many requests. Try again in %n second(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier&apos;s key does not open menus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant&apos;s key does not open the fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List restaurants, by id or nearest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a restaurant&apos;s dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List couriers, with their states and positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing an order needs the header Idempotency-Key, so that a repeat places no second one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those orders are somebody else&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List orders, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field limit must be 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field cursor must be the next of an earlier page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send an Idempotency-Key, so that a repeat orders nothing twice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The workbook is damaged or cut short. Save or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MB. Save the one sheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &apos;%4&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>%1 was first, and has changed the address of order %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has changed the notes of order %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has changed the time of order %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has released order %2 to the planner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it needs no courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is not at that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has put order %2 on hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and order %2 is back with the planner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has taken order %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has offered order %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has given order %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Name the database with --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace: a SQLite file or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup (default: a new file in the workspace&apos;s backups&apos; folder)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a file that is already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what was backed up as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is saved, but its records do not agree, so keep the older ones. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether consoles and servers take backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often they do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the schedule and the list as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace to replace, or a new file or an empty database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead though something is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only check the backup, and say what would be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has happened since the backup, so hold no order and drop no print job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what was lost and done as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was restored. To go ahead, add --yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies a whole workspace into one file, while it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists a workspace&apos;s backups, and sets their schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a backup in place of a workspace, and keeps what it replaces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BackupSchedule</name>
    <message>
        <source>Backups can be from an hour to a week apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep from 1 to %1 backups.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BackupWording</name>
    <message>
        <source>Scheduled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Checking the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup was interrupted, and nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup is a file. Name one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is part of the workspace itself. Name another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Name one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a database that is in use, or was not closed. Name another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Name another file, or add --replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last backup failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last backup&apos;s records do not agree, so the older ones are all kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %1, and its disk has %2 free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder that Tiffin can write in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backups&apos; folder %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BillRows</name>
    <message>
        <source>Dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discount, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Includes %1 tax on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax, %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BillText</name>
    <message>
        <source>There is no such bill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bill has already been paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager has withdrawn this bill. Look at the table again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has just split this bill. Look at its parts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bill has no part %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount must be above nothing and at most %1. Anything more is a tip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bill has from 1 to %1 parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A discount of more than 25% needs a manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the discount as a rate or as an amount, not as both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The discount is more than the dishes cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of this bill is paid. Undo its payments first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not been served, so cancel it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already comped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not comped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantity of %1 must be from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 has had nothing to pay for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not been served. Serve or cancel it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already marked part %2 paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bill is not wholly paid. Undo the payment and take it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1 is not paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With that tip, more would have been refunded than was paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a bill that is wholly paid can be refunded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bills</name>
    <message>
        <source>Part %1 has no dish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the dishes is not charged on this bill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A share of %1 must be from 1 to 999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody pays for %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bill has from 1 to %1 parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of this bill is paid, so the rest can only be split equally or go to one payer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bill&apos;s total is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dishes of table %1 have just changed. Look at the bill again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>The date must be a day such as 2026-12-24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bookings</name>
    <message>
        <source>A booking is for 1 to 99 guests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A booking lasts from 15 minutes to 12 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That time has passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A booking can be made up to a year ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A booking needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The booking&apos;s phone number is not a whole one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table for %1 is free at that time. Try another time, or name a smaller table and join another to it on arrival.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is already booked at that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such booking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That booking has lapsed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That booking&apos;s party has been seated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That booking was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>A certificate could not be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are not a PEM certificate and its unencrypted key: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate cannot be kept in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChangedDay</name>
    <message>
        <source>Demand can fall by up to 90% or rise by up to 300%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most 20,000 couriers can be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only %n courier(s) worked on that day, so no more can be taken away.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>an order&apos;s status is not its last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order made a move that follows from none of its others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s closing time does not match its status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s total is not its receipt&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a condition has no timer to end it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order has no details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s courier is not its live assignment&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line of an accepted order has no ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s recall does not match its tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s ticket is held with no timer to release it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order has left the kitchen with a ticket still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a visit has a table after its end, or none before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an item is outstanding with no live ticket, or after its visit&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a booking would never lapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order sends again one that did not fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an open offer has no deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a restaurant&apos;s rating is not that of its reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s adjustments do not fit its total or what was paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bill does not add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a restaurant&apos;s balance of points is not the sum of its entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the street map cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a zone&apos;s bounds are not those of its outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 in all, the first with id %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row of %1 is beyond their counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s receipt does not add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a route holds more at once than its courier can carry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order&apos;s stops are not those on its courier&apos;s route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>event %1 is missing from the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log ends at event %1 and its counter at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last checkpoints do not give the live rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a live row of %1 is not what the log says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check only this city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the report as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sound. Cities: %2, orders: %3, events: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every city was checked. Nothing is amiss in those that were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed the check; restore whatever is damaged from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifies a database, and recomputes all that it stores twice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cities</name>
    <message>
        <source>The setting %1 must be above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting %1 cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting trail_days must be from 0 to 3650.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A city needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a time zone; use a name such as Europe/Helsinki.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A city needs a currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a currency code; use one of ISO 4217, such as EUR or JPY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a country code; use two letters such as FI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dispatcher at the main console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CityCommands</name>
    <message>
        <source>The workspace: a SQLite file or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the database with --%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running, planned by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stopped, and no server runs it. Start it with tiffin start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may run. The workspace&apos;s servers take it up by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows in %2 tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log digest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It now belongs to that database&apos;s workspace, so name that with --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its id was taken there. Its keys still work, but links with city=%1 need city=%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its old rows stay sealed in %1 until you run tiffin sweep on that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still stopped. Start it with tiffin start --city %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new address is now the route of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move has left a copy here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed the old rows of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists a workspace&apos;s cities, their states and their databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the list as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops one city, while the servers go on with the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a stopped city run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a stopped city to another database, and verifies the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A postgresql:// URL, or a SQLite file, made if it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what was moved as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells a workspace the new address or password of one of its databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where that database is now reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the old rows that moves have left in a database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database that a city has left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CityGate</name>
    <message>
        <source>%1 This may or may not have been done.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CityMove</name>
    <message>
        <source>Handing the city over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retiring the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move was interrupted. Run it again to finish it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running, or is already being moved. Stop it first with tiffin stop --city %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a copy of the database that %2 is in. Name another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been handed over to %2. Finish that move first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sealing the city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the old copy of another city with the id %2. Remove it with tiffin sweep, or name another database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the table %2 is not what was copied (rows: %3, copied: %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not moved, and stays where it is. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log of its copy differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its copy fails tiffin check. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was started meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking the copy into use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switching the route</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CityReports</name>
    <message>
        <source>This report has no table &quot;%1&quot;. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CityUpkeep</name>
    <message>
        <source>%1 does not hold %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked as stopped, but a server has not let go of it yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its database does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route leads to the database at %1. To put a city there, use tiffin move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not checked. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClosingWords</name>
    <message>
        <source>Sales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voids and comps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bills and orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discounts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service charges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery fees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of that, not supplied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After refunds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portions voided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of voids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portions comped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of comps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not charged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net sales at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dine-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Still open, and not counted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing report %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2 the next day</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>Each line of a closed road needs two points or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which road is closed, in the field roads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One closure can cover at most 100 km of road, in 10,000 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotes can be lengthened by 1 to 180 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel can be slowed by 1 to 100 percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delivery radius must be at least 100 metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That condition has already ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end must be in the next 30 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the cause in at most 60 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most 200 roads can be closed at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConsoleCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL (default: the last one opened)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another computer&apos;s address or pairing link, in place of a workspace. Several, with commas between, stand in for each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city to show first, where the workspace has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first view: dispatch (the default), fleet, restaurant, kitchen, dining, manage or insights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark or light (default: the one last chosen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep trying a --db that cannot be opened yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin at the welcome page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no workspace at %1. A new one can be saved there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--city needs --db or --connect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--wait needs --db. With --connect the console always waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --db or --connect, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--redis needs --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the console; see tiffin --help for the commands that need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the console on a real workspace, as tiffin does with no command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cooking</name>
    <message>
        <source>%1 has just moved to another table. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ticket is waiting at this station.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen is already at work on this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This station still has a ticket for %1. Choose the station that takes over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen has no ticket for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already being made again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CopyField</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>There is no such dish.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CourierFields</name>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CourierMessages</name>
    <message>
        <source>There is no such message.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CourierNews</name>
    <message>
        <source>The address of order %1 has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes of order %1 have changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of order %1 has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stay where you are. %1 is coming for %n order(s): %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First ride to %1 and take over %n order(s): %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>When your bag is otherwise empty, take order %1 back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CourierWork</name>
    <message>
        <source>This offer has already been answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This offer was withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This offer has lapsed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order is not in your open pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are too far from this order to take it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Couriers</name>
    <message>
        <source>A courier needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier must be able to carry at least one order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier can act only for themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer a courier here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to carry %2 orders at once. Lower the capacity after that trip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle&apos;s label has %1 characters at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the vehicle %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still has order #%2. Finish it or give it to someone else first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Credentials</name>
    <message>
        <source>A password needs 8 to 200 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is too little memory to keep a password.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>A quotation mark on line %1 is not closed at the end of its cell, so it takes in the lines after it. Remove it, or save the file again from a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CustomerHistory</name>
    <message>
        <source>This is not a whole phone number. Start a foreign one with + and its country code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field cursor must be the next of an earlier page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such customer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Customers</name>
    <message>
        <source>The customer needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer&apos;s phone is not a whole phone number. Check its digits, and start a foreign one with + and its country code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another customer has that phone number. Search for it to find them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such customer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order needs the customer&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DayReader</name>
    <message>
        <source>%1 is a file, but a recorded day is a folder of four files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1 to read a recorded day from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the restaurant &quot;%1&quot; is not in restaurants.txt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the order %1 is ready before it is placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shift of %1 ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a day has only one row of parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name is longer than 100 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name, which is one word other than 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name %1 is already used in this day</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DaySpan</name>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the first and the last day</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DayTable</name>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, and a recorded day needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over 256 MB, which is too large for a recorded day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has no column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has the column &quot;%1&quot; twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has more values than the header has columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row ends before the column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a plain number such as 1234.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, which is not between %3 and %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, which is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has places such as %2, which must be metres with no mark between the thousands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Deliveries</name>
    <message>
        <source>This webhook is off. Switch it on first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such webhook.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeliveryTerms</name>
    <message>
        <source>%1 Cause: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deliveries are being taken until %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deliveries to or from %1 are being taken until %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries to %1 are paused until %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drop-off is %1 from %2, which delivers within %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drop-off is %1 from %2, which delivers only within %3 until %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least order for delivery to %1 is %2 %4. Add %3 %4 more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DemoCommand</name>
    <message>
        <source>How long orders arrive (default: for ever); a screenshot is taken then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated seconds to each real one (default 10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first view: dispatch (the default), fleet, restaurant, kitchen, dining, manage or insights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark or light (default: the one last chosen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run at full speed, save the window and exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open without the three simulated weeks before today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate those weeks into a folder and exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes a width and a height of at least 1024x600, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display; use --screenshot, or tiffin simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the console on a simulated city</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DemoHistory</name>
    <message>
        <source>Simulating the demo&apos;s earlier weeks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Nothing was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recorded day and a city of over 1,000 couriers or restaurants have no earlier weeks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot copy the demo&apos;s earlier weeks to %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiningWords</name>
    <message>
        <source>Table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guest changed their mind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entered by mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not good enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goodwill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Booked for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>till %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rushed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Directory</name>
    <message>
        <source>%1 still has order #%2. Finish or cancel its orders first; pausing it stops new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in order #%2, which is not finished. Mark it sold out for now, and remove it afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table that has not paid has %1. Mark it sold out for now, and remove it afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DispatchHistory</name>
    <message>
        <source>The limit must be from 1 to 1,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dispatching</name>
    <message>
        <source>Name at least one order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too late to undo that. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>Cannot open the display; check DISPLAY, or use tiffin simulate, which needs none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>That key was already used for another request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was done already, and its secret is shown only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role %1 may not send %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This engine does not know %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command needs a key of 1 to 255 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another server plans for this city now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Doorstep</name>
    <message>
        <source>This order is not on your route.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Order %1 has not failed, so it cannot be sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has sent order %2 again as order %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer of order %1 has been erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is another day, which numbers its orders afresh. Cancel this order and take a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it has no address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drop-off is not a latitude and longitude.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>%1 past its due time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>an arrival before and after</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect on arrivals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>It is UTF-8, but line %1 is in another encoding. Type that line&apos;s accents again, and save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding named %1. Try windows-1252 or UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exhibits</name>
    <message>
        <source>So far · %1 before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↓ from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the ends of a spread</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the first and the last hour</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the highest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>restaurants, menu, couriers, orders, settlements or ledger; or delivery-report, stages-report, fleet-report, estimates-report, restaurants-report, couriers-report or overrides-report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, ending in .csv or .xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this restaurant&apos;s dishes or orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only orders placed or settlements made from this day on, such as 2026-12-01</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the file&apos;s name and its number of rows as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--since takes a date such as 2026-12-01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No restaurant is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several restaurants are named &quot;%1&quot;. Add a comma and the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--since is for orders, settlements and the ledger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KIND is restaurants, menu, couriers, orders, settlements, ledger or a report such as delivery-report, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--restaurant is for a menu or orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file with --out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out names the database itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Writes restaurants, a menu, couriers, orders, couriers&apos; pay or a report as CSV or XLSX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: several are named &quot;%2&quot;. Give one of the ids %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: none is named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-12-01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--hours takes two hours of the day, such as 11-14.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report&apos;s last day (default today, and --since a week before)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these hours of a report&apos;s days, such as 11-14</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this zone&apos;s orders in a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this courier&apos;s orders in a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of a report&apos;s tables, or figures (default: all in a workbook, the first in a CSV file)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reports are %1, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>A restaurant can export only its own menu and orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cursor is not one that this list gave.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FailedDeliveries</name>
    <message>
        <source>When your bag is otherwise empty, take order %1 back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 has not left its restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has sent order %2 back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is still with %2. It can go back once it has been taken over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FleetCheck</name>
    <message>
        <source>a courier&apos;s balance is not the sum of their entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a settlement is not the sum of its entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cash booked for an order is not what was due at its door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tip booked for an order is not its receipt&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a courier was paid for an order that was never picked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a courier&apos;s shift is not the one on record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search index does not match an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search index does not match a customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an order&apos;s offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an entry of the ledger</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Floor</name>
    <message>
        <source>There is no such table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 already has a party.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is reserved for another party.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is being cleaned. Mark it ready first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 still has a party.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is ready already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FloorPlanRules</name>
    <message>
        <source>A table needs a name of up to 12 characters, with no plus sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An area&apos;s name can have up to 40 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 must have from 1 to 99 seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 must be at least 2 squares each way, and lie within the plan&apos;s 120 by 120.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant can have up to 500 tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tables are called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables %1 and %2 overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the tables is not on this floor plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 has a party, so it cannot be removed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is booked. Move or cancel its bookings first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 has a party, so it cannot be renamed yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Founding</name>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another city was being added. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds another workspace. To add to that, name it with --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workspace needs a place to be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GeoJson</name>
    <message>
        <source>This is a shapefile, a GeoPackage or an archive. Export it as GeoJSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is KML or other XML. Export it as GeoJSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1 at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s coordinates are in %1. Export it again as WGS 84 (EPSG:4326).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is TopoJSON or Esri JSON. Export it as GeoJSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This JSON is not GeoJSON: it has no type and no features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2. Write one such as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its amounts are in %1, and this city&apos;s are in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dispatch mode &quot;%1&quot; is none of automatic, suggest_only and off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature %1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features %1 and %2 are both named %3. Rename one, or join them in a MultiPolygon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no Polygon or MultiPolygon. Points and lines cannot be zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n feature(s) with no polygon.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is over 20 MB. Keep only this city&apos;s zones in it, and simplify them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GeoJsonShapes</name>
    <message>
        <source>Its coordinates are not nested as its type says. A Polygon is a list of rings, each a list of [longitude, latitude]; a MultiPolygon is a list of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coordinate is not a number: it is empty, or text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in degrees, so the file is probably projected. Export it again as WGS 84 (EPSG:4326).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has its latitude first. GeoJSON puts the longitude first, so swap them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over 300 km from this city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hole lies outside its polygon. Separate parts belong in a MultiPolygon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One polygon lies inside another. A hole comes after its outer ring, in the same polygon.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ground</name>
    <message>
        <source>The database has no such city.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GuestLinkDialog</name>
    <message>
        <source>Guests at table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired tablets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tablet is paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair one to leave on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tablet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace is not shared, so no phone or tablet can reach it. An administrator can share it in the Manage view, under Sharing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat a party here first. Each party gets a link of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests scan this to order, call a waiter and ask for the bill. It follows them to another table, and stops working when they have paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A paired tablet orders for whoever is seated here, and can do nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan this with the tablet, or open %1 on it and type the code. It is good once, until %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s tablet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests&apos; link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tablet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GuestRoutes</name>
    <message>
        <source>That party is no longer at this table, so nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Guests</name>
    <message>
        <source>This link&apos;s visit is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bill has been made. Ask a waiter to order more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Halts</name>
    <message>
        <source>%1 has left this database. If its move was interrupted, run tiffin move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being moved to another database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been stopped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryNotice</name>
    <message>
        <source>This city&apos;s last three weeks are ready, for reports, leaderboards and what-if.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating this city&apos;s last three weeks, for reports and leaderboards: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the demo again with them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hours</name>
    <message>
        <source>The field day must be a date, such as 2026-12-24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a holiday. Write 2026-04-03, or 12-25 for every year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours not understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open until late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A holiday needs its first and last day, written as 2026-12-24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A holiday cannot end before it begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A holiday that returns every year must be shorter than a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No month has a day %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range that ends in %1 needs a year to start in, and no later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They name no days and no times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They say when it is closed, but not when it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a comment in place of hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours after “||” are not worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names no days, so it would undo the hours before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” gives the same days other hours. Put a comma between two spans of one day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a semicolon before it to replace those days&apos; hours, or a comma to add to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The days differ from one language to another. Use Mo, Tu, We, Th, Fr, Sa and Su.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a time of day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no closing time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could be morning or evening. Use the 24-hour clock, as in 09:00-17:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a span within 24 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 until late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3rd %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4th %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5th %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) after %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Easter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>week %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one week in %1 of weeks %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holidays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>days, and a period</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>also %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but as above on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that follow the sun are not worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>School holidays (SH) are not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They say that the hours are unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a day, a month or a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could be a date or a time. Write a date as Dec 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment has no closing quotation mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” means nothing in opening hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They break off before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cannot be read from “%1” on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>A CSV file or an XLSX workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose dishes or orders the rows are, where they do not say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet of a workbook that has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which heading is which column, as in &quot;name=Ruoka;price=Hinta&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the rows as understood and the errors as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook has the sheets %1. Name one of them with --sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--columns takes COLUMN=HEADING, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has no heading &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not Unicode, and is read as %1. If its letters come out wrong, name another with --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Use --restaurant NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has the headings %2. %3 Use --columns &quot;COLUMN=HEADING&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These columns are ignored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning, line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error, line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported. Correct each error, starting with line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no rows to import below its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run, nothing is changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports restaurants, a menu, couriers or orders from a table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedCouriers</name>
    <message>
        <source>&quot;%1&quot; is not a vehicle. Write bicycle, scooter or car.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bike is taken for a motorbike. Write bicycle if it has pedals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the device id. Format the column as text, and enter it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a courier named %1 already. With another phone, this one is added beside them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phone is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has the same phone. Each courier needs their own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedItems</name>
    <message>
        <source>&quot;%1&quot; is not on the menu. Add it there, or move it to the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not on the menu. Is it %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedMenu</name>
    <message>
        <source>Line %1 has the same dish with other details. Keep one, or give each its own name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedNumbers</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or a thousandth of that. Write it with no mark between thousands, and no more decimals than it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price &quot;%1&quot; is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2, this city&apos;s currency: &quot;%3&quot; is not understood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price &quot;%1&quot; is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more decimals than %2 has. Round it, and write no mark between thousands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price %1 is rounded to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to a billion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude, from -90 to 90.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a longitude, from -180 to 180.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedOrders</name>
    <message>
        <source>&quot;%1&quot; does not say whether the courier takes money. Write paid or cash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phone is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order #%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has the same reference. Put all of an order&apos;s items in one row, or give each order its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That reference is already %1, for another phone. Correct one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That reference is already %1, whose details differ and stay as they are. For a new order, give a new reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same as %1, which has ended, so it is not placed. To order it again, give it a reference or a due time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menu has several dishes named &quot;%1&quot;. Give each its own name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items and the notes are longer than 1,000 characters together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has passed. Give a later time, or leave it empty for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its status is %1, so it is not placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same as line %1, and is placed as a second order.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedPhones</name>
    <message>
        <source>A spreadsheet has rounded this phone number to %1. Format the column as text, and enter the number again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension of %1 is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to have lost its first 0 or +, and is read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one whole phone number. Check its digits, and start a foreign one with + and its country code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may have been rounded by a spreadsheet. Check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not like the numbers that are in use. Check it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedRestaurants</name>
    <message>
        <source>The hours are not understood, so they are kept and flagged. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has the same name and place, and other details. Keep one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a %1 somewhere else, so this one is added as another branch. If it has moved, edit it instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedRow</name>
    <message>
        <source>The %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0, 0 is no place. Give the real coordinates, or only an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an address, or lat and lon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Correct the address, or give lat and lon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latitude and the longitude have changed places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This place is about %1 km away. Check its coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same as line %1, so it counts once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedTimes</name>
    <message>
        <source>&quot;%1&quot; is not understood as a time. Write it as 2026-12-31 18:30, or as 18:30 for today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date could be %1 or %2, and the file has dates of both kinds. Write it as one of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date is read as %1, as is usual in this country. If %2 is meant, write that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no time of day. Add one, or leave the cell empty for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks skip &quot;%1&quot; when they go forward. Choose another time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes twice, as the clocks go back. Write %2 or %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>Only an administrator can import that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is given twice, or is not one of this kind of table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import takes at most %L1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row needs one cell for each column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported. A preview says what is wrong on these lines: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InitCommand</name>
    <message>
        <source>A SQLite file, made if it is missing, or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the city in this other database, and its route in --db</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time zone, such as Europe/Helsinki</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its currency, such as EUR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its country, such as FI, by which phone numbers are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to each delivery, such as 3.50 (default 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An invented street map in place of --osm, for trying Tiffin out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add all the map&apos;s eateries as restaurants (default: none is added)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let its administrator&apos;s key open all the workspace&apos;s cities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the city&apos;s id and the key as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a currency code; use three letters such as EUR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--delivery-fee takes an amount such as %1, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none, so times are by the straight line; add one with tiffin map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eateries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is an administrator&apos;s. Keep it now, since it is not shown again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--eateries needs a map; name one with --osm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --osm or --invent, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a new workspace, or one more city in one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InterventionPreviews</name>
    <message numerus="yes">
        <source>The %n order(s) in the bag must still be delivered, or handed over.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not expected by that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on its way. The time changes only when it counts as late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen has started it, so the food will wait at the restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Interventions</name>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>The JSON must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>base64 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an RFC 3339 time with its offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an amount in the city&apos;s currency, as a decimal string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a three-letter currency code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is malformed at byte %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keyring</name>
    <message>
        <source>Too many wrong keys have come from this address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key is not known here. It may have been revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a key, sent as Authorization: Bearer KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key&apos;s city is not served here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The name of this catalogue&apos;s language, in that language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who or what translated this catalogue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LanguageOption</name>
    <message>
        <source>--language takes one of %1, with or without a region as in es_MX, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1, with or without a region as in es_MX (default: the system&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LayerPictures</name>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>couriers to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–2 short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3+ short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to 5 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to 15 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over 15% slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>35%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>70%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 due / %2 free in 10 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late / %2 live</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>about %n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demand and supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next half hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planner&apos;s cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused or stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet: draw one under Zones, below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the genetic policy searches cell by cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last plan had no order to place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>searched on its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lapsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last 5 min</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>%1 was first, and has settled with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to settle with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balance of %1 has changed. Look at it again before you settle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction needs an amount above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction needs a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still carries order #%2. Settle once it is delivered or handed over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>The server does not know this console&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2, and not as Tiffin does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows a certificate other than the one that this console knows. If its certificate was replaced, use a new pairing link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>The HTTP server could not start: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is over this route&apos;s limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many connections are open. Close some, or try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request may have %1 headers, in %2 bytes with its first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many large bodies are on their way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request was left unanswered.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveQueries</name>
    <message>
        <source>Name at least one order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it needs no courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveWire</name>
    <message>
        <source>The server named no city.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LoadTakers</name>
    <message>
        <source>Nothing has been heard from %1&apos;s phone lately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on a break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is dedicated to another restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A load goes to another courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier who is at work has room for this load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has no room for %n more order(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s phone is silent, so the load may be somewhere else by now. Call them first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LocalText</name>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date&apos;s format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ft</source>
        <comment>a distance in feet</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mi</source>
        <comment>a distance in miles</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Tiffin dispatches a city&apos;s food deliveries.

Usage: tiffin [COMMAND] [OPTIONS]

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Each command takes --help. Example:
  tiffin demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See tiffin %2 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.

Usage: tiffin %2 %3

%4
Example:
  tiffin %2 %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &apos;%1&apos;. See tiffin --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapChoice</name>
    <message>
        <source>--centre takes a latitude and a longitude, such as 60.17,24.94, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no cities or towns; give the area&apos;s middle with --centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no city or town called %2; name one with --area (such as %3), or give --centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several places are called %1, and the largest is taken. For the next, use --centre %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OpenStreetMap extract, as from download.geofabrik.de</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The town to keep of it (default: all of a city&apos;s extract, or else the city)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of the area to keep, in place of --area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the area reaches each way, up to 30 (default 8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --area or --centre, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An area needs a map; name one with --osm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping %1 km each way from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2 km; streets: %3, addresses: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the map; with hours: %2, understood: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what the map holds as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the database with --db and the map with --osm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eateries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds or replaces a city&apos;s street map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapCoverage</name>
    <message>
        <source>None of the restaurants is on that map. Choose another area, or correct the place of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants that are off this map, whose rides are timed only roughly: %1, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>The list names one dish twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the dishes is not on this restaurant&apos;s menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dish is in that category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each option of %1 needs a name, and so does its group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice can meet the least and most of %1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dish needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stock of %1 cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two options named %2. Give each its own name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such dish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That dish is on another restaurant&apos;s menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer on the menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is nearly sold out: only %2 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 choices of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have one of the chosen options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price of %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>Nothing of this city&apos;s past is on record yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Neighbourhoods</name>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South-east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North-east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NightlyCheck</name>
    <message>
        <source>The check could not be finished. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No check is waiting for a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another server has taken this check over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OnlineSearch</name>
    <message>
        <source>The search server does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrderEdits</name>
    <message>
        <source>An order is wanted at a set time or as soon as possible, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of order %1 has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes of order %1 have changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of order %1 has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would change nothing about order %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrderFace</name>
    <message>
        <source>The kitchen is not done with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer collects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered to a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the door %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arriving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adjusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrderFields</name>
    <message>
        <source>The restaurant has already accepted it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the parcel costs the customer, beside the delivery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The merchant’s own number, if it has one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door code, floor, allergies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↓ choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ from Dishes to change them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+1–4 kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+C cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+P paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the customer’s phone number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the customer’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a suggested address, or drop the pin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add at least one dish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a time to come, such as 19:30 or tomorrow 12:00, or leave it blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this dish with Enter, or clear it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrderStatus</name>
    <message>
        <source>%1 has already accepted this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already started preparing this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already marked this order ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already picked up this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already handed this order over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already rejected this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already cancelled this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already reported this delivery as failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not accepted this order yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>preparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That order is somebody else&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order is %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order cannot go from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not move an order from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrderStories</name>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The span must end after it begins, within two days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cursor is not one of this list&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ordering</name>
    <message>
        <source>No courier has taken this order yet. Assign one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no room for another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order is not on your route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejecting, cancelling or failing an order needs a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preparation time must be from zero to a day.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OsmFile</name>
    <message>
        <source>%1 has no roads in the chosen area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no roads that couriers can use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the streets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That much of %1 is too large for one city&apos;s map; choose a smaller area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an OpenStreetMap file in PBF or XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short, as an unfinished download is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the map file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a map file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, not a map file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an archive that must be unpacked first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds changes to a map, not a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has bad XML on line %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in version 0.6 of OpenStreetMap&apos;s XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the map was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for cities and towns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>The outline crosses itself at %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parts of the outline cross at %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An outline needs at least three different corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A corner is not a latitude and longitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline is over 300 km across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline has more than 5,000 corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline encloses less than 100 square metres.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Overrides</name>
    <message>
        <source>That order is not waiting to be delivered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 has already been picked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch needs at least two orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is not in a batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other courier can take this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier can take these orders together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This courier is off shift or has sent no position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>The day</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OwnPosition</name>
    <message>
        <source>Only a courier&apos;s own key has a position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lat must be from -90 to 90, and lon from -180 to 180.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackedMap</name>
    <message>
        <source>The street map is damaged; add it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later Tiffin saved the street map, so upgrade this one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>The record of that moment is damaged, or was made by a newer Tiffin.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>By voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read these stops out, then press Told. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They get trips once they sign on from their phone, or you sign them on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Drag an order onto this courier to assign it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders in the bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dedicated to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked to wait near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being redone, so wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pin at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid, so nothing to collect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect %1 in cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>handed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batched for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split off to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put on hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops reordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trip approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 signed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still with %1. %2 is riding there to take it over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taking it back to the restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent again as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is overdue for a courier, so the planner is looking farther away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is overdue for a courier, so the planner is also allowing longer batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner cannot find a courier. Assign one yourself, or call the customer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>a restaurant and a customer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is on shift, so there is no arrival time. Sign a courier on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivered in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives %1</source>
        <comment>in 5 min</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to collect %1</source>
        <comment>in 5 min</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody cooks it until it is accepted. If %1 has no screen, read it out to them and press Accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a name and a phone</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the same trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned by hand. The planner leaves it alone until it is released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hold. It gets no courier until it is assigned or released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is on shift. It waits until a courier is signed on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic dispatch is off here. It gets a courier only when you assign one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner offers it once a courier leaving then would arrive as the food is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After %n failed offer(s) it is in the open pool, for any courier nearby.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n wrong PIN(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delivered on the customer&apos;s PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the photo at the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivered on a photo, since erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracking link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it, or send it to the customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with fees and tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>planned by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says that an order takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None at the moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not understood, so orders are taken at any time. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Single trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 decided at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why no batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shares the trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner suggests %1. Nobody is offered it until you approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cost in minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chose them at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They could collect it soonest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>click to preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickup at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Paging</name>
    <message>
        <source>The field limit must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field cursor is not one that this list gave.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pairing</name>
    <message>
        <source>There is no such courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code has just been used or has run out. Ask for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not for what is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PartyDialogs</name>
    <message>
        <source>Seat %1 at table %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat a party at table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party at table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as an allergy. Cooks see it on the table&apos;s tickets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen has already started it, so it does not return to stock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the parties at tables %1 and %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They become one party of %1 with one bill, which can still be split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the party at table %1 left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has nothing to pay. The table will need cleaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the booking of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table is released, and its name, phone and note are erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the booking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PastAnswers</name>
    <message>
        <source>This order had not been placed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not kept for past moments. Go back to live to see it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PastCity</name>
    <message>
        <source>The parts of that moment do not fit together. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PastDay</name>
    <message>
        <source>The field day must be a date such as 2026-05-15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no orders on %2. Its latest day with any is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has had no orders yet, so there is no day to run again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>%1 is not a whole phone number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Customers&apos; waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food cooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier&apos;s time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier&apos;s profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover for the area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later trips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long customers wait beyond the soonest that their food could come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long food stands ready or rides around.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the trip keeps the courier from other work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the courier rides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier&apos;s load, usual areas and acceptance, and how old their position is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the courier&apos;s absence costs the orders still to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delay to the courier&apos;s other planned trips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near-equal costs go to the courier who has been idle longest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nearest courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>genetic search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own judgement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kitchen behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves no time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delays a meal by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delays no meal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A meal would be %1 later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The detour is too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room in the bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate trips cost less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stops are in a new order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer theirs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sooner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer collects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept from the planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a break until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking food back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going for a load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has an offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going to collect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order that has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop off %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>A delivery needs a drop-off, in the field dropoff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field dropoff is not a latitude and longitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new order is paid or has cash due; it cannot be refunded yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parcel has no menu lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order needs at least one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line&apos;s quantity must be from 1 to 999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set time must be in the next 90 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drop-off is over 300 km from %1. Check its latitude and longitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only staff can give a discount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a parcel has a price for its goods. Others are priced by their lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order&apos;s total is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has paused taking orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is closed when this order would have to start (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It next opens at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its hours have no opening in the next year.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PointRules</name>
    <message>
        <source>The points and the daily cap of %1 must be from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margins of the tasks must be from zero to four hours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PointWords</name>
    <message>
        <source>Check-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparation time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accurate order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt hand-over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in each day, within %1 of opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the food ready within %1 of the time you give, or push it back before then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a delivery ready when the courier can take it, and not before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a delivery as it was ordered, with nothing voided, swapped or refunded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand the food over within %1 of the courier&apos;s arrival.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark dishes sold out in time: %1 deliveries in a day, and nothing turned away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked in on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready within %1 of the time given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready when marked ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivered as ordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed over in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything ordered could be served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked in %1 after opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dispatcher checked in for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order went unanswered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen did not mark it ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finished dish was recalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier waited %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier waited %1 after Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready %1 before the time given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready %1 after the time given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushed back when already %1 overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something was voided, swapped or refunded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shut again just after checking in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order was turned away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reported by another system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done, and the day&apos;s cap is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken back: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a task, and why it has its points</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>points, and an order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month&apos;s format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>from one day to another</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the whole period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the end of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>The month must be one such as 2026-12.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintJobs</name>
    <message>
        <source>That job has been printed, discarded or sent elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report needs at least one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another printer of the same restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer is busy, or an earlier job comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That job has had no such claim.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrinterState</name>
    <message>
        <source>Not answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not answering. Check its power and its network cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of paper. Put in a roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cover of %1 is open. Close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has stopped. Clear any jam, and switch it off and on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing sends to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No computer is sending to %1. Open its jobs on one that can reach it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Printers</name>
    <message>
        <source>A printer&apos;s address is an IP address or a host name, with no port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is printed to link-local, multicast or metadata addresses. Give the printer a fixed address on your network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A printer&apos;s name has 1 to 40 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port is from 1 to 65535. Most printers use 9100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A printer&apos;s line has 24 to 64 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant has at most 30 printers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A printer is already called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printer takes receipts. A manager can set one up under Setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The station %1 prints on %2. Give it another printer, or none, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs wait for %1. Send them to another printer or discard them first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>A photo may be %1 KB at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The photo must be a JPEG file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PIN is four digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong PINs. Deliver with a photo instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the customer&apos;s PIN or a photo: one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This delivery needs the customer&apos;s PIN or a photo.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PublicLines</name>
    <message>
        <source>Order from 1 to 30 dishes at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order from 1 to 20 of a dish at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note has at most 200 characters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>%1 to %2</source>
        <comment>the ends of a spread</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rearrangement</name>
    <message>
        <source>%1 is not on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on a break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not answered another offer yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A route must hold each of its stops once, with every pickup before its drop-off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would carry %2 orders at once, and has room for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReceiptSlips</name>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of which tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT DELIVERED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CASH DUE %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of which tax %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid in cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid by card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WITHDRAWN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reception</name>
    <message>
        <source>%1 Or it is of a city that is not running just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login or the password is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account has no login. An administrator can give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present password is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code is wrong, used or too old. Ask for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>There is no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This customer&apos;s order %1 is still under way. Finish or cancel it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecoverCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the account one of all the workspace&apos;s cities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the key and the code as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account had all the keys that it may, so its oldest was revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is shown only this once, and the code lasts ten minutes. Earlier keys still work, so revoke any that are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a city&apos;s administrator a new key and a pairing code, also while it is served</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Redis</name>
    <message>
        <source>Tiffin does not speak TLS to Redis. Use redis:// on a private network, or through a tunnel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Redis address is redis://[USER:PASSWORD@]HOST[:PORT][/NUMBER], with the password&apos;s punctuation percent-encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refuses the password or the database&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RedisChoice</name>
    <message>
        <source>Share couriers&apos; positions with the database&apos;s other servers, through redis://HOST:PORT</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refunds</name>
    <message>
        <source>A refund needs an amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been paid, so nothing can be refunded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that was paid has already been refunded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 %2 of what was paid is left to refund.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Relief</name>
    <message numerus="yes">
        <source>Stay where you are. %1 is coming for %n order(s): %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First ride to %1 and take over %n order(s): %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 carries nothing that could be handed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already off shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A load goes to another courier.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reorder</name>
    <message>
        <source>This courier&apos;s stops have changed meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 must be picked up before it is dropped off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a courier who has stops to make.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A recorded day has no streets: couriers ride in straight lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first minute is shown as 09:00.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>A day in the format of the Meal Delivery Routing Problem library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the three solution files (default: solution)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riding an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a recorded delivery day through the engine, and writes its solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportPaper</name>
    <message>
        <source>None in this period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read this report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a figure&apos;s name and meaning</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>Delivery times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the minutes went</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awaiting pickup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last ride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders on the trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival, after its estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival, after its estimate at pickup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready, after its estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready, after the restaurant&apos;s word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost to a stock-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained on the prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In no zone, or collected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of another on its route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant sees only its own reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much sooner the order was expected just after the override than just before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much sooner than predicted it arrived, or was expected when it was next overridden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that were delivered or collected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that were rejected or cancelled, or failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of ended orders that were rejected or cancelled, or failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of deliveries that arrived after their target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean click to door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From placing to the door, over deliveries that were wanted now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median click to door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of the deliveries that were wanted now took no longer from placing to the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From placing until the restaurant accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From accepting until the food is ready, or is picked up if nobody marked it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From ready until a courier picks it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From pickup until the last stop that the courier makes for another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the pickup or that last stop until the hand-over at the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trip lasts from an empty bag to an empty bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that were picked up, over their trips. An order on a trip of three is a third of a trip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time on shift, less breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders a courier hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that were picked up, over the time on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of offers that were accepted, were declined or lapsed, counted once for each order in them. It opens the orders of those not accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached the pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of accepted deliveries that were ever in the open pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the ledger booked in the period, with bonuses, tips and corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay over the time on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival missed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the arrival was from the estimate shown at acceptance, either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From pickup, missed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the arrival was from the estimate shown at pickup, either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready missed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ready time was from the estimate shown at acceptance, either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own word missed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ready time was from the restaurant&apos;s last word, either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within 5 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of arrivals within 5 minutes of the estimate shown at acceptance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later than estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much later than the estimate at acceptance orders arrived, on average. Below zero, they came sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completed orders with their tax, less delivery fees, tips and refunds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables&apos; bills that were paid in the period, less their refunds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From accepting, or from a scheduled order&apos;s start, until it was marked ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a courier&apos;s reported arrival until the pickup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the reviews of these orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its opening hours in which a restaurant was neither paused nor late to check in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost to stock-outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that were rejected or cancelled as out of stock, and tries to order a sold-out dish. It opens the former.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that an override named, and the others on the routes that it changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected gain an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much sooner an order was expected just after its overrides than just before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much sooner an order arrived than was predicted just before its first override. Below zero, it is a cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gains of all those orders, less their costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by hour of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By where the order was going</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers&apos; hours and pay belong to no zone or restaurant, so this filter leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The median and its spread, beside the share cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How they ended, by when they were placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long deliveries took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes from placing to the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why orders were cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With rejected orders and failed deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes by stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They add up to the mean click to door, beside the share cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders for each trip and each courier hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share accepted, beside the share of orders that reached the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival estimates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean miss, as shown at acceptance and at pickup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready estimates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean miss, beside that of the restaurants&apos; own word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes after the estimate at acceptance; below zero is sooner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When orders arrived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When food was ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The busiest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of orders and of tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparation and waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean minutes, beside the rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening hours, tables&apos; bills and refused orders belong to no zone or courier, so this filter leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trips and pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay is by when it was booked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By kind of override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes gained for each order; below zero is a cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over all the orders that overrides touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gain is measured against a prediction, which has errors of its own: compare it with how much later than estimated all orders arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field most_rows must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report&apos;s days are dates such as 2026-12-01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period ends before it begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report covers at most %1 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hours are two different ones from 0 to 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city&apos;s clocks skipped that day.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RestaurantNames</name>
    <message>
        <source>No restaurant is named &quot;%1&quot;. Correct the name, or add the restaurant first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several restaurants are named &quot;%1&quot;. Write %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant can import only for itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has closed for good.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Restaurants</name>
    <message>
        <source>A restaurant can act only for itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has closed for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preparation time must be from zero to a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A business day must begin at a whole minute of the day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant can have %1 holidays. Remove some that are over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an administrator can rename or move a restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pause must end in the future.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy mode must end in the future.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delay must be from a minute to three hours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>There is no workspace in its place, so nothing is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file in its place cannot be read, so all that happened after the backup is lost. Customers erased and keys revoked since then come back. The file is kept under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces another workspace, whole. Orders in that one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order has changed since it was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that happened since is lost. Orders placed: %1. Changes in all: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup holds %1. Orders in it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cities are not in it, and are removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cities cannot be reached, so what they lose is not known: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it replaces is kept as one more backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its records do not all agree. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders put on hold, since they may have been delivered: %1. Release or close each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting print jobs dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys revoked again: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customers erased again: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close these orders, and then erase their customers again: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was replaced is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running. Close every console and server of the workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a shard of the workspace %2, and this is no backup of that shard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot set %1 aside: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the workspace itself. Name a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing it with the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readying the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up what it replaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was restored, since the workspace could not be backed up first. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Putting the backup in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The restore was interrupted, and nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be restored. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or is no backup. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no city.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>A rating is from 1 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order&apos;s customer has been erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff have moderated this order&apos;s review, so it cannot be written again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order has no review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a delivered order can be reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order has already been reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the customer can change a rating. Staff can remove the review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rota</name>
    <message>
        <source>A shift must end after it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shift cannot end in the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shift lasts %1 hours at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shift can be planned a year ahead at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shift can be planned for 1 to %1 weeks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a shift at that time on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That shift has begun. End it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That shift is over or cancelled already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Course %1 is still held. Fire that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of course %1 is held for table %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A course is from 1 to 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of course %1 is still waiting for a cook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>%1 was first, and their route has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was first, and has changed the route of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrival is at one restaurant or at one order&apos;s door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That door is not on this courier&apos;s route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not waiting for work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Routing</name>
    <message>
        <source>%1 is a shard of the workspace %2. Name that one instead, or make the shard the home with tiffin rehome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has moved to another workspace; name it with --db %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace already has %1, as city %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no city yet; add one with tiffin init.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace has no city %1; --city takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace has several cities; choose one with --city: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route of %1 leads to %2, which does not hold it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rush</name>
    <message>
        <source>Orders can arrive for 1 to 10,080 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated city can have 1 to 200,000 couriers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated city can have 1 to 200,000 orders an hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has too few eateries, so the simulator added %1 along its streets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No road reaches %1 of the map&apos;s eateries, so the simulator left those out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has too few addresses, so the simulator added homes along its streets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The streets are real; the menus, prices and people are invented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an invented city, made from seed %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SavedPairings</name>
    <message>
        <source>Cannot write %1 (%2), so this console must sign in again next time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScratchFolder</name>
    <message>
        <source>Cannot make a folder in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScreenMemory</name>
    <message>
        <source>This computer has no record of how %1 was opened. Open it again, and then switch this on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin kitchen screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Together they would be more than 99 guests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is already this party&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That table is not this party&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is the party&apos;s only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 has ordered %2. Make its bill, or cancel what was not served.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>%1 has 100 keys already. Revoke one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no login, so a password would open nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field hash is not Argon2id with 64 MB, 2 passes and 1 lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password has just been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such key. It may be revoked already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such account.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain HTTP on loopback, and TLS on any other address. Port 0 takes a free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What links and QR codes start with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak TLS with a generated certificate, on loopback too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak TLS with this certificate and its chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate&apos;s private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak plain HTTP to a proxy, and believe its X-Forwarded-For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve only this city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the addresses as one JSON object once it listens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--listen takes HOST:PORT, such as 127.0.0.1:8470.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--public-url takes an address with no path, such as https://orders.example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--certificate and --key go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind a proxy, the certificate is the proxy&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No city runs that could say where to listen; give --listen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links start with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the engine without a window, for screens, phones and other systems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The map has no street that both bicycles and cars can use.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShardWatch</name>
    <message>
        <source>The database %1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The port must be from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the address by which phones and screens reach this computer, such as https://orders.example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The public address must start with https://, since keys and customers&apos; details travel by it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The public address may have only a host and a port, with no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose both the certificate&apos;s file and its key&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>It is a folder. Choose a CSV or XLSX file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB. Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1. Save the table as CSV or XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is encrypted. Save a copy without a password, and import that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an old Excel workbook (.xls) or another old Office file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a web page or XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rich text (RTF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither text nor a workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty. Save or export the table again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns or %2 million cells. Copy the table to a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Shifts</name>
    <message>
        <source>A shift cannot end in the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a dispatcher can sign a courier on by voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier who works by voice needs a place to start from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a courier who works by voice is given a place. Others report their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place is not a latitude and longitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A break lasts from a minute to %1 hours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SideTrips</name>
    <message>
        <source>There is no such side trip.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>%1 does not answer as Tiffin does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another computer&apos;s address must start with https://, or anyone on the way could read what is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>How long orders arrive (default 60, or a whole recorded day)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the day in this new SQLite file or postgresql:// database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run in real time through these servers, in the empty city whose administrator&apos;s key is in TIFFIN_KEY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulation was interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minute %1, live orders: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled, rejected or failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to door, mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to door, 90th percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted without the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate&apos;s median error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick, 99th percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log digest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not go with --connect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--connect needs an administrator&apos;s key in the variable TIFFIN_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot store the day (%1). %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a simulated city without a window, until its orders are finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulator needs an administrator&apos;s key of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has restaurants or couriers, which may be real; simulate in a new city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no street map; make a city with tiffin init --invent 1 or --osm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now through %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link has dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating %1 through %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SimulatedDay</name>
    <message>
        <source>The database %1 already holds a city; name a new one for a simulation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SimulatedDrills</name>
    <message>
        <source>That drill is already running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No simulated kitchen is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map has no bridge or street that couriers use.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlipActions</name>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for %1, which has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlipPainting</name>
    <message>
        <source>%1 could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>%1 x %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COPY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have printed before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the width is right, these arrows are on one line and reach both edges:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the code page is right, these are three pairs of letters:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other writing prints as an image:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlowQueries</name>
    <message>
        <source>Too many long queries are waiting. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sockets</name>
    <message>
        <source>Tiffin cannot listen on port %2 of %1: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the program that has the port, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a port over 1023.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an address of this machine, or 0.0.0.0 for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an address or a known host name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made for the solution.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Statement</name>
    <message>
        <source>Statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in by the courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier hands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid to the courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier is owed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trip(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less the cash held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Waited %n min</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Up to the least pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took it back, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash corrected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stations</name>
    <message>
        <source>A station needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a station named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A print-only station needs a printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This restaurant has no such printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only another station of the same kitchen can take over from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such station.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is another restaurant&apos;s kitchen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still makes %2. Choose the station that takes over its dishes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SteppingIn</name>
    <message>
        <source>A message needs some words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city needs a mode. Only a zone can go without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StockNames</name>
    <message>
        <source>Kitchen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short of couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased with a customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer care</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>The database refused the change: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database does not answer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database&apos;s disk is full. Free some space on it, or raise its quota.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database is read-only. Let Tiffin write to its files and their folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is damaged (%1), so nothing more is saved in it. Restore the latest backup with tiffin restore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the database %1: it is damaged (%2). It was left as it is. If it was a workspace, restore the latest backup with tiffin restore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the database %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the database %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only SQLite files and postgresql:// URLs are known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder; name a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds another program&apos;s tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no Tiffin workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a later Tiffin wrote it, so upgrade this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not upgraded, since it could not be backed up first. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Storefront</name>
    <message>
        <source>No orders are taken here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delivery needs an address for the courier to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That restaurant takes no orders here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>Waiting to be accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers turned down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by a dispatcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier&apos;s earlier stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride to the restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last ride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promised too soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the restaurant took %1 too long to accept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the kitchen ran %1 past the time that it first promised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the food stood ready for %1 with no courier to take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, couriers declined it or did not answer, while the food stood ready for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, a dispatcher held it for %1 after the food was ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 for a courier who then lost the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 while its courier made earlier stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 while its courier rode to the restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the hand-over at the restaurant took %1 longer than usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, it spent %1 in the bag while its courier made other stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the ride to the door took %1 longer than planned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, the hand-over at the door took %1 longer than usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly, it was promised too soon: cooking and riding as planned take %1 more than it was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not late: it ended %1 before its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was on time, with %1 to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not late yet: %1 of its time is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Supply</name>
    <message>
        <source>Name at least one order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 is on hold. Release it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Seat a party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve what is ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire the next course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the next course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer the call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left with nothing to pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest link and tablets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next table that is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New booking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the floor plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableChoice</name>
    <message>
        <source>restaurants, menu, couriers or orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KIND is restaurants, menu, couriers or orders, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--restaurant is for a menu or orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableFiles</name>
    <message>
        <source>Choose a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableShaping</name>
    <message>
        <source>Both &quot;%1&quot; and &quot;%2&quot; could be the column %3. Say which it is, or remove the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than 1,000 characters. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price is read as %1, and &quot;%2&quot; as %3. If the price is %4, put quotation marks around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a formula with no saved value. Open the workbook in a spreadsheet and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the spreadsheet error %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 cells and the header %2. Put quotation marks around a cell that holds the separator, such as &quot;12,50&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row is a total, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 rows. Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableWording</name>
    <message>
        <source>Import restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row needs a name, and an address or lat and lon. It may have a phone and opening hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row needs a name and a price. It may have a category, a station and a stock. Square&apos;s and Loyverse&apos;s item exports work as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row needs a name and a phone. It may have a vehicle, a capacity and a device id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row needs a customer, a phone, and an address or lat and lon. It may have items, a due time, a reference, notes and a payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableWriting</name>
    <message>
        <source>Writing the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot put the workbook together in %1. Make room there, or export as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbook holds about a million rows. Export as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv or .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>address (or lat and lon)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is known as %1. Add it, or say which column it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, nor as </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say which restaurant it is for. Choose the restaurant, or add a column named restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tablets</name>
    <message>
        <source>That code is wrong, used or more than 10 minutes old. Ask for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has 8 tablets already. Unpair one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That tablet is not paired with this table.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message>
        <source>The date must be a day such as 2026-12-24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the future: in %2 it is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task %1 is about a day, so it takes no order_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task %1 is about an order, so it needs order_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That restaurant has no such order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rejected or cancelled order earns no points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collection is handed to no courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That order was placed on %1, and was not under way on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not open today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens at %2. Check in from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is paused. Resume its orders, then check in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field task must be check_in, prep_time, food_ready, order_accuracy, courier_handover or menu_update.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TicketFace</name>
    <message>
        <source>Table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>VOID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop: do not send it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not make it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REMAKE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RUSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RECALLED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the waiter&apos;s call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1: courier is far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1: scheduled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contains %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CHANGED: was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INSTEAD OF %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MOVED from table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTE CHANGED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bump all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TicketPainter</name>
    <message>
        <source>More of this card follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TicketSlips</name>
    <message>
        <source>Table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, party of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VOID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RUSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REMAKE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTE: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALLERGENS: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was at table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALREADY STARTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALREADY DONE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such ticket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one or more tickets of one order or table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VOID: DO NOT MAKE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CHANGE: NOT A NEW ORDER</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tickets</name>
    <message>
        <source>%1 for %2 has not been started yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is void, because %2 was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is void, because it was taken off %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2 has already left the kitchen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2 is already done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2 has already been started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not done yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one ticket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such ticket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is another restaurant&apos;s kitchen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not void.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TileLayer</name>
    <message>
        <source>The tile server does not answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TillWording</name>
    <message>
        <source>Cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dish was missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poor quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guest asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tills</name>
    <message>
        <source>%1 is archived, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not for sale in this store, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a variable price, so it is left out. Add it by hand with a price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier item has the same name, so this one is called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stock of %1 is taken as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timers</name>
    <message>
        <source>That timer is not due yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Trackers</name>
    <message>
        <source>Only an administrator can choose a device id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device id has from 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has that device id.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tracking</name>
    <message>
        <source>This order&apos;s customer has been erased.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrackingRoutes</name>
    <message>
        <source>Only an order that is under way has a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link leads to no order.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TypedTime</name>
    <message>
        <source>today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>The field %1 is longer than 1,000 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 holds a null character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 is not a latitude and longitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount %1 is negative or too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount %1 is not in the city&apos;s currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate %1 is not between 0 and 100 percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance %1 is negative or over 1,000 km.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time span %1 is longer than a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time %1 is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list %1 has more than 1,000 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list %1 has more than 100,000 entries.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insights</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VisitItems</name>
    <message>
        <source>%1 has been cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visit can have up to 1,000 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visit&apos;s total would be too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 has no seat %2: its party is of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round needs at least one dish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line&apos;s quantity must be from 1 to 99.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A course is from 1 to 4, or 0 for at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been served, so it cannot be cancelled. A manager can comp it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 1 to %1 of %2 can be cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Visits</name>
    <message>
        <source>There is no such visit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A party has from 1 to 99 guests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party at table %1 has joined another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party at table %1 has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bill of table %1 has been made. A manager can reopen it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 has no such item.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>%1 is not working by voice. Sign them on by voice first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place is not a latitude and longitude.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message numerus="yes">
        <source>This courier&apos;s phone has been silent for %n minute(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This courier is not on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This courier is on a break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pickup comes after this courier&apos;s shift ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This courier is dedicated to another restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This courier has already turned down order %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pickup of order %1 is %2 from this courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would come %n minute(s) later than if it went alone.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would ride a detour of %n minute(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These restaurants are farther apart than a batch&apos;s should be.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WebhookAttempt</name>
    <message>
        <source>It gave no answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host %1 was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its host has only link-local, multicast or metadata addresses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WebhookTarget</name>
    <message>
        <source>The url must start with https:// or http:// and name a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The url may not hold a user or a password. The signature shows who is calling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Webhooks are not sent to link-local, multicast or metadata addresses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Webhooks</name>
    <message>
        <source>There is no event of the type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A city may have 20 webhooks. Remove one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such webhook.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>A what-if cannot change %1. It can change: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting %1 cannot be &quot;%2&quot;. Give a value like its present one, %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIfChange</name>
    <message>
        <source>the %1 method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plan every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 couriers weighed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search radius %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>silence limit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batching %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch delay %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>escalated batch delay %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch reach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longest detour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pickups of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop-offs of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diverting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting places %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offers %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offers lasting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offers before the pool %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pool radius %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>escalation every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bonus of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scheduled food early by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trust in ready times %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ready margin of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a kilometre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a minute of waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting paid after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1 a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) fewer</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1% more orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% fewer orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIfCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL, which is only read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 2026-05-15 (default the latest with orders)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many couriers more, or fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many percent more orders, or fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nearest, matching or genetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other settings, such as batching=false,offers=false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same answer (default 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use N cores in full (default one, when it is idle)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a change with its sign, from %2 to +%3, such as +10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, such as batch_delay=300.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2, with %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--day takes a date such as 2026-05-15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a recorded day again with other couriers, demand or settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIfComparison</name>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to door, mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled or undelivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those, still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quickest tenth within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine in ten within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders a courier hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers&apos; pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves by %2, which is within the model&apos;s own error (%3), so it may not move at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 falls by %2, to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rises by %2, to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was %2 on the real day, and is %3 in the unchanged re-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean click to door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no deliveries to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share cancelled or undelivered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIfRun</name>
    <message>
        <source>The what-if was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day is not over. Every column stops at the same moment, and counts orders that are still under way as undelivered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier worked on this day. Any that are added ride scooters all day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Dispatchers chose the courier for %n order(s). In a re-run the planner chooses for all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made-up doors stand in for %n order(s) of erased customers.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody marked %n order(s) ready, so the time in the kitchen is inferred.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No trail shows where %n courier(s) began, so they start at a restaurant.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The day has no offers on record, so couriers are taken to accept nine in ten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A day with no orders cannot be run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the day&apos;s rides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the day unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running it again with other luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the day with the change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIfSection</name>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groceries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen is too busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is out of stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The restaurant is closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier could take it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was ordered twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer was not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address was wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scooter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kitchen behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start cooking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark picked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Reading the workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1. Save the table as CSV or XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an OpenDocument file (.ods)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Numbers document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a binary Excel workbook (.xlsb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a zip archive and no workbook</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorkspaceLock</name>
    <message>
        <source>%1 is already open in another Tiffin console or server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already open in another Tiffin console (process %2 on %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already open in another Tiffin server (process %2 on %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being restored from a backup (process %2 on %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being brought up to date (process %2 on %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when that is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that one, or connect to it with tiffin --connect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that one, or turn on Sharing there and connect to it with tiffin --connect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that one, or connect to it with tiffin --connect.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorldChoice</name>
    <message>
        <source>The planner: nearest, matching or genetic (the default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every order a trip of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One seed gives one day, event for event (default 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner&apos;s threads (default: one for each core)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OpenStreetMap extract (PBF or XML) in place of the generated city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recorded delivery day in place of the generated city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demand (default: what suits the map)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fleet (default: enough for the demand)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not go with --replay: a recorded day has its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZoneFiles</name>
    <message>
        <source>The city&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>km²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones added: %1. Replaced: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GeoJSON (*.geojson *.json *.geojsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones are suggested around restaurants, so add one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They divide the map around its restaurants. Each can be renamed and reshaped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %n zone(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZoneTools</name>
    <message>
        <source>This city has no street map, so no road can be closed. Slow its travel times instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the conditions in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No condition is in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the map&apos;s layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZoneWords</name>
    <message>
        <source>Lengthen quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow travel times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink the delivery radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop intake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotes +%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel +%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intake stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A road closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Zones</name>
    <message>
        <source>A zone needs a name of at most 60 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A city can have at most 500 zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such zone. It may have been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a zone named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has just changed %1. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of the zones are named %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::RewindingClient</name>
    <message>
        <source>The past cannot be changed. Go back to live first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::app::Connector</name>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin keeps trying %1 until it answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This console was signed out. Use a password or a new pairing code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That account has no screens in the console. A courier works from their phone, at %1/courier.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::app::DemoSession</name>
    <message>
        <source>Leave the demo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::app::Launcher</name>
    <message>
        <source>Connect to another computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be a screen of a Tiffin that runs elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a workspace back, or bring one to this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::app::RemoteSession</name>
    <message>
        <source>This console was signed out of %1. Connect again with a password or a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2 on %3 – Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other city cannot be shown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No link since %1, so this screen is out of date. What you do now is sent once it is back. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign this console out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will need a password or a new pairing code to connect again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::app::StandbyNotice</name>
    <message>
        <source>Check…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot stand in for this console&apos;s server until its certificate has been checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody vouches for its certificate. Go on only if tiffin serve there shows this fingerprint:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::app::WorkspaceSession</name>
    <message>
        <source>Street map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a street map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no street map, so rides are timed by the straight line and addresses cannot be searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 This screen is out of date, and goes on by itself once the city is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That was at %2. Nothing that was confirmed is lost, and Tiffin keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin cannot keep this computer awake. Turn off sleep in its power settings while orders are live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones and screens cannot reach this workspace. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::net::RemoteClient</name>
    <message>
        <source>%1 has gone silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost its database.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::net::Site</name>
    <message>
        <source>Last-Event-ID must be the id of one of this city&apos;s events, or 0 for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow events, from now or from the one after Last-Event-ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reporting for many couriers needs an administrator&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trackers cannot be read just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier has this device id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position needs a device id or a courier&apos;s own key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report many couriers&apos; positions, as an administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a position as OsmAnd does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a position as OsmAnd, Traccar Client or OwnTracks does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings are an administrator&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the city&apos;s settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such route. /v1/openapi.json lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter city must be a city&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key belongs to another city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key&apos;s city has moved to another workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account has too many streams open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key has been revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics need a key for the whole city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the engines answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get figures for Prometheus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get this document</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::net::redis::PositionExchange</name>
    <message>
        <source>Another server runs %1 too, and this one has no Redis. Each sees only the couriers who report to it, so some get no trips. Start them all with the same --redis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redis at %1 is lost: %2. Orders go on, but the positions that other servers receive grow old here until it is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redis at %1 is back, and positions are shared again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other server runs these cities any longer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::scenarios::CityClients</name>
    <message>
        <source>This city has moved to another workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many histories are being read. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::scenarios::CityRoll</name>
    <message>
        <source>%1 cannot be reached just now, because its database does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been stopped by an administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being moved to another database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is starting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its route leads to %1, which does not hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on straight-line times. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::scenarios::Workspace</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::service::Engine</name>
    <message>
        <source>The database has no such city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database has lost the latest events of %1, as a backup or a standby that lagged would. The city is loaded again from what is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AboutDialog</name>
    <message>
        <source>About Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1, on Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual and licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin uses Qt under the LGPL 3, Qt Charts under the GPL 3, and other free libraries whose notices are installed with it. Street maps are © OpenStreetMap contributors.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AccountDialog</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown beside everything that the account does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sign-in opens every city of this workspace, in the same role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it blank for someone who only pairs by a code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank keeps the present one. A new one signs out whoever used the old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least 8 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An account needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A password needs a login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AccountsPage</name>
    <message>
        <source>Accounts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may reach this city from another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confined to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Came in by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No accounts yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one for each person, screen and system that calls from elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a courier&apos;s phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a courier first, under Couriers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a restaurant&apos;s tablet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a restaurant first, under Restaurants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New API key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices and keys of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No account is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a device, or make an API key for a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one above to see what is signed in to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New API key for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Web shop, so that you know which to revoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what will use the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API key for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it now: it is shown only this once. A program sends it in the header Authorization, after the word Bearer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its devices are signed out at once, and its keys stop working. What it did keeps its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is signed out at once. The account&apos;s other devices go on working.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Actions</name>
    <message>
        <source>Hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivered %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign or reassign to a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch into one trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split from its batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from its courier, and hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold back from the planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release to the planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder the courier&apos;s stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the address, time or notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand the courier&apos;s load to another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message the courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the courier off shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail, and return to the restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a failed order again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier has heard these stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where the courier is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign on, or switch to voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier has taken the load over, or the food back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the offer for the courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline the offer for the courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take no orders for a while</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AdjustDialog</name>
    <message>
        <source>Void %1 in order %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1 in order %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also mark it sold out until tomorrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge no more than before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order is paid, so a dearer dish never costs the customer more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contains %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: choose %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other dish is on sale.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertPages</name>
    <message>
        <source>The alerts before these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alerts after these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1–%L2 of %L3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertPane</name>
    <message>
        <source>No alerts on record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are kept with the trails, and this moment has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is snoozed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z puts an alert aside for five minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+S shows what is snoozed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No alerts at that moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar above counts the live orders that need you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All is well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trouble shows here, each with its remedy, and Alt+A takes you to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs you now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to what needs you now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the snoozed alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the alert&apos;s best remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview the alert&apos;s best remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other remedies for the alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snooze the alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z snooze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim the alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This remedy has no fuller preview than its line in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snooze for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has claimed this alert. Choose the remedy again to go ahead anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1? %2. Choose it again to confirm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertRows</name>
    <message>
        <source>What needs you now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snoozed until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing more would help for now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AreaPicker</name>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>District</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 near %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find your town, or paste coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no such town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a larger one nearby.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kilometres each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> km</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around these coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the size of one city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where most is mapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names no towns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ArrangeDialog</name>
    <message>
        <source>Arrange the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiters and guests see the menu in this order. Alt+Up and Alt+Down move the chosen row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add some in the Menu tab first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of another category joins the two.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BackupNotice</name>
    <message>
        <source>Backups…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BackupsPage</name>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole copies of the workspace, taken while orders go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups are restored on the computer that runs the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Back up now to take the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backups cannot be shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up… Orders go on meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no backup yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last backup: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schedule is off, so backups are taken only by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The latest %n are kept</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Basket</name>
    <message>
        <source>Dishes ordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only %n left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Type a dish and press Enter to add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a restaurant, then its dishes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BillDialog</name>
    <message>
        <source>Bill %1, table %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to pay for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take an order, or end the visit without a bill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refund</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This party has left, or has joined another table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a served dish to make it free of charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark what remains as served?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark served and bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still held, so never cooked:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are charged and leave the kitchen&apos;s screens. If one will not come, go back and cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comp %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bill is made afresh, for one payer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refund on bill %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BillTermsForm</name>
    <message>
        <source>The discount is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the bill is made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the bill is made it can be split and paid, and the table can order no more unless a manager reopens it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BoardsPage</name>
    <message>
        <source>Leaderboards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No board for this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards are made at the end of each day. Choose another period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants by their points, in each zone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BookingDialog</name>
    <message>
        <source>Change the booking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New booking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional. Erased with the name once the booking is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest that is free then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes the party&apos;s note, which cooks see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>booked then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say whose booking it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks skip that time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BreakDialog</name>
    <message>
        <source>A break for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are offered nothing new until it ends. Stops that they have accepted stay theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now, for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BumpBar</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the chosen card&apos;s button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CallBar</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls to make</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more call(s) to make</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled in %1 if not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled at %1 if not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs accepting by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell %1 of a change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a new trip out to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was cancelled: nobody accepted it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it to have it returned, or to send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the customer, or take the order again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Card</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CardColumn</name>
    <message numerus="yes">
        <source>%n above</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChangeBar</name>
    <message>
        <source>Change settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for the re-run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the settings as the day began. The workspace&apos;s own stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As on the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChartCard</name>
    <message>
        <source>Show the figures as a table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChartPlot</name>
    <message>
        <source>Nothing to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a figure&apos;s caption and value</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CheckNotice</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The nightly check found %n difference(s) in the records.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChoiceRow</name>
    <message>
        <source>One less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Chooser</name>
    <message>
        <source>Nothing to preview yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose above to see what it does to each arrival.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitiesOverview</name>
    <message>
        <source>The only server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, of %n servers</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All cities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a city or a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a city that is running can be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No city has answered yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one with tiffin init.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live figures. The totals count only the cities that are running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These figures are out of date. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cities running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>None is unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n without a courier</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>By %1 at worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries that are expected after their target, by more than their city allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers on shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n free</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityList</name>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityStep</name>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Country</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a country</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone numbers and addresses are read this country&apos;s way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The country, time zone and currency cannot be changed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to each delivery. Leave it empty for none; you can change it at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the city&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the country.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the city&apos;s time zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the currency&apos;s three letters, such as EUR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a currency. Choose one from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening hours and each day&apos;s order numbers follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is now %1 there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitySwitcher</name>
    <message>
        <source>All cities…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n live</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ClockControls</name>
    <message>
        <source>Previewing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, real time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>a speed</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CloseGuard</name>
    <message numerus="yes">
        <source>Close with %n live order(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Everything is saved. But until the workspace is open again nothing is dispatched, and phones and other screens cannot reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ClosingPanel</name>
    <message>
        <source>Closing report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken, after refunds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n sale(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of it with couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at the tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n refund(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Commands</name>
    <message>
        <source>%1, as %2.</source>
        <comment>what was done, and a new order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send again (G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no override to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The override is undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>orders, and their new status</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not %1. %2</source>
        <comment>orders that were refused, and why the first was</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ComparisonPane</name>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model&apos;s error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real day beside its re-runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s error is the widest gap among the real day and two unchanged re-runs with different luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to door by hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean, by the hour in which orders came in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled or undelivered by hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each hour&apos;s orders</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ConditionDialog</name>
    <message>
        <source>The whole city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customers may see it when an order is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Rain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mi</source>
        <comment>miles</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>km</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deliveries are promised later, and count as late later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans, estimates and quotes allow for it at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop-offs farther from their restaurant in a straight line are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deliveries to or from there are refused. Collections go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes, plans and estimates go round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set at %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deliveries to it are refused. Those already placed go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ConditionsBar</name>
    <message>
        <source>Conditions in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter changes its end, + adds 15 minutes, and Delete lifts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Lifted: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CorrectionDialog</name>
    <message>
        <source>A correction for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to their pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from their pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More cash held, such as a float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less cash held, such as some handed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays on the statement for good, so name the order and not the customer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an amount above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierChooser</name>
    <message>
        <source>Couriers, best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find any courier by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier to offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type part of the name of any courier on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers could not be ranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins a trip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierDialog</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most orders in the bag at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant&apos;s own courier takes only its orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the courier a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierPane</name>
    <message>
        <source>Idle for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers&apos; timelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is on shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers appear here as they sign on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Idle to see who is waiting for a trip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Busy to see who will be free soonest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the filter, or press Esc in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or import them under Manage, then sign them on here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierPlaceDialog</name>
    <message>
        <source>Where is %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierSieve</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has an offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a side trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unread message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsorted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free soonest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CouriersPage</name>
    <message>
        <source>Couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracker app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one by hand, or import a spreadsheet with their names and phones. Then sign them on in the Dispatch view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who carries the orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their shift ends, and their phone and tracker app are signed out. Past orders keep their name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove courier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomerDialog</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It finds them when they order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For staff, such as a door code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the customer a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give their phone number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomerHistoryDialog</name>
    <message>
        <source>Reading their orders…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached, so its orders are missing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The directory cannot be reached, so orders in other cities may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders in %1, newest first. Times are each city&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take their first with Ctrl+N.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomersPage</name>
    <message>
        <source>Customers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest first. A first order adds its customer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find by name, phone or saved address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No customers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each appears with their first order. Add a regular here to save their address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No customer matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try part of a name or of a phone number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase this customer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name, phone, addresses and notes of %1 are erased everywhere in this city, and cannot be brought back. Their orders stay, without those details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They also have a record in %1, under %2. That stays until it is erased there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DecisionPane</name>
    <message>
        <source>A trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>orders, and their courier</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All trips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decisions could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They appear here as they are made. To make one, select two orders and press B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trips yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trip appears here as it is given to a courier.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DedicationDialog</name>
    <message>
        <source>Dedicate a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dedicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They then take only this merchant&apos;s orders. Its orders go to the general fleet only when its own couriers cannot keep up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a restaurant under Manage first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a courier under Manage first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DiningView</name>
    <message>
        <source>No table is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 is sent. Course %2 is held until you fire it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 is booked for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have it made again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to another table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give to a seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat at table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat at another table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table is available for that at the moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a free table for the party at table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table to join to table %1: a free one, or another party&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the table that gets %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a free table for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has booked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a booking with New booking, or K.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New booking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows, 0–9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the marked dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PgUp PgDn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the floor plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This restaurant has no tables yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw its rooms and tables, and waiters can seat guests and take their orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a manager to draw the floor plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That party has left, or has joined another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1 instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookings (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishDialog</name>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the menu for good, and past receipts keep it. To stop selling it for a while, mark it sold out instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add, then another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What guests read under its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%, included in the price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%, added to the price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where its tickets go, such as Grill. Blank is the main kitchen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allergens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the portions left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portions left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A day starts with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stock becomes this when the business day begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the dish a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishField</name>
    <message>
        <source>2 margherita, no basil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dish on this menu has those words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As last time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some are off the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <comment>a dish, and a group of its options</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: only %n left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishGrid</name>
    <message>
        <source>Sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dish matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a part of its name. Dishes are added in the Restaurant view.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DispatchView</name>
    <message>
        <source>Undo the last override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the previous pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the next tab below the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the orders or the couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the listed orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic dispatch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set automatic dispatch on, to suggest only, or off (Ctrl+D)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the planner&apos;s suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve all suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve the planner&apos;s suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The past cannot be changed. Go back to live first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That no longer applies.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DoorEditor</name>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address has no place yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a suggestion, or drop a pin.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DrillBar</name>
    <message>
        <source>End all drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a drill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stadium empties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kitchen goes dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bridge is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fifth of the fleet loses signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has begun to pour. Riding slows, more people order, and some couriers will stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crowd is leaving the stadium, and it is hungry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crowd is leaving the stadium in %1, and it is hungry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has stopped cooking, and has told nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is closed. Couriers will find out at the barrier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phone network is down. Its couriers ride on to their next stops, and wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End drill: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DutyPage</name>
    <message>
        <source>Shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them under Manage, and sign them on here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign the chosen courier on…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the chosen courier a break…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the chosen courier&apos;s break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is back at work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign the chosen courier off…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan the chosen courier&apos;s shift…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on a break</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n off shift</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sign %1 off?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that they have not picked up go back to the planner. Those in their bag stay theirs to deliver.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EateryDialog</name>
    <message>
        <source>Add restaurants from the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This city has no street map with eateries on it. Choose a map of your area, or add restaurants by hand or from a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each comes with the address, phone and opening hours that the map has for it. Those that you have already are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EateryList</name>
    <message>
        <source>No such eatery on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One that the map lacks can be added by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None given, so always open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, street or cuisine; Enter ticks the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the eateries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick all listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick all listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours understood: %1 of the %2 that have them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EndField</name>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 45 min, 2 h or 21:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a span or a time, such as 45 min, 2 h or 21:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must end in the next 30 days.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Errands</name>
    <message>
        <source>%1 has been told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has taken the food back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted the offer for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declined the offer for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no couriers yet. Add or import them under Manage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody is on shift already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders already placed go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ExportDialog</name>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Excel workbook or a CSV file, with customers&apos; names, phones and addresses. Erasing a customer later does not reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Excel workbook or a CSV file. You can edit it and import it again: what you changed is updated, and nothing is added twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the last 31 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows so far: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %n row(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FigureList</name>
    <message>
        <source>Nothing to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Figures</name>
    <message>
        <source>The city&apos;s figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time to the door, the share cancelled and the orders a trip are of the orders placed in the last hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a figure&apos;s caption and value</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FilterStrip</name>
    <message>
        <source>Clear the filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone of the drop-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All zones</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FleetPage</name>
    <message>
        <source>%1 Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not apply to this row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a row, and press %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FleetView</name>
    <message>
        <source>Shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool and bonuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay and cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settlements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dedicated couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FloorEditor</name>
    <message>
        <source>Areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a table to move it, and its corner to resize it. A new table is like the chosen one.

The arrows choose a table, Ctrl with an arrow moves it, and Shift with an arrow resizes it. Insert adds one, and Delete removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Terrace or Upstairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the area a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another area has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the changes to the plan?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes back to how it was last saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor plan is saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FloorPlan</name>
    <message>
        <source>Floor plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::GroundsRow</name>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason (Alt+← →)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HeadlineRow</name>
    <message>
        <source>Headline figures</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HolidayDialog</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every year on these dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 12:00-16:00. Leave it blank to stay closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed all day</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HoursField</name>
    <message>
        <source>Opening hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city has no holidays yet. List them in its settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not understood, so orders are taken at any time. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HoursPage</name>
    <message>
        <source>Hours and holidays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a holiday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add holiday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No holidays of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the days on which it is closed, or open at other times than usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, every year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. With no hours, it is always open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hours are saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the holiday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a holiday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the holiday?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual hours apply on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove holiday</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ImportDialog</name>
    <message>
        <source>Drop a CSV or Excel file here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see its rows as Tiffin understands them before anything changes. Up to %1 MB and %L2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As each row says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After you have corrected the file and saved it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not Unicode. If its letters come out wrong, choose another encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. Fill it in, and then choose it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with errors: %L1 of %L2. Nothing is imported until all are corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to import: it is all there already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this import: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::InsightsView</name>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trips and offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sales and service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter this report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh this report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Inspector</name>
    <message>
        <source>The selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an order, a courier or a decision to see why things are as they are. Drag an order onto a courier to step in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ItemSplitDialog</name>
    <message>
        <source>Split by item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap under whoever pays for a dish, or under several to share it. Tap again for more portions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes, at the menu&apos;s prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for payer %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::KitchenView</name>
    <message>
        <source>There is no ticket to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the next ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More of the side list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute the kitchen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kitchen in full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start this screen at login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the chosen ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chosen ticket as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing what is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is bumped stays here until its food has left. Tap Done to go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders and tables gather here as the stations cook them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start each ticket as it appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All stations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This screen now starts at login. Have the computer log in by itself, too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LanguageChoice</name>
    <message>
        <source>The system&apos;s language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LayerLegend</name>
    <message>
        <source>Legend of the layers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LegStrip</name>
    <message>
        <source>The order&apos;s steps against its promise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promised %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LineDialog</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contains %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose no more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LinkDialog</name>
    <message>
        <source>Tracking link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching the link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace is not shared yet, so a customer&apos;s phone cannot reach it. An administrator can share it in the Manage view, under Sharing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracking link for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it to %1 and to nobody else: it shows where the order is going, and its delivery PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow your order %1 from %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WhatsApp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No app on this machine opens that kind of message. Copy the link instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ListPanel</name>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MainWindow</name>
    <message>
        <source>%1 – Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach this view, or bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find anything…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New order…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Online map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Tiffin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insights is not rewound. It shows the whole record, up to now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ManageView</name>
    <message>
        <source>Restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nightly check</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapChooser</name>
    <message>
        <source>Maps are free from OpenStreetMap. Download your region&apos;s .osm.pbf file from %1, or just your city&apos;s from %2. Tiffin keeps the part that you choose, so the file can be deleted afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenStreetMap extracts (*.pbf *.osm *.gz *.bz2 *.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the map&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file covers a region. Choose your town below.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapDialog</name>
    <message>
        <source>Add a street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders, restaurants and couriers stay as they are, and work goes on meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose a wider area, or confirm again to use it anyway.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapLayers</name>
    <message>
        <source>Layer: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapPreview</name>
    <message>
        <source>Preview of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can add one later, from the console.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapServersDialog</name>
    <message>
        <source>Online map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is fetched until you name a server. Use one whose terms allow it. Where it gives no tile, the built-in map shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of Tiffin has no QtLocation, so it will not use them. That needs Qt 6.5 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://tiles.example.com/{z}/{x}/{y}.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the server&apos;s terms word it. It shows in the map&apos;s corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darken them in the dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Nominatim server. It is sent an address only when you choose Search online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say whose data it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapView</name>
    <message>
        <source>Live map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MappingPanel</name>
    <message>
        <source>Header&apos;s line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header on line </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MenuModel</name>
    <message>
        <source>Dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allergens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Availability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On sale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a price. Write it like %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MenuPanel</name>
    <message>
        <source>Find a dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap a name or a price to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap a switch to sell a dish out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or import dishes in the Menu tab to sell them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dish matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a part of its name or category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MerchantsPage</name>
    <message>
        <source>Dedicated couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a merchant or a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the general fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every courier works for every restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press N to give a large merchant couriers of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dedicate a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dedicate a courier to a merchant…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return the chosen courier to the general fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is back in the general fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They take only their merchant&apos;s orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n merchant(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MessageWriter</name>
    <message>
        <source>Type a message, or choose one with ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please call the office.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is everything all right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please call the customer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The food is ready now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen is running late. Please wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please check that your page is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to send yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays on the courier&apos;s screen until they acknowledge it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be read out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On their page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeButton</name>
    <message>
        <source>Automatic dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a mode and a zone</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not automatic in %n zone(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, but for %n zone(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeDialog</name>
    <message>
        <source>The planner offers trips to couriers by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner&apos;s trips wait under Suggestions until a dispatcher approves them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is planned. An order gets a courier only when a dispatcher assigns one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order follows the zone of its restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Still without a courier there: %n order(s). Trips already given go on.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MomentDialog</name>
    <message>
        <source>Rewind to a date and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the city&apos;s clocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks skipped that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is still to come.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MoneyField</name>
    <message>
        <source>Type an amount such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NameFilter</name>
    <message>
        <source>none has that name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NextStep</name>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders need somewhere to be picked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meals need a menu. Parcels can be ordered without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries need someone to carry them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add couriers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ObstacleNotice</name>
    <message>
        <source>%1 Dispatch has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Dispatch waits, and then goes on by itself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OptionGroupBox</name>
    <message>
        <source>Group, such as Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <comment>as in: choose 1 to 3</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a price. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option, such as Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the price</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OptionsField</name>
    <message>
        <source>Add sizes, extras or other choices</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderEditor</name>
    <message>
        <source>Wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the kitchen and the courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a time yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type one such as 19:30 or +45.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is changed yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab goes to the next field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is taken from %1, and goes back to the planner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delivery fee stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderForm</name>
    <message>
        <source>New order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept it, and send it to the kitchen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number finds a customer who has ordered before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>last on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2 is still under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no restaurants yet. Add one under Manage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no menu yet. Add one under Manage, or take this as a parcel (Alt+3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number first is the quantity. Options and a note follow commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close before the answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order has been sent, and may yet be placed. Look for it in the list before you take it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this order?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been placed, and what you typed will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderPad</name>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the pad yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a seat and a course, then tap dishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a dish, as in: 2 steak, frites, no salt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One portion less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One portion more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1× %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dish that is off the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are only %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round is on its way. Add that to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderPane</name>
    <message>
        <source>Recalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take an order (Ctrl+N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders appear here as they are placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing needs attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late, stuck and held orders come here. Choose All to see the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every order has a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted orders wait here until they get one. Choose All to see the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live order matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the filter, or press Esc in it to see all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSheet</name>
    <message>
        <source>The order and its timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one to see its timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total, with fees and tax</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSieve</name>
    <message>
        <source>A number, a name or a street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSteps</name>
    <message>
        <source>not marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderTaker</name>
    <message>
        <source>%1 is placed and accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is placed, and waits to be accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is placed, but not accepted. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrdersBehind</name>
    <message>
        <source>Back to the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the report (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orders behind it, newest first · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant and courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching the orders…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where this order&apos;s time went (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orders could not be fetched</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The newest %Ln order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order is behind this figure.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrdersPage</name>
    <message>
        <source>Order files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders from and to CSV files and Excel workbooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place many orders at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row needs a restaurant, a customer, a phone, and an address or coordinates. It may also have a reference, items, a due time and notes. You see every row as it is understood before anything is placed, and importing the same file again places nothing twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save orders for your books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a row for each order. It holds customers&apos; details, so keep it with care.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OverridePanel</name>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it would do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preview. Time stands still until you decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preview. Nothing changes until you confirm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change nothing (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign %1 off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an override&apos;s verb, and its orders</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 anyway</source>
        <comment>an override&apos;s verb</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since this does not apply to them: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PairingDialog</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a device for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a phone for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a tablet for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other system sends this code to /v1/pair and gets its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other devices cannot reach this workspace yet. Share it under Manage, Sharing, and a QR code appears here. Until then the code works only on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the other computer, start Tiffin, choose to connect to another machine, and paste the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan the QR code with the camera, or open %1 and type the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code is no longer good. Another device needs a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good once, for %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Palette</name>
    <message>
        <source>Find an order, a customer, a courier, a restaurant or an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an order or an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try an order&apos;s number or reference, a name, a street or the end of a phone number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ ↓ Choose     Enter Open     Esc Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Pane</name>
    <message>
        <source>%1 %2</source>
        <comment>a filter, and how many it lets through</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter this list (Ctrl+L)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PartnerChooser</name>
    <message>
        <source>Orders to batch with, nearest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an order to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only orders that await pickup can be batched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickup %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PartsPanel</name>
    <message>
        <source>One payer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal parts of what is unpaid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark part %1 paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the payment of part %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the payment of part %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PasswordDialog</name>
    <message>
        <source>Change your password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your other devices that signed in with the old one are signed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least 8 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the password that you have now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PayPage</name>
    <message>
        <source>Pay and cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them under Manage, and set their pay under Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the chosen courier&apos;s pay or cash…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle with the chosen courier…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n to settle with</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 held in cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay, tips and cash show here as their orders reach the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one to see their statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled: %1 hands in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled: %1 is paid %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PaymentDialog</name>
    <message>
        <source>Correct the payment of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 for part %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is a tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not enough. To take only that much, lower the amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays to pay, as another part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type less to take the rest another way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with the tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type it to see the change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 in change.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PercentField</name>
    <message>
        <source>Type a percentage from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PeriodPicker</name>
    <message>
        <source>Week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period after</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PhotoDialog</name>
    <message>
        <source>%1 at the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier&apos;s phone sent a file that is not a readable photo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PinMap</name>
    <message>
        <source>Map for the pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move the pin, and plus and minus zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste coordinates to place the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlaceField</name>
    <message>
        <source>Used before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Online</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found online, so check the pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the street so far. Add the number, or drag the pin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That number is not on the map. The pin is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door is not on the map. Drag the pin to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search online</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching online…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found online. Click the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street and number, a place, or coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address, coordinates or a link to a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link holds no coordinates. Open it, and paste the long one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the map’s addresses…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no street map: paste coordinates or drop the pin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is not suggested, type it and click the map.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlainProposer</name>
    <message>
        <source>The planner takes over again, from its next tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released %1 to the planner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What they have not picked up goes back to the planner. Its times are with the best other courier as things stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are given no more trips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>an order and its restaurant</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier rides back once the bag is otherwise empty. A failed delivery cannot be undone, but it can be sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent %1 back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlanCanvas</name>
    <message>
        <source>Floor plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tables here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a table, then drag it to where it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlanDialog</name>
    <message>
        <source>Plan a shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier time than the start is on the next day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat weekly for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weeks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This day only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks skip that time on that day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a courier under Manage first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Podium</name>
    <message>
        <source>Leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1, %2, %3 points.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointRulesDialog</name>
    <message>
        <source>Task values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes apply from now on. Points already earned stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the time given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the courier&apos;s arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert dispatchers to a missed check-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily cap of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each, up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointsPage</name>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most to gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in below. Deliveries earn more as their couriers pick them up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks in the last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a task to see what earns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task that cost most in the last 7 days shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 an order, up to %2 a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 more a week</source>
        <comment>a task, and the points that it could have gained</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not on a board for this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards are made at the end of each day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) ahead of %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) behind %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointsStrip</name>
    <message>
        <source>Check in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm that you have opened today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked in at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked in today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked in since opening at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points this month: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points appear here as you earn them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PoolPage</name>
    <message>
        <source>Pool and bonuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an order or a restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every order has its courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order that waits for one is listed here, to put in the open pool or give a bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the chosen order in the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the open pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the chosen order out of the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of the open pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a bonus on the chosen order…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bonus on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the chosen order on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus on the pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a bonus on every order in the open pool…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n in the open pool</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Any courier within %1 may take one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not offered yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers see it with the offer and in the pool. It is paid to whoever takes the order to the door. Zero takes it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers have taken them all meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open pool is empty. Put an order in it with P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A bonus on the %n order(s) in the pool</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PreviewPanel</name>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows as understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the rows below the header, save the file and choose it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preview yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, a warning: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrinterDialog</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its IP address or host name, as on its self-test page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32 on 58 mm paper, and 42 or 48 on 80 mm. A test print shows whether it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other writing prints as an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipts, bills and reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A receipt for every order, as it is accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For tickets, choose the printer under Stations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connects to it and sends its jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if it is on the printer&apos;s network. The restaurant&apos;s own screens do too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>437: United States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>850: Western Europe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>852: Central Europe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>858: Western Europe, with the euro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>866: Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1252: Windows, Western Europe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A printer needs a name, such as where it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A printer needs an address.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrinterNotice</name>
    <message>
        <source>Jobs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) waiting.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrintersEditor</name>
    <message>
        <source>Printers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt printers on the restaurant&apos;s network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a network printer that takes ESC/POS. Without one, receipts and bills save as PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every order&apos;s receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) waiting</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test print is queued for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing more is printed on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove printer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ProfilesPage</name>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier or an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the planner has learned from recent rides and offers. A newcomer is taken to be like the fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them under Manage. Their profiles fill in as they work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As mapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% slower</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Proposer</name>
    <message>
        <source>Reordered %1&apos;s stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batched %1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split %1 off to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays on hold, with no courier, until you assign or release it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 on hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier follows the new sequence at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets this at once, with no offer. The planner leaves it alone until you release it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::QueueDialog</name>
    <message>
        <source>Jobs for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every job has been dealt with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send all there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to %1, port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one on the printer&apos;s network must send its jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a job in the list first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs print in this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its jobs then print by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Discard %n job(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>What is discarded never prints. A station with no screen must be told of its dishes by word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::QuotePanel</name>
    <message>
        <source>No time yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax, included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No time can be promised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready in %1–%2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives in %1–%2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most likely %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier is on shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The couriers on shift are out of touch, leaving, or kept for another merchant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The couriers are busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kitchen is behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is later than the time asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a long ride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ride leaves the street map, so its time is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries are being quoted longer here for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel is slow here for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no street map, the ride is timed as a straight line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReasonDialog</name>
    <message>
        <source>Why reject %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why could %1 not be delivered?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why cancel %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReceiptDialog</name>
    <message>
        <source>Order %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refund</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discount, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owed to the customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replaced by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 voided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refund on order %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RecordTable</name>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fewer letters, or clear the search.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RecordsPage</name>
    <message>
        <source>Nightly check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 04:00 Tiffin works out statuses, ratings and balances again from their sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check changes nothing. Take a backup now, and keep the earlier ones until you know the cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking… Orders go on meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No check has run yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Last checked on %1 at %2. Orders read: %3. Events read: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs by itself each night, or as soon as Tiffin is next started.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RefundDialog</name>
    <message>
        <source>Record refund</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin keeps the record. Give the money back in cash, or through whoever took the payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Remedying</name>
    <message>
        <source>A busy spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 now, so it is not cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already been pushed back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not given to %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done in part: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportBoard</name>
    <message>
        <source>Find in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more in the export</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click or Enter for its orders</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportChoice</name>
    <message>
        <source>A zone since removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>two times of day</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportPage</name>
    <message>
        <source>Working out the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as PDF, XLSX or CSV (Ctrl+E)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compared with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not up to date: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report could not be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Press F5 to try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No orders match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen or clear the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No orders in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order counts once it has ended. Choose a longer period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order has ended yet today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page fills by itself as orders are delivered. Earlier days are in the reports below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, with the charts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook, with every table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV: the headline figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV: %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, .xlsx or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file is still being written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ResendEditor</name>
    <message>
        <source>A new order from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash to collect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to the kitchen at once, at the same prices, and the planner finds it a courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent %1 again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantDialog</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the restaurant a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a suggestion, paste coordinates or click the map.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantField</name>
    <message>
        <source>Part of its name, or a cuisine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPanel</name>
    <message>
        <source>Find a dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them one by one, or import a spreadsheet or a Square or Loyverse export. A merchant who sends only parcels needs no menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes orders at any time until its hours are corrected. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPicker</name>
    <message>
        <source>No restaurant matches. Try a part of its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, cuisine or street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantScreen</name>
    <message>
        <source>This city has no restaurants yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one in the Manage view, and its orders will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the simulated staff work again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the simulated staff, so that orders wait for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <comment>a restaurant&apos;s staff</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantTerms</name>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuisine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin starts from this and learns the real times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept orders automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise each order waits for a person to accept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List it on the storefront</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customers nearby can find it and order for cash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes effect once an administrator turns the city&apos;s storefront on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packaging fee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of a table&apos;s bill, which a waiter can change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prices include tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise each dish&apos;s tax is added on the receipt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A day begins at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then stock resets, sold-out dishes return, and the closing report turns over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantView</name>
    <message>
        <source>Sold out until tomorrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a dish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sold out, and comes back by itself tomorrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sold out until you switch it back on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only until tomorrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is cooking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept an order to send it to the kitchen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark an order ready once it is packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow orders here once a courier has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept with another time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt and changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracking link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept with another ready time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu and sold-out dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past orders and refunds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid bills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points and leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take an order (Ctrl+N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promise and quote longer times for a while</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring for new orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop ringing for new orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound for new orders on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n sold out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This restaurant accepts orders automatically. Look under Cooking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept or reject each order as it appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused until %1: no new orders come in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy until %1: new orders are promised %2 later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take no new orders for a while</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until tomorrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the usual pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 longer, for %n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantsPage</name>
    <message>
        <source>Restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No restaurants yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick them from the street map, import a spreadsheet, or add one by hand. A shop that sends groceries or parcels goes here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where orders are picked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with hours that are not understood</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Check hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It closes for good, with its menu and its staff&apos;s accounts. Couriers who work only for it join the general fleet. Its past orders stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove restaurant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin backups (*.db)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one to replace, or a new file or an empty database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin first checks the backup and says what would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where the workspace is, or is to be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the backup&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console closes meanwhile, and phones and screens wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReviewsPanel</name>
    <message>
        <source>Show older reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 out of 5, from %n review(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 out of 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited by staff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the comment on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out abuse or personal details. The rating stays, and the customer cannot edit the review afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the review of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the review of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the restaurant&apos;s rating at once, and the order cannot be reviewed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reviews yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send customers their tracking link. It asks for a review once the order is delivered.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindBar</name>
    <message>
        <source>%1 h</source>
        <comment>hours</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to live   %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the past plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much time the slider spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>a speed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a day and a time</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no trails kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live: not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live: %1 to attend to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live: all is well</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindPage</name>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind to this day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter says why an order was late. Ctrl+R rewinds from any view, and comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late that day: %1 of %2 orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order was late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick another day, or rewind to this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No orders that day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick another day.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindTools</name>
    <message>
        <source>Why late?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why was this order late?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Rewinder</name>
    <message>
        <source>Rewind to a date and time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15 seconds earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15 seconds later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 minutes earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 minutes later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the past</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RoadCloser</name>
    <message>
        <source>Close a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a street to close all of it, or pick stretches on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or drop a block, or a whole bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the crosshair; finely with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come back here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors on a closed road are still reached on foot, and so is a place with no other way to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To close: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unnamed road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a street from the list, or clear this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a street, or pick one on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes now go round the closure.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RotaPage</name>
    <message>
        <source>Planned shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier or a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shifts are planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press N to plan one. Couriers can also sign on without a plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a shift…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the chosen shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shift of %1 on %2 is cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier takes a planned shift up by signing on, and is signed off at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SalesPage</name>
    <message>
        <source>Find by number or customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owed back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find by number or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid bills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Business day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order ended on this day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another day. Live orders are in the Orders tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bill was paid on this day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another day. Open bills are in the Dining view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or refund</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2 to %3 the next day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SaveStep</name>
    <message>
        <source>None, so rides are timed by the straight line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 km
Addresses: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet; you add them next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file exists. If it is a workspace, the city is added to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file on this computer, outside synced folders, or a postgresql:// URL.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ScheduleDialog</name>
    <message>
        <source>The schedule of backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up on a schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One that is missed is taken when Tiffin next runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many scheduled backups, and as many taken by hand. Those from before an upgrade or a restore stay until you delete them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another disk is safest. Earlier backups stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SequenceChooser</name>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this stop earlier (Alt+Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this stop later (Alt+Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the chosen stop (Alt+↑ ↓)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to preview yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a stop to see what it does to each arrival.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ServingWindow</name>
    <message>
        <source>Tiffin is serving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep serving the other devices?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep serving</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This console has %n device(s) connected. If it quits, no device can reach it and nothing is dispatched until it is opened again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dispatch goes on, with %n device(s) connected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettingsForm</name>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Public holidays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The days that opening hours call PH, separated by commas: 12-25 for every year, or 2027-03-26 for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to each delivery, unless its zone has its own. A collection has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliver within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order is refused if its door is farther from its restaurant than this, in a straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restaurant must accept within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or else the order is cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order is late after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From placing to the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduled food is ready early by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves time for the ride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for proof of delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier&apos;s page asks for the customer&apos;s PIN, or else a photo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the storefront</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone who reaches the server can then browse its restaurants at /order and place a cash order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch and offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the planner&apos;s trips are made, wait for a dispatcher to approve them, or are not planned at all. A zone may have its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers may accept or decline each trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this off for employees, and trips are assigned outright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An offer lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unanswered, it then goes to someone else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed offers before the open pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any courier nearby may then take the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open pool reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from its restaurant a courier may be to take an order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalate a waiting order every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First a wider search, then a longer batch, then an alert and the bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus on an escalated order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered with each order that has climbed all three steps, and paid at its door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers&apos; pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trip lasts from a pickup until the bag is empty. Leave all of these at zero for a fleet on wages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid for each order taken to its door, even if nobody opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each kilometre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In straight lines from the first pickup to the last door, and back with a returned order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each minute of waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a restaurant, from when the courier says that they have arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting is paid after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shorter wait is part of the trip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least for a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trip that earns less is topped up. Tips and bonuses come on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order will be late by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller expected delay raises no alert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kitchen is behind by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted from the time that it promised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier stands still for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While they have somewhere to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier strays by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the way to their next stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed check-ins, and what restaurants&apos; tasks are worth, are set in Insights, under Leaderboards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dining rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve a booked table early by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From then on, no other party is seated at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A booking lapses after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table is free again if the party has not come by then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep couriers&apos; trails for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older moments can still be rewound to, without positions, estimates and alerts. Shortening it deletes trails for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a courier carry several orders on one trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same couriers then deliver more, and some meals arrive a little later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch may delay a meal by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with going alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And an escalated one by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an order that has waited too long for a courier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest detour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra riding between a meal&apos;s pickup and its door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants may be apart by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero keeps a trip to one restaurant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The genetic search finds the best plans. The other two are simpler and take less computing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetic search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shorter time offers orders sooner, and leaves less time to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couriers weighed for an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest ones. More take longer to weigh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for couriers within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or farther, when too few are that near.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phone is silent after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its courier then gets no new trips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pickup takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until the time at that restaurant has been learned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drop-off takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From parking at the door to riding off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin on a ready time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So that couriers seldom wait for food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take restaurants&apos; ready times as given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise they are predicted from each kitchen&apos;s past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A courier under way may be sent somewhere else first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise a new stop comes after the one that they are riding to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell idle couriers where to wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their page suggests a restaurant near which orders are expected.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes take effect once you save them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettleDialog</name>
    <message>
        <source>Settle with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign them off too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sums to settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin moves no money: this records that you have. It cannot be undone, and a mistake is put right by a correction.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettlementsPage</name>
    <message>
        <source>Settlements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No settlements in this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle with a courier under Pay and cash as their shift ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 31 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chosen settlement&apos;s entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export settlements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export settlements…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The latest %n settlement(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settlement(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 paid out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 handed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No settlement is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one to see its entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settlements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settlement-%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SetupPage</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SetupWizard</name>
    <message>
        <source>New workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where do you deliver?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workspace holds your restaurants, couriers, customers and orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives address search and true ride times, offline. Without one, times are by the straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which restaurants do you work with?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick them here, or add and import them later. Hours that are not understood are flagged, never guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console then opens, and offers to import your menus and couriers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How phones, screens and other systems reach this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256. A console accepts no other once it has paired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A certificate that Tiffin makes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind my proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Public address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing links, QR codes and customers&apos; tracking links start with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file, with its chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file with no passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For your own network. Consoles pin it when they pair; a browser warns about it before it goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a name that you have a trusted certificate for. Phones on mobile data need this, or a proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your proxy on this computer speaks HTTPS, and passes calls on to Tiffin&apos;s port on 127.0.0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the proxy reaches Tiffin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer&apos;s firewall must let it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not serving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) connected now.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is connected yet. Pair devices under Accounts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs here can call it. Share it to let in couriers&apos; phones, restaurants&apos; tablets and other consoles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve only here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is only on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sharing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones and screens lose touch, and tracking links stop opening, until you share again. Nobody has to pair anew.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ShortcutsSheet</name>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The views, in the bar&apos;s order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1–7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach or bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind, back to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several orders in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+↑  ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move without selecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+↑  ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or remove an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter, select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L  Ctrl+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders, couriers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+O  Alt+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pane, next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F6  Ctrl+PgDn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other views list their own keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs you now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the first alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply its remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview its remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other remedies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim, snooze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the snoozed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to those in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add 15 minutes, lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+  Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones and layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit, pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter  Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch a layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+1–7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted, ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up, delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Told, side trip done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take or decline their offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a restaurant&apos;s orders, resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the next status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel, or mark failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On, suggest only or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review suggestions, approve all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V  Shift+V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+↑  ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+←  →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SidePanel</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SideRail</name>
    <message>
        <source>Recalled: wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cooking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order is waiting to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the top</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SignInDialog</name>
    <message>
        <source>Connect to another computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or paste a pairing link, from Manage › Accounts on that computer. Put commas between several servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is good for ten minutes, on one device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody vouches for the certificate of %1. Go on only if Manage › Sharing there, or tiffin serve, shows this fingerprint:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the code that the other computer shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your password.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SignOnDialog</name>
    <message>
        <source>Sign a courier on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works by voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They use no app. You read their trips out and record what they do.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SleepGuard</name>
    <message>
        <source>Orders are being dispatched</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SoldOutDialog</name>
    <message>
        <source>table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These orders still wait for it. Leave those that you can serve, and change the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders that wait for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order waits for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also waiting: %1. Tell them, and cancel it in the Dining view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StationsEditor</name>
    <message>
        <source>Print only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preparation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its dishes are done when the expo, the counter or a waiter says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its dishes, such as bottled drinks, are done as soon as they are ordered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooks start and bump its tickets on a kitchen screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each dish is made, and how its cooks get their tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold a delivery&apos;s tickets while its courier is far off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stations yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one for each place where food is made, such as a grill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food then spends less time on the pass. A cook can always start a held ticket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints each ticket as it arrives, and each void and change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the station a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Another station takes over its tickets and %n item(s) of the menu.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No dish is made there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken over by</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StepRail</name>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StopsPage</name>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pickup takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickups timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long couriers spend at each restaurant once the food is ready. Until that is timed, the setting holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No restaurants yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them under Manage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <comment>2:05 min</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StoryPanel</name>
    <message>
        <source>Why was it late?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the order&apos;s minutes went</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its story could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind to when this began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind to this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The courier waited for the food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the minutes of %1 went</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why %1 is %2 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why %1 was %2 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the minutes went</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody marked the food ready, so the kitchen&apos;s time is inferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a step to see the console as it was then.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SuggestionPane</name>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min better than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>orders, and their courier</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickup %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trips that wait for approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waits for approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trip appears here when its courier should leave. Enter approves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve every trip in the list (Shift+V)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Suggestions</name>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SummonsBar</name>
    <message>
        <source>%1 ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wants the bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire course %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table is waiting. Dishes that are ready and guests who call appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TablePanel</name>
    <message>
        <source>The table&apos;s rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing ordered yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a round, or let the guests order by their link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s bookings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bookings for this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one with New booking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guests are calling: answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table&apos;s tablets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat a party of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just seated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order (%1 unsent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve %1 ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire course %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill (asked for)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger party…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TakerChooser</name>
    <message>
        <source>There %1</source>
        <comment>at a time</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is riding to %2 for the load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rides to %2 first, and is there at %3. %2 goes off shift, and what they had not picked up goes back to the planner.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TermsPage</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it takes orders and what it charges. Receipts and bills already made stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TicketBoard</name>
    <message>
        <source>Tickets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TimeField</name>
    <message>
        <source>As soon as possible, or type 19:30 or fri 12:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As soon as possible</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TimeSlider</name>
    <message>
        <source>The moment shown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ToolStrip</name>
    <message>
        <source>%1 (%2)</source>
        <comment>what a button does, and its key</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TopBar</name>
    <message>
        <source>Find anything (Ctrl+K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find anything   Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between dark and light (Ctrl+T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this city</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Tour</name>
    <message>
        <source>Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to Tiffin?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a minute, the tour shows you one batch and one override.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the tour (Alt+T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 of 3 · A batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No batch is waiting for its pickup just now. The tour goes on when the planner makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without (Alt+T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planner has put %1 in one trip for %2. The map shows its stops, and the panel beside it says what that saves and whom it delays. Time stands still while you look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (Alt+T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 of 3 · An override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose you disagree. A opens this preview of giving %1 to someone else. The arrow keys try other couriers and show how each arrival would change. Press Enter to do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it (Alt+T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choice is pinned: the planner leaves it alone until L releases it. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 of 3 · The rest of the night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever goes wrong shows under Needs you now, with its remedy: Alt+A, then Enter. Alt+D springs a drill, and Ctrl+K finds everything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish (Alt+T)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TrackerDialog</name>
    <message>
        <source>Tracker app for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace device id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set device id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OsmAnd, Traccar Client and OwnTracks can report a courier&apos;s position once the workspace is shared. The device id is the app&apos;s password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This courier has one already. It cannot be shown, and a new one ends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it blank, and Tiffin makes one that nobody can guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove device id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device id for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type it into the tracker app now: it is shown only this once. The app&apos;s server is the workspace&apos;s shared address followed by /v1/positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TripChooser</name>
    <message>
        <source>Pickup %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::VehicleDialog</name>
    <message>
        <source>The vehicle of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sets their travel times, and the streets that they may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate or label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most orders in the bag at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::VehiclesPage</name>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier or a plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate or label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them under Manage, each with a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the chosen courier&apos;s vehicle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n bicycle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scooter(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n car(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ViewWindow</name>
    <message>
        <source>Not connected. What you see may be out of date.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WebhookDialog</name>
    <message>
        <source>Edit webhook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New webhook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add webhook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each event is posted to it as signed JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A webhook needs an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The webhook&apos;s signing secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it now: it is shown only this once. The other system checks each call&apos;s signature with it, by any Standard Webhooks library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WebhooksPage</name>
    <message>
        <source>Webhooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other systems that are told what happens here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a webhook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add webhook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No webhooks yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the address of a shop or a till that should hear of orders as they move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a test, or wait for the next order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A webhook&apos;s deliveries appear here once it is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off: it answered 410</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off: failed for a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every event</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this webhook?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is told nothing more, and what waits for it is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove webhook</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WeekField</name>
    <message>
        <source>Such as 11:00-14:00, 18:00-01:00. A blank day is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open all day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the text below</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WelcomePage</name>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a new workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your city, restaurants and couriers, ready for real orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file on this computer, or a PostgreSQL database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated dinner rush, where nothing is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take orders and dispatch them, from one computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it off this list. The workspace itself stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 off the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file, or a postgresql:// URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the workspace&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WelcomeWindow</name>
    <message>
        <source>Tiffin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WhatIfPage</name>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a real day again with a change. The workspace is not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the what-if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can go on working. The answer will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a change on a real day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a day, change its couriers, demand or settings, and run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No day to run again yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come back once this city has had orders.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WhereDialog</name>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address or a pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a restaurant or an address, or drop a pin.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WorkedPage</name>
    <message>
        <source>Past shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a courier or a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shift has ended yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shift is listed here, with its breaks, once its courier signs off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked and missed, without the breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The latest %n shift(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 worked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>15 min in 2 breaks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ZoneEditor</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a part or a hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a corner, or make one on an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the crosshair; finely with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PgDn, PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go from corner to corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the ring, then come back here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The city&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank is the city&apos;s fee, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place corners on the map. The first one again, or Enter, closes the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km². Where zones overlap, the smallest sets the terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the zone a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has just changed %1. Save again to replace their change.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ZonePane</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No zones yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw one on the map, or choose More to import GeoJSON or have some suggested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume the zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import zones from GeoJSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export zones as GeoJSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter edits a zone, Space pauses it, and Delete removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its conditions end, and its ground gets the terms of the zone around it, or the city&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove zone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::Controls</name>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole city (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the selection (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the legend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::HoverCard</name>
    <message>
        <source>By voice, placed here %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carrying %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last heard %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) waiting</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No orders waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold here to zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n busy restaurant(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop-off(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) needing attention</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Drop to preview %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::Legend</name>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::MapServersChoice</name>
    <message>
        <source>The address needs each of {z}, {x} and {y} once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {z}, {x} and {y} are filled in. Write the rest out, such as a for {s}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a web address that starts with https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the server alone, without /search or what follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of Tiffin has no QtLocation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
