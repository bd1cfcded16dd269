#include "protocol/interventions.h"
#include "simulation/city/generated_city.h"
#include "tests/guests/guest.h"
#include "tests/guests/guest_town.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

/// Each story is told twice: by a Spaniard, and by an Egyptian whose keyboard has Arabic-Indic digits.
class PageLanguagesTest : public PageSuite {
    Q_OBJECT

    static bool isArabic() { return QByteArray(QTest::currentDataTag()) == "ar"; }
    static QString in(const QString& spanish, const QString& arabic) { return isArabic() ? arabic : spanish; }

    static void addReaders()
    {
        QTest::addColumn<QString>("locale");
        QTest::newRow("es") << "es-ES";
        QTest::newRow("ar") << "ar-EG";
    }

    static QString typed(QString digits)
    {
        for (auto& digit : digits) {
            if (isArabic() && digit.isDigit())
                digit = QChar(u'٠' + digit.digitValue());
        }
        return digits;
    }

    Browser& reader()
    {
        QFETCH(QString, locale);
        m_browser->prefer("fr," + locale + ",en");
        return *m_browser;
    }

    void inspect(const QString& name)
    {
        QCOMPARE(valueOf("document.documentElement.lang + ' ' + document.dir"), in("es ltr", "ar rtl"));
        m_browser->inspect(name + u'-' + QTest::currentDataTag());
    }

    QString valueOf(const QString& expression) { return m_browser->run("return " + expression).toString(); }

    /// The first element's characters from left to right, as they are drawn.
    QString drawn(const QString& selector)
    {
        return m_browser
            ->run(
                "const texts = document.createTreeWalker(document.querySelector(arguments[0]), 4), all = [];"
                "while (texts.nextNode()) [...texts.currentNode.data].forEach((letter, at) => {"
                "    const range = new Range();"
                "    range.setStart(texts.currentNode, at); range.setEnd(texts.currentNode, at + 1);"
                "    const {x, width} = range.getBoundingClientRect();"
                "    if (width > 0) all.push({letter, x}); });"
                "return all.sort((a, b) => a.x - b.x).map(each => each.letter).join('')",
                {selector})
            .toString();
    }

private slots:
    void aCourierDelivers_data() { addReaders(); }
    void aCourierDelivers()
    {
        ServedTown town;
        auto& phone = reader();
        const auto ravi = town.addCourier(300_m, "Ravi Kumar");
        phone.open(town.url() + "/courier", Browser::phone, town.locationOf({300, 0}));
        phone.see(in("Tiffin para repartidores", "للمندوبين"));
        inspect("courier-pair");
        phone.type("[name=code]", typed(town.must(Actor::administrator(), PairCourier{ravi}).code) + u'\n');
        phone.see(in("Esperando una oferta", "بانتظار عرض"));
        auto draft = town.draftOrder();
        draft.dropoff->address = "14 Koregaon Park Road";
        draft.payment = Payment::CashDue;
        draft.notes = "Ring twice!";
        draft.lines.push_back({town.dish("Mango lassi"), 2, {}, "بدون ثلج"});
        const auto order = town.addReadyOrder(draft);
        while (town.offeredTo(order) != ravi)
            town.advance(1s);
        phone.see(in("3 artículos", "٣ أصناف"));
        phone.see(in("a 300 m", "على بعد ٣٠٠"));
        inspect("courier-offer");

        phone.tap(in("Aceptar", "قبول"));
        phone.tap(in("Ya llegué", "وصلت"));
        phone.tap(in("Recogido", "تم الاستلام"));
        phone.see(in("Cobra 462,00", "حصّل ٤٦٢٫٠٠"));
        QCOMPARE(drawn(".visit h2"), "14 Koregaon Park Road");
        QCOMPARE(drawn(".visit .banner"), "Ring twice!");
        phone.tap(in("Ya llegué", "وصلت"));
        inspect("courier-door");
        phone.tap(in("Entregado", "تم التوصيل"));
        const auto pin = trackingKeyOf(town).pinOf(order);
        phone.type("[name=pin]", typed(pin == "0000" ? "1111" : "0000") + u'\n');
        phone.see(in("Quedan 4 intentos", "بقيت ٤ محاولات"));
        QVERIFY(drawn("dialog h2").contains("#1"));
        inspect("courier-pin");
        phone.type("[name=pin]", typed(pin) + u'\n');
        waitUntil([&] { return town.order(order).status == Status::Delivered; });
    }

