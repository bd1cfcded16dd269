#include "catalog/customers.h"

#include "catalog/phones.h"
#include "catalog/search_terms.h"
#include "core/search_key.h"
#include "store/mapping.h"
#include "store/paging.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct CustomerText {
    Q_DECLARE_TR_FUNCTIONS(Customers)
};

/// The customer as they are stored, or what is wrong. Refusals are stored, so none quotes a detail.
Result<Customer> tidied(Customer customer, const City& city)
{
    customer.name = customer.name.trimmed();
    if (customer.name.isEmpty())
        return Error{ErrorCode::Invalid, CustomerText::tr("The customer needs a name.")};
    customer.phone = normalisePhone(customer.phone.value_or(QString()), city.country);
    if (!customer.phone) {
        return Error{
            ErrorCode::Invalid,
            CustomerText::tr("The customer's phone is not a whole phone number. Check its digits, and "
                             "start a foreign one with + and its country code.")};
    }
    customer.address = customer.address.trimmed();
    customer.note = customer.note.trimmed();
    customer.searchText = searchKey(customer.name + u' ' + customer.address);
    return customer;
}

Result<> checkPhoneIsFree(store::Transaction& tx, const Customer& customer)
{
    if (tx.select<Customer>("phone = ? AND id <> ?", *customer.phone, customer.id).empty())
        return {};
    return Error{ErrorCode::Conflict,
                 CustomerText::tr("Another customer has that phone number. Search for it to find them.")};
}

/// The workspace's directory finds new customers by their ids, and needs telling only of changes.
void tellDirectory(store::Transaction& tx, CustomerId customer)
{
    tx.execute("INSERT INTO customer_changes (city_id, customer_id, revision) VALUES (:city, ?, ?) "
               "ON CONFLICT (city_id, customer_id) DO UPDATE SET revision = excluded.revision",
               customer, tx.count("customer_changes"));
}

Error noSuchCustomer()
{
    return {ErrorCode::NotFound, CustomerText::tr("There is no such customer.")};
}

QString containing(QString text)
{
    return u'%' + text.replace('!', "!!").replace('%', "!%").replace('_', "!_") + u'%';
}

/// The digits of a search that is all or part of a phone number, as they would stand in E.164.
std::optional<QString> searchedDigits(const QString& search, const City& city)
{
    QString digits;
    for (const auto letter : search) {
        if (letter.isLetter())
            return std::nullopt;
        if (letter.isDigit() && (letter.digitValue() != 0 || !digits.isEmpty()))
            digits += QString::number(letter.digitValue());
    }
    if (const auto whole = normalisePhone(search, city.country); whole && !whole->contains(digits))
        return whole;
    return digits.isEmpty() ? std::nullopt : std::optional(digits);
}

std::vector<Customer> customersMatching(store::Transaction& tx, const QString& search, std::int64_t before,
                                        int limit)
{
    // The statement takes three words. The longest say the most.
    auto words = searchKey(search).simplified().split(u' ');
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    const auto digits = searchedDigits(search, tx.city());
    return tx.select<Customer>(
        "phone IS NOT NULL AND id < ? AND (phone LIKE ? OR (search_text LIKE ? ESCAPE '!' "
        "AND search_text LIKE ? ESCAPE '!' AND search_text LIKE ? ESCAPE '!')) ORDER BY id DESC LIMIT ?",
        before, digits ? containing(*digits) : QString("none"), containing(words.value(0)),
        containing(words.value(1)), containing(words.value(2)), limit);
}

CustomerEntry entryOf(store::Transaction& tx, const Customer& customer)
{
    CustomerEntry entry{customer.id,      customer.name,     *customer.phone,
                        customer.address, customer.location, customer.note};
    tx.forEach(
        "SELECT COUNT(*), MAX(placed_at) FROM orders WHERE city_id = :city AND customer_id = ?",
        [&](const store::Cursor& row) {
            entry.orders = store::fromColumn<int>(row, 0);
            entry.lastOrderAt = store::fromColumn<std::optional<Time>>(row, 1);
        },
        customer.id);
    return entry;
}

} // namespace

Result<Customer> findOrAddCustomer(store::Transaction& tx, const QString& name, const QString& phone)
{
    if (name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, CustomerText::tr("An order needs the customer's name.")};
    auto added = tidied({.name = name, .phone = phone}, tx.city());
    TIFFIN_TRY(added);

    auto known = tx.lockAll<Customer>("phone = ?", *added->phone);
    if (known.empty()) {
        // Another engine may be adding the same customer just now.
        added->id = {tx.count(Customer::table)};
        if (tx.execute("INSERT INTO customers (city_id, id, name, phone, search_text) "
                       "VALUES (:city, ?, ?, ?, ?) ON CONFLICT (city_id, phone) DO NOTHING",
                       added->id, added->name, added->phone, added->searchText) == 1) {
            customerIndex().follow(tx, added->id.value);
            return added;
        }
        known = tx.lockAll<Customer>("phone = ?", *added->phone);
    }
    if (known.empty())
        throw store::StoreError(store::StoreError::Cause::Contention, "a customer was erased meanwhile");
    return known.front();
}

Result<SavedCustomer> addCustomer(store::Transaction& tx, const AddCustomer& command)
{
    const auto customer =
        tidied({{}, command.name, command.phone, command.address, command.location, command.note}, tx.city());
    TIFFIN_TRY(customer);
    TIFFIN_TRY(checkPhoneIsFree(tx, *customer));
    const auto id = tx.add(*customer).id;
    customerIndex().follow(tx, id.value);
    return SavedCustomer{id};
}

Result<Done> editCustomer(store::Transaction& tx, const EditCustomer& command)
{
    auto customer = tx.lock<Customer>(command.customerId);
    if (!customer || !customer->phone)
        return noSuchCustomer();
    const auto wanted =
        tidied({customer->id, command.name.value_or(customer->name), command.phone.value_or(*customer->phone),
                command.address.value_or(customer->address),
                command.address || command.location ? command.location : customer->location,
                command.note.value_or(customer->note)},
               tx.city());
    TIFFIN_TRY(wanted);
    TIFFIN_TRY(checkPhoneIsFree(tx, *wanted));
    if (wanted->phone != customer->phone)
        tellDirectory(tx, customer->id);
    tx.change(*customer, [&](Customer& edited) { edited = *wanted; });
    customerIndex().follow(tx, customer->id.value);
    return Done{};
}

Result<> eraseCustomer(store::Transaction& tx, CustomerId id)
{
    auto customer = tx.lock<Customer>(id);
    if (!customer)
        return noSuchCustomer();
    tx.change(*customer, [](Customer& erased) { erased = {erased.id}; });
    tellDirectory(tx, id);
    customerIndex().follow(tx, id.value);
    return {};
}

Result<Paged<CustomerEntry>> listCustomers(store::Transaction& tx, const ListCustomers& query)
{
    const auto before = store::pageBound(query.cursor, query.limit, ListCustomers::mostAtOnce);
    TIFFIN_TRY(before);

    const auto found = customersMatching(tx, query.search, *before, query.limit + 1);
    Paged<CustomerEntry> page;
    for (const auto& customer : found | std::views::take(query.limit))
        page.items.push_back(entryOf(tx, customer));
    if (std::ssize(found) > query.limit)
        page.next = QString::number(page.items.back().id.value);
    return page;
}

} // namespace tiffin::catalog

// Last, since lupdate would take it for the start of a class.
template struct tiffin::store::Mapping<tiffin::catalog::Customer>;
