#include "catalog/search_terms.h"

#include "catalog/customers.h"
#include "catalog/phones.h"
#include "core/search_key.h"

namespace tiffin::catalog {
namespace {

using Clause = store::TermIndex::Clause;

/// A term's first byte says what it is.
enum class Mark : char {
    Word = 'w',
    LongNumber = 'l',
    Initial = 'i',
    Number = 'n',
    Restaurant = 'r',
    Phone = 'p',
    PhoneEnd = 'e'
};

constexpr qsizetype longestWord = 24;
/// References often differ only in their last digits. Under their first few they are one term, not thousands.
constexpr qsizetype longestShortNumber = 4;
constexpr qsizetype mostWordsSought = 8;
constexpr qsizetype fewestPhoneDigits = 3;
/// Shorter than this, digits that begin with the country's code are more likely something else.
constexpr qsizetype fewestDigitsWithCode = 7;

QByteArray termOf(Mark mark, const QString& text)
{
    const bool splitsPair = text.size() > longestWord && text[longestWord].isLowSurrogate();
    return static_cast<char>(mark) + text.left(longestWord + (splitsPair ? 1 : 0)).toUtf8();
}

bool isDigits(const QString& word)
{
    return std::ranges::all_of(word, [](QChar letter) { return letter.isDigit(); });
}

bool isLongNumber(const QString& word)
{
    return word.size() > longestShortNumber && word.front().isDigit();
}

/// With the digits of any script as 0 to 9. An apostrophe does not end a word, and "web77" is two.
QStringList wordsOf(const QString& text)
{
    QStringList words{QString()};
    for (const auto letter : searchKey(text)) {
        if (letter.isDigit()) {
            if (words.back().size() > 1 &&
                std::ranges::none_of(words.back(), [](QChar each) { return each.isDigit(); }))
                words.emplace_back();
            words.back() += QChar(u'0' + letter.digitValue());
        } else if (letter.isLetter() || letter.isMark() || letter.isSurrogate()) {
            words.back() += letter;
        } else if (letter != u'\'' && letter != u'’' && !words.back().isEmpty()) {
            words.emplace_back();
        }
    }
    words.removeAll(QString());
    return words;
}

QString reversed(QString digits)
{
    std::ranges::reverse(digits);
    return digits;
}

void addPhonePatterns(Clause& clause, const QString& digits, const QString& country, bool international)
{
    clause.push_back({termOf(Mark::PhoneEnd, reversed(digits)), true});
    auto bare = digits;
    while (bare.startsWith(u'0'))
        bare.remove(0, 1);
    if (bare.size() < fewestPhoneDigits - 1)
        return;
    if (!international)
        clause.push_back({termOf(Mark::Phone, QString::number(callingCodeOf(country)) + bare), true});
    if (international || bare.size() >= fewestDigitsWithCode)
        clause.push_back({termOf(Mark::Phone, bare), true});
    // Where a local number is not the country's code and the same digits.
    if (const auto whole = normalisePhone(digits, country); whole && !whole->endsWith(bare))
        clause.push_back({termOf(Mark::Phone, whole->mid(1))});
}

Clause clauseOf(const QString& word, const QString& country, bool international)
{
    const auto mark = isLongNumber(word) ? Mark::LongNumber : Mark::Word;
    Clause clause{{termOf(word.size() == 1 ? Mark::Initial : mark, word), word.size() > 1}};
    if (!isDigits(word))
        return clause;
    if (const int number = word.toInt(); number > 0 && !word.startsWith(u'0'))
        clause.push_back({numberTerm(number)});
    if (word.size() >= fewestPhoneDigits)
        addPhonePatterns(clause, word, country, international);
    return clause;
}

std::vector<store::TermIndex::Document> customerDocuments(store::Transaction& tx, std::int64_t first,
                                                          std::int64_t last, bool lock)
{
    constexpr std::string_view range = "id BETWEEN ? AND ? ORDER BY id";
    std::vector<store::TermIndex::Document> documents;
    for (const auto& customer :
         lock ? tx.lockAll<Customer>(range, first, last) : tx.select<Customer>(range, first, last)) {
        auto& terms = documents.emplace_back(store::TermIndex::Document{customer.id.value}).terms;
        addWordTerms(terms, customer.searchText);
        addPhoneTerms(terms, customer.phone.value_or(QString()));
    }
    return documents;
}

} // namespace

void addWordTerms(std::vector<QByteArray>& terms, const QString& text)
{
    for (const auto& word : wordsOf(text)) {
        if (isLongNumber(word))
            terms.push_back(termOf(Mark::LongNumber, word));
        if (word.size() > 1)
            terms.push_back(termOf(Mark::Word, isLongNumber(word) ? word.left(longestShortNumber) : word));
        if (!word.front().isSurrogate())
            terms.push_back(termOf(Mark::Initial, word.left(1)));
    }
}

void addReferenceTerms(std::vector<QByteArray>& terms, const QString& reference)
{
    addWordTerms(terms, reference);
    if (const auto words = wordsOf(reference); words.size() > 1 && std::ranges::all_of(words, isDigits))
        addWordTerms(terms, words.join(QString()));
}

void addPhoneTerms(std::vector<QByteArray>& terms, const QString& phone)
{
    if (phone.isEmpty())
        return;
    terms.push_back(termOf(Mark::Phone, phone.mid(1)));
    terms.push_back(termOf(Mark::PhoneEnd, reversed(phone.mid(1))));
}

QByteArray numberTerm(int number)
{
    return termOf(Mark::Number, QString::number(number));
}

QByteArray restaurantTerm(RestaurantId restaurant)
{
    return termOf(Mark::Restaurant, QString::number(restaurant.value));
}

Sought readSought(const QString& text, const QString& country)
{
    auto words = wordsOf(text);
    Sought sought;
    if (!words.isEmpty() && std::ranges::all_of(words, isDigits)) {
        if (words.size() == 1 && !words.front().startsWith(u'0') && words.front().toInt() > 0)
            sought.number = words.front().toInt();
        // People put spaces, dashes and brackets anywhere in a phone number.
        words = {words.join(QString())};
    }
    if (sought.number && text.trimmed().startsWith(u'#')) {
        sought.clauses = {{{numberTerm(*sought.number)}}};
        return sought;
    }
    words.removeDuplicates();
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    for (const auto& word : words.mid(0, mostWordsSought))
        sought.clauses.push_back(clauseOf(word, country, text.trimmed().startsWith(u'+')));
    return sought;
}

const store::TermIndex& customerIndex()
{
    static constexpr store::TermIndex index(2, customerDocuments);
    return index;
}

} // namespace tiffin::catalog
