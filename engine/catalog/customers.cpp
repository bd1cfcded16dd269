#include "catalog/customers.h"

#include "catalog/phones.h"
#include "store/mapping.h"

#include <QCoreApplication>

template struct tiffin::store::Mapping<tiffin::catalog::Customer>;

namespace tiffin::catalog {
namespace {

struct CustomerText {
    Q_DECLARE_TR_FUNCTIONS(Customers)
};

} // namespace

Result<Customer> findOrAddCustomer(store::Transaction& tx, const QString& name, const QString& phone)
{
    if (name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, CustomerText::tr("An order needs the customer's name.")};
    const auto number = normalisePhone(phone, tx.city().country);
    if (!number) {
        return Error{
            ErrorCode::Invalid,
            CustomerText::tr("The customer's phone is not a whole phone number. Check its digits, and "
                             "start a foreign one with + and its country code.")};
    }

    auto known = tx.lockAll<Customer>("phone = ?", *number);
    if (known.empty()) {
        // Another engine may be adding the same customer just now.
        Customer added{{tx.count(Customer::table)}, name.trimmed(), number};
        if (tx.execute("INSERT INTO customers (city_id, id, name, phone) VALUES (:city, ?, ?, ?) "
                       "ON CONFLICT (city_id, phone) DO NOTHING",
                       added.id, added.name, added.phone) == 1)
            return added;
        known = tx.lockAll<Customer>("phone = ?", *number);
    }
    if (known.empty())
        throw store::StoreError(store::StoreError::Cause::Contention, "a customer was erased meanwhile");
    return known.front();
}

Result<> eraseCustomer(store::Transaction& tx, CustomerId id)
{
    auto customer = tx.lock<Customer>(id);
    if (!customer)
        return Error{ErrorCode::NotFound, CustomerText::tr("There is no such customer.")};
    tx.change(*customer, [](Customer& erased) { erased = {erased.id}; });
    return {};
}

} // namespace tiffin::catalog
