#include "hours/tokens.h"

#include "hours/rule.h"

#include <QCoreApplication>
#include <QLocale>

namespace tiffin::hours {
namespace {

struct TokenText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

/// Words that add nothing have the kind End.
const QHash<QString, Token>& keywords()
{
    static const auto table = [] {
        QHash<QString, Token> words;
        const auto add = [&](const QString& list, Token::Kind kind, unsigned value = 0) {
            for (const auto& word : list.split(u' '))
                words[word] = {kind, static_cast<int>(value)};
        };
        for (int month = 1; month <= 12; ++month) {
            const auto name = QLocale::c().monthName(month).toLower();
            add(name + u' ' + name.left(3), Token::Month, month);
        }
        add("sept", Token::Month, 9);
        add("daily everyday täglich", Token::DaySet, wholeWeek);
        add("weekdays", Token::DaySet, 0x1f);
        add("weekend weekends", Token::DaySet, 0x60);
        add("am", Token::Meridiem, 0);
        add("pm", Token::Meridiem, 12);
        add("noon midday", Token::Clock, minutesInDay / 2);
        add("midnight", Token::Clock, minutesInDay);
        add("ph holiday holidays", Token::Holiday);
        add("easter", Token::Easter);
        add("week weeks", Token::Week);
        add("day days", Token::DayUnit);
        add("nonstop", Token::AllDay);
        add("late", Token::Late);
        add("open", Token::Open);
        add("off closed geschlossen ruhetag fermé cerrado fechado chiuso gesloten suljettu stängt",
            Token::Off);
        add("to till til until through thru bis a à às", Token::Dash);
        add("and und et y e ja", Token::Comma);
        add("from on public h hrs uhr klo kl de das von", Token::End);
        return words;
    }();
    return table;
}

DayNames dayNamesOf(const QLocale& locale)
{
    DayNames names;
    QSet<QString> shared;
    for (int day = 1; day <= 7; ++day) {
        const auto whole = locale.standaloneDayName(day).toLower().section(u'-', 0, 0);
        const auto brief = locale.standaloneDayName(day, QLocale::ShortFormat).toLower().remove(u'.');
        for (const auto& name : {whole, brief, whole.left(2), whole.left(3)}) {
            if (names.value(name, day) != day)
                shared.insert(name);
            names[name] = day;
        }
    }
    for (const auto& name : shared)
        names.remove(name);
    return names;
}

Error wordNotUnderstood(const QString& word, QStringView written)
{
    if (word == u"sunrise" || word == u"sunset" || word == u"dawn" || word == u"dusk")
        return {ErrorCode::Invalid, TokenText::tr("Times that follow the sun are not worked out.")};
    if (word == u"sh")
        return {ErrorCode::Invalid, TokenText::tr("School holidays (SH) are not known.")};
    if (word == u"unknown")
        return {ErrorCode::Invalid, TokenText::tr("They say that the hours are unknown.")};
    return {ErrorCode::NotFound,
            TokenText::tr("“%1” is not a day, a month or a time.").arg(written.left(30))};
}

class Lexer {
public:
    Lexer(QStringView text, const DayNames& days) : m_text(text), m_days(days) {}

    Result<std::vector<Token>> run() &&
    {
        while (m_next < m_text.size()) {
            m_start = m_next;
            if (isDigit(m_next))
                TIFFIN_TRY(readNumber());
            else if (m_text[m_next].isLetter())
                TIFFIN_TRY(readWord());
            else
                TIFFIN_TRY(readSign());
        }
        m_start = m_next;
        add(Token::End);
        return std::move(m_tokens);
    }

private:
    QChar at(qsizetype index) const { return index < m_text.size() ? m_text[index] : QChar(); }
    bool isDigit(qsizetype index) const { return at(index).isDigit(); }
    QStringView written() const { return m_text.sliced(m_start, m_next - m_start); }
    void add(Token::Kind kind, int value = 0) { m_tokens.push_back({kind, value, written()}); }

    qsizetype afterSpaces(qsizetype index) const
    {
        while (at(index) == u' ')
            ++index;
        return index;
    }

    /// Takes a phrase that comes next, whatever its case, if it is not the start of something longer.
    bool skip(std::initializer_list<QStringView> phrases)
    {
        for (const auto phrase : phrases) {
            const auto end = m_next + phrase.size();
            if (m_text.sliced(m_next).startsWith(phrase, Qt::CaseInsensitive) &&
                !at(end).isLetterOrNumber()) {
                m_next = end;
                return true;
            }
        }
        return false;
    }

    bool follows(Token::Kind kind) const { return !m_tokens.empty() && m_tokens.back().kind == kind; }

    /// Where the minutes are, if the digits just read are an hour: "10:30", "10.30", "10h30" or "10 : 30".
    std::optional<qsizetype> findMinutes() const
    {
        const auto areMinutes = [&](qsizetype index) {
            return isDigit(index) && isDigit(index + 1) && !isDigit(index + 2);
        };
        if (QStringView(u":.hH：").contains(at(m_next)) && areMinutes(m_next + 1))
            return m_next + 1;
        // The colon of "Dec 24: 10:00" only ends the date.
        const auto colon = afterSpaces(m_next);
        const auto minutes = afterSpaces(colon + 1);
        if (at(colon) == u':' && areMinutes(minutes) && at(minutes + 2) != u':' && at(minutes + 2) != u'.' &&
            !follows(Token::Month) && !follows(Token::Week))
            return minutes;
        return std::nullopt;
    }

