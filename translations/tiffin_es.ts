<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Access</name>
    <message>
        <source>That is neither a pairing link nor an address such as https://orders.example.com.</source>
        <translation>Eso no es un enlace de vinculación ni una dirección como https://orders.example.com.</translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation>El enlace está incompleto. Vuelve a copiarlo entero.</translation>
    </message>
</context>
<context>
    <name>AccessRoutes</name>
    <message>
        <source>The field %1 is required.</source>
        <translation>El campo %1 es obligatorio.</translation>
    </message>
    <message>
        <source>Get a key by a login and a password</source>
        <translation>Obtener una clave con usuario y contraseña</translation>
    </message>
    <message>
        <source>Get a key by a pairing code</source>
        <translation>Obtener una clave con un código de vinculación</translation>
    </message>
    <message>
        <source>Set an account&apos;s password</source>
        <translation>Definir la contraseña de una cuenta</translation>
    </message>
    <message>
        <source>Whose key this is</source>
        <translation>De quién es esta clave</translation>
    </message>
    <message>
        <source>Revoke this key</source>
        <translation>Revocar esta clave</translation>
    </message>
</context>
<context>
    <name>AccessWording</name>
    <message>
        <source>Administrator</source>
        <translation>Administrador</translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>Despachador</translation>
    </message>
    <message>
        <source>Restaurant manager</source>
        <translation>Gerente de restaurante</translation>
    </message>
    <message>
        <source>Waiter</source>
        <translation>Camarero</translation>
    </message>
    <message>
        <source>Kitchen screen</source>
        <translation>Pantalla de cocina</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Integration</source>
        <translation>Integración</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave API</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation>Código de vinculación</translation>
    </message>
    <message>
        <source>Does everything, with settings, accounts and webhooks.</source>
        <translation>Lo hace todo, incluidos ajustes, cuentas y webhooks.</translation>
    </message>
    <message>
        <source>Takes orders, dispatches them, and acts for any restaurant.</source>
        <translation>Toma pedidos, los despacha y actúa por cualquier restaurante.</translation>
    </message>
    <message>
        <source>Runs one restaurant: its orders, kitchen, menu and hours.</source>
        <translation>Dirige un restaurante: sus pedidos, cocina, carta y horario.</translation>
    </message>
    <message>
        <source>Takes, accepts and hands over one restaurant&apos;s orders.</source>
        <translation>Toma, acepta y entrega los pedidos de un restaurante.</translation>
    </message>
    <message>
        <source>Cooks one restaurant&apos;s tickets, pauses it and sells dishes out.</source>
        <translation>Cocina las comandas de un restaurante, lo pausa y marca platos como agotados.</translation>
    </message>
    <message>
        <source>Sees and moves only that courier&apos;s offers and stops.</source>
        <translation>Solo ve y gestiona las ofertas y paradas de ese repartidor.</translation>
    </message>
    <message>
        <source>Another system: orders, menus and couriers, but no settings or accounts.</source>
        <translation>Otro sistema: pedidos, cartas y repartidores, pero no ajustes ni cuentas.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>Accounts</name>
    <message>
        <source>Only staff have a login. A screen or a phone pairs by a code, and an integration holds a key.</source>
        <translation>Solo el personal tiene usuario. Una pantalla o un teléfono se vincula con un código, y una integración usa una clave.</translation>
    </message>
    <message>
        <source>A login has up to 100 characters and no spaces.</source>
        <translation>Un usuario tiene hasta 100 caracteres y no lleva espacios.</translation>
    </message>
    <message>
        <source>The login %1 is taken.</source>
        <translation>El usuario %1 ya está en uso.</translation>
    </message>
    <message>
        <source>A manager, a waiter or a kitchen screen needs a restaurant.</source>
        <translation>Un gerente, un camarero o una pantalla de cocina necesita un restaurante.</translation>
    </message>
    <message>
        <source>This kind of account cannot be confined to a restaurant.</source>
        <translation>Este tipo de cuenta no se puede limitar a un restaurante.</translation>
    </message>
    <message>
        <source>A courier&apos;s account needs a courier, and no other kind may have one.</source>
        <translation>Una cuenta de repartidor necesita un repartidor, y ningún otro tipo puede tenerlo.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>No existe ese restaurante.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>No existe ese repartidor.</translation>
    </message>
    <message>
        <source>Only an administrator of all cities may make or change an account of all cities.</source>
        <translation>Solo un administrador de todas las ciudades puede crear o cambiar una cuenta de todas las ciudades.</translation>
    </message>
    <message>
        <source>An account needs a name of up to 100 characters.</source>
        <translation>Una cuenta necesita un nombre de hasta 100 caracteres.</translation>
    </message>
    <message>
        <source>An account of one restaurant or courier cannot be of all cities.</source>
        <translation>La cuenta de un restaurante o un repartidor no puede ser de todas las ciudades.</translation>
    </message>
    <message>
        <source>%1 is the only administrator. Add another first.</source>
        <translation>%1 es el único administrador. Añade otro primero.</translation>
    </message>
    <message>
        <source>There is no such account.</source>
        <translation>No existe esa cuenta.</translation>
    </message>
    <message>
        <source>The field kind is required.</source>
        <translation>El campo kind es obligatorio.</translation>
    </message>
</context>
<context>
    <name>Actors</name>
    <message>
        <source>The field actor must be administrator, dispatcher, restaurant, courier or customer. The last three may have an id, as in restaurant:7.</source>
        <translation>El campo actor debe ser administrator, dispatcher, restaurant, courier o customer. Los tres últimos pueden llevar un id, como en restaurant:7.</translation>
    </message>
    <message>
        <source>Nothing in this call shows which %1 it is for. Check its ids, or send the header Tiffin-Actor: %1:ID.</source>
        <translation>Nada en esta llamada indica para qué %1 es. Revisa sus id, o envía el encabezado Tiffin-Actor: %1:ID.</translation>
    </message>
    <message>
        <source>This key cannot act for somebody else.</source>
        <translation>Esta clave no puede actuar en nombre de otro.</translation>
    </message>
    <message>
        <source>A waiter cannot turn an order away. Ask a manager.</source>
        <translation>Un camarero no puede rechazar un pedido. Pídeselo a un gerente.</translation>
    </message>
    <message>
        <source>A kitchen screen can only start an order and mark it ready.</source>
        <translation>Una pantalla de cocina solo puede empezar un pedido y marcarlo como listo.</translation>
    </message>
    <message>
        <source>An account of the kind %1 may not use %2.</source>
        <translation>Una cuenta del tipo %1 no puede usar %2.</translation>
    </message>
    <message>
        <source>Only an administrator&apos;s or an integration&apos;s key may choose the actor.</source>
        <translation>Solo la clave de un administrador o de una integración puede elegir el actor.</translation>
    </message>
    <message>
        <source>This key may not use %1 as %2.</source>
        <translation>Esta clave no puede usar %1 como %2.</translation>
    </message>
</context>
<context>
    <name>AddressFinder</name>
    <message>
        <source>This city has no street map to find an address on.</source>
        <translation>Esta ciudad no tiene mapa de calles en el que buscar una dirección.</translation>
    </message>
    <message>
        <source>Finding addresses</source>
        <translation>Buscando direcciones</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>The closest address on the map is %1, but “%2” does not fit it.</source>
        <translation>La dirección más parecida del mapa es %1, pero “%2” no encaja con ella.</translation>
    </message>
    <message>
        <source>The map has no number %1 on %2. The closest is %3.</source>
        <translation>El mapa no tiene el número %1 en %2. El más cercano es %3.</translation>
    </message>
    <message>
        <source>The map has no house numbers on %1.</source>
        <translation>El mapa no tiene numeración en %1.</translation>
    </message>
    <message>
        <source>%1 is not one door. Give a street and a house number.</source>
        <translation>%1 no es una puerta concreta. Indica una calle y un número.</translation>
    </message>
    <message>
        <source>The address is not on the map as written. The closest is %1.</source>
        <translation>La dirección no está en el mapa tal como está escrita. La más parecida es %1.</translation>
    </message>
    <message>
        <source>There is no street map to find the address on.</source>
        <translation>No hay mapa de calles en el que buscar la dirección.</translation>
    </message>
    <message>
        <source>The map has no street or place of that name.</source>
        <translation>El mapa no tiene ninguna calle ni lugar con ese nombre.</translation>
    </message>
    <message>
        <source>The address could be %1 or %2. Write it in full, with its district.</source>
        <translation>La dirección podría ser %1 o %2. Escríbela completa, con su distrito.</translation>
    </message>
</context>
<context>
    <name>Adjustments</name>
    <message>
        <source>Someone else has just changed order #%1. Look at it again.</source>
        <translation>Otra persona acaba de cambiar el pedido #%1. Vuelve a revisarlo.</translation>
    </message>
    <message>
        <source>The order has no such line, or it is already void.</source>
        <translation>El pedido no tiene esa línea, o ya está anulada.</translation>
    </message>
    <message>
        <source>The quantity of %1 must be from 1 to %2.</source>
        <translation>La cantidad de %1 debe estar entre 1 y %2.</translation>
    </message>
    <message>
        <source>Nothing would be left of order #%1. Substitute another dish, or have the order cancelled.</source>
        <translation>No quedaría nada del pedido #%1. Sustituye el plato por otro, o haz que se cancele el pedido.</translation>
    </message>
    <message>
        <source>The order&apos;s total is too large.</source>
        <translation>El total del pedido es demasiado alto.</translation>
    </message>
</context>
<context>
    <name>AlertMarks</name>
    <message>
        <source>The main console has claimed this alert.</source>
        <translation>La consola principal ha asumido esta alerta.</translation>
    </message>
    <message>
        <source>%1 has claimed this alert.</source>
        <translation>%1 ha asumido esta alerta.</translation>
    </message>
    <message>
        <source>An alert can be snoozed for up to an hour.</source>
        <translation>Una alerta se puede posponer hasta una hora.</translation>
    </message>
</context>
<context>
    <name>AlertWords</name>
    <message>
        <source>%1 running late</source>
        <translation>%1 con retraso</translation>
    </message>
    <message>
        <source>%1 on hold</source>
        <translation>%1 en retención</translation>
    </message>
    <message>
        <source>Not accepted: %1</source>
        <translation>Sin aceptar: %1</translation>
    </message>
    <message>
        <source>Kitchen behind: %1</source>
        <translation>Cocina atrasada: %1</translation>
    </message>
    <message>
        <source>Off route: %1</source>
        <translation>Fuera de ruta: %1</translation>
    </message>
    <message>
        <source>Not moving: %1</source>
        <translation>Sin moverse: %1</translation>
    </message>
    <message>
        <source>Silent: %1</source>
        <translation>Sin señal: %1</translation>
    </message>
    <message>
        <source>%1 has no courier</source>
        <translation>%1 sin repartidor</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s) not checked in</source>
        <translation>
            <numerusform>%Ln restaurante sin confirmar apertura</numerusform>
            <numerusform>%Ln restaurantes sin confirmar apertura</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked in: %1</source>
        <translation>Sin confirmar apertura: %1</translation>
    </message>
    <message>
        <source>Late across the city</source>
        <translation>Retrasos en toda la ciudad</translation>
    </message>
    <message>
        <source>Late in %1</source>
        <translation>Retrasos en %1</translation>
    </message>
    <message>
        <source>Couriers turn back at %1</source>
        <translation>Los repartidores dan la vuelta en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) silent at once</source>
        <translation>
            <numerusform>%Ln repartidor sin señal</numerusform>
            <numerusform>%Ln repartidores sin señal a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Short of couriers</source>
        <translation>Faltan repartidores</translation>
    </message>
    <message>
        <source>Short of couriers: %1</source>
        <translation>Faltan repartidores: %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 tarde</translation>
    </message>
    <message>
        <source>Waiting %1</source>
        <translation>Espera desde hace %1</translation>
    </message>
    <message>
        <source>waiting %1</source>
        <translation>espera desde hace %1</translation>
    </message>
    <message>
        <source>%1 past its word</source>
        <translation>%1 más de lo prometido</translation>
    </message>
    <message>
        <source>%1 from the way</source>
        <translation>a %1 del camino</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>desde hace %1</translation>
    </message>
    <message>
        <source>Due to open %1 ago</source>
        <translation>Debía abrir hace %1</translation>
    </message>
    <message>
        <source>by up to %1</source>
        <translation>hasta %1 tarde</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) going round</source>
        <translation>
            <numerusform>%Ln repartidor se desvía</numerusform>
            <numerusform>%Ln repartidores se desvían</numerusform>
        </translation>
    </message>
    <message>
        <source>waiting up to %1</source>
        <translation>hasta %1 de espera</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuya</translation>
    </message>
    <message>
        <source>Main console</source>
        <translation>Consola principal</translation>
    </message>
    <message>
        <source>Give %1 to %2</source>
        <translation>Dar %1 a %2</translation>
    </message>
    <message>
        <source>Hand the load to %1</source>
        <translation>Traspasar la carga a %1</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Escribir a %1</translation>
    </message>
    <message>
        <source>Take %1 off shift</source>
        <translation>Cerrar el turno de %1</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Retener %1</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>Liberar %1</translation>
    </message>
    <message>
        <source>Accept %1 for them</source>
        <translation>Aceptar %1 en su nombre</translation>
    </message>
    <message>
        <source>Push %1 back %2</source>
        <translation>Aplazar %1 en %2</translation>
    </message>
    <message>
        <source>Pause the restaurant for %1</source>
        <translation>Pausar el restaurante %1</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>Cancelar %1</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>Añadir %1 a %2</translation>
    </message>
    <message>
        <source>Put %1 in the open pool</source>
        <translation>Poner %1 en la lista abierta</translation>
    </message>
    <message>
        <source>Quote %1 longer</source>
        <translation>Alargar los plazos %1</translation>
    </message>
    <message>
        <source>Stop intake</source>
        <translation>Suspender pedidos</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Cortar %1</translation>
    </message>
    <message>
        <source>Check in for %1</source>
        <translation>Confirmar apertura de %1</translation>
    </message>
    <message>
        <source>No idle courier is near</source>
        <translation>No hay repartidores libres cerca</translation>
    </message>
    <message numerus="yes">
        <source>%n idle courier(s) near</source>
        <translation>
            <numerusform>%Ln repartidor libre cerca</numerusform>
            <numerusform>%Ln repartidores libres cerca</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>They keep what they carry</source>
        <translation>Conserva lo que lleva</translation>
    </message>
    <message>
        <source>Plans %1 again</source>
        <translation>Vuelve a planificar %1</translation>
    </message>
    <message>
        <source>Frees %1</source>
        <translation>Deja libre a %1</translation>
    </message>
    <message>
        <source>The planner finds a courier</source>
        <translation>El planificador busca repartidor</translation>
    </message>
    <message>
        <source>Couriers and customers expect it at %1</source>
        <translation>Repartidores y clientes lo esperan a las %1</translation>
    </message>
    <message numerus="yes">
        <source>Turns away about %n order(s) until %1</source>
        <translation>
            <numerusform>Rechaza cerca de %Ln pedido hasta las %1</numerusform>
            <numerusform>Rechaza unos %Ln pedidos hasta las %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone</source>
        <translation>No se puede deshacer</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>Cuesta %1</translation>
    </message>
    <message numerus="yes">
        <source>Tells some %n customer(s), until %1</source>
        <translation>
            <numerusform>Avisa a cerca de %Ln cliente, hasta las %1</numerusform>
            <numerusform>Avisa a unos %Ln clientes, hasta las %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Trips are planned round it until %1</source>
        <translation>Los viajes evitan el corte hasta las %1</translation>
    </message>
    <message>
        <source>If you know that it is open. It earns no points</source>
        <translation>Si sabes que está abierto. No da puntos</translation>
    </message>
    <message>
        <source>We have lost your position. Please call in.</source>
        <translation>Hemos perdido tu posición. Llámanos, por favor.</translation>
    </message>
    <message>
        <source>You have stopped. Is all well?</source>
        <translation>Te has detenido. ¿Va todo bien?</translation>
    </message>
    <message>
        <source>You are off your route. Is a road closed?</source>
        <translation>Estás fuera de tu ruta. ¿Hay alguna calle cortada?</translation>
    </message>
    <message>
        <source>This is running late. Please go straight there.</source>
        <translation>Este pedido va con retraso. Ve directamente, por favor.</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln repartidor</numerusform>
            <numerusform>%Ln repartidores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>an action, and a zone</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 in the whole city</source>
        <comment>an action</comment>
        <translation>%1 en toda la ciudad</translation>
    </message>
    <message>
        <source>a bridge</source>
        <translation>un puente</translation>
    </message>
    <message>
        <source>a road</source>
        <translation>una calle</translation>
    </message>
    <message>
        <source>Saves %1 each</source>
        <translation>Ahorra %1 a cada uno</translation>
    </message>
    <message>
        <source>Saves %1</source>
        <translation>Ahorra %1</translation>
    </message>
    <message>
        <source>Arrives %1</source>
        <translation>Llega a las %1</translation>
    </message>
    <message>
        <source>Others +%1</source>
        <comment>the longest delay to another order</comment>
        <translation>Otros +%1</translation>
    </message>
    <message>
        <source>Or it is cancelled at %1</source>
        <translation>Si no, se cancela: %1</translation>
    </message>
    <message>
        <source>The kitchen can start</source>
        <translation>La cocina puede empezar</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>That alert has cleared.</source>
        <translation>Esa alerta ya se ha resuelto.</translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation>El límite debe estar entre 1 y %1.</translation>
    </message>
</context>
<context>
    <name>Api</name>
    <message>
        <source>The field %1 is required.</source>
        <translation>El campo %1 es obligatorio.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>El JSON tiene más de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>El cuerpo debe ser un objeto JSON.</translation>
    </message>
    <message>
        <source>The header Idempotency-Key must have 1 to 255 characters.</source>
        <translation>El encabezado Idempotency-Key debe tener de 1 a 255 caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>There have been too many requests. Try again in %n second(s).</source>
        <translation>
            <numerusform>Ha habido demasiadas solicitudes. Inténtalo de nuevo en %Ln segundo.</numerusform>
            <numerusform>Ha habido demasiadas solicitudes. Inténtalo de nuevo en %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>No existe ese restaurante.</translation>
    </message>
    <message>
        <source>A courier&apos;s key does not open menus.</source>
        <translation>La clave de un repartidor no da acceso a las cartas.</translation>
    </message>
    <message>
        <source>A restaurant&apos;s key does not open the fleet.</source>
        <translation>La clave de un restaurante no da acceso a la flota.</translation>
    </message>
    <message>
        <source>List restaurants, by id or nearest first</source>
        <translation>Listar restaurantes, por id o por cercanía</translation>
    </message>
    <message>
        <source>Get a restaurant</source>
        <translation>Obtener un restaurante</translation>
    </message>
    <message>
        <source>List a restaurant&apos;s dishes</source>
        <translation>Listar los platos de un restaurante</translation>
    </message>
    <message>
        <source>List couriers, with their states and positions</source>
        <translation>Listar repartidores, con sus estados y posiciones</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
    <message>
        <source>Placing an order needs the header Idempotency-Key, so that a repeat places no second one.</source>
        <translation>Realizar un pedido requiere el encabezado Idempotency-Key, para que una repetición no cree otro.</translation>
    </message>
    <message>
        <source>Those orders are somebody else&apos;s.</source>
        <translation>Esos pedidos son de otro.</translation>
    </message>
    <message>
        <source>Get an order</source>
        <translation>Obtener un pedido</translation>
    </message>
    <message>
        <source>List orders, newest first</source>
        <translation>Listar pedidos, los más recientes primero</translation>
    </message>
    <message>
        <source>The field limit must be 1 or more.</source>
        <translation>El campo limit debe ser 1 o más.</translation>
    </message>
    <message>
        <source>The field cursor must be the next of an earlier page.</source>
        <translation>El campo cursor debe ser el next de una página anterior.</translation>
    </message>
    <message>
        <source>Send an Idempotency-Key, so that a repeat orders nothing twice.</source>
        <translation>Envía un Idempotency-Key, para que una repetición no pida nada dos veces.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MB. Save the one sheet as CSV.</source>
        <translation>Descomprimido, el libro supera el límite de %1 MB. Guarda solo esa hoja como CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short. Save or download it again.</source>
        <translation>El libro está dañado o incompleto. Vuelve a guardarlo o descargarlo.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 necesita un valor.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 admite un número entero de %2 a %3, no &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 admite un número de %2 a %3, no &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 admite uno de estos valores: %2; no &apos;%3&apos;.</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>%1 was first, and has changed the address of order %2.</source>
        <translation>%1 se adelantó y ha cambiado la dirección del pedido %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has changed the notes of order %2.</source>
        <translation>%1 se adelantó y ha cambiado las notas del pedido %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has changed the time of order %2.</source>
        <translation>%1 se adelantó y ha cambiado la hora del pedido %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has released order %2 to the planner.</source>
        <translation>%1 se adelantó y ha liberado el pedido %2 al planificador.</translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it needs no courier.</source>
        <translation>El pedido %1 es para llevar, así que no necesita repartidor.</translation>
    </message>
    <message>
        <source>Order %1 is not at that version.</source>
        <translation>El pedido %1 no está en esa versión.</translation>
    </message>
    <message>
        <source>%1 was first, and has put order %2 on hold.</source>
        <translation>%1 se adelantó y ha retenido el pedido %2.</translation>
    </message>
    <message>
        <source>%1 was first, and order %2 is back with the planner.</source>
        <translation>%1 se adelantó, y el pedido %2 ha vuelto al planificador.</translation>
    </message>
    <message>
        <source>%1 was first, and has taken order %2.</source>
        <translation>%1 se adelantó y ha tomado el pedido %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has offered order %2 to %3.</source>
        <translation>%1 se adelantó y ha ofrecido el pedido %2 a %3.</translation>
    </message>
    <message>
        <source>%1 was first, and has given order %2 to %3.</source>
        <translation>%1 se adelantó y ha asignado el pedido %2 a %3.</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Name the database with --db.</source>
        <translation>Indica la base de datos con --db.</translation>
    </message>
    <message>
        <source>The workspace: a SQLite file or a postgresql:// URL</source>
        <translation>El espacio de trabajo: un archivo SQLite o una URL postgresql://</translation>
    </message>
    <message>
        <source>The backup (default: a new file in the workspace&apos;s backups&apos; folder)</source>
        <translation>La copia de seguridad (por defecto, un archivo nuevo en la carpeta de copias del espacio de trabajo)</translation>
    </message>
    <message>
        <source>Replace a file that is already there</source>
        <translation>Reemplazar un archivo que ya existe</translation>
    </message>
    <message>
        <source>Print what was backed up as one JSON object</source>
        <translation>Mostrar lo copiado como un objeto JSON</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>The backup is saved, but its records do not agree, so keep the older ones. %1</source>
        <translation>La copia se guardó, pero sus registros no coinciden, así que conserva las anteriores. %1</translation>
    </message>
    <message>
        <source>Whether consoles and servers take backups</source>
        <translation>Si las consolas y los servidores hacen copias de seguridad</translation>
    </message>
    <message>
        <source>How often they do</source>
        <translation>Con qué frecuencia las hacen</translation>
    </message>
    <message>
        <source>How many are kept</source>
        <translation>Cuántas se conservan</translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation>Dónde se guardan</translation>
    </message>
    <message>
        <source>Print the schedule and the list as one JSON object</source>
        <translation>Mostrar la programación y la lista como un objeto JSON</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Programación</translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>Cada hora</numerusform>
            <numerusform>Cada %Ln horas</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>La copia de seguridad</translation>
    </message>
    <message>
        <source>The workspace to replace, or a new file or an empty database</source>
        <translation>El espacio de trabajo que se reemplaza, o un archivo nuevo o una base de datos vacía</translation>
    </message>
    <message>
        <source>Go ahead though something is lost</source>
        <translation>Continuar aunque se pierda algo</translation>
    </message>
    <message>
        <source>Only check the backup, and say what would be lost</source>
        <translation>Solo revisar la copia e indicar qué se perdería</translation>
    </message>
    <message>
        <source>Nothing has happened since the backup, so hold no order and drop no print job</source>
        <translation>No ha pasado nada desde la copia, así que no retener pedidos ni descartar trabajos de impresión</translation>
    </message>
    <message>
        <source>Print what was lost and done as one JSON object</source>
        <translation>Mostrar lo perdido y lo hecho como un objeto JSON</translation>
    </message>
    <message>
        <source>The backup is of %1.</source>
        <translation>Fecha de la copia: %1.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Copia de seguridad restaurada.</translation>
    </message>
    <message>
        <source>Nothing was restored. To go ahead, add --yes.</source>
        <translation>No se restauró nada. Para continuar, añade --yes.</translation>
    </message>
    <message>
        <source>Copies a whole workspace into one file, while it runs</source>
        <translation>Copia todo un espacio de trabajo en un archivo, mientras sigue en marcha</translation>
    </message>
    <message>
        <source>Lists a workspace&apos;s backups, and sets their schedule</source>
        <translation>Lista las copias de seguridad de un espacio de trabajo y define su programación</translation>
    </message>
    <message>
        <source>Puts a backup in place of a workspace, and keeps what it replaces</source>
        <translation>Pone una copia de seguridad en lugar de un espacio de trabajo, y conserva lo que reemplaza</translation>
    </message>
    <message>
        <source>The backups&apos; folder %1 is missing.</source>
        <translation>Falta la carpeta de copias de seguridad %1.</translation>
    </message>
</context>
<context>
    <name>BackupSchedule</name>
    <message>
        <source>Backups can be from an hour to a week apart.</source>
        <translation>Entre copias de seguridad puede pasar de una hora a una semana.</translation>
    </message>
    <message>
        <source>Keep from 1 to %1 backups.</source>
        <translation>Conserva de 1 a %1 copias de seguridad.</translation>
    </message>
</context>
<context>
    <name>BackupWording</name>
    <message>
        <source>Scheduled</source>
        <translation>Programada</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Antes de actualizar</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Antes de restaurar</translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Cada día</numerusform>
            <numerusform>Cada %Ln días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>Cada hora</numerusform>
            <numerusform>Cada %Ln horas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Cada %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>hace %Ln día</numerusform>
            <numerusform>hace %Ln días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>hace %Ln hora</numerusform>
            <numerusform>hace %Ln horas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Checking the copy</source>
        <translation>Revisando la copia</translation>
    </message>
    <message>
        <source>Saving the backup</source>
        <translation>Guardando la copia de seguridad</translation>
    </message>
    <message>
        <source>The backup was interrupted, and nothing was saved.</source>
        <translation>Se interrumpió la copia de seguridad y no se guardó nada.</translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation>Copiando el espacio de trabajo</translation>
    </message>
    <message>
        <source>A backup is a file. Name one.</source>
        <translation>Una copia de seguridad es un archivo. Indica uno.</translation>
    </message>
    <message>
        <source>%1 is part of the workspace itself. Name another file.</source>
        <translation>%1 es parte del propio espacio de trabajo. Indica otro archivo.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Name one.</source>
        <translation>%1 no es un archivo normal. Indica uno que lo sea.</translation>
    </message>
    <message>
        <source>%1 is a database that is in use, or was not closed. Name another file.</source>
        <translation>%1 es una base de datos que está en uso o no se cerró. Indica otro archivo.</translation>
    </message>
    <message>
        <source>%1 already exists. Name another file, or add --replace.</source>
        <translation>%1 ya existe. Indica otro archivo o añade --replace.</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>Copiando %1</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>%1 no contiene %2.</translation>
    </message>
    <message>
        <source>The last backup failed. %1</source>
        <translation>La última copia de seguridad falló. %1</translation>
    </message>
    <message>
        <source>The last backup&apos;s records do not agree, so the older ones are all kept. %1</source>
        <translation>Los registros de la última copia de seguridad no coinciden, así que se conservan todas las anteriores. %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation>No se puede escribir %1. %2</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Su carpeta no existe.</translation>
    </message>
    <message>
        <source>It needs %1, and its disk has %2 free.</source>
        <translation>Necesita %1, y su disco tiene %2 libres.</translation>
    </message>
    <message>
        <source>The copy is damaged: %1.</source>
        <translation>La copia está dañada: %1.</translation>
    </message>
    <message>
        <source>%1 is not a folder that Tiffin can write in.</source>
        <translation>%1 no es una carpeta en la que Tiffin pueda escribir.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>The backups&apos; folder %1 is missing.</source>
        <translation>Falta la carpeta de copias de seguridad %1.</translation>
    </message>
    <message>
        <source>There is no room for it. Free some space on its disk, or raise the quota.</source>
        <translation>No hay sitio para el archivo. Libera espacio en su disco o aumenta la cuota.</translation>
    </message>
</context>
<context>
    <name>BillRows</name>
    <message>
        <source>Dish</source>
        <translation>Plato</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Comped</source>
        <translation>Cortesía</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>Sin servir</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Subtotal</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>Discount, %1</source>
        <translation>Descuento, %1</translation>
    </message>
    <message>
        <source>Service, %1</source>
        <translation>Servicio, %1</translation>
    </message>
    <message>
        <source>Includes %1 tax on %2</source>
        <translation>Incluye %1 de impuesto sobre %2</translation>
    </message>
    <message>
        <source>Tax, %1 of %2</source>
        <translation>Impuesto, %1 de %2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Propinas</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Reembolsado</translation>
    </message>
</context>
<context>
    <name>Bills</name>
    <message>
        <source>Part %1 has no dish.</source>
        <translation>La parte %1 no tiene ningún plato.</translation>
    </message>
    <message>
        <source>One of the dishes is not charged on this bill.</source>
        <translation>Uno de los platos no se cobra en esta cuenta.</translation>
    </message>
    <message>
        <source>A share of %1 must be from 1 to 999.</source>
        <translation>Una cuota de %1 debe estar entre 1 y 999.</translation>
    </message>
    <message>
        <source>Nobody pays for %1 yet.</source>
        <translation>Aún nadie paga %1.</translation>
    </message>
    <message>
        <source>A bill has from 1 to %1 parts.</source>
        <translation>Una cuenta tiene de 1 a %1 partes.</translation>
    </message>
    <message>
        <source>Part of this bill is paid, so the rest can only be split equally or go to one payer.</source>
        <translation>Parte de esta cuenta está pagada, así que el resto solo se puede dividir por igual o dejar a un solo pagador.</translation>
    </message>
    <message>
        <source>The bill&apos;s total is too large.</source>
        <translation>El total de la cuenta es demasiado alto.</translation>
    </message>
    <message>
        <source>There is no such bill.</source>
        <translation>No existe esa cuenta.</translation>
    </message>
    <message>
        <source>This bill has already been paid.</source>
        <translation>Esta cuenta ya está pagada.</translation>
    </message>
    <message>
        <source>A manager has withdrawn this bill. Look at the table again.</source>
        <translation>Un gerente ha retirado esta cuenta. Vuelve a revisar la mesa.</translation>
    </message>
    <message>
        <source>Someone else has just split this bill. Look at its parts again.</source>
        <translation>Otra persona acaba de dividir esta cuenta. Vuelve a revisar sus partes.</translation>
    </message>
    <message>
        <source>This bill has no part %1.</source>
        <translation>Esta cuenta no tiene parte %1.</translation>
    </message>
    <message>
        <source>The amount must be above nothing and at most %1. Anything more is a tip.</source>
        <translation>El importe debe ser mayor que cero y de %1 como máximo. Lo demás es propina.</translation>
    </message>
    <message>
        <source>A discount of more than 25% needs a manager.</source>
        <translation>Un descuento de más del 25% requiere un gerente.</translation>
    </message>
    <message>
        <source>Give the discount as a rate or as an amount, not as both.</source>
        <translation>Indica el descuento como porcentaje o como importe, no de ambas formas.</translation>
    </message>
    <message>
        <source>The discount is more than the dishes cost.</source>
        <translation>El descuento supera lo que cuestan los platos.</translation>
    </message>
    <message>
        <source>Part of this bill is paid. Undo its payments first.</source>
        <translation>Parte de esta cuenta está pagada. Primero deshaz sus pagos.</translation>
    </message>
    <message>
        <source>%1 has not been served, so cancel it instead.</source>
        <translation>No se ha servido %1, así que cancela el plato.</translation>
    </message>
    <message>
        <source>%1 is already comped.</source>
        <translation>%1 ya es cortesía.</translation>
    </message>
    <message>
        <source>%1 is not comped.</source>
        <translation>%1 no es cortesía.</translation>
    </message>
    <message>
        <source>The quantity of %1 must be from 1 to %2.</source>
        <translation>La cantidad de %1 debe estar entre 1 y %2.</translation>
    </message>
    <message>
        <source>Table %1 has had nothing to pay for.</source>
        <translation>La mesa %1 no ha consumido nada que pagar.</translation>
    </message>
    <message>
        <source>%1 has not been served. Serve or cancel it first.</source>
        <translation>No se ha servido %1. Primero sirve o cancela el plato.</translation>
    </message>
    <message>
        <source>%1 has already marked part %2 paid.</source>
        <translation>%1 ya ha marcado la parte %2 como pagada.</translation>
    </message>
    <message>
        <source>This bill is not wholly paid. Undo the payment and take it again.</source>
        <translation>Esta cuenta no está pagada del todo. Deshaz el pago y vuelve a cobrarlo.</translation>
    </message>
    <message>
        <source>Part %1 is not paid.</source>
        <translation>La parte %1 no está pagada.</translation>
    </message>
    <message>
        <source>With that tip, more would have been refunded than was paid.</source>
        <translation>Con esa propina, se habría reembolsado más de lo pagado.</translation>
    </message>
    <message>
        <source>There is no such item.</source>
        <translation>No existe ese artículo.</translation>
    </message>
    <message>
        <source>Only a bill that is wholly paid can be refunded.</source>
        <translation>Solo se puede reembolsar una cuenta pagada del todo.</translation>
    </message>
    <message>
        <source>The dishes of table %1 have just changed. Look at the bill again.</source>
        <translation>Los platos de la mesa %1 acaban de cambiar. Vuelve a revisar la cuenta.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>The date must be a day such as 2026-12-24.</source>
        <translation>La fecha debe ser un día como 2026-12-24.</translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation>No existe esa zona.</translation>
    </message>
</context>
<context>
    <name>Bookings</name>
    <message>
        <source>A booking is for 1 to 99 guests.</source>
        <translation>Una reserva es para entre 1 y 99 comensales.</translation>
    </message>
    <message>
        <source>A booking lasts from 15 minutes to 12 hours.</source>
        <translation>Una reserva dura de 15 minutos a 12 horas.</translation>
    </message>
    <message>
        <source>That time has passed.</source>
        <translation>Esa hora ya ha pasado.</translation>
    </message>
    <message>
        <source>A booking can be made up to a year ahead.</source>
        <translation>Se puede reservar hasta con un año de antelación.</translation>
    </message>
    <message>
        <source>A booking needs a name.</source>
        <translation>La reserva necesita un nombre.</translation>
    </message>
    <message>
        <source>The booking&apos;s phone number is not a whole one.</source>
        <translation>El teléfono de la reserva no está completo.</translation>
    </message>
    <message>
        <source>No table for %1 is free at that time. Try another time, or name a smaller table and join another to it on arrival.</source>
        <translation>No hay mesa libre para %1 a esa hora. Prueba otra hora, o indica una mesa más pequeña y únele otra cuando lleguen.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>No existe esa mesa.</translation>
    </message>
    <message>
        <source>Table %1 is already booked at that time.</source>
        <translation>La mesa %1 ya está reservada a esa hora.</translation>
    </message>
    <message>
        <source>There is no such booking.</source>
        <translation>No existe esa reserva.</translation>
    </message>
    <message>
        <source>That booking has lapsed.</source>
        <translation>Esa reserva ha vencido.</translation>
    </message>
    <message>
        <source>That booking&apos;s party has been seated.</source>
        <translation>El grupo de esa reserva ya está sentado.</translation>
    </message>
    <message>
        <source>That booking was cancelled.</source>
        <translation>Esa reserva se canceló.</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation>Descanso hasta %1</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>En turno</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>Sin turno</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>A certificate could not be made: %1</source>
        <translation>No se pudo crear un certificado: %1</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are not a PEM certificate and its unencrypted key: %3</source>
        <translation>%1 y %2 no son un certificado PEM y su clave sin cifrar: %3</translation>
    </message>
    <message>
        <source>The certificate cannot be kept in %1: %2.</source>
        <translation>No se puede guardar el certificado en %1: %2.</translation>
    </message>
</context>
<context>
    <name>ChangedDay</name>
    <message>
        <source>Demand can fall by up to 90% or rise by up to 300%.</source>
        <translation>La demanda puede bajar hasta un 90% o subir hasta un 300%.</translation>
    </message>
    <message>
        <source>At most 20,000 couriers can be added.</source>
        <translation>Se pueden añadir como máximo 20 000 repartidores.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n courier(s) worked on that day, so no more can be taken away.</source>
        <translation>
            <numerusform>Ese día solo trabajó %Ln repartidor, así que no se pueden quitar más.</numerusform>
            <numerusform>Ese día solo trabajaron %Ln repartidores, así que no se pueden quitar más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>an order&apos;s status is not its last move</source>
        <translation>el estado de un pedido no es el de su último cambio</translation>
    </message>
    <message>
        <source>an order made a move that follows from none of its others</source>
        <translation>un pedido tuvo un cambio de estado que no se sigue de ninguno de los demás</translation>
    </message>
    <message>
        <source>an order&apos;s closing time does not match its status</source>
        <translation>la hora de cierre de un pedido no coincide con su estado</translation>
    </message>
    <message>
        <source>an order&apos;s total is not its receipt&apos;s</source>
        <translation>el total de un pedido no es el de su recibo</translation>
    </message>
    <message>
        <source>a condition has no timer to end it</source>
        <translation>una condición no tiene temporizador que la termine</translation>
    </message>
    <message>
        <source>an order has no details</source>
        <translation>un pedido no tiene detalles</translation>
    </message>
    <message>
        <source>an order&apos;s courier is not its live assignment&apos;s</source>
        <translation>el repartidor de un pedido no es el de su asignación activa</translation>
    </message>
    <message>
        <source>a line of an accepted order has no ticket</source>
        <translation>una línea de un pedido aceptado no tiene comanda</translation>
    </message>
    <message>
        <source>an order&apos;s recall does not match its tickets</source>
        <translation>la reapertura de un pedido no coincide con sus comandas</translation>
    </message>
    <message>
        <source>an order&apos;s ticket is held with no timer to release it</source>
        <translation>la comanda de un pedido está retenida sin temporizador que la libere</translation>
    </message>
    <message>
        <source>an order has left the kitchen with a ticket still open</source>
        <translation>un pedido ha salido de la cocina con una comanda aún abierta</translation>
    </message>
    <message>
        <source>a visit has a table after its end, or none before it</source>
        <translation>una visita tiene mesa después de su fin, o no tiene ninguna antes</translation>
    </message>
    <message>
        <source>an item is outstanding with no live ticket, or after its visit&apos;s end</source>
        <translation>un artículo está pendiente sin comanda activa, o tras el fin de su visita</translation>
    </message>
    <message>
        <source>a booking would never lapse</source>
        <translation>una reserva no vencería nunca</translation>
    </message>
    <message>
        <source>an order sends again one that did not fail</source>
        <translation>un pedido reenvía otro que no falló</translation>
    </message>
    <message>
        <source>an open offer has no deadline</source>
        <translation>una oferta abierta no tiene vencimiento</translation>
    </message>
    <message>
        <source>a restaurant&apos;s rating is not that of its reviews</source>
        <translation>la valoración de un restaurante no es la de sus reseñas</translation>
    </message>
    <message>
        <source>an order&apos;s adjustments do not fit its total or what was paid</source>
        <translation>las modificaciones de un pedido no cuadran con su total o con lo pagado</translation>
    </message>
    <message>
        <source>a bill does not add up</source>
        <translation>una cuenta no cuadra</translation>
    </message>
    <message>
        <source>a restaurant&apos;s balance of points is not the sum of its entries</source>
        <translation>el saldo de puntos de un restaurante no es la suma de sus movimientos</translation>
    </message>
    <message>
        <source>the street map cannot be read</source>
        <translation>no se puede leer el mapa de calles</translation>
    </message>
    <message>
        <source>a zone&apos;s bounds are not those of its outline</source>
        <translation>los límites de una zona no son los de su contorno</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>En %1, %2.</translation>
    </message>
    <message>
        <source>%1 (%2 in all, the first with id %3)</source>
        <translation>%1 (%2 en total, el primer caso con id %3)</translation>
    </message>
    <message>
        <source>a row of %1 is beyond their counter</source>
        <translation>una fila de %1 supera su contador</translation>
    </message>
    <message>
        <source>an order&apos;s receipt does not add up</source>
        <translation>el recibo de un pedido no cuadra</translation>
    </message>
    <message>
        <source>a route holds more at once than its courier can carry</source>
        <translation>una ruta tiene más carga a la vez de la que puede llevar su repartidor</translation>
    </message>
    <message>
        <source>an order&apos;s stops are not those on its courier&apos;s route</source>
        <translation>las paradas de un pedido no son las de la ruta de su repartidor</translation>
    </message>
    <message>
        <source>event %1 is missing from the log</source>
        <translation>falta el evento %1 en el registro</translation>
    </message>
    <message>
        <source>the log ends at event %1 and its counter at %2</source>
        <translation>el registro termina en el evento %1 y su contador, en %2</translation>
    </message>
    <message>
        <source>the last checkpoints do not give the live rows</source>
        <translation>los últimos puntos de control no dan las filas activas</translation>
    </message>
    <message>
        <source>a live row of %1 is not what the log says</source>
        <translation>una fila activa de %1 no es lo que dice el registro</translation>
    </message>
    <message>
        <source>The database is damaged: %1.</source>
        <translation>La base de datos está dañada: %1.</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>Un archivo SQLite o una URL postgresql://</translation>
    </message>
    <message>
        <source>Check only this city</source>
        <translation>Revisar solo esta ciudad</translation>
    </message>
    <message>
        <source>Print the report as one JSON object</source>
        <translation>Mostrar el informe como un objeto JSON</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>Indica la base de datos con --db.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is sound. Cities: %2, orders: %3, events: %4.</source>
        <translation>%1 está en buen estado. Ciudades: %2, pedidos: %3, eventos: %4.</translation>
    </message>
    <message>
        <source>Not every city was checked. Nothing is amiss in those that were.</source>
        <translation>No se revisaron todas las ciudades. En las revisadas no hay ningún problema.</translation>
    </message>
    <message>
        <source>%1 failed the check; restore whatever is damaged from a backup.</source>
        <translation>%1 no superó la revisión; restaura lo dañado desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>Verifies a database, and recomputes all that it stores twice</source>
        <translation>Verifica una base de datos y recalcula todo lo que guarda por duplicado</translation>
    </message>
</context>
<context>
    <name>Cities</name>
    <message>
        <source>The setting %1 must be above zero.</source>
        <translation>El ajuste %1 debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>The setting %1 cannot be negative.</source>
        <translation>El ajuste %1 no puede ser negativo.</translation>
    </message>
    <message>
        <source>The setting trail_days must be from 0 to 3650.</source>
        <translation>El ajuste trail_days debe estar entre 0 y 3650.</translation>
    </message>
    <message>
        <source>A city needs a name.</source>
        <translation>La ciudad necesita un nombre.</translation>
    </message>
    <message>
        <source>%1 is not a time zone; use a name such as Europe/Helsinki.</source>
        <translation>%1 no es una zona horaria; usa un nombre como Europe/Helsinki.</translation>
    </message>
    <message>
        <source>A city needs a currency.</source>
        <translation>La ciudad necesita una moneda.</translation>
    </message>
    <message>
        <source>%1 is not a currency code; use one of ISO 4217, such as EUR or JPY.</source>
        <translation>%1 no es un código de moneda; usa uno de ISO 4217, como EUR o JPY.</translation>
    </message>
    <message>
        <source>%1 is not a country code; use two letters such as FI.</source>
        <translation>%1 no es un código de país; usa dos letras, como FI.</translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation>Tiffin</translation>
    </message>
    <message>
        <source>The planner</source>
        <translation>El planificador</translation>
    </message>
    <message>
        <source>An administrator</source>
        <translation>Un administrador</translation>
    </message>
    <message>
        <source>The dispatcher at the main console</source>
        <translation>El despachador de la consola principal</translation>
    </message>
    <message>
        <source>The restaurant</source>
        <translation>El restaurante</translation>
    </message>
    <message>
        <source>The courier</source>
        <translation>El repartidor</translation>
    </message>
    <message>
        <source>The customer</source>
        <translation>El cliente</translation>
    </message>
</context>
<context>
    <name>CityCommands</name>
    <message>
        <source>The workspace: a SQLite file or a postgresql:// URL</source>
        <translation>El espacio de trabajo: un archivo SQLite o una URL postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>La ciudad, si el espacio de trabajo tiene varias</translation>
    </message>
    <message>
        <source>Name the database with --%1.</source>
        <translation>Indica la base de datos con --%1.</translation>
    </message>
    <message>
        <source>running, planned by %1</source>
        <translation>en marcha, planificada por %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en marcha</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenida</translation>
    </message>
    <message>
        <source>being moved</source>
        <translation>en traslado</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>inaccesible</translation>
    </message>
    <message>
        <source>no server</source>
        <translation>sin servidor</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is stopped, and no server runs it. Start it with tiffin start.</source>
        <translation>%1 está detenida y ningún servidor la ejecuta. Iníciala con tiffin start.</translation>
    </message>
    <message>
        <source>%1 may run. The workspace&apos;s servers take it up by themselves.</source>
        <translation>%1 puede ponerse en marcha. Los servidores del espacio de trabajo la asumen por sí solos.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (id %2)</translation>
    </message>
    <message>
        <source>Now in</source>
        <translation>Ahora en</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>%1 rows in %2 tables</source>
        <translation>%1 filas en %2 tablas</translation>
    </message>
    <message>
        <source>Log digest</source>
        <translation>Hash del registro</translation>
    </message>
    <message>
        <source>It now belongs to that database&apos;s workspace, so name that with --db.</source>
        <translation>Ahora pertenece al espacio de trabajo de esa base de datos, así que indícala con --db.</translation>
    </message>
    <message>
        <source>Its id was taken there. Its keys still work, but links with city=%1 need city=%2.</source>
        <translation>Su id ya estaba en uso allí. Sus claves siguen funcionando, pero los enlaces con city=%1 necesitan city=%2.</translation>
    </message>
    <message>
        <source>Its old rows stay sealed in %1 until you run tiffin sweep on that.</source>
        <translation>Sus filas antiguas quedan selladas en %1 hasta que ejecutes allí tiffin sweep.</translation>
    </message>
    <message>
        <source>It is still stopped. Start it with tiffin start --city %1.</source>
        <translation>Sigue detenida. Iníciala con tiffin start --city %1.</translation>
    </message>
    <message>
        <source>The new address is now the route of %1.</source>
        <translation>La nueva dirección es ahora la ruta de %1.</translation>
    </message>
    <message>
        <source>%1 is now the home of %2, so name that with --db.</source>
        <translation>Ahora %1 es la base principal de %2, así que indícala con --db.</translation>
    </message>
    <message>
        <source>No move has left a copy here.</source>
        <translation>Ningún traslado ha dejado una copia aquí.</translation>
    </message>
    <message>
        <source>Removed the old rows of %1.</source>
        <translation>Se eliminaron las filas antiguas de %1.</translation>
    </message>
    <message>
        <source>Lists a workspace&apos;s cities, their states and their databases</source>
        <translation>Lista las ciudades de un espacio de trabajo, sus estados y sus bases de datos</translation>
    </message>
    <message>
        <source>Print the list as one JSON object</source>
        <translation>Mostrar la lista como un objeto JSON</translation>
    </message>
    <message>
        <source>Stops one city, while the servers go on with the others</source>
        <translation>Detiene una ciudad, mientras los servidores siguen con las demás</translation>
    </message>
    <message>
        <source>Lets a stopped city run again</source>
        <translation>Permite que una ciudad detenida vuelva a funcionar</translation>
    </message>
    <message>
        <source>Moves a stopped city to another database, and verifies the copy</source>
        <translation>Traslada una ciudad detenida a otra base de datos y verifica la copia</translation>
    </message>
    <message>
        <source>A postgresql:// URL, or a SQLite file, made if it is missing</source>
        <translation>Una URL postgresql:// o un archivo SQLite, que se crea si no existe</translation>
    </message>
    <message>
        <source>Print what was moved as one JSON object</source>
        <translation>Mostrar lo trasladado como un objeto JSON</translation>
    </message>
    <message>
        <source>Tells a workspace the new address or password of one of its databases</source>
        <translation>Indica a un espacio de trabajo la nueva dirección o contraseña de una de sus bases de datos</translation>
    </message>
    <message>
        <source>Where that database is now reached</source>
        <translation>Dónde se accede ahora a esa base de datos</translation>
    </message>
    <message>
        <source>Makes the shard that holds all a workspace&apos;s cities its home</source>
        <translation>Convierte en base principal el fragmento que contiene todas las ciudades de un espacio de trabajo</translation>
    </message>
    <message>
        <source>The shard to which every city has moved</source>
        <translation>El fragmento al que se han trasladado todas las ciudades</translation>
    </message>
    <message>
        <source>Removes the old rows that moves have left in a database</source>
        <translation>Elimina las filas antiguas que los traslados han dejado en una base de datos</translation>
    </message>
    <message>
        <source>The database that a city has left</source>
        <translation>La base de datos que ha dejado una ciudad</translation>
    </message>
</context>
<context>
    <name>CityDetails</name>
    <message>
        <source>A city&apos;s name and country can be changed only while it is in its workspace&apos;s home database. Move it there first.</source>
        <translation>El nombre y el país de una ciudad solo se pueden cambiar mientras está en la base principal de su espacio de trabajo. Trasládala primero allí.</translation>
    </message>
</context>
<context>
    <name>CityGate</name>
    <message>
        <source>%1 This may or may not have been done.</source>
        <translation>%1 Puede que se haya hecho o puede que no.</translation>
    </message>
</context>
<context>
    <name>CityMove</name>
    <message>
        <source>Handing the city over</source>
        <translation>Traspasando la ciudad</translation>
    </message>
    <message>
        <source>Retiring the source</source>
        <translation>Retirando el origen</translation>
    </message>
    <message>
        <source>The move was interrupted. Run it again to finish it.</source>
        <translation>Se interrumpió el traslado. Vuelve a ejecutarlo para terminarlo.</translation>
    </message>
    <message>
        <source>%1 is running, or is already being moved. Stop it first with tiffin stop --city %2.</source>
        <translation>%1 está en marcha o ya se está trasladando. Detenla primero con tiffin stop --city %2.</translation>
    </message>
    <message>
        <source>%1 is a copy of the database that %2 is in. Name another.</source>
        <translation>%1 es una copia de la base de datos en la que está %2. Indica otra.</translation>
    </message>
    <message>
        <source>%1 has been handed over to %2. Finish that move first.</source>
        <translation>%1 se ha traspasado a %2. Primero termina ese traslado.</translation>
    </message>
    <message>
        <source>Sealing the city</source>
        <translation>Sellando la ciudad</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>%1 no contiene %2.</translation>
    </message>
    <message>
        <source>%1 holds the old copy of another city with the id %2. Remove it with tiffin sweep, or name another database.</source>
        <translation>%1 contiene la copia antigua de otra ciudad con el id %2. Elimínala con tiffin sweep o indica otra base de datos.</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>Copiando %1</translation>
    </message>
    <message>
        <source>In %1, the table %2 is not what was copied (rows: %3, copied: %4).</source>
        <translation>En %1, la tabla %2 no coincide con lo copiado (filas: %3, copiadas: %4).</translation>
    </message>
    <message>
        <source>%1 was not moved, and stays where it is. %2</source>
        <translation>%1 no se trasladó y se queda donde está. %2</translation>
    </message>
    <message>
        <source>Comparing the copy</source>
        <translation>Comparando la copia</translation>
    </message>
    <message>
        <source>The log of its copy differs.</source>
        <translation>El registro de su copia es distinto.</translation>
    </message>
    <message>
        <source>Checking the copy</source>
        <translation>Revisando la copia</translation>
    </message>
    <message>
        <source>Its copy fails tiffin check. %1</source>
        <translation>Su copia no supera tiffin check. %1</translation>
    </message>
    <message>
        <source>It was started meanwhile.</source>
        <translation>Se inició mientras tanto.</translation>
    </message>
    <message>
        <source>Taking the copy into use</source>
        <translation>Poniendo la copia en uso</translation>
    </message>
    <message>
        <source>Switching the route</source>
        <translation>Cambiando la ruta</translation>
    </message>
</context>
<context>
    <name>CityReports</name>
    <message>
        <source>This report has no table &quot;%1&quot;. It has %2.</source>
        <translation>Este informe no tiene la tabla &quot;%1&quot;. Tiene %2.</translation>
    </message>
</context>
<context>
    <name>CityUpkeep</name>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>%1 no contiene %2.</translation>
    </message>
    <message>
        <source>%1 is marked as stopped, but a server has not let go of it yet.</source>
        <translation>%1 figura como detenida, pero un servidor aún no la ha soltado.</translation>
    </message>
    <message>
        <source>Its database does not answer.</source>
        <translation>Su base de datos no responde.</translation>
    </message>
    <message>
        <source>No route leads to the database at %1. To put a city there, use tiffin move.</source>
        <translation>Ninguna ruta lleva a la base de datos de %1. Para poner allí una ciudad, usa tiffin move.</translation>
    </message>
    <message>
        <source>%1 was not checked. %2</source>
        <translation>No se revisó %1. %2</translation>
    </message>
    <message>
        <source>%1 is in another database. Move it there first, with tiffin move.</source>
        <translation>%1 está en otra base de datos. Trasládala primero allí con tiffin move.</translation>
    </message>
    <message>
        <source>%1 is running. Close every console and server of the workspace first.</source>
        <translation>%1 está en marcha. Primero cierra todas las consolas y los servidores del espacio de trabajo.</translation>
    </message>
</context>
<context>
    <name>ClosingWords</name>
    <message>
        <source>Sales</source>
        <translation>Ventas</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>Voids and comps</source>
        <translation>Anulaciones y cortesías</translation>
    </message>
    <message>
        <source>Bills and orders</source>
        <translation>Cuentas y pedidos</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Comida y bebida</translation>
    </message>
    <message>
        <source>Discounts</source>
        <translation>Descuentos</translation>
    </message>
    <message>
        <source>Service charges</source>
        <translation>Cargos por servicio</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>Envases</translation>
    </message>
    <message>
        <source>Delivery fees</source>
        <translation>Tarifas de envío</translation>
    </message>
    <message>
        <source>Tax added</source>
        <translation>Impuesto añadido</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Propinas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Efectivo</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>Pago anticipado</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Cobrado</translation>
    </message>
    <message>
        <source>Of that, not supplied</source>
        <translation>De ello, no servido</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Reembolsos</translation>
    </message>
    <message>
        <source>After refunds</source>
        <translation>Tras reembolsos</translation>
    </message>
    <message>
        <source>Portions voided</source>
        <translation>Porciones anuladas</translation>
    </message>
    <message>
        <source>Value of voids</source>
        <translation>Valor anulado</translation>
    </message>
    <message>
        <source>Portions comped</source>
        <translation>Porciones de cortesía</translation>
    </message>
    <message>
        <source>Value of comps</source>
        <translation>Valor de cortesías</translation>
    </message>
    <message>
        <source>Orders cancelled</source>
        <translation>Pedidos cancelados</translation>
    </message>
    <message>
        <source>Value cancelled</source>
        <translation>Valor cancelado</translation>
    </message>
    <message>
        <source>Not charged</source>
        <translation>No cobrado</translation>
    </message>
    <message>
        <source>Net sales at %1</source>
        <translation>Ventas netas al %1</translation>
    </message>
    <message>
        <source>Tax at %1</source>
        <translation>Impuesto al %1</translation>
    </message>
    <message>
        <source>All tax</source>
        <translation>Total impuestos</translation>
    </message>
    <message>
        <source>Dine-in</source>
        <translation>En mesa</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>A domicilio</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Para llevar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%Ln mesa</numerusform>
            <numerusform>%Ln mesas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Still open, and not counted: %1</source>
        <translation>Sin cerrar y sin contar: %1</translation>
    </message>
    <message>
        <source>Closing report %1</source>
        <translation>Informe de cierre %1</translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation>Informe de cierre</translation>
    </message>
    <message>
        <source>From %1 to %2 the next day</source>
        <translation>De las %1 a las %2 del día siguiente</translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>Each line of a closed road needs two points or more.</source>
        <translation>Cada línea de una calle cortada necesita al menos dos puntos.</translation>
    </message>
    <message>
        <source>Say which road is closed, in the field roads.</source>
        <translation>Indica qué calle está cortada, en el campo roads.</translation>
    </message>
    <message>
        <source>One closure can cover at most 100 km of road, in 10,000 points.</source>
        <translation>Un corte puede abarcar como máximo 100 km de calles, en 10 000 puntos.</translation>
    </message>
    <message>
        <source>Quotes can be lengthened by 1 to 180 minutes.</source>
        <translation>Los plazos se pueden alargar de 1 a 180 minutos.</translation>
    </message>
    <message>
        <source>Travel can be slowed by 1 to 100 percent.</source>
        <translation>Los trayectos se pueden ralentizar del 1 al 100 por ciento.</translation>
    </message>
    <message>
        <source>The delivery radius must be at least 100 metres.</source>
        <translation>El radio de entrega debe ser de al menos 100 metros.</translation>
    </message>
    <message>
        <source>There is no such condition.</source>
        <translation>No existe esa condición.</translation>
    </message>
    <message>
        <source>That condition has already ended.</source>
        <translation>Esa condición ya ha terminado.</translation>
    </message>
    <message>
        <source>The end must be in the next 30 days.</source>
        <translation>El fin debe estar dentro de los próximos 30 días.</translation>
    </message>
    <message>
        <source>Give the cause in at most 60 characters.</source>
        <translation>Indica la causa en 60 caracteres como máximo.</translation>
    </message>
    <message>
        <source>At most 200 roads can be closed at once.</source>
        <translation>Se pueden cortar como máximo 200 calles a la vez.</translation>
    </message>
</context>
<context>
    <name>ConsoleCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL (default: the last one opened)</source>
        <translation>Un archivo SQLite o una URL postgresql:// (por defecto, el último abierto)</translation>
    </message>
    <message>
        <source>Another computer&apos;s address or pairing link, in place of a workspace. Several, with commas between, stand in for each other</source>
        <translation>La dirección o el enlace de vinculación de otro equipo, en lugar de un espacio de trabajo. Varios, separados por comas, se suplen entre sí</translation>
    </message>
    <message>
        <source>The city to show first, where the workspace has several</source>
        <translation>La ciudad que se muestra primero, si el espacio de trabajo tiene varias</translation>
    </message>
    <message>
        <source>The first view: dispatch (the default), fleet, restaurant, kitchen, dining, manage or insights</source>
        <translation>La primera vista: dispatch (por defecto), fleet, restaurant, kitchen, dining, manage o insights</translation>
    </message>
    <message>
        <source>dark or light (default: the one last chosen)</source>
        <translation>dark o light (por defecto, el último elegido)</translation>
    </message>
    <message>
        <source>Keep trying a --db that cannot be opened yet</source>
        <translation>Seguir intentando con una --db que aún no se puede abrir</translation>
    </message>
    <message>
        <source>Begin at the welcome page</source>
        <translation>Empezar en la página de bienvenida</translation>
    </message>
    <message>
        <source>There is no workspace at %1. A new one can be saved there.</source>
        <translation>No hay ningún espacio de trabajo en %1. Se puede guardar uno nuevo allí.</translation>
    </message>
    <message>
        <source>--city needs --db or --connect.</source>
        <translation>--city necesita --db o --connect.</translation>
    </message>
    <message>
        <source>--wait needs --db. With --connect the console always waits.</source>
        <translation>--wait necesita --db. Con --connect la consola siempre espera.</translation>
    </message>
    <message>
        <source>Give --db or --connect, not both.</source>
        <translation>Indica --db o --connect, no ambos.</translation>
    </message>
    <message>
        <source>--redis needs --db.</source>
        <translation>--redis necesita --db.</translation>
    </message>
    <message>
        <source>There is no display for the console; see tiffin --help for the commands that need none.</source>
        <translation>No hay pantalla para la consola; consulta en tiffin --help los comandos que no la necesitan.</translation>
    </message>
    <message>
        <source>Opens the console on a real workspace, as tiffin does with no command</source>
        <translation>Abre la consola en un espacio de trabajo real, igual que tiffin sin comando</translation>
    </message>
</context>
<context>
    <name>Cooking</name>
    <message>
        <source>%1 has just moved to another table. Try again.</source>
        <translation>%1 acaba de pasar a otra mesa. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>No ticket is waiting at this station.</source>
        <translation>No hay ninguna comanda en espera en esta estación.</translation>
    </message>
    <message>
        <source>The kitchen is already at work on this order.</source>
        <translation>La cocina ya está trabajando en este pedido.</translation>
    </message>
    <message>
        <source>This station still has a ticket for %1. Choose the station that takes over.</source>
        <translation>Esta estación aún tiene una comanda de %1. Elige la estación que se hará cargo.</translation>
    </message>
    <message>
        <source>The kitchen has no ticket for %1.</source>
        <translation>La cocina no tiene ninguna comanda de %1.</translation>
    </message>
    <message>
        <source>%1 is already being made again.</source>
        <translation>Ya se está rehaciendo %1.</translation>
    </message>
</context>
<context>
    <name>CopyField</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>There is no such dish.</source>
        <translation>No existe ese plato.</translation>
    </message>
</context>
<context>
    <name>CourierFields</name>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
</context>
<context>
    <name>CourierMessages</name>
    <message>
        <source>There is no such message.</source>
        <translation>No existe ese mensaje.</translation>
    </message>
</context>
<context>
    <name>CourierNews</name>
    <message>
        <source>The address of order %1 has changed.</source>
        <translation>La dirección del pedido %1 ha cambiado.</translation>
    </message>
    <message>
        <source>The notes of order %1 have changed.</source>
        <translation>Las notas del pedido %1 han cambiado.</translation>
    </message>
    <message>
        <source>The time of order %1 has changed.</source>
        <translation>La hora del pedido %1 ha cambiado.</translation>
    </message>
    <message numerus="yes">
        <source>Stay where you are. %1 is coming for %n order(s): %2.</source>
        <translation>
            <numerusform>Quédate donde estás. %1 va a buscar %Ln pedido: %2.</numerusform>
            <numerusform>Quédate donde estás. %1 va a buscar %Ln pedidos: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First ride to %1 and take over %n order(s): %2.</source>
        <translation>
            <numerusform>Ve primero hasta %1 y hazte cargo de %Ln pedido: %2.</numerusform>
            <numerusform>Ve primero hasta %1 y hazte cargo de %Ln pedidos: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>When your bag is otherwise empty, take order %1 back to %2.</source>
        <translation>Cuando no te quede nada más en la mochila, devuelve el pedido %1 a %2.</translation>
    </message>
</context>
<context>
    <name>CourierWork</name>
    <message>
        <source>This offer has already been answered.</source>
        <translation>Esta oferta ya se ha respondido.</translation>
    </message>
    <message>
        <source>This offer was withdrawn.</source>
        <translation>Esta oferta se retiró.</translation>
    </message>
    <message>
        <source>This offer has lapsed.</source>
        <translation>Esta oferta ha vencido.</translation>
    </message>
    <message>
        <source>There is no such offer.</source>
        <translation>No existe esa oferta.</translation>
    </message>
    <message>
        <source>This order is not in your open pool.</source>
        <translation>Este pedido no está en tu lista abierta.</translation>
    </message>
    <message>
        <source>You are too far from this order to take it.</source>
        <translation>Estás demasiado lejos de este pedido para tomarlo.</translation>
    </message>
</context>
<context>
    <name>Couriers</name>
    <message>
        <source>A courier needs a name.</source>
        <translation>El repartidor necesita un nombre.</translation>
    </message>
    <message>
        <source>A courier must be able to carry at least one order.</source>
        <translation>Un repartidor debe poder llevar al menos un pedido.</translation>
    </message>
    <message>
        <source>A courier can act only for themselves.</source>
        <translation>Un repartidor solo puede actuar en su propio nombre.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>No existe ese repartidor.</translation>
    </message>
    <message>
        <source>%1 is no longer a courier here.</source>
        <translation>%1 ya no reparte aquí.</translation>
    </message>
    <message>
        <source>%1 is to carry %2 orders at once. Lower the capacity after that trip.</source>
        <translation>%1 va a llevar %2 pedidos a la vez. Baja la capacidad después de ese viaje.</translation>
    </message>
    <message>
        <source>A vehicle&apos;s label has %1 characters at most.</source>
        <translation>La etiqueta de un vehículo tiene %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>%1 has the vehicle %2.</source>
        <translation>%1 tiene el vehículo %2.</translation>
    </message>
    <message>
        <source>%1 still has order #%2. Finish it or give it to someone else first.</source>
        <translation>%1 aún tiene el pedido #%2. Primero finalízalo o dáselo a otra persona.</translation>
    </message>
</context>
<context>
    <name>Credentials</name>
    <message>
        <source>A password needs 8 to 200 characters.</source>
        <translation>Una contraseña necesita de 8 a 200 caracteres.</translation>
    </message>
    <message>
        <source>There is too little memory to keep a password.</source>
        <translation>No hay memoria suficiente para guardar una contraseña.</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>A quotation mark on line %1 is not closed at the end of its cell, so it takes in the lines after it. Remove it, or save the file again from a spreadsheet.</source>
        <translation>Unas comillas de la línea %1 no se cierran al final de su celda, así que abarcan las líneas siguientes. Quítalas, o vuelve a guardar el archivo desde una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Leyendo el archivo</translation>
    </message>
</context>
<context>
    <name>CustomerHistory</name>
    <message>
        <source>This is not a whole phone number. Start a foreign one with + and its country code.</source>
        <translation>No es un número de teléfono completo. Si es extranjero, empieza con + y su código de país.</translation>
    </message>
    <message>
        <source>The field cursor must be the next of an earlier page.</source>
        <translation>El campo cursor debe ser el next de una página anterior.</translation>
    </message>
    <message>
        <source>There is no such customer.</source>
        <translation>No existe ese cliente.</translation>
    </message>
</context>
<context>
    <name>Customers</name>
    <message>
        <source>The customer needs a name.</source>
        <translation>El cliente necesita un nombre.</translation>
    </message>
    <message>
        <source>The customer&apos;s phone is not a whole phone number. Check its digits, and start a foreign one with + and its country code.</source>
        <translation>El teléfono del cliente no es un número completo. Revisa sus dígitos y, si es extranjero, empieza con + y su código de país.</translation>
    </message>
    <message>
        <source>Another customer has that phone number. Search for it to find them.</source>
        <translation>Otro cliente tiene ese teléfono. Busca el número para encontrarlo.</translation>
    </message>
    <message>
        <source>There is no such customer.</source>
        <translation>No existe ese cliente.</translation>
    </message>
    <message>
        <source>An order needs the customer&apos;s name.</source>
        <translation>El pedido necesita el nombre del cliente.</translation>
    </message>
</context>
<context>
    <name>DayReader</name>
    <message>
        <source>%1 is a file, but a recorded day is a folder of four files.</source>
        <translation>%1 es un archivo, pero un día grabado es una carpeta de cuatro archivos.</translation>
    </message>
    <message>
        <source>There is no folder %1 to read a recorded day from.</source>
        <translation>No existe la carpeta %1 para leer un día grabado.</translation>
    </message>
    <message>
        <source>the restaurant &quot;%1&quot; is not in restaurants.txt</source>
        <translation>el restaurante &quot;%1&quot; no está en restaurants.txt</translation>
    </message>
    <message>
        <source>the order %1 is ready before it is placed</source>
        <translation>el pedido %1 está listo antes de realizarse</translation>
    </message>
    <message>
        <source>the shift of %1 ends before it starts</source>
        <translation>el turno de %1 termina antes de empezar</translation>
    </message>
    <message>
        <source>a day has only one row of parameters</source>
        <translation>un día solo tiene una fila de parámetros</translation>
    </message>
    <message>
        <source>the name is longer than 100 characters</source>
        <translation>el nombre tiene más de 100 caracteres</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name, which is one word other than 0</source>
        <translation>&quot;%1&quot; no puede ser un nombre, que es una sola palabra distinta de 0</translation>
    </message>
    <message>
        <source>the name %1 is already used in this day</source>
        <translation>el nombre %1 ya se usa en este día</translation>
    </message>
</context>
<context>
    <name>DaySpan</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Mes pasado</translation>
    </message>
    <message>
        <source>Chosen days</source>
        <translation>Días elegidos</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the first and the last day</comment>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>DayTable</name>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 no tiene filas bajo su encabezado.</translation>
    </message>
    <message>
        <source>%1 is missing, and a recorded day needs it.</source>
        <translation>Falta %1, y un día grabado lo necesita.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 no es un archivo que se pueda leer.</translation>
    </message>
    <message>
        <source>%1 is over 256 MB, which is too large for a recorded day.</source>
        <translation>%1 supera los 256 MB, demasiado para un día grabado.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 no es un archivo de texto.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>the header has no column &quot;%1&quot;</source>
        <translation>el encabezado no tiene la columna &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the header has the column &quot;%1&quot; twice</source>
        <translation>el encabezado tiene dos veces la columna &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the row has more values than the header has columns</source>
        <translation>la fila tiene más valores que columnas el encabezado</translation>
    </message>
    <message>
        <source>the row ends before the column &quot;%1&quot;</source>
        <translation>la fila termina antes de la columna &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is empty</source>
        <translation>la columna &quot;%1&quot; está vacía</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a plain number such as 1234.5</source>
        <translation>%1 es &quot;%2&quot;, que no es un número simple como 1234.5</translation>
    </message>
    <message>
        <source>%1 is %2, which is not between %3 and %4</source>
        <translation>%1 es %2, que no está entre %3 y %4</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a whole number</source>
        <translation>%1 es %2, que no es un número entero</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 has places such as %2, which must be metres with no mark between the thousands.</source>
        <translation>%1 tiene lugares como %2, que deben ser metros sin separador de miles.</translation>
    </message>
</context>
<context>
    <name>Deliveries</name>
    <message>
        <source>This webhook is off. Switch it on first.</source>
        <translation>Este webhook está inactivo. Actívalo primero.</translation>
    </message>
    <message>
        <source>There is no such webhook.</source>
        <translation>No existe ese webhook.</translation>
    </message>
</context>
<context>
    <name>DeliveryTerms</name>
    <message>
        <source>%1 Cause: %2.</source>
        <translation>%1 Causa: %2.</translation>
    </message>
    <message>
        <source>No deliveries are being taken until %1.</source>
        <translation>No se aceptan entregas hasta: %1.</translation>
    </message>
    <message>
        <source>No deliveries to or from %1 are being taken until %2.</source>
        <translation>No se aceptan entregas desde o hacia %1 hasta: %2.</translation>
    </message>
    <message>
        <source>Deliveries to %1 are paused until %2.</source>
        <translation>Las entregas a %1 están en pausa hasta: %2.</translation>
    </message>
    <message>
        <source>The drop-off is %1 from %2, which delivers within %3.</source>
        <translation>El punto de entrega está a %1 de %2, que reparte hasta %3.</translation>
    </message>
    <message>
        <source>The drop-off is %1 from %2, which delivers only within %3 until %4.</source>
        <translation>El punto de entrega está a %1 de %2, que solo reparte en un radio de %3 hasta: %4.</translation>
    </message>
    <message>
        <source>The least order for delivery to %1 is %2 %4. Add %3 %4 more.</source>
        <translation>El pedido mínimo para entregar en %1 es de %2 %4. Añade %3 %4 más.</translation>
    </message>
</context>
<context>
    <name>DemoCommand</name>
    <message>
        <source>How long orders arrive (default: for ever); a screenshot is taken then</source>
        <translation>Durante cuánto tiempo llegan pedidos (por defecto, sin fin); la captura se toma entonces</translation>
    </message>
    <message>
        <source>Simulated seconds to each real one (default 10)</source>
        <translation>Segundos simulados por cada segundo real (por defecto, 10)</translation>
    </message>
    <message>
        <source>The first view: dispatch (the default), fleet, restaurant, kitchen, dining, manage or insights</source>
        <translation>La primera vista: dispatch (por defecto), fleet, restaurant, kitchen, dining, manage o insights</translation>
    </message>
    <message>
        <source>dark or light (default: the one last chosen)</source>
        <translation>dark o light (por defecto, el último elegido)</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768</source>
        <translation>El tamaño de la ventana, como 1366x768</translation>
    </message>
    <message>
        <source>Run at full speed, save the window and exit</source>
        <translation>Ejecutar a toda velocidad, guardar la ventana y salir</translation>
    </message>
    <message>
        <source>Open without the three simulated weeks before today</source>
        <translation>Abrir sin las tres semanas simuladas anteriores a hoy</translation>
    </message>
    <message>
        <source>Simulate those weeks into a folder and exit</source>
        <translation>Simular esas semanas en una carpeta y salir</translation>
    </message>
    <message>
        <source>--size takes a width and a height of at least 940x480, not &apos;%1&apos;.</source>
        <translation>--size requiere un ancho y un alto de al menos 940x480, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>There is no display; use --screenshot, or tiffin simulate.</source>
        <translation>No hay pantalla; usa --screenshot o tiffin simulate.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist.</source>
        <translation>No se puede escribir %1: su carpeta no existe.</translation>
    </message>
    <message>
        <source>Opens the console on a simulated city</source>
        <translation>Abre la consola en una ciudad simulada</translation>
    </message>
</context>
<context>
    <name>DemoHistory</name>
    <message>
        <source>Simulating the demo&apos;s earlier weeks</source>
        <translation>Simulando las semanas anteriores de la demo</translation>
    </message>
    <message>
        <source>Stopped. Nothing was kept.</source>
        <translation>Detenido. No se guardó nada.</translation>
    </message>
    <message>
        <source>A recorded day and a city of over 1,000 couriers or restaurants have no earlier weeks.</source>
        <translation>Un día grabado y una ciudad de más de 1000 repartidores o restaurantes no tienen semanas anteriores.</translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
    <message>
        <source>Cannot copy the demo&apos;s earlier weeks to %1: %2.</source>
        <translation>No se pueden copiar las semanas anteriores de la demo a %1: %2.</translation>
    </message>
</context>
<context>
    <name>DiningWords</name>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%Ln comensal</numerusform>
            <numerusform>%Ln comensales</numerusform>
        </translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Enseguida</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>Toda la mesa</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>The guest changed their mind</source>
        <translation>El comensal cambió de idea</translation>
    </message>
    <message>
        <source>Entered by mistake</source>
        <translation>Anotado por error</translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation>Sin existencias</translation>
    </message>
    <message>
        <source>Took too long</source>
        <translation>Tardó demasiado</translation>
    </message>
    <message>
        <source>Not good enough</source>
        <translation>No estaba bien</translation>
    </message>
    <message>
        <source>Goodwill</source>
        <translation>Atención de la casa</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>Otro motivo</translation>
    </message>
    <message>
        <source>Name erased</source>
        <translation>Nombre borrado</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reservada</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>Ocupada</translation>
    </message>
    <message>
        <source>Billing</source>
        <translation>Pagando</translation>
    </message>
    <message>
        <source>Cleaning</source>
        <translation>Limpieza</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llama</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>To fire</source>
        <translation>Marchar</translation>
    </message>
    <message>
        <source>Seated</source>
        <translation>Sentados</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Ya pidió</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Servido</translation>
    </message>
    <message>
        <source>Booked for %1</source>
        <translation>Reserva a las %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>till %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Remake</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Comped</source>
        <translation>Cortesía</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>En cocina</translation>
    </message>
    <message>
        <source>Rushed</source>
        <translation>Urgente</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>by the guests</source>
        <translation>de los comensales</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 tarde</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
</context>
<context>
    <name>Directory</name>
    <message>
        <source>%1 still has order #%2. Finish or cancel its orders first; pausing it stops new ones.</source>
        <translation>%1 aún tiene el pedido #%2. Primero finaliza o cancela sus pedidos; al pausarlo dejan de entrar nuevos.</translation>
    </message>
    <message>
        <source>%1 is in order #%2, which is not finished. Mark it sold out for now, and remove it afterwards.</source>
        <translation>%1 está en el pedido #%2, que no ha finalizado. Por ahora marca el plato como agotado, y quítalo después.</translation>
    </message>
    <message>
        <source>A table that has not paid has %1. Mark it sold out for now, and remove it afterwards.</source>
        <translation>Una mesa que no ha pagado tiene %1. Por ahora marca el plato como agotado, y quítalo después.</translation>
    </message>
</context>
<context>
    <name>DispatchHistory</name>
    <message>
        <source>The limit must be from 1 to 1,000.</source>
        <translation>El límite debe estar entre 1 y 1000.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
</context>
<context>
    <name>Dispatching</name>
    <message>
        <source>Name at least one order.</source>
        <translation>Indica al menos un pedido.</translation>
    </message>
    <message>
        <source>It is too late to undo that. %1</source>
        <translation>Es demasiado tarde para deshacerlo. %1</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>Cannot open the display; check DISPLAY, or use tiffin simulate, which needs none.</source>
        <translation>No se puede abrir la pantalla; revisa DISPLAY o usa tiffin simulate, que no la necesita.</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>That key was already used for another request.</source>
        <translation>Esa clave ya se usó para otra solicitud.</translation>
    </message>
    <message>
        <source>That was done already, and its secret is shown only once.</source>
        <translation>Eso ya se hizo, y su secreto solo se muestra una vez.</translation>
    </message>
    <message>
        <source>The role %1 may not send %2.</source>
        <translation>El rol %1 no puede enviar %2.</translation>
    </message>
    <message>
        <source>This engine does not know %1.</source>
        <translation>Este motor no conoce %1.</translation>
    </message>
    <message>
        <source>A command needs a key of 1 to 255 characters.</source>
        <translation>Un comando necesita una clave de 1 a 255 caracteres.</translation>
    </message>
    <message>
        <source>Another server plans for this city now.</source>
        <translation>Ahora otro servidor planifica esta ciudad.</translation>
    </message>
</context>
<context>
    <name>Doorstep</name>
    <message>
        <source>This order is not on your route.</source>
        <translation>Este pedido no está en tu ruta.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Order %1 has not failed, so it cannot be sent again.</source>
        <translation>El pedido %1 no ha fallado, así que no se puede reenviar.</translation>
    </message>
    <message>
        <source>%1 was first, and has sent order %2 again as order %3.</source>
        <translation>%1 se adelantó y ha reenviado el pedido %2 como pedido %3.</translation>
    </message>
    <message>
        <source>The customer of order %1 has been erased.</source>
        <translation>Se ha borrado al cliente del pedido %1.</translation>
    </message>
    <message>
        <source>That is another day, which numbers its orders afresh. Cancel this order and take a new one.</source>
        <translation>Ese es otro día, que numera sus pedidos desde el principio. Cancela este pedido y toma uno nuevo.</translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it has no address.</source>
        <translation>El pedido %1 es para llevar, así que no tiene dirección.</translation>
    </message>
    <message>
        <source>The drop-off is not a latitude and longitude.</source>
        <translation>El punto de entrega no es una latitud y una longitud.</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>%1 past its due time</source>
        <translation>%1 después de su hora</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>Sin repartidor</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>antes %1</translation>
    </message>
    <message>
        <source>Gets a courier</source>
        <translation>Recibe repartidor</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>an arrival before and after</comment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Effect on arrivals</source>
        <translation>Efecto en las llegadas</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>It is UTF-8, but line %1 is in another encoding. Type that line&apos;s accents again, and save the file as UTF-8.</source>
        <translation>Es UTF-8, pero la línea %1 tiene otra codificación. Vuelve a escribir los acentos de esa línea y guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>There is no encoding named %1. Try windows-1252 or UTF-8.</source>
        <translation>No existe la codificación %1. Prueba con windows-1252 o UTF-8.</translation>
    </message>
</context>
<context>
    <name>Exhibits</name>
    <message>
        <source>So far · %1 before</source>
        <translation>Hasta ahora · antes %1</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Como antes</translation>
    </message>
    <message>
        <source>↑ from %1</source>
        <translation>↑ desde %1</translation>
    </message>
    <message>
        <source>↓ from %1</source>
        <translation>↓ desde %1</translation>
    </message>
    <message>
        <source>Middle %1%</source>
        <translation>%1% central</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the ends of a spread</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the first and the last hour</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1: the highest</source>
        <translation>%1: los más altos</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>restaurants, menu, couriers, orders, settlements or ledger; or delivery-report, stages-report, fleet-report, estimates-report, restaurants-report, couriers-report or overrides-report</source>
        <translation>restaurants, menu, couriers, orders, settlements o ledger; o bien delivery-report, stages-report, fleet-report, estimates-report, restaurants-report, couriers-report u overrides-report</translation>
    </message>
    <message>
        <source>The file to write, ending in .csv or .xlsx</source>
        <translation>El archivo que se escribe, terminado en .csv o .xlsx</translation>
    </message>
    <message>
        <source>Only this restaurant&apos;s dishes or orders</source>
        <translation>Solo los platos o pedidos de este restaurante</translation>
    </message>
    <message>
        <source>Only orders placed or settlements made from this day on, such as 2026-12-01</source>
        <translation>Solo los pedidos o las liquidaciones desde este día, como 2026-12-01</translation>
    </message>
    <message>
        <source>Print the file&apos;s name and its number of rows as one JSON object</source>
        <translation>Mostrar el nombre del archivo y su número de filas como un objeto JSON</translation>
    </message>
    <message>
        <source>--since takes a date such as 2026-12-01.</source>
        <translation>--since admite una fecha como 2026-12-01.</translation>
    </message>
    <message>
        <source>No restaurant is named &quot;%1&quot;.</source>
        <translation>Ningún restaurante se llama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Several restaurants are named &quot;%1&quot;. Add a comma and the address.</source>
        <translation>Varios restaurantes se llaman &quot;%1&quot;. Añade una coma y la dirección.</translation>
    </message>
    <message>
        <source>--since is for orders, settlements and the ledger.</source>
        <translation>--since es para orders, settlements y ledger.</translation>
    </message>
    <message>
        <source>KIND is restaurants, menu, couriers, orders, settlements, ledger or a report such as delivery-report, not &apos;%1&apos;.</source>
        <translation>KIND es restaurants, menu, couriers, orders, settlements, ledger o un informe como delivery-report, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--restaurant is for a menu or orders.</source>
        <translation>--restaurant es para menu u orders.</translation>
    </message>
    <message>
        <source>Name the file with --out.</source>
        <translation>Indica el archivo con --out.</translation>
    </message>
    <message>
        <source>--out names the database itself.</source>
        <translation>--out indica la propia base de datos.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>Se escribió %Ln fila en %1.</numerusform>
            <numerusform>Se escribieron %Ln filas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes restaurants, a menu, couriers, orders, couriers&apos; pay or a report as CSV or XLSX</source>
        <translation>Escribe restaurantes, una carta, repartidores, pedidos, el pago a repartidores o un informe como CSV o XLSX</translation>
    </message>
    <message>
        <source>--%1: several are named &quot;%2&quot;. Give one of the ids %3.</source>
        <translation>--%1: varios se llaman &quot;%2&quot;. Indica uno de los id %3.</translation>
    </message>
    <message>
        <source>--%1: none is named &quot;%2&quot;.</source>
        <translation>--%1: ninguno se llama &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-12-01.</source>
        <translation>--%1 admite una fecha como 2026-12-01.</translation>
    </message>
    <message>
        <source>--hours takes two hours of the day, such as 11-14.</source>
        <translation>--hours admite dos horas del día, como 11-14.</translation>
    </message>
    <message>
        <source>A report&apos;s last day (default today, and --since a week before)</source>
        <translation>El último día de un informe (por defecto, hoy, y --since una semana antes)</translation>
    </message>
    <message>
        <source>Only these hours of a report&apos;s days, such as 11-14</source>
        <translation>Solo estas horas de los días de un informe, como 11-14</translation>
    </message>
    <message>
        <source>Only this zone&apos;s orders in a report</source>
        <translation>Solo los pedidos de esta zona en un informe</translation>
    </message>
    <message>
        <source>Only this courier&apos;s orders in a report</source>
        <translation>Solo los pedidos de este repartidor en un informe</translation>
    </message>
    <message>
        <source>One of a report&apos;s tables, or figures (default: all in a workbook, the first in a CSV file)</source>
        <translation>Una de las tablas de un informe, o figures (por defecto, todas en un libro y la primera en un archivo CSV)</translation>
    </message>
    <message>
        <source>--%1 is for reports.</source>
        <translation>--%1 es para informes.</translation>
    </message>
    <message>
        <source>The reports are %1, not &apos;%2&apos;.</source>
        <translation>Los informes son %1, no &apos;%2&apos;.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>A restaurant can export only its own menu and orders.</source>
        <translation>Un restaurante solo puede exportar su propia carta y sus pedidos.</translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation>El límite debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>That cursor is not one that this list gave.</source>
        <translation>Ese cursor no lo dio esta lista.</translation>
    </message>
</context>
<context>
    <name>FailedDeliveries</name>
    <message>
        <source>Order %1 has not left its restaurant.</source>
        <translation>El pedido %1 no ha salido de su restaurante.</translation>
    </message>
    <message>
        <source>%1 was first, and has sent order %2 back.</source>
        <translation>%1 se adelantó y ha mandado devolver el pedido %2.</translation>
    </message>
    <message>
        <source>Order %1 is still with %2. It can go back once it has been taken over.</source>
        <translation>El pedido %1 aún lo tiene %2. Se podrá devolver cuando se haya traspasado.</translation>
    </message>
    <message>
        <source>Name at least one order.</source>
        <translation>Indica al menos un pedido.</translation>
    </message>
    <message>
        <source>An order is named twice.</source>
        <translation>Un pedido aparece dos veces.</translation>
    </message>
</context>
<context>
    <name>FleetCheck</name>
    <message>
        <source>a courier&apos;s balance is not the sum of their entries</source>
        <translation>el saldo de un repartidor no es la suma de sus movimientos</translation>
    </message>
    <message>
        <source>a settlement is not the sum of its entries</source>
        <translation>una liquidación no es la suma de sus movimientos</translation>
    </message>
    <message>
        <source>the cash booked for an order is not what was due at its door</source>
        <translation>el efectivo anotado de un pedido no es el que había que cobrar en su puerta</translation>
    </message>
    <message>
        <source>the tip booked for an order is not its receipt&apos;s</source>
        <translation>la propina anotada de un pedido no es la de su recibo</translation>
    </message>
    <message>
        <source>a courier was paid for an order that was never picked up</source>
        <translation>se pagó a un repartidor por un pedido que nunca se recogió</translation>
    </message>
    <message>
        <source>a courier&apos;s shift is not the one on record</source>
        <translation>el turno de un repartidor no es el registrado</translation>
    </message>
    <message>
        <source>the search index does not match an order</source>
        <translation>el índice de búsqueda no coincide con un pedido</translation>
    </message>
    <message>
        <source>the search index does not match a customer</source>
        <translation>el índice de búsqueda no coincide con un cliente</translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an order</source>
        <translation>el archivo de los informes no coincide con un pedido</translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an order&apos;s offers</source>
        <translation>el archivo de los informes no coincide con las ofertas de un pedido</translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an entry of the ledger</source>
        <translation>el archivo de los informes no coincide con un movimiento de pago</translation>
    </message>
</context>
<context>
    <name>Floor</name>
    <message>
        <source>There is no such table.</source>
        <translation>No existe esa mesa.</translation>
    </message>
    <message>
        <source>Table %1 already has a party.</source>
        <translation>La mesa %1 ya tiene un grupo.</translation>
    </message>
    <message>
        <source>Table %1 is reserved for another party.</source>
        <translation>La mesa %1 está reservada para otro grupo.</translation>
    </message>
    <message>
        <source>Table %1 is being cleaned. Mark it ready first.</source>
        <translation>La mesa %1 se está limpiando. Primero márcala como lista.</translation>
    </message>
    <message>
        <source>Table %1 still has a party.</source>
        <translation>La mesa %1 aún tiene un grupo.</translation>
    </message>
    <message>
        <source>Table %1 is ready already.</source>
        <translation>La mesa %1 ya está lista.</translation>
    </message>
</context>
<context>
    <name>FloorPlanRules</name>
    <message>
        <source>A table needs a name of up to 12 characters, with no plus sign.</source>
        <translation>Una mesa necesita un nombre de hasta 12 caracteres, sin el signo más.</translation>
    </message>
    <message>
        <source>An area&apos;s name can have up to 40 characters.</source>
        <translation>El nombre de un área puede tener hasta 40 caracteres.</translation>
    </message>
    <message>
        <source>Table %1 must have from 1 to 99 seats.</source>
        <translation>La mesa %1 debe tener de 1 a 99 asientos.</translation>
    </message>
    <message>
        <source>Table %1 must be at least 2 squares each way, and lie within the plan&apos;s 120 by 120.</source>
        <translation>La mesa %1 debe medir al menos 2 casillas por lado y caber en las 120 por 120 del plano.</translation>
    </message>
    <message>
        <source>A restaurant can have up to 500 tables.</source>
        <translation>Un restaurante puede tener hasta 500 mesas.</translation>
    </message>
    <message>
        <source>Two tables are called %1.</source>
        <translation>Dos mesas se llaman %1.</translation>
    </message>
    <message>
        <source>Tables %1 and %2 overlap.</source>
        <translation>Las mesas %1 y %2 se solapan.</translation>
    </message>
    <message>
        <source>One of the tables is not on this floor plan.</source>
        <translation>Una de las mesas no está en este plano.</translation>
    </message>
    <message>
        <source>Table %1 has a party, so it cannot be removed yet.</source>
        <translation>La mesa %1 tiene un grupo, así que aún no se puede quitar.</translation>
    </message>
    <message>
        <source>Table %1 is booked. Move or cancel its bookings first.</source>
        <translation>La mesa %1 está reservada. Primero mueve o cancela sus reservas.</translation>
    </message>
    <message>
        <source>Table %1 has a party, so it cannot be renamed yet.</source>
        <translation>La mesa %1 tiene un grupo, así que aún no se puede renombrar.</translation>
    </message>
</context>
<context>
    <name>Founding</name>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Cancelado. No se guardó nada.</translation>
    </message>
    <message>
        <source>Another city was being added. Try again.</source>
        <translation>Se estaba añadiendo otra ciudad. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 holds another workspace. To add to that, name it with --db.</source>
        <translation>%1 contiene otro espacio de trabajo. Para añadir a ese, indícalo con --db.</translation>
    </message>
    <message>
        <source>Adding the restaurants</source>
        <translation>Añadiendo los restaurantes</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>Se omitió %1. %2</translation>
    </message>
    <message>
        <source>Saving the workspace</source>
        <translation>Guardando el espacio de trabajo</translation>
    </message>
    <message>
        <source>A workspace needs a place to be saved.</source>
        <translation>Un espacio de trabajo necesita un lugar donde guardarse.</translation>
    </message>
    <message>
        <source>Cannot save %1: its folder is read-only.</source>
        <translation>No se puede guardar %1: su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>Cannot save %1: its folder does not exist.</source>
        <translation>No se puede guardar %1: su carpeta no existe.</translation>
    </message>
    <message>
        <source>Saving the map</source>
        <translation>Guardando el mapa</translation>
    </message>
</context>
<context>
    <name>GeoJson</name>
    <message>
        <source>This is a shapefile, a GeoPackage or an archive. Export it as GeoJSON.</source>
        <translation>Esto es un shapefile, un GeoPackage o un archivo comprimido. Expórtalo como GeoJSON.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is KML or other XML. Export it as GeoJSON.</source>
        <translation>Esto es KML u otro XML. Expórtalo como GeoJSON.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1 at line %2.</source>
        <translation>El archivo no es JSON válido: %1 en la línea %2.</translation>
    </message>
    <message>
        <source>The file&apos;s coordinates are in %1. Export it again as WGS 84 (EPSG:4326).</source>
        <translation>Las coordenadas del archivo están en %1. Vuelve a exportarlo como WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>This is TopoJSON or Esri JSON. Export it as GeoJSON.</source>
        <translation>Esto es TopoJSON o Esri JSON. Expórtalo como GeoJSON.</translation>
    </message>
    <message>
        <source>This JSON is not GeoJSON: it has no type and no features.</source>
        <translation>Este JSON no es GeoJSON: no tiene type ni features.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2. Write one such as %3.</source>
        <translation>&quot;%1&quot; no es un importe en %2. Escribe uno como %3.</translation>
    </message>
    <message>
        <source>Its amounts are in %1, and this city&apos;s are in %2.</source>
        <translation>Sus importes están en %1, y los de esta ciudad, en %2.</translation>
    </message>
    <message>
        <source>The dispatch mode &quot;%1&quot; is none of automatic, suggest_only and off.</source>
        <translation>El modo de despacho &quot;%1&quot; no es automatic, suggest_only ni off.</translation>
    </message>
    <message>
        <source>Feature %1: %2</source>
        <translation>Elemento %1: %2</translation>
    </message>
    <message>
        <source>Feature %1 (%2): %3</source>
        <translation>Elemento %1 (%2): %3</translation>
    </message>
    <message>
        <source>Features %1 and %2 are both named %3. Rename one, or join them in a MultiPolygon.</source>
        <translation>Los elementos %1 y %2 se llaman ambos %3. Renombra uno o únelos en un MultiPolygon.</translation>
    </message>
    <message>
        <source>The file has no Polygon or MultiPolygon. Points and lines cannot be zones.</source>
        <translation>El archivo no tiene ningún Polygon ni MultiPolygon. Los puntos y las líneas no pueden ser zonas.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n feature(s) with no polygon.</source>
        <translation>
            <numerusform>Se omitió %Ln elemento sin polígono.</numerusform>
            <numerusform>Se omitieron %Ln elementos sin polígono.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>The file is over 20 MB. Keep only this city&apos;s zones in it, and simplify them.</source>
        <translation>El archivo supera los 20 MB. Deja en él solo las zonas de esta ciudad y simplifícalas.</translation>
    </message>
</context>
<context>
    <name>GeoJsonShapes</name>
    <message>
        <source>Its coordinates are not nested as its type says. A Polygon is a list of rings, each a list of [longitude, latitude]; a MultiPolygon is a list of those.</source>
        <translation>Sus coordenadas no están anidadas como indica su tipo. Un Polygon es una lista de anillos, cada uno una lista de [longitud, latitud]; un MultiPolygon es una lista de esos polígonos.</translation>
    </message>
    <message>
        <source>A coordinate is not a number: it is empty, or text in quotes.</source>
        <translation>Una coordenada no es un número: está vacía o es texto entre comillas.</translation>
    </message>
    <message>
        <source>%1 is not in degrees, so the file is probably projected. Export it again as WGS 84 (EPSG:4326).</source>
        <translation>%1 no está en grados, así que el archivo probablemente está proyectado. Vuelve a exportarlo como WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>%1 has its latitude first. GeoJSON puts the longitude first, so swap them.</source>
        <translation>%1 tiene la latitud primero. GeoJSON pone primero la longitud, así que intercámbialas.</translation>
    </message>
    <message>
        <source>%1 is over 300 km from this city.</source>
        <translation>%1 está a más de 300 km de esta ciudad.</translation>
    </message>
    <message>
        <source>A hole lies outside its polygon. Separate parts belong in a MultiPolygon.</source>
        <translation>Un hueco queda fuera de su polígono. Las partes separadas van en un MultiPolygon.</translation>
    </message>
    <message>
        <source>One polygon lies inside another. A hole comes after its outer ring, in the same polygon.</source>
        <translation>Un polígono está dentro de otro. Un hueco va después de su anillo exterior, en el mismo polígono.</translation>
    </message>
</context>
<context>
    <name>Ground</name>
    <message>
        <source>The database has no such city.</source>
        <translation>La base de datos no tiene esa ciudad.</translation>
    </message>
</context>
<context>
    <name>GuestLinkDialog</name>
    <message>
        <source>Guests at table %1</source>
        <translation>Comensales de la mesa %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Their phones</source>
        <translation>Sus teléfonos</translation>
    </message>
    <message>
        <source>Paired tablets</source>
        <translation>Tabletas vinculadas</translation>
    </message>
    <message>
        <source>No tablet is paired</source>
        <translation>No hay tabletas vinculadas</translation>
    </message>
    <message>
        <source>Pair one to leave on the table.</source>
        <translation>Vincula una para dejarla en la mesa.</translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation>Vincular tableta</translation>
    </message>
    <message>
        <source>Tablet %1</source>
        <translation>Tableta %1</translation>
    </message>
    <message>
        <source>This workspace is not shared, so no phone or tablet can reach it. An administrator can share it in the Manage view, under Sharing.</source>
        <translation>Este espacio de trabajo no está compartido, así que ningún teléfono o tableta puede acceder. Un administrador puede compartirlo en la vista Gestión, en Compartir.</translation>
    </message>
    <message>
        <source>Seat a party here first. Each party gets a link of its own.</source>
        <translation>Primero sienta aquí a un grupo. Cada grupo recibe su propio enlace.</translation>
    </message>
    <message>
        <source>Guests scan this to order, call a waiter and ask for the bill. It follows them to another table, and stops working when they have paid.</source>
        <translation>Los comensales lo escanean para pedir, llamar al camarero y pedir la cuenta. Los sigue si cambian de mesa, y deja de funcionar cuando han pagado.</translation>
    </message>
    <message>
        <source>A paired tablet orders for whoever is seated here, and can do nothing else.</source>
        <translation>Una tableta vinculada pide para quien esté sentado aquí, y no puede hacer nada más.</translation>
    </message>
    <message>
        <source>Scan this with the tablet, or open %1 on it and type the code. It is good once, until %2.</source>
        <translation>Escanéalo con la tableta, o abre %1 en ella y escribe el código. Vale una vez, hasta las %2.</translation>
    </message>
    <message>
        <source>The table&apos;s tablet</source>
        <translation>La tableta de la mesa</translation>
    </message>
    <message>
        <source>Guests&apos; link</source>
        <translation>Enlace de mesa</translation>
    </message>
    <message>
        <source>Tablet</source>
        <translation>Tableta</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Vinculada</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>Desvincular</translation>
    </message>
</context>
<context>
    <name>GuestRoutes</name>
    <message>
        <source>That party is no longer at this table, so nothing was sent.</source>
        <translation>Ese grupo ya no está en esta mesa, así que no se envió nada.</translation>
    </message>
</context>
<context>
    <name>Guests</name>
    <message>
        <source>This link&apos;s visit is over.</source>
        <translation>La visita de este enlace ha terminado.</translation>
    </message>
    <message>
        <source>Your bill has been made. Ask a waiter to order more.</source>
        <translation>Tu cuenta ya está hecha. Para pedir más, avisa a un camarero.</translation>
    </message>
</context>
<context>
    <name>Halts</name>
    <message>
        <source>%1 has left this database. If its move was interrupted, run tiffin move again.</source>
        <translation>%1 ha dejado esta base de datos. Si su traslado se interrumpió, vuelve a ejecutar tiffin move.</translation>
    </message>
    <message>
        <source>%1 is being moved to another database.</source>
        <translation>%1 se está trasladando a otra base de datos.</translation>
    </message>
    <message>
        <source>%1 has been stopped.</source>
        <translation>Se ha detenido %1.</translation>
    </message>
</context>
<context>
    <name>HistoryNotice</name>
    <message>
        <source>This city&apos;s last three weeks are ready, for reports, leaderboards and what-if.</source>
        <translation>Las últimas tres semanas de esta ciudad están listas para informes, clasificaciones y escenarios.</translation>
    </message>
    <message>
        <source>Simulating this city&apos;s last three weeks, for reports and leaderboards: %1%</source>
        <translation>Simulando las últimas tres semanas de esta ciudad, para informes y clasificaciones: %1%</translation>
    </message>
    <message>
        <source>Start the demo again with them</source>
        <translation>Reiniciar la demo con ellas</translation>
    </message>
</context>
<context>
    <name>Hours</name>
    <message>
        <source>The field day must be a date, such as 2026-12-24.</source>
        <translation>El campo day debe ser una fecha, como 2026-12-24.</translation>
    </message>
    <message>
        <source>“%1” is not a holiday. Write 2026-04-03, or 12-25 for every year.</source>
        <translation>“%1” no es un festivo. Escribe 2026-04-03, o 12-25 para todos los años.</translation>
    </message>
    <message>
        <source>Closed for good</source>
        <translation>Cerrado para siempre</translation>
    </message>
    <message>
        <source>Hours not understood</source>
        <translation>Horario no entendido</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation>En pausa hasta %1</translation>
    </message>
    <message>
        <source>Closed until %1</source>
        <translation>Cerrado hasta %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>Open until late</source>
        <translation>Abierto hasta tarde</translation>
    </message>
    <message>
        <source>Open until %1</source>
        <translation>Abierto hasta %1</translation>
    </message>
    <message>
        <source>A holiday needs its first and last day, written as 2026-12-24.</source>
        <translation>Un festivo necesita su primer y su último día, escritos como 2026-12-24.</translation>
    </message>
    <message>
        <source>A holiday cannot end before it begins.</source>
        <translation>Un festivo no puede terminar antes de empezar.</translation>
    </message>
    <message>
        <source>A holiday that returns every year must be shorter than a year.</source>
        <translation>Un festivo que se repite cada año debe durar menos de un año.</translation>
    </message>
    <message>
        <source>No month has a day %1.</source>
        <translation>Ningún mes tiene día %1.</translation>
    </message>
    <message>
        <source>A range that ends in %1 needs a year to start in, and no later one.</source>
        <translation>Un intervalo que termina en %1 necesita un año de inicio que no sea posterior.</translation>
    </message>
    <message>
        <source>They name no days and no times.</source>
        <translation>No indica días ni horas.</translation>
    </message>
    <message>
        <source>They say when it is closed, but not when it is open.</source>
        <translation>Indica cuándo está cerrado, pero no cuándo está abierto.</translation>
    </message>
    <message>
        <source>“%1” is a comment in place of hours.</source>
        <translation>“%1” es un comentario en lugar de un horario.</translation>
    </message>
    <message>
        <source>Hours after “||” are not worked out.</source>
        <translation>El horario que sigue a “||” no se interpreta.</translation>
    </message>
    <message>
        <source>“%1” has no times.</source>
        <translation>“%1” no tiene horas.</translation>
    </message>
    <message>
        <source>“%1” names no days, so it would undo the hours before it.</source>
        <translation>“%1” no indica días, así que anularía el horario anterior.</translation>
    </message>
    <message>
        <source>“%1” gives the same days other hours. Put a comma between two spans of one day.</source>
        <translation>“%1” da otro horario a los mismos días. Pon una coma entre dos franjas de un mismo día.</translation>
    </message>
    <message>
        <source>“%1” needs a semicolon before it to replace those days&apos; hours, or a comma to add to them.</source>
        <translation>“%1” necesita delante un punto y coma para reemplazar el horario de esos días, o una coma para ampliarlo.</translation>
    </message>
    <message>
        <source>The days differ from one language to another. Use Mo, Tu, We, Th, Fr, Sa and Su.</source>
        <translation>Los días difieren de un idioma a otro. Usa Mo, Tu, We, Th, Fr, Sa y Su.</translation>
    </message>
    <message>
        <source>They are longer than %1 characters.</source>
        <translation>Tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>%1 is not a time of day.</source>
        <translation>%1 no es una hora del día.</translation>
    </message>
    <message>
        <source>%1 has no closing time.</source>
        <translation>%1 no tiene hora de cierre.</translation>
    </message>
    <message>
        <source>%1 could be morning or evening. Use the 24-hour clock, as in 09:00-17:00.</source>
        <translation>%1 podría ser de la mañana o de la tarde. Usa el formato de 24 horas, como 09:00-17:00.</translation>
    </message>
    <message>
        <source>%1 is not a span within 24 hours.</source>
        <translation>%1 no es una franja de 24 horas o menos.</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>cerrado</translation>
    </message>
    <message>
        <source>%1 until late</source>
        <translation>%1 hasta tarde</translation>
    </message>
    <message>
        <source>%1 or later</source>
        <translation>%1 o más tarde</translation>
    </message>
    <message>
        <source>all day</source>
        <translation>todo el día</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Todos los días</translation>
    </message>
    <message>
        <source>1st %1</source>
        <translation>1.er %1</translation>
    </message>
    <message>
        <source>2nd %1</source>
        <translation>2.º %1</translation>
    </message>
    <message>
        <source>3rd %1</source>
        <translation>3.er %1</translation>
    </message>
    <message>
        <source>4th %1</source>
        <translation>4.º %1</translation>
    </message>
    <message>
        <source>5th %1</source>
        <translation>5.º %1</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>último %1</translation>
    </message>
    <message>
        <source>%1 from the end</source>
        <translation>%1 desde el final</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) after %1</source>
        <translation>
            <numerusform>%Ln día después de %1</numerusform>
            <numerusform>%Ln días después de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before %1</source>
        <translation>
            <numerusform>%Ln día antes de %1</numerusform>
            <numerusform>%Ln días antes de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Easter</source>
        <translation>Pascua</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>week %1</source>
        <translation>semana %1</translation>
    </message>
    <message>
        <source>one week in %1 of weeks %2</source>
        <translation>una de cada %1 semanas, en las semanas %2</translation>
    </message>
    <message>
        <source>holidays</source>
        <translation>festivos</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>days, and a period</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>closed %1</source>
        <translation>cerrado %1</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>también %1</translation>
    </message>
    <message>
        <source>%1, but as above on %2</source>
        <translation>%1, pero %2 como arriba</translation>
    </message>
    <message>
        <source>Other days</source>
        <translation>Otros días</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Times that follow the sun are not worked out.</source>
        <translation>Las horas que dependen del sol no se calculan.</translation>
    </message>
    <message>
        <source>School holidays (SH) are not known.</source>
        <translation>No se conocen las vacaciones escolares (SH).</translation>
    </message>
    <message>
        <source>They say that the hours are unknown.</source>
        <translation>Indica que el horario es desconocido.</translation>
    </message>
    <message>
        <source>“%1” is not a day, a month or a time.</source>
        <translation>“%1” no es un día, un mes ni una hora.</translation>
    </message>
    <message>
        <source>%1 could be a date or a time. Write a date as Dec 24.</source>
        <translation>%1 podría ser una fecha o una hora. Escribe las fechas como Dec 24.</translation>
    </message>
    <message>
        <source>A comment has no closing quotation mark.</source>
        <translation>A un comentario le faltan las comillas de cierre.</translation>
    </message>
    <message>
        <source>“%1” means nothing in opening hours.</source>
        <translation>“%1” no significa nada en un horario.</translation>
    </message>
    <message>
        <source>They break off before the end.</source>
        <translation>Se interrumpe antes del final.</translation>
    </message>
    <message>
        <source>They cannot be read from “%1” on.</source>
        <translation>No se puede leer a partir de “%1”.</translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>A CSV file or an XLSX workbook</source>
        <translation>Un archivo CSV o un libro XLSX</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation>Indicar qué se importaría, sin cambiar nada</translation>
    </message>
    <message>
        <source>Whose dishes or orders the rows are, where they do not say</source>
        <translation>De quién son los platos o pedidos de las filas que no lo indican</translation>
    </message>
    <message>
        <source>The sheet of a workbook that has several</source>
        <translation>La hoja de un libro que tiene varias</translation>
    </message>
    <message>
        <source>Which heading is which column, as in &quot;name=Ruoka;price=Hinta&quot;</source>
        <translation>Qué encabezado es cada columna, como en &quot;name=Ruoka;price=Hinta&quot;</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation>La página de códigos de un archivo que no es Unicode, como windows-1250</translation>
    </message>
    <message>
        <source>Print the rows as understood and the errors as one JSON object</source>
        <translation>Mostrar las filas tal como se entienden y los errores como un objeto JSON</translation>
    </message>
    <message>
        <source>The workbook has the sheets %1. Name one of them with --sheet.</source>
        <translation>El libro tiene las hojas %1. Indica una con --sheet.</translation>
    </message>
    <message>
        <source>--columns takes COLUMN=HEADING, not &apos;%1&apos;.</source>
        <translation>--columns admite COLUMNA=ENCABEZADO, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Line %1 has no heading &quot;%2&quot;.</source>
        <translation>La línea %1 no tiene el encabezado &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The file is not Unicode, and is read as %1. If its letters come out wrong, name another with --encoding.</source>
        <translation>El archivo no es Unicode y se lee como %1. Si las letras salen mal, indica otra codificación con --encoding.</translation>
    </message>
    <message>
        <source>%1 Use --restaurant NAME.</source>
        <translation>%1 Usa --restaurant NOMBRE.</translation>
    </message>
    <message>
        <source>Line %1 has the headings %2. %3 Use --columns &quot;COLUMN=HEADING&quot;.</source>
        <translation>La línea %1 tiene los encabezados %2. %3 Usa --columns &quot;COLUMNA=ENCABEZADO&quot;.</translation>
    </message>
    <message>
        <source>These columns are ignored: %1.</source>
        <translation>Se ignoran estas columnas: %1.</translation>
    </message>
    <message>
        <source>Warning, line %1: %2</source>
        <translation>Advertencia, línea %1: %2</translation>
    </message>
    <message>
        <source>Error, line %1: %2</source>
        <translation>Error, línea %1: %2</translation>
    </message>
    <message>
        <source>Nothing was imported. Correct each error, starting with line %1: %2</source>
        <translation>No se importó nada. Corrige cada error, empezando por la línea %1: %2</translation>
    </message>
    <message>
        <source>The file has no rows to import below its header.</source>
        <translation>El archivo no tiene filas que importar bajo su encabezado.</translation>
    </message>
    <message>
        <source>Imported: %1.</source>
        <translation>Importado: %1.</translation>
    </message>
    <message>
        <source>Dry run, nothing is changed: %1.</source>
        <translation>Ensayo, no se cambia nada: %1.</translation>
    </message>
    <message>
        <source>Imports restaurants, a menu, couriers or orders from a table</source>
        <translation>Importa restaurantes, una carta, repartidores o pedidos de una tabla</translation>
    </message>
</context>
<context>
    <name>ImportedCouriers</name>
    <message>
        <source>&quot;%1&quot; is not a vehicle. Write bicycle, scooter or car.</source>
        <translation>&quot;%1&quot; no es un vehículo. Escribe bicycle, scooter o car.</translation>
    </message>
    <message>
        <source>A bike is taken for a motorbike. Write bicycle if it has pedals.</source>
        <translation>&quot;bike&quot; se entiende como moto. Escribe bicycle si tiene pedales.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the device id. Format the column as text, and enter it again.</source>
        <translation>Una hoja de cálculo ha redondeado el id de dispositivo. Da formato de texto a la columna y vuelve a escribirlo.</translation>
    </message>
    <message>
        <source>There is a courier named %1 already. With another phone, this one is added beside them.</source>
        <translation>Ya hay un repartidor llamado %1. Como tiene otro teléfono, este se añade aparte.</translation>
    </message>
    <message>
        <source>The phone is missing.</source>
        <translation>Falta el teléfono.</translation>
    </message>
    <message>
        <source>Line %1 has the same phone. Each courier needs their own.</source>
        <translation>La línea %1 tiene el mismo teléfono. Cada repartidor necesita el suyo.</translation>
    </message>
</context>
<context>
    <name>ImportedItems</name>
    <message>
        <source>&quot;%1&quot; is not on the menu. Add it there, or move it to the notes.</source>
        <translation>&quot;%1&quot; no está en la carta. Añádelo a ella o pásalo a las notas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not on the menu. Is it %2?</source>
        <translation>&quot;%1&quot; no está en la carta. ¿Es %2?</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
</context>
<context>
    <name>ImportedMenu</name>
    <message>
        <source>A table can name at most %1 stations of one restaurant.</source>
        <translation>Una tabla puede nombrar como máximo %1 estaciones de un restaurante.</translation>
    </message>
    <message>
        <source>Line %1 has the same dish with other details. Keep one, or give each its own name.</source>
        <translation>La línea %1 tiene el mismo plato con otros datos. Deja uno, o dale a cada uno su propio nombre.</translation>
    </message>
</context>
<context>
    <name>ImportedNumbers</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot; no es un número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or a thousandth of that. Write it with no mark between thousands, and no more decimals than it needs.</source>
        <translation>&quot;%1&quot; podría significar %2 o su milésima parte. Escríbelo sin separador de miles y sin más decimales de los necesarios.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price.</source>
        <translation>&quot;%1&quot; no es un precio.</translation>
    </message>
    <message>
        <source>The price &quot;%1&quot; is negative.</source>
        <translation>El precio &quot;%1&quot; es negativo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2, this city&apos;s currency: &quot;%3&quot; is not understood.</source>
        <translation>&quot;%1&quot; no es un importe en %2, la moneda de esta ciudad: no se entiende &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>The price &quot;%1&quot; is too large.</source>
        <translation>El precio &quot;%1&quot; es demasiado alto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more decimals than %2 has. Round it, and write no mark between thousands.</source>
        <translation>&quot;%1&quot; tiene más decimales de los que admite %2. Redondéalo y escríbelo sin separador de miles.</translation>
    </message>
    <message>
        <source>The price %1 is rounded to %2.</source>
        <translation>El precio %1 se redondea a %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to a billion.</source>
        <translation>&quot;%1&quot; no es un número entero de 0 a mil millones.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude, from -90 to 90.</source>
        <translation>&quot;%1&quot; no es una latitud, de -90 a 90.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a longitude, from -180 to 180.</source>
        <translation>&quot;%1&quot; no es una longitud, de -180 a 180.</translation>
    </message>
</context>
<context>
    <name>ImportedOrders</name>
    <message>
        <source>&quot;%1&quot; does not say whether the courier takes money. Write paid or cash.</source>
        <translation>&quot;%1&quot; no indica si el repartidor cobra. Escribe paid o cash.</translation>
    </message>
    <message>
        <source>The phone is missing.</source>
        <translation>Falta el teléfono.</translation>
    </message>
    <message>
        <source>order #%1 of %2</source>
        <translation>el pedido #%1 del %2</translation>
    </message>
    <message>
        <source>Line %1 has the same reference. Put all of an order&apos;s items in one row, or give each order its own.</source>
        <translation>La línea %1 tiene la misma referencia. Pon todos los artículos de un pedido en una fila, o dale a cada pedido la suya.</translation>
    </message>
    <message>
        <source>That reference is already %1, for another phone. Correct one of the two.</source>
        <translation>Esa referencia ya es %1, con otro teléfono. Corrige uno de los dos.</translation>
    </message>
    <message>
        <source>That reference is already %1, whose details differ and stay as they are. For a new order, give a new reference.</source>
        <translation>Esa referencia ya es %1, cuyos datos son distintos y no cambian. Para un pedido nuevo, indica una referencia nueva.</translation>
    </message>
    <message>
        <source>It is the same as %1, which has ended, so it is not placed. To order it again, give it a reference or a due time.</source>
        <translation>Es igual que %1, que ya finalizó, así que no se realiza. Para pedirlo de nuevo, dale una referencia o una hora de entrega.</translation>
    </message>
    <message>
        <source>The menu has several dishes named &quot;%1&quot;. Give each its own name.</source>
        <translation>La carta tiene varios platos llamados &quot;%1&quot;. Dale a cada uno su propio nombre.</translation>
    </message>
    <message>
        <source>The items and the notes are longer than 1,000 characters together.</source>
        <translation>Los artículos y las notas suman más de 1000 caracteres.</translation>
    </message>
    <message>
        <source>%1 has passed. Give a later time, or leave it empty for now.</source>
        <translation>%1 ya ha pasado. Indica una hora posterior, o déjala vacía para pedirlo ya.</translation>
    </message>
    <message>
        <source>Its status is %1, so it is not placed.</source>
        <translation>Su estado es %1, así que no se realiza.</translation>
    </message>
    <message>
        <source>It is the same as line %1, and is placed as a second order.</source>
        <translation>Es igual que la línea %1, y se realiza como un segundo pedido.</translation>
    </message>
</context>
<context>
    <name>ImportedPhones</name>
    <message>
        <source>A spreadsheet has rounded this phone number to %1. Format the column as text, and enter the number again.</source>
        <translation>Una hoja de cálculo ha redondeado este teléfono a %1. Da formato de texto a la columna y vuelve a escribir el número.</translation>
    </message>
    <message>
        <source>The extension of %1 is left out.</source>
        <translation>Se omite la extensión de %1.</translation>
    </message>
    <message>
        <source>%1 seems to have lost its first 0 or +, and is read as %2.</source>
        <translation>%1 parece haber perdido su 0 o + inicial, y se lee como %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one whole phone number. Check its digits, and start a foreign one with + and its country code.</source>
        <translation>&quot;%1&quot; no es un único número de teléfono completo. Revisa sus dígitos y, si es extranjero, empieza con + y su código de país.</translation>
    </message>
    <message>
        <source>%1 may have been rounded by a spreadsheet. Check it.</source>
        <translation>Puede que una hoja de cálculo haya redondeado %1. Revísalo.</translation>
    </message>
    <message>
        <source>%1 is not like the numbers that are in use. Check it.</source>
        <translation>%1 no se parece a los números en uso. Revísalo.</translation>
    </message>
</context>
<context>
    <name>ImportedRestaurants</name>
    <message>
        <source>The hours are not understood, so they are kept and flagged. %1</source>
        <translation>El horario no se entiende, así que se conserva y se señala. %1</translation>
    </message>
    <message>
        <source>Line %1 has the same name and place, and other details. Keep one of the two.</source>
        <translation>La línea %1 tiene el mismo nombre y lugar, y otros datos. Deja una de las dos.</translation>
    </message>
    <message>
        <source>There is a %1 somewhere else, so this one is added as another branch. If it has moved, edit it instead.</source>
        <translation>Hay un %1 en otro lugar, así que este se añade como otra sucursal. Si se ha mudado, mejor edítalo.</translation>
    </message>
</context>
<context>
    <name>ImportedRow</name>
    <message>
        <source>The %1 is missing.</source>
        <translation>Falta el valor de %1.</translation>
    </message>
    <message>
        <source>0, 0 is no place. Give the real coordinates, or only an address.</source>
        <translation>0, 0 no es un lugar. Indica las coordenadas reales, o solo una dirección.</translation>
    </message>
    <message>
        <source>Give an address, or lat and lon.</source>
        <translation>Indica una dirección, o lat y lon.</translation>
    </message>
    <message>
        <source>%1 Correct the address, or give lat and lon.</source>
        <translation>%1 Corrige la dirección, o indica lat y lon.</translation>
    </message>
    <message>
        <source>The latitude and the longitude have changed places.</source>
        <translation>La latitud y la longitud están intercambiadas.</translation>
    </message>
    <message>
        <source>This place is about %1 km away. Check its coordinates.</source>
        <translation>Este lugar está a unos %1 km. Revisa sus coordenadas.</translation>
    </message>
    <message>
        <source>It is the same as line %1, so it counts once.</source>
        <translation>Es igual que la línea %1, así que cuenta una sola vez.</translation>
    </message>
</context>
<context>
    <name>ImportedTimes</name>
    <message>
        <source>&quot;%1&quot; is not understood as a time. Write it as 2026-12-31 18:30, or as 18:30 for today.</source>
        <translation>&quot;%1&quot; no se entiende como hora. Escríbela como 2026-12-31 18:30, o como 18:30 para hoy.</translation>
    </message>
    <message>
        <source>The date could be %1 or %2, and the file has dates of both kinds. Write it as one of these.</source>
        <translation>La fecha podría ser %1 o %2, y el archivo tiene fechas de ambos tipos. Escríbela de una de estas formas.</translation>
    </message>
    <message>
        <source>The date is read as %1, as is usual in this country. If %2 is meant, write that.</source>
        <translation>La fecha se lee como %1, como es habitual en este país. Si se refiere a %2, escribe eso.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no time of day. Add one, or leave the cell empty for now.</source>
        <translation>&quot;%1&quot; no tiene hora. Añádela, o deja la celda vacía para pedirlo ya.</translation>
    </message>
    <message>
        <source>The clocks skip &quot;%1&quot; when they go forward. Choose another time.</source>
        <translation>&quot;%1&quot; no existe porque se adelantan los relojes. Elige otra hora.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes twice, as the clocks go back. Write %2 or %3.</source>
        <translation>&quot;%1&quot; ocurre dos veces porque se atrasan los relojes. Escribe %2 o %3.</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>Only an administrator can import that.</source>
        <translation>Solo un administrador puede importar eso.</translation>
    </message>
    <message>
        <source>The column %1 is given twice, or is not one of this kind of table.</source>
        <translation>La columna %1 aparece dos veces, o no es de este tipo de tabla.</translation>
    </message>
    <message>
        <source>An import takes at most %L1 rows.</source>
        <translation>Una importación admite como máximo %L1 filas.</translation>
    </message>
    <message>
        <source>Each row needs one cell for each column.</source>
        <translation>Cada fila necesita una celda por columna.</translation>
    </message>
    <message>
        <source>Nothing was imported. A preview says what is wrong on these lines: %1.</source>
        <translation>No se importó nada. Una vista previa indica qué falla en estas líneas: %1.</translation>
    </message>
</context>
<context>
    <name>InitCommand</name>
    <message>
        <source>A SQLite file, made if it is missing, or a postgresql:// URL</source>
        <translation>Un archivo SQLite, que se crea si no existe, o una URL postgresql://</translation>
    </message>
    <message>
        <source>Keep the city in this other database, and its route in --db</source>
        <translation>Guardar la ciudad en esta otra base de datos, y su ruta en --db</translation>
    </message>
    <message>
        <source>The city&apos;s name</source>
        <translation>El nombre de la ciudad</translation>
    </message>
    <message>
        <source>Its time zone, such as Europe/Helsinki</source>
        <translation>Su zona horaria, como Europe/Helsinki</translation>
    </message>
    <message>
        <source>Its currency, such as EUR</source>
        <translation>Su moneda, como EUR</translation>
    </message>
    <message>
        <source>Its country, such as FI, by which phone numbers are read</source>
        <translation>Su país, como FI, según el cual se leen los teléfonos</translation>
    </message>
    <message>
        <source>Added to each delivery, such as 3.50 (default 0)</source>
        <translation>Se añade a cada entrega, como 3.50 (por defecto, 0)</translation>
    </message>
    <message>
        <source>An invented street map in place of --osm, for trying Tiffin out</source>
        <translation>Un mapa de calles inventado en lugar de --osm, para probar Tiffin</translation>
    </message>
    <message>
        <source>Add all the map&apos;s eateries as restaurants (default: none is added)</source>
        <translation>Añadir como restaurantes todos los locales de comida del mapa (por defecto, ninguno)</translation>
    </message>
    <message>
        <source>Let its administrator&apos;s key open all the workspace&apos;s cities</source>
        <translation>Permitir que la clave de su administrador abra todas las ciudades del espacio de trabajo</translation>
    </message>
    <message>
        <source>Print the city&apos;s id and the key as one JSON object</source>
        <translation>Mostrar el id de la ciudad y la clave como un objeto JSON</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>Falta --%1.</translation>
    </message>
    <message>
        <source>%1 is not a currency code; use three letters such as EUR.</source>
        <translation>%1 no es un código de moneda; usa tres letras, como EUR.</translation>
    </message>
    <message>
        <source>--delivery-fee takes an amount such as %1, not &apos;%2&apos;.</source>
        <translation>--delivery-fee admite un importe como %1, no &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (id %2)</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>Mapa de calles</translation>
    </message>
    <message>
        <source>none, so times are by the straight line; add one with tiffin map</source>
        <translation>ninguno, así que los tiempos son en línea recta; añade uno con tiffin map</translation>
    </message>
    <message>
        <source>Eateries</source>
        <translation>Locales de comida</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>The key is an administrator&apos;s. Keep it now, since it is not shown again.</source>
        <translation>La clave es de administrador. Guárdala ahora, porque no se vuelve a mostrar.</translation>
    </message>
    <message>
        <source>--eateries needs a map; name one with --osm.</source>
        <translation>--eateries necesita un mapa; indica uno con --osm.</translation>
    </message>
    <message>
        <source>Give --osm or --invent, not both.</source>
        <translation>Indica --osm o --invent, no ambos.</translation>
    </message>
    <message>
        <source>Makes a new workspace, or one more city in one</source>
        <translation>Crea un espacio de trabajo, o una ciudad más en uno existente</translation>
    </message>
</context>
<context>
    <name>InterventionPreviews</name>
    <message numerus="yes">
        <source>The %n order(s) in the bag must still be delivered, or handed over.</source>
        <translation>
            <numerusform>Aún hay que entregar o traspasar %Ln pedido de la mochila.</numerusform>
            <numerusform>Aún hay que entregar o traspasar los %Ln pedidos de la mochila.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>No existe ese repartidor.</translation>
    </message>
    <message>
        <source>It is not expected by that time.</source>
        <translation>No se espera que llegue para esa hora.</translation>
    </message>
    <message>
        <source>It is on its way. The time changes only when it counts as late.</source>
        <translation>Ya está en camino. La hora solo cambia cuándo cuenta como atrasado.</translation>
    </message>
    <message>
        <source>The kitchen has started it, so the food will wait at the restaurant.</source>
        <translation>La cocina ya lo ha empezado, así que la comida esperará en el restaurante.</translation>
    </message>
</context>
<context>
    <name>Interventions</name>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>The JSON must be %1.</source>
        <translation>El JSON debe ser %1.</translation>
    </message>
    <message>
        <source>The field %1 must be %2.</source>
        <translation>El campo %1 debe ser %2.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>base64 text</source>
        <translation>texto en base64</translation>
    </message>
    <message>
        <source>an RFC 3339 time with its offset</source>
        <translation>una hora RFC 3339 con su desfase</translation>
    </message>
    <message>
        <source>an amount in the city&apos;s currency, as a decimal string</source>
        <translation>un importe en la moneda de la ciudad, como cadena decimal</translation>
    </message>
    <message>
        <source>a three-letter currency code</source>
        <translation>un código de moneda de tres letras</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>The JSON is malformed at byte %1: %2.</source>
        <translation>El JSON está mal formado en el byte %1: %2.</translation>
    </message>
</context>
<context>
    <name>Keyring</name>
    <message>
        <source>Too many wrong keys have come from this address.</source>
        <translation>Han llegado demasiadas claves incorrectas desde esta dirección.</translation>
    </message>
    <message>
        <source>That key is not known here. It may have been revoked.</source>
        <translation>Esa clave no se conoce aquí. Puede que se haya revocado.</translation>
    </message>
    <message>
        <source>This needs a key, sent as Authorization: Bearer KEY.</source>
        <translation>Esto necesita una clave, enviada como Authorization: Bearer CLAVE.</translation>
    </message>
    <message>
        <source>That key&apos;s city is not served here.</source>
        <translation>La ciudad de esa clave no se sirve aquí.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The name of this catalogue&apos;s language, in that language</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>Who or what translated this catalogue</source>
        <translation>Traducido por un modelo de IA</translation>
    </message>
</context>
<context>
    <name>LanguageOption</name>
    <message>
        <source>--language takes one of %1, with or without a region as in es_MX, not &apos;%2&apos;.</source>
        <translation>--language admite uno de estos valores: %1, con o sin región, como en es_MX; no &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>One of %1, with or without a region as in es_MX (default: the system&apos;s)</source>
        <translation>Uno de estos valores: %1, con o sin región, como en es_MX (por defecto, el del sistema)</translation>
    </message>
</context>
<context>
    <name>LayerPictures</name>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>more</source>
        <translation>más</translation>
    </message>
    <message>
        <source>couriers to spare</source>
        <translation>sobran repartidores</translation>
    </message>
    <message>
        <source>even</source>
        <translation>justos</translation>
    </message>
    <message>
        <source>1–2 short</source>
        <translation>faltan 1–2</translation>
    </message>
    <message>
        <source>3+ short</source>
        <translation>faltan 3+</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>a tiempo</translation>
    </message>
    <message>
        <source>to 5 min</source>
        <translation>hasta 5 min</translation>
    </message>
    <message>
        <source>to 15 min</source>
        <translation>hasta 15 min</translation>
    </message>
    <message>
        <source>flowing</source>
        <translation>fluido</translation>
    </message>
    <message>
        <source>over 15% slower</source>
        <translation>15% más lento o peor</translation>
    </message>
    <message>
        <source>35%</source>
        <translation>35%</translation>
    </message>
    <message>
        <source>70%</source>
        <translation>70%</translation>
    </message>
    <message>
        <source>+%1%</source>
        <translation>+%1%</translation>
    </message>
    <message>
        <source>%1 due / %2 free in 10 min</source>
        <translation>en 10 min: pedidos %1 / libres %2</translation>
    </message>
    <message>
        <source>%1 late / %2 live</source>
        <translation>atrasados %1 / activos %2</translation>
    </message>
    <message numerus="yes">
        <source>about %n order(s)</source>
        <translation>
            <numerusform>cerca de %Ln pedido</numerusform>
            <numerusform>unos %Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Demand and supply</source>
        <translation>Demanda y flota</translation>
    </message>
    <message>
        <source>Next half hour</source>
        <translation>Próxima media hora</translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation>Retrasos</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Planner&apos;s cells</source>
        <translation>Celdas del planificador</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Ofertas</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierta</translation>
    </message>
    <message>
        <source>under a condition</source>
        <translation>con una condición</translation>
    </message>
    <message>
        <source>paused or stopped</source>
        <translation>en pausa o suspendida</translation>
    </message>
    <message>
        <source>none yet: draw one under Zones, below</source>
        <translation>aún no hay: dibuja una abajo, en Zonas</translation>
    </message>
    <message>
        <source>only the genetic policy searches cell by cell</source>
        <translation>solo el método genético busca celda por celda</translation>
    </message>
    <message>
        <source>the last plan had no order to place</source>
        <translation>el último plan no tenía pedidos que asignar</translation>
    </message>
    <message>
        <source>searched on its own</source>
        <translation>buscada por separado</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%Ln celda</numerusform>
            <numerusform>%Ln celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln repartidor</numerusform>
            <numerusform>%Ln repartidores</numerusform>
        </translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptada</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>declinada</translation>
    </message>
    <message>
        <source>lapsed</source>
        <translation>vencida</translation>
    </message>
    <message>
        <source>last 5 min</source>
        <translation>últimos 5 min</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>%1 was first, and has settled with %2.</source>
        <translation>%1 se adelantó y ya ha liquidado con %2.</translation>
    </message>
    <message>
        <source>There is nothing to settle with %1.</source>
        <translation>No hay nada que liquidar con %1.</translation>
    </message>
    <message>
        <source>The balance of %1 has changed. Look at it again before you settle.</source>
        <translation>El saldo de %1 ha cambiado. Vuelve a revisarlo antes de liquidar.</translation>
    </message>
    <message>
        <source>A correction needs an amount above zero.</source>
        <translation>Una corrección necesita un importe mayor que cero.</translation>
    </message>
    <message>
        <source>A correction needs a reason.</source>
        <translation>Una corrección necesita un motivo.</translation>
    </message>
    <message>
        <source>%1 still carries order #%2. Settle once it is delivered or handed over.</source>
        <translation>%1 aún lleva el pedido #%2. Liquida cuando se haya entregado o traspasado.</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>The server does not know this console&apos;s key.</source>
        <translation>El servidor no conoce la clave de esta consola.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2, and not as Tiffin does.</source>
        <translation>%1 respondió con el estado HTTP %2, y no como lo hace Tiffin.</translation>
    </message>
    <message>
        <source>%1 shows a certificate other than the one that this console knows. If its certificate was replaced, use a new pairing link.</source>
        <translation>%1 muestra un certificado distinto del que conoce esta consola. Si se reemplazó su certificado, usa un nuevo enlace de vinculación.</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>no responde</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>No se puede acceder a %1: %2.</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>The HTTP server could not start: %1.</source>
        <translation>No se pudo iniciar el servidor HTTP: %1.</translation>
    </message>
    <message>
        <source>The body is over this route&apos;s limit of %1 bytes.</source>
        <translation>El cuerpo supera el límite de %1 bytes de esta ruta.</translation>
    </message>
    <message>
        <source>Too many connections are open. Close some, or try again later.</source>
        <translation>Hay demasiadas conexiones abiertas. Cierra algunas o inténtalo más tarde.</translation>
    </message>
    <message>
        <source>A request may have %1 headers, in %2 bytes with its first line.</source>
        <translation>Una solicitud puede tener %1 encabezados, en %2 bytes con su primera línea.</translation>
    </message>
    <message>
        <source>Too many large bodies are on their way.</source>
        <translation>Hay demasiados cuerpos grandes en tránsito.</translation>
    </message>
    <message>
        <source>The server is stopping.</source>
        <translation>El servidor se está deteniendo.</translation>
    </message>
    <message>
        <source>The request was left unanswered.</source>
        <translation>La solicitud quedó sin respuesta.</translation>
    </message>
</context>
<context>
    <name>LiveQueries</name>
    <message>
        <source>Name at least one order.</source>
        <translation>Indica al menos un pedido.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
    <message>
        <source>Order %1 is named twice.</source>
        <translation>El pedido %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it needs no courier.</source>
        <translation>El pedido %1 es para llevar, así que no necesita repartidor.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>No existe ese repartidor.</translation>
    </message>
</context>
<context>
    <name>LiveWire</name>
    <message>
        <source>The server named no city.</source>
        <translation>El servidor no indicó ninguna ciudad.</translation>
    </message>
</context>
<context>
    <name>LoadTakers</name>
    <message>
        <source>Nothing has been heard from %1&apos;s phone lately.</source>
        <translation>Hace rato que no hay señal del teléfono de %1.</translation>
    </message>
    <message>
        <source>%1 is not on shift.</source>
        <translation>%1 no está en turno.</translation>
    </message>
    <message>
        <source>%1 is on a break.</source>
        <translation>%1 está en un descanso.</translation>
    </message>
    <message>
        <source>%1 is dedicated to another restaurant.</source>
        <translation>%1 trabaja en exclusiva para otro restaurante.</translation>
    </message>
    <message>
        <source>A load goes to another courier.</source>
        <translation>Una carga se traspasa a otro repartidor.</translation>
    </message>
    <message>
        <source>No courier who is at work has room for this load.</source>
        <translation>Ningún repartidor en activo tiene espacio para esta carga.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no room for %n more order(s).</source>
        <translation>
            <numerusform>%1 no tiene espacio para %Ln pedido más.</numerusform>
            <numerusform>%1 no tiene espacio para %Ln pedidos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s phone is silent, so the load may be somewhere else by now. Call them first.</source>
        <translation>El teléfono de %1 está sin señal, así que la carga puede estar ya en otro lugar. Llama primero.</translation>
    </message>
</context>
<context>
    <name>LocalText</name>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date&apos;s format</comment>
        <translation>dddd d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>ddd d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <comment>a distance in feet</comment>
        <translation>%1 ft</translation>
    </message>
    <message>
        <source>%1 mi</source>
        <comment>a distance in miles</comment>
        <translation>%1 mi</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Tiffin dispatches a city&apos;s food deliveries.

Usage: tiffin [COMMAND] [OPTIONS]

</source>
        <translation>Tiffin despacha las entregas de comida de una ciudad.

Uso: tiffin [COMANDO] [OPCIONES]

</translation>
    </message>
    <message>
        <source>
Each command takes --help. Example:
  tiffin demo</source>
        <translation>
Todos los comandos admiten --help. Ejemplo:
  tiffin demo</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>%1 See tiffin %2 --help.</source>
        <translation>%1 Consulta tiffin %2 --help.</translation>
    </message>
    <message>
        <source>%1.

Usage: tiffin %2 %3

%4
Example:
  tiffin %2 %5</source>
        <translation>%1.

Uso: tiffin %2 %3

%4
Ejemplo:
  tiffin %2 %5</translation>
    </message>
    <message>
        <source>There is no command &apos;%1&apos;. See tiffin --help.</source>
        <translation>No existe el comando &apos;%1&apos;. Consulta tiffin --help.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
</context>
<context>
    <name>MapChoice</name>
    <message>
        <source>--centre takes a latitude and a longitude, such as 60.17,24.94, not &apos;%1&apos;.</source>
        <translation>--centre admite una latitud y una longitud, como 60.17,24.94, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 names no cities or towns; give the area&apos;s middle with --centre.</source>
        <translation>%1 no nombra ciudades ni localidades; indica el centro del área con --centre.</translation>
    </message>
    <message>
        <source>%1 has no city or town called %2; name one with --area (such as %3), or give --centre.</source>
        <translation>%1 no tiene ninguna ciudad o localidad llamada %2; indica una con --area (como %3), o usa --centre.</translation>
    </message>
    <message>
        <source>Several places are called %1, and the largest is taken. For the next, use --centre %2.</source>
        <translation>Varios lugares se llaman %1, y se toma el mayor. Para el siguiente, usa --centre %2.</translation>
    </message>
    <message>
        <source>An OpenStreetMap extract, as from download.geofabrik.de</source>
        <translation>Un extracto de OpenStreetMap, como los de download.geofabrik.de</translation>
    </message>
    <message>
        <source>The town to keep of it (default: all of a city&apos;s extract, or else the city)</source>
        <translation>La localidad que se conserva (por defecto, todo el extracto de una ciudad o, si no, la ciudad)</translation>
    </message>
    <message>
        <source>The middle of the area to keep, in place of --area</source>
        <translation>El centro del área que se conserva, en lugar de --area</translation>
    </message>
    <message>
        <source>How far the area reaches each way, up to 30 (default 8)</source>
        <translation>Hasta dónde llega el área a cada lado, como máximo 30 (por defecto, 8)</translation>
    </message>
    <message>
        <source>Give --area or --centre, not both.</source>
        <translation>Indica --area o --centre, no ambos.</translation>
    </message>
    <message>
        <source>An area needs a map; name one with --osm.</source>
        <translation>Un área necesita un mapa; indica uno con --osm.</translation>
    </message>
    <message>
        <source>Keeping %1 km each way from %2.</source>
        <translation>Se conservan %1 km a cada lado de %2.</translation>
    </message>
    <message>
        <source>%1 by %2 km; streets: %3, addresses: %4</source>
        <translation>%1 por %2 km; calles: %3, direcciones: %4</translation>
    </message>
    <message>
        <source>%1 on the map; with hours: %2, understood: %3</source>
        <translation>%1 en el mapa; con horario: %2, entendidos: %3</translation>
    </message>
</context>
<context>
    <name>MapCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>Un archivo SQLite o una URL postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>La ciudad, si el espacio de trabajo tiene varias</translation>
    </message>
    <message>
        <source>Print what the map holds as one JSON object</source>
        <translation>Mostrar lo que contiene el mapa como un objeto JSON</translation>
    </message>
    <message>
        <source>Name the database with --db and the map with --osm.</source>
        <translation>Indica la base de datos con --db y el mapa con --osm.</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>Mapa de calles</translation>
    </message>
    <message>
        <source>Eateries</source>
        <translation>Locales de comida</translation>
    </message>
    <message>
        <source>Adds or replaces a city&apos;s street map</source>
        <translation>Añade o reemplaza el mapa de calles de una ciudad</translation>
    </message>
</context>
<context>
    <name>MapCoverage</name>
    <message>
        <source>None of the restaurants is on that map. Choose another area, or correct the place of %1.</source>
        <translation>Ninguno de los restaurantes está en ese mapa. Elige otra área o corrige la ubicación de %1.</translation>
    </message>
    <message>
        <source>Restaurants that are off this map, whose rides are timed only roughly: %1, such as %2.</source>
        <translation>Restaurantes fuera de este mapa, cuyos trayectos solo se calculan aproximadamente: %1, como %2.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>The list names one dish twice.</source>
        <translation>La lista incluye un plato dos veces.</translation>
    </message>
    <message>
        <source>One of the dishes is not on this restaurant&apos;s menu.</source>
        <translation>Uno de los platos no está en la carta de este restaurante.</translation>
    </message>
    <message>
        <source>No dish is in that category.</source>
        <translation>No hay ningún plato en esa categoría.</translation>
    </message>
    <message>
        <source>Each option of %1 needs a name, and so does its group.</source>
        <translation>Cada opción de %1 necesita un nombre, y su grupo también.</translation>
    </message>
    <message>
        <source>No choice can meet the least and most of %1 for %2.</source>
        <translation>Ninguna elección puede cumplir el mínimo y el máximo de %1 para %2.</translation>
    </message>
    <message>
        <source>A dish needs a name.</source>
        <translation>El plato necesita un nombre.</translation>
    </message>
    <message>
        <source>The stock of %1 must be under a million.</source>
        <translation>Las existencias de %1 deben ser inferiores a un millón.</translation>
    </message>
    <message>
        <source>The stock of %1 cannot be negative.</source>
        <translation>Las existencias de %1 no pueden ser negativas.</translation>
    </message>
    <message>
        <source>%1 has two options named %2. Give each its own name.</source>
        <translation>%1 tiene dos opciones llamadas %2. Dale a cada una su propio nombre.</translation>
    </message>
    <message>
        <source>There is no such dish.</source>
        <translation>No existe ese plato.</translation>
    </message>
    <message>
        <source>That dish is on another restaurant&apos;s menu.</source>
        <translation>Ese plato está en la carta de otro restaurante.</translation>
    </message>
    <message>
        <source>%1 is no longer on the menu.</source>
        <translation>%1 ya no está en la carta.</translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation>Se ha agotado %1.</translation>
    </message>
    <message>
        <source>%1 is nearly sold out: only %2 left.</source>
        <translation>%1 está a punto de agotarse: solo hay %2.</translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 choices of %4.</source>
        <translation>%1 admite de %2 a %3 opciones de %4.</translation>
    </message>
    <message>
        <source>%1 does not have one of the chosen options.</source>
        <translation>%1 no tiene una de las opciones elegidas.</translation>
    </message>
    <message>
        <source>The price of %1 is too large.</source>
        <translation>El precio de %1 es demasiado alto.</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>Nothing of this city&apos;s past is on record yet.</source>
        <translation>Aún no hay nada registrado del pasado de esta ciudad.</translation>
    </message>
</context>
<context>
    <name>Neighbourhoods</name>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Suroeste</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Sureste</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Noreste</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Noroeste</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
</context>
<context>
    <name>NightlyCheck</name>
    <message>
        <source>The check could not be finished. %1</source>
        <translation>No se pudo terminar la revisión. %1</translation>
    </message>
    <message>
        <source>No check is waiting for a server.</source>
        <translation>Ninguna revisión espera un servidor.</translation>
    </message>
    <message>
        <source>Another server has taken this check over.</source>
        <translation>Otro servidor se ha hecho cargo de esta revisión.</translation>
    </message>
</context>
<context>
    <name>OnlineSearch</name>
    <message>
        <source>The search server does not answer.</source>
        <translation>El servidor de búsqueda no responde.</translation>
    </message>
</context>
<context>
    <name>OrderEdits</name>
    <message>
        <source>An order is wanted at a set time or as soon as possible, not both.</source>
        <translation>Un pedido es para una hora fija o para cuanto antes, no ambas cosas.</translation>
    </message>
    <message>
        <source>That would change nothing about order %1.</source>
        <translation>Eso no cambiaría nada del pedido %1.</translation>
    </message>
</context>
<context>
    <name>OrderFace</name>
    <message>
        <source>The kitchen is not done with it</source>
        <translation>La cocina no lo ha terminado</translation>
    </message>
    <message>
        <source>Wanted at</source>
        <translation>Para las</translation>
    </message>
    <message>
        <source>The customer collects</source>
        <translation>Retira el cliente</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>A domicilio</translation>
    </message>
    <message>
        <source>Offered to a courier</source>
        <translation>Ofrecido a un repartidor</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>Aún sin repartidor</translation>
    </message>
    <message>
        <source>at the door %1</source>
        <translation>en la puerta %1</translation>
    </message>
    <message>
        <source>is here</source>
        <translation>está aquí</translation>
    </message>
    <message>
        <source>arriving</source>
        <translation>llegando</translation>
    </message>
    <message>
        <source>here in %1</source>
        <translation>llega en %1</translation>
    </message>
    <message>
        <source>on the way</source>
        <translation>en camino</translation>
    </message>
    <message>
        <source>sold out</source>
        <translation>agotado</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Referencia: %1</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>Pedido: %1</translation>
    </message>
    <message>
        <source>Out %1</source>
        <translation>Fuera %1</translation>
    </message>
    <message>
        <source>Ready %1</source>
        <translation>Listo %1</translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation>Empieza %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>hace %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Quedan %1</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 tarde</translation>
    </message>
    <message>
        <source>Due in %1</source>
        <translation>Faltan %1</translation>
    </message>
    <message>
        <source>adjusted</source>
        <translation>ajustado</translation>
    </message>
</context>
<context>
    <name>OrderFields</name>
    <message>
        <source>The restaurant has already accepted it</source>
        <translation>El restaurante ya lo ha aceptado</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Place order</source>
        <translation>Realizar pedido</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>Nuevo pedido</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Mercancía</translation>
    </message>
    <message>
        <source>What the parcel costs the customer, beside the delivery.</source>
        <translation>Lo que el paquete le cuesta al cliente, aparte del envío.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>The merchant’s own number, if it has one</source>
        <translation>El número propio del comercio, si lo tiene</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Door code, floor, allergies</source>
        <translation>Código de acceso, piso, alergias</translation>
    </message>
    <message>
        <source>Enter next</source>
        <translation>Enter seguir</translation>
    </message>
    <message>
        <source>↓ choices</source>
        <translation>↓ opciones</translation>
    </message>
    <message>
        <source>↑ from Dishes to change them</source>
        <translation>↑ desde Platos para cambiarlos</translation>
    </message>
    <message>
        <source>Alt+1–4 kind</source>
        <translation>Alt+1–4 tipo</translation>
    </message>
    <message>
        <source>Alt+C cash</source>
        <translation>Alt+C efectivo</translation>
    </message>
    <message>
        <source>Alt+P paid</source>
        <translation>Alt+P pagado</translation>
    </message>
    <message>
        <source>Ctrl+Enter place</source>
        <translation>Ctrl+Enter realizar</translation>
    </message>
    <message>
        <source>Give the customer’s phone number.</source>
        <translation>Indica el teléfono del cliente.</translation>
    </message>
    <message>
        <source>Give the customer’s name.</source>
        <translation>Indica el nombre del cliente.</translation>
    </message>
    <message>
        <source>Choose a suggested address, or drop the pin.</source>
        <translation>Elige una dirección sugerida o pon el marcador.</translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation>Elige el restaurante.</translation>
    </message>
    <message>
        <source>Add at least one dish.</source>
        <translation>Añade al menos un plato.</translation>
    </message>
    <message>
        <source>Write a time to come, such as 19:30 or tomorrow 12:00, or leave it blank.</source>
        <translation>Escribe una hora futura, como 19:30 o mañana 12:00, o déjalo en blanco.</translation>
    </message>
    <message>
        <source>Add this dish with Enter, or clear it.</source>
        <translation>Añade este plato con Enter, o bórralo.</translation>
    </message>
</context>
<context>
    <name>OrderRecords</name>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
    <message>
        <source>This customer&apos;s order %1 is still under way. Finish or cancel it first.</source>
        <translation>El pedido %1 de este cliente sigue en curso. Primero finalízalo o cancélalo.</translation>
    </message>
</context>
<context>
    <name>OrderStatus</name>
    <message>
        <source>%1 has already accepted this order.</source>
        <translation>%1 ya ha aceptado este pedido.</translation>
    </message>
    <message>
        <source>%1 has already started preparing this order.</source>
        <translation>%1 ya ha empezado a preparar este pedido.</translation>
    </message>
    <message>
        <source>%1 has already marked this order ready.</source>
        <translation>%1 ya ha marcado este pedido como listo.</translation>
    </message>
    <message>
        <source>%1 has already picked up this order.</source>
        <translation>%1 ya ha recogido este pedido.</translation>
    </message>
    <message>
        <source>%1 has already handed this order over.</source>
        <translation>%1 ya ha entregado este pedido.</translation>
    </message>
    <message>
        <source>%1 has already rejected this order.</source>
        <translation>%1 ya ha rechazado este pedido.</translation>
    </message>
    <message>
        <source>%1 has already cancelled this order.</source>
        <translation>%1 ya ha cancelado este pedido.</translation>
    </message>
    <message>
        <source>%1 has already reported this delivery as failed.</source>
        <translation>%1 ya ha dado esta entrega por fallida.</translation>
    </message>
    <message>
        <source>%1 has not accepted this order yet.</source>
        <translation>%1 aún no ha aceptado este pedido.</translation>
    </message>
    <message>
        <source>placed</source>
        <translation>realizado</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptado</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>en preparación</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>listo</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>recogido</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>entregado</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallido</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
    <message>
        <source>That order is somebody else&apos;s.</source>
        <translation>Ese pedido es de otro.</translation>
    </message>
    <message>
        <source>This order is %1, not %2.</source>
        <translation>El estado de este pedido es “%1”, no “%2”.</translation>
    </message>
    <message>
        <source>This order cannot go from %1 to %2.</source>
        <translation>Este pedido no puede pasar de “%1” a “%2”.</translation>
    </message>
    <message>
        <source>%1 may not move an order from %2 to %3.</source>
        <translation>%1 no puede pasar un pedido de “%2” a “%3”.</translation>
    </message>
</context>
<context>
    <name>OrderStories</name>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation>El límite debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>The span must end after it begins, within two days.</source>
        <translation>El intervalo debe terminar después de empezar, en un máximo de dos días.</translation>
    </message>
    <message>
        <source>That cursor is not one of this list&apos;s.</source>
        <translation>Ese cursor no es de esta lista.</translation>
    </message>
</context>
<context>
    <name>Ordering</name>
    <message>
        <source>No courier has taken this order yet. Assign one first.</source>
        <translation>Ningún repartidor ha tomado aún este pedido. Asigna uno primero.</translation>
    </message>
    <message>
        <source>%1 has no room for another order.</source>
        <translation>%1 no tiene espacio para otro pedido.</translation>
    </message>
    <message>
        <source>This order is not on your route.</source>
        <translation>Este pedido no está en tu ruta.</translation>
    </message>
    <message>
        <source>Rejecting, cancelling or failing an order needs a reason.</source>
        <translation>Para rechazar, cancelar o dar por fallido un pedido hace falta un motivo.</translation>
    </message>
    <message>
        <source>The preparation time must be from zero to a day.</source>
        <translation>El tiempo de preparación debe estar entre cero y un día.</translation>
    </message>
</context>
<context>
    <name>OsmFile</name>
    <message>
        <source>%1 has no roads in the chosen area.</source>
        <translation>%1 no tiene calles en el área elegida.</translation>
    </message>
    <message>
        <source>%1 has no roads that couriers can use.</source>
        <translation>%1 no tiene calles que puedan usar los repartidores.</translation>
    </message>
    <message>
        <source>Laying out the streets</source>
        <translation>Trazando las calles</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>Leyendo el mapa</translation>
    </message>
    <message>
        <source>That much of %1 is too large for one city&apos;s map; choose a smaller area.</source>
        <translation>Esa parte de %1 es demasiado grande para el mapa de una ciudad; elige un área menor.</translation>
    </message>
    <message>
        <source>%1 is not an OpenStreetMap file in PBF or XML.</source>
        <translation>%1 no es un archivo de OpenStreetMap en PBF o XML.</translation>
    </message>
    <message>
        <source>%1 is cut short, as an unfinished download is.</source>
        <translation>%1 está incompleto, como una descarga sin terminar.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation>%1 está incompleto o dañado.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>The name of the map file is empty.</source>
        <translation>El nombre del archivo del mapa está vacío.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a map file.</source>
        <translation>%1 es una carpeta, no un archivo de mapa.</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, not a map file.</source>
        <translation>%1 es una tubería o un dispositivo, no un archivo de mapa.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 is an archive that must be unpacked first.</source>
        <translation>%1 es un archivo comprimido que hay que extraer primero.</translation>
    </message>
    <message>
        <source>%1 holds changes to a map, not a map.</source>
        <translation>%1 contiene cambios de un mapa, no un mapa.</translation>
    </message>
    <message>
        <source>%1 has bad XML on line %2: %3.</source>
        <translation>%1 tiene XML incorrecto en la línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not in version 0.6 of OpenStreetMap&apos;s XML.</source>
        <translation>%1 no está en la versión 0.6 del XML de OpenStreetMap.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory.</source>
        <translation>%1 es demasiado grande para la memoria de este equipo.</translation>
    </message>
    <message>
        <source>Reading the map was cancelled.</source>
        <translation>Se canceló la lectura del mapa.</translation>
    </message>
    <message>
        <source>Looking for cities and towns</source>
        <translation>Buscando ciudades y localidades</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>The outline crosses itself at %1, %2.</source>
        <translation>El contorno se cruza consigo mismo en %1, %2.</translation>
    </message>
    <message>
        <source>Two parts of the outline cross at %1, %2.</source>
        <translation>Dos partes del contorno se cruzan en %1, %2.</translation>
    </message>
    <message>
        <source>An outline needs at least three different corners.</source>
        <translation>Un contorno necesita al menos tres vértices distintos.</translation>
    </message>
    <message>
        <source>A corner is not a latitude and longitude.</source>
        <translation>Un vértice no es una latitud y una longitud.</translation>
    </message>
    <message>
        <source>The outline is over 300 km across.</source>
        <translation>El contorno mide más de 300 km de ancho.</translation>
    </message>
    <message>
        <source>The outline has more than 5,000 corners.</source>
        <translation>El contorno tiene más de 5000 vértices.</translation>
    </message>
    <message>
        <source>The outline encloses less than 100 square metres.</source>
        <translation>El contorno encierra menos de 100 metros cuadrados.</translation>
    </message>
</context>
<context>
    <name>Overrides</name>
    <message>
        <source>That order is not waiting to be delivered.</source>
        <translation>Ese pedido no está pendiente de entrega.</translation>
    </message>
    <message>
        <source>Order %1 has already been picked up.</source>
        <translation>El pedido %1 ya se ha recogido.</translation>
    </message>
    <message>
        <source>Name at least one order.</source>
        <translation>Indica al menos un pedido.</translation>
    </message>
    <message>
        <source>Choose a courier.</source>
        <translation>Elige un repartidor.</translation>
    </message>
    <message>
        <source>A batch needs at least two orders.</source>
        <translation>Un lote necesita al menos dos pedidos.</translation>
    </message>
    <message>
        <source>Order %1 is not in a batch.</source>
        <translation>El pedido %1 no está en un lote.</translation>
    </message>
    <message>
        <source>No other courier can take this order.</source>
        <translation>Ningún otro repartidor puede llevar este pedido.</translation>
    </message>
    <message>
        <source>No courier can take these orders together.</source>
        <translation>Ningún repartidor puede llevar estos pedidos juntos.</translation>
    </message>
    <message>
        <source>This courier is off shift or has sent no position.</source>
        <translation>Este repartidor está fuera de turno o no ha enviado su posición.</translation>
    </message>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation>
            <numerusform>Este repartidor solo tiene espacio para %Ln pedido a la vez.</numerusform>
            <numerusform>Este repartidor solo tiene espacio para %Ln pedidos a la vez.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>The day</source>
        <translation>El día</translation>
    </message>
</context>
<context>
    <name>OwnPosition</name>
    <message>
        <source>Only a courier&apos;s own key has a position.</source>
        <translation>Solo la clave de un repartidor tiene posición.</translation>
    </message>
    <message>
        <source>lat must be from -90 to 90, and lon from -180 to 180.</source>
        <translation>lat debe estar entre -90 y 90, y lon entre -180 y 180.</translation>
    </message>
</context>
<context>
    <name>PackedMap</name>
    <message>
        <source>The street map is damaged; add it again.</source>
        <translation>El mapa de calles está dañado; vuelve a añadirlo.</translation>
    </message>
    <message>
        <source>A later Tiffin saved the street map, so upgrade this one.</source>
        <translation>El mapa de calles lo guardó un Tiffin más reciente, así que actualiza este.</translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>The record of that moment is damaged, or was made by a newer Tiffin.</source>
        <translation>El registro de ese momento está dañado, o lo creó un Tiffin más reciente.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>By voice</source>
        <translation>Por voz</translation>
    </message>
    <message>
        <source>Read these stops out, then press Told. %1</source>
        <translation>Dicta estas paradas y luego pulsa Avisado. %1</translation>
    </message>
    <message>
        <source>They get trips once they sign on from their phone, or you sign them on.</source>
        <translation>Recibe viajes cuando inicia turno desde su teléfono, o cuando se lo inicias tú.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>None. Drag an order onto this courier to assign it.</source>
        <translation>Ninguna. Arrastra un pedido sobre este repartidor para asignárselo.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>read at %1</source>
        <translation>leído a las %1</translation>
    </message>
    <message>
        <source>not read yet</source>
        <translation>aún sin leer</translation>
    </message>
    <message>
        <source>Orders in the bag</source>
        <translation>Pedidos en la mochila</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Place recorded</source>
        <translation>Lugar registrado</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>Última posición</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Shift ends</source>
        <translation>Fin del turno</translation>
    </message>
    <message>
        <source>Break ends</source>
        <translation>Fin del descanso</translation>
    </message>
    <message>
        <source>Dedicated to</source>
        <translation>Exclusivo de</translation>
    </message>
    <message>
        <source>Idle since</source>
        <translation>Libre desde</translation>
    </message>
    <message>
        <source>Asked to wait near</source>
        <translation>Debe esperar cerca de</translation>
    </message>
    <message>
        <source>Being redone, so wait</source>
        <translation>Se está rehaciendo: espera</translation>
    </message>
    <message>
        <source>Ready now</source>
        <translation>Ya está listo</translation>
    </message>
    <message>
        <source>Ready about %1</source>
        <translation>Listo hacia las %1</translation>
    </message>
    <message>
        <source>A pin at %1, %2</source>
        <translation>Un marcador en %1, %2</translation>
    </message>
    <message>
        <source>Wanted at %1</source>
        <translation>Para las %1</translation>
    </message>
    <message>
        <source>Paid, so nothing to collect</source>
        <translation>Pagado, nada que cobrar</translation>
    </message>
    <message>
        <source>Collect %1 in cash</source>
        <translation>Cobrar %1 en efectivo</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Recogido</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>deducido</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>Ofrecido a %1</translation>
    </message>
    <message>
        <source>Given to %1</source>
        <translation>Asignado a %1</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>declinado</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>revocado</translation>
    </message>
    <message>
        <source>shift ended</source>
        <translation>fin de turno</translation>
    </message>
    <message>
        <source>handed over</source>
        <translation>traspasado</translation>
    </message>
    <message>
        <source>from the open pool</source>
        <translation>de la lista abierta</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptado</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>antes con %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Batched for %1</source>
        <translation>Agrupado para %1</translation>
    </message>
    <message>
        <source>Split off to %1</source>
        <translation>Separado y asignado a %1</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Desasignado</translation>
    </message>
    <message>
        <source>Put on hold</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Liberado</translation>
    </message>
    <message>
        <source>Stops reordered</source>
        <translation>Paradas reordenadas</translation>
    </message>
    <message>
        <source>Override undone</source>
        <translation>Cambio manual deshecho</translation>
    </message>
    <message>
        <source>Trip approved</source>
        <translation>Viaje aprobado</translation>
    </message>
    <message>
        <source>Address changed</source>
        <translation>Dirección cambiada</translation>
    </message>
    <message>
        <source>Notes changed</source>
        <translation>Notas cambiadas</translation>
    </message>
    <message>
        <source>Wanted at once</source>
        <translation>Para cuanto antes</translation>
    </message>
    <message>
        <source>%1 signed off</source>
        <translation>%1 cerró turno</translation>
    </message>
    <message>
        <source>Handed to %1</source>
        <translation>Traspasado a %1</translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation>Devuelto</translation>
    </message>
    <message>
        <source>Made again</source>
        <translation>Rehecho</translation>
    </message>
    <message>
        <source>Sent again</source>
        <translation>Reenviado</translation>
    </message>
    <message>
        <source>Message to %1</source>
        <translation>Mensaje a %1</translation>
    </message>
    <message>
        <source>It is still with %1. %2 is riding there to take it over.</source>
        <translation>Aún lo tiene %1. %2 va hacia allí para hacerse cargo.</translation>
    </message>
    <message>
        <source>%1 is taking it back to the restaurant.</source>
        <translation>%1 lo lleva de vuelta al restaurante.</translation>
    </message>
    <message>
        <source>Sends %1 again</source>
        <translation>Reenvío de %1</translation>
    </message>
    <message>
        <source>Sent again as %1</source>
        <translation>Reenviado como %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>previsto</translation>
    </message>
    <message>
        <source>It is overdue for a courier, so the planner is looking farther away.</source>
        <translation>Ya debería tener repartidor, así que el planificador busca más lejos.</translation>
    </message>
    <message>
        <source>It is overdue for a courier, so the planner is also allowing longer batches.</source>
        <translation>Ya debería tener repartidor, así que el planificador también admite lotes más largos.</translation>
    </message>
    <message>
        <source>The planner cannot find a courier. Assign one yourself, or call the customer.</source>
        <translation>El planificador no encuentra repartidor. Asigna uno tú o llama al cliente.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>a restaurant and a customer</comment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Reabierto</translation>
    </message>
    <message>
        <source>Nobody is on shift, so there is no arrival time. Sign a courier on.</source>
        <translation>No hay nadie en turno, así que no hay hora de llegada. Inicia el turno de un repartidor.</translation>
    </message>
    <message>
        <source>Delivered in %1</source>
        <translation>Entregado en %1</translation>
    </message>
    <message>
        <source>Arrives %1</source>
        <comment>in 5 min</comment>
        <translation>Llega %1</translation>
    </message>
    <message>
        <source>Ready to collect %1</source>
        <comment>in 5 min</comment>
        <translation>Listo para retirar %1</translation>
    </message>
    <message>
        <source>Due by %1</source>
        <translation>Hora límite: %1</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 tarde</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>A tiempo</translation>
    </message>
    <message>
        <source>Nobody cooks it until it is accepted. If %1 has no screen, read it out to them and press Accept.</source>
        <translation>Nadie lo cocina hasta que se acepte. Si %1 no tiene pantalla, díctaselo y pulsa Aceptar.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a name and a phone</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In the same trip</source>
        <translation>En el mismo viaje</translation>
    </message>
    <message>
        <source>Assigned by hand. The planner leaves it alone until it is released.</source>
        <translation>Asignado a mano. El planificador no lo toca hasta que se libere.</translation>
    </message>
    <message>
        <source>On hold. It gets no courier until it is assigned or released.</source>
        <translation>Retenido. No recibe repartidor hasta que se asigne o se libere.</translation>
    </message>
    <message>
        <source>Nobody is on shift. It waits until a courier is signed on.</source>
        <translation>No hay nadie en turno. Espera hasta que un repartidor inicie turno.</translation>
    </message>
    <message>
        <source>Automatic dispatch is off here. It gets a courier only when you assign one.</source>
        <translation>Aquí el despacho automático está desactivado. Solo recibe repartidor si se lo asignas.</translation>
    </message>
    <message>
        <source>The planner offers it once a courier leaving then would arrive as the food is ready.</source>
        <translation>El planificador lo ofrece en el momento justo para que el repartidor llegue cuando la comida esté lista.</translation>
    </message>
    <message numerus="yes">
        <source>After %n failed offer(s) it is in the open pool, for any courier nearby.</source>
        <translation>
            <numerusform>Tras %Ln oferta fallida, está en la lista abierta para cualquier repartidor cercano.</numerusform>
            <numerusform>Tras %Ln ofertas fallidas, está en la lista abierta para cualquier repartidor cercano.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n wrong PIN(s)</source>
        <translation>
            <numerusform>Tras %Ln PIN incorrecto</numerusform>
            <numerusform>Tras %Ln PIN incorrectos</numerusform>
        </translation>
    </message>
    <message>
        <source>Delivered on the customer&apos;s PIN</source>
        <translation>Entregado con el PIN del cliente</translation>
    </message>
    <message>
        <source>See the photo at the door</source>
        <translation>Ver la foto en la puerta</translation>
    </message>
    <message>
        <source>Delivered on a photo, since erased</source>
        <translation>Entregado con foto, ya borrada</translation>
    </message>
    <message>
        <source>Tracking link</source>
        <translation>Enlace de seguimiento</translation>
    </message>
    <message>
        <source>Copy it, or send it to the customer</source>
        <translation>Cópialo o envíaselo al cliente</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Mercancía</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>with fees and tax</source>
        <translation>con tarifas e impuestos</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%Ln restaurante</numerusform>
            <numerusform>%Ln restaurantes</numerusform>
        </translation>
    </message>
    <message>
        <source>planned by %1</source>
        <translation>planificado por %1</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Says that an order takes</source>
        <translation>Dice que un pedido tarda</translation>
    </message>
    <message>
        <source>Accepts orders</source>
        <translation>Acepta pedidos</translation>
    </message>
    <message>
        <source>Automatically</source>
        <translation>Automáticamente</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>Pedidos activos</translation>
    </message>
    <message>
        <source>None at the moment.</source>
        <translation>Ninguno por ahora.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Not understood, so orders are taken at any time. %1</source>
        <translation>No se entiende, así que se toman pedidos a cualquier hora. %1</translation>
    </message>
    <message>
        <source>Batch of %1</source>
        <translation>Lote de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Single trip</source>
        <translation>Viaje individual</translation>
    </message>
    <message>
        <source>%1 decided at %2</source>
        <translation>Decisión de %1 a las %2</translation>
    </message>
    <message>
        <source>Since changed</source>
        <translation>Cambió después</translation>
    </message>
    <message>
        <source>Why this batch</source>
        <translation>Por qué este lote</translation>
    </message>
    <message>
        <source>Why no batch</source>
        <translation>Por qué sin lote</translation>
    </message>
    <message>
        <source>%1 shares the trip</source>
        <translation>%1 comparte el viaje</translation>
    </message>
    <message>
        <source>Not with %1</source>
        <translation>No con %1</translation>
    </message>
    <message>
        <source>The planner suggests %1. Nobody is offered it until you approve.</source>
        <translation>El planificador sugiere a %1. No se le ofrece a nadie hasta que lo apruebes.</translation>
    </message>
    <message>
        <source>Why this courier</source>
        <translation>Por qué este repartidor</translation>
    </message>
    <message>
        <source>cost in minutes</source>
        <translation>costo en minutos</translation>
    </message>
    <message>
        <source>%1 chose them at %2.</source>
        <translation>%1 lo eligió a las %2.</translation>
    </message>
    <message>
        <source>They could collect it soonest.</source>
        <translation>Era quien antes podía recogerlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation>
            <numerusform>%Ln repartidor evaluado</numerusform>
            <numerusform>%Ln repartidores evaluados</numerusform>
        </translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>click to preview</source>
        <translation>clic para vista previa</translation>
    </message>
    <message>
        <source>Pickup at %1</source>
        <translation>Recogida a las %1</translation>
    </message>
    <message>
        <source>Needed elsewhere</source>
        <translation>Hace falta en otro lado</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
</context>
<context>
    <name>Paging</name>
    <message>
        <source>The field limit must be from 1 to %1.</source>
        <translation>El campo limit debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>The field cursor is not one that this list gave.</source>
        <translation>El campo cursor no es uno que haya dado esta lista.</translation>
    </message>
</context>
<context>
    <name>Pairing</name>
    <message>
        <source>There is no such courier.</source>
        <translation>No existe ese repartidor.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>No existe ese restaurante.</translation>
    </message>
    <message>
        <source>That code has just been used or has run out. Ask for a new one.</source>
        <translation>Ese código se acaba de usar o ha vencido. Pide uno nuevo.</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Not for what is selected</source>
        <translation>No sirve para la selección</translation>
    </message>
    <message>
        <source>Placed %1</source>
        <translation>Realizado %1</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
</context>
<context>
    <name>PartyDialogs</name>
    <message>
        <source>Seat %1 at table %2</source>
        <translation>Sentar a %1 en la mesa %2</translation>
    </message>
    <message>
        <source>Seat a party at table %1</source>
        <translation>Sentar a un grupo en la mesa %1</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Sentar</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Comensales</translation>
    </message>
    <message>
        <source>The party at table %1</source>
        <translation>El grupo de la mesa %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Such as an allergy. Cooks see it on the table&apos;s tickets.</source>
        <translation>Por ejemplo, una alergia. Los cocineros la ven en las comandas de la mesa.</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>Cancelar %1</translation>
    </message>
    <message>
        <source>Cancel the dish</source>
        <translation>Cancelar el plato</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>The kitchen has already started it, so it does not return to stock.</source>
        <translation>La cocina ya lo ha empezado, así que no vuelve a las existencias.</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>Porciones</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Join the parties at tables %1 and %2?</source>
        <translation>¿Unir los grupos de las mesas %1 y %2?</translation>
    </message>
    <message>
        <source>They become one party of %1 with one bill, which can still be split.</source>
        <translation>Pasan a ser un grupo de %1 con una sola cuenta, que aún se puede dividir.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Has the party at table %1 left?</source>
        <translation>¿Se ha ido el grupo de la mesa %1?</translation>
    </message>
    <message>
        <source>It has nothing to pay. The table will need cleaning.</source>
        <translation>No tiene nada que pagar. Habrá que limpiar la mesa.</translation>
    </message>
    <message>
        <source>It has left</source>
        <translation>Se ha ido</translation>
    </message>
    <message>
        <source>Cancel the booking of %1?</source>
        <translation>¿Cancelar la reserva de %1?</translation>
    </message>
    <message>
        <source>Its table is released, and its name, phone and note are erased.</source>
        <translation>Se libera su mesa y se borran su nombre, teléfono y nota.</translation>
    </message>
    <message>
        <source>Cancel the booking</source>
        <translation>Cancelar la reserva</translation>
    </message>
</context>
<context>
    <name>PastAnswers</name>
    <message>
        <source>This order had not been placed yet.</source>
        <translation>Este pedido aún no se había realizado.</translation>
    </message>
    <message>
        <source>This is not kept for past moments. Go back to live to see it.</source>
        <translation>Esto no se guarda para momentos pasados. Vuelve al presente para verlo.</translation>
    </message>
</context>
<context>
    <name>PastCity</name>
    <message>
        <source>The parts of that moment do not fit together. Try again.</source>
        <translation>Las partes de ese momento no encajan. Inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>PastDay</name>
    <message>
        <source>The field day must be a date such as 2026-05-15.</source>
        <translation>El campo day debe ser una fecha como 2026-05-15.</translation>
    </message>
    <message>
        <source>%1 has no orders on %2. Its latest day with any is %3.</source>
        <translation>%1 no tiene pedidos el %2. Su último día con pedidos es el %3.</translation>
    </message>
    <message>
        <source>%1 has had no orders yet, so there is no day to run again.</source>
        <translation>%1 aún no ha tenido pedidos, así que no hay ningún día que repetir.</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>%1 is not a whole phone number.</source>
        <translation>%1 no es un número de teléfono completo.</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Customers&apos; waiting</source>
        <translation>Espera de clientes</translation>
    </message>
    <message>
        <source>Food cooling</source>
        <translation>Comida que se enfría</translation>
    </message>
    <message>
        <source>Courier&apos;s time</source>
        <translation>Tiempo de reparto</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Courier&apos;s profile</source>
        <translation>Perfil del repartidor</translation>
    </message>
    <message>
        <source>Cover for the area</source>
        <translation>Cobertura del área</translation>
    </message>
    <message>
        <source>Later trips</source>
        <translation>Viajes posteriores</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>How long customers wait beyond the soonest that their food could come.</source>
        <translation>Cuánto esperan los clientes más allá de lo antes que podría llegar su comida.</translation>
    </message>
    <message>
        <source>How long food stands ready or rides around.</source>
        <translation>Cuánto tiempo pasa la comida lista sin recoger o dando vueltas.</translation>
    </message>
    <message>
        <source>How long the trip keeps the courier from other work.</source>
        <translation>Cuánto tiempo aparta el viaje al repartidor de otros trabajos.</translation>
    </message>
    <message>
        <source>How far the courier rides.</source>
        <translation>Cuánto recorre el repartidor.</translation>
    </message>
    <message>
        <source>The courier&apos;s load, usual areas and acceptance, and how old their position is.</source>
        <translation>La carga del repartidor, sus áreas habituales, su aceptación y la antigüedad de su posición.</translation>
    </message>
    <message>
        <source>What the courier&apos;s absence costs the orders still to come.</source>
        <translation>Lo que la ausencia del repartidor cuesta a los pedidos que están por llegar.</translation>
    </message>
    <message>
        <source>The delay to the courier&apos;s other planned trips.</source>
        <translation>El retraso de los otros viajes planificados del repartidor.</translation>
    </message>
    <message>
        <source>Near-equal costs go to the courier who has been idle longest.</source>
        <translation>Con costos casi iguales, gana el repartidor que lleva más tiempo libre.</translation>
    </message>
    <message>
        <source>nearest courier</source>
        <translation>repartidor más cercano</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>emparejamiento</translation>
    </message>
    <message>
        <source>genetic search</source>
        <translation>búsqueda genética</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>Solo sugerir</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Own judgement</source>
        <translation>Criterio propio</translation>
    </message>
    <message>
        <source>Running late</source>
        <translation>Va con retraso</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>Sin repartidor</translation>
    </message>
    <message>
        <source>Customer asked</source>
        <translation>Lo pidió el cliente</translation>
    </message>
    <message>
        <source>Courier asked</source>
        <translation>Lo pidió el repartidor</translation>
    </message>
    <message>
        <source>Courier silent</source>
        <translation>Repartidor sin señal</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Avería</translation>
    </message>
    <message>
        <source>Kitchen behind</source>
        <translation>Cocina atrasada</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Wrong address</source>
        <translation>Dirección errónea</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>No entregado</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>Saves %1</source>
        <translation>Ahorra %1</translation>
    </message>
    <message>
        <source>Saves no time</source>
        <translation>No ahorra tiempo</translation>
    </message>
    <message>
        <source>delays a meal by %1</source>
        <translation>retrasa una comida %1</translation>
    </message>
    <message>
        <source>delays no meal</source>
        <translation>no retrasa ninguna comida</translation>
    </message>
    <message>
        <source>A meal would be %1 later</source>
        <translation>Una comida llegaría %1 más tarde</translation>
    </message>
    <message>
        <source>The detour is too long</source>
        <translation>El desvío es demasiado largo</translation>
    </message>
    <message>
        <source>There is no room in the bag</source>
        <translation>No hay espacio en la mochila</translation>
    </message>
    <message>
        <source>Separate trips cost less</source>
        <translation>Los viajes separados cuestan menos</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The stops are in a new order</source>
        <translation>Las paradas tienen un nuevo orden</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
    <message>
        <source>No longer theirs: %1</source>
        <translation>Ya no lleva: %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 después</translation>
    </message>
    <message>
        <source>%1 sooner</source>
        <translation>%1 antes</translation>
    </message>
    <message>
        <source>Customer collects</source>
        <translation>Retira el cliente</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>Ofrecido a %1</translation>
    </message>
    <message>
        <source>Kept from the planner</source>
        <translation>Fuera del planificador</translation>
    </message>
    <message>
        <source>In the open pool</source>
        <translation>En lista abierta</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>Aún sin repartidor</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>Sin turno</translation>
    </message>
    <message>
        <source>To be told</source>
        <translation>Por avisar</translation>
    </message>
    <message>
        <source>On a break until %1</source>
        <translation>Descansa hasta las %1</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Sin señal</translation>
    </message>
    <message>
        <source>Taking food back</source>
        <translation>Devolviendo comida</translation>
    </message>
    <message>
        <source>Going for a load</source>
        <translation>Va por una carga</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Has an offer</source>
        <translation>Con oferta</translation>
    </message>
    <message>
        <source>At the restaurant</source>
        <translation>En el restaurante</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>En la puerta</translation>
    </message>
    <message>
        <source>Going to collect</source>
        <translation>Va a recoger</translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation>Entregando</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>Por voz</translation>
    </message>
    <message>
        <source>An order that has ended</source>
        <translation>Un pedido ya finalizado</translation>
    </message>
    <message>
        <source>Pick up %1</source>
        <translation>Recoger %1</translation>
    </message>
    <message>
        <source>Drop off %1</source>
        <translation>Entregar %1</translation>
    </message>
    <message>
        <source>On offer</source>
        <translation>Ofrecido</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>Devolver %1</translation>
    </message>
    <message>
        <source>Take over %1</source>
        <translation>Recibir %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>A delivery needs a drop-off, in the field dropoff.</source>
        <translation>Una entrega necesita un punto de entrega, en el campo dropoff.</translation>
    </message>
    <message>
        <source>The field dropoff is not a latitude and longitude.</source>
        <translation>El campo dropoff no es una latitud y una longitud.</translation>
    </message>
    <message>
        <source>A new order is paid or has cash due; it cannot be refunded yet.</source>
        <translation>Un pedido nuevo está pagado o por cobrar en efectivo; aún no puede estar reembolsado.</translation>
    </message>
    <message>
        <source>A parcel has no menu lines.</source>
        <translation>Un paquete no tiene líneas de la carta.</translation>
    </message>
    <message>
        <source>An order needs at least one line.</source>
        <translation>Un pedido necesita al menos una línea.</translation>
    </message>
    <message>
        <source>A line&apos;s quantity must be from 1 to 999.</source>
        <translation>La cantidad de una línea debe estar entre 1 y 999.</translation>
    </message>
    <message>
        <source>A set time must be in the next 90 days.</source>
        <translation>Una hora programada debe estar dentro de los próximos 90 días.</translation>
    </message>
    <message>
        <source>The drop-off is over 300 km from %1. Check its latitude and longitude.</source>
        <translation>El punto de entrega está a más de 300 km de %1. Revisa su latitud y longitud.</translation>
    </message>
    <message>
        <source>Only staff can give a discount.</source>
        <translation>Solo el personal puede hacer un descuento.</translation>
    </message>
    <message>
        <source>Only a parcel has a price for its goods. Others are priced by their lines.</source>
        <translation>Solo un paquete tiene precio de mercancía. Los demás se calculan por sus líneas.</translation>
    </message>
    <message>
        <source>The order&apos;s total is too large.</source>
        <translation>El total del pedido es demasiado alto.</translation>
    </message>
    <message>
        <source>%1 has paused taking orders.</source>
        <translation>%1 ha pausado la recepción de pedidos.</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>%1 está cerrado.</translation>
    </message>
    <message>
        <source>%1 is closed when this order would have to start (%2).</source>
        <translation>%1 está cerrado cuando tendría que empezar este pedido (%2).</translation>
    </message>
    <message>
        <source>It next opens at %1.</source>
        <translation>Próxima apertura: %1.</translation>
    </message>
    <message>
        <source>Its hours have no opening in the next year.</source>
        <translation>Su horario no tiene ninguna apertura en el próximo año.</translation>
    </message>
</context>
<context>
    <name>PointRules</name>
    <message>
        <source>The points and the daily cap of %1 must be from 0 to %2.</source>
        <translation>Los puntos y el tope diario de %1 deben estar entre 0 y %2.</translation>
    </message>
    <message>
        <source>The margins of the tasks must be from zero to four hours.</source>
        <translation>Los márgenes de las tareas deben estar entre cero y cuatro horas.</translation>
    </message>
</context>
<context>
    <name>PointWords</name>
    <message>
        <source>Check-in</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Preparation time</source>
        <translation>Tiempo de preparación</translation>
    </message>
    <message>
        <source>Food ready</source>
        <translation>Comida lista</translation>
    </message>
    <message>
        <source>Accurate order</source>
        <translation>Pedido correcto</translation>
    </message>
    <message>
        <source>Prompt hand-over</source>
        <translation>Entrega ágil</translation>
    </message>
    <message>
        <source>Current menu</source>
        <translation>Carta al día</translation>
    </message>
    <message>
        <source>Check in each day, within %1 of opening.</source>
        <translation>Confirma la apertura cada día, como mucho %1 después de abrir.</translation>
    </message>
    <message>
        <source>Have the food ready within %1 of the time you give, or push it back before then.</source>
        <translation>Ten la comida lista a no más de %1 de la hora que indiques, o aplázala antes de esa hora.</translation>
    </message>
    <message>
        <source>Mark a delivery ready when the courier can take it, and not before.</source>
        <translation>Marca una entrega como lista cuando el repartidor pueda llevársela, y no antes.</translation>
    </message>
    <message>
        <source>Send a delivery as it was ordered, with nothing voided, swapped or refunded.</source>
        <translation>Envía cada entrega tal como se pidió, sin anular, sustituir ni reembolsar nada.</translation>
    </message>
    <message>
        <source>Hand the food over within %1 of the courier&apos;s arrival.</source>
        <translation>Entrega la comida como mucho %1 después de que llegue el repartidor.</translation>
    </message>
    <message>
        <source>Mark dishes sold out in time: %1 deliveries in a day, and nothing turned away.</source>
        <translation>Marca a tiempo los platos agotados: %1 entregas en un día, sin rechazar nada.</translation>
    </message>
    <message>
        <source>Checked in on time</source>
        <translation>Apertura confirmada a tiempo</translation>
    </message>
    <message>
        <source>Ready within %1 of the time given</source>
        <translation>Listo a no más de %1 de la hora indicada</translation>
    </message>
    <message>
        <source>Ready when marked ready</source>
        <translation>Estaba listo al marcarlo</translation>
    </message>
    <message>
        <source>Delivered as ordered</source>
        <translation>Entregado tal como se pidió</translation>
    </message>
    <message>
        <source>Handed over in %1</source>
        <translation>Entregado al repartidor en %1</translation>
    </message>
    <message>
        <source>Everything ordered could be served</source>
        <translation>Se pudo servir todo lo pedido</translation>
    </message>
    <message>
        <source>Not checked in %1 after opening</source>
        <translation>Sin confirmar %1 después de abrir</translation>
    </message>
    <message>
        <source>A dispatcher checked in for you</source>
        <translation>Un despachador confirmó la apertura por ti</translation>
    </message>
    <message>
        <source>An order went unanswered</source>
        <translation>Un pedido quedó sin respuesta</translation>
    </message>
    <message>
        <source>The kitchen did not mark it ready</source>
        <translation>La cocina no lo marcó como listo</translation>
    </message>
    <message>
        <source>A finished dish was recalled</source>
        <translation>Se reabrió un plato terminado</translation>
    </message>
    <message>
        <source>The courier waited %1</source>
        <translation>El repartidor esperó %1</translation>
    </message>
    <message>
        <source>The courier waited %1 after Ready</source>
        <translation>El repartidor esperó %1 después de Listo</translation>
    </message>
    <message>
        <source>Ready %1 before the time given</source>
        <translation>Listo %1 antes de la hora indicada</translation>
    </message>
    <message>
        <source>Ready %1 after the time given</source>
        <translation>Listo %1 después de la hora indicada</translation>
    </message>
    <message>
        <source>Pushed back when already %1 overdue</source>
        <translation>Aplazado cuando ya llevaba %1 de retraso</translation>
    </message>
    <message>
        <source>Something was voided, swapped or refunded</source>
        <translation>Se anuló, sustituyó o reembolsó algo</translation>
    </message>
    <message>
        <source>Shut again just after checking in</source>
        <translation>Cerró justo después de confirmar la apertura</translation>
    </message>
    <message>
        <source>An order was turned away</source>
        <translation>Se rechazó un pedido</translation>
    </message>
    <message>
        <source>The order was cancelled</source>
        <translation>Se canceló el pedido</translation>
    </message>
    <message>
        <source>Reported by another system</source>
        <translation>Notificado por otro sistema</translation>
    </message>
    <message>
        <source>Done, and the day&apos;s cap is reached</source>
        <translation>Hecho, y se alcanzó el tope del día</translation>
    </message>
    <message>
        <source>Taken back: %1</source>
        <translation>Puntos retirados: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a task, and why it has its points</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Sin puntos</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>points, and an order</comment>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month&apos;s format</comment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>from one day to another</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Outside the zones</source>
        <translation>Fuera de las zonas</translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation>Toda la ciudad</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%Ln restaurante</numerusform>
            <numerusform>%Ln restaurantes</numerusform>
        </translation>
    </message>
    <message>
        <source>the whole period</source>
        <translation>todo el periodo</translation>
    </message>
    <message>
        <source>to the end of %1</source>
        <translation>hasta el final del %1</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>The month must be one such as 2026-12.</source>
        <translation>El mes debe escribirse como 2026-12.</translation>
    </message>
</context>
<context>
    <name>PrintJobs</name>
    <message>
        <source>That job has been printed, discarded or sent elsewhere.</source>
        <translation>Ese trabajo ya se imprimió, se descartó o se envió a otro lugar.</translation>
    </message>
    <message>
        <source>A report needs at least one line.</source>
        <translation>Un informe necesita al menos una línea.</translation>
    </message>
    <message>
        <source>Choose another printer of the same restaurant.</source>
        <translation>Elige otra impresora del mismo restaurante.</translation>
    </message>
    <message>
        <source>The printer is busy, or an earlier job comes first.</source>
        <translation>La impresora está ocupada, o va primero un trabajo anterior.</translation>
    </message>
    <message>
        <source>That job has had no such claim.</source>
        <translation>Ese trabajo no ha tenido esa asignación.</translation>
    </message>
</context>
<context>
    <name>PrinterState</name>
    <message>
        <source>Not answering</source>
        <translation>No responde</translation>
    </message>
    <message>
        <source>%1 is not answering. Check its power and its network cable.</source>
        <translation>%1 no responde. Revisa su alimentación y su cable de red.</translation>
    </message>
    <message>
        <source>Out of paper</source>
        <translation>Sin papel</translation>
    </message>
    <message>
        <source>%1 is out of paper. Put in a roll.</source>
        <translation>%1 no tiene papel. Pon un rollo.</translation>
    </message>
    <message>
        <source>Cover open</source>
        <translation>Tapa abierta</translation>
    </message>
    <message>
        <source>The cover of %1 is open. Close it.</source>
        <translation>La tapa de %1 está abierta. Ciérrala.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>%1 has stopped. Clear any jam, and switch it off and on.</source>
        <translation>%1 se ha detenido. Quita cualquier atasco, apágala y enciéndela.</translation>
    </message>
    <message>
        <source>Nothing sends to it</source>
        <translation>Nadie le envía</translation>
    </message>
    <message>
        <source>No computer is sending to %1. Open its jobs on one that can reach it.</source>
        <translation>Ningún equipo envía a %1. Abre sus trabajos en uno que tenga acceso a ella.</translation>
    </message>
</context>
<context>
    <name>Printers</name>
    <message>
        <source>A printer&apos;s address is an IP address or a host name, with no port.</source>
        <translation>La dirección de una impresora es una dirección IP o un nombre de host, sin puerto.</translation>
    </message>
    <message>
        <source>Nothing is printed to link-local, multicast or metadata addresses. Give the printer a fixed address on your network.</source>
        <translation>No se imprime en direcciones de enlace local, multidifusión o metadatos. Dale a la impresora una dirección fija en tu red.</translation>
    </message>
    <message>
        <source>A printer&apos;s name has 1 to 40 characters.</source>
        <translation>El nombre de una impresora tiene de 1 a 40 caracteres.</translation>
    </message>
    <message>
        <source>A port is from 1 to 65535. Most printers use 9100.</source>
        <translation>Un puerto va de 1 a 65535. La mayoría de las impresoras usa el 9100.</translation>
    </message>
    <message>
        <source>A printer&apos;s line has 24 to 64 characters.</source>
        <translation>La línea de una impresora tiene de 24 a 64 caracteres.</translation>
    </message>
    <message>
        <source>A restaurant has at most 30 printers.</source>
        <translation>Un restaurante tiene como máximo 30 impresoras.</translation>
    </message>
    <message>
        <source>A printer is already called %1.</source>
        <translation>Ya hay una impresora llamada %1.</translation>
    </message>
    <message>
        <source>There is no such printer.</source>
        <translation>No existe esa impresora.</translation>
    </message>
    <message>
        <source>No printer takes receipts. A manager can set one up under Setup.</source>
        <translation>Ninguna impresora imprime recibos. Un gerente puede añadir una en Configuración.</translation>
    </message>
    <message>
        <source>The station %1 prints on %2. Give it another printer, or none, first.</source>
        <translation>La estación %1 imprime en %2. Primero asígnale otra impresora, o ninguna.</translation>
    </message>
    <message>
        <source>Jobs wait for %1. Send them to another printer or discard them first.</source>
        <translation>Hay trabajos en espera para %1. Primero envíalos a otra impresora o descártalos.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>A photo may be %1 KB at most.</source>
        <translation>Una foto puede ocupar %1 KB como máximo.</translation>
    </message>
    <message>
        <source>The photo must be a JPEG file.</source>
        <translation>La foto debe ser un archivo JPEG.</translation>
    </message>
    <message>
        <source>A PIN is four digits.</source>
        <translation>Un PIN tiene cuatro dígitos.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Deliver with a photo instead.</source>
        <translation>Demasiados PIN incorrectos. Entrega con una foto.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>No existe ese pedido.</translation>
    </message>
    <message>
        <source>Give the customer&apos;s PIN or a photo: one of the two.</source>
        <translation>Indica el PIN del cliente o una foto: una de las dos cosas.</translation>
    </message>
    <message>
        <source>This delivery needs the customer&apos;s PIN or a photo.</source>
        <translation>Esta entrega necesita el PIN del cliente o una foto.</translation>
    </message>
</context>
<context>
    <name>PublicLines</name>
    <message>
        <source>Order from 1 to 30 dishes at a time.</source>
        <translation>Pide de 1 a 30 platos cada vez.</translation>
    </message>
    <message>
        <source>Order from 1 to 20 of a dish at a time.</source>
        <translation>Pide de 1 a 20 unidades de un plato cada vez.</translation>
    </message>
    <message>
        <source>A note has at most 200 characters.</source>
        <translation>Una nota tiene como máximo 200 caracteres.</translation>
    </message>
</context>
<context>
    <name>QrView</name>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>%1 to %2</source>
        <comment>the ends of a spread</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Rearrangement</name>
    <message>
        <source>%1 is not on shift.</source>
        <translation>%1 no está en turno.</translation>
    </message>
    <message>
        <source>%1 is on a break.</source>
        <translation>%1 está en un descanso.</translation>
    </message>
    <message>
        <source>%1 has not answered another offer yet.</source>
        <translation>%1 aún no ha respondido a otra oferta.</translation>
    </message>
    <message>
        <source>A route must hold each of its stops once, with every pickup before its drop-off.</source>
        <translation>Una ruta debe incluir cada una de sus paradas una vez, con cada recogida antes de su entrega.</translation>
    </message>
    <message>
        <source>%1 would carry %2 orders at once, and has room for %3.</source>
        <translation>%1 llevaría %2 pedidos a la vez, y tiene espacio para %3.</translation>
    </message>
    <message>
        <source>Order %1 is named twice.</source>
        <translation>El pedido %1 aparece dos veces.</translation>
    </message>
</context>
<context>
    <name>ReceiptSlips</name>
    <message>
        <source>free</source>
        <translation>gratis</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>Referencia %1</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Sustituido: %1</translation>
    </message>
    <message>
        <source>Void: %1</source>
        <translation>Anulado: %1</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Subtotal</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>Delivery</source>
        <comment>its fee</comment>
        <translation>Envío</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>Envases</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Propina</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuesto</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Of which tax</source>
        <translation>Impuesto incluido</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Reembolsado</translation>
    </message>
    <message>
        <source>NOT DELIVERED</source>
        <translation>NO ENTREGADO</translation>
    </message>
    <message>
        <source>CASH DUE %1</source>
        <translation>COBRAR EFECTIVO %1</translation>
    </message>
    <message>
        <source>Of which tax %1</source>
        <translation>Impuesto incl. %1</translation>
    </message>
    <message>
        <source>Tax %1</source>
        <translation>Impuesto %1</translation>
    </message>
    <message>
        <source>To pay</source>
        <translation>Por pagar</translation>
    </message>
    <message>
        <source>Paid in cash</source>
        <translation>Pagado en efectivo</translation>
    </message>
    <message>
        <source>Paid by card</source>
        <translation>Pagado con tarjeta</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>Parte %1: %2</translation>
    </message>
    <message>
        <source>Receipt %1</source>
        <translation>Recibo %1</translation>
    </message>
    <message>
        <source>Order #%1</source>
        <translation>Pedido #%1</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>A domicilio</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Para llevar</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Bill %1</source>
        <translation>Cuenta %1</translation>
    </message>
    <message>
        <source>WITHDRAWN</source>
        <translation>RETIRADA</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>Party of %1</source>
        <translation>Grupo de %1</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
</context>
<context>
    <name>Reception</name>
    <message>
        <source>%1 Or it is of a city that is not running just now.</source>
        <translation>%1 O es de una ciudad que ahora no está en marcha.</translation>
    </message>
    <message>
        <source>The login or the password is wrong.</source>
        <translation>El usuario o la contraseña son incorrectos.</translation>
    </message>
    <message>
        <source>This account has no login. An administrator can give it one.</source>
        <translation>Esta cuenta no tiene usuario. Un administrador puede darle uno.</translation>
    </message>
    <message>
        <source>The present password is wrong.</source>
        <translation>La contraseña actual es incorrecta.</translation>
    </message>
    <message>
        <source>That code is wrong, used or too old. Ask for a new one.</source>
        <translation>Ese código es incorrecto, ya se usó o ha vencido. Pide uno nuevo.</translation>
    </message>
</context>
<context>
    <name>RecoverCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>Un archivo SQLite o una URL postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>La ciudad, si el espacio de trabajo tiene varias</translation>
    </message>
    <message>
        <source>Make the account one of all the workspace&apos;s cities</source>
        <translation>Hacer que la cuenta sea de todas las ciudades del espacio de trabajo</translation>
    </message>
    <message>
        <source>Print the key and the code as one JSON object</source>
        <translation>Mostrar la clave y el código como un objeto JSON</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Administrador</translation>
    </message>
    <message>
        <source>The account had all the keys that it may, so its oldest was revoked.</source>
        <translation>La cuenta tenía el máximo de claves, así que se revocó la más antigua.</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>Indica la base de datos con --db.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nueva clave</translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation>Código de vinculación</translation>
    </message>
    <message>
        <source>Console link</source>
        <translation>Enlace de consola</translation>
    </message>
    <message>
        <source>The key is shown only this once, and the code lasts ten minutes. Earlier keys still work, so revoke any that are lost.</source>
        <translation>La clave solo se muestra esta vez, y el código dura diez minutos. Las claves anteriores siguen funcionando, así que revoca las que se hayan perdido.</translation>
    </message>
    <message>
        <source>Gives a city&apos;s administrator a new key and a pairing code, also while it is served</source>
        <translation>Da al administrador de una ciudad una nueva clave y un código de vinculación, incluso mientras está en servicio</translation>
    </message>
</context>
<context>
    <name>Redis</name>
    <message>
        <source>Tiffin does not speak TLS to Redis. Use redis:// on a private network, or through a tunnel.</source>
        <translation>Tiffin no usa TLS con Redis. Usa redis:// en una red privada o a través de un túnel.</translation>
    </message>
    <message>
        <source>A Redis address is redis://[USER:PASSWORD@]HOST[:PORT][/NUMBER], with the password&apos;s punctuation percent-encoded.</source>
        <translation>Una dirección de Redis es redis://[USER:PASSWORD@]HOST[:PORT][/NUMBER], con los signos de la contraseña en codificación porcentual.</translation>
    </message>
    <message>
        <source>it refuses the password or the database&apos;s number</source>
        <translation>rechaza la contraseña o el número de la base de datos</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>no responde</translation>
    </message>
</context>
<context>
    <name>RedisChoice</name>
    <message>
        <source>Share couriers&apos; positions with the database&apos;s other servers, through redis://HOST:PORT</source>
        <translation>Compartir las posiciones de los repartidores con los demás servidores de la base de datos, mediante redis://HOST:PORT</translation>
    </message>
</context>
<context>
    <name>Refunds</name>
    <message>
        <source>A refund needs an amount.</source>
        <translation>El reembolso necesita un importe.</translation>
    </message>
    <message>
        <source>Nothing has been paid, so nothing can be refunded.</source>
        <translation>No se ha pagado nada, así que no se puede reembolsar nada.</translation>
    </message>
    <message>
        <source>All that was paid has already been refunded.</source>
        <translation>Ya se ha reembolsado todo lo pagado.</translation>
    </message>
    <message>
        <source>At most %1 %2 of what was paid is left to refund.</source>
        <translation>De lo pagado quedan como máximo %1 %2 por reembolsar.</translation>
    </message>
</context>
<context>
    <name>Relief</name>
    <message>
        <source>%1 carries nothing that could be handed over.</source>
        <translation>%1 no lleva nada que se pueda traspasar.</translation>
    </message>
    <message>
        <source>%1 is already off shift.</source>
        <translation>%1 ya está fuera de turno.</translation>
    </message>
    <message>
        <source>A load goes to another courier.</source>
        <translation>Una carga se traspasa a otro repartidor.</translation>
    </message>
</context>
<context>
    <name>Reorder</name>
    <message>
        <source>This courier&apos;s stops have changed meanwhile.</source>
        <translation>Las paradas de este repartidor han cambiado mientras tanto.</translation>
    </message>
    <message>
        <source>Order %1 must be picked up before it is dropped off.</source>
        <translation>El pedido %1 debe recogerse antes de entregarse.</translation>
    </message>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation>
            <numerusform>Este repartidor solo tiene espacio para %Ln pedido a la vez.</numerusform>
            <numerusform>Este repartidor solo tiene espacio para %Ln pedidos a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a courier who has stops to make.</source>
        <translation>Elige un repartidor que tenga paradas pendientes.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A recorded day has no streets: couriers ride in straight lines.</source>
        <translation>Un día grabado no tiene calles: los repartidores van en línea recta.</translation>
    </message>
    <message>
        <source>Its first minute is shown as 09:00.</source>
        <translation>Su primer minuto se muestra como las 09:00.</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>A day in the format of the Meal Delivery Routing Problem library</source>
        <translation>Un día en el formato de la biblioteca Meal Delivery Routing Problem</translation>
    </message>
    <message>
        <source>Where to write the three solution files (default: solution)</source>
        <translation>Dónde escribir los tres archivos de solución (por defecto, solution)</translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation>Mostrar las cifras como un objeto JSON</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>Sin entregar</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Cota inferior</translation>
    </message>
    <message>
        <source>Riding an order</source>
        <translation>Trayecto por pedido</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>Pedidos/viaje</translation>
    </message>
    <message>
        <source>Solution files</source>
        <translation>Archivos de solución</translation>
    </message>
    <message>
        <source>Runs a recorded delivery day through the engine, and writes its solution</source>
        <translation>Pasa por el motor un día de entregas grabado y escribe su solución</translation>
    </message>
</context>
<context>
    <name>ReportPaper</name>
    <message>
        <source>None in this period.</source>
        <translation>Nada en este periodo.</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, continuación</translation>
    </message>
    <message>
        <source>How to read this report</source>
        <translation>Cómo leer este informe</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>Escribiendo el archivo</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>Generado el %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a figure&apos;s name and meaning</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Writing was cancelled.</source>
        <translation>Se canceló la escritura.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>Delivery times</source>
        <translation>Tiempos de entrega</translation>
    </message>
    <message>
        <source>Where the minutes went</source>
        <translation>En qué se fueron los minutos</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flota</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Cambios manuales</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completados</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelados</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Click to door</source>
        <translation>De clic a puerta</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Atrasados</translation>
    </message>
    <message>
        <source>Accepting</source>
        <translation>Aceptación</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Awaiting pickup</source>
        <translation>Espera de recogida</translation>
    </message>
    <message>
        <source>Other stops</source>
        <translation>Otras paradas</translation>
    </message>
    <message>
        <source>Last ride</source>
        <translation>Último trayecto</translation>
    </message>
    <message>
        <source>Orders on the trip</source>
        <translation>Pedidos en el viaje</translation>
    </message>
    <message>
        <source>Reached the open pool</source>
        <translation>Llegó a la lista abierta</translation>
    </message>
    <message>
        <source>Offer accepted</source>
        <translation>Oferta aceptada</translation>
    </message>
    <message>
        <source>Arrival, after its estimate</source>
        <translation>Llegada, tras su estimación</translation>
    </message>
    <message>
        <source>Arrival, after its estimate at pickup</source>
        <translation>Llegada, tras su estimación al recoger</translation>
    </message>
    <message>
        <source>Ready, after its estimate</source>
        <translation>Listo, tras su estimación</translation>
    </message>
    <message>
        <source>Ready, after the restaurant&apos;s word</source>
        <translation>Listo, tras lo prometido por el restaurante</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Ventas</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Courier waiting</source>
        <translation>Espera del repartidor</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Lost to a stock-out</source>
        <translation>Perdido por agotado</translation>
    </message>
    <message>
        <source>First override</source>
        <translation>Primer cambio manual</translation>
    </message>
    <message>
        <source>Expected gain</source>
        <translation>Ganancia prevista</translation>
    </message>
    <message>
        <source>Gained on the prediction</source>
        <translation>Ganado sobre la predicción</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>In no zone, or collected</source>
        <translation>Sin zona, o para llevar</translation>
    </message>
    <message>
        <source>%1, of another on its route</source>
        <translation>%1, de otro de su ruta</translation>
    </message>
    <message>
        <source>A restaurant sees only its own reports.</source>
        <translation>Un restaurante solo ve sus propios informes.</translation>
    </message>
    <message>
        <source>Each override</source>
        <translation>Cada cambio manual</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Cambio manual</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>How much sooner the order was expected just after the override than just before.</source>
        <translation>Cuánto se adelantó la llegada prevista del pedido entre justo antes y justo después del cambio manual.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>How much sooner than predicted it arrived, or was expected when it was next overridden.</source>
        <translation>Cuánto antes de lo predicho llegó, o se esperaba que llegara en el siguiente cambio manual.</translation>
    </message>
    <message>
        <source>Orders that were delivered or collected.</source>
        <translation>Pedidos entregados o retirados.</translation>
    </message>
    <message>
        <source>Orders that were rejected or cancelled, or failed.</source>
        <translation>Pedidos rechazados, cancelados o fallidos.</translation>
    </message>
    <message>
        <source>The share of ended orders that were rejected or cancelled, or failed.</source>
        <translation>El porcentaje de pedidos finalizados que se rechazaron, se cancelaron o fallaron.</translation>
    </message>
    <message>
        <source>The share of deliveries that arrived after their target.</source>
        <translation>El porcentaje de entregas que llegaron después de su hora objetivo.</translation>
    </message>
    <message>
        <source>Mean click to door</source>
        <translation>Media de clic a puerta</translation>
    </message>
    <message>
        <source>From placing to the door, over deliveries that were wanted now.</source>
        <translation>Desde que se realiza el pedido hasta la puerta, en las entregas no programadas.</translation>
    </message>
    <message>
        <source>Median click to door</source>
        <translation>Mediana de clic a puerta</translation>
    </message>
    <message>
        <source>%1% within</source>
        <translation>El %1%, en</translation>
    </message>
    <message>
        <source>%1% of the deliveries that were wanted now took no longer from placing to the door.</source>
        <translation>El %1% de las entregas no programadas no tardó más que esto desde el pedido hasta la puerta.</translation>
    </message>
    <message>
        <source>From placing until the restaurant accepts.</source>
        <translation>Desde que se realiza el pedido hasta que el restaurante lo acepta.</translation>
    </message>
    <message>
        <source>From accepting until the food is ready, or is picked up if nobody marked it.</source>
        <translation>Desde que se acepta hasta que la comida está lista, o se recoge si nadie la marcó.</translation>
    </message>
    <message>
        <source>From ready until a courier picks it up.</source>
        <translation>Desde que está listo hasta que un repartidor lo recoge.</translation>
    </message>
    <message>
        <source>From pickup until the last stop that the courier makes for another order.</source>
        <translation>Desde la recogida hasta la última parada que hace el repartidor por otro pedido.</translation>
    </message>
    <message>
        <source>From the pickup or that last stop until the hand-over at the door.</source>
        <translation>Desde la recogida o esa última parada hasta la entrega en la puerta.</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Viajes</translation>
    </message>
    <message>
        <source>A trip lasts from an empty bag to an empty bag.</source>
        <translation>Un viaje va de mochila vacía a mochila vacía.</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>Pedidos/viaje</translation>
    </message>
    <message>
        <source>Orders that were picked up, over their trips. An order on a trip of three is a third of a trip.</source>
        <translation>Pedidos recogidos, divididos entre sus viajes. Un pedido en un viaje de tres es un tercio de viaje.</translation>
    </message>
    <message>
        <source>Courier hours</source>
        <translation>Horas de turno</translation>
    </message>
    <message>
        <source>Time on shift, less breaks.</source>
        <translation>Tiempo en turno, sin los descansos.</translation>
    </message>
    <message>
        <source>Orders a courier hour</source>
        <translation>Pedidos por hora de turno</translation>
    </message>
    <message>
        <source>Orders that were picked up, over the time on shift.</source>
        <translation>Pedidos recogidos, divididos entre el tiempo en turno.</translation>
    </message>
    <message>
        <source>Offers accepted</source>
        <translation>Ofertas aceptadas</translation>
    </message>
    <message>
        <source>Of offers that were accepted, were declined or lapsed, counted once for each order in them. It opens the orders of those not accepted.</source>
        <translation>Sobre las ofertas aceptadas, declinadas o vencidas, contadas una vez por cada pedido que incluyen. Abre los pedidos de las no aceptadas.</translation>
    </message>
    <message>
        <source>Reached the pool</source>
        <translation>A la lista abierta</translation>
    </message>
    <message>
        <source>The share of accepted deliveries that were ever in the open pool.</source>
        <translation>El porcentaje de entregas aceptadas que pasaron por la lista abierta.</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>What the ledger booked in the period, with bonuses, tips and corrections.</source>
        <translation>Los movimientos anotados en el periodo, con bonos, propinas y correcciones.</translation>
    </message>
    <message>
        <source>Pay an hour</source>
        <translation>Pago por hora</translation>
    </message>
    <message>
        <source>Pay over the time on shift.</source>
        <translation>El pago dividido entre el tiempo en turno.</translation>
    </message>
    <message>
        <source>Arrival missed by</source>
        <translation>Error de llegada</translation>
    </message>
    <message>
        <source>How far the arrival was from the estimate shown at acceptance, either way.</source>
        <translation>Cuánto se apartó la llegada de la estimación mostrada al aceptar, por exceso o por defecto.</translation>
    </message>
    <message>
        <source>From pickup, missed by</source>
        <translation>Error desde la recogida</translation>
    </message>
    <message>
        <source>How far the arrival was from the estimate shown at pickup, either way.</source>
        <translation>Cuánto se apartó la llegada de la estimación mostrada al recoger, por exceso o por defecto.</translation>
    </message>
    <message>
        <source>Ready missed by</source>
        <translation>Error de preparación</translation>
    </message>
    <message>
        <source>How far the ready time was from the estimate shown at acceptance, either way.</source>
        <translation>Cuánto se apartó la hora en que estuvo listo de la estimación mostrada al aceptar, por exceso o por defecto.</translation>
    </message>
    <message>
        <source>Own word missed by</source>
        <translation>Error del restaurante</translation>
    </message>
    <message>
        <source>How far the ready time was from the restaurant&apos;s last word, either way.</source>
        <translation>Cuánto se apartó la hora en que estuvo listo de la última promesa del restaurante, por exceso o por defecto.</translation>
    </message>
    <message>
        <source>Within 5 minutes</source>
        <translation>Dentro de ±5 minutos</translation>
    </message>
    <message>
        <source>The share of arrivals within 5 minutes of the estimate shown at acceptance.</source>
        <translation>El porcentaje de llegadas a no más de 5 minutos de la estimación mostrada al aceptar.</translation>
    </message>
    <message>
        <source>Later than estimated</source>
        <translation>Retraso sobre lo estimado</translation>
    </message>
    <message>
        <source>How much later than the estimate at acceptance orders arrived, on average. Below zero, they came sooner.</source>
        <translation>Cuánto más tarde que la estimación al aceptar llegaron los pedidos, en promedio. Si es negativo, llegaron antes.</translation>
    </message>
    <message>
        <source>Completed orders with their tax, less delivery fees, tips and refunds.</source>
        <translation>Pedidos completados con sus impuestos, menos tarifas de envío, propinas y reembolsos.</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Comedor</translation>
    </message>
    <message>
        <source>Tables&apos; bills that were paid in the period, less their refunds.</source>
        <translation>Cuentas de mesas pagadas en el periodo, menos sus reembolsos.</translation>
    </message>
    <message>
        <source>From accepting, or from a scheduled order&apos;s start, until it was marked ready.</source>
        <translation>Desde la aceptación, o desde el inicio de un pedido programado, hasta que se marcó como listo.</translation>
    </message>
    <message>
        <source>From a courier&apos;s reported arrival until the pickup.</source>
        <translation>Desde la llegada notificada por el repartidor hasta la recogida.</translation>
    </message>
    <message>
        <source>The mean of the reviews of these orders.</source>
        <translation>La media de las reseñas de estos pedidos.</translation>
    </message>
    <message>
        <source>Hours kept</source>
        <translation>Horario cumplido</translation>
    </message>
    <message>
        <source>The share of its opening hours in which a restaurant was neither paused nor late to check in.</source>
        <translation>El porcentaje de su horario en que un restaurante no estuvo en pausa ni con la apertura sin confirmar.</translation>
    </message>
    <message>
        <source>Lost to stock-outs</source>
        <translation>Perdidos por agotados</translation>
    </message>
    <message>
        <source>Orders that were rejected or cancelled as out of stock, and tries to order a sold-out dish. It opens the former.</source>
        <translation>Pedidos rechazados o cancelados por falta de existencias, e intentos de pedir un plato agotado. Abre los primeros.</translation>
    </message>
    <message>
        <source>Orders touched</source>
        <translation>Pedidos afectados</translation>
    </message>
    <message>
        <source>Orders that an override named, and the others on the routes that it changed.</source>
        <translation>Los pedidos incluidos en un cambio manual, y los demás de las rutas que modificó.</translation>
    </message>
    <message>
        <source>Expected gain an order</source>
        <translation>Ganancia prevista por pedido</translation>
    </message>
    <message>
        <source>How much sooner an order was expected just after its overrides than just before.</source>
        <translation>Cuánto se adelantó la llegada prevista de un pedido entre justo antes y justo después de sus cambios manuales.</translation>
    </message>
    <message>
        <source>Gain an order</source>
        <translation>Ganancia por pedido</translation>
    </message>
    <message>
        <source>How much sooner an order arrived than was predicted just before its first override. Below zero, it is a cost.</source>
        <translation>Cuánto antes llegó un pedido de lo predicho justo antes de su primer cambio manual. Si es negativo, es un costo.</translation>
    </message>
    <message>
        <source>Gain in all</source>
        <translation>Ganancia total</translation>
    </message>
    <message>
        <source>The gains of all those orders, less their costs.</source>
        <translation>Las ganancias de todos esos pedidos, menos sus costos.</translation>
    </message>
    <message>
        <source>Customer asked</source>
        <translation>Lo pidió el cliente</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>Sin aceptar</translation>
    </message>
    <message>
        <source>Too busy</source>
        <translation>Saturado</translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation>Sin existencias</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>Sin repartidor</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicado</translation>
    </message>
    <message>
        <source>Customer absent</source>
        <translation>Cliente ausente</translation>
    </message>
    <message>
        <source>Wrong address</source>
        <translation>Dirección errónea</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation>Desasignar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Retener</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>%1, by hour of the day</source>
        <translation>%1, por hora del día</translation>
    </message>
    <message>
        <source>By zone</source>
        <translation>Por zona</translation>
    </message>
    <message>
        <source>By where the order was going</source>
        <translation>Según el destino del pedido</translation>
    </message>
    <message>
        <source>Couriers&apos; hours and pay belong to no zone or restaurant, so this filter leaves them out.</source>
        <translation>Las horas y el pago de los repartidores no pertenecen a ninguna zona ni restaurante, así que este filtro los omite.</translation>
    </message>
    <message>
        <source>The median and its spread, beside the share cancelled</source>
        <translation>La mediana y su dispersión, junto al porcentaje de cancelados</translation>
    </message>
    <message>
        <source>How they ended, by when they were placed</source>
        <translation>Cómo finalizaron, según cuándo se realizaron</translation>
    </message>
    <message>
        <source>How long deliveries took</source>
        <translation>Cuánto tardaron las entregas</translation>
    </message>
    <message>
        <source>Minutes from placing to the door</source>
        <translation>Minutos desde el pedido hasta la puerta</translation>
    </message>
    <message>
        <source>Why orders were cancelled</source>
        <translation>Por qué se cancelaron los pedidos</translation>
    </message>
    <message>
        <source>With rejected orders and failed deliveries</source>
        <translation>Incluye pedidos rechazados y entregas fallidas</translation>
    </message>
    <message>
        <source>Minutes by stage</source>
        <translation>Minutos por etapa</translation>
    </message>
    <message>
        <source>They add up to the mean click to door, beside the share cancelled</source>
        <translation>Suman la media de clic a puerta, junto al porcentaje de cancelados</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Orders for each trip and each courier hour</source>
        <translation>Pedidos por viaje y por hora de turno</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Ofertas</translation>
    </message>
    <message>
        <source>The share accepted, beside the share of orders that reached the open pool</source>
        <translation>El porcentaje aceptado, junto al de pedidos que llegaron a la lista abierta</translation>
    </message>
    <message>
        <source>Arrival estimates</source>
        <translation>Estimaciones de llegada</translation>
    </message>
    <message>
        <source>The mean miss, as shown at acceptance and at pickup</source>
        <translation>El error medio de lo mostrado al aceptar y al recoger</translation>
    </message>
    <message>
        <source>Ready estimates</source>
        <translation>Estimaciones de preparación</translation>
    </message>
    <message>
        <source>The mean miss, beside that of the restaurants&apos; own word</source>
        <translation>El error medio, junto al de lo prometido por los restaurantes</translation>
    </message>
    <message>
        <source>Minutes after the estimate at acceptance; below zero is sooner</source>
        <translation>Minutos después de la estimación al aceptar; si es negativo, antes</translation>
    </message>
    <message>
        <source>When orders arrived</source>
        <translation>Cuándo llegaron los pedidos</translation>
    </message>
    <message>
        <source>When food was ready</source>
        <translation>Cuándo estuvo lista la comida</translation>
    </message>
    <message>
        <source>Each restaurant</source>
        <translation>Cada restaurante</translation>
    </message>
    <message>
        <source>The busiest first</source>
        <translation>Los de más actividad primero</translation>
    </message>
    <message>
        <source>Of orders and of tables</source>
        <translation>De pedidos y de mesas</translation>
    </message>
    <message>
        <source>Preparation and waiting</source>
        <translation>Preparación y espera</translation>
    </message>
    <message>
        <source>Mean minutes, beside the rating</source>
        <translation>Minutos de media, junto a la valoración</translation>
    </message>
    <message>
        <source>Opening hours, tables&apos; bills and refused orders belong to no zone or courier, so this filter leaves them out.</source>
        <translation>Los horarios, las cuentas de mesas y los pedidos no admitidos no pertenecen a ninguna zona ni repartidor, así que este filtro los omite.</translation>
    </message>
    <message>
        <source>Each courier</source>
        <translation>Cada repartidor</translation>
    </message>
    <message>
        <source>Trips and pay</source>
        <translation>Viajes y pago</translation>
    </message>
    <message>
        <source>Pay is by when it was booked</source>
        <translation>El pago figura según cuándo se anotó</translation>
    </message>
    <message>
        <source>By kind of override</source>
        <translation>Por tipo de cambio manual</translation>
    </message>
    <message>
        <source>Minutes gained for each order; below zero is a cost</source>
        <translation>Minutos ganados por pedido; si es negativo, es un costo</translation>
    </message>
    <message>
        <source>Minutes gained</source>
        <translation>Minutos ganados</translation>
    </message>
    <message>
        <source>Over all the orders that overrides touched</source>
        <translation>En todos los pedidos afectados por cambios manuales</translation>
    </message>
    <message>
        <source>A gain is measured against a prediction, which has errors of its own: compare it with how much later than estimated all orders arrived.</source>
        <translation>La ganancia se mide frente a una predicción, que tiene sus propios errores: compárala con el retraso de todos los pedidos sobre lo estimado.</translation>
    </message>
    <message>
        <source>The field most_rows must be at least 1.</source>
        <translation>El campo most_rows debe ser al menos 1.</translation>
    </message>
    <message>
        <source>A report&apos;s days are dates such as 2026-12-01.</source>
        <translation>Los días de un informe son fechas como 2026-12-01.</translation>
    </message>
    <message>
        <source>The period ends before it begins.</source>
        <translation>El periodo termina antes de empezar.</translation>
    </message>
    <message>
        <source>A report covers at most %1 days.</source>
        <translation>Un informe abarca como máximo %1 días.</translation>
    </message>
    <message>
        <source>The hours are two different ones from 0 to 24.</source>
        <translation>Las horas deben ser dos distintas, de 0 a 24.</translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation>No existe esa zona.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>No existe ese restaurante.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>No existe ese repartidor.</translation>
    </message>
    <message>
        <source>The city&apos;s clocks skipped that day.</source>
        <translation>Ese día no existió en la ciudad por un cambio de horario.</translation>
    </message>
</context>
<context>
    <name>RestaurantNames</name>
    <message>
        <source>No restaurant is named &quot;%1&quot;. Correct the name, or add the restaurant first.</source>
        <translation>Ningún restaurante se llama &quot;%1&quot;. Corrige el nombre o añade primero el restaurante.</translation>
    </message>
    <message>
        <source> for %1</source>
        <translation> para %1</translation>
    </message>
    <message>
        <source>Several restaurants are named &quot;%1&quot;. Write %2.</source>
        <translation>Varios restaurantes se llaman &quot;%1&quot;. Escribe %2.</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source>A restaurant can import only for itself.</source>
        <translation>Un restaurante solo puede importar para sí mismo.</translation>
    </message>
    <message>
        <source>%1 has closed for good.</source>
        <translation>%1 ha cerrado definitivamente.</translation>
    </message>
</context>
<context>
    <name>Restaurants</name>
    <message>
        <source>A restaurant can act only for itself.</source>
        <translation>Un restaurante solo puede actuar en su propio nombre.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>No existe ese restaurante.</translation>
    </message>
    <message>
        <source>%1 has closed for good.</source>
        <translation>%1 ha cerrado definitivamente.</translation>
    </message>
    <message>
        <source>A restaurant needs a name.</source>
        <translation>El restaurante necesita un nombre.</translation>
    </message>
    <message>
        <source>The preparation time must be from zero to a day.</source>
        <translation>El tiempo de preparación debe estar entre cero y un día.</translation>
    </message>
    <message>
        <source>A business day must begin at a whole minute of the day.</source>
        <translation>La jornada debe empezar en un minuto exacto del día.</translation>
    </message>
    <message>
        <source>A restaurant can have %1 holidays. Remove some that are over.</source>
        <translation>Un restaurante puede tener %1 festivos. Quita algunos que ya hayan pasado.</translation>
    </message>
    <message>
        <source>Only an administrator can rename or move a restaurant.</source>
        <translation>Solo un administrador puede renombrar o mover un restaurante.</translation>
    </message>
    <message>
        <source>A pause must end in the future.</source>
        <translation>Una pausa debe terminar en el futuro.</translation>
    </message>
    <message>
        <source>Busy mode must end in the future.</source>
        <translation>El modo saturado debe terminar en el futuro.</translation>
    </message>
    <message>
        <source>A delay must be from a minute to three hours.</source>
        <translation>Una demora debe ser de entre un minuto y tres horas.</translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>There is no workspace in its place, so nothing is replaced.</source>
        <translation>No hay ningún espacio de trabajo en su lugar, así que no se reemplaza nada.</translation>
    </message>
    <message>
        <source>The file in its place cannot be read, so all that happened after the backup is lost. Customers erased and keys revoked since then come back. The file is kept under another name.</source>
        <translation>El archivo que hay en su lugar no se puede leer, así que se pierde todo lo ocurrido después de la copia. Vuelven los clientes borrados y las claves revocadas desde entonces. El archivo se conserva con otro nombre.</translation>
    </message>
    <message>
        <source>It replaces another workspace, whole. Orders in that one: %1.</source>
        <translation>Reemplaza por completo otro espacio de trabajo. Pedidos en ese: %1.</translation>
    </message>
    <message>
        <source>No order has changed since it was taken.</source>
        <translation>Ningún pedido ha cambiado desde que se hizo.</translation>
    </message>
    <message>
        <source>All that happened since is lost. Orders placed: %1. Changes in all: %2.</source>
        <translation>Se pierde todo lo ocurrido desde entonces. Pedidos realizados: %1. Cambios en total: %2.</translation>
    </message>
    <message>
        <source>The backup holds %1. Orders in it: %2.</source>
        <translation>La copia contiene %1. Pedidos en ella: %2.</translation>
    </message>
    <message>
        <source>These cities are not in it, and are removed: %1.</source>
        <translation>Estas ciudades no están en ella, y se eliminan: %1.</translation>
    </message>
    <message>
        <source>These cities cannot be reached, so what they lose is not known: %1.</source>
        <translation>No se puede acceder a estas ciudades, así que no se sabe qué pierden: %1.</translation>
    </message>
    <message>
        <source>What it replaces is kept as one more backup.</source>
        <translation>Lo que reemplaza se conserva como una copia de seguridad más.</translation>
    </message>
    <message>
        <source>Its records do not all agree. %1</source>
        <translation>No todos sus registros coinciden. %1</translation>
    </message>
    <message>
        <source>Waiting print jobs dropped: %1.</source>
        <translation>Trabajos de impresión en espera descartados: %1.</translation>
    </message>
    <message>
        <source>Keys revoked again: %1.</source>
        <translation>Claves revocadas de nuevo: %1.</translation>
    </message>
    <message>
        <source>Customers erased again: %1.</source>
        <translation>Clientes borrados de nuevo: %1.</translation>
    </message>
    <message>
        <source>Close these orders, and then erase their customers again: %1.</source>
        <translation>Cierra estos pedidos y luego vuelve a borrar a sus clientes: %1.</translation>
    </message>
    <message>
        <source>What was replaced is kept as %1.</source>
        <translation>Lo reemplazado se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 is running. Close every console and server of the workspace first.</source>
        <translation>%1 está en marcha. Primero cierra todas las consolas y los servidores del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Nothing was restored, since the workspace was changed meanwhile. Try again.</source>
        <translation>No se restauró nada, porque el espacio de trabajo cambió mientras tanto. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 is a shard of the workspace %2, and this is no backup of that shard.</source>
        <translation>%1 es un fragmento del espacio de trabajo %2, y esta no es una copia de ese fragmento.</translation>
    </message>
    <message>
        <source>Cannot set %1 aside: %2.</source>
        <translation>No se puede apartar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is the workspace itself. Name a backup.</source>
        <translation>%1 es el propio espacio de trabajo. Indica una copia de seguridad.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>Comparing it with the workspace</source>
        <translation>Comparándola con el espacio de trabajo</translation>
    </message>
    <message>
        <source>Readying the backup</source>
        <translation>Preparando la copia de seguridad</translation>
    </message>
    <message>
        <source>Backing up what it replaces</source>
        <translation>Copiando lo que reemplaza</translation>
    </message>
    <message>
        <source>Nothing was restored, since the workspace could not be backed up first. %1</source>
        <translation>No se restauró nada, porque no se pudo hacer antes una copia del espacio de trabajo. %1</translation>
    </message>
    <message>
        <source>Putting the backup in place</source>
        <translation>Poniendo la copia en su lugar</translation>
    </message>
    <message>
        <source>The restore was interrupted, and nothing was changed.</source>
        <translation>Se interrumpió la restauración y no se cambió nada.</translation>
    </message>
    <message>
        <source>%1 cannot be restored. %2</source>
        <translation>No se puede restaurar %1. %2</translation>
    </message>
    <message>
        <source>Reading the backup</source>
        <translation>Leyendo la copia de seguridad</translation>
    </message>
    <message>
        <source>It is damaged, or is no backup. Choose another.</source>
        <translation>Está dañada, o no es una copia de seguridad. Elige otra.</translation>
    </message>
    <message>
        <source>Checking the backup</source>
        <translation>Revisando la copia de seguridad</translation>
    </message>
    <message>
        <source>It holds no city.</source>
        <translation>No contiene ninguna ciudad.</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>Put on hold, since they may have been delivered: %1. Release or close each.</source>
        <translation>Retenidos, porque puede que ya se hayan entregado: %1. Libera o cierra cada uno.</translation>
    </message>
    <message>
        <source>Not yet accepted then, and cancelled once overdue: %1. They may have been made since, so ask the restaurant before you take one again.</source>
        <translation>Aún sin aceptar entonces, y cancelados al vencer su plazo: %1. Puede que se hayan preparado después, así que pregunta al restaurante antes de volver a tomar uno.</translation>
    </message>
    <message>
        <source>Live as they were then: %1. Close those that have ended.</source>
        <translation>En curso como entonces: %1. Cierra los que hayan terminado.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>A rating is from 1 to 5.</source>
        <translation>Una valoración va de 1 a 5.</translation>
    </message>
    <message>
        <source>This order&apos;s customer has been erased.</source>
        <translation>Se ha borrado al cliente de este pedido.</translation>
    </message>
    <message>
        <source>Staff have moderated this order&apos;s review, so it cannot be written again.</source>
        <translation>El personal ha moderado la reseña de este pedido, así que no se puede volver a escribir.</translation>
    </message>
    <message>
        <source>This order has no review.</source>
        <translation>Este pedido no tiene reseña.</translation>
    </message>
    <message>
        <source>Only a delivered order can be reviewed.</source>
        <translation>Solo se puede reseñar un pedido entregado.</translation>
    </message>
    <message>
        <source>This order has already been reviewed.</source>
        <translation>Este pedido ya tiene reseña.</translation>
    </message>
    <message>
        <source>Only the customer can change a rating. Staff can remove the review.</source>
        <translation>Solo el cliente puede cambiar una valoración. El personal puede quitar la reseña.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>No existe ese restaurante.</translation>
    </message>
</context>
<context>
    <name>Rota</name>
    <message>
        <source>A shift must end after it starts.</source>
        <translation>Un turno debe terminar después de empezar.</translation>
    </message>
    <message>
        <source>A shift cannot end in the past.</source>
        <translation>Un turno no puede terminar en el pasado.</translation>
    </message>
    <message>
        <source>A shift lasts %1 hours at most.</source>
        <translation>Un turno dura %1 horas como máximo.</translation>
    </message>
    <message>
        <source>A shift can be planned a year ahead at most.</source>
        <translation>Un turno se puede planificar con un año de antelación como máximo.</translation>
    </message>
    <message>
        <source>A shift can be planned for 1 to %1 weeks.</source>
        <translation>Un turno se puede planificar para entre 1 y %1 semanas.</translation>
    </message>
    <message>
        <source>%1 already has a shift at that time on %2.</source>
        <translation>%1 ya tiene un turno a esa hora el %2.</translation>
    </message>
    <message>
        <source>There is no such shift.</source>
        <translation>No existe ese turno.</translation>
    </message>
    <message>
        <source>That shift has begun. End it instead.</source>
        <translation>Ese turno ya ha empezado. Ciérralo en lugar de cancelarlo.</translation>
    </message>
    <message>
        <source>That shift is over or cancelled already.</source>
        <translation>Ese turno ya terminó o se canceló.</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Course %1 is still held. Fire that first.</source>
        <translation>El tiempo %1 sigue retenido. Márchalo primero.</translation>
    </message>
    <message>
        <source>Nothing of course %1 is held for table %2.</source>
        <translation>La mesa %2 no tiene nada retenido del tiempo %1.</translation>
    </message>
    <message>
        <source>A course is from 1 to 4.</source>
        <translation>Un tiempo va de 1 a 4.</translation>
    </message>
    <message>
        <source>Nothing of course %1 is still waiting for a cook.</source>
        <translation>Nada del tiempo %1 sigue esperando a un cocinero.</translation>
    </message>
    <message>
        <source>Name at least one item.</source>
        <translation>Indica al menos un artículo.</translation>
    </message>
    <message>
        <source>%1 has been cancelled.</source>
        <translation>Se ha cancelado %1.</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>%1 was first, and their route has changed.</source>
        <translation>%1 se adelantó, y su ruta ha cambiado.</translation>
    </message>
    <message>
        <source>%1 was first, and has changed the route of %2.</source>
        <translation>%1 se adelantó y ha cambiado la ruta de %2.</translation>
    </message>
    <message>
        <source>An arrival is at one restaurant or at one order&apos;s door.</source>
        <translation>Una llegada es a un restaurante o a la puerta de un pedido.</translation>
    </message>
    <message>
        <source>That door is not on this courier&apos;s route.</source>
        <translation>Esa puerta no está en la ruta de este repartidor.</translation>
    </message>
    <message>
        <source>%1 is not waiting for work.</source>
        <translation>%1 no está esperando trabajo.</translation>
    </message>
</context>
<context>
    <name>Routing</name>
    <message>
        <source>%1 is a shard of the workspace %2. Name that one instead, or make the shard the home with tiffin rehome.</source>
        <translation>%1 es un fragmento del espacio de trabajo %2. Indica ese, o convierte el fragmento en la base principal con tiffin rehome.</translation>
    </message>
    <message>
        <source>%1 has moved to another workspace; name it with --db %2.</source>
        <translation>%1 se ha trasladado a otro espacio de trabajo; indícalo con --db %2.</translation>
    </message>
    <message>
        <source>The workspace already has %1, as city %2.</source>
        <translation>El espacio de trabajo ya tiene %1, como ciudad %2.</translation>
    </message>
    <message>
        <source>%1 holds no city yet; add one with tiffin init.</source>
        <translation>%1 aún no contiene ninguna ciudad; añade una con tiffin init.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The workspace has no city %1; --city takes %2.</source>
        <translation>El espacio de trabajo no tiene la ciudad %1; --city admite %2.</translation>
    </message>
    <message>
        <source>The workspace has several cities; choose one with --city: %1.</source>
        <translation>El espacio de trabajo tiene varias ciudades; elige una con --city: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation>No se puede acceder a %1. %2</translation>
    </message>
    <message>
        <source>The route of %1 leads to %2, which does not hold it.</source>
        <translation>La ruta de %1 lleva a %2, que no la contiene.</translation>
    </message>
</context>
<context>
    <name>Rush</name>
    <message>
        <source>Orders can arrive for 1 to 10,080 minutes.</source>
        <translation>Los pedidos pueden llegar durante entre 1 y 10 080 minutos.</translation>
    </message>
    <message>
        <source>A simulated city can have 1 to 200,000 couriers.</source>
        <translation>Una ciudad simulada puede tener de 1 a 200 000 repartidores.</translation>
    </message>
    <message>
        <source>A simulated city can have 1 to 200,000 orders an hour.</source>
        <translation>Una ciudad simulada puede tener de 1 a 200 000 pedidos por hora.</translation>
    </message>
    <message>
        <source>The map has too few eateries, so the simulator added %1 along its streets.</source>
        <translation>El mapa tiene muy pocos locales de comida, así que el simulador añadió %1 en sus calles.</translation>
    </message>
    <message>
        <source>No road reaches %1 of the map&apos;s eateries, so the simulator left those out.</source>
        <translation>Ninguna calle llega a %1 de los locales de comida del mapa, así que el simulador los omitió.</translation>
    </message>
    <message>
        <source>The map has too few addresses, so the simulator added homes along its streets.</source>
        <translation>El mapa tiene muy pocas direcciones, así que el simulador añadió viviendas en sus calles.</translation>
    </message>
    <message>
        <source>The streets are real; the menus, prices and people are invented.</source>
        <translation>Las calles son reales; las cartas, los precios y las personas son inventados.</translation>
    </message>
    <message>
        <source>%1 is an invented city, made from seed %2.</source>
        <translation>%1 es una ciudad inventada, creada con la semilla %2.</translation>
    </message>
</context>
<context>
    <name>SavedPairings</name>
    <message>
        <source>Cannot write %1 (%2), so this console must sign in again next time.</source>
        <translation>No se puede escribir %1 (%2), así que esta consola tendrá que iniciar sesión de nuevo la próxima vez.</translation>
    </message>
</context>
<context>
    <name>ScratchFolder</name>
    <message>
        <source>Cannot make a folder in %1.</source>
        <translation>No se puede crear una carpeta en %1.</translation>
    </message>
</context>
<context>
    <name>ScreenMemory</name>
    <message>
        <source>This computer has no record of how %1 was opened. Open it again, and then switch this on.</source>
        <translation>Este equipo no tiene registro de cómo se abrió %1. Vuelve a abrirlo y luego activa esto.</translation>
    </message>
    <message>
        <source>Tiffin kitchen screen</source>
        <translation>Pantalla de cocina de Tiffin</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>No se puede eliminar %1: %2</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Together they would be more than 99 guests.</source>
        <translation>Juntos serían más de 99 comensales.</translation>
    </message>
    <message>
        <source>Table %1 is already this party&apos;s.</source>
        <translation>La mesa %1 ya es de este grupo.</translation>
    </message>
    <message>
        <source>That table is not this party&apos;s.</source>
        <translation>Esa mesa no es de este grupo.</translation>
    </message>
    <message>
        <source>Table %1 is the party&apos;s only one.</source>
        <translation>La mesa %1 es la única del grupo.</translation>
    </message>
    <message>
        <source>Table %1 has ordered %2. Make its bill, or cancel what was not served.</source>
        <translation>La mesa %1 ha pedido %2. Haz su cuenta o cancela lo que no se sirvió.</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>%1 has 100 keys already. Revoke one first.</source>
        <translation>%1 ya tiene 100 claves. Revoca una primero.</translation>
    </message>
    <message>
        <source>%1 has no login, so a password would open nothing.</source>
        <translation>%1 no tiene usuario, así que una contraseña no abriría nada.</translation>
    </message>
    <message>
        <source>The field hash is not Argon2id with 64 MB, 2 passes and 1 lane.</source>
        <translation>El campo hash no es Argon2id con 64 MB, 2 pasadas y 1 carril.</translation>
    </message>
    <message>
        <source>The password has just been changed.</source>
        <translation>La contraseña se acaba de cambiar.</translation>
    </message>
    <message>
        <source>There is no such key. It may be revoked already.</source>
        <translation>No existe esa clave. Puede que ya esté revocada.</translation>
    </message>
    <message>
        <source>There is no such account.</source>
        <translation>No existe esa cuenta.</translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>Un archivo SQLite o una URL postgresql://</translation>
    </message>
    <message>
        <source>Plain HTTP on loopback, and TLS on any other address. Port 0 takes a free one</source>
        <translation>HTTP sin cifrar en loopback, y TLS en cualquier otra dirección. El puerto 0 toma uno libre</translation>
    </message>
    <message>
        <source>What links and QR codes start with</source>
        <translation>Con qué empiezan los enlaces y los códigos QR</translation>
    </message>
    <message>
        <source>Speak TLS with a generated certificate, on loopback too</source>
        <translation>Usar TLS con un certificado generado, también en loopback</translation>
    </message>
    <message>
        <source>Speak TLS with this certificate and its chain</source>
        <translation>Usar TLS con este certificado y su cadena</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key</source>
        <translation>La clave privada del certificado</translation>
    </message>
    <message>
        <source>Speak plain HTTP to a proxy, and believe its X-Forwarded-For</source>
        <translation>Usar HTTP sin cifrar con un proxy y confiar en su X-Forwarded-For</translation>
    </message>
    <message>
        <source>Serve only this city</source>
        <translation>Servir solo esta ciudad</translation>
    </message>
    <message>
        <source>Print the addresses as one JSON object once it listens</source>
        <translation>Mostrar las direcciones como un objeto JSON cuando empiece a escuchar</translation>
    </message>
    <message>
        <source>--listen takes HOST:PORT, such as 127.0.0.1:8470.</source>
        <translation>--listen admite HOST:PORT, como 127.0.0.1:8470.</translation>
    </message>
    <message>
        <source>--public-url takes an address with no path, such as https://orders.example.com.</source>
        <translation>--public-url admite una dirección sin ruta, como https://orders.example.com.</translation>
    </message>
    <message>
        <source>--certificate and --key go together.</source>
        <translation>--certificate y --key van juntos.</translation>
    </message>
    <message>
        <source>Behind a proxy, the certificate is the proxy&apos;s.</source>
        <translation>Detrás de un proxy, el certificado es el del proxy.</translation>
    </message>
    <message>
        <source>No city runs that could say where to listen; give --listen.</source>
        <translation>No hay ninguna ciudad en marcha que indique dónde escuchar; usa --listen.</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>Escuchando en %1</translation>
    </message>
    <message>
        <source>Links start with %1</source>
        <translation>Los enlaces empiezan por %1</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint is %1</source>
        <translation>La huella SHA-256 del certificado es %1</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>Indica la base de datos con --db.</translation>
    </message>
    <message>
        <source>Runs the engine without a window, for screens, phones and other systems</source>
        <translation>Ejecuta el motor sin ventana, para pantallas, teléfonos y otros sistemas</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The map has no street that both bicycles and cars can use.</source>
        <translation>El mapa no tiene ninguna calle que puedan usar tanto bicicletas como autos.</translation>
    </message>
</context>
<context>
    <name>ShardWatch</name>
    <message>
        <source>The database %1 does not answer.</source>
        <translation>La base de datos %1 no responde.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The port must be from 1 to 65535.</source>
        <translation>El puerto debe estar entre 1 y 65535.</translation>
    </message>
    <message>
        <source>Give the address by which phones and screens reach this computer, such as https://orders.example.com.</source>
        <translation>Indica la dirección por la que los teléfonos y las pantallas acceden a este equipo, como https://orders.example.com.</translation>
    </message>
    <message>
        <source>The public address must start with https://, since keys and customers&apos; details travel by it.</source>
        <translation>La dirección pública debe empezar por https://, porque por ella viajan claves y datos de clientes.</translation>
    </message>
    <message>
        <source>The public address may have only a host and a port, with no path.</source>
        <translation>La dirección pública solo puede tener un host y un puerto, sin ruta.</translation>
    </message>
    <message>
        <source>Choose both the certificate&apos;s file and its key&apos;s.</source>
        <translation>Elige tanto el archivo del certificado como el de su clave.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>It is a folder. Choose a CSV or XLSX file.</source>
        <translation>Es una carpeta. Elige un archivo CSV o XLSX.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>No se puede abrir: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB. Split it into smaller files.</source>
        <translation>Supera el límite de %1 MB. Divídelo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>It is %1. Save the table as CSV or XLSX.</source>
        <translation>Es %1. Guarda la tabla como CSV o XLSX.</translation>
    </message>
    <message>
        <source>It is encrypted. Save a copy without a password, and import that.</source>
        <translation>Está cifrado. Guarda una copia sin contraseña e importa esa.</translation>
    </message>
    <message>
        <source>an old Excel workbook (.xls) or another old Office file</source>
        <translation>un libro antiguo de Excel (.xls) u otro archivo antiguo de Office</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>un documento PDF</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation>Está comprimido. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>a web page or XML</source>
        <translation>una página web o XML</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>rich text (RTF)</source>
        <translation>texto enriquecido (RTF)</translation>
    </message>
    <message>
        <source>neither text nor a workbook</source>
        <translation>algo distinto de un texto o un libro</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>No se puede leer %1. %2</translation>
    </message>
    <message>
        <source>It is empty. Save or export the table again.</source>
        <translation>Está vacío. Vuelve a guardar o exportar la tabla.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns or %2 million cells. Copy the table to a file of its own.</source>
        <translation>Supera el límite de %1 columnas o %2 millones de celdas. Copia la tabla a un archivo propio.</translation>
    </message>
</context>
<context>
    <name>Shifts</name>
    <message>
        <source>A shift cannot end in the past.</source>
        <translation>Un turno no puede terminar en el pasado.</translation>
    </message>
    <message>
        <source>Only a dispatcher can sign a courier on by voice.</source>
        <translation>Solo un despachador puede iniciar el turno de un repartidor por voz.</translation>
    </message>
    <message>
        <source>A courier who works by voice needs a place to start from.</source>
        <translation>Un repartidor que trabaja por voz necesita un lugar de partida.</translation>
    </message>
    <message>
        <source>Only a courier who works by voice is given a place. Others report their own.</source>
        <translation>Solo se ubica a un repartidor que trabaja por voz. Los demás envían su posición.</translation>
    </message>
    <message>
        <source>The place is not a latitude and longitude.</source>
        <translation>El lugar no es una latitud y una longitud.</translation>
    </message>
    <message>
        <source>%1 is not on shift.</source>
        <translation>%1 no está en turno.</translation>
    </message>
    <message>
        <source>A break lasts from a minute to %1 hours.</source>
        <translation>Un descanso dura de un minuto a %1 horas.</translation>
    </message>
</context>
<context>
    <name>SideTrips</name>
    <message>
        <source>There is no such side trip.</source>
        <translation>No existe ese viaje extra.</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>%1 does not answer as Tiffin does.</source>
        <translation>%1 no responde como lo hace Tiffin.</translation>
    </message>
    <message>
        <source>Another computer&apos;s address must start with https://, or anyone on the way could read what is sent.</source>
        <translation>La dirección de otro equipo debe empezar por https://; si no, cualquiera en el camino podría leer lo que se envía.</translation>
    </message>
    <message>
        <source>Console on %1</source>
        <translation>Consola en %1</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>How long orders arrive (default 60, or a whole recorded day)</source>
        <translation>Durante cuánto tiempo llegan pedidos (por defecto, 60, o todo un día grabado)</translation>
    </message>
    <message>
        <source>Keep the day in this new SQLite file or postgresql:// database</source>
        <translation>Guardar el día en este nuevo archivo SQLite o base de datos postgresql://</translation>
    </message>
    <message>
        <source>Run in real time through these servers, in the empty city whose administrator&apos;s key is in TIFFIN_KEY</source>
        <translation>Ejecutar en tiempo real a través de estos servidores, en la ciudad vacía cuya clave de administrador está en TIFFIN_KEY</translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation>Mostrar las cifras como un objeto JSON</translation>
    </message>
    <message>
        <source>The simulation was interrupted.</source>
        <translation>Se interrumpió la simulación.</translation>
    </message>
    <message>
        <source>Minute %1, live orders: %2</source>
        <translation>Minuto %1, pedidos activos: %2</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>Orders placed</source>
        <translation>Pedidos realizados</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregados</translation>
    </message>
    <message>
        <source>Cancelled, rejected or failed</source>
        <translation>Cancelados, rechazados o fallidos</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Aún abiertos</translation>
    </message>
    <message>
        <source>Click to door, mean</source>
        <translation>De clic a puerta, media</translation>
    </message>
    <message>
        <source>Click to door, 90th percentile</source>
        <translation>De clic a puerta, percentil 90</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>Pedidos/viaje</translation>
    </message>
    <message>
        <source>Accepted without the open pool</source>
        <translation>Aceptados sin la lista abierta</translation>
    </message>
    <message>
        <source>Estimate&apos;s median error</source>
        <translation>Error mediano de la estimación</translation>
    </message>
    <message>
        <source>Tick, 99th percentile</source>
        <translation>Ciclo, percentil 99</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Log digest</source>
        <translation>Hash del registro</translation>
    </message>
    <message>
        <source>--%1 does not go with --connect.</source>
        <translation>--%1 no es compatible con --connect.</translation>
    </message>
    <message>
        <source>--connect needs an administrator&apos;s key in the variable TIFFIN_KEY.</source>
        <translation>--connect necesita una clave de administrador en la variable TIFFIN_KEY.</translation>
    </message>
    <message>
        <source>Cannot store the day (%1). %2</source>
        <translation>No se puede guardar el día (%1). %2</translation>
    </message>
    <message>
        <source>Runs a simulated city without a window, until its orders are finished</source>
        <translation>Ejecuta una ciudad simulada sin ventana, hasta que finalizan sus pedidos</translation>
    </message>
    <message>
        <source>The simulator needs an administrator&apos;s key of %1.</source>
        <translation>El simulador necesita una clave de administrador de %1.</translation>
    </message>
    <message>
        <source>%1 has restaurants or couriers, which may be real; simulate in a new city.</source>
        <translation>%1 tiene restaurantes o repartidores, que pueden ser reales; simula en una ciudad nueva.</translation>
    </message>
    <message>
        <source>%1 has no street map; make a city with tiffin init --invent 1 or --osm.</source>
        <translation>%1 no tiene mapa de calles; crea una ciudad con tiffin init --invent 1 o --osm.</translation>
    </message>
    <message>
        <source>Now through %1.</source>
        <translation>Ahora a través de %1.</translation>
    </message>
    <message>
        <source>The link has dropped.</source>
        <translation>Se ha cortado la conexión.</translation>
    </message>
    <message>
        <source>Simulating %1 through %2.</source>
        <translation>Simulando %1 a través de %2.</translation>
    </message>
</context>
<context>
    <name>SimulatedDay</name>
    <message>
        <source>The database %1 already holds a city; name a new one for a simulation.</source>
        <translation>La base de datos %1 ya contiene una ciudad; indica una nueva para la simulación.</translation>
    </message>
</context>
<context>
    <name>SimulatedDrills</name>
    <message>
        <source>That drill is already running.</source>
        <translation>Ese simulacro ya está en curso.</translation>
    </message>
    <message>
        <source>No simulated kitchen is open.</source>
        <translation>No hay ninguna cocina simulada abierta.</translation>
    </message>
    <message>
        <source>This map has no bridge or street that couriers use.</source>
        <translation>Este mapa no tiene ningún puente ni calle que usen los repartidores.</translation>
    </message>
</context>
<context>
    <name>SlipActions</name>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>It waits for %1, which has stopped.</source>
        <translation>Espera a %1, que se ha detenido.</translation>
    </message>
    <message>
        <source>Queued for %1.</source>
        <translation>En cola para %1.</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
</context>
<context>
    <name>SlipPainting</name>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>COPY</source>
        <translation>COPIA</translation>
    </message>
    <message>
        <source>It may have printed before</source>
        <translation>Puede que ya se haya impreso</translation>
    </message>
    <message>
        <source>Test print</source>
        <translation>Impresión de prueba</translation>
    </message>
    <message>
        <source>TEST</source>
        <translation>PRUEBA</translation>
    </message>
    <message>
        <source>If the width is right, these arrows are on one line and reach both edges:</source>
        <translation>Si el ancho es correcto, estas flechas están en una línea y llegan a ambos bordes:</translation>
    </message>
    <message>
        <source>If the code page is right, these are three pairs of letters:</source>
        <translation>Si la página de códigos es correcta, estos son tres pares de letras:</translation>
    </message>
    <message>
        <source>Other writing prints as an image:</source>
        <translation>Otras escrituras se imprimen como imagen:</translation>
    </message>
</context>
<context>
    <name>SlowQueries</name>
    <message>
        <source>Too many long queries are waiting. Try again in a moment.</source>
        <translation>Hay demasiadas consultas largas en espera. Inténtalo de nuevo en un momento.</translation>
    </message>
</context>
<context>
    <name>Sockets</name>
    <message>
        <source>Tiffin cannot listen on port %2 of %1: %3.</source>
        <translation>Tiffin no puede escuchar en el puerto %2 de %1: %3.</translation>
    </message>
    <message>
        <source>Stop the program that has the port, or choose another.</source>
        <translation>Detén el programa que usa el puerto, o elige otro.</translation>
    </message>
    <message>
        <source>Choose a port over 1023.</source>
        <translation>Elige un puerto mayor que 1023.</translation>
    </message>
    <message>
        <source>Choose an address of this machine, or 0.0.0.0 for all of them.</source>
        <translation>Elige una dirección de este equipo, o 0.0.0.0 para todas.</translation>
    </message>
    <message>
        <source>%1 is not an address or a known host name.</source>
        <translation>%1 no es una dirección ni un nombre de host conocido.</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made for the solution.</source>
        <translation>No se puede crear la carpeta %1 para la solución.</translation>
    </message>
</context>
<context>
    <name>Statement</name>
    <message>
        <source>Statement</source>
        <translation>Extracto</translation>
    </message>
    <message>
        <source>Handed in by the courier</source>
        <translation>Entregado por el repartidor</translation>
    </message>
    <message>
        <source>The courier hands in</source>
        <translation>El repartidor entrega</translation>
    </message>
    <message>
        <source>Paid to the courier</source>
        <translation>Pagado al repartidor</translation>
    </message>
    <message>
        <source>The courier is owed</source>
        <translation>Se debe al repartidor</translation>
    </message>
    <message numerus="yes">
        <source>%n trip(s)</source>
        <translation>
            <numerusform>%Ln viaje</numerusform>
            <numerusform>%Ln viajes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bonos</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Propinas</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Correcciones</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Less the cash held</source>
        <translation>Menos el efectivo en mano</translation>
    </message>
    <message>
        <source>Latest entries</source>
        <translation>Últimos movimientos</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>held</source>
        <translation>en mano</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Viaje</translation>
    </message>
    <message numerus="yes">
        <source>Waited %n min</source>
        <translation>
            <numerusform>Esperó %Ln min</numerusform>
            <numerusform>Esperó %Ln min</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to the least pay</source>
        <translation>Hasta el pago mínimo</translation>
    </message>
    <message>
        <source>Took it back, %1</source>
        <translation>Devolución, %1</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bono</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Propina</translation>
    </message>
    <message>
        <source>Pay corrected</source>
        <translation>Pago corregido</translation>
    </message>
    <message>
        <source>Cash taken</source>
        <translation>Efectivo cobrado</translation>
    </message>
    <message>
        <source>Cash corrected</source>
        <translation>Efectivo corregido</translation>
    </message>
</context>
<context>
    <name>Stations</name>
    <message>
        <source>A station needs a name.</source>
        <translation>La estación necesita un nombre.</translation>
    </message>
    <message>
        <source>There is already a station named %1.</source>
        <translation>Ya hay una estación llamada %1.</translation>
    </message>
    <message>
        <source>A print-only station needs a printer.</source>
        <translation>Una estación de solo impresión necesita una impresora.</translation>
    </message>
    <message>
        <source>This restaurant has no such printer.</source>
        <translation>Este restaurante no tiene esa impresora.</translation>
    </message>
    <message>
        <source>Only another station of the same kitchen can take over from %1.</source>
        <translation>Solo otra estación de la misma cocina puede sustituir a %1.</translation>
    </message>
    <message>
        <source>There is no such station.</source>
        <translation>No existe esa estación.</translation>
    </message>
    <message>
        <source>That is another restaurant&apos;s kitchen.</source>
        <translation>Esa es la cocina de otro restaurante.</translation>
    </message>
    <message>
        <source>%1 still makes %2. Choose the station that takes over its dishes.</source>
        <translation>%1 aún prepara %2. Elige la estación que se hará cargo de sus platos.</translation>
    </message>
</context>
<context>
    <name>SteppingIn</name>
    <message>
        <source>A message needs some words.</source>
        <translation>El mensaje necesita texto.</translation>
    </message>
    <message>
        <source>Name at least one courier.</source>
        <translation>Indica al menos un repartidor.</translation>
    </message>
    <message>
        <source>The city needs a mode. Only a zone can go without.</source>
        <translation>La ciudad necesita un modo. Solo una zona puede no tenerlo.</translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation>No existe esa zona.</translation>
    </message>
</context>
<context>
    <name>StockNames</name>
    <message>
        <source>Kitchen</source>
        <translation>Cocina</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Administrador</translation>
    </message>
    <message>
        <source>First key</source>
        <translation>Primera clave</translation>
    </message>
    <message>
        <source>Short of couriers</source>
        <translation>Faltan repartidores</translation>
    </message>
    <message>
        <source>Erased with a customer</source>
        <translation>Borrado junto con un cliente</translation>
    </message>
    <message>
        <source>Customer care</source>
        <translation>Atención al cliente</translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© colaboradores de OpenStreetMap</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>The database refused the change: %1.</source>
        <translation>La base de datos rechazó el cambio: %1.</translation>
    </message>
    <message>
        <source>The database does not answer: %1.</source>
        <translation>La base de datos no responde: %1.</translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database&apos;s disk is full. Free some space on it, or raise its quota.</source>
        <translation>No se puede guardar nada porque el disco de la base de datos está lleno. Libera espacio o aumenta su cuota.</translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database is read-only. Let Tiffin write to its files and their folder.</source>
        <translation>No se puede guardar nada porque la base de datos es de solo lectura. Permite que Tiffin escriba en sus archivos y su carpeta.</translation>
    </message>
    <message>
        <source>The database is damaged (%1), so nothing more is saved in it. Restore the latest backup with tiffin restore.</source>
        <translation>La base de datos está dañada (%1), así que no se guarda nada más en ella. Restaura la última copia de seguridad con tiffin restore.</translation>
    </message>
    <message>
        <source>The database failed: %1.</source>
        <translation>La base de datos falló: %1.</translation>
    </message>
    <message>
        <source>Cannot open the database %1: it is damaged (%2). It was left as it is. If it was a workspace, restore the latest backup with tiffin restore.</source>
        <translation>No se puede abrir la base de datos %1: está dañada (%2). Se dejó como estaba. Si era un espacio de trabajo, restaura la última copia de seguridad con tiffin restore.</translation>
    </message>
    <message>
        <source>Cannot open the database %1. %2</source>
        <translation>No se puede abrir la base de datos %1. %2</translation>
    </message>
    <message>
        <source>Cannot open the database %1: %2.</source>
        <translation>No se puede abrir la base de datos %1: %2.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>only SQLite files and postgresql:// URLs are known</source>
        <translation>solo se admiten archivos SQLite y URL postgresql://</translation>
    </message>
    <message>
        <source>it is a folder; name a file</source>
        <translation>es una carpeta; indica un archivo</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>%1 is already open under another name, such as a hard link. Use the name by which it was opened.</source>
        <translation>%1 ya está abierto con otro nombre, como un enlace duro. Usa el nombre con el que se abrió.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>No se puede bloquear %1: %2.</translation>
    </message>
    <message>
        <source>it holds another program&apos;s tables</source>
        <translation>contiene tablas de otro programa</translation>
    </message>
    <message>
        <source>it holds no Tiffin workspace</source>
        <translation>no contiene ningún espacio de trabajo de Tiffin</translation>
    </message>
    <message>
        <source>a later Tiffin wrote it, so upgrade this one</source>
        <translation>la escribió un Tiffin más reciente, así que actualiza este</translation>
    </message>
    <message>
        <source>%1 was not upgraded, since it could not be backed up first. %2</source>
        <translation>No se actualizó %1, porque no se pudo hacer antes una copia de seguridad. %2</translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database&apos;s file was moved, replaced or deleted while it was open. Put it back, or close Tiffin and open it where it is now. If it is gone, restore a backup.</source>
        <translation>No se puede guardar nada porque el archivo de la base de datos se movió, se sustituyó o se eliminó mientras estaba abierto. Devuélvelo a su sitio, o cierra Tiffin y ábrelo donde esté ahora. Si ya no existe, restaura una copia de seguridad.</translation>
    </message>
</context>
<context>
    <name>Storefront</name>
    <message>
        <source>No orders are taken here.</source>
        <translation>Aquí no se aceptan pedidos.</translation>
    </message>
    <message>
        <source>A delivery needs an address for the courier to read.</source>
        <translation>Una entrega necesita una dirección que pueda leer el repartidor.</translation>
    </message>
    <message>
        <source>That restaurant takes no orders here.</source>
        <translation>Ese restaurante no acepta pedidos aquí.</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>Waiting to be accepted</source>
        <translation>Esperando aceptación</translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translation>En la cocina</translation>
    </message>
    <message>
        <source>Waiting for a courier</source>
        <translation>Esperando repartidor</translation>
    </message>
    <message>
        <source>Offers turned down</source>
        <translation>Ofertas declinadas</translation>
    </message>
    <message>
        <source>Held by a dispatcher</source>
        <translation>Retenido por un despachador</translation>
    </message>
    <message>
        <source>With another courier</source>
        <translation>Con otro repartidor</translation>
    </message>
    <message>
        <source>Courier&apos;s earlier stops</source>
        <translation>Paradas previas del repartidor</translation>
    </message>
    <message>
        <source>Ride to the restaurant</source>
        <translation>Trayecto al restaurante</translation>
    </message>
    <message>
        <source>At the restaurant</source>
        <translation>En el restaurante</translation>
    </message>
    <message>
        <source>Other stops</source>
        <translation>Otras paradas</translation>
    </message>
    <message>
        <source>The last ride</source>
        <translation>El último trayecto</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>En la puerta</translation>
    </message>
    <message>
        <source>Promised too soon</source>
        <translation>Plazo demasiado corto</translation>
    </message>
    <message>
        <source>Mainly, the restaurant took %1 too long to accept it.</source>
        <translation>Sobre todo, el restaurante tardó %1 de más en aceptarlo.</translation>
    </message>
    <message>
        <source>Mainly, the kitchen ran %1 past the time that it first promised.</source>
        <translation>Sobre todo, la cocina se pasó %1 de la hora que prometió al principio.</translation>
    </message>
    <message>
        <source>Mainly, the food stood ready for %1 with no courier to take it.</source>
        <translation>Sobre todo, la comida estuvo lista %1 sin repartidor que la llevara.</translation>
    </message>
    <message>
        <source>Mainly, couriers declined it or did not answer, while the food stood ready for %1.</source>
        <translation>Sobre todo, los repartidores lo declinaron o no respondieron, y la comida estuvo lista %1.</translation>
    </message>
    <message>
        <source>Mainly, a dispatcher held it for %1 after the food was ready.</source>
        <translation>Sobre todo, un despachador lo retuvo %1 con la comida ya lista.</translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 for a courier who then lost the order.</source>
        <translation>Sobre todo, la comida lista esperó %1 a un repartidor que luego perdió el pedido.</translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 while its courier made earlier stops.</source>
        <translation>Sobre todo, la comida lista esperó %1 mientras su repartidor hacía paradas previas.</translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 while its courier rode to the restaurant.</source>
        <translation>Sobre todo, la comida lista esperó %1 mientras su repartidor iba al restaurante.</translation>
    </message>
    <message>
        <source>Mainly, the hand-over at the restaurant took %1 longer than usual.</source>
        <translation>Sobre todo, la recogida en el restaurante tardó %1 más de lo habitual.</translation>
    </message>
    <message>
        <source>Mainly, it spent %1 in the bag while its courier made other stops.</source>
        <translation>Sobre todo, pasó %1 en la mochila mientras su repartidor hacía otras paradas.</translation>
    </message>
    <message>
        <source>Mainly, the ride to the door took %1 longer than planned.</source>
        <translation>Sobre todo, el trayecto hasta la puerta tardó %1 más de lo previsto.</translation>
    </message>
    <message>
        <source>Mainly, the hand-over at the door took %1 longer than usual.</source>
        <translation>Sobre todo, la entrega en la puerta tardó %1 más de lo habitual.</translation>
    </message>
    <message>
        <source>Mainly, it was promised too soon: cooking and riding as planned take %1 more than it was given.</source>
        <translation>Sobre todo, se prometió un plazo demasiado corto: cocinar y viajar según lo previsto lleva %1 más de lo que se le dio.</translation>
    </message>
    <message>
        <source>It was not late: it ended %1 before its time.</source>
        <translation>No se atrasó: finalizó %1 antes de su hora.</translation>
    </message>
    <message>
        <source>It was on time, with %1 to spare.</source>
        <translation>Llegó a tiempo, con %1 de margen.</translation>
    </message>
    <message>
        <source>It is not late yet: %1 of its time is left.</source>
        <translation>Aún no va atrasado: le quedan %1 de plazo.</translation>
    </message>
</context>
<context>
    <name>Supply</name>
    <message>
        <source>Name at least one order.</source>
        <translation>Indica al menos un pedido.</translation>
    </message>
    <message>
        <source>Order %1 is on hold. Release it first.</source>
        <translation>El pedido %1 está retenido. Libéralo primero.</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Seat a party</source>
        <translation>Sentar a un grupo</translation>
    </message>
    <message>
        <source>Table ready</source>
        <translation>Mesa lista</translation>
    </message>
    <message>
        <source>Take a round</source>
        <translation>Tomar una ronda</translation>
    </message>
    <message>
        <source>Serve what is ready</source>
        <translation>Servir lo que está listo</translation>
    </message>
    <message>
        <source>Fire the next course</source>
        <translation>Marchar el siguiente tiempo</translation>
    </message>
    <message>
        <source>Hold the next course</source>
        <translation>Retener el siguiente tiempo</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Answer the call</source>
        <translation>Atender la llamada</translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation>Mover el grupo</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Unir una mesa</translation>
    </message>
    <message>
        <source>Give up this table</source>
        <translation>Dejar esta mesa</translation>
    </message>
    <message>
        <source>Guests and notes</source>
        <translation>Comensales y notas</translation>
    </message>
    <message>
        <source>Left with nothing to pay</source>
        <translation>Se fue sin nada que pagar</translation>
    </message>
    <message>
        <source>Guest link and tablets</source>
        <translation>Enlace de mesa y tabletas</translation>
    </message>
    <message>
        <source>Next table that is waiting</source>
        <translation>Siguiente mesa en espera</translation>
    </message>
    <message>
        <source>New booking</source>
        <translation>Nueva reserva</translation>
    </message>
    <message>
        <source>Edit the floor plan</source>
        <translation>Editar el plano</translation>
    </message>
</context>
<context>
    <name>TableChoice</name>
    <message>
        <source>restaurants, menu, couriers or orders</source>
        <translation>restaurants, menu, couriers u orders</translation>
    </message>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>Un archivo SQLite o una URL postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>La ciudad, si el espacio de trabajo tiene varias</translation>
    </message>
    <message>
        <source>KIND is restaurants, menu, couriers or orders, not &apos;%1&apos;.</source>
        <translation>KIND es restaurants, menu, couriers u orders, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--restaurant is for a menu or orders.</source>
        <translation>--restaurant es para menu u orders.</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>Indica la base de datos con --db.</translation>
    </message>
</context>
<context>
    <name>TableFiles</name>
    <message>
        <source>Choose a table</source>
        <translation>Elegir mesa</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.xlsx *.xlsm)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
</context>
<context>
    <name>TableShaping</name>
    <message>
        <source>The table has more than the limit of %L1 rows. Split it into smaller files.</source>
        <translation>La tabla supera el límite de %L1 filas. Divídela en archivos más pequeños.</translation>
    </message>
    <message>
        <source>Both &quot;%1&quot; and &quot;%2&quot; could be the column %3. Say which it is, or remove the other.</source>
        <translation>Tanto &quot;%1&quot; como &quot;%2&quot; podrían ser la columna %3. Indica cuál es, o quita la otra.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than 1,000 characters. Shorten it.</source>
        <translation>&quot;%1&quot; tiene más de 1000 caracteres. Acórtalo.</translation>
    </message>
    <message>
        <source>The price is read as %1, and &quot;%2&quot; as %3. If the price is %4, put quotation marks around it.</source>
        <translation>El precio se lee como %1, y &quot;%2&quot; como %3. Si el precio es %4, ponlo entre comillas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a formula with no saved value. Open the workbook in a spreadsheet and save it again.</source>
        <translation>&quot;%1&quot; es una fórmula sin valor guardado. Abre el libro en una hoja de cálculo y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the spreadsheet error %2.</source>
        <translation>&quot;%1&quot; contiene el error de hoja de cálculo %2.</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header %2. Put quotation marks around a cell that holds the separator, such as &quot;12,50&quot;.</source>
        <translation>La fila tiene %1 celdas y el encabezado, %2. Pon entre comillas las celdas que contengan el separador, como &quot;12,50&quot;.</translation>
    </message>
    <message>
        <source>The last row is a total, so it is left out.</source>
        <translation>La última fila es un total, así que se omite.</translation>
    </message>
</context>
<context>
    <name>TableWording</name>
    <message>
        <source>Import restaurants</source>
        <translation>Importar restaurantes</translation>
    </message>
    <message>
        <source>Import a menu</source>
        <translation>Importar una carta</translation>
    </message>
    <message>
        <source>Import couriers</source>
        <translation>Importar repartidores</translation>
    </message>
    <message>
        <source>Import orders</source>
        <translation>Importar pedidos</translation>
    </message>
    <message>
        <source>Export restaurants</source>
        <translation>Exportar restaurantes</translation>
    </message>
    <message>
        <source>Export the menu</source>
        <translation>Exportar la carta</translation>
    </message>
    <message>
        <source>Export couriers</source>
        <translation>Exportar repartidores</translation>
    </message>
    <message>
        <source>Export orders</source>
        <translation>Exportar pedidos</translation>
    </message>
    <message>
        <source>Each row needs a name, and an address or lat and lon. It may have a phone and opening hours.</source>
        <translation>Cada fila necesita un nombre y una dirección, o lat y lon. Puede tener teléfono y horario.</translation>
    </message>
    <message>
        <source>Each row needs a name and a price. It may have a category, a station and a stock. Square&apos;s and Loyverse&apos;s item exports work as they are.</source>
        <translation>Cada fila necesita un nombre y un precio. Puede tener categoría, estación y existencias. Las exportaciones de artículos de Square y Loyverse sirven tal cual.</translation>
    </message>
    <message>
        <source>Each row needs a name and a phone. It may have a vehicle, a capacity and a device id.</source>
        <translation>Cada fila necesita un nombre y un teléfono. Puede tener vehículo, capacidad e id de dispositivo.</translation>
    </message>
    <message>
        <source>Each row needs a customer, a phone, and an address or lat and lon. It may have items, a due time, a reference, notes and a payment.</source>
        <translation>Cada fila necesita un cliente, un teléfono y una dirección, o lat y lon. Puede tener artículos, hora de entrega, referencia, notas y pago.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitud</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Device id</source>
        <translation>Id de dispositivo</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>TableWriting</name>
    <message>
        <source>Writing the file</source>
        <translation>Escribiendo el archivo</translation>
    </message>
    <message>
        <source>Writing was cancelled.</source>
        <translation>Se canceló la escritura.</translation>
    </message>
    <message>
        <source>Cannot put the workbook together in %1. Make room there, or export as CSV.</source>
        <translation>No se puede generar el libro en %1. Libera espacio allí o exporta como CSV.</translation>
    </message>
    <message>
        <source>A workbook holds about a million rows. Export as CSV.</source>
        <translation>En un libro cabe cerca de un millón de filas. Exporta como CSV.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv or .xlsx.</source>
        <translation>El nombre del archivo debe terminar en .csv o .xlsx.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>address (or lat and lon)</source>
        <translation>address (o lat y lon)</translation>
    </message>
    <message>
        <source>No column is known as %1. Add it, or say which column it is.</source>
        <translation>Ninguna columna se reconoce como %1. Añádela o indica qué columna es.</translation>
    </message>
    <message>
        <source>, nor as </source>
        <translation>, ni como </translation>
    </message>
    <message>
        <source>The file does not say which restaurant it is for. Choose the restaurant, or add a column named restaurant.</source>
        <translation>El archivo no indica para qué restaurante es. Elige el restaurante o añade una columna llamada restaurant.</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>añadidas: %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>cambiadas: %1</translation>
    </message>
    <message>
        <source>%1 already there</source>
        <translation>ya existentes: %1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>omitidas: %1</translation>
    </message>
</context>
<context>
    <name>Tablets</name>
    <message>
        <source>That code is wrong, used or more than 10 minutes old. Ask for a new one.</source>
        <translation>Ese código es incorrecto, ya se usó o tiene más de 10 minutos. Pide uno nuevo.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>No existe esa mesa.</translation>
    </message>
    <message>
        <source>This table has 8 tablets already. Unpair one first.</source>
        <translation>Esta mesa ya tiene 8 tabletas. Desvincula una primero.</translation>
    </message>
    <message>
        <source>That tablet is not paired with this table.</source>
        <translation>Esa tableta no está vinculada a esta mesa.</translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message>
        <source>The date must be a day such as 2026-12-24.</source>
        <translation>La fecha debe ser un día como 2026-12-24.</translation>
    </message>
    <message>
        <source>%1 is in the future: in %2 it is %3.</source>
        <translation>%1 está en el futuro: en %2 es %3.</translation>
    </message>
    <message>
        <source>The task %1 is about a day, so it takes no order_id.</source>
        <translation>La tarea %1 se refiere a un día, así que no admite order_id.</translation>
    </message>
    <message>
        <source>The task %1 is about an order, so it needs order_id.</source>
        <translation>La tarea %1 se refiere a un pedido, así que necesita order_id.</translation>
    </message>
    <message>
        <source>That restaurant has no such order.</source>
        <translation>Ese restaurante no tiene ese pedido.</translation>
    </message>
    <message>
        <source>A rejected or cancelled order earns no points.</source>
        <translation>Un pedido rechazado o cancelado no da puntos.</translation>
    </message>
    <message>
        <source>A collection is handed to no courier.</source>
        <translation>Un pedido para llevar no se entrega a ningún repartidor.</translation>
    </message>
    <message>
        <source>That order was placed on %1, and was not under way on %2.</source>
        <translation>Ese pedido se realizó el %1 y no estaba en curso el %2.</translation>
    </message>
    <message>
        <source>%1 does not open today.</source>
        <translation>%1 no abre hoy.</translation>
    </message>
    <message>
        <source>%1 opens at %2. Check in from %3.</source>
        <translation>%1 abre a las %2. Confirma la apertura desde las %3.</translation>
    </message>
    <message>
        <source>%1 is paused. Resume its orders, then check in.</source>
        <translation>%1 está en pausa. Reanuda sus pedidos y luego confirma la apertura.</translation>
    </message>
    <message>
        <source>The field task must be check_in, prep_time, food_ready, order_accuracy, courier_handover or menu_update.</source>
        <translation>El campo task debe ser check_in, prep_time, food_ready, order_accuracy, courier_handover o menu_update.</translation>
    </message>
</context>
<context>
    <name>TicketFace</name>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>Party %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>The party has left</source>
        <translation>El grupo se ha ido</translation>
    </message>
    <message>
        <source>The order was cancelled</source>
        <translation>Se canceló el pedido</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%Ln comensal</numerusform>
            <numerusform>%Ln comensales</numerusform>
        </translation>
    </message>
    <message>
        <source>VOID</source>
        <translation>ANULADO</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 tarde</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenida</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Stop: do not send it</source>
        <translation>Alto: no lo envíes</translation>
    </message>
    <message>
        <source>Do not make it</source>
        <translation>No lo prepares</translation>
    </message>
    <message>
        <source>REMAKE</source>
        <translation>REHACER</translation>
    </message>
    <message>
        <source>RUSH</source>
        <translation>URGENTE</translation>
    </message>
    <message>
        <source>RECALLED</source>
        <translation>REABIERTO</translation>
    </message>
    <message>
        <source>Wait for the waiter&apos;s call</source>
        <translation>Espera el aviso del camarero</translation>
    </message>
    <message>
        <source>Start %1: courier is far</source>
        <translation>Empezar %1: repartidor lejos</translation>
    </message>
    <message>
        <source>Start %1: scheduled</source>
        <translation>Empezar %1: programado</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>Contains %1</source>
        <translation>Contiene %1</translation>
    </message>
    <message>
        <source>CHANGED: was %1</source>
        <translation>CAMBIO: antes %1</translation>
    </message>
    <message>
        <source>INSTEAD OF %1</source>
        <translation>EN LUGAR DE %1</translation>
    </message>
    <message>
        <source>MOVED from table %1</source>
        <translation>VIENE de la mesa %1</translation>
    </message>
    <message>
        <source>NOTE CHANGED</source>
        <translation>NOTA CAMBIADA</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Visto</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Empezar ya</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Bump all</source>
        <translation>Terminar todo</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Send out</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Empacado</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Reabrir</translation>
    </message>
</context>
<context>
    <name>TicketPainter</name>
    <message>
        <source>More of this card follows</source>
        <translation>Esta tarjeta continúa</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, continuación</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
</context>
<context>
    <name>TicketSlips</name>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>Round %1, party of %2</source>
        <translation>Ronda %1, grupo de %2</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>A domicilio</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Para llevar</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Order #%1</source>
        <translation>Pedido #%1</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message>
        <source>VOID</source>
        <translation>ANULADO</translation>
    </message>
    <message>
        <source>RUSH</source>
        <translation>URGENTE</translation>
    </message>
    <message>
        <source>REMAKE</source>
        <translation>REHACER</translation>
    </message>
    <message>
        <source>NOTE: %1</source>
        <translation>NOTA: %1</translation>
    </message>
    <message>
        <source>ALLERGENS: %1</source>
        <translation>ALÉRGENOS: %1</translation>
    </message>
    <message>
        <source>Was at table %1</source>
        <translation>Antes en la mesa %1</translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation>En lugar de %1</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>Antes %1</translation>
    </message>
    <message>
        <source>ALREADY STARTED</source>
        <translation>YA EMPEZADO</translation>
    </message>
    <message>
        <source>ALREADY DONE</source>
        <translation>YA HECHO</translation>
    </message>
    <message>
        <source>There is no such ticket.</source>
        <translation>No existe esa comanda.</translation>
    </message>
    <message>
        <source>Name one or more tickets of one order or table.</source>
        <translation>Indica una o más comandas de un mismo pedido o mesa.</translation>
    </message>
    <message>
        <source>VOID: DO NOT MAKE</source>
        <translation>ANULADO: NO PREPARAR</translation>
    </message>
    <message>
        <source>CHANGE: NOT A NEW ORDER</source>
        <translation>CAMBIO: NO ES PEDIDO NUEVO</translation>
    </message>
</context>
<context>
    <name>Tickets</name>
    <message>
        <source>%1 for %2 has not been started yet.</source>
        <translation>Aún no se ha empezado %1 (%2).</translation>
    </message>
    <message>
        <source>%1 is void, because %2 was cancelled.</source>
        <translation>Se anuló %1 por una cancelación (%2).</translation>
    </message>
    <message>
        <source>%1 is void, because it was taken off %2.</source>
        <translation>Se anuló %1 porque se quitó (%2).</translation>
    </message>
    <message>
        <source>%1 for %2 has already left the kitchen.</source>
        <translation>%1 (%2) ya ha salido de la cocina.</translation>
    </message>
    <message>
        <source>%1 for %2 is already done.</source>
        <translation>Ya se ha terminado %1 (%2).</translation>
    </message>
    <message>
        <source>%1 for %2 has already been started.</source>
        <translation>Ya se ha empezado %1 (%2).</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>mesa %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>pedido %1</translation>
    </message>
    <message>
        <source>%1 is not done yet.</source>
        <translation>Aún no se ha terminado %1.</translation>
    </message>
    <message>
        <source>Name at least one ticket.</source>
        <translation>Indica al menos una comanda.</translation>
    </message>
    <message>
        <source>There is no such ticket.</source>
        <translation>No existe esa comanda.</translation>
    </message>
    <message>
        <source>That is another restaurant&apos;s kitchen.</source>
        <translation>Esa es la cocina de otro restaurante.</translation>
    </message>
    <message>
        <source>%1 is not void.</source>
        <translation>No se ha anulado %1.</translation>
    </message>
</context>
<context>
    <name>TileLayer</name>
    <message>
        <source>The tile server does not answer</source>
        <translation>El servidor de teselas no responde</translation>
    </message>
</context>
<context>
    <name>TillWording</name>
    <message>
        <source>Cash</source>
        <translation>Efectivo</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation>Sin existencias</translation>
    </message>
    <message>
        <source>The customer asked</source>
        <translation>Lo pidió el cliente</translation>
    </message>
    <message>
        <source>Our mistake</source>
        <translation>Error nuestro</translation>
    </message>
    <message>
        <source>A dish was missing</source>
        <translation>Faltaba un plato</translation>
    </message>
    <message>
        <source>Poor quality</source>
        <translation>Mala calidad</translation>
    </message>
    <message>
        <source>It was late</source>
        <translation>Llegó tarde</translation>
    </message>
    <message>
        <source>It was cancelled</source>
        <translation>Se canceló</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>Otro motivo</translation>
    </message>
    <message>
        <source>The guest asked</source>
        <translation>Lo pidió el comensal</translation>
    </message>
    <message>
        <source>A long wait</source>
        <translation>Una larga espera</translation>
    </message>
    <message>
        <source>On the house</source>
        <translation>Invita la casa</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 (%3)</source>
        <translation>%1 × %2 (%3)</translation>
    </message>
</context>
<context>
    <name>Tills</name>
    <message>
        <source>%1 is archived, so it is left out.</source>
        <translation>El artículo %1 está archivado, así que se omite.</translation>
    </message>
    <message>
        <source>%1 is not for sale in this store, so it is left out.</source>
        <translation>%1 no está a la venta en esta tienda, así que se omite.</translation>
    </message>
    <message>
        <source>%1 has a variable price, so it is left out. Add it by hand with a price.</source>
        <translation>%1 tiene precio variable, así que se omite. Añádelo a mano con un precio.</translation>
    </message>
    <message>
        <source>An earlier item has the same name, so this one is called %1.</source>
        <translation>Un artículo anterior tiene el mismo nombre, así que este se llama %1.</translation>
    </message>
    <message>
        <source>The stock of %1 is taken as %2.</source>
        <translation>Las existencias de %1 se toman como %2.</translation>
    </message>
</context>
<context>
    <name>Timers</name>
    <message>
        <source>That timer is not due yet.</source>
        <translation>Ese temporizador aún no ha vencido.</translation>
    </message>
</context>
<context>
    <name>Trackers</name>
    <message>
        <source>Only an administrator can choose a device id.</source>
        <translation>Solo un administrador puede elegir un id de dispositivo.</translation>
    </message>
    <message>
        <source>A device id has from 1 to %1 characters.</source>
        <translation>Un id de dispositivo tiene de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>%1 already has that device id.</source>
        <translation>%1 ya tiene ese id de dispositivo.</translation>
    </message>
</context>
<context>
    <name>Tracking</name>
    <message>
        <source>This order&apos;s customer has been erased.</source>
        <translation>Se ha borrado al cliente de este pedido.</translation>
    </message>
</context>
<context>
    <name>TrackingRoutes</name>
    <message>
        <source>Only an order that is under way has a map.</source>
        <translation>Solo un pedido en curso tiene mapa.</translation>
    </message>
    <message>
        <source>This link leads to no order.</source>
        <translation>Este enlace no lleva a ningún pedido.</translation>
    </message>
</context>
<context>
    <name>TypedTime</name>
    <message>
        <source>today</source>
        <translation>hoy</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>mañana</translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>The field %1 is longer than 1,000 characters.</source>
        <translation>El campo %1 tiene más de 1000 caracteres.</translation>
    </message>
    <message>
        <source>The field %1 holds a null character.</source>
        <translation>El campo %1 contiene un carácter nulo.</translation>
    </message>
    <message>
        <source>The field %1 is not a number.</source>
        <translation>El campo %1 no es un número.</translation>
    </message>
    <message>
        <source>The field %1 is not a latitude and longitude.</source>
        <translation>El campo %1 no es una latitud y una longitud.</translation>
    </message>
    <message>
        <source>The amount %1 is negative or too large.</source>
        <translation>El importe %1 es negativo o demasiado alto.</translation>
    </message>
    <message>
        <source>The amount %1 is not in the city&apos;s currency.</source>
        <translation>El importe %1 no está en la moneda de la ciudad.</translation>
    </message>
    <message>
        <source>The rate %1 is not between 0 and 100 percent.</source>
        <translation>La tasa %1 no está entre el 0 y el 100 por ciento.</translation>
    </message>
    <message>
        <source>The distance %1 is negative or over 1,000 km.</source>
        <translation>La distancia %1 es negativa o supera los 1000 km.</translation>
    </message>
    <message>
        <source>The time span %1 is longer than a year.</source>
        <translation>La duración %1 supera un año.</translation>
    </message>
    <message>
        <source>The time %1 is out of range.</source>
        <translation>La hora %1 está fuera de rango.</translation>
    </message>
    <message>
        <source>The field %1 is required.</source>
        <translation>El campo %1 es obligatorio.</translation>
    </message>
    <message>
        <source>The list %1 has more than 1,000 entries.</source>
        <translation>La lista %1 tiene más de 1000 elementos.</translation>
    </message>
    <message>
        <source>The list %1 has more than 100,000 entries.</source>
        <translation>La lista %1 tiene más de 100 000 elementos.</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Dispatch</source>
        <translation>Despacho</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flota</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cocina</translation>
    </message>
    <message>
        <source>Dining</source>
        <translation>Comedor</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Gestión</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>VisitItems</name>
    <message>
        <source>%1 has been cancelled.</source>
        <translation>Se ha cancelado %1.</translation>
    </message>
    <message>
        <source>A visit can have up to 1,000 lines.</source>
        <translation>Una visita puede tener hasta 1000 líneas.</translation>
    </message>
    <message>
        <source>The visit&apos;s total would be too large.</source>
        <translation>El total de la visita sería demasiado alto.</translation>
    </message>
    <message>
        <source>Table %1 has no seat %2: its party is of %3.</source>
        <translation>La mesa %1 no tiene asiento %2: su grupo es de %3.</translation>
    </message>
    <message>
        <source>A round needs at least one dish.</source>
        <translation>Una ronda necesita al menos un plato.</translation>
    </message>
    <message>
        <source>A line&apos;s quantity must be from 1 to 99.</source>
        <translation>La cantidad de una línea debe estar entre 1 y 99.</translation>
    </message>
    <message>
        <source>A course is from 1 to 4, or 0 for at once.</source>
        <translation>Un tiempo va de 1 a 4, o es 0 para servir enseguida.</translation>
    </message>
    <message>
        <source>%1 has been served, so it cannot be cancelled. A manager can comp it.</source>
        <translation>Ya se ha servido %1, así que no se puede cancelar. Un gerente puede darlo como cortesía.</translation>
    </message>
    <message>
        <source>From 1 to %1 of %2 can be cancelled.</source>
        <translation>Se pueden cancelar de 1 a %1 porciones de %2.</translation>
    </message>
</context>
<context>
    <name>Visits</name>
    <message>
        <source>There is no such visit.</source>
        <translation>No existe esa visita.</translation>
    </message>
    <message>
        <source>A party has from 1 to 99 guests.</source>
        <translation>Un grupo tiene de 1 a 99 comensales.</translation>
    </message>
    <message>
        <source>The party at table %1 has joined another.</source>
        <translation>El grupo de la mesa %1 se ha unido a otro.</translation>
    </message>
    <message>
        <source>The party at table %1 has left.</source>
        <translation>El grupo de la mesa %1 se ha ido.</translation>
    </message>
    <message>
        <source>The bill of table %1 has been made. A manager can reopen it.</source>
        <translation>La cuenta de la mesa %1 ya está hecha. Un gerente puede reabrirla.</translation>
    </message>
    <message>
        <source>Table %1 has no such item.</source>
        <translation>La mesa %1 no tiene ese artículo.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>%1 is not working by voice. Sign them on by voice first.</source>
        <translation>%1 no trabaja por voz. Primero inicia su turno por voz.</translation>
    </message>
    <message>
        <source>The place is not a latitude and longitude.</source>
        <translation>El lugar no es una latitud y una longitud.</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message numerus="yes">
        <source>This courier&apos;s phone has been silent for %n minute(s).</source>
        <translation>
            <numerusform>El teléfono de este repartidor lleva %Ln minuto sin señal.</numerusform>
            <numerusform>El teléfono de este repartidor lleva %Ln minutos sin señal.</numerusform>
        </translation>
    </message>
    <message>
        <source>This courier is not on shift.</source>
        <translation>Este repartidor no está en turno.</translation>
    </message>
    <message>
        <source>This courier is on a break.</source>
        <translation>Este repartidor está en un descanso.</translation>
    </message>
    <message>
        <source>The pickup comes after this courier&apos;s shift ends.</source>
        <translation>La recogida es posterior al fin del turno de este repartidor.</translation>
    </message>
    <message>
        <source>This courier is dedicated to another restaurant.</source>
        <translation>Este repartidor es exclusivo de otro restaurante.</translation>
    </message>
    <message>
        <source>This courier has already turned down order %1.</source>
        <translation>Este repartidor ya ha declinado el pedido %1.</translation>
    </message>
    <message>
        <source>The pickup of order %1 is %2 from this courier.</source>
        <translation>La recogida del pedido %1 está a %2 de este repartidor.</translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would come %n minute(s) later than if it went alone.</source>
        <translation>
            <numerusform>El pedido %1 llegaría %Ln minuto más tarde que si fuera solo.</numerusform>
            <numerusform>El pedido %1 llegaría %Ln minutos más tarde que si fuera solo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would ride a detour of %n minute(s).</source>
        <translation>
            <numerusform>El pedido %1 haría un desvío de %Ln minuto.</numerusform>
            <numerusform>El pedido %1 haría un desvío de %Ln minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>These restaurants are farther apart than a batch&apos;s should be.</source>
        <translation>Estos restaurantes están más separados de lo que conviene en un lote.</translation>
    </message>
</context>
<context>
    <name>WebhookAttempt</name>
    <message>
        <source>It gave no answer in time.</source>
        <translation>No respondió a tiempo.</translation>
    </message>
    <message>
        <source>The host %1 was not found.</source>
        <translation>No se encontró el host %1.</translation>
    </message>
    <message>
        <source>Its host has only link-local, multicast or metadata addresses.</source>
        <translation>Su host solo tiene direcciones de enlace local, multidifusión o metadatos.</translation>
    </message>
</context>
<context>
    <name>WebhookTarget</name>
    <message>
        <source>The url must start with https:// or http:// and name a host.</source>
        <translation>La url debe empezar por https:// o http:// e indicar un host.</translation>
    </message>
    <message>
        <source>The url may not hold a user or a password. The signature shows who is calling.</source>
        <translation>La url no puede contener usuario ni contraseña. La firma demuestra quién llama.</translation>
    </message>
    <message>
        <source>Webhooks are not sent to link-local, multicast or metadata addresses.</source>
        <translation>No se envían webhooks a direcciones de enlace local, multidifusión o metadatos.</translation>
    </message>
</context>
<context>
    <name>Webhooks</name>
    <message>
        <source>There is no event of the type %1.</source>
        <translation>No hay ningún evento del tipo %1.</translation>
    </message>
    <message>
        <source>A city may have 20 webhooks. Remove one first.</source>
        <translation>Una ciudad puede tener 20 webhooks. Quita uno primero.</translation>
    </message>
    <message>
        <source>There is no such webhook.</source>
        <translation>No existe ese webhook.</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>A what-if cannot change %1. It can change: %2.</source>
        <translation>Un escenario no puede cambiar %1. Puede cambiar: %2.</translation>
    </message>
    <message>
        <source>The setting %1 cannot be &quot;%2&quot;. Give a value like its present one, %3.</source>
        <translation>El ajuste %1 no puede ser &quot;%2&quot;. Indica un valor como el actual, %3.</translation>
    </message>
</context>
<context>
    <name>WhatIfChange</name>
    <message>
        <source>the %1 method</source>
        <translation>el método %1</translation>
    </message>
    <message>
        <source>a plan every %1</source>
        <translation>un plan cada %1</translation>
    </message>
    <message>
        <source>%1 couriers weighed</source>
        <translation>%1 repartidores evaluados</translation>
    </message>
    <message>
        <source>search radius %1</source>
        <translation>radio de búsqueda %1</translation>
    </message>
    <message>
        <source>silence limit %1</source>
        <translation>límite sin señal %1</translation>
    </message>
    <message>
        <source>batching %1</source>
        <translation>lotes: %1</translation>
    </message>
    <message>
        <source>batch delay %1</source>
        <translation>retraso por lote %1</translation>
    </message>
    <message>
        <source>escalated batch delay %1</source>
        <translation>retraso por lote escalado %1</translation>
    </message>
    <message>
        <source>batch reach %1</source>
        <translation>alcance de lote %1</translation>
    </message>
    <message>
        <source>longest detour %1</source>
        <translation>desvío máximo %1</translation>
    </message>
    <message>
        <source>pickups of %1</source>
        <translation>recogidas de %1</translation>
    </message>
    <message>
        <source>drop-offs of %1</source>
        <translation>entregas de %1</translation>
    </message>
    <message>
        <source>diverting %1</source>
        <translation>cambios de destino: %1</translation>
    </message>
    <message>
        <source>waiting places %1</source>
        <translation>lugares de espera: %1</translation>
    </message>
    <message>
        <source>offers %1</source>
        <translation>ofertas: %1</translation>
    </message>
    <message>
        <source>offers lasting %1</source>
        <translation>ofertas de %1</translation>
    </message>
    <message>
        <source>offers before the pool %1</source>
        <translation>ofertas antes de la lista abierta: %1</translation>
    </message>
    <message>
        <source>pool radius %1</source>
        <translation>radio de la lista abierta %1</translation>
    </message>
    <message>
        <source>escalation every %1</source>
        <translation>escalado cada %1</translation>
    </message>
    <message>
        <source>a bonus of %1</source>
        <translation>un bono de %1</translation>
    </message>
    <message>
        <source>scheduled food early by %1</source>
        <translation>comida programada lista %1 antes</translation>
    </message>
    <message>
        <source>trust in ready times %1</source>
        <translation>confianza en los tiempos de cocina: %1</translation>
    </message>
    <message>
        <source>a ready margin of %1</source>
        <translation>un margen de preparación de %1</translation>
    </message>
    <message>
        <source>%1 a trip</source>
        <translation>%1 por viaje</translation>
    </message>
    <message>
        <source>%1 an order</source>
        <translation>%1 por pedido</translation>
    </message>
    <message>
        <source>%1 a kilometre</source>
        <translation>%1 por kilómetro</translation>
    </message>
    <message>
        <source>%1 a minute of waiting</source>
        <translation>%1 por minuto de espera</translation>
    </message>
    <message>
        <source>waiting paid after %1</source>
        <translation>espera pagada tras %1</translation>
    </message>
    <message>
        <source>at least %1 a trip</source>
        <translation>al menos %1 por viaje</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) more</source>
        <translation>
            <numerusform>%Ln repartidor más</numerusform>
            <numerusform>%Ln repartidores más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) fewer</source>
        <translation>
            <numerusform>%Ln repartidor menos</numerusform>
            <numerusform>%Ln repartidores menos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% more orders</source>
        <translation>un %1% más de pedidos</translation>
    </message>
    <message>
        <source>%1% fewer orders</source>
        <translation>un %1% menos de pedidos</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>todo igual</translation>
    </message>
</context>
<context>
    <name>WhatIfCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL, which is only read</source>
        <translation>Un archivo SQLite o una URL postgresql://, que solo se lee</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>La ciudad, si el espacio de trabajo tiene varias</translation>
    </message>
    <message>
        <source>Such as 2026-05-15 (default the latest with orders)</source>
        <translation>Como 2026-05-15 (por defecto, el último con pedidos)</translation>
    </message>
    <message>
        <source>So many couriers more, or fewer</source>
        <translation>Cuántos repartidores más o menos</translation>
    </message>
    <message>
        <source>So many percent more orders, or fewer</source>
        <translation>Qué porcentaje de pedidos más o menos</translation>
    </message>
    <message>
        <source>nearest, matching or genetic</source>
        <translation>nearest, matching o genetic</translation>
    </message>
    <message>
        <source>Other settings, such as batching=false,offers=false</source>
        <translation>Otros ajustes, como batching=false,offers=false</translation>
    </message>
    <message>
        <source>The same seed gives the same answer (default 1)</source>
        <translation>La misma semilla da el mismo resultado (por defecto, 1)</translation>
    </message>
    <message>
        <source>Use N cores in full (default one, when it is idle)</source>
        <translation>Usar N núcleos al máximo (por defecto, uno, cuando está inactivo)</translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation>Mostrar las cifras como un objeto JSON</translation>
    </message>
    <message>
        <source>--%1 takes a change with its sign, from %2 to +%3, such as +10.</source>
        <translation>--%1 admite un cambio con su signo, de %2 a +%3, como +10.</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, such as batch_delay=300.</source>
        <translation>--set admite NOMBRE=VALOR, como batch_delay=300.</translation>
    </message>
    <message>
        <source>Real day</source>
        <translation>Día real</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Con cambio</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>%1 on %2, with %3</source>
        <translation>%1 el %2, con %3</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>Indica la base de datos con --db.</translation>
    </message>
    <message>
        <source>--day takes a date such as 2026-05-15.</source>
        <translation>--day admite una fecha como 2026-05-15.</translation>
    </message>
    <message>
        <source>Runs a recorded day again with other couriers, demand or settings</source>
        <translation>Repite un día registrado con otros repartidores, demanda o ajustes</translation>
    </message>
</context>
<context>
    <name>WhatIfComparison</name>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Click to door, mean</source>
        <translation>De clic a puerta, media</translation>
    </message>
    <message>
        <source>Cancelled or undelivered</source>
        <translation>Cancelados o sin entregar</translation>
    </message>
    <message>
        <source>Of those, still open</source>
        <translation>De ellos, aún abiertos</translation>
    </message>
    <message>
        <source>Quickest tenth within</source>
        <translation>El 10% más rápido, en</translation>
    </message>
    <message>
        <source>Half within</source>
        <translation>La mitad, en</translation>
    </message>
    <message>
        <source>Nine in ten within</source>
        <translation>Nueve de cada diez, en</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Atrasados</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>Pedidos/viaje</translation>
    </message>
    <message>
        <source>Orders a courier hour</source>
        <translation>Pedidos por hora de turno</translation>
    </message>
    <message>
        <source>Couriers&apos; pay</source>
        <translation>Pago a repartidores</translation>
    </message>
    <message>
        <source>Pay an order</source>
        <translation>Pago por pedido</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1 se mantiene en %2.</translation>
    </message>
    <message>
        <source>%1 moves by %2, which is within the model&apos;s own error (%3), so it may not move at all.</source>
        <translation>%1 varía %2, lo que está dentro del error del propio modelo (%3), así que puede que no varíe nada.</translation>
    </message>
    <message>
        <source>%1 falls by %2, to %3.</source>
        <translation>%1 baja %2, hasta %3.</translation>
    </message>
    <message>
        <source>%1 rises by %2, to %3.</source>
        <translation>%1 sube %2, hasta %3.</translation>
    </message>
    <message>
        <source>%1 was %2 on the real day, and is %3 in the unchanged re-run.</source>
        <translation>%1 fue de %2 el día real, y es de %3 en la repetición sin cambios.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Within the error</source>
        <translation>Dentro del error</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>The mean click to door</source>
        <translation>El tiempo medio de clic a puerta</translation>
    </message>
    <message>
        <source>There are no deliveries to compare.</source>
        <translation>No hay entregas que comparar.</translation>
    </message>
    <message>
        <source>The share cancelled, undelivered or still under way</source>
        <translation>El porcentaje de cancelados, sin entregar o aún en curso</translation>
    </message>
    <message>
        <source>The share cancelled or undelivered</source>
        <translation>El porcentaje de cancelados o sin entregar</translation>
    </message>
</context>
<context>
    <name>WhatIfRun</name>
    <message>
        <source>The what-if was cancelled.</source>
        <translation>Se canceló el escenario.</translation>
    </message>
    <message>
        <source>The day is not over. Every column stops at the same moment, and counts orders that are still under way as undelivered.</source>
        <translation>El día no ha terminado. Todas las columnas se detienen en el mismo momento y cuentan los pedidos en curso como no entregados.</translation>
    </message>
    <message>
        <source>No courier worked on this day. Any that are added ride scooters all day.</source>
        <translation>Ningún repartidor trabajó este día. Los que se añadan van en moto todo el día.</translation>
    </message>
    <message numerus="yes">
        <source>Dispatchers chose the courier for %n order(s). In a re-run the planner chooses for all.</source>
        <translation>
            <numerusform>Los despachadores eligieron el repartidor de %Ln pedido. En una repetición, el planificador elige para todos.</numerusform>
            <numerusform>Los despachadores eligieron el repartidor de %Ln pedidos. En una repetición, el planificador elige para todos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made-up doors stand in for %n order(s) of erased customers.</source>
        <translation>
            <numerusform>Se usa una puerta inventada para %Ln pedido de un cliente borrado.</numerusform>
            <numerusform>Se usan puertas inventadas para %Ln pedidos de clientes borrados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody marked %n order(s) ready, so the time in the kitchen is inferred.</source>
        <translation>
            <numerusform>Nadie marcó %Ln pedido como listo, así que el tiempo de cocina es deducido.</numerusform>
            <numerusform>Nadie marcó %Ln pedidos como listos, así que el tiempo de cocina es deducido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No trail shows where %n courier(s) began, so they start at a restaurant.</source>
        <translation>
            <numerusform>Ningún rastro muestra dónde empezó %Ln repartidor, así que parte de un restaurante.</numerusform>
            <numerusform>Ningún rastro muestra dónde empezaron %Ln repartidores, así que parten de un restaurante.</numerusform>
        </translation>
    </message>
    <message>
        <source>The day has no offers on record, so couriers are taken to accept nine in ten.</source>
        <translation>El día no tiene ofertas registradas, así que se supone que los repartidores aceptan nueve de cada diez.</translation>
    </message>
    <message>
        <source>A day with no orders cannot be run again.</source>
        <translation>Un día sin pedidos no se puede repetir.</translation>
    </message>
    <message>
        <source>Measuring the day&apos;s rides</source>
        <translation>Midiendo los trayectos del día</translation>
    </message>
    <message>
        <source>Running the day unchanged</source>
        <translation>Simulando el día sin cambios</translation>
    </message>
    <message>
        <source>Running it again with other luck</source>
        <translation>Repitiéndolo con otra suerte</translation>
    </message>
    <message>
        <source>Running the day with the change</source>
        <translation>Simulando el día con el cambio</translation>
    </message>
</context>
<context>
    <name>WhatIfSection</name>
    <message>
        <source>What if</source>
        <translation>Escenarios</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>En cocina</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Meal</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Groceries</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Para llevar</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Cash due</source>
        <translation>Por cobrar</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Reembolsado</translation>
    </message>
    <message>
        <source>The customer asked</source>
        <translation>Lo pidió el cliente</translation>
    </message>
    <message>
        <source>Not accepted in time</source>
        <translation>No se aceptó a tiempo</translation>
    </message>
    <message>
        <source>The kitchen is too busy</source>
        <translation>La cocina está saturada</translation>
    </message>
    <message>
        <source>Something is out of stock</source>
        <translation>Algo está agotado</translation>
    </message>
    <message>
        <source>The restaurant is closing</source>
        <translation>El restaurante va a cerrar</translation>
    </message>
    <message>
        <source>No courier could take it</source>
        <translation>Ningún repartidor pudo llevarlo</translation>
    </message>
    <message>
        <source>It was ordered twice</source>
        <translation>Se pidió dos veces</translation>
    </message>
    <message>
        <source>The customer was not there</source>
        <translation>El cliente no estaba</translation>
    </message>
    <message>
        <source>The address was wrong</source>
        <translation>La dirección era errónea</translation>
    </message>
    <message>
        <source>It was damaged</source>
        <translation>Estaba dañado</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>Otro motivo</translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation>Tiffin</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planificador</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Administrador</translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>Despachador</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Bicicleta</translation>
    </message>
    <message>
        <source>Scooter</source>
        <translation>Moto</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Kitchen behind</source>
        <translation>Cocina atrasada</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>Sin aceptar</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Atrasado</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Off route</source>
        <translation>Fuera de ruta</translation>
    </message>
    <message>
        <source>Not moving</source>
        <translation>Sin moverse</translation>
    </message>
    <message>
        <source>Courier silent</source>
        <translation>Sin señal</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>Sin repartidor</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Start cooking</source>
        <translation>Cocinar</translation>
    </message>
    <message>
        <source>Mark ready</source>
        <translation>Marcar listo</translation>
    </message>
    <message>
        <source>Mark picked up</source>
        <translation>Marcar recogido</translation>
    </message>
    <message>
        <source>Mark delivered</source>
        <translation>Marcar entregado</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Cancelar pedido</translation>
    </message>
    <message>
        <source>Mark failed</source>
        <translation>Marcar fallido</translation>
    </message>
    <message>
        <source>Erased customer</source>
        <translation>Cliente borrado</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%Ln artículo</numerusform>
            <numerusform>%Ln artículos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>hace %1</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Reading the workbook</source>
        <translation>Leyendo el libro</translation>
    </message>
    <message>
        <source>It is %1. Save the table as CSV or XLSX.</source>
        <translation>Es %1. Guarda la tabla como CSV o XLSX.</translation>
    </message>
    <message>
        <source>an OpenDocument file (.ods)</source>
        <translation>un archivo OpenDocument (.ods)</translation>
    </message>
    <message>
        <source>a Numbers document</source>
        <translation>un documento de Numbers</translation>
    </message>
    <message>
        <source>a binary Excel workbook (.xlsb)</source>
        <translation>un libro binario de Excel (.xlsb)</translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation>un documento de Word</translation>
    </message>
    <message>
        <source>a zip archive and no workbook</source>
        <translation>un archivo zip, no un libro</translation>
    </message>
</context>
<context>
    <name>WorkspaceLock</name>
    <message>
        <source>%1 is already open in another Tiffin console or server.</source>
        <translation>%1 ya está abierto en otra consola o servidor de Tiffin.</translation>
    </message>
    <message>
        <source>%1 is already open in another Tiffin console (process %2 on %3).</source>
        <translation>%1 ya está abierto en otra consola de Tiffin (proceso %2 en %3).</translation>
    </message>
    <message>
        <source>%1 is already open in another Tiffin server (process %2 on %3).</source>
        <translation>%1 ya está abierto en otro servidor de Tiffin (proceso %2 en %3).</translation>
    </message>
    <message>
        <source>%1 is being restored from a backup (process %2 on %3).</source>
        <translation>%1 se está restaurando desde una copia de seguridad (proceso %2 en %3).</translation>
    </message>
    <message>
        <source>%1 is being brought up to date (process %2 on %3).</source>
        <translation>%1 se está actualizando (proceso %2 en %3).</translation>
    </message>
    <message>
        <source>Try again when that is done.</source>
        <translation>Inténtalo de nuevo cuando termine.</translation>
    </message>
    <message>
        <source>Close that one first.</source>
        <translation>Ciérralo allí primero.</translation>
    </message>
    <message>
        <source>Close that one, or connect to it with tiffin --connect %1</source>
        <translation>Ciérralo allí, o conéctate con tiffin --connect %1</translation>
    </message>
    <message>
        <source>Close that one, or turn on Sharing there and connect to it with tiffin --connect.</source>
        <translation>Ciérralo allí, o activa allí Compartir y conéctate con tiffin --connect.</translation>
    </message>
    <message>
        <source>Close that one, or connect to it with tiffin --connect.</source>
        <translation>Ciérralo allí, o conéctate con tiffin --connect.</translation>
    </message>
</context>
<context>
    <name>WorldChoice</name>
    <message>
        <source>The planner: nearest, matching or genetic (the default)</source>
        <translation>El planificador: nearest, matching o genetic (por defecto)</translation>
    </message>
    <message>
        <source>Give every order a trip of its own</source>
        <translation>Dar a cada pedido su propio viaje</translation>
    </message>
    <message>
        <source>One seed gives one day, event for event (default 1)</source>
        <translation>Una semilla da un mismo día, evento por evento (por defecto, 1)</translation>
    </message>
    <message>
        <source>The planner&apos;s threads (default: one for each core)</source>
        <translation>Los hilos del planificador (por defecto, uno por núcleo)</translation>
    </message>
    <message>
        <source>An OpenStreetMap extract (PBF or XML) in place of the generated city</source>
        <translation>Un extracto de OpenStreetMap (PBF o XML) en lugar de la ciudad generada</translation>
    </message>
    <message>
        <source>A recorded delivery day in place of the generated city</source>
        <translation>Un día de entregas grabado en lugar de la ciudad generada</translation>
    </message>
    <message>
        <source>The demand (default: what suits the map)</source>
        <translation>La demanda (por defecto, la adecuada para el mapa)</translation>
    </message>
    <message>
        <source>The fleet (default: enough for the demand)</source>
        <translation>La flota (por defecto, suficiente para la demanda)</translation>
    </message>
    <message>
        <source>--%1 does not go with --replay: a recorded day has its own.</source>
        <translation>--%1 no es compatible con --replay: un día grabado ya trae ese dato.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ZoneFiles</name>
    <message>
        <source>The city&apos;s</source>
        <translation>De la ciudad</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Reemplaza</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>km²</source>
        <translation>km²</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Tarifa</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Zones to add</source>
        <translation>Zonas por añadir</translation>
    </message>
    <message>
        <source>Add zones</source>
        <translation>Añadir zonas</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Zones added: %1. Replaced: %2.</source>
        <translation>Zonas añadidas: %1. Reemplazadas: %2.</translation>
    </message>
    <message>
        <source>GeoJSON (*.geojson *.json *.geojsonl)</source>
        <translation>GeoJSON (*.geojson *.json *.geojsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import zones</source>
        <translation>Importar zonas</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Zones are suggested around restaurants, so add one first.</source>
        <translation>Las zonas se sugieren en torno a los restaurantes, así que añade uno primero.</translation>
    </message>
    <message>
        <source>Suggested zones</source>
        <translation>Zonas sugeridas</translation>
    </message>
    <message>
        <source>They divide the map around its restaurants. Each can be renamed and reshaped.</source>
        <translation>Dividen el mapa en torno a sus restaurantes. Se puede cambiar el nombre y la forma de cada una.</translation>
    </message>
    <message>
        <source>Export zones</source>
        <translation>Exportar zonas</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n zone(s).</source>
        <translation>
            <numerusform>Se guardó %Ln zona.</numerusform>
            <numerusform>Se guardaron %Ln zonas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
</context>
<context>
    <name>ZoneTools</name>
    <message>
        <source>This city has no street map, so no road can be closed. Slow its travel times instead.</source>
        <translation>Esta ciudad no tiene mapa de calles, así que no se puede cortar ninguna. En su lugar, ralentiza los trayectos.</translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation>Definir una condición</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Go to the conditions in force</source>
        <translation>Ir a las condiciones vigentes</translation>
    </message>
    <message>
        <source>No condition is in force.</source>
        <translation>No hay ninguna condición vigente.</translation>
    </message>
    <message>
        <source>Choose the map&apos;s layers</source>
        <translation>Elegir las capas del mapa</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
</context>
<context>
    <name>ZoneWords</name>
    <message>
        <source>Lengthen quotes</source>
        <translation>Alargar los plazos</translation>
    </message>
    <message>
        <source>Slow travel times</source>
        <translation>Ralentizar los trayectos</translation>
    </message>
    <message>
        <source>Shrink the delivery radius</source>
        <translation>Reducir el radio de entrega</translation>
    </message>
    <message>
        <source>Stop intake</source>
        <translation>Suspender pedidos</translation>
    </message>
    <message>
        <source>Close a road</source>
        <translation>Cortar una calle</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>Solo sugerir</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Quotes +%1</source>
        <translation>Plazos +%1</translation>
    </message>
    <message>
        <source>Travel +%1%</source>
        <translation>Trayectos +%1%</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radio %1</translation>
    </message>
    <message>
        <source>Intake stopped</source>
        <translation>Pedidos suspendidos</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cortada</translation>
    </message>
    <message>
        <source>A road closed</source>
        <translation>Una calle cortada</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>Corte en %1</translation>
    </message>
    <message>
        <source>Whole city</source>
        <translation>Toda la ciudad</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>Zones</name>
    <message>
        <source>A zone needs a name of at most 60 characters.</source>
        <translation>Una zona necesita un nombre de 60 caracteres como máximo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A city can have at most 500 zones.</source>
        <translation>Una ciudad puede tener como máximo 500 zonas.</translation>
    </message>
    <message>
        <source>There is no such zone. It may have been removed.</source>
        <translation>No existe esa zona. Puede que se haya quitado.</translation>
    </message>
    <message>
        <source>There is already a zone named %1.</source>
        <translation>Ya hay una zona llamada %1.</translation>
    </message>
    <message>
        <source>Someone else has just changed %1. Look at it again.</source>
        <translation>Otra persona acaba de cambiar %1. Vuelve a revisarla.</translation>
    </message>
    <message>
        <source>Two of the zones are named %1.</source>
        <translation>Dos de las zonas se llaman %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::RewindingClient</name>
    <message>
        <source>The past cannot be changed. Go back to live first.</source>
        <translation>El pasado no se puede cambiar. Vuelve primero al presente.</translation>
    </message>
</context>
<context>
    <name>tiffin::app::Connector</name>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>Volver a iniciar sesión</translation>
    </message>
    <message>
        <source>Tiffin keeps trying %1 until it answers.</source>
        <translation>Tiffin sigue intentándolo con %1 hasta que responda.</translation>
    </message>
    <message>
        <source>This console was signed out. Use a password or a new pairing code.</source>
        <translation>Se cerró la sesión de esta consola. Usa una contraseña o un nuevo código de vinculación.</translation>
    </message>
    <message>
        <source>That account has no screens in the console. A courier works from their phone, at %1/courier.</source>
        <translation>Esa cuenta no tiene pantallas en la consola. Un repartidor trabaja desde su teléfono, en %1/courier.</translation>
    </message>
</context>
<context>
    <name>tiffin::app::DemoSession</name>
    <message>
        <source>Leave the demo</source>
        <translation>Salir de la demo</translation>
    </message>
</context>
<context>
    <name>tiffin::app::Launcher</name>
    <message>
        <source>Connect to another computer</source>
        <translation>Conectar con otro equipo</translation>
    </message>
    <message>
        <source>Be a screen of a Tiffin that runs elsewhere</source>
        <translation>Ser una pantalla de un Tiffin que funciona en otro lugar</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Take a workspace back, or bring one to this computer</source>
        <translation>Recupera un espacio de trabajo, o trae uno a este equipo</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Copia de seguridad restaurada.</translation>
    </message>
</context>
<context>
    <name>tiffin::app::RemoteSession</name>
    <message>
        <source>This console was signed out of %1. Connect again with a password or a new code.</source>
        <translation>Se cerró la sesión de esta consola en %1. Vuelve a conectar con una contraseña o un código nuevo.</translation>
    </message>
    <message>
        <source>%1 – %2 on %3 – Tiffin</source>
        <translation>%1 – %2 en %3 – Tiffin</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>Cambiar contraseña…</translation>
    </message>
    <message>
        <source>Sign out…</source>
        <translation>Cerrar sesión…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>The other city cannot be shown. %1</source>
        <translation>No se puede mostrar la otra ciudad. %1</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>No link since %1, so this screen is out of date. What you do now is sent once it is back. %2</source>
        <translation>Sin conexión desde las %1, así que esta pantalla está desactualizada. Lo que hagas ahora se enviará cuando vuelva. %2</translation>
    </message>
    <message>
        <source>Sign this console out?</source>
        <translation>¿Cerrar la sesión de esta consola?</translation>
    </message>
    <message>
        <source>It will need a password or a new pairing code to connect again.</source>
        <translation>Necesitará una contraseña o un nuevo código de vinculación para volver a conectar.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Cerrar sesión</translation>
    </message>
</context>
<context>
    <name>tiffin::app::StandbyNotice</name>
    <message>
        <source>Check…</source>
        <translation>Comprobar…</translation>
    </message>
    <message>
        <source>%1 cannot stand in for this console&apos;s server until its certificate has been checked.</source>
        <translation>%1 no puede suplir al servidor de esta consola hasta que se compruebe su certificado.</translation>
    </message>
    <message>
        <source>Trust %1?</source>
        <translation>¿Confiar en %1?</translation>
    </message>
    <message>
        <source>Nobody vouches for its certificate. Go on only if tiffin serve there shows this fingerprint:</source>
        <translation>Nadie avala su certificado. Continúa solo si allí tiffin serve muestra esta huella:</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiar</translation>
    </message>
</context>
<context>
    <name>tiffin::app::WorkspaceSession</name>
    <message>
        <source>Street map…</source>
        <translation>Mapa de calles…</translation>
    </message>
    <message>
        <source>Close this workspace</source>
        <translation>Cerrar este espacio de trabajo</translation>
    </message>
    <message>
        <source>Add a street map…</source>
        <translation>Añadir un mapa de calles…</translation>
    </message>
    <message>
        <source>There is no street map, so rides are timed by the straight line and addresses cannot be searched.</source>
        <translation>No hay mapa de calles, así que los trayectos se calculan en línea recta y no se pueden buscar direcciones.</translation>
    </message>
    <message>
        <source>%1 This screen is out of date, and goes on by itself once the city is back.</source>
        <translation>%1 Esta pantalla está desactualizada, y continuará sola cuando vuelva la ciudad.</translation>
    </message>
    <message>
        <source>%1 That was at %2. Nothing that was confirmed is lost, and Tiffin keeps trying.</source>
        <translation>%1 Ocurrió a las %2. No se ha perdido nada de lo confirmado, y Tiffin sigue intentándolo.</translation>
    </message>
    <message>
        <source>Tiffin cannot keep this computer awake. Turn off sleep in its power settings while orders are live.</source>
        <translation>Tiffin no puede mantener despierto este equipo. Desactiva la suspensión en sus opciones de energía mientras haya pedidos activos.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Sharing…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Phones and screens cannot reach this workspace. %1</source>
        <translation>Los teléfonos y las pantallas no pueden acceder a este espacio de trabajo. %1</translation>
    </message>
</context>
<context>
    <name>tiffin::net::RemoteClient</name>
    <message>
        <source>%1 has gone silent.</source>
        <translation>%1 ha dejado de responder.</translation>
    </message>
    <message>
        <source>The server closed the link.</source>
        <translation>El servidor cerró la conexión.</translation>
    </message>
    <message>
        <source>%1 has lost its database.</source>
        <translation>%1 ha perdido su base de datos.</translation>
    </message>
</context>
<context>
    <name>tiffin::net::Site</name>
    <message>
        <source>Last-Event-ID must be the id of one of this city&apos;s events, or 0 for all of them.</source>
        <translation>Last-Event-ID debe ser el id de uno de los eventos de esta ciudad, o 0 para todos.</translation>
    </message>
    <message>
        <source>Follow events, from now or from the one after Last-Event-ID</source>
        <translation>Seguir los eventos, desde ahora o desde el siguiente a Last-Event-ID</translation>
    </message>
    <message>
        <source>Reporting for many couriers needs an administrator&apos;s key.</source>
        <translation>Enviar posiciones de muchos repartidores requiere una clave de administrador.</translation>
    </message>
    <message>
        <source>The trackers cannot be read just now.</source>
        <translation>Ahora no se pueden leer los rastreadores.</translation>
    </message>
    <message>
        <source>No courier has this device id.</source>
        <translation>Ningún repartidor tiene este id de dispositivo.</translation>
    </message>
    <message>
        <source>A position needs a device id or a courier&apos;s own key.</source>
        <translation>Una posición necesita un id de dispositivo o la clave del propio repartidor.</translation>
    </message>
    <message>
        <source>Report many couriers&apos; positions, as an administrator</source>
        <translation>Enviar las posiciones de muchos repartidores, como administrador</translation>
    </message>
    <message>
        <source>Report a position as OsmAnd does</source>
        <translation>Enviar una posición como lo hace OsmAnd</translation>
    </message>
    <message>
        <source>Report a position as OsmAnd, Traccar Client or OwnTracks does</source>
        <translation>Enviar una posición como lo hacen OsmAnd, Traccar Client u OwnTracks</translation>
    </message>
    <message>
        <source>The settings are an administrator&apos;s.</source>
        <translation>Los ajustes son solo para administradores.</translation>
    </message>
    <message>
        <source>Get the city&apos;s settings</source>
        <translation>Obtener los ajustes de la ciudad</translation>
    </message>
    <message>
        <source>There is no such route. /v1/openapi.json lists them.</source>
        <translation>No existe esa ruta. /v1/openapi.json las enumera.</translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation>Esta ruta solo admite %1.</translation>
    </message>
    <message>
        <source>The parameter city must be a city&apos;s id.</source>
        <translation>El parámetro city debe ser el id de una ciudad.</translation>
    </message>
    <message>
        <source>There is no such city.</source>
        <translation>No existe esa ciudad.</translation>
    </message>
    <message>
        <source>This key belongs to another city.</source>
        <translation>Esta clave pertenece a otra ciudad.</translation>
    </message>
    <message>
        <source>This key&apos;s city has moved to another workspace.</source>
        <translation>La ciudad de esta clave se ha trasladado a otro espacio de trabajo.</translation>
    </message>
    <message>
        <source>This account has too many streams open.</source>
        <translation>Esta cuenta tiene demasiados flujos abiertos.</translation>
    </message>
    <message>
        <source>This key has been revoked.</source>
        <translation>Esta clave se ha revocado.</translation>
    </message>
    <message>
        <source>The database does not answer.</source>
        <translation>La base de datos no responde.</translation>
    </message>
    <message>
        <source>Metrics need a key for the whole city.</source>
        <translation>Las métricas requieren una clave de toda la ciudad.</translation>
    </message>
    <message>
        <source>Check that the engines answer</source>
        <translation>Comprobar que los motores responden</translation>
    </message>
    <message>
        <source>Get figures for Prometheus</source>
        <translation>Obtener cifras para Prometheus</translation>
    </message>
    <message>
        <source>Get this document</source>
        <translation>Obtener este documento</translation>
    </message>
</context>
<context>
    <name>tiffin::net::redis::PositionExchange</name>
    <message>
        <source>Another server runs %1 too, and this one has no Redis. Each sees only the couriers who report to it, so some get no trips. Start them all with the same --redis.</source>
        <translation>Otro servidor también ejecuta %1, y este no tiene Redis. Cada uno solo ve a los repartidores que le envían su posición, así que algunos no reciben viajes. Inícialos todos con el mismo --redis.</translation>
    </message>
    <message>
        <source>Redis at %1 is lost: %2. Orders go on, but the positions that other servers receive grow old here until it is back.</source>
        <translation>Se perdió Redis en %1: %2. Los pedidos siguen, pero las posiciones que reciben otros servidores se desactualizan aquí hasta que vuelva.</translation>
    </message>
    <message>
        <source>Redis at %1 is back, and positions are shared again.</source>
        <translation>Redis en %1 ha vuelto, y las posiciones se comparten de nuevo.</translation>
    </message>
    <message>
        <source>No other server runs these cities any longer.</source>
        <translation>Ya ningún otro servidor ejecuta estas ciudades.</translation>
    </message>
</context>
<context>
    <name>tiffin::service::Engine</name>
    <message>
        <source>The database has no such city.</source>
        <translation>La base de datos no tiene esa ciudad.</translation>
    </message>
    <message>
        <source>The database has lost the latest events of %1, as a backup or a standby that lagged would. The city is loaded again from what is left.</source>
        <translation>La base de datos ha perdido los últimos eventos de %1, como pasaría con una copia de seguridad o una réplica atrasada. La ciudad se vuelve a cargar con lo que queda.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AboutDialog</name>
    <message>
        <source>About Tiffin</source>
        <translation>Acerca de Tiffin</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2.</source>
        <translation>Versión %1, con Qt %2.</translation>
    </message>
    <message>
        <source>Folders on this computer</source>
        <translation>Carpetas de este equipo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Manual and licences</source>
        <translation>Manual y licencias</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Tiffin uses Qt under the LGPL 3, Qt Charts under the GPL 3, and other free libraries whose notices are installed with it. Street maps are © OpenStreetMap contributors.</source>
        <translation>Tiffin usa Qt bajo la LGPL 3, Qt Charts bajo la GPL 3 y otras bibliotecas libres cuyos avisos se instalan con él. Los mapas de calles son © colaboradores de OpenStreetMap.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AccountDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>New account</source>
        <translation>Nueva cuenta</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add account</source>
        <translation>Añadir cuenta</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Shown beside everything that the account does.</source>
        <translation>Aparece junto a todo lo que hace la cuenta.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>All cities</source>
        <translation>Todas las ciudades</translation>
    </message>
    <message>
        <source>One sign-in opens every city of this workspace, in the same role.</source>
        <translation>Un solo inicio de sesión abre todas las ciudades de este espacio de trabajo, con el mismo rol.</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Leave it blank for someone who only pairs by a code.</source>
        <translation>Déjalo en blanco para quien solo se vincula con un código.</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nueva contraseña</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Blank keeps the present one. A new one signs out whoever used the old.</source>
        <translation>En blanco se conserva la actual. Una nueva cierra la sesión de quien usaba la anterior.</translation>
    </message>
    <message>
        <source>At least 8 characters.</source>
        <translation>Al menos 8 caracteres.</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Repítela</translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation>Todos los restaurantes</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elige uno</translation>
    </message>
    <message>
        <source>An account needs a name.</source>
        <translation>La cuenta necesita un nombre.</translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation>Elige el restaurante.</translation>
    </message>
    <message>
        <source>Choose the courier.</source>
        <translation>Elige el repartidor.</translation>
    </message>
    <message>
        <source>A password needs a login.</source>
        <translation>Una contraseña necesita un usuario.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Las dos contraseñas no coinciden.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AccountsPage</name>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Who may reach this city from another device</source>
        <translation>Quién puede acceder a esta ciudad desde otro dispositivo</translation>
    </message>
    <message>
        <source>Find an account</source>
        <translation>Buscar una cuenta</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Confined to</source>
        <translation>Limitada a</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Find a device</source>
        <translation>Buscar un dispositivo</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Came in by</source>
        <translation>Entró con</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>No accounts yet</source>
        <translation>Aún no hay cuentas</translation>
    </message>
    <message>
        <source>Add one for each person, screen and system that calls from elsewhere.</source>
        <translation>Añade una por cada persona, pantalla y sistema que se conecte desde otro lugar.</translation>
    </message>
    <message>
        <source>Pair a phone</source>
        <translation>Vincular teléfono</translation>
    </message>
    <message>
        <source>Pair a courier&apos;s phone</source>
        <translation>Vincular el teléfono de un repartidor</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Add a courier first, under Couriers.</source>
        <translation>Primero añade un repartidor, en Repartidores.</translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation>Vincular tableta</translation>
    </message>
    <message>
        <source>Pair a restaurant&apos;s tablet</source>
        <translation>Vincular la tableta de un restaurante</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Add a restaurant first, under Restaurants.</source>
        <translation>Primero añade un restaurante, en Restaurantes.</translation>
    </message>
    <message>
        <source>Add account</source>
        <translation>Añadir cuenta</translation>
    </message>
    <message>
        <source>Pair a device</source>
        <translation>Vincular dispositivo</translation>
    </message>
    <message>
        <source>New API key</source>
        <translation>Nueva clave API</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>All cities</source>
        <translation>Todas las ciudades</translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation>Toda la ciudad</translation>
    </message>
    <message>
        <source>no password</source>
        <translation>sin contraseña</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Devices and keys of %1</source>
        <translation>Dispositivos y claves de %1</translation>
    </message>
    <message>
        <source>Devices and keys</source>
        <translation>Dispositivos y claves</translation>
    </message>
    <message>
        <source>Nothing is signed in</source>
        <translation>No hay sesiones iniciadas</translation>
    </message>
    <message>
        <source>No account is chosen</source>
        <translation>Ninguna cuenta elegida</translation>
    </message>
    <message>
        <source>Pair a device, or make an API key for a program.</source>
        <translation>Vincula un dispositivo o crea una clave API para un programa.</translation>
    </message>
    <message>
        <source>Choose one above to see what is signed in to it.</source>
        <translation>Elige una arriba para ver sus sesiones iniciadas.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Mostrar el código</translation>
    </message>
    <message>
        <source>New API key for %1</source>
        <translation>Nueva clave API para %1</translation>
    </message>
    <message>
        <source>Make the key</source>
        <translation>Crear la clave</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usada por</translation>
    </message>
    <message>
        <source>Such as Web shop, so that you know which to revoke.</source>
        <translation>Por ejemplo, Tienda web, para que sepas cuál revocar.</translation>
    </message>
    <message>
        <source>Say what will use the key.</source>
        <translation>Indica qué usará la clave.</translation>
    </message>
    <message>
        <source>API key for %1</source>
        <translation>Clave API de %1</translation>
    </message>
    <message>
        <source>Copy it now: it is shown only this once. A program sends it in the header Authorization, after the word Bearer.</source>
        <translation>Cópiala ahora: solo se muestra esta vez. Un programa la envía en el encabezado Authorization, tras la palabra Bearer.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Its devices are signed out at once, and its keys stop working. What it did keeps its name.</source>
        <translation>Sus dispositivos cierran sesión de inmediato y sus claves dejan de funcionar. Lo que hizo conserva su nombre.</translation>
    </message>
    <message>
        <source>Remove account</source>
        <translation>Quitar cuenta</translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation>¿Revocar %1?</translation>
    </message>
    <message>
        <source>It is signed out at once. The account&apos;s other devices go on working.</source>
        <translation>Su sesión se cierra de inmediato. Los demás dispositivos de la cuenta siguen funcionando.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Actions</name>
    <message>
        <source>Hand over</source>
        <comment>a collection, to its customer</comment>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Picked up %1</source>
        <translation>Recogido %1</translation>
    </message>
    <message>
        <source>Delivered %1</source>
        <translation>Entregado %1</translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation>Fallido %1</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Assign or reassign to a courier</source>
        <translation>Asignar o reasignar a un repartidor</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Batch into one trip</source>
        <translation>Agrupar en un solo viaje</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Split from its batch</source>
        <translation>Separar de su lote</translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation>Desasignar</translation>
    </message>
    <message>
        <source>Take from its courier, and hold</source>
        <translation>Quitar a su repartidor y retener</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Retener</translation>
    </message>
    <message>
        <source>Hold back from the planner</source>
        <translation>Retener fuera del planificador</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Release to the planner</source>
        <translation>Liberar al planificador</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Reorder the courier&apos;s stops</source>
        <translation>Reordenar las paradas del repartidor</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Change the address, time or notes</source>
        <translation>Cambiar la dirección, la hora o las notas</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Traspasar</translation>
    </message>
    <message>
        <source>Hand the courier&apos;s load to another</source>
        <translation>Traspasar la carga del repartidor a otro</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Message the courier</source>
        <translation>Escribir al repartidor</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Cerrar turno</translation>
    </message>
    <message>
        <source>Take the courier off shift</source>
        <translation>Cerrar el turno del repartidor</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Fail, and return to the restaurant</source>
        <translation>Dar por fallido y devolver al restaurante</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Send a failed order again</source>
        <translation>Reenviar un pedido fallido</translation>
    </message>
    <message>
        <source>Told</source>
        <translation>Avisado</translation>
    </message>
    <message>
        <source>The courier has heard these stops</source>
        <translation>El repartidor ya ha oído estas paradas</translation>
    </message>
    <message>
        <source>Set place</source>
        <translation>Ubicar</translation>
    </message>
    <message>
        <source>Say where the courier is</source>
        <translation>Indicar dónde está el repartidor</translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation>Iniciar turno</translation>
    </message>
    <message>
        <source>Sign on, or switch to voice</source>
        <translation>Iniciar turno o pasar a voz</translation>
    </message>
    <message>
        <source>Got there</source>
        <translation>Ya llegó</translation>
    </message>
    <message>
        <source>The courier has taken the load over, or the food back</source>
        <translation>El repartidor ha recibido la carga o devuelto la comida</translation>
    </message>
    <message>
        <source>Take offer</source>
        <translation>Aceptar oferta</translation>
    </message>
    <message>
        <source>Accept the offer for the courier</source>
        <translation>Aceptar la oferta por el repartidor</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Declinar</translation>
    </message>
    <message>
        <source>Decline the offer for the courier</source>
        <translation>Declinar la oferta por el repartidor</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Take no orders for a while</source>
        <translation>No recibir pedidos por un rato</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation>Volver a recibir pedidos</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>Por voz</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Reasignar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AdjustDialog</name>
    <message>
        <source>Void %1 in order %2</source>
        <translation>Anular %1 en el pedido %2</translation>
    </message>
    <message>
        <source>Replace %1 in order %2</source>
        <translation>Sustituir %1 en el pedido %2</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Also mark it sold out until tomorrow</source>
        <translation>Marcarlo también como agotado hasta mañana</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>Porciones</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Give instead</source>
        <translation>Dar en su lugar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Charge no more than before</source>
        <translation>No cobrar más que antes</translation>
    </message>
    <message>
        <source>The order is paid, so a dearer dish never costs the customer more.</source>
        <translation>El pedido está pagado, así que un plato más caro nunca le cuesta más al cliente.</translation>
    </message>
    <message>
        <source>Contains %1</source>
        <translation>Contiene %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1: choose %2</source>
        <translation>%1: elige %2</translation>
    </message>
    <message>
        <source>No other dish is on sale.</source>
        <translation>No hay ningún otro plato a la venta.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertPages</name>
    <message>
        <source>The alerts before these</source>
        <translation>Alertas anteriores</translation>
    </message>
    <message>
        <source>The alerts after these</source>
        <translation>Alertas siguientes</translation>
    </message>
    <message>
        <source>%L1–%L2 of %L3</source>
        <translation>%L1–%L2 de %L3</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertPane</name>
    <message>
        <source>No alerts on record</source>
        <translation>No hay alertas registradas</translation>
    </message>
    <message>
        <source>They are kept with the trails, and this moment has none.</source>
        <translation>Se guardan con los rastros, y este momento no tiene ninguno.</translation>
    </message>
    <message>
        <source>Nothing is snoozed</source>
        <translation>No hay nada pospuesto</translation>
    </message>
    <message>
        <source>Z puts an alert aside for five minutes.</source>
        <translation>Z pospone una alerta cinco minutos.</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nada nuevo</translation>
    </message>
    <message>
        <source>Alt+S shows what is snoozed.</source>
        <translation>Alt+S muestra las pospuestas.</translation>
    </message>
    <message>
        <source>No alerts at that moment</source>
        <translation>Sin alertas en ese momento</translation>
    </message>
    <message>
        <source>The bar above counts the live orders that need you.</source>
        <translation>La barra superior cuenta los pedidos activos que requieren tu atención.</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>Todo va bien</translation>
    </message>
    <message>
        <source>Trouble shows here, each with its remedy, and Alt+A takes you to the first.</source>
        <translation>Aquí aparece cada problema con su solución, y Alt+A te lleva al primero.</translation>
    </message>
    <message>
        <source>Needs you now</source>
        <translation>Requiere tu atención</translation>
    </message>
    <message>
        <source>Go to what needs you now</source>
        <translation>Ir a lo que requiere tu atención</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Activas</translation>
    </message>
    <message>
        <source>Go to the snoozed alerts</source>
        <translation>Ir a las alertas pospuestas</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>Pospuestas</translation>
    </message>
    <message>
        <source>Apply the alert&apos;s best remedy</source>
        <translation>Aplicar la mejor solución de la alerta</translation>
    </message>
    <message>
        <source>Enter apply</source>
        <translation>Enter aplicar</translation>
    </message>
    <message>
        <source>Preview the alert&apos;s best remedy</source>
        <translation>Previsualizar la mejor solución de la alerta</translation>
    </message>
    <message>
        <source>Other remedies for the alert</source>
        <translation>Otras soluciones para la alerta</translation>
    </message>
    <message>
        <source>→ more</source>
        <translation>→ más</translation>
    </message>
    <message>
        <source>C claim</source>
        <translation>C asumir</translation>
    </message>
    <message>
        <source>Snooze the alert</source>
        <translation>Posponer la alerta</translation>
    </message>
    <message>
        <source>Z snooze</source>
        <translation>Z posponer</translation>
    </message>
    <message>
        <source>Give up the claim</source>
        <translation>Dejar la alerta</translation>
    </message>
    <message>
        <source>Claim the alert</source>
        <translation>Asumir la alerta</translation>
    </message>
    <message>
        <source>This remedy has no fuller preview than its line in the list.</source>
        <translation>Esta solución no tiene más vista previa que su línea en la lista.</translation>
    </message>
    <message>
        <source>Snooze for %1</source>
        <translation>Posponer %1</translation>
    </message>
    <message>
        <source>%1 has claimed this alert. Choose the remedy again to go ahead anyway.</source>
        <translation>%1 ha asumido esta alerta. Vuelve a elegir la solución para aplicarla igualmente.</translation>
    </message>
    <message>
        <source>%1? %2. Choose it again to confirm.</source>
        <translation>¿%1? %2. Vuelve a elegirlo para confirmar.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertRows</name>
    <message>
        <source>What needs you now</source>
        <translation>Lo que requiere tu atención</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Desde las %1</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Reactivar</translation>
    </message>
    <message>
        <source>Snoozed until %1</source>
        <translation>Pospuesta hasta las %1</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>Posponer</translation>
    </message>
    <message>
        <source>Nothing more would help for now</source>
        <translation>Por ahora nada más ayudaría</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AreaPicker</name>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Localidad</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Distrito</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>%1 near %2</source>
        <translation>%1 cerca de %2</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Find your town, or paste coordinates</source>
        <translation>Busca tu localidad o pega coordenadas</translation>
    </message>
    <message>
        <source>The file has no such town</source>
        <translation>El archivo no tiene esa localidad</translation>
    </message>
    <message>
        <source>Try a larger one nearby.</source>
        <translation>Prueba con una cercana más grande.</translation>
    </message>
    <message>
        <source>Kilometres each way</source>
        <translation>Kilómetros a cada lado</translation>
    </message>
    <message>
        <source> km</source>
        <translation> km</translation>
    </message>
    <message>
        <source>Reach each way</source>
        <translation>Alcance a cada lado</translation>
    </message>
    <message>
        <source>Around these coordinates</source>
        <translation>En torno a estas coordenadas</translation>
    </message>
    <message>
        <source>Everything in the file</source>
        <translation>Todo el archivo</translation>
    </message>
    <message>
        <source>It is the size of one city</source>
        <translation>Tiene el tamaño de una ciudad</translation>
    </message>
    <message>
        <source>Where most is mapped</source>
        <translation>Donde hay más datos</translation>
    </message>
    <message>
        <source>The file names no towns</source>
        <translation>El archivo no nombra localidades</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ArrangeDialog</name>
    <message>
        <source>Arrange the menu</source>
        <translation>Ordenar la carta</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>Plato</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Waiters and guests see the menu in this order. Alt+Up and Alt+Down move the chosen row.</source>
        <translation>Los camareros y los comensales ven la carta en este orden. Alt+↑ y Alt+↓ mueven la fila elegida.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Categorías</translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation>Aún no hay platos</translation>
    </message>
    <message>
        <source>Add some in the Menu tab first.</source>
        <translation>Primero añade algunos en la pestaña Carta.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>Sin categoría</translation>
    </message>
    <message>
        <source>Rename the category</source>
        <translation>Renombrar la categoría</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The name of another category joins the two.</source>
        <translation>Con el nombre de otra categoría, las dos se unen.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BackupNotice</name>
    <message>
        <source>Backups…</source>
        <translation>Copias de seguridad…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BackupsPage</name>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Whole copies of the workspace, taken while orders go on</source>
        <translation>Copias completas del espacio de trabajo, hechas sin detener los pedidos</translation>
    </message>
    <message>
        <source>Find a backup</source>
        <translation>Buscar una copia</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Antigüedad</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Schedule…</source>
        <translation>Programar…</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Copiar ahora</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Backups are restored on the computer that runs the workspace.</source>
        <translation>Las copias de seguridad se restauran en el equipo que ejecuta el espacio de trabajo.</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>Aún no hay copias de seguridad</translation>
    </message>
    <message>
        <source>Choose Back up now to take the first.</source>
        <translation>Elige Copiar ahora para hacer la primera.</translation>
    </message>
    <message>
        <source>The backups cannot be shown</source>
        <translation>No se pueden mostrar las copias de seguridad</translation>
    </message>
    <message>
        <source>Backing up… Orders go on meanwhile.</source>
        <translation>Haciendo la copia… Los pedidos siguen mientras tanto.</translation>
    </message>
    <message>
        <source>There is no backup yet</source>
        <translation>Aún no hay ninguna copia de seguridad</translation>
    </message>
    <message>
        <source>Last backup: %1</source>
        <translation>Última copia: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Carpeta: %1</translation>
    </message>
    <message>
        <source>The schedule is off, so backups are taken only by hand.</source>
        <translation>La programación está desactivada, así que las copias solo se hacen a mano.</translation>
    </message>
    <message numerus="yes">
        <source>The latest %n are kept</source>
        <translation>
            <numerusform>Se conserva %Ln copia, la última</numerusform>
            <numerusform>Se conservan las últimas %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próxima: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Basket</name>
    <message>
        <source>Dishes ordered</source>
        <translation>Platos pedidos</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Off the menu</source>
        <translation>Fuera de carta</translation>
    </message>
    <message numerus="yes">
        <source>Only %n left</source>
        <translation>
            <numerusform>Solo queda %Ln</numerusform>
            <numerusform>Solo quedan %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a dish and press Enter to add it</source>
        <translation>Escribe un plato y pulsa Enter para añadirlo</translation>
    </message>
    <message>
        <source>Choose a restaurant, then its dishes</source>
        <translation>Elige un restaurante y luego sus platos</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BillDialog</name>
    <message>
        <source>Bill %1, table %2</source>
        <translation>Cuenta %1, mesa %2</translation>
    </message>
    <message>
        <source>Make the bill</source>
        <translation>Hacer la cuenta</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
    <message>
        <source>Nothing to pay for</source>
        <translation>Nada que pagar</translation>
    </message>
    <message>
        <source>Take an order, or end the visit without a bill.</source>
        <translation>Toma un pedido o termina la visita sin cuenta.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Reembolsar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>This party has left, or has joined another table.</source>
        <translation>Este grupo se ha ido o se ha unido a otra mesa.</translation>
    </message>
    <message>
        <source>Charge again</source>
        <translation>Volver a cobrar</translation>
    </message>
    <message>
        <source>Comp</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Choose a served dish to make it free of charge</source>
        <translation>Elige un plato servido para darlo como cortesía</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Mark what remains as served?</source>
        <translation>¿Marcar lo que queda como servido?</translation>
    </message>
    <message>
        <source>Mark served and bill</source>
        <translation>Servir y hacer la cuenta</translation>
    </message>
    <message>
        <source>Still held, so never cooked:
%1</source>
        <translation>Aún retenidos, así que no se cocinaron:
%1</translation>
    </message>
    <message>
        <source>These are charged and leave the kitchen&apos;s screens. If one will not come, go back and cancel it.</source>
        <translation>Se cobran y salen de las pantallas de cocina. Si alguno no va a llegar, vuelve y cancélalo.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Comp %1</source>
        <translation>Cortesía: %1</translation>
    </message>
    <message>
        <source>Make it free</source>
        <translation>No cobrarlo</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>Porciones</translation>
    </message>
    <message>
        <source>The bill is made afresh, for one payer.</source>
        <translation>La cuenta se hace de nuevo, para un solo pagador.</translation>
    </message>
    <message>
        <source>Refund on bill %1</source>
        <translation>Reembolso de la cuenta %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BillTermsForm</name>
    <message>
        <source>The discount is</source>
        <translation>Tipo de descuento</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Service charge</source>
        <translation>Cargo por servicio</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>Before the bill is made</source>
        <translation>Antes de hacer la cuenta</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Once the bill is made it can be split and paid, and the table can order no more unless a manager reopens it.</source>
        <translation>Una vez hecha, la cuenta se puede dividir y pagar, y la mesa no puede pedir más salvo que un gerente la reabra.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BoardsPage</name>
    <message>
        <source>Leaderboards</source>
        <translation>Clasificaciones</translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation>Buscar un restaurante</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Behind the leader</source>
        <translation>Distancia al líder</translation>
    </message>
    <message>
        <source>Task values…</source>
        <translation>Valor de tareas…</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>No board for this period</source>
        <translation>No hay clasificación de este periodo</translation>
    </message>
    <message>
        <source>Boards are made at the end of each day. Choose another period.</source>
        <translation>Las clasificaciones se calculan al final de cada día. Elige otro periodo.</translation>
    </message>
    <message>
        <source>Restaurants by their points, in each zone</source>
        <translation>Los restaurantes según sus puntos, en cada zona</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BookingDialog</name>
    <message>
        <source>Change the booking</source>
        <translation>Cambiar la reserva</translation>
    </message>
    <message>
        <source>New booking</source>
        <translation>Nueva reserva</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Reservar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Optional. Erased with the name once the booking is over.</source>
        <translation>Opcional. Se borra con el nombre al terminar la reserva.</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Comensales</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>The smallest that is free then</source>
        <translation>La más pequeña libre a esa hora</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>It becomes the party&apos;s note, which cooks see.</source>
        <translation>Pasa a ser la nota del grupo, que ven los cocineros.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln asiento</numerusform>
            <numerusform>%Ln asientos</numerusform>
        </translation>
    </message>
    <message>
        <source>booked then</source>
        <translation>ya reservada</translation>
    </message>
    <message>
        <source>too small</source>
        <translation>muy pequeña</translation>
    </message>
    <message>
        <source>Say whose booking it is.</source>
        <translation>Indica a nombre de quién es la reserva.</translation>
    </message>
    <message>
        <source>The clocks skip that time.</source>
        <translation>Esa hora no existe por el cambio de horario.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BreakDialog</name>
    <message>
        <source>A break for %1</source>
        <translation>Un descanso para %1</translation>
    </message>
    <message>
        <source>Change break</source>
        <translation>Cambiar descanso</translation>
    </message>
    <message>
        <source>Start break</source>
        <translation>Iniciar descanso</translation>
    </message>
    <message>
        <source>They are offered nothing new until it ends. Stops that they have accepted stay theirs.</source>
        <translation>No se le ofrece nada nuevo hasta que termine. Conserva las paradas que ha aceptado.</translation>
    </message>
    <message>
        <source>From now, for</source>
        <translation>Desde ahora, durante</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BumpBar</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Priorizar</translation>
    </message>
    <message>
        <source>Remake</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Press the chosen card&apos;s button</source>
        <translation>Pulsar el botón de la tarjeta elegida</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Primera página</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 con retraso</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CallBar</name>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Calls to make</source>
        <translation>Llamadas pendientes</translation>
    </message>
    <message numerus="yes">
        <source>%n more call(s) to make</source>
        <translation>
            <numerusform>%Ln llamada más por hacer</numerusform>
            <numerusform>%Ln llamadas más por hacer</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled in %1 if not</source>
        <translation>Si no, se cancela en %1</translation>
    </message>
    <message>
        <source>Cancelled at %1 if not</source>
        <translation>Si no, se cancela: %1</translation>
    </message>
    <message>
        <source>%1 needs accepting by %2</source>
        <translation>%2 debe aceptar %1</translation>
    </message>
    <message>
        <source>Tell %1 of a change</source>
        <translation>Avisa a %1 de un cambio</translation>
    </message>
    <message>
        <source>Read a new trip out to %1</source>
        <translation>Dicta un nuevo viaje a %1</translation>
    </message>
    <message>
        <source>Told</source>
        <translation>Avisado</translation>
    </message>
    <message>
        <source>%1 could not be delivered</source>
        <translation>No se pudo entregar %1</translation>
    </message>
    <message>
        <source>%1 was cancelled: nobody accepted it</source>
        <translation>Se canceló %1: nadie lo aceptó</translation>
    </message>
    <message>
        <source>Show it to have it returned, or to send it again.</source>
        <translation>Ábrelo para devolverlo o reenviarlo.</translation>
    </message>
    <message>
        <source>Tell the customer, or take the order again.</source>
        <translation>Avisa al cliente o vuelve a tomar el pedido.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Card</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CardBoard</name>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CardColumn</name>
    <message numerus="yes">
        <source>%n above</source>
        <translation>
            <numerusform>%Ln arriba</numerusform>
            <numerusform>%Ln arriba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChangeBar</name>
    <message>
        <source>Change settings…</source>
        <translation>Cambiar ajustes…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Demanda</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>Despacho</translation>
    </message>
    <message>
        <source>Settings for the re-run</source>
        <translation>Ajustes de la repetición</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usar estos</translation>
    </message>
    <message>
        <source>These are the settings as the day began. The workspace&apos;s own stay as they are.</source>
        <translation>Son los ajustes con los que empezó el día. Los del espacio de trabajo no cambian.</translation>
    </message>
    <message>
        <source>As on the day</source>
        <translation>Como ese día</translation>
    </message>
    <message>
        <source>Orders from %1 to %2</source>
        <translation>Pedidos de %1 a %2</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>%1 menos</translation>
    </message>
    <message>
        <source>%1% more</source>
        <translation>%1% más</translation>
    </message>
    <message>
        <source>%1% less</source>
        <translation>%1% menos</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChartCard</name>
    <message>
        <source>Show the figures as a table</source>
        <translation>Ver las cifras en una tabla</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChartPlot</name>
    <message>
        <source>%1: %2</source>
        <comment>a figure&apos;s caption and value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nada que mostrar</translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation>Nada en este periodo.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CheckNotice</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message numerus="yes">
        <source>The nightly check found %n difference(s) in the records.</source>
        <translation>
            <numerusform>La revisión nocturna encontró %Ln diferencia en los registros.</numerusform>
            <numerusform>La revisión nocturna encontró %Ln diferencias en los registros.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChoiceRow</name>
    <message>
        <source>One less</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Chooser</name>
    <message>
        <source>Nothing to preview yet</source>
        <translation>Aún no hay vista previa</translation>
    </message>
    <message>
        <source>Choose above to see what it does to each arrival.</source>
        <translation>Elige arriba para ver cómo afecta a cada llegada.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitiesOverview</name>
    <message>
        <source>The only server</source>
        <translation>El único servidor</translation>
    </message>
    <message>
        <source>Being chosen</source>
        <translation>Eligiéndose</translation>
    </message>
    <message numerus="yes">
        <source>%1, of %n servers</source>
        <translation>
            <numerusform>%1, de %Ln servidor</numerusform>
            <numerusform>%1, de %Ln servidores</numerusform>
        </translation>
    </message>
    <message>
        <source>All cities</source>
        <translation>Todas las ciudades</translation>
    </message>
    <message>
        <source>Find a city or a server</source>
        <translation>Buscar ciudad o servidor</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tarde</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>Sin repartidor</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>En turno</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libres</translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation>Planifica</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Only a city that is running can be shown.</source>
        <translation>Solo se puede mostrar una ciudad en marcha.</translation>
    </message>
    <message>
        <source>Show city</source>
        <translation>Ver ciudad</translation>
    </message>
    <message>
        <source>No city has answered yet</source>
        <translation>Aún no ha respondido ninguna ciudad</translation>
    </message>
    <message>
        <source>Add one with tiffin init.</source>
        <translation>Añade una con tiffin init.</translation>
    </message>
    <message>
        <source>Live figures. The totals count only the cities that are running.</source>
        <translation>Cifras en vivo. Los totales solo cuentan las ciudades en marcha.</translation>
    </message>
    <message>
        <source>These figures are out of date. %1</source>
        <translation>Estas cifras están desactualizadas. %1</translation>
    </message>
    <message>
        <source>Cities running</source>
        <translation>Ciudades en marcha</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation>
            <numerusform>%Ln inaccesible</numerusform>
            <numerusform>%Ln inaccesibles</numerusform>
        </translation>
    </message>
    <message>
        <source>None is unreachable</source>
        <translation>Ninguna inaccesible</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>Pedidos activos</translation>
    </message>
    <message numerus="yes">
        <source>%n without a courier</source>
        <translation>
            <numerusform>%Ln sin repartidor</numerusform>
            <numerusform>%Ln sin repartidor</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1 at worst</source>
        <translation>%1 en el peor caso</translation>
    </message>
    <message>
        <source>Deliveries that are expected after their target, by more than their city allows.</source>
        <translation>Entregas previstas para después de su hora objetivo, por más de lo que admite su ciudad.</translation>
    </message>
    <message>
        <source>Couriers on shift</source>
        <translation>Repartidores en turno</translation>
    </message>
    <message numerus="yes">
        <source>%n free</source>
        <translation>
            <numerusform>%Ln libre</numerusform>
            <numerusform>%Ln libres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityDialog</name>
    <message>
        <source>Edit the city</source>
        <translation>Editar la ciudad</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>Phone numbers and addresses are read this country&apos;s way.</source>
        <translation>Los teléfonos y las direcciones se leen al estilo de este país.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>Opening hours follow a new time zone at once. Orders, bookings and shifts that are already planned keep their moment, so their time on the clock changes.</source>
        <translation>Los horarios pasan de inmediato a la nueva zona horaria. Los pedidos, las reservas y los turnos ya previstos conservan su momento, así que cambia su hora en el reloj.</translation>
    </message>
    <message>
        <source>It is now %1 there.</source>
        <translation>Hora actual allí: %1.</translation>
    </message>
    <message>
        <source>Give the city&apos;s name.</source>
        <translation>Indica el nombre de la ciudad.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityList</name>
    <message>
        <source>Running</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Being moved</source>
        <translation>En traslado</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Inaccesible</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityStep</name>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>Choose a country</source>
        <translation>Elige un país</translation>
    </message>
    <message>
        <source>Phone numbers and addresses are read this country&apos;s way.</source>
        <translation>Los teléfonos y las direcciones se leen al estilo de este país.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>Choose a time zone</source>
        <translation>Elige una zona horaria</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>The currency cannot be changed later.</source>
        <translation>La moneda no se puede cambiar después.</translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation>Tarifa de envío</translation>
    </message>
    <message>
        <source>Added to each delivery. Leave it empty for none; you can change it at any time.</source>
        <translation>Se añade a cada entrega. Déjala vacía si no hay; puedes cambiarla cuando quieras.</translation>
    </message>
    <message>
        <source>Give the city&apos;s name.</source>
        <translation>Indica el nombre de la ciudad.</translation>
    </message>
    <message>
        <source>Choose the country.</source>
        <translation>Elige el país.</translation>
    </message>
    <message>
        <source>Choose the city&apos;s time zone.</source>
        <translation>Elige la zona horaria de la ciudad.</translation>
    </message>
    <message>
        <source>Give the currency&apos;s three letters, such as EUR.</source>
        <translation>Indica las tres letras de la moneda, como EUR.</translation>
    </message>
    <message>
        <source>%1 is not a currency. Choose one from the list.</source>
        <translation>%1 no es una moneda. Elige una de la lista.</translation>
    </message>
    <message>
        <source>Opening hours and each day&apos;s order numbers follow it.</source>
        <translation>Los horarios y la numeración diaria de los pedidos se rigen por ella.</translation>
    </message>
    <message>
        <source>It is now %1 there.</source>
        <translation>Hora actual allí: %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitySwitcher</name>
    <message>
        <source>All cities…</source>
        <translation>Todas las ciudades…</translation>
    </message>
    <message>
        <source>Switch city</source>
        <translation>Cambiar de ciudad</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Ver %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation>
            <numerusform>%Ln inaccesible</numerusform>
            <numerusform>%Ln inaccesibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%Ln ciudad</numerusform>
            <numerusform>%Ln ciudades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n live</source>
        <translation>
            <numerusform>%Ln activo</numerusform>
            <numerusform>%Ln activos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ClockControls</name>
    <message>
        <source>Previewing</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>Velocidad ([ y ])</translation>
    </message>
    <message>
        <source>%1, real time</source>
        <translation>%1, tiempo real</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Rebobinado</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Hora local</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume (Space)</source>
        <translation>Reanudar (Espacio)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausar (Espacio)</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>a speed</comment>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CloseGuard</name>
    <message numerus="yes">
        <source>Close with %n live order(s)?</source>
        <translation>
            <numerusform>¿Cerrar con %Ln pedido activo?</numerusform>
            <numerusform>¿Cerrar con %Ln pedidos activos?</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything is saved. But until the workspace is open again nothing is dispatched, and phones and other screens cannot reach it.</source>
        <translation>Todo está guardado. Pero hasta que se vuelva a abrir el espacio de trabajo no se despacha nada, y los teléfonos y otras pantallas no pueden acceder.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar aun así</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Seguir trabajando</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ClosingPanel</name>
    <message>
        <source>Closing report</source>
        <translation>Informe de cierre</translation>
    </message>
    <message>
        <source>Taken, after refunds</source>
        <translation>Cobrado, tras reembolsos</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Comida y bebida</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Efectivo</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Propinas</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Reembolsos</translation>
    </message>
    <message numerus="yes">
        <source>%n sale(s)</source>
        <translation>
            <numerusform>%Ln venta</numerusform>
            <numerusform>%Ln ventas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 de promedio</translation>
    </message>
    <message>
        <source>%1 of it with couriers</source>
        <translation>%1 en manos de repartidores</translation>
    </message>
    <message>
        <source>%1 at the tables</source>
        <translation>%1 en las mesas</translation>
    </message>
    <message numerus="yes">
        <source>%n refund(s)</source>
        <translation>
            <numerusform>%Ln reembolso</numerusform>
            <numerusform>%Ln reembolsos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Commands</name>
    <message>
        <source>%1, as %2.</source>
        <comment>what was done, and a new order</comment>
        <translation>%1, como %2.</translation>
    </message>
    <message>
        <source>Send again (G)</source>
        <translation>Reenviar (G)</translation>
    </message>
    <message>
        <source>Approved %1.</source>
        <translation>Aprobado: %1.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>There is no override to undo.</source>
        <translation>No hay ningún cambio manual que deshacer.</translation>
    </message>
    <message>
        <source>The override is undone.</source>
        <translation>Cambio manual deshecho.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>orders, and their new status</comment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %Ln más</numerusform>
            <numerusform>%1 y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Not %1. %2</source>
        <comment>orders that were refused, and why the first was</comment>
        <translation>Excepto %1. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ComparisonPane</name>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>Real day</source>
        <translation>Día real</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Model&apos;s error</source>
        <translation>Error del modelo</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Con cambio</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>The real day beside its re-runs</source>
        <translation>El día real junto a sus repeticiones</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>The model&apos;s error is the widest gap among the real day and two unchanged re-runs with different luck.</source>
        <translation>El error del modelo es la mayor diferencia entre el día real y dos repeticiones sin cambios con distinta suerte.</translation>
    </message>
    <message>
        <source>Click to door by hour</source>
        <translation>De clic a puerta, por hora</translation>
    </message>
    <message>
        <source>The mean, by the hour in which orders came in</source>
        <translation>La media, según la hora en que entraron los pedidos</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Cancelled or undelivered by hour</source>
        <translation>Cancelados o sin entregar, por hora</translation>
    </message>
    <message>
        <source>The share of each hour&apos;s orders</source>
        <translation>El porcentaje de los pedidos de cada hora</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ConditionDialog</name>
    <message>
        <source>The whole city</source>
        <translation>Toda la ciudad</translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation>Definir una condición</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Customers may see it when an order is refused.</source>
        <translation>Los clientes pueden verla cuando se rechaza un pedido.</translation>
    </message>
    <message>
        <source>Such as Rain</source>
        <translation>Por ejemplo, Lluvia</translation>
    </message>
    <message>
        <source>Longer by</source>
        <translation>Alargar</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Slower by</source>
        <translation>Más lento un</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>mi</source>
        <comment>miles</comment>
        <translation>mi</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>New deliveries are promised later, and count as late later.</source>
        <translation>Las entregas nuevas se prometen para más tarde, y tardan más en contar como atrasadas.</translation>
    </message>
    <message>
        <source>Plans, estimates and quotes allow for it at once.</source>
        <translation>Los planes, las estimaciones y los plazos lo tienen en cuenta de inmediato.</translation>
    </message>
    <message>
        <source>Drop-offs farther from their restaurant in a straight line are refused.</source>
        <translation>Se rechazan las entregas que queden más lejos de su restaurante en línea recta.</translation>
    </message>
    <message>
        <source>New deliveries to or from there are refused. Collections go on.</source>
        <translation>Se rechazan las entregas nuevas desde o hacia allí. Los pedidos para llevar siguen.</translation>
    </message>
    <message>
        <source>Routes, plans and estimates go round it.</source>
        <translation>Las rutas, los planes y las estimaciones la evitan.</translation>
    </message>
    <message>
        <source>Choose the road</source>
        <translation>Elegir la calle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Set at %1 by %2.</source>
        <translation>Definida por %2 (%1).</translation>
    </message>
    <message>
        <source>Lift now</source>
        <translation>Levantar ya</translation>
    </message>
    <message>
        <source>%1 is paused</source>
        <translation>%1 está en pausa</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>Pausar %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>New deliveries to it are refused. Those already placed go on.</source>
        <translation>Se rechazan las entregas nuevas a esta zona. Los pedidos ya realizados siguen.</translation>
    </message>
    <message>
        <source>Resume now</source>
        <translation>Reanudar ya</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ConditionsBar</name>
    <message>
        <source>Conditions in force</source>
        <translation>Condiciones vigentes</translation>
    </message>
    <message>
        <source>%1 paused</source>
        <translation>%1 en pausa</translation>
    </message>
    <message>
        <source>Enter changes its end, + adds 15 minutes, and Delete lifts it.</source>
        <translation>Enter cambia su fin, + suma 15 minutos y Delete la levanta.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Lifted: %1</source>
        <translation>Se levantó: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CorrectionDialog</name>
    <message>
        <source>A correction for %1</source>
        <translation>Una corrección para %1</translation>
    </message>
    <message>
        <source>Add correction</source>
        <translation>Añadir corrección</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Corrección</translation>
    </message>
    <message>
        <source>Add to their pay</source>
        <translation>Sumar a su pago</translation>
    </message>
    <message>
        <source>Take from their pay</source>
        <translation>Restar de su pago</translation>
    </message>
    <message>
        <source>More cash held, such as a float</source>
        <translation>Más efectivo en mano, como un fondo de cambio</translation>
    </message>
    <message>
        <source>Less cash held, such as some handed in</source>
        <translation>Menos efectivo en mano, como una parte ya entregada</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>It stays on the statement for good, so name the order and not the customer.</source>
        <translation>Queda en el extracto para siempre, así que menciona el pedido y no al cliente.</translation>
    </message>
    <message>
        <source>Give an amount above zero.</source>
        <translation>Indica un importe mayor que cero.</translation>
    </message>
    <message>
        <source>Say why.</source>
        <translation>Indica el motivo.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierChooser</name>
    <message>
        <source>Couriers, best first</source>
        <translation>Repartidores, los mejores primero</translation>
    </message>
    <message>
        <source>Find any courier by name</source>
        <translation>Buscar repartidor por nombre</translation>
    </message>
    <message>
        <source>No courier to offer</source>
        <translation>No hay repartidor que proponer</translation>
    </message>
    <message>
        <source>Type part of the name of any courier on shift.</source>
        <translation>Escribe parte del nombre de cualquier repartidor en turno.</translation>
    </message>
    <message>
        <source>Couriers could not be ranked</source>
        <translation>No se pudo ordenar a los repartidores</translation>
    </message>
    <message>
        <source>Joins a trip</source>
        <translation>Se suma a un viaje</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar a %1</translation>
    </message>
    <message>
        <source>Add a courier</source>
        <translation>Añadir un repartidor</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add courier</source>
        <translation>Añadir repartidor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>The most orders in the bag at once.</source>
        <translation>El máximo de pedidos a la vez en la mochila.</translation>
    </message>
    <message>
        <source>Works for</source>
        <translation>Trabaja para</translation>
    </message>
    <message>
        <source>A restaurant&apos;s own courier takes only its orders.</source>
        <translation>El repartidor propio de un restaurante solo lleva sus pedidos.</translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation>Todos los restaurantes</translation>
    </message>
    <message>
        <source>Give the courier a name.</source>
        <translation>Indica el nombre del repartidor.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierPane</name>
    <message>
        <source>Idle for %1</source>
        <translation>Libre hace %1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Ocupados</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Libres</translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation>Iniciar el turno de un repartidor</translation>
    </message>
    <message>
        <source>Couriers&apos; timelines</source>
        <translation>Cronologías de los repartidores</translation>
    </message>
    <message>
        <source>Nobody is on shift</source>
        <translation>No hay nadie en turno</translation>
    </message>
    <message>
        <source>Couriers appear here as they sign on.</source>
        <translation>Los repartidores aparecen aquí al iniciar turno.</translation>
    </message>
    <message>
        <source>Nobody is busy</source>
        <translation>No hay nadie ocupado</translation>
    </message>
    <message>
        <source>Choose Idle to see who is waiting for a trip.</source>
        <translation>Elige Libres para ver quién espera un viaje.</translation>
    </message>
    <message>
        <source>Nobody is idle</source>
        <translation>No hay nadie libre</translation>
    </message>
    <message>
        <source>Choose Busy to see who will be free soonest.</source>
        <translation>Elige Ocupados para ver quién quedará libre antes.</translation>
    </message>
    <message>
        <source>No courier matches</source>
        <translation>Ningún repartidor coincide</translation>
    </message>
    <message>
        <source>Change the filter, or press Esc in it.</source>
        <translation>Cambia el filtro o pulsa Esc en él.</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>Aún no hay repartidores</translation>
    </message>
    <message>
        <source>Add or import them under Manage, then sign them on here.</source>
        <translation>Añádelos o impórtalos en Gestión, y luego inicia su turno aquí.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierPlaceDialog</name>
    <message>
        <source>Where is %1?</source>
        <translation>¿Dónde está %1?</translation>
    </message>
    <message>
        <source>Set place</source>
        <translation>Ubicar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierSieve</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Running late</source>
        <translation>Con retraso</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Sin señal</translation>
    </message>
    <message>
        <source>Has an offer</source>
        <translation>Con oferta</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Con carga</translation>
    </message>
    <message>
        <source>On a break</source>
        <translation>En descanso</translation>
    </message>
    <message>
        <source>On a side trip</source>
        <translation>En un viaje extra</translation>
    </message>
    <message>
        <source>Unread message</source>
        <translation>Mensaje sin leer</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>Sin turno</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>Por voz</translation>
    </message>
    <message>
        <source>Any vehicle</source>
        <translation>Todo vehículo</translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation>Cualquier zona</translation>
    </message>
    <message>
        <source>Unsorted</source>
        <translation>Sin ordenar</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>Free soonest</source>
        <translation>Libres antes</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Más atrasados</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CouriersPage</name>
    <message>
        <source>Couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>Buscar un repartidor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Works for</source>
        <translation>Trabaja para</translation>
    </message>
    <message>
        <source>Tracker app</source>
        <translation>App de rastreo</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>Aún no hay repartidores</translation>
    </message>
    <message>
        <source>Add one by hand, or import a spreadsheet with their names and phones. Then sign them on in the Dispatch view.</source>
        <translation>Añade uno a mano o importa una hoja de cálculo con sus nombres y teléfonos. Luego inicia su turno en la vista Despacho.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Add courier</source>
        <translation>Añadir repartidor</translation>
    </message>
    <message>
        <source>Pair a phone</source>
        <translation>Vincular teléfono</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Who carries the orders</source>
        <translation>Quién lleva los pedidos</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln repartidor</numerusform>
            <numerusform>%Ln repartidores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation>
            <numerusform>%Ln en turno</numerusform>
            <numerusform>%Ln en turno</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation>Todos los restaurantes</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Configurada</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>En turno</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>Sin turno</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
    <message>
        <source>Their shift ends, and their phone and tracker app are signed out. Past orders keep their name.</source>
        <translation>Termina su turno y se cierra la sesión de su teléfono y su app de rastreo. Los pedidos pasados conservan su nombre.</translation>
    </message>
    <message>
        <source>Remove courier</source>
        <translation>Quitar repartidor</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomerDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar a %1</translation>
    </message>
    <message>
        <source>Add a customer</source>
        <translation>Añadir un cliente</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add customer</source>
        <translation>Añadir cliente</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>It finds them when they order.</source>
        <translation>Sirve para encontrarlo cuando pide.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>For staff, such as a door code.</source>
        <translation>Para el personal, como un código de acceso.</translation>
    </message>
    <message>
        <source>Give the customer a name.</source>
        <translation>Indica el nombre del cliente.</translation>
    </message>
    <message>
        <source>Give their phone number.</source>
        <translation>Indica su número de teléfono.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomerHistoryDialog</name>
    <message>
        <source>Reading their orders…</source>
        <translation>Leyendo sus pedidos…</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Order history</source>
        <translation>Historial de pedidos</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so its orders are missing here.</source>
        <translation>No se puede acceder a %1, así que aquí faltan sus pedidos.</translation>
    </message>
    <message>
        <source>The directory cannot be reached, so orders in other cities may be missing.</source>
        <translation>No se puede acceder al directorio, así que pueden faltar pedidos de otras ciudades.</translation>
    </message>
    <message>
        <source>Orders in %1, newest first. Times are each city&apos;s own.</source>
        <translation>Pedidos en %1, los más recientes primero. Las horas son las de cada ciudad.</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>Aún no hay pedidos</translation>
    </message>
    <message>
        <source>Take their first with Ctrl+N.</source>
        <translation>Toma el primero con Ctrl+N.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomersPage</name>
    <message>
        <source>Customers</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Newest first. A first order adds its customer.</source>
        <translation>Los más recientes primero. Cada cliente se añade con su primer pedido.</translation>
    </message>
    <message>
        <source>Find by name, phone or saved address</source>
        <translation>Buscar por nombre, teléfono o dirección guardada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Saved address</source>
        <translation>Dirección guardada</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Last order</source>
        <translation>Último pedido</translation>
    </message>
    <message>
        <source>Add customer</source>
        <translation>Añadir cliente</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>No customers yet</source>
        <translation>Aún no hay clientes</translation>
    </message>
    <message>
        <source>Each appears with their first order. Add a regular here to save their address.</source>
        <translation>Cada uno aparece con su primer pedido. Añade aquí a un cliente habitual para guardar su dirección.</translation>
    </message>
    <message>
        <source>No customer matches</source>
        <translation>Ningún cliente coincide</translation>
    </message>
    <message>
        <source>Try part of a name or of a phone number.</source>
        <translation>Prueba con parte de un nombre o de un teléfono.</translation>
    </message>
    <message>
        <source>Erase this customer?</source>
        <translation>¿Borrar a este cliente?</translation>
    </message>
    <message>
        <source>The name, phone, addresses and notes of %1 are erased everywhere in this city, and cannot be brought back. Their orders stay, without those details.</source>
        <translation>El nombre, el teléfono, las direcciones y las notas de %1 se borran en toda esta ciudad y no se pueden recuperar. Sus pedidos se conservan, sin esos datos.</translation>
    </message>
    <message>
        <source>Erase customer</source>
        <translation>Borrar cliente</translation>
    </message>
    <message>
        <source>They also have a record in %1, under %2. That stays until it is erased there.</source>
        <translation>También tiene una ficha en %1, con el número %2. Se conserva hasta que se borre allí.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DecisionPane</name>
    <message>
        <source>A trip</source>
        <translation>Un viaje</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>orders, and their courier</comment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>All trips</source>
        <translation>Todos los viajes</translation>
    </message>
    <message>
        <source>The decisions could not be read</source>
        <translation>No se pudieron leer las decisiones</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>Aún no hay lotes</translation>
    </message>
    <message>
        <source>They appear here as they are made. To make one, select two orders and press B.</source>
        <translation>Aparecen aquí a medida que se crean. Para crear uno, selecciona dos pedidos y pulsa B.</translation>
    </message>
    <message>
        <source>No trips yet</source>
        <translation>Aún no hay viajes</translation>
    </message>
    <message>
        <source>Each trip appears here as it is given to a courier.</source>
        <translation>Cada viaje aparece aquí al asignarse a un repartidor.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DedicationDialog</name>
    <message>
        <source>Dedicate a courier</source>
        <translation>Asignar un repartidor exclusivo</translation>
    </message>
    <message>
        <source>Dedicate</source>
        <translation>Hacer exclusivo</translation>
    </message>
    <message>
        <source>They then take only this merchant&apos;s orders. Its orders go to the general fleet only when its own couriers cannot keep up.</source>
        <translation>Solo llevará pedidos de este comercio. Estos pasan a la flota general únicamente cuando sus propios repartidores no dan abasto.</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Comercio</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Add a restaurant under Manage first.</source>
        <translation>Primero añade un restaurante en Gestión.</translation>
    </message>
    <message>
        <source>Add a courier under Manage first.</source>
        <translation>Primero añade un repartidor en Gestión.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DiningView</name>
    <message>
        <source>No table is waiting.</source>
        <translation>Ninguna mesa espera.</translation>
    </message>
    <message>
        <source>Round %1 is sent. Course %2 is held until you fire it.</source>
        <translation>Ronda %1 enviada. El tiempo %2 queda retenido hasta que lo marches.</translation>
    </message>
    <message>
        <source>Round %1 is sent.</source>
        <translation>Ronda %1 enviada.</translation>
    </message>
    <message>
        <source>Table %1 is booked for %2.</source>
        <translation>Mesa %1 reservada: %2.</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Servido</translation>
    </message>
    <message>
        <source>Rush it</source>
        <translation>Priorizar</translation>
    </message>
    <message>
        <source>Have it made again</source>
        <translation>Mandar rehacer</translation>
    </message>
    <message>
        <source>Move to another table…</source>
        <translation>Pasar a otra mesa…</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>Cancelar…</translation>
    </message>
    <message>
        <source>Give to a seat</source>
        <translation>Asignar a un asiento</translation>
    </message>
    <message>
        <source>Seat at table %1</source>
        <translation>Sentar en la mesa %1</translation>
    </message>
    <message>
        <source>Seat at another table…</source>
        <translation>Sentar en otra mesa…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>No table is available for that at the moment.</source>
        <translation>Ahora no hay ninguna mesa disponible para eso.</translation>
    </message>
    <message>
        <source>Choose a free table for the party at table %1</source>
        <translation>Elige una mesa libre para el grupo de la mesa %1</translation>
    </message>
    <message>
        <source>Choose a table to join to table %1: a free one, or another party&apos;s</source>
        <translation>Elige una mesa para unirla a la mesa %1: una libre o la de otro grupo</translation>
    </message>
    <message>
        <source>Choose the table that gets %1</source>
        <translation>Elige la mesa que recibe %1</translation>
    </message>
    <message>
        <source>Choose a free table for %1</source>
        <translation>Elige una mesa libre para %1</translation>
    </message>
    <message>
        <source>Bookings</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>Nobody has booked</source>
        <translation>Nadie ha reservado</translation>
    </message>
    <message>
        <source>Take a booking with New booking, or K.</source>
        <translation>Anota una con Nueva reserva, o con K.</translation>
    </message>
    <message>
        <source>New booking</source>
        <translation>Nueva reserva</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Desactivar el sonido</translation>
    </message>
    <message>
        <source>Arrows, 0–9</source>
        <translation>Flechas, 0–9</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Elegir mesa</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Next waiting</source>
        <translation>Próxima en espera</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Sentar / asiento</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Servir</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Marchar</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Guest link</source>
        <translation>Enlace de mesa</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Reservar</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Its dishes</source>
        <translation>Sus platos</translation>
    </message>
    <message>
        <source>Add the marked dish</source>
        <translation>Añadir el plato marcado</translation>
    </message>
    <message>
        <source>Mark another</source>
        <translation>Marcar otro</translation>
    </message>
    <message>
        <source>Seat</source>
        <comment>a guest&apos;s place at the table</comment>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>PgUp PgDn</source>
        <translation>PgUp PgDn</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
    <message>
        <source>Draw the floor plan</source>
        <translation>Dibujar el plano</translation>
    </message>
    <message>
        <source>This restaurant has no tables yet</source>
        <translation>Este restaurante aún no tiene mesas</translation>
    </message>
    <message>
        <source>Draw its rooms and tables, and waiters can seat guests and take their orders.</source>
        <translation>Dibuja sus salas y mesas, y los camareros podrán sentar a los comensales y tomar sus pedidos.</translation>
    </message>
    <message>
        <source>Ask a manager to draw the floor plan.</source>
        <translation>Pide a un gerente que dibuje el plano.</translation>
    </message>
    <message>
        <source>That party has left, or has joined another.</source>
        <translation>Ese grupo se ha ido o se ha unido a otro.</translation>
    </message>
    <message>
        <source>Show %1 instead</source>
        <translation>Ver %1 en su lugar</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>Libres: %1 de %2</translation>
    </message>
    <message>
        <source>Bookings (%1)</source>
        <translation>Reservas (%1)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishDialog</name>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>It leaves the menu for good, and past receipts keep it. To stop selling it for a while, mark it sold out instead.</source>
        <translation>Sale de la carta para siempre, y los recibos pasados lo conservan. Para dejar de venderlo un tiempo, mejor márcalo como agotado.</translation>
    </message>
    <message>
        <source>Remove dish</source>
        <translation>Quitar plato</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Add a dish</source>
        <translation>Añadir un plato</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation>Añadir plato</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Add, then another</source>
        <translation>Añadir y seguir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>What guests read under its name</source>
        <translation>Lo que leen los comensales bajo su nombre</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuesto</translation>
    </message>
    <message>
        <source>%, included in the price</source>
        <translation>%, incluido en el precio</translation>
    </message>
    <message>
        <source>%, added to the price</source>
        <translation>%, añadido al precio</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Where its tickets go, such as Grill. Blank is the main kitchen.</source>
        <translation>Adónde van sus comandas, como Parrilla. En blanco, a la cocina principal.</translation>
    </message>
    <message>
        <source>Allergens</source>
        <translation>Alérgenos</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Separados por comas</translation>
    </message>
    <message>
        <source>Count the portions left</source>
        <translation>Contar las porciones que quedan</translation>
    </message>
    <message>
        <source>Portions left</source>
        <translation>Porciones restantes</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>Lo que queda</translation>
    </message>
    <message>
        <source>A day starts with</source>
        <translation>El día empieza con</translation>
    </message>
    <message>
        <source>The stock becomes this when the business day begins.</source>
        <translation>Las existencias vuelven a esta cifra al empezar la jornada.</translation>
    </message>
    <message>
        <source>Give the dish a name.</source>
        <translation>Ponle nombre al plato.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishField</name>
    <message>
        <source>2 margherita, no basil</source>
        <translation>2 margarita, sin albahaca</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>No existe esa opción.</translation>
    </message>
    <message>
        <source>No dish on this menu has those words.</source>
        <translation>Ningún plato de esta carta tiene esas palabras.</translation>
    </message>
    <message>
        <source>As last time</source>
        <translation>Como la última vez</translation>
    </message>
    <message>
        <source>Some are off the menu</source>
        <translation>Algunos ya no están en la carta</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>Queda %Ln</numerusform>
            <numerusform>Quedan %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>No more</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <comment>a dish, and a group of its options</comment>
        <translation>%1: ¿%2?</translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation>Se ha agotado %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: only %n left.</source>
        <translation>
            <numerusform>%1: solo queda %Ln.</numerusform>
            <numerusform>%1: solo quedan %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>Queda %Ln</numerusform>
            <numerusform>Quedan %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
    <message>
        <source>No dish matches</source>
        <translation>Ningún plato coincide</translation>
    </message>
    <message>
        <source>Type a part of its name. Dishes are added in the Restaurant view.</source>
        <translation>Escribe parte de su nombre. Los platos se añaden en la vista Restaurante.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DispatchView</name>
    <message>
        <source>Undo the last override</source>
        <translation>Deshacer el último cambio manual</translation>
    </message>
    <message>
        <source>Go to the orders</source>
        <translation>Ir a los pedidos</translation>
    </message>
    <message>
        <source>Go to the couriers</source>
        <translation>Ir a los repartidores</translation>
    </message>
    <message>
        <source>Go to the next pane</source>
        <translation>Ir al panel siguiente</translation>
    </message>
    <message>
        <source>Go to the previous pane</source>
        <translation>Ir al panel anterior</translation>
    </message>
    <message>
        <source>Show the next tab below the map</source>
        <translation>Mostrar la siguiente pestaña bajo el mapa</translation>
    </message>
    <message>
        <source>Filter the orders or the couriers</source>
        <translation>Filtrar los pedidos o los repartidores</translation>
    </message>
    <message>
        <source>Select the listed orders</source>
        <translation>Seleccionar los pedidos de la lista</translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation>Iniciar el turno de un repartidor</translation>
    </message>
    <message>
        <source>Automatic dispatch…</source>
        <translation>Despacho automático…</translation>
    </message>
    <message>
        <source>Set automatic dispatch on, to suggest only, or off (Ctrl+D)</source>
        <translation>Activar el despacho automático, dejarlo en solo sugerir o desactivarlo (Ctrl+D)</translation>
    </message>
    <message>
        <source>Review the planner&apos;s suggestions</source>
        <translation>Revisar las sugerencias del planificador</translation>
    </message>
    <message>
        <source>Approve all suggestions</source>
        <translation>Aprobar todas las sugerencias</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Approve the planner&apos;s suggestion</source>
        <translation>Aprobar la sugerencia del planificador</translation>
    </message>
    <message>
        <source>Suggestions %1</source>
        <translation>Sugerencias %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>The past cannot be changed. Go back to live first.</source>
        <translation>El pasado no se puede cambiar. Vuelve primero al presente.</translation>
    </message>
    <message>
        <source>That no longer applies.</source>
        <translation>Eso ya no corresponde.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DoorEditor</name>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>The address has no place yet</source>
        <translation>La dirección aún no está ubicada</translation>
    </message>
    <message>
        <source>Take a suggestion, or drop a pin.</source>
        <translation>Elige una sugerencia o pon un marcador.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DrillBar</name>
    <message>
        <source>End all drills</source>
        <translation>Terminar todos los simulacros</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Start a drill…</source>
        <translation>Iniciar un simulacro…</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Simulacros</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>A stadium empties</source>
        <translation>Se vacía un estadio</translation>
    </message>
    <message>
        <source>A kitchen goes dark</source>
        <translation>Una cocina deja de responder</translation>
    </message>
    <message>
        <source>A bridge is closed</source>
        <translation>Se corta un puente</translation>
    </message>
    <message>
        <source>A fifth of the fleet loses signal</source>
        <translation>Un quinto de la flota pierde la señal</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Una calle</translation>
    </message>
    <message>
        <source>It has begun to pour. Riding slows, more people order, and some couriers will stop.</source>
        <translation>Ha empezado a diluviar. Se circula más despacio, pide más gente y algunos repartidores pararán.</translation>
    </message>
    <message>
        <source>A crowd is leaving the stadium, and it is hungry.</source>
        <translation>Una multitud sale del estadio, y tiene hambre.</translation>
    </message>
    <message>
        <source>A crowd is leaving the stadium in %1, and it is hungry.</source>
        <translation>Una multitud sale del estadio en %1, y tiene hambre.</translation>
    </message>
    <message>
        <source>%1 has stopped cooking, and has told nobody.</source>
        <translation>%1 ha dejado de cocinar y no ha avisado a nadie.</translation>
    </message>
    <message>
        <source>%1 is closed. Couriers will find out at the barrier.</source>
        <translation>%1: paso cortado. Los repartidores lo sabrán al llegar a la barrera.</translation>
    </message>
    <message>
        <source>A phone network is down. Its couriers ride on to their next stops, and wait.</source>
        <translation>Se ha caído una red telefónica. Sus repartidores siguen hasta su próxima parada y esperan.</translation>
    </message>
    <message>
        <source>End drill: %1</source>
        <translation>Terminar simulacro: %1</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation>Simulacro: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, hasta las %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DutyPage</name>
    <message>
        <source>Shifts</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>Buscar un repartidor</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Trabajado</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Descansos</translation>
    </message>
    <message>
        <source>Next shift</source>
        <translation>Próximo turno</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>Aún no hay repartidores</translation>
    </message>
    <message>
        <source>Add them under Manage, and sign them on here.</source>
        <translation>Añádelos en Gestión e inicia su turno aquí.</translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation>Iniciar turno</translation>
    </message>
    <message>
        <source>Sign the chosen courier on…</source>
        <translation>Iniciar el turno del repartidor elegido…</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Give the chosen courier a break…</source>
        <translation>Dar un descanso al repartidor elegido…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>End the chosen courier&apos;s break</source>
        <translation>Terminar el descanso del repartidor elegido</translation>
    </message>
    <message>
        <source>%1 is back at work.</source>
        <translation>%1 ha vuelto al trabajo.</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Cerrar turno</translation>
    </message>
    <message>
        <source>Sign the chosen courier off…</source>
        <translation>Cerrar el turno del repartidor elegido…</translation>
    </message>
    <message>
        <source>Plan a shift</source>
        <translation>Planificar un turno</translation>
    </message>
    <message>
        <source>Plan the chosen courier&apos;s shift…</source>
        <translation>Planificar el turno del repartidor elegido…</translation>
    </message>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation>
            <numerusform>%Ln en turno</numerusform>
            <numerusform>%Ln en turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on a break</source>
        <translation>
            <numerusform>%Ln en descanso</numerusform>
            <numerusform>%Ln en descanso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n off shift</source>
        <translation>
            <numerusform>%Ln sin turno</numerusform>
            <numerusform>%Ln sin turno</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign %1 off?</source>
        <translation>¿Cerrar el turno de %1?</translation>
    </message>
    <message>
        <source>Orders that they have not picked up go back to the planner. Those in their bag stay theirs to deliver.</source>
        <translation>Los pedidos que no ha recogido vuelven al planificador. Los de su mochila aún debe entregarlos.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EateryDialog</name>
    <message>
        <source>Add restaurants from the map</source>
        <translation>Añadir restaurantes del mapa</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>This city has no street map with eateries on it. Choose a map of your area, or add restaurants by hand or from a spreadsheet.</source>
        <translation>Esta ciudad no tiene un mapa de calles con locales de comida. Elige un mapa de tu área, o añade restaurantes a mano o desde una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Each comes with the address, phone and opening hours that the map has for it. Those that you have already are left out.</source>
        <translation>Cada uno trae la dirección, el teléfono y el horario que figuran en el mapa. Se omiten los que ya tienes.</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>Se omitió %1. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EateryList</name>
    <message>
        <source>No such eatery on the map</source>
        <translation>Ese local no está en el mapa</translation>
    </message>
    <message>
        <source>One that the map lacks can be added by hand.</source>
        <translation>Los que falten en el mapa se pueden añadir a mano.</translation>
    </message>
    <message>
        <source>None given, so always open</source>
        <translation>No consta, así que siempre abierto</translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation>No se entiende: %1</translation>
    </message>
    <message>
        <source>Search by name, street or cuisine; Enter ticks the first</source>
        <translation>Busca por nombre, calle o tipo de cocina; Enter marca el primero</translation>
    </message>
    <message>
        <source>Search the eateries</source>
        <translation>Buscar locales de comida</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Tick all listed</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Untick all listed</source>
        <translation>Desmarcar todos</translation>
    </message>
    <message>
        <source>Hours understood: %1 of the %2 that have them</source>
        <translation>Horarios entendidos: %1 de los %2 que lo tienen</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>Marcados: %1 de %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EndField</name>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>mins</source>
        <translation>mins</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>days</source>
        <translation>días</translation>
    </message>
    <message>
        <source>hours</source>
        <comment>another form that may be typed</comment>
        <translation>hrs</translation>
    </message>
    <message>
        <source>days</source>
        <comment>another form that may be typed</comment>
        <translation>dias</translation>
    </message>
    <message>
        <source>At %1, in %2.</source>
        <translation>Termina: %1, dentro de %2.</translation>
    </message>
    <message>
        <source>Such as 45 min, 2 h or 21:30.</source>
        <translation>Por ejemplo, 45 min, 2 h o 21:30.</translation>
    </message>
    <message>
        <source>Type a span or a time, such as 45 min, 2 h or 21:30.</source>
        <translation>Escribe una duración o una hora, como 45 min, 2 h o 21:30.</translation>
    </message>
    <message>
        <source>It must end in the next 30 days.</source>
        <translation>Debe terminar en los próximos 30 días.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Errands</name>
    <message>
        <source>%1 has been told.</source>
        <translation>Se ha avisado a %1.</translation>
    </message>
    <message>
        <source>%1 has taken the food back.</source>
        <translation>%1 ha devuelto la comida.</translation>
    </message>
    <message>
        <source>%1 has the load.</source>
        <translation>%1 tiene la carga.</translation>
    </message>
    <message>
        <source>Accepted the offer for %1.</source>
        <translation>Oferta aceptada en nombre de %1.</translation>
    </message>
    <message>
        <source>Declined the offer for %1.</source>
        <translation>Oferta declinada en nombre de %1.</translation>
    </message>
    <message>
        <source>%1 is no longer paused.</source>
        <translation>%1 ya no está en pausa.</translation>
    </message>
    <message>
        <source>There are no couriers yet. Add or import them under Manage.</source>
        <translation>Aún no hay repartidores. Añádelos o impórtalos en Gestión.</translation>
    </message>
    <message>
        <source>Everybody is on shift already.</source>
        <translation>Ya están todos en turno.</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>Pausar %1</translation>
    </message>
    <message>
        <source>Pause orders</source>
        <translation>Pausar pedidos</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Durante</translation>
    </message>
    <message>
        <source>Orders already placed go on.</source>
        <translation>Los pedidos ya realizados siguen su curso.</translation>
    </message>
    <message>
        <source>%1 is here</source>
        <translation>%1 está aquí</translation>
    </message>
    <message>
        <source>Moved %1.</source>
        <translation>Se cambió la ubicación de %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ExportDialog</name>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>An Excel workbook or a CSV file, with customers&apos; names, phones and addresses. Erasing a customer later does not reach it.</source>
        <translation>Un libro de Excel o un archivo CSV, con nombres, teléfonos y direcciones de clientes. Borrar después a un cliente no afecta al archivo.</translation>
    </message>
    <message>
        <source>An Excel workbook or a CSV file. You can edit it and import it again: what you changed is updated, and nothing is added twice.</source>
        <translation>Un libro de Excel o un archivo CSV. Puedes editarlo y volver a importarlo: se actualiza lo que cambies y nada se añade dos veces.</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>All restaurants</source>
        <translation>Todos los restaurantes</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizados</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>In the last 7 days</source>
        <translation>En los últimos 7 días</translation>
    </message>
    <message>
        <source>In the last 31 days</source>
        <translation>En los últimos 31 días</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>En cualquier fecha</translation>
    </message>
    <message>
        <source>Rows so far: %L1</source>
        <translation>Filas hasta ahora: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n row(s) to %1.</source>
        <translation>
            <numerusform>Se guardó %Ln fila en %1.</numerusform>
            <numerusform>Se guardaron %Ln filas en %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FigureList</name>
    <message>
        <source>Nothing to show</source>
        <translation>Nada que mostrar</translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation>Nada en este periodo.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Figures</name>
    <message>
        <source>The city&apos;s figures</source>
        <translation>Las cifras de la ciudad</translation>
    </message>
    <message>
        <source>The time to the door, the share cancelled and the orders a trip are of the orders placed in the last hour.</source>
        <translation>El tiempo hasta la puerta, el porcentaje de cancelados y los pedidos por viaje corresponden a los pedidos de la última hora.</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>Activos</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>To the door</source>
        <translation>Hasta la puerta</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelados</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>Pedidos/viaje</translation>
    </message>
    <message>
        <source>To be told</source>
        <translation>Por avisar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a figure&apos;s caption and value</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FilterStrip</name>
    <message>
        <source>Clear the filters</source>
        <translation>Quitar los filtros</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>All hours</source>
        <translation>Todo el día</translation>
    </message>
    <message>
        <source>Hours of the day</source>
        <translation>Horas del día</translation>
    </message>
    <message>
        <source>Zone of the drop-off</source>
        <translation>Zona de la entrega</translation>
    </message>
    <message>
        <source>All restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>All couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>All zones</source>
        <translation>Todas las zonas</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FleetPage</name>
    <message>
        <source>%1 Filter</source>
        <translation>%1 Filtrar</translation>
    </message>
    <message>
        <source>%1 Next page</source>
        <translation>%1 Página siguiente</translation>
    </message>
    <message>
        <source>That does not apply to this row.</source>
        <translation>Eso no corresponde a esta fila.</translation>
    </message>
    <message>
        <source>Choose a row, and press %1.</source>
        <translation>Elige una fila y pulsa %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FleetView</name>
    <message>
        <source>Shifts</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Planned shifts</source>
        <translation>Turnos previstos</translation>
    </message>
    <message>
        <source>Past shifts</source>
        <translation>Turnos pasados</translation>
    </message>
    <message>
        <source>Pool and bonuses</source>
        <translation>Lista y bonos</translation>
    </message>
    <message>
        <source>Pay and cash</source>
        <translation>Pago y efectivo</translation>
    </message>
    <message>
        <source>Settlements</source>
        <translation>Liquidaciones</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>Dedicated couriers</source>
        <translation>Exclusivos</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FloorEditor</name>
    <message>
        <source>Areas</source>
        <translation>Áreas</translation>
    </message>
    <message>
        <source>Rename area</source>
        <translation>Renombrar área</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation>Guardar plano</translation>
    </message>
    <message>
        <source>Add area</source>
        <translation>Añadir área</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrada</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redonda</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Add table</source>
        <translation>Añadir mesa</translation>
    </message>
    <message>
        <source>Remove table</source>
        <translation>Quitar mesa</translation>
    </message>
    <message>
        <source>Drag a table to move it, and its corner to resize it. A new table is like the chosen one.

The arrows choose a table, Ctrl with an arrow moves it, and Shift with an arrow resizes it. Insert adds one, and Delete removes it.</source>
        <translation>Arrastra una mesa para moverla, y su esquina para cambiar su tamaño. Una mesa nueva es como la elegida.

Las flechas eligen una mesa, Ctrl con una flecha la mueve y Shift con una flecha cambia su tamaño. Insert añade una y Delete la quita.</translation>
    </message>
    <message>
        <source>Main room</source>
        <translation>Sala principal</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sin nombre</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%Ln mesa</numerusform>
            <numerusform>%Ln mesas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln asiento</numerusform>
            <numerusform>%Ln asientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Volver al comedor</translation>
    </message>
    <message>
        <source>Such as Terrace or Upstairs.</source>
        <translation>Por ejemplo, Terraza o Planta alta.</translation>
    </message>
    <message>
        <source>Give the area a name.</source>
        <translation>Ponle nombre al área.</translation>
    </message>
    <message>
        <source>Another area has that name.</source>
        <translation>Otra área tiene ese nombre.</translation>
    </message>
    <message>
        <source>Discard the changes to the plan?</source>
        <translation>¿Descartar los cambios del plano?</translation>
    </message>
    <message>
        <source>It goes back to how it was last saved.</source>
        <translation>Vuelve a quedar como se guardó la última vez.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The floor plan is saved.</source>
        <translation>Plano guardado.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FloorPlan</name>
    <message>
        <source>Floor plan</source>
        <translation>Plano</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::GroundsRow</name>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Añadir una nota</translation>
    </message>
    <message>
        <source>Reason (Alt+← →)</source>
        <translation>Motivo (Alt+← →)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HeadlineRow</name>
    <message>
        <source>Headline figures</source>
        <translation>Cifras principales</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HolidayDialog</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Every year on these dates</source>
        <translation>Todos los años en estas fechas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Such as 12:00-16:00. Leave it blank to stay closed.</source>
        <translation>Por ejemplo, 12:00-16:00. Déjalo en blanco para no abrir.</translation>
    </message>
    <message>
        <source>Closed all day</source>
        <translation>Cerrado todo el día</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HoursField</name>
    <message>
        <source>Opening hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>The city has no holidays yet. List them in its settings.</source>
        <translation>La ciudad aún no tiene festivos. Indícalos en sus ajustes.</translation>
    </message>
    <message>
        <source>Not understood, so orders are taken at any time. %1</source>
        <translation>No se entiende, así que se toman pedidos a cualquier hora. %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HoursPage</name>
    <message>
        <source>Hours and holidays</source>
        <translation>Horario y festivos</translation>
    </message>
    <message>
        <source>Find a holiday</source>
        <translation>Buscar un festivo</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Festivo</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Save the week</source>
        <translation>Guardar la semana</translation>
    </message>
    <message>
        <source>Add holiday</source>
        <translation>Añadir festivo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>No holidays of its own</source>
        <translation>No tiene festivos propios</translation>
    </message>
    <message>
        <source>Add the days on which it is closed, or open at other times than usual.</source>
        <translation>Añade los días en que cierra, o abre con un horario distinto del habitual.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1, every year</source>
        <translation>%1, cada año</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Saved. With no hours, it is always open.</source>
        <translation>Guardado. Sin horario, está siempre abierto.</translation>
    </message>
    <message>
        <source>The hours are saved.</source>
        <translation>Horario guardado.</translation>
    </message>
    <message>
        <source>Edit the holiday</source>
        <translation>Editar el festivo</translation>
    </message>
    <message>
        <source>Add a holiday</source>
        <translation>Añadir un festivo</translation>
    </message>
    <message>
        <source>Remove the holiday?</source>
        <translation>¿Quitar el festivo?</translation>
    </message>
    <message>
        <source>The usual hours apply on %1.</source>
        <translation>Se aplicará el horario habitual: %1.</translation>
    </message>
    <message>
        <source>Remove holiday</source>
        <translation>Quitar festivo</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ImportDialog</name>
    <message>
        <source>Drop a CSV or Excel file here</source>
        <translation>Suelta aquí un archivo CSV o de Excel</translation>
    </message>
    <message>
        <source>You see its rows as Tiffin understands them before anything changes. Up to %1 MB and %L2 rows.</source>
        <translation>Verás sus filas tal como las entiende Tiffin antes de que cambie nada. Hasta %1 MB y %L2 filas.</translation>
    </message>
    <message>
        <source>As each row says</source>
        <translation>Según cada fila</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>Elegir otro…</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>After you have corrected the file and saved it</source>
        <translation>Después de corregir y guardar el archivo</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The file is not Unicode. If its letters come out wrong, choose another encoding.</source>
        <translation>El archivo no es Unicode. Si las letras salen mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Save a template…</source>
        <translation>Guardar plantilla…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saved %1. Fill it in, and then choose it here.</source>
        <translation>Se guardó %1. Complétalo y luego elígelo aquí.</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Hoja: %1</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>Comprobando las filas…</translation>
    </message>
    <message>
        <source>Rows with errors: %L1 of %L2. Nothing is imported until all are corrected.</source>
        <translation>Filas con errores: %L1 de %L2. No se importa nada hasta que se corrijan todas.</translation>
    </message>
    <message>
        <source>Nothing to import: it is all there already.</source>
        <translation>Nada que importar: ya está todo.</translation>
    </message>
    <message>
        <source>Nothing to import.</source>
        <translation>Nada que importar.</translation>
    </message>
    <message>
        <source>After this import: %1.</source>
        <translation>Tras esta importación: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Imported: %1.</source>
        <translation>Importado: %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::InsightsView</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>Delivery times</source>
        <translation>Tiempos de entrega</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Trips and offers</source>
        <translation>Viajes y ofertas</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Sales and service</source>
        <translation>Ventas y servicio</translation>
    </message>
    <message>
        <source>By restaurant</source>
        <translation>Por restaurante</translation>
    </message>
    <message>
        <source>By courier</source>
        <translation>Por repartidor</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Cambios manuales</translation>
    </message>
    <message>
        <source>Export this report…</source>
        <translation>Exportar este informe…</translation>
    </message>
    <message>
        <source>Filter this report</source>
        <translation>Filtrar este informe</translation>
    </message>
    <message>
        <source>Refresh this report</source>
        <translation>Actualizar este informe</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Inspector</name>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>No hay nada seleccionado</translation>
    </message>
    <message>
        <source>Pick an order, a courier or a decision to see why things are as they are. Drag an order onto a courier to step in.</source>
        <translation>Elige un pedido, un repartidor o una decisión para ver el porqué de las cosas. Arrastra un pedido sobre un repartidor para intervenir.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ItemSplitDialog</name>
    <message>
        <source>Split by item</source>
        <translation>Dividir por plato</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>By seat</source>
        <translation>Por asiento</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Payers</source>
        <translation>Pagadores</translation>
    </message>
    <message>
        <source>Tap under whoever pays for a dish, or under several to share it. Tap again for more portions.</source>
        <translation>Toca debajo de quien paga un plato, o de varios para compartirlo. Toca otra vez para más porciones.</translation>
    </message>
    <message>
        <source>Dishes, at the menu&apos;s prices</source>
        <translation>Platos, a precios de carta</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>Payer %1</source>
        <translation>Pagador %1</translation>
    </message>
    <message>
        <source>%1 for payer %2</source>
        <translation>%1 para el pagador %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::KitchenView</name>
    <message>
        <source>There is no ticket to print.</source>
        <translation>No hay ninguna comanda que imprimir.</translation>
    </message>
    <message>
        <source>Sold out…</source>
        <translation>Agotado…</translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation>Volver a recibir pedidos</translation>
    </message>
    <message>
        <source>Take no new orders for 30 minutes</source>
        <translation>No aceptar pedidos nuevos durante 30 minutos</translation>
    </message>
    <message>
        <source>No dish is made here.</source>
        <translation>Aquí no se prepara ningún plato.</translation>
    </message>
    <message>
        <source>Tick what has run out</source>
        <translation>Marca lo que se ha agotado</translation>
    </message>
    <message>
        <source>%1 is sold out until tomorrow. Its tickets stay until a manager voids them.</source>
        <translation>%1: agotado hasta mañana. Sus comandas siguen ahí hasta que un gerente las anule.</translation>
    </message>
    <message>
        <source>%1 is on sale again.</source>
        <translation>%1 vuelve a estar a la venta.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Start the next ticket</source>
        <translation>Empezar la siguiente comanda</translation>
    </message>
    <message>
        <source>Next station</source>
        <translation>Otra estación</translation>
    </message>
    <message>
        <source>More of the side list</source>
        <translation>Más de la lista lateral</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Mute the kitchen</source>
        <translation>Silenciar la cocina</translation>
    </message>
    <message>
        <source>Kitchen in full screen</source>
        <translation>Cocina en pantalla completa</translation>
    </message>
    <message>
        <source>Start this screen at login</source>
        <translation>Abrir esta pantalla al iniciar sesión</translation>
    </message>
    <message>
        <source>Print the chosen ticket</source>
        <translation>Imprimir la comanda elegida</translation>
    </message>
    <message>
        <source>Save the chosen ticket as PDF…</source>
        <translation>Guardar la comanda elegida como PDF…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation>En pausa hasta %1</translation>
    </message>
    <message>
        <source>Showing what is done</source>
        <translation>Mostrando lo hecho</translation>
    </message>
    <message>
        <source>%1 to do</source>
        <translation>%1 por hacer</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 en retención</translation>
    </message>
    <message>
        <source>Nothing to recall</source>
        <translation>Nada que reabrir</translation>
    </message>
    <message>
        <source>What is bumped stays here until its food has left. Tap Done to go back.</source>
        <translation>Lo terminado queda aquí hasta que sale su comida. Toca Hecho para volver.</translation>
    </message>
    <message>
        <source>Nothing to pack</source>
        <translation>Nada que empacar</translation>
    </message>
    <message>
        <source>Orders and tables gather here as the stations cook them.</source>
        <translation>Los pedidos y las mesas se reúnen aquí a medida que las estaciones los cocinan.</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>Todo al día</translation>
    </message>
    <message>
        <source>An order appears here once it is accepted, and a table&apos;s dishes once they are sent.</source>
        <translation>Un pedido aparece aquí cuando se acepta, y los platos de una mesa cuando se envían.</translation>
    </message>
    <message>
        <source>Expo</source>
        <translation>Pase</translation>
    </message>
    <message>
        <source>All stations</source>
        <translation>Todas las estaciones</translation>
    </message>
    <message>
        <source>This screen now starts at login. Have the computer log in by itself, too.</source>
        <translation>Esta pantalla ya se abre al iniciar sesión. Haz que el equipo también inicie sesión solo.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LanguageChoice</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>El idioma del sistema</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LayerLegend</name>
    <message>
        <source>Legend of the layers</source>
        <translation>Leyenda de las capas</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LegStrip</name>
    <message>
        <source>The order&apos;s steps against its promise</source>
        <translation>Los pasos del pedido frente a lo prometido</translation>
    </message>
    <message>
        <source>Promised %1</source>
        <translation>Prometido %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LineDialog</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Contains %1.</source>
        <translation>Contiene %1.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Choose at least %1.</source>
        <translation>Elige al menos %1.</translation>
    </message>
    <message>
        <source>Choose no more than %1.</source>
        <translation>Elige como máximo %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LinkDialog</name>
    <message>
        <source>Tracking link</source>
        <translation>Enlace de seguimiento</translation>
    </message>
    <message>
        <source>Fetching the link…</source>
        <translation>Obteniendo el enlace…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This workspace is not shared yet, so a customer&apos;s phone cannot reach it. An administrator can share it in the Manage view, under Sharing.</source>
        <translation>Este espacio de trabajo aún no está compartido, así que el teléfono de un cliente no puede acceder. Un administrador puede compartirlo en la vista Gestión, en Compartir.</translation>
    </message>
    <message>
        <source>Tracking link for %1</source>
        <translation>Enlace de seguimiento de %1</translation>
    </message>
    <message>
        <source>Send it to %1 and to nobody else: it shows where the order is going, and its delivery PIN.</source>
        <translation>Envíaselo a %1 y a nadie más: muestra adónde va el pedido y su PIN de entrega.</translation>
    </message>
    <message>
        <source>Follow your order %1 from %2: %3</source>
        <translation>Sigue tu pedido %1 de %2: %3</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>Text message</source>
        <translation>SMS</translation>
    </message>
    <message>
        <source>WhatsApp</source>
        <translation>WhatsApp</translation>
    </message>
    <message>
        <source>No app on this machine opens that kind of message. Copy the link instead.</source>
        <translation>Ninguna app de este equipo abre ese tipo de mensaje. Copia el enlace.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ListPanel</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MainWindow</name>
    <message>
        <source>%1 – Tiffin</source>
        <translation>%1 – Tiffin</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhooks</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>Detach this view, or bring it back</source>
        <translation>Desacoplar esta vista o reintegrarla</translation>
    </message>
    <message>
        <source>Find anything…</source>
        <translation>Buscar en todo…</translation>
    </message>
    <message>
        <source>New order…</source>
        <translation>Nuevo pedido…</translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation>Alternar entre oscuro y claro</translation>
    </message>
    <message>
        <source>Online map…</source>
        <translation>Mapa en línea…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>About Tiffin…</source>
        <translation>Acerca de Tiffin…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Simulacros</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Leaderboards</source>
        <translation>Clasificaciones</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Simulacro</translation>
    </message>
    <message>
        <source>Insights is not rewound. It shows the whole record, up to now.</source>
        <translation>Análisis no se rebobina. Muestra todo el registro, hasta ahora.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ManageView</name>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Repartidores</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Order files</source>
        <translation>Archivos de pedidos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Nightly check</source>
        <translation>Revisión nocturna</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapChooser</name>
    <message>
        <source>Maps are free from OpenStreetMap. Download your region&apos;s .osm.pbf file from %1, or just your city&apos;s from %2. Tiffin keeps the part that you choose, so the file can be deleted afterwards.</source>
        <translation>Los mapas de OpenStreetMap son gratuitos. Descarga el archivo .osm.pbf de tu región en %1, o solo el de tu ciudad en %2. Tiffin guarda la parte que elijas, así que después puedes eliminar el archivo.</translation>
    </message>
    <message>
        <source>OpenStreetMap extracts (*.pbf *.osm *.gz *.bz2 *.xml)</source>
        <translation>Extractos de OpenStreetMap (*.pbf *.osm *.gz *.bz2 *.xml)</translation>
    </message>
    <message>
        <source>Map file</source>
        <translation>Archivo del mapa</translation>
    </message>
    <message>
        <source>Choose the map&apos;s file.</source>
        <translation>Elige el archivo del mapa.</translation>
    </message>
    <message>
        <source>This file covers a region. Choose your town below.</source>
        <translation>Este archivo abarca una región. Elige abajo tu localidad.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapDialog</name>
    <message>
        <source>Add a street map</source>
        <translation>Añadir un mapa de calles</translation>
    </message>
    <message>
        <source>Replace the street map</source>
        <translation>Reemplazar el mapa de calles</translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation>Usar este mapa</translation>
    </message>
    <message>
        <source>Orders, restaurants and couriers stay as they are, and work goes on meanwhile.</source>
        <translation>Los pedidos, restaurantes y repartidores no cambian, y el trabajo sigue mientras tanto.</translation>
    </message>
    <message>
        <source>%1 Choose a wider area, or confirm again to use it anyway.</source>
        <translation>%1 Elige un área más amplia, o vuelve a confirmar para usarla aun así.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapLayers</name>
    <message>
        <source>Layer: %1</source>
        <translation>Capa: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapPreview</name>
    <message>
        <source>Preview of the map</source>
        <translation>Vista previa del mapa</translation>
    </message>
    <message>
        <source>No street map</source>
        <translation>Sin mapa de calles</translation>
    </message>
    <message>
        <source>You can add one later, from the console.</source>
        <translation>Puedes añadir uno más tarde, desde la consola.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapServersDialog</name>
    <message>
        <source>Online map</source>
        <translation>Mapa en línea</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Nothing is fetched until you name a server. Use one whose terms allow it. Where it gives no tile, the built-in map shows.</source>
        <translation>No se descarga nada hasta que indiques un servidor. Usa uno cuyos términos lo permitan. Donde no dé teselas, se ve el mapa integrado.</translation>
    </message>
    <message>
        <source>This build of Tiffin has no QtLocation, so it will not use them. That needs Qt 6.5 or later.</source>
        <translation>Esta compilación de Tiffin no incluye QtLocation, así que no los usará. Para eso hace falta Qt 6.5 o posterior.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Teselas</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Such as https://tiles.example.com/{z}/{x}/{y}.png</source>
        <translation>Por ejemplo, https://tiles.example.com/{z}/{x}/{y}.png</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Atribución</translation>
    </message>
    <message>
        <source>As the server&apos;s terms word it. It shows in the map&apos;s corner.</source>
        <translation>Tal como la indican los términos del servidor. Aparece en la esquina del mapa.</translation>
    </message>
    <message>
        <source>Darken them in the dark theme</source>
        <translation>Oscurecerlas en el tema oscuro</translation>
    </message>
    <message>
        <source>Address search</source>
        <translation>Búsqueda de direcciones</translation>
    </message>
    <message>
        <source>A Nominatim server. It is sent an address only when you choose Search online.</source>
        <translation>Un servidor Nominatim. Solo se le envía una dirección cuando eliges Buscar en línea.</translation>
    </message>
    <message>
        <source>Say whose data it is.</source>
        <translation>Indica de quién son los datos.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapView</name>
    <message>
        <source>Live map</source>
        <translation>Mapa en vivo</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MappingPanel</name>
    <message>
        <source>Header&apos;s line</source>
        <translation>Línea del encabezado</translation>
    </message>
    <message>
        <source>Header on line </source>
        <translation>Encabezado en la línea </translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sin encabezado</translation>
    </message>
    <message>
        <source>Columns in the file</source>
        <translation>Columnas del archivo</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>Leer %1 como</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MenuModel</name>
    <message>
        <source>Dish</source>
        <translation>Plato</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Allergens</source>
        <translation>Alérgenos</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Disponibilidad</translation>
    </message>
    <message>
        <source>On sale</source>
        <translation>A la venta</translation>
    </message>
    <message>
        <source>None left</source>
        <translation>No quedan</translation>
    </message>
    <message>
        <source>Out today</source>
        <translation>Agotado hoy</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>Queda %Ln</numerusform>
            <numerusform>Quedan %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>%1 of %2 a day</source>
        <translation>%1 de %2 al día</translation>
    </message>
    <message>
        <source>“%1” is not a price. Write it like %2.</source>
        <translation>“%1” no es un precio. Escríbelo como %2.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MenuPanel</name>
    <message>
        <source>Find a dish</source>
        <translation>Buscar un plato</translation>
    </message>
    <message>
        <source>Tap a name or a price to change it.</source>
        <translation>Toca un nombre o un precio para cambiarlo.</translation>
    </message>
    <message>
        <source>Tap a switch to sell a dish out.</source>
        <translation>Toca un interruptor para marcar un plato como agotado.</translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation>Aún no hay platos</translation>
    </message>
    <message>
        <source>Add or import dishes in the Menu tab to sell them.</source>
        <translation>Añade o importa platos en la pestaña Carta para venderlos.</translation>
    </message>
    <message>
        <source>No dish matches</source>
        <translation>Ningún plato coincide</translation>
    </message>
    <message>
        <source>Try a part of its name or category.</source>
        <translation>Prueba con parte de su nombre o categoría.</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MerchantsPage</name>
    <message>
        <source>Dedicated couriers</source>
        <translation>Repartidores exclusivos</translation>
    </message>
    <message>
        <source>Find a merchant or a courier</source>
        <translation>Buscar un comercio o un repartidor</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Comercio</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>With the general fleet</source>
        <translation>Con la flota general</translation>
    </message>
    <message>
        <source>Every courier works for every restaurant</source>
        <translation>Todos los repartidores trabajan para todos los restaurantes</translation>
    </message>
    <message>
        <source>Press N to give a large merchant couriers of its own.</source>
        <translation>Pulsa N para dar repartidores propios a un comercio grande.</translation>
    </message>
    <message>
        <source>Dedicate a courier</source>
        <translation>Asignar un repartidor exclusivo</translation>
    </message>
    <message>
        <source>Dedicate a courier to a merchant…</source>
        <translation>Hacer a un repartidor exclusivo de un comercio…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Return the chosen courier to the general fleet</source>
        <translation>Devolver el repartidor elegido a la flota general</translation>
    </message>
    <message>
        <source>%1 is back in the general fleet.</source>
        <translation>%1 ha vuelto a la flota general.</translation>
    </message>
    <message>
        <source>They take only their merchant&apos;s orders.</source>
        <translation>Solo llevan pedidos de su comercio.</translation>
    </message>
    <message numerus="yes">
        <source>%n merchant(s)</source>
        <translation>
            <numerusform>%Ln comercio</numerusform>
            <numerusform>%Ln comercios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln repartidor</numerusform>
            <numerusform>%Ln repartidores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MessageWriter</name>
    <message>
        <source>Type a message, or choose one with ↓</source>
        <translation>Escribe un mensaje o elige uno con ↓</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Usual messages</source>
        <translation>Mensajes habituales</translation>
    </message>
    <message>
        <source>Please call the office.</source>
        <translation>Llama a la oficina, por favor.</translation>
    </message>
    <message>
        <source>Is everything all right?</source>
        <translation>¿Va todo bien?</translation>
    </message>
    <message>
        <source>Please call the customer.</source>
        <translation>Llama al cliente, por favor.</translation>
    </message>
    <message>
        <source>The food is ready now.</source>
        <translation>La comida ya está lista.</translation>
    </message>
    <message>
        <source>The kitchen is running late. Please wait.</source>
        <translation>La cocina va con retraso. Espera, por favor.</translation>
    </message>
    <message>
        <source>Please check that your page is open.</source>
        <translation>Comprueba que tu página esté abierta, por favor.</translation>
    </message>
    <message>
        <source>Nothing to send yet</source>
        <translation>Aún no hay nada que enviar</translation>
    </message>
    <message>
        <source>It stays on the courier&apos;s screen until they acknowledge it.</source>
        <translation>Queda en la pantalla del repartidor hasta que lo confirme.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>To be read out</source>
        <translation>Para dictar</translation>
    </message>
    <message>
        <source>On their page</source>
        <translation>En su página</translation>
    </message>
    <message>
        <source>Wrote to %1.</source>
        <translation>Mensaje enviado a %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeButton</name>
    <message>
        <source>Automatic dispatch</source>
        <translation>Despacho automático</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>Solo sugerir</translation>
    </message>
    <message>
        <source>Dispatch is off</source>
        <translation>Despacho desactivado</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a mode and a zone</comment>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>Not automatic in %n zone(s)</source>
        <translation>
            <numerusform>No automático en %Ln zona</numerusform>
            <numerusform>No automático en %Ln zonas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, but for %n zone(s)</source>
        <translation>
            <numerusform>%1, salvo en %Ln zona</numerusform>
            <numerusform>%1, salvo en %Ln zonas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeDialog</name>
    <message>
        <source>The planner offers trips to couriers by itself.</source>
        <translation>El planificador ofrece los viajes a los repartidores por sí solo.</translation>
    </message>
    <message>
        <source>The planner&apos;s trips wait under Suggestions until a dispatcher approves them.</source>
        <translation>Los viajes del planificador esperan en Sugerencias hasta que un despachador los aprueba.</translation>
    </message>
    <message>
        <source>Nothing is planned. An order gets a courier only when a dispatcher assigns one.</source>
        <translation>No se planifica nada. Un pedido solo recibe repartidor cuando un despachador se lo asigna.</translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation>Despacho automático</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation>Toda la ciudad</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>An order follows the zone of its restaurant.</source>
        <translation>Un pedido se rige por la zona de su restaurante.</translation>
    </message>
    <message>
        <source>As the city</source>
        <translation>Como la ciudad</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message numerus="yes">
        <source>Still without a courier there: %n order(s). Trips already given go on.</source>
        <translation>
            <numerusform>Aún sin repartidor allí: %Ln pedido. Los viajes ya asignados continúan.</numerusform>
            <numerusform>Aún sin repartidor allí: %Ln pedidos. Los viajes ya asignados continúan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MomentDialog</name>
    <message>
        <source>Rewind to a date and time</source>
        <translation>Rebobinar a una fecha y hora</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>On the city&apos;s clocks.</source>
        <translation>En la hora local de la ciudad.</translation>
    </message>
    <message>
        <source>The clocks skipped that time.</source>
        <translation>Esa hora no existió por el cambio de horario.</translation>
    </message>
    <message>
        <source>That is still to come.</source>
        <translation>Ese momento aún no ha llegado.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MoneyField</name>
    <message>
        <source>Type an amount such as %1.</source>
        <translation>Escribe un importe, como %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NameFilter</name>
    <message>
        <source>none has that name</source>
        <translation>ninguno se llama así</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NextStep</name>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Orders need somewhere to be picked up.</source>
        <translation>Los pedidos necesitan un lugar de recogida.</translation>
    </message>
    <message>
        <source>Add restaurants</source>
        <translation>Añadir restaurantes</translation>
    </message>
    <message>
        <source>Meals need a menu. Parcels can be ordered without one.</source>
        <translation>Las comidas necesitan una carta. Los paquetes se pueden pedir sin ella.</translation>
    </message>
    <message>
        <source>Add a menu</source>
        <translation>Añadir una carta</translation>
    </message>
    <message>
        <source>Deliveries need someone to carry them.</source>
        <translation>Las entregas necesitan a alguien que las lleve.</translation>
    </message>
    <message>
        <source>Add couriers</source>
        <translation>Añadir repartidores</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ObstacleNotice</name>
    <message>
        <source>%1 Dispatch has stopped.</source>
        <translation>%1 El despacho se ha detenido.</translation>
    </message>
    <message>
        <source>%1 Dispatch waits, and then goes on by itself.</source>
        <translation>%1 El despacho espera y luego continúa solo.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OptionGroupBox</name>
    <message>
        <source>Group, such as Size</source>
        <translation>Grupo, como Tamaño</translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation>Quitar este grupo</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <source>Least choices</source>
        <translation>Mínimo de opciones</translation>
    </message>
    <message>
        <source>Most choices</source>
        <translation>Máximo de opciones</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir de</translation>
    </message>
    <message>
        <source>to</source>
        <comment>as in: choose 1 to 3</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>“%1” is not a price. %2</source>
        <translation>“%1” no es un precio. %2</translation>
    </message>
    <message>
        <source>Option, such as Large</source>
        <translation>Opción, como Grande</translation>
    </message>
    <message>
        <source>Remove this option</source>
        <translation>Quitar esta opción</translation>
    </message>
    <message>
        <source>Added to the price</source>
        <translation>Se suma al precio</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OptionsField</name>
    <message>
        <source>Add sizes, extras or other choices</source>
        <translation>Añadir tamaños, extras u otras opciones</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderEditor</name>
    <message>
        <source>Wanted</source>
        <translation>Para cuándo</translation>
    </message>
    <message>
        <source>For the kitchen and the courier</source>
        <translation>Para la cocina y el repartidor</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>That is not a time yet</source>
        <translation>Eso aún no es una hora</translation>
    </message>
    <message>
        <source>Type one such as 19:30 or +45.</source>
        <translation>Escribe una, como 19:30 o +45.</translation>
    </message>
    <message>
        <source>Nothing is changed yet</source>
        <translation>Aún no hay cambios</translation>
    </message>
    <message>
        <source>Tab goes to the next field.</source>
        <translation>Tab pasa al campo siguiente.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>Se cambió %1.</translation>
    </message>
    <message>
        <source>It is taken from %1, and goes back to the planner.</source>
        <translation>Se le quita a %1 y vuelve al planificador.</translation>
    </message>
    <message>
        <source>%1 is told.</source>
        <translation>Se avisa a %1.</translation>
    </message>
    <message>
        <source>The delivery fee stays as it was.</source>
        <translation>La tarifa de envío no cambia.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderForm</name>
    <message>
        <source>New order</source>
        <translation>Nuevo pedido</translation>
    </message>
    <message>
        <source>Accept it, and send it to the kitchen</source>
        <translation>Aceptarlo y enviarlo a la cocina</translation>
    </message>
    <message>
        <source>The number finds a customer who has ordered before.</source>
        <translation>Con el número se encuentra a un cliente que ya ha pedido antes.</translation>
    </message>
    <message>
        <source>A new customer</source>
        <translation>Cliente nuevo</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>Aún no hay pedidos</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>last on %1</source>
        <translation>el último, el %1</translation>
    </message>
    <message>
        <source>%1 from %2 is still under way</source>
        <translation>%1 de %2 sigue en curso</translation>
    </message>
    <message>
        <source>There are no restaurants yet. Add one under Manage.</source>
        <translation>Aún no hay restaurantes. Añade uno en Gestión.</translation>
    </message>
    <message>
        <source>It has no menu yet. Add one under Manage, or take this as a parcel (Alt+3).</source>
        <translation>Aún no tiene carta. Añade una en Gestión, o tómalo como paquete (Alt+3).</translation>
    </message>
    <message>
        <source>A number first is the quantity. Options and a note follow commas.</source>
        <translation>Un número al principio es la cantidad. Las opciones y la nota van tras comas.</translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation>Elige el restaurante.</translation>
    </message>
    <message>
        <source>Placing…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Placed as %1</source>
        <translation>Realizado como %1</translation>
    </message>
    <message>
        <source>Close before the answer?</source>
        <translation>¿Cerrar antes de la respuesta?</translation>
    </message>
    <message>
        <source>The order has been sent, and may yet be placed. Look for it in the list before you take it again.</source>
        <translation>El pedido se ha enviado y aún puede realizarse. Búscalo en la lista antes de volver a tomarlo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Discard this order?</source>
        <translation>¿Descartar este pedido?</translation>
    </message>
    <message>
        <source>It has not been placed, and what you typed will be lost.</source>
        <translation>No se ha realizado, y se perderá lo que has escrito.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderPad</name>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
    <message>
        <source>Nothing on the pad yet</source>
        <translation>Aún no hay nada anotado</translation>
    </message>
    <message>
        <source>Choose a seat and a course, then tap dishes.</source>
        <translation>Elige un asiento y un tiempo, y luego toca los platos.</translation>
    </message>
    <message>
        <source>Find a dish</source>
        <translation>Buscar un plato</translation>
    </message>
    <message>
        <source>Type a dish, as in: 2 steak, frites, no salt</source>
        <translation>Escribe un plato, así: 2 filete, ensalada, sin sal</translation>
    </message>
    <message>
        <source>One portion less</source>
        <translation>Una porción menos</translation>
    </message>
    <message>
        <source>One portion more</source>
        <translation>Una porción más</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>%1× %2</source>
        <translation>%1× %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>A dish that is off the menu</source>
        <translation>Un plato que ya no está en la carta</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>There are only %1 of %2.</source>
        <translation>Solo hay %1 de %2.</translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation>Se ha agotado %1.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>This round is on its way. Add that to the next.</source>
        <translation>Esta ronda ya se está enviando. Añádelo a la siguiente.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderPane</name>
    <message>
        <source>Recalled</source>
        <translation>Reabierto</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Sin asignar</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>Nuevo pedido</translation>
    </message>
    <message>
        <source>Take an order (Ctrl+N)</source>
        <translation>Tomar un pedido (Ctrl+N)</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>Pedidos activos</translation>
    </message>
    <message>
        <source>No live orders</source>
        <translation>No hay pedidos activos</translation>
    </message>
    <message>
        <source>Orders appear here as they are placed.</source>
        <translation>Los pedidos aparecen aquí a medida que se realizan.</translation>
    </message>
    <message>
        <source>Nothing needs attention</source>
        <translation>Nada requiere atención</translation>
    </message>
    <message>
        <source>Late, stuck and held orders come here. Choose All to see the rest.</source>
        <translation>Aquí llegan los pedidos atrasados, atascados y retenidos. Elige Todos para ver el resto.</translation>
    </message>
    <message>
        <source>Every order has a courier</source>
        <translation>Todos los pedidos tienen repartidor</translation>
    </message>
    <message>
        <source>Accepted orders wait here until they get one. Choose All to see the rest.</source>
        <translation>Los pedidos aceptados esperan aquí hasta tener uno. Elige Todos para ver el resto.</translation>
    </message>
    <message>
        <source>No live order matches</source>
        <translation>Ningún pedido activo coincide</translation>
    </message>
    <message>
        <source>Change the filter, or press Esc in it to see all.</source>
        <translation>Cambia el filtro, o pulsa Esc en él para verlos todos.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSheet</name>
    <message>
        <source>The order and its timeline</source>
        <translation>El pedido y su cronología</translation>
    </message>
    <message>
        <source>No order is chosen</source>
        <translation>Ningún pedido elegido</translation>
    </message>
    <message>
        <source>Choose one to see its timeline.</source>
        <translation>Elige uno para ver su cronología.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Total, with fees and tax</source>
        <translation>Total, con tarifas e impuestos</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSieve</name>
    <message>
        <source>A number, a name or a street</source>
        <translation>Número, nombre o calle</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Any attention</source>
        <translation>Toda atención</translation>
    </message>
    <message>
        <source>Any restaurant</source>
        <translation>Cualquier local</translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation>Cualquier zona</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSteps</name>
    <message>
        <source>not marked</source>
        <translation>sin marcar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderTaker</name>
    <message>
        <source>%1 is placed and accepted</source>
        <translation>%1 realizado y aceptado</translation>
    </message>
    <message>
        <source>%1 is placed, and waits to be accepted</source>
        <translation>%1 realizado, pendiente de aceptación</translation>
    </message>
    <message>
        <source>%1 is placed, but not accepted. %2</source>
        <translation>%1 realizado, pero no aceptado. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrdersBehind</name>
    <message>
        <source>Back to the report</source>
        <translation>Volver al informe</translation>
    </message>
    <message>
        <source>Back to the report (Esc)</source>
        <translation>Volver al informe (Esc)</translation>
    </message>
    <message>
        <source>The orders behind it, newest first · %1</source>
        <translation>Sus pedidos, los más recientes primero · %1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Restaurant and courier</source>
        <translation>Restaurante y repartidor</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>To the door</source>
        <translation>Hasta la puerta</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Retraso</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>On the trip</source>
        <translation>En el viaje</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Fetching the orders…</source>
        <translation>Cargando los pedidos…</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Ver más</translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation>¿Por qué se atrasó?</translation>
    </message>
    <message>
        <source>Where this order&apos;s time went (Enter)</source>
        <translation>En qué se fue el tiempo de este pedido (Enter)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The orders could not be fetched</source>
        <translation>No se pudieron cargar los pedidos</translation>
    </message>
    <message numerus="yes">
        <source>The newest %Ln order(s)</source>
        <translation>
            <numerusform>%Ln pedido, el más reciente</numerusform>
            <numerusform>Los %Ln pedidos más recientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No orders</source>
        <translation>Sin pedidos</translation>
    </message>
    <message>
        <source>No order is behind this figure.</source>
        <translation>No hay ningún pedido detrás de esta cifra.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrdersPage</name>
    <message>
        <source>Order files</source>
        <translation>Archivos de pedidos</translation>
    </message>
    <message>
        <source>Orders from and to CSV files and Excel workbooks</source>
        <translation>Pedidos desde y hacia archivos CSV y libros de Excel</translation>
    </message>
    <message>
        <source>Import orders</source>
        <translation>Importar pedidos</translation>
    </message>
    <message>
        <source>Export orders</source>
        <translation>Exportar pedidos</translation>
    </message>
    <message>
        <source>Place many orders at once</source>
        <translation>Realizar muchos pedidos a la vez</translation>
    </message>
    <message>
        <source>Each row needs a restaurant, a customer, a phone, and an address or coordinates. It may also have a reference, items, a due time and notes. You see every row as it is understood before anything is placed, and importing the same file again places nothing twice.</source>
        <translation>Cada fila necesita un restaurante, un cliente, un teléfono y una dirección o coordenadas. También puede tener referencia, artículos, hora de entrega y notas. Verás cómo se entiende cada fila antes de que se realice ningún pedido, y volver a importar el mismo archivo no duplica nada.</translation>
    </message>
    <message>
        <source>Save orders for your books</source>
        <translation>Guardar pedidos para tu contabilidad</translation>
    </message>
    <message>
        <source>The file has a row for each order. It holds customers&apos; details, so keep it with care.</source>
        <translation>El archivo tiene una fila por pedido. Contiene datos de clientes, así que guárdalo con cuidado.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OverridePanel</name>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>What it would do</source>
        <translation>Qué pasaría</translation>
    </message>
    <message>
        <source>A preview. Time stands still until you decide.</source>
        <translation>Vista previa. El tiempo se detiene hasta que decidas.</translation>
    </message>
    <message>
        <source>A preview. Nothing changes until you confirm.</source>
        <translation>Vista previa. Nada cambia hasta que confirmes.</translation>
    </message>
    <message>
        <source>Change nothing (Esc)</source>
        <translation>No cambiar nada (Esc)</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Confirmar (Enter)</translation>
    </message>
    <message>
        <source>%1&apos;s stops</source>
        <translation>Paradas de %1</translation>
    </message>
    <message>
        <source>%1&apos;s load</source>
        <translation>Carga de %1</translation>
    </message>
    <message>
        <source>Sign %1 off</source>
        <translation>Cerrar el turno de %1</translation>
    </message>
    <message>
        <source>Message about %1</source>
        <translation>Mensaje sobre %1</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Escribir a %1</translation>
    </message>
    <message>
        <source>Send %1 again</source>
        <translation>Reenviar %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an override&apos;s verb, and its orders</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Reasignar</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation>Desasignar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Retener</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Traspasar</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Cerrar turno</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>%1 anyway</source>
        <comment>an override&apos;s verb</comment>
        <translation>%1 aun así</translation>
    </message>
    <message>
        <source>Left out, since this does not apply to them: %1</source>
        <translation>Se omiten, porque esto no les corresponde: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PairingDialog</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Pairing link</source>
        <translation>Enlace de vinculación</translation>
    </message>
    <message>
        <source>Pair a device for %1</source>
        <translation>Vincular un dispositivo para %1</translation>
    </message>
    <message>
        <source>Pair a phone for %1</source>
        <translation>Vincular un teléfono para %1</translation>
    </message>
    <message>
        <source>Pair a tablet for %1</source>
        <translation>Vincular una tableta para %1</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Nuevo código</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>En un navegador</translation>
    </message>
    <message>
        <source>In Tiffin</source>
        <translation>En Tiffin</translation>
    </message>
    <message>
        <source>The other system sends this code to /v1/pair and gets its key.</source>
        <translation>El otro sistema envía este código a /v1/pair y recibe su clave.</translation>
    </message>
    <message>
        <source>Other devices cannot reach this console, so there is no QR code. One appears here in a workspace that is shared.</source>
        <translation>Otros dispositivos no pueden acceder a esta consola, así que no hay código QR. Aparece aquí en un espacio de trabajo compartido.</translation>
    </message>
    <message>
        <source>Other devices cannot reach this workspace yet. Share it under Manage, Sharing, and a QR code appears here. Until then the code works only on this computer, at the address on that page.</source>
        <translation>Otros dispositivos aún no pueden acceder a este espacio de trabajo. Compártelo en Gestión, Compartir, y aquí aparecerá un código QR. Hasta entonces el código solo funciona en este equipo, en la dirección de esa página.</translation>
    </message>
    <message>
        <source>On the other computer, start Tiffin, choose to connect to another machine, and paste the link.</source>
        <translation>En el otro equipo, inicia Tiffin, elige conectar con otro equipo y pega el enlace.</translation>
    </message>
    <message>
        <source>This code is no longer good. Another device needs a new one.</source>
        <translation>Este código ya no vale. Otro dispositivo necesita uno nuevo.</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Vinculado</translation>
    </message>
    <message>
        <source>Paired with %1</source>
        <translation>Vinculado con %1</translation>
    </message>
    <message>
        <source>Good once, for %1 more</source>
        <translation>Vale una vez, durante %1 más</translation>
    </message>
    <message>
        <source>Run out</source>
        <translation>Vencido</translation>
    </message>
    <message>
        <source>Scan the QR code with the camera, or open this address and type the code:
%1</source>
        <translation>Escanea el código QR con la cámara, o abre esta dirección y escribe el código:
%1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Palette</name>
    <message>
        <source>Find an order, a customer, a courier, a restaurant or an action</source>
        <translation>Buscar un pedido, un cliente, un repartidor, un restaurante o una acción</translation>
    </message>
    <message>
        <source>Find an order or an action</source>
        <translation>Buscar un pedido o una acción</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>No hay coincidencias</translation>
    </message>
    <message>
        <source>Try an order&apos;s number or reference, a name, a street or the end of a phone number.</source>
        <translation>Prueba con el número o la referencia de un pedido, un nombre, una calle o el final de un teléfono.</translation>
    </message>
    <message>
        <source>↑ ↓ Choose     Enter Open     Esc Close</source>
        <translation>↑ ↓ Elegir     Enter Abrir     Esc Cerrar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Pane</name>
    <message>
        <source>%1 %2</source>
        <comment>a filter, and how many it lets through</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Filter this list (Ctrl+L)</source>
        <translation>Filtrar esta lista (Ctrl+L)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PartnerChooser</name>
    <message>
        <source>Orders to batch with, nearest first</source>
        <translation>Pedidos para agrupar, los más cercanos primero</translation>
    </message>
    <message>
        <source>Find an order to add</source>
        <translation>Buscar un pedido para añadir</translation>
    </message>
    <message>
        <source>No order to add</source>
        <translation>No hay pedidos para añadir</translation>
    </message>
    <message>
        <source>Only orders that await pickup can be batched.</source>
        <translation>Solo se pueden agrupar los pedidos pendientes de recogida.</translation>
    </message>
    <message>
        <source>Same restaurant</source>
        <translation>Mismo restaurante</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>Pickup %1</source>
        <translation>Recogida %1</translation>
    </message>
    <message>
        <source>Ready %1</source>
        <translation>Listo %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PartsPanel</name>
    <message>
        <source>One payer</source>
        <translation>Un pagador</translation>
    </message>
    <message>
        <source>Equally</source>
        <translation>Por igual</translation>
    </message>
    <message>
        <source>By item</source>
        <translation>Por plato</translation>
    </message>
    <message>
        <source>Equal parts</source>
        <translation>Partes iguales</translation>
    </message>
    <message>
        <source>equal parts of what is unpaid</source>
        <translation>partes iguales de lo pendiente</translation>
    </message>
    <message>
        <source>%1 to pay</source>
        <translation>%1 por pagar</translation>
    </message>
    <message>
        <source>Paid in full</source>
        <translation>Todo pagado</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message>
        <source>Mark paid</source>
        <translation>Cobrar</translation>
    </message>
    <message>
        <source>Mark part %1 paid</source>
        <translation>Marcar la parte %1 como pagada</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo the payment of part %1</source>
        <translation>Deshacer el pago de la parte %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Correct the payment of part %1</source>
        <translation>Corregir el pago de la parte %1</translation>
    </message>
    <message>
        <source>Paid %1</source>
        <translation>Pagado %1</translation>
    </message>
    <message>
        <source>Tip %1</source>
        <translation>Propina %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PasswordDialog</name>
    <message>
        <source>Change your password</source>
        <translation>Cambia tu contraseña</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Cambiar contraseña</translation>
    </message>
    <message>
        <source>Your other devices that signed in with the old one are signed out.</source>
        <translation>Se cierra la sesión en tus otros dispositivos que entraron con la anterior.</translation>
    </message>
    <message>
        <source>Present password</source>
        <translation>Contraseña actual</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nueva contraseña</translation>
    </message>
    <message>
        <source>At least 8 characters.</source>
        <translation>Al menos 8 caracteres.</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Repítela</translation>
    </message>
    <message>
        <source>Type the password that you have now.</source>
        <translation>Escribe la contraseña que tienes ahora.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Las dos contraseñas no coinciden.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PayPage</name>
    <message>
        <source>Pay and cash</source>
        <translation>Pago y efectivo</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>Buscar un repartidor</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Cash held</source>
        <translation>Efectivo</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>Aún no hay repartidores</translation>
    </message>
    <message>
        <source>Add them under Manage, and set their pay under Settings.</source>
        <translation>Añádelos en Gestión y define su pago en Ajustes.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Correct the chosen courier&apos;s pay or cash…</source>
        <translation>Corregir el pago o el efectivo del repartidor elegido…</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Liquidar</translation>
    </message>
    <message>
        <source>Settle with the chosen courier…</source>
        <translation>Liquidar con el repartidor elegido…</translation>
    </message>
    <message numerus="yes">
        <source>%n to settle with</source>
        <translation>
            <numerusform>%Ln por liquidar</numerusform>
            <numerusform>%Ln por liquidar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>%1 ganados</translation>
    </message>
    <message>
        <source>%1 held in cash</source>
        <translation>%1 de efectivo en mano</translation>
    </message>
    <message>
        <source>Trips earn nothing until rates are set under Manage, Settings</source>
        <translation>Los viajes no se pagan hasta que se definan las tarifas en Gestión, Ajustes</translation>
    </message>
    <message>
        <source>Nothing to settle</source>
        <translation>Nada que liquidar</translation>
    </message>
    <message>
        <source>Pay, tips and cash show here as their orders reach the door.</source>
        <translation>El pago, las propinas y el efectivo aparecen aquí a medida que sus pedidos llegan a la puerta.</translation>
    </message>
    <message>
        <source>No courier is chosen</source>
        <translation>Ningún repartidor elegido</translation>
    </message>
    <message>
        <source>Choose one to see their statement.</source>
        <translation>Elige uno para ver su extracto.</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Settled: %1 hands in %2.</source>
        <translation>Liquidado: %1 entrega %2.</translation>
    </message>
    <message>
        <source>Settled: %1 is paid %2.</source>
        <translation>Liquidado: %1 cobra %2.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PaymentDialog</name>
    <message>
        <source>Correct the payment of %1</source>
        <translation>Corregir el pago de %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Cobrar %1</translation>
    </message>
    <message>
        <source>Take %1 for part %2</source>
        <translation>Cobrar %1 de la parte %2</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Mark paid</source>
        <translation>Marcar pagada</translation>
    </message>
    <message>
        <source>The change is a tip</source>
        <translation>El cambio es propina</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Forma de pago</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Propina</translation>
    </message>
    <message>
        <source>Cash received</source>
        <translation>Efectivo recibido</translation>
    </message>
    <message>
        <source>That is not enough. To take only that much, lower the amount.</source>
        <translation>No es suficiente. Para cobrar solo eso, baja el importe.</translation>
    </message>
    <message>
        <source>%1 stays to pay, as another part.</source>
        <translation>Queda %1 por pagar, como otra parte.</translation>
    </message>
    <message>
        <source>Type less to take the rest another way.</source>
        <translation>Escribe menos para cobrar el resto de otra forma.</translation>
    </message>
    <message>
        <source>%1 with the tip</source>
        <translation>%1 con la propina</translation>
    </message>
    <message>
        <source>Type it to see the change.</source>
        <translation>Escríbelo para ver el cambio.</translation>
    </message>
    <message>
        <source>No change is due.</source>
        <translation>No hay que dar cambio.</translation>
    </message>
    <message>
        <source>That is %1 short.</source>
        <translation>Faltan %1.</translation>
    </message>
    <message>
        <source>Give %1 in change.</source>
        <translation>Da %1 de cambio.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PercentField</name>
    <message>
        <source>Type a percentage from 0 to 100.</source>
        <translation>Escribe un porcentaje de 0 a 100.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PeriodPicker</name>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>The period before</source>
        <translation>Periodo anterior</translation>
    </message>
    <message>
        <source>The period after</source>
        <translation>Periodo siguiente</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PhotoDialog</name>
    <message>
        <source>%1 at the door</source>
        <translation>%1 en la puerta</translation>
    </message>
    <message>
        <source>The courier&apos;s phone sent a file that is not a readable photo.</source>
        <translation>El teléfono del repartidor envió un archivo que no es una foto legible.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PinMap</name>
    <message>
        <source>Map for the pin</source>
        <translation>Mapa para el marcador</translation>
    </message>
    <message>
        <source>The arrow keys move the pin, and plus and minus zoom.</source>
        <translation>Las flechas mueven el marcador; más y menos acercan y alejan.</translation>
    </message>
    <message>
        <source>Paste coordinates to place the map</source>
        <translation>Pega coordenadas para situar el mapa</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlaceField</name>
    <message>
        <source>Used before</source>
        <translation>Ya usada</translation>
    </message>
    <message>
        <source>Pin at %1</source>
        <translation>Marcador en %1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Near number %1</source>
        <translation>Cerca del número %1</translation>
    </message>
    <message>
        <source>Street only</source>
        <translation>Solo la calle</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>cerca de %1</translation>
    </message>
    <message>
        <source>Found online, so check the pin</source>
        <translation>Encontrada en línea: revisa el marcador</translation>
    </message>
    <message>
        <source>Only the street so far. Add the number, or drag the pin.</source>
        <translation>De momento, solo la calle. Añade el número o arrastra el marcador.</translation>
    </message>
    <message>
        <source>That number is not on the map. The pin is at %1.</source>
        <translation>Ese número no está en el mapa. El marcador está en %1.</translation>
    </message>
    <message>
        <source>The door is not on the map. Drag the pin to it.</source>
        <translation>La puerta no está en el mapa. Arrastra el marcador hasta ella.</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>En el mapa</translation>
    </message>
    <message>
        <source>Search online</source>
        <translation>Buscar en línea</translation>
    </message>
    <message>
        <source>Searching online…</source>
        <translation>Buscando en línea…</translation>
    </message>
    <message>
        <source>Nothing was found online. Click the map.</source>
        <translation>No se encontró nada en línea. Haz clic en el mapa.</translation>
    </message>
    <message>
        <source>Street and number, a place, or coordinates</source>
        <translation>Calle y número, un lugar o coordenadas</translation>
    </message>
    <message>
        <source>Address, coordinates or a link to a map</source>
        <translation>Dirección, coordenadas o enlace a un mapa</translation>
    </message>
    <message>
        <source>This link holds no coordinates. Open it, and paste the long one.</source>
        <translation>Este enlace no tiene coordenadas. Ábrelo y pega el enlace largo.</translation>
    </message>
    <message>
        <source>Reading the map’s addresses…</source>
        <translation>Leyendo las direcciones del mapa…</translation>
    </message>
    <message>
        <source>There is no street map: paste coordinates or drop the pin.</source>
        <translation>No hay mapa de calles: pega coordenadas o pon el marcador.</translation>
    </message>
    <message>
        <source>If it is not suggested, type it and click the map.</source>
        <translation>Si no se sugiere, escríbela y haz clic en el mapa.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlainProposer</name>
    <message>
        <source>The planner takes over again, from its next tick.</source>
        <translation>El planificador vuelve a hacerse cargo desde su próximo ciclo.</translation>
    </message>
    <message>
        <source>Released %1 to the planner.</source>
        <translation>Liberado al planificador: %1.</translation>
    </message>
    <message>
        <source>%1 is off shift.</source>
        <translation>%1 está fuera de turno.</translation>
    </message>
    <message>
        <source>What they have not picked up goes back to the planner. Its times are with the best other courier as things stand.</source>
        <translation>Lo que no ha recogido vuelve al planificador. Las horas son las del mejor repartidor alternativo en este momento.</translation>
    </message>
    <message>
        <source>They are given no more trips.</source>
        <translation>No recibe más viajes.</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>De vuelta</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>an order and its restaurant</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Will fail</source>
        <translation>Quedará fallido</translation>
    </message>
    <message>
        <source>Has failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>The courier rides back once the bag is otherwise empty. A failed delivery cannot be undone, but it can be sent again.</source>
        <translation>El repartidor regresa cuando no le quede nada más en la mochila. Una entrega fallida no se puede deshacer, pero se puede reenviar.</translation>
    </message>
    <message>
        <source>Sent %1 back.</source>
        <translation>Se mandó devolver %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlanCanvas</name>
    <message>
        <source>The arrow keys choose a table. With Ctrl they move it, and with Shift they resize it.</source>
        <translation>Las flechas eligen una mesa. Con Ctrl la mueven y con Shift cambian su tamaño.</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln asiento</numerusform>
            <numerusform>%Ln asientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Se solapa</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>No tables here yet</source>
        <translation>Aún no hay mesas aquí</translation>
    </message>
    <message>
        <source>Add a table, then drag it to where it stands.</source>
        <translation>Añade una mesa y arrástrala a su lugar.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlanDialog</name>
    <message>
        <source>Plan a shift</source>
        <translation>Planificar un turno</translation>
    </message>
    <message>
        <source>Plan shift</source>
        <translation>Planificar turno</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>An earlier time than the start is on the next day.</source>
        <translation>Una hora anterior a la de inicio es del día siguiente.</translation>
    </message>
    <message>
        <source>Repeat weekly for</source>
        <translation>Repetir cada semana por</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>semanas</translation>
    </message>
    <message>
        <source>This day only</source>
        <translation>Solo este día</translation>
    </message>
    <message>
        <source>The clocks skip that time on that day.</source>
        <translation>Ese día esa hora no existe por el cambio de horario.</translation>
    </message>
    <message>
        <source>Add a courier under Manage first.</source>
        <translation>Primero añade un repartidor en Gestión.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Podium</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Rank %1, %2, %3 points.</source>
        <translation>Puesto %1, %2, %3 puntos.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointRulesDialog</name>
    <message>
        <source>Task values</source>
        <translation>Valor de las tareas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Changes apply from now on. Points already earned stay as they are.</source>
        <translation>Los cambios se aplican desde ahora. Los puntos ya ganados no cambian.</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Márgenes</translation>
    </message>
    <message>
        <source>Check in from</source>
        <translation>Confirmar desde</translation>
    </message>
    <message>
        <source>before opening</source>
        <translation>antes de abrir</translation>
    </message>
    <message>
        <source>Check in by</source>
        <translation>Confirmar hasta</translation>
    </message>
    <message>
        <source>after opening</source>
        <translation>después de abrir</translation>
    </message>
    <message>
        <source>Ready within</source>
        <translation>Listo a no más de</translation>
    </message>
    <message>
        <source>of the time given</source>
        <translation>de la hora indicada</translation>
    </message>
    <message>
        <source>Hand over within</source>
        <translation>Entregar en</translation>
    </message>
    <message>
        <source>of the courier&apos;s arrival</source>
        <translation>tras llegar el repartidor</translation>
    </message>
    <message>
        <source>Alert dispatchers to a missed check-in</source>
        <translation>Alertar a los despachadores si no se confirma una apertura</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Puntos por %1</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>al día</translation>
    </message>
    <message>
        <source>Daily cap of %1</source>
        <translation>Tope diario de %1</translation>
    </message>
    <message>
        <source>each, up to</source>
        <translation>cada vez, hasta</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointsPage</name>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Counts for</source>
        <translation>Cuenta para</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hechas</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falladas</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Could gain</source>
        <translation>Por ganar</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Most to gain</source>
        <translation>Dónde ganar más</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Aún no hay puntos</translation>
    </message>
    <message>
        <source>Check in below. Deliveries earn more as their couriers pick them up.</source>
        <translation>Confirma la apertura abajo. Las entregas suman más cuando sus repartidores las recogen.</translation>
    </message>
    <message>
        <source>Tasks in the last 7 days</source>
        <translation>Tareas de los últimos 7 días</translation>
    </message>
    <message>
        <source>Choose a task to see what earns it.</source>
        <translation>Elige una tarea para ver cómo se gana.</translation>
    </message>
    <message>
        <source>Nothing missed</source>
        <translation>Ningún fallo</translation>
    </message>
    <message>
        <source>The task that cost most in the last 7 days shows here.</source>
        <translation>Aquí aparece la tarea que más puntos costó en los últimos 7 días.</translation>
    </message>
    <message>
        <source>%1 an order, up to %2 a day</source>
        <translation>%1 por pedido, hasta %2 al día</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>%1 al día</translation>
    </message>
    <message>
        <source>%1: %2 more a week</source>
        <comment>a task, and the points that it could have gained</comment>
        <translation>%1: %2 más por semana</translation>
    </message>
    <message>
        <source>Not on a board for this period</source>
        <translation>Sin clasificación en este periodo</translation>
    </message>
    <message>
        <source>Boards are made at the end of each day.</source>
        <translation>Las clasificaciones se calculan al final de cada día.</translation>
    </message>
    <message>
        <source>Number %1 in %2</source>
        <translation>Puesto %1 en %2</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>Level with %1</source>
        <translation>Empate con %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) ahead of %1</source>
        <translation>
            <numerusform>%Ln punto por delante de %1</numerusform>
            <numerusform>%Ln puntos por delante de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) behind %1</source>
        <translation>
            <numerusform>%Ln punto por detrás de %1</numerusform>
            <numerusform>%Ln puntos por detrás de %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointsStrip</name>
    <message>
        <source>Check in</source>
        <translation>Confirmar apertura</translation>
    </message>
    <message>
        <source>Confirm that you have opened today</source>
        <translation>Confirma que hoy has abierto</translation>
    </message>
    <message>
        <source>Checked in at %1</source>
        <translation>Apertura confirmada a las %1</translation>
    </message>
    <message>
        <source>Not checked in today</source>
        <translation>Apertura de hoy sin confirmar</translation>
    </message>
    <message>
        <source>Check in from %1</source>
        <translation>Confirma la apertura desde las %1</translation>
    </message>
    <message>
        <source>Not checked in since opening at %1</source>
        <translation>Apertura de las %1 sin confirmar</translation>
    </message>
    <message>
        <source>Check in by %1</source>
        <translation>Confirma la apertura antes de las %1</translation>
    </message>
    <message>
        <source>Points this month: %1</source>
        <translation>Puntos este mes: %1</translation>
    </message>
    <message>
        <source>Points appear here as you earn them.</source>
        <translation>Los puntos aparecen aquí a medida que los ganas.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PoolPage</name>
    <message>
        <source>Pool and bonuses</source>
        <translation>Lista y bonos</translation>
    </message>
    <message>
        <source>Find an order or a restaurant</source>
        <translation>Buscar un pedido o un restaurante</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Failed offers</source>
        <translation>Ofertas fallidas</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bono</translation>
    </message>
    <message>
        <source>Every order has its courier</source>
        <translation>Cada pedido tiene su repartidor</translation>
    </message>
    <message>
        <source>An order that waits for one is listed here, to put in the open pool or give a bonus.</source>
        <translation>Los pedidos que esperan uno aparecen aquí, para ponerlos en la lista abierta o darles un bono.</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>Put the chosen order in the open pool</source>
        <translation>Poner el pedido elegido en la lista abierta</translation>
    </message>
    <message>
        <source>%1 is in the open pool.</source>
        <translation>%1 está en la lista abierta.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Take the chosen order out of the open pool</source>
        <translation>Sacar el pedido elegido de la lista abierta</translation>
    </message>
    <message>
        <source>%1 is out of the open pool.</source>
        <translation>%1 ha salido de la lista abierta.</translation>
    </message>
    <message>
        <source>Offer a bonus on the chosen order…</source>
        <translation>Ofrecer un bono por el pedido elegido…</translation>
    </message>
    <message>
        <source>A bonus on %1</source>
        <translation>Un bono por %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Show the chosen order on the map</source>
        <translation>Ver el pedido elegido en el mapa</translation>
    </message>
    <message>
        <source>Bonus on the pool</source>
        <translation>Bono a la lista</translation>
    </message>
    <message>
        <source>Offer a bonus on every order in the open pool…</source>
        <translation>Ofrecer un bono por cada pedido de la lista abierta…</translation>
    </message>
    <message numerus="yes">
        <source>%n in the open pool</source>
        <translation>
            <numerusform>%Ln en la lista abierta</numerusform>
            <numerusform>%Ln en la lista abierta</numerusform>
        </translation>
    </message>
    <message>
        <source>Any courier within %1 may take one</source>
        <translation>Cualquier repartidor a menos de %1 puede tomar uno</translation>
    </message>
    <message>
        <source>In the open pool</source>
        <translation>En lista abierta</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>Ofrecido a %1</translation>
    </message>
    <message>
        <source>Not offered yet</source>
        <translation>Aún sin ofrecer</translation>
    </message>
    <message>
        <source>Set bonus</source>
        <translation>Aplicar bono</translation>
    </message>
    <message>
        <source>Couriers see it with the offer and in the pool. It is paid to whoever takes the order to the door. Zero takes it off.</source>
        <translation>Los repartidores lo ven con la oferta y en la lista abierta. Lo cobra quien lleve el pedido hasta la puerta. Con cero se quita.</translation>
    </message>
    <message>
        <source>For each order</source>
        <translation>Por cada pedido</translation>
    </message>
    <message>
        <source>Couriers have taken them all meanwhile.</source>
        <translation>Mientras tanto, los repartidores los han tomado todos.</translation>
    </message>
    <message>
        <source>The open pool is empty. Put an order in it with P.</source>
        <translation>La lista abierta está vacía. Pon un pedido en ella con P.</translation>
    </message>
    <message numerus="yes">
        <source>A bonus on the %n order(s) in the pool</source>
        <translation>
            <numerusform>Un bono por %Ln pedido de la lista abierta</numerusform>
            <numerusform>Un bono por los %Ln pedidos de la lista abierta</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PreviewPanel</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiada</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Ya existe</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Rows as understood</source>
        <translation>Filas tal como se entienden</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Errores y advertencias</translation>
    </message>
    <message>
        <source>No rows to import</source>
        <translation>No hay filas que importar</translation>
    </message>
    <message>
        <source>Fill in the rows below the header, save the file and choose it again.</source>
        <translation>Completa las filas bajo el encabezado, guarda el archivo y vuelve a elegirlo.</translation>
    </message>
    <message>
        <source>No preview yet</source>
        <translation>Aún no hay vista previa</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Sin mostrar: %L1 más.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Line %1, a warning: %2</source>
        <translation>Línea %1, advertencia: %2</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrinterDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>New printer</source>
        <translation>Nueva impresora</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add printer</source>
        <translation>Añadir impresora</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Its IP address or host name, as on its self-test page.</source>
        <translation>Su dirección IP o nombre de host, como figura en su página de autoprueba.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caracteres</translation>
    </message>
    <message>
        <source>32 on 58 mm paper, and 42 or 48 on 80 mm. A test print shows whether it fits.</source>
        <translation>32 en papel de 58 mm, y 42 o 48 en el de 80 mm. Una impresión de prueba muestra si cabe.</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>Página de códigos</translation>
    </message>
    <message>
        <source>Any other writing prints as an image.</source>
        <translation>Cualquier otra escritura se imprime como imagen.</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Imprime</translation>
    </message>
    <message>
        <source>Receipts, bills and reports</source>
        <translation>Recibos, cuentas e informes</translation>
    </message>
    <message>
        <source>A receipt for every order, as it is accepted</source>
        <translation>Un recibo por cada pedido, al aceptarlo</translation>
    </message>
    <message>
        <source>For tickets, choose the printer under Stations.</source>
        <translation>Para las comandas, elige la impresora en Estaciones.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Connects to it and sends its jobs</source>
        <translation>Se conecta a ella y le envía sus trabajos</translation>
    </message>
    <message>
        <source>Only if it is on the printer&apos;s network. The restaurant&apos;s own screens do too.</source>
        <translation>Solo si está en la red de la impresora. Las pantallas del restaurante también lo hacen.</translation>
    </message>
    <message>
        <source>437: United States</source>
        <translation>437: Estados Unidos</translation>
    </message>
    <message>
        <source>850: Western Europe</source>
        <translation>850: Europa occidental</translation>
    </message>
    <message>
        <source>852: Central Europe</source>
        <translation>852: Europa central</translation>
    </message>
    <message>
        <source>858: Western Europe, with the euro</source>
        <translation>858: Europa occidental, con el euro</translation>
    </message>
    <message>
        <source>866: Cyrillic</source>
        <translation>866: cirílico</translation>
    </message>
    <message>
        <source>1252: Windows, Western Europe</source>
        <translation>1252: Windows, Europa occidental</translation>
    </message>
    <message>
        <source>A printer needs a name, such as where it stands.</source>
        <translation>La impresora necesita un nombre, como el lugar donde está.</translation>
    </message>
    <message>
        <source>A printer needs an address.</source>
        <translation>La impresora necesita una dirección.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrinterNotice</name>
    <message>
        <source>Jobs…</source>
        <translation>Trabajos…</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) waiting.</source>
        <translation>
            <numerusform>%Ln trabajo en espera.</numerusform>
            <numerusform>%Ln trabajos en espera.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrintersEditor</name>
    <message>
        <source>Printers</source>
        <translation>Impresoras</translation>
    </message>
    <message>
        <source>Receipt printers on the restaurant&apos;s network</source>
        <translation>Impresoras de recibos en la red del restaurante</translation>
    </message>
    <message>
        <source>Find a printer</source>
        <translation>Buscar una impresora</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Imprime</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Add printer</source>
        <translation>Añadir impresora</translation>
    </message>
    <message>
        <source>Test print</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Trabajos</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>No printers yet</source>
        <translation>Aún no hay impresoras</translation>
    </message>
    <message>
        <source>Add a network printer that takes ESC/POS. Without one, receipts and bills save as PDF.</source>
        <translation>Añade una impresora de red compatible con ESC/POS. Sin ella, los recibos y las cuentas se guardan como PDF.</translation>
    </message>
    <message>
        <source>Every order&apos;s receipt</source>
        <translation>El recibo de cada pedido</translation>
    </message>
    <message>
        <source>Receipts</source>
        <translation>Recibos</translation>
    </message>
    <message>
        <source>Nothing waiting</source>
        <translation>Nada en espera</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) waiting</source>
        <translation>
            <numerusform>%Ln trabajo en espera</numerusform>
            <numerusform>%Ln trabajos en espera</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada aún</translation>
    </message>
    <message>
        <source>Sends to it</source>
        <translation>Le envía</translation>
    </message>
    <message>
        <source>Does not send</source>
        <translation>No le envía</translation>
    </message>
    <message>
        <source>A test print is queued for %1.</source>
        <translation>Hay una impresión de prueba en cola para %1.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Nothing more is printed on it.</source>
        <translation>No se imprime nada más en ella.</translation>
    </message>
    <message>
        <source>Remove printer</source>
        <translation>Quitar impresora</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ProfilesPage</name>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Find a courier or an area</source>
        <translation>Buscar un repartidor o un área</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Rides</source>
        <translation>Trayectos</translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation>Acepta</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Ofertas</translation>
    </message>
    <message>
        <source>Usual area</source>
        <translation>Área habitual</translation>
    </message>
    <message>
        <source>What the planner has learned from recent rides and offers. A newcomer is taken to be like the fleet.</source>
        <translation>Lo que el planificador ha aprendido de los trayectos y ofertas recientes. Supone que alguien nuevo es como el resto de la flota.</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>Aún no hay repartidores</translation>
    </message>
    <message>
        <source>Add them under Manage. Their profiles fill in as they work.</source>
        <translation>Añádelos en Gestión. Sus perfiles se completan a medida que trabajan.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation>%1 en torno a %2</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún sin datos</translation>
    </message>
    <message>
        <source>As mapped</source>
        <translation>Según el mapa</translation>
    </message>
    <message>
        <source>%1% faster</source>
        <translation>%1% más rápido</translation>
    </message>
    <message>
        <source>%1% slower</source>
        <translation>%1% más lento</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Proposer</name>
    <message>
        <source>Reordered %1&apos;s stops.</source>
        <translation>Se reordenaron las paradas de %1.</translation>
    </message>
    <message>
        <source>Batched %1 for %2.</source>
        <translation>Se agruparon %1 para %2.</translation>
    </message>
    <message>
        <source>Split %1 off to %2.</source>
        <translation>Separado para %2: %1.</translation>
    </message>
    <message>
        <source>Assigned %1 to %2.</source>
        <translation>Asignado a %2: %1.</translation>
    </message>
    <message>
        <source>It stays on hold, with no courier, until you assign or release it.</source>
        <translation>Queda retenido, sin repartidor, hasta que lo asignes o lo liberes.</translation>
    </message>
    <message>
        <source>Put %1 on hold.</source>
        <translation>Retenido: %1.</translation>
    </message>
    <message>
        <source>The courier follows the new sequence at once.</source>
        <translation>El repartidor sigue el nuevo orden de inmediato.</translation>
    </message>
    <message>
        <source>%1 gets this at once, with no offer. The planner leaves it alone until you release it.</source>
        <translation>%1 lo recibe de inmediato, sin oferta. El planificador no lo toca hasta que lo liberes.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::QueueDialog</name>
    <message>
        <source>Jobs for %1</source>
        <translation>Trabajos de %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Waiting jobs</source>
        <translation>Trabajos en espera</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>No hay nada en espera</translation>
    </message>
    <message>
        <source>Every job has been dealt with.</source>
        <translation>Se han atendido todos los trabajos.</translation>
    </message>
    <message>
        <source>Another printer</source>
        <translation>Otra impresora</translation>
    </message>
    <message>
        <source>Send all there</source>
        <translation>Enviar todo allí</translation>
    </message>
    <message>
        <source>Connect to %1, port %2</source>
        <translation>Conectar con %1, puerto %2</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>At least one on the printer&apos;s network must send its jobs.</source>
        <translation>Al menos uno en la red de la impresora debe enviarle sus trabajos.</translation>
    </message>
    <message>
        <source>Discard all…</source>
        <translation>Descartar todos…</translation>
    </message>
    <message>
        <source>Discard one…</source>
        <translation>Descartar uno…</translation>
    </message>
    <message>
        <source>Choose a job in the list first.</source>
        <translation>Primero elige un trabajo de la lista.</translation>
    </message>
    <message>
        <source>Jobs print in this order.</source>
        <translation>Los trabajos se imprimen en este orden.</translation>
    </message>
    <message>
        <source>%1 Its jobs then print by themselves.</source>
        <translation>%1 Después, sus trabajos se imprimen solos.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Comanda</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anulación</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Recibo</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Test print</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>copia</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n job(s)?</source>
        <translation>
            <numerusform>¿Descartar %Ln trabajo?</numerusform>
            <numerusform>¿Descartar %Ln trabajos?</numerusform>
        </translation>
    </message>
    <message>
        <source>What is discarded never prints. A station with no screen must be told of its dishes by word.</source>
        <translation>Lo que se descarta no se imprime nunca. A una estación sin pantalla habrá que decirle sus platos de palabra.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::QuotePanel</name>
    <message>
        <source>No time yet</source>
        <translation>Aún sin plazo</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Mercancía</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Subtotal</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Envío</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>Envases</translation>
    </message>
    <message>
        <source>Tax, included</source>
        <translation>Impuesto incluido</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuesto</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Ready about %1</source>
        <translation>Listo hacia las %1</translation>
    </message>
    <message>
        <source>No time can be promised</source>
        <translation>No se puede prometer un plazo</translation>
    </message>
    <message>
        <source>Give the address.</source>
        <translation>Indica la dirección.</translation>
    </message>
    <message>
        <source>Ready %1–%2</source>
        <translation>Listo %1–%2</translation>
    </message>
    <message>
        <source>Arrives %1–%2</source>
        <translation>Llega %1–%2</translation>
    </message>
    <message>
        <source>Ready in %1–%2 min</source>
        <translation>Listo en %1–%2 min</translation>
    </message>
    <message>
        <source>Arrives in %1–%2 min</source>
        <translation>Llega en %1–%2 min</translation>
    </message>
    <message>
        <source>Most likely %1</source>
        <translation>Lo más probable: %1</translation>
    </message>
    <message>
        <source>No courier is on shift.</source>
        <translation>No hay repartidores en turno.</translation>
    </message>
    <message>
        <source>The couriers on shift are out of touch, leaving, or kept for another merchant.</source>
        <translation>Los repartidores en turno están sin señal, a punto de irse o reservados para otro comercio.</translation>
    </message>
    <message>
        <source>The couriers are busy.</source>
        <translation>Los repartidores están ocupados.</translation>
    </message>
    <message>
        <source>The kitchen is behind.</source>
        <translation>La cocina va atrasada.</translation>
    </message>
    <message>
        <source>That is later than the time asked for.</source>
        <translation>Es más tarde que la hora pedida.</translation>
    </message>
    <message>
        <source>It is a long ride.</source>
        <translation>Es un trayecto largo.</translation>
    </message>
    <message>
        <source>The ride leaves the street map, so its time is a guess.</source>
        <translation>El trayecto sale del mapa de calles, así que su tiempo es aproximado.</translation>
    </message>
    <message>
        <source>Deliveries are being quoted longer here for now.</source>
        <translation>Por ahora aquí se dan plazos de entrega más largos.</translation>
    </message>
    <message>
        <source>Travel is slow here for now.</source>
        <translation>Por ahora aquí se circula despacio.</translation>
    </message>
    <message>
        <source>With no street map, the ride is timed as a straight line.</source>
        <translation>Sin mapa de calles, el trayecto se calcula en línea recta.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReasonDialog</name>
    <message>
        <source>Why reject %1?</source>
        <translation>¿Por qué rechazar %1?</translation>
    </message>
    <message>
        <source>Why could %1 not be delivered?</source>
        <translation>¿Por qué no se pudo entregar %1?</translation>
    </message>
    <message>
        <source>Why cancel %1?</source>
        <translation>¿Por qué cancelar %1?</translation>
    </message>
    <message>
        <source>Add a note (optional)</source>
        <translation>Añadir una nota (opcional)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReceiptDialog</name>
    <message>
        <source>Order %1</source>
        <translation>Pedido %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>Plato</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Reembolsar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Subtotal</translation>
    </message>
    <message>
        <source>Discount, %1</source>
        <translation>Descuento, %1</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>Envases</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Envío</translation>
    </message>
    <message>
        <source>Tax included</source>
        <translation>Impuesto incluido</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuesto</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Propina</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Cash due</source>
        <translation>Por cobrar</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Reembolsado</translation>
    </message>
    <message>
        <source>Owed to the customer</source>
        <translation>Se debe al cliente</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>Modificaciones</translation>
    </message>
    <message>
        <source>As placed</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>%1 replaced by %2</source>
        <translation>%1 se sustituyó por %2</translation>
    </message>
    <message>
        <source>%1 voided</source>
        <translation>Se anuló %1</translation>
    </message>
    <message>
        <source>Refund on order %1</source>
        <translation>Reembolso del pedido %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RecordTable</name>
    <message>
        <source>Nothing matches</source>
        <translation>No hay coincidencias</translation>
    </message>
    <message>
        <source>Try fewer letters, or clear the search.</source>
        <translation>Prueba con menos letras o limpia la búsqueda.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RecordsPage</name>
    <message>
        <source>Nightly check</source>
        <translation>Revisión nocturna</translation>
    </message>
    <message>
        <source>At 04:00 Tiffin works out statuses, ratings and balances again from their sources</source>
        <translation>A las 04:00 Tiffin recalcula estados, valoraciones y saldos a partir de sus fuentes</translation>
    </message>
    <message>
        <source>The check changes nothing. Take a backup now, and keep the earlier ones until you know the cause.</source>
        <translation>La revisión no cambia nada. Haz ahora una copia de seguridad y conserva las anteriores hasta saber la causa.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Revisar ahora</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Checking… Orders go on meanwhile.</source>
        <translation>Revisando… Los pedidos siguen mientras tanto.</translation>
    </message>
    <message>
        <source>No check has run yet</source>
        <translation>Aún no se ha hecho ninguna revisión</translation>
    </message>
    <message>
        <source>The records agree</source>
        <translation>Los registros coinciden</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) found</source>
        <translation>
            <numerusform>%Ln diferencia encontrada</numerusform>
            <numerusform>%Ln diferencias encontradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Last checked on %1 at %2. Orders read: %3. Events read: %4.</source>
        <translation>Última revisión: %1 a las %2. Pedidos leídos: %3. Eventos leídos: %4.</translation>
    </message>
    <message>
        <source>It runs by itself each night, or as soon as Tiffin is next started.</source>
        <translation>Se ejecuta sola cada noche, o en cuanto se vuelve a iniciar Tiffin.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RefundDialog</name>
    <message>
        <source>Record refund</source>
        <translation>Registrar reembolso</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Todo: %1</translation>
    </message>
    <message>
        <source>Tiffin keeps the record. Give the money back in cash, or through whoever took the payment.</source>
        <translation>Tiffin solo lo registra. Devuelve el dinero en efectivo o a través de quien procesó el pago.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Remedying</name>
    <message>
        <source>A busy spell</source>
        <translation>Mucha demanda</translation>
    </message>
    <message>
        <source>%1 has %2 now, so it is not cancelled.</source>
        <translation>%1 ya tiene %2, así que no se cancela.</translation>
    </message>
    <message>
        <source>%1 has already been pushed back.</source>
        <translation>%1 ya se ha aplazado.</translation>
    </message>
    <message>
        <source>Not given to %1. %2</source>
        <translation>No se asignó a %1. %2</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>Hecho: %1.</translation>
    </message>
    <message>
        <source>Done in part: %1. %2</source>
        <translation>Hecho en parte: %1. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportBoard</name>
    <message>
        <source>Find in the list</source>
        <translation>Buscar en la lista</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more in the export</source>
        <translation>
            <numerusform>%Ln más en la exportación</numerusform>
            <numerusform>%Ln más en la exportación</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or Enter for its orders</source>
        <translation>Clic o Enter para ver sus pedidos</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportChoice</name>
    <message>
        <source>A zone since removed</source>
        <translation>Una zona ya eliminada</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>two times of day</comment>
        <translation>%1–%2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportPage</name>
    <message>
        <source>Working out the report</source>
        <translation>Calculando el informe</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Refresh (F5)</source>
        <translation>Actualizar (F5)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export as PDF, XLSX or CSV (Ctrl+E)</source>
        <translation>Exportar como PDF, XLSX o CSV (Ctrl+E)</translation>
    </message>
    <message>
        <source>compared with %1</source>
        <translation>frente a %1</translation>
    </message>
    <message>
        <source>Not up to date: %1</source>
        <translation>Sin actualizar: %1</translation>
    </message>
    <message>
        <source>The report could not be made</source>
        <translation>No se pudo generar el informe</translation>
    </message>
    <message>
        <source>%1 Press F5 to try again.</source>
        <translation>%1 Pulsa F5 para reintentar.</translation>
    </message>
    <message>
        <source>Working out the report…</source>
        <translation>Calculando el informe…</translation>
    </message>
    <message>
        <source>No orders match</source>
        <translation>Ningún pedido coincide</translation>
    </message>
    <message>
        <source>Widen or clear the filters.</source>
        <translation>Amplía o quita los filtros.</translation>
    </message>
    <message>
        <source>No orders in this period</source>
        <translation>No hay pedidos en este periodo</translation>
    </message>
    <message>
        <source>An order counts once it has ended. Choose a longer period.</source>
        <translation>Un pedido cuenta cuando ha finalizado. Elige un periodo más largo.</translation>
    </message>
    <message>
        <source>No order has ended yet today</source>
        <translation>Hoy aún no ha finalizado ningún pedido</translation>
    </message>
    <message>
        <source>This page fills by itself as orders are delivered. Earlier days are in the reports below it.</source>
        <translation>Esta página se llena sola a medida que se entregan pedidos. Los días anteriores están en los informes de abajo.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>PDF, with the charts…</source>
        <translation>PDF, con los gráficos…</translation>
    </message>
    <message>
        <source>Excel workbook, with every table…</source>
        <translation>Libro de Excel, con todas las tablas…</translation>
    </message>
    <message>
        <source>CSV: the headline figures…</source>
        <translation>CSV: las cifras principales…</translation>
    </message>
    <message>
        <source>CSV: %1…</source>
        <translation>CSV: %1…</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, .xlsx or .csv.</source>
        <translation>El nombre del archivo debe terminar en .pdf, .xlsx o .csv.</translation>
    </message>
    <message>
        <source>Another file is still being written.</source>
        <translation>Aún se está escribiendo otro archivo.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ResendEditor</name>
    <message>
        <source>A new order from %1</source>
        <translation>Un nuevo pedido de %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Already paid</source>
        <translation>Ya pagado</translation>
    </message>
    <message>
        <source>Cash to collect</source>
        <translation>Efectivo por cobrar</translation>
    </message>
    <message>
        <source>It goes to the kitchen at once, at the same prices, and the planner finds it a courier.</source>
        <translation>Va a la cocina de inmediato, con los mismos precios, y el planificador le busca repartidor.</translation>
    </message>
    <message>
        <source>Sent %1 again</source>
        <translation>Se reenvió %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Add a restaurant</source>
        <translation>Añadir un restaurante</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add restaurant</source>
        <translation>Añadir restaurante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Give the restaurant a name.</source>
        <translation>Ponle nombre al restaurante.</translation>
    </message>
    <message>
        <source>Take a suggestion, paste coordinates or click the map.</source>
        <translation>Elige una sugerencia, pega coordenadas o haz clic en el mapa.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantField</name>
    <message>
        <source>Part of its name, or a cuisine</source>
        <translation>Parte de su nombre o un tipo de cocina</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>Última vez</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPanel</name>
    <message>
        <source>Find a dish</source>
        <translation>Buscar un plato</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>Plato</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation>Aún no hay platos</translation>
    </message>
    <message>
        <source>Add them one by one, or import a spreadsheet or a Square or Loyverse export. A merchant who sends only parcels needs no menu.</source>
        <translation>Añádelos uno a uno, o importa una hoja de cálculo o una exportación de Square o Loyverse. Un comercio que solo envía paquetes no necesita carta.</translation>
    </message>
    <message>
        <source>Edit restaurant</source>
        <translation>Editar restaurante</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation>Vincular tableta</translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation>Añadir plato</translation>
    </message>
    <message>
        <source>Import menu</source>
        <translation>Importar carta</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Tarda %1</translation>
    </message>
    <message>
        <source>Accepts automatically</source>
        <translation>Acepta automáticamente</translation>
    </message>
    <message>
        <source>Accepts by hand</source>
        <translation>Acepta a mano</translation>
    </message>
    <message>
        <source>It takes orders at any time until its hours are corrected. %1</source>
        <translation>Recibe pedidos a cualquier hora hasta que se corrija su horario. %1</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>Siempre abierto</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>Queda %Ln</numerusform>
            <numerusform>Quedan %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPicker</name>
    <message>
        <source>No restaurant matches. Try a part of its name.</source>
        <translation>Ningún restaurante coincide. Prueba con parte de su nombre.</translation>
    </message>
    <message>
        <source>Choose a restaurant</source>
        <translation>Elegir un restaurante</translation>
    </message>
    <message>
        <source>Search by name, cuisine or street</source>
        <translation>Buscar por nombre, tipo de cocina o calle</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantScreen</name>
    <message>
        <source>This city has no restaurants yet</source>
        <translation>Esta ciudad aún no tiene restaurantes</translation>
    </message>
    <message>
        <source>Add one in the Manage view, and its orders will appear here.</source>
        <translation>Añade uno en la vista Gestión, y sus pedidos aparecerán aquí.</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Ceder control</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar control</translation>
    </message>
    <message>
        <source>Let the simulated staff work again</source>
        <translation>Dejar que el personal simulado vuelva a trabajar</translation>
    </message>
    <message>
        <source>Stop the simulated staff, so that orders wait for you</source>
        <translation>Detener al personal simulado, para que los pedidos te esperen a ti</translation>
    </message>
    <message>
        <source>Run by you</source>
        <translation>A tu cargo</translation>
    </message>
    <message>
        <source>Simulated</source>
        <comment>a restaurant&apos;s staff</comment>
        <translation>Simulado</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantTerms</name>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Cuisine</source>
        <translation>Tipo de cocina</translation>
    </message>
    <message>
        <source>An order takes</source>
        <translation>Un pedido tarda</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Tiffin starts from this and learns the real times.</source>
        <translation>Tiffin parte de este valor y aprende los tiempos reales.</translation>
    </message>
    <message>
        <source>Accept orders automatically</source>
        <translation>Aceptar pedidos automáticamente</translation>
    </message>
    <message>
        <source>Otherwise each order waits for a person to accept it.</source>
        <translation>Si no, cada pedido espera a que una persona lo acepte.</translation>
    </message>
    <message>
        <source>List it on the storefront</source>
        <translation>Mostrarlo en la tienda en línea</translation>
    </message>
    <message>
        <source>Customers nearby can find it and order for cash.</source>
        <translation>Los clientes cercanos pueden encontrarlo y pedir con pago en efectivo.</translation>
    </message>
    <message>
        <source>It takes effect once an administrator turns the city&apos;s storefront on.</source>
        <translation>Tiene efecto cuando un administrador activa la tienda en línea de la ciudad.</translation>
    </message>
    <message>
        <source>Packaging fee</source>
        <translation>Cargo por envases</translation>
    </message>
    <message>
        <source>Service charge</source>
        <translation>Cargo por servicio</translation>
    </message>
    <message>
        <source>% of a table&apos;s bill, which a waiter can change</source>
        <translation>% de la cuenta de una mesa; un camarero puede cambiarlo</translation>
    </message>
    <message>
        <source>Prices include tax</source>
        <translation>Los precios incluyen impuestos</translation>
    </message>
    <message>
        <source>Otherwise each dish&apos;s tax is added on the receipt.</source>
        <translation>Si no, el impuesto de cada plato se añade en el recibo.</translation>
    </message>
    <message>
        <source>A day begins at</source>
        <translation>El día empieza a las</translation>
    </message>
    <message>
        <source>Then stock resets, sold-out dishes return, and the closing report turns over.</source>
        <translation>Entonces se reponen las existencias, vuelven los platos agotados y empieza otro informe de cierre.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantView</name>
    <message>
        <source>Sold out until tomorrow</source>
        <translation>Agotado hasta mañana</translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation>Añadir plato</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Add a dish</source>
        <translation>Añadir un plato</translation>
    </message>
    <message>
        <source>Arrange the menu</source>
        <translation>Ordenar la carta</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1 is sold out, and comes back by itself tomorrow.</source>
        <translation>Se ha agotado %1; mañana vuelve a la venta automáticamente.</translation>
    </message>
    <message>
        <source>%1 is sold out until you switch it back on.</source>
        <translation>%1 figura como agotado hasta que lo reactives.</translation>
    </message>
    <message>
        <source>Only until tomorrow</source>
        <translation>Solo hasta mañana</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevos</translation>
    </message>
    <message>
        <source>No new orders</source>
        <translation>No hay pedidos nuevos</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>En cocina</translation>
    </message>
    <message>
        <source>Nothing is cooking</source>
        <translation>No hay nada en cocina</translation>
    </message>
    <message>
        <source>Accept an order to send it to the kitchen.</source>
        <translation>Acepta un pedido para enviarlo a la cocina.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listos</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>No hay nada en espera</translation>
    </message>
    <message>
        <source>Mark an order ready once it is packed.</source>
        <translation>Marca un pedido como listo cuando esté empacado.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Nothing is out</source>
        <translation>No hay nada en camino</translation>
    </message>
    <message>
        <source>Follow orders here once a courier has them.</source>
        <translation>Sigue aquí los pedidos cuando los tenga un repartidor.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose an order</source>
        <translation>Elegir pedido</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Accept with another time</source>
        <translation>Aceptar con otro plazo</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Aplazar</translation>
    </message>
    <message>
        <source>Receipt and changes</source>
        <translation>Recibo y cambios</translation>
    </message>
    <message>
        <source>Tracking link</source>
        <translation>Enlace de seguimiento</translation>
    </message>
    <message>
        <source>Accept with another ready time</source>
        <translation>Aceptar con otro plazo de preparación</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Ready in %1</source>
        <translation>Listo en %1</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 más tarde</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Saturado</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>Reseñas</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>Pedidos activos</translation>
    </message>
    <message>
        <source>Menu and sold-out dishes</source>
        <translation>Carta y platos agotados</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Ventas</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation>Informe de cierre</translation>
    </message>
    <message>
        <source>Past orders and refunds</source>
        <translation>Pedidos pasados y reembolsos</translation>
    </message>
    <message>
        <source>Paid bills</source>
        <translation>Cuentas pagadas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points and leaderboard</source>
        <translation>Puntos y clasificación</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>Confirmar apertura</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>Nuevo pedido</translation>
    </message>
    <message>
        <source>Take an order (Ctrl+N)</source>
        <translation>Tomar un pedido (Ctrl+N)</translation>
    </message>
    <message>
        <source>Pause or resume orders</source>
        <translation>Pausar o reanudar los pedidos</translation>
    </message>
    <message>
        <source>Busy mode</source>
        <translation>Modo saturado</translation>
    </message>
    <message>
        <source>Promise and quote longer times for a while</source>
        <translation>Prometer plazos más largos por un rato</translation>
    </message>
    <message>
        <source>Ring for new orders</source>
        <translation>Sonar con los pedidos nuevos</translation>
    </message>
    <message>
        <source>Stop ringing for new orders</source>
        <translation>Dejar de sonar con los pedidos nuevos</translation>
    </message>
    <message>
        <source>Turn the sound for new orders on or off</source>
        <translation>Activar o desactivar el sonido de los pedidos nuevos</translation>
    </message>
    <message numerus="yes">
        <source>%n sold out</source>
        <translation>
            <numerusform>%Ln agotado</numerusform>
            <numerusform>%Ln agotados</numerusform>
        </translation>
    </message>
    <message>
        <source>This restaurant accepts orders automatically. Look under Cooking.</source>
        <translation>Este restaurante acepta los pedidos automáticamente. Mira la columna En cocina.</translation>
    </message>
    <message>
        <source>Accept or reject each order as it appears here.</source>
        <translation>Acepta o rechaza cada pedido cuando aparezca aquí.</translation>
    </message>
    <message>
        <source>Paused until %1: no new orders come in</source>
        <translation>En pausa hasta las %1: no entran pedidos nuevos</translation>
    </message>
    <message>
        <source>Busy until %1: new orders are promised %2 later</source>
        <translation>Saturado hasta las %1: los pedidos nuevos se prometen %2 más tarde</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation>Volver a recibir pedidos</translation>
    </message>
    <message>
        <source>Take no new orders for a while</source>
        <translation>No recibir pedidos nuevos por un rato</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Durante %1</translation>
    </message>
    <message>
        <source>Until tomorrow</source>
        <translation>Hasta mañana</translation>
    </message>
    <message>
        <source>Back to the usual pace</source>
        <translation>Volver al ritmo habitual</translation>
    </message>
    <message numerus="yes">
        <source>%1 longer, for %n hour(s)</source>
        <translation>
            <numerusform>%1 más, durante %Ln hora</numerusform>
            <numerusform>%1 más, durante %Ln horas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantsPage</name>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation>Buscar un restaurante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>No restaurants yet</source>
        <translation>Aún no hay restaurantes</translation>
    </message>
    <message>
        <source>Pick them from the street map, import a spreadsheet, or add one by hand. A shop that sends groceries or parcels goes here too.</source>
        <translation>Elígelos en el mapa de calles, importa una hoja de cálculo o añade uno a mano. Las tiendas que envían compras o paquetes también van aquí.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Add from the map</source>
        <translation>Añadir del mapa</translation>
    </message>
    <message>
        <source>Add restaurant</source>
        <translation>Añadir restaurante</translation>
    </message>
    <message>
        <source>Where orders are picked up</source>
        <translation>Dónde se recogen los pedidos</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%Ln restaurante</numerusform>
            <numerusform>%Ln restaurantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with hours that are not understood</source>
        <translation>
            <numerusform>%Ln con un horario que no se entiende</numerusform>
            <numerusform>%Ln con horarios que no se entienden</numerusform>
        </translation>
    </message>
    <message>
        <source>Check hours</source>
        <translation>Revisar horario</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>It closes for good, with its menu and its staff&apos;s accounts. Couriers who work only for it join the general fleet. Its past orders stay.</source>
        <translation>Se cierra para siempre, con su carta y las cuentas de su personal. Sus repartidores exclusivos pasan a la flota general. Sus pedidos pasados se conservan.</translation>
    </message>
    <message>
        <source>Remove restaurant</source>
        <translation>Quitar restaurante</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation>Espacios de trabajo de Tiffin (*.db)</translation>
    </message>
    <message>
        <source>Tiffin backups (*.db)</source>
        <translation>Copias de seguridad de Tiffin (*.db)</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>The one to replace, or a new file or an empty database.</source>
        <translation>El que se va a reemplazar, o un archivo nuevo o una base de datos vacía.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Another file</source>
        <translation>Otro archivo</translation>
    </message>
    <message>
        <source>Tiffin first checks the backup and says what would be lost.</source>
        <translation>Tiffin primero revisa la copia e indica qué se perdería.</translation>
    </message>
    <message>
        <source>Check the backup</source>
        <translation>Revisar la copia</translation>
    </message>
    <message>
        <source>Choose where the workspace is, or is to be.</source>
        <translation>Elige dónde está, o estará, el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Choose the backup&apos;s file.</source>
        <translation>Elige el archivo de la copia de seguridad.</translation>
    </message>
    <message>
        <source>The console closes meanwhile, and phones and screens wait for it.</source>
        <translation>La consola se cierra mientras tanto, y los teléfonos y las pantallas la esperan.</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Volver a: %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReviewsPanel</name>
    <message>
        <source>Show older reviews</source>
        <translation>Ver reseñas anteriores</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>Reseñas</translation>
    </message>
    <message numerus="yes">
        <source>%1 out of 5, from %n review(s)</source>
        <translation>
            <numerusform>%1 de 5, según %Ln reseña</numerusform>
            <numerusform>%1 de 5, según %Ln reseñas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 out of 5</source>
        <translation>%1 de 5</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>editada</translation>
    </message>
    <message>
        <source>edited by staff</source>
        <translation>editada por el personal</translation>
    </message>
    <message>
        <source>No comment</source>
        <translation>Sin comentario</translation>
    </message>
    <message>
        <source>Edit the comment on %1</source>
        <translation>Editar el comentario de %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Take out abuse or personal details. The rating stays, and the customer cannot edit the review afterwards.</source>
        <translation>Quita insultos o datos personales. La valoración se conserva, y el cliente ya no podrá editar la reseña.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Remove the review of %1</source>
        <translation>Quitar la reseña de %1</translation>
    </message>
    <message>
        <source>Remove the review of %1?</source>
        <translation>¿Quitar la reseña de %1?</translation>
    </message>
    <message>
        <source>It leaves the restaurant&apos;s rating at once, and the order cannot be reviewed again.</source>
        <translation>Deja de contar de inmediato en la valoración del restaurante, y el pedido no se puede volver a reseñar.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>No reviews yet</source>
        <translation>Aún no hay reseñas</translation>
    </message>
    <message>
        <source>Send customers their tracking link. It asks for a review once the order is delivered.</source>
        <translation>Envía a los clientes su enlace de seguimiento. Les pide una reseña cuando se entrega el pedido.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindBar</name>
    <message>
        <source>%1 h</source>
        <comment>hours</comment>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>Volver al presente</translation>
    </message>
    <message>
        <source>How fast the past plays</source>
        <translation>Velocidad a la que se reproduce el pasado</translation>
    </message>
    <message>
        <source>How much time the slider spans</source>
        <translation>Cuánto tiempo abarca el deslizador</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>a speed</comment>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a day and a time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>En diferido</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>hace %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>hace %Ln día</numerusform>
            <numerusform>hace %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>no trails kept</source>
        <translation>sin rastros</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>solo lectura</translation>
    </message>
    <message>
        <source>Live: not connected</source>
        <translation>En vivo: sin conexión</translation>
    </message>
    <message>
        <source>Live: %1 to attend to</source>
        <translation>En vivo: %1 por atender</translation>
    </message>
    <message>
        <source>Live: all is well</source>
        <translation>En vivo: todo va bien</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindPage</name>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>Promised</source>
        <translation>Prometido</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Late by</source>
        <translation>Retraso</translation>
    </message>
    <message>
        <source>Main cause</source>
        <translation>Causa principal</translation>
    </message>
    <message>
        <source>It cost</source>
        <translation>Costó</translation>
    </message>
    <message>
        <source>Late orders</source>
        <translation>Pedidos atrasados</translation>
    </message>
    <message>
        <source>Rewind to this day</source>
        <translation>Rebobinar a este día</translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation>¿Por qué se atrasó?</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Día anterior</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Día siguiente</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Ver más</translation>
    </message>
    <message>
        <source>Enter says why an order was late. Ctrl+R rewinds from any view, and comes back.</source>
        <translation>Enter explica por qué se atrasó un pedido. Ctrl+R rebobina desde cualquier vista, y regresa.</translation>
    </message>
    <message>
        <source>The day could not be read</source>
        <translation>No se pudo leer el día</translation>
    </message>
    <message>
        <source>Late that day: %1 of %2 orders</source>
        <translation>Atrasados ese día: %1 de %2 pedidos</translation>
    </message>
    <message>
        <source>No order was late</source>
        <translation>Ningún pedido se atrasó</translation>
    </message>
    <message>
        <source>Pick another day, or rewind to this one.</source>
        <translation>Elige otro día o rebobina a este.</translation>
    </message>
    <message>
        <source>No orders that day</source>
        <translation>No hubo pedidos ese día</translation>
    </message>
    <message>
        <source>Pick another day.</source>
        <translation>Elige otro día.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindTools</name>
    <message>
        <source>Why late?</source>
        <translation>¿Por qué tarde?</translation>
    </message>
    <message>
        <source>Why was this order late?</source>
        <translation>¿Por qué se atrasó este pedido?</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Rewinder</name>
    <message>
        <source>Rewind to a date and time…</source>
        <translation>Rebobinar a una fecha y hora…</translation>
    </message>
    <message>
        <source>15 seconds earlier</source>
        <translation>15 segundos antes</translation>
    </message>
    <message>
        <source>15 seconds later</source>
        <translation>15 segundos después</translation>
    </message>
    <message>
        <source>5 minutes earlier</source>
        <translation>5 minutos antes</translation>
    </message>
    <message>
        <source>5 minutes later</source>
        <translation>5 minutos después</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>Volver al presente</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Pause the past</source>
        <translation>Pausar el pasado</translation>
    </message>
    <message>
        <source>Play the past</source>
        <translation>Reproducir el pasado</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RoadCloser</name>
    <message>
        <source>Close a road</source>
        <translation>Cortar una calle</translation>
    </message>
    <message>
        <source>Close road</source>
        <translation>Cortar calle</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Calle</translation>
    </message>
    <message>
        <source>Name a street to close all of it, or pick stretches on the map.</source>
        <translation>Indica una calle para cortarla entera, o elige tramos en el mapa.</translation>
    </message>
    <message>
        <source>Pick on the map</source>
        <translation>Elegir en el mapa</translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation>Clic, Espacio</translation>
    </message>
    <message>
        <source>Pick or drop a block, or a whole bridge</source>
        <translation>Elegir o quitar un tramo, o un puente entero</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the crosshair; finely with Shift</source>
        <translation>Mover la cruz; con Shift, con precisión</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Come back here</source>
        <translation>Volver aquí</translation>
    </message>
    <message>
        <source>Doors on a closed road are still reached on foot, and so is a place with no other way to it.</source>
        <translation>A las puertas de una calle cortada se sigue llegando a pie, igual que a un lugar sin otro acceso.</translation>
    </message>
    <message>
        <source>Nothing is picked.</source>
        <translation>No hay nada elegido.</translation>
    </message>
    <message>
        <source>To close: %1</source>
        <translation>Se cortará: %1</translation>
    </message>
    <message>
        <source>A bridge</source>
        <translation>Un puente</translation>
    </message>
    <message>
        <source>An unnamed road</source>
        <translation>Una calle sin nombre</translation>
    </message>
    <message>
        <source>Choose a street from the list, or clear this.</source>
        <translation>Elige una calle de la lista, o borra esto.</translation>
    </message>
    <message>
        <source>Name a street, or pick one on the map.</source>
        <translation>Indica una calle o elige una en el mapa.</translation>
    </message>
    <message>
        <source>Routes now go round the closure.</source>
        <translation>Las rutas ya evitan el corte.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RotaPage</name>
    <message>
        <source>Planned shifts</source>
        <translation>Turnos previstos</translation>
    </message>
    <message>
        <source>Find a courier or a day</source>
        <translation>Buscar un repartidor o un día</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>No shifts are planned</source>
        <translation>No hay turnos previstos</translation>
    </message>
    <message>
        <source>Press N to plan one. Couriers can also sign on without a plan.</source>
        <translation>Pulsa N para planificar uno. Los repartidores también pueden iniciar turno sin tenerlo previsto.</translation>
    </message>
    <message>
        <source>Plan a shift</source>
        <translation>Planificar un turno</translation>
    </message>
    <message>
        <source>Plan a shift…</source>
        <translation>Planificar un turno…</translation>
    </message>
    <message>
        <source>Cancel shift</source>
        <translation>Cancelar turno</translation>
    </message>
    <message>
        <source>Cancel the chosen shift</source>
        <translation>Cancelar el turno elegido</translation>
    </message>
    <message>
        <source>The shift of %1 on %2 is cancelled.</source>
        <translation>Se canceló el turno de %1 del %2.</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 tarde</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Previsto</translation>
    </message>
    <message>
        <source>A courier takes a planned shift up by signing on, and is signed off at its end.</source>
        <translation>Un repartidor toma un turno previsto al iniciarlo, y se le cierra cuando termina.</translation>
    </message>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation>
            <numerusform>%Ln turno</numerusform>
            <numerusform>%Ln turnos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SalesPage</name>
    <message>
        <source>Find by number or customer</source>
        <translation>Buscar por número o cliente</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Reembolso</translation>
    </message>
    <message>
        <source>Owed back</source>
        <translation>Por devolver</translation>
    </message>
    <message>
        <source>Find by number or table</source>
        <translation>Buscar por número o mesa</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagada</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Medios</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Propinas</translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation>Informe de cierre</translation>
    </message>
    <message>
        <source>Past orders</source>
        <translation>Pedidos pasados</translation>
    </message>
    <message>
        <source>Paid bills</source>
        <translation>Cuentas pagadas</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Print the report</source>
        <translation>Imprimir informe</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Día anterior</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Día siguiente</translation>
    </message>
    <message>
        <source>Business day</source>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>No order ended on this day</source>
        <translation>Ningún pedido finalizó este día</translation>
    </message>
    <message>
        <source>Choose another day. Live orders are in the Orders tab.</source>
        <translation>Elige otro día. Los pedidos activos están en la pestaña Pedidos.</translation>
    </message>
    <message>
        <source>No bill was paid on this day</source>
        <translation>No se pagó ninguna cuenta este día</translation>
    </message>
    <message>
        <source>Choose another day. Open bills are in the Dining view.</source>
        <translation>Elige otro día. Las cuentas abiertas están en la vista Comedor.</translation>
    </message>
    <message>
        <source>Open or refund</source>
        <translation>Abrir o reembolsar</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 the next day</source>
        <translation>%1, de las %2 a las %3 del día siguiente</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Efectivo</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SaveStep</name>
    <message>
        <source>None, so rides are timed by the straight line</source>
        <translation>Ninguno: los trayectos se calculan en línea recta</translation>
    </message>
    <message>
        <source>%1 × %2 km
Addresses: %3</source>
        <translation>%1 × %2 km
Direcciones: %3</translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation>Espacios de trabajo de Tiffin (*.db)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation>Tarifa de envío</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>Mapa de calles</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>%1, %2
%3</source>
        <translation>%1, %2
%3</translation>
    </message>
    <message>
        <source>None yet; you add them next</source>
        <translation>Ninguno aún; los añadirás después</translation>
    </message>
    <message>
        <source>%1 from the map</source>
        <translation>%1 del mapa</translation>
    </message>
    <message>
        <source>That file exists. If it is a workspace, the city is added to it.</source>
        <translation>Ese archivo ya existe. Si es un espacio de trabajo, se le añade la ciudad.</translation>
    </message>
    <message>
        <source>A file on this computer, outside synced folders, or a postgresql:// URL.</source>
        <translation>Un archivo de este equipo, fuera de carpetas sincronizadas, o una URL postgresql://.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ScheduleDialog</name>
    <message>
        <source>The schedule of backups</source>
        <translation>Programación de las copias de seguridad</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Back up on a schedule</source>
        <translation>Hacer copias programadas</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>One that is missed is taken when Tiffin next runs.</source>
        <translation>Si se pierde una, se hace la próxima vez que se ejecute Tiffin.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>So many scheduled backups, and as many taken by hand. Those from before an upgrade or a restore stay until you delete them.</source>
        <translation>Este número de copias programadas, y otras tantas hechas a mano. Las previas a una actualización o una restauración se conservan hasta que las elimines.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Another disk is safest. Earlier backups stay where they are.</source>
        <translation>Lo más seguro es otro disco. Las copias anteriores se quedan donde están.</translation>
    </message>
    <message>
        <source>The usual folder</source>
        <translation>La carpeta habitual</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SequenceChooser</name>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Make this stop earlier (Alt+Up)</source>
        <translation>Adelantar esta parada (Alt+↑)</translation>
    </message>
    <message>
        <source>Make this stop later (Alt+Down)</source>
        <translation>Atrasar esta parada (Alt+↓)</translation>
    </message>
    <message>
        <source>Move the chosen stop (Alt+↑ ↓)</source>
        <translation>Mover la parada elegida (Alt+↑ ↓)</translation>
    </message>
    <message>
        <source>Nothing to preview yet</source>
        <translation>Aún no hay vista previa</translation>
    </message>
    <message>
        <source>Move a stop to see what it does to each arrival.</source>
        <translation>Mueve una parada para ver cómo afecta a cada llegada.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ServingWindow</name>
    <message>
        <source>Tiffin is serving</source>
        <translation>Tiffin está dando servicio</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Detener y salir</translation>
    </message>
    <message>
        <source>Open the console</source>
        <translation>Abrir la consola</translation>
    </message>
    <message>
        <source>Keep serving the other devices?</source>
        <translation>¿Seguir dando servicio a los otros dispositivos?</translation>
    </message>
    <message>
        <source>Keep serving</source>
        <translation>Seguir en servicio</translation>
    </message>
    <message numerus="yes">
        <source>This console has %n device(s) connected. If it quits, no device can reach it and nothing is dispatched until it is opened again.</source>
        <translation>
            <numerusform>Esta consola tiene %Ln dispositivo conectado. Si se cierra, ningún dispositivo podrá acceder y no se despachará nada hasta que se abra de nuevo.</numerusform>
            <numerusform>Esta consola tiene %Ln dispositivos conectados. Si se cierra, ningún dispositivo podrá acceder y no se despachará nada hasta que se abra de nuevo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dispatch goes on, with %n device(s) connected.</source>
        <translation>
            <numerusform>El despacho sigue, con %Ln dispositivo conectado.</numerusform>
            <numerusform>El despacho sigue, con %Ln dispositivos conectados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettingsForm</name>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Public holidays</source>
        <translation>Días festivos</translation>
    </message>
    <message>
        <source>The days that opening hours call PH, separated by commas: 12-25 for every year, or 2027-03-26 for one.</source>
        <translation>Los días que los horarios llaman PH, separados por comas: 12-25 para todos los años, o 2027-03-26 para uno solo.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation>Tarifa de envío</translation>
    </message>
    <message>
        <source>Added to each delivery, unless its zone has its own. A collection has none.</source>
        <translation>Se añade a cada entrega, salvo que su zona tenga una propia. Los pedidos para llevar no la pagan.</translation>
    </message>
    <message>
        <source>Deliver within</source>
        <translation>Radio de entrega</translation>
    </message>
    <message>
        <source>An order is refused if its door is farther from its restaurant than this, in a straight line.</source>
        <translation>Un pedido se rechaza si su puerta está más lejos que esto de su restaurante, en línea recta.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>A restaurant must accept within</source>
        <translation>El restaurante debe aceptar en</translation>
    </message>
    <message>
        <source>Or else the order is cancelled.</source>
        <translation>Si no, el pedido se cancela.</translation>
    </message>
    <message>
        <source>An order is late after</source>
        <translation>Un pedido va atrasado tras</translation>
    </message>
    <message>
        <source>From placing to the door.</source>
        <translation>Desde que se realiza hasta la puerta.</translation>
    </message>
    <message>
        <source>Scheduled food is ready early by</source>
        <translation>Antelación de la comida programada</translation>
    </message>
    <message>
        <source>Leaves time for the ride.</source>
        <translation>Deja tiempo para el trayecto.</translation>
    </message>
    <message>
        <source>Ask for proof of delivery</source>
        <translation>Pedir prueba de entrega</translation>
    </message>
    <message>
        <source>The courier&apos;s page asks for the customer&apos;s PIN, or else a photo.</source>
        <translation>La página del repartidor pide el PIN del cliente o, si no, una foto.</translation>
    </message>
    <message>
        <source>Open the storefront</source>
        <translation>Abrir la tienda en línea</translation>
    </message>
    <message>
        <source>Anyone who reaches the server can then browse its restaurants at /order and place a cash order.</source>
        <translation>Cualquiera que acceda al servidor podrá ver sus restaurantes en /order y hacer un pedido con pago en efectivo.</translation>
    </message>
    <message>
        <source>Dispatch and offers</source>
        <translation>Despacho y ofertas</translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation>Despacho automático</translation>
    </message>
    <message>
        <source>Whether the planner&apos;s trips are made, wait for a dispatcher to approve them, or are not planned at all. A zone may have its own.</source>
        <translation>Si los viajes del planificador se ejecutan, esperan la aprobación de un despachador o no se planifican. Cada zona puede tener su propio modo.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>Solo sugerir</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Couriers may accept or decline each trip</source>
        <translation>Los repartidores pueden aceptar o declinar cada viaje</translation>
    </message>
    <message>
        <source>Turn this off for employees, and trips are assigned outright.</source>
        <translation>Desactívalo si son empleados, y los viajes se asignarán directamente.</translation>
    </message>
    <message>
        <source>An offer lasts</source>
        <translation>Una oferta dura</translation>
    </message>
    <message>
        <source>Unanswered, it then goes to someone else.</source>
        <translation>Sin respuesta, pasa a otra persona.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Failed offers before the open pool</source>
        <translation>Ofertas fallidas antes de la lista abierta</translation>
    </message>
    <message>
        <source>Any courier nearby may then take the order.</source>
        <translation>Después, cualquier repartidor cercano puede tomar el pedido.</translation>
    </message>
    <message>
        <source>The open pool reaches</source>
        <translation>Alcance de la lista abierta</translation>
    </message>
    <message>
        <source>How far from its restaurant a courier may be to take an order.</source>
        <translation>A qué distancia del restaurante puede estar un repartidor para tomar un pedido.</translation>
    </message>
    <message>
        <source>Escalate a waiting order every</source>
        <translation>Escalar un pedido en espera cada</translation>
    </message>
    <message>
        <source>First a wider search, then a longer batch, then an alert and the bonus.</source>
        <translation>Primero una búsqueda más amplia, luego un lote más largo y, por último, una alerta y el bono.</translation>
    </message>
    <message>
        <source>Bonus on an escalated order</source>
        <translation>Bono por un pedido escalado</translation>
    </message>
    <message>
        <source>Offered with each order that has climbed all three steps, and paid at its door.</source>
        <translation>Se ofrece con cada pedido que ha subido los tres niveles, y se paga al llegar a su puerta.</translation>
    </message>
    <message>
        <source>Couriers&apos; pay</source>
        <translation>Pago a repartidores</translation>
    </message>
    <message>
        <source>For each trip</source>
        <translation>Por cada viaje</translation>
    </message>
    <message>
        <source>A trip lasts from a pickup until the bag is empty. Leave all of these at zero for a fleet on wages.</source>
        <translation>Un viaje dura desde una recogida hasta que se vacía la mochila. Deja todo en cero si la flota es asalariada.</translation>
    </message>
    <message>
        <source>For each order</source>
        <translation>Por cada pedido</translation>
    </message>
    <message>
        <source>Paid for each order taken to its door, even if nobody opens.</source>
        <translation>Se paga por cada pedido llevado hasta su puerta, aunque nadie abra.</translation>
    </message>
    <message>
        <source>For each kilometre</source>
        <translation>Por cada kilómetro</translation>
    </message>
    <message>
        <source>In straight lines from the first pickup to the last door, and back with a returned order.</source>
        <translation>En línea recta desde la primera recogida hasta la última puerta, y de vuelta si se devuelve un pedido.</translation>
    </message>
    <message>
        <source>For each minute of waiting</source>
        <translation>Por cada minuto de espera</translation>
    </message>
    <message>
        <source>At a restaurant, from when the courier says that they have arrived.</source>
        <translation>En un restaurante, desde que el repartidor dice que ha llegado.</translation>
    </message>
    <message>
        <source>Waiting is paid after</source>
        <translation>La espera se paga tras</translation>
    </message>
    <message>
        <source>A shorter wait is part of the trip.</source>
        <translation>Una espera más corta es parte del viaje.</translation>
    </message>
    <message>
        <source>The least for a trip</source>
        <translation>Mínimo por viaje</translation>
    </message>
    <message>
        <source>A trip that earns less is topped up. Tips and bonuses come on top.</source>
        <translation>Si un viaje gana menos, se completa. Las propinas y los bonos van aparte.</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>An order will be late by</source>
        <translation>Retraso previsto de un pedido</translation>
    </message>
    <message>
        <source>A smaller expected delay raises no alert.</source>
        <translation>Un retraso previsto menor no genera alerta.</translation>
    </message>
    <message>
        <source>A kitchen is behind by</source>
        <translation>Retraso de una cocina</translation>
    </message>
    <message>
        <source>Counted from the time that it promised.</source>
        <translation>Contado desde la hora que prometió.</translation>
    </message>
    <message>
        <source>A courier stands still for</source>
        <translation>Tiempo de un repartidor sin moverse</translation>
    </message>
    <message>
        <source>While they have somewhere to go.</source>
        <translation>Mientras tiene adónde ir.</translation>
    </message>
    <message>
        <source>A courier strays by</source>
        <translation>Un repartidor se desvía</translation>
    </message>
    <message>
        <source>From the way to their next stop.</source>
        <translation>Del camino a su próxima parada.</translation>
    </message>
    <message>
        <source>Missed check-ins, and what restaurants&apos; tasks are worth, are set in Insights, under Leaderboards.</source>
        <translation>Las aperturas sin confirmar y el valor de las tareas de los restaurantes se ajustan en Análisis, en Clasificaciones.</translation>
    </message>
    <message>
        <source>Dining rooms</source>
        <translation>Comedores</translation>
    </message>
    <message>
        <source>Reserve a booked table early by</source>
        <translation>Apartar una mesa reservada desde</translation>
    </message>
    <message>
        <source>From then on, no other party is seated at it.</source>
        <translation>Con esa antelación, ya no se sienta en ella a otro grupo.</translation>
    </message>
    <message>
        <source>A booking lapses after</source>
        <translation>Una reserva vence tras</translation>
    </message>
    <message>
        <source>Its table is free again if the party has not come by then.</source>
        <translation>Su mesa vuelve a quedar libre si el grupo no ha llegado para entonces.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Keep couriers&apos; trails for</source>
        <translation>Guardar rastros de repartidores por</translation>
    </message>
    <message>
        <source>Older moments can still be rewound to, without positions, estimates and alerts. Shortening it deletes trails for good.</source>
        <translation>Aún se puede rebobinar a momentos más antiguos, sin posiciones, estimaciones ni alertas. Acortarlo elimina rastros para siempre.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>días</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Let a courier carry several orders on one trip</source>
        <translation>Permitir que un repartidor lleve varios pedidos en un viaje</translation>
    </message>
    <message>
        <source>The same couriers then deliver more, and some meals arrive a little later.</source>
        <translation>Los mismos repartidores entregan más, y algunas comidas llegan un poco más tarde.</translation>
    </message>
    <message>
        <source>A batch may delay a meal by</source>
        <translation>Un lote puede retrasar una comida</translation>
    </message>
    <message>
        <source>Compared with going alone.</source>
        <translation>En comparación con ir sola.</translation>
    </message>
    <message>
        <source>And an escalated one by</source>
        <translation>Y una escalada</translation>
    </message>
    <message>
        <source>For an order that has waited too long for a courier.</source>
        <translation>Para un pedido que lleva demasiado tiempo esperando repartidor.</translation>
    </message>
    <message>
        <source>Longest detour</source>
        <translation>Desvío máximo</translation>
    </message>
    <message>
        <source>Extra riding between a meal&apos;s pickup and its door.</source>
        <translation>Trayecto adicional entre la recogida de una comida y su puerta.</translation>
    </message>
    <message>
        <source>Restaurants may be apart by</source>
        <translation>Distancia entre restaurantes</translation>
    </message>
    <message>
        <source>Zero keeps a trip to one restaurant.</source>
        <translation>Con cero, cada viaje se limita a un restaurante.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planificador</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The genetic search finds the best plans. The other two are simpler and take less computing.</source>
        <translation>La búsqueda genética encuentra los mejores planes. Los otros dos métodos son más simples y requieren menos cálculo.</translation>
    </message>
    <message>
        <source>Genetic search</source>
        <translation>Búsqueda genética</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Emparejamiento</translation>
    </message>
    <message>
        <source>Nearest courier</source>
        <translation>Repartidor más cercano</translation>
    </message>
    <message>
        <source>Plan every</source>
        <translation>Planificar cada</translation>
    </message>
    <message>
        <source>A shorter time offers orders sooner, and leaves less time to search.</source>
        <translation>Un intervalo más corto ofrece antes los pedidos y deja menos tiempo para buscar.</translation>
    </message>
    <message>
        <source>Couriers weighed for an order</source>
        <translation>Repartidores evaluados por pedido</translation>
    </message>
    <message>
        <source>The nearest ones. More take longer to weigh.</source>
        <translation>Los más cercanos. Evaluar más lleva más tiempo.</translation>
    </message>
    <message>
        <source>Look for couriers within</source>
        <translation>Radio de búsqueda de repartidores</translation>
    </message>
    <message>
        <source>Or farther, when too few are that near.</source>
        <translation>O más lejos, si hay muy pocos tan cerca.</translation>
    </message>
    <message>
        <source>A phone is silent after</source>
        <translation>Un teléfono está sin señal tras</translation>
    </message>
    <message>
        <source>Its courier then gets no new trips.</source>
        <translation>Su repartidor deja de recibir viajes nuevos.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>A pickup takes</source>
        <translation>Una recogida tarda</translation>
    </message>
    <message>
        <source>Until the time at that restaurant has been learned.</source>
        <translation>Hasta que se aprenda el tiempo de ese restaurante.</translation>
    </message>
    <message>
        <source>A drop-off takes</source>
        <translation>Una entrega tarda</translation>
    </message>
    <message>
        <source>From parking at the door to riding off.</source>
        <translation>Desde que estaciona en la puerta hasta que se va.</translation>
    </message>
    <message>
        <source>Margin on a ready time</source>
        <translation>Margen sobre la hora de listo</translation>
    </message>
    <message>
        <source>So that couriers seldom wait for food.</source>
        <translation>Para que los repartidores rara vez esperen la comida.</translation>
    </message>
    <message>
        <source>Take restaurants&apos; ready times as given</source>
        <translation>Dar por buenos los tiempos de los restaurantes</translation>
    </message>
    <message>
        <source>Otherwise they are predicted from each kitchen&apos;s past.</source>
        <translation>Si no, se predicen a partir del historial de cada cocina.</translation>
    </message>
    <message>
        <source>A courier under way may be sent somewhere else first</source>
        <translation>Se puede enviar antes a otro lugar a un repartidor en camino</translation>
    </message>
    <message>
        <source>Otherwise a new stop comes after the one that they are riding to.</source>
        <translation>Si no, una parada nueva va después de aquella a la que se dirige.</translation>
    </message>
    <message>
        <source>Tell idle couriers where to wait</source>
        <translation>Indicar a los repartidores libres dónde esperar</translation>
    </message>
    <message>
        <source>Their page suggests a restaurant near which orders are expected.</source>
        <translation>Su página sugiere un restaurante cerca del cual se esperan pedidos.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Edit the city</source>
        <translation>Editar la ciudad</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Your changes take effect once you save them.</source>
        <translation>Los cambios se aplican al guardarlos.</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>Ajustes guardados.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettleDialog</name>
    <message>
        <source>Settle with %1</source>
        <translation>Liquidar con %1</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Liquidar</translation>
    </message>
    <message>
        <source>Sign them off too</source>
        <translation>Cerrar también su turno</translation>
    </message>
    <message>
        <source>The sums to settle</source>
        <translation>Los importes que se liquidan</translation>
    </message>
    <message>
        <source>Tiffin moves no money: this records that you have. It cannot be undone, and a mistake is put right by a correction.</source>
        <translation>Tiffin no mueve dinero: esto registra que tú lo has hecho. No se puede deshacer, y un error se arregla con una corrección.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettlementsPage</name>
    <message>
        <source>Settlements</source>
        <translation>Liquidaciones</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>Buscar un repartidor</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Liquidado</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>No settlements in this time</source>
        <translation>No hay liquidaciones en este periodo</translation>
    </message>
    <message>
        <source>Settle with a courier under Pay and cash as their shift ends.</source>
        <translation>Liquida con cada repartidor en Pago y efectivo al terminar su turno.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 31 days</source>
        <translation>Últimos 31 días</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Export entries</source>
        <translation>Exportar movimientos</translation>
    </message>
    <message>
        <source>Export the chosen settlement&apos;s entries…</source>
        <translation>Exportar los movimientos de la liquidación elegida…</translation>
    </message>
    <message>
        <source>Export settlements</source>
        <translation>Exportar liquidaciones</translation>
    </message>
    <message>
        <source>Export settlements…</source>
        <translation>Exportar liquidaciones…</translation>
    </message>
    <message numerus="yes">
        <source>The latest %n settlement(s)</source>
        <translation>
            <numerusform>%Ln liquidación, la última</numerusform>
            <numerusform>Las últimas %Ln liquidaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settlement(s)</source>
        <translation>
            <numerusform>%Ln liquidación</numerusform>
            <numerusform>%Ln liquidaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 paid out</source>
        <translation>%1 pagados</translation>
    </message>
    <message>
        <source>%1 handed in</source>
        <translation>%1 recibidos</translation>
    </message>
    <message>
        <source>No settlement is chosen</source>
        <translation>Ninguna liquidación elegida</translation>
    </message>
    <message>
        <source>Choose one to see its entries.</source>
        <translation>Elige una para ver sus movimientos.</translation>
    </message>
    <message>
        <source>settlements</source>
        <translation>liquidaciones</translation>
    </message>
    <message>
        <source>settlement-%1</source>
        <translation>liquidacion-%1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>Se escribió %Ln fila en %1.</numerusform>
            <numerusform>Se escribieron %Ln filas en %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SetupPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Printers</source>
        <translation>Impresoras</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Plano</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SetupWizard</name>
    <message>
        <source>New workspace</source>
        <translation>Nuevo espacio de trabajo</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>Mapa de calles</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Where do you deliver?</source>
        <translation>¿Dónde repartes?</translation>
    </message>
    <message>
        <source>A workspace holds your restaurants, couriers, customers and orders.</source>
        <translation>Un espacio de trabajo contiene tus restaurantes, repartidores, clientes y pedidos.</translation>
    </message>
    <message>
        <source>Add a street map</source>
        <translation>Añadir un mapa de calles</translation>
    </message>
    <message>
        <source>It gives address search and true ride times, offline. Without one, times are by the straight line.</source>
        <translation>Permite buscar direcciones y calcular tiempos reales de trayecto, sin conexión. Sin él, los tiempos son en línea recta.</translation>
    </message>
    <message>
        <source>Which restaurants do you work with?</source>
        <translation>¿Con qué restaurantes trabajas?</translation>
    </message>
    <message>
        <source>Tick them here, or add and import them later. Hours that are not understood are flagged, never guessed.</source>
        <translation>Márcalos aquí, o añádelos e impórtalos más tarde. Los horarios que no se entienden se señalan, nunca se adivinan.</translation>
    </message>
    <message>
        <source>Ready to save</source>
        <translation>Listo para guardar</translation>
    </message>
    <message>
        <source>The console then opens, and offers to import your menus and couriers.</source>
        <translation>Después se abre la consola y te ofrece importar tus cartas y repartidores.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Create workspace</source>
        <translation>Crear espacio de trabajo</translation>
    </message>
    <message>
        <source>Go on without a map</source>
        <translation>Seguir sin mapa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>How phones, screens and other systems reach this computer</source>
        <translation>Cómo acceden a este equipo los teléfonos, las pantallas y otros sistemas</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256. A console accepts no other once it has paired.</source>
        <translation>El SHA-256 del certificado. Una consola ya vinculada no acepta ningún otro.</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Protección</translation>
    </message>
    <message>
        <source>A certificate that Tiffin makes</source>
        <translation>Un certificado creado por Tiffin</translation>
    </message>
    <message>
        <source>My own certificate</source>
        <translation>Mi propio certificado</translation>
    </message>
    <message>
        <source>Behind my proxy</source>
        <translation>Detrás de mi proxy</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Dirección pública</translation>
    </message>
    <message>
        <source>Pairing links, QR codes and customers&apos; tracking links start with it.</source>
        <translation>Con ella empiezan los enlaces de vinculación, los códigos QR y los enlaces de seguimiento de los clientes.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>A PEM file, with its chain.</source>
        <translation>Un archivo PEM, con su cadena.</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Clave privada</translation>
    </message>
    <message>
        <source>A PEM file with no passphrase.</source>
        <translation>Un archivo PEM sin frase de contraseña.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>For your own network. Consoles pin it when they pair; a browser warns about it before it goes on.</source>
        <translation>Para tu propia red. Las consolas lo fijan al vincularse; un navegador avisa antes de continuar.</translation>
    </message>
    <message>
        <source>For a name that you have a trusted certificate for. Phones on mobile data need this, or a proxy.</source>
        <translation>Para un nombre del que tienes un certificado de confianza. Los teléfonos con datos móviles necesitan esto o un proxy.</translation>
    </message>
    <message>
        <source>Your proxy on this computer speaks HTTPS, and passes calls on to Tiffin&apos;s port on 127.0.0.1.</source>
        <translation>Tu proxy en este equipo habla HTTPS y pasa las llamadas al puerto de Tiffin en 127.0.0.1.</translation>
    </message>
    <message>
        <source>Where the proxy reaches Tiffin.</source>
        <translation>Por donde el proxy llega a Tiffin.</translation>
    </message>
    <message>
        <source>This computer&apos;s firewall must let it in.</source>
        <translation>El firewall de este equipo debe permitirlo.</translation>
    </message>
    <message>
        <source>Not serving</source>
        <translation>Sin servicio</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartido</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) connected now.</source>
        <translation>
            <numerusform>%Ln dispositivo conectado ahora.</numerusform>
            <numerusform>%Ln dispositivos conectados ahora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is connected yet. Pair devices under Accounts.</source>
        <translation>Aún no hay nada conectado. Vincula dispositivos en Cuentas.</translation>
    </message>
    <message>
        <source>Only on this computer</source>
        <translation>Solo en este equipo</translation>
    </message>
    <message>
        <source>Programs here can call it. Share it to let in couriers&apos; phones, restaurants&apos; tablets and other consoles.</source>
        <translation>Los programas de este equipo pueden acceder. Compártelo para dar acceso a teléfonos de repartidores, tabletas de restaurantes y otras consolas.</translation>
    </message>
    <message>
        <source>Apply changes</source>
        <translation>Aplicar cambios</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Serve only here</source>
        <translation>Servir solo aquí</translation>
    </message>
    <message>
        <source>The workspace is shared.</source>
        <translation>El espacio de trabajo está compartido.</translation>
    </message>
    <message>
        <source>The workspace is only on this computer.</source>
        <translation>El espacio de trabajo está solo en este equipo.</translation>
    </message>
    <message>
        <source>Stop sharing?</source>
        <translation>¿Dejar de compartir?</translation>
    </message>
    <message>
        <source>Phones and screens lose touch, and tracking links stop opening, until you share again. Nobody has to pair anew.</source>
        <translation>Los teléfonos y las pantallas pierden la conexión, y los enlaces de seguimiento dejan de abrirse, hasta que vuelvas a compartir. Nadie tendrá que vincularse de nuevo.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ShortcutsSheet</name>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>The views, in the bar&apos;s order</source>
        <translation>Las vistas, en el orden de la barra</translation>
    </message>
    <message>
        <source>Ctrl+1–7</source>
        <translation>Ctrl+1–7</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>Nuevo pedido</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Buscar en todo</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>The menu</source>
        <translation>El menú</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Detach or bring back</source>
        <translation>Desacoplar o reintegrar</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Rewind, back to live</source>
        <translation>Rebobinar, volver</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation>Oscuro o claro</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Esta hoja</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Pausar o reanudar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Más lento, más rápido</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Next or previous</source>
        <translation>Siguiente o anterior</translation>
    </message>
    <message>
        <source>Several orders in a row</source>
        <translation>Varios pedidos seguidos</translation>
    </message>
    <message>
        <source>Shift+↑  ↓</source>
        <translation>Shift+↑  ↓</translation>
    </message>
    <message>
        <source>Move without selecting</source>
        <translation>Moverse sin seleccionar</translation>
    </message>
    <message>
        <source>Ctrl+↑  ↓</source>
        <translation>Ctrl+↑  ↓</translation>
    </message>
    <message>
        <source>Add or remove an order</source>
        <translation>Añadir o quitar un pedido</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Espacio</translation>
    </message>
    <message>
        <source>Filter, select all</source>
        <translation>Filtrar, seleccionar todo</translation>
    </message>
    <message>
        <source>Ctrl+L  Ctrl+A</source>
        <translation>Ctrl+L  Ctrl+A</translation>
    </message>
    <message>
        <source>Orders, couriers</source>
        <translation>Pedidos, repartidores</translation>
    </message>
    <message>
        <source>Alt+O  Alt+C</source>
        <translation>Alt+O  Alt+C</translation>
    </message>
    <message>
        <source>Next pane, next tab</source>
        <translation>Otro panel, otra pestaña</translation>
    </message>
    <message>
        <source>F6  Ctrl+PgDn</source>
        <translation>F6  Ctrl+PgDn</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Quitar la selección</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Other views list their own keys.</source>
        <translation>Las demás vistas indican sus teclas.</translation>
    </message>
    <message>
        <source>Needs you now</source>
        <translation>Requiere tu atención</translation>
    </message>
    <message>
        <source>Go to the first alert</source>
        <translation>Ir a la primera alerta</translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation>Alt+A</translation>
    </message>
    <message>
        <source>Apply its remedy</source>
        <translation>Aplicar su solución</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Preview its remedy</source>
        <translation>Previsualizar su solución</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Other remedies</source>
        <translation>Otras soluciones</translation>
    </message>
    <message>
        <source>Claim, snooze</source>
        <translation>Asumir, posponer</translation>
    </message>
    <message>
        <source>Go to the snoozed</source>
        <translation>Ir a las pospuestas</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Start a drill</source>
        <translation>Iniciar un simulacro</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Set one</source>
        <translation>Definir una</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Close a road</source>
        <translation>Cortar una calle</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Go to those in force</source>
        <translation>Ir a las vigentes</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Add 15 minutes, lift</source>
        <translation>Sumar 15 min, levantar</translation>
    </message>
    <message>
        <source>+  Del</source>
        <translation>+  Del</translation>
    </message>
    <message>
        <source>Zones and layers</source>
        <translation>Zonas y capas</translation>
    </message>
    <message>
        <source>Go to the zones</source>
        <translation>Ir a las zonas</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>Edit, pause</source>
        <translation>Editar, pausar</translation>
    </message>
    <message>
        <source>Enter  Space</source>
        <translation>Enter  Espacio</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>Dibujar una zona</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Switch a layer</source>
        <translation>Alternar una capa</translation>
    </message>
    <message>
        <source>Alt+1–7</source>
        <translation>Alt+1–7</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>Por voz</translation>
    </message>
    <message>
        <source>Accepted, ready</source>
        <translation>Aceptado, listo</translation>
    </message>
    <message>
        <source>Picked up, delivered</source>
        <translation>Recogido, entregado</translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation>Iniciar el turno de un repartidor</translation>
    </message>
    <message>
        <source>Say where they are</source>
        <translation>Indicar dónde está</translation>
    </message>
    <message>
        <source>Told, side trip done</source>
        <translation>Avisado, viaje extra hecho</translation>
    </message>
    <message>
        <source>Take or decline their offer</source>
        <translation>Aceptar o declinar su oferta</translation>
    </message>
    <message>
        <source>Stop a restaurant&apos;s orders, resume</source>
        <translation>Pausar un restaurante, reanudar</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>Move to the next status</source>
        <translation>Pasar al siguiente estado</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Cancel, or mark failed</source>
        <translation>Cancelar o marcar fallido</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Undo the last override</source>
        <translation>Deshacer el último cambio manual</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation>¿Por qué se atrasó?</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation>Despacho automático</translation>
    </message>
    <message>
        <source>On, suggest only or off</source>
        <translation>Sí, solo sugerir o no</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Review suggestions, approve all</source>
        <translation>Revisar sugerencias, aprobar todo</translation>
    </message>
    <message>
        <source>V  Shift+V</source>
        <translation>V  Shift+V</translation>
    </message>
    <message>
        <source>In a preview</source>
        <translation>En una vista previa</translation>
    </message>
    <message>
        <source>Another choice</source>
        <translation>Otra opción</translation>
    </message>
    <message>
        <source>Move a stop</source>
        <translation>Mover una parada</translation>
    </message>
    <message>
        <source>Alt+↑  ↓</source>
        <translation>Alt+↑  ↓</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>Otro motivo</translation>
    </message>
    <message>
        <source>Alt+←  →</source>
        <translation>Alt+←  →</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>En el mapa</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>Encuadrar la selección</translation>
    </message>
    <message>
        <source>Frame the city</source>
        <translation>Encuadrar la ciudad</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Go from marker to marker</source>
        <translation>Ir de marcador en marcador</translation>
    </message>
    <message>
        <source>PgUp  PgDn</source>
        <translation>PgUp  PgDn</translation>
    </message>
    <message>
        <source>Select that marker</source>
        <translation>Seleccionar ese marcador</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SidePanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>En el mapa</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SideRail</name>
    <message>
        <source>Recalled: wait</source>
        <translation>Reabierto: espera</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Hecho: %1 de %2</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Empacado</translation>
    </message>
    <message>
        <source>To pack</source>
        <translation>Por empacar</translation>
    </message>
    <message>
        <source>%1 cooking</source>
        <translation>%1 en curso</translation>
    </message>
    <message>
        <source>+%1 held</source>
        <translation>+%1 en retención</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Nothing to make</source>
        <translation>Nada que preparar</translation>
    </message>
    <message>
        <source>For collection</source>
        <translation>Para llevar</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>Aún sin repartidor</translation>
    </message>
    <message>
        <source>Bags</source>
        <translation>Bolsas</translation>
    </message>
    <message>
        <source>No order is waiting to leave</source>
        <translation>Ningún pedido espera para salir</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>%1 más…</translation>
    </message>
    <message>
        <source>Back to the top</source>
        <translation>Volver arriba</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SignInDialog</name>
    <message>
        <source>Connect to another computer</source>
        <translation>Conectar con otro equipo</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Or paste a pairing link, from Manage › Accounts on that computer. Put commas between several servers.</source>
        <translation>O pega un enlace de vinculación, de Gestión › Cuentas en ese equipo. Separa varios servidores con comas.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation>Código de vinculación</translation>
    </message>
    <message>
        <source>Sign in by</source>
        <translation>Entrar con</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>It is good for ten minutes, on one device.</source>
        <translation>Vale diez minutos, en un solo dispositivo.</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Nobody vouches for the certificate of %1. Go on only if Manage › Sharing there, or tiffin serve, shows this fingerprint:</source>
        <translation>Nadie avala el certificado de %1. Continúa solo si allí Gestión › Compartir, o tiffin serve, muestra esta huella:</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Confiar y conectar</translation>
    </message>
    <message>
        <source>Type the code that the other computer shows.</source>
        <translation>Escribe el código que muestra el otro equipo.</translation>
    </message>
    <message>
        <source>Type your login.</source>
        <translation>Escribe tu usuario.</translation>
    </message>
    <message>
        <source>Type your password.</source>
        <translation>Escribe tu contraseña.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SignOnDialog</name>
    <message>
        <source>Sign a courier on</source>
        <translation>Iniciar el turno de un repartidor</translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation>Iniciar turno</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Works by voice</source>
        <translation>Trabaja por voz</translation>
    </message>
    <message>
        <source>They use no app. You read their trips out and record what they do.</source>
        <translation>No usa ninguna app. Tú le dictas sus viajes y registras lo que hace.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SleepGuard</name>
    <message>
        <source>Orders are being dispatched</source>
        <translation>Se están despachando pedidos</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SoldOutDialog</name>
    <message>
        <source>table %1</source>
        <translation>mesa %1</translation>
    </message>
    <message>
        <source>%1 is sold out</source>
        <translation>Se ha agotado %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>Porciones</translation>
    </message>
    <message>
        <source>These orders still wait for it. Leave those that you can serve, and change the others.</source>
        <translation>Estos pedidos aún lo esperan. Deja los que puedas servir y cambia los demás.</translation>
    </message>
    <message>
        <source>Orders that wait for it</source>
        <translation>Pedidos que lo esperan</translation>
    </message>
    <message>
        <source>No order waits for it</source>
        <translation>Ningún pedido lo espera</translation>
    </message>
    <message>
        <source>Also waiting: %1. Tell them, and cancel it in the Dining view.</source>
        <translation>También esperan: %1. Avísales y cancélalo en la vista Comedor.</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Sustituir</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StationsEditor</name>
    <message>
        <source>Print only</source>
        <translation>Solo impresión</translation>
    </message>
    <message>
        <source>No preparation</source>
        <translation>Sin preparación</translation>
    </message>
    <message>
        <source>On a screen</source>
        <translation>En pantalla</translation>
    </message>
    <message>
        <source>Its dishes are done when the expo, the counter or a waiter says so.</source>
        <translation>Sus platos están hechos cuando lo indica el pase, el mostrador o un camarero.</translation>
    </message>
    <message>
        <source>Its dishes, such as bottled drinks, are done as soon as they are ordered.</source>
        <translation>Sus platos, como las bebidas embotelladas, están hechos en cuanto se piden.</translation>
    </message>
    <message>
        <source>Cooks start and bump its tickets on a kitchen screen.</source>
        <translation>Los cocineros empiezan y terminan sus comandas en una pantalla de cocina.</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Where each dish is made, and how its cooks get their tickets</source>
        <translation>Dónde se prepara cada plato y cómo reciben las comandas sus cocineros</translation>
    </message>
    <message>
        <source>Find a station</source>
        <translation>Buscar una estación</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Comandas</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Impresora</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>Platos</translation>
    </message>
    <message>
        <source>Hold a delivery&apos;s tickets while its courier is far off</source>
        <translation>Retener las comandas de una entrega mientras su repartidor esté lejos</translation>
    </message>
    <message>
        <source>Add station</source>
        <translation>Añadir estación</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>No stations yet</source>
        <translation>Aún no hay estaciones</translation>
    </message>
    <message>
        <source>Add one for each place where food is made, such as a grill.</source>
        <translation>Añade una por cada lugar donde se prepara comida, como una parrilla.</translation>
    </message>
    <message>
        <source>Food then spends less time on the pass. A cook can always start a held ticket.</source>
        <translation>Así la comida espera menos en el pase. Un cocinero siempre puede empezar una comanda retenida.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Add a station</source>
        <translation>Añadir una estación</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>It prints each ticket as it arrives, and each void and change.</source>
        <translation>Imprime cada comanda al llegar, y cada anulación y cambio.</translation>
    </message>
    <message>
        <source>Give the station a name.</source>
        <translation>Ponle nombre a la estación.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message numerus="yes">
        <source>Another station takes over its tickets and %n item(s) of the menu.</source>
        <translation>
            <numerusform>Otra estación se hace cargo de sus comandas y de %Ln plato de la carta.</numerusform>
            <numerusform>Otra estación se hace cargo de sus comandas y de %Ln platos de la carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>No dish is made there.</source>
        <translation>Allí no se prepara ningún plato.</translation>
    </message>
    <message>
        <source>Taken over by</source>
        <translation>Se hace cargo</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StepRail</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StopsPage</name>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation>Buscar un restaurante</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>A pickup takes</source>
        <translation>Una recogida tarda</translation>
    </message>
    <message>
        <source>Pickups timed</source>
        <translation>Recogidas medidas</translation>
    </message>
    <message>
        <source>Orders an hour</source>
        <translation>Pedidos por hora</translation>
    </message>
    <message>
        <source>How long couriers spend at each restaurant once the food is ready. Until that is timed, the setting holds.</source>
        <translation>Cuánto tiempo pasan los repartidores en cada restaurante una vez lista la comida. Hasta que se mida, vale el ajuste.</translation>
    </message>
    <message>
        <source>No restaurants yet</source>
        <translation>Aún no hay restaurantes</translation>
    </message>
    <message>
        <source>Add them under Manage.</source>
        <translation>Añádelos en Gestión.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <comment>2:05 min</comment>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StoryPanel</name>
    <message>
        <source>Why was it late?</source>
        <translation>¿Por qué se atrasó?</translation>
    </message>
    <message>
        <source>Where the order&apos;s minutes went</source>
        <translation>En qué se fueron los minutos del pedido</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
    <message>
        <source>Its story could not be read</source>
        <translation>No se pudo leer su historia</translation>
    </message>
    <message>
        <source>%1 allowed</source>
        <translation>%1 de margen</translation>
    </message>
    <message>
        <source>on show</source>
        <translation>en pantalla</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 de más</translation>
    </message>
    <message>
        <source>Rewind to when this began</source>
        <translation>Rebobinar al inicio de este paso</translation>
    </message>
    <message>
        <source>Rewind to this</source>
        <translation>Rebobinar hasta aquí</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>Tomado por %1</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>Ofrecido a %1</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Declinado</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>The courier waited for the food</source>
        <translation>El repartidor esperó la comida</translation>
    </message>
    <message>
        <source>Condition in force</source>
        <translation>Condición vigente</translation>
    </message>
    <message>
        <source>Where the minutes of %1 went</source>
        <translation>En qué se fueron los minutos de %1</translation>
    </message>
    <message>
        <source>Why %1 is %2 late</source>
        <translation>Por qué %1 lleva %2 de retraso</translation>
    </message>
    <message>
        <source>Why %1 was %2 late</source>
        <translation>Por qué %1 se atrasó %2</translation>
    </message>
    <message>
        <source>Where the minutes went</source>
        <translation>En qué se fueron los minutos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Nobody marked the food ready, so the kitchen&apos;s time is inferred.</source>
        <translation>Nadie marcó la comida como lista, así que el tiempo de cocina es deducido.</translation>
    </message>
    <message>
        <source>Along the way</source>
        <translation>Por el camino</translation>
    </message>
    <message>
        <source>Choose a step to see the console as it was then.</source>
        <translation>Elige un paso para ver la consola como estaba entonces.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SuggestionPane</name>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation>
            <numerusform>%Ln repartidor evaluado</numerusform>
            <numerusform>%Ln repartidores evaluados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min better than %2</source>
        <translation>%1 min mejor que %2</translation>
    </message>
    <message>
        <source>No longer suggested</source>
        <translation>Ya no se sugiere</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>orders, and their courier</comment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Pickup %1</source>
        <translation>Recogida %1</translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation>Puerta %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Approve all</source>
        <translation>Aprobar todo</translation>
    </message>
    <message>
        <source>Trips that wait for approval</source>
        <translation>Viajes pendientes de aprobación</translation>
    </message>
    <message>
        <source>Nothing waits for approval</source>
        <translation>No hay nada que aprobar</translation>
    </message>
    <message>
        <source>A trip appears here when its courier should leave. Enter approves it.</source>
        <translation>Un viaje aparece aquí cuando su repartidor debería salir. Enter lo aprueba.</translation>
    </message>
    <message>
        <source>Approve every trip in the list (Shift+V)</source>
        <translation>Aprobar todos los viajes de la lista (Shift+V)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Suggestions</name>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SummonsBar</name>
    <message>
        <source>%1 ready</source>
        <translation>%1 por servir</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>llama</translation>
    </message>
    <message>
        <source>wants the bill</source>
        <translation>pide la cuenta</translation>
    </message>
    <message>
        <source>fire course %1</source>
        <translation>marchar tiempo %1</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Mesa %1: %2</translation>
    </message>
    <message>
        <source>No table is waiting. Dishes that are ready and guests who call appear here.</source>
        <translation>Ninguna mesa espera. Aquí aparecen los platos listos y los comensales que llaman.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TablePanel</name>
    <message>
        <source>The table&apos;s rounds</source>
        <translation>Las rondas de la mesa</translation>
    </message>
    <message>
        <source>Nothing ordered yet</source>
        <translation>Aún no han pedido nada</translation>
    </message>
    <message>
        <source>Take a round, or let the guests order by their link.</source>
        <translation>Toma una ronda, o deja que los comensales pidan con su enlace.</translation>
    </message>
    <message>
        <source>The table&apos;s bookings</source>
        <translation>Las reservas de la mesa</translation>
    </message>
    <message>
        <source>No bookings for this table</source>
        <translation>Esta mesa no tiene reservas</translation>
    </message>
    <message>
        <source>Take one with New booking.</source>
        <translation>Anota una con Nueva reserva.</translation>
    </message>
    <message>
        <source>The guests are calling: answer</source>
        <translation>Los comensales llaman: atender</translation>
    </message>
    <message>
        <source>Table ready</source>
        <translation>Mesa lista</translation>
    </message>
    <message>
        <source>This table&apos;s tablets</source>
        <translation>Tabletas de esta mesa</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Seat a party of</source>
        <translation>Sentar a un grupo de</translation>
    </message>
    <message>
        <source>%1 to pay</source>
        <translation>%1 por pagar</translation>
    </message>
    <message>
        <source>%1 ordered</source>
        <translation>%1 de consumo</translation>
    </message>
    <message>
        <source>just seated</source>
        <translation>recién sentados</translation>
    </message>
    <message>
        <source>Order (%1 unsent)</source>
        <translation>Pedir (%1 sin enviar)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Serve %1 ready</source>
        <translation>Servir %1</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Servir</translation>
    </message>
    <message>
        <source>Fire course %1</source>
        <translation>Marchar tiempo %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Marchar</translation>
    </message>
    <message>
        <source>Bill (asked for)</source>
        <translation>Cuenta (pedida)</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Cuenta</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln asiento</numerusform>
            <numerusform>%Ln asientos</numerusform>
        </translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>desde las %1</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Sentar a %1</translation>
    </message>
    <message>
        <source>A larger party…</source>
        <translation>Un grupo mayor…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TakerChooser</name>
    <message>
        <source>There %1</source>
        <comment>at a time</comment>
        <translation>Llega %1</translation>
    </message>
    <message>
        <source>%1 is riding to %2 for the load.</source>
        <translation>%1 va hacia %2 para recibir la carga.</translation>
    </message>
    <message>
        <source>%1 rides to %2 first, and is there at %3. %2 goes off shift, and what they had not picked up goes back to the planner.</source>
        <translation>%1 va primero hasta %2 y llega a las %3. %2 cierra su turno, y lo que no había recogido vuelve al planificador.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TermsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>How it takes orders and what it charges. Receipts and bills already made stay as they are.</source>
        <translation>Cómo recibe pedidos y qué cobra. Los recibos y las cuentas ya hechos no cambian.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>Ajustes guardados.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TicketBoard</name>
    <message>
        <source>Tickets</source>
        <translation>Comandas</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TimeField</name>
    <message>
        <source>As soon as possible, or type 19:30 or fri 12:00</source>
        <translation>Cuanto antes, o escribe 19:30 o vie 12:00</translation>
    </message>
    <message>
        <source>Closed then</source>
        <translation>Cerrado a esa hora</translation>
    </message>
    <message>
        <source>As soon as possible</source>
        <translation>Cuanto antes</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TimeSlider</name>
    <message>
        <source>The moment shown</source>
        <translation>El momento mostrado</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ToolStrip</name>
    <message>
        <source>%1 (%2)</source>
        <comment>what a button does, and its key</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TopBar</name>
    <message>
        <source>Find anything (Ctrl+K)</source>
        <translation>Buscar en todo (Ctrl+K)</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Menú (F10)</translation>
    </message>
    <message>
        <source>Find anything   Ctrl+K</source>
        <translation>Buscar en todo   Ctrl+K</translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation>Tiffin</translation>
    </message>
    <message>
        <source>Switch between dark and light (Ctrl+T)</source>
        <translation>Alternar entre oscuro y claro (Ctrl+T)</translation>
    </message>
    <message>
        <source>About this city</source>
        <translation>Sobre esta ciudad</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Tour</name>
    <message>
        <source>Tour</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Hacer el recorrido</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation>Omitir el recorrido</translation>
    </message>
    <message>
        <source>New to Tiffin?</source>
        <translation>¿Primera vez en Tiffin?</translation>
    </message>
    <message>
        <source>In a minute, the tour shows you one batch and one override.</source>
        <translation>En un minuto, el recorrido te muestra un lote y un cambio manual.</translation>
    </message>
    <message>
        <source>Take the tour (Alt+T)</source>
        <translation>Hacer el recorrido (Alt+T)</translation>
    </message>
    <message>
        <source>1 of 3 · A batch</source>
        <translation>1 de 3 · Un lote</translation>
    </message>
    <message>
        <source>No batch is waiting for its pickup just now. The tour goes on when the planner makes one.</source>
        <translation>Ahora mismo ningún lote espera su recogida. El recorrido sigue cuando el planificador cree uno.</translation>
    </message>
    <message>
        <source>Go on without (Alt+T)</source>
        <translation>Seguir sin él (Alt+T)</translation>
    </message>
    <message>
        <source>The planner has put %1 in one trip for %2. The map shows its stops, and the panel beside it says what that saves and whom it delays. Time stands still while you look.</source>
        <translation>El planificador ha juntado %1 en un viaje para %2. El mapa muestra sus paradas, y el panel de al lado dice cuánto se ahorra y a quién retrasa. El tiempo se detiene mientras miras.</translation>
    </message>
    <message>
        <source>Next (Alt+T)</source>
        <translation>Siguiente (Alt+T)</translation>
    </message>
    <message>
        <source>2 of 3 · An override</source>
        <translation>2 de 3 · Un cambio manual</translation>
    </message>
    <message>
        <source>Suppose you disagree. A opens this preview of giving %1 to someone else. The arrow keys try other couriers and show how each arrival would change. Press Enter to do it.</source>
        <translation>Supón que no estás de acuerdo. La tecla A abre esta vista previa para dar %1 a otra persona. Las flechas prueban otros repartidores y muestran cómo cambiaría cada llegada. Pulsa Enter para hacerlo.</translation>
    </message>
    <message>
        <source>Leave it (Alt+T)</source>
        <translation>Dejarlo así (Alt+T)</translation>
    </message>
    <message>
        <source>Your choice is pinned: the planner leaves it alone until L releases it. </source>
        <translation>Tu elección queda fijada: el planificador no la toca hasta que la liberes con L. </translation>
    </message>
    <message>
        <source>3 of 3 · The rest of the night</source>
        <translation>3 de 3 · El resto de la noche</translation>
    </message>
    <message>
        <source>Whatever goes wrong shows under Needs you now, with its remedy: Alt+A, then Enter. Alt+D springs a drill, and Ctrl+K finds everything else.</source>
        <translation>Lo que salga mal aparece en “Requiere tu atención”, con su solución: Alt+A y luego Enter. Alt+D lanza un simulacro, y Ctrl+K encuentra todo lo demás.</translation>
    </message>
    <message>
        <source>Finish (Alt+T)</source>
        <translation>Terminar (Alt+T)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TrackerDialog</name>
    <message>
        <source>Tracker app for %1</source>
        <translation>App de rastreo de %1</translation>
    </message>
    <message>
        <source>Replace device id</source>
        <translation>Reemplazar el id</translation>
    </message>
    <message>
        <source>Set device id</source>
        <translation>Definir el id</translation>
    </message>
    <message>
        <source>OsmAnd, Traccar Client and OwnTracks can report a courier&apos;s position once the workspace is shared. The device id is the app&apos;s password.</source>
        <translation>OsmAnd, Traccar Client y OwnTracks pueden enviar la posición de un repartidor una vez compartido el espacio de trabajo. El id de dispositivo es la contraseña de la app.</translation>
    </message>
    <message>
        <source>This courier has one already. It cannot be shown, and a new one ends it.</source>
        <translation>Este repartidor ya tiene uno. No se puede mostrar, y uno nuevo lo invalida.</translation>
    </message>
    <message>
        <source>Device id</source>
        <translation>Id de dispositivo</translation>
    </message>
    <message>
        <source>Leave it blank, and Tiffin makes one that nobody can guess.</source>
        <translation>Déjalo en blanco y Tiffin creará uno imposible de adivinar.</translation>
    </message>
    <message>
        <source>Remove device id</source>
        <translation>Quitar el id</translation>
    </message>
    <message>
        <source>Device id for %1</source>
        <translation>Id de dispositivo de %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Type it into the tracker app now: it is shown only this once. The app&apos;s server is the workspace&apos;s shared address followed by /v1/positions.</source>
        <translation>Escríbelo ahora en la app de rastreo: solo se muestra esta vez. El servidor de la app es la dirección compartida del espacio de trabajo seguida de /v1/positions.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TripChooser</name>
    <message>
        <source>Pickup %1</source>
        <translation>Recogida %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::VehicleDialog</name>
    <message>
        <source>The vehicle of %1</source>
        <translation>El vehículo de %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>It sets their travel times, and the streets that they may use.</source>
        <translation>Determina sus tiempos de viaje y las calles que puede usar.</translation>
    </message>
    <message>
        <source>Plate or label</source>
        <translation>Placa o etiqueta</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>The most orders in the bag at once.</source>
        <translation>El máximo de pedidos a la vez en la mochila.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::VehiclesPage</name>
    <message>
        <source>Vehicles</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>Find a courier or a plate</source>
        <translation>Buscar un repartidor o una placa</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Plate or label</source>
        <translation>Placa o etiqueta</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>In the bag</source>
        <translation>En mochila</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>Aún no hay repartidores</translation>
    </message>
    <message>
        <source>Add them under Manage, each with a vehicle.</source>
        <translation>Añádelos en Gestión, cada uno con su vehículo.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit the chosen courier&apos;s vehicle…</source>
        <translation>Editar el vehículo del repartidor elegido…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message numerus="yes">
        <source>%n bicycle(s)</source>
        <translation>
            <numerusform>%Ln bicicleta</numerusform>
            <numerusform>%Ln bicicletas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scooter(s)</source>
        <translation>
            <numerusform>%Ln moto</numerusform>
            <numerusform>%Ln motos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n car(s)</source>
        <translation>
            <numerusform>%Ln auto</numerusform>
            <numerusform>%Ln autos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ViewWindow</name>
    <message>
        <source>Not connected. What you see may be out of date.</source>
        <translation>Sin conexión. Lo que ves puede estar desactualizado.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WebhookDialog</name>
    <message>
        <source>Edit webhook</source>
        <translation>Editar webhook</translation>
    </message>
    <message>
        <source>New webhook</source>
        <translation>Nuevo webhook</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add webhook</source>
        <translation>Añadir webhook</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Each event is posted to it as signed JSON.</source>
        <translation>Cada evento se le envía como JSON firmado.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Every event</source>
        <translation>Todos los eventos</translation>
    </message>
    <message>
        <source>A webhook needs an address.</source>
        <translation>El webhook necesita una dirección.</translation>
    </message>
    <message>
        <source>Choose at least one event.</source>
        <translation>Elige al menos un evento.</translation>
    </message>
    <message>
        <source>The webhook&apos;s signing secret</source>
        <translation>El secreto de firma del webhook</translation>
    </message>
    <message>
        <source>Copy it now: it is shown only this once. The other system checks each call&apos;s signature with it, by any Standard Webhooks library.</source>
        <translation>Cópialo ahora: solo se muestra esta vez. El otro sistema verifica con él la firma de cada llamada, con cualquier biblioteca de Standard Webhooks.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WebhooksPage</name>
    <message>
        <source>Webhooks</source>
        <translation>Webhooks</translation>
    </message>
    <message>
        <source>Other systems that are told what happens here</source>
        <translation>Otros sistemas a los que se avisa de lo que pasa aquí</translation>
    </message>
    <message>
        <source>Find a webhook</source>
        <translation>Buscar un webhook</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Find a delivery</source>
        <translation>Buscar un envío</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Last answer</source>
        <translation>Última respuesta</translation>
    </message>
    <message>
        <source>Add webhook</source>
        <translation>Añadir webhook</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Enviar prueba</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Recent deliveries</source>
        <translation>Envíos recientes</translation>
    </message>
    <message>
        <source>No webhooks yet</source>
        <translation>Aún no hay webhooks</translation>
    </message>
    <message>
        <source>Add the address of a shop or a till that should hear of orders as they move.</source>
        <translation>Añade la dirección de una tienda o una caja que deba enterarse del avance de los pedidos.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Nothing has been sent</source>
        <translation>No se ha enviado nada</translation>
    </message>
    <message>
        <source>Send a test, or wait for the next order.</source>
        <translation>Envía una prueba o espera al próximo pedido.</translation>
    </message>
    <message>
        <source>A webhook&apos;s deliveries appear here once it is chosen.</source>
        <translation>Los envíos de un webhook aparecen aquí al elegirlo.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>Off: it answered 410</source>
        <translation>Inactivo: respondió 410</translation>
    </message>
    <message>
        <source>Off: failed for a day</source>
        <translation>Inactivo: falló un día entero</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>Every event</source>
        <translation>Todos los eventos</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%Ln tipo</numerusform>
            <numerusform>%Ln tipos</numerusform>
        </translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Again %1</source>
        <translation>De nuevo %1</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>Remove this webhook?</source>
        <translation>¿Quitar este webhook?</translation>
    </message>
    <message>
        <source>%1 is told nothing more, and what waits for it is dropped.</source>
        <translation>No se avisa de nada más a %1, y se descarta lo que tiene en espera.</translation>
    </message>
    <message>
        <source>Remove webhook</source>
        <translation>Quitar webhook</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WeekField</name>
    <message>
        <source>Such as 11:00-14:00, 18:00-01:00. A blank day is closed.</source>
        <translation>Por ejemplo, 11:00-14:00, 18:00-01:00. Un día en blanco está cerrado.</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>Open all day</source>
        <translation>Abierto todo el día</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>See the text below</source>
        <translation>Ver el texto de abajo</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WelcomePage</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Set up a new workspace</source>
        <translation>Crear un espacio de trabajo</translation>
    </message>
    <message>
        <source>Your city, restaurants and couriers, ready for real orders</source>
        <translation>Tu ciudad, restaurantes y repartidores, listos para pedidos reales</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Abrir un espacio de trabajo</translation>
    </message>
    <message>
        <source>A file on this computer, or a PostgreSQL database</source>
        <translation>Un archivo de este equipo o una base de datos PostgreSQL</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>A simulated dinner rush, where nothing is saved</source>
        <translation>Una hora pico de cenas simulada, sin guardar nada</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Welcome to Tiffin</source>
        <translation>Te damos la bienvenida a Tiffin</translation>
    </message>
    <message>
        <source>Take orders and dispatch them, from one computer.</source>
        <translation>Toma pedidos y despáchalos desde un solo equipo.</translation>
    </message>
    <message>
        <source>Take it off this list. The workspace itself stays.</source>
        <translation>Quitarlo de esta lista. El espacio de trabajo se conserva.</translation>
    </message>
    <message>
        <source>Take %1 off the list</source>
        <translation>Quitar %1 de la lista</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation>Espacios de trabajo de Tiffin (*.db)</translation>
    </message>
    <message>
        <source>Its file, or a postgresql:// URL.</source>
        <translation>Su archivo o una URL postgresql://.</translation>
    </message>
    <message>
        <source>Choose the workspace&apos;s file.</source>
        <translation>Elige el archivo del espacio de trabajo.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WelcomeWindow</name>
    <message>
        <source>Tiffin</source>
        <translation>Tiffin</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia de seguridad…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WhatIfPage</name>
    <message>
        <source>What if</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Run a real day again with a change. The workspace is not touched.</source>
        <translation>Repite un día real con un cambio. El espacio de trabajo no se toca.</translation>
    </message>
    <message>
        <source>Run the day</source>
        <translation>Simular el día</translation>
    </message>
    <message>
        <source>Run the what-if</source>
        <translation>Simular el escenario</translation>
    </message>
    <message>
        <source>Today so far</source>
        <translation>Hoy hasta ahora</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln pedido</numerusform>
            <numerusform>%Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days…</source>
        <translation>Días anteriores…</translation>
    </message>
    <message>
        <source>Running the day</source>
        <translation>Simulando el día</translation>
    </message>
    <message>
        <source>You can go on working. The answer will be here.</source>
        <translation>Puedes seguir trabajando. El resultado aparecerá aquí.</translation>
    </message>
    <message>
        <source>Try a change on a real day</source>
        <translation>Prueba un cambio en un día real</translation>
    </message>
    <message>
        <source>Choose a day, change its couriers, demand or settings, and run it.</source>
        <translation>Elige un día, cambia sus repartidores, demanda o ajustes, y simúlalo.</translation>
    </message>
    <message>
        <source>No day to run again yet</source>
        <translation>Aún no hay ningún día que repetir</translation>
    </message>
    <message>
        <source>Come back once this city has had orders.</source>
        <translation>Vuelve cuando esta ciudad haya tenido pedidos.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WhereDialog</name>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>An address or a pin</source>
        <translation>Una dirección o un marcador</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Choose a restaurant or an address, or drop a pin.</source>
        <translation>Elige un restaurante o una dirección, o pon un marcador.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WorkedPage</name>
    <message>
        <source>Past shifts</source>
        <translation>Turnos pasados</translation>
    </message>
    <message>
        <source>Find a courier or a day</source>
        <translation>Buscar un repartidor o un día</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Planned</source>
        <comment>a column of planned hours</comment>
        <translation>Previstas</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>En turno</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Trabajado</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Descansos</translation>
    </message>
    <message>
        <source>No shift has ended yet</source>
        <translation>Aún no ha terminado ningún turno</translation>
    </message>
    <message>
        <source>A shift is listed here, with its breaks, once its courier signs off.</source>
        <translation>Un turno aparece aquí, con sus descansos, cuando su repartidor lo cierra.</translation>
    </message>
    <message>
        <source>Worked and missed, without the breaks</source>
        <translation>Trabajados y no cumplidos, sin los descansos</translation>
    </message>
    <message numerus="yes">
        <source>The latest %n shift(s)</source>
        <translation>
            <numerusform>%Ln turno, el último</numerusform>
            <numerusform>Los últimos %Ln turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation>
            <numerusform>%Ln turno</numerusform>
            <numerusform>%Ln turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 worked</source>
        <translation>%1 de trabajo</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>15 min in 2 breaks</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>No cumplido</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ZoneEditor</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>Dibujar una zona</translation>
    </message>
    <message>
        <source>Save zone</source>
        <translation>Guardar zona</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Modificar</translation>
    </message>
    <message>
        <source>Add a part or a hole</source>
        <translation>Añadir parte o hueco</translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation>Clic, Espacio</translation>
    </message>
    <message>
        <source>Place a corner</source>
        <translation>Poner un vértice</translation>
    </message>
    <message>
        <source>Drag, Space</source>
        <translation>Arrastrar, Espacio</translation>
    </message>
    <message>
        <source>Take a corner, or make one on an edge</source>
        <translation>Tomar un vértice, o crear uno en un borde</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the crosshair; finely with Shift</source>
        <translation>Mover la cruz; con Shift, con precisión</translation>
    </message>
    <message>
        <source>PgDn, PgUp</source>
        <translation>PgDn, PgUp</translation>
    </message>
    <message>
        <source>Go from corner to corner</source>
        <translation>Ir de vértice en vértice</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Remove a corner</source>
        <translation>Quitar un vértice</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Close the ring, then come back here</source>
        <translation>Cerrar el anillo y luego volver aquí</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Tarifa</translation>
    </message>
    <message>
        <source>The city&apos;s</source>
        <translation>De la ciudad</translation>
    </message>
    <message>
        <source>Blank is the city&apos;s fee, %1.</source>
        <translation>En blanco, vale la tarifa de la ciudad: %1.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>Despacho</translation>
    </message>
    <message>
        <source>As the city</source>
        <translation>Como la ciudad</translation>
    </message>
    <message>
        <source>Place corners on the map. The first one again, or Enter, closes the ring.</source>
        <translation>Pon vértices en el mapa. Volver al primero, o Enter, cierra el anillo.</translation>
    </message>
    <message>
        <source>%1 km². Where zones overlap, the smallest sets the terms.</source>
        <translation>%1 km². Donde se solapan zonas, rigen los términos de la más pequeña.</translation>
    </message>
    <message>
        <source>Give the zone a name.</source>
        <translation>Ponle nombre a la zona.</translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Someone else has just changed %1. Save again to replace their change.</source>
        <translation>Otra persona acaba de cambiar %1. Guarda de nuevo para reemplazar su cambio.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ZonePane</name>
    <message>
        <source>Open</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Tarifa</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>Despacho</translation>
    </message>
    <message>
        <source>No zones yet</source>
        <translation>Aún no hay zonas</translation>
    </message>
    <message>
        <source>Draw one on the map, or choose More to import GeoJSON or have some suggested.</source>
        <translation>Dibuja una en el mapa, o elige Más para importar GeoJSON o recibir sugerencias.</translation>
    </message>
    <message>
        <source>Edit the zone</source>
        <translation>Editar la zona</translation>
    </message>
    <message>
        <source>Pause or resume the zone</source>
        <translation>Pausar o reanudar la zona</translation>
    </message>
    <message>
        <source>Remove the zone</source>
        <translation>Quitar la zona</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>Dibujar una zona</translation>
    </message>
    <message>
        <source>Go to the zones</source>
        <translation>Ir a las zonas</translation>
    </message>
    <message>
        <source>Import zones from GeoJSON</source>
        <translation>Importar zonas de GeoJSON</translation>
    </message>
    <message>
        <source>Export zones as GeoJSON</source>
        <translation>Exportar zonas como GeoJSON</translation>
    </message>
    <message>
        <source>Suggest zones</source>
        <translation>Sugerir zonas</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Enter edits a zone, Space pauses it, and Delete removes it.</source>
        <translation>Enter edita una zona, Espacio la pausa y Delete la quita.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Its conditions end, and its ground gets the terms of the zone around it, or the city&apos;s.</source>
        <translation>Sus condiciones terminan, y su territorio pasa a los términos de la zona que lo rodea, o a los de la ciudad.</translation>
    </message>
    <message>
        <source>Remove zone</source>
        <translation>Quitar zona</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::Controls</name>
    <message>
        <source>Zoom in (+)</source>
        <translation>Acercar (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Alejar (−)</translation>
    </message>
    <message>
        <source>Show the whole city (Home)</source>
        <translation>Ver toda la ciudad (Home)</translation>
    </message>
    <message>
        <source>Show the selection (F)</source>
        <translation>Ver la selección (F)</translation>
    </message>
    <message>
        <source>Show or hide the legend</source>
        <translation>Mostrar u ocultar la leyenda</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::HoverCard</name>
    <message>
        <source>By voice, placed here %1</source>
        <translation>Por voz, ubicado aquí %1</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Carrying %1</source>
        <translation>Lleva %1</translation>
    </message>
    <message>
        <source>Collecting %1</source>
        <translation>Va a recoger %1</translation>
    </message>
    <message>
        <source>Offered %1</source>
        <translation>Oferta: %1</translation>
    </message>
    <message>
        <source>Last heard %1</source>
        <translation>Última señal %1</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>Aún sin repartidor</translation>
    </message>
    <message>
        <source>Due at %1</source>
        <translation>Para las %1</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) waiting</source>
        <translation>
            <numerusform>%Ln pedido en espera</numerusform>
            <numerusform>%Ln pedidos en espera</numerusform>
        </translation>
    </message>
    <message>
        <source>No orders waiting</source>
        <translation>Sin pedidos en espera</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Hold here to zoom in</source>
        <translation>Mantén aquí para acercar</translation>
    </message>
    <message>
        <source>Click to zoom in</source>
        <translation>Haz clic para acercar</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln repartidor</numerusform>
            <numerusform>%Ln repartidores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n busy restaurant(s)</source>
        <translation>
            <numerusform>%Ln restaurante con pedidos</numerusform>
            <numerusform>%Ln restaurantes con pedidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop-off(s)</source>
        <translation>
            <numerusform>%Ln entrega</numerusform>
            <numerusform>%Ln entregas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) needing attention</source>
        <translation>
            <numerusform>%Ln pedido requiere atención</numerusform>
            <numerusform>%Ln pedidos requieren atención</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop to preview %1</source>
        <translation>Suelta para previsualizar %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::Legend</name>
    <message>
        <source>Idle</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Con oferta</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Recogiendo</translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation>Entregando</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurante</translation>
    </message>
    <message>
        <source>Drop-off</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::MapServersChoice</name>
    <message>
        <source>The address needs each of {z}, {x} and {y} once.</source>
        <translation>La dirección debe incluir {z}, {x} e {y}, una vez cada uno.</translation>
    </message>
    <message>
        <source>Only {z}, {x} and {y} are filled in. Write the rest out, such as a for {s}.</source>
        <translation>Solo se sustituyen {z}, {x} e {y}. Escribe el resto, por ejemplo a en lugar de {s}.</translation>
    </message>
    <message>
        <source>Give a web address that starts with https://.</source>
        <translation>Indica una dirección web que empiece por https://.</translation>
    </message>
    <message>
        <source>Give the server alone, without /search or what follows it.</source>
        <translation>Indica solo el servidor, sin /search ni lo que sigue.</translation>
    </message>
    <message>
        <source>This build of Tiffin has no QtLocation.</source>
        <translation>Esta compilación de Tiffin no incluye QtLocation.</translation>
    </message>
</context>
<context>
    <name>tiffin::workspaces::CityClients</name>
    <message>
        <source>This city has moved to another workspace.</source>
        <translation>Esta ciudad se ha trasladado a otro espacio de trabajo.</translation>
    </message>
    <message>
        <source>Too many histories are being read. Try again in a moment.</source>
        <translation>Se están leyendo demasiados historiales. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>Backups hold every city, so only an administrator of all cities manages them.</source>
        <translation>Las copias de seguridad contienen todas las ciudades, así que solo las gestiona un administrador de todas ellas.</translation>
    </message>
</context>
<context>
    <name>tiffin::workspaces::CityRoll</name>
    <message>
        <source>%1 cannot be reached just now, because its database does not answer.</source>
        <translation>Ahora no se puede acceder a %1, porque su base de datos no responde.</translation>
    </message>
    <message>
        <source>%1 has been stopped by an administrator.</source>
        <translation>Un administrador ha detenido %1.</translation>
    </message>
    <message>
        <source>%1 is being moved to another database.</source>
        <translation>%1 se está trasladando a otra base de datos.</translation>
    </message>
    <message>
        <source>%1 is starting.</source>
        <translation>%1 se está iniciando.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation>No se puede acceder a %1. %2</translation>
    </message>
    <message>
        <source>Its route leads to %1, which does not hold it.</source>
        <translation>Su ruta lleva a %1, que no la contiene.</translation>
    </message>
    <message>
        <source>%1 runs on straight-line times. %2</source>
        <translation>%1 funciona con tiempos en línea recta. %2</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 está en marcha.</translation>
    </message>
</context>
<context>
    <name>tiffin::workspaces::Workspace</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>The workspace was not opened.</source>
        <translation>No se abrió el espacio de trabajo.</translation>
    </message>
</context>
</TS>
