#include "geo/addresses/naming.h"

namespace tiffin::geo::addresses {
namespace {

/// So many names, the most promising by their words alone, are aligned with the text.
constexpr std::size_t shortlisted = 120;
constexpr std::size_t mostRespacings = 3;

/// What one typed token may be.
struct Term {
    std::vector<Vocabulary::Hit> hits;
    /// By word of the vocabulary.
    std::vector<Likeness> likeness;
    /// It is a word in its own right, so it is probably no slip for another.
    bool known = false;
};

Term termOf(const Vocabulary& vocabulary, const Token& token)
{
    Term term{.likeness = std::vector<Likeness>(vocabulary.size())};
    const auto length = token.word.size();
    if (!token.digits)
        term.hits = vocabulary.near(token.word, length >= 8 ? 2 : length >= 3 ? 1 : 0, length >= 5 ? 1 : 0);
    auto spellings = token.isNumber() ? std::vector<Word>() : otherSpellings(token.word);
    spellings.push_back(token.word);
    for (const auto& spelling : spellings) {
        if (const auto word = vocabulary.find(spelling)) {
            term.hits.push_back({*word, {0, false}});
            term.known = true;
        }
    }
    term.known = term.known || kindOf(token.word) != WordKind::Proper;
    for (const auto& hit : term.hits)
        term.likeness[hit.word] = hit.likeness;
    return term;
}

float costOf(Likeness likeness)
{
    return static_cast<float>(likeness.edits) + (likeness.partial ? 0.4F : 0.0F);
}

float costOfOmitting(WordKind kind)
{
    return kind == WordKind::Proper ? 0.45F : kind == WordKind::StreetType ? 0.2F : 0.05F;
}

std::vector<std::uint32_t> shortlist(const Gazetteer& gazetteer, const std::vector<Token>& tokens,
                                     const std::vector<Term>& terms)
{
    struct Tally {
        float promise = 0;
        float fromTerm = 0;
        std::size_t term = 0;
    };
    constexpr float perWord = 1.5F;
    std::vector<Tally> tallies(gazetteer.names.size());
    std::vector<std::uint32_t> touched;
    for (std::size_t term = 1; term <= terms.size(); ++term) {
        const auto letters = static_cast<float>(std::min<std::size_t>(tokens[term - 1].word.size(), 8));
        for (const auto& [word, likeness] : terms[term - 1].hits) {
            const float telling = gazetteer.kinds[word] == WordKind::Proper ? letters + 2 : 1;
            const float gain = perWord + telling / (1 + costOf(likeness));
            for (const auto name : gazetteer.namesWith[word]) {
                auto& tally = tallies[name];
                if (tally.term == 0) {
                    touched.push_back(name);
                    tally.promise = -perWord * static_cast<float>(gazetteer.names[name].words.size());
                }
                // A token counts once for a name, by the word that it is most like.
                const float before = std::exchange(tally.term, term) == term ? tally.fromTerm : 0;
                tally.fromTerm = std::max(before, gain);
                tally.promise += tally.fromTerm - before;
            }
        }
    }
    const auto kept = std::min(touched.size(), shortlisted);
    std::ranges::partial_sort(touched, touched.begin() + static_cast<std::ptrdiff_t>(kept), {},
                              [&](std::uint32_t name) { return std::pair(-tallies[name].promise, name); });
    touched.resize(kept);
    return touched;
}

/// Reads one name into the tokens from a given one on, each token taking the free word that it is most like.
class Alignment {
public:
    Alignment(const Gazetteer& gazetteer, const Name& name, int first)
        : m_gazetteer(gazetteer), m_words(name.words), m_naming{.name = &name, .first = first}
    {
    }

    bool take(const Term& term)
    {
        std::optional<std::size_t> best;
        for (std::size_t at = 0; at < m_words.size(); ++at) {
            const auto likeness = term.likeness[m_words[at]];
            if (likeness && !isTaken(at) &&
                (!best || costOf(likeness) < costOf(term.likeness[m_words[*best]])))
                best = at;
        }
        if (best)
            takeWord(*best, term);
        return best.has_value();
    }

    void charge(float cost) { m_naming.cost += cost; }

