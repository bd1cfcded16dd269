#pragma once

#include "store/transaction.h"

namespace tiffin::catalog {

struct Customer {
    static constexpr std::string_view table = "customers";
    CustomerId id;
    QString name;
    /// In E.164. None once erased.
    std::optional<QString> phone;
    TIFFIN_FIELDS(id, name, phone)
};

/// The customer with that phone number, however it is written, or else a new one. The row is locked.
Result<Customer> findOrAddCustomer(store::Transaction& tx, const QString& name, const QString& phone);

/// Blanks the name and frees the number.
Result<> eraseCustomer(store::Transaction& tx, CustomerId id);

} // namespace tiffin::catalog
