#include "tests/support/suite.h"
#include "ui/dispatch/parts/keyed_model.h"
#include "ui/dispatch/parts/row_list.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QSignalSpy>

#include <random>

namespace tiffin::test {

namespace {

std::vector<OrderId> idsFrom(std::int64_t first, std::int64_t last)
{
    std::vector<OrderId> ids;
    for (auto value = first; value <= last; ++value)
        ids.push_back({value});
    return ids;
}

class NumberList final : public ui::RowList {
public:
    NumberList() : RowList(20, nullptr)
    {
        RowList::setModel(&keys);
        setFrameShape(NoFrame);
        resize(200, 200);
    }

    OrderId topKey() const { return keys.keyAt(verticalScrollBar()->value() / 20); }

    ui::KeyedModel<OrderId> keys{[](OrderId id) { return QString::number(id.value); }, this};
    mutable int rowsPainted = 0;

protected:
    void paintRow(QPainter& /*painter*/, const QRect& /*box*/, int /*row*/) const override { ++rowsPainted; }
    bool isPicked(int /*row*/) const override { return false; }
    void pick(int /*row*/, Pick /*how*/) override {}
};

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void heldIndexesKeepToTheirIdsThroughAnyChange()
    {
        NumberList list;
        const QAbstractItemModelTester tester(&list.keys);
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            std::map<OrderId, QPersistentModelIndex> held;
            for (int row = 0; row < list.keys.rowCount(); ++row)
                held[list.keys.keyAt(row)] = list.keys.index(row);
            auto wanted = idsFrom(1 + round / 4, 30 + round / 4);
            std::ranges::shuffle(wanted, random);
            wanted.resize(random() % 31);

            list.keys.setKeys(wanted);
            QCOMPARE(list.keys.rowCount(), std::ssize(wanted));
            for (int row = 0; row < std::ssize(wanted); ++row)
                QCOMPARE(list.keys.keyAt(row), wanted[row]);
            for (const auto& [id, index] : held)
                QCOMPARE(index.row(), list.keys.rowOf(id));
        }
    }

    void aRushChangesInThreeSignalsAndPaintsOnlyWhatShows()
    {
        NumberList list;
        list.keys.setKeys(idsFrom(1, 33'000));
        const QSignalSpy inserted(&list.keys, &QAbstractItemModel::rowsInserted);
        const QSignalSpy moved(&list.keys, &QAbstractItemModel::layoutChanged);
        const QSignalSpy removed(&list.keys, &QAbstractItemModel::rowsRemoved);
        const QSignalSpy reset(&list.keys, &QAbstractItemModel::modelReset);
        auto wanted = idsFrom(1, 40'000);
        std::erase_if(wanted, [](OrderId id) { return id.value % 3 == 0; });
        std::ranges::reverse(wanted);

        list.keys.setKeys(wanted);
        list.keys.setKeys(wanted);
        QCOMPARE(QList<qsizetype>({inserted.size(), moved.size(), removed.size(), reset.size()}),
                 QList<qsizetype>({1, 1, 1, 0}));
        QVERIFY(!list.grab().isNull());
        QCOMPARE(list.rowsPainted, 10);
    }

    void scrolledListStaysOnItsRows()
    {
        NumberList list;
        list.keys.setKeys(idsFrom(100, 199));
        list.show();
        list.reveal(55);
        QCOMPARE(list.topKey(), OrderId{150});

        list.keys.setKeys(idsFrom(1, 199));
        QCOMPARE(list.topKey(), OrderId{150});
        auto wanted = idsFrom(140, 199);
        // One of the rows in sight becomes urgent.
        std::ranges::rotate(wanted.begin(), wanted.begin() + 18, wanted.begin() + 19);
        list.keys.setKeys(wanted);
        QCOMPARE(list.topKey(), OrderId{150});
    }

    void listAtItsTopShowsWhatArrivesThere()
    {
        NumberList list;
        list.keys.setKeys(idsFrom(100, 199));
        list.show();
        list.keys.setKeys(idsFrom(90, 199));
        QCOMPARE(list.topKey(), OrderId{90});
    }
};

TIFFIN_TEST(ListsTest)

} // namespace tiffin::test

#include "lists_test.moc"
