#pragma once

#include "store/term_index.h"

/// What is indexed of orders and customers, and how typed text is matched with it.
namespace tiffin::catalog {

/// Each word and its first letter.
void addWordTerms(std::vector<QByteArray>& terms, const QString& text);
/// Its words. Groups of digits are also run together, as they are when they are sought.
void addReferenceTerms(std::vector<QByteArray>& terms, const QString& reference);
/// From its start and from its end.
void addPhoneTerms(std::vector<QByteArray>& terms, const QString& phone);
QByteArray numberTerm(int number);
QByteArray restaurantTerm(RestaurantId restaurant);

struct Sought {
    std::vector<store::TermIndex::Clause> clauses;
    /// Set if the text is nothing but what could be an order's number.
    std::optional<int> number;
};

/// A local phone number is read as that country's.
Sought readSought(const QString& text, const QString& country);

const store::TermIndex& customerIndex();

} // namespace tiffin::catalog
