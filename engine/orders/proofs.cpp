#include "orders/proofs.h"

#include "orders/records.h"
#include "orders/tracking.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct ProofText {
    Q_DECLARE_TR_FUNCTIONS(Proofs)
};

Proof proofOf(store::Transaction& tx, OrderId order)
{
    Proof proof;
    tx.forEach(
        "SELECT kind, wrong_pins, photo FROM proofs WHERE city_id = :city AND order_id = ?",
        [&](const store::Cursor& row) {
            proof = {store::fromColumn<ProofKind>(row, 0), store::fromColumn<int>(row, 1),
                     QByteArray::fromBase64(store::fromColumn<QByteArray>(row, 2))};
        },
        order);
    return proof;
}

void keepProof(store::Transaction& tx, OrderId order, const Proof& proof)
{
    tx.execute("INSERT INTO proofs (city_id, order_id, kind, wrong_pins, photo) VALUES (:city, ?, ?, ?, ?) "
               "ON CONFLICT (city_id, order_id) DO UPDATE "
               "SET kind = excluded.kind, wrong_pins = excluded.wrong_pins, photo = excluded.photo",
               order, proof.kind, proof.wrongPins, QString::fromLatin1(proof.photo.toBase64()));
}

Result<> checkPhoto(const QByteArray& photo)
{
    if (photo.size() > ProveDelivery::largestPhoto) {
        return Error{ErrorCode::TooLarge,
                     ProofText::tr("A photo may be %1 KB at most.").arg(ProveDelivery::largestPhoto / 1000)};
    }
    if (!photo.startsWith("\xff\xd8\xff"))
        return Error{ErrorCode::Invalid, ProofText::tr("The photo must be a JPEG file.")};
    return {};
}

Result<> checkPinMayBeTried(const QString& pin, const Proof& proof)
{
    if (pin.size() != 4 || !std::ranges::all_of(pin, [](QChar c) { return c >= u'0' && c <= u'9'; }))
        return Error{ErrorCode::Invalid, ProofText::tr("A PIN is four digits.")};
    if (proof.wrongPins >= ProveDelivery::pinTries)
        return Error{ErrorCode::Conflict,
                     ProofText::tr("Too many wrong PINs. Deliver with a photo instead.")};
    return {};
}

} // namespace

Result<PackingList> getPackingList(store::Transaction& tx, const GetPackingList& query)
{
    const auto order = tx.find<Order>(query.orderId);
    if (!order || tx.actsForAnother(Role::Restaurant, order->restaurantId) ||
        tx.actsForAnother(Role::Courier, order->courierId.value_or(CourierId())))
        return Error{ErrorCode::NotFound, ProofText::tr("There is no such order.")};
    return PackingList{linesOf(tx, order->id),
                       order->payment == Payment::CashDue ? std::optional(order->total) : std::nullopt,
                       ProveDelivery::pinTries - proofOf(tx, order->id).wrongPins};
}

Result<Proof> getProof(store::Transaction& tx, const GetProof& query)
{
    if (!tx.find<Order>(query.orderId))
        return Error{ErrorCode::NotFound, ProofText::tr("There is no such order.")};
    return proofOf(tx, query.orderId);
}

Result<DeliveryOutcome> takeProof(store::Transaction& tx, const ProveDelivery& command)
{
    if (command.pin.isEmpty() == command.photo.isEmpty())
        return Error{ErrorCode::Invalid,
                     ProofText::tr("Give the customer's PIN or a photo: one of the two.")};
    auto proof = proofOf(tx, command.orderId);
    if (command.pin.isEmpty()) {
        TIFFIN_TRY(checkPhoto(command.photo));
        proof.kind = ProofKind::Photo;
        proof.photo = command.photo;
    } else {
        TIFFIN_TRY(checkPinMayBeTried(command.pin, proof));
        if (command.pin == trackingKey(tx).pinOf(command.orderId))
            proof.kind = ProofKind::Pin;
        else
            ++proof.wrongPins;
    }
    keepProof(tx, command.orderId, proof);
    return DeliveryOutcome{proof.kind != ProofKind::None, ProveDelivery::pinTries - proof.wrongPins};
}

Result<> checkProven(store::Transaction& tx, OrderId order)
{
    const auto& actor = tx.actor();
    if (!tx.settings().proofOfDelivery || actor.role != Role::Courier || !actor.accountId)
        return {};
    const auto account = tx.find<Account>(*actor.accountId);
    if (account && account->kind == AccountKind::Courier && proofOf(tx, order).kind == ProofKind::None)
        return Error{ErrorCode::Conflict,
                     ProofText::tr("This delivery needs the customer's PIN or a photo.")};
    return {};
}

void erasePhotos(store::Transaction& tx, CustomerId customer)
{
    tx.execute("UPDATE proofs SET photo = '' WHERE city_id = :city AND order_id IN ("
               "SELECT id FROM orders WHERE city_id = :city AND customer_id = ?)",
               customer);
}

} // namespace tiffin::orders
