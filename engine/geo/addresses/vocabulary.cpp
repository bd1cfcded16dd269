#include "geo/addresses/vocabulary.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tiffin::geo::addresses {
namespace {

/// Longer words are compared by so many letters, and count as typed in part.
constexpr std::size_t longestWord = 48;

/// Edit distances from the beginnings of a typed word to those of a listed one: a row for each listed letter.
class EditTable {
public:
    explicit EditTable(std::u16string_view typed) : m_typed(typed)
    {
        std::iota(m_rows[0].begin(), m_rows[0].end(), 0);
        m_asBeginning[0] = whole(0);
    }

    /// Fills the row of the word's first `depth` letters, and gives its least distance.
    int extend(const Word& word, std::size_t depth)
    {
        auto& row = m_rows[depth];
        const auto& above = m_rows[depth - 1];
        const auto letter = word[depth - 1];
        int least = row[0] = static_cast<int>(depth);
        for (std::size_t at = 1; at <= m_typed.size(); ++at) {
            int edits =
                std::min(std::min(above[at], row[at - 1]) + 1, above[at - 1] + (m_typed[at - 1] != letter));
            if (at > 1 && depth > 1 && m_typed[at - 2] == letter && m_typed[at - 1] == word[depth - 2])
                edits = std::min(edits, m_rows[depth - 2][at - 2] + 1);
            row[at] = edits;
            least = std::min(least, edits);
        }
        m_asBeginning[depth] = std::min(m_asBeginning[depth - 1], whole(depth));
        return least;
    }

    int whole(std::size_t depth) const { return m_rows[depth][m_typed.size()]; }
    int asBeginning(std::size_t depth) const { return m_asBeginning[depth]; }

private:
    std::u16string_view m_typed;
    std::array<std::array<int, longestWord + 1>, longestWord + 1> m_rows{};
    std::array<int, longestWord + 1> m_asBeginning{};
};

} // namespace

Vocabulary::Vocabulary(std::vector<Word> words) : m_words(std::move(words))
{
    std::ranges::sort(m_words);
    m_words.erase(std::ranges::unique(m_words).begin(), m_words.end());
    m_words.shrink_to_fit();
    m_shared.resize(m_words.size());
    for (std::size_t index = 1; index < m_words.size(); ++index) {
        const auto& word = m_words[index];
        const std::size_t shared = std::ranges::mismatch(word, m_words[index - 1]).in1 - word.begin();
        m_shared[index] = static_cast<std::uint8_t>(std::min(shared, longestWord));
    }
}

std::optional<std::uint32_t> Vocabulary::find(const Word& word) const
{
    const auto found = std::ranges::lower_bound(m_words, word);
    if (found == m_words.end() || *found != word)
        return std::nullopt;
    return static_cast<std::uint32_t>(found - m_words.begin());
}

bool Vocabulary::hasWordBeginning(const Word& beginning) const
{
    const auto found = std::ranges::lower_bound(m_words, beginning);
    return found != m_words.end() && found->starts_with(beginning);
}

std::vector<Vocabulary::Hit> Vocabulary::near(const Word& typed, int edits, int partialEdits) const
{
    std::vector<Hit> hits;
    EditTable table(std::u16string_view(typed).substr(0, longestWord));
    std::size_t depth = 0;
    bool hopeless = false;
    for (std::uint32_t index = 0; index < m_words.size(); ++index) {
        if (!hopeless || m_shared[index] < depth) {
            const auto& word = m_words[index];
            depth = m_shared[index];
            hopeless = false;
            while (!hopeless && depth < std::min(word.size(), longestWord))
                hopeless = table.extend(word, ++depth) > edits;
        }
        const int whole = hopeless || depth < m_words[index].size() ? Likeness::unlike : table.whole(depth);
        const int partial = table.asBeginning(depth);
        // A word that lacks only its last letter is a typing error as much as a beginning.
        if (whole <= edits && (whole <= partial + 1 || partial > partialEdits))
            hits.push_back({index, {static_cast<std::uint8_t>(whole), false}});
        else if (partial <= partialEdits)
            hits.push_back({index, {static_cast<std::uint8_t>(partial), true}});
    }
    return hits;
}

} // namespace tiffin::geo::addresses
