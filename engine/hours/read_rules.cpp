#include "hours/parsing.h"

#include <QCoreApplication>

namespace tiffin::hours {
namespace {

struct RulesText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

/// Four times what OpenStreetMap allows.
constexpr int longestText = 1024;

Error doubt(const QString& message)
{
    return {ErrorCode::Invalid, message};
}

class RuleReader {
public:
    explicit RuleReader(std::span<const Token> tokens)
        : m_cursor(tokens), m_clockOf24(shows24HourClock(tokens))
    {
    }

    Result<std::vector<Rule>> run() &&
    {
        for (auto joint = Joint::Semicolon;; joint = readJoint()) {
            while (m_cursor.skip(Token::Semicolon) || m_cursor.skip(Token::Comma)) {
            }
            if (m_cursor.at(Token::End))
                break;
            TIFFIN_TRY(addRule(joint));
        }
        if (m_rules.empty())
            return doubt(RulesText::tr("They name no days and no times."));
        const auto closesAlways = [](const Rule& rule) {
            return rule.days.isEveryDay() && rule.spans.empty();
        };
        if (std::ranges::all_of(m_rules, &Rule::off) && std::ranges::none_of(m_rules, closesAlways))
            return doubt(RulesText::tr("They say when it is closed, but not when it is open."));
        return std::move(m_rules);
    }

private:
    enum class Joint : std::uint8_t { Semicolon, Comma, Fallback, Missing };

    Joint readJoint()
    {
        if (m_cursor.skip(Token::Comma))
            return m_cursor.at(Token::Semicolon) ? Joint::Semicolon : Joint::Comma;
        if (m_cursor.skip(Token::Fallback))
            return Joint::Fallback;
        return m_cursor.skip(Token::Semicolon) ? Joint::Semicolon : Joint::Missing;
    }

    static bool atEndOfRule(const Cursor& cursor)
    {
        return cursor.at(Token::End) || cursor.at(Token::Semicolon) || cursor.at(Token::Comma);
    }

    /// "closed Monday" and "10:00-18:00 Mo-Fr" have their days last.
    void readLateDays(Rule& rule)
    {
        auto trial = m_cursor;
        if (auto days = readDays(trial); days && atEndOfRule(trial)) {
            rule.days = std::move(*days);
            m_cursor = trial;
        }
    }

    /// Returns whether it says outright that the place is open or closed.
    Result<bool> readRule(Rule& rule)
    {
        bool stated = m_cursor.skip(Token::Open);
        auto days = readDays(m_cursor);
        TIFFIN_TRY(days);
        rule.days = std::move(*days);
        stated |= m_cursor.skip(Token::Open);
        // Some put a dash or a comma between the days and their times.
        if (rule.days.namesDays() && (m_cursor.at(Token::Clock, 1) || m_cursor.at(Token::Off, 1)) &&
            !m_cursor.skip(Token::Dash))
            m_cursor.skip(Token::Comma);
        if (startsSpans(m_cursor)) {
            auto spans = readSpans(m_cursor, m_clockOf24);
            TIFFIN_TRY(spans);
            rule.spans = std::move(*spans);
        }
        rule.off = m_cursor.skip(Token::Off);
        stated |= rule.off || m_cursor.skip(Token::Open) || !rule.spans.empty();
        if (stated && rule.days.isEveryDay() && (!rule.off || rule.spans.empty()) && startsDays(m_cursor))
            readLateDays(rule);
        if (m_cursor.at(Token::Comment))
            rule.comment = m_cursor.take().text.trimmed().toString();
        return stated;
    }

    Result<> addRule(Joint joint)
    {
        const auto start = m_cursor;
        if (joint == Joint::Missing && !startsDays(m_cursor))
            return start.unexpected();
        Rule rule{.additional = joint == Joint::Comma};
        const auto stated = readRule(rule);
        TIFFIN_TRY(stated);
        if (!*stated && !rule.comment.isEmpty())
            return doubt(RulesText::tr("“%1” is a comment in place of hours.").arg(rule.comment.left(60)));
        if (!*stated && rule.days.isEveryDay())
            return start.unexpected();

        const auto text = m_cursor.since(start.peek()).left(60);
        if (joint == Joint::Fallback) {
            if (rule.off)
                return {};
            return doubt(RulesText::tr("Hours after “||” are not worked out."));
        }
        // Days alone mean the whole day, but among other rules they are more often a slip.
        if (!*stated &&
            (joint != Joint::Semicolon || !(m_cursor.at(Token::End) || m_cursor.at(Token::Semicolon))))
            return atEndOfRule(m_cursor) || startsDays(m_cursor)
                       ? doubt(RulesText::tr("“%1” has no times.").arg(text))
                       : m_cursor.unexpected();
        if (!rule.off && !rule.additional)
            TIFFIN_TRY(checkOverride(rule, joint, text));
        m_rules.push_back(std::move(rule));
        return {};
    }

    /// Refuses a rule that replaces others where its writer cannot have meant it to, or may not have.
    Result<> checkOverride(const Rule& rule, Joint joint, const QString& text) const
    {
        for (const auto& earlier : m_rules) {
            if (earlier.off || earlier.spans == rule.spans)
                continue;
            if (rule.days.isEveryDay())
                return doubt(
                    RulesText::tr("“%1” names no days, so it would undo the hours before it.").arg(text));
            if (rule.days == earlier.days)
                return doubt(RulesText::tr("“%1” gives the same days other hours. Put a comma between two "
                                           "spans of one day.")
                                 .arg(text));
            if (joint == Joint::Missing && (rule.days.everyWeek() & earlier.days.everyWeek()) != 0)
                return doubt(RulesText::tr("“%1” needs a semicolon before it to replace those days' hours, "
                                           "or a comma to add to them.")
                                 .arg(text));
        }
        return {};
    }

    Cursor m_cursor;
    bool m_clockOf24;
    std::vector<Rule> m_rules;
};

Result<std::vector<Rule>> readIn(QStringView text, const DayNames& days)
{
    const auto tokens = tokenise(text, days);
    TIFFIN_TRY(tokens);
    return RuleReader(*tokens).run();
}

/// Days in another language are understood if every language that has those words agrees on them.
Result<std::vector<Rule>> readInAnotherLanguage(QStringView text, const Error& inEnglish)
{
    Result<std::vector<Rule>> found = doubt(inEnglish.message);
    for (const auto& days : foreignDays()) {
        auto rules = readIn(text, days);
        if (rules && found && !std::ranges::equal(*rules, *found, {}, &Rule::days, &Rule::days))
            return doubt(RulesText::tr("The days differ from one language to another. Use Mo, Tu, We, Th, "
                                       "Fr, Sa and Su."));
        if (rules)
            found = std::move(rules);
    }
    return found;
}

} // namespace

Result<std::vector<Rule>> readRules(QStringView text)
{
    if (text.size() > longestText)
        return doubt(RulesText::tr("They are longer than %1 characters.").arg(longestText));
    auto rules = readIn(text, englishDays());
    if (!rules && rules.error().code == ErrorCode::NotFound)
        return readInAnotherLanguage(text, rules.error());
    return rules;
}

} // namespace tiffin::hours
