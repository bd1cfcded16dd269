#pragma once

#include "protocol/directory.h"
#include "store/transaction.h"

namespace tiffin::catalog {

struct Customer {
    static constexpr std::string_view table = "customers";
    CustomerId id;
    QString name;
    /// In E.164. None once erased.
    std::optional<QString> phone;
    /// What staff have saved by hand. Each order has an address of its own.
    QString address;
    std::optional<GeoPoint> location;
    QString note;
    /// The search key of the name and the address.
    QString searchText;
    TIFFIN_FIELDS(id, name, phone, address, location, note, searchText)
};

/// The customer with that phone number, however it is written, or else a new one. The row is locked.
Result<Customer> findOrAddCustomer(store::Transaction& tx, const QString& name, const QString& phone);

Result<SavedCustomer> addCustomer(store::Transaction& tx, const AddCustomer& command);
Result<Done> editCustomer(store::Transaction& tx, const EditCustomer& command);
/// Blanks all but the id, which frees the number.
Result<> eraseCustomer(store::Transaction& tx, CustomerId id);

Result<Paged<CustomerEntry>> listCustomers(store::Transaction& tx, const ListCustomers& query);

} // namespace tiffin::catalog
