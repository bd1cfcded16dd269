#include "client/packed_rows.h"
#include "client/trail_frame.h"
#include "service/engine.h"
#include "store/event_log.h"
#include "store/transaction.h"
#include "tests/fuzz/target.h"
#include "tests/support/town.h"

#include <QtEndian>
#include <lz4.h>

namespace tiffin::fuzz {
namespace {

constexpr int lengthBytes = sizeof(qint32);

// Mutations reach the fields far more often before they are compressed.
QByteArray fieldsOf(const QByteArray& packed)
{
    QByteArray fields(qFromLittleEndian<qint32>(packed.constData()), '\0');
    LZ4_decompress_safe(packed.constData() + lengthBytes, fields.data(),
                        static_cast<int>(packed.size()) - lengthBytes, static_cast<int>(fields.size()));
    return fields;
}

QByteArray packedFrom(const QByteArray& fields)
{
    const auto length = static_cast<int>(fields.size());
    QByteArray packed(lengthBytes + LZ4_compressBound(length), '\0');
    qToLittleEndian<qint32>(length, packed.data());
    return packed.left(lengthBytes + LZ4_compress_default(fields.constData(), packed.data() + lengthBytes,
                                                          length, LZ4_compressBound(length)));
}

std::shared_ptr<test::Town> townAtWork()
{
    auto town = std::make_shared<test::Town>();
    town->addCourier(200_m);
    town->addReadyOrder();
    town->advance(20s);
    return town;
}

std::vector<Event> eventsOf(test::Town& town)
{
    std::vector<Event> events;
    require(town.engine()
                .read([&](store::Transaction& tx) { events = store::readEvents(tx, 0, 100); })
                .has_value(),
            "the log can be read");
    return events;
}

Trial checkpoints()
{
    const auto town = townAtWork();
    return {{fieldsOf(packRows(town->view(), RowPart::Lasting)),
             fieldsOf(packRows(town->view(), RowPart::Erasable)), fieldsOf(packEvents(eventsOf(*town)))},
            "\xfe\xff\xff\xff\xff\xff\xff\xff\xff\x01",
            [euro = someCity().currency](const QByteArray& input) {
                LiveView view;
                accepted(unpackRows(input, euro, view));
                if (accepted(unpackRows(packedFrom(input), euro, view))) {
                    LiveView again;
                    require(unpackRows(packRows(view, RowPart::Lasting), euro, again) &&
                                again.orders().size() == view.orders().size(),
                            "a checkpoint reads back");
                }
                if (const auto events = unpackEvents(packedFrom(input), euro); accepted(events))
                    require(unpackEvents(packEvents(*events), euro).has_value(), "events read back");
            }};
}

Trial trails()
{
    const TrailFrame frame{someEvening,
                           {{{1}, {60.1, 24.9}, someEvening - 2s, 3, 90}, {{5}, {60.2, 24.8}, someEvening}},
                           {{{3}, someEvening, someEvening + 1min, {}, someEvening + 9min}},
                           {Alert{}}};
    return {{fieldsOf(packFrame(frame))},
            "\xfe\xff\xff\xff\xff\xff\xff\xff\xff\x01",
            [](const QByteArray& input) {
                const auto read = unpackFrame(packedFrom(input));
                if (!accepted(read))
                    return;
                for (const auto& fix : read->positions)
                    require(fix.location.isValid() && fix.courierId.value > 0,
                            "a fix is a courier's, on the globe");
            }};
}

/// The input takes the place of one event's changes for a moment.
Trial loggedEvents()
{
    const auto town = townAtWork();
    QByteArrayList seeds{R"([{"table":"orders","removed":1},{"table":"order_details","id":1}])"};
    for (const auto& row : town->view().snapshot().rows)
        seeds += '[' + store::encodeRow(row) + ']';
    const std::shared_ptr connection =
        store::connect(town->database().location(), store::IfMissing::Refuse).value();
    return {seeds, "null",
            [town, connection](const QByteArray& input) {
                const auto read = store::transact(*connection, store::Access::Write, [&] {
                    store::Transaction tx(*connection, town->view().city(), town->now(), Actor::system());
                    tx.execute("UPDATE events SET changes = ? WHERE city_id = :city AND sequence = 1", input);
                    require(store::readEvents(tx, 0, 1).size() == 1,
                            "an event is read or refused, never skipped");
                    tx.execute("UPDATE events SET changes = '[]' WHERE city_id = :city AND sequence = 1");
                });
                require(read || !read.error().message.isEmpty(), "a refusal has a message");
            },
            300};
}

} // namespace

std::vector<Target> storedTargets()
{
    return {{"checkpoints", checkpoints}, {"trails", trails}, {"logged-events", loggedEvents}};
}

} // namespace tiffin::fuzz
