#include "geo/addresses/tokens.h"

namespace tiffin::geo::addresses {
namespace {

/// Accents, and the vowel points that Arabic and Hebrew are usually typed without. The marks of Indic scripts
/// and of kana make other letters, so they stay.
bool isAccent(QChar c)
{
    return c.isMark() && (c.unicode() < 0x0900 || (c.unicode() >= 0xFE00 && c.unicode() <= 0xFE2F));
}

bool isSilent(QChar c)
{
    return QStringView(u"'’ʼ`´ـ").contains(c) || c.category() == QChar::Other_Format || isAccent(c);
}

bool standsAlone(QChar c)
{
    const auto script = c.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana ||
           script == QChar::Script_Katakana;
}

void appendFolded(Word& word, QChar c)
{
    static const std::pair<char16_t, const char16_t*> respelled[] = {
        {u'ß', u"ss"}, {u'æ', u"ae"}, {u'œ', u"oe"}, {u'þ', u"th"}, {u'ø', u"o"},
        {u'ł', u"l"},  {u'đ', u"d"},  {u'ð', u"d"},  {u'ı', u"i"},  {u'ħ', u"h"}};
    if (c.isDigit()) {
        word += static_cast<char16_t>(u'0' + c.digitValue());
        return;
    }
    const char16_t lower = c.toCaseFolded().unicode();
    if (lower >= 0x80) {
        if (const auto* found =
                std::ranges::find(respelled, lower, &std::pair<char16_t, const char16_t*>::first);
            found != std::end(respelled)) {
            word += found->second;
            return;
        }
    }
    word += lower;
}

class Tokeniser {
public:
    std::vector<Token> read(QStringView text) &&
    {
        for (int at = 0; at < text.size(); ++at) {
            const auto c = text[at];
            if (c.unicode() < 0x80 || isSilent(c)) {
                take(c, at);
            } else if (c == u'º' || c == u'ª' || c == u'°' || c == u'№') {
                m_open = false;
            } else {
                for (const auto part : QString(c).normalized(QString::NormalizationForm_KD))
                    take(part, at);
            }
        }
        mergeOrdinals();
        return std::move(m_tokens);
    }

private:
    void take(QChar c, int at)
    {
        const bool plain = c.unicode() < 0x80 && c.isLetterOrNumber();
        if (!plain && isSilent(c))
            return;
        if (!plain && !c.isLetterOrNumber() && !c.isMark() && !c.isSurrogate())
            return separate(c);
        const bool alone = !plain && standsAlone(c);
        const bool continues =
            m_open && (c.isMark() || (!alone && !m_alone && m_tokens.back().digits == c.isDigit()));
        if (!continues) {
            m_tokens.push_back(
                {.begin = at, .clause = m_clause, .mark = std::exchange(m_mark, 0), .digits = c.isDigit()});
            m_alone = alone;
        }
        m_open = true;
        appendFolded(m_tokens.back().word, c);
        m_tokens.back().end = at + 1;
    }

    void separate(QChar c)
    {
        m_open = false;
        if (QStringView(u",;\n(،、").contains(c))
            ++m_clause;
        else if (c.category() == QChar::Punctuation_Dash)
            m_mark = u'-';
        else if (c == u'/' || c == u'#')
            m_mark = c.unicode();
    }

    void mergeOrdinals()
    {
        for (std::size_t index = 1; index < m_tokens.size(); ++index) {
            auto& number = m_tokens[index - 1];
            const auto& ending = m_tokens[index].word;
            if (number.digits && number.end == m_tokens[index].begin &&
                (ending == u"st" || ending == u"nd" || ending == u"rd" || ending == u"th")) {
                number.ordinal = true;
                number.end = m_tokens[index].end;
                m_tokens.erase(m_tokens.begin() + static_cast<std::ptrdiff_t>(index));
            }
        }
    }

    std::vector<Token> m_tokens;
    int m_clause = 0;
    char16_t m_mark = 0;
    bool m_open = false;
    bool m_alone = false;
};

} // namespace

int Token::value() const
{
    int sum = 0;
    for (const auto digit : std::u16string_view(word).substr(0, 9))
        sum = sum * 10 + (digit - u'0');
    return digits ? sum : 0;
}

std::vector<Token> tokensOf(QStringView text)
{
    return Tokeniser().read(text);
}

Word keyOf(std::span<const Token> tokens)
{
    Word key;
    for (const auto& token : tokens)
        key.append(key.empty() ? u"" : u" ").append(token.word);
    return key;
}

} // namespace tiffin::geo::addresses