    void aPartnerAccepts_data() { addReaders(); }
    void aPartnerAccepts()
    {
        ServedTown town;
        auto& tablet = reader();
        const auto order = town.placeOrder();
        town.assign({town.addAcceptedOrder(), town.addReadyOrder()}, town.addCourier(900_m, "Ravi Kumar"));
        const auto code = town.must(Actor::administrator(), PairRestaurant{town.restaurant()}).code;
        tablet.open(town.url() + "/partner#code=" + code, Browser::tablet);
        tablet.see(in("Listo en 15 min", "جاهز خلال ١٥ دقيقة"));
        inspect("partner-orders");
        tablet.tap(in("5 minutos antes", "تقديم خمس دقائق"));
        tablet.see(in("Listo en 10 min", "جاهز خلال ١٠ دقائق"));
        tablet.tap(in("Aceptar", "قبول"));
        waitUntil([&] { return town.order(order).status == Status::Accepted; });

        tablet.tap(in("Pausar", "إيقاف مؤقت"));
        tablet.see(in("1 hora 2 horas 12 horas", "ساعة واحدة ساعتان ١٢ ساعة"));
        tablet.tap(in("2 horas", "ساعتان"));
        tablet.tap(in("Carta", "قائمة الطعام"));
        tablet.tap("Mango lassi");
        tablet.see(in("Reponerlo mañana", "إعادته غدًا"));
        inspect("partner-menu");
    }

    void aCustomerFollows_data() { addReaders(); }
    void aCustomerFollows()
    {
        ServedTown town({.map = std::make_shared<geo::StreetMap>(simulation::generateCity(20, 1))});
        auto& phone = reader();
        const auto order = town.addReadyOrder({700, 900});
        const auto ravi = town.addCourier(100_m, "Ravi Kumar");
        town.assign({order}, ravi);
        QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        phone.open(trackingUrl(town.url(), trackingKeyOf(town).tokenOf(order)));
        phone.see(in("Ravi tiene tu pedido", "طلبك الآن مع Ravi"));
        QVERIFY(valueOf("document.title").startsWith(in("Pedido", "الطلب")));
        QCOMPARE(drawn(".pin"), trackingKeyOf(town).pinOf(order));
        // The door is east of the restaurant in any language.
        phone.waitFor("document.querySelector('.map:not(.bare) .marker.good')?.getBoundingClientRect().x >"
                      "document.querySelector('.marker.warning').getBoundingClientRect().x");
        inspect("customer-on-its-way");

        QVERIFY(town.move(Actor::courier(ravi), order, Status::Delivered));
        phone.tap(in("2 estrellas", "نجمتان"));
        inspect("customer-review");
        phone.tap(in("Enviar reseña", "إرسال التقييم"));
        phone.see(in("Gracias por tu reseña", "شكرًا على تقييمك"));
        QCOMPARE(town.view().restaurants().at(town.restaurant()).ratingSum, 2);
    }

    void aGuestOrders_data() { addReaders(); }
    void aGuestOrders()
    {
        GuestTown town;
        auto& phone = reader();
        const auto visit = town.seat(1);
        Guest guest(phone);
        guest.scanLink(town, visit);
        phone.see(in("Solo quedan 4", "بقيت ٤ حصص فقط"));
        inspect("guest-menu");
        phone.tap("Thali");
        phone.tap("Hot");
        phone.tap("Papad");
        phone.see(in("335,50", "٣٣٥٫٥٠"));
        inspect("guest-dish");
        phone.tap(in("Añadir", "إضافة"));
        guest.openBasket();
        inspect("guest-basket");
        phone.tap(in("Enviar a la cocina", "إرسال إلى المطبخ"));
        phone.see(in("Ronda 1", "الجولة ١"));
        inspect("guest-ordered");
        QCOMPARE(town.visit(visit).rounds, 1);
    }

