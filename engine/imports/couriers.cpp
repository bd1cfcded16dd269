#include "fleet/couriers.h"

#include "core/search_key.h"
#include "fleet/trackers.h"
#include "imports/kinds.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tiffin::imports {
namespace {

struct CourierRowText {
    Q_DECLARE_TR_FUNCTIONS(ImportedCouriers)
};

struct CourierRow {
    Row* row;
    QString name;
    QString phone;
    std::optional<Vehicle> vehicle;
    std::optional<int> capacity;
    QString deviceId;
    std::optional<Courier> stored;

    /// An empty cell is no word on it, since no limit is seldom what is meant.
    bool givesCapacity() const { return capacity || row->saysUnlimited(Column::Capacity); }
};

Result<Vehicle> vehicleNamed(const QString& text)
{
    static const std::pair<Vehicle, QStringList> words[]{
        {Vehicle::Bicycle,
         {"bicycle", "bike", "cycle", "ebike", "electricbike", "cargobike", "pushbike", "bici", "bicicleta",
          "fahrrad", "fiets", "polkupyora", "pyora", "velo"}},
        {Vehicle::Scooter,
         {"scooter", "escooter", "scooty", "moped", "motorbike", "motorcycle", "twowheeler", "mopo", "moto",
          "motocicleta", "motorrad"}},
        {Vehicle::Car, {"car", "van", "auto", "carro", "coche", "voiture"}}};
    const auto key = searchKey(text).remove(u' ').remove(u'-');
    for (const auto& [vehicle, names] : words) {
        if (names.contains(key))
            return vehicle;
    }
    return Error{ErrorCode::Invalid,
                 CourierRowText::tr("\"%1\" is not a vehicle. Write bicycle, scooter or car.").arg(text)};
}

CourierRow readCourier(Row& row, const City& city)
{
    row.require(Column::Name);
    CourierRow read{&row, row.name(Column::Name),      row.phone().value_or(QString()),
                    {},   row.count(Column::Capacity), row.text(Column::DeviceId)};
    if (const auto word = row.text(Column::Vehicle); !word.isEmpty()) {
        // In South Asia a bike has an engine.
        const bool motorbike =
            searchKey(word) == "bike" && QStringList{"BD", "IN", "LK", "NP", "PK"}.contains(city.country);
        read.vehicle = motorbike ? Vehicle::Scooter : row.take(Column::Vehicle, vehicleNamed(word));
        if (motorbike)
            row.warn(Column::Vehicle,
                     CourierRowText::tr("A bike is taken for a motorbike. Write bicycle if it has pedals."));
    }
    if (read.vehicle)
        row.show(Column::Vehicle, QString::fromStdString(nameOf(*read.vehicle)));
    static const QRegularExpression scientific("^\\d([.,]\\d+)?[eE]\\+\\d+$");
    if (read.deviceId.contains(scientific))
        row.fail(
            Column::DeviceId,
            CourierRowText::tr(
                "A spreadsheet has rounded the device id. Format the column as text, and enter it again."));
    return read;
}

/// A courier is known by their phone. One who has none yet, or a new one, is known by name and device.
void matchCouriers(store::Transaction& tx, std::vector<CourierRow>& rows)
{
    Unmatched<QString, Courier> unmatched;
    Unmatched<QString, Courier> phonelessByName;
    std::set<QString> names;
    for (auto& stored : tx.select<Courier>("removed = 0 ORDER BY id")) {
        names.insert(nameKey(stored.name));
        if (stored.phone.isEmpty())
            phonelessByName.add(nameKey(stored.name), stored);
        else
            unmatched.add(stored.phone, stored);
    }
    const auto pass = [&](const auto& match) {
        for (auto& read : rows) {
            if (!read.stored && !read.row->isBad())
                read.stored = match(
                    read, [&](const Courier& stored) { return nameKey(stored.name) == nameKey(read.name); });
        }
    };
    pass([&](const CourierRow& read, const auto& sameName) {
        return read.phone.isEmpty() ? phonelessByName.claim(nameKey(read.name), sameName)
                                    : unmatched.claim(read.phone, sameName);
    });
    pass([&](const CourierRow& read, const auto&) {
        return unmatched.claim(read.phone, [](const Courier&) { return true; });
    });
    pass([&](const CourierRow& read, const auto& sameName) {
        return phonelessByName.claim(nameKey(read.name), sameName);
    });
    pass([&](const CourierRow& read, const auto& sameName) {
        const auto holder = read.deviceId.isEmpty() || read.phone.isEmpty()
                                ? std::nullopt
                                : fleet::courierWithDevice(tx, read.deviceId);
        return holder ? unmatched.claim(tx.get<Courier>(*holder).phone, sameName) : std::nullopt;
    });
    for (const auto& read : rows) {
        if (!read.stored && !read.row->isBad() && !read.phone.isEmpty() &&
            names.contains(nameKey(read.name))) {
            read.row->warn(
                Column::Name,
                CourierRowText::tr(
                    "There is a courier named %1 already. With another phone, this one is added beside them.")
                    .arg(read.name));
        }
    }
}

/// Whether it is a new one for them.
bool giveDevice(store::Transaction& tx, const CourierRow& read, CourierId courier)
{
    if (read.deviceId.isEmpty() || fleet::courierWithDevice(tx, read.deviceId) == courier)
        return false;
    return read.row->take(Column::DeviceId, fleet::setTracker(tx, {courier, read.deviceId})).has_value();
}

/// With the vehicle and capacity that they have in the end, whether or not the row gave them.
void settleCourier(Row& row, RowOutcome outcome, const Result<Courier>& courier)
{
    if (courier) {
        row.show(Column::Vehicle, QString::fromStdString(nameOf(courier->vehicle)));
        row.show(Column::Capacity, courier->capacity ? QString::number(*courier->capacity) : "unlimited");
    }
    row.settle(outcome, courier);
}

void updateCourier(store::Transaction& tx, const CourierRow& read)
{
    auto& row = *read.row;
    const auto& stored = *read.stored;
    EditCourier edit{.courierId = stored.id,
                     .name = row.revised(Column::Name, read.name, stored.name),
                     .phone = row.revised(Column::Phone, read.phone, stored.phone)};
    if (read.vehicle != stored.vehicle)
        edit.vehicle = read.vehicle;
    if (read.givesCapacity() && read.capacity != stored.capacity) {
        edit.capacity = read.capacity;
        edit.unlimited = !read.capacity;
    }
    const bool edits = edit.name || edit.phone || edit.vehicle || edit.capacity || edit.unlimited;
    const bool newDevice = giveDevice(tx, read, stored.id);
    settleCourier(row, edits || newDevice ? RowOutcome::Changed : RowOutcome::Unchanged,
                  edits ? fleet::editCourier(tx, edit) : stored);
}

void addCourier(store::Transaction& tx, const CourierRow& read)
{
    AddCourier command{.name = read.name, .phone = read.phone};
    command.vehicle = read.vehicle.value_or(command.vehicle);
    if (read.givesCapacity())
        command.capacity = read.capacity;
    const auto added = fleet::addCourier(tx, command);
    if (added)
        giveDevice(tx, read, added->id);
    settleCourier(*read.row, RowOutcome::Added, added);
}

} // namespace

void importCouriers(Import& import)
{
    std::vector<CourierRow> rows;
    rows.reserve(import.rows.size());
    for (auto& row : import.rows)
        rows.push_back(readCourier(row, import.tx.city()));
    matchCouriers(import.tx, rows);

    std::map<QString, const Row*> written;
    for (const auto& read : rows) {
        if (read.stored) {
            updateCourier(import.tx, read);
            written.try_emplace(read.phone, read.row);
        }
    }
    for (const auto& read : rows) {
        if (!read.stored && read.phone.isEmpty() &&
            (!read.row->isBad() || read.row->text(Column::Phone).isEmpty()))
            read.row->fail(Column::Phone, CourierRowText::tr("The phone is missing."));
        if (read.stored || read.row->isBad())
            continue;
        if (const auto [twin, isNew] = written.try_emplace(read.phone, read.row); isNew)
            addCourier(import.tx, read);
        else
            read.row->repeat(*twin->second,
                             CourierRowText::tr("Line %1 has the same phone. Each courier needs their own."));
    }
}

} // namespace tiffin::imports
