#include "tests/kitchen/cook.h"
#include "tests/kitchen/kitchen_town.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/selection.h"

#include <QLabel>

namespace tiffin::test {

/// Sixty cards with long names. If TIFFIN_TEST_SCREENSHOTS names a folder, pictures are saved there.
class CrowdedScreenTest : public QObject {
    Q_OBJECT

    static constexpr int cardCount = 60;
    static constexpr auto lamb = "Slow-braised <b>lamb</b> shank with saffron pilau and pomegranate";

    static void addDelivery(KitchenTown& town, int index)
    {
        auto draft = town.draftOrder();
        const std::array<PlaceOrder::Line, 4> lines{
            {{town.dish("Paneer tikka"), 1 + index % 3},
             {town.dish(lamb), 1, {"Extra hot", "Sauce on the side"}, index % 2 ? "No onion, please" : ""},
             {town.dish("Tandoori roti"), 12},
             {town.dish("Mango lassi"), 2}}};
        draft.lines = {lines[static_cast<std::size_t>(index % 3)]};
        if (index % 4 == 0)
            draft.lines.push_back(lines[3]);
        if (index == 13) {
            draft.lines = {lines[1], lines[0], lines[1], lines[2], lines[1], lines[1], lines[3]};
            draft.notes = "Severe nut allergy at this address. https://example.org/" + QString(40, 'w');
        }
        if (index > 55)
            draft.due = town.now() + 50min;
        const auto order = town.addAcceptedOrder(draft);
        if (index < 7)
            town.must(town.staff(), StartTickets{{town.ticketsOf(order).front().id}});
        if (index < 6 && index % 2 == 0)
            town.assign({order}, town.addCourier(Metres(700 * index),
                                                 index ? "Ravi Kumar" : "Venkatanarasimha Rajuvaripeta"));
    }

    static void addCrowd(KitchenTown& town)
    {
        town.must(town.staff(), SetPacing{town.restaurant(), false});
        town.must(town.staff(), EditDish{.dishId = town.dish("Seekh kebab"),
                                         .name = lamb,
                                         .allergens = std::vector<QString>{"tree nuts", "sesame", "milk"},
                                         .optionGroups = std::vector<OptionGroup>{
                                             {"Style", 0, 2, {{"Extra hot"}, {"Sauce on the side"}}}}});
        for (int index = 0; index < cardCount; ++index) {
            if (index % 10 == 5) {
                const auto visit = town.seatAt(index == 5 ? "Terrace 12" : QString::number(index));
                const auto item = town.addItem(visit, "Paneer tikka", 3, 1);
                if (index == 5)
                    town.must(town.staff(), CancelItem{.visitId = visit, .itemId = item, .quantity = 1});
            } else {
                addDelivery(town, index);
            }
            town.skip(index < 5 ? 150s : 7s);
        }
        const auto firstOf = [&](int order) { return town.ticketsOf(OrderId{order}).front().id; };
        town.must(town.staff(), RushTickets{{firstOf(8)}});
        town.must(town.staff(), FinishTickets{{firstOf(1), firstOf(3)}});
        town.must(town.staff(), RemakeTickets{{firstOf(4)}});
        QVERIFY(town.move(town.staff(), OrderId{9}, Status::Cancelled));
    }

    static void photograph(QWidget& screen, const QString& name)
    {
        savePictures(screen, QString("kitchen-%1-%2").arg(name, QString::number(screen.width())));
    }

    /// No piece overlaps another or leaves the board, and every word of every card is there, uncut.
    static void checkLayout(const ui::TicketBoard& board)
    {
        ui::TicketLayout layout;
        std::map<int, QRegion> pages;
        std::vector<QString> printed(board.cards().size());
        for (const auto& piece : layout.flow(board.cards(), board.size(), board.window()->size())) {
            QVERIFY(board.rect().contains(piece.box));
            QVERIFY(!pages[piece.page].intersects(piece.box));
            pages[piece.page] += piece.box;
            for (const auto& strip : piece.strips) {
                QVERIFY(ui::textWidth(strip.text, layout.type().font(strip.kind)) <
                        piece.box.width() - layout.type().indent());
                printed[piece.card] += QString(strip.text).remove(' ');
            }
        }
        for (std::size_t card = 0; card < printed.size(); ++card) {
            for (const auto& line : board.cards()[card].lines) {
                for (auto text : QStringList{line.name, line.note, line.allergens} + line.options)
                    QVERIFY(printed[card].contains(text.remove(' ')));
            }
        }
    }

private slots:
    void sixtyCardsPageWithNothingCut_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("tablet") << QSize(1024, 600);
        QTest::newRow("television") << QSize(1920, 1080);
    }

    void sixtyCardsPageWithNothingCut()
    {
        QFETCH(const QSize, size);
        KitchenTown town;
        addCrowd(town);
        ui::Selection selection;
        ui::KitchenView view(town.client(), nullptr, selection);
        Cook cook(view);
        view.resize(size);
        cook.pick("stations", "Tandoor");
        QCOMPARE(view.size(), size);
        auto& board = cook.board();
        checkLayout(board);
        photograph(view, "station");

        std::set<ui::CardKey> seen;
        for (int page = 0; page < board.pageCount(); ++page) {
            QCOMPARE(board.page(), page);
            for (const auto& card : board.cards()) {
                if (!board.boxOf(card.key, ui::StripKind::Heading).isEmpty())
                    seen.insert(card.key);
            }
            const auto rest = board.cards().size() - seen.size();
            QCOMPARE(view.findChild<QLabel*>("beyond")->text().section(' ', 0, 0).toUInt(), rest);
            if (!board.boxOf(cook.card("#13").key, ui::StripKind::Heading).isEmpty())
                photograph(view, "long");
            cook.press(Qt::Key_PageDown);
        }
        QCOMPARE(seen.size(), board.cards().size());
        QVERIFY(seen.size() >= cardCount - 2);
        cook.tap("allDay");
        photograph(view, "held");

        cook.tap("allDay");
        cook.pick("stations", "Expo");
        checkLayout(board);
        photograph(view, "expo");
    }

    void aNewTicketDoesNotTurnThePageUnderACook()
    {
        KitchenTown town;
        for (int count = 0; count < 40; ++count)
            town.addOrder();
        ui::Selection selection;
        ui::KitchenView view(town.client(), nullptr, selection);
        Cook cook(view);
        cook.pick("stations", "Tandoor");
        cook.tap("nextPage");
        const auto chosen = cook.board().chosen()->title;
        const auto place = cook.buttonOf(chosen);
        town.addOrder();
        cook.look();
        QCOMPARE(cook.board().chosen()->title, chosen);
        QCOMPARE(cook.buttonOf(chosen), place);
    }
};

TIFFIN_TEST(CrowdedScreenTest)

} // namespace tiffin::test

#include "crowded_screen_test.moc"