    void aCustomerOrders_data() { addReaders(); }
    void aCustomerOrders()
    {
        GuestTown town({.settings = {.storefront = true}});
        auto& phone = reader();
        town.addRestaurant("مطعم الشام", {300, 0});
        phone.open(town.url() + "/order");
        phone.tap(in("Para llevar", "استلام ذاتي"));
        phone.see(in("Abierto", "مفتوح"));
        inspect("storefront-list");
        phone.run("location.hash = arguments[0]", {qint64(town.restaurant().value)});
        phone.tap("Paneer tikka");
        phone.tap(in("Añadir", "إضافة"));
        Guest(phone).openBasket();
        phone.type("[name=name]", in("Íñigo", "ليلى"));
        phone.type("[name=phone]", typed("+91 98111 22233"));
        phone.see(in("A pagar en efectivo 273,00", "المطلوب نقدًا ٢٧٣٫٠٠"));
        inspect("storefront-checkout");
        phone.tap(in("Hacer pedido", "تأكيد الطلب"));
        phone.see(in("Esperando al restaurante", "بانتظار المطعم"));
        QCOMPARE(town.record(town.view().orders().begin()->id).details.phone, "+919811122233");
    }

    void aChosenLanguageIsKeptAndWorksWithoutSignal()
    {
        ServedTown town;
        auto& phone = *m_browser;
        const auto ravi = town.addCourier(300_m);
        const auto order = town.addAcceptedOrder();
        town.assign({order}, ravi);
        phone.open(courierLink(town, ravi), Browser::phone, town.locationOf({300, 0}));
        phone.see("0.2 mi away");
        phone.tap("Settings");
        phone.tap("Language");
        phone.see("Español Traducido por un modelo de IA");
        phone.inspect("language-choice");
        phone.tap("Español");
        phone.see("Ya llegué");
        QCOMPARE(valueOf("performance.getEntriesByType('resource').map(file => file.name)"
                         "    .filter(name => name.includes('/words/')).pop()"),
                 town.url() + "/web/words/es.js");
        town.must(Actor::dispatcher(),
                  EditOrder{.orderId = order, .version = town.order(order).version, .notes = "Ring twice"});
        phone.see("Cambiaron las notas del pedido 1.");

        phone.waitFor("navigator.serviceWorker.ready.then(() => caches.match('/web/words/es.js'))");
        town.stopServing();
        phone.reload();
        phone.see("Sin señal");
        phone.tap("Ajustes");
        phone.tap("Idioma");
        phone.tap("العربية");
        phone.see("No hay conexión con el servidor");
    }

    void theServerRefusesInThePagesLanguageAndNotTheBrowsers()
    {
        ServedTown town;
        m_browser->prefer("ar");
        m_browser->open(town.url() + "/courier?lang=es");
        m_browser->type("[name=code]", "AAAA-AAAA\n");
        const auto spanish = town.post("/v1/pair", {{"code", "AAAA-AAAA"}}, "", {{"Accept-Language", "es"}});
        QVERIFY(spanish.detail().contains("código"));
        m_browser->see(spanish.detail());
    }

    void anAmountKeepsEveryDigit()
    {
        ServedTown town;
        m_browser->open(town.url() + "/courier");
        m_browser->see("Pairing code");
        QCOMPARE(
            valueOf("import('/web/shared/format.js').then(({money}) => money('90071992547409.93', 'USD'))"),
            "$90,071,992,547,409.93");
    }
};

TIFFIN_TEST(PageLanguagesTest)

} // namespace tiffin::test

#include "page_languages_test.moc"