    Naming endingAt(int last) const
    {
        auto naming = m_naming;
        naming.last = last;
        for (std::size_t at = 0; at < m_words.size(); ++at) {
            const auto kind = m_gazetteer.kinds[m_words[at]];
            naming.cost += isTaken(at) ? 0 : costOfOmitting(kind);
            naming.incomplete = naming.incomplete || (!isTaken(at) && kind != WordKind::Particle);
        }
        return naming;
    }

private:
    bool isTaken(std::size_t at) const { return (m_taken >> at & 1U) != 0; }

    void takeWord(std::size_t at, const Term& term)
    {
        const auto word = m_words[at];
        const auto likeness = term.likeness[word];
        const bool proper = m_gazetteer.kinds[word] == WordKind::Proper;
        m_taken |= 1U << at;
        m_naming.cost += costOf(likeness);
        m_naming.edits += likeness.edits;
        m_naming.incomplete = m_naming.incomplete || likeness.partial;
        if (likeness.edits > 0 && (term.known || (proper && m_gazetteer.vocabulary[word].size() < 5)))
            m_naming.bold = true;
        // "Street" may come first or last, but Park Hill is not Hill Park.
        if (proper && std::exchange(m_lastProper, at) > at) {
            m_naming.cost += 0.5F;
            m_naming.incomplete = true;
        }
    }

    const Gazetteer& m_gazetteer;
    const std::vector<std::uint32_t>& m_words;
    Naming m_naming;
    std::uint32_t m_taken = 0;
    std::size_t m_lastProper = 0;
};

std::optional<std::vector<Token>> withWordSplit(const Vocabulary& vocabulary, std::vector<Token> tokens,
                                                std::ptrdiff_t index)
{
    const auto whole = tokens[index];
    for (std::size_t length = 2; length + 2 <= whole.word.size(); ++length) {
        if (!vocabulary.find(whole.word.substr(0, length)) || !vocabulary.find(whole.word.substr(length)))
            continue;
        tokens[index].word.erase(0, length);
        tokens.insert(tokens.begin() + index, whole)->word.resize(length);
        return tokens;
    }
    return std::nullopt;
}

} // namespace

std::vector<Naming> findNamings(const Gazetteer& gazetteer, const std::vector<Token>& tokens)
{
    std::vector<Term> terms;
    terms.reserve(tokens.size());
    for (const auto& token : tokens)
        terms.push_back(termOf(gazetteer.vocabulary, token));

    std::vector<Naming> namings;
    const int count = static_cast<int>(tokens.size());
    for (const auto name : shortlist(gazetteer, tokens, terms)) {
        for (int first = 0; first < count; ++first) {
            Alignment alignment(gazetteer, gazetteer.names[name], first);
            for (int at = first; at < count; ++at) {
                if (at > first && tokens[at].clause != tokens[at - 1].clause)
                    alignment.charge(0.3F);
                if (alignment.take(terms[at]))
                    namings.push_back(alignment.endingAt(at + 1));
                else if (at > first && kindOf(tokens[at].word) == WordKind::Particle)
                    alignment.charge(0.1F);
                else
                    break;
            }
        }
    }
    return namings;
}

std::vector<std::vector<Token>> respacings(const Vocabulary& vocabulary, const std::vector<Token>& tokens)
{
    std::vector<std::vector<Token>> found{tokens};
    for (std::ptrdiff_t index = 0; index < std::ssize(tokens) && found.size() <= mostRespacings; ++index) {
        const auto& token = tokens[index];
        if (token.digits)
            continue;
        if (!vocabulary.find(token.word)) {
            if (auto split = withWordSplit(vocabulary, tokens, index))
                found.push_back(std::move(*split));
        }
        if (index + 1 == std::ssize(tokens) || tokens[index + 1].digits ||
            tokens[index + 1].clause != token.clause)
            continue;
        if (const auto word = token.word + tokens[index + 1].word;
            word.size() >= 5 && vocabulary.hasWordBeginning(word)) {
            auto& joined = found.emplace_back(tokens);
            joined[index].word = word;
            joined[index].end = tokens[index + 1].end;
            joined.erase(joined.begin() + index + 1);
        }
    }
    return found;
}

} // namespace tiffin::geo::addresses
