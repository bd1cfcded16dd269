<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>Access</name>
    <message>
        <source>That is neither a pairing link nor an address such as https://orders.example.com.</source>
        <translation>هذا ليس رابط إقران ولا عنوانًا مثل https://orders.example.com.</translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation>الرابط مبتور. انسخه كاملًا مرة أخرى.</translation>
    </message>
</context>
<context>
    <name>AccessRoutes</name>
    <message>
        <source>The field %1 is required.</source>
        <translation>الحقل %1 مطلوب.</translation>
    </message>
    <message>
        <source>Get a key by a login and a password</source>
        <translation>الحصول على مفتاح باسم دخول وكلمة مرور</translation>
    </message>
    <message>
        <source>Get a key by a pairing code</source>
        <translation>الحصول على مفتاح برمز إقران</translation>
    </message>
    <message>
        <source>Set an account&apos;s password</source>
        <translation>تعيين كلمة مرور حساب</translation>
    </message>
    <message>
        <source>Whose key this is</source>
        <translation>صاحب هذا المفتاح</translation>
    </message>
    <message>
        <source>Revoke this key</source>
        <translation>إبطال هذا المفتاح</translation>
    </message>
</context>
<context>
    <name>AccessWording</name>
    <message>
        <source>Administrator</source>
        <translation>مسؤول</translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>منسق</translation>
    </message>
    <message>
        <source>Restaurant manager</source>
        <translation>مدير مطعم</translation>
    </message>
    <message>
        <source>Waiter</source>
        <translation>نادل</translation>
    </message>
    <message>
        <source>Kitchen screen</source>
        <translation>شاشة مطبخ</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>مندوب</translation>
    </message>
    <message>
        <source>Integration</source>
        <translation>تكامل</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>مفتاح API</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation>رمز الإقران</translation>
    </message>
    <message>
        <source>Does everything, with settings, accounts and webhooks.</source>
        <translation>يفعل كل شيء، بما في ذلك الإعدادات والحسابات وخطافات الويب.</translation>
    </message>
    <message>
        <source>Takes orders, dispatches them, and acts for any restaurant.</source>
        <translation>يسجل الطلبات ويوزعها، وينوب عن أي مطعم.</translation>
    </message>
    <message>
        <source>Runs one restaurant: its orders, kitchen, menu and hours.</source>
        <translation>يدير مطعمًا واحدًا: طلباته ومطبخه وقائمة طعامه وساعات عمله.</translation>
    </message>
    <message>
        <source>Takes, accepts and hands over one restaurant&apos;s orders.</source>
        <translation>يسجل طلبات مطعم واحد ويقبلها ويناولها.</translation>
    </message>
    <message>
        <source>Cooks one restaurant&apos;s tickets, pauses it and sells dishes out.</source>
        <translation>يحضّر تذاكر مطعم واحد، ويوقفه مؤقتًا، ويسجل نفاد الأطباق.</translation>
    </message>
    <message>
        <source>Sees and moves only that courier&apos;s offers and stops.</source>
        <translation>لا يرى ولا يحدّث إلا عروض ذلك المندوب ومحطاته.</translation>
    </message>
    <message>
        <source>Another system: orders, menus and couriers, but no settings or accounts.</source>
        <translation>نظام آخر: الطلبات وقوائم الطعام والمندوبون، دون الإعدادات والحسابات.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
</context>
<context>
    <name>Accounts</name>
    <message>
        <source>Only staff have a login. A screen or a phone pairs by a code, and an integration holds a key.</source>
        <translation>اسم الدخول للموظفين فقط. تقترن الشاشة أو الهاتف برمز، ويحمل التكامل مفتاحًا.</translation>
    </message>
    <message>
        <source>A login has up to 100 characters and no spaces.</source>
        <translation>اسم الدخول حتى 100 حرف، بلا مسافات.</translation>
    </message>
    <message>
        <source>The login %1 is taken.</source>
        <translation>اسم الدخول %1 مستخدم.</translation>
    </message>
    <message>
        <source>A manager, a waiter or a kitchen screen needs a restaurant.</source>
        <translation>يلزم للمدير أو النادل أو شاشة المطبخ مطعم.</translation>
    </message>
    <message>
        <source>This kind of account cannot be confined to a restaurant.</source>
        <translation>لا يمكن قصر هذا النوع من الحسابات على مطعم.</translation>
    </message>
    <message>
        <source>A courier&apos;s account needs a courier, and no other kind may have one.</source>
        <translation>يلزم لحساب المندوب مندوب، ولا يجوز ذلك لأي نوع آخر.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>هذا المطعم غير موجود.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>هذا المندوب غير موجود.</translation>
    </message>
    <message>
        <source>Only an administrator of all cities may make or change an account of all cities.</source>
        <translation>لا ينشئ حسابًا لكل المدن أو يعدّله إلا مسؤول كل المدن.</translation>
    </message>
    <message>
        <source>An account needs a name of up to 100 characters.</source>
        <translation>يلزم للحساب اسم لا يتجاوز 100 حرف.</translation>
    </message>
    <message>
        <source>An account of one restaurant or courier cannot be of all cities.</source>
        <translation>لا يمكن أن يكون حساب مطعم واحد أو مندوب لكل المدن.</translation>
    </message>
    <message>
        <source>%1 is the only administrator. Add another first.</source>
        <translation>لا مسؤول غير %1. أضف مسؤولًا آخر أولًا.</translation>
    </message>
    <message>
        <source>There is no such account.</source>
        <translation>هذا الحساب غير موجود.</translation>
    </message>
    <message>
        <source>The field kind is required.</source>
        <translation>الحقل kind مطلوب.</translation>
    </message>
</context>
<context>
    <name>Actors</name>
    <message>
        <source>The field actor must be administrator, dispatcher, restaurant, courier or customer. The last three may have an id, as in restaurant:7.</source>
        <translation>يجب أن يكون الحقل actor إحدى القيم administrator أو dispatcher أو restaurant أو courier أو customer. يمكن أن يكون للثلاث الأخيرة معرّف، مثل restaurant:7.</translation>
    </message>
    <message>
        <source>Nothing in this call shows which %1 it is for. Check its ids, or send the header Tiffin-Actor: %1:ID.</source>
        <translation>لا شيء في هذا الاتصال يبين أي %1 يخص. تحقق من معرّفاته، أو أرسل الترويسة Tiffin-Actor: %1:ID.</translation>
    </message>
    <message>
        <source>This key cannot act for somebody else.</source>
        <translation>لا يمكن لهذا المفتاح التصرف عن غيره.</translation>
    </message>
    <message>
        <source>A waiter cannot turn an order away. Ask a manager.</source>
        <translation>لا يمكن للنادل رد طلب. اطلب ذلك من مدير.</translation>
    </message>
    <message>
        <source>A kitchen screen can only start an order and mark it ready.</source>
        <translation>لا يمكن لشاشة المطبخ إلا بدء الطلب وتسجيل جاهزيته.</translation>
    </message>
    <message>
        <source>An account of the kind %1 may not use %2.</source>
        <translation>لا يجوز لحساب من النوع %1 استخدام %2.</translation>
    </message>
    <message>
        <source>Only an administrator&apos;s or an integration&apos;s key may choose the actor.</source>
        <translation>لا يختار الفاعل (actor) إلا مفتاح مسؤول أو تكامل.</translation>
    </message>
    <message>
        <source>This key may not use %1 as %2.</source>
        <translation>لا يجوز لهذا المفتاح استخدام %1 بصفة %2.</translation>
    </message>
</context>
<context>
    <name>AddressFinder</name>
    <message>
        <source>This city has no street map to find an address on.</source>
        <translation>ليس لهذه المدينة خريطة شوارع للبحث فيها عن عنوان.</translation>
    </message>
    <message>
        <source>Finding addresses</source>
        <translation>جارٍ البحث عن العناوين</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>The closest address on the map is %1, but “%2” does not fit it.</source>
        <translation>أقرب عنوان على الخريطة هو %1، لكن «%2» لا يطابقه.</translation>
    </message>
    <message>
        <source>The map has no number %1 on %2. The closest is %3.</source>
        <translation>ليس على الخريطة رقم %1 في %2. الأقرب هو %3.</translation>
    </message>
    <message>
        <source>The map has no house numbers on %1.</source>
        <translation>ليس على الخريطة أرقام مبانٍ في %1.</translation>
    </message>
    <message>
        <source>%1 is not one door. Give a street and a house number.</source>
        <translation>العنوان %1 ليس بابًا واحدًا. أدخل شارعًا ورقم مبنى.</translation>
    </message>
    <message>
        <source>The address is not on the map as written. The closest is %1.</source>
        <translation>العنوان ليس على الخريطة كما كُتب. الأقرب هو %1.</translation>
    </message>
    <message>
        <source>There is no street map to find the address on.</source>
        <translation>لا توجد خريطة شوارع للبحث فيها عن العنوان.</translation>
    </message>
    <message>
        <source>The map has no street or place of that name.</source>
        <translation>ليس على الخريطة شارع أو مكان بهذا الاسم.</translation>
    </message>
    <message>
        <source>The address could be %1 or %2. Write it in full, with its district.</source>
        <translation>قد يكون العنوان %1 أو %2. اكتبه كاملًا مع الحي.</translation>
    </message>
</context>
<context>
    <name>Adjustments</name>
    <message>
        <source>Someone else has just changed order #%1. Look at it again.</source>
        <translation>غيّر شخص آخر الطلب #%1 للتو. راجعه مجددًا.</translation>
    </message>
    <message>
        <source>The order has no such line, or it is already void.</source>
        <translation>هذا البند غير موجود في الطلب، أو هو مشطوب بالفعل.</translation>
    </message>
    <message>
        <source>The quantity of %1 must be from 1 to %2.</source>
        <translation>يجب أن تكون كمية %1 من 1 إلى %2.</translation>
    </message>
    <message>
        <source>Nothing would be left of order #%1. Substitute another dish, or have the order cancelled.</source>
        <translation>لن يبقى شيء من الطلب #%1. ضع طبقًا بديلًا، أو اطلب إلغاء الطلب.</translation>
    </message>
    <message>
        <source>The order&apos;s total is too large.</source>
        <translation>إجمالي الطلب كبير جدًا.</translation>
    </message>
</context>
<context>
    <name>AlertMarks</name>
    <message>
        <source>The main console has claimed this alert.</source>
        <translation>تولّت اللوحة الرئيسية هذا التنبيه.</translation>
    </message>
    <message>
        <source>%1 has claimed this alert.</source>
        <translation>تولّى %1 هذا التنبيه.</translation>
    </message>
    <message>
        <source>An alert can be snoozed for up to an hour.</source>
        <translation>يمكن تأجيل التنبيه ساعة على الأكثر.</translation>
    </message>
</context>
<context>
    <name>AlertWords</name>
    <message>
        <source>%1 running late</source>
        <translation>تأخر %1</translation>
    </message>
    <message>
        <source>%1 on hold</source>
        <translation>قيد التعليق: %1</translation>
    </message>
    <message>
        <source>Not accepted: %1</source>
        <translation>لم يُقبل: %1</translation>
    </message>
    <message>
        <source>Kitchen behind: %1</source>
        <translation>المطبخ متأخر: %1</translation>
    </message>
    <message>
        <source>Off route: %1</source>
        <translation>خارج المسار: %1</translation>
    </message>
    <message>
        <source>Not moving: %1</source>
        <translation>لا يتحرك: %1</translation>
    </message>
    <message>
        <source>Silent: %1</source>
        <translation>منقطع: %1</translation>
    </message>
    <message>
        <source>%1 has no courier</source>
        <translation>بلا مندوب: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s) not checked in</source>
        <translation>
            <numerusform>%Ln مطعم لم يسجل الحضور</numerusform>
            <numerusform>مطعم واحد لم يسجل الحضور</numerusform>
            <numerusform>مطعمان لم يسجلا الحضور</numerusform>
            <numerusform>%Ln مطاعم لم تسجل الحضور</numerusform>
            <numerusform>%Ln مطعمًا لم يسجل الحضور</numerusform>
            <numerusform>%Ln مطعم لم يسجل الحضور</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked in: %1</source>
        <translation>لم يسجل الحضور: %1</translation>
    </message>
    <message>
        <source>Late across the city</source>
        <translation>تأخر في أنحاء المدينة</translation>
    </message>
    <message>
        <source>Late in %1</source>
        <translation>تأخر في %1</translation>
    </message>
    <message>
        <source>Couriers turn back at %1</source>
        <translation>المندوبون يعودون أدراجهم عند %1</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) silent at once</source>
        <translation>
            <numerusform>انقطع %Ln مندوب معًا</numerusform>
            <numerusform>انقطع مندوب واحد</numerusform>
            <numerusform>انقطع مندوبان معًا</numerusform>
            <numerusform>انقطع %Ln مندوبين معًا</numerusform>
            <numerusform>انقطع %Ln مندوبًا معًا</numerusform>
            <numerusform>انقطع %Ln مندوب معًا</numerusform>
        </translation>
    </message>
    <message>
        <source>Short of couriers</source>
        <translation>نقص في المندوبين</translation>
    </message>
    <message>
        <source>Short of couriers: %1</source>
        <translation>نقص في المندوبين: %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>بمقدار %1</translation>
    </message>
    <message>
        <source>Waiting %1</source>
        <translation>ينتظر منذ %1</translation>
    </message>
    <message>
        <source>waiting %1</source>
        <translation>ينتظر منذ %1</translation>
    </message>
    <message>
        <source>%1 past its word</source>
        <translation>تجاوز وعده بمقدار %1</translation>
    </message>
    <message>
        <source>%1 from the way</source>
        <translation>على بعد %1 من المسار</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>منذ %1</translation>
    </message>
    <message>
        <source>Due to open %1 ago</source>
        <translation>حان موعد فتحه قبل %1</translation>
    </message>
    <message>
        <source>by up to %1</source>
        <translation>بما يصل إلى %1</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) going round</source>
        <translation>
            <numerusform>%Ln مندوب يسلك تحويلة</numerusform>
            <numerusform>مندوب واحد يسلك تحويلة</numerusform>
            <numerusform>مندوبان يسلكان تحويلة</numerusform>
            <numerusform>%Ln مندوبين يسلكون تحويلة</numerusform>
            <numerusform>%Ln مندوبًا يسلكون تحويلة</numerusform>
            <numerusform>%Ln مندوب يسلكون تحويلة</numerusform>
        </translation>
    </message>
    <message>
        <source>waiting up to %1</source>
        <translation>انتظار يصل إلى %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>لديك</translation>
    </message>
    <message>
        <source>Main console</source>
        <translation>اللوحة الرئيسية</translation>
    </message>
    <message>
        <source>Give %1 to %2</source>
        <translation>إسناد %1 إلى %2</translation>
    </message>
    <message>
        <source>Hand the load to %1</source>
        <translation>نقل الحمولة إلى %1</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>مراسلة %1</translation>
    </message>
    <message>
        <source>Take %1 off shift</source>
        <translation>إنهاء وردية %1</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>تعليق %1</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>إطلاق %1</translation>
    </message>
    <message>
        <source>Accept %1 for them</source>
        <translation>قبول %1 نيابة عن المطعم</translation>
    </message>
    <message>
        <source>Push %1 back %2</source>
        <translation>تأخير %1 بمقدار %2</translation>
    </message>
    <message>
        <source>Pause the restaurant for %1</source>
        <translation>إيقاف المطعم لمدة %1</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>إلغاء %1</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>إضافة %1 إلى %2</translation>
    </message>
    <message>
        <source>Put %1 in the open pool</source>
        <translation>وضع %1 في القائمة المفتوحة</translation>
    </message>
    <message>
        <source>Quote %1 longer</source>
        <translation>زيادة المدة المعلنة %1</translation>
    </message>
    <message>
        <source>Stop intake</source>
        <translation>إيقاف استقبال الطلبات</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>إغلاق %1</translation>
    </message>
    <message>
        <source>Check in for %1</source>
        <translation>تسجيل الحضور عن %1</translation>
    </message>
    <message>
        <source>No idle courier is near</source>
        <translation>لا مندوب متفرغ في الجوار</translation>
    </message>
    <message numerus="yes">
        <source>%n idle courier(s) near</source>
        <translation>
            <numerusform>%Ln مندوب متفرغ في الجوار</numerusform>
            <numerusform>مندوب متفرغ في الجوار</numerusform>
            <numerusform>مندوبان متفرغان في الجوار</numerusform>
            <numerusform>%Ln مندوبين متفرغين في الجوار</numerusform>
            <numerusform>%Ln مندوبًا متفرغًا في الجوار</numerusform>
            <numerusform>%Ln مندوب متفرغ في الجوار</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>They keep what they carry</source>
        <translation>يبقى معه ما يحمله</translation>
    </message>
    <message>
        <source>Plans %1 again</source>
        <translation>يعيد تخطيط %1</translation>
    </message>
    <message>
        <source>Frees %1</source>
        <translation>يفرّغ %1</translation>
    </message>
    <message>
        <source>The planner finds a courier</source>
        <translation>يبحث المخطِّط عن مندوب</translation>
    </message>
    <message>
        <source>Couriers and customers expect it at %1</source>
        <translation>يتوقعه المندوبون والعملاء عند %1</translation>
    </message>
    <message numerus="yes">
        <source>Turns away about %n order(s) until %1</source>
        <translation>
            <numerusform>يرد نحو %Ln طلب حتى %1</numerusform>
            <numerusform>يرد نحو طلب واحد حتى %1</numerusform>
            <numerusform>يرد نحو طلبين حتى %1</numerusform>
            <numerusform>يرد نحو %Ln طلبات حتى %1</numerusform>
            <numerusform>يرد نحو %Ln طلبًا حتى %1</numerusform>
            <numerusform>يرد نحو %Ln طلب حتى %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone</source>
        <translation>لا يمكن التراجع عن هذا</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>يكلف %1</translation>
    </message>
    <message numerus="yes">
        <source>Tells some %n customer(s), until %1</source>
        <translation>
            <numerusform>يبلغ نحو %Ln عميل، حتى %1</numerusform>
            <numerusform>يبلغ نحو عميل واحد، حتى %1</numerusform>
            <numerusform>يبلغ نحو عميلين، حتى %1</numerusform>
            <numerusform>يبلغ نحو %Ln عملاء، حتى %1</numerusform>
            <numerusform>يبلغ نحو %Ln عميلًا، حتى %1</numerusform>
            <numerusform>يبلغ نحو %Ln عميل، حتى %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Trips are planned round it until %1</source>
        <translation>تتجنبه الرحلات حتى %1</translation>
    </message>
    <message>
        <source>If you know that it is open. It earns no points</source>
        <translation>إن كنت تعلم أنه مفتوح. لا يكسب بذلك نقاطًا</translation>
    </message>
    <message>
        <source>We have lost your position. Please call in.</source>
        <translation>فقدنا موقعك. يرجى الاتصال بنا.</translation>
    </message>
    <message>
        <source>You have stopped. Is all well?</source>
        <translation>لقد توقفت. هل كل شيء بخير؟</translation>
    </message>
    <message>
        <source>You are off your route. Is a road closed?</source>
        <translation>أنت خارج مسارك. هل هناك طريق مغلق؟</translation>
    </message>
    <message>
        <source>This is running late. Please go straight there.</source>
        <translation>هذا الطلب متأخر. يرجى التوجه إليه مباشرة.</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln مندوب</numerusform>
            <numerusform>مندوب واحد</numerusform>
            <numerusform>مندوبان</numerusform>
            <numerusform>%Ln مندوبين</numerusform>
            <numerusform>%Ln مندوبًا</numerusform>
            <numerusform>%Ln مندوب</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>an action, and a zone</comment>
        <translation>%1 في %2</translation>
    </message>
    <message>
        <source>%1 in the whole city</source>
        <comment>an action</comment>
        <translation>%1 في المدينة كلها</translation>
    </message>
    <message>
        <source>a bridge</source>
        <translation>جسر</translation>
    </message>
    <message>
        <source>a road</source>
        <translation>طريق</translation>
    </message>
    <message>
        <source>Saves %1 each</source>
        <translation>يوفر %1 لكل طلب</translation>
    </message>
    <message>
        <source>Saves %1</source>
        <translation>يوفر %1</translation>
    </message>
    <message>
        <source>Arrives %1</source>
        <translation>يصل %1</translation>
    </message>
    <message>
        <source>Others +%1</source>
        <comment>the longest delay to another order</comment>
        <translation>البقية +%1</translation>
    </message>
    <message>
        <source>Or it is cancelled at %1</source>
        <translation>وإلا أُلغي عند %1</translation>
    </message>
    <message>
        <source>The kitchen can start</source>
        <translation>يمكن للمطبخ أن يبدأ</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>That alert has cleared.</source>
        <translation>زال هذا التنبيه.</translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation>يجب أن يكون الحد من 1 إلى %1.</translation>
    </message>
</context>
<context>
    <name>Api</name>
    <message>
        <source>The field %1 is required.</source>
        <translation>الحقل %1 مطلوب.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>يتجاوز عمق تداخل JSON الحد %1.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>يجب أن يكون المتن كائن JSON.</translation>
    </message>
    <message>
        <source>The header Idempotency-Key must have 1 to 255 characters.</source>
        <translation>يجب أن تكون الترويسة Idempotency-Key من 1 إلى 255 حرفًا.</translation>
    </message>
    <message numerus="yes">
        <source>There have been too many requests. Try again in %n second(s).</source>
        <translation>
            <numerusform>الاتصالات كثيرة جدًا. حاول مجددًا بعد %Ln ثانية.</numerusform>
            <numerusform>الاتصالات كثيرة جدًا. حاول مجددًا بعد ثانية واحدة.</numerusform>
            <numerusform>الاتصالات كثيرة جدًا. حاول مجددًا بعد ثانيتين.</numerusform>
            <numerusform>الاتصالات كثيرة جدًا. حاول مجددًا بعد %Ln ثوانٍ.</numerusform>
            <numerusform>الاتصالات كثيرة جدًا. حاول مجددًا بعد %Ln ثانية.</numerusform>
            <numerusform>الاتصالات كثيرة جدًا. حاول مجددًا بعد %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>هذا المطعم غير موجود.</translation>
    </message>
    <message>
        <source>A courier&apos;s key does not open menus.</source>
        <translation>مفتاح المندوب لا يفتح قوائم الطعام.</translation>
    </message>
    <message>
        <source>A restaurant&apos;s key does not open the fleet.</source>
        <translation>مفتاح المطعم لا يفتح الأسطول.</translation>
    </message>
    <message>
        <source>List restaurants, by id or nearest first</source>
        <translation>سرد المطاعم حسب المعرّف أو الأقرب أولًا</translation>
    </message>
    <message>
        <source>Get a restaurant</source>
        <translation>جلب مطعم</translation>
    </message>
    <message>
        <source>List a restaurant&apos;s dishes</source>
        <translation>سرد أطباق مطعم</translation>
    </message>
    <message>
        <source>List couriers, with their states and positions</source>
        <translation>سرد المندوبين مع حالاتهم ومواقعهم</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
    <message>
        <source>Placing an order needs the header Idempotency-Key, so that a repeat places no second one.</source>
        <translation>يتطلب تسجيل الطلب الترويسة Idempotency-Key، كي لا يسجل التكرار طلبًا ثانيًا.</translation>
    </message>
    <message>
        <source>Those orders are somebody else&apos;s.</source>
        <translation>هذه الطلبات تخص غيرك.</translation>
    </message>
    <message>
        <source>Get an order</source>
        <translation>جلب طلب</translation>
    </message>
    <message>
        <source>List orders, newest first</source>
        <translation>سرد الطلبات، الأحدث أولًا</translation>
    </message>
    <message>
        <source>The field limit must be 1 or more.</source>
        <translation>يجب أن يكون الحقل limit واحدًا أو أكثر.</translation>
    </message>
    <message>
        <source>The field cursor must be the next of an earlier page.</source>
        <translation>يجب أن يكون الحقل cursor قيمة next من صفحة سابقة.</translation>
    </message>
    <message>
        <source>Send an Idempotency-Key, so that a repeat orders nothing twice.</source>
        <translation>أرسل Idempotency-Key، كي لا يطلب التكرار شيئًا مرتين.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MB. Save the one sheet as CSV.</source>
        <translation>يتجاوز المصنف بعد فكه الحد البالغ %1 ميغابايت. احفظ الورقة المطلوبة بصيغة CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short. Save or download it again.</source>
        <translation>المصنف تالف أو مبتور. احفظه أو نزّله مجددًا.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>وسيط غير متوقع &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>ينقص %1.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>يحتاج الخيار --%1 إلى قيمة.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>يأخذ الخيار --%1 عددًا صحيحًا من %2 إلى %3، وليس &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>يأخذ الخيار --%1 عددًا من %2 إلى %3، وليس &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>يأخذ الخيار --%1 إحدى القيم %2، وليس &apos;%3&apos;.</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>%1 was first, and has changed the address of order %2.</source>
        <translation>سبقك %1 وغيّر عنوان الطلب %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has changed the notes of order %2.</source>
        <translation>سبقك %1 وغيّر ملاحظات الطلب %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has changed the time of order %2.</source>
        <translation>سبقك %1 وغيّر وقت الطلب %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has released order %2 to the planner.</source>
        <translation>سبقك %1 وأطلق الطلب %2 للمخطِّط.</translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it needs no courier.</source>
        <translation>الطلب %1 استلام ذاتي، فلا يحتاج إلى مندوب.</translation>
    </message>
    <message>
        <source>Order %1 is not at that version.</source>
        <translation>الطلب %1 ليس على ذلك الإصدار.</translation>
    </message>
    <message>
        <source>%1 was first, and has put order %2 on hold.</source>
        <translation>سبقك %1 وعلّق الطلب %2.</translation>
    </message>
    <message>
        <source>%1 was first, and order %2 is back with the planner.</source>
        <translation>سبقك %1، وعاد الطلب %2 إلى المخطِّط.</translation>
    </message>
    <message>
        <source>%1 was first, and has taken order %2.</source>
        <translation>سبقك %1 وأخذ الطلب %2.</translation>
    </message>
    <message>
        <source>%1 was first, and has offered order %2 to %3.</source>
        <translation>سبقك %1 وعرض الطلب %2 على %3.</translation>
    </message>
    <message>
        <source>%1 was first, and has given order %2 to %3.</source>
        <translation>سبقك %1 وأسند الطلب %2 إلى %3.</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Name the database with --db.</source>
        <translation>حدد قاعدة البيانات بالخيار --db.</translation>
    </message>
    <message>
        <source>The workspace: a SQLite file or a postgresql:// URL</source>
        <translation>مساحة العمل: ملف SQLite أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>The backup (default: a new file in the workspace&apos;s backups&apos; folder)</source>
        <translation>النسخة الاحتياطية (الافتراضي: ملف جديد في مجلد نسخ مساحة العمل)</translation>
    </message>
    <message>
        <source>Replace a file that is already there</source>
        <translation>استبدال الملف إن كان موجودًا</translation>
    </message>
    <message>
        <source>Print what was backed up as one JSON object</source>
        <translation>طباعة ما نُسخ في كائن JSON واحد</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>المدن</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>الأحداث</translation>
    </message>
    <message>
        <source>The backup is saved, but its records do not agree, so keep the older ones. %1</source>
        <translation>حُفظت النسخة الاحتياطية، لكن سجلاتها غير متطابقة، فاحتفظ بالنسخ الأقدم. %1</translation>
    </message>
    <message>
        <source>Whether consoles and servers take backups</source>
        <translation>هل تنشئ لوحات التحكم والخوادم نسخًا احتياطية</translation>
    </message>
    <message>
        <source>How often they do</source>
        <translation>الفاصل بين النسخ</translation>
    </message>
    <message>
        <source>How many are kept</source>
        <translation>عدد النسخ المحتفظ بها</translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation>مكان حفظها</translation>
    </message>
    <message>
        <source>Print the schedule and the list as one JSON object</source>
        <translation>طباعة الجدولة والقائمة في كائن JSON واحد</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>الجدولة</translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>كل %Ln ساعة</numerusform>
            <numerusform>كل ساعة</numerusform>
            <numerusform>كل ساعتين</numerusform>
            <numerusform>كل %Ln ساعات</numerusform>
            <numerusform>كل %Ln ساعة</numerusform>
            <numerusform>كل %Ln ساعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>عدد النسخ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>المجلد</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>The workspace to replace, or a new file or an empty database</source>
        <translation>مساحة العمل المراد استبدالها، أو ملف جديد أو قاعدة بيانات فارغة</translation>
    </message>
    <message>
        <source>Go ahead though something is lost</source>
        <translation>المتابعة حتى لو ضاع شيء</translation>
    </message>
    <message>
        <source>Only check the backup, and say what would be lost</source>
        <translation>فحص النسخة الاحتياطية فقط، وبيان ما سيضيع</translation>
    </message>
    <message>
        <source>Nothing has happened since the backup, so hold no order and drop no print job</source>
        <translation>لم يحدث شيء منذ النسخة الاحتياطية، فلا يُعلَّق طلب ولا تُحذف مهمة طباعة</translation>
    </message>
    <message>
        <source>Print what was lost and done as one JSON object</source>
        <translation>طباعة ما ضاع وما نُفّذ في كائن JSON واحد</translation>
    </message>
    <message>
        <source>The backup is of %1.</source>
        <translation>تعود النسخة الاحتياطية إلى %1.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>تمت استعادة النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>Nothing was restored. To go ahead, add --yes.</source>
        <translation>لم يُستعد شيء. للمتابعة أضف --yes.</translation>
    </message>
    <message>
        <source>Copies a whole workspace into one file, while it runs</source>
        <translation>ينسخ مساحة عمل كاملة إلى ملف واحد أثناء عملها</translation>
    </message>
    <message>
        <source>Lists a workspace&apos;s backups, and sets their schedule</source>
        <translation>يسرد النسخ الاحتياطية لمساحة عمل، ويضبط جدولتها</translation>
    </message>
    <message>
        <source>Puts a backup in place of a workspace, and keeps what it replaces</source>
        <translation>يضع نسخة احتياطية مكان مساحة عمل، ويحتفظ بما تحل محله</translation>
    </message>
    <message>
        <source>The backups&apos; folder %1 is missing.</source>
        <translation>مجلد النسخ الاحتياطية %1 مفقود.</translation>
    </message>
</context>
<context>
    <name>BackupSchedule</name>
    <message>
        <source>Backups can be from an hour to a week apart.</source>
        <translation>الفاصل بين النسخ الاحتياطية من ساعة إلى أسبوع.</translation>
    </message>
    <message>
        <source>Keep from 1 to %1 backups.</source>
        <translation>عدد النسخ الاحتياطية المحتفظ بها من 1 إلى %1.</translation>
    </message>
</context>
<context>
    <name>BackupWording</name>
    <message>
        <source>Scheduled</source>
        <translation>مجدولة</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>يدوية</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>قبل ترقية</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>قبل استعادة</translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>كل %Ln يوم</numerusform>
            <numerusform>كل يوم</numerusform>
            <numerusform>كل يومين</numerusform>
            <numerusform>كل %Ln أيام</numerusform>
            <numerusform>كل %Ln يومًا</numerusform>
            <numerusform>كل %Ln يوم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>كل %Ln ساعة</numerusform>
            <numerusform>كل ساعة</numerusform>
            <numerusform>كل ساعتين</numerusform>
            <numerusform>كل %Ln ساعات</numerusform>
            <numerusform>كل %Ln ساعة</numerusform>
            <numerusform>كل %Ln ساعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>كل %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>قبل %Ln يوم</numerusform>
            <numerusform>قبل يوم واحد</numerusform>
            <numerusform>قبل يومين</numerusform>
            <numerusform>قبل %Ln أيام</numerusform>
            <numerusform>قبل %Ln يومًا</numerusform>
            <numerusform>قبل %Ln يوم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>قبل %Ln ساعة</numerusform>
            <numerusform>قبل ساعة واحدة</numerusform>
            <numerusform>قبل ساعتين</numerusform>
            <numerusform>قبل %Ln ساعات</numerusform>
            <numerusform>قبل %Ln ساعة</numerusform>
            <numerusform>قبل %Ln ساعة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Checking the copy</source>
        <translation>جارٍ فحص النسخة</translation>
    </message>
    <message>
        <source>Saving the backup</source>
        <translation>جارٍ حفظ النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>The backup was interrupted, and nothing was saved.</source>
        <translation>قوطع النسخ الاحتياطي، ولم يُحفظ شيء.</translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation>جارٍ نسخ مساحة العمل</translation>
    </message>
    <message>
        <source>A backup is a file. Name one.</source>
        <translation>النسخة الاحتياطية ملف. حدد ملفًا.</translation>
    </message>
    <message>
        <source>%1 is part of the workspace itself. Name another file.</source>
        <translation>الملف %1 جزء من مساحة العمل نفسها. حدد ملفًا آخر.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Name one.</source>
        <translation>المسار %1 ليس ملفًا عاديًا. حدد ملفًا عاديًا.</translation>
    </message>
    <message>
        <source>%1 is a database that is in use, or was not closed. Name another file.</source>
        <translation>الملف %1 قاعدة بيانات قيد الاستخدام أو لم تُغلق. حدد ملفًا آخر.</translation>
    </message>
    <message>
        <source>%1 already exists. Name another file, or add --replace.</source>
        <translation>الملف %1 موجود بالفعل. حدد ملفًا آخر، أو أضف --replace.</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>جارٍ نسخ %1</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>لا تحتوي %1 على %2.</translation>
    </message>
    <message>
        <source>The last backup failed. %1</source>
        <translation>فشل آخر نسخ احتياطي. %1</translation>
    </message>
    <message>
        <source>The last backup&apos;s records do not agree, so the older ones are all kept. %1</source>
        <translation>سجلات آخر نسخة احتياطية غير متطابقة، لذا يُحتفظ بكل النسخ الأقدم. %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>تتعذر قراءة %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation>تتعذر كتابة %1. %2</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>مجلده غير موجود.</translation>
    </message>
    <message>
        <source>It needs %1, and its disk has %2 free.</source>
        <translation>يحتاج إلى %1، والمتاح على قرصه %2.</translation>
    </message>
    <message>
        <source>The copy is damaged: %1.</source>
        <translation>النسخة تالفة: %1.</translation>
    </message>
    <message>
        <source>%1 is not a folder that Tiffin can write in.</source>
        <translation>المسار %1 ليس مجلدًا يستطيع Tiffin الكتابة فيه.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>يتعذر إنشاء المجلد %1.</translation>
    </message>
    <message>
        <source>The backups&apos; folder %1 is missing.</source>
        <translation>مجلد النسخ الاحتياطية %1 مفقود.</translation>
    </message>
    <message>
        <source>There is no room for it. Free some space on its disk, or raise the quota.</source>
        <translation>لا توجد مساحة كافية له. حرّر بعض المساحة على قرصه أو ارفع الحصة.</translation>
    </message>
</context>
<context>
    <name>BillRows</name>
    <message>
        <source>Dish</source>
        <translation>الطبق</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>المقعد</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>المبلغ</translation>
    </message>
    <message>
        <source>Comped</source>
        <translation>ضيافة</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>معلّق</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>لم يُقدَّم</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>المجموع الفرعي</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Discount, %1</source>
        <translation>الخصم، %1</translation>
    </message>
    <message>
        <source>Service, %1</source>
        <translation>الخدمة، %1</translation>
    </message>
    <message>
        <source>Includes %1 tax on %2</source>
        <translation>يشمل ضريبة %1 على %2</translation>
    </message>
    <message>
        <source>Tax, %1 of %2</source>
        <translation>الضريبة، %1 من %2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>الإكراميات</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>المسترد</translation>
    </message>
</context>
<context>
    <name>Bills</name>
    <message>
        <source>Part %1 has no dish.</source>
        <translation>لا طبق في الجزء %1.</translation>
    </message>
    <message>
        <source>One of the dishes is not charged on this bill.</source>
        <translation>أحد الأطباق غير محتسب في هذه الفاتورة.</translation>
    </message>
    <message>
        <source>A share of %1 must be from 1 to 999.</source>
        <translation>يجب أن يكون النصيب من %1 من 1 إلى 999.</translation>
    </message>
    <message>
        <source>Nobody pays for %1 yet.</source>
        <translation>لا أحد يدفع ثمن %1 بعد.</translation>
    </message>
    <message>
        <source>A bill has from 1 to %1 parts.</source>
        <translation>عدد أجزاء الفاتورة من 1 إلى %1.</translation>
    </message>
    <message>
        <source>Part of this bill is paid, so the rest can only be split equally or go to one payer.</source>
        <translation>دُفع جزء من هذه الفاتورة، فلا يمكن إلا تقسيم الباقي بالتساوي أو تحميله لدافع واحد.</translation>
    </message>
    <message>
        <source>The bill&apos;s total is too large.</source>
        <translation>إجمالي الفاتورة كبير جدًا.</translation>
    </message>
    <message>
        <source>There is no such bill.</source>
        <translation>هذه الفاتورة غير موجودة.</translation>
    </message>
    <message>
        <source>This bill has already been paid.</source>
        <translation>دُفعت هذه الفاتورة بالفعل.</translation>
    </message>
    <message>
        <source>A manager has withdrawn this bill. Look at the table again.</source>
        <translation>سحب مدير هذه الفاتورة. راجع الطاولة مجددًا.</translation>
    </message>
    <message>
        <source>Someone else has just split this bill. Look at its parts again.</source>
        <translation>قسّم شخص آخر هذه الفاتورة للتو. راجع أجزاءها مجددًا.</translation>
    </message>
    <message>
        <source>This bill has no part %1.</source>
        <translation>ليس في هذه الفاتورة جزء %1.</translation>
    </message>
    <message>
        <source>The amount must be above nothing and at most %1. Anything more is a tip.</source>
        <translation>يجب أن يكون المبلغ أكبر من صفر ولا يتجاوز %1. ما زاد فهو إكرامية.</translation>
    </message>
    <message>
        <source>A discount of more than 25% needs a manager.</source>
        <translation>الخصم الذي يتجاوز 25٪ يحتاج إلى مدير.</translation>
    </message>
    <message>
        <source>Give the discount as a rate or as an amount, not as both.</source>
        <translation>حدد الخصم نسبةً أو مبلغًا، لا كليهما.</translation>
    </message>
    <message>
        <source>The discount is more than the dishes cost.</source>
        <translation>الخصم أكبر من ثمن الأطباق.</translation>
    </message>
    <message>
        <source>Part of this bill is paid. Undo its payments first.</source>
        <translation>دُفع جزء من هذه الفاتورة. تراجع عن دفعاتها أولًا.</translation>
    </message>
    <message>
        <source>%1 has not been served, so cancel it instead.</source>
        <translation>لم يُقدَّم %1، فألغه بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>%1 is already comped.</source>
        <translation>الطبق %1 ضيافة بالفعل.</translation>
    </message>
    <message>
        <source>%1 is not comped.</source>
        <translation>الطبق %1 ليس ضيافة.</translation>
    </message>
    <message>
        <source>The quantity of %1 must be from 1 to %2.</source>
        <translation>يجب أن تكون كمية %1 من 1 إلى %2.</translation>
    </message>
    <message>
        <source>Table %1 has had nothing to pay for.</source>
        <translation>ليس على الطاولة %1 ما تدفعه.</translation>
    </message>
    <message>
        <source>%1 has not been served. Serve or cancel it first.</source>
        <translation>لم يُقدَّم %1. قدّمه أو ألغه أولًا.</translation>
    </message>
    <message>
        <source>%1 has already marked part %2 paid.</source>
        <translation>سبق أن سجّل %1 دفع الجزء %2.</translation>
    </message>
    <message>
        <source>This bill is not wholly paid. Undo the payment and take it again.</source>
        <translation>لم تُدفع هذه الفاتورة بالكامل. تراجع عن الدفعة وحصّلها مجددًا.</translation>
    </message>
    <message>
        <source>Part %1 is not paid.</source>
        <translation>الجزء %1 غير مدفوع.</translation>
    </message>
    <message>
        <source>With that tip, more would have been refunded than was paid.</source>
        <translation>بهذه الإكرامية يصبح المسترد أكثر من المدفوع.</translation>
    </message>
    <message>
        <source>There is no such item.</source>
        <translation>هذا الصنف غير موجود.</translation>
    </message>
    <message>
        <source>Only a bill that is wholly paid can be refunded.</source>
        <translation>لا استرداد إلا من فاتورة مدفوعة بالكامل.</translation>
    </message>
    <message>
        <source>The dishes of table %1 have just changed. Look at the bill again.</source>
        <translation>تغيّرت أطباق الطاولة %1 للتو. راجع الفاتورة مجددًا.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>The date must be a day such as 2026-12-24.</source>
        <translation>يجب أن يكون التاريخ يومًا مثل 2026-12-24.</translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation>هذه المنطقة غير موجودة.</translation>
    </message>
</context>
<context>
    <name>Bookings</name>
    <message>
        <source>A booking is for 1 to 99 guests.</source>
        <translation>الحجز لعدد من 1 إلى 99 ضيفًا.</translation>
    </message>
    <message>
        <source>A booking lasts from 15 minutes to 12 hours.</source>
        <translation>مدة الحجز من 15 دقيقة إلى 12 ساعة.</translation>
    </message>
    <message>
        <source>That time has passed.</source>
        <translation>مضى هذا الوقت.</translation>
    </message>
    <message>
        <source>A booking can be made up to a year ahead.</source>
        <translation>يمكن الحجز قبل سنة على الأكثر.</translation>
    </message>
    <message>
        <source>A booking needs a name.</source>
        <translation>يلزم للحجز اسم.</translation>
    </message>
    <message>
        <source>The booking&apos;s phone number is not a whole one.</source>
        <translation>رقم هاتف الحجز غير كامل.</translation>
    </message>
    <message>
        <source>No table for %1 is free at that time. Try another time, or name a smaller table and join another to it on arrival.</source>
        <translation>لا طاولة شاغرة تسع %1 في ذلك الوقت. جرّب وقتًا آخر، أو حدد طاولة أصغر وضم إليها أخرى عند الوصول.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>هذه الطاولة غير موجودة.</translation>
    </message>
    <message>
        <source>Table %1 is already booked at that time.</source>
        <translation>الطاولة %1 محجوزة بالفعل في ذلك الوقت.</translation>
    </message>
    <message>
        <source>There is no such booking.</source>
        <translation>هذا الحجز غير موجود.</translation>
    </message>
    <message>
        <source>That booking has lapsed.</source>
        <translation>سقط هذا الحجز.</translation>
    </message>
    <message>
        <source>That booking&apos;s party has been seated.</source>
        <translation>تم إجلاس مجموعة هذا الحجز.</translation>
    </message>
    <message>
        <source>That booking was cancelled.</source>
        <translation>أُلغي هذا الحجز.</translation>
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
        <translation>استراحة حتى %1</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>في الوردية</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>خارج الوردية</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>A certificate could not be made: %1</source>
        <translation>تعذر إنشاء شهادة: %1</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>تتعذر قراءة %1: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are not a PEM certificate and its unencrypted key: %3</source>
        <translation>الملفان %1 و%2 ليسا شهادة PEM ومفتاحها غير المشفر: %3</translation>
    </message>
    <message>
        <source>The certificate cannot be kept in %1: %2.</source>
        <translation>يتعذر حفظ الشهادة في %1: %2.</translation>
    </message>
</context>
<context>
    <name>ChangedDay</name>
    <message>
        <source>Demand can fall by up to 90% or rise by up to 300%.</source>
        <translation>يمكن أن ينخفض حجم الطلب حتى 90٪ أو يرتفع حتى 300٪.</translation>
    </message>
    <message>
        <source>At most 20,000 couriers can be added.</source>
        <translation>يمكن إضافة 20 ألف مندوب على الأكثر.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n courier(s) worked on that day, so no more can be taken away.</source>
        <translation>
            <numerusform>لم يعمل في ذلك اليوم إلا %Ln مندوب، فلا يمكن إنقاص أكثر من ذلك.</numerusform>
            <numerusform>لم يعمل في ذلك اليوم إلا مندوب واحد، فلا يمكن إنقاص أكثر من ذلك.</numerusform>
            <numerusform>لم يعمل في ذلك اليوم إلا مندوبان، فلا يمكن إنقاص أكثر من ذلك.</numerusform>
            <numerusform>لم يعمل في ذلك اليوم إلا %Ln مندوبين، فلا يمكن إنقاص أكثر من ذلك.</numerusform>
            <numerusform>لم يعمل في ذلك اليوم إلا %Ln مندوبًا، فلا يمكن إنقاص أكثر من ذلك.</numerusform>
            <numerusform>لم يعمل في ذلك اليوم إلا %Ln مندوب، فلا يمكن إنقاص أكثر من ذلك.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>an order&apos;s status is not its last move</source>
        <translation>حالة طلب لا تطابق آخر انتقال له</translation>
    </message>
    <message>
        <source>an order made a move that follows from none of its others</source>
        <translation>انتقل طلب انتقالًا لا يتبع أيًا من انتقالاته الأخرى</translation>
    </message>
    <message>
        <source>an order&apos;s closing time does not match its status</source>
        <translation>وقت إغلاق طلب لا يطابق حالته</translation>
    </message>
    <message>
        <source>an order&apos;s total is not its receipt&apos;s</source>
        <translation>إجمالي طلب لا يطابق إيصاله</translation>
    </message>
    <message>
        <source>a condition has no timer to end it</source>
        <translation>ظرف بلا مؤقت ينهيه</translation>
    </message>
    <message>
        <source>an order has no details</source>
        <translation>طلب بلا تفاصيل</translation>
    </message>
    <message>
        <source>an order&apos;s courier is not its live assignment&apos;s</source>
        <translation>مندوب طلب لا يطابق إسناده الحالي</translation>
    </message>
    <message>
        <source>a line of an accepted order has no ticket</source>
        <translation>بند في طلب مقبول بلا تذكرة</translation>
    </message>
    <message>
        <source>an order&apos;s recall does not match its tickets</source>
        <translation>استدعاء طلب لا يطابق تذاكره</translation>
    </message>
    <message>
        <source>an order&apos;s ticket is held with no timer to release it</source>
        <translation>تذكرة طلب معلّقة بلا مؤقت يطلقها</translation>
    </message>
    <message>
        <source>an order has left the kitchen with a ticket still open</source>
        <translation>خرج طلب من المطبخ وله تذكرة ما زالت مفتوحة</translation>
    </message>
    <message>
        <source>a visit has a table after its end, or none before it</source>
        <translation>زيارة لها طاولة بعد نهايتها، أو بلا طاولة قبلها</translation>
    </message>
    <message>
        <source>an item is outstanding with no live ticket, or after its visit&apos;s end</source>
        <translation>صنف لم يُقدَّم وليست له تذكرة قائمة، أو بقي بعد نهاية زيارته</translation>
    </message>
    <message>
        <source>a booking would never lapse</source>
        <translation>حجز لن يسقط أبدًا</translation>
    </message>
    <message>
        <source>an order sends again one that did not fail</source>
        <translation>طلب يعيد إرسال طلب لم يتعذّر توصيله</translation>
    </message>
    <message>
        <source>an open offer has no deadline</source>
        <translation>عرض مفتوح بلا مهلة</translation>
    </message>
    <message>
        <source>a restaurant&apos;s rating is not that of its reviews</source>
        <translation>تقييم مطعم لا يطابق تقييمات عملائه</translation>
    </message>
    <message>
        <source>an order&apos;s adjustments do not fit its total or what was paid</source>
        <translation>تعديلات طلب لا تتفق مع إجماليه أو مع ما دُفع</translation>
    </message>
    <message>
        <source>a bill does not add up</source>
        <translation>فاتورة لا يستقيم مجموعها</translation>
    </message>
    <message>
        <source>a restaurant&apos;s balance of points is not the sum of its entries</source>
        <translation>رصيد نقاط مطعم لا يساوي مجموع قيوده</translation>
    </message>
    <message>
        <source>the street map cannot be read</source>
        <translation>تتعذر قراءة خريطة الشوارع</translation>
    </message>
    <message>
        <source>a zone&apos;s bounds are not those of its outline</source>
        <translation>إطار منطقة لا يطابق حدودها</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>في %1: %2.</translation>
    </message>
    <message>
        <source>%1 (%2 in all, the first with id %3)</source>
        <translation>%1 (العدد %2، أولها بالمعرّف %3)</translation>
    </message>
    <message>
        <source>a row of %1 is beyond their counter</source>
        <translation>صف في %1 يتجاوز عدّاده</translation>
    </message>
    <message>
        <source>an order&apos;s receipt does not add up</source>
        <translation>إيصال طلب لا يستقيم مجموعه</translation>
    </message>
    <message>
        <source>a route holds more at once than its courier can carry</source>
        <translation>مسار يحمل في وقت واحد أكثر من سعة مندوبه</translation>
    </message>
    <message>
        <source>an order&apos;s stops are not those on its courier&apos;s route</source>
        <translation>محطات طلب لا تطابق ما على مسار مندوبه</translation>
    </message>
    <message>
        <source>event %1 is missing from the log</source>
        <translation>الحدث %1 مفقود من السجل</translation>
    </message>
    <message>
        <source>the log ends at event %1 and its counter at %2</source>
        <translation>ينتهي السجل عند الحدث %1 وعدّاده عند %2</translation>
    </message>
    <message>
        <source>the last checkpoints do not give the live rows</source>
        <translation>آخر نقاط الحفظ لا تعطي الصفوف الحالية</translation>
    </message>
    <message>
        <source>a live row of %1 is not what the log says</source>
        <translation>صف حالي في %1 لا يطابق السجل</translation>
    </message>
    <message>
        <source>The database is damaged: %1.</source>
        <translation>قاعدة البيانات تالفة: %1.</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>ملف SQLite أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>Check only this city</source>
        <translation>فحص هذه المدينة فقط</translation>
    </message>
    <message>
        <source>Print the report as one JSON object</source>
        <translation>طباعة التقرير في كائن JSON واحد</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>حدد قاعدة البيانات بالخيار --db.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is sound. Cities: %2, orders: %3, events: %4.</source>
        <translation>قاعدة البيانات %1 سليمة. المدن: %2، الطلبات: %3، الأحداث: %4.</translation>
    </message>
    <message>
        <source>Not every city was checked. Nothing is amiss in those that were.</source>
        <translation>لم تُفحص كل المدن. لا خلل فيما فُحص منها.</translation>
    </message>
    <message>
        <source>%1 failed the check; restore whatever is damaged from a backup.</source>
        <translation>لم تجتز %1 الفحص؛ استعد ما تلف من نسخة احتياطية.</translation>
    </message>
    <message>
        <source>Verifies a database, and recomputes all that it stores twice</source>
        <translation>يتحقق من قاعدة بيانات، ويعيد حساب كل ما تخزنه مرتين</translation>
    </message>
</context>
<context>
    <name>Cities</name>
    <message>
        <source>The setting %1 must be above zero.</source>
        <translation>يجب أن يكون الإعداد %1 أكبر من صفر.</translation>
    </message>
    <message>
        <source>The setting %1 cannot be negative.</source>
        <translation>لا يمكن أن يكون الإعداد %1 سالبًا.</translation>
    </message>
    <message>
        <source>The setting trail_days must be from 0 to 3650.</source>
        <translation>يجب أن يكون الإعداد trail_days من 0 إلى 3650.</translation>
    </message>
    <message>
        <source>A city needs a name.</source>
        <translation>يلزم للمدينة اسم.</translation>
    </message>
    <message>
        <source>%1 is not a time zone; use a name such as Europe/Helsinki.</source>
        <translation>القيمة %1 ليست منطقة زمنية؛ استخدم اسمًا مثل Europe/Helsinki.</translation>
    </message>
    <message>
        <source>A city needs a currency.</source>
        <translation>يلزم للمدينة عملة.</translation>
    </message>
    <message>
        <source>%1 is not a currency code; use one of ISO 4217, such as EUR or JPY.</source>
        <translation>القيمة %1 ليست رمز عملة؛ استخدم أحد رموز ISO 4217، مثل EUR أو JPY.</translation>
    </message>
    <message>
        <source>%1 is not a country code; use two letters such as FI.</source>
        <translation>القيمة %1 ليست رمز بلد؛ استخدم حرفين مثل FI.</translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation>Tiffin</translation>
    </message>
    <message>
        <source>The planner</source>
        <translation>المخطِّط</translation>
    </message>
    <message>
        <source>An administrator</source>
        <translation>أحد المسؤولين</translation>
    </message>
    <message>
        <source>The dispatcher at the main console</source>
        <translation>منسق اللوحة الرئيسية</translation>
    </message>
    <message>
        <source>The restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>The courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>The customer</source>
        <translation>العميل</translation>
    </message>
</context>
<context>
    <name>CityCommands</name>
    <message>
        <source>The workspace: a SQLite file or a postgresql:// URL</source>
        <translation>مساحة العمل: ملف SQLite أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>المدينة، إن كان في مساحة العمل عدة مدن</translation>
    </message>
    <message>
        <source>Name the database with --%1.</source>
        <translation>حدد قاعدة البيانات بالخيار --%1.</translation>
    </message>
    <message>
        <source>running, planned by %1</source>
        <translation>قيد التشغيل، يخطط لها %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>قيد التشغيل</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>being moved</source>
        <translation>قيد النقل</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>يتعذر الوصول</translation>
    </message>
    <message>
        <source>no server</source>
        <translation>بلا خادم</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is stopped, and no server runs it. Start it with tiffin start.</source>
        <translation>المدينة %1 متوقفة، ولا يشغّلها أي خادم. شغّلها بالأمر tiffin start.</translation>
    </message>
    <message>
        <source>%1 may run. The workspace&apos;s servers take it up by themselves.</source>
        <translation>يمكن تشغيل %1. تتولاها خوادم مساحة العمل تلقائيًا.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (المعرّف %2)</translation>
    </message>
    <message>
        <source>Now in</source>
        <translation>مكانها الآن</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>تم التحقق</translation>
    </message>
    <message>
        <source>%1 rows in %2 tables</source>
        <translation>الصفوف: %1، الجداول: %2</translation>
    </message>
    <message>
        <source>Log digest</source>
        <translation>بصمة السجل</translation>
    </message>
    <message>
        <source>It now belongs to that database&apos;s workspace, so name that with --db.</source>
        <translation>صارت تتبع مساحة عمل قاعدة البيانات تلك، فحددها بالخيار --db.</translation>
    </message>
    <message>
        <source>Its id was taken there. Its keys still work, but links with city=%1 need city=%2.</source>
        <translation>كان معرّفها مستخدمًا هناك. ما زالت مفاتيحها تعمل، لكن الروابط التي فيها city=%1 تحتاج إلى city=%2.</translation>
    </message>
    <message>
        <source>Its old rows stay sealed in %1 until you run tiffin sweep on that.</source>
        <translation>تبقى صفوفها القديمة مقفلة في %1 حتى تشغّل عليها tiffin sweep.</translation>
    </message>
    <message>
        <source>It is still stopped. Start it with tiffin start --city %1.</source>
        <translation>ما زالت متوقفة. شغّلها بالأمر tiffin start --city %1.</translation>
    </message>
    <message>
        <source>The new address is now the route of %1.</source>
        <translation>صار العنوان الجديد هو طريق الوصول إلى %1.</translation>
    </message>
    <message>
        <source>%1 is now the home of %2, so name that with --db.</source>
        <translation>أصبحت %1 مقر %2، فحددها بالخيار --db.</translation>
    </message>
    <message>
        <source>No move has left a copy here.</source>
        <translation>لم يترك أي نقل نسخة هنا.</translation>
    </message>
    <message>
        <source>Removed the old rows of %1.</source>
        <translation>أُزيلت الصفوف القديمة للمدينة %1.</translation>
    </message>
    <message>
        <source>Lists a workspace&apos;s cities, their states and their databases</source>
        <translation>يسرد مدن مساحة العمل وحالاتها وقواعد بياناتها</translation>
    </message>
    <message>
        <source>Print the list as one JSON object</source>
        <translation>طباعة القائمة في كائن JSON واحد</translation>
    </message>
    <message>
        <source>Stops one city, while the servers go on with the others</source>
        <translation>يوقف مدينة واحدة، وتواصل الخوادم تشغيل البقية</translation>
    </message>
    <message>
        <source>Lets a stopped city run again</source>
        <translation>يسمح بتشغيل مدينة متوقفة من جديد</translation>
    </message>
    <message>
        <source>Moves a stopped city to another database, and verifies the copy</source>
        <translation>ينقل مدينة متوقفة إلى قاعدة بيانات أخرى، ويتحقق من النسخة</translation>
    </message>
    <message>
        <source>A postgresql:// URL, or a SQLite file, made if it is missing</source>
        <translation>عنوان postgresql://، أو ملف SQLite يُنشأ إن لم يوجد</translation>
    </message>
    <message>
        <source>Print what was moved as one JSON object</source>
        <translation>طباعة ما نُقل في كائن JSON واحد</translation>
    </message>
    <message>
        <source>Tells a workspace the new address or password of one of its databases</source>
        <translation>يبلغ مساحة العمل بعنوان جديد أو كلمة مرور جديدة لإحدى قواعد بياناتها</translation>
    </message>
    <message>
        <source>Where that database is now reached</source>
        <translation>العنوان الحالي لقاعدة البيانات تلك</translation>
    </message>
    <message>
        <source>Makes the shard that holds all a workspace&apos;s cities its home</source>
        <translation>يجعل الجزء الذي يضم كل مدن مساحة العمل مقرًا لها</translation>
    </message>
    <message>
        <source>The shard to which every city has moved</source>
        <translation>الجزء الذي نُقلت إليه كل المدن</translation>
    </message>
    <message>
        <source>Removes the old rows that moves have left in a database</source>
        <translation>يزيل الصفوف القديمة التي تركها النقل في قاعدة بيانات</translation>
    </message>
    <message>
        <source>The database that a city has left</source>
        <translation>قاعدة البيانات التي غادرتها مدينة</translation>
    </message>
</context>
<context>
    <name>CityDetails</name>
    <message>
        <source>A city&apos;s name and country can be changed only while it is in its workspace&apos;s home database. Move it there first.</source>
        <translation>لا يمكن تغيير اسم المدينة ودولتها إلا وهي في قاعدة البيانات المقر لمساحة عملها. انقلها إليها أولًا.</translation>
    </message>
</context>
<context>
    <name>CityGate</name>
    <message>
        <source>%1 This may or may not have been done.</source>
        <translation>%1 ربما نُفّذ هذا وربما لم يُنفَّذ.</translation>
    </message>
</context>
<context>
    <name>CityMove</name>
    <message>
        <source>Handing the city over</source>
        <translation>جارٍ تسليم المدينة</translation>
    </message>
    <message>
        <source>Retiring the source</source>
        <translation>جارٍ إخراج المصدر من الخدمة</translation>
    </message>
    <message>
        <source>The move was interrupted. Run it again to finish it.</source>
        <translation>قوطع النقل. شغّله مجددًا لإتمامه.</translation>
    </message>
    <message>
        <source>%1 is running, or is already being moved. Stop it first with tiffin stop --city %2.</source>
        <translation>المدينة %1 قيد التشغيل أو قيد النقل بالفعل. أوقفها أولًا بالأمر tiffin stop --city %2.</translation>
    </message>
    <message>
        <source>%1 is a copy of the database that %2 is in. Name another.</source>
        <translation>قاعدة البيانات %1 نسخة من التي فيها %2. حدد غيرها.</translation>
    </message>
    <message>
        <source>%1 has been handed over to %2. Finish that move first.</source>
        <translation>سُلّمت %1 إلى %2. أتمم ذلك النقل أولًا.</translation>
    </message>
    <message>
        <source>Sealing the city</source>
        <translation>جارٍ إقفال المدينة</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>لا تحتوي %1 على %2.</translation>
    </message>
    <message>
        <source>%1 holds the old copy of another city with the id %2. Remove it with tiffin sweep, or name another database.</source>
        <translation>تحتوي %1 على النسخة القديمة لمدينة أخرى بالمعرّف %2. أزلها بالأمر tiffin sweep، أو حدد قاعدة بيانات أخرى.</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>جارٍ نسخ %1</translation>
    </message>
    <message>
        <source>In %1, the table %2 is not what was copied (rows: %3, copied: %4).</source>
        <translation>في %1، لا يطابق الجدول %2 ما نُسخ (الصفوف: %3، المنسوخ: %4).</translation>
    </message>
    <message>
        <source>%1 was not moved, and stays where it is. %2</source>
        <translation>لم تُنقل %1، وتبقى في مكانها. %2</translation>
    </message>
    <message>
        <source>Comparing the copy</source>
        <translation>جارٍ مقارنة النسخة</translation>
    </message>
    <message>
        <source>The log of its copy differs.</source>
        <translation>سجل نسختها مختلف.</translation>
    </message>
    <message>
        <source>Checking the copy</source>
        <translation>جارٍ فحص النسخة</translation>
    </message>
    <message>
        <source>Its copy fails tiffin check. %1</source>
        <translation>لم تجتز نسختها tiffin check. %1</translation>
    </message>
    <message>
        <source>It was started meanwhile.</source>
        <translation>شُغّلت في هذه الأثناء.</translation>
    </message>
    <message>
        <source>Taking the copy into use</source>
        <translation>جارٍ وضع النسخة في الخدمة</translation>
    </message>
    <message>
        <source>Switching the route</source>
        <translation>جارٍ تحويل طريق الوصول</translation>
    </message>
</context>
<context>
    <name>CityReports</name>
    <message>
        <source>This report has no table &quot;%1&quot;. It has %2.</source>
        <translation>ليس في هذا التقرير جدول «%1». فيه %2.</translation>
    </message>
</context>
<context>
    <name>CityUpkeep</name>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>لا تحتوي %1 على %2.</translation>
    </message>
    <message>
        <source>%1 is marked as stopped, but a server has not let go of it yet.</source>
        <translation>المدينة %1 مسجلة متوقفة، لكن أحد الخوادم لم يتركها بعد.</translation>
    </message>
    <message>
        <source>Its database does not answer.</source>
        <translation>قاعدة بياناتها لا تستجيب.</translation>
    </message>
    <message>
        <source>No route leads to the database at %1. To put a city there, use tiffin move.</source>
        <translation>لا طريق وصول يؤدي إلى قاعدة البيانات في %1. لوضع مدينة هناك، استخدم tiffin move.</translation>
    </message>
    <message>
        <source>%1 was not checked. %2</source>
        <translation>لم تُفحص %1. %2</translation>
    </message>
    <message>
        <source>%1 is in another database. Move it there first, with tiffin move.</source>
        <translation>توجد %1 في قاعدة بيانات أخرى. انقلها إلى هناك أولًا بالأمر tiffin move.</translation>
    </message>
    <message>
        <source>%1 is running. Close every console and server of the workspace first.</source>
        <translation>المدينة %1 قيد التشغيل. أغلق أولًا كل لوحات التحكم والخوادم في مساحة العمل.</translation>
    </message>
</context>
<context>
    <name>ClosingWords</name>
    <message>
        <source>Sales</source>
        <translation>المبيعات</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>المدفوعات</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>الضريبة</translation>
    </message>
    <message>
        <source>Voids and comps</source>
        <translation>الشطب والضيافة</translation>
    </message>
    <message>
        <source>Bills and orders</source>
        <translation>الفواتير والطلبات</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>الطعام والشراب</translation>
    </message>
    <message>
        <source>Discounts</source>
        <translation>الخصومات</translation>
    </message>
    <message>
        <source>Service charges</source>
        <translation>رسوم الخدمة</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>التغليف</translation>
    </message>
    <message>
        <source>Delivery fees</source>
        <translation>رسوم التوصيل</translation>
    </message>
    <message>
        <source>Tax added</source>
        <translation>الضريبة المضافة</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>الإكراميات</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>نقدًا</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>بطاقة</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>مدفوع مسبقًا</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>المحصّل</translation>
    </message>
    <message>
        <source>Of that, not supplied</source>
        <translation>منه مقابل ما لم يُقدَّم</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>الاستردادات</translation>
    </message>
    <message>
        <source>After refunds</source>
        <translation>بعد الاسترداد</translation>
    </message>
    <message>
        <source>Portions voided</source>
        <translation>الحصص المشطوبة</translation>
    </message>
    <message>
        <source>Value of voids</source>
        <translation>قيمة المشطوب</translation>
    </message>
    <message>
        <source>Portions comped</source>
        <translation>حصص الضيافة</translation>
    </message>
    <message>
        <source>Value of comps</source>
        <translation>قيمة الضيافة</translation>
    </message>
    <message>
        <source>Orders cancelled</source>
        <translation>الطلبات الملغاة</translation>
    </message>
    <message>
        <source>Value cancelled</source>
        <translation>قيمة الملغى</translation>
    </message>
    <message>
        <source>Not charged</source>
        <translation>غير محتسب</translation>
    </message>
    <message>
        <source>Net sales at %1</source>
        <translation>صافي المبيعات بنسبة %1</translation>
    </message>
    <message>
        <source>Tax at %1</source>
        <translation>الضريبة بنسبة %1</translation>
    </message>
    <message>
        <source>All tax</source>
        <translation>إجمالي الضريبة</translation>
    </message>
    <message>
        <source>Dine-in</source>
        <translation>محلي</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>توصيل</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>استلام ذاتي</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%Ln طاولة</numerusform>
            <numerusform>طاولة واحدة</numerusform>
            <numerusform>طاولتان</numerusform>
            <numerusform>%Ln طاولات</numerusform>
            <numerusform>%Ln طاولة</numerusform>
            <numerusform>%Ln طاولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message>
        <source>Still open, and not counted: %1</source>
        <translation>ما زال مفتوحًا ولم يُحتسب: %1</translation>
    </message>
    <message>
        <source>Closing report %1</source>
        <translation>تقرير الإغلاق %1</translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation>تقرير الإغلاق</translation>
    </message>
    <message>
        <source>From %1 to %2 the next day</source>
        <translation>من %1 إلى %2 من اليوم التالي</translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>Each line of a closed road needs two points or more.</source>
        <translation>يلزم لكل خط من الطريق المغلق نقطتان أو أكثر.</translation>
    </message>
    <message>
        <source>Say which road is closed, in the field roads.</source>
        <translation>حدد الطريق المغلق في الحقل roads.</translation>
    </message>
    <message>
        <source>One closure can cover at most 100 km of road, in 10,000 points.</source>
        <translation>يغطي الإغلاق الواحد 100 كم من الطرق على الأكثر، في 10000 نقطة.</translation>
    </message>
    <message>
        <source>Quotes can be lengthened by 1 to 180 minutes.</source>
        <translation>يمكن إطالة المدد المعلنة من دقيقة إلى 180 دقيقة.</translation>
    </message>
    <message>
        <source>Travel can be slowed by 1 to 100 percent.</source>
        <translation>يمكن إبطاء التنقل بنسبة من 1 إلى 100 بالمئة.</translation>
    </message>
    <message>
        <source>The delivery radius must be at least 100 metres.</source>
        <translation>يجب ألا يقل نطاق التوصيل عن 100 متر.</translation>
    </message>
    <message>
        <source>There is no such condition.</source>
        <translation>هذا الظرف غير موجود.</translation>
    </message>
    <message>
        <source>That condition has already ended.</source>
        <translation>انتهى هذا الظرف بالفعل.</translation>
    </message>
    <message>
        <source>The end must be in the next 30 days.</source>
        <translation>يجب أن تكون النهاية خلال 30 يومًا.</translation>
    </message>
    <message>
        <source>Give the cause in at most 60 characters.</source>
        <translation>اذكر السبب في 60 حرفًا على الأكثر.</translation>
    </message>
    <message>
        <source>At most 200 roads can be closed at once.</source>
        <translation>يمكن إغلاق 200 طريق على الأكثر في وقت واحد.</translation>
    </message>
</context>
<context>
    <name>ConsoleCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL (default: the last one opened)</source>
        <translation>ملف SQLite أو عنوان postgresql:// (الافتراضي: آخر ما فُتح)</translation>
    </message>
    <message>
        <source>Another computer&apos;s address or pairing link, in place of a workspace. Several, with commas between, stand in for each other</source>
        <translation>عنوان حاسوب آخر أو رابط إقرانه، بدل مساحة العمل. العناوين المتعددة المفصولة بفواصل ينوب بعضها عن بعض</translation>
    </message>
    <message>
        <source>The city to show first, where the workspace has several</source>
        <translation>المدينة التي تُعرض أولًا، إن كان في مساحة العمل عدة مدن</translation>
    </message>
    <message>
        <source>The first view: dispatch (the default), fleet, restaurant, kitchen, dining, manage or insights</source>
        <translation>الشاشة الأولى: dispatch (الافتراضي) أو fleet أو restaurant أو kitchen أو dining أو manage أو insights</translation>
    </message>
    <message>
        <source>dark or light (default: the one last chosen)</source>
        <translation>المظهر: dark أو light (الافتراضي: آخر ما اختير)</translation>
    </message>
    <message>
        <source>Keep trying a --db that cannot be opened yet</source>
        <translation>مواصلة المحاولة مع --db التي يتعذر فتحها بعد</translation>
    </message>
    <message>
        <source>Begin at the welcome page</source>
        <translation>البدء من صفحة الترحيب</translation>
    </message>
    <message>
        <source>There is no workspace at %1. A new one can be saved there.</source>
        <translation>لا مساحة عمل في %1. يمكن حفظ واحدة جديدة هناك.</translation>
    </message>
    <message>
        <source>--city needs --db or --connect.</source>
        <translation>يحتاج الخيار --city إلى --db أو --connect.</translation>
    </message>
    <message>
        <source>--wait needs --db. With --connect the console always waits.</source>
        <translation>يحتاج الخيار --wait إلى --db. مع --connect تنتظر لوحة التحكم دائمًا.</translation>
    </message>
    <message>
        <source>Give --db or --connect, not both.</source>
        <translation>حدد --db أو --connect، لا كليهما.</translation>
    </message>
    <message>
        <source>--redis needs --db.</source>
        <translation>يحتاج الخيار --redis إلى --db.</translation>
    </message>
    <message>
        <source>There is no display for the console; see tiffin --help for the commands that need none.</source>
        <translation>لا شاشة عرض للوحة التحكم؛ راجع tiffin --help للأوامر التي لا تحتاج إليها.</translation>
    </message>
    <message>
        <source>Opens the console on a real workspace, as tiffin does with no command</source>
        <translation>يفتح لوحة التحكم على مساحة عمل حقيقية، كما يفعل tiffin دون أمر</translation>
    </message>
</context>
<context>
    <name>Cooking</name>
    <message>
        <source>%1 has just moved to another table. Try again.</source>
        <translation>نُقل %1 إلى طاولة أخرى للتو. حاول مجددًا.</translation>
    </message>
    <message>
        <source>No ticket is waiting at this station.</source>
        <translation>لا تذكرة تنتظر في هذا القسم.</translation>
    </message>
    <message>
        <source>The kitchen is already at work on this order.</source>
        <translation>بدأ المطبخ العمل على هذا الطلب بالفعل.</translation>
    </message>
    <message>
        <source>This station still has a ticket for %1. Choose the station that takes over.</source>
        <translation>ما زالت في هذا القسم تذكرة للطبق %1. اختر القسم الذي يحل محله.</translation>
    </message>
    <message>
        <source>The kitchen has no ticket for %1.</source>
        <translation>ليس في المطبخ تذكرة للطبق %1.</translation>
    </message>
    <message>
        <source>%1 is already being made again.</source>
        <translation>يُعاد تحضير %1 بالفعل.</translation>
    </message>
</context>
<context>
    <name>CopyField</name>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>There is no such dish.</source>
        <translation>هذا الطبق غير موجود.</translation>
    </message>
</context>
<context>
    <name>CourierFields</name>
    <message>
        <source>No limit</source>
        <translation>بلا حد</translation>
    </message>
</context>
<context>
    <name>CourierMessages</name>
    <message>
        <source>There is no such message.</source>
        <translation>هذه الرسالة غير موجودة.</translation>
    </message>
</context>
<context>
    <name>CourierNews</name>
    <message>
        <source>The address of order %1 has changed.</source>
        <translation>تغيّر عنوان الطلب %1.</translation>
    </message>
    <message>
        <source>The notes of order %1 have changed.</source>
        <translation>تغيّرت ملاحظات الطلب %1.</translation>
    </message>
    <message>
        <source>The time of order %1 has changed.</source>
        <translation>تغيّر وقت الطلب %1.</translation>
    </message>
    <message numerus="yes">
        <source>Stay where you are. %1 is coming for %n order(s): %2.</source>
        <translation>
            <numerusform>ابقَ في مكانك. سيأتي %1 لأخذ %Ln طلب: %2.</numerusform>
            <numerusform>ابقَ في مكانك. سيأتي %1 لأخذ طلب واحد: %2.</numerusform>
            <numerusform>ابقَ في مكانك. سيأتي %1 لأخذ طلبين: %2.</numerusform>
            <numerusform>ابقَ في مكانك. سيأتي %1 لأخذ %Ln طلبات: %2.</numerusform>
            <numerusform>ابقَ في مكانك. سيأتي %1 لأخذ %Ln طلبًا: %2.</numerusform>
            <numerusform>ابقَ في مكانك. سيأتي %1 لأخذ %Ln طلب: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First ride to %1 and take over %n order(s): %2.</source>
        <translation>
            <numerusform>توجّه أولًا إلى %1 وتسلّم منه حمولة من %Ln طلب: %2.</numerusform>
            <numerusform>توجّه أولًا إلى %1 وتسلّم منه حمولة من طلب واحد: %2.</numerusform>
            <numerusform>توجّه أولًا إلى %1 وتسلّم منه حمولة من طلبين: %2.</numerusform>
            <numerusform>توجّه أولًا إلى %1 وتسلّم منه حمولة من %Ln طلبات: %2.</numerusform>
            <numerusform>توجّه أولًا إلى %1 وتسلّم منه حمولة من %Ln طلبًا: %2.</numerusform>
            <numerusform>توجّه أولًا إلى %1 وتسلّم منه حمولة من %Ln طلب: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>When your bag is otherwise empty, take order %1 back to %2.</source>
        <translation>حين تفرغ حقيبتك مما سواه، أرجع الطلب %1 إلى %2.</translation>
    </message>
</context>
<context>
    <name>CourierWork</name>
    <message>
        <source>This offer has already been answered.</source>
        <translation>سبق الرد على هذا العرض.</translation>
    </message>
    <message>
        <source>This offer was withdrawn.</source>
        <translation>سُحب هذا العرض.</translation>
    </message>
    <message>
        <source>This offer has lapsed.</source>
        <translation>انتهت مهلة هذا العرض.</translation>
    </message>
    <message>
        <source>There is no such offer.</source>
        <translation>هذا العرض غير موجود.</translation>
    </message>
    <message>
        <source>This order is not in your open pool.</source>
        <translation>هذا الطلب ليس في قائمتك المفتوحة.</translation>
    </message>
    <message>
        <source>You are too far from this order to take it.</source>
        <translation>أنت أبعد من أن تأخذ هذا الطلب.</translation>
    </message>
</context>
<context>
    <name>Couriers</name>
    <message>
        <source>A courier needs a name.</source>
        <translation>يلزم للمندوب اسم.</translation>
    </message>
    <message>
        <source>A courier must be able to carry at least one order.</source>
        <translation>يجب أن يتسع المندوب لطلب واحد على الأقل.</translation>
    </message>
    <message>
        <source>A courier can act only for themselves.</source>
        <translation>لا يتصرف المندوب إلا عن نفسه.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>هذا المندوب غير موجود.</translation>
    </message>
    <message>
        <source>%1 is no longer a courier here.</source>
        <translation>لم يعد %1 مندوبًا هنا.</translation>
    </message>
    <message>
        <source>%1 is to carry %2 orders at once. Lower the capacity after that trip.</source>
        <translation>سيحمل %1 طلبات عددها %2 معًا. خفّض السعة بعد تلك الرحلة.</translation>
    </message>
    <message>
        <source>A vehicle&apos;s label has %1 characters at most.</source>
        <translation>الحد الأقصى لأحرف تسمية المركبة %1.</translation>
    </message>
    <message>
        <source>%1 has the vehicle %2.</source>
        <translation>المركبة %2 لدى %1.</translation>
    </message>
    <message>
        <source>%1 still has order #%2. Finish it or give it to someone else first.</source>
        <translation>ما زال الطلب #%2 مع %1. أنهِه أو أسنده إلى غيره أولًا.</translation>
    </message>
</context>
<context>
    <name>Credentials</name>
    <message>
        <source>A password needs 8 to 200 characters.</source>
        <translation>يجب أن تكون كلمة المرور من 8 إلى 200 حرف.</translation>
    </message>
    <message>
        <source>There is too little memory to keep a password.</source>
        <translation>الذاكرة لا تكفي لحفظ كلمة مرور.</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>A quotation mark on line %1 is not closed at the end of its cell, so it takes in the lines after it. Remove it, or save the file again from a spreadsheet.</source>
        <translation>علامة اقتباس في السطر %1 لم تُغلق في نهاية خليتها، فشملت الأسطر التالية. أزلها، أو احفظ الملف مجددًا من برنامج جداول بيانات.</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>جارٍ قراءة الملف</translation>
    </message>
</context>
<context>
    <name>CustomerHistory</name>
    <message>
        <source>This is not a whole phone number. Start a foreign one with + and its country code.</source>
        <translation>هذا ليس رقم هاتف كاملًا. ابدأ الرقم الأجنبي بعلامة + ورمز بلده.</translation>
    </message>
    <message>
        <source>The field cursor must be the next of an earlier page.</source>
        <translation>يجب أن يكون الحقل cursor قيمة next من صفحة سابقة.</translation>
    </message>
    <message>
        <source>There is no such customer.</source>
        <translation>هذا العميل غير موجود.</translation>
    </message>
</context>
<context>
    <name>Customers</name>
    <message>
        <source>The customer needs a name.</source>
        <translation>يلزم للعميل اسم.</translation>
    </message>
    <message>
        <source>The customer&apos;s phone is not a whole phone number. Check its digits, and start a foreign one with + and its country code.</source>
        <translation>هاتف العميل ليس رقمًا كاملًا. تحقق من أرقامه، وابدأ الرقم الأجنبي بعلامة + ورمز بلده.</translation>
    </message>
    <message>
        <source>Another customer has that phone number. Search for it to find them.</source>
        <translation>رقم الهاتف هذا لعميل آخر. ابحث عن الرقم لتجده.</translation>
    </message>
    <message>
        <source>There is no such customer.</source>
        <translation>هذا العميل غير موجود.</translation>
    </message>
    <message>
        <source>An order needs the customer&apos;s name.</source>
        <translation>يلزم للطلب اسم العميل.</translation>
    </message>
</context>
<context>
    <name>DayReader</name>
    <message>
        <source>%1 is a file, but a recorded day is a folder of four files.</source>
        <translation>المسار %1 ملف، أما اليوم المسجل فمجلد من أربعة ملفات.</translation>
    </message>
    <message>
        <source>There is no folder %1 to read a recorded day from.</source>
        <translation>لا يوجد مجلد %1 لقراءة يوم مسجل منه.</translation>
    </message>
    <message>
        <source>the restaurant &quot;%1&quot; is not in restaurants.txt</source>
        <translation>المطعم «%1» ليس في restaurants.txt</translation>
    </message>
    <message>
        <source>the order %1 is ready before it is placed</source>
        <translation>الطلب %1 جاهز قبل تسجيله</translation>
    </message>
    <message>
        <source>the shift of %1 ends before it starts</source>
        <translation>وردية %1 تنتهي قبل بدايتها</translation>
    </message>
    <message>
        <source>a day has only one row of parameters</source>
        <translation>لليوم صف واحد فقط من المعاملات</translation>
    </message>
    <message>
        <source>the name is longer than 100 characters</source>
        <translation>الاسم أطول من 100 حرف</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name, which is one word other than 0</source>
        <translation>لا يصلح «%1» اسمًا، فالاسم كلمة واحدة غير 0</translation>
    </message>
    <message>
        <source>the name %1 is already used in this day</source>
        <translation>الاسم %1 مستخدم بالفعل في هذا اليوم</translation>
    </message>
</context>
<context>
    <name>DaySpan</name>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>هذا الأسبوع</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>آخر 7 أيام</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>آخر 30 يومًا</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>هذا الشهر</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>الشهر الماضي</translation>
    </message>
    <message>
        <source>Chosen days</source>
        <translation>أيام محددة</translation>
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
        <translation>لا صفوف في %1 تحت سطر العناوين.</translation>
    </message>
    <message>
        <source>%1 is missing, and a recorded day needs it.</source>
        <translation>الملف %1 مفقود، واليوم المسجل يحتاج إليه.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>المسار %1 ليس ملفًا يمكن قراءته.</translation>
    </message>
    <message>
        <source>%1 is over 256 MB, which is too large for a recorded day.</source>
        <translation>يتجاوز %1 حجم 256 ميغابايت، وهذا كبير جدًا ليوم مسجل.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>الملف %1 ليس ملفًا نصيًا.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>الملف %1 فارغ.</translation>
    </message>
    <message>
        <source>the header has no column &quot;%1&quot;</source>
        <translation>ليس في سطر العناوين عمود «%1»</translation>
    </message>
    <message>
        <source>the header has the column &quot;%1&quot; twice</source>
        <translation>يتكرر العمود «%1» في سطر العناوين</translation>
    </message>
    <message>
        <source>the row has more values than the header has columns</source>
        <translation>قيم الصف أكثر من أعمدة سطر العناوين</translation>
    </message>
    <message>
        <source>the row ends before the column &quot;%1&quot;</source>
        <translation>ينتهي الصف قبل العمود «%1»</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is empty</source>
        <translation>العمود «%1» فارغ</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a plain number such as 1234.5</source>
        <translation>قيمة %1 هي «%2»، وليست رقمًا عاديًا مثل 1234.5</translation>
    </message>
    <message>
        <source>%1 is %2, which is not between %3 and %4</source>
        <translation>قيمة %1 هي %2، وليست بين %3 و%4</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a whole number</source>
        <translation>قيمة %1 هي %2، وليست عددًا صحيحًا</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1، السطر %2: %3.</translation>
    </message>
    <message>
        <source>%1 has places such as %2, which must be metres with no mark between the thousands.</source>
        <translation>في %1 أماكن مثل %2، ويجب أن تكون بالأمتار دون فاصل آلاف.</translation>
    </message>
</context>
<context>
    <name>Deliveries</name>
    <message>
        <source>This webhook is off. Switch it on first.</source>
        <translation>خطاف الويب هذا متوقف. فعّله أولًا.</translation>
    </message>
    <message>
        <source>There is no such webhook.</source>
        <translation>خطاف الويب هذا غير موجود.</translation>
    </message>
</context>
<context>
    <name>DeliveryTerms</name>
    <message>
        <source>%1 Cause: %2.</source>
        <translation>%1 السبب: %2.</translation>
    </message>
    <message>
        <source>No deliveries are being taken until %1.</source>
        <translation>لا تُستقبل طلبات توصيل حتى %1.</translation>
    </message>
    <message>
        <source>No deliveries to or from %1 are being taken until %2.</source>
        <translation>لا تُستقبل طلبات توصيل من %1 أو إليها حتى %2.</translation>
    </message>
    <message>
        <source>Deliveries to %1 are paused until %2.</source>
        <translation>التوصيل إلى %1 متوقف حتى %2.</translation>
    </message>
    <message>
        <source>The drop-off is %1 from %2, which delivers within %3.</source>
        <translation>تبعد نقطة التسليم %1 عن %2، ونطاق توصيله %3.</translation>
    </message>
    <message>
        <source>The drop-off is %1 from %2, which delivers only within %3 until %4.</source>
        <translation>تبعد نقطة التسليم %1 عن %2، ونطاق توصيله %3 فقط حتى %4.</translation>
    </message>
    <message>
        <source>The least order for delivery to %1 is %2 %4. Add %3 %4 more.</source>
        <translation>الحد الأدنى للطلب للتوصيل إلى %1 هو %2 %4. أضف ما قيمته %3 %4.</translation>
    </message>
</context>
<context>
    <name>DemoCommand</name>
    <message>
        <source>How long orders arrive (default: for ever); a screenshot is taken then</source>
        <translation>مدة ورود الطلبات (الافتراضي: بلا نهاية)؛ تُلتقط صورة الشاشة بعدها</translation>
    </message>
    <message>
        <source>Simulated seconds to each real one (default 10)</source>
        <translation>ثواني المحاكاة لكل ثانية حقيقية (الافتراضي 10)</translation>
    </message>
    <message>
        <source>The first view: dispatch (the default), fleet, restaurant, kitchen, dining, manage or insights</source>
        <translation>الشاشة الأولى: dispatch (الافتراضي) أو fleet أو restaurant أو kitchen أو dining أو manage أو insights</translation>
    </message>
    <message>
        <source>dark or light (default: the one last chosen)</source>
        <translation>المظهر: dark أو light (الافتراضي: آخر ما اختير)</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768</source>
        <translation>حجم النافذة، مثل 1366x768</translation>
    </message>
    <message>
        <source>Run at full speed, save the window and exit</source>
        <translation>التشغيل بأقصى سرعة، ثم حفظ صورة النافذة والخروج</translation>
    </message>
    <message>
        <source>Open without the three simulated weeks before today</source>
        <translation>الفتح دون أسابيع المحاكاة الثلاثة السابقة لليوم</translation>
    </message>
    <message>
        <source>Simulate those weeks into a folder and exit</source>
        <translation>محاكاة تلك الأسابيع في مجلد ثم الخروج</translation>
    </message>
    <message>
        <source>--size takes a width and a height of at least 940x480, not &apos;%1&apos;.</source>
        <translation>يأخذ الخيار --size عرضًا وارتفاعًا لا يقلان عن 940x480، وليس &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>تعذرت كتابة %1: %2.</translation>
    </message>
    <message>
        <source>There is no display; use --screenshot, or tiffin simulate.</source>
        <translation>لا شاشة عرض؛ استخدم --screenshot أو tiffin simulate.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist.</source>
        <translation>تتعذر كتابة %1: مجلده غير موجود.</translation>
    </message>
    <message>
        <source>Opens the console on a simulated city</source>
        <translation>يفتح لوحة التحكم على مدينة محاكاة</translation>
    </message>
</context>
<context>
    <name>DemoHistory</name>
    <message>
        <source>Simulating the demo&apos;s earlier weeks</source>
        <translation>جارٍ محاكاة الأسابيع السابقة للعرض التجريبي</translation>
    </message>
    <message>
        <source>Stopped. Nothing was kept.</source>
        <translation>تم الإيقاف. لم يُحفظ شيء.</translation>
    </message>
    <message>
        <source>A recorded day and a city of over 1,000 couriers or restaurants have no earlier weeks.</source>
        <translation>لا أسابيع سابقة ليوم مسجل، ولا لمدينة فيها أكثر من 1000 مندوب أو مطعم.</translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation>تتعذر الكتابة إلى %1.</translation>
    </message>
    <message>
        <source>Cannot copy the demo&apos;s earlier weeks to %1: %2.</source>
        <translation>يتعذر نسخ الأسابيع السابقة للعرض التجريبي إلى %1: %2.</translation>
    </message>
</context>
<context>
    <name>DiningWords</name>
    <message>
        <source>Table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%Ln ضيف</numerusform>
            <numerusform>ضيف واحد</numerusform>
            <numerusform>ضيفان</numerusform>
            <numerusform>%Ln ضيوف</numerusform>
            <numerusform>%Ln ضيفًا</numerusform>
            <numerusform>%Ln ضيف</numerusform>
        </translation>
    </message>
    <message>
        <source>At once</source>
        <translation>فورًا</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>المرحلة %1</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>الطاولة كلها</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>المقعد %1</translation>
    </message>
    <message>
        <source>The guest changed their mind</source>
        <translation>غيّر الضيف رأيه</translation>
    </message>
    <message>
        <source>Entered by mistake</source>
        <translation>أُدخل بالخطأ</translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation>نفاد المخزون</translation>
    </message>
    <message>
        <source>Took too long</source>
        <translation>استغرق وقتًا طويلًا</translation>
    </message>
    <message>
        <source>Not good enough</source>
        <translation>دون المستوى</translation>
    </message>
    <message>
        <source>Goodwill</source>
        <translation>مجاملة</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>سبب آخر</translation>
    </message>
    <message>
        <source>Name erased</source>
        <translation>مُحي الاسم</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>شاغرة</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>محجوزة</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>مشغولة</translation>
    </message>
    <message>
        <source>Billing</source>
        <translation>قيد الدفع</translation>
    </message>
    <message>
        <source>Cleaning</source>
        <translation>قيد التنظيف</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>نداء</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>الفاتورة</translation>
    </message>
    <message>
        <source>To fire</source>
        <translation>للبدء</translation>
    </message>
    <message>
        <source>Seated</source>
        <translation>جلسوا</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>طلبوا</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>تم التقديم</translation>
    </message>
    <message>
        <source>Booked for %1</source>
        <translation>محجوزة لموعد %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>till %1</source>
        <translation>حتى %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>ملغى</translation>
    </message>
    <message>
        <source>Remake</source>
        <translation>إعادة تحضير</translation>
    </message>
    <message>
        <source>Comped</source>
        <translation>ضيافة</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>معلّق</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>قيد الطهي</translation>
    </message>
    <message>
        <source>Rushed</source>
        <translation>مستعجل</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>أُرسل</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>by the guests</source>
        <translation>من الضيوف</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>متأخر %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
</context>
<context>
    <name>Directory</name>
    <message>
        <source>%1 still has order #%2. Finish or cancel its orders first; pausing it stops new ones.</source>
        <translation>ما زال لدى %1 الطلب #%2. أنهِ طلباته أو ألغها أولًا؛ وإيقافه مؤقتًا يمنع الطلبات الجديدة.</translation>
    </message>
    <message>
        <source>%1 is in order #%2, which is not finished. Mark it sold out for now, and remove it afterwards.</source>
        <translation>الطبق %1 ضمن الطلب #%2 الذي لم ينتهِ. سجّل نفاده الآن، وأزله لاحقًا.</translation>
    </message>
    <message>
        <source>A table that has not paid has %1. Mark it sold out for now, and remove it afterwards.</source>
        <translation>الطبق %1 على طاولة لم تدفع بعد. سجّل نفاده الآن، وأزله لاحقًا.</translation>
    </message>
</context>
<context>
    <name>DispatchHistory</name>
    <message>
        <source>The limit must be from 1 to 1,000.</source>
        <translation>يجب أن يكون الحد من 1 إلى 1000.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
</context>
<context>
    <name>Dispatching</name>
    <message>
        <source>Name at least one order.</source>
        <translation>حدد طلبًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>It is too late to undo that. %1</source>
        <translation>فات أوان التراجع عن ذلك. %1</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>Cannot open the display; check DISPLAY, or use tiffin simulate, which needs none.</source>
        <translation>يتعذر فتح شاشة العرض؛ تحقق من DISPLAY، أو استخدم tiffin simulate الذي لا يحتاج إليها.</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>That key was already used for another request.</source>
        <translation>استُخدم هذا المفتاح من قبل لعملية أخرى.</translation>
    </message>
    <message>
        <source>That was done already, and its secret is shown only once.</source>
        <translation>نُفّذ ذلك من قبل، ولا يظهر سره إلا مرة واحدة.</translation>
    </message>
    <message>
        <source>The role %1 may not send %2.</source>
        <translation>لا يجوز للدور %1 إرسال %2.</translation>
    </message>
    <message>
        <source>This engine does not know %1.</source>
        <translation>لا يعرف هذا المحرك %1.</translation>
    </message>
    <message>
        <source>A command needs a key of 1 to 255 characters.</source>
        <translation>يلزم للأمر مفتاح من 1 إلى 255 حرفًا.</translation>
    </message>
    <message>
        <source>Another server plans for this city now.</source>
        <translation>يخطط خادم آخر لهذه المدينة الآن.</translation>
    </message>
</context>
<context>
    <name>Doorstep</name>
    <message>
        <source>This order is not on your route.</source>
        <translation>هذا الطلب ليس على مسارك.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Order %1 has not failed, so it cannot be sent again.</source>
        <translation>لم يتعذّر توصيل الطلب %1، فلا يمكن إعادة إرساله.</translation>
    </message>
    <message>
        <source>%1 was first, and has sent order %2 again as order %3.</source>
        <translation>سبقك %1 وأعاد إرسال الطلب %2 برقم %3.</translation>
    </message>
    <message>
        <source>The customer of order %1 has been erased.</source>
        <translation>مُحيت بيانات عميل الطلب %1.</translation>
    </message>
    <message>
        <source>That is another day, which numbers its orders afresh. Cancel this order and take a new one.</source>
        <translation>هذا يوم آخر، يبدأ ترقيم طلباته من جديد. ألغِ هذا الطلب وسجّل طلبًا جديدًا.</translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it has no address.</source>
        <translation>الطلب %1 استلام ذاتي، فلا عنوان له.</translation>
    </message>
    <message>
        <source>The drop-off is not a latitude and longitude.</source>
        <translation>نقطة التسليم ليست خط عرض وخط طول.</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>%1 past its due time</source>
        <translation>بعد موعده بمقدار %1</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>بلا مندوب</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>كان %1</translation>
    </message>
    <message>
        <source>Gets a courier</source>
        <translation>يحصل على مندوب</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>an arrival before and after</comment>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>Effect on arrivals</source>
        <translation>الأثر على أوقات الوصول</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>It is UTF-8, but line %1 is in another encoding. Type that line&apos;s accents again, and save the file as UTF-8.</source>
        <translation>الملف بترميز UTF-8، لكن السطر %1 بترميز آخر. أعد كتابة الحروف الخاصة في ذلك السطر، واحفظ الملف بترميز UTF-8.</translation>
    </message>
    <message>
        <source>There is no encoding named %1. Try windows-1252 or UTF-8.</source>
        <translation>لا يوجد ترميز باسم %1. جرّب windows-1252 أو UTF-8.</translation>
    </message>
</context>
<context>
    <name>Exhibits</name>
    <message>
        <source>So far · %1 before</source>
        <translation>حتى الآن | سابقًا %1</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>كما كان</translation>
    </message>
    <message>
        <source>↑ from %1</source>
        <translation>↑ من %1</translation>
    </message>
    <message>
        <source>↓ from %1</source>
        <translation>↓ من %1</translation>
    </message>
    <message>
        <source>Middle %1%</source>
        <translation>الوسطى %1٪</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the ends of a spread</comment>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the first and the last hour</comment>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1: the highest</source>
        <translation>%1: الأعلى</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>restaurants, menu, couriers, orders, settlements or ledger; or delivery-report, stages-report, fleet-report, estimates-report, restaurants-report, couriers-report or overrides-report</source>
        <translation>إحدى القيم restaurants أو menu أو couriers أو orders أو settlements أو ledger؛ أو delivery-report أو stages-report أو fleet-report أو estimates-report أو restaurants-report أو couriers-report أو overrides-report</translation>
    </message>
    <message>
        <source>The file to write, ending in .csv or .xlsx</source>
        <translation>الملف المراد كتابته، بالامتداد .csv أو .xlsx</translation>
    </message>
    <message>
        <source>Only this restaurant&apos;s dishes or orders</source>
        <translation>أطباق هذا المطعم أو طلباته فقط</translation>
    </message>
    <message>
        <source>Only orders placed or settlements made from this day on, such as 2026-12-01</source>
        <translation>الطلبات أو التسويات من هذا اليوم فصاعدًا فقط، مثل 2026-12-01</translation>
    </message>
    <message>
        <source>Print the file&apos;s name and its number of rows as one JSON object</source>
        <translation>طباعة اسم الملف وعدد صفوفه في كائن JSON واحد</translation>
    </message>
    <message>
        <source>--since takes a date such as 2026-12-01.</source>
        <translation>يأخذ الخيار --since تاريخًا مثل 2026-12-01.</translation>
    </message>
    <message>
        <source>No restaurant is named &quot;%1&quot;.</source>
        <translation>لا مطعم باسم «%1».</translation>
    </message>
    <message>
        <source>Several restaurants are named &quot;%1&quot;. Add a comma and the address.</source>
        <translation>عدة مطاعم تحمل الاسم «%1». أضف فاصلة ثم العنوان.</translation>
    </message>
    <message>
        <source>--since is for orders, settlements and the ledger.</source>
        <translation>الخيار --since للطلبات والتسويات ودفتر القيود.</translation>
    </message>
    <message>
        <source>KIND is restaurants, menu, couriers, orders, settlements, ledger or a report such as delivery-report, not &apos;%1&apos;.</source>
        <translation>قيمة KIND هي restaurants أو menu أو couriers أو orders أو settlements أو ledger أو تقرير مثل delivery-report، وليست &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--restaurant is for a menu or orders.</source>
        <translation>الخيار --restaurant لقائمة الطعام أو الطلبات.</translation>
    </message>
    <message>
        <source>Name the file with --out.</source>
        <translation>حدد الملف بالخيار --out.</translation>
    </message>
    <message>
        <source>--out names the database itself.</source>
        <translation>يشير الخيار --out إلى قاعدة البيانات نفسها.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>تمت كتابة %Ln صف في %1.</numerusform>
            <numerusform>تمت كتابة صف واحد في %1.</numerusform>
            <numerusform>تمت كتابة صفين في %1.</numerusform>
            <numerusform>تمت كتابة %Ln صفوف في %1.</numerusform>
            <numerusform>تمت كتابة %Ln صفًا في %1.</numerusform>
            <numerusform>تمت كتابة %Ln صف في %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes restaurants, a menu, couriers, orders, couriers&apos; pay or a report as CSV or XLSX</source>
        <translation>يكتب المطاعم أو قائمة طعام أو المندوبين أو الطلبات أو أجور المندوبين أو تقريرًا بصيغة CSV أو XLSX</translation>
    </message>
    <message>
        <source>--%1: several are named &quot;%2&quot;. Give one of the ids %3.</source>
        <translation>الخيار --%1: أكثر من واحد يحمل الاسم «%2». حدد أحد المعرّفات %3.</translation>
    </message>
    <message>
        <source>--%1: none is named &quot;%2&quot;.</source>
        <translation>الخيار --%1: لا شيء يحمل الاسم «%2».</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-12-01.</source>
        <translation>يأخذ الخيار --%1 تاريخًا مثل 2026-12-01.</translation>
    </message>
    <message>
        <source>--hours takes two hours of the day, such as 11-14.</source>
        <translation>يأخذ الخيار --hours ساعتين من اليوم، مثل 11-14.</translation>
    </message>
    <message>
        <source>A report&apos;s last day (default today, and --since a week before)</source>
        <translation>آخر يوم في التقرير (الافتراضي اليوم، و--since قبله بأسبوع)</translation>
    </message>
    <message>
        <source>Only these hours of a report&apos;s days, such as 11-14</source>
        <translation>هذه الساعات فقط من أيام التقرير، مثل 11-14</translation>
    </message>
    <message>
        <source>Only this zone&apos;s orders in a report</source>
        <translation>طلبات هذه المنطقة فقط في التقرير</translation>
    </message>
    <message>
        <source>Only this courier&apos;s orders in a report</source>
        <translation>طلبات هذا المندوب فقط في التقرير</translation>
    </message>
    <message>
        <source>One of a report&apos;s tables, or figures (default: all in a workbook, the first in a CSV file)</source>
        <translation>أحد جداول التقرير، أو figures (الافتراضي: كلها في المصنف، والأول في ملف CSV)</translation>
    </message>
    <message>
        <source>--%1 is for reports.</source>
        <translation>الخيار --%1 للتقارير.</translation>
    </message>
    <message>
        <source>The reports are %1, not &apos;%2&apos;.</source>
        <translation>التقارير هي %1، وليس &apos;%2&apos;.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>A restaurant can export only its own menu and orders.</source>
        <translation>لا يصدّر المطعم إلا قائمة طعامه وطلباته.</translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation>يجب أن يكون الحد من 1 إلى %1.</translation>
    </message>
    <message>
        <source>That cursor is not one that this list gave.</source>
        <translation>هذا المؤشر لم يصدر عن هذه القائمة.</translation>
    </message>
</context>
<context>
    <name>FailedDeliveries</name>
    <message>
        <source>Order %1 has not left its restaurant.</source>
        <translation>لم يغادر الطلب %1 مطعمه.</translation>
    </message>
    <message>
        <source>%1 was first, and has sent order %2 back.</source>
        <translation>سبقك %1 وأرجع الطلب %2.</translation>
    </message>
    <message>
        <source>Order %1 is still with %2. It can go back once it has been taken over.</source>
        <translation>ما زال الطلب %1 مع %2. يمكن إرجاعه بعد نقل الحمولة.</translation>
    </message>
    <message>
        <source>Name at least one order.</source>
        <translation>حدد طلبًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>An order is named twice.</source>
        <translation>ذُكر أحد الطلبات مرتين.</translation>
    </message>
</context>
<context>
    <name>FleetCheck</name>
    <message>
        <source>a courier&apos;s balance is not the sum of their entries</source>
        <translation>رصيد مندوب لا يساوي مجموع قيوده</translation>
    </message>
    <message>
        <source>a settlement is not the sum of its entries</source>
        <translation>تسوية لا تساوي مجموع قيودها</translation>
    </message>
    <message>
        <source>the cash booked for an order is not what was due at its door</source>
        <translation>النقد المقيد لطلب لا يطابق المستحق عند بابه</translation>
    </message>
    <message>
        <source>the tip booked for an order is not its receipt&apos;s</source>
        <translation>الإكرامية المقيدة لطلب لا تطابق إيصاله</translation>
    </message>
    <message>
        <source>a courier was paid for an order that was never picked up</source>
        <translation>تقاضى مندوب أجرًا عن طلب لم يُستلم قط</translation>
    </message>
    <message>
        <source>a courier&apos;s shift is not the one on record</source>
        <translation>وردية مندوب لا تطابق المسجلة</translation>
    </message>
    <message>
        <source>the search index does not match an order</source>
        <translation>فهرس البحث لا يطابق أحد الطلبات</translation>
    </message>
    <message>
        <source>the search index does not match a customer</source>
        <translation>فهرس البحث لا يطابق أحد العملاء</translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an order</source>
        <translation>أرشيف التقارير لا يطابق أحد الطلبات</translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an order&apos;s offers</source>
        <translation>أرشيف التقارير لا يطابق عروض أحد الطلبات</translation>
    </message>
    <message>
        <source>the reports&apos; archive does not match an entry of the ledger</source>
        <translation>أرشيف التقارير لا يطابق قيدًا في دفتر القيود</translation>
    </message>
</context>
<context>
    <name>Floor</name>
    <message>
        <source>There is no such table.</source>
        <translation>هذه الطاولة غير موجودة.</translation>
    </message>
    <message>
        <source>Table %1 already has a party.</source>
        <translation>على الطاولة %1 مجموعة بالفعل.</translation>
    </message>
    <message>
        <source>Table %1 is reserved for another party.</source>
        <translation>الطاولة %1 محجوزة لمجموعة أخرى.</translation>
    </message>
    <message>
        <source>Table %1 is being cleaned. Mark it ready first.</source>
        <translation>الطاولة %1 قيد التنظيف. سجّل جاهزيتها أولًا.</translation>
    </message>
    <message>
        <source>Table %1 still has a party.</source>
        <translation>ما زالت على الطاولة %1 مجموعة.</translation>
    </message>
    <message>
        <source>Table %1 is ready already.</source>
        <translation>الطاولة %1 جاهزة بالفعل.</translation>
    </message>
</context>
<context>
    <name>FloorPlanRules</name>
    <message>
        <source>A table needs a name of up to 12 characters, with no plus sign.</source>
        <translation>يلزم للطاولة اسم لا يتجاوز 12 حرفًا، بلا علامة زائد.</translation>
    </message>
    <message>
        <source>An area&apos;s name can have up to 40 characters.</source>
        <translation>لا يتجاوز اسم القاعة 40 حرفًا.</translation>
    </message>
    <message>
        <source>Table %1 must have from 1 to 99 seats.</source>
        <translation>يجب أن يكون للطاولة %1 من 1 إلى 99 مقعدًا.</translation>
    </message>
    <message>
        <source>Table %1 must be at least 2 squares each way, and lie within the plan&apos;s 120 by 120.</source>
        <translation>يجب ألا تقل الطاولة %1 عن مربعين في كل اتجاه، وأن تقع ضمن المخطط البالغ 120 في 120.</translation>
    </message>
    <message>
        <source>A restaurant can have up to 500 tables.</source>
        <translation>الحد الأقصى للمطعم 500 طاولة.</translation>
    </message>
    <message>
        <source>Two tables are called %1.</source>
        <translation>طاولتان تحملان الاسم %1.</translation>
    </message>
    <message>
        <source>Tables %1 and %2 overlap.</source>
        <translation>الطاولتان %1 و%2 متداخلتان.</translation>
    </message>
    <message>
        <source>One of the tables is not on this floor plan.</source>
        <translation>إحدى الطاولات ليست في مخطط الصالة هذا.</translation>
    </message>
    <message>
        <source>Table %1 has a party, so it cannot be removed yet.</source>
        <translation>على الطاولة %1 مجموعة، فلا يمكن إزالتها الآن.</translation>
    </message>
    <message>
        <source>Table %1 is booked. Move or cancel its bookings first.</source>
        <translation>الطاولة %1 محجوزة. انقل حجوزاتها أو ألغها أولًا.</translation>
    </message>
    <message>
        <source>Table %1 has a party, so it cannot be renamed yet.</source>
        <translation>على الطاولة %1 مجموعة، فلا يمكن تغيير اسمها الآن.</translation>
    </message>
</context>
<context>
    <name>Founding</name>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>تم الإلغاء. لم يُحفظ شيء.</translation>
    </message>
    <message>
        <source>Another city was being added. Try again.</source>
        <translation>كانت مدينة أخرى قيد الإضافة. حاول مجددًا.</translation>
    </message>
    <message>
        <source>%1 holds another workspace. To add to that, name it with --db.</source>
        <translation>تحتوي %1 على مساحة عمل أخرى. للإضافة إليها، حددها بالخيار --db.</translation>
    </message>
    <message>
        <source>Adding the restaurants</source>
        <translation>جارٍ إضافة المطاعم</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>استُبعد %1. %2</translation>
    </message>
    <message>
        <source>Saving the workspace</source>
        <translation>جارٍ حفظ مساحة العمل</translation>
    </message>
    <message>
        <source>A workspace needs a place to be saved.</source>
        <translation>يلزم لمساحة العمل مكان تُحفظ فيه.</translation>
    </message>
    <message>
        <source>Cannot save %1: its folder is read-only.</source>
        <translation>يتعذر حفظ %1: مجلده للقراءة فقط.</translation>
    </message>
    <message>
        <source>Cannot save %1: its folder does not exist.</source>
        <translation>يتعذر حفظ %1: مجلده غير موجود.</translation>
    </message>
    <message>
        <source>Saving the map</source>
        <translation>جارٍ حفظ الخريطة</translation>
    </message>
</context>
<context>
    <name>GeoJson</name>
    <message>
        <source>This is a shapefile, a GeoPackage or an archive. Export it as GeoJSON.</source>
        <translation>هذا ملف shapefile أو GeoPackage أو أرشيف. صدّره بصيغة GeoJSON.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>This is KML or other XML. Export it as GeoJSON.</source>
        <translation>هذا ملف KML أو XML آخر. صدّره بصيغة GeoJSON.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1 at line %2.</source>
        <translation>الملف ليس JSON صالحًا: %1 في السطر %2.</translation>
    </message>
    <message>
        <source>The file&apos;s coordinates are in %1. Export it again as WGS 84 (EPSG:4326).</source>
        <translation>إحداثيات الملف بنظام %1. صدّره مجددًا بنظام WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>This is TopoJSON or Esri JSON. Export it as GeoJSON.</source>
        <translation>هذا ملف TopoJSON أو Esri JSON. صدّره بصيغة GeoJSON.</translation>
    </message>
    <message>
        <source>This JSON is not GeoJSON: it has no type and no features.</source>
        <translation>ملف JSON هذا ليس GeoJSON: ليس فيه type ولا features.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2. Write one such as %3.</source>
        <translation>القيمة «%1» ليست مبلغًا بعملة %2. اكتب مبلغًا مثل %3.</translation>
    </message>
    <message>
        <source>Its amounts are in %1, and this city&apos;s are in %2.</source>
        <translation>مبالغه بعملة %1، ومبالغ هذه المدينة بعملة %2.</translation>
    </message>
    <message>
        <source>The dispatch mode &quot;%1&quot; is none of automatic, suggest_only and off.</source>
        <translation>وضع التوزيع «%1» ليس automatic ولا suggest_only ولا off.</translation>
    </message>
    <message>
        <source>Feature %1: %2</source>
        <translation>المعلم %1: %2</translation>
    </message>
    <message>
        <source>Feature %1 (%2): %3</source>
        <translation>المعلم %1 (%2): %3</translation>
    </message>
    <message>
        <source>Features %1 and %2 are both named %3. Rename one, or join them in a MultiPolygon.</source>
        <translation>المعلمان %1 و%2 يحملان الاسم %3. غيّر اسم أحدهما، أو ادمجهما في MultiPolygon.</translation>
    </message>
    <message>
        <source>The file has no Polygon or MultiPolygon. Points and lines cannot be zones.</source>
        <translation>ليس في الملف Polygon أو MultiPolygon. لا تصلح النقاط والخطوط مناطق.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n feature(s) with no polygon.</source>
        <translation>
            <numerusform>استُبعد %Ln معلم بلا مضلع.</numerusform>
            <numerusform>استُبعد معلم واحد بلا مضلع.</numerusform>
            <numerusform>استُبعد معلمان بلا مضلع.</numerusform>
            <numerusform>استُبعدت %Ln معالم بلا مضلع.</numerusform>
            <numerusform>استُبعد %Ln معلمًا بلا مضلع.</numerusform>
            <numerusform>استُبعد %Ln معلم بلا مضلع.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>تتعذر قراءة %1: %2.</translation>
    </message>
    <message>
        <source>The file is over 20 MB. Keep only this city&apos;s zones in it, and simplify them.</source>
        <translation>يتجاوز الملف 20 ميغابايت. أبقِ فيه مناطق هذه المدينة فقط، وبسّطها.</translation>
    </message>
</context>
<context>
    <name>GeoJsonShapes</name>
    <message>
        <source>Its coordinates are not nested as its type says. A Polygon is a list of rings, each a list of [longitude, latitude]; a MultiPolygon is a list of those.</source>
        <translation>إحداثياته غير متداخلة كما يقتضي نوعه. النوع Polygon قائمة حلقات، كل منها قائمة من [خط الطول، خط العرض]؛ وMultiPolygon قائمة من هذه المضلعات.</translation>
    </message>
    <message>
        <source>A coordinate is not a number: it is empty, or text in quotes.</source>
        <translation>إحدى الإحداثيات ليست رقمًا: فهي فارغة أو نص بين علامتي اقتباس.</translation>
    </message>
    <message>
        <source>%1 is not in degrees, so the file is probably projected. Export it again as WGS 84 (EPSG:4326).</source>
        <translation>القيمة %1 ليست بالدرجات، فالملف على الأرجح بإسقاط. صدّره مجددًا بنظام WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>%1 has its latitude first. GeoJSON puts the longitude first, so swap them.</source>
        <translation>يأتي خط العرض أولًا في %1. تضع صيغة GeoJSON خط الطول أولًا، فبدّل بينهما.</translation>
    </message>
    <message>
        <source>%1 is over 300 km from this city.</source>
        <translation>يبعد %1 أكثر من 300 كم عن هذه المدينة.</translation>
    </message>
    <message>
        <source>A hole lies outside its polygon. Separate parts belong in a MultiPolygon.</source>
        <translation>تقع فجوة خارج مضلعها. مكان الأجزاء المنفصلة هو MultiPolygon.</translation>
    </message>
    <message>
        <source>One polygon lies inside another. A hole comes after its outer ring, in the same polygon.</source>
        <translation>يقع مضلع داخل آخر. تأتي الفجوة بعد حلقتها الخارجية في المضلع نفسه.</translation>
    </message>
</context>
<context>
    <name>Ground</name>
    <message>
        <source>The database has no such city.</source>
        <translation>هذه المدينة غير موجودة في قاعدة البيانات.</translation>
    </message>
</context>
<context>
    <name>GuestLinkDialog</name>
    <message>
        <source>Guests at table %1</source>
        <translation>ضيوف الطاولة %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Their phones</source>
        <translation>هواتفهم</translation>
    </message>
    <message>
        <source>Paired tablets</source>
        <translation>الأجهزة اللوحية المقترنة</translation>
    </message>
    <message>
        <source>No tablet is paired</source>
        <translation>لا جهاز لوحي مقترن</translation>
    </message>
    <message>
        <source>Pair one to leave on the table.</source>
        <translation>اقرن جهازًا لتتركه على الطاولة.</translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation>إقران جهاز لوحي</translation>
    </message>
    <message>
        <source>Tablet %1</source>
        <translation>الجهاز اللوحي %1</translation>
    </message>
    <message>
        <source>This workspace is not shared, so no phone or tablet can reach it. An administrator can share it in the Manage view, under Sharing.</source>
        <translation>مساحة العمل هذه غير مشاركة، فلا يصل إليها أي هاتف أو جهاز لوحي. يمكن لمسؤول مشاركتها من «المشاركة» في شاشة الإدارة.</translation>
    </message>
    <message>
        <source>Seat a party here first. Each party gets a link of its own.</source>
        <translation>أجلس مجموعة هنا أولًا. لكل مجموعة رابط خاص بها.</translation>
    </message>
    <message>
        <source>Guests scan this to order, call a waiter and ask for the bill. It follows them to another table, and stops working when they have paid.</source>
        <translation>يمسح الضيوف هذا الرمز للطلب ونداء النادل وطلب الفاتورة. ينتقل معهم إلى أي طاولة أخرى، ويتوقف بعد الدفع.</translation>
    </message>
    <message>
        <source>A paired tablet orders for whoever is seated here, and can do nothing else.</source>
        <translation>يطلب الجهاز اللوحي المقترن لمن يجلس هنا، ولا يمكنه فعل شيء آخر.</translation>
    </message>
    <message>
        <source>Scan this with the tablet, or open %1 on it and type the code. It is good once, until %2.</source>
        <translation>امسح هذا بالجهاز اللوحي، أو افتح %1 عليه واكتب الرمز. يصلح مرة واحدة، حتى %2.</translation>
    </message>
    <message>
        <source>The table&apos;s tablet</source>
        <translation>الجهاز اللوحي للطاولة</translation>
    </message>
    <message>
        <source>Guests&apos; link</source>
        <translation>رابط الضيوف</translation>
    </message>
    <message>
        <source>Tablet</source>
        <translation>الجهاز اللوحي</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>وقت الإقران</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>إلغاء الإقران</translation>
    </message>
</context>
<context>
    <name>GuestRoutes</name>
    <message>
        <source>That party is no longer at this table, so nothing was sent.</source>
        <translation>لم تعد تلك المجموعة على هذه الطاولة، فلم يُرسل شيء.</translation>
    </message>
</context>
<context>
    <name>Guests</name>
    <message>
        <source>This link&apos;s visit is over.</source>
        <translation>انتهت زيارة هذا الرابط.</translation>
    </message>
    <message>
        <source>Your bill has been made. Ask a waiter to order more.</source>
        <translation>صدرت فاتورتك. لطلب المزيد، تحدث إلى النادل.</translation>
    </message>
</context>
<context>
    <name>Halts</name>
    <message>
        <source>%1 has left this database. If its move was interrupted, run tiffin move again.</source>
        <translation>غادرت %1 قاعدة البيانات هذه. إن كان نقلها قد قوطع فشغّل tiffin move مجددًا.</translation>
    </message>
    <message>
        <source>%1 is being moved to another database.</source>
        <translation>يجري نقل %1 إلى قاعدة بيانات أخرى.</translation>
    </message>
    <message>
        <source>%1 has been stopped.</source>
        <translation>أُوقفت %1.</translation>
    </message>
</context>
<context>
    <name>HistoryNotice</name>
    <message>
        <source>This city&apos;s last three weeks are ready, for reports, leaderboards and what-if.</source>
        <translation>الأسابيع الثلاثة الأخيرة لهذه المدينة جاهزة للتقارير ولوحات الصدارة و«ماذا لو».</translation>
    </message>
    <message>
        <source>Simulating this city&apos;s last three weeks, for reports and leaderboards: %1%</source>
        <translation>جارٍ محاكاة الأسابيع الثلاثة الأخيرة لهذه المدينة، للتقارير ولوحات الصدارة: %1٪</translation>
    </message>
    <message>
        <source>Start the demo again with them</source>
        <translation>إعادة تشغيل العرض التجريبي بها</translation>
    </message>
</context>
<context>
    <name>Hours</name>
    <message>
        <source>The field day must be a date, such as 2026-12-24.</source>
        <translation>يجب أن يكون الحقل day تاريخًا، مثل 2026-12-24.</translation>
    </message>
    <message>
        <source>“%1” is not a holiday. Write 2026-04-03, or 12-25 for every year.</source>
        <translation>القيمة «%1» ليست عطلة. اكتب 2026-04-03، أو 12-25 لكل سنة.</translation>
    </message>
    <message>
        <source>Closed for good</source>
        <translation>مغلق نهائيًا</translation>
    </message>
    <message>
        <source>Hours not understood</source>
        <translation>ساعات العمل غير مفهومة</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation>متوقف حتى %1</translation>
    </message>
    <message>
        <source>Closed until %1</source>
        <translation>مغلق حتى %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>مفتوح</translation>
    </message>
    <message>
        <source>Open until late</source>
        <translation>مفتوح حتى وقت متأخر</translation>
    </message>
    <message>
        <source>Open until %1</source>
        <translation>مفتوح حتى %1</translation>
    </message>
    <message>
        <source>A holiday needs its first and last day, written as 2026-12-24.</source>
        <translation>يلزم للعطلة يومها الأول والأخير، بصيغة 2026-12-24.</translation>
    </message>
    <message>
        <source>A holiday cannot end before it begins.</source>
        <translation>لا يمكن أن تنتهي العطلة قبل بدايتها.</translation>
    </message>
    <message>
        <source>A holiday that returns every year must be shorter than a year.</source>
        <translation>يجب أن تكون العطلة المتكررة سنويًا أقصر من سنة.</translation>
    </message>
    <message>
        <source>No month has a day %1.</source>
        <translation>ليس في أي شهر يوم %1.</translation>
    </message>
    <message>
        <source>A range that ends in %1 needs a year to start in, and no later one.</source>
        <translation>النطاق الذي ينتهي في %1 يحتاج إلى سنة بداية لا تأتي بعدها.</translation>
    </message>
    <message>
        <source>They name no days and no times.</source>
        <translation>لا تذكر أيامًا ولا أوقاتًا.</translation>
    </message>
    <message>
        <source>They say when it is closed, but not when it is open.</source>
        <translation>تذكر أوقات الإغلاق دون أوقات الفتح.</translation>
    </message>
    <message>
        <source>“%1” is a comment in place of hours.</source>
        <translation>النص «%1» تعليق وُضع مكان الساعات.</translation>
    </message>
    <message>
        <source>Hours after “||” are not worked out.</source>
        <translation>لا تُحسب الساعات الواردة بعد «||».</translation>
    </message>
    <message>
        <source>“%1” has no times.</source>
        <translation>لا أوقات في «%1».</translation>
    </message>
    <message>
        <source>“%1” names no days, so it would undo the hours before it.</source>
        <translation>لا يذكر «%1» أيامًا، فيلغي الساعات التي قبله.</translation>
    </message>
    <message>
        <source>“%1” gives the same days other hours. Put a comma between two spans of one day.</source>
        <translation>يحدد «%1» ساعات أخرى للأيام نفسها. ضع فاصلة بين فترتي اليوم الواحد.</translation>
    </message>
    <message>
        <source>“%1” needs a semicolon before it to replace those days&apos; hours, or a comma to add to them.</source>
        <translation>يحتاج «%1» قبله إلى فاصلة منقوطة ليحل محل ساعات تلك الأيام، أو إلى فاصلة ليُضاف إليها.</translation>
    </message>
    <message>
        <source>The days differ from one language to another. Use Mo, Tu, We, Th, Fr, Sa and Su.</source>
        <translation>تختلف هذه الأيام من لغة إلى أخرى. استخدم Mo وTu وWe وTh وFr وSa وSu.</translation>
    </message>
    <message>
        <source>They are longer than %1 characters.</source>
        <translation>يتجاوز عدد أحرفها %1.</translation>
    </message>
    <message>
        <source>%1 is not a time of day.</source>
        <translation>القيمة %1 ليست وقتًا من اليوم.</translation>
    </message>
    <message>
        <source>%1 has no closing time.</source>
        <translation>لا وقت إغلاق في %1.</translation>
    </message>
    <message>
        <source>%1 could be morning or evening. Use the 24-hour clock, as in 09:00-17:00.</source>
        <translation>قد يكون %1 صباحًا أو مساءً. استخدم نظام 24 ساعة، مثل 09:00-17:00.</translation>
    </message>
    <message>
        <source>%1 is not a span within 24 hours.</source>
        <translation>القيمة %1 ليست فترة ضمن 24 ساعة.</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>%1 until late</source>
        <translation>من %1 حتى وقت متأخر</translation>
    </message>
    <message>
        <source>%1 or later</source>
        <translation>%1 أو بعد ذلك</translation>
    </message>
    <message>
        <source>all day</source>
        <translation>طوال اليوم</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>كل يوم</translation>
    </message>
    <message>
        <source>1st %1</source>
        <translation>%1 الأول</translation>
    </message>
    <message>
        <source>2nd %1</source>
        <translation>%1 الثاني</translation>
    </message>
    <message>
        <source>3rd %1</source>
        <translation>%1 الثالث</translation>
    </message>
    <message>
        <source>4th %1</source>
        <translation>%1 الرابع</translation>
    </message>
    <message>
        <source>5th %1</source>
        <translation>%1 الخامس</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>%1 الأخير</translation>
    </message>
    <message>
        <source>%1 from the end</source>
        <translation>%1 من نهاية الشهر</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) after %1</source>
        <translation>
            <numerusform>بعد %1 بفارق %Ln يوم</numerusform>
            <numerusform>بعد %1 بفارق يوم واحد</numerusform>
            <numerusform>بعد %1 بفارق يومين</numerusform>
            <numerusform>بعد %1 بفارق %Ln أيام</numerusform>
            <numerusform>بعد %1 بفارق %Ln يومًا</numerusform>
            <numerusform>بعد %1 بفارق %Ln يوم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before %1</source>
        <translation>
            <numerusform>قبل %1 بفارق %Ln يوم</numerusform>
            <numerusform>قبل %1 بفارق يوم واحد</numerusform>
            <numerusform>قبل %1 بفارق يومين</numerusform>
            <numerusform>قبل %1 بفارق %Ln أيام</numerusform>
            <numerusform>قبل %1 بفارق %Ln يومًا</numerusform>
            <numerusform>قبل %1 بفارق %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Easter</source>
        <translation>عيد الفصح</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>من %1</translation>
    </message>
    <message>
        <source>week %1</source>
        <translation>الأسبوع %1</translation>
    </message>
    <message>
        <source>one week in %1 of weeks %2</source>
        <translation>أسبوع من كل %1 ضمن الأسابيع %2</translation>
    </message>
    <message>
        <source>holidays</source>
        <translation>العطلات</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 الموافقة يوم %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>days, and a period</comment>
        <translation>%1 في %2</translation>
    </message>
    <message>
        <source>closed %1</source>
        <translation>مغلق %1</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>وأيضًا %1</translation>
    </message>
    <message>
        <source>%1, but as above on %2</source>
        <translation>%1، لكن كما سبق في %2</translation>
    </message>
    <message>
        <source>Other days</source>
        <translation>بقية الأيام</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Times that follow the sun are not worked out.</source>
        <translation>لا تُحسب الأوقات المرتبطة بالشمس.</translation>
    </message>
    <message>
        <source>School holidays (SH) are not known.</source>
        <translation>العطلات المدرسية (SH) غير معروفة.</translation>
    </message>
    <message>
        <source>They say that the hours are unknown.</source>
        <translation>تذكر أن الساعات غير معروفة.</translation>
    </message>
    <message>
        <source>“%1” is not a day, a month or a time.</source>
        <translation>النص «%1» ليس يومًا ولا شهرًا ولا وقتًا.</translation>
    </message>
    <message>
        <source>%1 could be a date or a time. Write a date as Dec 24.</source>
        <translation>قد يكون %1 تاريخًا أو وقتًا. اكتب التاريخ بصيغة Dec 24.</translation>
    </message>
    <message>
        <source>A comment has no closing quotation mark.</source>
        <translation>أحد التعليقات بلا علامة اقتباس ختامية.</translation>
    </message>
    <message>
        <source>“%1” means nothing in opening hours.</source>
        <translation>لا معنى للنص «%1» في ساعات العمل.</translation>
    </message>
    <message>
        <source>They break off before the end.</source>
        <translation>تنقطع قبل نهايتها.</translation>
    </message>
    <message>
        <source>They cannot be read from “%1” on.</source>
        <translation>تتعذر قراءتها بدءًا من «%1».</translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>A CSV file or an XLSX workbook</source>
        <translation>ملف CSV أو مصنف XLSX</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation>بيان ما سيُستورد دون تغيير شيء</translation>
    </message>
    <message>
        <source>Whose dishes or orders the rows are, where they do not say</source>
        <translation>المطعم صاحب الأطباق أو الطلبات، إن لم تذكره الصفوف</translation>
    </message>
    <message>
        <source>The sheet of a workbook that has several</source>
        <translation>الورقة، إن كان في المصنف عدة أوراق</translation>
    </message>
    <message>
        <source>Which heading is which column, as in &quot;name=Ruoka;price=Hinta&quot;</source>
        <translation>أي عنوان يقابل أي عمود، مثل &quot;name=الاسم;price=السعر&quot;</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation>صفحة الترميز لملف ليس بترميز Unicode، مثل windows-1250</translation>
    </message>
    <message>
        <source>Print the rows as understood and the errors as one JSON object</source>
        <translation>طباعة الصفوف كما فُهمت والأخطاء في كائن JSON واحد</translation>
    </message>
    <message>
        <source>The workbook has the sheets %1. Name one of them with --sheet.</source>
        <translation>في المصنف الأوراق %1. حدد إحداها بالخيار --sheet.</translation>
    </message>
    <message>
        <source>--columns takes COLUMN=HEADING, not &apos;%1&apos;.</source>
        <translation>يأخذ الخيار --columns الصيغة COLUMN=HEADING، وليس &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Line %1 has no heading &quot;%2&quot;.</source>
        <translation>ليس في السطر %1 عنوان «%2».</translation>
    </message>
    <message>
        <source>The file is not Unicode, and is read as %1. If its letters come out wrong, name another with --encoding.</source>
        <translation>الملف ليس بترميز Unicode، وقُرئ بترميز %1. إن ظهرت حروفه خاطئة فحدد غيره بالخيار --encoding.</translation>
    </message>
    <message>
        <source>%1 Use --restaurant NAME.</source>
        <translation>%1 استخدم --restaurant NAME.</translation>
    </message>
    <message>
        <source>Line %1 has the headings %2. %3 Use --columns &quot;COLUMN=HEADING&quot;.</source>
        <translation>في السطر %1 العناوين %2. %3 استخدم --columns &quot;COLUMN=HEADING&quot;.</translation>
    </message>
    <message>
        <source>These columns are ignored: %1.</source>
        <translation>تم تجاهل هذه الأعمدة: %1.</translation>
    </message>
    <message>
        <source>Warning, line %1: %2</source>
        <translation>تحذير، السطر %1: %2</translation>
    </message>
    <message>
        <source>Error, line %1: %2</source>
        <translation>خطأ، السطر %1: %2</translation>
    </message>
    <message>
        <source>Nothing was imported. Correct each error, starting with line %1: %2</source>
        <translation>لم يُستورد شيء. صحح كل خطأ، بدءًا من السطر %1: %2</translation>
    </message>
    <message>
        <source>The file has no rows to import below its header.</source>
        <translation>لا صفوف للاستيراد تحت سطر العناوين في الملف.</translation>
    </message>
    <message>
        <source>Imported: %1.</source>
        <translation>تم الاستيراد: %1.</translation>
    </message>
    <message>
        <source>Dry run, nothing is changed: %1.</source>
        <translation>تشغيل تجريبي، لم يتغير شيء: %1.</translation>
    </message>
    <message>
        <source>Imports restaurants, a menu, couriers or orders from a table</source>
        <translation>يستورد المطاعم أو قائمة طعام أو المندوبين أو الطلبات من جدول</translation>
    </message>
</context>
<context>
    <name>ImportedCouriers</name>
    <message>
        <source>&quot;%1&quot; is not a vehicle. Write bicycle, scooter or car.</source>
        <translation>القيمة «%1» ليست مركبة. اكتب bicycle أو scooter أو car.</translation>
    </message>
    <message>
        <source>A bike is taken for a motorbike. Write bicycle if it has pedals.</source>
        <translation>تُفهم كلمة bike على أنها دراجة نارية. اكتب bicycle إن كانت هوائية.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the device id. Format the column as text, and enter it again.</source>
        <translation>قرّب برنامج جداول البيانات معرّف الجهاز. نسّق العمود كنص، وأدخله مجددًا.</translation>
    </message>
    <message>
        <source>There is a courier named %1 already. With another phone, this one is added beside them.</source>
        <translation>يوجد مندوب باسم %1 بالفعل. ولاختلاف الهاتف، يُضاف هذا إلى جانبه.</translation>
    </message>
    <message>
        <source>The phone is missing.</source>
        <translation>الهاتف ناقص.</translation>
    </message>
    <message>
        <source>Line %1 has the same phone. Each courier needs their own.</source>
        <translation>في السطر %1 الهاتف نفسه. يلزم لكل مندوب هاتف خاص.</translation>
    </message>
</context>
<context>
    <name>ImportedItems</name>
    <message>
        <source>&quot;%1&quot; is not on the menu. Add it there, or move it to the notes.</source>
        <translation>الصنف «%1» ليس في قائمة الطعام. أضفه إليها، أو انقله إلى الملاحظات.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not on the menu. Is it %2?</source>
        <translation>الصنف «%1» ليس في قائمة الطعام. هل تقصد %2؟</translation>
    </message>
    <message>
        <source> or </source>
        <translation> أو </translation>
    </message>
</context>
<context>
    <name>ImportedMenu</name>
    <message>
        <source>A table can name at most %1 stations of one restaurant.</source>
        <translation>الحد الأقصى لأقسام المطعم الواحد في الجدول هو %1.</translation>
    </message>
    <message>
        <source>Line %1 has the same dish with other details. Keep one, or give each its own name.</source>
        <translation>في السطر %1 الطبق نفسه ببيانات أخرى. أبقِ أحدهما، أو اجعل لكل منهما اسمًا خاصًا.</translation>
    </message>
</context>
<context>
    <name>ImportedNumbers</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>القيمة «%1» ليست رقمًا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or a thousandth of that. Write it with no mark between thousands, and no more decimals than it needs.</source>
        <translation>قد تعني «%1» %2 أو جزءًا من ألف منه. اكتبها دون فاصل آلاف، ودون منازل عشرية زائدة.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price.</source>
        <translation>القيمة «%1» ليست سعرًا.</translation>
    </message>
    <message>
        <source>The price &quot;%1&quot; is negative.</source>
        <translation>السعر «%1» سالب.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2, this city&apos;s currency: &quot;%3&quot; is not understood.</source>
        <translation>القيمة «%1» ليست مبلغًا بعملة هذه المدينة %2: «%3» غير مفهوم.</translation>
    </message>
    <message>
        <source>The price &quot;%1&quot; is too large.</source>
        <translation>السعر «%1» كبير جدًا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more decimals than %2 has. Round it, and write no mark between thousands.</source>
        <translation>في «%1» منازل عشرية أكثر مما لعملة %2. قرّبه، ولا تكتب فاصل آلاف.</translation>
    </message>
    <message>
        <source>The price %1 is rounded to %2.</source>
        <translation>قُرّب السعر %1 إلى %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to a billion.</source>
        <translation>القيمة «%1» ليست عددًا صحيحًا من 0 إلى مليار.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude, from -90 to 90.</source>
        <translation>القيمة «%1» ليست خط عرض، من سالب 90 إلى 90.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a longitude, from -180 to 180.</source>
        <translation>القيمة «%1» ليست خط طول، من سالب 180 إلى 180.</translation>
    </message>
</context>
<context>
    <name>ImportedOrders</name>
    <message>
        <source>&quot;%1&quot; does not say whether the courier takes money. Write paid or cash.</source>
        <translation>لا تبين «%1» هل يحصّل المندوب مالًا. اكتب paid أو cash.</translation>
    </message>
    <message>
        <source>The phone is missing.</source>
        <translation>الهاتف ناقص.</translation>
    </message>
    <message>
        <source>order #%1 of %2</source>
        <translation>الطلب #%1 بتاريخ %2</translation>
    </message>
    <message>
        <source>Line %1 has the same reference. Put all of an order&apos;s items in one row, or give each order its own.</source>
        <translation>في السطر %1 المرجع نفسه. ضع كل أصناف الطلب في صف واحد، أو اجعل لكل طلب مرجعًا خاصًا.</translation>
    </message>
    <message>
        <source>That reference is already %1, for another phone. Correct one of the two.</source>
        <translation>هذا المرجع يخص %1 بالفعل، بهاتف آخر. صحح أحدهما.</translation>
    </message>
    <message>
        <source>That reference is already %1, whose details differ and stay as they are. For a new order, give a new reference.</source>
        <translation>هذا المرجع يخص %1 بالفعل، وبياناته مختلفة وتبقى كما هي. لطلب جديد، أدخل مرجعًا جديدًا.</translation>
    </message>
    <message>
        <source>It is the same as %1, which has ended, so it is not placed. To order it again, give it a reference or a due time.</source>
        <translation>يطابق %1، وقد انتهى، فلن يُسجَّل. لطلبه مجددًا، أعطه مرجعًا أو موعدًا.</translation>
    </message>
    <message>
        <source>The menu has several dishes named &quot;%1&quot;. Give each its own name.</source>
        <translation>في قائمة الطعام عدة أطباق باسم «%1». اجعل لكل منها اسمًا خاصًا.</translation>
    </message>
    <message>
        <source>The items and the notes are longer than 1,000 characters together.</source>
        <translation>الأصناف والملاحظات معًا أطول من 1000 حرف.</translation>
    </message>
    <message>
        <source>%1 has passed. Give a later time, or leave it empty for now.</source>
        <translation>مضى الوقت %1. أدخل وقتًا لاحقًا، أو اتركه فارغًا ليكون الآن.</translation>
    </message>
    <message>
        <source>Its status is %1, so it is not placed.</source>
        <translation>حالته %1، فلن يُسجَّل.</translation>
    </message>
    <message>
        <source>It is the same as line %1, and is placed as a second order.</source>
        <translation>يطابق السطر %1، ويُسجَّل طلبًا ثانيًا.</translation>
    </message>
</context>
<context>
    <name>ImportedPhones</name>
    <message>
        <source>A spreadsheet has rounded this phone number to %1. Format the column as text, and enter the number again.</source>
        <translation>قرّب برنامج جداول البيانات رقم الهاتف هذا إلى %1. نسّق العمود كنص، وأدخل الرقم مجددًا.</translation>
    </message>
    <message>
        <source>The extension of %1 is left out.</source>
        <translation>استُبعد الرقم الفرعي من %1.</translation>
    </message>
    <message>
        <source>%1 seems to have lost its first 0 or +, and is read as %2.</source>
        <translation>يبدو أن %1 فقد 0 أو + من أوله، وقُرئ على أنه %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one whole phone number. Check its digits, and start a foreign one with + and its country code.</source>
        <translation>القيمة «%1» ليست رقم هاتف واحدًا كاملًا. تحقق من أرقامه، وابدأ الرقم الأجنبي بعلامة + ورمز بلده.</translation>
    </message>
    <message>
        <source>%1 may have been rounded by a spreadsheet. Check it.</source>
        <translation>ربما قرّب برنامج جداول البيانات الرقم %1. تحقق منه.</translation>
    </message>
    <message>
        <source>%1 is not like the numbers that are in use. Check it.</source>
        <translation>الرقم %1 لا يشبه الأرقام المستخدمة. تحقق منه.</translation>
    </message>
</context>
<context>
    <name>ImportedRestaurants</name>
    <message>
        <source>The hours are not understood, so they are kept and flagged. %1</source>
        <translation>ساعات العمل غير مفهومة، فحُفظت مع التنبيه إليها. %1</translation>
    </message>
    <message>
        <source>Line %1 has the same name and place, and other details. Keep one of the two.</source>
        <translation>في السطر %1 الاسم والمكان نفسهما ببيانات أخرى. أبقِ أحدهما.</translation>
    </message>
    <message>
        <source>There is a %1 somewhere else, so this one is added as another branch. If it has moved, edit it instead.</source>
        <translation>يوجد %1 في مكان آخر، فيُضاف هذا فرعًا آخر. إن كان قد انتقل فعدّله بدلًا من ذلك.</translation>
    </message>
</context>
<context>
    <name>ImportedRow</name>
    <message>
        <source>The %1 is missing.</source>
        <translation>قيمة %1 ناقصة.</translation>
    </message>
    <message>
        <source>0, 0 is no place. Give the real coordinates, or only an address.</source>
        <translation>الإحداثيات 0، 0 ليست مكانًا. أدخل الإحداثيات الحقيقية، أو العنوان فقط.</translation>
    </message>
    <message>
        <source>Give an address, or lat and lon.</source>
        <translation>أدخل عنوانًا، أو lat وlon.</translation>
    </message>
    <message>
        <source>%1 Correct the address, or give lat and lon.</source>
        <translation>%1 صحح العنوان، أو أدخل lat وlon.</translation>
    </message>
    <message>
        <source>The latitude and the longitude have changed places.</source>
        <translation>خط العرض وخط الطول معكوسان.</translation>
    </message>
    <message>
        <source>This place is about %1 km away. Check its coordinates.</source>
        <translation>يبعد هذا المكان نحو %1 كم. تحقق من إحداثياته.</translation>
    </message>
    <message>
        <source>It is the same as line %1, so it counts once.</source>
        <translation>يطابق السطر %1، فيُحتسب مرة واحدة.</translation>
    </message>
</context>
<context>
    <name>ImportedTimes</name>
    <message>
        <source>&quot;%1&quot; is not understood as a time. Write it as 2026-12-31 18:30, or as 18:30 for today.</source>
        <translation>لم تُفهم «%1» على أنها وقت. اكتبها بصيغة 2026-12-31 18:30، أو 18:30 لليوم.</translation>
    </message>
    <message>
        <source>The date could be %1 or %2, and the file has dates of both kinds. Write it as one of these.</source>
        <translation>قد يكون التاريخ %1 أو %2، وفي الملف تواريخ من النوعين. اكتبه بإحدى هاتين الصيغتين.</translation>
    </message>
    <message>
        <source>The date is read as %1, as is usual in this country. If %2 is meant, write that.</source>
        <translation>قُرئ التاريخ على أنه %1، كالمعتاد في هذا البلد. إن كان المقصود %2 فاكتبه هكذا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no time of day. Add one, or leave the cell empty for now.</source>
        <translation>لا وقت من اليوم في «%1». أضف وقتًا، أو اترك الخلية فارغة ليكون الآن.</translation>
    </message>
    <message>
        <source>The clocks skip &quot;%1&quot; when they go forward. Choose another time.</source>
        <translation>يُتخطى «%1» عند تقديم الساعة. اختر وقتًا آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes twice, as the clocks go back. Write %2 or %3.</source>
        <translation>يتكرر «%1» مرتين عند تأخير الساعة. اكتب %2 أو %3.</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>Only an administrator can import that.</source>
        <translation>لا يستورد هذا إلا مسؤول.</translation>
    </message>
    <message>
        <source>The column %1 is given twice, or is not one of this kind of table.</source>
        <translation>العمود %1 مكرر، أو ليس من أعمدة هذا النوع من الجداول.</translation>
    </message>
    <message>
        <source>An import takes at most %L1 rows.</source>
        <translation>يقبل الاستيراد %L1 صف على الأكثر.</translation>
    </message>
    <message>
        <source>Each row needs one cell for each column.</source>
        <translation>يلزم لكل صف خلية واحدة لكل عمود.</translation>
    </message>
    <message>
        <source>Nothing was imported. A preview says what is wrong on these lines: %1.</source>
        <translation>لم يُستورد شيء. تبين المعاينة الخطأ في هذه الأسطر: %1.</translation>
    </message>
</context>
<context>
    <name>InitCommand</name>
    <message>
        <source>A SQLite file, made if it is missing, or a postgresql:// URL</source>
        <translation>ملف SQLite يُنشأ إن لم يوجد، أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>Keep the city in this other database, and its route in --db</source>
        <translation>حفظ المدينة في قاعدة البيانات الأخرى هذه، وطريق الوصول إليها في --db</translation>
    </message>
    <message>
        <source>The city&apos;s name</source>
        <translation>اسم المدينة</translation>
    </message>
    <message>
        <source>Its time zone, such as Europe/Helsinki</source>
        <translation>منطقتها الزمنية، مثل Europe/Helsinki</translation>
    </message>
    <message>
        <source>Its currency, such as EUR</source>
        <translation>عملتها، مثل EUR</translation>
    </message>
    <message>
        <source>Its country, such as FI, by which phone numbers are read</source>
        <translation>بلدها، مثل FI، وبه تُقرأ أرقام الهواتف</translation>
    </message>
    <message>
        <source>Added to each delivery, such as 3.50 (default 0)</source>
        <translation>تُضاف إلى كل توصيل، مثل 3.50 (الافتراضي 0)</translation>
    </message>
    <message>
        <source>An invented street map in place of --osm, for trying Tiffin out</source>
        <translation>خريطة شوارع مختلقة بدل --osm، لتجربة Tiffin</translation>
    </message>
    <message>
        <source>Add all the map&apos;s eateries as restaurants (default: none is added)</source>
        <translation>إضافة كل مطاعم الخريطة (الافتراضي: لا يُضاف شيء)</translation>
    </message>
    <message>
        <source>Let its administrator&apos;s key open all the workspace&apos;s cities</source>
        <translation>السماح لمفتاح مسؤولها بفتح كل مدن مساحة العمل</translation>
    </message>
    <message>
        <source>Print the city&apos;s id and the key as one JSON object</source>
        <translation>طباعة معرّف المدينة والمفتاح في كائن JSON واحد</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>ينقص الخيار --%1.</translation>
    </message>
    <message>
        <source>%1 is not a currency code; use three letters such as EUR.</source>
        <translation>الرمز %1 ليس رمز عملة؛ استخدم ثلاثة أحرف مثل EUR.</translation>
    </message>
    <message>
        <source>--delivery-fee takes an amount such as %1, not &apos;%2&apos;.</source>
        <translation>يأخذ الخيار --delivery-fee مبلغًا مثل %1، وليس &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>مساحة العمل</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (المعرّف %2)</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>خريطة الشوارع</translation>
    </message>
    <message>
        <source>none, so times are by the straight line; add one with tiffin map</source>
        <translation>لا توجد، فتُحسب الأزمنة بخط مستقيم؛ أضف واحدة بالأمر tiffin map</translation>
    </message>
    <message>
        <source>Eateries</source>
        <translation>مطاعم الخريطة</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>The key is an administrator&apos;s. Keep it now, since it is not shown again.</source>
        <translation>هذا مفتاح مسؤول. احفظه الآن، فلن يظهر مجددًا.</translation>
    </message>
    <message>
        <source>--eateries needs a map; name one with --osm.</source>
        <translation>يحتاج الخيار --eateries إلى خريطة؛ حددها بالخيار --osm.</translation>
    </message>
    <message>
        <source>Give --osm or --invent, not both.</source>
        <translation>حدد --osm أو --invent، لا كليهما.</translation>
    </message>
    <message>
        <source>Makes a new workspace, or one more city in one</source>
        <translation>ينشئ مساحة عمل جديدة، أو يضيف مدينة إلى مساحة موجودة</translation>
    </message>
</context>
<context>
    <name>InterventionPreviews</name>
    <message numerus="yes">
        <source>The %n order(s) in the bag must still be delivered, or handed over.</source>
        <translation>
            <numerusform>ما زال يلزم توصيل %Ln طلب في الحقيبة، أو نقل الحمولة.</numerusform>
            <numerusform>ما زال يلزم توصيل طلب واحد في الحقيبة، أو نقل الحمولة.</numerusform>
            <numerusform>ما زال يلزم توصيل طلبين في الحقيبة، أو نقل الحمولة.</numerusform>
            <numerusform>ما زال يلزم توصيل %Ln طلبات في الحقيبة، أو نقل الحمولة.</numerusform>
            <numerusform>ما زال يلزم توصيل %Ln طلبًا في الحقيبة، أو نقل الحمولة.</numerusform>
            <numerusform>ما زال يلزم توصيل %Ln طلب في الحقيبة، أو نقل الحمولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>هذا المندوب غير موجود.</translation>
    </message>
    <message>
        <source>It is not expected by that time.</source>
        <translation>لا يُتوقع وصوله بحلول ذلك الوقت.</translation>
    </message>
    <message>
        <source>It is on its way. The time changes only when it counts as late.</source>
        <translation>الطلب في الطريق. لا يغيّر الوقت إلا متى يُعد متأخرًا.</translation>
    </message>
    <message>
        <source>The kitchen has started it, so the food will wait at the restaurant.</source>
        <translation>بدأ المطبخ تحضيره، فسينتظر الطعام في المطعم.</translation>
    </message>
</context>
<context>
    <name>Interventions</name>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>The JSON must be %1.</source>
        <translation>يجب أن يكون محتوى JSON %1.</translation>
    </message>
    <message>
        <source>The field %1 must be %2.</source>
        <translation>يجب أن يكون الحقل %1 %2.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>كائنًا</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>قائمة</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>إما true أو false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>عددًا صحيحًا</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>عددًا</translation>
    </message>
    <message>
        <source>text</source>
        <translation>نصًا</translation>
    </message>
    <message>
        <source>base64 text</source>
        <translation>نصًا بترميز base64</translation>
    </message>
    <message>
        <source>an RFC 3339 time with its offset</source>
        <translation>وقتًا بصيغة RFC 3339 مع فرق التوقيت</translation>
    </message>
    <message>
        <source>an amount in the city&apos;s currency, as a decimal string</source>
        <translation>مبلغًا بعملة المدينة، في سلسلة نصية عشرية</translation>
    </message>
    <message>
        <source>a three-letter currency code</source>
        <translation>رمز عملة من ثلاثة أحرف</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>إحدى القيم %1</translation>
    </message>
    <message>
        <source>The JSON is malformed at byte %1: %2.</source>
        <translation>صيغة JSON معيبة عند البايت %1: %2.</translation>
    </message>
</context>
<context>
    <name>Keyring</name>
    <message>
        <source>Too many wrong keys have come from this address.</source>
        <translation>وردت مفاتيح خاطئة كثيرة من هذا العنوان.</translation>
    </message>
    <message>
        <source>That key is not known here. It may have been revoked.</source>
        <translation>هذا المفتاح غير معروف هنا. ربما أُبطل.</translation>
    </message>
    <message>
        <source>This needs a key, sent as Authorization: Bearer KEY.</source>
        <translation>يتطلب هذا مفتاحًا يُرسل بصيغة Authorization: Bearer KEY.</translation>
    </message>
    <message>
        <source>That key&apos;s city is not served here.</source>
        <translation>مدينة هذا المفتاح لا تُخدم هنا.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The name of this catalogue&apos;s language, in that language</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Who or what translated this catalogue</source>
        <translation>ترجمة نموذج ذكاء اصطناعي</translation>
    </message>
</context>
<context>
    <name>LanguageOption</name>
    <message>
        <source>--language takes one of %1, with or without a region as in es_MX, not &apos;%2&apos;.</source>
        <translation>يأخذ الخيار --language إحدى القيم %1، مع إقليم أو بدونه كما في es_MX، وليس &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>One of %1, with or without a region as in es_MX (default: the system&apos;s)</source>
        <translation>إحدى القيم %1، مع إقليم أو بدونه كما في es_MX (الافتراضي: لغة النظام)</translation>
    </message>
</context>
<context>
    <name>LayerPictures</name>
    <message>
        <source>up to %1</source>
        <translation>حتى %1</translation>
    </message>
    <message>
        <source>more</source>
        <translation>أكثر</translation>
    </message>
    <message>
        <source>couriers to spare</source>
        <translation>فائض مندوبين</translation>
    </message>
    <message>
        <source>even</source>
        <translation>متوازن</translation>
    </message>
    <message>
        <source>1–2 short</source>
        <translation>نقص 1–2</translation>
    </message>
    <message>
        <source>3+ short</source>
        <translation>نقص 3 فأكثر</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>في الموعد</translation>
    </message>
    <message>
        <source>to 5 min</source>
        <translation>حتى 5 د</translation>
    </message>
    <message>
        <source>to 15 min</source>
        <translation>حتى 15 د</translation>
    </message>
    <message>
        <source>flowing</source>
        <translation>سالك</translation>
    </message>
    <message>
        <source>over 15% slower</source>
        <translation>أبطأ بأكثر من 15٪</translation>
    </message>
    <message>
        <source>35%</source>
        <translation>35٪</translation>
    </message>
    <message>
        <source>70%</source>
        <translation>70٪</translation>
    </message>
    <message>
        <source>+%1%</source>
        <translation>+%1٪</translation>
    </message>
    <message>
        <source>%1 due / %2 free in 10 min</source>
        <translation>مستحق %1 / متفرغ %2 خلال 10 د</translation>
    </message>
    <message>
        <source>%1 late / %2 live</source>
        <translation>متأخر %1 / جارٍ %2</translation>
    </message>
    <message numerus="yes">
        <source>about %n order(s)</source>
        <translation>
            <numerusform>نحو %Ln طلب</numerusform>
            <numerusform>نحو طلب واحد</numerusform>
            <numerusform>نحو طلبين</numerusform>
            <numerusform>نحو %Ln طلبات</numerusform>
            <numerusform>نحو %Ln طلبًا</numerusform>
            <numerusform>نحو %Ln طلب</numerusform>
        </translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>المناطق</translation>
    </message>
    <message>
        <source>Demand and supply</source>
        <translation>الطلب والعرض</translation>
    </message>
    <message>
        <source>Next half hour</source>
        <translation>نصف الساعة القادم</translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation>التأخر</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>حركة المرور</translation>
    </message>
    <message>
        <source>Planner&apos;s cells</source>
        <translation>خلايا المخطِّط</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>العروض</translation>
    </message>
    <message>
        <source>open</source>
        <translation>مفتوحة</translation>
    </message>
    <message>
        <source>under a condition</source>
        <translation>عليها ظرف</translation>
    </message>
    <message>
        <source>paused or stopped</source>
        <translation>متوقفة مؤقتًا أو لا تستقبل</translation>
    </message>
    <message>
        <source>none yet: draw one under Zones, below</source>
        <translation>لا مناطق بعد: ارسم واحدة من «المناطق» أدناه</translation>
    </message>
    <message>
        <source>only the genetic policy searches cell by cell</source>
        <translation>البحث الجيني وحده يبحث خلية بخلية</translation>
    </message>
    <message>
        <source>the last plan had no order to place</source>
        <translation>لم يكن في الخطة الأخيرة طلب لتوزيعه</translation>
    </message>
    <message>
        <source>searched on its own</source>
        <translation>بُحثت منفردة</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%Ln خلية</numerusform>
            <numerusform>خلية واحدة</numerusform>
            <numerusform>خليتان</numerusform>
            <numerusform>%Ln خلايا</numerusform>
            <numerusform>%Ln خلية</numerusform>
            <numerusform>%Ln خلية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln مندوب</numerusform>
            <numerusform>مندوب واحد</numerusform>
            <numerusform>مندوبان</numerusform>
            <numerusform>%Ln مندوبين</numerusform>
            <numerusform>%Ln مندوبًا</numerusform>
            <numerusform>%Ln مندوب</numerusform>
        </translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>مقبول</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>مرفوض</translation>
    </message>
    <message>
        <source>lapsed</source>
        <translation>انتهت مهلته</translation>
    </message>
    <message>
        <source>last 5 min</source>
        <translation>آخر 5 د</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>%1 was first, and has settled with %2.</source>
        <translation>سبقك %1 وأجرى التسوية مع %2.</translation>
    </message>
    <message>
        <source>There is nothing to settle with %1.</source>
        <translation>لا شيء للتسوية مع %1.</translation>
    </message>
    <message>
        <source>The balance of %1 has changed. Look at it again before you settle.</source>
        <translation>تغيّر رصيد %1. راجعه مجددًا قبل التسوية.</translation>
    </message>
    <message>
        <source>A correction needs an amount above zero.</source>
        <translation>يلزم للتصحيح مبلغ أكبر من صفر.</translation>
    </message>
    <message>
        <source>A correction needs a reason.</source>
        <translation>يلزم للتصحيح سبب.</translation>
    </message>
    <message>
        <source>%1 still carries order #%2. Settle once it is delivered or handed over.</source>
        <translation>ما زال %1 يحمل الطلب #%2. أجرِ التسوية بعد توصيله أو نقله.</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>The server does not know this console&apos;s key.</source>
        <translation>لا يعرف الخادم مفتاح لوحة التحكم هذه.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2, and not as Tiffin does.</source>
        <translation>رد %1 بحالة HTTP %2، لا كما يرد Tiffin.</translation>
    </message>
    <message>
        <source>%1 shows a certificate other than the one that this console knows. If its certificate was replaced, use a new pairing link.</source>
        <translation>يعرض %1 شهادة غير التي تعرفها لوحة التحكم هذه. إن كانت شهادته قد استُبدلت فاستخدم رابط إقران جديدًا.</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>لا يستجيب</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>يتعذر الوصول إلى %1: %2.</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>The HTTP server could not start: %1.</source>
        <translation>تعذر تشغيل خادم HTTP: %1.</translation>
    </message>
    <message>
        <source>The body is over this route&apos;s limit of %1 bytes.</source>
        <translation>يتجاوز المتن حد هذا المسار البالغ %1 بايت.</translation>
    </message>
    <message>
        <source>Too many connections are open. Close some, or try again later.</source>
        <translation>الاتصالات المفتوحة كثيرة جدًا. أغلق بعضها، أو حاول لاحقًا.</translation>
    </message>
    <message>
        <source>A request may have %1 headers, in %2 bytes with its first line.</source>
        <translation>الحد الأقصى لترويسات طلب HTTP هو %1، في %2 بايت مع سطره الأول.</translation>
    </message>
    <message>
        <source>Too many large bodies are on their way.</source>
        <translation>يجري استقبال متون كبيرة كثيرة جدًا.</translation>
    </message>
    <message>
        <source>The server is stopping.</source>
        <translation>الخادم يتوقف.</translation>
    </message>
    <message>
        <source>The request was left unanswered.</source>
        <translation>بقي طلب HTTP بلا رد.</translation>
    </message>
</context>
<context>
    <name>LiveQueries</name>
    <message>
        <source>Name at least one order.</source>
        <translation>حدد طلبًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
    <message>
        <source>Order %1 is named twice.</source>
        <translation>ذُكر الطلب %1 مرتين.</translation>
    </message>
    <message>
        <source>Order %1 is a collection, so it needs no courier.</source>
        <translation>الطلب %1 استلام ذاتي، فلا يحتاج إلى مندوب.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>هذا المندوب غير موجود.</translation>
    </message>
</context>
<context>
    <name>LiveWire</name>
    <message>
        <source>The server named no city.</source>
        <translation>لم يحدد الخادم مدينة.</translation>
    </message>
</context>
<context>
    <name>LoadTakers</name>
    <message>
        <source>Nothing has been heard from %1&apos;s phone lately.</source>
        <translation>لم ترد إشارة من هاتف %1 مؤخرًا.</translation>
    </message>
    <message>
        <source>%1 is not on shift.</source>
        <translation>المندوب %1 ليس في الوردية.</translation>
    </message>
    <message>
        <source>%1 is on a break.</source>
        <translation>المندوب %1 في استراحة.</translation>
    </message>
    <message>
        <source>%1 is dedicated to another restaurant.</source>
        <translation>المندوب %1 مخصص لمطعم آخر.</translation>
    </message>
    <message>
        <source>A load goes to another courier.</source>
        <translation>تُنقل الحمولة إلى مندوب آخر.</translation>
    </message>
    <message>
        <source>No courier who is at work has room for this load.</source>
        <translation>لا مندوب في العمل لديه متسع لهذه الحمولة.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no room for %n more order(s).</source>
        <translation>
            <numerusform>لا متسع لدى %1 لإضافة %Ln طلب.</numerusform>
            <numerusform>لا متسع لدى %1 لإضافة طلب واحد.</numerusform>
            <numerusform>لا متسع لدى %1 لإضافة طلبين.</numerusform>
            <numerusform>لا متسع لدى %1 لإضافة %Ln طلبات.</numerusform>
            <numerusform>لا متسع لدى %1 لإضافة %Ln طلبًا.</numerusform>
            <numerusform>لا متسع لدى %1 لإضافة %Ln طلب.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s phone is silent, so the load may be somewhere else by now. Call them first.</source>
        <translation>هاتف %1 منقطع، فقد تكون الحمولة في مكان آخر الآن. اتصل به أولًا.</translation>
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
        <translation>ddd، d MMM</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date&apos;s format</comment>
        <translation>dddd، d MMMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>ddd، d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 م</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 كم</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <comment>a distance in feet</comment>
        <translation>%1 قدم</translation>
    </message>
    <message>
        <source>%1 mi</source>
        <comment>a distance in miles</comment>
        <translation>%1 ميل</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Tiffin dispatches a city&apos;s food deliveries.

Usage: tiffin [COMMAND] [OPTIONS]

</source>
        <translation>يوزّع Tiffin طلبات توصيل الطعام في مدينة.

الاستخدام: tiffin [COMMAND] [OPTIONS]

</translation>
    </message>
    <message>
        <source>
Each command takes --help. Example:
  tiffin demo</source>
        <translation>
يقبل كل أمر الخيار --help. مثال:
  tiffin demo</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>عرض هذه المساعدة</translation>
    </message>
    <message>
        <source>%1 See tiffin %2 --help.</source>
        <translation>%1 راجع tiffin %2 --help.</translation>
    </message>
    <message>
        <source>%1.

Usage: tiffin %2 %3

%4
Example:
  tiffin %2 %5</source>
        <translation>%1.

الاستخدام: tiffin %2 %3

%4
مثال:
  tiffin %2 %5</translation>
    </message>
    <message>
        <source>There is no command &apos;%1&apos;. See tiffin --help.</source>
        <translation>لا يوجد أمر &apos;%1&apos;. راجع tiffin --help.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>تتعذر الكتابة إلى المخرج القياسي.</translation>
    </message>
</context>
<context>
    <name>MapChoice</name>
    <message>
        <source>--centre takes a latitude and a longitude, such as 60.17,24.94, not &apos;%1&apos;.</source>
        <translation>يأخذ الخيار --centre خط عرض وخط طول، مثل 60.17,24.94، وليس &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 names no cities or towns; give the area&apos;s middle with --centre.</source>
        <translation>لا يذكر %1 مدنًا أو بلدات؛ حدد مركز الناحية بالخيار --centre.</translation>
    </message>
    <message>
        <source>%1 has no city or town called %2; name one with --area (such as %3), or give --centre.</source>
        <translation>ليس في %1 مدينة أو بلدة باسم %2؛ حدد واحدة بالخيار --area (مثل %3)، أو استخدم --centre.</translation>
    </message>
    <message>
        <source>Several places are called %1, and the largest is taken. For the next, use --centre %2.</source>
        <translation>عدة أماكن تحمل الاسم %1، واختير أكبرها. للمكان التالي استخدم --centre %2.</translation>
    </message>
    <message>
        <source>An OpenStreetMap extract, as from download.geofabrik.de</source>
        <translation>مقتطف من OpenStreetMap، مثل ملفات download.geofabrik.de</translation>
    </message>
    <message>
        <source>The town to keep of it (default: all of a city&apos;s extract, or else the city)</source>
        <translation>البلدة المراد إبقاؤها منه (الافتراضي: مقتطف المدينة كله، وإلا فالمدينة)</translation>
    </message>
    <message>
        <source>The middle of the area to keep, in place of --area</source>
        <translation>مركز الناحية المراد إبقاؤها، بدل --area</translation>
    </message>
    <message>
        <source>How far the area reaches each way, up to 30 (default 8)</source>
        <translation>امتداد الناحية في كل اتجاه، حتى 30 (الافتراضي 8)</translation>
    </message>
    <message>
        <source>Give --area or --centre, not both.</source>
        <translation>حدد --area أو --centre، لا كليهما.</translation>
    </message>
    <message>
        <source>An area needs a map; name one with --osm.</source>
        <translation>تحتاج الناحية إلى خريطة؛ حددها بالخيار --osm.</translation>
    </message>
    <message>
        <source>Keeping %1 km each way from %2.</source>
        <translation>يُحتفظ بمسافة %1 كم في كل اتجاه من %2.</translation>
    </message>
    <message>
        <source>%1 by %2 km; streets: %3, addresses: %4</source>
        <translation>%1 × %2 كم؛ الشوارع: %3، العناوين: %4</translation>
    </message>
    <message>
        <source>%1 on the map; with hours: %2, understood: %3</source>
        <translation>%1 على الخريطة؛ لها ساعات عمل: %2، المفهومة: %3</translation>
    </message>
</context>
<context>
    <name>MapCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>ملف SQLite أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>المدينة، إن كان في مساحة العمل عدة مدن</translation>
    </message>
    <message>
        <source>Print what the map holds as one JSON object</source>
        <translation>طباعة محتوى الخريطة في كائن JSON واحد</translation>
    </message>
    <message>
        <source>Name the database with --db and the map with --osm.</source>
        <translation>حدد قاعدة البيانات بالخيار --db والخريطة بالخيار --osm.</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>خريطة الشوارع</translation>
    </message>
    <message>
        <source>Eateries</source>
        <translation>مطاعم الخريطة</translation>
    </message>
    <message>
        <source>Adds or replaces a city&apos;s street map</source>
        <translation>يضيف خريطة شوارع لمدينة أو يستبدلها</translation>
    </message>
</context>
<context>
    <name>MapCoverage</name>
    <message>
        <source>None of the restaurants is on that map. Choose another area, or correct the place of %1.</source>
        <translation>لا يقع أي مطعم على تلك الخريطة. اختر ناحية أخرى، أو صحح مكان %1.</translation>
    </message>
    <message>
        <source>Restaurants that are off this map, whose rides are timed only roughly: %1, such as %2.</source>
        <translation>مطاعم خارج هذه الخريطة، تُحسب مشاويرها تقريبيًا فقط: %1، مثل %2.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>The list names one dish twice.</source>
        <translation>تذكر القائمة طبقًا مرتين.</translation>
    </message>
    <message>
        <source>One of the dishes is not on this restaurant&apos;s menu.</source>
        <translation>أحد الأطباق ليس في قائمة طعام هذا المطعم.</translation>
    </message>
    <message>
        <source>No dish is in that category.</source>
        <translation>لا طبق في تلك الفئة.</translation>
    </message>
    <message>
        <source>Each option of %1 needs a name, and so does its group.</source>
        <translation>يلزم اسم لكل خيار من خيارات %1، ولمجموعته أيضًا.</translation>
    </message>
    <message>
        <source>No choice can meet the least and most of %1 for %2.</source>
        <translation>لا اختيار يحقق الحدين الأدنى والأقصى لمجموعة %1 في %2.</translation>
    </message>
    <message>
        <source>A dish needs a name.</source>
        <translation>يلزم للطبق اسم.</translation>
    </message>
    <message>
        <source>The stock of %1 must be under a million.</source>
        <translation>يجب أن يقل مخزون %1 عن مليون.</translation>
    </message>
    <message>
        <source>The stock of %1 cannot be negative.</source>
        <translation>لا يمكن أن يكون مخزون %1 سالبًا.</translation>
    </message>
    <message>
        <source>%1 has two options named %2. Give each its own name.</source>
        <translation>في %1 خياران باسم %2. اجعل لكل منهما اسمًا خاصًا.</translation>
    </message>
    <message>
        <source>There is no such dish.</source>
        <translation>هذا الطبق غير موجود.</translation>
    </message>
    <message>
        <source>That dish is on another restaurant&apos;s menu.</source>
        <translation>هذا الطبق في قائمة طعام مطعم آخر.</translation>
    </message>
    <message>
        <source>%1 is no longer on the menu.</source>
        <translation>لم يعد %1 في قائمة الطعام.</translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation>نفد %1.</translation>
    </message>
    <message>
        <source>%1 is nearly sold out: only %2 left.</source>
        <translation>أوشك %1 على النفاد: بقي %2 فقط.</translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 choices of %4.</source>
        <translation>يقبل الطبق %1 ما بين %2 و%3 من خيارات %4.</translation>
    </message>
    <message>
        <source>%1 does not have one of the chosen options.</source>
        <translation>أحد الخيارات المحددة غير متاح للطبق %1.</translation>
    </message>
    <message>
        <source>The price of %1 is too large.</source>
        <translation>سعر %1 كبير جدًا.</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>Nothing of this city&apos;s past is on record yet.</source>
        <translation>لم يُسجَّل شيء من ماضي هذه المدينة بعد.</translation>
    </message>
</context>
<context>
    <name>Neighbourhoods</name>
    <message>
        <source>West</source>
        <translation>الغرب</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>الجنوب الغربي</translation>
    </message>
    <message>
        <source>South</source>
        <translation>الجنوب</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>الجنوب الشرقي</translation>
    </message>
    <message>
        <source>East</source>
        <translation>الشرق</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>الشمال الشرقي</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>الشمال الغربي</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>الوسط</translation>
    </message>
</context>
<context>
    <name>NightlyCheck</name>
    <message>
        <source>The check could not be finished. %1</source>
        <translation>تعذر إتمام الفحص. %1</translation>
    </message>
    <message>
        <source>No check is waiting for a server.</source>
        <translation>لا فحص ينتظر خادمًا.</translation>
    </message>
    <message>
        <source>Another server has taken this check over.</source>
        <translation>تولّى خادم آخر هذا الفحص.</translation>
    </message>
</context>
<context>
    <name>OnlineSearch</name>
    <message>
        <source>The search server does not answer.</source>
        <translation>خادم البحث لا يستجيب.</translation>
    </message>
</context>
<context>
    <name>OrderEdits</name>
    <message>
        <source>An order is wanted at a set time or as soon as possible, not both.</source>
        <translation>يُطلب الطلب لوقت محدد أو في أقرب وقت، لا كليهما.</translation>
    </message>
    <message>
        <source>That would change nothing about order %1.</source>
        <translation>لن يغيّر ذلك شيئًا في الطلب %1.</translation>
    </message>
</context>
<context>
    <name>OrderFace</name>
    <message>
        <source>The kitchen is not done with it</source>
        <translation>لم ينته المطبخ منه</translation>
    </message>
    <message>
        <source>Wanted at</source>
        <translation>مطلوب عند</translation>
    </message>
    <message>
        <source>The customer collects</source>
        <translation>يستلمه العميل</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>توصيل</translation>
    </message>
    <message>
        <source>Offered to a courier</source>
        <translation>معروض على مندوب</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>لا مندوب بعد</translation>
    </message>
    <message>
        <source>at the door %1</source>
        <translation>عند الباب %1</translation>
    </message>
    <message>
        <source>is here</source>
        <translation>وصل</translation>
    </message>
    <message>
        <source>arriving</source>
        <translation>على وشك الوصول</translation>
    </message>
    <message>
        <source>here in %1</source>
        <translation>يصل بعد %1</translation>
    </message>
    <message>
        <source>on the way</source>
        <translation>في الطريق</translation>
    </message>
    <message>
        <source>sold out</source>
        <translation>نفد</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>المرجع: %1</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>الطلب: %1</translation>
    </message>
    <message>
        <source>Out %1</source>
        <translation>خرج منذ %1</translation>
    </message>
    <message>
        <source>Ready %1</source>
        <translation>جاهز منذ %1</translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation>يبدأ %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>قبل %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>بقي %1</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>متأخر %1</translation>
    </message>
    <message>
        <source>Due in %1</source>
        <translation>موعده بعد %1</translation>
    </message>
    <message>
        <source>adjusted</source>
        <translation>معدّل</translation>
    </message>
</context>
<context>
    <name>OrderFields</name>
    <message>
        <source>The restaurant has already accepted it</source>
        <translation>قبله المطعم بالفعل</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Place order</source>
        <translation>تسجيل الطلب</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>طلب جديد</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>البضائع</translation>
    </message>
    <message>
        <source>What the parcel costs the customer, beside the delivery.</source>
        <translation>ثمن الطرد على العميل، عدا التوصيل.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>المرجع</translation>
    </message>
    <message>
        <source>The merchant’s own number, if it has one</source>
        <translation>رقم الطلب لدى التاجر، إن وُجد</translation>
    </message>
    <message>
        <source>When</source>
        <translation>الموعد</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>الدفع</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Door code, floor, allergies</source>
        <translation>رمز الباب، الطابق، الحساسية</translation>
    </message>
    <message>
        <source>Enter next</source>
        <translation>التالي Enter</translation>
    </message>
    <message>
        <source>↓ choices</source>
        <translation>الخيارات ↓</translation>
    </message>
    <message>
        <source>↑ from Dishes to change them</source>
        <translation>تعديل الأطباق ↑ من حقلها</translation>
    </message>
    <message>
        <source>Alt+1–4 kind</source>
        <translation>النوع Alt+1–4</translation>
    </message>
    <message>
        <source>Alt+C cash</source>
        <translation>نقدًا Alt+C</translation>
    </message>
    <message>
        <source>Alt+P paid</source>
        <translation>مدفوع Alt+P</translation>
    </message>
    <message>
        <source>Ctrl+Enter place</source>
        <translation>تسجيل Ctrl+Enter</translation>
    </message>
    <message>
        <source>Give the customer’s phone number.</source>
        <translation>أدخل رقم هاتف العميل.</translation>
    </message>
    <message>
        <source>Give the customer’s name.</source>
        <translation>أدخل اسم العميل.</translation>
    </message>
    <message>
        <source>Choose a suggested address, or drop the pin.</source>
        <translation>اختر عنوانًا مقترحًا، أو ضع الدبوس.</translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation>اختر المطعم.</translation>
    </message>
    <message>
        <source>Add at least one dish.</source>
        <translation>أضف طبقًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>Write a time to come, such as 19:30 or tomorrow 12:00, or leave it blank.</source>
        <translation>اكتب وقتًا قادمًا، مثل 19:30 أو غدا 12:00، أو اتركه فارغًا.</translation>
    </message>
    <message>
        <source>Add this dish with Enter, or clear it.</source>
        <translation>أضف هذا الطبق بالضغط على Enter، أو امسحه.</translation>
    </message>
</context>
<context>
    <name>OrderRecords</name>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
    <message>
        <source>This customer&apos;s order %1 is still under way. Finish or cancel it first.</source>
        <translation>ما زال الطلب %1 لهذا العميل جاريًا. أنهِه أو ألغه أولًا.</translation>
    </message>
</context>
<context>
    <name>OrderStatus</name>
    <message>
        <source>%1 has already accepted this order.</source>
        <translation>سبق أن قبل %1 هذا الطلب.</translation>
    </message>
    <message>
        <source>%1 has already started preparing this order.</source>
        <translation>سبق أن بدأ %1 تحضير هذا الطلب.</translation>
    </message>
    <message>
        <source>%1 has already marked this order ready.</source>
        <translation>سبق أن سجّل %1 جاهزية هذا الطلب.</translation>
    </message>
    <message>
        <source>%1 has already picked up this order.</source>
        <translation>سبق أن استلم %1 هذا الطلب.</translation>
    </message>
    <message>
        <source>%1 has already handed this order over.</source>
        <translation>سبق أن سلّم %1 هذا الطلب.</translation>
    </message>
    <message>
        <source>%1 has already rejected this order.</source>
        <translation>سبق أن رفض %1 هذا الطلب.</translation>
    </message>
    <message>
        <source>%1 has already cancelled this order.</source>
        <translation>سبق أن ألغى %1 هذا الطلب.</translation>
    </message>
    <message>
        <source>%1 has already reported this delivery as failed.</source>
        <translation>سبق أن أبلغ %1 عن تعذّر هذا التوصيل.</translation>
    </message>
    <message>
        <source>%1 has not accepted this order yet.</source>
        <translation>لم يقبل %1 هذا الطلب بعد.</translation>
    </message>
    <message>
        <source>placed</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>مقبول</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>قيد التحضير</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>تم الاستلام</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>تم التوصيل</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>مرفوض</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>ملغى</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>تعذّر التوصيل</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
    <message>
        <source>That order is somebody else&apos;s.</source>
        <translation>هذا الطلب يخص غيرك.</translation>
    </message>
    <message>
        <source>This order is %1, not %2.</source>
        <translation>حالة هذا الطلب «%1»، وليست «%2».</translation>
    </message>
    <message>
        <source>This order cannot go from %1 to %2.</source>
        <translation>لا يمكن نقل هذا الطلب من «%1» إلى «%2».</translation>
    </message>
    <message>
        <source>%1 may not move an order from %2 to %3.</source>
        <translation>لا يملك %1 صلاحية نقل طلب من «%2» إلى «%3».</translation>
    </message>
</context>
<context>
    <name>OrderStories</name>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
    <message>
        <source>The limit must be from 1 to %1.</source>
        <translation>يجب أن يكون الحد من 1 إلى %1.</translation>
    </message>
    <message>
        <source>The span must end after it begins, within two days.</source>
        <translation>يجب أن تنتهي الفترة بعد بدايتها، خلال يومين.</translation>
    </message>
    <message>
        <source>That cursor is not one of this list&apos;s.</source>
        <translation>هذا المؤشر ليس من مؤشرات هذه القائمة.</translation>
    </message>
</context>
<context>
    <name>Ordering</name>
    <message>
        <source>No courier has taken this order yet. Assign one first.</source>
        <translation>لم يأخذ أي مندوب هذا الطلب بعد. أسنده إلى مندوب أولًا.</translation>
    </message>
    <message>
        <source>%1 has no room for another order.</source>
        <translation>لا متسع لدى %1 لطلب آخر.</translation>
    </message>
    <message>
        <source>This order is not on your route.</source>
        <translation>هذا الطلب ليس على مسارك.</translation>
    </message>
    <message>
        <source>Rejecting, cancelling or failing an order needs a reason.</source>
        <translation>يلزم سبب لرفض الطلب أو إلغائه أو تسجيل تعذّره.</translation>
    </message>
    <message>
        <source>The preparation time must be from zero to a day.</source>
        <translation>يجب أن تكون مدة التحضير من صفر إلى يوم.</translation>
    </message>
</context>
<context>
    <name>OsmFile</name>
    <message>
        <source>%1 has no roads in the chosen area.</source>
        <translation>ليس في %1 طرق ضمن الناحية المختارة.</translation>
    </message>
    <message>
        <source>%1 has no roads that couriers can use.</source>
        <translation>ليس في %1 طرق يمكن للمندوبين سلوكها.</translation>
    </message>
    <message>
        <source>Laying out the streets</source>
        <translation>جارٍ رسم الشوارع</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>جارٍ قراءة الخريطة</translation>
    </message>
    <message>
        <source>That much of %1 is too large for one city&apos;s map; choose a smaller area.</source>
        <translation>هذا القدر من %1 أكبر من خريطة مدينة واحدة؛ اختر ناحية أصغر.</translation>
    </message>
    <message>
        <source>%1 is not an OpenStreetMap file in PBF or XML.</source>
        <translation>الملف %1 ليس ملف OpenStreetMap بصيغة PBF أو XML.</translation>
    </message>
    <message>
        <source>%1 is cut short, as an unfinished download is.</source>
        <translation>الملف %1 مبتور، كما يحدث في تنزيل لم يكتمل.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation>الملف %1 مبتور أو تالف.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>تتعذر قراءة %1: %2.</translation>
    </message>
    <message>
        <source>The name of the map file is empty.</source>
        <translation>اسم ملف الخريطة فارغ.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>الملف %1 غير موجود.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a map file.</source>
        <translation>المسار %1 مجلد، وليس ملف خريطة.</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, not a map file.</source>
        <translation>المسار %1 أنبوب أو جهاز، وليس ملف خريطة.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>الملف %1 فارغ.</translation>
    </message>
    <message>
        <source>%1 is an archive that must be unpacked first.</source>
        <translation>الملف %1 أرشيف يجب فكه أولًا.</translation>
    </message>
    <message>
        <source>%1 holds changes to a map, not a map.</source>
        <translation>يحتوي %1 على تغييرات لخريطة، لا على خريطة.</translation>
    </message>
    <message>
        <source>%1 has bad XML on line %2: %3.</source>
        <translation>في %1 خطأ XML في السطر %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not in version 0.6 of OpenStreetMap&apos;s XML.</source>
        <translation>الملف %1 ليس بالإصدار 0.6 من صيغة XML الخاصة بخرائط OpenStreetMap.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory.</source>
        <translation>الملف %1 أكبر من أن تسعه ذاكرة هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Reading the map was cancelled.</source>
        <translation>أُلغيت قراءة الخريطة.</translation>
    </message>
    <message>
        <source>Looking for cities and towns</source>
        <translation>جارٍ البحث عن المدن والبلدات</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>The outline crosses itself at %1, %2.</source>
        <translation>تتقاطع الحدود مع نفسها عند %1، %2.</translation>
    </message>
    <message>
        <source>Two parts of the outline cross at %1, %2.</source>
        <translation>يتقاطع جزآن من الحدود عند %1، %2.</translation>
    </message>
    <message>
        <source>An outline needs at least three different corners.</source>
        <translation>يلزم للحدود ثلاث زوايا مختلفة على الأقل.</translation>
    </message>
    <message>
        <source>A corner is not a latitude and longitude.</source>
        <translation>إحدى الزوايا ليست خط عرض وخط طول.</translation>
    </message>
    <message>
        <source>The outline is over 300 km across.</source>
        <translation>يتجاوز امتداد الحدود 300 كم.</translation>
    </message>
    <message>
        <source>The outline has more than 5,000 corners.</source>
        <translation>للحدود أكثر من 5000 زاوية.</translation>
    </message>
    <message>
        <source>The outline encloses less than 100 square metres.</source>
        <translation>تحيط الحدود بأقل من 100 متر مربع.</translation>
    </message>
</context>
<context>
    <name>Overrides</name>
    <message>
        <source>That order is not waiting to be delivered.</source>
        <translation>هذا الطلب لا ينتظر التوصيل.</translation>
    </message>
    <message>
        <source>Order %1 has already been picked up.</source>
        <translation>تم استلام الطلب %1 بالفعل.</translation>
    </message>
    <message>
        <source>Name at least one order.</source>
        <translation>حدد طلبًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>Choose a courier.</source>
        <translation>اختر مندوبًا.</translation>
    </message>
    <message>
        <source>A batch needs at least two orders.</source>
        <translation>يلزم للتجميعة طلبان على الأقل.</translation>
    </message>
    <message>
        <source>Order %1 is not in a batch.</source>
        <translation>الطلب %1 ليس في تجميعة.</translation>
    </message>
    <message>
        <source>No other courier can take this order.</source>
        <translation>لا مندوب آخر يمكنه أخذ هذا الطلب.</translation>
    </message>
    <message>
        <source>No courier can take these orders together.</source>
        <translation>لا مندوب يمكنه أخذ هذه الطلبات معًا.</translation>
    </message>
    <message>
        <source>This courier is off shift or has sent no position.</source>
        <translation>هذا المندوب خارج الوردية أو لم يرسل موقعه.</translation>
    </message>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلب في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من طلب واحد في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من طلبين في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلبات في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلبًا في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلب في المرة الواحدة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>The day</source>
        <translation>اليوم</translation>
    </message>
</context>
<context>
    <name>OwnPosition</name>
    <message>
        <source>Only a courier&apos;s own key has a position.</source>
        <translation>لا موقع إلا لمفتاح المندوب نفسه.</translation>
    </message>
    <message>
        <source>lat must be from -90 to 90, and lon from -180 to 180.</source>
        <translation>يجب أن يكون lat من سالب 90 إلى 90، وlon من سالب 180 إلى 180.</translation>
    </message>
</context>
<context>
    <name>PackedMap</name>
    <message>
        <source>The street map is damaged; add it again.</source>
        <translation>خريطة الشوارع تالفة؛ أضفها مجددًا.</translation>
    </message>
    <message>
        <source>A later Tiffin saved the street map, so upgrade this one.</source>
        <translation>حفظ خريطةَ الشوارع إصدارٌ أحدث من Tiffin، فرقِّ هذا الإصدار.</translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>The record of that moment is damaged, or was made by a newer Tiffin.</source>
        <translation>سجل تلك اللحظة تالف، أو أنشأه إصدار أحدث من Tiffin.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>By voice</source>
        <translation>بالصوت</translation>
    </message>
    <message>
        <source>Read these stops out, then press Told. %1</source>
        <translation>اقرأ عليه هذه المحطات، ثم اضغط «تم الإبلاغ». %1</translation>
    </message>
    <message>
        <source>They get trips once they sign on from their phone, or you sign them on.</source>
        <translation>يتلقى الرحلات حين يبدأ ورديته من هاتفه أو تبدؤها له.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>المحطات</translation>
    </message>
    <message>
        <source>None. Drag an order onto this courier to assign it.</source>
        <translation>لا محطات. اسحب طلبًا إلى هذا المندوب لإسناده إليه.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>الرسائل</translation>
    </message>
    <message>
        <source>read at %1</source>
        <translation>قُرئت عند %1</translation>
    </message>
    <message>
        <source>not read yet</source>
        <translation>لم تُقرأ بعد</translation>
    </message>
    <message>
        <source>Orders in the bag</source>
        <translation>الطلبات في الحقيبة</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Place recorded</source>
        <translation>تسجيل المكان</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>آخر موقع</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Shift ends</source>
        <translation>نهاية الوردية</translation>
    </message>
    <message>
        <source>Break ends</source>
        <translation>نهاية الاستراحة</translation>
    </message>
    <message>
        <source>Dedicated to</source>
        <translation>مخصص لدى</translation>
    </message>
    <message>
        <source>Idle since</source>
        <translation>متفرغ منذ</translation>
    </message>
    <message>
        <source>Asked to wait near</source>
        <translation>طُلب منه الانتظار قرب</translation>
    </message>
    <message>
        <source>Being redone, so wait</source>
        <translation>يُعاد تحضيره، فانتظر</translation>
    </message>
    <message>
        <source>Ready now</source>
        <translation>جاهز الآن</translation>
    </message>
    <message>
        <source>Ready about %1</source>
        <translation>يجهز نحو %1</translation>
    </message>
    <message>
        <source>A pin at %1, %2</source>
        <translation>دبوس عند %1، %2</translation>
    </message>
    <message>
        <source>Wanted at %1</source>
        <translation>مطلوب عند %1</translation>
    </message>
    <message>
        <source>Paid, so nothing to collect</source>
        <translation>مدفوع، فلا شيء للتحصيل</translation>
    </message>
    <message>
        <source>Collect %1 in cash</source>
        <translation>حصّل %1 نقدًا</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>تم الطلب</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>تم الاستلام</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>مستنتج</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>بواسطة %1</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>عُرض على %1</translation>
    </message>
    <message>
        <source>Given to %1</source>
        <translation>أُسند إلى %1</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>رُفض</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>لا رد</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>سُحب</translation>
    </message>
    <message>
        <source>shift ended</source>
        <translation>انتهت الوردية</translation>
    </message>
    <message>
        <source>handed over</source>
        <translation>نُقلت الحمولة</translation>
    </message>
    <message>
        <source>from the open pool</source>
        <translation>من القائمة المفتوحة</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>قُبل</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>بواسطة %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>من %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Batched for %1</source>
        <translation>جُمّع للمندوب %1</translation>
    </message>
    <message>
        <source>Split off to %1</source>
        <translation>فُصل وأُسند إلى %1</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>أُلغي الإسناد</translation>
    </message>
    <message>
        <source>Put on hold</source>
        <translation>تم التعليق</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>تم الإطلاق</translation>
    </message>
    <message>
        <source>Stops reordered</source>
        <translation>أُعيد ترتيب المحطات</translation>
    </message>
    <message>
        <source>Override undone</source>
        <translation>تم التراجع عن القرار اليدوي</translation>
    </message>
    <message>
        <source>Trip approved</source>
        <translation>اعتُمدت الرحلة</translation>
    </message>
    <message>
        <source>Address changed</source>
        <translation>تغيّر العنوان</translation>
    </message>
    <message>
        <source>Notes changed</source>
        <translation>تغيّرت الملاحظات</translation>
    </message>
    <message>
        <source>Wanted at once</source>
        <translation>مطلوب فورًا</translation>
    </message>
    <message>
        <source>%1 signed off</source>
        <translation>انتهت وردية %1</translation>
    </message>
    <message>
        <source>Handed to %1</source>
        <translation>نُقل إلى %1</translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation>أُرجع</translation>
    </message>
    <message>
        <source>Made again</source>
        <translation>أُعيد تحضيره</translation>
    </message>
    <message>
        <source>Sent again</source>
        <translation>أُعيد إرساله</translation>
    </message>
    <message>
        <source>Message to %1</source>
        <translation>رسالة إلى %1</translation>
    </message>
    <message>
        <source>It is still with %1. %2 is riding there to take it over.</source>
        <translation>ما زال مع %1. يتجه %2 إليه لتسلّمه.</translation>
    </message>
    <message>
        <source>%1 is taking it back to the restaurant.</source>
        <translation>يرجعه %1 إلى المطعم.</translation>
    </message>
    <message>
        <source>Sends %1 again</source>
        <translation>إعادة إرسال للطلب %1</translation>
    </message>
    <message>
        <source>Sent again as %1</source>
        <translation>أُعيد إرساله برقم %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>متوقع</translation>
    </message>
    <message>
        <source>It is overdue for a courier, so the planner is looking farther away.</source>
        <translation>تأخر إيجاد مندوب له، لذا يبحث المخطِّط في نطاق أبعد.</translation>
    </message>
    <message>
        <source>It is overdue for a courier, so the planner is also allowing longer batches.</source>
        <translation>تأخر إيجاد مندوب له، لذا يسمح المخطِّط أيضًا بتجميعات أطول.</translation>
    </message>
    <message>
        <source>The planner cannot find a courier. Assign one yourself, or call the customer.</source>
        <translation>لا يجد المخطِّط مندوبًا. أسنده بنفسك، أو اتصل بالعميل.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>a restaurant and a customer</comment>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>مستدعى</translation>
    </message>
    <message>
        <source>Nobody is on shift, so there is no arrival time. Sign a courier on.</source>
        <translation>لا أحد في الوردية، فلا وقت للوصول. ابدأ وردية مندوب.</translation>
    </message>
    <message>
        <source>Delivered in %1</source>
        <translation>تم التوصيل في %1</translation>
    </message>
    <message>
        <source>Arrives %1</source>
        <comment>in 5 min</comment>
        <translation>يصل %1</translation>
    </message>
    <message>
        <source>Ready to collect %1</source>
        <comment>in 5 min</comment>
        <translation>يجهز للاستلام %1</translation>
    </message>
    <message>
        <source>Due by %1</source>
        <translation>موعده %1</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>متأخر %1</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>في الموعد</translation>
    </message>
    <message>
        <source>Nobody cooks it until it is accepted. If %1 has no screen, read it out to them and press Accept.</source>
        <translation>لن يُحضَّر قبل قبوله. إن لم تكن لدى %1 شاشة فاقرأه عليهم واضغط «قبول».</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a name and a phone</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In the same trip</source>
        <translation>في الرحلة نفسها</translation>
    </message>
    <message>
        <source>Assigned by hand. The planner leaves it alone until it is released.</source>
        <translation>أُسند يدويًا. لا يمسه المخطِّط حتى يُطلق.</translation>
    </message>
    <message>
        <source>On hold. It gets no courier until it is assigned or released.</source>
        <translation>معلّق. لن يحصل على مندوب حتى يُسند أو يُطلق.</translation>
    </message>
    <message>
        <source>Nobody is on shift. It waits until a courier is signed on.</source>
        <translation>لا أحد في الوردية. ينتظر حتى يبدأ مندوب ورديته.</translation>
    </message>
    <message>
        <source>Automatic dispatch is off here. It gets a courier only when you assign one.</source>
        <translation>التوزيع التلقائي متوقف هنا. لن يحصل على مندوب إلا حين تسنده.</translation>
    </message>
    <message>
        <source>The planner offers it once a courier leaving then would arrive as the food is ready.</source>
        <translation>يعرضه المخطِّط في الوقت الذي يتيح للمندوب الوصول مع جاهزية الطعام.</translation>
    </message>
    <message numerus="yes">
        <source>After %n failed offer(s) it is in the open pool, for any courier nearby.</source>
        <translation>
            <numerusform>بعد %Ln عرض لم يُقبل، صار في القائمة المفتوحة لأي مندوب قريب.</numerusform>
            <numerusform>بعد عرض واحد لم يُقبل، صار في القائمة المفتوحة لأي مندوب قريب.</numerusform>
            <numerusform>بعد عرضين لم يُقبلا، صار في القائمة المفتوحة لأي مندوب قريب.</numerusform>
            <numerusform>بعد %Ln عروض لم تُقبل، صار في القائمة المفتوحة لأي مندوب قريب.</numerusform>
            <numerusform>بعد %Ln عرضًا لم يُقبل، صار في القائمة المفتوحة لأي مندوب قريب.</numerusform>
            <numerusform>بعد %Ln عرض لم يُقبل، صار في القائمة المفتوحة لأي مندوب قريب.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n wrong PIN(s)</source>
        <translation>
            <numerusform>بعد %Ln رمز خاطئ</numerusform>
            <numerusform>بعد رمز خاطئ واحد</numerusform>
            <numerusform>بعد رمزين خاطئين</numerusform>
            <numerusform>بعد %Ln رموز خاطئة</numerusform>
            <numerusform>بعد %Ln رمزًا خاطئًا</numerusform>
            <numerusform>بعد %Ln رمز خاطئ</numerusform>
        </translation>
    </message>
    <message>
        <source>Delivered on the customer&apos;s PIN</source>
        <translation>تم التوصيل برمز التسليم من العميل</translation>
    </message>
    <message>
        <source>See the photo at the door</source>
        <translation>عرض الصورة عند الباب</translation>
    </message>
    <message>
        <source>Delivered on a photo, since erased</source>
        <translation>تم التوصيل بصورة مُحيت لاحقًا</translation>
    </message>
    <message>
        <source>Tracking link</source>
        <translation>رابط التتبع</translation>
    </message>
    <message>
        <source>Copy it, or send it to the customer</source>
        <translation>انسخه، أو أرسله إلى العميل</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>البضائع</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>with fees and tax</source>
        <translation>مع الرسوم والضريبة</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>المرجع</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>العميل</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%Ln مطعم</numerusform>
            <numerusform>مطعم واحد</numerusform>
            <numerusform>مطعمان</numerusform>
            <numerusform>%Ln مطاعم</numerusform>
            <numerusform>%Ln مطعمًا</numerusform>
            <numerusform>%Ln مطعم</numerusform>
        </translation>
    </message>
    <message>
        <source>planned by %1</source>
        <translation>التخطيط: %1</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Says that an order takes</source>
        <translation>مدة التحضير حسب قوله</translation>
    </message>
    <message>
        <source>Accepts orders</source>
        <translation>قبول الطلبات</translation>
    </message>
    <message>
        <source>Automatically</source>
        <translation>تلقائيًا</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>يدويًا</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>الطلبات الجارية</translation>
    </message>
    <message>
        <source>None at the moment.</source>
        <translation>لا شيء حاليًا.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>Not understood, so orders are taken at any time. %1</source>
        <translation>غير مفهومة، لذا تُستقبل الطلبات في أي وقت. %1</translation>
    </message>
    <message>
        <source>Batch of %1</source>
        <translation>تجميعة من %1</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message>
        <source>Single trip</source>
        <translation>رحلة مفردة</translation>
    </message>
    <message>
        <source>%1 decided at %2</source>
        <translation>قرار %1 عند %2</translation>
    </message>
    <message>
        <source>Since changed</source>
        <translation>تغيّر لاحقًا</translation>
    </message>
    <message>
        <source>Why this batch</source>
        <translation>لماذا هذه التجميعة</translation>
    </message>
    <message>
        <source>Why no batch</source>
        <translation>لماذا لم يُجمَّع</translation>
    </message>
    <message>
        <source>%1 shares the trip</source>
        <translation>يشاركه الرحلة %1</translation>
    </message>
    <message>
        <source>Not with %1</source>
        <translation>ليس مع %1</translation>
    </message>
    <message>
        <source>The planner suggests %1. Nobody is offered it until you approve.</source>
        <translation>يقترح المخطِّط %1. لن يُعرض على أحد حتى تعتمده.</translation>
    </message>
    <message>
        <source>Why this courier</source>
        <translation>لماذا هذا المندوب</translation>
    </message>
    <message>
        <source>cost in minutes</source>
        <translation>الكلفة بالدقائق</translation>
    </message>
    <message>
        <source>%1 chose them at %2.</source>
        <translation>اختاره %1 عند %2.</translation>
    </message>
    <message>
        <source>They could collect it soonest.</source>
        <translation>كان الأسرع إلى استلامه.</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation>
            <numerusform>شملت المفاضلة: %Ln مندوب</numerusform>
            <numerusform>شملت المفاضلة: مندوب واحد</numerusform>
            <numerusform>شملت المفاضلة: مندوبان</numerusform>
            <numerusform>شملت المفاضلة: %Ln مندوبين</numerusform>
            <numerusform>شملت المفاضلة: %Ln مندوبًا</numerusform>
            <numerusform>شملت المفاضلة: %Ln مندوب</numerusform>
        </translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation>البدائل الأقرب</translation>
    </message>
    <message>
        <source>click to preview</source>
        <translation>انقر للمعاينة</translation>
    </message>
    <message>
        <source>Pickup at %1</source>
        <translation>الاستلام عند %1</translation>
    </message>
    <message>
        <source>Needed elsewhere</source>
        <translation>مطلوب في مكان آخر</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>أكثر بمقدار %1</translation>
    </message>
</context>
<context>
    <name>Paging</name>
    <message>
        <source>The field limit must be from 1 to %1.</source>
        <translation>يجب أن يكون الحقل limit من 1 إلى %1.</translation>
    </message>
    <message>
        <source>The field cursor is not one that this list gave.</source>
        <translation>الحقل cursor لم يصدر عن هذه القائمة.</translation>
    </message>
</context>
<context>
    <name>Pairing</name>
    <message>
        <source>There is no such courier.</source>
        <translation>هذا المندوب غير موجود.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>هذا المطعم غير موجود.</translation>
    </message>
    <message>
        <source>That code has just been used or has run out. Ask for a new one.</source>
        <translation>استُخدم هذا الرمز للتو أو انتهت صلاحيته. اطلب رمزًا جديدًا.</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>On</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Not for what is selected</source>
        <translation>لا ينطبق على المحدد</translation>
    </message>
    <message>
        <source>Placed %1</source>
        <translation>طُلب %1</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>عميل</translation>
    </message>
</context>
<context>
    <name>PartyDialogs</name>
    <message>
        <source>Seat %1 at table %2</source>
        <translation>إجلاس %1 على الطاولة %2</translation>
    </message>
    <message>
        <source>Seat a party at table %1</source>
        <translation>إجلاس مجموعة على الطاولة %1</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>إجلاس</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>الضيوف</translation>
    </message>
    <message>
        <source>The party at table %1</source>
        <translation>مجموعة الطاولة %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Such as an allergy. Cooks see it on the table&apos;s tickets.</source>
        <translation>مثل حساسية من طعام. يراها الطهاة على تذاكر الطاولة.</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>إلغاء %1</translation>
    </message>
    <message>
        <source>Cancel the dish</source>
        <translation>إلغاء الطبق</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>The kitchen has already started it, so it does not return to stock.</source>
        <translation>بدأ المطبخ تحضيره، فلن يعود إلى المخزون.</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>الحصص</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Join the parties at tables %1 and %2?</source>
        <translation>هل تريد ضم مجموعتي الطاولتين %1 و%2؟</translation>
    </message>
    <message>
        <source>They become one party of %1 with one bill, which can still be split.</source>
        <translation>تصبحان مجموعة واحدة عددها %1 بفاتورة واحدة، ويظل تقسيمها ممكنًا.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>ضم</translation>
    </message>
    <message>
        <source>Has the party at table %1 left?</source>
        <translation>هل غادرت مجموعة الطاولة %1؟</translation>
    </message>
    <message>
        <source>It has nothing to pay. The table will need cleaning.</source>
        <translation>ليس عليها ما تدفعه. ستحتاج الطاولة إلى تنظيف.</translation>
    </message>
    <message>
        <source>It has left</source>
        <translation>نعم، غادرت</translation>
    </message>
    <message>
        <source>Cancel the booking of %1?</source>
        <translation>هل تريد إلغاء حجز %1؟</translation>
    </message>
    <message>
        <source>Its table is released, and its name, phone and note are erased.</source>
        <translation>تُتاح طاولته، ويُمحى الاسم والهاتف والملاحظة.</translation>
    </message>
    <message>
        <source>Cancel the booking</source>
        <translation>إلغاء الحجز</translation>
    </message>
</context>
<context>
    <name>PastAnswers</name>
    <message>
        <source>This order had not been placed yet.</source>
        <translation>لم يكن هذا الطلب قد سُجّل بعد.</translation>
    </message>
    <message>
        <source>This is not kept for past moments. Go back to live to see it.</source>
        <translation>لا يُحفظ هذا للحظات الماضية. عد إلى الوضع المباشر لرؤيته.</translation>
    </message>
</context>
<context>
    <name>PastCity</name>
    <message>
        <source>The parts of that moment do not fit together. Try again.</source>
        <translation>أجزاء تلك اللحظة غير متوافقة. حاول مجددًا.</translation>
    </message>
</context>
<context>
    <name>PastDay</name>
    <message>
        <source>The field day must be a date such as 2026-05-15.</source>
        <translation>يجب أن يكون الحقل day تاريخًا مثل 2026-05-15.</translation>
    </message>
    <message>
        <source>%1 has no orders on %2. Its latest day with any is %3.</source>
        <translation>لا طلبات في %1 يوم %2. آخر يوم فيه طلبات هو %3.</translation>
    </message>
    <message>
        <source>%1 has had no orders yet, so there is no day to run again.</source>
        <translation>لم تتلقَّ %1 طلبات بعد، فلا يوم لإعادة تشغيله.</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>%1 is not a whole phone number.</source>
        <translation>الرقم %1 ليس رقم هاتف كاملًا.</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Customers&apos; waiting</source>
        <translation>انتظار العملاء</translation>
    </message>
    <message>
        <source>Food cooling</source>
        <translation>برودة الطعام</translation>
    </message>
    <message>
        <source>Courier&apos;s time</source>
        <translation>وقت المندوب</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>Courier&apos;s profile</source>
        <translation>ملف المندوب</translation>
    </message>
    <message>
        <source>Cover for the area</source>
        <translation>تغطية الناحية</translation>
    </message>
    <message>
        <source>Later trips</source>
        <translation>الرحلات اللاحقة</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>الإنصاف</translation>
    </message>
    <message>
        <source>How long customers wait beyond the soonest that their food could come.</source>
        <translation>مدة انتظار العملاء بعد أقرب وقت يمكن أن يصل فيه طعامهم.</translation>
    </message>
    <message>
        <source>How long food stands ready or rides around.</source>
        <translation>مدة بقاء الطعام جاهزًا أو محمولًا في الطريق.</translation>
    </message>
    <message>
        <source>How long the trip keeps the courier from other work.</source>
        <translation>المدة التي تشغل فيها الرحلة المندوب عن عمل آخر.</translation>
    </message>
    <message>
        <source>How far the courier rides.</source>
        <translation>المسافة التي يقطعها المندوب.</translation>
    </message>
    <message>
        <source>The courier&apos;s load, usual areas and acceptance, and how old their position is.</source>
        <translation>حمولة المندوب ونواحيه المعتادة ونسبة قبوله وقِدم آخر موقع له.</translation>
    </message>
    <message>
        <source>What the courier&apos;s absence costs the orders still to come.</source>
        <translation>كلفة غياب المندوب على الطلبات القادمة.</translation>
    </message>
    <message>
        <source>The delay to the courier&apos;s other planned trips.</source>
        <translation>تأخير رحلات المندوب الأخرى المخططة.</translation>
    </message>
    <message>
        <source>Near-equal costs go to the courier who has been idle longest.</source>
        <translation>عند تقارب التكاليف يُقدَّم المندوب الأطول تفرغًا.</translation>
    </message>
    <message>
        <source>nearest courier</source>
        <translation>أقرب مندوب</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>المطابقة</translation>
    </message>
    <message>
        <source>genetic search</source>
        <translation>البحث الجيني</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>اقتراح فقط</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Own judgement</source>
        <translation>تقدير شخصي</translation>
    </message>
    <message>
        <source>Running late</source>
        <translation>تأخر</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>بلا مندوب</translation>
    </message>
    <message>
        <source>Customer asked</source>
        <translation>بطلب من العميل</translation>
    </message>
    <message>
        <source>Courier asked</source>
        <translation>بطلب من المندوب</translation>
    </message>
    <message>
        <source>Courier silent</source>
        <translation>المندوب منقطع</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>عطل</translation>
    </message>
    <message>
        <source>Kitchen behind</source>
        <translation>المطبخ متأخر</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>ازدحام مروري</translation>
    </message>
    <message>
        <source>Wrong address</source>
        <translation>عنوان خاطئ</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>لم يتم التوصيل</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Saves %1</source>
        <translation>يوفر %1</translation>
    </message>
    <message>
        <source>Saves no time</source>
        <translation>لا يوفر وقتًا</translation>
    </message>
    <message>
        <source>delays a meal by %1</source>
        <translation>يؤخر وجبة %1</translation>
    </message>
    <message>
        <source>delays no meal</source>
        <translation>لا يؤخر أي وجبة</translation>
    </message>
    <message>
        <source>A meal would be %1 later</source>
        <translation>ستتأخر وجبة %1</translation>
    </message>
    <message>
        <source>The detour is too long</source>
        <translation>التحويلة طويلة جدًا</translation>
    </message>
    <message>
        <source>There is no room in the bag</source>
        <translation>لا متسع في الحقيبة</translation>
    </message>
    <message>
        <source>Separate trips cost less</source>
        <translation>الرحلات المنفصلة أقل كلفة</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The stops are in a new order</source>
        <translation>تغيّر ترتيب المحطات</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>الجديد: %1</translation>
    </message>
    <message>
        <source>No longer theirs: %1</source>
        <translation>لم يعد له: %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>لا تغيير</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>يتأخر %1</translation>
    </message>
    <message>
        <source>%1 sooner</source>
        <translation>يتقدم %1</translation>
    </message>
    <message>
        <source>Customer collects</source>
        <translation>يستلمه العميل</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>عُرض على %1</translation>
    </message>
    <message>
        <source>Kept from the planner</source>
        <translation>محجوب عن المخطِّط</translation>
    </message>
    <message>
        <source>In the open pool</source>
        <translation>في القائمة المفتوحة</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>لا مندوب بعد</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>خارج الوردية</translation>
    </message>
    <message>
        <source>To be told</source>
        <translation>ينتظر الإبلاغ</translation>
    </message>
    <message>
        <source>On a break until %1</source>
        <translation>في استراحة حتى %1</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>لا إشارة</translation>
    </message>
    <message>
        <source>Taking food back</source>
        <translation>يرجع طعامًا</translation>
    </message>
    <message>
        <source>Going for a load</source>
        <translation>يتجه لتسلّم حمولة</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>متفرغ</translation>
    </message>
    <message>
        <source>Has an offer</source>
        <translation>لديه عرض</translation>
    </message>
    <message>
        <source>At the restaurant</source>
        <translation>عند المطعم</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>عند الباب</translation>
    </message>
    <message>
        <source>Going to collect</source>
        <translation>يتجه للاستلام</translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation>يوصّل</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>بالصوت</translation>
    </message>
    <message>
        <source>An order that has ended</source>
        <translation>طلب منتهٍ</translation>
    </message>
    <message>
        <source>Pick up %1</source>
        <translation>استلام %1</translation>
    </message>
    <message>
        <source>Drop off %1</source>
        <translation>تسليم %1</translation>
    </message>
    <message>
        <source>On offer</source>
        <translation>معروض</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>إرجاع %1</translation>
    </message>
    <message>
        <source>Take over %1</source>
        <translation>تسلّم %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>من %1</translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>A delivery needs a drop-off, in the field dropoff.</source>
        <translation>يلزم للتوصيل نقطة تسليم في الحقل dropoff.</translation>
    </message>
    <message>
        <source>The field dropoff is not a latitude and longitude.</source>
        <translation>الحقل dropoff ليس خط عرض وخط طول.</translation>
    </message>
    <message>
        <source>A new order is paid or has cash due; it cannot be refunded yet.</source>
        <translation>الطلب الجديد مدفوع أو مستحق نقدًا؛ ولا يمكن أن يكون مستردًا بعد.</translation>
    </message>
    <message>
        <source>A parcel has no menu lines.</source>
        <translation>ليس للطرد بنود من قائمة الطعام.</translation>
    </message>
    <message>
        <source>An order needs at least one line.</source>
        <translation>يلزم للطلب بند واحد على الأقل.</translation>
    </message>
    <message>
        <source>A line&apos;s quantity must be from 1 to 999.</source>
        <translation>يجب أن تكون كمية البند من 1 إلى 999.</translation>
    </message>
    <message>
        <source>A set time must be in the next 90 days.</source>
        <translation>يجب أن يكون الوقت المحدد خلال 90 يومًا.</translation>
    </message>
    <message>
        <source>The drop-off is over 300 km from %1. Check its latitude and longitude.</source>
        <translation>تبعد نقطة التسليم أكثر من 300 كم عن %1. تحقق من خط عرضها وخط طولها.</translation>
    </message>
    <message>
        <source>Only staff can give a discount.</source>
        <translation>لا يمنح الخصم إلا الموظفون.</translation>
    </message>
    <message>
        <source>Only a parcel has a price for its goods. Others are priced by their lines.</source>
        <translation>لا سعر للبضائع إلا في الطرد. تُسعَّر بقية الطلبات ببنودها.</translation>
    </message>
    <message>
        <source>The order&apos;s total is too large.</source>
        <translation>إجمالي الطلب كبير جدًا.</translation>
    </message>
    <message>
        <source>%1 has paused taking orders.</source>
        <translation>أوقف %1 استقبال الطلبات مؤقتًا.</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>المطعم %1 مغلق.</translation>
    </message>
    <message>
        <source>%1 is closed when this order would have to start (%2).</source>
        <translation>يكون %1 مغلقًا حين يلزم بدء هذا الطلب (%2).</translation>
    </message>
    <message>
        <source>It next opens at %1.</source>
        <translation>موعد فتحه التالي %1.</translation>
    </message>
    <message>
        <source>Its hours have no opening in the next year.</source>
        <translation>ليس في ساعات عمله أي فتح خلال السنة القادمة.</translation>
    </message>
</context>
<context>
    <name>PointRules</name>
    <message>
        <source>The points and the daily cap of %1 must be from 0 to %2.</source>
        <translation>يجب أن تكون نقاط %1 وسقفها اليومي من 0 إلى %2.</translation>
    </message>
    <message>
        <source>The margins of the tasks must be from zero to four hours.</source>
        <translation>يجب أن تكون هوامش المهام من صفر إلى أربع ساعات.</translation>
    </message>
</context>
<context>
    <name>PointWords</name>
    <message>
        <source>Check-in</source>
        <translation>تسجيل الحضور</translation>
    </message>
    <message>
        <source>Preparation time</source>
        <translation>مدة التحضير</translation>
    </message>
    <message>
        <source>Food ready</source>
        <translation>جاهزية الطعام</translation>
    </message>
    <message>
        <source>Accurate order</source>
        <translation>دقة الطلب</translation>
    </message>
    <message>
        <source>Prompt hand-over</source>
        <translation>سرعة المناولة</translation>
    </message>
    <message>
        <source>Current menu</source>
        <translation>قائمة طعام محدّثة</translation>
    </message>
    <message>
        <source>Check in each day, within %1 of opening.</source>
        <translation>سجّل الحضور كل يوم خلال %1 من الفتح.</translation>
    </message>
    <message>
        <source>Have the food ready within %1 of the time you give, or push it back before then.</source>
        <translation>جهّز الطعام في حدود %1 من الوقت الذي تحدده، أو أخّر الوقت قبل حلوله.</translation>
    </message>
    <message>
        <source>Mark a delivery ready when the courier can take it, and not before.</source>
        <translation>سجّل جاهزية الطلب حين يستطيع المندوب أخذه، لا قبل ذلك.</translation>
    </message>
    <message>
        <source>Send a delivery as it was ordered, with nothing voided, swapped or refunded.</source>
        <translation>أرسل الطلب كما طُلب، دون شطب أو استبدال أو استرداد.</translation>
    </message>
    <message>
        <source>Hand the food over within %1 of the courier&apos;s arrival.</source>
        <translation>ناول المندوب الطعام خلال %1 من وصوله.</translation>
    </message>
    <message>
        <source>Mark dishes sold out in time: %1 deliveries in a day, and nothing turned away.</source>
        <translation>سجّل نفاد الأطباق في حينه: طلبات توصيل عددها %1 في يوم، دون رد أي طلب.</translation>
    </message>
    <message>
        <source>Checked in on time</source>
        <translation>سُجّل الحضور في وقته</translation>
    </message>
    <message>
        <source>Ready within %1 of the time given</source>
        <translation>جهز في حدود %1 من الوقت المحدد</translation>
    </message>
    <message>
        <source>Ready when marked ready</source>
        <translation>كان جاهزًا عند تسجيل جاهزيته</translation>
    </message>
    <message>
        <source>Delivered as ordered</source>
        <translation>وصل كما طُلب</translation>
    </message>
    <message>
        <source>Handed over in %1</source>
        <translation>تمت المناولة في %1</translation>
    </message>
    <message>
        <source>Everything ordered could be served</source>
        <translation>أمكن تقديم كل ما طُلب</translation>
    </message>
    <message>
        <source>Not checked in %1 after opening</source>
        <translation>لم يُسجَّل الحضور بعد %1 من الفتح</translation>
    </message>
    <message>
        <source>A dispatcher checked in for you</source>
        <translation>سجّل منسق الحضور عنك</translation>
    </message>
    <message>
        <source>An order went unanswered</source>
        <translation>بقي طلب بلا رد</translation>
    </message>
    <message>
        <source>The kitchen did not mark it ready</source>
        <translation>لم يسجل المطبخ جاهزيته</translation>
    </message>
    <message>
        <source>A finished dish was recalled</source>
        <translation>استُدعي طبق منجز</translation>
    </message>
    <message>
        <source>The courier waited %1</source>
        <translation>انتظر المندوب %1</translation>
    </message>
    <message>
        <source>The courier waited %1 after Ready</source>
        <translation>انتظر المندوب %1 بعد تسجيل الجاهزية</translation>
    </message>
    <message>
        <source>Ready %1 before the time given</source>
        <translation>جهز قبل الوقت المحدد بمقدار %1</translation>
    </message>
    <message>
        <source>Ready %1 after the time given</source>
        <translation>جهز بعد الوقت المحدد بمقدار %1</translation>
    </message>
    <message>
        <source>Pushed back when already %1 overdue</source>
        <translation>أُخّر بعد أن تجاوز وقته بمقدار %1</translation>
    </message>
    <message>
        <source>Something was voided, swapped or refunded</source>
        <translation>حدث شطب أو استبدال أو استرداد</translation>
    </message>
    <message>
        <source>Shut again just after checking in</source>
        <translation>أُغلق بعد تسجيل الحضور مباشرة</translation>
    </message>
    <message>
        <source>An order was turned away</source>
        <translation>رُدّ طلب</translation>
    </message>
    <message>
        <source>The order was cancelled</source>
        <translation>أُلغي الطلب</translation>
    </message>
    <message>
        <source>Reported by another system</source>
        <translation>أبلغ عنها نظام آخر</translation>
    </message>
    <message>
        <source>Done, and the day&apos;s cap is reached</source>
        <translation>أُنجزت بعد بلوغ سقف اليوم</translation>
    </message>
    <message>
        <source>Taken back: %1</source>
        <translation>سُحبت: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a task, and why it has its points</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>بلا نقاط</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>points, and an order</comment>
        <translation>%1 عن %2</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month&apos;s format</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>from one day to another</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Outside the zones</source>
        <translation>خارج المناطق</translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation>المدينة كلها</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%Ln مطعم</numerusform>
            <numerusform>مطعم واحد</numerusform>
            <numerusform>مطعمان</numerusform>
            <numerusform>%Ln مطاعم</numerusform>
            <numerusform>%Ln مطعمًا</numerusform>
            <numerusform>%Ln مطعم</numerusform>
        </translation>
    </message>
    <message>
        <source>the whole period</source>
        <translation>الفترة كلها</translation>
    </message>
    <message>
        <source>to the end of %1</source>
        <translation>حتى نهاية %1</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>The month must be one such as 2026-12.</source>
        <translation>يجب أن يكون الشهر بصيغة مثل 2026-12.</translation>
    </message>
</context>
<context>
    <name>PrintJobs</name>
    <message>
        <source>That job has been printed, discarded or sent elsewhere.</source>
        <translation>طُبعت هذه المهمة أو حُذفت أو أُرسلت إلى طابعة أخرى.</translation>
    </message>
    <message>
        <source>A report needs at least one line.</source>
        <translation>يلزم للتقرير سطر واحد على الأقل.</translation>
    </message>
    <message>
        <source>Choose another printer of the same restaurant.</source>
        <translation>اختر طابعة أخرى من المطعم نفسه.</translation>
    </message>
    <message>
        <source>The printer is busy, or an earlier job comes first.</source>
        <translation>الطابعة مشغولة، أو هناك مهمة أسبق.</translation>
    </message>
    <message>
        <source>That job has had no such claim.</source>
        <translation>لم تُحجز هذه المهمة بهذا الحجز.</translation>
    </message>
</context>
<context>
    <name>PrinterState</name>
    <message>
        <source>Not answering</source>
        <translation>لا تستجيب</translation>
    </message>
    <message>
        <source>%1 is not answering. Check its power and its network cable.</source>
        <translation>الطابعة %1 لا تستجيب. تحقق من الكهرباء وكابل الشبكة.</translation>
    </message>
    <message>
        <source>Out of paper</source>
        <translation>نفد الورق</translation>
    </message>
    <message>
        <source>%1 is out of paper. Put in a roll.</source>
        <translation>نفد الورق من %1. ضع لفة جديدة.</translation>
    </message>
    <message>
        <source>Cover open</source>
        <translation>الغطاء مفتوح</translation>
    </message>
    <message>
        <source>The cover of %1 is open. Close it.</source>
        <translation>غطاء %1 مفتوح. أغلقه.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>%1 has stopped. Clear any jam, and switch it off and on.</source>
        <translation>توقفت %1. أزل أي ورق عالق، ثم أطفئها وشغّلها.</translation>
    </message>
    <message>
        <source>Nothing sends to it</source>
        <translation>لا جهاز يرسل إليها</translation>
    </message>
    <message>
        <source>No computer is sending to %1. Open its jobs on one that can reach it.</source>
        <translation>لا حاسوب يرسل إلى %1. افتح مهامها على حاسوب يصل إليها.</translation>
    </message>
</context>
<context>
    <name>Printers</name>
    <message>
        <source>A printer&apos;s address is an IP address or a host name, with no port.</source>
        <translation>عنوان الطابعة عنوان IP أو اسم مضيف، بلا منفذ.</translation>
    </message>
    <message>
        <source>Nothing is printed to link-local, multicast or metadata addresses. Give the printer a fixed address on your network.</source>
        <translation>لا طباعة إلى عناوين الارتباط المحلي أو البث المتعدد أو البيانات الوصفية. امنح الطابعة عنوانًا ثابتًا على شبكتك.</translation>
    </message>
    <message>
        <source>A printer&apos;s name has 1 to 40 characters.</source>
        <translation>اسم الطابعة من 1 إلى 40 حرفًا.</translation>
    </message>
    <message>
        <source>A port is from 1 to 65535. Most printers use 9100.</source>
        <translation>المنفذ من 1 إلى 65535. تستخدم معظم الطابعات 9100.</translation>
    </message>
    <message>
        <source>A printer&apos;s line has 24 to 64 characters.</source>
        <translation>سطر الطابعة من 24 إلى 64 حرفًا.</translation>
    </message>
    <message>
        <source>A restaurant has at most 30 printers.</source>
        <translation>الحد الأقصى للمطعم 30 طابعة.</translation>
    </message>
    <message>
        <source>A printer is already called %1.</source>
        <translation>توجد طابعة باسم %1 بالفعل.</translation>
    </message>
    <message>
        <source>There is no such printer.</source>
        <translation>هذه الطابعة غير موجودة.</translation>
    </message>
    <message>
        <source>No printer takes receipts. A manager can set one up under Setup.</source>
        <translation>لا طابعة للإيصالات. يمكن لمدير إعداد واحدة من «الإعداد».</translation>
    </message>
    <message>
        <source>The station %1 prints on %2. Give it another printer, or none, first.</source>
        <translation>يطبع القسم %1 على %2. عيّن له طابعة أخرى أو اتركه بلا طابعة أولًا.</translation>
    </message>
    <message>
        <source>Jobs wait for %1. Send them to another printer or discard them first.</source>
        <translation>هناك مهام تنتظر %1. أرسلها إلى طابعة أخرى أو احذفها أولًا.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>A photo may be %1 KB at most.</source>
        <translation>الحد الأقصى للصورة %1 كيلوبايت.</translation>
    </message>
    <message>
        <source>The photo must be a JPEG file.</source>
        <translation>يجب أن تكون الصورة ملف JPEG.</translation>
    </message>
    <message>
        <source>A PIN is four digits.</source>
        <translation>رمز التسليم أربعة أرقام.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Deliver with a photo instead.</source>
        <translation>رموز خاطئة كثيرة. سلّم بصورة بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>هذا الطلب غير موجود.</translation>
    </message>
    <message>
        <source>Give the customer&apos;s PIN or a photo: one of the two.</source>
        <translation>قدّم رمز التسليم من العميل أو صورة: أحدهما فقط.</translation>
    </message>
    <message>
        <source>This delivery needs the customer&apos;s PIN or a photo.</source>
        <translation>يتطلب هذا التوصيل رمز التسليم من العميل أو صورة.</translation>
    </message>
</context>
<context>
    <name>PublicLines</name>
    <message>
        <source>Order from 1 to 30 dishes at a time.</source>
        <translation>اطلب من 1 إلى 30 طبقًا في المرة الواحدة.</translation>
    </message>
    <message>
        <source>Order from 1 to 20 of a dish at a time.</source>
        <translation>اطلب من 1 إلى 20 من الطبق في المرة الواحدة.</translation>
    </message>
    <message>
        <source>A note has at most 200 characters.</source>
        <translation>لا تتجاوز الملاحظة 200 حرف.</translation>
    </message>
</context>
<context>
    <name>QrView</name>
    <message>
        <source>QR code</source>
        <translation>رمز QR</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>%1 to %2</source>
        <comment>the ends of a spread</comment>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 س</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
    </message>
</context>
<context>
    <name>Rearrangement</name>
    <message>
        <source>%1 is not on shift.</source>
        <translation>المندوب %1 ليس في الوردية.</translation>
    </message>
    <message>
        <source>%1 is on a break.</source>
        <translation>المندوب %1 في استراحة.</translation>
    </message>
    <message>
        <source>%1 has not answered another offer yet.</source>
        <translation>لم يرد %1 على عرض آخر بعد.</translation>
    </message>
    <message>
        <source>A route must hold each of its stops once, with every pickup before its drop-off.</source>
        <translation>يجب أن يضم المسار كل محطة مرة واحدة، وأن يسبق كل استلام تسليمه.</translation>
    </message>
    <message>
        <source>%1 would carry %2 orders at once, and has room for %3.</source>
        <translation>سيحمل %1 طلبات عددها %2 معًا، وسعته %3.</translation>
    </message>
    <message>
        <source>Order %1 is named twice.</source>
        <translation>ذُكر الطلب %1 مرتين.</translation>
    </message>
</context>
<context>
    <name>ReceiptSlips</name>
    <message>
        <source>free</source>
        <translation>مجانًا</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>المرجع %1</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>مستبدل: %1</translation>
    </message>
    <message>
        <source>Void: %1</source>
        <translation>مشطوب: %1</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>المجموع الفرعي</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Delivery</source>
        <comment>its fee</comment>
        <translation>التوصيل</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>التغليف</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>الإكرامية</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>الضريبة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Of which tax</source>
        <translation>منه ضريبة</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>مدفوع</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>المسترد</translation>
    </message>
    <message>
        <source>NOT DELIVERED</source>
        <translation>لم يتم التوصيل</translation>
    </message>
    <message>
        <source>CASH DUE %1</source>
        <translation>المستحق نقدًا %1</translation>
    </message>
    <message>
        <source>Of which tax %1</source>
        <translation>منه ضريبة %1</translation>
    </message>
    <message>
        <source>Tax %1</source>
        <translation>ضريبة %1</translation>
    </message>
    <message>
        <source>To pay</source>
        <translation>المطلوب دفعه</translation>
    </message>
    <message>
        <source>Paid in cash</source>
        <translation>مدفوع نقدًا</translation>
    </message>
    <message>
        <source>Paid by card</source>
        <translation>مدفوع بالبطاقة</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>الجزء %1: %2</translation>
    </message>
    <message>
        <source>Receipt %1</source>
        <translation>الإيصال %1</translation>
    </message>
    <message>
        <source>Order #%1</source>
        <translation>الطلب #%1</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>التوصيل</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>استلام ذاتي</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>وقت الطلب</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>الوقت المطلوب</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>طرد</translation>
    </message>
    <message>
        <source>Bill %1</source>
        <translation>الفاتورة %1</translation>
    </message>
    <message>
        <source>WITHDRAWN</source>
        <translation>مسحوبة</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message>
        <source>Party of %1</source>
        <translation>عدد الضيوف %1</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>الخدمة</translation>
    </message>
</context>
<context>
    <name>Reception</name>
    <message>
        <source>%1 Or it is of a city that is not running just now.</source>
        <translation>%1 أو أنه يخص مدينة ليست قيد التشغيل الآن.</translation>
    </message>
    <message>
        <source>The login or the password is wrong.</source>
        <translation>اسم الدخول أو كلمة المرور غير صحيحين.</translation>
    </message>
    <message>
        <source>This account has no login. An administrator can give it one.</source>
        <translation>ليس لهذا الحساب اسم دخول. يمكن لمسؤول منحه واحدًا.</translation>
    </message>
    <message>
        <source>The present password is wrong.</source>
        <translation>كلمة المرور الحالية غير صحيحة.</translation>
    </message>
    <message>
        <source>That code is wrong, used or too old. Ask for a new one.</source>
        <translation>هذا الرمز خاطئ أو مستخدم أو قديم. اطلب رمزًا جديدًا.</translation>
    </message>
</context>
<context>
    <name>RecoverCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>ملف SQLite أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>المدينة، إن كان في مساحة العمل عدة مدن</translation>
    </message>
    <message>
        <source>Make the account one of all the workspace&apos;s cities</source>
        <translation>جعل الحساب لكل مدن مساحة العمل</translation>
    </message>
    <message>
        <source>Print the key and the code as one JSON object</source>
        <translation>طباعة المفتاح والرمز في كائن JSON واحد</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>المسؤول</translation>
    </message>
    <message>
        <source>The account had all the keys that it may, so its oldest was revoked.</source>
        <translation>بلغ الحساب الحد الأقصى من المفاتيح، فأُبطل أقدمها.</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>حدد قاعدة البيانات بالخيار --db.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>الحساب</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>المفتاح الجديد</translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation>رمز الإقران</translation>
    </message>
    <message>
        <source>Console link</source>
        <translation>رابط لوحة التحكم</translation>
    </message>
    <message>
        <source>The key is shown only this once, and the code lasts ten minutes. Earlier keys still work, so revoke any that are lost.</source>
        <translation>لا يظهر المفتاح إلا هذه المرة، والرمز صالح لعشر دقائق. ما زالت المفاتيح السابقة تعمل، فأبطل ما ضاع منها.</translation>
    </message>
    <message>
        <source>Gives a city&apos;s administrator a new key and a pairing code, also while it is served</source>
        <translation>يمنح مسؤول المدينة مفتاحًا جديدًا ورمز إقران، حتى أثناء تشغيلها</translation>
    </message>
</context>
<context>
    <name>Redis</name>
    <message>
        <source>Tiffin does not speak TLS to Redis. Use redis:// on a private network, or through a tunnel.</source>
        <translation>لا يستخدم Tiffin بروتوكول TLS مع Redis. استخدم redis:// على شبكة خاصة أو عبر نفق.</translation>
    </message>
    <message>
        <source>A Redis address is redis://[USER:PASSWORD@]HOST[:PORT][/NUMBER], with the password&apos;s punctuation percent-encoded.</source>
        <translation>صيغة عنوان Redis هي redis://[USER:PASSWORD@]HOST[:PORT][/NUMBER]، مع ترميز علامات كلمة المرور بترميز النسبة المئوية.</translation>
    </message>
    <message>
        <source>it refuses the password or the database&apos;s number</source>
        <translation>يرفض كلمة المرور أو رقم قاعدة البيانات</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>لا يستجيب</translation>
    </message>
</context>
<context>
    <name>RedisChoice</name>
    <message>
        <source>Share couriers&apos; positions with the database&apos;s other servers, through redis://HOST:PORT</source>
        <translation>مشاركة مواقع المندوبين مع خوادم قاعدة البيانات الأخرى، عبر redis://HOST:PORT</translation>
    </message>
</context>
<context>
    <name>Refunds</name>
    <message>
        <source>A refund needs an amount.</source>
        <translation>يلزم للاسترداد مبلغ.</translation>
    </message>
    <message>
        <source>Nothing has been paid, so nothing can be refunded.</source>
        <translation>لم يُدفع شيء، فلا شيء يُسترد.</translation>
    </message>
    <message>
        <source>All that was paid has already been refunded.</source>
        <translation>استُرد كل ما دُفع بالفعل.</translation>
    </message>
    <message>
        <source>At most %1 %2 of what was paid is left to refund.</source>
        <translation>لم يبق للاسترداد مما دُفع إلا %1 %2.</translation>
    </message>
</context>
<context>
    <name>Relief</name>
    <message>
        <source>%1 carries nothing that could be handed over.</source>
        <translation>لا يحمل %1 شيئًا يمكن نقله.</translation>
    </message>
    <message>
        <source>%1 is already off shift.</source>
        <translation>المندوب %1 خارج الوردية بالفعل.</translation>
    </message>
    <message>
        <source>A load goes to another courier.</source>
        <translation>تُنقل الحمولة إلى مندوب آخر.</translation>
    </message>
</context>
<context>
    <name>Reorder</name>
    <message>
        <source>This courier&apos;s stops have changed meanwhile.</source>
        <translation>تغيّرت محطات هذا المندوب في هذه الأثناء.</translation>
    </message>
    <message>
        <source>Order %1 must be picked up before it is dropped off.</source>
        <translation>يجب استلام الطلب %1 قبل تسليمه.</translation>
    </message>
    <message numerus="yes">
        <source>This courier has room for only %n order(s) at once.</source>
        <translation>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلب في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من طلب واحد في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من طلبين في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلبات في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلبًا في المرة الواحدة.</numerusform>
            <numerusform>لا يتسع هذا المندوب لأكثر من %Ln طلب في المرة الواحدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a courier who has stops to make.</source>
        <translation>اختر مندوبًا لديه محطات.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A recorded day has no streets: couriers ride in straight lines.</source>
        <translation>لا شوارع في اليوم المسجل: يسير المندوبون بخطوط مستقيمة.</translation>
    </message>
    <message>
        <source>Its first minute is shown as 09:00.</source>
        <translation>تُعرض دقيقته الأولى على أنها 09:00.</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>A day in the format of the Meal Delivery Routing Problem library</source>
        <translation>يوم بصيغة مكتبة Meal Delivery Routing Problem</translation>
    </message>
    <message>
        <source>Where to write the three solution files (default: solution)</source>
        <translation>مكان كتابة ملفات الحل الثلاثة (الافتراضي: solution)</translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation>طباعة الأرقام في كائن JSON واحد</translation>
    </message>
    <message>
        <source> min</source>
        <translation> د</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>الطريقة</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>غير الموصَّلة</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>الحد الأدنى</translation>
    </message>
    <message>
        <source>Riding an order</source>
        <translation>السير لكل طلب</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>طلبات لكل رحلة</translation>
    </message>
    <message>
        <source>Solution files</source>
        <translation>ملفات الحل</translation>
    </message>
    <message>
        <source>Runs a recorded delivery day through the engine, and writes its solution</source>
        <translation>يشغّل يوم توصيل مسجلًا في المحرك، ويكتب حله</translation>
    </message>
</context>
<context>
    <name>ReportPaper</name>
    <message>
        <source>None in this period.</source>
        <translation>لا شيء في هذه الفترة.</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>تابع: %1</translation>
    </message>
    <message>
        <source>How to read this report</source>
        <translation>كيف تقرأ هذا التقرير</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>الصفحة %1</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>جارٍ كتابة الملف</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>أُعدّ في %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a figure&apos;s name and meaning</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Writing was cancelled.</source>
        <translation>أُلغيت الكتابة.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>تعذرت كتابة %1: %2.</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>Delivery times</source>
        <translation>أزمنة التوصيل</translation>
    </message>
    <message>
        <source>Where the minutes went</source>
        <translation>أين ذهبت الدقائق</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>الأسطول</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>التقديرات</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>المندوبون</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>القرارات اليدوية</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>المكتملة</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>الملغاة</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Click to door</source>
        <translation>من الطلب إلى الباب</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>المتأخرة</translation>
    </message>
    <message>
        <source>Accepting</source>
        <translation>القبول</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>التحضير</translation>
    </message>
    <message>
        <source>Awaiting pickup</source>
        <translation>انتظار الاستلام</translation>
    </message>
    <message>
        <source>Other stops</source>
        <translation>محطات أخرى</translation>
    </message>
    <message>
        <source>Last ride</source>
        <translation>المشوار الأخير</translation>
    </message>
    <message>
        <source>Orders on the trip</source>
        <translation>طلبات الرحلة</translation>
    </message>
    <message>
        <source>Reached the open pool</source>
        <translation>بلغ القائمة المفتوحة</translation>
    </message>
    <message>
        <source>Offer accepted</source>
        <translation>قُبل العرض</translation>
    </message>
    <message>
        <source>Arrival, after its estimate</source>
        <translation>تأخر الوصول عن تقديره</translation>
    </message>
    <message>
        <source>Arrival, after its estimate at pickup</source>
        <translation>تأخر الوصول عن تقديره عند الاستلام</translation>
    </message>
    <message>
        <source>Ready, after its estimate</source>
        <translation>تأخر الجاهزية عن تقديرها</translation>
    </message>
    <message>
        <source>Ready, after the restaurant&apos;s word</source>
        <translation>تأخر الجاهزية عن وعد المطعم</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>المبيعات</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>التحضير</translation>
    </message>
    <message>
        <source>Courier waiting</source>
        <translation>انتظار المندوب</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التقييم</translation>
    </message>
    <message>
        <source>Lost to a stock-out</source>
        <translation>ضاع لنفاد المخزون</translation>
    </message>
    <message>
        <source>First override</source>
        <translation>أول قرار يدوي</translation>
    </message>
    <message>
        <source>Expected gain</source>
        <translation>المكسب المتوقع</translation>
    </message>
    <message>
        <source>Gained on the prediction</source>
        <translation>المكسب مقارنة بالتوقع</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>المنطقة</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>أقل من %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 فأكثر</translation>
    </message>
    <message>
        <source>In no zone, or collected</source>
        <translation>خارج المناطق، أو استلام ذاتي</translation>
    </message>
    <message>
        <source>%1, of another on its route</source>
        <translation>%1، لطلب آخر على مساره</translation>
    </message>
    <message>
        <source>A restaurant sees only its own reports.</source>
        <translation>لا يرى المطعم إلا تقاريره.</translation>
    </message>
    <message>
        <source>Each override</source>
        <translation>كل قرار يدوي</translation>
    </message>
    <message>
        <source>When</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>القرار اليدوي</translation>
    </message>
    <message>
        <source>By</source>
        <translation>بواسطة</translation>
    </message>
    <message>
        <source>How much sooner the order was expected just after the override than just before.</source>
        <translation>مقدار تقدم الوصول المتوقع للطلب بعد القرار اليدوي مباشرة عما كان قبله مباشرة.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>المكسب</translation>
    </message>
    <message>
        <source>How much sooner than predicted it arrived, or was expected when it was next overridden.</source>
        <translation>مقدار تقدم وصوله على التوقع، أو تقدم وصوله المتوقع عند القرار اليدوي التالي.</translation>
    </message>
    <message>
        <source>Orders that were delivered or collected.</source>
        <translation>الطلبات التي تم توصيلها أو استلمها العميل.</translation>
    </message>
    <message>
        <source>Orders that were rejected or cancelled, or failed.</source>
        <translation>الطلبات التي رُفضت أو أُلغيت أو تعذّر توصيلها.</translation>
    </message>
    <message>
        <source>The share of ended orders that were rejected or cancelled, or failed.</source>
        <translation>نسبة الطلبات المنتهية التي رُفضت أو أُلغيت أو تعذّر توصيلها.</translation>
    </message>
    <message>
        <source>The share of deliveries that arrived after their target.</source>
        <translation>نسبة طلبات التوصيل التي وصلت بعد وقتها المستهدف.</translation>
    </message>
    <message>
        <source>Mean click to door</source>
        <translation>المتوسط من الطلب إلى الباب</translation>
    </message>
    <message>
        <source>From placing to the door, over deliveries that were wanted now.</source>
        <translation>من تسجيل الطلب إلى الباب، لطلبات التوصيل الفورية.</translation>
    </message>
    <message>
        <source>Median click to door</source>
        <translation>الوسيط من الطلب إلى الباب</translation>
    </message>
    <message>
        <source>%1% within</source>
        <translation>%1٪ خلال</translation>
    </message>
    <message>
        <source>%1% of the deliveries that were wanted now took no longer from placing to the door.</source>
        <translation>لم تتجاوز %1٪ من طلبات التوصيل الفورية هذه المدة من تسجيل الطلب إلى الباب.</translation>
    </message>
    <message>
        <source>From placing until the restaurant accepts.</source>
        <translation>من تسجيل الطلب حتى يقبله المطعم.</translation>
    </message>
    <message>
        <source>From accepting until the food is ready, or is picked up if nobody marked it.</source>
        <translation>من القبول حتى يجهز الطعام، أو حتى استلامه إن لم يسجل أحد جاهزيته.</translation>
    </message>
    <message>
        <source>From ready until a courier picks it up.</source>
        <translation>من الجاهزية حتى يستلمه مندوب.</translation>
    </message>
    <message>
        <source>From pickup until the last stop that the courier makes for another order.</source>
        <translation>من الاستلام حتى آخر محطة يمر بها المندوب لطلب آخر.</translation>
    </message>
    <message>
        <source>From the pickup or that last stop until the hand-over at the door.</source>
        <translation>من الاستلام أو من تلك المحطة الأخيرة حتى التسليم عند الباب.</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>الرحلات</translation>
    </message>
    <message>
        <source>A trip lasts from an empty bag to an empty bag.</source>
        <translation>تمتد الرحلة من حقيبة فارغة إلى حقيبة فارغة.</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>طلبات لكل رحلة</translation>
    </message>
    <message>
        <source>Orders that were picked up, over their trips. An order on a trip of three is a third of a trip.</source>
        <translation>الطلبات المستلمة مقسومة على رحلاتها. الطلب في رحلة من ثلاثة طلبات يساوي ثلث رحلة.</translation>
    </message>
    <message>
        <source>Courier hours</source>
        <translation>ساعات المندوبين</translation>
    </message>
    <message>
        <source>Time on shift, less breaks.</source>
        <translation>وقت الوردية دون الاستراحات.</translation>
    </message>
    <message>
        <source>Orders a courier hour</source>
        <translation>طلبات لكل ساعة مندوب</translation>
    </message>
    <message>
        <source>Orders that were picked up, over the time on shift.</source>
        <translation>الطلبات المستلمة مقسومة على وقت الوردية.</translation>
    </message>
    <message>
        <source>Offers accepted</source>
        <translation>العروض المقبولة</translation>
    </message>
    <message>
        <source>Of offers that were accepted, were declined or lapsed, counted once for each order in them. It opens the orders of those not accepted.</source>
        <translation>من العروض التي قُبلت أو رُفضت أو انتهت مهلتها، محسوبة مرة لكل طلب فيها. يفتح طلبات العروض غير المقبولة.</translation>
    </message>
    <message>
        <source>Reached the pool</source>
        <translation>بلغت القائمة المفتوحة</translation>
    </message>
    <message>
        <source>The share of accepted deliveries that were ever in the open pool.</source>
        <translation>نسبة طلبات التوصيل المقبولة التي دخلت القائمة المفتوحة في أي وقت.</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>الأجور</translation>
    </message>
    <message>
        <source>What the ledger booked in the period, with bonuses, tips and corrections.</source>
        <translation>ما سُجّل في دفتر القيود خلال الفترة، مع المكافآت والإكراميات والتصحيحات.</translation>
    </message>
    <message>
        <source>Pay an hour</source>
        <translation>الأجر في الساعة</translation>
    </message>
    <message>
        <source>Pay over the time on shift.</source>
        <translation>الأجور مقسومة على وقت الوردية.</translation>
    </message>
    <message>
        <source>Arrival missed by</source>
        <translation>خطأ تقدير الوصول</translation>
    </message>
    <message>
        <source>How far the arrival was from the estimate shown at acceptance, either way.</source>
        <translation>الفارق بين الوصول والتقدير المعروض عند القبول، تقدمًا أو تأخرًا.</translation>
    </message>
    <message>
        <source>From pickup, missed by</source>
        <translation>خطأ التقدير عند الاستلام</translation>
    </message>
    <message>
        <source>How far the arrival was from the estimate shown at pickup, either way.</source>
        <translation>الفارق بين الوصول والتقدير المعروض عند الاستلام، تقدمًا أو تأخرًا.</translation>
    </message>
    <message>
        <source>Ready missed by</source>
        <translation>خطأ تقدير الجاهزية</translation>
    </message>
    <message>
        <source>How far the ready time was from the estimate shown at acceptance, either way.</source>
        <translation>الفارق بين وقت الجاهزية والتقدير المعروض عند القبول، تقدمًا أو تأخرًا.</translation>
    </message>
    <message>
        <source>Own word missed by</source>
        <translation>خطأ وعد المطعم</translation>
    </message>
    <message>
        <source>How far the ready time was from the restaurant&apos;s last word, either way.</source>
        <translation>الفارق بين وقت الجاهزية وآخر وعد من المطعم، تقدمًا أو تأخرًا.</translation>
    </message>
    <message>
        <source>Within 5 minutes</source>
        <translation>في حدود 5 دقائق</translation>
    </message>
    <message>
        <source>The share of arrivals within 5 minutes of the estimate shown at acceptance.</source>
        <translation>نسبة الوصول في حدود 5 دقائق من التقدير المعروض عند القبول.</translation>
    </message>
    <message>
        <source>Later than estimated</source>
        <translation>التأخر عن التقدير</translation>
    </message>
    <message>
        <source>How much later than the estimate at acceptance orders arrived, on average. Below zero, they came sooner.</source>
        <translation>متوسط تأخر وصول الطلبات عن التقدير عند القبول. القيمة السالبة تعني أنها وصلت أبكر.</translation>
    </message>
    <message>
        <source>Completed orders with their tax, less delivery fees, tips and refunds.</source>
        <translation>الطلبات المكتملة مع ضريبتها، دون رسوم التوصيل والإكراميات والاستردادات.</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>الصالة</translation>
    </message>
    <message>
        <source>Tables&apos; bills that were paid in the period, less their refunds.</source>
        <translation>فواتير الطاولات المدفوعة في الفترة، بعد طرح استرداداتها.</translation>
    </message>
    <message>
        <source>From accepting, or from a scheduled order&apos;s start, until it was marked ready.</source>
        <translation>من القبول، أو من بدء الطلب المجدول، حتى تسجيل جاهزيته.</translation>
    </message>
    <message>
        <source>From a courier&apos;s reported arrival until the pickup.</source>
        <translation>من إعلان المندوب وصوله حتى الاستلام.</translation>
    </message>
    <message>
        <source>The mean of the reviews of these orders.</source>
        <translation>متوسط تقييمات هذه الطلبات.</translation>
    </message>
    <message>
        <source>Hours kept</source>
        <translation>الالتزام بالساعات</translation>
    </message>
    <message>
        <source>The share of its opening hours in which a restaurant was neither paused nor late to check in.</source>
        <translation>نسبة ساعات العمل التي لم يكن المطعم فيها متوقفًا مؤقتًا ولا متأخرًا عن تسجيل الحضور.</translation>
    </message>
    <message>
        <source>Lost to stock-outs</source>
        <translation>الضائع لنفاد المخزون</translation>
    </message>
    <message>
        <source>Orders that were rejected or cancelled as out of stock, and tries to order a sold-out dish. It opens the former.</source>
        <translation>الطلبات المرفوضة أو الملغاة لنفاد المخزون، ومحاولات طلب طبق نافد. يفتح الأولى منهما.</translation>
    </message>
    <message>
        <source>Orders touched</source>
        <translation>الطلبات المتأثرة</translation>
    </message>
    <message>
        <source>Orders that an override named, and the others on the routes that it changed.</source>
        <translation>الطلبات التي شملها قرار يدوي، وبقية طلبات المسارات التي غيّرها.</translation>
    </message>
    <message>
        <source>Expected gain an order</source>
        <translation>المكسب المتوقع لكل طلب</translation>
    </message>
    <message>
        <source>How much sooner an order was expected just after its overrides than just before.</source>
        <translation>مقدار تقدم الوصول المتوقع للطلب بعد قراراته اليدوية مباشرة عما كان قبلها مباشرة.</translation>
    </message>
    <message>
        <source>Gain an order</source>
        <translation>المكسب لكل طلب</translation>
    </message>
    <message>
        <source>How much sooner an order arrived than was predicted just before its first override. Below zero, it is a cost.</source>
        <translation>مقدار تقدم وصول الطلب على ما كان متوقعًا قبل أول قرار يدوي مباشرة. القيمة السالبة خسارة.</translation>
    </message>
    <message>
        <source>Gain in all</source>
        <translation>إجمالي المكسب</translation>
    </message>
    <message>
        <source>The gains of all those orders, less their costs.</source>
        <translation>مكاسب تلك الطلبات كلها، بعد طرح خسائرها.</translation>
    </message>
    <message>
        <source>Customer asked</source>
        <translation>بطلب من العميل</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>لم يُقبل</translation>
    </message>
    <message>
        <source>Too busy</source>
        <translation>ازدحام شديد</translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation>نفاد المخزون</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>الإغلاق</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>بلا مندوب</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>مكرر</translation>
    </message>
    <message>
        <source>Customer absent</source>
        <translation>غياب العميل</translation>
    </message>
    <message>
        <source>Wrong address</source>
        <translation>عنوان خاطئ</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تلف</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>إسناد</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>تجميع</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>فصل</translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation>إلغاء الإسناد</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>إطلاق</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>إعادة ترتيب</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>%1, by hour of the day</source>
        <translation>%1، حسب ساعات اليوم</translation>
    </message>
    <message>
        <source>By zone</source>
        <translation>حسب المنطقة</translation>
    </message>
    <message>
        <source>By where the order was going</source>
        <translation>حسب وجهة الطلب</translation>
    </message>
    <message>
        <source>Couriers&apos; hours and pay belong to no zone or restaurant, so this filter leaves them out.</source>
        <translation>ساعات المندوبين وأجورهم لا تتبع منطقة أو مطعمًا، فتستبعدها هذه التصفية.</translation>
    </message>
    <message>
        <source>The median and its spread, beside the share cancelled</source>
        <translation>الوسيط وتشتته، بجانب نسبة الإلغاء</translation>
    </message>
    <message>
        <source>How they ended, by when they were placed</source>
        <translation>كيف انتهت، حسب وقت تسجيلها</translation>
    </message>
    <message>
        <source>How long deliveries took</source>
        <translation>كم استغرق التوصيل</translation>
    </message>
    <message>
        <source>Minutes from placing to the door</source>
        <translation>الدقائق من تسجيل الطلب إلى الباب</translation>
    </message>
    <message>
        <source>Why orders were cancelled</source>
        <translation>أسباب إلغاء الطلبات</translation>
    </message>
    <message>
        <source>With rejected orders and failed deliveries</source>
        <translation>مع الطلبات المرفوضة والمتعذّر توصيلها</translation>
    </message>
    <message>
        <source>Minutes by stage</source>
        <translation>الدقائق حسب الطور</translation>
    </message>
    <message>
        <source>They add up to the mean click to door, beside the share cancelled</source>
        <translation>مجموعها متوسط الزمن من الطلب إلى الباب، بجانب نسبة الإلغاء</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>عبء العمل</translation>
    </message>
    <message>
        <source>Orders for each trip and each courier hour</source>
        <translation>الطلبات لكل رحلة ولكل ساعة مندوب</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>العروض</translation>
    </message>
    <message>
        <source>The share accepted, beside the share of orders that reached the open pool</source>
        <translation>نسبة القبول، بجانب نسبة الطلبات التي بلغت القائمة المفتوحة</translation>
    </message>
    <message>
        <source>Arrival estimates</source>
        <translation>تقديرات الوصول</translation>
    </message>
    <message>
        <source>The mean miss, as shown at acceptance and at pickup</source>
        <translation>متوسط الخطأ، كما عُرض عند القبول وعند الاستلام</translation>
    </message>
    <message>
        <source>Ready estimates</source>
        <translation>تقديرات الجاهزية</translation>
    </message>
    <message>
        <source>The mean miss, beside that of the restaurants&apos; own word</source>
        <translation>متوسط الخطأ، بجانب خطأ وعود المطاعم نفسها</translation>
    </message>
    <message>
        <source>Minutes after the estimate at acceptance; below zero is sooner</source>
        <translation>الدقائق بعد التقدير عند القبول؛ السالب يعني أبكر</translation>
    </message>
    <message>
        <source>When orders arrived</source>
        <translation>متى وصلت الطلبات</translation>
    </message>
    <message>
        <source>When food was ready</source>
        <translation>متى جهز الطعام</translation>
    </message>
    <message>
        <source>Each restaurant</source>
        <translation>كل مطعم</translation>
    </message>
    <message>
        <source>The busiest first</source>
        <translation>الأكثر عملًا أولًا</translation>
    </message>
    <message>
        <source>Of orders and of tables</source>
        <translation>من الطلبات والطاولات</translation>
    </message>
    <message>
        <source>Preparation and waiting</source>
        <translation>التحضير والانتظار</translation>
    </message>
    <message>
        <source>Mean minutes, beside the rating</source>
        <translation>متوسط الدقائق، بجانب التقييم</translation>
    </message>
    <message>
        <source>Opening hours, tables&apos; bills and refused orders belong to no zone or courier, so this filter leaves them out.</source>
        <translation>ساعات العمل وفواتير الطاولات والطلبات المردودة لا تتبع منطقة أو مندوبًا، فتستبعدها هذه التصفية.</translation>
    </message>
    <message>
        <source>Each courier</source>
        <translation>كل مندوب</translation>
    </message>
    <message>
        <source>Trips and pay</source>
        <translation>الرحلات والأجور</translation>
    </message>
    <message>
        <source>Pay is by when it was booked</source>
        <translation>الأجور حسب وقت قيدها</translation>
    </message>
    <message>
        <source>By kind of override</source>
        <translation>حسب نوع القرار اليدوي</translation>
    </message>
    <message>
        <source>Minutes gained for each order; below zero is a cost</source>
        <translation>الدقائق المكتسبة لكل طلب؛ السالب خسارة</translation>
    </message>
    <message>
        <source>Minutes gained</source>
        <translation>الدقائق المكتسبة</translation>
    </message>
    <message>
        <source>Over all the orders that overrides touched</source>
        <translation>لكل الطلبات التي تأثرت بالقرارات اليدوية</translation>
    </message>
    <message>
        <source>A gain is measured against a prediction, which has errors of its own: compare it with how much later than estimated all orders arrived.</source>
        <translation>يُقاس المكسب مقارنة بتوقع له أخطاؤه: قارنه بمقدار تأخر وصول كل الطلبات عن تقديرها.</translation>
    </message>
    <message>
        <source>The field most_rows must be at least 1.</source>
        <translation>يجب ألا يقل الحقل most_rows عن 1.</translation>
    </message>
    <message>
        <source>A report&apos;s days are dates such as 2026-12-01.</source>
        <translation>أيام التقرير تواريخ مثل 2026-12-01.</translation>
    </message>
    <message>
        <source>The period ends before it begins.</source>
        <translation>تنتهي الفترة قبل بدايتها.</translation>
    </message>
    <message>
        <source>A report covers at most %1 days.</source>
        <translation>الحد الأقصى لأيام التقرير %1.</translation>
    </message>
    <message>
        <source>The hours are two different ones from 0 to 24.</source>
        <translation>الساعات ساعتان مختلفتان من 0 إلى 24.</translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation>هذه المنطقة غير موجودة.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>هذا المطعم غير موجود.</translation>
    </message>
    <message>
        <source>There is no such courier.</source>
        <translation>هذا المندوب غير موجود.</translation>
    </message>
    <message>
        <source>The city&apos;s clocks skipped that day.</source>
        <translation>تخطى توقيت المدينة ذلك اليوم.</translation>
    </message>
</context>
<context>
    <name>RestaurantNames</name>
    <message>
        <source>No restaurant is named &quot;%1&quot;. Correct the name, or add the restaurant first.</source>
        <translation>لا مطعم باسم «%1». صحح الاسم، أو أضف المطعم أولًا.</translation>
    </message>
    <message>
        <source> for %1</source>
        <translation> لفرع %1</translation>
    </message>
    <message>
        <source>Several restaurants are named &quot;%1&quot;. Write %2.</source>
        <translation>عدة مطاعم تحمل الاسم «%1». اكتب %2.</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>، أو </translation>
    </message>
    <message>
        <source>A restaurant can import only for itself.</source>
        <translation>لا يستورد المطعم إلا لنفسه.</translation>
    </message>
    <message>
        <source>%1 has closed for good.</source>
        <translation>أُغلق %1 نهائيًا.</translation>
    </message>
</context>
<context>
    <name>Restaurants</name>
    <message>
        <source>A restaurant can act only for itself.</source>
        <translation>لا يتصرف المطعم إلا عن نفسه.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>هذا المطعم غير موجود.</translation>
    </message>
    <message>
        <source>%1 has closed for good.</source>
        <translation>أُغلق %1 نهائيًا.</translation>
    </message>
    <message>
        <source>A restaurant needs a name.</source>
        <translation>يلزم للمطعم اسم.</translation>
    </message>
    <message>
        <source>The preparation time must be from zero to a day.</source>
        <translation>يجب أن تكون مدة التحضير من صفر إلى يوم.</translation>
    </message>
    <message>
        <source>A business day must begin at a whole minute of the day.</source>
        <translation>يجب أن يبدأ يوم العمل عند دقيقة كاملة من اليوم.</translation>
    </message>
    <message>
        <source>A restaurant can have %1 holidays. Remove some that are over.</source>
        <translation>الحد الأقصى لعطلات المطعم %1. أزل بعض ما انقضى منها.</translation>
    </message>
    <message>
        <source>Only an administrator can rename or move a restaurant.</source>
        <translation>لا يغيّر اسم المطعم أو مكانه إلا مسؤول.</translation>
    </message>
    <message>
        <source>A pause must end in the future.</source>
        <translation>يجب أن ينتهي الإيقاف المؤقت في المستقبل.</translation>
    </message>
    <message>
        <source>Busy mode must end in the future.</source>
        <translation>يجب أن ينتهي وضع الازدحام في المستقبل.</translation>
    </message>
    <message>
        <source>A delay must be from a minute to three hours.</source>
        <translation>يجب أن يكون التأخير من دقيقة إلى ثلاث ساعات.</translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>There is no workspace in its place, so nothing is replaced.</source>
        <translation>لا مساحة عمل في مكانها، فلن يُستبدل شيء.</translation>
    </message>
    <message>
        <source>The file in its place cannot be read, so all that happened after the backup is lost. Customers erased and keys revoked since then come back. The file is kept under another name.</source>
        <translation>تتعذر قراءة الملف الموجود في مكانها، فيضيع كل ما حدث بعد النسخة الاحتياطية. يعود من مُحي من العملاء وما أُبطل من المفاتيح منذ ذلك الحين. يُحتفظ بالملف باسم آخر.</translation>
    </message>
    <message>
        <source>It replaces another workspace, whole. Orders in that one: %1.</source>
        <translation>تحل محل مساحة عمل أخرى بكاملها. الطلبات في تلك المساحة: %1.</translation>
    </message>
    <message>
        <source>No order has changed since it was taken.</source>
        <translation>لم يتغير أي طلب منذ إنشائها.</translation>
    </message>
    <message>
        <source>All that happened since is lost. Orders placed: %1. Changes in all: %2.</source>
        <translation>يضيع كل ما حدث بعدها. الطلبات المسجلة: %1. إجمالي التغييرات: %2.</translation>
    </message>
    <message>
        <source>The backup holds %1. Orders in it: %2.</source>
        <translation>تضم النسخة الاحتياطية %1. الطلبات فيها: %2.</translation>
    </message>
    <message>
        <source>These cities are not in it, and are removed: %1.</source>
        <translation>هذه المدن ليست فيها، وستُزال: %1.</translation>
    </message>
    <message>
        <source>These cities cannot be reached, so what they lose is not known: %1.</source>
        <translation>يتعذر الوصول إلى هذه المدن، فلا يُعرف ما ستفقده: %1.</translation>
    </message>
    <message>
        <source>What it replaces is kept as one more backup.</source>
        <translation>يُحتفظ بما تحل محله في نسخة احتياطية إضافية.</translation>
    </message>
    <message>
        <source>Its records do not all agree. %1</source>
        <translation>سجلاتها ليست كلها متطابقة. %1</translation>
    </message>
    <message>
        <source>Waiting print jobs dropped: %1.</source>
        <translation>مهام الطباعة المنتظرة المحذوفة: %1.</translation>
    </message>
    <message>
        <source>Keys revoked again: %1.</source>
        <translation>المفاتيح التي أُبطلت مجددًا: %1.</translation>
    </message>
    <message>
        <source>Customers erased again: %1.</source>
        <translation>العملاء الذين مُحوا مجددًا: %1.</translation>
    </message>
    <message>
        <source>Close these orders, and then erase their customers again: %1.</source>
        <translation>أغلق هذه الطلبات، ثم امحُ عملاءها مجددًا: %1.</translation>
    </message>
    <message>
        <source>What was replaced is kept as %1.</source>
        <translation>حُفظ ما استُبدل باسم %1.</translation>
    </message>
    <message>
        <source>%1 is running. Close every console and server of the workspace first.</source>
        <translation>المدينة %1 قيد التشغيل. أغلق أولًا كل لوحات التحكم والخوادم في مساحة العمل.</translation>
    </message>
    <message>
        <source>Nothing was restored, since the workspace was changed meanwhile. Try again.</source>
        <translation>لم يُستعَد شيء لأن مساحة العمل تغيّرت في أثناء ذلك. حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 is a shard of the workspace %2, and this is no backup of that shard.</source>
        <translation>قاعدة البيانات %1 جزء من مساحة العمل %2، وهذه ليست نسخة احتياطية لذلك الجزء.</translation>
    </message>
    <message>
        <source>Cannot set %1 aside: %2.</source>
        <translation>تتعذر تنحية %1 جانبًا: %2.</translation>
    </message>
    <message>
        <source>%1 is the workspace itself. Name a backup.</source>
        <translation>الملف %1 هو مساحة العمل نفسها. حدد نسخة احتياطية.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>لا يوجد ملف %1.</translation>
    </message>
    <message>
        <source>Comparing it with the workspace</source>
        <translation>جارٍ مقارنتها بمساحة العمل</translation>
    </message>
    <message>
        <source>Readying the backup</source>
        <translation>جارٍ تهيئة النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Backing up what it replaces</source>
        <translation>جارٍ النسخ الاحتياطي لما تحل محله</translation>
    </message>
    <message>
        <source>Nothing was restored, since the workspace could not be backed up first. %1</source>
        <translation>لم يُستعد شيء، إذ تعذر نسخ مساحة العمل احتياطيًا أولًا. %1</translation>
    </message>
    <message>
        <source>Putting the backup in place</source>
        <translation>جارٍ وضع النسخة الاحتياطية في مكانها</translation>
    </message>
    <message>
        <source>The restore was interrupted, and nothing was changed.</source>
        <translation>قوطعت الاستعادة، ولم يتغير شيء.</translation>
    </message>
    <message>
        <source>%1 cannot be restored. %2</source>
        <translation>تتعذر استعادة %1. %2</translation>
    </message>
    <message>
        <source>Reading the backup</source>
        <translation>جارٍ قراءة النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>It is damaged, or is no backup. Choose another.</source>
        <translation>الملف تالف، أو ليس نسخة احتياطية. اختر غيره.</translation>
    </message>
    <message>
        <source>Checking the backup</source>
        <translation>جارٍ فحص النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>It holds no city.</source>
        <translation>لا يحتوي على أي مدينة.</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 أخرى</translation>
    </message>
    <message>
        <source>Put on hold, since they may have been delivered: %1. Release or close each.</source>
        <translation>طلبات عُلّقت لأنها ربما وُصّلت: %1. أطلق كلًا منها أو أغلقه.</translation>
    </message>
    <message>
        <source>Not yet accepted then, and cancelled once overdue: %1. They may have been made since, so ask the restaurant before you take one again.</source>
        <translation>طلبات لم تكن مقبولة حينها، وتُلغى عند انقضاء مهلتها: %1. ربما حُضّرت بعد ذلك، فاسأل المطعم قبل أن تسجّل أحدها من جديد.</translation>
    </message>
    <message>
        <source>Live as they were then: %1. Close those that have ended.</source>
        <translation>طلبات ما زالت جارية كما كانت حينها: %1. أغلق ما انتهى منها.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>A rating is from 1 to 5.</source>
        <translation>درجة التقييم من 1 إلى 5.</translation>
    </message>
    <message>
        <source>This order&apos;s customer has been erased.</source>
        <translation>مُحيت بيانات عميل هذا الطلب.</translation>
    </message>
    <message>
        <source>Staff have moderated this order&apos;s review, so it cannot be written again.</source>
        <translation>عدّل الموظفون تقييم هذا الطلب أو أزالوه، فلا يمكن كتابته مجددًا.</translation>
    </message>
    <message>
        <source>This order has no review.</source>
        <translation>لا تقييم لهذا الطلب.</translation>
    </message>
    <message>
        <source>Only a delivered order can be reviewed.</source>
        <translation>لا يُقيَّم إلا طلب تم توصيله.</translation>
    </message>
    <message>
        <source>This order has already been reviewed.</source>
        <translation>سبق تقييم هذا الطلب.</translation>
    </message>
    <message>
        <source>Only the customer can change a rating. Staff can remove the review.</source>
        <translation>لا يغيّر الدرجة إلا العميل. يمكن للموظفين إزالة التقييم.</translation>
    </message>
    <message>
        <source>There is no such restaurant.</source>
        <translation>هذا المطعم غير موجود.</translation>
    </message>
</context>
<context>
    <name>Rota</name>
    <message>
        <source>A shift must end after it starts.</source>
        <translation>يجب أن تنتهي الوردية بعد بدايتها.</translation>
    </message>
    <message>
        <source>A shift cannot end in the past.</source>
        <translation>لا يمكن أن تنتهي الوردية في الماضي.</translation>
    </message>
    <message>
        <source>A shift lasts %1 hours at most.</source>
        <translation>تدوم الوردية %1 ساعة على الأكثر.</translation>
    </message>
    <message>
        <source>A shift can be planned a year ahead at most.</source>
        <translation>يمكن تخطيط الوردية قبل سنة على الأكثر.</translation>
    </message>
    <message>
        <source>A shift can be planned for 1 to %1 weeks.</source>
        <translation>يمكن تخطيط الوردية لمدة من 1 إلى %1 أسبوعًا.</translation>
    </message>
    <message>
        <source>%1 already has a shift at that time on %2.</source>
        <translation>لدى %1 وردية في ذلك الوقت يوم %2 بالفعل.</translation>
    </message>
    <message>
        <source>There is no such shift.</source>
        <translation>هذه الوردية غير موجودة.</translation>
    </message>
    <message>
        <source>That shift has begun. End it instead.</source>
        <translation>بدأت هذه الوردية. أنهِها بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>That shift is over or cancelled already.</source>
        <translation>انتهت هذه الوردية أو أُلغيت بالفعل.</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Course %1 is still held. Fire that first.</source>
        <translation>المرحلة %1 ما زالت معلّقة. ابدأها أولًا.</translation>
    </message>
    <message>
        <source>Nothing of course %1 is held for table %2.</source>
        <translation>لا شيء من المرحلة %1 معلّق للطاولة %2.</translation>
    </message>
    <message>
        <source>A course is from 1 to 4.</source>
        <translation>المرحلة من 1 إلى 4.</translation>
    </message>
    <message>
        <source>Nothing of course %1 is still waiting for a cook.</source>
        <translation>لا شيء من المرحلة %1 ما زال ينتظر طاهيًا.</translation>
    </message>
    <message>
        <source>Name at least one item.</source>
        <translation>حدد صنفًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>%1 has been cancelled.</source>
        <translation>أُلغي %1.</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>%1 was first, and their route has changed.</source>
        <translation>سبقك %1، وتغيّر مساره.</translation>
    </message>
    <message>
        <source>%1 was first, and has changed the route of %2.</source>
        <translation>سبقك %1 وغيّر مسار %2.</translation>
    </message>
    <message>
        <source>An arrival is at one restaurant or at one order&apos;s door.</source>
        <translation>يكون الوصول إلى مطعم واحد أو إلى باب طلب واحد.</translation>
    </message>
    <message>
        <source>That door is not on this courier&apos;s route.</source>
        <translation>هذا الباب ليس على مسار هذا المندوب.</translation>
    </message>
    <message>
        <source>%1 is not waiting for work.</source>
        <translation>المندوب %1 لا ينتظر عملًا.</translation>
    </message>
</context>
<context>
    <name>Routing</name>
    <message>
        <source>%1 is a shard of the workspace %2. Name that one instead, or make the shard the home with tiffin rehome.</source>
        <translation>قاعدة البيانات %1 جزء من مساحة العمل %2. حدد تلك بدلًا منها، أو اجعل هذا الجزء هو المقر بالأمر tiffin rehome.</translation>
    </message>
    <message>
        <source>%1 has moved to another workspace; name it with --db %2.</source>
        <translation>انتقلت %1 إلى مساحة عمل أخرى؛ حددها بالخيار --db %2.</translation>
    </message>
    <message>
        <source>The workspace already has %1, as city %2.</source>
        <translation>في مساحة العمل %1 بالفعل، وهي المدينة %2.</translation>
    </message>
    <message>
        <source>%1 holds no city yet; add one with tiffin init.</source>
        <translation>لا مدينة في %1 بعد؛ أضف واحدة بالأمر tiffin init.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 لموعد %2</translation>
    </message>
    <message>
        <source>The workspace has no city %1; --city takes %2.</source>
        <translation>ليس في مساحة العمل مدينة %1؛ يأخذ الخيار --city القيم %2.</translation>
    </message>
    <message>
        <source>The workspace has several cities; choose one with --city: %1.</source>
        <translation>في مساحة العمل عدة مدن؛ اختر واحدة بالخيار --city: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation>يتعذر الوصول إلى %1. %2</translation>
    </message>
    <message>
        <source>The route of %1 leads to %2, which does not hold it.</source>
        <translation>يؤدي طريق الوصول إلى %1 إلى %2، وهي ليست هناك.</translation>
    </message>
</context>
<context>
    <name>Rush</name>
    <message>
        <source>Orders can arrive for 1 to 10,080 minutes.</source>
        <translation>يمكن أن ترد الطلبات لمدة من 1 إلى 10080 دقيقة.</translation>
    </message>
    <message>
        <source>A simulated city can have 1 to 200,000 couriers.</source>
        <translation>عدد مندوبي مدينة المحاكاة من مندوب واحد إلى 200 ألف.</translation>
    </message>
    <message>
        <source>A simulated city can have 1 to 200,000 orders an hour.</source>
        <translation>عدد طلبات مدينة المحاكاة في الساعة من طلب واحد إلى 200 ألف.</translation>
    </message>
    <message>
        <source>The map has too few eateries, so the simulator added %1 along its streets.</source>
        <translation>مطاعم الخريطة قليلة جدًا، فأضاف المحاكي %1 على شوارعها.</translation>
    </message>
    <message>
        <source>No road reaches %1 of the map&apos;s eateries, so the simulator left those out.</source>
        <translation>لا طريق يصل إلى %1 من مطاعم الخريطة، فاستبعدها المحاكي.</translation>
    </message>
    <message>
        <source>The map has too few addresses, so the simulator added homes along its streets.</source>
        <translation>عناوين الخريطة قليلة جدًا، فأضاف المحاكي منازل على شوارعها.</translation>
    </message>
    <message>
        <source>The streets are real; the menus, prices and people are invented.</source>
        <translation>الشوارع حقيقية؛ أما قوائم الطعام والأسعار والأشخاص فمختلقة.</translation>
    </message>
    <message>
        <source>%1 is an invented city, made from seed %2.</source>
        <translation>المدينة %1 مختلقة، وُلّدت من البذرة %2.</translation>
    </message>
</context>
<context>
    <name>SavedPairings</name>
    <message>
        <source>Cannot write %1 (%2), so this console must sign in again next time.</source>
        <translation>تعذرت كتابة %1 (%2)، لذا يلزم تسجيل الدخول مجددًا في المرة القادمة.</translation>
    </message>
</context>
<context>
    <name>ScratchFolder</name>
    <message>
        <source>Cannot make a folder in %1.</source>
        <translation>يتعذر إنشاء مجلد في %1.</translation>
    </message>
</context>
<context>
    <name>ScreenMemory</name>
    <message>
        <source>This computer has no record of how %1 was opened. Open it again, and then switch this on.</source>
        <translation>ليس في هذا الحاسوب سجل لطريقة فتح %1. أعد الفتح ثم فعّل هذا الخيار.</translation>
    </message>
    <message>
        <source>Tiffin kitchen screen</source>
        <translation>شاشة مطبخ Tiffin</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>تعذرت كتابة %1: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>تعذرت إزالة %1: %2</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Together they would be more than 99 guests.</source>
        <translation>سيتجاوز عددهم معًا 99 ضيفًا.</translation>
    </message>
    <message>
        <source>Table %1 is already this party&apos;s.</source>
        <translation>الطاولة %1 لهذه المجموعة بالفعل.</translation>
    </message>
    <message>
        <source>That table is not this party&apos;s.</source>
        <translation>تلك الطاولة ليست لهذه المجموعة.</translation>
    </message>
    <message>
        <source>Table %1 is the party&apos;s only one.</source>
        <translation>الطاولة %1 هي الطاولة الوحيدة للمجموعة.</translation>
    </message>
    <message>
        <source>Table %1 has ordered %2. Make its bill, or cancel what was not served.</source>
        <translation>طلبت الطاولة %1 %2. أصدر فاتورتها، أو ألغِ ما لم يُقدَّم.</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>%1 has 100 keys already. Revoke one first.</source>
        <translation>لدى %1 مئة مفتاح بالفعل. أبطل أحدها أولًا.</translation>
    </message>
    <message>
        <source>%1 has no login, so a password would open nothing.</source>
        <translation>ليس للحساب %1 اسم دخول، فلن تفتح كلمة المرور شيئًا.</translation>
    </message>
    <message>
        <source>The field hash is not Argon2id with 64 MB, 2 passes and 1 lane.</source>
        <translation>الحقل hash ليس Argon2id بذاكرة 64 ميغابايت وتمريرتين ومسار واحد.</translation>
    </message>
    <message>
        <source>The password has just been changed.</source>
        <translation>تغيّرت كلمة المرور للتو.</translation>
    </message>
    <message>
        <source>There is no such key. It may be revoked already.</source>
        <translation>هذا المفتاح غير موجود. ربما أُبطل من قبل.</translation>
    </message>
    <message>
        <source>There is no such account.</source>
        <translation>هذا الحساب غير موجود.</translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>ملف SQLite أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>Plain HTTP on loopback, and TLS on any other address. Port 0 takes a free one</source>
        <translation>اتصال HTTP عادي على العنوان المحلي، وTLS على أي عنوان آخر. المنفذ 0 يختار منفذًا شاغرًا</translation>
    </message>
    <message>
        <source>What links and QR codes start with</source>
        <translation>ما تبدأ به الروابط ورموز QR</translation>
    </message>
    <message>
        <source>Speak TLS with a generated certificate, on loopback too</source>
        <translation>استخدام TLS بشهادة مولَّدة، حتى على العنوان المحلي</translation>
    </message>
    <message>
        <source>Speak TLS with this certificate and its chain</source>
        <translation>استخدام TLS بهذه الشهادة وسلسلتها</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key</source>
        <translation>المفتاح الخاص للشهادة</translation>
    </message>
    <message>
        <source>Speak plain HTTP to a proxy, and believe its X-Forwarded-For</source>
        <translation>استخدام HTTP عادي مع خادم وكيل، والوثوق بترويسته X-Forwarded-For</translation>
    </message>
    <message>
        <source>Serve only this city</source>
        <translation>خدمة هذه المدينة فقط</translation>
    </message>
    <message>
        <source>Print the addresses as one JSON object once it listens</source>
        <translation>طباعة العناوين في كائن JSON واحد عند بدء الاستماع</translation>
    </message>
    <message>
        <source>--listen takes HOST:PORT, such as 127.0.0.1:8470.</source>
        <translation>يأخذ الخيار --listen الصيغة HOST:PORT، مثل 127.0.0.1:8470.</translation>
    </message>
    <message>
        <source>--public-url takes an address with no path, such as https://orders.example.com.</source>
        <translation>يأخذ الخيار --public-url عنوانًا بلا مسار، مثل https://orders.example.com.</translation>
    </message>
    <message>
        <source>--certificate and --key go together.</source>
        <translation>يُستخدم الخياران --certificate و--key معًا.</translation>
    </message>
    <message>
        <source>Behind a proxy, the certificate is the proxy&apos;s.</source>
        <translation>خلف خادم وكيل، تكون الشهادة شهادة الوكيل.</translation>
    </message>
    <message>
        <source>No city runs that could say where to listen; give --listen.</source>
        <translation>لا مدينة قيد التشغيل تحدد عنوان الاستماع؛ حدد --listen.</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>يستمع على %1</translation>
    </message>
    <message>
        <source>Links start with %1</source>
        <translation>تبدأ الروابط بالعنوان %1</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint is %1</source>
        <translation>بصمة SHA-256 للشهادة هي %1</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>حدد قاعدة البيانات بالخيار --db.</translation>
    </message>
    <message>
        <source>Runs the engine without a window, for screens, phones and other systems</source>
        <translation>يشغّل المحرك دون نافذة، للشاشات والهواتف والأنظمة الأخرى</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The map has no street that both bicycles and cars can use.</source>
        <translation>ليس في الخريطة شارع يصلح للدراجات الهوائية والسيارات معًا.</translation>
    </message>
</context>
<context>
    <name>ShardWatch</name>
    <message>
        <source>The database %1 does not answer.</source>
        <translation>قاعدة البيانات %1 لا تستجيب.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The port must be from 1 to 65535.</source>
        <translation>يجب أن يكون المنفذ من 1 إلى 65535.</translation>
    </message>
    <message>
        <source>Give the address by which phones and screens reach this computer, such as https://orders.example.com.</source>
        <translation>أدخل العنوان الذي تصل به الهواتف والشاشات إلى هذا الحاسوب، مثل https://orders.example.com.</translation>
    </message>
    <message>
        <source>The public address must start with https://, since keys and customers&apos; details travel by it.</source>
        <translation>يجب أن يبدأ العنوان العام بالبادئة https://، لأن المفاتيح وبيانات العملاء تمر عبره.</translation>
    </message>
    <message>
        <source>The public address may have only a host and a port, with no path.</source>
        <translation>لا يتضمن العنوان العام إلا مضيفًا ومنفذًا، بلا مسار.</translation>
    </message>
    <message>
        <source>Choose both the certificate&apos;s file and its key&apos;s.</source>
        <translation>اختر ملف الشهادة وملف مفتاحها معًا.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>It is a folder. Choose a CSV or XLSX file.</source>
        <translation>هذا مجلد. اختر ملف CSV أو XLSX.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>يتعذر فتحه: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB. Split it into smaller files.</source>
        <translation>يتجاوز الحد البالغ %1 ميغابايت. قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
        <source>It is %1. Save the table as CSV or XLSX.</source>
        <translation>هذا %1. احفظ الجدول بصيغة CSV أو XLSX.</translation>
    </message>
    <message>
        <source>It is encrypted. Save a copy without a password, and import that.</source>
        <translation>الملف مشفر. احفظ نسخة بلا كلمة مرور واستوردها.</translation>
    </message>
    <message>
        <source>an old Excel workbook (.xls) or another old Office file</source>
        <translation>مصنف Excel قديم (xls) أو ملف Office قديم آخر</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>مستند PDF</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ملف صورة</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation>الملف مضغوط. فكه أولًا.</translation>
    </message>
    <message>
        <source>a web page or XML</source>
        <translation>ملف صفحة ويب أو XML</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>ملف JSON</translation>
    </message>
    <message>
        <source>rich text (RTF)</source>
        <translation>نص منسق (RTF)</translation>
    </message>
    <message>
        <source>neither text nor a workbook</source>
        <translation>ليس نصًا ولا مصنفًا</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>تتعذر قراءة %1. %2</translation>
    </message>
    <message>
        <source>It is empty. Save or export the table again.</source>
        <translation>الملف فارغ. احفظ الجدول أو صدّره مجددًا.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>أُلغيت القراءة.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns or %2 million cells. Copy the table to a file of its own.</source>
        <translation>يتجاوز الحد البالغ %1 عمود أو %2 مليون خلية. انسخ الجدول إلى ملف خاص به.</translation>
    </message>
</context>
<context>
    <name>Shifts</name>
    <message>
        <source>A shift cannot end in the past.</source>
        <translation>لا يمكن أن تنتهي الوردية في الماضي.</translation>
    </message>
    <message>
        <source>Only a dispatcher can sign a courier on by voice.</source>
        <translation>لا يبدأ وردية مندوب يعمل بالصوت إلا منسق.</translation>
    </message>
    <message>
        <source>A courier who works by voice needs a place to start from.</source>
        <translation>يلزم للمندوب الذي يعمل بالصوت مكان يبدأ منه.</translation>
    </message>
    <message>
        <source>Only a courier who works by voice is given a place. Others report their own.</source>
        <translation>لا يُحدَّد مكان إلا لمندوب يعمل بالصوت. يرسل الآخرون مواقعهم بأنفسهم.</translation>
    </message>
    <message>
        <source>The place is not a latitude and longitude.</source>
        <translation>المكان ليس خط عرض وخط طول.</translation>
    </message>
    <message>
        <source>%1 is not on shift.</source>
        <translation>المندوب %1 ليس في الوردية.</translation>
    </message>
    <message>
        <source>A break lasts from a minute to %1 hours.</source>
        <translation>مدة الاستراحة من دقيقة إلى %1 ساعات.</translation>
    </message>
</context>
<context>
    <name>SideTrips</name>
    <message>
        <source>There is no such side trip.</source>
        <translation>هذه الرحلة الجانبية غير موجودة.</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>%1 does not answer as Tiffin does.</source>
        <translation>لا يرد %1 كما يرد Tiffin.</translation>
    </message>
    <message>
        <source>Another computer&apos;s address must start with https://, or anyone on the way could read what is sent.</source>
        <translation>يجب أن يبدأ عنوان الحاسوب الآخر بالبادئة https://، وإلا أمكن لأي طرف في الطريق قراءة ما يُرسل.</translation>
    </message>
    <message>
        <source>Console on %1</source>
        <translation>لوحة التحكم على %1</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>How long orders arrive (default 60, or a whole recorded day)</source>
        <translation>مدة ورود الطلبات (الافتراضي 60، أو يوم مسجل كامل)</translation>
    </message>
    <message>
        <source>Keep the day in this new SQLite file or postgresql:// database</source>
        <translation>حفظ اليوم في ملف SQLite الجديد هذا أو في قاعدة بيانات postgresql://</translation>
    </message>
    <message>
        <source>Run in real time through these servers, in the empty city whose administrator&apos;s key is in TIFFIN_KEY</source>
        <translation>التشغيل بالزمن الحقيقي عبر هذه الخوادم، في المدينة الفارغة التي يوجد مفتاح مسؤولها في TIFFIN_KEY</translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation>طباعة الأرقام في كائن JSON واحد</translation>
    </message>
    <message>
        <source>The simulation was interrupted.</source>
        <translation>قوطعت المحاكاة.</translation>
    </message>
    <message>
        <source>Minute %1, live orders: %2</source>
        <translation>الدقيقة %1، الطلبات الجارية: %2</translation>
    </message>
    <message>
        <source> min</source>
        <translation> د</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>الطريقة</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>المندوبون</translation>
    </message>
    <message>
        <source>Orders placed</source>
        <translation>الطلبات المسجلة</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>تم توصيلها</translation>
    </message>
    <message>
        <source>Cancelled, rejected or failed</source>
        <translation>ملغاة أو مرفوضة أو متعذّرة</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>ما زالت مفتوحة</translation>
    </message>
    <message>
        <source>Click to door, mean</source>
        <translation>من الطلب إلى الباب، المتوسط</translation>
    </message>
    <message>
        <source>Click to door, 90th percentile</source>
        <translation>من الطلب إلى الباب، المئين 90</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>طلبات لكل رحلة</translation>
    </message>
    <message>
        <source>Accepted without the open pool</source>
        <translation>قُبلت دون القائمة المفتوحة</translation>
    </message>
    <message>
        <source>Estimate&apos;s median error</source>
        <translation>وسيط خطأ التقدير</translation>
    </message>
    <message>
        <source>Tick, 99th percentile</source>
        <translation>الدورة، المئين 99</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> م.ث</translation>
    </message>
    <message>
        <source>Log digest</source>
        <translation>بصمة السجل</translation>
    </message>
    <message>
        <source>--%1 does not go with --connect.</source>
        <translation>لا يُستخدم --%1 مع --connect.</translation>
    </message>
    <message>
        <source>--connect needs an administrator&apos;s key in the variable TIFFIN_KEY.</source>
        <translation>يحتاج الخيار --connect إلى مفتاح مسؤول في المتغير TIFFIN_KEY.</translation>
    </message>
    <message>
        <source>Cannot store the day (%1). %2</source>
        <translation>يتعذر تخزين اليوم (%1). %2</translation>
    </message>
    <message>
        <source>Runs a simulated city without a window, until its orders are finished</source>
        <translation>يشغّل مدينة محاكاة دون نافذة، حتى تنتهي طلباتها</translation>
    </message>
    <message>
        <source>The simulator needs an administrator&apos;s key of %1.</source>
        <translation>يحتاج المحاكي إلى مفتاح مسؤول للمدينة %1.</translation>
    </message>
    <message>
        <source>%1 has restaurants or couriers, which may be real; simulate in a new city.</source>
        <translation>في %1 مطاعم أو مندوبون قد يكونون حقيقيين؛ أجرِ المحاكاة في مدينة جديدة.</translation>
    </message>
    <message>
        <source>%1 has no street map; make a city with tiffin init --invent 1 or --osm.</source>
        <translation>ليس للمدينة %1 خريطة شوارع؛ أنشئ مدينة بالأمر tiffin init --invent 1 أو --osm.</translation>
    </message>
    <message>
        <source>Now through %1.</source>
        <translation>الآن عبر %1.</translation>
    </message>
    <message>
        <source>The link has dropped.</source>
        <translation>انقطع الاتصال.</translation>
    </message>
    <message>
        <source>Simulating %1 through %2.</source>
        <translation>جارٍ محاكاة %1 عبر %2.</translation>
    </message>
</context>
<context>
    <name>SimulatedDay</name>
    <message>
        <source>The database %1 already holds a city; name a new one for a simulation.</source>
        <translation>تحتوي قاعدة البيانات %1 على مدينة بالفعل؛ حدد قاعدة جديدة للمحاكاة.</translation>
    </message>
</context>
<context>
    <name>SimulatedDrills</name>
    <message>
        <source>That drill is already running.</source>
        <translation>هذا التمرين جارٍ بالفعل.</translation>
    </message>
    <message>
        <source>No simulated kitchen is open.</source>
        <translation>لا مطبخ مفتوح في المحاكاة.</translation>
    </message>
    <message>
        <source>This map has no bridge or street that couriers use.</source>
        <translation>ليس في هذه الخريطة جسر أو شارع يسلكه المندوبون.</translation>
    </message>
</context>
<context>
    <name>SlipActions</name>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>It waits for %1, which has stopped.</source>
        <translation>بانتظار الطابعة %1، وهي متوقفة.</translation>
    </message>
    <message>
        <source>Queued for %1.</source>
        <translation>أُضيف إلى طابور %1.</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>ملف PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
</context>
<context>
    <name>SlipPainting</name>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>تعذرت كتابة %1: %2</translation>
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
        <translation>نسخة</translation>
    </message>
    <message>
        <source>It may have printed before</source>
        <translation>ربما طُبعت من قبل</translation>
    </message>
    <message>
        <source>Test print</source>
        <translation>طباعة تجريبية</translation>
    </message>
    <message>
        <source>TEST</source>
        <translation>تجربة</translation>
    </message>
    <message>
        <source>If the width is right, these arrows are on one line and reach both edges:</source>
        <translation>إن كان العرض صحيحًا فستظهر هذه الأسهم في سطر واحد وتبلغ الحافتين:</translation>
    </message>
    <message>
        <source>If the code page is right, these are three pairs of letters:</source>
        <translation>إن كانت صفحة الترميز صحيحة فستظهر هنا ثلاثة أزواج من الحروف:</translation>
    </message>
    <message>
        <source>Other writing prints as an image:</source>
        <translation>تُطبع الكتابات الأخرى على هيئة صورة:</translation>
    </message>
</context>
<context>
    <name>SlowQueries</name>
    <message>
        <source>Too many long queries are waiting. Try again in a moment.</source>
        <translation>استعلامات طويلة كثيرة في الانتظار. حاول مجددًا بعد قليل.</translation>
    </message>
</context>
<context>
    <name>Sockets</name>
    <message>
        <source>Tiffin cannot listen on port %2 of %1: %3.</source>
        <translation>لا يستطيع Tiffin الاستماع على المنفذ %2 من %1: %3.</translation>
    </message>
    <message>
        <source>Stop the program that has the port, or choose another.</source>
        <translation>أوقف البرنامج الذي يشغل المنفذ، أو اختر منفذًا آخر.</translation>
    </message>
    <message>
        <source>Choose a port over 1023.</source>
        <translation>اختر منفذًا أكبر من 1023.</translation>
    </message>
    <message>
        <source>Choose an address of this machine, or 0.0.0.0 for all of them.</source>
        <translation>اختر أحد عناوين هذا الجهاز، أو 0.0.0.0 لها كلها.</translation>
    </message>
    <message>
        <source>%1 is not an address or a known host name.</source>
        <translation>القيمة %1 ليست عنوانًا ولا اسم مضيف معروفًا.</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>تتعذر كتابة %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made for the solution.</source>
        <translation>يتعذر إنشاء المجلد %1 للحل.</translation>
    </message>
</context>
<context>
    <name>Statement</name>
    <message>
        <source>Statement</source>
        <translation>كشف الحساب</translation>
    </message>
    <message>
        <source>Handed in by the courier</source>
        <translation>ورّده المندوب</translation>
    </message>
    <message>
        <source>The courier hands in</source>
        <translation>على المندوب توريد</translation>
    </message>
    <message>
        <source>Paid to the courier</source>
        <translation>دُفع للمندوب</translation>
    </message>
    <message>
        <source>The courier is owed</source>
        <translation>المستحق للمندوب</translation>
    </message>
    <message numerus="yes">
        <source>%n trip(s)</source>
        <translation>
            <numerusform>%Ln رحلة</numerusform>
            <numerusform>رحلة واحدة</numerusform>
            <numerusform>رحلتان</numerusform>
            <numerusform>%Ln رحلات</numerusform>
            <numerusform>%Ln رحلة</numerusform>
            <numerusform>%Ln رحلة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>المكافآت</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>الإكراميات</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>التصحيحات</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>المكتسب</translation>
    </message>
    <message>
        <source>Less the cash held</source>
        <translation>يُطرح النقد بحوزته</translation>
    </message>
    <message>
        <source>Latest entries</source>
        <translation>آخر القيود</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>القيود</translation>
    </message>
    <message>
        <source>held</source>
        <translation>بحوزته</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>رحلة</translation>
    </message>
    <message numerus="yes">
        <source>Waited %n min</source>
        <translation>
            <numerusform>انتظار %Ln د</numerusform>
            <numerusform>انتظار %Ln د</numerusform>
            <numerusform>انتظار %Ln د</numerusform>
            <numerusform>انتظار %Ln د</numerusform>
            <numerusform>انتظار %Ln د</numerusform>
            <numerusform>انتظار %Ln د</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to the least pay</source>
        <translation>تكملة للحد الأدنى للأجر</translation>
    </message>
    <message>
        <source>Took it back, %1</source>
        <translation>إرجاع، %1</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>مكافأة</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>إكرامية</translation>
    </message>
    <message>
        <source>Pay corrected</source>
        <translation>تصحيح الأجر</translation>
    </message>
    <message>
        <source>Cash taken</source>
        <translation>نقد محصّل</translation>
    </message>
    <message>
        <source>Cash corrected</source>
        <translation>تصحيح النقد</translation>
    </message>
</context>
<context>
    <name>Stations</name>
    <message>
        <source>A station needs a name.</source>
        <translation>يلزم للقسم اسم.</translation>
    </message>
    <message>
        <source>There is already a station named %1.</source>
        <translation>يوجد قسم باسم %1 بالفعل.</translation>
    </message>
    <message>
        <source>A print-only station needs a printer.</source>
        <translation>يلزم لقسم «طباعة فقط» طابعة.</translation>
    </message>
    <message>
        <source>This restaurant has no such printer.</source>
        <translation>هذه الطابعة غير موجودة في هذا المطعم.</translation>
    </message>
    <message>
        <source>Only another station of the same kitchen can take over from %1.</source>
        <translation>لا يحل محل %1 إلا قسم آخر من المطبخ نفسه.</translation>
    </message>
    <message>
        <source>There is no such station.</source>
        <translation>هذا القسم غير موجود.</translation>
    </message>
    <message>
        <source>That is another restaurant&apos;s kitchen.</source>
        <translation>هذا مطبخ مطعم آخر.</translation>
    </message>
    <message>
        <source>%1 still makes %2. Choose the station that takes over its dishes.</source>
        <translation>ما زال %1 يحضّر %2. اختر القسم الذي تنتقل إليه أطباقه.</translation>
    </message>
</context>
<context>
    <name>SteppingIn</name>
    <message>
        <source>A message needs some words.</source>
        <translation>يلزم للرسالة نص.</translation>
    </message>
    <message>
        <source>Name at least one courier.</source>
        <translation>حدد مندوبًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>The city needs a mode. Only a zone can go without.</source>
        <translation>يلزم للمدينة وضع. المنطقة وحدها يمكن أن تكون بلا وضع.</translation>
    </message>
    <message>
        <source>There is no such zone.</source>
        <translation>هذه المنطقة غير موجودة.</translation>
    </message>
</context>
<context>
    <name>StockNames</name>
    <message>
        <source>Kitchen</source>
        <translation>المطبخ</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>المسؤول</translation>
    </message>
    <message>
        <source>First key</source>
        <translation>المفتاح الأول</translation>
    </message>
    <message>
        <source>Short of couriers</source>
        <translation>نقص في المندوبين</translation>
    </message>
    <message>
        <source>Erased with a customer</source>
        <translation>مُحي مع بيانات عميل</translation>
    </message>
    <message>
        <source>Customer care</source>
        <translation>خدمة العملاء</translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© مساهمو OpenStreetMap</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>The database refused the change: %1.</source>
        <translation>رفضت قاعدة البيانات التغيير: %1.</translation>
    </message>
    <message>
        <source>The database does not answer: %1.</source>
        <translation>قاعدة البيانات لا تستجيب: %1.</translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database&apos;s disk is full. Free some space on it, or raise its quota.</source>
        <translation>لا يمكن حفظ شيء، لأن قرص قاعدة البيانات ممتلئ. أفرغ مساحة عليه، أو ارفع حصته.</translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database is read-only. Let Tiffin write to its files and their folder.</source>
        <translation>لا يمكن حفظ شيء، لأن قاعدة البيانات للقراءة فقط. امنح Tiffin إذن الكتابة في ملفاتها ومجلدها.</translation>
    </message>
    <message>
        <source>The database is damaged (%1), so nothing more is saved in it. Restore the latest backup with tiffin restore.</source>
        <translation>قاعدة البيانات تالفة (%1)، فلن يُحفظ فيها شيء بعد الآن. استعد آخر نسخة احتياطية بالأمر tiffin restore.</translation>
    </message>
    <message>
        <source>The database failed: %1.</source>
        <translation>أخفقت قاعدة البيانات: %1.</translation>
    </message>
    <message>
        <source>Cannot open the database %1: it is damaged (%2). It was left as it is. If it was a workspace, restore the latest backup with tiffin restore.</source>
        <translation>يتعذر فتح قاعدة البيانات %1: فهي تالفة (%2). تُركت كما هي. إن كانت مساحة عمل فاستعد آخر نسخة احتياطية بالأمر tiffin restore.</translation>
    </message>
    <message>
        <source>Cannot open the database %1. %2</source>
        <translation>يتعذر فتح قاعدة البيانات %1. %2</translation>
    </message>
    <message>
        <source>Cannot open the database %1: %2.</source>
        <translation>يتعذر فتح قاعدة البيانات %1: %2.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>في %1</translation>
    </message>
    <message>
        <source>only SQLite files and postgresql:// URLs are known</source>
        <translation>لا يُدعم إلا ملفات SQLite وعناوين postgresql://</translation>
    </message>
    <message>
        <source>it is a folder; name a file</source>
        <translation>هذا مجلد؛ حدد ملفًا</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>الملف غير موجود</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>مجلدها غير موجود</translation>
    </message>
    <message>
        <source>%1 is already open under another name, such as a hard link. Use the name by which it was opened.</source>
        <translation>الملف %1 مفتوح بالفعل باسم آخر، مثل رابط صلب. استخدم الاسم الذي فُتح به.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>يتعذر قفل %1: %2.</translation>
    </message>
    <message>
        <source>it holds another program&apos;s tables</source>
        <translation>تحتوي على جداول برنامج آخر</translation>
    </message>
    <message>
        <source>it holds no Tiffin workspace</source>
        <translation>لا تحتوي على مساحة عمل Tiffin</translation>
    </message>
    <message>
        <source>a later Tiffin wrote it, so upgrade this one</source>
        <translation>كتبها إصدار أحدث من Tiffin، فرقِّ هذا الإصدار</translation>
    </message>
    <message>
        <source>%1 was not upgraded, since it could not be backed up first. %2</source>
        <translation>لم تتم ترقية %1، إذ تعذر نسخها احتياطيًا أولًا. %2</translation>
    </message>
    <message>
        <source>Nothing can be saved, because the database&apos;s file was moved, replaced or deleted while it was open. Put it back, or close Tiffin and open it where it is now. If it is gone, restore a backup.</source>
        <translation>لا يمكن حفظ أي شيء لأن ملف قاعدة البيانات نُقل أو استُبدل أو حُذف وهو مفتوح. أعده إلى مكانه، أو أغلق Tiffin وافتح الملف من مكانه الحالي. وإن لم يعد موجودًا فاستعد نسخة احتياطية.</translation>
    </message>
</context>
<context>
    <name>Storefront</name>
    <message>
        <source>No orders are taken here.</source>
        <translation>لا تُستقبل طلبات هنا.</translation>
    </message>
    <message>
        <source>A delivery needs an address for the courier to read.</source>
        <translation>يلزم للتوصيل عنوان يقرؤه المندوب.</translation>
    </message>
    <message>
        <source>That restaurant takes no orders here.</source>
        <translation>هذا المطعم لا يستقبل طلبات هنا.</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>Waiting to be accepted</source>
        <translation>انتظار القبول</translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translation>في المطبخ</translation>
    </message>
    <message>
        <source>Waiting for a courier</source>
        <translation>انتظار مندوب</translation>
    </message>
    <message>
        <source>Offers turned down</source>
        <translation>عروض مرفوضة</translation>
    </message>
    <message>
        <source>Held by a dispatcher</source>
        <translation>علّقه منسق</translation>
    </message>
    <message>
        <source>With another courier</source>
        <translation>مع مندوب آخر</translation>
    </message>
    <message>
        <source>Courier&apos;s earlier stops</source>
        <translation>محطات المندوب السابقة</translation>
    </message>
    <message>
        <source>Ride to the restaurant</source>
        <translation>المشوار إلى المطعم</translation>
    </message>
    <message>
        <source>At the restaurant</source>
        <translation>عند المطعم</translation>
    </message>
    <message>
        <source>Other stops</source>
        <translation>محطات أخرى</translation>
    </message>
    <message>
        <source>The last ride</source>
        <translation>المشوار الأخير</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>عند الباب</translation>
    </message>
    <message>
        <source>Promised too soon</source>
        <translation>موعد أبكر من الممكن</translation>
    </message>
    <message>
        <source>Mainly, the restaurant took %1 too long to accept it.</source>
        <translation>السبب الرئيسي أن المطعم تأخر %1 في قبوله.</translation>
    </message>
    <message>
        <source>Mainly, the kitchen ran %1 past the time that it first promised.</source>
        <translation>السبب الرئيسي أن المطبخ تجاوز الوقت الذي وعد به أولًا بمقدار %1.</translation>
    </message>
    <message>
        <source>Mainly, the food stood ready for %1 with no courier to take it.</source>
        <translation>السبب الرئيسي أن الطعام بقي جاهزًا %1 بلا مندوب يأخذه.</translation>
    </message>
    <message>
        <source>Mainly, couriers declined it or did not answer, while the food stood ready for %1.</source>
        <translation>السبب الرئيسي أن المندوبين رفضوه أو لم يردوا، وبقي الطعام جاهزًا %1.</translation>
    </message>
    <message>
        <source>Mainly, a dispatcher held it for %1 after the food was ready.</source>
        <translation>السبب الرئيسي أن منسقًا علّقه %1 بعد جاهزية الطعام.</translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 for a courier who then lost the order.</source>
        <translation>السبب الرئيسي أن الطعام الجاهز بقي %1 ينتظر مندوبًا سُحب منه الطلب لاحقًا.</translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 while its courier made earlier stops.</source>
        <translation>السبب الرئيسي أن الطعام الجاهز انتظر %1 ريثما أنهى مندوبه محطات سابقة.</translation>
    </message>
    <message>
        <source>Mainly, the ready food waited %1 while its courier rode to the restaurant.</source>
        <translation>السبب الرئيسي أن الطعام الجاهز انتظر %1 ريثما وصل مندوبه إلى المطعم.</translation>
    </message>
    <message>
        <source>Mainly, the hand-over at the restaurant took %1 longer than usual.</source>
        <translation>السبب الرئيسي أن المناولة في المطعم زادت %1 على المعتاد.</translation>
    </message>
    <message>
        <source>Mainly, it spent %1 in the bag while its courier made other stops.</source>
        <translation>السبب الرئيسي أنه بقي %1 في الحقيبة بينما مرّ مندوبه بمحطات أخرى.</translation>
    </message>
    <message>
        <source>Mainly, the ride to the door took %1 longer than planned.</source>
        <translation>السبب الرئيسي أن المشوار إلى الباب زاد %1 على المخطط له.</translation>
    </message>
    <message>
        <source>Mainly, the hand-over at the door took %1 longer than usual.</source>
        <translation>السبب الرئيسي أن التسليم عند الباب زاد %1 على المعتاد.</translation>
    </message>
    <message>
        <source>Mainly, it was promised too soon: cooking and riding as planned take %1 more than it was given.</source>
        <translation>السبب الرئيسي أن موعده كان أبكر من الممكن: يزيد الطهي والطريق حسب الخطة %1 على المدة الممنوحة له.</translation>
    </message>
    <message>
        <source>It was not late: it ended %1 before its time.</source>
        <translation>لم يتأخر: انتهى قبل موعده بمقدار %1.</translation>
    </message>
    <message>
        <source>It was on time, with %1 to spare.</source>
        <translation>وصل في موعده، مع فائض %1.</translation>
    </message>
    <message>
        <source>It is not late yet: %1 of its time is left.</source>
        <translation>لم يتأخر بعد: بقي %1 من وقته.</translation>
    </message>
</context>
<context>
    <name>Supply</name>
    <message>
        <source>Name at least one order.</source>
        <translation>حدد طلبًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>Order %1 is on hold. Release it first.</source>
        <translation>الطلب %1 معلّق. أطلقه أولًا.</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Seat a party</source>
        <translation>إجلاس مجموعة</translation>
    </message>
    <message>
        <source>Table ready</source>
        <translation>الطاولة جاهزة</translation>
    </message>
    <message>
        <source>Take a round</source>
        <translation>تسجيل جولة</translation>
    </message>
    <message>
        <source>Serve what is ready</source>
        <translation>تقديم الجاهز</translation>
    </message>
    <message>
        <source>Fire the next course</source>
        <translation>بدء المرحلة التالية</translation>
    </message>
    <message>
        <source>Hold the next course</source>
        <translation>تعليق المرحلة التالية</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>الفاتورة</translation>
    </message>
    <message>
        <source>Answer the call</source>
        <translation>تلبية النداء</translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation>نقل المجموعة</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>ضم طاولة</translation>
    </message>
    <message>
        <source>Give up this table</source>
        <translation>إخلاء هذه الطاولة</translation>
    </message>
    <message>
        <source>Guests and notes</source>
        <translation>الضيوف والملاحظات</translation>
    </message>
    <message>
        <source>Left with nothing to pay</source>
        <translation>غادروا ولا شيء عليهم</translation>
    </message>
    <message>
        <source>Guest link and tablets</source>
        <translation>رابط الضيوف والأجهزة اللوحية</translation>
    </message>
    <message>
        <source>Next table that is waiting</source>
        <translation>الطاولة المنتظرة التالية</translation>
    </message>
    <message>
        <source>New booking</source>
        <translation>حجز جديد</translation>
    </message>
    <message>
        <source>Edit the floor plan</source>
        <translation>تعديل مخطط الصالة</translation>
    </message>
</context>
<context>
    <name>TableChoice</name>
    <message>
        <source>restaurants, menu, couriers or orders</source>
        <translation>إحدى القيم restaurants أو menu أو couriers أو orders</translation>
    </message>
    <message>
        <source>A SQLite file or a postgresql:// URL</source>
        <translation>ملف SQLite أو عنوان postgresql://</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>المدينة، إن كان في مساحة العمل عدة مدن</translation>
    </message>
    <message>
        <source>KIND is restaurants, menu, couriers or orders, not &apos;%1&apos;.</source>
        <translation>قيمة KIND هي restaurants أو menu أو couriers أو orders، وليست &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--restaurant is for a menu or orders.</source>
        <translation>الخيار --restaurant لقائمة الطعام أو الطلبات.</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>حدد قاعدة البيانات بالخيار --db.</translation>
    </message>
</context>
<context>
    <name>TableFiles</name>
    <message>
        <source>Choose a table</source>
        <translation>اختيار طاولة</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm)</source>
        <translation>الجداول (*.csv *.tsv *.txt *.xlsx *.xlsm)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>حفظ باسم</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>مصنف Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>ملف CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Column %1</source>
        <translation>العمود %1</translation>
    </message>
</context>
<context>
    <name>TableShaping</name>
    <message>
        <source>The table has more than the limit of %L1 rows. Split it into smaller files.</source>
        <translation>يتجاوز الجدول الحد البالغ %L1 صف. قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
        <source>Both &quot;%1&quot; and &quot;%2&quot; could be the column %3. Say which it is, or remove the other.</source>
        <translation>قد يكون كل من «%1» و«%2» هو العمود %3. حدد أيهما، أو أزل الآخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than 1,000 characters. Shorten it.</source>
        <translation>القيمة «%1» أطول من 1000 حرف. اختصرها.</translation>
    </message>
    <message>
        <source>The price is read as %1, and &quot;%2&quot; as %3. If the price is %4, put quotation marks around it.</source>
        <translation>قُرئ السعر على أنه %1، و«%2» على أنه %3. إن كان السعر %4 فضعه بين علامتي اقتباس.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a formula with no saved value. Open the workbook in a spreadsheet and save it again.</source>
        <translation>الخلية «%1» صيغة بلا قيمة محفوظة. افتح المصنف في برنامج جداول بيانات واحفظه مجددًا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the spreadsheet error %2.</source>
        <translation>تحتوي «%1» على خطأ جدول البيانات %2.</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header %2. Put quotation marks around a cell that holds the separator, such as &quot;12,50&quot;.</source>
        <translation>عدد خلايا الصف %1 وخلايا سطر العناوين %2. ضع الخلية التي تحتوي على الفاصل بين علامتي اقتباس، مثل &quot;12,50&quot;.</translation>
    </message>
    <message>
        <source>The last row is a total, so it is left out.</source>
        <translation>الصف الأخير مجموع، فاستُبعد.</translation>
    </message>
</context>
<context>
    <name>TableWording</name>
    <message>
        <source>Import restaurants</source>
        <translation>استيراد المطاعم</translation>
    </message>
    <message>
        <source>Import a menu</source>
        <translation>استيراد قائمة طعام</translation>
    </message>
    <message>
        <source>Import couriers</source>
        <translation>استيراد المندوبين</translation>
    </message>
    <message>
        <source>Import orders</source>
        <translation>استيراد الطلبات</translation>
    </message>
    <message>
        <source>Export restaurants</source>
        <translation>تصدير المطاعم</translation>
    </message>
    <message>
        <source>Export the menu</source>
        <translation>تصدير قائمة الطعام</translation>
    </message>
    <message>
        <source>Export couriers</source>
        <translation>تصدير المندوبين</translation>
    </message>
    <message>
        <source>Export orders</source>
        <translation>تصدير الطلبات</translation>
    </message>
    <message>
        <source>Each row needs a name, and an address or lat and lon. It may have a phone and opening hours.</source>
        <translation>يلزم لكل صف اسم، وعنوان أو lat وlon. ويمكن أن يتضمن هاتفًا وساعات عمل.</translation>
    </message>
    <message>
        <source>Each row needs a name and a price. It may have a category, a station and a stock. Square&apos;s and Loyverse&apos;s item exports work as they are.</source>
        <translation>يلزم لكل صف اسم وسعر. ويمكن أن يتضمن فئة وقسمًا ومخزونًا. تصلح ملفات الأصناف المصدّرة من Square وLoyverse كما هي.</translation>
    </message>
    <message>
        <source>Each row needs a name and a phone. It may have a vehicle, a capacity and a device id.</source>
        <translation>يلزم لكل صف اسم وهاتف. ويمكن أن يتضمن مركبة وسعة ومعرّف جهاز.</translation>
    </message>
    <message>
        <source>Each row needs a customer, a phone, and an address or lat and lon. It may have items, a due time, a reference, notes and a payment.</source>
        <translation>يلزم لكل صف عميل وهاتف، وعنوان أو lat وlon. ويمكن أن يتضمن أصنافًا وموعدًا ومرجعًا وملاحظات وطريقة دفع.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>خط العرض</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>خط الطول</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>السعر</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>القسم</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>المخزون</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>المركبة</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>السعة</translation>
    </message>
    <message>
        <source>Device id</source>
        <translation>معرّف الجهاز</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>العميل</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>المرجع</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>الأصناف</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>الموعد</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>الدفع</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>وقت الطلب</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
</context>
<context>
    <name>TableWriting</name>
    <message>
        <source>Writing the file</source>
        <translation>جارٍ كتابة الملف</translation>
    </message>
    <message>
        <source>Writing was cancelled.</source>
        <translation>أُلغيت الكتابة.</translation>
    </message>
    <message>
        <source>Cannot put the workbook together in %1. Make room there, or export as CSV.</source>
        <translation>يتعذر تكوين المصنف في %1. أفرغ مساحة هناك، أو صدّر بصيغة CSV.</translation>
    </message>
    <message>
        <source>A workbook holds about a million rows. Export as CSV.</source>
        <translation>يتسع المصنف لنحو مليون صف. صدّر بصيغة CSV.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>تعذرت كتابة %1: %2.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv or .xlsx.</source>
        <translation>يجب أن ينتهي اسم الملف بالامتداد .csv أو .xlsx.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>address (or lat and lon)</source>
        <translation>address (أو lat وlon)</translation>
    </message>
    <message>
        <source>No column is known as %1. Add it, or say which column it is.</source>
        <translation>لا عمود معروف باسم %1. أضفه، أو حدد أي عمود هو.</translation>
    </message>
    <message>
        <source>, nor as </source>
        <translation>، ولا باسم </translation>
    </message>
    <message>
        <source>The file does not say which restaurant it is for. Choose the restaurant, or add a column named restaurant.</source>
        <translation>لا يذكر الملف المطعم الذي يخصه. اختر المطعم، أو أضف عمودًا باسم restaurant.</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>المضاف %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>المعدّل %1</translation>
    </message>
    <message>
        <source>%1 already there</source>
        <translation>الموجود من قبل %1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>المتخطّى %1</translation>
    </message>
</context>
<context>
    <name>Tablets</name>
    <message>
        <source>That code is wrong, used or more than 10 minutes old. Ask for a new one.</source>
        <translation>هذا الرمز خاطئ أو مستخدم أو مضى عليه أكثر من 10 دقائق. اطلب رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>هذه الطاولة غير موجودة.</translation>
    </message>
    <message>
        <source>This table has 8 tablets already. Unpair one first.</source>
        <translation>لهذه الطاولة 8 أجهزة لوحية بالفعل. ألغِ إقران أحدها أولًا.</translation>
    </message>
    <message>
        <source>That tablet is not paired with this table.</source>
        <translation>هذا الجهاز اللوحي غير مقترن بهذه الطاولة.</translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message>
        <source>The date must be a day such as 2026-12-24.</source>
        <translation>يجب أن يكون التاريخ يومًا مثل 2026-12-24.</translation>
    </message>
    <message>
        <source>%1 is in the future: in %2 it is %3.</source>
        <translation>التاريخ %1 في المستقبل: التاريخ في %2 هو %3.</translation>
    </message>
    <message>
        <source>The task %1 is about a day, so it takes no order_id.</source>
        <translation>المهمة %1 تخص يومًا، فلا تأخذ order_id.</translation>
    </message>
    <message>
        <source>The task %1 is about an order, so it needs order_id.</source>
        <translation>المهمة %1 تخص طلبًا، فتحتاج إلى order_id.</translation>
    </message>
    <message>
        <source>That restaurant has no such order.</source>
        <translation>هذا الطلب غير موجود لدى ذلك المطعم.</translation>
    </message>
    <message>
        <source>A rejected or cancelled order earns no points.</source>
        <translation>لا نقاط للطلب المرفوض أو الملغى.</translation>
    </message>
    <message>
        <source>A collection is handed to no courier.</source>
        <translation>الاستلام الذاتي لا يُناوَل لمندوب.</translation>
    </message>
    <message>
        <source>That order was placed on %1, and was not under way on %2.</source>
        <translation>سُجّل هذا الطلب يوم %1، ولم يكن جاريًا يوم %2.</translation>
    </message>
    <message>
        <source>%1 does not open today.</source>
        <translation>لا يفتح %1 اليوم.</translation>
    </message>
    <message>
        <source>%1 opens at %2. Check in from %3.</source>
        <translation>يفتح %1 عند %2. سجّل الحضور ابتداءً من %3.</translation>
    </message>
    <message>
        <source>%1 is paused. Resume its orders, then check in.</source>
        <translation>المطعم %1 متوقف مؤقتًا. استأنف طلباته، ثم سجّل الحضور.</translation>
    </message>
    <message>
        <source>The field task must be check_in, prep_time, food_ready, order_accuracy, courier_handover or menu_update.</source>
        <translation>يجب أن يكون الحقل task إحدى القيم check_in أو prep_time أو food_ready أو order_accuracy أو courier_handover أو menu_update.</translation>
    </message>
</context>
<context>
    <name>TicketFace</name>
    <message>
        <source>Table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message>
        <source>Party %1</source>
        <translation>المجموعة %1</translation>
    </message>
    <message>
        <source>The party has left</source>
        <translation>غادرت المجموعة</translation>
    </message>
    <message>
        <source>The order was cancelled</source>
        <translation>أُلغي الطلب</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>المرحلة %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%Ln ضيف</numerusform>
            <numerusform>ضيف واحد</numerusform>
            <numerusform>ضيفان</numerusform>
            <numerusform>%Ln ضيوف</numerusform>
            <numerusform>%Ln ضيفًا</numerusform>
            <numerusform>%Ln ضيف</numerusform>
        </translation>
    </message>
    <message>
        <source>VOID</source>
        <translation>مشطوب</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>متأخر %1</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>معلّق</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>بعد %1</translation>
    </message>
    <message>
        <source>Stop: do not send it</source>
        <translation>توقف: لا ترسله</translation>
    </message>
    <message>
        <source>Do not make it</source>
        <translation>لا تحضّره</translation>
    </message>
    <message>
        <source>REMAKE</source>
        <translation>إعادة تحضير</translation>
    </message>
    <message>
        <source>RUSH</source>
        <translation>مستعجل</translation>
    </message>
    <message>
        <source>RECALLED</source>
        <translation>مستدعى</translation>
    </message>
    <message>
        <source>Wait for the waiter&apos;s call</source>
        <translation>انتظر إشارة النادل</translation>
    </message>
    <message>
        <source>Start %1: courier is far</source>
        <translation>البدء %1: المندوب بعيد</translation>
    </message>
    <message>
        <source>Start %1: scheduled</source>
        <translation>البدء %1: مجدول</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>المقعد %1</translation>
    </message>
    <message>
        <source>Contains %1</source>
        <translation>يحتوي على %1</translation>
    </message>
    <message>
        <source>CHANGED: was %1</source>
        <translation>تغيّر: كان %1</translation>
    </message>
    <message>
        <source>INSTEAD OF %1</source>
        <translation>بدلًا من %1</translation>
    </message>
    <message>
        <source>MOVED from table %1</source>
        <translation>نُقل من الطاولة %1</translation>
    </message>
    <message>
        <source>NOTE CHANGED</source>
        <translation>تغيّرت الملاحظة</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>تم الاطلاع</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>بدء رغم ذلك</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Bump all</source>
        <translation>إنجاز الكل</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>إنجاز</translation>
    </message>
    <message>
        <source>Send out</source>
        <translation>إخراج</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>تم التغليف</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>إعادة للشاشة</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>استدعاء</translation>
    </message>
</context>
<context>
    <name>TicketPainter</name>
    <message>
        <source>More of this card follows</source>
        <translation>للبطاقة بقية</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>تابع: %1</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>جارٍ الإرسال…</translation>
    </message>
</context>
<context>
    <name>TicketSlips</name>
    <message>
        <source>Table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message>
        <source>Round %1, party of %2</source>
        <translation>الجولة %1، عدد الضيوف %2</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>توصيل</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>استلام ذاتي</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 لموعد %2</translation>
    </message>
    <message>
        <source>Order #%1</source>
        <translation>الطلب #%1</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>المقعد %1</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>المرحلة %1</translation>
    </message>
    <message>
        <source>VOID</source>
        <translation>مشطوب</translation>
    </message>
    <message>
        <source>RUSH</source>
        <translation>مستعجل</translation>
    </message>
    <message>
        <source>REMAKE</source>
        <translation>إعادة تحضير</translation>
    </message>
    <message>
        <source>NOTE: %1</source>
        <translation>ملاحظة: %1</translation>
    </message>
    <message>
        <source>ALLERGENS: %1</source>
        <translation>مسببات الحساسية: %1</translation>
    </message>
    <message>
        <source>Was at table %1</source>
        <translation>كان على الطاولة %1</translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation>بدلًا من %1</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>كان %1</translation>
    </message>
    <message>
        <source>ALREADY STARTED</source>
        <translation>بدأ تحضيره بالفعل</translation>
    </message>
    <message>
        <source>ALREADY DONE</source>
        <translation>أُنجز بالفعل</translation>
    </message>
    <message>
        <source>There is no such ticket.</source>
        <translation>هذه التذكرة غير موجودة.</translation>
    </message>
    <message>
        <source>Name one or more tickets of one order or table.</source>
        <translation>حدد تذكرة أو أكثر من طلب واحد أو طاولة واحدة.</translation>
    </message>
    <message>
        <source>VOID: DO NOT MAKE</source>
        <translation>مشطوب: لا تحضّره</translation>
    </message>
    <message>
        <source>CHANGE: NOT A NEW ORDER</source>
        <translation>تغيير: ليس طلبًا جديدًا</translation>
    </message>
</context>
<context>
    <name>Tickets</name>
    <message>
        <source>%1 for %2 has not been started yet.</source>
        <translation>لم يبدأ تحضير %1 (%2) بعد.</translation>
    </message>
    <message>
        <source>%1 is void, because %2 was cancelled.</source>
        <translation>شُطب %1 بسبب إلغاء %2.</translation>
    </message>
    <message>
        <source>%1 is void, because it was taken off %2.</source>
        <translation>شُطب %1 لأنه أُزيل من %2.</translation>
    </message>
    <message>
        <source>%1 for %2 has already left the kitchen.</source>
        <translation>خرج %1 (%2) من المطبخ بالفعل.</translation>
    </message>
    <message>
        <source>%1 for %2 is already done.</source>
        <translation>أُنجز %1 (%2) بالفعل.</translation>
    </message>
    <message>
        <source>%1 for %2 has already been started.</source>
        <translation>بدأ تحضير %1 (%2) بالفعل.</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>الطلب %1</translation>
    </message>
    <message>
        <source>%1 is not done yet.</source>
        <translation>لم يُنجز %1 بعد.</translation>
    </message>
    <message>
        <source>Name at least one ticket.</source>
        <translation>حدد تذكرة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>There is no such ticket.</source>
        <translation>هذه التذكرة غير موجودة.</translation>
    </message>
    <message>
        <source>That is another restaurant&apos;s kitchen.</source>
        <translation>هذا مطبخ مطعم آخر.</translation>
    </message>
    <message>
        <source>%1 is not void.</source>
        <translation>الطبق %1 غير مشطوب.</translation>
    </message>
</context>
<context>
    <name>TileLayer</name>
    <message>
        <source>The tile server does not answer</source>
        <translation>خادم مربعات الخريطة لا يستجيب</translation>
    </message>
</context>
<context>
    <name>TillWording</name>
    <message>
        <source>Cash</source>
        <translation>نقدًا</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>بطاقة</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>Out of stock</source>
        <translation>نفاد المخزون</translation>
    </message>
    <message>
        <source>The customer asked</source>
        <translation>بطلب من العميل</translation>
    </message>
    <message>
        <source>Our mistake</source>
        <translation>خطأ منا</translation>
    </message>
    <message>
        <source>A dish was missing</source>
        <translation>طبق ناقص</translation>
    </message>
    <message>
        <source>Poor quality</source>
        <translation>رداءة الجودة</translation>
    </message>
    <message>
        <source>It was late</source>
        <translation>تأخر الطلب</translation>
    </message>
    <message>
        <source>It was cancelled</source>
        <translation>أُلغي الطلب</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>سبب آخر</translation>
    </message>
    <message>
        <source>The guest asked</source>
        <translation>بطلب من الضيف</translation>
    </message>
    <message>
        <source>A long wait</source>
        <translation>طول الانتظار</translation>
    </message>
    <message>
        <source>On the house</source>
        <translation>على حساب المطعم</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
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
        <translation>الصنف %1 مؤرشف، فاستُبعد.</translation>
    </message>
    <message>
        <source>%1 is not for sale in this store, so it is left out.</source>
        <translation>الصنف %1 غير معروض للبيع في هذا المتجر، فاستُبعد.</translation>
    </message>
    <message>
        <source>%1 has a variable price, so it is left out. Add it by hand with a price.</source>
        <translation>سعر %1 متغير، فاستُبعد. أضفه يدويًا مع سعر.</translation>
    </message>
    <message>
        <source>An earlier item has the same name, so this one is called %1.</source>
        <translation>يحمل صنف سابق الاسم نفسه، فسُمّي هذا %1.</translation>
    </message>
    <message>
        <source>The stock of %1 is taken as %2.</source>
        <translation>اعتُبر مخزون %1 مساويًا %2.</translation>
    </message>
</context>
<context>
    <name>Timers</name>
    <message>
        <source>That timer is not due yet.</source>
        <translation>لم يحن وقت هذا المؤقت بعد.</translation>
    </message>
</context>
<context>
    <name>Trackers</name>
    <message>
        <source>Only an administrator can choose a device id.</source>
        <translation>لا يختار معرّف الجهاز إلا مسؤول.</translation>
    </message>
    <message>
        <source>A device id has from 1 to %1 characters.</source>
        <translation>عدد أحرف معرّف الجهاز من 1 إلى %1.</translation>
    </message>
    <message>
        <source>%1 already has that device id.</source>
        <translation>معرّف الجهاز هذا لدى %1 بالفعل.</translation>
    </message>
</context>
<context>
    <name>Tracking</name>
    <message>
        <source>This order&apos;s customer has been erased.</source>
        <translation>مُحيت بيانات عميل هذا الطلب.</translation>
    </message>
</context>
<context>
    <name>TrackingRoutes</name>
    <message>
        <source>Only an order that is under way has a map.</source>
        <translation>لا خريطة إلا لطلب جارٍ.</translation>
    </message>
    <message>
        <source>This link leads to no order.</source>
        <translation>لا يؤدي هذا الرابط إلى أي طلب.</translation>
    </message>
</context>
<context>
    <name>TypedTime</name>
    <message>
        <source>today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>غدا</translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>The field %1 is longer than 1,000 characters.</source>
        <translation>الحقل %1 أطول من 1000 حرف.</translation>
    </message>
    <message>
        <source>The field %1 holds a null character.</source>
        <translation>يحتوي الحقل %1 على محرف صفري.</translation>
    </message>
    <message>
        <source>The field %1 is not a number.</source>
        <translation>الحقل %1 ليس رقمًا.</translation>
    </message>
    <message>
        <source>The field %1 is not a latitude and longitude.</source>
        <translation>الحقل %1 ليس خط عرض وخط طول.</translation>
    </message>
    <message>
        <source>The amount %1 is negative or too large.</source>
        <translation>المبلغ %1 سالب أو كبير جدًا.</translation>
    </message>
    <message>
        <source>The amount %1 is not in the city&apos;s currency.</source>
        <translation>المبلغ %1 ليس بعملة المدينة.</translation>
    </message>
    <message>
        <source>The rate %1 is not between 0 and 100 percent.</source>
        <translation>النسبة %1 ليست بين 0 و100 بالمئة.</translation>
    </message>
    <message>
        <source>The distance %1 is negative or over 1,000 km.</source>
        <translation>المسافة %1 سالبة أو تتجاوز 1000 كم.</translation>
    </message>
    <message>
        <source>The time span %1 is longer than a year.</source>
        <translation>المدة %1 أطول من سنة.</translation>
    </message>
    <message>
        <source>The time %1 is out of range.</source>
        <translation>الوقت %1 خارج النطاق.</translation>
    </message>
    <message>
        <source>The field %1 is required.</source>
        <translation>الحقل %1 مطلوب.</translation>
    </message>
    <message>
        <source>The list %1 has more than 1,000 entries.</source>
        <translation>في القائمة %1 أكثر من 1000 عنصر.</translation>
    </message>
    <message>
        <source>The list %1 has more than 100,000 entries.</source>
        <translation>في القائمة %1 أكثر من 100 ألف عنصر.</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Dispatch</source>
        <translation>التوزيع</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>الأسطول</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>المطبخ</translation>
    </message>
    <message>
        <source>Dining</source>
        <translation>الصالة</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>الإدارة</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>التحليلات</translation>
    </message>
</context>
<context>
    <name>VisitItems</name>
    <message>
        <source>%1 has been cancelled.</source>
        <translation>أُلغي %1.</translation>
    </message>
    <message>
        <source>A visit can have up to 1,000 lines.</source>
        <translation>الحد الأقصى للزيارة 1000 بند.</translation>
    </message>
    <message>
        <source>The visit&apos;s total would be too large.</source>
        <translation>سيصبح إجمالي الزيارة كبيرًا جدًا.</translation>
    </message>
    <message>
        <source>Table %1 has no seat %2: its party is of %3.</source>
        <translation>ليس للطاولة %1 مقعد %2: عدد مجموعتها %3.</translation>
    </message>
    <message>
        <source>A round needs at least one dish.</source>
        <translation>يلزم للجولة طبق واحد على الأقل.</translation>
    </message>
    <message>
        <source>A line&apos;s quantity must be from 1 to 99.</source>
        <translation>يجب أن تكون كمية البند من 1 إلى 99.</translation>
    </message>
    <message>
        <source>A course is from 1 to 4, or 0 for at once.</source>
        <translation>المرحلة من 1 إلى 4، أو 0 للتقديم فورًا.</translation>
    </message>
    <message>
        <source>%1 has been served, so it cannot be cancelled. A manager can comp it.</source>
        <translation>قُدّم %1، فلا يمكن إلغاؤه. يمكن لمدير جعله ضيافة.</translation>
    </message>
    <message>
        <source>From 1 to %1 of %2 can be cancelled.</source>
        <translation>يمكن إلغاء ما بين 1 و%1 من %2.</translation>
    </message>
</context>
<context>
    <name>Visits</name>
    <message>
        <source>There is no such visit.</source>
        <translation>هذه الزيارة غير موجودة.</translation>
    </message>
    <message>
        <source>A party has from 1 to 99 guests.</source>
        <translation>تضم المجموعة من 1 إلى 99 ضيفًا.</translation>
    </message>
    <message>
        <source>The party at table %1 has joined another.</source>
        <translation>انضمت مجموعة الطاولة %1 إلى أخرى.</translation>
    </message>
    <message>
        <source>The party at table %1 has left.</source>
        <translation>غادرت مجموعة الطاولة %1.</translation>
    </message>
    <message>
        <source>The bill of table %1 has been made. A manager can reopen it.</source>
        <translation>صدرت فاتورة الطاولة %1. يمكن لمدير إعادة فتحها.</translation>
    </message>
    <message>
        <source>Table %1 has no such item.</source>
        <translation>هذا الصنف غير موجود على الطاولة %1.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>%1 is not working by voice. Sign them on by voice first.</source>
        <translation>المندوب %1 لا يعمل بالصوت. ابدأ ورديته بالصوت أولًا.</translation>
    </message>
    <message>
        <source>The place is not a latitude and longitude.</source>
        <translation>المكان ليس خط عرض وخط طول.</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message numerus="yes">
        <source>This courier&apos;s phone has been silent for %n minute(s).</source>
        <translation>
            <numerusform>هاتف هذا المندوب منقطع منذ %Ln دقيقة.</numerusform>
            <numerusform>هاتف هذا المندوب منقطع منذ دقيقة واحدة.</numerusform>
            <numerusform>هاتف هذا المندوب منقطع منذ دقيقتين.</numerusform>
            <numerusform>هاتف هذا المندوب منقطع منذ %Ln دقائق.</numerusform>
            <numerusform>هاتف هذا المندوب منقطع منذ %Ln دقيقة.</numerusform>
            <numerusform>هاتف هذا المندوب منقطع منذ %Ln دقيقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>This courier is not on shift.</source>
        <translation>هذا المندوب ليس في الوردية.</translation>
    </message>
    <message>
        <source>This courier is on a break.</source>
        <translation>هذا المندوب في استراحة.</translation>
    </message>
    <message>
        <source>The pickup comes after this courier&apos;s shift ends.</source>
        <translation>يأتي الاستلام بعد نهاية وردية هذا المندوب.</translation>
    </message>
    <message>
        <source>This courier is dedicated to another restaurant.</source>
        <translation>هذا المندوب مخصص لمطعم آخر.</translation>
    </message>
    <message>
        <source>This courier has already turned down order %1.</source>
        <translation>سبق أن رفض هذا المندوب الطلب %1.</translation>
    </message>
    <message>
        <source>The pickup of order %1 is %2 from this courier.</source>
        <translation>يبعد مكان استلام الطلب %1 مسافة %2 عن هذا المندوب.</translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would come %n minute(s) later than if it went alone.</source>
        <translation>
            <numerusform>سيتأخر الطلب %1 بمقدار %Ln دقيقة عن توصيله وحده.</numerusform>
            <numerusform>سيتأخر الطلب %1 بمقدار دقيقة واحدة عن توصيله وحده.</numerusform>
            <numerusform>سيتأخر الطلب %1 بمقدار دقيقتين عن توصيله وحده.</numerusform>
            <numerusform>سيتأخر الطلب %1 بمقدار %Ln دقائق عن توصيله وحده.</numerusform>
            <numerusform>سيتأخر الطلب %1 بمقدار %Ln دقيقة عن توصيله وحده.</numerusform>
            <numerusform>سيتأخر الطلب %1 بمقدار %Ln دقيقة عن توصيله وحده.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Order %1 would ride a detour of %n minute(s).</source>
        <translation>
            <numerusform>سيمر الطلب %1 بتحويلة لمدة %Ln دقيقة.</numerusform>
            <numerusform>سيمر الطلب %1 بتحويلة لمدة دقيقة واحدة.</numerusform>
            <numerusform>سيمر الطلب %1 بتحويلة لمدة دقيقتين.</numerusform>
            <numerusform>سيمر الطلب %1 بتحويلة لمدة %Ln دقائق.</numerusform>
            <numerusform>سيمر الطلب %1 بتحويلة لمدة %Ln دقيقة.</numerusform>
            <numerusform>سيمر الطلب %1 بتحويلة لمدة %Ln دقيقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>These restaurants are farther apart than a batch&apos;s should be.</source>
        <translation>المسافة بين هذه المطاعم أكبر مما يناسب تجميعة.</translation>
    </message>
</context>
<context>
    <name>WebhookAttempt</name>
    <message>
        <source>It gave no answer in time.</source>
        <translation>لم يرد في الوقت المحدد.</translation>
    </message>
    <message>
        <source>The host %1 was not found.</source>
        <translation>لم يُعثر على المضيف %1.</translation>
    </message>
    <message>
        <source>Its host has only link-local, multicast or metadata addresses.</source>
        <translation>ليس لمضيفه إلا عناوين ارتباط محلي أو بث متعدد أو بيانات وصفية.</translation>
    </message>
</context>
<context>
    <name>WebhookTarget</name>
    <message>
        <source>The url must start with https:// or http:// and name a host.</source>
        <translation>يجب أن يبدأ الحقل url بالبادئة https:// أو http:// وأن يحدد مضيفًا.</translation>
    </message>
    <message>
        <source>The url may not hold a user or a password. The signature shows who is calling.</source>
        <translation>لا يجوز أن يتضمن الحقل url مستخدمًا أو كلمة مرور. التوقيع يبين من المتصل.</translation>
    </message>
    <message>
        <source>Webhooks are not sent to link-local, multicast or metadata addresses.</source>
        <translation>لا تُرسل خطافات الويب إلى عناوين الارتباط المحلي أو البث المتعدد أو البيانات الوصفية.</translation>
    </message>
</context>
<context>
    <name>Webhooks</name>
    <message>
        <source>There is no event of the type %1.</source>
        <translation>لا يوجد حدث من النوع %1.</translation>
    </message>
    <message>
        <source>A city may have 20 webhooks. Remove one first.</source>
        <translation>الحد الأقصى للمدينة 20 خطاف ويب. أزل أحدها أولًا.</translation>
    </message>
    <message>
        <source>There is no such webhook.</source>
        <translation>خطاف الويب هذا غير موجود.</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>A what-if cannot change %1. It can change: %2.</source>
        <translation>لا يمكن في «ماذا لو» تغيير %1. يمكن تغيير: %2.</translation>
    </message>
    <message>
        <source>The setting %1 cannot be &quot;%2&quot;. Give a value like its present one, %3.</source>
        <translation>لا يمكن أن تكون قيمة الإعداد %1 «%2». أدخل قيمة مثل الحالية، %3.</translation>
    </message>
</context>
<context>
    <name>WhatIfChange</name>
    <message>
        <source>the %1 method</source>
        <translation>طريقة %1</translation>
    </message>
    <message>
        <source>a plan every %1</source>
        <translation>خطة كل %1</translation>
    </message>
    <message>
        <source>%1 couriers weighed</source>
        <translation>مندوبين مرشحين عددهم %1</translation>
    </message>
    <message>
        <source>search radius %1</source>
        <translation>نطاق بحث %1</translation>
    </message>
    <message>
        <source>silence limit %1</source>
        <translation>حد انقطاع %1</translation>
    </message>
    <message>
        <source>batching %1</source>
        <translation>التجميع: %1</translation>
    </message>
    <message>
        <source>batch delay %1</source>
        <translation>تأخير تجميع %1</translation>
    </message>
    <message>
        <source>escalated batch delay %1</source>
        <translation>تأخير تجميع للمصعّد %1</translation>
    </message>
    <message>
        <source>batch reach %1</source>
        <translation>مدى تجميع %1</translation>
    </message>
    <message>
        <source>longest detour %1</source>
        <translation>أطول تحويلة %1</translation>
    </message>
    <message>
        <source>pickups of %1</source>
        <translation>مدة استلام %1</translation>
    </message>
    <message>
        <source>drop-offs of %1</source>
        <translation>مدة تسليم %1</translation>
    </message>
    <message>
        <source>diverting %1</source>
        <translation>تحويل الوجهة: %1</translation>
    </message>
    <message>
        <source>waiting places %1</source>
        <translation>أماكن الانتظار: %1</translation>
    </message>
    <message>
        <source>offers %1</source>
        <translation>العروض: %1</translation>
    </message>
    <message>
        <source>offers lasting %1</source>
        <translation>عروض مدتها %1</translation>
    </message>
    <message>
        <source>offers before the pool %1</source>
        <translation>العروض قبل القائمة المفتوحة: %1</translation>
    </message>
    <message>
        <source>pool radius %1</source>
        <translation>نطاق القائمة المفتوحة %1</translation>
    </message>
    <message>
        <source>escalation every %1</source>
        <translation>تصعيد كل %1</translation>
    </message>
    <message>
        <source>a bonus of %1</source>
        <translation>مكافأة قدرها %1</translation>
    </message>
    <message>
        <source>scheduled food early by %1</source>
        <translation>تبكير الطعام المجدول %1</translation>
    </message>
    <message>
        <source>trust in ready times %1</source>
        <translation>اعتماد أوقات الجاهزية: %1</translation>
    </message>
    <message>
        <source>a ready margin of %1</source>
        <translation>هامش جاهزية %1</translation>
    </message>
    <message>
        <source>%1 a trip</source>
        <translation>%1 لكل رحلة</translation>
    </message>
    <message>
        <source>%1 an order</source>
        <translation>%1 لكل طلب</translation>
    </message>
    <message>
        <source>%1 a kilometre</source>
        <translation>%1 لكل كيلومتر</translation>
    </message>
    <message>
        <source>%1 a minute of waiting</source>
        <translation>%1 لكل دقيقة انتظار</translation>
    </message>
    <message>
        <source>waiting paid after %1</source>
        <translation>أجر انتظار بعد %1</translation>
    </message>
    <message>
        <source>at least %1 a trip</source>
        <translation>حد أدنى %1 لكل رحلة</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>on</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 م</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) more</source>
        <translation>
            <numerusform>زيادة %Ln مندوب</numerusform>
            <numerusform>زيادة مندوب واحد</numerusform>
            <numerusform>زيادة مندوبين</numerusform>
            <numerusform>زيادة %Ln مندوبين</numerusform>
            <numerusform>زيادة %Ln مندوبًا</numerusform>
            <numerusform>زيادة %Ln مندوب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s) fewer</source>
        <translation>
            <numerusform>إنقاص %Ln مندوب</numerusform>
            <numerusform>إنقاص مندوب واحد</numerusform>
            <numerusform>إنقاص مندوبين</numerusform>
            <numerusform>إنقاص %Ln مندوبين</numerusform>
            <numerusform>إنقاص %Ln مندوبًا</numerusform>
            <numerusform>إنقاص %Ln مندوب</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% more orders</source>
        <translation>زيادة الطلبات %1٪</translation>
    </message>
    <message>
        <source>%1% fewer orders</source>
        <translation>إنقاص الطلبات %1٪</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>عدم تغيير شيء</translation>
    </message>
</context>
<context>
    <name>WhatIfCommand</name>
    <message>
        <source>A SQLite file or a postgresql:// URL, which is only read</source>
        <translation>ملف SQLite أو عنوان postgresql://، للقراءة فقط</translation>
    </message>
    <message>
        <source>The city, where the workspace has several</source>
        <translation>المدينة، إن كان في مساحة العمل عدة مدن</translation>
    </message>
    <message>
        <source>Such as 2026-05-15 (default the latest with orders)</source>
        <translation>مثل 2026-05-15 (الافتراضي آخر يوم فيه طلبات)</translation>
    </message>
    <message>
        <source>So many couriers more, or fewer</source>
        <translation>زيادة المندوبين أو إنقاصهم بهذا العدد</translation>
    </message>
    <message>
        <source>So many percent more orders, or fewer</source>
        <translation>زيادة الطلبات أو إنقاصها بهذه النسبة المئوية</translation>
    </message>
    <message>
        <source>nearest, matching or genetic</source>
        <translation>إحدى القيم nearest أو matching أو genetic</translation>
    </message>
    <message>
        <source>Other settings, such as batching=false,offers=false</source>
        <translation>إعدادات أخرى، مثل batching=false,offers=false</translation>
    </message>
    <message>
        <source>The same seed gives the same answer (default 1)</source>
        <translation>البذرة نفسها تعطي النتيجة نفسها (الافتراضي 1)</translation>
    </message>
    <message>
        <source>Use N cores in full (default one, when it is idle)</source>
        <translation>استخدام N من الأنوية بالكامل (الافتراضي نواة واحدة حين تكون خاملة)</translation>
    </message>
    <message>
        <source>Print the figures as one JSON object</source>
        <translation>طباعة الأرقام في كائن JSON واحد</translation>
    </message>
    <message>
        <source>--%1 takes a change with its sign, from %2 to +%3, such as +10.</source>
        <translation>يأخذ الخيار --%1 تغييرًا بإشارته، من %2 إلى +%3، مثل +10.</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, such as batch_delay=300.</source>
        <translation>يأخذ الخيار --set الصيغة NAME=VALUE، مثل batch_delay=300.</translation>
    </message>
    <message>
        <source>Real day</source>
        <translation>اليوم الفعلي</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>دون تغيير</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>الخطأ</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>بعد التغيير</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>الفرق</translation>
    </message>
    <message>
        <source>%1 on %2, with %3</source>
        <translation>%1 يوم %2، مع %3</translation>
    </message>
    <message>
        <source>Name the database with --db.</source>
        <translation>حدد قاعدة البيانات بالخيار --db.</translation>
    </message>
    <message>
        <source>--day takes a date such as 2026-05-15.</source>
        <translation>يأخذ الخيار --day تاريخًا مثل 2026-05-15.</translation>
    </message>
    <message>
        <source>Runs a recorded day again with other couriers, demand or settings</source>
        <translation>يعيد تشغيل يوم مسجل بتغيير المندوبين أو حجم الطلب أو الإعدادات</translation>
    </message>
</context>
<context>
    <name>WhatIfComparison</name>
    <message>
        <source>%1 points</source>
        <translation>%1 نقطة مئوية</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 كم</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>Click to door, mean</source>
        <translation>من الطلب إلى الباب، المتوسط</translation>
    </message>
    <message>
        <source>Cancelled or undelivered</source>
        <translation>ملغى أو غير موصَّل</translation>
    </message>
    <message>
        <source>Of those, still open</source>
        <translation>منها ما زال مفتوحًا</translation>
    </message>
    <message>
        <source>Quickest tenth within</source>
        <translation>العُشر الأسرع خلال</translation>
    </message>
    <message>
        <source>Half within</source>
        <translation>النصف خلال</translation>
    </message>
    <message>
        <source>Nine in ten within</source>
        <translation>تسعة من عشرة خلال</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>المتأخرة</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>المندوبون</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>طلبات لكل رحلة</translation>
    </message>
    <message>
        <source>Orders a courier hour</source>
        <translation>طلبات لكل ساعة مندوب</translation>
    </message>
    <message>
        <source>Couriers&apos; pay</source>
        <translation>أجور المندوبين</translation>
    </message>
    <message>
        <source>Pay an order</source>
        <translation>الأجر لكل طلب</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1: ثبات عند %2.</translation>
    </message>
    <message>
        <source>%1 moves by %2, which is within the model&apos;s own error (%3), so it may not move at all.</source>
        <translation>%1: تغيّر بمقدار %2، وهو ضمن خطأ النموذج نفسه (%3)، فقد لا يكون هناك تغيّر أصلًا.</translation>
    </message>
    <message>
        <source>%1 falls by %2, to %3.</source>
        <translation>%1: انخفاض بمقدار %2، إلى %3.</translation>
    </message>
    <message>
        <source>%1 rises by %2, to %3.</source>
        <translation>%1: ارتفاع بمقدار %2، إلى %3.</translation>
    </message>
    <message>
        <source>%1 was %2 on the real day, and is %3 in the unchanged re-run.</source>
        <translation>%1: %2 في اليوم الفعلي، و%3 في إعادة التشغيل دون تغيير.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>لا تغيير</translation>
    </message>
    <message>
        <source>Within the error</source>
        <translation>ضمن الخطأ</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>أفضل</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>أسوأ</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>The mean click to door</source>
        <translation>متوسط الزمن من الطلب إلى الباب</translation>
    </message>
    <message>
        <source>There are no deliveries to compare.</source>
        <translation>لا طلبات توصيل للمقارنة.</translation>
    </message>
    <message>
        <source>The share cancelled, undelivered or still under way</source>
        <translation>نسبة الملغى أو غير الموصَّل أو الذي ما زال جاريًا</translation>
    </message>
    <message>
        <source>The share cancelled or undelivered</source>
        <translation>نسبة الملغى أو غير الموصَّل</translation>
    </message>
</context>
<context>
    <name>WhatIfRun</name>
    <message>
        <source>The what-if was cancelled.</source>
        <translation>أُلغي تشغيل «ماذا لو».</translation>
    </message>
    <message>
        <source>The day is not over. Every column stops at the same moment, and counts orders that are still under way as undelivered.</source>
        <translation>لم ينته اليوم. تتوقف كل الأعمدة عند اللحظة نفسها، وتعد الطلبات التي ما زالت جارية غير موصَّلة.</translation>
    </message>
    <message>
        <source>No courier worked on this day. Any that are added ride scooters all day.</source>
        <translation>لم يعمل أي مندوب في هذا اليوم. من يُضاف منهم يقود دراجة نارية طوال اليوم.</translation>
    </message>
    <message numerus="yes">
        <source>Dispatchers chose the courier for %n order(s). In a re-run the planner chooses for all.</source>
        <translation>
            <numerusform>اختار المنسقون المندوب في %Ln طلب. في إعادة التشغيل يختار المخطِّط للجميع.</numerusform>
            <numerusform>اختار المنسقون المندوب في طلب واحد. في إعادة التشغيل يختار المخطِّط للجميع.</numerusform>
            <numerusform>اختار المنسقون المندوب في طلبين. في إعادة التشغيل يختار المخطِّط للجميع.</numerusform>
            <numerusform>اختار المنسقون المندوب في %Ln طلبات. في إعادة التشغيل يختار المخطِّط للجميع.</numerusform>
            <numerusform>اختار المنسقون المندوب في %Ln طلبًا. في إعادة التشغيل يختار المخطِّط للجميع.</numerusform>
            <numerusform>اختار المنسقون المندوب في %Ln طلب. في إعادة التشغيل يختار المخطِّط للجميع.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made-up doors stand in for %n order(s) of erased customers.</source>
        <translation>
            <numerusform>استُخدمت أبواب مختلقة في %Ln طلب لعملاء مُحيت بياناتهم.</numerusform>
            <numerusform>استُخدمت أبواب مختلقة في طلب واحد لعملاء مُحيت بياناتهم.</numerusform>
            <numerusform>استُخدمت أبواب مختلقة في طلبين لعملاء مُحيت بياناتهم.</numerusform>
            <numerusform>استُخدمت أبواب مختلقة في %Ln طلبات لعملاء مُحيت بياناتهم.</numerusform>
            <numerusform>استُخدمت أبواب مختلقة في %Ln طلبًا لعملاء مُحيت بياناتهم.</numerusform>
            <numerusform>استُخدمت أبواب مختلقة في %Ln طلب لعملاء مُحيت بياناتهم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody marked %n order(s) ready, so the time in the kitchen is inferred.</source>
        <translation>
            <numerusform>لم يسجل أحد جاهزية %Ln طلب، لذا وقت المطبخ مستنتج.</numerusform>
            <numerusform>لم يسجل أحد جاهزية طلب واحد، لذا وقت المطبخ مستنتج.</numerusform>
            <numerusform>لم يسجل أحد جاهزية طلبين، لذا وقت المطبخ مستنتج.</numerusform>
            <numerusform>لم يسجل أحد جاهزية %Ln طلبات، لذا وقت المطبخ مستنتج.</numerusform>
            <numerusform>لم يسجل أحد جاهزية %Ln طلبًا، لذا وقت المطبخ مستنتج.</numerusform>
            <numerusform>لم يسجل أحد جاهزية %Ln طلب، لذا وقت المطبخ مستنتج.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No trail shows where %n courier(s) began, so they start at a restaurant.</source>
        <translation>
            <numerusform>لا أثر يبين نقطة انطلاق %Ln مندوب، لذا يكون البدء من مطعم.</numerusform>
            <numerusform>لا أثر يبين نقطة انطلاق مندوب واحد، لذا يكون البدء من مطعم.</numerusform>
            <numerusform>لا أثر يبين نقطة انطلاق مندوبين، لذا يكون البدء من مطعم.</numerusform>
            <numerusform>لا أثر يبين نقطة انطلاق %Ln مندوبين، لذا يكون البدء من مطعم.</numerusform>
            <numerusform>لا أثر يبين نقطة انطلاق %Ln مندوبًا، لذا يكون البدء من مطعم.</numerusform>
            <numerusform>لا أثر يبين نقطة انطلاق %Ln مندوب، لذا يكون البدء من مطعم.</numerusform>
        </translation>
    </message>
    <message>
        <source>The day has no offers on record, so couriers are taken to accept nine in ten.</source>
        <translation>لا عروض مسجلة لهذا اليوم، فيُفترض أن المندوبين يقبلون تسعة من كل عشرة.</translation>
    </message>
    <message>
        <source>A day with no orders cannot be run again.</source>
        <translation>لا يمكن إعادة تشغيل يوم بلا طلبات.</translation>
    </message>
    <message>
        <source>Measuring the day&apos;s rides</source>
        <translation>جارٍ قياس مشاوير اليوم</translation>
    </message>
    <message>
        <source>Running the day unchanged</source>
        <translation>جارٍ تشغيل اليوم دون تغيير</translation>
    </message>
    <message>
        <source>Running it again with other luck</source>
        <translation>جارٍ تشغيله مجددًا بمصادفات أخرى</translation>
    </message>
    <message>
        <source>Running the day with the change</source>
        <translation>جارٍ تشغيل اليوم مع التغيير</translation>
    </message>
</context>
<context>
    <name>WhatIfSection</name>
    <message>
        <source>What if</source>
        <translation>ماذا لو</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>مقبول</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>قيد التحضير</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>في الطريق</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>تم التوصيل</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>مرفوض</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>ملغى</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>تعذّر التوصيل</translation>
    </message>
    <message>
        <source>Meal</source>
        <translation>وجبة</translation>
    </message>
    <message>
        <source>Groceries</source>
        <translation>بقالة</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>طرد</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>استلام ذاتي</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>مدفوع</translation>
    </message>
    <message>
        <source>Cash due</source>
        <translation>مستحق نقدًا</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>مسترد</translation>
    </message>
    <message>
        <source>The customer asked</source>
        <translation>بطلب من العميل</translation>
    </message>
    <message>
        <source>Not accepted in time</source>
        <translation>لم يُقبل في الوقت المحدد</translation>
    </message>
    <message>
        <source>The kitchen is too busy</source>
        <translation>المطبخ مزدحم جدًا</translation>
    </message>
    <message>
        <source>Something is out of stock</source>
        <translation>نفد أحد الأصناف</translation>
    </message>
    <message>
        <source>The restaurant is closing</source>
        <translation>المطعم على وشك الإغلاق</translation>
    </message>
    <message>
        <source>No courier could take it</source>
        <translation>لم يتوفر مندوب لأخذه</translation>
    </message>
    <message>
        <source>It was ordered twice</source>
        <translation>طُلب مرتين</translation>
    </message>
    <message>
        <source>The customer was not there</source>
        <translation>العميل غير موجود</translation>
    </message>
    <message>
        <source>The address was wrong</source>
        <translation>العنوان خاطئ</translation>
    </message>
    <message>
        <source>It was damaged</source>
        <translation>تعرّض للتلف</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>سبب آخر</translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation>Tiffin</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>المخطِّط</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>المسؤول</translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>المنسق</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>العميل</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>دراجة هوائية</translation>
    </message>
    <message>
        <source>Scooter</source>
        <translation>دراجة نارية</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>Kitchen behind</source>
        <translation>المطبخ متأخر</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>لم يُقبل</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>متأخر</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>معلّق</translation>
    </message>
    <message>
        <source>Off route</source>
        <translation>خارج المسار</translation>
    </message>
    <message>
        <source>Not moving</source>
        <translation>لا يتحرك</translation>
    </message>
    <message>
        <source>Courier silent</source>
        <translation>المندوب منقطع</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>بلا مندوب</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Start cooking</source>
        <translation>بدء التحضير</translation>
    </message>
    <message>
        <source>Mark ready</source>
        <translation>تسجيل الجاهزية</translation>
    </message>
    <message>
        <source>Mark picked up</source>
        <translation>تسجيل الاستلام</translation>
    </message>
    <message>
        <source>Mark delivered</source>
        <translation>تسجيل التوصيل</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>إلغاء الطلب</translation>
    </message>
    <message>
        <source>Mark failed</source>
        <translation>تسجيل التعذّر</translation>
    </message>
    <message>
        <source>Erased customer</source>
        <translation>عميل مُحيت بياناته</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%Ln صنف</numerusform>
            <numerusform>صنف واحد</numerusform>
            <numerusform>صنفان</numerusform>
            <numerusform>%Ln أصناف</numerusform>
            <numerusform>%Ln صنفًا</numerusform>
            <numerusform>%Ln صنف</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 س %2 د</translation>
    </message>
    <message>
        <source>now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>بعد %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>قبل %1</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Reading the workbook</source>
        <translation>جارٍ قراءة المصنف</translation>
    </message>
    <message>
        <source>It is %1. Save the table as CSV or XLSX.</source>
        <translation>هذا %1. احفظ الجدول بصيغة CSV أو XLSX.</translation>
    </message>
    <message>
        <source>an OpenDocument file (.ods)</source>
        <translation>ملف OpenDocument (ods)</translation>
    </message>
    <message>
        <source>a Numbers document</source>
        <translation>مستند Numbers</translation>
    </message>
    <message>
        <source>a binary Excel workbook (.xlsb)</source>
        <translation>مصنف Excel ثنائي (xlsb)</translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation>مستند Word</translation>
    </message>
    <message>
        <source>a zip archive and no workbook</source>
        <translation>أرشيف zip وليس مصنفًا</translation>
    </message>
</context>
<context>
    <name>WorkspaceLock</name>
    <message>
        <source>%1 is already open in another Tiffin console or server.</source>
        <translation>مساحة العمل %1 مفتوحة بالفعل في لوحة تحكم أخرى أو خادم Tiffin آخر.</translation>
    </message>
    <message>
        <source>%1 is already open in another Tiffin console (process %2 on %3).</source>
        <translation>مساحة العمل %1 مفتوحة بالفعل في لوحة تحكم Tiffin أخرى (العملية %2 على %3).</translation>
    </message>
    <message>
        <source>%1 is already open in another Tiffin server (process %2 on %3).</source>
        <translation>مساحة العمل %1 مفتوحة بالفعل في خادم Tiffin آخر (العملية %2 على %3).</translation>
    </message>
    <message>
        <source>%1 is being restored from a backup (process %2 on %3).</source>
        <translation>تجري استعادة %1 من نسخة احتياطية (العملية %2 على %3).</translation>
    </message>
    <message>
        <source>%1 is being brought up to date (process %2 on %3).</source>
        <translation>يجري تحديث %1 (العملية %2 على %3).</translation>
    </message>
    <message>
        <source>Try again when that is done.</source>
        <translation>حاول مجددًا بعد انتهاء ذلك.</translation>
    </message>
    <message>
        <source>Close that one first.</source>
        <translation>أغلقها هناك أولًا.</translation>
    </message>
    <message>
        <source>Close that one, or connect to it with tiffin --connect %1</source>
        <translation>أغلقها هناك، أو اتصل بها بالأمر tiffin --connect %1</translation>
    </message>
    <message>
        <source>Close that one, or turn on Sharing there and connect to it with tiffin --connect.</source>
        <translation>أغلقها هناك، أو فعّل المشاركة فيها واتصل بها بالأمر tiffin --connect.</translation>
    </message>
    <message>
        <source>Close that one, or connect to it with tiffin --connect.</source>
        <translation>أغلقها هناك، أو اتصل بها بالأمر tiffin --connect.</translation>
    </message>
</context>
<context>
    <name>WorldChoice</name>
    <message>
        <source>The planner: nearest, matching or genetic (the default)</source>
        <translation>المخطِّط: nearest أو matching أو genetic (الافتراضي)</translation>
    </message>
    <message>
        <source>Give every order a trip of its own</source>
        <translation>منح كل طلب رحلة خاصة به</translation>
    </message>
    <message>
        <source>One seed gives one day, event for event (default 1)</source>
        <translation>البذرة الواحدة تعطي اليوم نفسه، حدثًا بحدث (الافتراضي 1)</translation>
    </message>
    <message>
        <source>The planner&apos;s threads (default: one for each core)</source>
        <translation>خيوط معالجة المخطِّط (الافتراضي: واحد لكل نواة)</translation>
    </message>
    <message>
        <source>An OpenStreetMap extract (PBF or XML) in place of the generated city</source>
        <translation>مقتطف من OpenStreetMap (بصيغة PBF أو XML) بدل المدينة المولَّدة</translation>
    </message>
    <message>
        <source>A recorded delivery day in place of the generated city</source>
        <translation>يوم توصيل مسجل بدل المدينة المولَّدة</translation>
    </message>
    <message>
        <source>The demand (default: what suits the map)</source>
        <translation>حجم الطلب (الافتراضي: ما يناسب الخريطة)</translation>
    </message>
    <message>
        <source>The fleet (default: enough for the demand)</source>
        <translation>الأسطول (الافتراضي: ما يكفي حجم الطلب)</translation>
    </message>
    <message>
        <source>--%1 does not go with --replay: a recorded day has its own.</source>
        <translation>لا يُستخدم --%1 مع --replay: لليوم المسجل قيمته الخاصة.</translation>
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
        <translation>مثل المدينة</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>تستبدل</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>المنطقة</translation>
    </message>
    <message>
        <source>km²</source>
        <translation>كم²</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>الرسوم</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>الحد الأدنى</translation>
    </message>
    <message>
        <source>Zones to add</source>
        <translation>المناطق المراد إضافتها</translation>
    </message>
    <message>
        <source>Add zones</source>
        <translation>إضافة المناطق</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>لم يُستورد شيء.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Zones added: %1. Replaced: %2.</source>
        <translation>المناطق المضافة: %1. المستبدلة: %2.</translation>
    </message>
    <message>
        <source>GeoJSON (*.geojson *.json *.geojsonl)</source>
        <translation>ملفات GeoJSON (*.geojson *.json *.geojsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Import zones</source>
        <translation>استيراد المناطق</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>استيراد %1</translation>
    </message>
    <message>
        <source>Zones are suggested around restaurants, so add one first.</source>
        <translation>تُقترح المناطق حول المطاعم، فأضف مطعمًا أولًا.</translation>
    </message>
    <message>
        <source>Suggested zones</source>
        <translation>المناطق المقترحة</translation>
    </message>
    <message>
        <source>They divide the map around its restaurants. Each can be renamed and reshaped.</source>
        <translation>تقسم الخريطة حول مطاعمها. يمكن تغيير اسم كل منها وشكلها.</translation>
    </message>
    <message>
        <source>Export zones</source>
        <translation>تصدير المناطق</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n zone(s).</source>
        <translation>
            <numerusform>تم حفظ %Ln منطقة.</numerusform>
            <numerusform>تم حفظ منطقة واحدة.</numerusform>
            <numerusform>تم حفظ منطقتين.</numerusform>
            <numerusform>تم حفظ %Ln مناطق.</numerusform>
            <numerusform>تم حفظ %Ln منطقة.</numerusform>
            <numerusform>تم حفظ %Ln منطقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>تتعذر كتابة %1: %2.</translation>
    </message>
</context>
<context>
    <name>ZoneTools</name>
    <message>
        <source>This city has no street map, so no road can be closed. Slow its travel times instead.</source>
        <translation>ليس لهذه المدينة خريطة شوارع، فلا يمكن إغلاق طريق. أبطئ أزمنة التنقل بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation>تعيين ظرف</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>ظرف</translation>
    </message>
    <message>
        <source>Go to the conditions in force</source>
        <translation>الانتقال إلى الظروف السارية</translation>
    </message>
    <message>
        <source>No condition is in force.</source>
        <translation>لا ظرف سارٍ.</translation>
    </message>
    <message>
        <source>Choose the map&apos;s layers</source>
        <translation>اختيار طبقات الخريطة</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>الطبقات</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>المناطق</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>الظروف</translation>
    </message>
</context>
<context>
    <name>ZoneWords</name>
    <message>
        <source>Lengthen quotes</source>
        <translation>إطالة المدد المعلنة</translation>
    </message>
    <message>
        <source>Slow travel times</source>
        <translation>إبطاء أزمنة التنقل</translation>
    </message>
    <message>
        <source>Shrink the delivery radius</source>
        <translation>تقليص نطاق التوصيل</translation>
    </message>
    <message>
        <source>Stop intake</source>
        <translation>إيقاف استقبال الطلبات</translation>
    </message>
    <message>
        <source>Close a road</source>
        <translation>إغلاق طريق</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>اقتراح فقط</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Quotes +%1</source>
        <translation>المدة المعلنة +%1</translation>
    </message>
    <message>
        <source>Travel +%1%</source>
        <translation>التنقل +%1٪</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>النطاق %1</translation>
    </message>
    <message>
        <source>Intake stopped</source>
        <translation>الاستقبال متوقف</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>A road closed</source>
        <translation>طريق مغلق</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>إغلاق %1</translation>
    </message>
    <message>
        <source>Whole city</source>
        <translation>المدينة كلها</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>حتى %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقفة مؤقتًا</translation>
    </message>
</context>
<context>
    <name>Zones</name>
    <message>
        <source>A zone needs a name of at most 60 characters.</source>
        <translation>يلزم للمنطقة اسم لا يتجاوز 60 حرفًا.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A city can have at most 500 zones.</source>
        <translation>الحد الأقصى للمدينة 500 منطقة.</translation>
    </message>
    <message>
        <source>There is no such zone. It may have been removed.</source>
        <translation>هذه المنطقة غير موجودة. ربما أُزيلت.</translation>
    </message>
    <message>
        <source>There is already a zone named %1.</source>
        <translation>توجد منطقة باسم %1 بالفعل.</translation>
    </message>
    <message>
        <source>Someone else has just changed %1. Look at it again.</source>
        <translation>غيّر شخص آخر %1 للتو. راجعها مجددًا.</translation>
    </message>
    <message>
        <source>Two of the zones are named %1.</source>
        <translation>منطقتان تحملان الاسم %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::RewindingClient</name>
    <message>
        <source>The past cannot be changed. Go back to live first.</source>
        <translation>لا يمكن تغيير الماضي. عد إلى الوضع المباشر أولًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::app::Connector</name>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>تسجيل الدخول مجددًا</translation>
    </message>
    <message>
        <source>Tiffin keeps trying %1 until it answers.</source>
        <translation>يواصل Tiffin محاولة الاتصال مع %1 حتى يستجيب.</translation>
    </message>
    <message>
        <source>This console was signed out. Use a password or a new pairing code.</source>
        <translation>سُجّل خروج لوحة التحكم هذه. استخدم كلمة مرور أو رمز إقران جديدًا.</translation>
    </message>
    <message>
        <source>That account has no screens in the console. A courier works from their phone, at %1/courier.</source>
        <translation>ليس لهذا الحساب شاشات في لوحة التحكم. يعمل المندوب من هاتفه على %1/courier.</translation>
    </message>
</context>
<context>
    <name>tiffin::app::DemoSession</name>
    <message>
        <source>Leave the demo</source>
        <translation>مغادرة العرض التجريبي</translation>
    </message>
</context>
<context>
    <name>tiffin::app::Launcher</name>
    <message>
        <source>Connect to another computer</source>
        <translation>الاتصال بحاسوب آخر</translation>
    </message>
    <message>
        <source>Be a screen of a Tiffin that runs elsewhere</source>
        <translation>العمل كشاشة لنسخة Tiffin تعمل في مكان آخر</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Take a workspace back, or bring one to this computer</source>
        <translation>أعد مساحة عمل إلى حالة سابقة، أو انقلها إلى هذا الحاسوب</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>تمت استعادة النسخة الاحتياطية.</translation>
    </message>
</context>
<context>
    <name>tiffin::app::RemoteSession</name>
    <message>
        <source>This console was signed out of %1. Connect again with a password or a new code.</source>
        <translation>سُجّل خروج لوحة التحكم هذه من %1. اتصل مجددًا بكلمة مرور أو رمز جديد.</translation>
    </message>
    <message>
        <source>%1 – %2 on %3 – Tiffin</source>
        <translation>%1 – %2 على %3 – Tiffin</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>تغيير كلمة المرور…</translation>
    </message>
    <message>
        <source>Sign out…</source>
        <translation>تسجيل الخروج…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>قطع الاتصال</translation>
    </message>
    <message>
        <source>The other city cannot be shown. %1</source>
        <translation>يتعذر عرض المدينة الأخرى. %1</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>المحاولة الآن</translation>
    </message>
    <message>
        <source>No link since %1, so this screen is out of date. What you do now is sent once it is back. %2</source>
        <translation>لا اتصال منذ %1، فهذه الشاشة غير محدّثة. يُرسل ما تفعله الآن حين يعود الاتصال. %2</translation>
    </message>
    <message>
        <source>Sign this console out?</source>
        <translation>هل تريد تسجيل خروج لوحة التحكم هذه؟</translation>
    </message>
    <message>
        <source>It will need a password or a new pairing code to connect again.</source>
        <translation>ستحتاج إلى كلمة مرور أو رمز إقران جديد للاتصال مجددًا.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>تسجيل الخروج</translation>
    </message>
</context>
<context>
    <name>tiffin::app::StandbyNotice</name>
    <message>
        <source>Check…</source>
        <translation>تحقق…</translation>
    </message>
    <message>
        <source>%1 cannot stand in for this console&apos;s server until its certificate has been checked.</source>
        <translation>لا يمكن أن ينوب %1 عن خادم لوحة التحكم هذه قبل التحقق من شهادته.</translation>
    </message>
    <message>
        <source>Trust %1?</source>
        <translation>هل تريد الوثوق بالخادم %1؟</translation>
    </message>
    <message>
        <source>Nobody vouches for its certificate. Go on only if tiffin serve there shows this fingerprint:</source>
        <translation>لا جهة تضمن شهادته. لا تتابع إلا إذا عرض tiffin serve هناك هذه البصمة:</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>وثوق</translation>
    </message>
</context>
<context>
    <name>tiffin::app::WorkspaceSession</name>
    <message>
        <source>Street map…</source>
        <translation>خريطة الشوارع…</translation>
    </message>
    <message>
        <source>Close this workspace</source>
        <translation>إغلاق مساحة العمل هذه</translation>
    </message>
    <message>
        <source>Add a street map…</source>
        <translation>إضافة خريطة شوارع…</translation>
    </message>
    <message>
        <source>There is no street map, so rides are timed by the straight line and addresses cannot be searched.</source>
        <translation>لا توجد خريطة شوارع، فتُحسب المشاوير بخط مستقيم ولا يمكن البحث عن العناوين.</translation>
    </message>
    <message>
        <source>%1 This screen is out of date, and goes on by itself once the city is back.</source>
        <translation>%1 هذه الشاشة غير محدّثة، وتستأنف تلقائيًا حين تعود المدينة.</translation>
    </message>
    <message>
        <source>%1 That was at %2. Nothing that was confirmed is lost, and Tiffin keeps trying.</source>
        <translation>%1 حدث ذلك عند %2. لم يضع شيء مما تأكد، ويواصل Tiffin المحاولة.</translation>
    </message>
    <message>
        <source>Tiffin cannot keep this computer awake. Turn off sleep in its power settings while orders are live.</source>
        <translation>لا يستطيع Tiffin إبقاء هذا الحاسوب مستيقظًا. أوقف وضع السكون من إعدادات الطاقة ما دامت هناك طلبات جارية.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>المشاركة</translation>
    </message>
    <message>
        <source>Sharing…</source>
        <translation>المشاركة…</translation>
    </message>
    <message>
        <source>Phones and screens cannot reach this workspace. %1</source>
        <translation>لا تستطيع الهواتف والشاشات الوصول إلى مساحة العمل هذه. %1</translation>
    </message>
</context>
<context>
    <name>tiffin::net::RemoteClient</name>
    <message>
        <source>%1 has gone silent.</source>
        <translation>توقف %1 عن الاستجابة.</translation>
    </message>
    <message>
        <source>The server closed the link.</source>
        <translation>أغلق الخادم الاتصال.</translation>
    </message>
    <message>
        <source>%1 has lost its database.</source>
        <translation>فقد %1 الاتصال بقاعدة بياناته.</translation>
    </message>
</context>
<context>
    <name>tiffin::net::Site</name>
    <message>
        <source>Last-Event-ID must be the id of one of this city&apos;s events, or 0 for all of them.</source>
        <translation>يجب أن تكون الترويسة Last-Event-ID معرّف أحد أحداث هذه المدينة، أو 0 لكل الأحداث.</translation>
    </message>
    <message>
        <source>Follow events, from now or from the one after Last-Event-ID</source>
        <translation>متابعة الأحداث من الآن أو من الحدث الذي يلي Last-Event-ID</translation>
    </message>
    <message>
        <source>Reporting for many couriers needs an administrator&apos;s key.</source>
        <translation>يتطلب الإبلاغ عن عدة مندوبين مفتاح مسؤول.</translation>
    </message>
    <message>
        <source>The trackers cannot be read just now.</source>
        <translation>تتعذر قراءة أجهزة التتبع الآن.</translation>
    </message>
    <message>
        <source>No courier has this device id.</source>
        <translation>لا مندوب بمعرّف الجهاز هذا.</translation>
    </message>
    <message>
        <source>A position needs a device id or a courier&apos;s own key.</source>
        <translation>يلزم للموقع معرّف جهاز أو مفتاح المندوب نفسه.</translation>
    </message>
    <message>
        <source>Report many couriers&apos; positions, as an administrator</source>
        <translation>الإبلاغ عن مواقع عدة مندوبين بصفة مسؤول</translation>
    </message>
    <message>
        <source>Report a position as OsmAnd does</source>
        <translation>الإبلاغ عن موقع بطريقة OsmAnd</translation>
    </message>
    <message>
        <source>Report a position as OsmAnd, Traccar Client or OwnTracks does</source>
        <translation>الإبلاغ عن موقع بطريقة OsmAnd أو Traccar Client أو OwnTracks</translation>
    </message>
    <message>
        <source>The settings are an administrator&apos;s.</source>
        <translation>الإعدادات للمسؤول فقط.</translation>
    </message>
    <message>
        <source>Get the city&apos;s settings</source>
        <translation>جلب إعدادات المدينة</translation>
    </message>
    <message>
        <source>There is no such route. /v1/openapi.json lists them.</source>
        <translation>هذا المسار غير موجود. تجد المسارات في /v1/openapi.json.</translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation>لا يقبل هذا المسار إلا %1.</translation>
    </message>
    <message>
        <source>The parameter city must be a city&apos;s id.</source>
        <translation>يجب أن يكون المعامل city معرّف مدينة.</translation>
    </message>
    <message>
        <source>There is no such city.</source>
        <translation>هذه المدينة غير موجودة.</translation>
    </message>
    <message>
        <source>This key belongs to another city.</source>
        <translation>هذا المفتاح يخص مدينة أخرى.</translation>
    </message>
    <message>
        <source>This key&apos;s city has moved to another workspace.</source>
        <translation>انتقلت مدينة هذا المفتاح إلى مساحة عمل أخرى.</translation>
    </message>
    <message>
        <source>This account has too many streams open.</source>
        <translation>لهذا الحساب تدفقات مفتوحة كثيرة جدًا.</translation>
    </message>
    <message>
        <source>This key has been revoked.</source>
        <translation>أُبطل هذا المفتاح.</translation>
    </message>
    <message>
        <source>The database does not answer.</source>
        <translation>قاعدة البيانات لا تستجيب.</translation>
    </message>
    <message>
        <source>Metrics need a key for the whole city.</source>
        <translation>تتطلب المقاييس مفتاحًا للمدينة كلها.</translation>
    </message>
    <message>
        <source>Check that the engines answer</source>
        <translation>التحقق من استجابة المحركات</translation>
    </message>
    <message>
        <source>Get figures for Prometheus</source>
        <translation>جلب الأرقام لنظام Prometheus</translation>
    </message>
    <message>
        <source>Get this document</source>
        <translation>جلب هذا المستند</translation>
    </message>
</context>
<context>
    <name>tiffin::net::redis::PositionExchange</name>
    <message>
        <source>Another server runs %1 too, and this one has no Redis. Each sees only the couriers who report to it, so some get no trips. Start them all with the same --redis.</source>
        <translation>يشغّل خادم آخر %1 أيضًا، وليس لهذا الخادم Redis. لا يرى كل منهما إلا المندوبين الذين يرسلون إليه، فلا يتلقى بعضهم رحلات. شغّلها كلها بقيمة --redis نفسها.</translation>
    </message>
    <message>
        <source>Redis at %1 is lost: %2. Orders go on, but the positions that other servers receive grow old here until it is back.</source>
        <translation>انقطع Redis على %1: %2. تستمر الطلبات، لكن المواقع التي تتلقاها الخوادم الأخرى تتقادم هنا حتى يعود.</translation>
    </message>
    <message>
        <source>Redis at %1 is back, and positions are shared again.</source>
        <translation>عاد Redis على %1، واستؤنفت مشاركة المواقع.</translation>
    </message>
    <message>
        <source>No other server runs these cities any longer.</source>
        <translation>لم يعد أي خادم آخر يشغّل هذه المدن.</translation>
    </message>
</context>
<context>
    <name>tiffin::service::Engine</name>
    <message>
        <source>The database has no such city.</source>
        <translation>هذه المدينة غير موجودة في قاعدة البيانات.</translation>
    </message>
    <message>
        <source>The database has lost the latest events of %1, as a backup or a standby that lagged would. The city is loaded again from what is left.</source>
        <translation>فقدت قاعدة البيانات أحدث أحداث %1، كما يحدث مع نسخة احتياطية أو خادم احتياطي متأخر. يُعاد تحميل المدينة مما بقي.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AboutDialog</name>
    <message>
        <source>About Tiffin</source>
        <translation>حول Tiffin</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2.</source>
        <translation>الإصدار %1، على Qt بالإصدار %2.</translation>
    </message>
    <message>
        <source>Folders on this computer</source>
        <translation>المجلدات على هذا الحاسوب</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>البيانات</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Manual and licences</source>
        <translation>الدليل والتراخيص</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>الحقوق والمصادر</translation>
    </message>
    <message>
        <source>Tiffin uses Qt under the LGPL 3, Qt Charts under the GPL 3, and other free libraries whose notices are installed with it. Street maps are © OpenStreetMap contributors.</source>
        <translation>يستخدم Tiffin مكتبة Qt بترخيص LGPL 3، وQt Charts بترخيص GPL 3، ومكتبات حرة أخرى تُثبَّت إشعاراتها معه. خرائط الشوارع © مساهمو OpenStreetMap.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AccountDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>New account</source>
        <translation>حساب جديد</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Add account</source>
        <translation>إضافة الحساب</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Shown beside everything that the account does.</source>
        <translation>يظهر بجانب كل ما يفعله الحساب.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>All cities</source>
        <translation>كل المدن</translation>
    </message>
    <message>
        <source>One sign-in opens every city of this workspace, in the same role.</source>
        <translation>يفتح تسجيل دخول واحد كل مدن مساحة العمل هذه، بالدور نفسه.</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>اسم الدخول</translation>
    </message>
    <message>
        <source>Leave it blank for someone who only pairs by a code.</source>
        <translation>اتركه فارغًا لمن يقترن برمز فقط.</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>كلمة المرور الجديدة</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>Blank keeps the present one. A new one signs out whoever used the old.</source>
        <translation>الفراغ يبقي الحالية. الكلمة الجديدة تسجل خروج كل من استخدم القديمة.</translation>
    </message>
    <message>
        <source>At least 8 characters.</source>
        <translation>لا تقل عن 8 أحرف.</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation>كل المطاعم</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>اختر واحدًا</translation>
    </message>
    <message>
        <source>An account needs a name.</source>
        <translation>يلزم للحساب اسم.</translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation>اختر المطعم.</translation>
    </message>
    <message>
        <source>Choose the courier.</source>
        <translation>اختر المندوب.</translation>
    </message>
    <message>
        <source>A password needs a login.</source>
        <translation>يلزم لكلمة المرور اسم دخول.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>كلمتا المرور مختلفتان.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AccountsPage</name>
    <message>
        <source>Accounts</source>
        <translation>الحسابات</translation>
    </message>
    <message>
        <source>Who may reach this city from another device</source>
        <translation>من يمكنه الوصول إلى هذه المدينة من جهاز آخر</translation>
    </message>
    <message>
        <source>Find an account</source>
        <translation>ابحث عن حساب</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Confined to</source>
        <translation>مقصور على</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>اسم الدخول</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>الأجهزة</translation>
    </message>
    <message>
        <source>Find a device</source>
        <translation>ابحث عن جهاز</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>الجهاز</translation>
    </message>
    <message>
        <source>Came in by</source>
        <translation>طريقة الدخول</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>منذ</translation>
    </message>
    <message>
        <source>No accounts yet</source>
        <translation>لا حسابات بعد</translation>
    </message>
    <message>
        <source>Add one for each person, screen and system that calls from elsewhere.</source>
        <translation>أضف حسابًا لكل شخص وشاشة ونظام يتصل من مكان آخر.</translation>
    </message>
    <message>
        <source>Pair a phone</source>
        <translation>إقران هاتف</translation>
    </message>
    <message>
        <source>Pair a courier&apos;s phone</source>
        <translation>إقران هاتف مندوب</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Add a courier first, under Couriers.</source>
        <translation>أضف مندوبًا أولًا من «المندوبون».</translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation>إقران جهاز لوحي</translation>
    </message>
    <message>
        <source>Pair a restaurant&apos;s tablet</source>
        <translation>إقران جهاز لوحي لمطعم</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Add a restaurant first, under Restaurants.</source>
        <translation>أضف مطعمًا أولًا من «المطاعم».</translation>
    </message>
    <message>
        <source>Add account</source>
        <translation>إضافة حساب</translation>
    </message>
    <message>
        <source>Pair a device</source>
        <translation>إقران جهاز</translation>
    </message>
    <message>
        <source>New API key</source>
        <translation>مفتاح API جديد</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>إبطال</translation>
    </message>
    <message>
        <source>All cities</source>
        <translation>كل المدن</translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation>المدينة كلها</translation>
    </message>
    <message>
        <source>no password</source>
        <translation>بلا كلمة مرور</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Devices and keys of %1</source>
        <translation>أجهزة %1 ومفاتيحه</translation>
    </message>
    <message>
        <source>Devices and keys</source>
        <translation>الأجهزة والمفاتيح</translation>
    </message>
    <message>
        <source>Nothing is signed in</source>
        <translation>لا جهاز سجّل الدخول</translation>
    </message>
    <message>
        <source>No account is chosen</source>
        <translation>لم يُحدد حساب</translation>
    </message>
    <message>
        <source>Pair a device, or make an API key for a program.</source>
        <translation>اقرن جهازًا، أو أنشئ مفتاح API لبرنامج.</translation>
    </message>
    <message>
        <source>Choose one above to see what is signed in to it.</source>
        <translation>اختر حسابًا أعلاه لترى ما سجّل الدخول إليه.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>عرض الرمز</translation>
    </message>
    <message>
        <source>New API key for %1</source>
        <translation>مفتاح API جديد للحساب %1</translation>
    </message>
    <message>
        <source>Make the key</source>
        <translation>إنشاء المفتاح</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>يستخدمه</translation>
    </message>
    <message>
        <source>Such as Web shop, so that you know which to revoke.</source>
        <translation>مثل «متجر الويب»، لتعرف أي مفتاح تبطل.</translation>
    </message>
    <message>
        <source>Say what will use the key.</source>
        <translation>اذكر ما سيستخدم المفتاح.</translation>
    </message>
    <message>
        <source>API key for %1</source>
        <translation>مفتاح API للحساب %1</translation>
    </message>
    <message>
        <source>Copy it now: it is shown only this once. A program sends it in the header Authorization, after the word Bearer.</source>
        <translation>انسخه الآن، فلن يظهر إلا هذه المرة. يرسله البرنامج في الترويسة Authorization بعد الكلمة Bearer.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>هل تريد إزالة %1؟</translation>
    </message>
    <message>
        <source>Its devices are signed out at once, and its keys stop working. What it did keeps its name.</source>
        <translation>يُسجَّل خروج أجهزته فورًا، وتتوقف مفاتيحه. يبقى اسمه على ما فعله.</translation>
    </message>
    <message>
        <source>Remove account</source>
        <translation>إزالة الحساب</translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation>هل تريد إبطال %1؟</translation>
    </message>
    <message>
        <source>It is signed out at once. The account&apos;s other devices go on working.</source>
        <translation>يُسجَّل خروجه فورًا. تواصل أجهزة الحساب الأخرى عملها.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Actions</name>
    <message>
        <source>Hand over</source>
        <comment>a collection, to its customer</comment>
        <translation>تسليم للعميل</translation>
    </message>
    <message>
        <source>Picked up %1</source>
        <translation>تم استلام %1</translation>
    </message>
    <message>
        <source>Delivered %1</source>
        <translation>تم توصيل %1</translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation>تعذّر توصيل %1</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>إسناد</translation>
    </message>
    <message>
        <source>Assign or reassign to a courier</source>
        <translation>الإسناد إلى مندوب أو تغييره</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>تجميع</translation>
    </message>
    <message>
        <source>Batch into one trip</source>
        <translation>تجميع في رحلة واحدة</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>فصل</translation>
    </message>
    <message>
        <source>Split from its batch</source>
        <translation>فصله عن تجميعته</translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation>إلغاء الإسناد</translation>
    </message>
    <message>
        <source>Take from its courier, and hold</source>
        <translation>سحبه من مندوبه وتعليقه</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Hold back from the planner</source>
        <translation>تعليقه بعيدًا عن المخطِّط</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>إطلاق</translation>
    </message>
    <message>
        <source>Release to the planner</source>
        <translation>إطلاقه للمخطِّط</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>ترتيب</translation>
    </message>
    <message>
        <source>Reorder the courier&apos;s stops</source>
        <translation>إعادة ترتيب محطات المندوب</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Change the address, time or notes</source>
        <translation>تغيير العنوان أو الوقت أو الملاحظات</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>نقل الحمولة</translation>
    </message>
    <message>
        <source>Hand the courier&apos;s load to another</source>
        <translation>نقل حمولة المندوب إلى آخر</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>مراسلة</translation>
    </message>
    <message>
        <source>Message the courier</source>
        <translation>مراسلة المندوب</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>إنهاء الوردية</translation>
    </message>
    <message>
        <source>Take the courier off shift</source>
        <translation>إنهاء وردية المندوب</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>Fail, and return to the restaurant</source>
        <translation>تسجيل التعذّر والإرجاع إلى المطعم</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>إعادة الإرسال</translation>
    </message>
    <message>
        <source>Send a failed order again</source>
        <translation>إعادة إرسال طلب تعذّر توصيله</translation>
    </message>
    <message>
        <source>Told</source>
        <translation>تم الإبلاغ</translation>
    </message>
    <message>
        <source>The courier has heard these stops</source>
        <translation>سمع المندوب هذه المحطات</translation>
    </message>
    <message>
        <source>Set place</source>
        <translation>تحديد المكان</translation>
    </message>
    <message>
        <source>Say where the courier is</source>
        <translation>تحديد مكان المندوب</translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation>بدء الوردية</translation>
    </message>
    <message>
        <source>Sign on, or switch to voice</source>
        <translation>بدء الوردية أو التحويل إلى العمل بالصوت</translation>
    </message>
    <message>
        <source>Got there</source>
        <translation>وصل</translation>
    </message>
    <message>
        <source>The courier has taken the load over, or the food back</source>
        <translation>تسلّم المندوب الحمولة أو أرجع الطعام</translation>
    </message>
    <message>
        <source>Take offer</source>
        <translation>قبول العرض</translation>
    </message>
    <message>
        <source>Accept the offer for the courier</source>
        <translation>قبول العرض نيابة عن المندوب</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Decline the offer for the courier</source>
        <translation>رفض العرض نيابة عن المندوب</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Take no orders for a while</source>
        <translation>إيقاف استقبال الطلبات لبعض الوقت</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation>استئناف استقبال الطلبات</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>بالصوت</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>إعادة الإسناد</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AdjustDialog</name>
    <message>
        <source>Void %1 in order %2</source>
        <translation>شطب %1 من الطلب %2</translation>
    </message>
    <message>
        <source>Replace %1 in order %2</source>
        <translation>استبدال %1 في الطلب %2</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>شطب</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Also mark it sold out until tomorrow</source>
        <translation>وتسجيل نفاده حتى الغد</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>الحصص</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Give instead</source>
        <translation>البديل</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>Charge no more than before</source>
        <translation>عدم تجاوز السعر السابق</translation>
    </message>
    <message>
        <source>The order is paid, so a dearer dish never costs the customer more.</source>
        <translation>الطلب مدفوع، فلن يكلف الطبق الأغلى العميل أكثر.</translation>
    </message>
    <message>
        <source>Contains %1</source>
        <translation>يحتوي على %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1: choose %2</source>
        <translation>%1: اختر %2</translation>
    </message>
    <message>
        <source>No other dish is on sale.</source>
        <translation>لا طبق آخر متاح للبيع.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertPages</name>
    <message>
        <source>The alerts before these</source>
        <translation>التنبيهات السابقة</translation>
    </message>
    <message>
        <source>The alerts after these</source>
        <translation>التنبيهات التالية</translation>
    </message>
    <message>
        <source>%L1–%L2 of %L3</source>
        <translation>%L1–%L2 من %L3</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertPane</name>
    <message>
        <source>No alerts on record</source>
        <translation>لا تنبيهات مسجلة</translation>
    </message>
    <message>
        <source>They are kept with the trails, and this moment has none.</source>
        <translation>تُحفظ التنبيهات مع آثار التنقل، ولا آثار لهذه اللحظة.</translation>
    </message>
    <message>
        <source>Nothing is snoozed</source>
        <translation>لا تنبيهات مؤجلة</translation>
    </message>
    <message>
        <source>Z puts an alert aside for five minutes.</source>
        <translation>اضغط Z لتأجيل تنبيه خمس دقائق.</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>لا جديد</translation>
    </message>
    <message>
        <source>Alt+S shows what is snoozed.</source>
        <translation>اضغط Alt+S لعرض المؤجل.</translation>
    </message>
    <message>
        <source>No alerts at that moment</source>
        <translation>لا تنبيهات في تلك اللحظة</translation>
    </message>
    <message>
        <source>The bar above counts the live orders that need you.</source>
        <translation>يعرض الشريط أعلاه عدد الطلبات الجارية التي تحتاج إليك.</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>كل شيء على ما يرام</translation>
    </message>
    <message>
        <source>Trouble shows here, each with its remedy, and Alt+A takes you to the first.</source>
        <translation>تظهر المشكلات هنا مع حلولها، وينقلك Alt+A إلى أولها.</translation>
    </message>
    <message>
        <source>Needs you now</source>
        <translation>يحتاج إليك الآن</translation>
    </message>
    <message>
        <source>Go to what needs you now</source>
        <translation>الانتقال إلى ما يحتاج إليك الآن</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>المفتوحة</translation>
    </message>
    <message>
        <source>Go to the snoozed alerts</source>
        <translation>الانتقال إلى التنبيهات المؤجلة</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>المؤجلة</translation>
    </message>
    <message>
        <source>Apply the alert&apos;s best remedy</source>
        <translation>تطبيق أفضل حل للتنبيه</translation>
    </message>
    <message>
        <source>Enter apply</source>
        <translation>تطبيق Enter</translation>
    </message>
    <message>
        <source>Preview the alert&apos;s best remedy</source>
        <translation>معاينة أفضل حل للتنبيه</translation>
    </message>
    <message>
        <source>Other remedies for the alert</source>
        <translation>حلول أخرى للتنبيه</translation>
    </message>
    <message>
        <source>→ more</source>
        <translation>المزيد ←</translation>
    </message>
    <message>
        <source>C claim</source>
        <translation>تولّي C</translation>
    </message>
    <message>
        <source>Snooze the alert</source>
        <translation>تأجيل التنبيه</translation>
    </message>
    <message>
        <source>Z snooze</source>
        <translation>تأجيل Z</translation>
    </message>
    <message>
        <source>Give up the claim</source>
        <translation>التخلي عن التنبيه</translation>
    </message>
    <message>
        <source>Claim the alert</source>
        <translation>تولّي التنبيه</translation>
    </message>
    <message>
        <source>This remedy has no fuller preview than its line in the list.</source>
        <translation>ليس لهذا الحل معاينة أوفى من سطره في القائمة.</translation>
    </message>
    <message>
        <source>Snooze for %1</source>
        <translation>تأجيل لمدة %1</translation>
    </message>
    <message>
        <source>%1 has claimed this alert. Choose the remedy again to go ahead anyway.</source>
        <translation>تولّى %1 هذا التنبيه. اختر الحل مرة أخرى للمتابعة رغم ذلك.</translation>
    </message>
    <message>
        <source>%1? %2. Choose it again to confirm.</source>
        <translation>%1؟ %2. اختره مرة أخرى للتأكيد.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AlertRows</name>
    <message>
        <source>What needs you now</source>
        <translation>ما يحتاج إليك الآن</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>منذ %1</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>إلغاء التأجيل</translation>
    </message>
    <message>
        <source>Snoozed until %1</source>
        <translation>مؤجل حتى %1</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>تأجيل</translation>
    </message>
    <message>
        <source>Nothing more would help for now</source>
        <translation>لا شيء آخر يفيد الآن</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::AreaPicker</name>
    <message>
        <source>City</source>
        <translation>مدينة</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>بلدة</translation>
    </message>
    <message>
        <source>District</source>
        <translation>حي</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>قرية</translation>
    </message>
    <message>
        <source>%1 near %2</source>
        <translation>%1 قرب %2</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>الناحية</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>السكان</translation>
    </message>
    <message>
        <source>Find your town, or paste coordinates</source>
        <translation>ابحث عن مدينتك، أو الصق إحداثيات</translation>
    </message>
    <message>
        <source>The file has no such town</source>
        <translation>لا مدينة كهذه في الملف</translation>
    </message>
    <message>
        <source>Try a larger one nearby.</source>
        <translation>جرّب مدينة أكبر قريبة.</translation>
    </message>
    <message>
        <source>Kilometres each way</source>
        <translation>الكيلومترات في كل اتجاه</translation>
    </message>
    <message>
        <source> km</source>
        <translation> كم</translation>
    </message>
    <message>
        <source>Reach each way</source>
        <translation>المدى في كل اتجاه</translation>
    </message>
    <message>
        <source>Around these coordinates</source>
        <translation>حول هذه الإحداثيات</translation>
    </message>
    <message>
        <source>Everything in the file</source>
        <translation>كل ما في الملف</translation>
    </message>
    <message>
        <source>It is the size of one city</source>
        <translation>حجمه حجم مدينة واحدة</translation>
    </message>
    <message>
        <source>Where most is mapped</source>
        <translation>حيث تكثر بيانات الخريطة</translation>
    </message>
    <message>
        <source>The file names no towns</source>
        <translation>لا يذكر الملف أي مدن</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ArrangeDialog</name>
    <message>
        <source>Arrange the menu</source>
        <translation>ترتيب قائمة الطعام</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>الطبق</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>السعر</translation>
    </message>
    <message>
        <source>Waiters and guests see the menu in this order. Alt+Up and Alt+Down move the chosen row.</source>
        <translation>يرى النُدُل والضيوف قائمة الطعام بهذا الترتيب. ينقل Alt+Up وAlt+Down الصف المحدد.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>الفئات</translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation>لا أطباق بعد</translation>
    </message>
    <message>
        <source>Add some in the Menu tab first.</source>
        <translation>أضف بعضها من تبويب «قائمة الطعام» أولًا.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>لأعلى</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>لأسفل</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>بلا فئة</translation>
    </message>
    <message>
        <source>Rename the category</source>
        <translation>إعادة تسمية الفئة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>The name of another category joins the two.</source>
        <translation>استخدام اسم فئة أخرى يدمج الفئتين.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BackupNotice</name>
    <message>
        <source>Backups…</source>
        <translation>النسخ الاحتياطية…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BackupsPage</name>
    <message>
        <source>Backups</source>
        <translation>النسخ الاحتياطية</translation>
    </message>
    <message>
        <source>Whole copies of the workspace, taken while orders go on</source>
        <translation>نسخ كاملة من مساحة العمل، تُنشأ والطلبات مستمرة</translation>
    </message>
    <message>
        <source>Find a backup</source>
        <translation>ابحث عن نسخة احتياطية</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>وقت الإنشاء</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>العمر</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Schedule…</source>
        <translation>الجدولة…</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>نسخ احتياطي الآن</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>استعادة…</translation>
    </message>
    <message>
        <source>Backups are restored on the computer that runs the workspace.</source>
        <translation>تُستعاد النسخ الاحتياطية على الحاسوب الذي يشغّل مساحة العمل.</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>لا نسخ احتياطية بعد</translation>
    </message>
    <message>
        <source>Choose Back up now to take the first.</source>
        <translation>اختر «نسخ احتياطي الآن» لإنشاء الأولى.</translation>
    </message>
    <message>
        <source>The backups cannot be shown</source>
        <translation>يتعذر عرض النسخ الاحتياطية</translation>
    </message>
    <message>
        <source>Backing up… Orders go on meanwhile.</source>
        <translation>جارٍ النسخ الاحتياطي… تستمر الطلبات في هذه الأثناء.</translation>
    </message>
    <message>
        <source>There is no backup yet</source>
        <translation>لا نسخة احتياطية بعد</translation>
    </message>
    <message>
        <source>Last backup: %1</source>
        <translation>آخر نسخة احتياطية: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>المجلد: %1</translation>
    </message>
    <message>
        <source>The schedule is off, so backups are taken only by hand.</source>
        <translation>الجدولة متوقفة، فلا تُنشأ النسخ الاحتياطية إلا يدويًا.</translation>
    </message>
    <message numerus="yes">
        <source>The latest %n are kept</source>
        <translation>
            <numerusform>يُحتفظ بآخر %Ln نسخة</numerusform>
            <numerusform>يُحتفظ بآخر نسخة</numerusform>
            <numerusform>يُحتفظ بآخر نسختين</numerusform>
            <numerusform>يُحتفظ بآخر %Ln نسخ</numerusform>
            <numerusform>يُحتفظ بآخر %Ln نسخة</numerusform>
            <numerusform>يُحتفظ بآخر %Ln نسخة</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالية: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Basket</name>
    <message>
        <source>Dishes ordered</source>
        <translation>الأطباق المطلوبة</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفد</translation>
    </message>
    <message>
        <source>Off the menu</source>
        <translation>خارج قائمة الطعام</translation>
    </message>
    <message numerus="yes">
        <source>Only %n left</source>
        <translation>
            <numerusform>بقي %Ln فقط</numerusform>
            <numerusform>بقي %Ln فقط</numerusform>
            <numerusform>بقي %Ln فقط</numerusform>
            <numerusform>بقي %Ln فقط</numerusform>
            <numerusform>بقي %Ln فقط</numerusform>
            <numerusform>بقي %Ln فقط</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a dish and press Enter to add it</source>
        <translation>اكتب طبقًا واضغط Enter لإضافته</translation>
    </message>
    <message>
        <source>Choose a restaurant, then its dishes</source>
        <translation>اختر مطعمًا، ثم أطباقه</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BillDialog</name>
    <message>
        <source>Bill %1, table %2</source>
        <translation>الفاتورة %1، الطاولة %2</translation>
    </message>
    <message>
        <source>Make the bill</source>
        <translation>إصدار الفاتورة</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
    <message>
        <source>Nothing to pay for</source>
        <translation>لا شيء يستحق الدفع</translation>
    </message>
    <message>
        <source>Take an order, or end the visit without a bill.</source>
        <translation>سجّل طلبًا، أو أنهِ الزيارة بلا فاتورة.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>إعادة فتح</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>استرداد</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>This party has left, or has joined another table.</source>
        <translation>غادرت هذه المجموعة أو انضمت إلى طاولة أخرى.</translation>
    </message>
    <message>
        <source>Charge again</source>
        <translation>إلغاء الضيافة</translation>
    </message>
    <message>
        <source>Comp</source>
        <translation>ضيافة</translation>
    </message>
    <message>
        <source>Choose a served dish to make it free of charge</source>
        <translation>اختر طبقًا مقدّمًا لجعله مجانيًا</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Mark what remains as served?</source>
        <translation>هل تريد تسجيل تقديم ما تبقى؟</translation>
    </message>
    <message>
        <source>Mark served and bill</source>
        <translation>تسجيل التقديم وإصدار الفاتورة</translation>
    </message>
    <message>
        <source>Still held, so never cooked:
%1</source>
        <translation>ما زالت معلّقة، فلم تُطهَ:
%1</translation>
    </message>
    <message>
        <source>These are charged and leave the kitchen&apos;s screens. If one will not come, go back and cancel it.</source>
        <translation>تُحتسب هذه الأطباق وتختفي من شاشات المطبخ. إن كان أحدها لن يُقدَّم فارجع وألغه.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Comp %1</source>
        <translation>ضيافة: %1</translation>
    </message>
    <message>
        <source>Make it free</source>
        <translation>جعله مجانيًا</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>الحصص</translation>
    </message>
    <message>
        <source>The bill is made afresh, for one payer.</source>
        <translation>تصدر الفاتورة من جديد لدافع واحد.</translation>
    </message>
    <message>
        <source>Refund on bill %1</source>
        <translation>استرداد من الفاتورة %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BillTermsForm</name>
    <message>
        <source>The discount is</source>
        <translation>نوع الخصم</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>نسبة</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>مبلغ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Service charge</source>
        <translation>رسوم الخدمة</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Before the bill is made</source>
        <translation>قبل إصدار الفاتورة</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>الخدمة</translation>
    </message>
    <message>
        <source>Once the bill is made it can be split and paid, and the table can order no more unless a manager reopens it.</source>
        <translation>بعد إصدار الفاتورة يمكن تقسيمها ودفعها، ولا تستطيع الطاولة طلب المزيد إلا إذا أعاد مدير فتحها.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BoardsPage</name>
    <message>
        <source>Leaderboards</source>
        <translation>لوحات الصدارة</translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation>ابحث عن مطعم</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Behind the leader</source>
        <translation>الفارق عن المتصدر</translation>
    </message>
    <message>
        <source>Task values…</source>
        <translation>قيم المهام…</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>المنطقة</translation>
    </message>
    <message>
        <source>No board for this period</source>
        <translation>لا لوحة لهذه الفترة</translation>
    </message>
    <message>
        <source>Boards are made at the end of each day. Choose another period.</source>
        <translation>تُعد اللوحات في نهاية كل يوم. اختر فترة أخرى.</translation>
    </message>
    <message>
        <source>Restaurants by their points, in each zone</source>
        <translation>المطاعم حسب نقاطها في كل منطقة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BookingDialog</name>
    <message>
        <source>Change the booking</source>
        <translation>تعديل الحجز</translation>
    </message>
    <message>
        <source>New booking</source>
        <translation>حجز جديد</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>حجز</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Optional. Erased with the name once the booking is over.</source>
        <translation>اختياري. يُمحى مع الاسم بعد انتهاء الحجز.</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>الضيوف</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>The smallest that is free then</source>
        <translation>أصغر طاولة شاغرة حينها</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>It becomes the party&apos;s note, which cooks see.</source>
        <translation>تصبح ملاحظة المجموعة، ويراها الطهاة.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>When</source>
        <translation>الموعد</translation>
    </message>
    <message>
        <source>For</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>min</source>
        <translation>د</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln مقعد</numerusform>
            <numerusform>مقعد واحد</numerusform>
            <numerusform>مقعدان</numerusform>
            <numerusform>%Ln مقاعد</numerusform>
            <numerusform>%Ln مقعدًا</numerusform>
            <numerusform>%Ln مقعد</numerusform>
        </translation>
    </message>
    <message>
        <source>booked then</source>
        <translation>محجوزة حينها</translation>
    </message>
    <message>
        <source>too small</source>
        <translation>صغيرة جدًا</translation>
    </message>
    <message>
        <source>Say whose booking it is.</source>
        <translation>اذكر اسم صاحب الحجز.</translation>
    </message>
    <message>
        <source>The clocks skip that time.</source>
        <translation>هذا الوقت يتخطاه تغيير الساعة.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BreakDialog</name>
    <message>
        <source>A break for %1</source>
        <translation>استراحة للمندوب %1</translation>
    </message>
    <message>
        <source>Change break</source>
        <translation>تعديل الاستراحة</translation>
    </message>
    <message>
        <source>Start break</source>
        <translation>بدء الاستراحة</translation>
    </message>
    <message>
        <source>They are offered nothing new until it ends. Stops that they have accepted stay theirs.</source>
        <translation>لا يُعرض عليه جديد حتى تنتهي. تبقى له المحطات التي قبلها.</translation>
    </message>
    <message>
        <source>From now, for</source>
        <translation>من الآن، لمدة</translation>
    </message>
    <message>
        <source>min</source>
        <translation>د</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::BumpBar</name>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>إنجاز</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>استعجال</translation>
    </message>
    <message>
        <source>Remake</source>
        <translation>إعادة التحضير</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
    <message>
        <source>Press the chosen card&apos;s button</source>
        <translation>ضغط زر البطاقة المحددة</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>الصفحة الأولى</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>و%1 أخرى</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>المتأخر %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CallBar</name>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Calls to make</source>
        <translation>مكالمات مطلوبة</translation>
    </message>
    <message numerus="yes">
        <source>%n more call(s) to make</source>
        <translation>
            <numerusform>و%Ln مكالمة أخرى مطلوبة</numerusform>
            <numerusform>ومكالمة أخرى مطلوبة</numerusform>
            <numerusform>ومكالمتان أخريان مطلوبتان</numerusform>
            <numerusform>و%Ln مكالمات أخرى مطلوبة</numerusform>
            <numerusform>و%Ln مكالمة أخرى مطلوبة</numerusform>
            <numerusform>و%Ln مكالمة أخرى مطلوبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled in %1 if not</source>
        <translation>وإلا أُلغي بعد %1</translation>
    </message>
    <message>
        <source>Cancelled at %1 if not</source>
        <translation>وإلا أُلغي عند %1</translation>
    </message>
    <message>
        <source>%1 needs accepting by %2</source>
        <translation>يلزم قبول %1 من %2</translation>
    </message>
    <message>
        <source>Tell %1 of a change</source>
        <translation>أبلغ %1 بتغيير</translation>
    </message>
    <message>
        <source>Read a new trip out to %1</source>
        <translation>اقرأ رحلة جديدة على %1</translation>
    </message>
    <message>
        <source>Told</source>
        <translation>تم الإبلاغ</translation>
    </message>
    <message>
        <source>%1 could not be delivered</source>
        <translation>تعذّر توصيل %1</translation>
    </message>
    <message>
        <source>%1 was cancelled: nobody accepted it</source>
        <translation>أُلغي %1: لم يقبله أحد</translation>
    </message>
    <message>
        <source>Show it to have it returned, or to send it again.</source>
        <translation>اعرضه لإرجاعه أو لإعادة إرساله.</translation>
    </message>
    <message>
        <source>Tell the customer, or take the order again.</source>
        <translation>أبلغ العميل، أو سجّل الطلب من جديد.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>تجاهل</translation>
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
        <translation>الطلبات</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CardColumn</name>
    <message numerus="yes">
        <source>%n above</source>
        <translation>
            <numerusform>%Ln في الأعلى</numerusform>
            <numerusform>%Ln في الأعلى</numerusform>
            <numerusform>%Ln في الأعلى</numerusform>
            <numerusform>%Ln في الأعلى</numerusform>
            <numerusform>%Ln في الأعلى</numerusform>
            <numerusform>%Ln في الأعلى</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChangeBar</name>
    <message>
        <source>Change settings…</source>
        <translation>تغيير الإعدادات…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>إعادة ضبط</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>المندوبون</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>حجم الطلب</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>التوزيع</translation>
    </message>
    <message>
        <source>Settings for the re-run</source>
        <translation>إعدادات إعادة التشغيل</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>استخدامها</translation>
    </message>
    <message>
        <source>These are the settings as the day began. The workspace&apos;s own stay as they are.</source>
        <translation>هذه هي الإعدادات عند بداية اليوم. تبقى إعدادات مساحة العمل كما هي.</translation>
    </message>
    <message>
        <source>As on the day</source>
        <translation>كما في ذلك اليوم</translation>
    </message>
    <message>
        <source>Orders from %1 to %2</source>
        <translation>الطلبات من %1 إلى %2</translation>
    </message>
    <message>
        <source>%</source>
        <translation>٪</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>أكثر بـ %1</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>أقل بـ %1</translation>
    </message>
    <message>
        <source>%1% more</source>
        <translation>أكثر بـ %1٪</translation>
    </message>
    <message>
        <source>%1% less</source>
        <translation>أقل بـ %1٪</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChartCard</name>
    <message>
        <source>Show the figures as a table</source>
        <translation>عرض الأرقام في جدول</translation>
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
        <translation>لا شيء للعرض</translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation>لا شيء في هذه الفترة.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CheckNotice</name>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message numerus="yes">
        <source>The nightly check found %n difference(s) in the records.</source>
        <translation>
            <numerusform>وجد الفحص الليلي %Ln اختلاف في السجلات.</numerusform>
            <numerusform>وجد الفحص الليلي اختلافًا واحدًا في السجلات.</numerusform>
            <numerusform>وجد الفحص الليلي اختلافين في السجلات.</numerusform>
            <numerusform>وجد الفحص الليلي %Ln اختلافات في السجلات.</numerusform>
            <numerusform>وجد الفحص الليلي %Ln اختلافًا في السجلات.</numerusform>
            <numerusform>وجد الفحص الليلي %Ln اختلاف في السجلات.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ChoiceRow</name>
    <message>
        <source>One less</source>
        <translation>إنقاص واحد</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>زيادة واحد</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Chooser</name>
    <message>
        <source>Nothing to preview yet</source>
        <translation>لا شيء للمعاينة بعد</translation>
    </message>
    <message>
        <source>Choose above to see what it does to each arrival.</source>
        <translation>اختر من الأعلى لترى الأثر على كل وصول.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitiesOverview</name>
    <message>
        <source>The only server</source>
        <translation>الخادم الوحيد</translation>
    </message>
    <message>
        <source>Being chosen</source>
        <translation>قيد الاختيار</translation>
    </message>
    <message numerus="yes">
        <source>%1, of %n servers</source>
        <translation>
            <numerusform>%1، من %Ln خادم</numerusform>
            <numerusform>%1، من خادم واحد</numerusform>
            <numerusform>%1، من خادمين</numerusform>
            <numerusform>%1، من %Ln خوادم</numerusform>
            <numerusform>%1، من %Ln خادمًا</numerusform>
            <numerusform>%1، من %Ln خادم</numerusform>
        </translation>
    </message>
    <message>
        <source>All cities</source>
        <translation>كل المدن</translation>
    </message>
    <message>
        <source>Find a city or a server</source>
        <translation>ابحث عن مدينة أو خادم</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>المتأخرة</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>أقصى تأخر</translation>
    </message>
    <message>
        <source>No courier</source>
        <translation>بلا مندوب</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>في الوردية</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>متفرغون</translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation>خادم التخطيط</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Only a city that is running can be shown.</source>
        <translation>لا يمكن عرض إلا مدينة قيد التشغيل.</translation>
    </message>
    <message>
        <source>Show city</source>
        <translation>عرض المدينة</translation>
    </message>
    <message>
        <source>No city has answered yet</source>
        <translation>لم تستجب أي مدينة بعد</translation>
    </message>
    <message>
        <source>Add one with tiffin init.</source>
        <translation>أضف مدينة بالأمر tiffin init.</translation>
    </message>
    <message>
        <source>Live figures. The totals count only the cities that are running.</source>
        <translation>أرقام مباشرة. لا تشمل المجاميع إلا المدن قيد التشغيل.</translation>
    </message>
    <message>
        <source>These figures are out of date. %1</source>
        <translation>هذه الأرقام قديمة. %1</translation>
    </message>
    <message>
        <source>Cities running</source>
        <translation>المدن قيد التشغيل</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
            <numerusform>يتعذر الوصول إلى واحدة</numerusform>
            <numerusform>يتعذر الوصول إلى اثنتين</numerusform>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>None is unreachable</source>
        <translation>يمكن الوصول إليها كلها</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>الطلبات الجارية</translation>
    </message>
    <message numerus="yes">
        <source>%n without a courier</source>
        <translation>
            <numerusform>%Ln بلا مندوب</numerusform>
            <numerusform>%Ln بلا مندوب</numerusform>
            <numerusform>%Ln بلا مندوب</numerusform>
            <numerusform>%Ln بلا مندوب</numerusform>
            <numerusform>%Ln بلا مندوب</numerusform>
            <numerusform>%Ln بلا مندوب</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1 at worst</source>
        <translation>أقصى تأخر %1</translation>
    </message>
    <message>
        <source>Deliveries that are expected after their target, by more than their city allows.</source>
        <translation>طلبات توصيل يُتوقع أن تتجاوز وقتها المستهدف بأكثر مما تسمح به مدينتها.</translation>
    </message>
    <message>
        <source>Couriers on shift</source>
        <translation>المندوبون في الوردية</translation>
    </message>
    <message numerus="yes">
        <source>%n free</source>
        <translation>
            <numerusform>المتفرغون: %Ln</numerusform>
            <numerusform>المتفرغون: %Ln</numerusform>
            <numerusform>المتفرغون: %Ln</numerusform>
            <numerusform>المتفرغون: %Ln</numerusform>
            <numerusform>المتفرغون: %Ln</numerusform>
            <numerusform>المتفرغون: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityDialog</name>
    <message>
        <source>Edit the city</source>
        <translation>تعديل المدينة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>الدولة</translation>
    </message>
    <message>
        <source>Phone numbers and addresses are read this country&apos;s way.</source>
        <translation>تُقرأ أرقام الهواتف والعناوين بطريقة هذا البلد.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>المنطقة الزمنية</translation>
    </message>
    <message>
        <source>Opening hours follow a new time zone at once. Orders, bookings and shifts that are already planned keep their moment, so their time on the clock changes.</source>
        <translation>تتبع ساعات العمل المنطقة الزمنية الجديدة فورًا. أما الطلبات والحجوزات والورديات المخطط لها فتبقى في لحظتها نفسها، فيتغير وقتها على الساعة.</translation>
    </message>
    <message>
        <source>It is now %1 there.</source>
        <translation>الوقت هناك الآن %1.</translation>
    </message>
    <message>
        <source>Give the city&apos;s name.</source>
        <translation>أدخل اسم المدينة.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityList</name>
    <message>
        <source>Running</source>
        <translation>قيد التشغيل</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>قيد البدء</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>Being moved</source>
        <translation>قيد النقل</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>يتعذر الوصول</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CityStep</name>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>البلد</translation>
    </message>
    <message>
        <source>Choose a country</source>
        <translation>اختر بلدًا</translation>
    </message>
    <message>
        <source>Phone numbers and addresses are read this country&apos;s way.</source>
        <translation>تُقرأ أرقام الهواتف والعناوين بطريقة هذا البلد.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>المنطقة الزمنية</translation>
    </message>
    <message>
        <source>Choose a time zone</source>
        <translation>اختر منطقة زمنية</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>العملة</translation>
    </message>
    <message>
        <source>The currency cannot be changed later.</source>
        <translation>لا يمكن تغيير العملة لاحقًا.</translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation>رسوم التوصيل</translation>
    </message>
    <message>
        <source>Added to each delivery. Leave it empty for none; you can change it at any time.</source>
        <translation>تُضاف إلى كل توصيل. اتركها فارغة إن لم تكن هناك رسوم؛ يمكنك تغييرها في أي وقت.</translation>
    </message>
    <message>
        <source>Give the city&apos;s name.</source>
        <translation>أدخل اسم المدينة.</translation>
    </message>
    <message>
        <source>Choose the country.</source>
        <translation>اختر البلد.</translation>
    </message>
    <message>
        <source>Choose the city&apos;s time zone.</source>
        <translation>اختر المنطقة الزمنية للمدينة.</translation>
    </message>
    <message>
        <source>Give the currency&apos;s three letters, such as EUR.</source>
        <translation>أدخل رمز العملة من ثلاثة أحرف، مثل EUR.</translation>
    </message>
    <message>
        <source>%1 is not a currency. Choose one from the list.</source>
        <translation>الرمز %1 ليس عملة. اختر واحدة من القائمة.</translation>
    </message>
    <message>
        <source>Opening hours and each day&apos;s order numbers follow it.</source>
        <translation>تتبعها ساعات العمل وأرقام طلبات كل يوم.</translation>
    </message>
    <message>
        <source>It is now %1 there.</source>
        <translation>الوقت هناك الآن %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CitySwitcher</name>
    <message>
        <source>All cities…</source>
        <translation>كل المدن…</translation>
    </message>
    <message>
        <source>Switch city</source>
        <translation>تبديل المدينة</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>عرض %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unreachable</source>
        <translation>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
            <numerusform>يتعذر الوصول إلى واحدة</numerusform>
            <numerusform>يتعذر الوصول إلى اثنتين</numerusform>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
            <numerusform>يتعذر الوصول إلى %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%Ln مدينة</numerusform>
            <numerusform>مدينة واحدة</numerusform>
            <numerusform>مدينتان</numerusform>
            <numerusform>%Ln مدن</numerusform>
            <numerusform>%Ln مدينة</numerusform>
            <numerusform>%Ln مدينة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n live</source>
        <translation>
            <numerusform>الجارية: %Ln</numerusform>
            <numerusform>الجارية: %Ln</numerusform>
            <numerusform>الجارية: %Ln</numerusform>
            <numerusform>الجارية: %Ln</numerusform>
            <numerusform>الجارية: %Ln</numerusform>
            <numerusform>الجارية: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ClockControls</name>
    <message>
        <source>Previewing</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>السرعة (المفتاحان [ و ])</translation>
    </message>
    <message>
        <source>%1, real time</source>
        <translation>%1، الزمن الحقيقي</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>في الماضي</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>محاكاة</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>التوقيت المحلي</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Resume (Space)</source>
        <translation>استئناف (Space)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>إيقاف مؤقت (Space)</translation>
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
            <numerusform>هل تريد الإغلاق مع وجود %Ln طلب جارٍ؟</numerusform>
            <numerusform>هل تريد الإغلاق مع وجود طلب جارٍ؟</numerusform>
            <numerusform>هل تريد الإغلاق مع وجود طلبين جاريين؟</numerusform>
            <numerusform>هل تريد الإغلاق مع وجود %Ln طلبات جارية؟</numerusform>
            <numerusform>هل تريد الإغلاق مع وجود %Ln طلبًا جاريًا؟</numerusform>
            <numerusform>هل تريد الإغلاق مع وجود %Ln طلب جارٍ؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything is saved. But until the workspace is open again nothing is dispatched, and phones and other screens cannot reach it.</source>
        <translation>كل شيء محفوظ. لكن لن يُوزَّع شيء، ولن تصل الهواتف والشاشات الأخرى إلى مساحة العمل، حتى تُفتح مجددًا.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>إغلاق رغم ذلك</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>متابعة العمل</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ClosingPanel</name>
    <message>
        <source>Closing report</source>
        <translation>تقرير الإغلاق</translation>
    </message>
    <message>
        <source>Taken, after refunds</source>
        <translation>المحصّل بعد الاسترداد</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>الطعام والشراب</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>النقد</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>الإكراميات</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>الاستردادات</translation>
    </message>
    <message numerus="yes">
        <source>%n sale(s)</source>
        <translation>
            <numerusform>%Ln عملية بيع</numerusform>
            <numerusform>عملية بيع واحدة</numerusform>
            <numerusform>عمليتا بيع</numerusform>
            <numerusform>%Ln عمليات بيع</numerusform>
            <numerusform>%Ln عملية بيع</numerusform>
            <numerusform>%Ln عملية بيع</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>بمتوسط %1</translation>
    </message>
    <message>
        <source>%1 of it with couriers</source>
        <translation>منه %1 مع المندوبين</translation>
    </message>
    <message>
        <source>%1 at the tables</source>
        <translation>منها %1 على الطاولات</translation>
    </message>
    <message numerus="yes">
        <source>%n refund(s)</source>
        <translation>
            <numerusform>%Ln استرداد</numerusform>
            <numerusform>استرداد واحد</numerusform>
            <numerusform>استردادان</numerusform>
            <numerusform>%Ln استردادات</numerusform>
            <numerusform>%Ln استردادًا</numerusform>
            <numerusform>%Ln استرداد</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Commands</name>
    <message>
        <source>%1, as %2.</source>
        <comment>what was done, and a new order</comment>
        <translation>%1، برقم %2.</translation>
    </message>
    <message>
        <source>Send again (G)</source>
        <translation>إعادة الإرسال (G)</translation>
    </message>
    <message>
        <source>Approved %1.</source>
        <translation>تم اعتماد %1.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>There is no override to undo.</source>
        <translation>لا قرار يدوي للتراجع عنه.</translation>
    </message>
    <message>
        <source>The override is undone.</source>
        <translation>تم التراجع عن القرار اليدوي.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>orders, and their new status</comment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 و%Ln غيرها</numerusform>
            <numerusform>%1 وطلب آخر</numerusform>
            <numerusform>%1 وطلبان آخران</numerusform>
            <numerusform>%1 و%Ln طلبات أخرى</numerusform>
            <numerusform>%1 و%Ln طلبًا آخر</numerusform>
            <numerusform>%1 و%Ln طلب آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>Not %1. %2</source>
        <comment>orders that were refused, and why the first was</comment>
        <translation>باستثناء %1. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ComparisonPane</name>
    <message>
        <source>Figure</source>
        <translation>المؤشر</translation>
    </message>
    <message>
        <source>Real day</source>
        <translation>اليوم الفعلي</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>دون تغيير</translation>
    </message>
    <message>
        <source>Model&apos;s error</source>
        <translation>خطأ النموذج</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>بعد التغيير</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>الفرق</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>الخلاصة</translation>
    </message>
    <message>
        <source>The real day beside its re-runs</source>
        <translation>اليوم الفعلي بجانب إعادات تشغيله</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1، مع %2</translation>
    </message>
    <message>
        <source>The model&apos;s error is the widest gap among the real day and two unchanged re-runs with different luck.</source>
        <translation>خطأ النموذج هو أوسع فارق بين اليوم الفعلي وإعادتي تشغيل دون تغيير وبمصادفات مختلفة.</translation>
    </message>
    <message>
        <source>Click to door by hour</source>
        <translation>من الطلب إلى الباب حسب الساعة</translation>
    </message>
    <message>
        <source>The mean, by the hour in which orders came in</source>
        <translation>المتوسط، حسب ساعة ورود الطلبات</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Cancelled or undelivered by hour</source>
        <translation>الملغى أو غير الموصَّل حسب الساعة</translation>
    </message>
    <message>
        <source>The share of each hour&apos;s orders</source>
        <translation>النسبة من طلبات كل ساعة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ConditionDialog</name>
    <message>
        <source>The whole city</source>
        <translation>المدينة كلها</translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation>تعيين ظرف</translation>
    </message>
    <message>
        <source>What</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>المكان</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Customers may see it when an order is refused.</source>
        <translation>قد يراه العملاء عند رفض طلب.</translation>
    </message>
    <message>
        <source>Such as Rain</source>
        <translation>مثل: مطر</translation>
    </message>
    <message>
        <source>Longer by</source>
        <translation>الزيادة</translation>
    </message>
    <message>
        <source>min</source>
        <translation>د</translation>
    </message>
    <message>
        <source>Slower by</source>
        <translation>نسبة الإبطاء</translation>
    </message>
    <message>
        <source>%</source>
        <translation>٪</translation>
    </message>
    <message>
        <source>mi</source>
        <comment>miles</comment>
        <translation>ميل</translation>
    </message>
    <message>
        <source>km</source>
        <translation>كم</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>النطاق</translation>
    </message>
    <message>
        <source>New deliveries are promised later, and count as late later.</source>
        <translation>تُمنح طلبات التوصيل الجديدة موعدًا أبعد، ولا تُعد متأخرة إلا بعده.</translation>
    </message>
    <message>
        <source>Plans, estimates and quotes allow for it at once.</source>
        <translation>تراعيه الخطط والتقديرات والمدد المعلنة فورًا.</translation>
    </message>
    <message>
        <source>Drop-offs farther from their restaurant in a straight line are refused.</source>
        <translation>تُرفض نقاط التسليم الأبعد من ذلك عن مطعمها بخط مستقيم.</translation>
    </message>
    <message>
        <source>New deliveries to or from there are refused. Collections go on.</source>
        <translation>تُرفض طلبات التوصيل الجديدة من هناك وإليه. يستمر الاستلام الذاتي.</translation>
    </message>
    <message>
        <source>Routes, plans and estimates go round it.</source>
        <translation>تتجنبه المسارات والخطط والتقديرات.</translation>
    </message>
    <message>
        <source>Choose the road</source>
        <translation>اختيار الطريق</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Set at %1 by %2.</source>
        <translation>عيّنه %2 عند %1.</translation>
    </message>
    <message>
        <source>Lift now</source>
        <translation>رفعه الآن</translation>
    </message>
    <message>
        <source>%1 is paused</source>
        <translation>المنطقة %1 متوقفة مؤقتًا</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>إيقاف %1 مؤقتًا</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>New deliveries to it are refused. Those already placed go on.</source>
        <translation>تُرفض طلبات التوصيل الجديدة إليها. تستمر الطلبات المسجلة من قبل.</translation>
    </message>
    <message>
        <source>Resume now</source>
        <translation>استئناف الآن</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ConditionsBar</name>
    <message>
        <source>Conditions in force</source>
        <translation>الظروف السارية</translation>
    </message>
    <message>
        <source>%1 paused</source>
        <translation>إيقاف مؤقت: %1</translation>
    </message>
    <message>
        <source>Enter changes its end, + adds 15 minutes, and Delete lifts it.</source>
        <translation>يغيّر Enter نهايته، ويضيف + ربع ساعة، ويرفعه Delete.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
            <numerusform>و%Ln غيرها</numerusform>
        </translation>
    </message>
    <message>
        <source>Lifted: %1</source>
        <translation>رُفع: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CorrectionDialog</name>
    <message>
        <source>A correction for %1</source>
        <translation>تصحيح لحساب %1</translation>
    </message>
    <message>
        <source>Add correction</source>
        <translation>إضافة التصحيح</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>التصحيح</translation>
    </message>
    <message>
        <source>Add to their pay</source>
        <translation>إضافة إلى أجره</translation>
    </message>
    <message>
        <source>Take from their pay</source>
        <translation>خصم من أجره</translation>
    </message>
    <message>
        <source>More cash held, such as a float</source>
        <translation>زيادة النقد بحوزته، مثل عهدة فكّة</translation>
    </message>
    <message>
        <source>Less cash held, such as some handed in</source>
        <translation>إنقاص النقد بحوزته، مثل مبلغ ورّده</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>المبلغ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>It stays on the statement for good, so name the order and not the customer.</source>
        <translation>يبقى في كشف الحساب دائمًا، فاذكر الطلب لا العميل.</translation>
    </message>
    <message>
        <source>Give an amount above zero.</source>
        <translation>أدخل مبلغًا أكبر من صفر.</translation>
    </message>
    <message>
        <source>Say why.</source>
        <translation>اذكر السبب.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierChooser</name>
    <message>
        <source>Couriers, best first</source>
        <translation>المندوبون، الأفضل أولًا</translation>
    </message>
    <message>
        <source>Find any courier by name</source>
        <translation>ابحث عن أي مندوب بالاسم</translation>
    </message>
    <message>
        <source>No courier to offer</source>
        <translation>لا مندوب لاقتراحه</translation>
    </message>
    <message>
        <source>Type part of the name of any courier on shift.</source>
        <translation>اكتب جزءًا من اسم أي مندوب في الوردية.</translation>
    </message>
    <message>
        <source>Couriers could not be ranked</source>
        <translation>تعذر ترتيب المندوبين</translation>
    </message>
    <message>
        <source>Joins a trip</source>
        <translation>ينضم إلى رحلة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>Add a courier</source>
        <translation>إضافة مندوب</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Add courier</source>
        <translation>إضافة المندوب</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>المركبة</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>السعة</translation>
    </message>
    <message>
        <source>The most orders in the bag at once.</source>
        <translation>أقصى عدد من الطلبات في الحقيبة معًا.</translation>
    </message>
    <message>
        <source>Works for</source>
        <translation>يعمل لدى</translation>
    </message>
    <message>
        <source>A restaurant&apos;s own courier takes only its orders.</source>
        <translation>المندوب الخاص بمطعم لا يأخذ إلا طلباته.</translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation>كل المطاعم</translation>
    </message>
    <message>
        <source>Give the courier a name.</source>
        <translation>أدخل اسمًا للمندوب.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierPane</name>
    <message>
        <source>Idle for %1</source>
        <translation>متفرغ منذ %1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>المندوبون</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>مشغول</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>متفرغ</translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation>بدء وردية مندوب</translation>
    </message>
    <message>
        <source>Couriers&apos; timelines</source>
        <translation>الخطوط الزمنية للمندوبين</translation>
    </message>
    <message>
        <source>Nobody is on shift</source>
        <translation>لا أحد في الوردية</translation>
    </message>
    <message>
        <source>Couriers appear here as they sign on.</source>
        <translation>يظهر المندوبون هنا عند بدء وردياتهم.</translation>
    </message>
    <message>
        <source>Nobody is busy</source>
        <translation>لا أحد مشغول</translation>
    </message>
    <message>
        <source>Choose Idle to see who is waiting for a trip.</source>
        <translation>اختر «متفرغ» لترى من ينتظر رحلة.</translation>
    </message>
    <message>
        <source>Nobody is idle</source>
        <translation>لا أحد متفرغ</translation>
    </message>
    <message>
        <source>Choose Busy to see who will be free soonest.</source>
        <translation>اختر «مشغول» لترى من سيتفرغ أولًا.</translation>
    </message>
    <message>
        <source>No courier matches</source>
        <translation>لا مندوب مطابق</translation>
    </message>
    <message>
        <source>Change the filter, or press Esc in it.</source>
        <translation>غيّر التصفية، أو اضغط Esc فيها.</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>لا مندوبين بعد</translation>
    </message>
    <message>
        <source>Add or import them under Manage, then sign them on here.</source>
        <translation>أضفهم أو استوردهم من «الإدارة»، ثم ابدأ وردياتهم هنا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierPlaceDialog</name>
    <message>
        <source>Where is %1?</source>
        <translation>أين %1؟</translation>
    </message>
    <message>
        <source>Set place</source>
        <translation>تحديد المكان</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CourierSieve</name>
    <message>
        <source>Find</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>أي حالة</translation>
    </message>
    <message>
        <source>Running late</source>
        <translation>متأخر</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>لا إشارة</translation>
    </message>
    <message>
        <source>Has an offer</source>
        <translation>لديه عرض</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>يحمل طلبات</translation>
    </message>
    <message>
        <source>On a break</source>
        <translation>في استراحة</translation>
    </message>
    <message>
        <source>On a side trip</source>
        <translation>في رحلة جانبية</translation>
    </message>
    <message>
        <source>Unread message</source>
        <translation>رسالة غير مقروءة</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>خارج الوردية</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>بالصوت</translation>
    </message>
    <message>
        <source>Any vehicle</source>
        <translation>أي مركبة</translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation>أي منطقة</translation>
    </message>
    <message>
        <source>Unsorted</source>
        <translation>بلا ترتيب</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>حسب الاسم</translation>
    </message>
    <message>
        <source>Free soonest</source>
        <translation>الأقرب تفرغًا</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>الأكثر تأخرًا</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CouriersPage</name>
    <message>
        <source>Couriers</source>
        <translation>المندوبون</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>ابحث عن مندوب</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>المركبة</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>السعة</translation>
    </message>
    <message>
        <source>Works for</source>
        <translation>يعمل لدى</translation>
    </message>
    <message>
        <source>Tracker app</source>
        <translation>تطبيق التتبع</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>الوردية</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>لا مندوبين بعد</translation>
    </message>
    <message>
        <source>Add one by hand, or import a spreadsheet with their names and phones. Then sign them on in the Dispatch view.</source>
        <translation>أضف مندوبًا يدويًا، أو استورد جدولًا بأسمائهم وهواتفهم. ثم ابدأ وردياتهم من شاشة التوزيع.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Add courier</source>
        <translation>إضافة مندوب</translation>
    </message>
    <message>
        <source>Pair a phone</source>
        <translation>إقران هاتف</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Who carries the orders</source>
        <translation>من يحملون الطلبات</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln مندوب</numerusform>
            <numerusform>مندوب واحد</numerusform>
            <numerusform>مندوبان</numerusform>
            <numerusform>%Ln مندوبين</numerusform>
            <numerusform>%Ln مندوبًا</numerusform>
            <numerusform>%Ln مندوب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>Every restaurant</source>
        <translation>كل المطاعم</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>مُعدّ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>في الوردية</translation>
    </message>
    <message>
        <source>Off shift</source>
        <translation>خارج الوردية</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>هل تريد إزالة %1؟</translation>
    </message>
    <message>
        <source>Their shift ends, and their phone and tracker app are signed out. Past orders keep their name.</source>
        <translation>تنتهي ورديته، ويُسجَّل خروج هاتفه وتطبيق التتبع. يبقى اسمه في الطلبات السابقة.</translation>
    </message>
    <message>
        <source>Remove courier</source>
        <translation>إزالة المندوب</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomerDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>Add a customer</source>
        <translation>إضافة عميل</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Add customer</source>
        <translation>إضافة العميل</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>It finds them when they order.</source>
        <translation>به يُعرف العميل حين يطلب.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>For staff, such as a door code.</source>
        <translation>للموظفين، مثل رمز الباب.</translation>
    </message>
    <message>
        <source>Give the customer a name.</source>
        <translation>أدخل اسمًا للعميل.</translation>
    </message>
    <message>
        <source>Give their phone number.</source>
        <translation>أدخل رقم هاتفه.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomerHistoryDialog</name>
    <message>
        <source>Reading their orders…</source>
        <translation>جارٍ قراءة طلباته…</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>وقت الطلب</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Order history</source>
        <translation>سجل الطلبات</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>إعادة القراءة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so its orders are missing here.</source>
        <translation>يتعذر الوصول إلى %1، لذا لا تظهر طلباتها هنا.</translation>
    </message>
    <message>
        <source>The directory cannot be reached, so orders in other cities may be missing.</source>
        <translation>يتعذر الوصول إلى الدليل، لذا قد لا تظهر طلبات المدن الأخرى.</translation>
    </message>
    <message>
        <source>Orders in %1, newest first. Times are each city&apos;s own.</source>
        <translation>الطلبات في %1، الأحدث أولًا. الأوقات بتوقيت كل مدينة.</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>لا طلبات بعد</translation>
    </message>
    <message>
        <source>Take their first with Ctrl+N.</source>
        <translation>سجّل طلبه الأول بالضغط على Ctrl+N.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::CustomersPage</name>
    <message>
        <source>Customers</source>
        <translation>العملاء</translation>
    </message>
    <message>
        <source>Newest first. A first order adds its customer.</source>
        <translation>الأحدث أولًا. يُضاف العميل مع طلبه الأول.</translation>
    </message>
    <message>
        <source>Find by name, phone or saved address</source>
        <translation>ابحث بالاسم أو الهاتف أو العنوان المحفوظ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Saved address</source>
        <translation>العنوان المحفوظ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Last order</source>
        <translation>آخر طلب</translation>
    </message>
    <message>
        <source>Add customer</source>
        <translation>إضافة عميل</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>محو</translation>
    </message>
    <message>
        <source>No customers yet</source>
        <translation>لا عملاء بعد</translation>
    </message>
    <message>
        <source>Each appears with their first order. Add a regular here to save their address.</source>
        <translation>يظهر كل عميل مع طلبه الأول. أضف عميلًا دائمًا هنا لحفظ عنوانه.</translation>
    </message>
    <message>
        <source>No customer matches</source>
        <translation>لا عميل مطابق</translation>
    </message>
    <message>
        <source>Try part of a name or of a phone number.</source>
        <translation>جرّب جزءًا من اسم أو رقم هاتف.</translation>
    </message>
    <message>
        <source>Erase this customer?</source>
        <translation>هل تريد محو هذا العميل؟</translation>
    </message>
    <message>
        <source>The name, phone, addresses and notes of %1 are erased everywhere in this city, and cannot be brought back. Their orders stay, without those details.</source>
        <translation>يُمحى اسم %1 وهاتفه وعناوينه وملاحظاته من كل مكان في هذه المدينة، ولا يمكن استعادتها. تبقى طلباته دون هذه البيانات.</translation>
    </message>
    <message>
        <source>Erase customer</source>
        <translation>محو العميل</translation>
    </message>
    <message>
        <source>They also have a record in %1, under %2. That stays until it is erased there.</source>
        <translation>له سجل أيضًا في %1 باسم %2. يبقى حتى يُمحى هناك.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DecisionPane</name>
    <message>
        <source>A trip</source>
        <translation>رحلة</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>orders, and their courier</comment>
        <translation>%1 ← %2</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>القرارات</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>التجميعات</translation>
    </message>
    <message>
        <source>All trips</source>
        <translation>كل الرحلات</translation>
    </message>
    <message>
        <source>The decisions could not be read</source>
        <translation>تعذرت قراءة القرارات</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>لا تجميعات بعد</translation>
    </message>
    <message>
        <source>They appear here as they are made. To make one, select two orders and press B.</source>
        <translation>تظهر هنا عند إنشائها. لإنشاء واحدة، حدد طلبين واضغط B.</translation>
    </message>
    <message>
        <source>No trips yet</source>
        <translation>لا رحلات بعد</translation>
    </message>
    <message>
        <source>Each trip appears here as it is given to a courier.</source>
        <translation>تظهر كل رحلة هنا عند إسنادها إلى مندوب.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DedicationDialog</name>
    <message>
        <source>Dedicate a courier</source>
        <translation>تخصيص مندوب</translation>
    </message>
    <message>
        <source>Dedicate</source>
        <translation>تخصيص</translation>
    </message>
    <message>
        <source>They then take only this merchant&apos;s orders. Its orders go to the general fleet only when its own couriers cannot keep up.</source>
        <translation>لن يأخذ بعدها إلا طلبات هذا التاجر. ولا تذهب طلبات التاجر إلى الأسطول العام إلا حين يعجز مندوبوه عن مواكبتها.</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>التاجر</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Add a restaurant under Manage first.</source>
        <translation>أضف مطعمًا من «الإدارة» أولًا.</translation>
    </message>
    <message>
        <source>Add a courier under Manage first.</source>
        <translation>أضف مندوبًا من «الإدارة» أولًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DiningView</name>
    <message>
        <source>No table is waiting.</source>
        <translation>لا طاولة تنتظر.</translation>
    </message>
    <message>
        <source>Round %1 is sent. Course %2 is held until you fire it.</source>
        <translation>أُرسلت الجولة %1. المرحلة %2 معلّقة حتى تبدأها.</translation>
    </message>
    <message>
        <source>Round %1 is sent.</source>
        <translation>أُرسلت الجولة %1.</translation>
    </message>
    <message>
        <source>Table %1 is booked for %2.</source>
        <translation>حُجزت الطاولة %1 لموعد %2.</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>تم التقديم</translation>
    </message>
    <message>
        <source>Rush it</source>
        <translation>استعجال</translation>
    </message>
    <message>
        <source>Have it made again</source>
        <translation>إعادة التحضير</translation>
    </message>
    <message>
        <source>Move to another table…</source>
        <translation>نقل إلى طاولة أخرى…</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>إلغاء…</translation>
    </message>
    <message>
        <source>Give to a seat</source>
        <translation>تخصيص لمقعد</translation>
    </message>
    <message>
        <source>Seat at table %1</source>
        <translation>إجلاس على الطاولة %1</translation>
    </message>
    <message>
        <source>Seat at another table…</source>
        <translation>إجلاس على طاولة أخرى…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تعديل…</translation>
    </message>
    <message>
        <source>No table is available for that at the moment.</source>
        <translation>لا طاولة متاحة لذلك الآن.</translation>
    </message>
    <message>
        <source>Choose a free table for the party at table %1</source>
        <translation>اختر طاولة شاغرة لمجموعة الطاولة %1</translation>
    </message>
    <message>
        <source>Choose a table to join to table %1: a free one, or another party&apos;s</source>
        <translation>اختر طاولة لضمها إلى الطاولة %1: شاغرة أو لمجموعة أخرى</translation>
    </message>
    <message>
        <source>Choose the table that gets %1</source>
        <translation>اختر الطاولة التي يُنقل إليها %1</translation>
    </message>
    <message>
        <source>Choose a free table for %1</source>
        <translation>اختر طاولة شاغرة لإجلاس %1</translation>
    </message>
    <message>
        <source>Bookings</source>
        <translation>الحجوزات</translation>
    </message>
    <message>
        <source>Nobody has booked</source>
        <translation>لا حجوزات</translation>
    </message>
    <message>
        <source>Take a booking with New booking, or K.</source>
        <translation>سجّل حجزًا بزر «حجز جديد» أو بالمفتاح K.</translation>
    </message>
    <message>
        <source>New booking</source>
        <translation>حجز جديد</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>مخطط الصالة</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>تشغيل الصوت</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>Arrows, 0–9</source>
        <translation>الأسهم، 0–9</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>اختيار طاولة</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation>خطوتها التالية</translation>
    </message>
    <message>
        <source>Next waiting</source>
        <translation>المنتظرة التالية</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>إجلاس</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>طلب</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>تقديم</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>بدء المرحلة</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>الفاتورة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>ضم</translation>
    </message>
    <message>
        <source>Guest link</source>
        <translation>رابط الضيوف</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>حجز</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Its dishes</source>
        <translation>أطباقها</translation>
    </message>
    <message>
        <source>Add the marked dish</source>
        <translation>إضافة الطبق المحدد</translation>
    </message>
    <message>
        <source>Mark another</source>
        <translation>تحديد غيره</translation>
    </message>
    <message>
        <source>Seat</source>
        <comment>a guest&apos;s place at the table</comment>
        <translation>المقعد</translation>
    </message>
    <message>
        <source>PgUp PgDn</source>
        <translation>PgUp PgDn</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>الكمية</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>إلغاء (Esc)</translation>
    </message>
    <message>
        <source>Draw the floor plan</source>
        <translation>رسم مخطط الصالة</translation>
    </message>
    <message>
        <source>This restaurant has no tables yet</source>
        <translation>لا طاولات في هذا المطعم بعد</translation>
    </message>
    <message>
        <source>Draw its rooms and tables, and waiters can seat guests and take their orders.</source>
        <translation>ارسم قاعاته وطاولاته ليتمكن النُدُل من إجلاس الضيوف وتسجيل طلباتهم.</translation>
    </message>
    <message>
        <source>Ask a manager to draw the floor plan.</source>
        <translation>اطلب من مدير رسم مخطط الصالة.</translation>
    </message>
    <message>
        <source>That party has left, or has joined another.</source>
        <translation>غادرت تلك المجموعة أو انضمت إلى أخرى.</translation>
    </message>
    <message>
        <source>Show %1 instead</source>
        <translation>عرض %1 بدلًا منه</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>الشاغر %1 من %2</translation>
    </message>
    <message>
        <source>Bookings (%1)</source>
        <translation>الحجوزات (%1)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishDialog</name>
    <message>
        <source>Remove %1?</source>
        <translation>هل تريد إزالة %1؟</translation>
    </message>
    <message>
        <source>It leaves the menu for good, and past receipts keep it. To stop selling it for a while, mark it sold out instead.</source>
        <translation>يُزال من قائمة الطعام نهائيًا، ويبقى في الإيصالات السابقة. لإيقاف بيعه مؤقتًا، سجّل نفاده بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>Remove dish</source>
        <translation>إزالة الطبق</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>Add a dish</source>
        <translation>إضافة طبق</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation>إضافة الطبق</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>Add, then another</source>
        <translation>إضافة ثم طبق آخر</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>الوصف</translation>
    </message>
    <message>
        <source>What guests read under its name</source>
        <translation>ما يقرؤه الضيوف تحت اسمه</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>السعر</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>الضريبة</translation>
    </message>
    <message>
        <source>%, included in the price</source>
        <translation>٪، مشمولة في السعر</translation>
    </message>
    <message>
        <source>%, added to the price</source>
        <translation>٪، تُضاف إلى السعر</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>القسم</translation>
    </message>
    <message>
        <source>Where its tickets go, such as Grill. Blank is the main kitchen.</source>
        <translation>وجهة تذاكره، مثل المشويات. الفراغ يعني المطبخ الرئيسي.</translation>
    </message>
    <message>
        <source>Allergens</source>
        <translation>مسببات الحساسية</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>مفصولة بفواصل</translation>
    </message>
    <message>
        <source>Count the portions left</source>
        <translation>عدّ الحصص المتبقية</translation>
    </message>
    <message>
        <source>Portions left</source>
        <translation>الحصص المتبقية</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>المخزون</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>المتبقي</translation>
    </message>
    <message>
        <source>A day starts with</source>
        <translation>مخزون بداية اليوم</translation>
    </message>
    <message>
        <source>The stock becomes this when the business day begins.</source>
        <translation>يصبح المخزون بهذا القدر عند بدء يوم العمل.</translation>
    </message>
    <message>
        <source>Give the dish a name.</source>
        <translation>أدخل اسمًا للطبق.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishField</name>
    <message>
        <source>2 margherita, no basil</source>
        <translation>2 مارغريتا، بلا ريحان</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>لا يوجد خيار كهذا.</translation>
    </message>
    <message>
        <source>No dish on this menu has those words.</source>
        <translation>لا طبق في قائمة الطعام بهذه الكلمات.</translation>
    </message>
    <message>
        <source>As last time</source>
        <translation>مثل المرة السابقة</translation>
    </message>
    <message>
        <source>Some are off the menu</source>
        <translation>بعضها خارج قائمة الطعام</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفد</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>No more</source>
        <translation>لا مزيد</translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <comment>a dish, and a group of its options</comment>
        <translation>%1: %2؟</translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation>نفد %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: only %n left.</source>
        <translation>
            <numerusform>%1: بقي %Ln فقط.</numerusform>
            <numerusform>%1: بقي %Ln فقط.</numerusform>
            <numerusform>%1: بقي %Ln فقط.</numerusform>
            <numerusform>%1: بقي %Ln فقط.</numerusform>
            <numerusform>%1: بقي %Ln فقط.</numerusform>
            <numerusform>%1: بقي %Ln فقط.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DishGrid</name>
    <message>
        <source>Sold out</source>
        <translation>نفد</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
    <message>
        <source>No dish matches</source>
        <translation>لا طبق مطابق</translation>
    </message>
    <message>
        <source>Type a part of its name. Dishes are added in the Restaurant view.</source>
        <translation>اكتب جزءًا من اسمه. تُضاف الأطباق في شاشة المطعم.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DispatchView</name>
    <message>
        <source>Undo the last override</source>
        <translation>التراجع عن آخر قرار يدوي</translation>
    </message>
    <message>
        <source>Go to the orders</source>
        <translation>الانتقال إلى الطلبات</translation>
    </message>
    <message>
        <source>Go to the couriers</source>
        <translation>الانتقال إلى المندوبين</translation>
    </message>
    <message>
        <source>Go to the next pane</source>
        <translation>الانتقال إلى الجزء التالي</translation>
    </message>
    <message>
        <source>Go to the previous pane</source>
        <translation>الانتقال إلى الجزء السابق</translation>
    </message>
    <message>
        <source>Show the next tab below the map</source>
        <translation>عرض التبويب التالي أسفل الخريطة</translation>
    </message>
    <message>
        <source>Filter the orders or the couriers</source>
        <translation>تصفية الطلبات أو المندوبين</translation>
    </message>
    <message>
        <source>Select the listed orders</source>
        <translation>تحديد الطلبات المعروضة</translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation>بدء وردية مندوب</translation>
    </message>
    <message>
        <source>Automatic dispatch…</source>
        <translation>التوزيع التلقائي…</translation>
    </message>
    <message>
        <source>Set automatic dispatch on, to suggest only, or off (Ctrl+D)</source>
        <translation>تشغيل التوزيع التلقائي أو قصره على الاقتراح أو إيقافه (Ctrl+D)</translation>
    </message>
    <message>
        <source>Review the planner&apos;s suggestions</source>
        <translation>مراجعة اقتراحات المخطِّط</translation>
    </message>
    <message>
        <source>Approve all suggestions</source>
        <translation>اعتماد كل الاقتراحات</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>اعتماد</translation>
    </message>
    <message>
        <source>Approve the planner&apos;s suggestion</source>
        <translation>اعتماد اقتراح المخطِّط</translation>
    </message>
    <message>
        <source>Suggestions %1</source>
        <translation>الاقتراحات %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>الاقتراحات</translation>
    </message>
    <message>
        <source>The past cannot be changed. Go back to live first.</source>
        <translation>لا يمكن تغيير الماضي. عد إلى الوضع المباشر أولًا.</translation>
    </message>
    <message>
        <source>That no longer applies.</source>
        <translation>لم يعد ذلك ينطبق.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DoorEditor</name>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>The address has no place yet</source>
        <translation>لم يُحدد مكان العنوان بعد</translation>
    </message>
    <message>
        <source>Take a suggestion, or drop a pin.</source>
        <translation>اختر اقتراحًا، أو ضع دبوسًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DrillBar</name>
    <message>
        <source>End all drills</source>
        <translation>إنهاء كل التمارين</translation>
    </message>
    <message>
        <source>End</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Start a drill…</source>
        <translation>بدء تمرين…</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>مطر</translation>
    </message>
    <message>
        <source>A stadium empties</source>
        <translation>خروج جمهور ملعب</translation>
    </message>
    <message>
        <source>A kitchen goes dark</source>
        <translation>توقف مطبخ</translation>
    </message>
    <message>
        <source>A bridge is closed</source>
        <translation>إغلاق جسر</translation>
    </message>
    <message>
        <source>A fifth of the fleet loses signal</source>
        <translation>خُمس الأسطول يفقد الإشارة</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>طريق</translation>
    </message>
    <message>
        <source>It has begun to pour. Riding slows, more people order, and some couriers will stop.</source>
        <translation>بدأ المطر يهطل بغزارة. يتباطأ السير وتزيد الطلبات، وسيتوقف بعض المندوبين.</translation>
    </message>
    <message>
        <source>A crowd is leaving the stadium, and it is hungry.</source>
        <translation>جمهور يغادر الملعب، وهو جائع.</translation>
    </message>
    <message>
        <source>A crowd is leaving the stadium in %1, and it is hungry.</source>
        <translation>جمهور يغادر الملعب في %1، وهو جائع.</translation>
    </message>
    <message>
        <source>%1 has stopped cooking, and has told nobody.</source>
        <translation>توقف %1 عن الطهي ولم يخبر أحدًا.</translation>
    </message>
    <message>
        <source>%1 is closed. Couriers will find out at the barrier.</source>
        <translation>أُغلق %1. سيكتشف المندوبون ذلك عند الحاجز.</translation>
    </message>
    <message>
        <source>A phone network is down. Its couriers ride on to their next stops, and wait.</source>
        <translation>تعطلت شبكة هاتف. يواصل مندوبوها السير إلى محطاتهم التالية ثم ينتظرون.</translation>
    </message>
    <message>
        <source>End drill: %1</source>
        <translation>إنهاء التمرين: %1</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation>تمرين: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1، حتى %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::DutyPage</name>
    <message>
        <source>Shifts</source>
        <translation>الورديات</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>ابحث عن مندوب</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>منذ</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>حتى</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>مدة العمل</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>الاستراحات</translation>
    </message>
    <message>
        <source>Next shift</source>
        <translation>الوردية التالية</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>لا مندوبين بعد</translation>
    </message>
    <message>
        <source>Add them under Manage, and sign them on here.</source>
        <translation>أضفهم من «الإدارة»، وابدأ وردياتهم هنا.</translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation>بدء الوردية</translation>
    </message>
    <message>
        <source>Sign the chosen courier on…</source>
        <translation>بدء وردية المندوب المحدد…</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>استراحة</translation>
    </message>
    <message>
        <source>Give the chosen courier a break…</source>
        <translation>منح المندوب المحدد استراحة…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>End the chosen courier&apos;s break</source>
        <translation>إنهاء استراحة المندوب المحدد</translation>
    </message>
    <message>
        <source>%1 is back at work.</source>
        <translation>عاد %1 إلى العمل.</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>إنهاء الوردية</translation>
    </message>
    <message>
        <source>Sign the chosen courier off…</source>
        <translation>إنهاء وردية المندوب المحدد…</translation>
    </message>
    <message>
        <source>Plan a shift</source>
        <translation>تخطيط وردية</translation>
    </message>
    <message>
        <source>Plan the chosen courier&apos;s shift…</source>
        <translation>تخطيط وردية المندوب المحدد…</translation>
    </message>
    <message numerus="yes">
        <source>%n on shift</source>
        <translation>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
            <numerusform>%Ln في الوردية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on a break</source>
        <translation>
            <numerusform>%Ln في استراحة</numerusform>
            <numerusform>%Ln في استراحة</numerusform>
            <numerusform>%Ln في استراحة</numerusform>
            <numerusform>%Ln في استراحة</numerusform>
            <numerusform>%Ln في استراحة</numerusform>
            <numerusform>%Ln في استراحة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n off shift</source>
        <translation>
            <numerusform>%Ln خارج الوردية</numerusform>
            <numerusform>%Ln خارج الوردية</numerusform>
            <numerusform>%Ln خارج الوردية</numerusform>
            <numerusform>%Ln خارج الوردية</numerusform>
            <numerusform>%Ln خارج الوردية</numerusform>
            <numerusform>%Ln خارج الوردية</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign %1 off?</source>
        <translation>هل تريد إنهاء وردية %1؟</translation>
    </message>
    <message>
        <source>Orders that they have not picked up go back to the planner. Those in their bag stay theirs to deliver.</source>
        <translation>تعود الطلبات التي لم يستلمها إلى المخطِّط. ويبقى عليه توصيل ما في حقيبته.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EateryDialog</name>
    <message>
        <source>Add restaurants from the map</source>
        <translation>إضافة مطاعم من الخريطة</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>This city has no street map with eateries on it. Choose a map of your area, or add restaurants by hand or from a spreadsheet.</source>
        <translation>ليس لهذه المدينة خريطة شوارع عليها مطاعم. اختر خريطة لمنطقتك، أو أضف المطاعم يدويًا أو من جدول بيانات.</translation>
    </message>
    <message>
        <source>Each comes with the address, phone and opening hours that the map has for it. Those that you have already are left out.</source>
        <translation>يأتي كل مطعم بعنوانه وهاتفه وساعات عمله كما في الخريطة. تُستبعد المطاعم الموجودة لديك.</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>استُبعد %1. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EateryList</name>
    <message>
        <source>No such eatery on the map</source>
        <translation>لا مطعم كهذا على الخريطة</translation>
    </message>
    <message>
        <source>One that the map lacks can be added by hand.</source>
        <translation>يمكن إضافة ما ليس على الخريطة يدويًا.</translation>
    </message>
    <message>
        <source>None given, so always open</source>
        <translation>غير محددة، فهو مفتوح دائمًا</translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation>غير مفهومة: %1</translation>
    </message>
    <message>
        <source>Search by name, street or cuisine; Enter ticks the first</source>
        <translation>ابحث بالاسم أو الشارع أو نوع المطبخ؛ يحدد Enter أول نتيجة</translation>
    </message>
    <message>
        <source>Search the eateries</source>
        <translation>البحث في المطاعم</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>Tick all listed</source>
        <translation>تحديد كل المعروض</translation>
    </message>
    <message>
        <source>Untick all listed</source>
        <translation>إلغاء تحديد المعروض</translation>
    </message>
    <message>
        <source>Hours understood: %1 of the %2 that have them</source>
        <translation>ساعات العمل المفهومة: %1 من %2 لها ساعات</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>المحدد %1 من %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::EndField</name>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>دقيقة</translation>
    </message>
    <message>
        <source>mins</source>
        <translation>دقائق</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>ساعة</translation>
    </message>
    <message>
        <source>days</source>
        <translation>يوم</translation>
    </message>
    <message>
        <source>hours</source>
        <comment>another form that may be typed</comment>
        <translation>ساعات</translation>
    </message>
    <message>
        <source>days</source>
        <comment>another form that may be typed</comment>
        <translation>أيام</translation>
    </message>
    <message>
        <source>At %1, in %2.</source>
        <translation>عند %1، بعد %2.</translation>
    </message>
    <message>
        <source>Such as 45 min, 2 h or 21:30.</source>
        <translation>مثل 45 د أو 2 س أو 21:30.</translation>
    </message>
    <message>
        <source>Type a span or a time, such as 45 min, 2 h or 21:30.</source>
        <translation>اكتب مدة أو وقتًا، مثل 45 د أو 2 س أو 21:30.</translation>
    </message>
    <message>
        <source>It must end in the next 30 days.</source>
        <translation>يجب أن ينتهي خلال 30 يومًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Errands</name>
    <message>
        <source>%1 has been told.</source>
        <translation>تم إبلاغ %1.</translation>
    </message>
    <message>
        <source>%1 has taken the food back.</source>
        <translation>أرجع %1 الطعام.</translation>
    </message>
    <message>
        <source>%1 has the load.</source>
        <translation>الحمولة الآن مع %1.</translation>
    </message>
    <message>
        <source>Accepted the offer for %1.</source>
        <translation>تم قبول العرض نيابة عن %1.</translation>
    </message>
    <message>
        <source>Declined the offer for %1.</source>
        <translation>تم رفض العرض نيابة عن %1.</translation>
    </message>
    <message>
        <source>%1 is no longer paused.</source>
        <translation>انتهى إيقاف %1.</translation>
    </message>
    <message>
        <source>There are no couriers yet. Add or import them under Manage.</source>
        <translation>لا مندوبين بعد. أضفهم أو استوردهم من «الإدارة».</translation>
    </message>
    <message>
        <source>Everybody is on shift already.</source>
        <translation>الجميع في الوردية بالفعل.</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>إيقاف %1 مؤقتًا</translation>
    </message>
    <message>
        <source>Pause orders</source>
        <translation>إيقاف الطلبات مؤقتًا</translation>
    </message>
    <message>
        <source>For</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Orders already placed go on.</source>
        <translation>تستمر الطلبات المسجلة من قبل.</translation>
    </message>
    <message>
        <source>%1 is here</source>
        <translation>مكان %1 هنا</translation>
    </message>
    <message>
        <source>Moved %1.</source>
        <translation>تم نقل %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ExportDialog</name>
    <message>
        <source>Save as…</source>
        <translation>حفظ باسم…</translation>
    </message>
    <message>
        <source>An Excel workbook or a CSV file, with customers&apos; names, phones and addresses. Erasing a customer later does not reach it.</source>
        <translation>مصنف Excel أو ملف CSV فيه أسماء العملاء وهواتفهم وعناوينهم. محو عميل لاحقًا لا يشمل هذا الملف.</translation>
    </message>
    <message>
        <source>An Excel workbook or a CSV file. You can edit it and import it again: what you changed is updated, and nothing is added twice.</source>
        <translation>مصنف Excel أو ملف CSV. يمكنك تعديله واستيراده مجددًا: يُحدَّث ما غيّرته، ولا يُضاف شيء مرتين.</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>All restaurants</source>
        <translation>كل المطاعم</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>وقت الطلب</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>In the last 7 days</source>
        <translation>في آخر 7 أيام</translation>
    </message>
    <message>
        <source>In the last 31 days</source>
        <translation>في آخر 31 يومًا</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>في أي وقت</translation>
    </message>
    <message>
        <source>Rows so far: %L1</source>
        <translation>الصفوف حتى الآن: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n row(s) to %1.</source>
        <translation>
            <numerusform>تم حفظ %Ln صف في %1.</numerusform>
            <numerusform>تم حفظ صف واحد في %1.</numerusform>
            <numerusform>تم حفظ صفين في %1.</numerusform>
            <numerusform>تم حفظ %Ln صفوف في %1.</numerusform>
            <numerusform>تم حفظ %Ln صفًا في %1.</numerusform>
            <numerusform>تم حفظ %Ln صف في %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FigureList</name>
    <message>
        <source>Nothing to show</source>
        <translation>لا شيء للعرض</translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation>لا شيء في هذه الفترة.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Figures</name>
    <message>
        <source>The city&apos;s figures</source>
        <translation>أرقام المدينة</translation>
    </message>
    <message>
        <source>The time to the door, the share cancelled and the orders a trip are of the orders placed in the last hour.</source>
        <translation>الزمن حتى الباب ونسبة الإلغاء والطلبات لكل رحلة محسوبة لطلبات الساعة الأخيرة.</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>الطلبات الجارية</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>للمتابعة</translation>
    </message>
    <message>
        <source>To the door</source>
        <translation>حتى الباب</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>الملغاة</translation>
    </message>
    <message>
        <source>Orders a trip</source>
        <translation>طلبات لكل رحلة</translation>
    </message>
    <message>
        <source>To be told</source>
        <translation>ينتظر الإبلاغ</translation>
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
        <translation>مسح التصفية</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>اليوم الأول</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>اليوم الأخير</translation>
    </message>
    <message>
        <source>All hours</source>
        <translation>كل الساعات</translation>
    </message>
    <message>
        <source>Hours of the day</source>
        <translation>ساعات اليوم</translation>
    </message>
    <message>
        <source>Zone of the drop-off</source>
        <translation>منطقة التسليم</translation>
    </message>
    <message>
        <source>All restaurants</source>
        <translation>كل المطاعم</translation>
    </message>
    <message>
        <source>All couriers</source>
        <translation>كل المندوبين</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>All zones</source>
        <translation>كل المناطق</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FleetPage</name>
    <message>
        <source>%1 Filter</source>
        <translation>تصفية %1</translation>
    </message>
    <message>
        <source>%1 Next page</source>
        <translation>الصفحة التالية %1</translation>
    </message>
    <message>
        <source>That does not apply to this row.</source>
        <translation>لا ينطبق ذلك على هذا الصف.</translation>
    </message>
    <message>
        <source>Choose a row, and press %1.</source>
        <translation>اختر صفًا واضغط %1.</translation>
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
        <translation>الورديات</translation>
    </message>
    <message>
        <source>Planned shifts</source>
        <translation>الورديات المخططة</translation>
    </message>
    <message>
        <source>Past shifts</source>
        <translation>الورديات السابقة</translation>
    </message>
    <message>
        <source>Pool and bonuses</source>
        <translation>القائمة المفتوحة والمكافآت</translation>
    </message>
    <message>
        <source>Pay and cash</source>
        <translation>الأجور والنقد</translation>
    </message>
    <message>
        <source>Settlements</source>
        <translation>التسويات</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>المركبات</translation>
    </message>
    <message>
        <source>Dedicated couriers</source>
        <translation>المندوبون المخصصون</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>ملفات المندوبين</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>المحطات</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FloorEditor</name>
    <message>
        <source>Areas</source>
        <translation>القاعات</translation>
    </message>
    <message>
        <source>Rename area</source>
        <translation>إعادة تسمية القاعة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation>حفظ المخطط</translation>
    </message>
    <message>
        <source>Add area</source>
        <translation>إضافة قاعة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>المقاعد</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>الشكل</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>مربعة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>مستديرة</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>القاعة</translation>
    </message>
    <message>
        <source>Add table</source>
        <translation>إضافة طاولة</translation>
    </message>
    <message>
        <source>Remove table</source>
        <translation>إزالة الطاولة</translation>
    </message>
    <message>
        <source>Drag a table to move it, and its corner to resize it. A new table is like the chosen one.

The arrows choose a table, Ctrl with an arrow moves it, and Shift with an arrow resizes it. Insert adds one, and Delete removes it.</source>
        <translation>اسحب الطاولة لنقلها، واسحب زاويتها لتغيير حجمها. تأتي الطاولة الجديدة مثل المحددة.

تختار الأسهم طاولة، وينقلها Ctrl مع سهم، ويغيّر حجمها Shift مع سهم. يضيف Insert طاولة، ويزيلها Delete.</translation>
    </message>
    <message>
        <source>Main room</source>
        <translation>القاعة الرئيسية</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>بلا اسم</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%Ln طاولة</numerusform>
            <numerusform>طاولة واحدة</numerusform>
            <numerusform>طاولتان</numerusform>
            <numerusform>%Ln طاولات</numerusform>
            <numerusform>%Ln طاولة</numerusform>
            <numerusform>%Ln طاولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln مقعد</numerusform>
            <numerusform>مقعد واحد</numerusform>
            <numerusform>مقعدان</numerusform>
            <numerusform>%Ln مقاعد</numerusform>
            <numerusform>%Ln مقعدًا</numerusform>
            <numerusform>%Ln مقعد</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>تجاهل التغييرات</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>العودة إلى الصالة</translation>
    </message>
    <message>
        <source>Such as Terrace or Upstairs.</source>
        <translation>مثل الشرفة أو الطابق العلوي.</translation>
    </message>
    <message>
        <source>Give the area a name.</source>
        <translation>أدخل اسمًا للقاعة.</translation>
    </message>
    <message>
        <source>Another area has that name.</source>
        <translation>هذا الاسم لقاعة أخرى.</translation>
    </message>
    <message>
        <source>Discard the changes to the plan?</source>
        <translation>هل تريد تجاهل تغييرات المخطط؟</translation>
    </message>
    <message>
        <source>It goes back to how it was last saved.</source>
        <translation>يعود إلى ما كان عليه عند آخر حفظ.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>The floor plan is saved.</source>
        <translation>تم حفظ مخطط الصالة.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FloorPlan</name>
    <message>
        <source>Floor plan</source>
        <translation>مخطط الصالة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::GroundsRow</name>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>أضف ملاحظة</translation>
    </message>
    <message>
        <source>Reason (Alt+← →)</source>
        <translation>السبب (Alt+← →)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HeadlineRow</name>
    <message>
        <source>Headline figures</source>
        <translation>الأرقام الرئيسية</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HolidayDialog</name>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>اليوم الأول</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>اليوم الأخير</translation>
    </message>
    <message>
        <source>Every year on these dates</source>
        <translation>كل سنة في هذه التواريخ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ساعات الفتح</translation>
    </message>
    <message>
        <source>Such as 12:00-16:00. Leave it blank to stay closed.</source>
        <translation>مثل ‎12:00-16:00. اتركه فارغًا ليبقى مغلقًا.</translation>
    </message>
    <message>
        <source>Closed all day</source>
        <translation>مغلق طوال اليوم</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HoursField</name>
    <message>
        <source>Opening hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>The city has no holidays yet. List them in its settings.</source>
        <translation>لا عطلات للمدينة بعد. أدرجها في إعداداتها.</translation>
    </message>
    <message>
        <source>Not understood, so orders are taken at any time. %1</source>
        <translation>غير مفهومة، لذا تُستقبل الطلبات في أي وقت. %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::HoursPage</name>
    <message>
        <source>Hours and holidays</source>
        <translation>ساعات العمل والعطلات</translation>
    </message>
    <message>
        <source>Find a holiday</source>
        <translation>ابحث عن عطلة</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>العطلة</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>الأيام</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ساعات الفتح</translation>
    </message>
    <message>
        <source>Save the week</source>
        <translation>حفظ الأسبوع</translation>
    </message>
    <message>
        <source>Add holiday</source>
        <translation>إضافة عطلة</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>No holidays of its own</source>
        <translation>لا عطلات خاصة به</translation>
    </message>
    <message>
        <source>Add the days on which it is closed, or open at other times than usual.</source>
        <translation>أضف الأيام التي يُغلق فيها، أو يفتح في غير أوقاته المعتادة.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1, every year</source>
        <translation>%1، كل سنة</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>Saved. With no hours, it is always open.</source>
        <translation>تم الحفظ. دون ساعات عمل، يبقى مفتوحًا دائمًا.</translation>
    </message>
    <message>
        <source>The hours are saved.</source>
        <translation>تم حفظ ساعات العمل.</translation>
    </message>
    <message>
        <source>Edit the holiday</source>
        <translation>تعديل العطلة</translation>
    </message>
    <message>
        <source>Add a holiday</source>
        <translation>إضافة عطلة</translation>
    </message>
    <message>
        <source>Remove the holiday?</source>
        <translation>هل تريد إزالة العطلة؟</translation>
    </message>
    <message>
        <source>The usual hours apply on %1.</source>
        <translation>تسري الساعات المعتادة في %1.</translation>
    </message>
    <message>
        <source>Remove holiday</source>
        <translation>إزالة العطلة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ImportDialog</name>
    <message>
        <source>Drop a CSV or Excel file here</source>
        <translation>أفلت ملف CSV أو Excel هنا</translation>
    </message>
    <message>
        <source>You see its rows as Tiffin understands them before anything changes. Up to %1 MB and %L2 rows.</source>
        <translation>ترى صفوفه كما يفهمها Tiffin قبل أن يتغير شيء. الحد الأقصى %1 ميغابايت و%L2 صف.</translation>
    </message>
    <message>
        <source>As each row says</source>
        <translation>كما في كل صف</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>اختيار ملف…</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>اختيار ملف آخر…</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>إعادة القراءة</translation>
    </message>
    <message>
        <source>After you have corrected the file and saved it</source>
        <translation>بعد تصحيح الملف وحفظه</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>الورقة</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>The file is not Unicode. If its letters come out wrong, choose another encoding.</source>
        <translation>الملف ليس بترميز Unicode. إن ظهرت حروفه خاطئة فاختر ترميزًا آخر.</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Save a template…</source>
        <translation>حفظ قالب…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Saved %1. Fill it in, and then choose it here.</source>
        <translation>تم حفظ %1. املأه ثم اختره هنا.</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>الورقة: %1</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>جارٍ فحص الصفوف…</translation>
    </message>
    <message>
        <source>Rows with errors: %L1 of %L2. Nothing is imported until all are corrected.</source>
        <translation>صفوف بها أخطاء: %L1 من %L2. لن يُستورد شيء حتى تُصحح كلها.</translation>
    </message>
    <message>
        <source>Nothing to import: it is all there already.</source>
        <translation>لا شيء للاستيراد: كله موجود بالفعل.</translation>
    </message>
    <message>
        <source>Nothing to import.</source>
        <translation>لا شيء للاستيراد.</translation>
    </message>
    <message>
        <source>After this import: %1.</source>
        <translation>بعد هذا الاستيراد: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>جارٍ الاستيراد…</translation>
    </message>
    <message>
        <source>Imported: %1.</source>
        <translation>تم الاستيراد: %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::InsightsView</name>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>التقارير</translation>
    </message>
    <message>
        <source>Delivery times</source>
        <translation>أزمنة التوصيل</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>الأطوار</translation>
    </message>
    <message>
        <source>Trips and offers</source>
        <translation>الرحلات والعروض</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>التقديرات</translation>
    </message>
    <message>
        <source>Sales and service</source>
        <translation>المبيعات والخدمة</translation>
    </message>
    <message>
        <source>By restaurant</source>
        <translation>حسب المطعم</translation>
    </message>
    <message>
        <source>By courier</source>
        <translation>حسب المندوب</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>القرارات اليدوية</translation>
    </message>
    <message>
        <source>Export this report…</source>
        <translation>تصدير هذا التقرير…</translation>
    </message>
    <message>
        <source>Filter this report</source>
        <translation>تصفية هذا التقرير</translation>
    </message>
    <message>
        <source>Refresh this report</source>
        <translation>تحديث هذا التقرير</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Inspector</name>
    <message>
        <source>The selection</source>
        <translation>التحديد</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>لا شيء محدد</translation>
    </message>
    <message>
        <source>Pick an order, a courier or a decision to see why things are as they are. Drag an order onto a courier to step in.</source>
        <translation>اختر طلبًا أو مندوبًا أو قرارًا لتعرف سبب ما يجري. اسحب طلبًا إلى مندوب للتدخل.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ItemSplitDialog</name>
    <message>
        <source>Split by item</source>
        <translation>تقسيم حسب الصنف</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>تقسيم</translation>
    </message>
    <message>
        <source>By seat</source>
        <translation>حسب المقعد</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Payers</source>
        <translation>الدافعون</translation>
    </message>
    <message>
        <source>Tap under whoever pays for a dish, or under several to share it. Tap again for more portions.</source>
        <translation>انقر تحت من يدفع ثمن الطبق، أو تحت عدة أشخاص لتقاسمه. انقر مجددًا لزيادة الحصص.</translation>
    </message>
    <message>
        <source>Dishes, at the menu&apos;s prices</source>
        <translation>الأطباق بأسعار قائمة الطعام</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>المقعد %1</translation>
    </message>
    <message>
        <source>Payer %1</source>
        <translation>الدافع %1</translation>
    </message>
    <message>
        <source>%1 for payer %2</source>
        <translation>%1 للدافع %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>جارٍ العمل…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::KitchenView</name>
    <message>
        <source>There is no ticket to print.</source>
        <translation>لا تذكرة للطباعة.</translation>
    </message>
    <message>
        <source>Sold out…</source>
        <translation>الأطباق النافدة…</translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation>استئناف استقبال الطلبات</translation>
    </message>
    <message>
        <source>Take no new orders for 30 minutes</source>
        <translation>إيقاف الطلبات الجديدة لمدة 30 دقيقة</translation>
    </message>
    <message>
        <source>No dish is made here.</source>
        <translation>لا يُحضَّر أي طبق هنا.</translation>
    </message>
    <message>
        <source>Tick what has run out</source>
        <translation>حدد ما نفد</translation>
    </message>
    <message>
        <source>%1 is sold out until tomorrow. Its tickets stay until a manager voids them.</source>
        <translation>نفد %1 حتى الغد. تبقى تذاكره إلى أن يشطبها مدير.</translation>
    </message>
    <message>
        <source>%1 is on sale again.</source>
        <translation>عاد %1 إلى البيع.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>استدعاء</translation>
    </message>
    <message>
        <source>Start the next ticket</source>
        <translation>بدء التذكرة التالية</translation>
    </message>
    <message>
        <source>Next station</source>
        <translation>القسم التالي</translation>
    </message>
    <message>
        <source>More of the side list</source>
        <translation>المزيد من القائمة الجانبية</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>المنجز</translation>
    </message>
    <message>
        <source>Mute the kitchen</source>
        <translation>كتم صوت المطبخ</translation>
    </message>
    <message>
        <source>Kitchen in full screen</source>
        <translation>المطبخ بملء الشاشة</translation>
    </message>
    <message>
        <source>Start this screen at login</source>
        <translation>تشغيل هذه الشاشة عند الدخول إلى الحاسوب</translation>
    </message>
    <message>
        <source>Print the chosen ticket</source>
        <translation>طباعة التذكرة المحددة</translation>
    </message>
    <message>
        <source>Save the chosen ticket as PDF…</source>
        <translation>حفظ التذكرة المحددة بصيغة PDF…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation>متوقف حتى %1</translation>
    </message>
    <message>
        <source>Showing what is done</source>
        <translation>يُعرض المنجز</translation>
    </message>
    <message>
        <source>%1 to do</source>
        <translation>للتحضير %1</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>المعلّق %1</translation>
    </message>
    <message>
        <source>Nothing to recall</source>
        <translation>لا شيء للاستدعاء</translation>
    </message>
    <message>
        <source>What is bumped stays here until its food has left. Tap Done to go back.</source>
        <translation>يبقى ما أُنجز هنا حتى يخرج طعامه. انقر «المنجز» للرجوع.</translation>
    </message>
    <message>
        <source>Nothing to pack</source>
        <translation>لا شيء للتغليف</translation>
    </message>
    <message>
        <source>Orders and tables gather here as the stations cook them.</source>
        <translation>تتجمع الطلبات والطاولات هنا أثناء تحضيرها في الأقسام.</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>لا شيء ينتظر</translation>
    </message>
    <message>
        <source>An order appears here once it is accepted, and a table&apos;s dishes once they are sent.</source>
        <translation>يظهر الطلب هنا بعد قبوله، وتظهر أطباق الطاولة بعد إرسالها.</translation>
    </message>
    <message>
        <source>Expo</source>
        <translation>التجهيز</translation>
    </message>
    <message>
        <source>All stations</source>
        <translation>كل الأقسام</translation>
    </message>
    <message>
        <source>This screen now starts at login. Have the computer log in by itself, too.</source>
        <translation>تعمل هذه الشاشة الآن عند الدخول إلى الحاسوب. اضبطه أيضًا على الدخول التلقائي.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LanguageChoice</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>لغة النظام</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LayerLegend</name>
    <message>
        <source>Legend of the layers</source>
        <translation>مفتاح الطبقات</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LegStrip</name>
    <message>
        <source>The order&apos;s steps against its promise</source>
        <translation>خطوات الطلب مقارنة بموعده</translation>
    </message>
    <message>
        <source>Promised %1</source>
        <translation>الموعد %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LineDialog</name>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>المقعد</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Contains %1.</source>
        <translation>يحتوي على %1.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>الكمية</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Choose at least %1.</source>
        <translation>اختر %1 على الأقل.</translation>
    </message>
    <message>
        <source>Choose no more than %1.</source>
        <translation>اختر %1 على الأكثر.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::LinkDialog</name>
    <message>
        <source>Tracking link</source>
        <translation>رابط التتبع</translation>
    </message>
    <message>
        <source>Fetching the link…</source>
        <translation>جارٍ جلب الرابط…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>This workspace is not shared yet, so a customer&apos;s phone cannot reach it. An administrator can share it in the Manage view, under Sharing.</source>
        <translation>لم تتم مشاركة مساحة العمل هذه بعد، فلا يصل إليها هاتف العميل. يمكن لمسؤول مشاركتها من «المشاركة» في شاشة الإدارة.</translation>
    </message>
    <message>
        <source>Tracking link for %1</source>
        <translation>رابط تتبع %1</translation>
    </message>
    <message>
        <source>Send it to %1 and to nobody else: it shows where the order is going, and its delivery PIN.</source>
        <translation>أرسله إلى %1 دون غيره، فهو يعرض وجهة الطلب ورمز تسليمه.</translation>
    </message>
    <message>
        <source>Follow your order %1 from %2: %3</source>
        <translation>تتبّع طلبك %1 من %2: %3</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>نسخ الرابط</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>تم نسخ الرابط.</translation>
    </message>
    <message>
        <source>Text message</source>
        <translation>رسالة نصية</translation>
    </message>
    <message>
        <source>WhatsApp</source>
        <translation>واتساب</translation>
    </message>
    <message>
        <source>No app on this machine opens that kind of message. Copy the link instead.</source>
        <translation>لا تطبيق على هذا الجهاز يفتح هذا النوع من الرسائل. انسخ الرابط بدلًا من ذلك.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ListPanel</name>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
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
        <translation>الحسابات</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>خطافات الويب</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>الانتقال إلى %1</translation>
    </message>
    <message>
        <source>Detach this view, or bring it back</source>
        <translation>فصل هذه الشاشة أو إعادتها</translation>
    </message>
    <message>
        <source>Find anything…</source>
        <translation>بحث شامل…</translation>
    </message>
    <message>
        <source>New order…</source>
        <translation>طلب جديد…</translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation>التبديل بين الداكن والفاتح</translation>
    </message>
    <message>
        <source>Online map…</source>
        <translation>الخريطة عبر الإنترنت…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>About Tiffin…</source>
        <translation>حول Tiffin…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>View</source>
        <translation>الشاشة</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>لوحة التحكم</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>مساحة العمل</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>استكشاف</translation>
    </message>
    <message>
        <source>Leaderboards</source>
        <translation>لوحات الصدارة</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>تمرين</translation>
    </message>
    <message>
        <source>Insights is not rewound. It shows the whole record, up to now.</source>
        <translation>لا يشمل الرجوع بالزمن التحليلات. فهي تعرض السجل كله حتى الآن.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ManageView</name>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>المندوبون</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>العملاء</translation>
    </message>
    <message>
        <source>Order files</source>
        <translation>ملفات الطلبات</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Nightly check</source>
        <translation>الفحص الليلي</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapChooser</name>
    <message>
        <source>Maps are free from OpenStreetMap. Download your region&apos;s .osm.pbf file from %1, or just your city&apos;s from %2. Tiffin keeps the part that you choose, so the file can be deleted afterwards.</source>
        <translation>الخرائط مجانية من OpenStreetMap. نزّل ملف ‎.osm.pbf لإقليمك من %1، أو لمدينتك وحدها من %2. يحتفظ Tiffin بالجزء الذي تختاره، فيمكن حذف الملف بعد ذلك.</translation>
    </message>
    <message>
        <source>OpenStreetMap extracts (*.pbf *.osm *.gz *.bz2 *.xml)</source>
        <translation>مقتطفات OpenStreetMap (*.pbf *.osm *.gz *.bz2 *.xml)</translation>
    </message>
    <message>
        <source>Map file</source>
        <translation>ملف الخريطة</translation>
    </message>
    <message>
        <source>Choose the map&apos;s file.</source>
        <translation>اختر ملف الخريطة.</translation>
    </message>
    <message>
        <source>This file covers a region. Choose your town below.</source>
        <translation>يغطي هذا الملف إقليمًا. اختر مدينتك أدناه.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapDialog</name>
    <message>
        <source>Add a street map</source>
        <translation>إضافة خريطة شوارع</translation>
    </message>
    <message>
        <source>Replace the street map</source>
        <translation>استبدال خريطة الشوارع</translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation>استخدام هذه الخريطة</translation>
    </message>
    <message>
        <source>Orders, restaurants and couriers stay as they are, and work goes on meanwhile.</source>
        <translation>تبقى الطلبات والمطاعم والمندوبون كما هم، ويستمر العمل في هذه الأثناء.</translation>
    </message>
    <message>
        <source>%1 Choose a wider area, or confirm again to use it anyway.</source>
        <translation>%1 اختر ناحية أوسع، أو أكّد مرة أخرى لاستخدامها رغم ذلك.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapLayers</name>
    <message>
        <source>Layer: %1</source>
        <translation>الطبقة: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapPreview</name>
    <message>
        <source>Preview of the map</source>
        <translation>معاينة الخريطة</translation>
    </message>
    <message>
        <source>No street map</source>
        <translation>لا خريطة شوارع</translation>
    </message>
    <message>
        <source>You can add one later, from the console.</source>
        <translation>يمكنك إضافتها لاحقًا من لوحة التحكم.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapServersDialog</name>
    <message>
        <source>Online map</source>
        <translation>الخريطة عبر الإنترنت</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Nothing is fetched until you name a server. Use one whose terms allow it. Where it gives no tile, the built-in map shows.</source>
        <translation>لا يُجلب شيء حتى تحدد خادمًا. استخدم خادمًا تسمح شروطه بذلك. تظهر الخريطة المدمجة حيث لا يوفر مربعًا.</translation>
    </message>
    <message>
        <source>This build of Tiffin has no QtLocation, so it will not use them. That needs Qt 6.5 or later.</source>
        <translation>هذا الإصدار من Tiffin لا يتضمن QtLocation، فلن يستخدمها. يتطلب ذلك Qt 6.5 أو أحدث.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>مربعات الخريطة</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Such as https://tiles.example.com/{z}/{x}/{y}.png</source>
        <translation>مثل https://tiles.example.com/{z}/{x}/{y}.png</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>نسبة المصدر</translation>
    </message>
    <message>
        <source>As the server&apos;s terms word it. It shows in the map&apos;s corner.</source>
        <translation>بالصيغة التي تنص عليها شروط الخادم. تظهر في زاوية الخريطة.</translation>
    </message>
    <message>
        <source>Darken them in the dark theme</source>
        <translation>تعتيمها في المظهر الداكن</translation>
    </message>
    <message>
        <source>Address search</source>
        <translation>البحث عن العناوين</translation>
    </message>
    <message>
        <source>A Nominatim server. It is sent an address only when you choose Search online.</source>
        <translation>خادم Nominatim. لا يُرسل إليه عنوان إلا حين تختار «البحث عبر الإنترنت».</translation>
    </message>
    <message>
        <source>Say whose data it is.</source>
        <translation>اذكر صاحب البيانات.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MapView</name>
    <message>
        <source>Live map</source>
        <translation>الخريطة المباشرة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MappingPanel</name>
    <message>
        <source>Header&apos;s line</source>
        <translation>سطر العناوين</translation>
    </message>
    <message>
        <source>Header on line </source>
        <translation>العناوين في السطر </translation>
    </message>
    <message>
        <source>No header</source>
        <translation>بلا سطر عناوين</translation>
    </message>
    <message>
        <source>Columns in the file</source>
        <translation>أعمدة الملف</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>قراءة %1 على أنه</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MenuModel</name>
    <message>
        <source>Dish</source>
        <translation>الطبق</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>القسم</translation>
    </message>
    <message>
        <source>Allergens</source>
        <translation>مسببات الحساسية</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>المخزون</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>السعر</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>التوفر</translation>
    </message>
    <message>
        <source>On sale</source>
        <translation>متاح</translation>
    </message>
    <message>
        <source>None left</source>
        <translation>لم يبق شيء</translation>
    </message>
    <message>
        <source>Out today</source>
        <translation>نفد اليوم</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفد</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>%1 of %2 a day</source>
        <translation>%1 من %2 يوميًا</translation>
    </message>
    <message>
        <source>“%1” is not a price. Write it like %2.</source>
        <translation>«%1» ليس سعرًا. اكتبه هكذا: %2.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MenuPanel</name>
    <message>
        <source>Find a dish</source>
        <translation>ابحث عن طبق</translation>
    </message>
    <message>
        <source>Tap a name or a price to change it.</source>
        <translation>انقر اسمًا أو سعرًا لتغييره.</translation>
    </message>
    <message>
        <source>Tap a switch to sell a dish out.</source>
        <translation>انقر مفتاح الطبق لتسجيل نفاده.</translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation>لا أطباق بعد</translation>
    </message>
    <message>
        <source>Add or import dishes in the Menu tab to sell them.</source>
        <translation>أضف أطباقًا أو استوردها من تبويب «قائمة الطعام» لبيعها.</translation>
    </message>
    <message>
        <source>No dish matches</source>
        <translation>لا طبق مطابق</translation>
    </message>
    <message>
        <source>Try a part of its name or category.</source>
        <translation>جرّب جزءًا من اسمه أو فئته.</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MerchantsPage</name>
    <message>
        <source>Dedicated couriers</source>
        <translation>المندوبون المخصصون</translation>
    </message>
    <message>
        <source>Find a merchant or a courier</source>
        <translation>ابحث عن تاجر أو مندوب</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>التاجر</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>With the general fleet</source>
        <translation>مع الأسطول العام</translation>
    </message>
    <message>
        <source>Every courier works for every restaurant</source>
        <translation>كل المندوبين يعملون لكل المطاعم</translation>
    </message>
    <message>
        <source>Press N to give a large merchant couriers of its own.</source>
        <translation>اضغط N لتخصيص مندوبين لتاجر كبير.</translation>
    </message>
    <message>
        <source>Dedicate a courier</source>
        <translation>تخصيص مندوب</translation>
    </message>
    <message>
        <source>Dedicate a courier to a merchant…</source>
        <translation>تخصيص مندوب لتاجر…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>إلغاء التخصيص</translation>
    </message>
    <message>
        <source>Return the chosen courier to the general fleet</source>
        <translation>إعادة المندوب المحدد إلى الأسطول العام</translation>
    </message>
    <message>
        <source>%1 is back in the general fleet.</source>
        <translation>عاد %1 إلى الأسطول العام.</translation>
    </message>
    <message>
        <source>They take only their merchant&apos;s orders.</source>
        <translation>لا يأخذون إلا طلبات تاجرهم.</translation>
    </message>
    <message numerus="yes">
        <source>%n merchant(s)</source>
        <translation>
            <numerusform>%Ln تاجر</numerusform>
            <numerusform>تاجر واحد</numerusform>
            <numerusform>تاجران</numerusform>
            <numerusform>%Ln تجار</numerusform>
            <numerusform>%Ln تاجرًا</numerusform>
            <numerusform>%Ln تاجر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln مندوب</numerusform>
            <numerusform>مندوب واحد</numerusform>
            <numerusform>مندوبان</numerusform>
            <numerusform>%Ln مندوبين</numerusform>
            <numerusform>%Ln مندوبًا</numerusform>
            <numerusform>%Ln مندوب</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MessageWriter</name>
    <message>
        <source>Type a message, or choose one with ↓</source>
        <translation>اكتب رسالة، أو اختر واحدة بالمفتاح ↓</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>الرسالة</translation>
    </message>
    <message>
        <source>Usual messages</source>
        <translation>الرسائل المعتادة</translation>
    </message>
    <message>
        <source>Please call the office.</source>
        <translation>يرجى الاتصال بالمكتب.</translation>
    </message>
    <message>
        <source>Is everything all right?</source>
        <translation>هل كل شيء بخير؟</translation>
    </message>
    <message>
        <source>Please call the customer.</source>
        <translation>يرجى الاتصال بالعميل.</translation>
    </message>
    <message>
        <source>The food is ready now.</source>
        <translation>الطعام جاهز الآن.</translation>
    </message>
    <message>
        <source>The kitchen is running late. Please wait.</source>
        <translation>المطبخ متأخر. يرجى الانتظار.</translation>
    </message>
    <message>
        <source>Please check that your page is open.</source>
        <translation>يرجى التأكد من أن صفحتك مفتوحة.</translation>
    </message>
    <message>
        <source>Nothing to send yet</source>
        <translation>لا شيء للإرسال بعد</translation>
    </message>
    <message>
        <source>It stays on the courier&apos;s screen until they acknowledge it.</source>
        <translation>تبقى على شاشة المندوب حتى يؤكد اطلاعه عليها.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>To be read out</source>
        <translation>تُقرأ عليه</translation>
    </message>
    <message>
        <source>On their page</source>
        <translation>على صفحته</translation>
    </message>
    <message>
        <source>Wrote to %1.</source>
        <translation>تمت مراسلة %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeButton</name>
    <message>
        <source>Automatic dispatch</source>
        <translation>توزيع تلقائي</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>اقتراح فقط</translation>
    </message>
    <message>
        <source>Dispatch is off</source>
        <translation>التوزيع متوقف</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a mode and a zone</comment>
        <translation>%1 في %2</translation>
    </message>
    <message numerus="yes">
        <source>Not automatic in %n zone(s)</source>
        <translation>
            <numerusform>غير تلقائي في %Ln منطقة</numerusform>
            <numerusform>غير تلقائي في منطقة واحدة</numerusform>
            <numerusform>غير تلقائي في منطقتين</numerusform>
            <numerusform>غير تلقائي في %Ln مناطق</numerusform>
            <numerusform>غير تلقائي في %Ln منطقة</numerusform>
            <numerusform>غير تلقائي في %Ln منطقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, but for %n zone(s)</source>
        <translation>
            <numerusform>%1، عدا %Ln منطقة</numerusform>
            <numerusform>%1، عدا منطقة واحدة</numerusform>
            <numerusform>%1، عدا منطقتين</numerusform>
            <numerusform>%1، عدا %Ln مناطق</numerusform>
            <numerusform>%1، عدا %Ln منطقة</numerusform>
            <numerusform>%1، عدا %Ln منطقة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ModeDialog</name>
    <message>
        <source>The planner offers trips to couriers by itself.</source>
        <translation>يعرض المخطِّط الرحلات على المندوبين من تلقاء نفسه.</translation>
    </message>
    <message>
        <source>The planner&apos;s trips wait under Suggestions until a dispatcher approves them.</source>
        <translation>تنتظر رحلات المخطِّط في «الاقتراحات» حتى يعتمدها منسق.</translation>
    </message>
    <message>
        <source>Nothing is planned. An order gets a courier only when a dispatcher assigns one.</source>
        <translation>لا يُخطَّط شيء. لا يحصل الطلب على مندوب إلا حين يسنده منسق.</translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation>التوزيع التلقائي</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>تعيين</translation>
    </message>
    <message>
        <source>The whole city</source>
        <translation>المدينة كلها</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>المكان</translation>
    </message>
    <message>
        <source>An order follows the zone of its restaurant.</source>
        <translation>يتبع الطلب منطقة مطعمه.</translation>
    </message>
    <message>
        <source>As the city</source>
        <translation>مثل المدينة</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>الوضع</translation>
    </message>
    <message numerus="yes">
        <source>Still without a courier there: %n order(s). Trips already given go on.</source>
        <translation>
            <numerusform>ما زال بلا مندوب هناك: %Ln طلب. تستمر الرحلات المسندة من قبل.</numerusform>
            <numerusform>ما زال بلا مندوب هناك: طلب واحد. تستمر الرحلات المسندة من قبل.</numerusform>
            <numerusform>ما زال بلا مندوب هناك: طلبان. تستمر الرحلات المسندة من قبل.</numerusform>
            <numerusform>ما زال بلا مندوب هناك: %Ln طلبات. تستمر الرحلات المسندة من قبل.</numerusform>
            <numerusform>ما زال بلا مندوب هناك: %Ln طلبًا. تستمر الرحلات المسندة من قبل.</numerusform>
            <numerusform>ما زال بلا مندوب هناك: %Ln طلب. تستمر الرحلات المسندة من قبل.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MomentDialog</name>
    <message>
        <source>Rewind to a date and time</source>
        <translation>الرجوع إلى تاريخ ووقت</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>الرجوع بالزمن</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>On the city&apos;s clocks.</source>
        <translation>بتوقيت المدينة.</translation>
    </message>
    <message>
        <source>The clocks skipped that time.</source>
        <translation>هذا الوقت تخطاه تغيير الساعة.</translation>
    </message>
    <message>
        <source>That is still to come.</source>
        <translation>لم يحن هذا الوقت بعد.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::MoneyField</name>
    <message>
        <source>Type an amount such as %1.</source>
        <translation>اكتب مبلغًا مثل %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NameFilter</name>
    <message>
        <source>none has that name</source>
        <translation>لا أحد بهذا الاسم</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NextStep</name>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>الخطوة التالية</translation>
    </message>
    <message>
        <source>Orders need somewhere to be picked up.</source>
        <translation>تحتاج الطلبات إلى مكان تُستلم منه.</translation>
    </message>
    <message>
        <source>Add restaurants</source>
        <translation>إضافة مطاعم</translation>
    </message>
    <message>
        <source>Meals need a menu. Parcels can be ordered without one.</source>
        <translation>تحتاج الوجبات إلى قائمة طعام. أما الطرود فتُطلب بدونها.</translation>
    </message>
    <message>
        <source>Add a menu</source>
        <translation>إضافة قائمة طعام</translation>
    </message>
    <message>
        <source>Deliveries need someone to carry them.</source>
        <translation>يحتاج التوصيل إلى من يحمل الطلبات.</translation>
    </message>
    <message>
        <source>Add couriers</source>
        <translation>إضافة مندوبين</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>تجاهل</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ObstacleNotice</name>
    <message>
        <source>%1 Dispatch has stopped.</source>
        <translation>%1 توقف التوزيع.</translation>
    </message>
    <message>
        <source>%1 Dispatch waits, and then goes on by itself.</source>
        <translation>%1 ينتظر التوزيع، ثم يستمر تلقائيًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OptionGroupBox</name>
    <message>
        <source>Group, such as Size</source>
        <translation>المجموعة، مثل الحجم</translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation>إزالة هذه المجموعة</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>إضافة خيار</translation>
    </message>
    <message>
        <source>Least choices</source>
        <translation>أقل عدد للاختيارات</translation>
    </message>
    <message>
        <source>Most choices</source>
        <translation>أكبر عدد للاختيارات</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختر من</translation>
    </message>
    <message>
        <source>to</source>
        <comment>as in: choose 1 to 3</comment>
        <translation>إلى</translation>
    </message>
    <message>
        <source>“%1” is not a price. %2</source>
        <translation>«%1» ليس سعرًا. %2</translation>
    </message>
    <message>
        <source>Option, such as Large</source>
        <translation>الخيار، مثل كبير</translation>
    </message>
    <message>
        <source>Remove this option</source>
        <translation>إزالة هذا الخيار</translation>
    </message>
    <message>
        <source>Added to the price</source>
        <translation>يُضاف إلى السعر</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OptionsField</name>
    <message>
        <source>Add sizes, extras or other choices</source>
        <translation>إضافة أحجام أو إضافات أو خيارات أخرى</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderEditor</name>
    <message>
        <source>Wanted</source>
        <translation>الوقت المطلوب</translation>
    </message>
    <message>
        <source>For the kitchen and the courier</source>
        <translation>للمطبخ والمندوب</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>That is not a time yet</source>
        <translation>هذا ليس وقتًا بعد</translation>
    </message>
    <message>
        <source>Type one such as 19:30 or +45.</source>
        <translation>اكتب وقتًا مثل 19:30 أو ‎+45.</translation>
    </message>
    <message>
        <source>Nothing is changed yet</source>
        <translation>لم يتغير شيء بعد</translation>
    </message>
    <message>
        <source>Tab goes to the next field.</source>
        <translation>اضغط Tab للانتقال إلى الحقل التالي.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>تم تعديل %1.</translation>
    </message>
    <message>
        <source>It is taken from %1, and goes back to the planner.</source>
        <translation>يُسحب من %1 ويعود إلى المخطِّط.</translation>
    </message>
    <message>
        <source>%1 is told.</source>
        <translation>يتم إبلاغ %1.</translation>
    </message>
    <message>
        <source>The delivery fee stays as it was.</source>
        <translation>تبقى رسوم التوصيل كما كانت.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderForm</name>
    <message>
        <source>New order</source>
        <translation>طلب جديد</translation>
    </message>
    <message>
        <source>Accept it, and send it to the kitchen</source>
        <translation>قبوله وإرساله إلى المطبخ</translation>
    </message>
    <message>
        <source>The number finds a customer who has ordered before.</source>
        <translation>يُعرف بالرقم العميلُ الذي طلب من قبل.</translation>
    </message>
    <message>
        <source>A new customer</source>
        <translation>عميل جديد</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>لا طلبات بعد</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message>
        <source>last on %1</source>
        <translation>آخرها في %1</translation>
    </message>
    <message>
        <source>%1 from %2 is still under way</source>
        <translation>ما زال %1 من %2 جاريًا</translation>
    </message>
    <message>
        <source>There are no restaurants yet. Add one under Manage.</source>
        <translation>لا مطاعم بعد. أضف مطعمًا من «الإدارة».</translation>
    </message>
    <message>
        <source>It has no menu yet. Add one under Manage, or take this as a parcel (Alt+3).</source>
        <translation>ليست له قائمة طعام بعد. أضفها من «الإدارة»، أو سجّل هذا طردًا (Alt+3).</translation>
    </message>
    <message>
        <source>A number first is the quantity. Options and a note follow commas.</source>
        <translation>الرقم في البداية هو الكمية. تأتي الخيارات والملاحظة بعد فواصل.</translation>
    </message>
    <message>
        <source>Choose the restaurant.</source>
        <translation>اختر المطعم.</translation>
    </message>
    <message>
        <source>Placing…</source>
        <translation>جارٍ التسجيل…</translation>
    </message>
    <message>
        <source>Placed as %1</source>
        <translation>سُجّل برقم %1</translation>
    </message>
    <message>
        <source>Close before the answer?</source>
        <translation>هل تريد الإغلاق قبل وصول الرد؟</translation>
    </message>
    <message>
        <source>The order has been sent, and may yet be placed. Look for it in the list before you take it again.</source>
        <translation>أُرسل الطلب، وقد يُسجَّل. ابحث عنه في القائمة قبل تسجيله من جديد.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Discard this order?</source>
        <translation>هل تريد تجاهل هذا الطلب؟</translation>
    </message>
    <message>
        <source>It has not been placed, and what you typed will be lost.</source>
        <translation>لم يُسجَّل، وسيضيع ما كتبته.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderPad</name>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>المقعد</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>هذه الجولة</translation>
    </message>
    <message>
        <source>Nothing on the pad yet</source>
        <translation>لا شيء في دفتر الطلب بعد</translation>
    </message>
    <message>
        <source>Choose a seat and a course, then tap dishes.</source>
        <translation>اختر مقعدًا ومرحلة، ثم انقر الأطباق.</translation>
    </message>
    <message>
        <source>Find a dish</source>
        <translation>ابحث عن طبق</translation>
    </message>
    <message>
        <source>Type a dish, as in: 2 steak, frites, no salt</source>
        <translation>اكتب طبقًا، مثل: 2 كباب، بطاطس، بلا ملح</translation>
    </message>
    <message>
        <source>One portion less</source>
        <translation>إنقاص حصة</translation>
    </message>
    <message>
        <source>One portion more</source>
        <translation>زيادة حصة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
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
        <translation>طبق خارج قائمة الطعام</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفد</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>جارٍ الإرسال…</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>إرسال %1</translation>
    </message>
    <message>
        <source>There are only %1 of %2.</source>
        <translation>لم يبق إلا %1 من %2.</translation>
    </message>
    <message>
        <source>%1 is sold out.</source>
        <translation>نفد %1.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>This round is on its way. Add that to the next.</source>
        <translation>هذه الجولة قيد الإرسال. أضف ذلك إلى التالية.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderPane</name>
    <message>
        <source>Recalled</source>
        <translation>مستدعى</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>للمتابعة</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>غير مسندة</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>طلب جديد</translation>
    </message>
    <message>
        <source>Take an order (Ctrl+N)</source>
        <translation>تسجيل طلب (Ctrl+N)</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>الطلبات الجارية</translation>
    </message>
    <message>
        <source>No live orders</source>
        <translation>لا طلبات جارية</translation>
    </message>
    <message>
        <source>Orders appear here as they are placed.</source>
        <translation>تظهر الطلبات هنا عند تسجيلها.</translation>
    </message>
    <message>
        <source>Nothing needs attention</source>
        <translation>لا شيء يحتاج إلى متابعة</translation>
    </message>
    <message>
        <source>Late, stuck and held orders come here. Choose All to see the rest.</source>
        <translation>تظهر هنا الطلبات المتأخرة والمتعثرة والمعلّقة. اختر «الكل» لرؤية البقية.</translation>
    </message>
    <message>
        <source>Every order has a courier</source>
        <translation>لكل طلب مندوب</translation>
    </message>
    <message>
        <source>Accepted orders wait here until they get one. Choose All to see the rest.</source>
        <translation>تنتظر الطلبات المقبولة هنا حتى تحصل على مندوب. اختر «الكل» لرؤية البقية.</translation>
    </message>
    <message>
        <source>No live order matches</source>
        <translation>لا طلب جارٍ مطابق</translation>
    </message>
    <message>
        <source>Change the filter, or press Esc in it to see all.</source>
        <translation>غيّر التصفية، أو اضغط Esc فيها لرؤية الكل.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSheet</name>
    <message>
        <source>The order and its timeline</source>
        <translation>الطلب وخطه الزمني</translation>
    </message>
    <message>
        <source>No order is chosen</source>
        <translation>لم يُحدد طلب</translation>
    </message>
    <message>
        <source>Choose one to see its timeline.</source>
        <translation>اختر طلبًا لرؤية خطه الزمني.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>وقت الطلب</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Total, with fees and tax</source>
        <translation>الإجمالي مع الرسوم والضريبة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSieve</name>
    <message>
        <source>A number, a name or a street</source>
        <translation>رقم أو اسم أو شارع</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>أي حالة</translation>
    </message>
    <message>
        <source>Any attention</source>
        <translation>أي سبب متابعة</translation>
    </message>
    <message>
        <source>Any restaurant</source>
        <translation>أي مطعم</translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation>أي منطقة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderSteps</name>
    <message>
        <source>not marked</source>
        <translation>لم يُسجَّل</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrderTaker</name>
    <message>
        <source>%1 is placed and accepted</source>
        <translation>تم تسجيل %1 وقبوله</translation>
    </message>
    <message>
        <source>%1 is placed, and waits to be accepted</source>
        <translation>تم تسجيل %1، وينتظر القبول</translation>
    </message>
    <message>
        <source>%1 is placed, but not accepted. %2</source>
        <translation>تم تسجيل %1، لكنه لم يُقبل. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrdersBehind</name>
    <message>
        <source>Back to the report</source>
        <translation>العودة إلى التقرير</translation>
    </message>
    <message>
        <source>Back to the report (Esc)</source>
        <translation>العودة إلى التقرير (Esc)</translation>
    </message>
    <message>
        <source>The orders behind it, newest first · %1</source>
        <translation>الطلبات وراء الرقم، الأحدث أولًا | %1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>وقت الطلب</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Restaurant and courier</source>
        <translation>المطعم والمندوب</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>To the door</source>
        <translation>حتى الباب</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>التأخر</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>المكسب</translation>
    </message>
    <message>
        <source>On the trip</source>
        <translation>في الرحلة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Fetching the orders…</source>
        <translation>جارٍ جلب الطلبات…</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>عرض المزيد</translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation>لماذا تأخر؟</translation>
    </message>
    <message>
        <source>Where this order&apos;s time went (Enter)</source>
        <translation>أين ذهب وقت هذا الطلب (Enter)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>The orders could not be fetched</source>
        <translation>تعذر جلب الطلبات</translation>
    </message>
    <message numerus="yes">
        <source>The newest %Ln order(s)</source>
        <translation>
            <numerusform>أحدث %Ln طلب</numerusform>
            <numerusform>أحدث طلب</numerusform>
            <numerusform>أحدث طلبين</numerusform>
            <numerusform>أحدث %Ln طلبات</numerusform>
            <numerusform>أحدث %Ln طلبًا</numerusform>
            <numerusform>أحدث %Ln طلب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message>
        <source>No orders</source>
        <translation>لا طلبات</translation>
    </message>
    <message>
        <source>No order is behind this figure.</source>
        <translation>لا طلب وراء هذا الرقم.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OrdersPage</name>
    <message>
        <source>Order files</source>
        <translation>ملفات الطلبات</translation>
    </message>
    <message>
        <source>Orders from and to CSV files and Excel workbooks</source>
        <translation>استيراد الطلبات وتصديرها بملفات CSV ومصنفات Excel</translation>
    </message>
    <message>
        <source>Import orders</source>
        <translation>استيراد الطلبات</translation>
    </message>
    <message>
        <source>Export orders</source>
        <translation>تصدير الطلبات</translation>
    </message>
    <message>
        <source>Place many orders at once</source>
        <translation>تسجيل طلبات كثيرة معًا</translation>
    </message>
    <message>
        <source>Each row needs a restaurant, a customer, a phone, and an address or coordinates. It may also have a reference, items, a due time and notes. You see every row as it is understood before anything is placed, and importing the same file again places nothing twice.</source>
        <translation>يلزم لكل صف مطعم وعميل وهاتف، وعنوان أو إحداثيات. ويمكن أن يتضمن أيضًا مرجعًا وأصنافًا وموعدًا وملاحظات. ترى كل صف كما فُهم قبل تسجيل أي شيء، واستيراد الملف نفسه مجددًا لا يسجل شيئًا مرتين.</translation>
    </message>
    <message>
        <source>Save orders for your books</source>
        <translation>حفظ الطلبات لدفاتر حساباتك</translation>
    </message>
    <message>
        <source>The file has a row for each order. It holds customers&apos; details, so keep it with care.</source>
        <translation>في الملف صف لكل طلب. يحتوي على بيانات العملاء، فاحفظه بعناية.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::OverridePanel</name>
    <message>
        <source>Go back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>What it would do</source>
        <translation>الأثر المتوقع</translation>
    </message>
    <message>
        <source>A preview. Time stands still until you decide.</source>
        <translation>هذه معاينة. يتوقف الوقت حتى تقرر.</translation>
    </message>
    <message>
        <source>A preview. Nothing changes until you confirm.</source>
        <translation>هذه معاينة. لن يتغير شيء حتى تؤكد.</translation>
    </message>
    <message>
        <source>Change nothing (Esc)</source>
        <translation>عدم تغيير شيء (Esc)</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>تأكيد (Enter)</translation>
    </message>
    <message>
        <source>%1&apos;s stops</source>
        <translation>محطات %1</translation>
    </message>
    <message>
        <source>%1&apos;s load</source>
        <translation>حمولة %1</translation>
    </message>
    <message>
        <source>Sign %1 off</source>
        <translation>إنهاء وردية %1</translation>
    </message>
    <message>
        <source>Message about %1</source>
        <translation>رسالة بشأن %1</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>مراسلة %1</translation>
    </message>
    <message>
        <source>Send %1 again</source>
        <translation>إعادة إرسال %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an override&apos;s verb, and its orders</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>إعادة إسناد</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>إسناد</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>تجميع</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>فصل</translation>
    </message>
    <message>
        <source>Unassign</source>
        <translation>إلغاء إسناد</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>إطلاق</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>إعادة ترتيب</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>إنهاء الوردية</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>%1 anyway</source>
        <comment>an override&apos;s verb</comment>
        <translation>%1 رغم ذلك</translation>
    </message>
    <message>
        <source>Left out, since this does not apply to them: %1</source>
        <translation>استُبعد ما لا ينطبق عليه هذا: %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PairingDialog</name>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Pairing link</source>
        <translation>رابط الإقران</translation>
    </message>
    <message>
        <source>Pair a device for %1</source>
        <translation>إقران جهاز للحساب %1</translation>
    </message>
    <message>
        <source>Pair a phone for %1</source>
        <translation>إقران هاتف للمندوب %1</translation>
    </message>
    <message>
        <source>Pair a tablet for %1</source>
        <translation>إقران جهاز لوحي للمطعم %1</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>رمز جديد</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>في متصفح</translation>
    </message>
    <message>
        <source>In Tiffin</source>
        <translation>في Tiffin</translation>
    </message>
    <message>
        <source>The other system sends this code to /v1/pair and gets its key.</source>
        <translation>يرسل النظام الآخر هذا الرمز إلى ‎/v1/pair فيحصل على مفتاحه.</translation>
    </message>
    <message>
        <source>Other devices cannot reach this console, so there is no QR code. One appears here in a workspace that is shared.</source>
        <translation>لا تصل الأجهزة الأخرى إلى لوحة التحكم هذه، لذلك لا يوجد رمز QR. يظهر الرمز هنا في مساحة عمل تمت مشاركتها.</translation>
    </message>
    <message>
        <source>Other devices cannot reach this workspace yet. Share it under Manage, Sharing, and a QR code appears here. Until then the code works only on this computer, at the address on that page.</source>
        <translation>لا تصل الأجهزة الأخرى إلى مساحة العمل هذه بعد. شاركها من «المشاركة» في الإدارة ليظهر هنا رمز QR. حتى ذلك الحين لا يعمل الرمز إلا على هذا الحاسوب، على العنوان المذكور في تلك الصفحة.</translation>
    </message>
    <message>
        <source>On the other computer, start Tiffin, choose to connect to another machine, and paste the link.</source>
        <translation>شغّل Tiffin على الحاسوب الآخر، واختر الاتصال بحاسوب آخر، ثم الصق الرابط.</translation>
    </message>
    <message>
        <source>This code is no longer good. Another device needs a new one.</source>
        <translation>لم يعد هذا الرمز صالحًا. يحتاج أي جهاز آخر إلى رمز جديد.</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>تم الإقران</translation>
    </message>
    <message>
        <source>Paired with %1</source>
        <translation>تم الإقران مع %1</translation>
    </message>
    <message>
        <source>Good once, for %1 more</source>
        <translation>يصلح مرة واحدة، وبقي له %1</translation>
    </message>
    <message>
        <source>Run out</source>
        <translation>انتهت صلاحيته</translation>
    </message>
    <message>
        <source>Scan the QR code with the camera, or open this address and type the code:
%1</source>
        <translation>امسح رمز QR بالكاميرا، أو افتح هذا العنوان واكتب الرمز:
%1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Palette</name>
    <message>
        <source>Find an order, a customer, a courier, a restaurant or an action</source>
        <translation>ابحث عن طلب أو عميل أو مندوب أو مطعم أو إجراء</translation>
    </message>
    <message>
        <source>Find an order or an action</source>
        <translation>ابحث عن طلب أو إجراء</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>نتائج البحث</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>لا نتائج مطابقة</translation>
    </message>
    <message>
        <source>Try an order&apos;s number or reference, a name, a street or the end of a phone number.</source>
        <translation>جرّب رقم طلب أو مرجعه، أو اسمًا أو شارعًا أو آخر رقم هاتف.</translation>
    </message>
    <message>
        <source>↑ ↓ Choose     Enter Open     Esc Close</source>
        <translation>اختيار ↑ ↓     فتح Enter     إغلاق Esc</translation>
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
        <translation>تصفية هذه القائمة (Ctrl+L)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PartnerChooser</name>
    <message>
        <source>Orders to batch with, nearest first</source>
        <translation>طلبات للتجميع معه، الأقرب أولًا</translation>
    </message>
    <message>
        <source>Find an order to add</source>
        <translation>ابحث عن طلب لإضافته</translation>
    </message>
    <message>
        <source>No order to add</source>
        <translation>لا طلب لإضافته</translation>
    </message>
    <message>
        <source>Only orders that await pickup can be batched.</source>
        <translation>لا تُجمَّع إلا الطلبات التي تنتظر الاستلام.</translation>
    </message>
    <message>
        <source>Same restaurant</source>
        <translation>المطعم نفسه</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>على بعد %1</translation>
    </message>
    <message>
        <source>Pickup %1</source>
        <translation>الاستلام %1</translation>
    </message>
    <message>
        <source>Ready %1</source>
        <translation>جاهز %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PartsPanel</name>
    <message>
        <source>One payer</source>
        <translation>دافع واحد</translation>
    </message>
    <message>
        <source>Equally</source>
        <translation>بالتساوي</translation>
    </message>
    <message>
        <source>By item</source>
        <translation>حسب الصنف</translation>
    </message>
    <message>
        <source>Equal parts</source>
        <translation>أجزاء متساوية</translation>
    </message>
    <message>
        <source>equal parts of what is unpaid</source>
        <translation>أجزاء متساوية مما لم يُدفع</translation>
    </message>
    <message>
        <source>%1 to pay</source>
        <translation>المتبقي %1</translation>
    </message>
    <message>
        <source>Paid in full</source>
        <translation>مدفوعة بالكامل</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>الجزء %1</translation>
    </message>
    <message>
        <source>Mark paid</source>
        <translation>تسجيل الدفع</translation>
    </message>
    <message>
        <source>Mark part %1 paid</source>
        <translation>تسجيل دفع الجزء %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Undo the payment of part %1</source>
        <translation>التراجع عن دفع الجزء %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>تصحيح</translation>
    </message>
    <message>
        <source>Correct the payment of part %1</source>
        <translation>تصحيح دفعة الجزء %1</translation>
    </message>
    <message>
        <source>Paid %1</source>
        <translation>دُفع %1</translation>
    </message>
    <message>
        <source>Tip %1</source>
        <translation>إكرامية %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PasswordDialog</name>
    <message>
        <source>Change your password</source>
        <translation>تغيير كلمة مرورك</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>تغيير كلمة المرور</translation>
    </message>
    <message>
        <source>Your other devices that signed in with the old one are signed out.</source>
        <translation>يُسجَّل خروج أجهزتك الأخرى التي دخلت بالكلمة القديمة.</translation>
    </message>
    <message>
        <source>Present password</source>
        <translation>كلمة المرور الحالية</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>كلمة المرور الجديدة</translation>
    </message>
    <message>
        <source>At least 8 characters.</source>
        <translation>لا تقل عن 8 أحرف.</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Type the password that you have now.</source>
        <translation>اكتب كلمة مرورك الحالية.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>كلمتا المرور مختلفتان.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>استعراض…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PayPage</name>
    <message>
        <source>Pay and cash</source>
        <translation>الأجور والنقد</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>ابحث عن مندوب</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>المكتسب</translation>
    </message>
    <message>
        <source>Cash held</source>
        <translation>النقد بحوزته</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>المستحق</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>لا مندوبين بعد</translation>
    </message>
    <message>
        <source>Add them under Manage, and set their pay under Settings.</source>
        <translation>أضفهم من «الإدارة»، وحدد أجورهم من «الإعدادات».</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>تصحيح</translation>
    </message>
    <message>
        <source>Correct the chosen courier&apos;s pay or cash…</source>
        <translation>تصحيح أجر المندوب المحدد أو نقده…</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>تسوية</translation>
    </message>
    <message>
        <source>Settle with the chosen courier…</source>
        <translation>التسوية مع المندوب المحدد…</translation>
    </message>
    <message numerus="yes">
        <source>%n to settle with</source>
        <translation>
            <numerusform>بانتظار التسوية: %Ln</numerusform>
            <numerusform>بانتظار التسوية: %Ln</numerusform>
            <numerusform>بانتظار التسوية: %Ln</numerusform>
            <numerusform>بانتظار التسوية: %Ln</numerusform>
            <numerusform>بانتظار التسوية: %Ln</numerusform>
            <numerusform>بانتظار التسوية: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>المكتسب %1</translation>
    </message>
    <message>
        <source>%1 held in cash</source>
        <translation>النقد بحوزتهم %1</translation>
    </message>
    <message>
        <source>Trips earn nothing until rates are set under Manage, Settings</source>
        <translation>لا أجر على الرحلات حتى تُحدَّد الأسعار في الإدارة، الإعدادات</translation>
    </message>
    <message>
        <source>Nothing to settle</source>
        <translation>لا شيء للتسوية</translation>
    </message>
    <message>
        <source>Pay, tips and cash show here as their orders reach the door.</source>
        <translation>تظهر هنا الأجور والإكراميات والنقد مع وصول طلباته إلى الباب.</translation>
    </message>
    <message>
        <source>No courier is chosen</source>
        <translation>لم يُحدد مندوب</translation>
    </message>
    <message>
        <source>Choose one to see their statement.</source>
        <translation>اختر مندوبًا لرؤية كشف حسابه.</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>منذ %1</translation>
    </message>
    <message>
        <source>Settled: %1 hands in %2.</source>
        <translation>تمت التسوية: يورّد %1 مبلغ %2.</translation>
    </message>
    <message>
        <source>Settled: %1 is paid %2.</source>
        <translation>تمت التسوية: يتقاضى %1 مبلغ %2.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PaymentDialog</name>
    <message>
        <source>Correct the payment of %1</source>
        <translation>تصحيح دفعة %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>تحصيل %1</translation>
    </message>
    <message>
        <source>Take %1 for part %2</source>
        <translation>تحصيل %1 للجزء %2</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Mark paid</source>
        <translation>تسجيل الدفع</translation>
    </message>
    <message>
        <source>The change is a tip</source>
        <translation>الباقي إكرامية</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>طريقة الدفع</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>المبلغ</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>الإكرامية</translation>
    </message>
    <message>
        <source>Cash received</source>
        <translation>النقد المستلم</translation>
    </message>
    <message>
        <source>That is not enough. To take only that much, lower the amount.</source>
        <translation>هذا لا يكفي. لتحصيل هذا القدر فقط، خفّض المبلغ.</translation>
    </message>
    <message>
        <source>%1 stays to pay, as another part.</source>
        <translation>يبقى %1 للدفع في جزء آخر.</translation>
    </message>
    <message>
        <source>Type less to take the rest another way.</source>
        <translation>اكتب مبلغًا أقل لتحصيل البقية بطريقة أخرى.</translation>
    </message>
    <message>
        <source>%1 with the tip</source>
        <translation>مع الإكرامية %1</translation>
    </message>
    <message>
        <source>Type it to see the change.</source>
        <translation>اكتبه لمعرفة الباقي.</translation>
    </message>
    <message>
        <source>No change is due.</source>
        <translation>لا باقي للعميل.</translation>
    </message>
    <message>
        <source>That is %1 short.</source>
        <translation>ينقص %1.</translation>
    </message>
    <message>
        <source>Give %1 in change.</source>
        <translation>أعد الباقي: %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PercentField</name>
    <message>
        <source>Type a percentage from 0 to 100.</source>
        <translation>اكتب نسبة مئوية من 0 إلى 100.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PeriodPicker</name>
    <message>
        <source>Week</source>
        <translation>أسبوع</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>شهر</translation>
    </message>
    <message>
        <source>The period before</source>
        <translation>الفترة السابقة</translation>
    </message>
    <message>
        <source>The period after</source>
        <translation>الفترة التالية</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PhotoDialog</name>
    <message>
        <source>%1 at the door</source>
        <translation>الطلب %1 عند الباب</translation>
    </message>
    <message>
        <source>The courier&apos;s phone sent a file that is not a readable photo.</source>
        <translation>أرسل هاتف المندوب ملفًا ليس صورة قابلة للقراءة.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PinMap</name>
    <message>
        <source>Map for the pin</source>
        <translation>خريطة الدبوس</translation>
    </message>
    <message>
        <source>The arrow keys move the pin, and plus and minus zoom.</source>
        <translation>تحرّك مفاتيح الأسهم الدبوس، ويكبّر الزائد ويصغّر الناقص.</translation>
    </message>
    <message>
        <source>Paste coordinates to place the map</source>
        <translation>الصق إحداثيات لتحديد موضع الخريطة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlaceField</name>
    <message>
        <source>Used before</source>
        <translation>استُخدم من قبل</translation>
    </message>
    <message>
        <source>Pin at %1</source>
        <translation>دبوس عند %1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>عبر الإنترنت</translation>
    </message>
    <message>
        <source>Near number %1</source>
        <translation>قرب الرقم %1</translation>
    </message>
    <message>
        <source>Street only</source>
        <translation>الشارع فقط</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>قرب %1</translation>
    </message>
    <message>
        <source>Found online, so check the pin</source>
        <translation>وُجد عبر الإنترنت، فتحقق من الدبوس</translation>
    </message>
    <message>
        <source>Only the street so far. Add the number, or drag the pin.</source>
        <translation>الشارع فقط حتى الآن. أضف الرقم، أو اسحب الدبوس.</translation>
    </message>
    <message>
        <source>That number is not on the map. The pin is at %1.</source>
        <translation>هذا الرقم ليس على الخريطة. الدبوس عند %1.</translation>
    </message>
    <message>
        <source>The door is not on the map. Drag the pin to it.</source>
        <translation>الباب ليس على الخريطة. اسحب الدبوس إليه.</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>على الخريطة</translation>
    </message>
    <message>
        <source>Search online</source>
        <translation>البحث عبر الإنترنت</translation>
    </message>
    <message>
        <source>Searching online…</source>
        <translation>جارٍ البحث عبر الإنترنت…</translation>
    </message>
    <message>
        <source>Nothing was found online. Click the map.</source>
        <translation>لم يُعثر على شيء عبر الإنترنت. انقر على الخريطة.</translation>
    </message>
    <message>
        <source>Street and number, a place, or coordinates</source>
        <translation>الشارع والرقم، أو مكان، أو إحداثيات</translation>
    </message>
    <message>
        <source>Address, coordinates or a link to a map</source>
        <translation>عنوان أو إحداثيات أو رابط خريطة</translation>
    </message>
    <message>
        <source>This link holds no coordinates. Open it, and paste the long one.</source>
        <translation>لا إحداثيات في هذا الرابط. افتحه والصق الرابط الطويل.</translation>
    </message>
    <message>
        <source>Reading the map’s addresses…</source>
        <translation>جارٍ قراءة عناوين الخريطة…</translation>
    </message>
    <message>
        <source>There is no street map: paste coordinates or drop the pin.</source>
        <translation>لا توجد خريطة شوارع: الصق إحداثيات أو ضع الدبوس.</translation>
    </message>
    <message>
        <source>If it is not suggested, type it and click the map.</source>
        <translation>إن لم يظهر في الاقتراحات فاكتبه وانقر على الخريطة.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlainProposer</name>
    <message>
        <source>The planner takes over again, from its next tick.</source>
        <translation>يتولاه المخطِّط مجددًا من دورته التالية.</translation>
    </message>
    <message>
        <source>Released %1 to the planner.</source>
        <translation>تم إطلاق %1 للمخطِّط.</translation>
    </message>
    <message>
        <source>%1 is off shift.</source>
        <translation>انتهت وردية %1.</translation>
    </message>
    <message>
        <source>What they have not picked up goes back to the planner. Its times are with the best other courier as things stand.</source>
        <translation>يعود ما لم يستلمه إلى المخطِّط. الأوقات محسوبة مع أفضل مندوب آخر في الوضع الحالي.</translation>
    </message>
    <message>
        <source>They are given no more trips.</source>
        <translation>لن تُسند إليه رحلات أخرى.</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>ما سيُرجع</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>an order and its restaurant</comment>
        <translation>%1 إلى %2</translation>
    </message>
    <message>
        <source>Will fail</source>
        <translation>سيُسجَّل تعذّره</translation>
    </message>
    <message>
        <source>Has failed</source>
        <translation>تعذّر توصيله</translation>
    </message>
    <message>
        <source>The courier rides back once the bag is otherwise empty. A failed delivery cannot be undone, but it can be sent again.</source>
        <translation>يعود المندوب حين تفرغ حقيبته مما سواه. لا يمكن التراجع عن تعذّر التوصيل، لكن يمكن إعادة إرسال الطلب.</translation>
    </message>
    <message>
        <source>Sent %1 back.</source>
        <translation>تم إرجاع %1.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlanCanvas</name>
    <message>
        <source>The arrow keys choose a table. With Ctrl they move it, and with Shift they resize it.</source>
        <translation>تختار مفاتيح الأسهم طاولة. تنقلها مع Ctrl، وتغيّر حجمها مع Shift.</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln مقعد</numerusform>
            <numerusform>مقعد واحد</numerusform>
            <numerusform>مقعدان</numerusform>
            <numerusform>%Ln مقاعد</numerusform>
            <numerusform>%Ln مقعدًا</numerusform>
            <numerusform>%Ln مقعد</numerusform>
        </translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>متداخلة</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>مخطط الصالة</translation>
    </message>
    <message>
        <source>No tables here yet</source>
        <translation>لا طاولات هنا بعد</translation>
    </message>
    <message>
        <source>Add a table, then drag it to where it stands.</source>
        <translation>أضف طاولة، ثم اسحبها إلى مكانها.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PlanDialog</name>
    <message>
        <source>Plan a shift</source>
        <translation>تخطيط وردية</translation>
    </message>
    <message>
        <source>Plan shift</source>
        <translation>تخطيط الوردية</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>حتى</translation>
    </message>
    <message>
        <source>An earlier time than the start is on the next day.</source>
        <translation>الوقت الأبكر من البداية يُحسب في اليوم التالي.</translation>
    </message>
    <message>
        <source>Repeat weekly for</source>
        <translation>تكرار أسبوعي لمدة</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>أسبوع</translation>
    </message>
    <message>
        <source>This day only</source>
        <translation>هذا اليوم فقط</translation>
    </message>
    <message>
        <source>The clocks skip that time on that day.</source>
        <translation>هذا الوقت يتخطاه تغيير الساعة في ذلك اليوم.</translation>
    </message>
    <message>
        <source>Add a courier under Manage first.</source>
        <translation>أضف مندوبًا من «الإدارة» أولًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Podium</name>
    <message>
        <source>Leaderboard</source>
        <translation>لوحة الصدارة</translation>
    </message>
    <message>
        <source>Rank %1, %2, %3 points.</source>
        <translation>المركز %1، %2، النقاط: %3.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointRulesDialog</name>
    <message>
        <source>Task values</source>
        <translation>قيم المهام</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Changes apply from now on. Points already earned stay as they are.</source>
        <translation>تسري التغييرات من الآن. تبقى النقاط المكتسبة كما هي.</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>الهوامش</translation>
    </message>
    <message>
        <source>Check in from</source>
        <translation>يبدأ تسجيل الحضور</translation>
    </message>
    <message>
        <source>before opening</source>
        <translation>قبل الفتح</translation>
    </message>
    <message>
        <source>Check in by</source>
        <translation>ينتهي تسجيل الحضور</translation>
    </message>
    <message>
        <source>after opening</source>
        <translation>بعد الفتح</translation>
    </message>
    <message>
        <source>Ready within</source>
        <translation>الجاهزية في حدود</translation>
    </message>
    <message>
        <source>of the time given</source>
        <translation>من الوقت المحدد</translation>
    </message>
    <message>
        <source>Hand over within</source>
        <translation>المناولة خلال</translation>
    </message>
    <message>
        <source>of the courier&apos;s arrival</source>
        <translation>من وصول المندوب</translation>
    </message>
    <message>
        <source>Alert dispatchers to a missed check-in</source>
        <translation>تنبيه المنسقين عند تفويت تسجيل الحضور</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>نقاط %1</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>في اليوم</translation>
    </message>
    <message>
        <source>Daily cap of %1</source>
        <translation>السقف اليومي لمهمة %1</translation>
    </message>
    <message>
        <source>each, up to</source>
        <translation>لكل مرة، حتى</translation>
    </message>
    <message>
        <source>min</source>
        <translation>د</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointsPage</name>
    <message>
        <source>Task</source>
        <translation>المهمة</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Counts for</source>
        <translation>تُحتسب ليوم</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>القيمة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>المنجز</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>الفائت</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>المكتسب</translation>
    </message>
    <message>
        <source>Could gain</source>
        <translation>الكسب الممكن</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>هذا الشهر</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>هذا الأسبوع</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Most to gain</source>
        <translation>أكبر فرصة للكسب</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>لا نقاط بعد</translation>
    </message>
    <message>
        <source>Check in below. Deliveries earn more as their couriers pick them up.</source>
        <translation>سجّل الحضور أدناه. وتكسب المزيد من طلبات التوصيل حين يستلمها مندوبوها.</translation>
    </message>
    <message>
        <source>Tasks in the last 7 days</source>
        <translation>المهام في آخر 7 أيام</translation>
    </message>
    <message>
        <source>Choose a task to see what earns it.</source>
        <translation>اختر مهمة لتعرف كيف تكسب نقاطها.</translation>
    </message>
    <message>
        <source>Nothing missed</source>
        <translation>لم يفت شيء</translation>
    </message>
    <message>
        <source>The task that cost most in the last 7 days shows here.</source>
        <translation>تظهر هنا المهمة التي ضاعت فيها أكثر النقاط في آخر 7 أيام.</translation>
    </message>
    <message>
        <source>%1 an order, up to %2 a day</source>
        <translation>%1 لكل طلب، حتى %2 في اليوم</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>%1 في اليوم</translation>
    </message>
    <message>
        <source>%1: %2 more a week</source>
        <comment>a task, and the points that it could have gained</comment>
        <translation>%1: زيادة %2 في الأسبوع</translation>
    </message>
    <message>
        <source>Not on a board for this period</source>
        <translation>ليس على أي لوحة في هذه الفترة</translation>
    </message>
    <message>
        <source>Boards are made at the end of each day.</source>
        <translation>تُعد اللوحات في نهاية كل يوم.</translation>
    </message>
    <message>
        <source>Number %1 in %2</source>
        <translation>المركز %1 في %2</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>المركز %1</translation>
    </message>
    <message>
        <source>Level with %1</source>
        <translation>متعادل مع %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) ahead of %1</source>
        <translation>
            <numerusform>متقدم على %1 بفارق %Ln نقطة</numerusform>
            <numerusform>متقدم على %1 بفارق نقطة واحدة</numerusform>
            <numerusform>متقدم على %1 بفارق نقطتين</numerusform>
            <numerusform>متقدم على %1 بفارق %Ln نقاط</numerusform>
            <numerusform>متقدم على %1 بفارق %Ln نقطة</numerusform>
            <numerusform>متقدم على %1 بفارق %Ln نقطة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) behind %1</source>
        <translation>
            <numerusform>متأخر عن %1 بفارق %Ln نقطة</numerusform>
            <numerusform>متأخر عن %1 بفارق نقطة واحدة</numerusform>
            <numerusform>متأخر عن %1 بفارق نقطتين</numerusform>
            <numerusform>متأخر عن %1 بفارق %Ln نقاط</numerusform>
            <numerusform>متأخر عن %1 بفارق %Ln نقطة</numerusform>
            <numerusform>متأخر عن %1 بفارق %Ln نقطة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PointsStrip</name>
    <message>
        <source>Check in</source>
        <translation>تسجيل الحضور</translation>
    </message>
    <message>
        <source>Confirm that you have opened today</source>
        <translation>أكّد أنك فتحت اليوم</translation>
    </message>
    <message>
        <source>Checked in at %1</source>
        <translation>سُجّل الحضور عند %1</translation>
    </message>
    <message>
        <source>Not checked in today</source>
        <translation>لم يُسجَّل الحضور اليوم</translation>
    </message>
    <message>
        <source>Check in from %1</source>
        <translation>سجّل الحضور ابتداءً من %1</translation>
    </message>
    <message>
        <source>Not checked in since opening at %1</source>
        <translation>لم يُسجَّل الحضور منذ الفتح عند %1</translation>
    </message>
    <message>
        <source>Check in by %1</source>
        <translation>سجّل الحضور قبل %1</translation>
    </message>
    <message>
        <source>Points this month: %1</source>
        <translation>نقاط هذا الشهر: %1</translation>
    </message>
    <message>
        <source>Points appear here as you earn them.</source>
        <translation>تظهر النقاط هنا حين تكسبها.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PoolPage</name>
    <message>
        <source>Pool and bonuses</source>
        <translation>القائمة المفتوحة والمكافآت</translation>
    </message>
    <message>
        <source>Find an order or a restaurant</source>
        <translation>ابحث عن طلب أو مطعم</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>الجاهزية</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Failed offers</source>
        <translation>عروض لم تُقبل</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>المكافأة</translation>
    </message>
    <message>
        <source>Every order has its courier</source>
        <translation>لكل طلب مندوبه</translation>
    </message>
    <message>
        <source>An order that waits for one is listed here, to put in the open pool or give a bonus.</source>
        <translation>يُدرج هنا الطلب الذي ينتظر مندوبًا، لوضعه في القائمة المفتوحة أو منحه مكافأة.</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>إدراج</translation>
    </message>
    <message>
        <source>Put the chosen order in the open pool</source>
        <translation>وضع الطلب المحدد في القائمة المفتوحة</translation>
    </message>
    <message>
        <source>%1 is in the open pool.</source>
        <translation>أُدرج %1 في القائمة المفتوحة.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>إخراج</translation>
    </message>
    <message>
        <source>Take the chosen order out of the open pool</source>
        <translation>إخراج الطلب المحدد من القائمة المفتوحة</translation>
    </message>
    <message>
        <source>%1 is out of the open pool.</source>
        <translation>أُخرج %1 من القائمة المفتوحة.</translation>
    </message>
    <message>
        <source>Offer a bonus on the chosen order…</source>
        <translation>عرض مكافأة على الطلب المحدد…</translation>
    </message>
    <message>
        <source>A bonus on %1</source>
        <translation>مكافأة على %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Show the chosen order on the map</source>
        <translation>عرض الطلب المحدد على الخريطة</translation>
    </message>
    <message>
        <source>Bonus on the pool</source>
        <translation>مكافأة على القائمة</translation>
    </message>
    <message>
        <source>Offer a bonus on every order in the open pool…</source>
        <translation>عرض مكافأة على كل طلب في القائمة المفتوحة…</translation>
    </message>
    <message numerus="yes">
        <source>%n in the open pool</source>
        <translation>
            <numerusform>%Ln في القائمة المفتوحة</numerusform>
            <numerusform>%Ln في القائمة المفتوحة</numerusform>
            <numerusform>%Ln في القائمة المفتوحة</numerusform>
            <numerusform>%Ln في القائمة المفتوحة</numerusform>
            <numerusform>%Ln في القائمة المفتوحة</numerusform>
            <numerusform>%Ln في القائمة المفتوحة</numerusform>
        </translation>
    </message>
    <message>
        <source>Any courier within %1 may take one</source>
        <translation>يمكن لأي مندوب في نطاق %1 أخذ أحدها</translation>
    </message>
    <message>
        <source>In the open pool</source>
        <translation>في القائمة المفتوحة</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>معلّق</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>عُرض على %1</translation>
    </message>
    <message>
        <source>Not offered yet</source>
        <translation>لم يُعرض بعد</translation>
    </message>
    <message>
        <source>Set bonus</source>
        <translation>تعيين المكافأة</translation>
    </message>
    <message>
        <source>Couriers see it with the offer and in the pool. It is paid to whoever takes the order to the door. Zero takes it off.</source>
        <translation>يراها المندوبون مع العرض وفي القائمة المفتوحة. تُدفع لمن يوصل الطلب إلى الباب. الصفر يلغيها.</translation>
    </message>
    <message>
        <source>For each order</source>
        <translation>لكل طلب</translation>
    </message>
    <message>
        <source>Couriers have taken them all meanwhile.</source>
        <translation>أخذها المندوبون كلها في هذه الأثناء.</translation>
    </message>
    <message>
        <source>The open pool is empty. Put an order in it with P.</source>
        <translation>القائمة المفتوحة فارغة. ضع فيها طلبًا بالمفتاح P.</translation>
    </message>
    <message numerus="yes">
        <source>A bonus on the %n order(s) in the pool</source>
        <translation>
            <numerusform>مكافأة على %Ln طلب في القائمة المفتوحة</numerusform>
            <numerusform>مكافأة على طلب واحد في القائمة المفتوحة</numerusform>
            <numerusform>مكافأة على طلبين في القائمة المفتوحة</numerusform>
            <numerusform>مكافأة على %Ln طلبات في القائمة المفتوحة</numerusform>
            <numerusform>مكافأة على %Ln طلبًا في القائمة المفتوحة</numerusform>
            <numerusform>مكافأة على %Ln طلب في القائمة المفتوحة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PreviewPanel</name>
    <message>
        <source>Line</source>
        <translation>السطر</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>معدّل</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>موجود</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>متخطّى</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Rows as understood</source>
        <translation>الصفوف كما فُهمت</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>الأخطاء والتحذيرات</translation>
    </message>
    <message>
        <source>No rows to import</source>
        <translation>لا صفوف للاستيراد</translation>
    </message>
    <message>
        <source>Fill in the rows below the header, save the file and choose it again.</source>
        <translation>املأ الصفوف تحت سطر العناوين، واحفظ الملف ثم اختره مجددًا.</translation>
    </message>
    <message>
        <source>No preview yet</source>
        <translation>لا معاينة بعد</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>و%L1 أخرى غير معروضة.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>السطر %1: %2</translation>
    </message>
    <message>
        <source>Line %1, a warning: %2</source>
        <translation>السطر %1، تحذير: %2</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>التحذيرات</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>الأخطاء</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrinterDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>New printer</source>
        <translation>طابعة جديدة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Add printer</source>
        <translation>إضافة الطابعة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Its IP address or host name, as on its self-test page.</source>
        <translation>عنوان IP أو اسم المضيف، كما في صفحة اختبارها الذاتي.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>المنفذ</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>السطر</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>حرفًا</translation>
    </message>
    <message>
        <source>32 on 58 mm paper, and 42 or 48 on 80 mm. A test print shows whether it fits.</source>
        <translation>عرضه 32 على ورق 58 مم، و42 أو 48 على ورق 80 مم. تبين الطباعة التجريبية إن كان مناسبًا.</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>صفحة الترميز</translation>
    </message>
    <message>
        <source>Any other writing prints as an image.</source>
        <translation>تُطبع أي كتابة أخرى على هيئة صورة.</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>تطبع</translation>
    </message>
    <message>
        <source>Receipts, bills and reports</source>
        <translation>الإيصالات والفواتير والتقارير</translation>
    </message>
    <message>
        <source>A receipt for every order, as it is accepted</source>
        <translation>إيصال لكل طلب عند قبوله</translation>
    </message>
    <message>
        <source>For tickets, choose the printer under Stations.</source>
        <translation>للتذاكر، اختر الطابعة من «الأقسام».</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>هذا الحاسوب</translation>
    </message>
    <message>
        <source>Connects to it and sends its jobs</source>
        <translation>يتصل بها ويرسل مهامها</translation>
    </message>
    <message>
        <source>Only if it is on the printer&apos;s network. The restaurant&apos;s own screens do too.</source>
        <translation>فقط إن كان على شبكة الطابعة. تفعل ذلك شاشات المطعم أيضًا.</translation>
    </message>
    <message>
        <source>437: United States</source>
        <translation>437: الولايات المتحدة</translation>
    </message>
    <message>
        <source>850: Western Europe</source>
        <translation>850: أوروبا الغربية</translation>
    </message>
    <message>
        <source>852: Central Europe</source>
        <translation>852: أوروبا الوسطى</translation>
    </message>
    <message>
        <source>858: Western Europe, with the euro</source>
        <translation>858: أوروبا الغربية، مع اليورو</translation>
    </message>
    <message>
        <source>866: Cyrillic</source>
        <translation>866: السيريلية</translation>
    </message>
    <message>
        <source>1252: Windows, Western Europe</source>
        <translation>1252: ويندوز، أوروبا الغربية</translation>
    </message>
    <message>
        <source>A printer needs a name, such as where it stands.</source>
        <translation>يلزم للطابعة اسم، مثل مكانها.</translation>
    </message>
    <message>
        <source>A printer needs an address.</source>
        <translation>يلزم للطابعة عنوان.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrinterNotice</name>
    <message>
        <source>Jobs…</source>
        <translation>مهام الطباعة…</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) waiting.</source>
        <translation>
            <numerusform>%Ln مهمة في الانتظار.</numerusform>
            <numerusform>مهمة واحدة في الانتظار.</numerusform>
            <numerusform>مهمتان في الانتظار.</numerusform>
            <numerusform>%Ln مهام في الانتظار.</numerusform>
            <numerusform>%Ln مهمة في الانتظار.</numerusform>
            <numerusform>%Ln مهمة في الانتظار.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::PrintersEditor</name>
    <message>
        <source>Printers</source>
        <translation>الطابعات</translation>
    </message>
    <message>
        <source>Receipt printers on the restaurant&apos;s network</source>
        <translation>طابعات الإيصالات على شبكة المطعم</translation>
    </message>
    <message>
        <source>Find a printer</source>
        <translation>ابحث عن طابعة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>تطبع</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>هذا الحاسوب</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Add printer</source>
        <translation>إضافة طابعة</translation>
    </message>
    <message>
        <source>Test print</source>
        <translation>طباعة تجريبية</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>مهام الطباعة</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>No printers yet</source>
        <translation>لا طابعات بعد</translation>
    </message>
    <message>
        <source>Add a network printer that takes ESC/POS. Without one, receipts and bills save as PDF.</source>
        <translation>أضف طابعة شبكة تدعم ESC/POS. بدونها تُحفظ الإيصالات والفواتير بصيغة PDF.</translation>
    </message>
    <message>
        <source>Every order&apos;s receipt</source>
        <translation>إيصال كل طلب</translation>
    </message>
    <message>
        <source>Receipts</source>
        <translation>الإيصالات</translation>
    </message>
    <message>
        <source>Nothing waiting</source>
        <translation>لا شيء ينتظر</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) waiting</source>
        <translation>
            <numerusform>%Ln مهمة في الانتظار</numerusform>
            <numerusform>مهمة واحدة في الانتظار</numerusform>
            <numerusform>مهمتان في الانتظار</numerusform>
            <numerusform>%Ln مهام في الانتظار</numerusform>
            <numerusform>%Ln مهمة في الانتظار</numerusform>
            <numerusform>%Ln مهمة في الانتظار</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>لا شيء بعد</translation>
    </message>
    <message>
        <source>Sends to it</source>
        <translation>يرسل إليها</translation>
    </message>
    <message>
        <source>Does not send</source>
        <translation>لا يرسل</translation>
    </message>
    <message>
        <source>A test print is queued for %1.</source>
        <translation>أُضيفت طباعة تجريبية إلى طابور %1.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>هل تريد إزالة %1؟</translation>
    </message>
    <message>
        <source>Nothing more is printed on it.</source>
        <translation>لن يُطبع عليها شيء بعد الآن.</translation>
    </message>
    <message>
        <source>Remove printer</source>
        <translation>إزالة الطابعة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ProfilesPage</name>
    <message>
        <source>Profiles</source>
        <translation>ملفات المندوبين</translation>
    </message>
    <message>
        <source>Find a courier or an area</source>
        <translation>ابحث عن مندوب أو ناحية</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Rides</source>
        <translation>المشاوير</translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation>القبول</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>العروض</translation>
    </message>
    <message>
        <source>Usual area</source>
        <translation>الناحية المعتادة</translation>
    </message>
    <message>
        <source>What the planner has learned from recent rides and offers. A newcomer is taken to be like the fleet.</source>
        <translation>ما تعلمه المخطِّط من المشاوير والعروض الأخيرة. يُفترض أن المندوب الجديد مثل بقية الأسطول.</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>لا مندوبين بعد</translation>
    </message>
    <message>
        <source>Add them under Manage. Their profiles fill in as they work.</source>
        <translation>أضفهم من «الإدارة». تكتمل ملفاتهم أثناء عملهم.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation>نطاق %1 حول %2</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>غير معروفة بعد</translation>
    </message>
    <message>
        <source>As mapped</source>
        <translation>كما في الخريطة</translation>
    </message>
    <message>
        <source>%1% faster</source>
        <translation>أسرع بنسبة %1٪</translation>
    </message>
    <message>
        <source>%1% slower</source>
        <translation>أبطأ بنسبة %1٪</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Proposer</name>
    <message>
        <source>Reordered %1&apos;s stops.</source>
        <translation>أُعيد ترتيب محطات %1.</translation>
    </message>
    <message>
        <source>Batched %1 for %2.</source>
        <translation>تم تجميع %1 للمندوب %2.</translation>
    </message>
    <message>
        <source>Split %1 off to %2.</source>
        <translation>تم فصل %1 وإسناده إلى %2.</translation>
    </message>
    <message>
        <source>Assigned %1 to %2.</source>
        <translation>تم إسناد %1 إلى %2.</translation>
    </message>
    <message>
        <source>It stays on hold, with no courier, until you assign or release it.</source>
        <translation>يبقى معلّقًا بلا مندوب حتى تسنده أو تطلقه.</translation>
    </message>
    <message>
        <source>Put %1 on hold.</source>
        <translation>تم تعليق %1.</translation>
    </message>
    <message>
        <source>The courier follows the new sequence at once.</source>
        <translation>يتبع المندوب الترتيب الجديد فورًا.</translation>
    </message>
    <message>
        <source>%1 gets this at once, with no offer. The planner leaves it alone until you release it.</source>
        <translation>يُسند إلى %1 فورًا بلا عرض. لا يمسه المخطِّط حتى تطلقه.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::QueueDialog</name>
    <message>
        <source>Jobs for %1</source>
        <translation>مهام %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>المهمة</translation>
    </message>
    <message>
        <source>For</source>
        <translation>تخص</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>الانتظار</translation>
    </message>
    <message>
        <source>Waiting jobs</source>
        <translation>المهام المنتظرة</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>لا شيء ينتظر</translation>
    </message>
    <message>
        <source>Every job has been dealt with.</source>
        <translation>عولجت كل المهام.</translation>
    </message>
    <message>
        <source>Another printer</source>
        <translation>طابعة أخرى</translation>
    </message>
    <message>
        <source>Send all there</source>
        <translation>إرسال الكل إليها</translation>
    </message>
    <message>
        <source>Connect to %1, port %2</source>
        <translation>الاتصال بالعنوان %1، المنفذ %2</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>هذا الحاسوب</translation>
    </message>
    <message>
        <source>At least one on the printer&apos;s network must send its jobs.</source>
        <translation>يجب أن يرسل مهامها حاسوب واحد على الأقل على شبكتها.</translation>
    </message>
    <message>
        <source>Discard all…</source>
        <translation>حذف الكل…</translation>
    </message>
    <message>
        <source>Discard one…</source>
        <translation>حذف مهمة…</translation>
    </message>
    <message>
        <source>Choose a job in the list first.</source>
        <translation>اختر مهمة من القائمة أولًا.</translation>
    </message>
    <message>
        <source>Jobs print in this order.</source>
        <translation>تُطبع المهام بهذا الترتيب.</translation>
    </message>
    <message>
        <source>%1 Its jobs then print by themselves.</source>
        <translation>%1 تُطبع مهامها بعد ذلك تلقائيًا.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>تذكرة</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>شطب</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>إيصال</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>فاتورة</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>تقرير</translation>
    </message>
    <message>
        <source>Test print</source>
        <translation>طباعة تجريبية</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>نسخة</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n job(s)?</source>
        <translation>
            <numerusform>هل تريد حذف %Ln مهمة؟</numerusform>
            <numerusform>هل تريد حذف مهمة واحدة؟</numerusform>
            <numerusform>هل تريد حذف مهمتين؟</numerusform>
            <numerusform>هل تريد حذف %Ln مهام؟</numerusform>
            <numerusform>هل تريد حذف %Ln مهمة؟</numerusform>
            <numerusform>هل تريد حذف %Ln مهمة؟</numerusform>
        </translation>
    </message>
    <message>
        <source>What is discarded never prints. A station with no screen must be told of its dishes by word.</source>
        <translation>ما يُحذف لن يُطبع. يجب إبلاغ القسم الذي لا شاشة له بأطباقه شفهيًا.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::QuotePanel</name>
    <message>
        <source>No time yet</source>
        <translation>لا تقدير بعد</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>البضائع</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>المجموع الفرعي</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>التوصيل</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>التغليف</translation>
    </message>
    <message>
        <source>Tax, included</source>
        <translation>الضريبة، مشمولة</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>الضريبة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Ready about %1</source>
        <translation>يجهز نحو %1</translation>
    </message>
    <message>
        <source>No time can be promised</source>
        <translation>لا يمكن الوعد بوقت</translation>
    </message>
    <message>
        <source>Give the address.</source>
        <translation>أدخل العنوان.</translation>
    </message>
    <message>
        <source>Ready %1–%2</source>
        <translation>يجهز بين %1 و%2</translation>
    </message>
    <message>
        <source>Arrives %1–%2</source>
        <translation>يصل بين %1 و%2</translation>
    </message>
    <message>
        <source>Ready in %1–%2 min</source>
        <translation>يجهز خلال %1–%2 د</translation>
    </message>
    <message>
        <source>Arrives in %1–%2 min</source>
        <translation>يصل خلال %1–%2 د</translation>
    </message>
    <message>
        <source>Most likely %1</source>
        <translation>الأرجح %1</translation>
    </message>
    <message>
        <source>No courier is on shift.</source>
        <translation>لا مندوب في الوردية.</translation>
    </message>
    <message>
        <source>The couriers on shift are out of touch, leaving, or kept for another merchant.</source>
        <translation>مندوبو الوردية منقطعون أو مغادرون أو مخصصون لتاجر آخر.</translation>
    </message>
    <message>
        <source>The couriers are busy.</source>
        <translation>المندوبون مشغولون.</translation>
    </message>
    <message>
        <source>The kitchen is behind.</source>
        <translation>المطبخ متأخر.</translation>
    </message>
    <message>
        <source>That is later than the time asked for.</source>
        <translation>هذا بعد الوقت المطلوب.</translation>
    </message>
    <message>
        <source>It is a long ride.</source>
        <translation>المشوار طويل.</translation>
    </message>
    <message>
        <source>The ride leaves the street map, so its time is a guess.</source>
        <translation>يخرج المشوار عن خريطة الشوارع، فمدته تخمينية.</translation>
    </message>
    <message>
        <source>Deliveries are being quoted longer here for now.</source>
        <translation>المدة المعلنة للتوصيل هنا أطول حاليًا.</translation>
    </message>
    <message>
        <source>Travel is slow here for now.</source>
        <translation>التنقل هنا بطيء حاليًا.</translation>
    </message>
    <message>
        <source>With no street map, the ride is timed as a straight line.</source>
        <translation>دون خريطة شوارع، تُحسب مدة المشوار بخط مستقيم.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReasonDialog</name>
    <message>
        <source>Why reject %1?</source>
        <translation>ما سبب رفض %1؟</translation>
    </message>
    <message>
        <source>Why could %1 not be delivered?</source>
        <translation>لماذا تعذّر توصيل %1؟</translation>
    </message>
    <message>
        <source>Why cancel %1?</source>
        <translation>ما سبب إلغاء %1؟</translation>
    </message>
    <message>
        <source>Add a note (optional)</source>
        <translation>أضف ملاحظة (اختياري)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReceiptDialog</name>
    <message>
        <source>Order %1</source>
        <translation>الطلب %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>الطبق</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>المبلغ</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>شطب</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>استرداد</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفد</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>المجموع الفرعي</translation>
    </message>
    <message>
        <source>Discount, %1</source>
        <translation>الخصم، %1</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>التغليف</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>التوصيل</translation>
    </message>
    <message>
        <source>Tax included</source>
        <translation>الضريبة المشمولة</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>الضريبة</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>الإكرامية</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>مدفوع</translation>
    </message>
    <message>
        <source>Cash due</source>
        <translation>مستحق نقدًا</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>المسترد</translation>
    </message>
    <message>
        <source>Owed to the customer</source>
        <translation>المستحق للعميل</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>التعديلات</translation>
    </message>
    <message>
        <source>As placed</source>
        <translation>كما طُلب</translation>
    </message>
    <message>
        <source>%1 replaced by %2</source>
        <translation>استُبدل %1 وحل محله %2</translation>
    </message>
    <message>
        <source>%1 voided</source>
        <translation>شُطب %1</translation>
    </message>
    <message>
        <source>Refund on order %1</source>
        <translation>استرداد من الطلب %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RecordTable</name>
    <message>
        <source>Nothing matches</source>
        <translation>لا نتائج مطابقة</translation>
    </message>
    <message>
        <source>Try fewer letters, or clear the search.</source>
        <translation>جرّب أحرفًا أقل، أو امسح البحث.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RecordsPage</name>
    <message>
        <source>Nightly check</source>
        <translation>الفحص الليلي</translation>
    </message>
    <message>
        <source>At 04:00 Tiffin works out statuses, ratings and balances again from their sources</source>
        <translation>عند 04:00 يعيد Tiffin حساب الحالات والتقييمات والأرصدة من مصادرها</translation>
    </message>
    <message>
        <source>The check changes nothing. Take a backup now, and keep the earlier ones until you know the cause.</source>
        <translation>لا يغيّر الفحص شيئًا. أنشئ نسخة احتياطية الآن، واحتفظ بالنسخ السابقة حتى تعرف السبب.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>الفحص الآن</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Checking… Orders go on meanwhile.</source>
        <translation>جارٍ الفحص… تستمر الطلبات في هذه الأثناء.</translation>
    </message>
    <message>
        <source>No check has run yet</source>
        <translation>لم يُجرَ أي فحص بعد</translation>
    </message>
    <message>
        <source>The records agree</source>
        <translation>السجلات متطابقة</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) found</source>
        <translation>
            <numerusform>وُجد %Ln اختلاف</numerusform>
            <numerusform>وُجد اختلاف واحد</numerusform>
            <numerusform>وُجد اختلافان</numerusform>
            <numerusform>وُجدت %Ln اختلافات</numerusform>
            <numerusform>وُجد %Ln اختلافًا</numerusform>
            <numerusform>وُجد %Ln اختلاف</numerusform>
        </translation>
    </message>
    <message>
        <source>Last checked on %1 at %2. Orders read: %3. Events read: %4.</source>
        <translation>آخر فحص يوم %1 عند %2. الطلبات المقروءة: %3. الأحداث المقروءة: %4.</translation>
    </message>
    <message>
        <source>It runs by itself each night, or as soon as Tiffin is next started.</source>
        <translation>يعمل تلقائيًا كل ليلة، أو فور تشغيل Tiffin في المرة التالية.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RefundDialog</name>
    <message>
        <source>Record refund</source>
        <translation>تسجيل الاسترداد</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>الكل %1</translation>
    </message>
    <message>
        <source>Tiffin keeps the record. Give the money back in cash, or through whoever took the payment.</source>
        <translation>يكتفي Tiffin بالتسجيل. أعد المال نقدًا أو عبر الجهة التي حصّلت الدفعة.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>المبلغ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Remedying</name>
    <message>
        <source>A busy spell</source>
        <translation>فترة ازدحام</translation>
    </message>
    <message>
        <source>%1 has %2 now, so it is not cancelled.</source>
        <translation>أصبح %2 مع %1، لذا لم يُلغَ.</translation>
    </message>
    <message>
        <source>%1 has already been pushed back.</source>
        <translation>سبق تأخير %1.</translation>
    </message>
    <message>
        <source>Not given to %1. %2</source>
        <translation>لم يُسند إلى %1. %2</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>تم: %1.</translation>
    </message>
    <message>
        <source>Done in part: %1. %2</source>
        <translation>تم جزئيًا: %1. %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportBoard</name>
    <message>
        <source>Find in the list</source>
        <translation>ابحث في القائمة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more in the export</source>
        <translation>
            <numerusform>و%Ln غيرها في الملف المصدّر</numerusform>
            <numerusform>و%Ln غيرها في الملف المصدّر</numerusform>
            <numerusform>و%Ln غيرها في الملف المصدّر</numerusform>
            <numerusform>و%Ln غيرها في الملف المصدّر</numerusform>
            <numerusform>و%Ln غيرها في الملف المصدّر</numerusform>
            <numerusform>و%Ln غيرها في الملف المصدّر</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or Enter for its orders</source>
        <translation>انقر أو اضغط Enter لعرض طلباته</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReportChoice</name>
    <message>
        <source>A zone since removed</source>
        <translation>منطقة أُزيلت لاحقًا</translation>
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
        <translation>جارٍ إعداد التقرير</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>تحديث</translation>
    </message>
    <message>
        <source>Refresh (F5)</source>
        <translation>تحديث (F5)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Export as PDF, XLSX or CSV (Ctrl+E)</source>
        <translation>تصدير بصيغة PDF أو XLSX أو CSV ‏(Ctrl+E)</translation>
    </message>
    <message>
        <source>compared with %1</source>
        <translation>مقارنة مع %1</translation>
    </message>
    <message>
        <source>Not up to date: %1</source>
        <translation>غير محدّث: %1</translation>
    </message>
    <message>
        <source>The report could not be made</source>
        <translation>تعذر إعداد التقرير</translation>
    </message>
    <message>
        <source>%1 Press F5 to try again.</source>
        <translation>%1 اضغط F5 لإعادة المحاولة.</translation>
    </message>
    <message>
        <source>Working out the report…</source>
        <translation>جارٍ إعداد التقرير…</translation>
    </message>
    <message>
        <source>No orders match</source>
        <translation>لا طلبات مطابقة</translation>
    </message>
    <message>
        <source>Widen or clear the filters.</source>
        <translation>وسّع التصفية أو امسحها.</translation>
    </message>
    <message>
        <source>No orders in this period</source>
        <translation>لا طلبات في هذه الفترة</translation>
    </message>
    <message>
        <source>An order counts once it has ended. Choose a longer period.</source>
        <translation>يُحتسب الطلب بعد انتهائه. اختر فترة أطول.</translation>
    </message>
    <message>
        <source>No order has ended yet today</source>
        <translation>لم ينته أي طلب اليوم بعد</translation>
    </message>
    <message>
        <source>This page fills by itself as orders are delivered. Earlier days are in the reports below it.</source>
        <translation>تمتلئ هذه الصفحة تلقائيًا مع توصيل الطلبات. الأيام السابقة في التقارير أدناها.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>تصدير التقرير</translation>
    </message>
    <message>
        <source>PDF, with the charts…</source>
        <translation>ملف PDF مع الرسوم البيانية…</translation>
    </message>
    <message>
        <source>Excel workbook, with every table…</source>
        <translation>مصنف Excel بكل الجداول…</translation>
    </message>
    <message>
        <source>CSV: the headline figures…</source>
        <translation>ملف CSV: الأرقام الرئيسية…</translation>
    </message>
    <message>
        <source>CSV: %1…</source>
        <translation>ملف CSV: %1…</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, .xlsx or .csv.</source>
        <translation>يجب أن ينتهي اسم الملف بالامتداد ‎.pdf أو ‎.xlsx أو ‎.csv.</translation>
    </message>
    <message>
        <source>Another file is still being written.</source>
        <translation>ما زال ملف آخر قيد الكتابة.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>تم الحفظ باسم %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ResendEditor</name>
    <message>
        <source>A new order from %1</source>
        <translation>طلب جديد من %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Already paid</source>
        <translation>مدفوع مسبقًا</translation>
    </message>
    <message>
        <source>Cash to collect</source>
        <translation>نقد للتحصيل</translation>
    </message>
    <message>
        <source>It goes to the kitchen at once, at the same prices, and the planner finds it a courier.</source>
        <translation>يذهب إلى المطبخ فورًا بالأسعار نفسها، ويجد له المخطِّط مندوبًا.</translation>
    </message>
    <message>
        <source>Sent %1 again</source>
        <translation>أُعيد إرسال %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>Add a restaurant</source>
        <translation>إضافة مطعم</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Add restaurant</source>
        <translation>إضافة المطعم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>Give the restaurant a name.</source>
        <translation>أدخل اسمًا للمطعم.</translation>
    </message>
    <message>
        <source>Take a suggestion, paste coordinates or click the map.</source>
        <translation>اختر اقتراحًا، أو الصق إحداثيات، أو انقر على الخريطة.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantField</name>
    <message>
        <source>Part of its name, or a cuisine</source>
        <translation>جزء من اسمه، أو نوع مطبخ</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>المرة السابقة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPanel</name>
    <message>
        <source>Find a dish</source>
        <translation>ابحث عن طبق</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>الطبق</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>القسم</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>المخزون</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>السعر</translation>
    </message>
    <message>
        <source>No dishes yet</source>
        <translation>لا أطباق بعد</translation>
    </message>
    <message>
        <source>Add them one by one, or import a spreadsheet or a Square or Loyverse export. A merchant who sends only parcels needs no menu.</source>
        <translation>أضفها واحدًا واحدًا، أو استورد جدول بيانات أو ملفًا مصدّرًا من Square أو Loyverse. التاجر الذي يرسل طرودًا فقط لا يحتاج إلى قائمة طعام.</translation>
    </message>
    <message>
        <source>Edit restaurant</source>
        <translation>تعديل المطعم</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Pair a tablet</source>
        <translation>إقران جهاز لوحي</translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation>إضافة طبق</translation>
    </message>
    <message>
        <source>Import menu</source>
        <translation>استيراد قائمة الطعام</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>يستغرق %1</translation>
    </message>
    <message>
        <source>Accepts automatically</source>
        <translation>يقبل تلقائيًا</translation>
    </message>
    <message>
        <source>Accepts by hand</source>
        <translation>يقبل يدويًا</translation>
    </message>
    <message>
        <source>It takes orders at any time until its hours are corrected. %1</source>
        <translation>يستقبل الطلبات في أي وقت حتى تُصحح ساعات عمله. %1</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>مفتوح دائمًا</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفد</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantPicker</name>
    <message>
        <source>No restaurant matches. Try a part of its name.</source>
        <translation>لا مطعم مطابق. جرّب جزءًا من اسمه.</translation>
    </message>
    <message>
        <source>Choose a restaurant</source>
        <translation>اختر مطعمًا</translation>
    </message>
    <message>
        <source>Search by name, cuisine or street</source>
        <translation>ابحث بالاسم أو نوع المطبخ أو الشارع</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>مغلق</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantScreen</name>
    <message>
        <source>This city has no restaurants yet</source>
        <translation>لا مطاعم في هذه المدينة بعد</translation>
    </message>
    <message>
        <source>Add one in the Manage view, and its orders will appear here.</source>
        <translation>أضف مطعمًا من شاشة الإدارة، وستظهر طلباته هنا.</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>إعادة التحكم</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>تولّي التحكم</translation>
    </message>
    <message>
        <source>Let the simulated staff work again</source>
        <translation>إعادة موظفي المحاكاة إلى العمل</translation>
    </message>
    <message>
        <source>Stop the simulated staff, so that orders wait for you</source>
        <translation>إيقاف موظفي المحاكاة لتنتظرك الطلبات</translation>
    </message>
    <message>
        <source>Run by you</source>
        <translation>تديره أنت</translation>
    </message>
    <message>
        <source>Simulated</source>
        <comment>a restaurant&apos;s staff</comment>
        <translation>محاكاة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantTerms</name>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Cuisine</source>
        <translation>نوع المطبخ</translation>
    </message>
    <message>
        <source>An order takes</source>
        <translation>يستغرق الطلب</translation>
    </message>
    <message>
        <source>min</source>
        <translation>د</translation>
    </message>
    <message>
        <source>Tiffin starts from this and learns the real times.</source>
        <translation>يبدأ Tiffin بهذه القيمة ثم يتعلم الأزمنة الفعلية.</translation>
    </message>
    <message>
        <source>Accept orders automatically</source>
        <translation>قبول الطلبات تلقائيًا</translation>
    </message>
    <message>
        <source>Otherwise each order waits for a person to accept it.</source>
        <translation>وإلا انتظر كل طلب شخصًا يقبله.</translation>
    </message>
    <message>
        <source>List it on the storefront</source>
        <translation>إدراجه في المتجر الإلكتروني</translation>
    </message>
    <message>
        <source>Customers nearby can find it and order for cash.</source>
        <translation>يمكن للعملاء القريبين العثور عليه والطلب بالدفع نقدًا.</translation>
    </message>
    <message>
        <source>It takes effect once an administrator turns the city&apos;s storefront on.</source>
        <translation>يسري ذلك حين يفعّل مسؤول المتجر الإلكتروني للمدينة.</translation>
    </message>
    <message>
        <source>Packaging fee</source>
        <translation>رسوم التغليف</translation>
    </message>
    <message>
        <source>Service charge</source>
        <translation>رسوم الخدمة</translation>
    </message>
    <message>
        <source>% of a table&apos;s bill, which a waiter can change</source>
        <translation>٪ من فاتورة الطاولة، ويمكن للنادل تغييرها</translation>
    </message>
    <message>
        <source>Prices include tax</source>
        <translation>الأسعار شاملة الضريبة</translation>
    </message>
    <message>
        <source>Otherwise each dish&apos;s tax is added on the receipt.</source>
        <translation>وإلا أُضيفت ضريبة كل طبق في الإيصال.</translation>
    </message>
    <message>
        <source>A day begins at</source>
        <translation>يبدأ اليوم عند</translation>
    </message>
    <message>
        <source>Then stock resets, sold-out dishes return, and the closing report turns over.</source>
        <translation>عندها يتجدد المخزون، وتعود الأطباق النافدة، ويبدأ تقرير إغلاق جديد.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantView</name>
    <message>
        <source>Sold out until tomorrow</source>
        <translation>نفد حتى الغد</translation>
    </message>
    <message>
        <source>Add dish</source>
        <translation>إضافة طبق</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>ترتيب</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Add a dish</source>
        <translation>إضافة طبق</translation>
    </message>
    <message>
        <source>Arrange the menu</source>
        <translation>ترتيب قائمة الطعام</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>%1 is sold out, and comes back by itself tomorrow.</source>
        <translation>نفد %1، وسيعود تلقائيًا غدًا.</translation>
    </message>
    <message>
        <source>%1 is sold out until you switch it back on.</source>
        <translation>نفد %1 حتى تعيد إتاحته.</translation>
    </message>
    <message>
        <source>Only until tomorrow</source>
        <translation>حتى الغد فقط</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>No new orders</source>
        <translation>لا طلبات جديدة</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>قيد التحضير</translation>
    </message>
    <message>
        <source>Nothing is cooking</source>
        <translation>لا شيء قيد التحضير</translation>
    </message>
    <message>
        <source>Accept an order to send it to the kitchen.</source>
        <translation>اقبل طلبًا لإرساله إلى المطبخ.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>لا شيء ينتظر</translation>
    </message>
    <message>
        <source>Mark an order ready once it is packed.</source>
        <translation>سجّل جاهزية الطلب بعد تغليفه.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>في الطريق</translation>
    </message>
    <message>
        <source>Nothing is out</source>
        <translation>لا شيء في الطريق</translation>
    </message>
    <message>
        <source>Follow orders here once a courier has them.</source>
        <translation>تابع الطلبات هنا بعد أن يستلمها مندوب.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Choose an order</source>
        <translation>اختيار طلب</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation>خطوتها التالية</translation>
    </message>
    <message>
        <source>Accept with another time</source>
        <translation>قبول بوقت آخر</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>تأخير</translation>
    </message>
    <message>
        <source>Receipt and changes</source>
        <translation>الإيصال والتعديلات</translation>
    </message>
    <message>
        <source>Tracking link</source>
        <translation>رابط التتبع</translation>
    </message>
    <message>
        <source>Accept with another ready time</source>
        <translation>قبول بوقت جاهزية آخر</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>تسليم للعميل</translation>
    </message>
    <message>
        <source>Ready in %1</source>
        <translation>يجهز خلال %1</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>تأخير %1</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>مزدحم</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>قائمة الطعام</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>التقييمات</translation>
    </message>
    <message>
        <source>Live orders</source>
        <translation>الطلبات الجارية</translation>
    </message>
    <message>
        <source>Menu and sold-out dishes</source>
        <translation>قائمة الطعام والأطباق النافدة</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>المبيعات</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>الإعداد</translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation>تقرير الإغلاق</translation>
    </message>
    <message>
        <source>Past orders and refunds</source>
        <translation>الطلبات السابقة والاستردادات</translation>
    </message>
    <message>
        <source>Paid bills</source>
        <translation>الفواتير المدفوعة</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Points and leaderboard</source>
        <translation>النقاط ولوحة الصدارة</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>تسجيل الحضور</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>طلب جديد</translation>
    </message>
    <message>
        <source>Take an order (Ctrl+N)</source>
        <translation>تسجيل طلب (Ctrl+N)</translation>
    </message>
    <message>
        <source>Pause or resume orders</source>
        <translation>إيقاف الطلبات مؤقتًا أو استئنافها</translation>
    </message>
    <message>
        <source>Busy mode</source>
        <translation>وضع الازدحام</translation>
    </message>
    <message>
        <source>Promise and quote longer times for a while</source>
        <translation>إطالة المدد الموعودة والمعلنة لبعض الوقت</translation>
    </message>
    <message>
        <source>Ring for new orders</source>
        <translation>الرنين للطلبات الجديدة</translation>
    </message>
    <message>
        <source>Stop ringing for new orders</source>
        <translation>إيقاف الرنين للطلبات الجديدة</translation>
    </message>
    <message>
        <source>Turn the sound for new orders on or off</source>
        <translation>تشغيل صوت الطلبات الجديدة أو كتمه</translation>
    </message>
    <message numerus="yes">
        <source>%n sold out</source>
        <translation>
            <numerusform>نفد %Ln</numerusform>
            <numerusform>نفد %Ln</numerusform>
            <numerusform>نفد %Ln</numerusform>
            <numerusform>نفد %Ln</numerusform>
            <numerusform>نفد %Ln</numerusform>
            <numerusform>نفد %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>This restaurant accepts orders automatically. Look under Cooking.</source>
        <translation>يقبل هذا المطعم الطلبات تلقائيًا. انظر في «قيد التحضير».</translation>
    </message>
    <message>
        <source>Accept or reject each order as it appears here.</source>
        <translation>اقبل كل طلب أو ارفضه عند ظهوره هنا.</translation>
    </message>
    <message>
        <source>Paused until %1: no new orders come in</source>
        <translation>متوقف حتى %1: لا تصل طلبات جديدة</translation>
    </message>
    <message>
        <source>Busy until %1: new orders are promised %2 later</source>
        <translation>مزدحم حتى %1: يُؤخَّر موعد الطلبات الجديدة %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Take orders again</source>
        <translation>استئناف استقبال الطلبات</translation>
    </message>
    <message>
        <source>Take no new orders for a while</source>
        <translation>إيقاف استقبال الطلبات الجديدة لبعض الوقت</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>لمدة %1</translation>
    </message>
    <message>
        <source>Until tomorrow</source>
        <translation>حتى الغد</translation>
    </message>
    <message>
        <source>Back to the usual pace</source>
        <translation>العودة إلى الوتيرة المعتادة</translation>
    </message>
    <message numerus="yes">
        <source>%1 longer, for %n hour(s)</source>
        <translation>
            <numerusform>زيادة %1، لمدة %Ln ساعة</numerusform>
            <numerusform>زيادة %1، لمدة ساعة واحدة</numerusform>
            <numerusform>زيادة %1، لمدة ساعتين</numerusform>
            <numerusform>زيادة %1، لمدة %Ln ساعات</numerusform>
            <numerusform>زيادة %1، لمدة %Ln ساعة</numerusform>
            <numerusform>زيادة %1، لمدة %Ln ساعة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestaurantsPage</name>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation>ابحث عن مطعم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>No restaurants yet</source>
        <translation>لا مطاعم بعد</translation>
    </message>
    <message>
        <source>Pick them from the street map, import a spreadsheet, or add one by hand. A shop that sends groceries or parcels goes here too.</source>
        <translation>اخترها من خريطة الشوارع، أو استورد جدول بيانات، أو أضفها يدويًا. تُضاف هنا أيضًا المتاجر التي ترسل بقالة أو طرودًا.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Add from the map</source>
        <translation>إضافة من الخريطة</translation>
    </message>
    <message>
        <source>Add restaurant</source>
        <translation>إضافة مطعم</translation>
    </message>
    <message>
        <source>Where orders are picked up</source>
        <translation>أماكن استلام الطلبات</translation>
    </message>
    <message numerus="yes">
        <source>%n restaurant(s)</source>
        <translation>
            <numerusform>%Ln مطعم</numerusform>
            <numerusform>مطعم واحد</numerusform>
            <numerusform>مطعمان</numerusform>
            <numerusform>%Ln مطاعم</numerusform>
            <numerusform>%Ln مطعمًا</numerusform>
            <numerusform>%Ln مطعم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with hours that are not understood</source>
        <translation>
            <numerusform>%Ln بساعات عمل غير مفهومة</numerusform>
            <numerusform>%Ln بساعات عمل غير مفهومة</numerusform>
            <numerusform>%Ln بساعات عمل غير مفهومة</numerusform>
            <numerusform>%Ln بساعات عمل غير مفهومة</numerusform>
            <numerusform>%Ln بساعات عمل غير مفهومة</numerusform>
            <numerusform>%Ln بساعات عمل غير مفهومة</numerusform>
        </translation>
    </message>
    <message>
        <source>Check hours</source>
        <translation>راجع الساعات</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>مفتوح</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>هل تريد إزالة %1؟</translation>
    </message>
    <message>
        <source>It closes for good, with its menu and its staff&apos;s accounts. Couriers who work only for it join the general fleet. Its past orders stay.</source>
        <translation>يُغلق نهائيًا مع قائمة طعامه وحسابات موظفيه. ينضم المندوبون المخصصون له إلى الأسطول العام. تبقى طلباته السابقة.</translation>
    </message>
    <message>
        <source>Remove restaurant</source>
        <translation>إزالة المطعم</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation>مساحات عمل Tiffin (*.db)</translation>
    </message>
    <message>
        <source>Tiffin backups (*.db)</source>
        <translation>نسخ Tiffin الاحتياطية (*.db)</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>مساحة العمل</translation>
    </message>
    <message>
        <source>The one to replace, or a new file or an empty database.</source>
        <translation>المراد استبدالها، أو ملف جديد أو قاعدة بيانات فارغة.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Another file</source>
        <translation>ملف آخر</translation>
    </message>
    <message>
        <source>Tiffin first checks the backup and says what would be lost.</source>
        <translation>يفحص Tiffin النسخة الاحتياطية أولًا ويبين ما سيضيع.</translation>
    </message>
    <message>
        <source>Check the backup</source>
        <translation>فحص النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Choose where the workspace is, or is to be.</source>
        <translation>اختر مكان مساحة العمل الحالي أو الجديد.</translation>
    </message>
    <message>
        <source>Choose the backup&apos;s file.</source>
        <translation>اختر ملف النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>The console closes meanwhile, and phones and screens wait for it.</source>
        <translation>تُغلق لوحة التحكم في هذه الأثناء، وتنتظرها الهواتف والشاشات.</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>العودة إلى %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ReviewsPanel</name>
    <message>
        <source>Show older reviews</source>
        <translation>عرض تقييمات أقدم</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>التقييمات</translation>
    </message>
    <message numerus="yes">
        <source>%1 out of 5, from %n review(s)</source>
        <translation>
            <numerusform>%1 من 5، بناءً على %Ln تقييم</numerusform>
            <numerusform>%1 من 5، بناءً على تقييم واحد</numerusform>
            <numerusform>%1 من 5، بناءً على تقييمين</numerusform>
            <numerusform>%1 من 5، بناءً على %Ln تقييمات</numerusform>
            <numerusform>%1 من 5، بناءً على %Ln تقييمًا</numerusform>
            <numerusform>%1 من 5، بناءً على %Ln تقييم</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 out of 5</source>
        <translation>%1 من 5</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>معدّل</translation>
    </message>
    <message>
        <source>edited by staff</source>
        <translation>عدّله موظف</translation>
    </message>
    <message>
        <source>No comment</source>
        <translation>بلا تعليق</translation>
    </message>
    <message>
        <source>Edit the comment on %1</source>
        <translation>تعديل التعليق على %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Take out abuse or personal details. The rating stays, and the customer cannot edit the review afterwards.</source>
        <translation>احذف الإساءات أو البيانات الشخصية. تبقى الدرجة، ولا يستطيع العميل تعديل التقييم بعد ذلك.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>التعليق</translation>
    </message>
    <message>
        <source>Remove the review of %1</source>
        <translation>إزالة تقييم %1</translation>
    </message>
    <message>
        <source>Remove the review of %1?</source>
        <translation>هل تريد إزالة تقييم %1؟</translation>
    </message>
    <message>
        <source>It leaves the restaurant&apos;s rating at once, and the order cannot be reviewed again.</source>
        <translation>يخرج من تقييم المطعم فورًا، ولا يمكن تقييم الطلب مجددًا.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>No reviews yet</source>
        <translation>لا تقييمات بعد</translation>
    </message>
    <message>
        <source>Send customers their tracking link. It asks for a review once the order is delivered.</source>
        <translation>أرسل إلى العملاء رابط التتبع، فهو يطلب تقييمًا بعد توصيل الطلب.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindBar</name>
    <message>
        <source>%1 h</source>
        <comment>hours</comment>
        <translation>%1 س</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>الرجوع بالزمن</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>العودة إلى المباشر</translation>
    </message>
    <message>
        <source>How fast the past plays</source>
        <translation>سرعة عرض الماضي</translation>
    </message>
    <message>
        <source>How much time the slider spans</source>
        <translation>المدة التي يغطيها شريط التمرير</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>a speed</comment>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a day and a time</comment>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>غير مباشر</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>قبل %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>قبل %Ln يوم</numerusform>
            <numerusform>قبل يوم واحد</numerusform>
            <numerusform>قبل يومين</numerusform>
            <numerusform>قبل %Ln أيام</numerusform>
            <numerusform>قبل %Ln يومًا</numerusform>
            <numerusform>قبل %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>no trails kept</source>
        <translation>لا آثار محفوظة</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>للقراءة فقط</translation>
    </message>
    <message>
        <source>Live: not connected</source>
        <translation>المباشر: غير متصل</translation>
    </message>
    <message>
        <source>Live: %1 to attend to</source>
        <translation>المباشر: %1 للمتابعة</translation>
    </message>
    <message>
        <source>Live: all is well</source>
        <translation>المباشر: كل شيء على ما يرام</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindPage</name>
    <message>
        <source>Rewind</source>
        <translation>الرجوع بالزمن</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>وقت الطلب</translation>
    </message>
    <message>
        <source>Promised</source>
        <translation>الموعد</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Late by</source>
        <translation>التأخر</translation>
    </message>
    <message>
        <source>Main cause</source>
        <translation>السبب الرئيسي</translation>
    </message>
    <message>
        <source>It cost</source>
        <translation>كلفته</translation>
    </message>
    <message>
        <source>Late orders</source>
        <translation>الطلبات المتأخرة</translation>
    </message>
    <message>
        <source>Rewind to this day</source>
        <translation>الرجوع إلى هذا اليوم</translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation>لماذا تأخر؟</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>اليوم السابق</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>اليوم التالي</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>عرض المزيد</translation>
    </message>
    <message>
        <source>Enter says why an order was late. Ctrl+R rewinds from any view, and comes back.</source>
        <translation>اضغط Enter لمعرفة سبب تأخر الطلب، وCtrl+R للرجوع بالزمن من أي شاشة وللعودة.</translation>
    </message>
    <message>
        <source>The day could not be read</source>
        <translation>تعذرت قراءة اليوم</translation>
    </message>
    <message>
        <source>Late that day: %1 of %2 orders</source>
        <translation>الطلبات المتأخرة ذلك اليوم: %1 من %2</translation>
    </message>
    <message>
        <source>No order was late</source>
        <translation>لم يتأخر أي طلب</translation>
    </message>
    <message>
        <source>Pick another day, or rewind to this one.</source>
        <translation>اختر يومًا آخر، أو ارجع إلى هذا اليوم.</translation>
    </message>
    <message>
        <source>No orders that day</source>
        <translation>لا طلبات في ذلك اليوم</translation>
    </message>
    <message>
        <source>Pick another day.</source>
        <translation>اختر يومًا آخر.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RewindTools</name>
    <message>
        <source>Why late?</source>
        <translation>لماذا تأخر؟</translation>
    </message>
    <message>
        <source>Why was this order late?</source>
        <translation>لماذا تأخر هذا الطلب؟</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>الرجوع بالزمن</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Rewinder</name>
    <message>
        <source>Rewind to a date and time…</source>
        <translation>الرجوع إلى تاريخ ووقت…</translation>
    </message>
    <message>
        <source>15 seconds earlier</source>
        <translation>رجوع 15 ثانية</translation>
    </message>
    <message>
        <source>15 seconds later</source>
        <translation>تقدم 15 ثانية</translation>
    </message>
    <message>
        <source>5 minutes earlier</source>
        <translation>رجوع 5 دقائق</translation>
    </message>
    <message>
        <source>5 minutes later</source>
        <translation>تقدم 5 دقائق</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>العودة إلى المباشر</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>الرجوع بالزمن</translation>
    </message>
    <message>
        <source>Pause the past</source>
        <translation>إيقاف عرض الماضي مؤقتًا</translation>
    </message>
    <message>
        <source>Play the past</source>
        <translation>تشغيل عرض الماضي</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RoadCloser</name>
    <message>
        <source>Close a road</source>
        <translation>إغلاق طريق</translation>
    </message>
    <message>
        <source>Close road</source>
        <translation>إغلاق الطريق</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>الشارع</translation>
    </message>
    <message>
        <source>Name a street to close all of it, or pick stretches on the map.</source>
        <translation>اذكر شارعًا لإغلاقه كله، أو اختر مقاطع على الخريطة.</translation>
    </message>
    <message>
        <source>Pick on the map</source>
        <translation>اختيار على الخريطة</translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation>نقر، Space</translation>
    </message>
    <message>
        <source>Pick or drop a block, or a whole bridge</source>
        <translation>اختيار مقطع أو جسر كامل، أو إلغاؤه</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Move the crosshair; finely with Shift</source>
        <translation>تحريك المؤشر؛ وبدقة مع Shift</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Come back here</source>
        <translation>العودة إلى هنا</translation>
    </message>
    <message>
        <source>Doors on a closed road are still reached on foot, and so is a place with no other way to it.</source>
        <translation>يبقى الوصول سيرًا ممكنًا إلى الأبواب على الطريق المغلق، وإلى أي مكان لا طريق آخر إليه.</translation>
    </message>
    <message>
        <source>Nothing is picked.</source>
        <translation>لم يُختر شيء.</translation>
    </message>
    <message>
        <source>To close: %1</source>
        <translation>سيُغلق: %1</translation>
    </message>
    <message>
        <source>A bridge</source>
        <translation>جسر</translation>
    </message>
    <message>
        <source>An unnamed road</source>
        <translation>طريق بلا اسم</translation>
    </message>
    <message>
        <source>Choose a street from the list, or clear this.</source>
        <translation>اختر شارعًا من القائمة، أو امسح هذا.</translation>
    </message>
    <message>
        <source>Name a street, or pick one on the map.</source>
        <translation>اذكر شارعًا، أو اختره على الخريطة.</translation>
    </message>
    <message>
        <source>Routes now go round the closure.</source>
        <translation>تتجنب المسارات الآن موضع الإغلاق.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::RotaPage</name>
    <message>
        <source>Planned shifts</source>
        <translation>الورديات المخططة</translation>
    </message>
    <message>
        <source>Find a courier or a day</source>
        <translation>ابحث عن مندوب أو يوم</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>الساعات</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>No shifts are planned</source>
        <translation>لا ورديات مخططة</translation>
    </message>
    <message>
        <source>Press N to plan one. Couriers can also sign on without a plan.</source>
        <translation>اضغط N لتخطيط وردية. يمكن للمندوبين أيضًا بدء وردية بلا تخطيط.</translation>
    </message>
    <message>
        <source>Plan a shift</source>
        <translation>تخطيط وردية</translation>
    </message>
    <message>
        <source>Plan a shift…</source>
        <translation>تخطيط وردية…</translation>
    </message>
    <message>
        <source>Cancel shift</source>
        <translation>إلغاء الوردية</translation>
    </message>
    <message>
        <source>Cancel the chosen shift</source>
        <translation>إلغاء الوردية المحددة</translation>
    </message>
    <message>
        <source>The shift of %1 on %2 is cancelled.</source>
        <translation>أُلغيت وردية %1 يوم %2.</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>متأخر %1</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>مخططة</translation>
    </message>
    <message>
        <source>A courier takes a planned shift up by signing on, and is signed off at its end.</source>
        <translation>يباشر المندوب ورديته المخططة بتسجيل بدئها، وتُنهى له عند نهايتها.</translation>
    </message>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation>
            <numerusform>%Ln وردية</numerusform>
            <numerusform>وردية واحدة</numerusform>
            <numerusform>ورديتان</numerusform>
            <numerusform>%Ln ورديات</numerusform>
            <numerusform>%Ln وردية</numerusform>
            <numerusform>%Ln وردية</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SalesPage</name>
    <message>
        <source>Find by number or customer</source>
        <translation>ابحث بالرقم أو العميل</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>الانتهاء</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>العميل</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>الدفع</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>المسترد</translation>
    </message>
    <message>
        <source>Owed back</source>
        <translation>مستحق الرد</translation>
    </message>
    <message>
        <source>Find by number or table</source>
        <translation>ابحث بالرقم أو الطاولة</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>الفاتورة</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>وقت الدفع</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>طرق الدفع</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>الإكراميات</translation>
    </message>
    <message>
        <source>Closing report</source>
        <translation>تقرير الإغلاق</translation>
    </message>
    <message>
        <source>Past orders</source>
        <translation>الطلبات السابقة</translation>
    </message>
    <message>
        <source>Paid bills</source>
        <translation>الفواتير المدفوعة</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>Print the report</source>
        <translation>طباعة التقرير</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>اليوم السابق</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>اليوم التالي</translation>
    </message>
    <message>
        <source>Business day</source>
        <translation>يوم العمل</translation>
    </message>
    <message>
        <source>No order ended on this day</source>
        <translation>لم ينته أي طلب في هذا اليوم</translation>
    </message>
    <message>
        <source>Choose another day. Live orders are in the Orders tab.</source>
        <translation>اختر يومًا آخر. الطلبات الجارية في تبويب «الطلبات».</translation>
    </message>
    <message>
        <source>No bill was paid on this day</source>
        <translation>لم تُدفع أي فاتورة في هذا اليوم</translation>
    </message>
    <message>
        <source>Choose another day. Open bills are in the Dining view.</source>
        <translation>اختر يومًا آخر. الفواتير المفتوحة في شاشة الصالة.</translation>
    </message>
    <message>
        <source>Open or refund</source>
        <translation>فتح أو استرداد</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 the next day</source>
        <translation>%1، من %2 إلى %3 من اليوم التالي</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>نقدًا</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SaveStep</name>
    <message>
        <source>None, so rides are timed by the straight line</source>
        <translation>لا توجد، فتُحسب المشاوير بخط مستقيم</translation>
    </message>
    <message>
        <source>%1 × %2 km
Addresses: %3</source>
        <translation>%1 × %2 كم
العناوين: %3</translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation>مساحات عمل Tiffin (*.db)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>حفظ باسم</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation>رسوم التوصيل</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>خريطة الشوارع</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>%1, %2
%3</source>
        <translation>%1، %2
%3</translation>
    </message>
    <message>
        <source>None yet; you add them next</source>
        <translation>لا شيء بعد؛ تضيفها لاحقًا</translation>
    </message>
    <message>
        <source>%1 from the map</source>
        <translation>%1 من الخريطة</translation>
    </message>
    <message>
        <source>That file exists. If it is a workspace, the city is added to it.</source>
        <translation>هذا الملف موجود. إن كان مساحة عمل فستُضاف المدينة إليه.</translation>
    </message>
    <message>
        <source>A file on this computer, outside synced folders, or a postgresql:// URL.</source>
        <translation>ملف على هذا الحاسوب خارج المجلدات المتزامنة، أو عنوان postgresql://‎.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ScheduleDialog</name>
    <message>
        <source>The schedule of backups</source>
        <translation>جدولة النسخ الاحتياطي</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Back up on a schedule</source>
        <translation>نسخ احتياطي مجدول</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>التكرار</translation>
    </message>
    <message>
        <source>One that is missed is taken when Tiffin next runs.</source>
        <translation>تُنشأ النسخة الفائتة عند تشغيل Tiffin في المرة التالية.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>عدد النسخ</translation>
    </message>
    <message>
        <source>So many scheduled backups, and as many taken by hand. Those from before an upgrade or a restore stay until you delete them.</source>
        <translation>يُحتفظ بهذا العدد من النسخ المجدولة، وبمثله من اليدوية. تبقى النسخ السابقة لترقية أو استعادة حتى تحذفها.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>المجلد</translation>
    </message>
    <message>
        <source>Another disk is safest. Earlier backups stay where they are.</source>
        <translation>الأسلم أن يكون على قرص آخر. تبقى النسخ السابقة في مكانها.</translation>
    </message>
    <message>
        <source>The usual folder</source>
        <translation>المجلد المعتاد</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SequenceChooser</name>
    <message>
        <source>Stops</source>
        <translation>المحطات</translation>
    </message>
    <message>
        <source>Make this stop earlier (Alt+Up)</source>
        <translation>تقديم هذه المحطة (Alt+Up)</translation>
    </message>
    <message>
        <source>Make this stop later (Alt+Down)</source>
        <translation>تأخير هذه المحطة (Alt+Down)</translation>
    </message>
    <message>
        <source>Move the chosen stop (Alt+↑ ↓)</source>
        <translation>نقل المحطة المحددة (Alt+↑ ↓)</translation>
    </message>
    <message>
        <source>Nothing to preview yet</source>
        <translation>لا شيء للمعاينة بعد</translation>
    </message>
    <message>
        <source>Move a stop to see what it does to each arrival.</source>
        <translation>انقل محطة لترى الأثر على كل وصول.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ServingWindow</name>
    <message>
        <source>Tiffin is serving</source>
        <translation>خادم Tiffin يعمل</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>إيقاف وخروج</translation>
    </message>
    <message>
        <source>Open the console</source>
        <translation>فتح لوحة التحكم</translation>
    </message>
    <message>
        <source>Keep serving the other devices?</source>
        <translation>هل تريد مواصلة خدمة الأجهزة الأخرى؟</translation>
    </message>
    <message>
        <source>Keep serving</source>
        <translation>مواصلة الخدمة</translation>
    </message>
    <message numerus="yes">
        <source>This console has %n device(s) connected. If it quits, no device can reach it and nothing is dispatched until it is opened again.</source>
        <translation>
            <numerusform>الأجهزة المتصلة بلوحة التحكم هذه: %Ln. إن أُغلقت فلن يصل إليها أي جهاز، ولن يُوزَّع شيء حتى تُفتح مجددًا.</numerusform>
            <numerusform>الأجهزة المتصلة بلوحة التحكم هذه: %Ln. إن أُغلقت فلن يصل إليها أي جهاز، ولن يُوزَّع شيء حتى تُفتح مجددًا.</numerusform>
            <numerusform>الأجهزة المتصلة بلوحة التحكم هذه: %Ln. إن أُغلقت فلن يصل إليها أي جهاز، ولن يُوزَّع شيء حتى تُفتح مجددًا.</numerusform>
            <numerusform>الأجهزة المتصلة بلوحة التحكم هذه: %Ln. إن أُغلقت فلن يصل إليها أي جهاز، ولن يُوزَّع شيء حتى تُفتح مجددًا.</numerusform>
            <numerusform>الأجهزة المتصلة بلوحة التحكم هذه: %Ln. إن أُغلقت فلن يصل إليها أي جهاز، ولن يُوزَّع شيء حتى تُفتح مجددًا.</numerusform>
            <numerusform>الأجهزة المتصلة بلوحة التحكم هذه: %Ln. إن أُغلقت فلن يصل إليها أي جهاز، ولن يُوزَّع شيء حتى تُفتح مجددًا.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dispatch goes on, with %n device(s) connected.</source>
        <translation>
            <numerusform>التوزيع مستمر، مع %Ln جهاز متصل.</numerusform>
            <numerusform>التوزيع مستمر، مع جهاز واحد متصل.</numerusform>
            <numerusform>التوزيع مستمر، مع جهازين متصلين.</numerusform>
            <numerusform>التوزيع مستمر، مع %Ln أجهزة متصلة.</numerusform>
            <numerusform>التوزيع مستمر، مع %Ln جهازًا متصلًا.</numerusform>
            <numerusform>التوزيع مستمر، مع %Ln جهاز متصل.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettingsForm</name>
    <message>
        <source>min</source>
        <translation>د</translation>
    </message>
    <message>
        <source>Public holidays</source>
        <translation>العطلات الرسمية</translation>
    </message>
    <message>
        <source>The days that opening hours call PH, separated by commas: 12-25 for every year, or 2027-03-26 for one.</source>
        <translation>الأيام التي يُرمز لها في ساعات العمل بالرمز PH، مفصولة بفواصل: ‎12-25 لكل سنة، أو ‎2027-03-26 لسنة واحدة.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Delivery fee</source>
        <translation>رسوم التوصيل</translation>
    </message>
    <message>
        <source>Added to each delivery, unless its zone has its own. A collection has none.</source>
        <translation>تُضاف إلى كل توصيل، إلا إذا كانت لمنطقته رسوم خاصة. لا رسوم على الاستلام الذاتي.</translation>
    </message>
    <message>
        <source>Deliver within</source>
        <translation>نطاق التوصيل</translation>
    </message>
    <message>
        <source>An order is refused if its door is farther from its restaurant than this, in a straight line.</source>
        <translation>يُرفض الطلب إذا كان بابه أبعد من هذا عن مطعمه، بخط مستقيم.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>m</source>
        <translation>م</translation>
    </message>
    <message>
        <source>A restaurant must accept within</source>
        <translation>على المطعم القبول خلال</translation>
    </message>
    <message>
        <source>Or else the order is cancelled.</source>
        <translation>وإلا أُلغي الطلب.</translation>
    </message>
    <message>
        <source>An order is late after</source>
        <translation>يُعد الطلب متأخرًا بعد</translation>
    </message>
    <message>
        <source>From placing to the door.</source>
        <translation>من تسجيل الطلب إلى الباب.</translation>
    </message>
    <message>
        <source>Scheduled food is ready early by</source>
        <translation>يجهز الطلب المجدول قبل موعده بمدة</translation>
    </message>
    <message>
        <source>Leaves time for the ride.</source>
        <translation>يترك ذلك وقتًا للطريق.</translation>
    </message>
    <message>
        <source>Ask for proof of delivery</source>
        <translation>طلب إثبات التوصيل</translation>
    </message>
    <message>
        <source>The courier&apos;s page asks for the customer&apos;s PIN, or else a photo.</source>
        <translation>تطلب صفحة المندوب رمز التسليم من العميل، وإلا فصورة.</translation>
    </message>
    <message>
        <source>Open the storefront</source>
        <translation>فتح المتجر الإلكتروني</translation>
    </message>
    <message>
        <source>Anyone who reaches the server can then browse its restaurants at /order and place a cash order.</source>
        <translation>يمكن حينها لكل من يصل إلى الخادم تصفح مطاعمه على ‎/order والطلب بالدفع نقدًا.</translation>
    </message>
    <message>
        <source>Dispatch and offers</source>
        <translation>التوزيع والعروض</translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation>التوزيع التلقائي</translation>
    </message>
    <message>
        <source>Whether the planner&apos;s trips are made, wait for a dispatcher to approve them, or are not planned at all. A zone may have its own.</source>
        <translation>يحدد هل تُنفَّذ رحلات المخطِّط، أم تنتظر اعتماد منسق، أم لا تُخطَّط أصلًا. يمكن أن يكون للمنطقة وضع خاص.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>Suggest only</source>
        <translation>اقتراح فقط</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Couriers may accept or decline each trip</source>
        <translation>للمندوبين قبول كل رحلة أو رفضها</translation>
    </message>
    <message>
        <source>Turn this off for employees, and trips are assigned outright.</source>
        <translation>أوقف هذا للموظفين، فتُسند الرحلات مباشرة.</translation>
    </message>
    <message>
        <source>An offer lasts</source>
        <translation>مدة العرض</translation>
    </message>
    <message>
        <source>Unanswered, it then goes to someone else.</source>
        <translation>إن لم يُرد عليه انتقل إلى مندوب آخر.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>ث</translation>
    </message>
    <message>
        <source>Failed offers before the open pool</source>
        <translation>العروض غير المقبولة قبل القائمة المفتوحة</translation>
    </message>
    <message>
        <source>Any courier nearby may then take the order.</source>
        <translation>يمكن بعدها لأي مندوب قريب أخذ الطلب.</translation>
    </message>
    <message>
        <source>The open pool reaches</source>
        <translation>نطاق القائمة المفتوحة</translation>
    </message>
    <message>
        <source>How far from its restaurant a courier may be to take an order.</source>
        <translation>أقصى بعد للمندوب عن مطعم الطلب ليأخذه.</translation>
    </message>
    <message>
        <source>Escalate a waiting order every</source>
        <translation>تصعيد الطلب المنتظر كل</translation>
    </message>
    <message>
        <source>First a wider search, then a longer batch, then an alert and the bonus.</source>
        <translation>بحث أوسع أولًا، ثم تجميعة أطول، ثم تنبيه مع المكافأة.</translation>
    </message>
    <message>
        <source>Bonus on an escalated order</source>
        <translation>مكافأة الطلب المصعّد</translation>
    </message>
    <message>
        <source>Offered with each order that has climbed all three steps, and paid at its door.</source>
        <translation>تُعرض مع كل طلب بلغ درجات التصعيد الثلاث، وتُستحق عند بابه.</translation>
    </message>
    <message>
        <source>Couriers&apos; pay</source>
        <translation>أجور المندوبين</translation>
    </message>
    <message>
        <source>For each trip</source>
        <translation>لكل رحلة</translation>
    </message>
    <message>
        <source>A trip lasts from a pickup until the bag is empty. Leave all of these at zero for a fleet on wages.</source>
        <translation>تمتد الرحلة من الاستلام حتى تفرغ الحقيبة. اترك هذه القيم كلها صفرًا لأسطول يعمل برواتب.</translation>
    </message>
    <message>
        <source>For each order</source>
        <translation>لكل طلب</translation>
    </message>
    <message>
        <source>Paid for each order taken to its door, even if nobody opens.</source>
        <translation>يُدفع عن كل طلب يصل إلى بابه، حتى لو لم يفتح أحد.</translation>
    </message>
    <message>
        <source>For each kilometre</source>
        <translation>لكل كيلومتر</translation>
    </message>
    <message>
        <source>In straight lines from the first pickup to the last door, and back with a returned order.</source>
        <translation>بخطوط مستقيمة من أول استلام إلى آخر باب، وفي العودة بطلب مُرجَع.</translation>
    </message>
    <message>
        <source>For each minute of waiting</source>
        <translation>لكل دقيقة انتظار</translation>
    </message>
    <message>
        <source>At a restaurant, from when the courier says that they have arrived.</source>
        <translation>في المطعم، منذ أن يعلن المندوب وصوله.</translation>
    </message>
    <message>
        <source>Waiting is paid after</source>
        <translation>يُدفع أجر الانتظار بعد</translation>
    </message>
    <message>
        <source>A shorter wait is part of the trip.</source>
        <translation>الانتظار الأقصر جزء من الرحلة.</translation>
    </message>
    <message>
        <source>The least for a trip</source>
        <translation>الحد الأدنى للرحلة</translation>
    </message>
    <message>
        <source>A trip that earns less is topped up. Tips and bonuses come on top.</source>
        <translation>يُكمَّل أجر الرحلة إن قل عنه. تُضاف الإكراميات والمكافآت فوقه.</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>التنبيهات</translation>
    </message>
    <message>
        <source>An order will be late by</source>
        <translation>طلب سيتأخر بمقدار</translation>
    </message>
    <message>
        <source>A smaller expected delay raises no alert.</source>
        <translation>لا تنبيه للتأخر المتوقع الأقل من ذلك.</translation>
    </message>
    <message>
        <source>A kitchen is behind by</source>
        <translation>مطبخ متأخر بمقدار</translation>
    </message>
    <message>
        <source>Counted from the time that it promised.</source>
        <translation>يُحسب من الوقت الذي وعد به.</translation>
    </message>
    <message>
        <source>A courier stands still for</source>
        <translation>مندوب لا يتحرك لمدة</translation>
    </message>
    <message>
        <source>While they have somewhere to go.</source>
        <translation>حين تكون لديه وجهة.</translation>
    </message>
    <message>
        <source>A courier strays by</source>
        <translation>مندوب يحيد بمقدار</translation>
    </message>
    <message>
        <source>From the way to their next stop.</source>
        <translation>عن الطريق إلى محطته التالية.</translation>
    </message>
    <message>
        <source>Missed check-ins, and what restaurants&apos; tasks are worth, are set in Insights, under Leaderboards.</source>
        <translation>يُضبط تفويت تسجيل الحضور وقيم مهام المطاعم من «لوحات الصدارة» في التحليلات.</translation>
    </message>
    <message>
        <source>Dining rooms</source>
        <translation>الصالات</translation>
    </message>
    <message>
        <source>Reserve a booked table early by</source>
        <translation>تخصيص الطاولة قبل موعد حجزها بمدة</translation>
    </message>
    <message>
        <source>From then on, no other party is seated at it.</source>
        <translation>لا تُجلَس عليها مجموعة أخرى بعد ذلك.</translation>
    </message>
    <message>
        <source>A booking lapses after</source>
        <translation>يسقط الحجز بعد</translation>
    </message>
    <message>
        <source>Its table is free again if the party has not come by then.</source>
        <translation>تعود طاولته شاغرة إن لم تحضر المجموعة حتى ذلك الحين.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Keep couriers&apos; trails for</source>
        <translation>حفظ آثار تنقل المندوبين لمدة</translation>
    </message>
    <message>
        <source>Older moments can still be rewound to, without positions, estimates and alerts. Shortening it deletes trails for good.</source>
        <translation>يبقى الرجوع إلى اللحظات الأقدم ممكنًا، دون المواقع والتقديرات والتنبيهات. تقصير المدة يحذف الآثار نهائيًا.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>يوم</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>التجميعات</translation>
    </message>
    <message>
        <source>Let a courier carry several orders on one trip</source>
        <translation>السماح للمندوب بحمل عدة طلبات في رحلة واحدة</translation>
    </message>
    <message>
        <source>The same couriers then deliver more, and some meals arrive a little later.</source>
        <translation>يوصّل المندوبون أنفسهم طلبات أكثر، وتتأخر بعض الوجبات قليلًا.</translation>
    </message>
    <message>
        <source>A batch may delay a meal by</source>
        <translation>أقصى تأخير للوجبة بسبب التجميع</translation>
    </message>
    <message>
        <source>Compared with going alone.</source>
        <translation>مقارنة بتوصيلها وحدها.</translation>
    </message>
    <message>
        <source>And an escalated one by</source>
        <translation>وللوجبة المصعّدة</translation>
    </message>
    <message>
        <source>For an order that has waited too long for a courier.</source>
        <translation>للطلب الذي طال انتظاره لمندوب.</translation>
    </message>
    <message>
        <source>Longest detour</source>
        <translation>أطول تحويلة</translation>
    </message>
    <message>
        <source>Extra riding between a meal&apos;s pickup and its door.</source>
        <translation>السير الإضافي بين استلام الوجبة وبابها.</translation>
    </message>
    <message>
        <source>Restaurants may be apart by</source>
        <translation>أقصى مسافة بين المطاعم</translation>
    </message>
    <message>
        <source>Zero keeps a trip to one restaurant.</source>
        <translation>الصفر يقصر الرحلة على مطعم واحد.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>المخطِّط</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>الطريقة</translation>
    </message>
    <message>
        <source>The genetic search finds the best plans. The other two are simpler and take less computing.</source>
        <translation>يجد البحث الجيني أفضل الخطط. الطريقتان الأخريان أبسط وأقل استهلاكًا للمعالج.</translation>
    </message>
    <message>
        <source>Genetic search</source>
        <translation>البحث الجيني</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>المطابقة</translation>
    </message>
    <message>
        <source>Nearest courier</source>
        <translation>أقرب مندوب</translation>
    </message>
    <message>
        <source>Plan every</source>
        <translation>التخطيط كل</translation>
    </message>
    <message>
        <source>A shorter time offers orders sooner, and leaves less time to search.</source>
        <translation>المدة الأقصر تعرض الطلبات أسرع، وتترك وقتًا أقل للبحث.</translation>
    </message>
    <message>
        <source>Couriers weighed for an order</source>
        <translation>المندوبون المرشحون لكل طلب</translation>
    </message>
    <message>
        <source>The nearest ones. More take longer to weigh.</source>
        <translation>الأقرب منهم. كلما زادوا طالت المفاضلة.</translation>
    </message>
    <message>
        <source>Look for couriers within</source>
        <translation>نطاق البحث عن المندوبين</translation>
    </message>
    <message>
        <source>Or farther, when too few are that near.</source>
        <translation>أو أبعد، إن قل عددهم في هذا النطاق.</translation>
    </message>
    <message>
        <source>A phone is silent after</source>
        <translation>يُعد الهاتف منقطعًا بعد</translation>
    </message>
    <message>
        <source>Its courier then gets no new trips.</source>
        <translation>لا يتلقى مندوبه بعدها رحلات جديدة.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>A pickup takes</source>
        <translation>مدة الاستلام</translation>
    </message>
    <message>
        <source>Until the time at that restaurant has been learned.</source>
        <translation>إلى أن تُعرف المدة الفعلية في ذلك المطعم.</translation>
    </message>
    <message>
        <source>A drop-off takes</source>
        <translation>مدة التسليم</translation>
    </message>
    <message>
        <source>From parking at the door to riding off.</source>
        <translation>من التوقف عند الباب حتى الانطلاق.</translation>
    </message>
    <message>
        <source>Margin on a ready time</source>
        <translation>هامش وقت الجاهزية</translation>
    </message>
    <message>
        <source>So that couriers seldom wait for food.</source>
        <translation>كي لا ينتظر المندوبون الطعام إلا نادرًا.</translation>
    </message>
    <message>
        <source>Take restaurants&apos; ready times as given</source>
        <translation>اعتماد أوقات الجاهزية كما تذكرها المطاعم</translation>
    </message>
    <message>
        <source>Otherwise they are predicted from each kitchen&apos;s past.</source>
        <translation>وإلا قُدّرت من سجل كل مطبخ.</translation>
    </message>
    <message>
        <source>A courier under way may be sent somewhere else first</source>
        <translation>السماح بتحويل مندوب في الطريق إلى وجهة أخرى أولًا</translation>
    </message>
    <message>
        <source>Otherwise a new stop comes after the one that they are riding to.</source>
        <translation>وإلا جاءت المحطة الجديدة بعد التي يتجه إليها.</translation>
    </message>
    <message>
        <source>Tell idle couriers where to wait</source>
        <translation>إرشاد المندوبين المتفرغين إلى مكان الانتظار</translation>
    </message>
    <message>
        <source>Their page suggests a restaurant near which orders are expected.</source>
        <translation>تقترح صفحتهم مطعمًا تُتوقع الطلبات بقربه.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Edit the city</source>
        <translation>تعديل المدينة</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>تجاهل التغييرات</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Your changes take effect once you save them.</source>
        <translation>تسري تغييراتك بعد حفظها.</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>تم حفظ الإعدادات.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettleDialog</name>
    <message>
        <source>Settle with %1</source>
        <translation>التسوية مع %1</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>تسوية</translation>
    </message>
    <message>
        <source>Sign them off too</source>
        <translation>إنهاء ورديته أيضًا</translation>
    </message>
    <message>
        <source>The sums to settle</source>
        <translation>مبالغ التسوية</translation>
    </message>
    <message>
        <source>Tiffin moves no money: this records that you have. It cannot be undone, and a mistake is put right by a correction.</source>
        <translation>لا يحوّل Tiffin أموالًا، بل يسجل أنك فعلت. لا يمكن التراجع عن التسوية، ويُعالج الخطأ بتصحيح.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SettlementsPage</name>
    <message>
        <source>Settlements</source>
        <translation>التسويات</translation>
    </message>
    <message>
        <source>Find a courier</source>
        <translation>ابحث عن مندوب</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>وقت التسوية</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>المكتسب</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>المدفوع</translation>
    </message>
    <message>
        <source>No settlements in this time</source>
        <translation>لا تسويات في هذه الفترة</translation>
    </message>
    <message>
        <source>Settle with a courier under Pay and cash as their shift ends.</source>
        <translation>أجرِ التسوية مع المندوب من «الأجور والنقد» عند نهاية ورديته.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>آخر 7 أيام</translation>
    </message>
    <message>
        <source>Last 31 days</source>
        <translation>آخر 31 يومًا</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>Export entries</source>
        <translation>تصدير القيود</translation>
    </message>
    <message>
        <source>Export the chosen settlement&apos;s entries…</source>
        <translation>تصدير قيود التسوية المحددة…</translation>
    </message>
    <message>
        <source>Export settlements</source>
        <translation>تصدير التسويات</translation>
    </message>
    <message>
        <source>Export settlements…</source>
        <translation>تصدير التسويات…</translation>
    </message>
    <message numerus="yes">
        <source>The latest %n settlement(s)</source>
        <translation>
            <numerusform>آخر %Ln تسوية</numerusform>
            <numerusform>آخر تسوية</numerusform>
            <numerusform>آخر تسويتين</numerusform>
            <numerusform>آخر %Ln تسويات</numerusform>
            <numerusform>آخر %Ln تسوية</numerusform>
            <numerusform>آخر %Ln تسوية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settlement(s)</source>
        <translation>
            <numerusform>%Ln تسوية</numerusform>
            <numerusform>تسوية واحدة</numerusform>
            <numerusform>تسويتان</numerusform>
            <numerusform>%Ln تسويات</numerusform>
            <numerusform>%Ln تسوية</numerusform>
            <numerusform>%Ln تسوية</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 paid out</source>
        <translation>المصروف %1</translation>
    </message>
    <message>
        <source>%1 handed in</source>
        <translation>المورَّد %1</translation>
    </message>
    <message>
        <source>No settlement is chosen</source>
        <translation>لم تُحدد تسوية</translation>
    </message>
    <message>
        <source>Choose one to see its entries.</source>
        <translation>اختر تسوية لرؤية قيودها.</translation>
    </message>
    <message>
        <source>settlements</source>
        <translation>التسويات</translation>
    </message>
    <message>
        <source>settlement-%1</source>
        <translation>تسوية-%1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>تمت كتابة %Ln صف في %1.</numerusform>
            <numerusform>تمت كتابة صف واحد في %1.</numerusform>
            <numerusform>تمت كتابة صفين في %1.</numerusform>
            <numerusform>تمت كتابة %Ln صفوف في %1.</numerusform>
            <numerusform>تمت كتابة %Ln صفًا في %1.</numerusform>
            <numerusform>تمت كتابة %Ln صف في %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SetupPage</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>الأقسام</translation>
    </message>
    <message>
        <source>Printers</source>
        <translation>الطابعات</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>مخطط الصالة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SetupWizard</name>
    <message>
        <source>New workspace</source>
        <translation>مساحة عمل جديدة</translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>خريطة الشوارع</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>المطاعم</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>الحفظ</translation>
    </message>
    <message>
        <source>Where do you deliver?</source>
        <translation>أين توصّل الطلبات؟</translation>
    </message>
    <message>
        <source>A workspace holds your restaurants, couriers, customers and orders.</source>
        <translation>تضم مساحة العمل مطاعمك ومندوبيك وعملاءك وطلباتك.</translation>
    </message>
    <message>
        <source>Add a street map</source>
        <translation>إضافة خريطة شوارع</translation>
    </message>
    <message>
        <source>It gives address search and true ride times, offline. Without one, times are by the straight line.</source>
        <translation>تتيح البحث عن العناوين وأزمنة تنقل حقيقية دون إنترنت. بدونها تُحسب الأزمنة بخط مستقيم.</translation>
    </message>
    <message>
        <source>Which restaurants do you work with?</source>
        <translation>مع أي مطاعم تعمل؟</translation>
    </message>
    <message>
        <source>Tick them here, or add and import them later. Hours that are not understood are flagged, never guessed.</source>
        <translation>حددها هنا، أو أضفها واستوردها لاحقًا. ساعات العمل غير المفهومة يُنبَّه إليها ولا تُخمَّن.</translation>
    </message>
    <message>
        <source>Ready to save</source>
        <translation>جاهزة للحفظ</translation>
    </message>
    <message>
        <source>The console then opens, and offers to import your menus and couriers.</source>
        <translation>تُفتح لوحة التحكم بعدها، وتعرض استيراد قوائم الطعام والمندوبين.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Create workspace</source>
        <translation>إنشاء مساحة العمل</translation>
    </message>
    <message>
        <source>Go on without a map</source>
        <translation>المتابعة دون خريطة</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>المشاركة</translation>
    </message>
    <message>
        <source>How phones, screens and other systems reach this computer</source>
        <translation>كيف تصل الهواتف والشاشات والأنظمة الأخرى إلى هذا الحاسوب</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>إيقاف المشاركة</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>البصمة</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256. A console accepts no other once it has paired.</source>
        <translation>قيمة SHA-256 للشهادة. لا تقبل لوحة التحكم غيرها بعد الإقران.</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>الحماية</translation>
    </message>
    <message>
        <source>A certificate that Tiffin makes</source>
        <translation>شهادة ينشئها Tiffin</translation>
    </message>
    <message>
        <source>My own certificate</source>
        <translation>شهادتي الخاصة</translation>
    </message>
    <message>
        <source>Behind my proxy</source>
        <translation>خلف خادمي الوكيل</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>العنوان العام</translation>
    </message>
    <message>
        <source>Pairing links, QR codes and customers&apos; tracking links start with it.</source>
        <translation>تبدأ به روابط الإقران ورموز QR وروابط التتبع للعملاء.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>المنفذ</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>الشهادة</translation>
    </message>
    <message>
        <source>A PEM file, with its chain.</source>
        <translation>ملف PEM مع سلسلته.</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>المفتاح الخاص</translation>
    </message>
    <message>
        <source>A PEM file with no passphrase.</source>
        <translation>ملف PEM بلا عبارة مرور.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>For your own network. Consoles pin it when they pair; a browser warns about it before it goes on.</source>
        <translation>لشبكتك الخاصة. تثبّتها لوحات التحكم عند الإقران، ويحذر منها المتصفح قبل المتابعة.</translation>
    </message>
    <message>
        <source>For a name that you have a trusted certificate for. Phones on mobile data need this, or a proxy.</source>
        <translation>لاسم نطاق لديك شهادة موثوقة له. تحتاج الهواتف على بيانات الجوال إلى هذا أو إلى خادم وكيل.</translation>
    </message>
    <message>
        <source>Your proxy on this computer speaks HTTPS, and passes calls on to Tiffin&apos;s port on 127.0.0.1.</source>
        <translation>يتولى خادمك الوكيل على هذا الحاسوب HTTPS، ويمرر الاتصالات إلى منفذ Tiffin على 127.0.0.1.</translation>
    </message>
    <message>
        <source>Where the proxy reaches Tiffin.</source>
        <translation>حيث يصل الخادم الوكيل إلى Tiffin.</translation>
    </message>
    <message>
        <source>This computer&apos;s firewall must let it in.</source>
        <translation>يجب أن يسمح به جدار حماية هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Not serving</source>
        <translation>الخدمة متوقفة</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>تمت المشاركة</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) connected now.</source>
        <translation>
            <numerusform>%Ln جهاز متصل الآن.</numerusform>
            <numerusform>جهاز واحد متصل الآن.</numerusform>
            <numerusform>جهازان متصلان الآن.</numerusform>
            <numerusform>%Ln أجهزة متصلة الآن.</numerusform>
            <numerusform>%Ln جهازًا متصلًا الآن.</numerusform>
            <numerusform>%Ln جهاز متصل الآن.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is connected yet. Pair devices under Accounts.</source>
        <translation>لا شيء متصل بعد. اقرن الأجهزة من «الحسابات».</translation>
    </message>
    <message>
        <source>Only on this computer</source>
        <translation>على هذا الحاسوب فقط</translation>
    </message>
    <message>
        <source>Programs here can call it. Share it to let in couriers&apos; phones, restaurants&apos; tablets and other consoles.</source>
        <translation>يمكن للبرامج هنا الاتصال بها. شاركها لتصل إليها هواتف المندوبين وأجهزة المطاعم اللوحية ولوحات التحكم الأخرى.</translation>
    </message>
    <message>
        <source>Apply changes</source>
        <translation>تطبيق التغييرات</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Serve only here</source>
        <translation>الخدمة هنا فقط</translation>
    </message>
    <message>
        <source>The workspace is shared.</source>
        <translation>تمت مشاركة مساحة العمل.</translation>
    </message>
    <message>
        <source>The workspace is only on this computer.</source>
        <translation>مساحة العمل على هذا الحاسوب فقط.</translation>
    </message>
    <message>
        <source>Stop sharing?</source>
        <translation>هل تريد إيقاف المشاركة؟</translation>
    </message>
    <message>
        <source>Phones and screens lose touch, and tracking links stop opening, until you share again. Nobody has to pair anew.</source>
        <translation>تنقطع الهواتف والشاشات، ولا تُفتح روابط التتبع، حتى تشارك مجددًا. لن يحتاج أحد إلى إقران جديد.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ShortcutsSheet</name>
    <message>
        <source>Everywhere</source>
        <translation>في كل مكان</translation>
    </message>
    <message>
        <source>The views, in the bar&apos;s order</source>
        <translation>الشاشات بترتيب الشريط</translation>
    </message>
    <message>
        <source>Ctrl+1–7</source>
        <translation>Ctrl+1–7</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>طلب جديد</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>بحث شامل</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>The menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Detach or bring back</source>
        <translation>فصل أو إعادة</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Rewind, back to live</source>
        <translation>الرجوع بالزمن، العودة إلى المباشر</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation>داكن أو فاتح</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>هذه الصفحة</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>إيقاف مؤقت أو استئناف</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>أبطأ، أسرع</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>التحديد</translation>
    </message>
    <message>
        <source>Next or previous</source>
        <translation>التالي أو السابق</translation>
    </message>
    <message>
        <source>Several orders in a row</source>
        <translation>عدة طلبات متتالية</translation>
    </message>
    <message>
        <source>Shift+↑  ↓</source>
        <translation>Shift+↑  ↓</translation>
    </message>
    <message>
        <source>Move without selecting</source>
        <translation>التنقل دون تحديد</translation>
    </message>
    <message>
        <source>Ctrl+↑  ↓</source>
        <translation>Ctrl+↑  ↓</translation>
    </message>
    <message>
        <source>Add or remove an order</source>
        <translation>إضافة طلب أو إزالته</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>Filter, select all</source>
        <translation>تصفية، تحديد الكل</translation>
    </message>
    <message>
        <source>Ctrl+L  Ctrl+A</source>
        <translation>Ctrl+L  Ctrl+A</translation>
    </message>
    <message>
        <source>Orders, couriers</source>
        <translation>الطلبات، المندوبون</translation>
    </message>
    <message>
        <source>Alt+O  Alt+C</source>
        <translation>Alt+O  Alt+C</translation>
    </message>
    <message>
        <source>Next pane, next tab</source>
        <translation>الجزء التالي، التبويب التالي</translation>
    </message>
    <message>
        <source>F6  Ctrl+PgDn</source>
        <translation>F6  Ctrl+PgDn</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>إلغاء التحديد</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Other views list their own keys.</source>
        <translation>تعرض الشاشات الأخرى مفاتيحها بنفسها.</translation>
    </message>
    <message>
        <source>Needs you now</source>
        <translation>يحتاج إليك الآن</translation>
    </message>
    <message>
        <source>Go to the first alert</source>
        <translation>الانتقال إلى أول تنبيه</translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation>Alt+A</translation>
    </message>
    <message>
        <source>Apply its remedy</source>
        <translation>تطبيق حله</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Preview its remedy</source>
        <translation>معاينة حله</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Other remedies</source>
        <translation>حلول أخرى</translation>
    </message>
    <message>
        <source>Claim, snooze</source>
        <translation>تولّي، تأجيل</translation>
    </message>
    <message>
        <source>Go to the snoozed</source>
        <translation>الانتقال إلى المؤجلة</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Start a drill</source>
        <translation>بدء تمرين</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>الظروف</translation>
    </message>
    <message>
        <source>Set one</source>
        <translation>تعيين ظرف</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Close a road</source>
        <translation>إغلاق طريق</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Go to those in force</source>
        <translation>الانتقال إلى السارية</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Add 15 minutes, lift</source>
        <translation>إضافة 15 دقيقة، رفع</translation>
    </message>
    <message>
        <source>+  Del</source>
        <translation>+  Del</translation>
    </message>
    <message>
        <source>Zones and layers</source>
        <translation>المناطق والطبقات</translation>
    </message>
    <message>
        <source>Go to the zones</source>
        <translation>الانتقال إلى المناطق</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>Edit, pause</source>
        <translation>تعديل، إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Enter  Space</source>
        <translation>Enter  Space</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>رسم منطقة</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Switch a layer</source>
        <translation>تبديل طبقة</translation>
    </message>
    <message>
        <source>Alt+1–7</source>
        <translation>Alt+1–7</translation>
    </message>
    <message>
        <source>By voice</source>
        <translation>بالصوت</translation>
    </message>
    <message>
        <source>Accepted, ready</source>
        <translation>مقبول، جاهز</translation>
    </message>
    <message>
        <source>Picked up, delivered</source>
        <translation>تم الاستلام، تم التوصيل</translation>
    </message>
    <message>
        <source>Sign a courier on</source>
        <translation>بدء وردية مندوب</translation>
    </message>
    <message>
        <source>Say where they are</source>
        <translation>تحديد مكانه</translation>
    </message>
    <message>
        <source>Told, side trip done</source>
        <translation>تم الإبلاغ، انتهت الرحلة الجانبية</translation>
    </message>
    <message>
        <source>Take or decline their offer</source>
        <translation>قبول عرضه أو رفضه</translation>
    </message>
    <message>
        <source>Stop a restaurant&apos;s orders, resume</source>
        <translation>إيقاف طلبات مطعم، استئناف</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>المحدد</translation>
    </message>
    <message>
        <source>Move to the next status</source>
        <translation>النقل إلى الحالة التالية</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Cancel, or mark failed</source>
        <translation>إلغاء، أو تسجيل التعذّر</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Undo the last override</source>
        <translation>التراجع عن آخر قرار يدوي</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Why was it late?</source>
        <translation>لماذا تأخر؟</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Automatic dispatch</source>
        <translation>التوزيع التلقائي</translation>
    </message>
    <message>
        <source>On, suggest only or off</source>
        <translation>مفعّل أو اقتراح فقط أو متوقف</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Review suggestions, approve all</source>
        <translation>مراجعة الاقتراحات، اعتماد الكل</translation>
    </message>
    <message>
        <source>V  Shift+V</source>
        <translation>V  Shift+V</translation>
    </message>
    <message>
        <source>In a preview</source>
        <translation>في المعاينة</translation>
    </message>
    <message>
        <source>Another choice</source>
        <translation>خيار آخر</translation>
    </message>
    <message>
        <source>Move a stop</source>
        <translation>نقل محطة</translation>
    </message>
    <message>
        <source>Alt+↑  ↓</source>
        <translation>Alt+↑  ↓</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>سبب آخر</translation>
    </message>
    <message>
        <source>Alt+←  →</source>
        <translation>Alt+←  →</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>تأكيد</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>على الخريطة</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>التركيز على المحدد</translation>
    </message>
    <message>
        <source>Frame the city</source>
        <translation>عرض المدينة كلها</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Go from marker to marker</source>
        <translation>التنقل بين العلامات</translation>
    </message>
    <message>
        <source>PgUp  PgDn</source>
        <translation>PgUp  PgDn</translation>
    </message>
    <message>
        <source>Select that marker</source>
        <translation>تحديد تلك العلامة</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>تكبير وتصغير</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SidePanel</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>على الخريطة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SideRail</name>
    <message>
        <source>Recalled: wait</source>
        <translation>مستدعى: انتظر</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>أُنجز %1 من %2</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>تم التغليف</translation>
    </message>
    <message>
        <source>To pack</source>
        <translation>للتغليف</translation>
    </message>
    <message>
        <source>%1 cooking</source>
        <translation>قيد الطهي %1</translation>
    </message>
    <message>
        <source>+%1 held</source>
        <translation>والمعلّق %1</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>Nothing to make</source>
        <translation>لا شيء للتحضير</translation>
    </message>
    <message>
        <source>For collection</source>
        <translation>للاستلام الذاتي</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>لا مندوب بعد</translation>
    </message>
    <message>
        <source>Bags</source>
        <translation>الأكياس</translation>
    </message>
    <message>
        <source>No order is waiting to leave</source>
        <translation>لا طلب ينتظر الخروج</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>و%1 أخرى…</translation>
    </message>
    <message>
        <source>Back to the top</source>
        <translation>العودة إلى الأعلى</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SignInDialog</name>
    <message>
        <source>Connect to another computer</source>
        <translation>الاتصال بحاسوب آخر</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>اتصال</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Or paste a pairing link, from Manage › Accounts on that computer. Put commas between several servers.</source>
        <translation>أو الصق رابط إقران من الإدارة › الحسابات على ذلك الحاسوب. افصل بين الخوادم المتعددة بفواصل.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>Pairing code</source>
        <translation>رمز الإقران</translation>
    </message>
    <message>
        <source>Sign in by</source>
        <translation>طريقة الدخول</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>It is good for ten minutes, on one device.</source>
        <translation>صالح لعشر دقائق على جهاز واحد.</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>اسم الدخول</translation>
    </message>
    <message>
        <source>Nobody vouches for the certificate of %1. Go on only if Manage › Sharing there, or tiffin serve, shows this fingerprint:</source>
        <translation>لا جهة تضمن شهادة %1. لا تتابع إلا إذا ظهرت هذه البصمة هناك في الإدارة › المشاركة، أو في tiffin serve:</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>الوثوق والاتصال</translation>
    </message>
    <message>
        <source>Type the code that the other computer shows.</source>
        <translation>اكتب الرمز الظاهر على الحاسوب الآخر.</translation>
    </message>
    <message>
        <source>Type your login.</source>
        <translation>اكتب اسم الدخول.</translation>
    </message>
    <message>
        <source>Type your password.</source>
        <translation>اكتب كلمة المرور.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SignOnDialog</name>
    <message>
        <source>Sign a courier on</source>
        <translation>بدء وردية مندوب</translation>
    </message>
    <message>
        <source>Sign on</source>
        <translation>بدء الوردية</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Works by voice</source>
        <translation>يعمل بالصوت</translation>
    </message>
    <message>
        <source>They use no app. You read their trips out and record what they do.</source>
        <translation>لا يستخدم تطبيقًا. تقرأ عليه رحلاته وتسجل ما يفعله.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SleepGuard</name>
    <message>
        <source>Orders are being dispatched</source>
        <translation>يجري توزيع الطلبات</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SoldOutDialog</name>
    <message>
        <source>table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message>
        <source>%1 is sold out</source>
        <translation>نفد %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>العميل</translation>
    </message>
    <message>
        <source>Portions</source>
        <translation>الحصص</translation>
    </message>
    <message>
        <source>These orders still wait for it. Leave those that you can serve, and change the others.</source>
        <translation>ما زالت هذه الطلبات تنتظره. اترك ما يمكنك تقديمه، وعدّل البقية.</translation>
    </message>
    <message>
        <source>Orders that wait for it</source>
        <translation>الطلبات التي تنتظره</translation>
    </message>
    <message>
        <source>No order waits for it</source>
        <translation>لا طلب ينتظره</translation>
    </message>
    <message>
        <source>Also waiting: %1. Tell them, and cancel it in the Dining view.</source>
        <translation>في انتظاره أيضًا: %1. أبلغهم، وألغه من شاشة الصالة.</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>شطب</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>استبدال</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StationsEditor</name>
    <message>
        <source>Print only</source>
        <translation>طباعة فقط</translation>
    </message>
    <message>
        <source>No preparation</source>
        <translation>بلا تحضير</translation>
    </message>
    <message>
        <source>On a screen</source>
        <translation>على شاشة</translation>
    </message>
    <message>
        <source>Its dishes are done when the expo, the counter or a waiter says so.</source>
        <translation>تُعد أطباقه منجزة حين يؤكد ذلك التجهيز أو الكاونتر أو نادل.</translation>
    </message>
    <message>
        <source>Its dishes, such as bottled drinks, are done as soon as they are ordered.</source>
        <translation>تُعد أصنافه، كالمشروبات المعبأة، منجزة فور طلبها.</translation>
    </message>
    <message>
        <source>Cooks start and bump its tickets on a kitchen screen.</source>
        <translation>يبدأ الطهاة تذاكره وينجزونها على شاشة مطبخ.</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>الأقسام</translation>
    </message>
    <message>
        <source>Where each dish is made, and how its cooks get their tickets</source>
        <translation>أين يُحضَّر كل طبق، وكيف يتلقى طهاته تذاكرهم</translation>
    </message>
    <message>
        <source>Find a station</source>
        <translation>ابحث عن قسم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>التذاكر</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>الطابعة</translation>
    </message>
    <message>
        <source>Dishes</source>
        <translation>الأطباق</translation>
    </message>
    <message>
        <source>Hold a delivery&apos;s tickets while its courier is far off</source>
        <translation>تعليق تذاكر طلب التوصيل ما دام مندوبه بعيدًا</translation>
    </message>
    <message>
        <source>Add station</source>
        <translation>إضافة قسم</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>No stations yet</source>
        <translation>لا أقسام بعد</translation>
    </message>
    <message>
        <source>Add one for each place where food is made, such as a grill.</source>
        <translation>أضف قسمًا لكل مكان يُحضَّر فيه الطعام، مثل المشويات.</translation>
    </message>
    <message>
        <source>Food then spends less time on the pass. A cook can always start a held ticket.</source>
        <translation>يقل بذلك انتظار الطعام على رف التسليم. يمكن للطاهي دائمًا بدء تذكرة معلّقة.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>Add a station</source>
        <translation>إضافة قسم</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>It prints each ticket as it arrives, and each void and change.</source>
        <translation>تطبع كل تذكرة عند وصولها، وكل شطب وتغيير.</translation>
    </message>
    <message>
        <source>Give the station a name.</source>
        <translation>أدخل اسمًا للقسم.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>هل تريد إزالة %1؟</translation>
    </message>
    <message numerus="yes">
        <source>Another station takes over its tickets and %n item(s) of the menu.</source>
        <translation>
            <numerusform>تنتقل إلى قسم آخر تذاكره و%Ln صنف من قائمة الطعام.</numerusform>
            <numerusform>تنتقل إلى قسم آخر تذاكره وصنف واحد من قائمة الطعام.</numerusform>
            <numerusform>تنتقل إلى قسم آخر تذاكره وصنفان من قائمة الطعام.</numerusform>
            <numerusform>تنتقل إلى قسم آخر تذاكره و%Ln أصناف من قائمة الطعام.</numerusform>
            <numerusform>تنتقل إلى قسم آخر تذاكره و%Ln صنفًا من قائمة الطعام.</numerusform>
            <numerusform>تنتقل إلى قسم آخر تذاكره و%Ln صنف من قائمة الطعام.</numerusform>
        </translation>
    </message>
    <message>
        <source>No dish is made there.</source>
        <translation>لا يُحضَّر فيه أي طبق.</translation>
    </message>
    <message>
        <source>Taken over by</source>
        <translation>القسم البديل</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StepRail</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>الخطوة %1 من %2</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StopsPage</name>
    <message>
        <source>Stops</source>
        <translation>المحطات</translation>
    </message>
    <message>
        <source>Find a restaurant</source>
        <translation>ابحث عن مطعم</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>المطعم</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>A pickup takes</source>
        <translation>مدة الاستلام</translation>
    </message>
    <message>
        <source>Pickups timed</source>
        <translation>مرات القياس</translation>
    </message>
    <message>
        <source>Orders an hour</source>
        <translation>طلبات في الساعة</translation>
    </message>
    <message>
        <source>How long couriers spend at each restaurant once the food is ready. Until that is timed, the setting holds.</source>
        <translation>المدة التي يقضيها المندوبون في كل مطعم بعد جاهزية الطعام. تسري قيمة الإعدادات إلى أن تُقاس.</translation>
    </message>
    <message>
        <source>No restaurants yet</source>
        <translation>لا مطاعم بعد</translation>
    </message>
    <message>
        <source>Add them under Manage.</source>
        <translation>أضفها من «الإدارة».</translation>
    </message>
    <message>
        <source>%1 min</source>
        <comment>2:05 min</comment>
        <translation>%1 د</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::StoryPanel</name>
    <message>
        <source>Why was it late?</source>
        <translation>لماذا تأخر؟</translation>
    </message>
    <message>
        <source>Where the order&apos;s minutes went</source>
        <translation>أين ذهبت دقائق الطلب</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>إغلاق (Esc)</translation>
    </message>
    <message>
        <source>Its story could not be read</source>
        <translation>تعذرت قراءة مجرياته</translation>
    </message>
    <message>
        <source>%1 allowed</source>
        <translation>المسموح %1</translation>
    </message>
    <message>
        <source>on show</source>
        <translation>المعروض</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>بزيادة %1</translation>
    </message>
    <message>
        <source>Rewind to when this began</source>
        <translation>الرجوع إلى بداية هذا</translation>
    </message>
    <message>
        <source>Rewind to this</source>
        <translation>الرجوع إلى هذا</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>أخذه %1</translation>
    </message>
    <message>
        <source>Offered to %1</source>
        <translation>عُرض على %1</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>رُفض</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>لا رد</translation>
    </message>
    <message>
        <source>The courier waited for the food</source>
        <translation>انتظر المندوب الطعام</translation>
    </message>
    <message>
        <source>Condition in force</source>
        <translation>ظرف سارٍ</translation>
    </message>
    <message>
        <source>Where the minutes of %1 went</source>
        <translation>أين ذهبت دقائق %1</translation>
    </message>
    <message>
        <source>Why %1 is %2 late</source>
        <translation>لماذا يتأخر %1 بمقدار %2</translation>
    </message>
    <message>
        <source>Why %1 was %2 late</source>
        <translation>لماذا تأخر %1 بمقدار %2</translation>
    </message>
    <message>
        <source>Where the minutes went</source>
        <translation>أين ذهبت الدقائق</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Nobody marked the food ready, so the kitchen&apos;s time is inferred.</source>
        <translation>لم يسجل أحد جاهزية الطعام، لذا وقت المطبخ مستنتج.</translation>
    </message>
    <message>
        <source>Along the way</source>
        <translation>ما جرى في الأثناء</translation>
    </message>
    <message>
        <source>Choose a step to see the console as it was then.</source>
        <translation>اختر خطوة لترى لوحة التحكم كما كانت حينها.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SuggestionPane</name>
    <message numerus="yes">
        <source>%n courier(s) weighed</source>
        <translation>
            <numerusform>شملت المفاضلة: %Ln مندوب</numerusform>
            <numerusform>شملت المفاضلة: مندوب واحد</numerusform>
            <numerusform>شملت المفاضلة: مندوبان</numerusform>
            <numerusform>شملت المفاضلة: %Ln مندوبين</numerusform>
            <numerusform>شملت المفاضلة: %Ln مندوبًا</numerusform>
            <numerusform>شملت المفاضلة: %Ln مندوب</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min better than %2</source>
        <translation>أفضل من %2 بمقدار %1 د</translation>
    </message>
    <message>
        <source>No longer suggested</source>
        <translation>لم يعد مقترحًا</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <comment>orders, and their courier</comment>
        <translation>%1 ← %2</translation>
    </message>
    <message>
        <source>Pickup %1</source>
        <translation>الاستلام %1</translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation>التسليم %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>الاقتراحات</translation>
    </message>
    <message>
        <source>Approve all</source>
        <translation>اعتماد الكل</translation>
    </message>
    <message>
        <source>Trips that wait for approval</source>
        <translation>رحلات تنتظر الاعتماد</translation>
    </message>
    <message>
        <source>Nothing waits for approval</source>
        <translation>لا شيء ينتظر الاعتماد</translation>
    </message>
    <message>
        <source>A trip appears here when its courier should leave. Enter approves it.</source>
        <translation>تظهر الرحلة هنا حين يحين انطلاق مندوبها. اضغط Enter لاعتمادها.</translation>
    </message>
    <message>
        <source>Approve every trip in the list (Shift+V)</source>
        <translation>اعتماد كل رحلات القائمة (Shift+V)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Suggestions</name>
    <message>
        <source>Suggestions</source>
        <translation>الاقتراحات</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::SummonsBar</name>
    <message>
        <source>%1 ready</source>
        <translation>الجاهز %1</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>تنادي</translation>
    </message>
    <message>
        <source>wants the bill</source>
        <translation>تطلب الفاتورة</translation>
    </message>
    <message>
        <source>fire course %1</source>
        <translation>ابدأ المرحلة %1</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>الطاولة %1: %2</translation>
    </message>
    <message>
        <source>No table is waiting. Dishes that are ready and guests who call appear here.</source>
        <translation>لا طاولة تنتظر. تظهر هنا الأطباق الجاهزة ونداءات الضيوف.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>و%1 أخرى</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TablePanel</name>
    <message>
        <source>The table&apos;s rounds</source>
        <translation>جولات الطاولة</translation>
    </message>
    <message>
        <source>Nothing ordered yet</source>
        <translation>لم يُطلب شيء بعد</translation>
    </message>
    <message>
        <source>Take a round, or let the guests order by their link.</source>
        <translation>سجّل جولة، أو دع الضيوف يطلبون عبر رابطهم.</translation>
    </message>
    <message>
        <source>The table&apos;s bookings</source>
        <translation>حجوزات الطاولة</translation>
    </message>
    <message>
        <source>No bookings for this table</source>
        <translation>لا حجوزات لهذه الطاولة</translation>
    </message>
    <message>
        <source>Take one with New booking.</source>
        <translation>سجّل حجزًا بزر «حجز جديد».</translation>
    </message>
    <message>
        <source>The guests are calling: answer</source>
        <translation>الضيوف ينادون: تلبية</translation>
    </message>
    <message>
        <source>Table ready</source>
        <translation>الطاولة جاهزة</translation>
    </message>
    <message>
        <source>This table&apos;s tablets</source>
        <translation>الأجهزة اللوحية لهذه الطاولة</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>ضم</translation>
    </message>
    <message>
        <source>Seat a party of</source>
        <translation>إجلاس مجموعة عددها</translation>
    </message>
    <message>
        <source>%1 to pay</source>
        <translation>المتبقي %1</translation>
    </message>
    <message>
        <source>%1 ordered</source>
        <translation>طلبوا بقيمة %1</translation>
    </message>
    <message>
        <source>just seated</source>
        <translation>جلسوا للتو</translation>
    </message>
    <message>
        <source>Order (%1 unsent)</source>
        <translation>طلب (%1 لم يُرسل)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>طلب</translation>
    </message>
    <message>
        <source>Serve %1 ready</source>
        <translation>تقديم الجاهز (%1)</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>تقديم</translation>
    </message>
    <message>
        <source>Fire course %1</source>
        <translation>بدء المرحلة %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>بدء المرحلة</translation>
    </message>
    <message>
        <source>Bill (asked for)</source>
        <translation>الفاتورة (مطلوبة)</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>الفاتورة</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%Ln مقعد</numerusform>
            <numerusform>مقعد واحد</numerusform>
            <numerusform>مقعدان</numerusform>
            <numerusform>%Ln مقاعد</numerusform>
            <numerusform>%Ln مقعدًا</numerusform>
            <numerusform>%Ln مقعد</numerusform>
        </translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>منذ %1</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>إجلاس %1</translation>
    </message>
    <message>
        <source>A larger party…</source>
        <translation>مجموعة أكبر…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TakerChooser</name>
    <message>
        <source>There %1</source>
        <comment>at a time</comment>
        <translation>يصل %1</translation>
    </message>
    <message>
        <source>%1 is riding to %2 for the load.</source>
        <translation>يتجه %1 إلى %2 لتسلّم الحمولة.</translation>
    </message>
    <message>
        <source>%1 rides to %2 first, and is there at %3. %2 goes off shift, and what they had not picked up goes back to the planner.</source>
        <translation>يتجه %1 إلى %2 أولًا ويصل عند %3. تنتهي وردية %2، ويعود ما لم يستلمه إلى المخطِّط.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TermsPage</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>How it takes orders and what it charges. Receipts and bills already made stay as they are.</source>
        <translation>كيف يستقبل الطلبات وما رسومه. تبقى الإيصالات والفواتير الصادرة كما هي.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>تم حفظ الإعدادات.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TicketBoard</name>
    <message>
        <source>Tickets</source>
        <translation>التذاكر</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TimeField</name>
    <message>
        <source>As soon as possible, or type 19:30 or fri 12:00</source>
        <translation>في أقرب وقت، أو اكتب 19:30 أو الجمعة 12:00</translation>
    </message>
    <message>
        <source>Closed then</source>
        <translation>مغلق حينها</translation>
    </message>
    <message>
        <source>As soon as possible</source>
        <translation>في أقرب وقت</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TimeSlider</name>
    <message>
        <source>The moment shown</source>
        <translation>اللحظة المعروضة</translation>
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
        <translation>بحث شامل (Ctrl+K)</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>القائمة (F10)</translation>
    </message>
    <message>
        <source>Find anything   Ctrl+K</source>
        <translation>بحث شامل   Ctrl+K</translation>
    </message>
    <message>
        <source>Tiffin</source>
        <translation>Tiffin</translation>
    </message>
    <message>
        <source>Switch between dark and light (Ctrl+T)</source>
        <translation>التبديل بين الداكن والفاتح (Ctrl+T)</translation>
    </message>
    <message>
        <source>About this city</source>
        <translation>عن هذه المدينة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::Tour</name>
    <message>
        <source>Tour</source>
        <translation>جولة تعريفية</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>بدء الجولة التعريفية</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>لا، شكرًا</translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation>تخطي الجولة</translation>
    </message>
    <message>
        <source>New to Tiffin?</source>
        <translation>أول مرة هنا؟</translation>
    </message>
    <message>
        <source>In a minute, the tour shows you one batch and one override.</source>
        <translation>في دقيقة واحدة، تعرّفك الجولة بتجميعة وقرار يدوي.</translation>
    </message>
    <message>
        <source>Take the tour (Alt+T)</source>
        <translation>بدء الجولة (Alt+T)</translation>
    </message>
    <message>
        <source>1 of 3 · A batch</source>
        <translation>الأولى من ثلاث | تجميعة</translation>
    </message>
    <message>
        <source>No batch is waiting for its pickup just now. The tour goes on when the planner makes one.</source>
        <translation>لا تجميعة تنتظر الاستلام الآن. تستمر الجولة حين ينشئ المخطِّط واحدة.</translation>
    </message>
    <message>
        <source>Go on without (Alt+T)</source>
        <translation>المتابعة بدونها (Alt+T)</translation>
    </message>
    <message>
        <source>The planner has put %1 in one trip for %2. The map shows its stops, and the panel beside it says what that saves and whom it delays. Time stands still while you look.</source>
        <translation>وضع المخطِّط %1 في رحلة واحدة للمندوب %2. تعرض الخريطة محطاتها، وتبين اللوحة المجاورة ما توفره ومن تؤخره. يتوقف الوقت ريثما تطّلع عليها.</translation>
    </message>
    <message>
        <source>Next (Alt+T)</source>
        <translation>التالي (Alt+T)</translation>
    </message>
    <message>
        <source>2 of 3 · An override</source>
        <translation>الثانية من ثلاث | قرار يدوي</translation>
    </message>
    <message>
        <source>Suppose you disagree. A opens this preview of giving %1 to someone else. The arrow keys try other couriers and show how each arrival would change. Press Enter to do it.</source>
        <translation>لنفترض أنك لا توافق. يفتح المفتاح A هذه المعاينة لإسناد %1 إلى مندوب آخر. جرّب مندوبين آخرين بمفاتيح الأسهم لترى كيف يتغير كل وصول. اضغط Enter للتنفيذ.</translation>
    </message>
    <message>
        <source>Leave it (Alt+T)</source>
        <translation>تركه كما هو (Alt+T)</translation>
    </message>
    <message>
        <source>Your choice is pinned: the planner leaves it alone until L releases it. </source>
        <translation>اختيارك مثبّت: لا يمسه المخطِّط حتى تطلقه بالمفتاح L. </translation>
    </message>
    <message>
        <source>3 of 3 · The rest of the night</source>
        <translation>الثالثة من ثلاث | بقية الليلة</translation>
    </message>
    <message>
        <source>Whatever goes wrong shows under Needs you now, with its remedy: Alt+A, then Enter. Alt+D springs a drill, and Ctrl+K finds everything else.</source>
        <translation>تظهر كل مشكلة مع حلها تحت «يحتاج إليك الآن»: اضغط Alt+A ثم Enter. يبدأ Alt+D تمرينًا، ويعثر Ctrl+K على كل ما عدا ذلك.</translation>
    </message>
    <message>
        <source>Finish (Alt+T)</source>
        <translation>إنهاء (Alt+T)</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TrackerDialog</name>
    <message>
        <source>Tracker app for %1</source>
        <translation>تطبيق التتبع للمندوب %1</translation>
    </message>
    <message>
        <source>Replace device id</source>
        <translation>استبدال معرّف الجهاز</translation>
    </message>
    <message>
        <source>Set device id</source>
        <translation>تعيين معرّف الجهاز</translation>
    </message>
    <message>
        <source>OsmAnd, Traccar Client and OwnTracks can report a courier&apos;s position once the workspace is shared. The device id is the app&apos;s password.</source>
        <translation>يمكن لتطبيقات OsmAnd وTraccar Client وOwnTracks إرسال موقع المندوب بعد مشاركة مساحة العمل. معرّف الجهاز هو كلمة مرور التطبيق.</translation>
    </message>
    <message>
        <source>This courier has one already. It cannot be shown, and a new one ends it.</source>
        <translation>لهذا المندوب معرّف بالفعل. لا يمكن عرضه، والمعرّف الجديد يبطله.</translation>
    </message>
    <message>
        <source>Device id</source>
        <translation>معرّف الجهاز</translation>
    </message>
    <message>
        <source>Leave it blank, and Tiffin makes one that nobody can guess.</source>
        <translation>اتركه فارغًا لينشئ Tiffin معرّفًا لا يمكن تخمينه.</translation>
    </message>
    <message>
        <source>Remove device id</source>
        <translation>إزالة معرّف الجهاز</translation>
    </message>
    <message>
        <source>Device id for %1</source>
        <translation>معرّف جهاز %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Type it into the tracker app now: it is shown only this once. The app&apos;s server is the workspace&apos;s shared address followed by /v1/positions.</source>
        <translation>اكتبه في تطبيق التتبع الآن، فلن يظهر إلا هذه المرة. خادم التطبيق هو عنوان مشاركة مساحة العمل يليه ‎/v1/positions.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::TripChooser</name>
    <message>
        <source>Pickup %1</source>
        <translation>الاستلام %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::VehicleDialog</name>
    <message>
        <source>The vehicle of %1</source>
        <translation>مركبة %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>المركبة</translation>
    </message>
    <message>
        <source>It sets their travel times, and the streets that they may use.</source>
        <translation>تحدد أزمنة تنقله والشوارع المسموحة له.</translation>
    </message>
    <message>
        <source>Plate or label</source>
        <translation>اللوحة أو التسمية</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>السعة</translation>
    </message>
    <message>
        <source>The most orders in the bag at once.</source>
        <translation>أقصى عدد من الطلبات في الحقيبة معًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::VehiclesPage</name>
    <message>
        <source>Vehicles</source>
        <translation>المركبات</translation>
    </message>
    <message>
        <source>Find a courier or a plate</source>
        <translation>ابحث عن مندوب أو لوحة</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>المركبة</translation>
    </message>
    <message>
        <source>Plate or label</source>
        <translation>اللوحة أو التسمية</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>السعة</translation>
    </message>
    <message>
        <source>In the bag</source>
        <translation>في الحقيبة</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>No couriers yet</source>
        <translation>لا مندوبين بعد</translation>
    </message>
    <message>
        <source>Add them under Manage, each with a vehicle.</source>
        <translation>أضفهم من «الإدارة»، ولكل منهم مركبة.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Edit the chosen courier&apos;s vehicle…</source>
        <translation>تعديل مركبة المندوب المحدد…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>بلا حد</translation>
    </message>
    <message numerus="yes">
        <source>%n bicycle(s)</source>
        <translation>
            <numerusform>%Ln دراجة هوائية</numerusform>
            <numerusform>دراجة هوائية واحدة</numerusform>
            <numerusform>دراجتان هوائيتان</numerusform>
            <numerusform>%Ln دراجات هوائية</numerusform>
            <numerusform>%Ln دراجة هوائية</numerusform>
            <numerusform>%Ln دراجة هوائية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scooter(s)</source>
        <translation>
            <numerusform>%Ln دراجة نارية</numerusform>
            <numerusform>دراجة نارية واحدة</numerusform>
            <numerusform>دراجتان ناريتان</numerusform>
            <numerusform>%Ln دراجات نارية</numerusform>
            <numerusform>%Ln دراجة نارية</numerusform>
            <numerusform>%Ln دراجة نارية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n car(s)</source>
        <translation>
            <numerusform>%Ln سيارة</numerusform>
            <numerusform>سيارة واحدة</numerusform>
            <numerusform>سيارتان</numerusform>
            <numerusform>%Ln سيارات</numerusform>
            <numerusform>%Ln سيارة</numerusform>
            <numerusform>%Ln سيارة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ViewWindow</name>
    <message>
        <source>Not connected. What you see may be out of date.</source>
        <translation>غير متصل. قد يكون ما تراه قديمًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WebhookDialog</name>
    <message>
        <source>Edit webhook</source>
        <translation>تعديل خطاف الويب</translation>
    </message>
    <message>
        <source>New webhook</source>
        <translation>خطاف ويب جديد</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Add webhook</source>
        <translation>إضافة خطاف الويب</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Each event is posted to it as signed JSON.</source>
        <translation>يُرسل إليه كل حدث بصيغة JSON موقّعة.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>الوصف</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>الأحداث</translation>
    </message>
    <message>
        <source>Every event</source>
        <translation>كل الأحداث</translation>
    </message>
    <message>
        <source>A webhook needs an address.</source>
        <translation>يلزم لخطاف الويب عنوان.</translation>
    </message>
    <message>
        <source>Choose at least one event.</source>
        <translation>اختر حدثًا واحدًا على الأقل.</translation>
    </message>
    <message>
        <source>The webhook&apos;s signing secret</source>
        <translation>سر التوقيع لخطاف الويب</translation>
    </message>
    <message>
        <source>Copy it now: it is shown only this once. The other system checks each call&apos;s signature with it, by any Standard Webhooks library.</source>
        <translation>انسخه الآن، فلن يظهر إلا هذه المرة. يتحقق به النظام الآخر من توقيع كل اتصال، بأي مكتبة تدعم Standard Webhooks.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WebhooksPage</name>
    <message>
        <source>Webhooks</source>
        <translation>خطافات الويب</translation>
    </message>
    <message>
        <source>Other systems that are told what happens here</source>
        <translation>أنظمة أخرى تُبلَّغ بما يحدث هنا</translation>
    </message>
    <message>
        <source>Find a webhook</source>
        <translation>ابحث عن خطاف ويب</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>الوصف</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>الأحداث</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>في الانتظار</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Find a delivery</source>
        <translation>ابحث عن إرسالية</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>الحدث</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>وقت الإدراج</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>المحاولات</translation>
    </message>
    <message>
        <source>Last answer</source>
        <translation>آخر رد</translation>
    </message>
    <message>
        <source>Add webhook</source>
        <translation>إضافة خطاف ويب</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>إرسال اختبار</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Recent deliveries</source>
        <translation>آخر الإرساليات</translation>
    </message>
    <message>
        <source>No webhooks yet</source>
        <translation>لا خطافات ويب بعد</translation>
    </message>
    <message>
        <source>Add the address of a shop or a till that should hear of orders as they move.</source>
        <translation>أضف عنوان متجر أو نقطة بيع ينبغي إبلاغها بتطورات الطلبات.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>تفعيل</translation>
    </message>
    <message>
        <source>Nothing has been sent</source>
        <translation>لم يُرسل شيء</translation>
    </message>
    <message>
        <source>Send a test, or wait for the next order.</source>
        <translation>أرسل اختبارًا، أو انتظر الطلب التالي.</translation>
    </message>
    <message>
        <source>A webhook&apos;s deliveries appear here once it is chosen.</source>
        <translation>تظهر إرساليات خطاف الويب هنا عند تحديده.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Off: it answered 410</source>
        <translation>متوقف: رد بالرمز 410</translation>
    </message>
    <message>
        <source>Off: failed for a day</source>
        <translation>متوقف: فشل يومًا كاملًا</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>يعيد المحاولة</translation>
    </message>
    <message>
        <source>Every event</source>
        <translation>كل الأحداث</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%Ln نوع</numerusform>
            <numerusform>نوع واحد</numerusform>
            <numerusform>نوعان</numerusform>
            <numerusform>%Ln أنواع</numerusform>
            <numerusform>%Ln نوعًا</numerusform>
            <numerusform>%Ln نوع</numerusform>
        </translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>وصلت</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>فشلت</translation>
    </message>
    <message>
        <source>Again %1</source>
        <translation>الإعادة %1</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>Remove this webhook?</source>
        <translation>هل تريد إزالة خطاف الويب هذا؟</translation>
    </message>
    <message>
        <source>%1 is told nothing more, and what waits for it is dropped.</source>
        <translation>لن يُبلَّغ %1 بشيء بعد الآن، ويُحذف ما ينتظر الإرسال إليه.</translation>
    </message>
    <message>
        <source>Remove webhook</source>
        <translation>إزالة خطاف الويب</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WeekField</name>
    <message>
        <source>Such as 11:00-14:00, 18:00-01:00. A blank day is closed.</source>
        <translation>مثل ‎11:00-14:00, 18:00-01:00. اليوم الفارغ مغلق.</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>بصيغة نصية</translation>
    </message>
    <message>
        <source>Open all day</source>
        <translation>مفتوح طوال اليوم</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>See the text below</source>
        <translation>انظر النص أدناه</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WelcomePage</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Set up a new workspace</source>
        <translation>إعداد مساحة عمل جديدة</translation>
    </message>
    <message>
        <source>Your city, restaurants and couriers, ready for real orders</source>
        <translation>مدينتك ومطاعمك ومندوبوك، استعدادًا لطلبات حقيقية</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>فتح مساحة عمل</translation>
    </message>
    <message>
        <source>A file on this computer, or a PostgreSQL database</source>
        <translation>ملف على هذا الحاسوب، أو قاعدة بيانات PostgreSQL</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>تشغيل العرض التجريبي</translation>
    </message>
    <message>
        <source>A simulated dinner rush, where nothing is saved</source>
        <translation>محاكاة لذروة العشاء، لا يُحفظ فيها شيء</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>الأخيرة</translation>
    </message>
    <message>
        <source>Welcome to Tiffin</source>
        <translation>مرحبًا بك في Tiffin</translation>
    </message>
    <message>
        <source>Take orders and dispatch them, from one computer.</source>
        <translation>سجّل الطلبات ووزّعها من حاسوب واحد.</translation>
    </message>
    <message>
        <source>Take it off this list. The workspace itself stays.</source>
        <translation>إزالتها من هذه القائمة. تبقى مساحة العمل نفسها.</translation>
    </message>
    <message>
        <source>Take %1 off the list</source>
        <translation>إزالة %1 من القائمة</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>مساحة العمل</translation>
    </message>
    <message>
        <source>Tiffin workspaces (*.db)</source>
        <translation>مساحات عمل Tiffin (*.db)</translation>
    </message>
    <message>
        <source>Its file, or a postgresql:// URL.</source>
        <translation>ملفها، أو عنوان postgresql://‎.</translation>
    </message>
    <message>
        <source>Choose the workspace&apos;s file.</source>
        <translation>اختر ملف مساحة العمل.</translation>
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
        <translation>استعادة نسخة احتياطية…</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WhatIfPage</name>
    <message>
        <source>What if</source>
        <translation>ماذا لو</translation>
    </message>
    <message>
        <source>Run a real day again with a change. The workspace is not touched.</source>
        <translation>أعد تشغيل يوم فعلي مع تغيير. لا تتأثر مساحة العمل.</translation>
    </message>
    <message>
        <source>Run the day</source>
        <translation>تشغيل اليوم</translation>
    </message>
    <message>
        <source>Run the what-if</source>
        <translation>تشغيل «ماذا لو»</translation>
    </message>
    <message>
        <source>Today so far</source>
        <translation>اليوم حتى الآن</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%Ln طلب</numerusform>
            <numerusform>طلب واحد</numerusform>
            <numerusform>طلبان</numerusform>
            <numerusform>%Ln طلبات</numerusform>
            <numerusform>%Ln طلبًا</numerusform>
            <numerusform>%Ln طلب</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days…</source>
        <translation>أيام سابقة…</translation>
    </message>
    <message>
        <source>Running the day</source>
        <translation>جارٍ تشغيل اليوم</translation>
    </message>
    <message>
        <source>You can go on working. The answer will be here.</source>
        <translation>يمكنك متابعة العمل. ستظهر النتيجة هنا.</translation>
    </message>
    <message>
        <source>Try a change on a real day</source>
        <translation>جرّب تغييرًا على يوم فعلي</translation>
    </message>
    <message>
        <source>Choose a day, change its couriers, demand or settings, and run it.</source>
        <translation>اختر يومًا، وغيّر مندوبيه أو حجم الطلب أو إعداداته، ثم شغّله.</translation>
    </message>
    <message>
        <source>No day to run again yet</source>
        <translation>لا يوم لإعادة تشغيله بعد</translation>
    </message>
    <message>
        <source>Come back once this city has had orders.</source>
        <translation>عد بعد أن تتلقى هذه المدينة طلبات.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WhereDialog</name>
    <message>
        <source>At</source>
        <translation>عند</translation>
    </message>
    <message>
        <source>An address or a pin</source>
        <translation>عنوان أو دبوس</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المكان</translation>
    </message>
    <message>
        <source>Choose a restaurant or an address, or drop a pin.</source>
        <translation>اختر مطعمًا أو عنوانًا، أو ضع دبوسًا.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::WorkedPage</name>
    <message>
        <source>Past shifts</source>
        <translation>الورديات السابقة</translation>
    </message>
    <message>
        <source>Find a courier or a day</source>
        <translation>ابحث عن مندوب أو يوم</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>المندوب</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Planned</source>
        <comment>a column of planned hours</comment>
        <translation>المخطط لها</translation>
    </message>
    <message>
        <source>On shift</source>
        <translation>في الوردية</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>مدة العمل</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>الاستراحات</translation>
    </message>
    <message>
        <source>No shift has ended yet</source>
        <translation>لم تنته أي وردية بعد</translation>
    </message>
    <message>
        <source>A shift is listed here, with its breaks, once its courier signs off.</source>
        <translation>تُدرج الوردية هنا مع استراحاتها حين ينهيها مندوبها.</translation>
    </message>
    <message>
        <source>Worked and missed, without the breaks</source>
        <translation>المنجزة والفائتة، دون الاستراحات</translation>
    </message>
    <message numerus="yes">
        <source>The latest %n shift(s)</source>
        <translation>
            <numerusform>آخر %Ln وردية</numerusform>
            <numerusform>آخر وردية</numerusform>
            <numerusform>آخر ورديتين</numerusform>
            <numerusform>آخر %Ln ورديات</numerusform>
            <numerusform>آخر %Ln وردية</numerusform>
            <numerusform>آخر %Ln وردية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shift(s)</source>
        <translation>
            <numerusform>%Ln وردية</numerusform>
            <numerusform>وردية واحدة</numerusform>
            <numerusform>ورديتان</numerusform>
            <numerusform>%Ln ورديات</numerusform>
            <numerusform>%Ln وردية</numerusform>
            <numerusform>%Ln وردية</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 worked</source>
        <translation>مدة العمل %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>15 min in 2 breaks</comment>
        <translation>%1 في %2</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>فائتة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ZoneEditor</name>
    <message>
        <source>Edit %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>رسم منطقة</translation>
    </message>
    <message>
        <source>Save zone</source>
        <translation>حفظ المنطقة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>الحدود</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>تعديل الشكل</translation>
    </message>
    <message>
        <source>Add a part or a hole</source>
        <translation>إضافة جزء أو فجوة</translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation>نقر، Space</translation>
    </message>
    <message>
        <source>Place a corner</source>
        <translation>وضع زاوية</translation>
    </message>
    <message>
        <source>Drag, Space</source>
        <translation>سحب، Space</translation>
    </message>
    <message>
        <source>Take a corner, or make one on an edge</source>
        <translation>إمساك زاوية، أو إنشاؤها على ضلع</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Move the crosshair; finely with Shift</source>
        <translation>تحريك المؤشر؛ وبدقة مع Shift</translation>
    </message>
    <message>
        <source>PgDn, PgUp</source>
        <translation>PgDn، PgUp</translation>
    </message>
    <message>
        <source>Go from corner to corner</source>
        <translation>التنقل بين الزوايا</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Remove a corner</source>
        <translation>إزالة زاوية</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Close the ring, then come back here</source>
        <translation>إغلاق الحلقة، ثم العودة إلى هنا</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>الرسوم</translation>
    </message>
    <message>
        <source>The city&apos;s</source>
        <translation>مثل المدينة</translation>
    </message>
    <message>
        <source>Blank is the city&apos;s fee, %1.</source>
        <translation>الفراغ يعني رسوم المدينة، %1.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>الحد الأدنى</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>التوزيع</translation>
    </message>
    <message>
        <source>As the city</source>
        <translation>مثل المدينة</translation>
    </message>
    <message>
        <source>Place corners on the map. The first one again, or Enter, closes the ring.</source>
        <translation>ضع الزوايا على الخريطة. تُغلق الحلقة بالعودة إلى الأولى أو بالضغط على Enter.</translation>
    </message>
    <message>
        <source>%1 km². Where zones overlap, the smallest sets the terms.</source>
        <translation>المساحة %1 كم². عند تداخل المناطق تسري شروط أصغرها.</translation>
    </message>
    <message>
        <source>Give the zone a name.</source>
        <translation>أدخل اسمًا للمنطقة.</translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation>تم حفظ %1.</translation>
    </message>
    <message>
        <source>Someone else has just changed %1. Save again to replace their change.</source>
        <translation>غيّر شخص آخر %1 للتو. احفظ مجددًا ليحل تغييرك محل تغييره.</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::ZonePane</name>
    <message>
        <source>Open</source>
        <translation>مفتوحة</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>المناطق</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>المنطقة</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>الرسوم</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>الحد الأدنى</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>التوزيع</translation>
    </message>
    <message>
        <source>No zones yet</source>
        <translation>لا مناطق بعد</translation>
    </message>
    <message>
        <source>Draw one on the map, or choose More to import GeoJSON or have some suggested.</source>
        <translation>ارسم واحدة على الخريطة، أو اختر «المزيد» لاستيراد GeoJSON أو لاقتراح مناطق.</translation>
    </message>
    <message>
        <source>Edit the zone</source>
        <translation>تعديل المنطقة</translation>
    </message>
    <message>
        <source>Pause or resume the zone</source>
        <translation>إيقاف المنطقة مؤقتًا أو استئنافها</translation>
    </message>
    <message>
        <source>Remove the zone</source>
        <translation>إزالة المنطقة</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>رسم منطقة</translation>
    </message>
    <message>
        <source>Go to the zones</source>
        <translation>الانتقال إلى المناطق</translation>
    </message>
    <message>
        <source>Import zones from GeoJSON</source>
        <translation>استيراد المناطق من GeoJSON</translation>
    </message>
    <message>
        <source>Export zones as GeoJSON</source>
        <translation>تصدير المناطق بصيغة GeoJSON</translation>
    </message>
    <message>
        <source>Suggest zones</source>
        <translation>اقتراح مناطق</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>رسم</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Enter edits a zone, Space pauses it, and Delete removes it.</source>
        <translation>يعدّل Enter المنطقة، ويوقفها Space مؤقتًا، ويزيلها Delete.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>هل تريد إزالة %1؟</translation>
    </message>
    <message>
        <source>Its conditions end, and its ground gets the terms of the zone around it, or the city&apos;s.</source>
        <translation>تنتهي ظروفها، وتسري على أرضها شروط المنطقة المحيطة بها أو شروط المدينة.</translation>
    </message>
    <message>
        <source>Remove zone</source>
        <translation>إزالة المنطقة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::Controls</name>
    <message>
        <source>Zoom in (+)</source>
        <translation>تكبير (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>تصغير (−)</translation>
    </message>
    <message>
        <source>Show the whole city (Home)</source>
        <translation>عرض المدينة كلها (Home)</translation>
    </message>
    <message>
        <source>Show the selection (F)</source>
        <translation>عرض التحديد (F)</translation>
    </message>
    <message>
        <source>Show or hide the legend</source>
        <translation>إظهار مفتاح الخريطة أو إخفاؤه</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::HoverCard</name>
    <message>
        <source>By voice, placed here %1</source>
        <translation>بالصوت، حُدد مكانه هنا %1</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>متفرغ</translation>
    </message>
    <message>
        <source>Carrying %1</source>
        <translation>يحمل %1</translation>
    </message>
    <message>
        <source>Collecting %1</source>
        <translation>يستلم %1</translation>
    </message>
    <message>
        <source>Offered %1</source>
        <translation>عُرض عليه %1</translation>
    </message>
    <message>
        <source>Last heard %1</source>
        <translation>آخر إشارة %1</translation>
    </message>
    <message>
        <source>No courier yet</source>
        <translation>لا مندوب بعد</translation>
    </message>
    <message>
        <source>Due at %1</source>
        <translation>موعده %1</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) waiting</source>
        <translation>
            <numerusform>%Ln طلب في الانتظار</numerusform>
            <numerusform>طلب واحد في الانتظار</numerusform>
            <numerusform>طلبان في الانتظار</numerusform>
            <numerusform>%Ln طلبات في الانتظار</numerusform>
            <numerusform>%Ln طلبًا في الانتظار</numerusform>
            <numerusform>%Ln طلب في الانتظار</numerusform>
        </translation>
    </message>
    <message>
        <source>No orders waiting</source>
        <translation>لا طلبات في الانتظار</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Hold here to zoom in</source>
        <translation>ابقَ هنا للتكبير</translation>
    </message>
    <message>
        <source>Click to zoom in</source>
        <translation>انقر للتكبير</translation>
    </message>
    <message numerus="yes">
        <source>%n courier(s)</source>
        <translation>
            <numerusform>%Ln مندوب</numerusform>
            <numerusform>مندوب واحد</numerusform>
            <numerusform>مندوبان</numerusform>
            <numerusform>%Ln مندوبين</numerusform>
            <numerusform>%Ln مندوبًا</numerusform>
            <numerusform>%Ln مندوب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n busy restaurant(s)</source>
        <translation>
            <numerusform>%Ln مطعم مشغول</numerusform>
            <numerusform>مطعم مشغول واحد</numerusform>
            <numerusform>مطعمان مشغولان</numerusform>
            <numerusform>%Ln مطاعم مشغولة</numerusform>
            <numerusform>%Ln مطعمًا مشغولًا</numerusform>
            <numerusform>%Ln مطعم مشغول</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop-off(s)</source>
        <translation>
            <numerusform>%Ln نقطة تسليم</numerusform>
            <numerusform>نقطة تسليم واحدة</numerusform>
            <numerusform>نقطتا تسليم</numerusform>
            <numerusform>%Ln نقاط تسليم</numerusform>
            <numerusform>%Ln نقطة تسليم</numerusform>
            <numerusform>%Ln نقطة تسليم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) needing attention</source>
        <translation>
            <numerusform>%Ln طلب بحاجة إلى متابعة</numerusform>
            <numerusform>طلب واحد بحاجة إلى متابعة</numerusform>
            <numerusform>طلبان بحاجة إلى متابعة</numerusform>
            <numerusform>%Ln طلبات بحاجة إلى متابعة</numerusform>
            <numerusform>%Ln طلبًا بحاجة إلى متابعة</numerusform>
            <numerusform>%Ln طلب بحاجة إلى متابعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop to preview %1</source>
        <translation>أفلت لمعاينة %1</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::Legend</name>
    <message>
        <source>Idle</source>
        <translation>متفرغ</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>لديه عرض</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>يستلم</translation>
    </message>
    <message>
        <source>Delivering</source>
        <translation>يوصّل</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>تجميعة</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>مطعم</translation>
    </message>
    <message>
        <source>Drop-off</source>
        <translation>تسليم</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>للمتابعة</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>مفتاح الخريطة</translation>
    </message>
</context>
<context>
    <name>tiffin::ui::map::MapServersChoice</name>
    <message>
        <source>The address needs each of {z}, {x} and {y} once.</source>
        <translation>يجب أن يتضمن العنوان كلًا من {z} و{x} و{y} مرة واحدة.</translation>
    </message>
    <message>
        <source>Only {z}, {x} and {y} are filled in. Write the rest out, such as a for {s}.</source>
        <translation>لا يُملأ إلا {z} و{x} و{y}. اكتب الباقي صراحة، مثل a بدل {s}.</translation>
    </message>
    <message>
        <source>Give a web address that starts with https://.</source>
        <translation>أدخل عنوان ويب يبدأ بالبادئة https://‎.</translation>
    </message>
    <message>
        <source>Give the server alone, without /search or what follows it.</source>
        <translation>أدخل الخادم وحده، دون ‎/search وما بعده.</translation>
    </message>
    <message>
        <source>This build of Tiffin has no QtLocation.</source>
        <translation>هذا الإصدار من Tiffin لا يتضمن QtLocation.</translation>
    </message>
</context>
<context>
    <name>tiffin::workspaces::CityClients</name>
    <message>
        <source>This city has moved to another workspace.</source>
        <translation>انتقلت هذه المدينة إلى مساحة عمل أخرى.</translation>
    </message>
    <message>
        <source>Too many histories are being read. Try again in a moment.</source>
        <translation>تجري قراءة سجلات كثيرة جدًا. حاول مجددًا بعد قليل.</translation>
    </message>
    <message>
        <source>Backups hold every city, so only an administrator of all cities manages them.</source>
        <translation>تضم النسخ الاحتياطية كل المدن، فلا يديرها إلا مسؤول عن كل المدن.</translation>
    </message>
</context>
<context>
    <name>tiffin::workspaces::CityRoll</name>
    <message>
        <source>%1 cannot be reached just now, because its database does not answer.</source>
        <translation>يتعذر الوصول إلى %1 الآن، لأن قاعدة بياناتها لا تستجيب.</translation>
    </message>
    <message>
        <source>%1 has been stopped by an administrator.</source>
        <translation>أوقف مسؤول المدينة %1.</translation>
    </message>
    <message>
        <source>%1 is being moved to another database.</source>
        <translation>يجري نقل %1 إلى قاعدة بيانات أخرى.</translation>
    </message>
    <message>
        <source>%1 is starting.</source>
        <translation>يجري بدء تشغيل %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation>يتعذر الوصول إلى %1. %2</translation>
    </message>
    <message>
        <source>Its route leads to %1, which does not hold it.</source>
        <translation>يؤدي طريق الوصول إليها إلى %1، وهي ليست هناك.</translation>
    </message>
    <message>
        <source>%1 runs on straight-line times. %2</source>
        <translation>تعمل %1 بأزمنة الخط المستقيم. %2</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>المدينة %1 قيد التشغيل.</translation>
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
        <translation>جارٍ فتح %1</translation>
    </message>
    <message>
        <source>The workspace was not opened.</source>
        <translation>لم تُفتح مساحة العمل.</translation>
    </message>
</context>
</TS>