    Result<> readNumber()
    {
        if (!follows(Token::Dash) && skip({u"24/7", u"24x7", u"7/7 24h", u"24/24", u"24 hours", u"24 hrs",
                                           u"24hrs", u"24 h", u"24h"})) {
            add(Token::AllDay);
            return {};
        }
        int value = 0;
        for (; isDigit(m_next); ++m_next)
            value = std::min(value * 10 + at(m_next).digitValue(), 99999);
        const auto minutesAt = m_next - m_start <= 2 ? findMinutes() : std::nullopt;
        if (!minutesAt) {
            add(Token::Number, value);
            return {};
        }
        const bool dotted = at(m_next) == u'.';
        const int minutes = at(*minutesAt).digitValue() * 10 + at(*minutesAt + 1).digitValue();
        m_next = *minutesAt + 2;
        if (minutes > 59 || value > 48)
            return Error{ErrorCode::Invalid, TokenText::tr("%1 is not a time of day.").arg(written())};
        if (dotted && minutes >= 1 && minutes <= 12 && (minutes % 5 != 0 || at(m_next) == u'.'))
            return Error{
                ErrorCode::Invalid,
                TokenText::tr("%1 could be a date or a time. Write a date as Dec 24.").arg(written())};
        add(Token::Clock, value * 60 + minutes);
        skip({u":00"});
        return {};
    }

    Result<> readWord()
    {
        if (skip({u"a.m", u"p.m"})) {
            add(Token::Meridiem, at(m_start).toLower() == u'p' ? 12 : 0);
        } else if (skip({u"every day", u"all week"})) {
            add(Token::DaySet, wholeWeek);
        } else if (skip({u"all day"})) {
            add(Token::AllDay);
        } else {
            while (at(m_next).isLetter())
                ++m_next;
            const auto word = written().toString().toLower();
            skip({u"-feira"});
            if (const int day = m_days.value(word))
                add(Token::Weekday, day);
            else if (const auto known = keywords().constFind(word); known == keywords().cend())
                return wordNotUnderstood(word, written());
            else if (known->kind != Token::End)
                add(known->kind, known->value);
        }
        return {};
    }

    Result<> readComment()
    {
        while (m_next < m_text.size() && !quotes.contains(m_text[m_next]))
            ++m_next;
        if (m_next == m_text.size())
            return Error{ErrorCode::Invalid, TokenText::tr("A comment has no closing quotation mark.")};
        ++m_start;
        add(Token::Comment);
        ++m_next;
        return {};
    }

    Result<> readSign()
    {
        static constexpr std::pair<QStringView, Token::Kind> signs[] = {{u"-‐‑‒–—―−~〜～－", Token::Dash},
                                                                        {u",&，、", Token::Comma},
                                                                        {u";；\n", Token::Semicolon},
                                                                        {u"+", Token::Plus},
                                                                        {u"/", Token::Slash},
                                                                        {u"[", Token::OpenBracket},
                                                                        {u"]", Token::CloseBracket}};
        const auto sign = m_text[m_next++];
        if (quotes.contains(sign))
            return readComment();
        if (sign == u'|') {
            const bool doubled = at(m_next) == u'|';
            m_next += doubled ? 1 : 0;
            add(doubled ? Token::Fallback : Token::Semicolon);
            return {};
        }
        for (const auto& [spellings, kind] : signs) {
            if (!spellings.contains(sign))
                continue;
            if (kind != Token::Dash || !follows(Token::Dash))
                add(kind);
            return {};
        }
        if (sign.isSpace() || sign.category() == QChar::Other_Format || QStringView(u":：.").contains(sign))
            return {};
        m_next += sign.isHighSurrogate() && m_next < m_text.size() ? 1 : 0;
        return Error{ErrorCode::Invalid,
                     TokenText::tr("“%1” means nothing in opening hours.").arg(written())};
    }

    static constexpr QStringView quotes = u"\"“”„";

    QStringView m_text;
    const DayNames& m_days;
    qsizetype m_start = 0;
    qsizetype m_next = 0;
    std::vector<Token> m_tokens;
};

} // namespace

const DayNames& englishDays()
{
    static const auto names = [] {
        auto english = dayNamesOf(QLocale::c());
        for (int day = 1; day <= 7; ++day)
            english[QLocale::c().dayName(day).toLower() + u's'] = day;
        english.insert({{"tues", 2}, {"weds", 3}, {"thur", 4}, {"thurs", 4}});
        return english;
    }();
    return names;
}

std::span<const DayNames> foreignDays()
{
    static const auto languages = [] {
        std::vector<DayNames> all;
        for (const auto language : {QLocale::Danish, QLocale::Dutch, QLocale::Finnish, QLocale::French,
                                    QLocale::German, QLocale::Italian, QLocale::Polish, QLocale::Portuguese,
                                    QLocale::Russian, QLocale::Spanish, QLocale::Swedish})
            all.push_back(dayNamesOf(QLocale(language)));
        return all;
    }();
    return languages;
}

Result<std::vector<Token>> tokenise(QStringView text, const DayNames& days)
{
    return Lexer(text, days).run();
}

QString Cursor::since(const Token& first) const
{
    const auto& last = m_tokens[std::clamp<std::size_t>(m_next, 1, m_tokens.size()) - 1];
    return QStringView(first.text.begin(), std::max(first.text.end(), last.text.end())).toString();
}

Error Cursor::unexpected() const
{
    if (at(Token::End))
        return {ErrorCode::Invalid, TokenText::tr("They break off before the end.")};
    const QStringView rest(peek().text.begin(), m_tokens.back().text.end());
    return {ErrorCode::Invalid, TokenText::tr("They cannot be read from “%1” on.").arg(rest.left(24))};
}

} // namespace tiffin::hours
