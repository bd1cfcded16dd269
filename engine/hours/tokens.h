#pragma once

#include "core/result.h"

#include <QHash>

#include <span>
#include <vector>

namespace tiffin::hours {

struct Token {
    enum Kind {
        End,
        /// `value` is the number.
        Number,
        /// `value` is minutes from midnight.
        Clock,
        /// `value` is 1 for Monday.
        Weekday,
        /// `value` is a set of weekdays, as in "weekends".
        DaySet,
        Month,
        /// `value` is the hours that it adds.
        Meridiem,
        Holiday,
        Easter,
        Week,
        DayUnit,
        AllDay,
        Late,
        Open,
        Off,
        Comment,
        Dash,
        Plus,
        Comma,
        Slash,
        Semicolon,
        Fallback,
        OpenBracket,
        CloseBracket,
    };

    Kind kind = End;
    int value = 0;
    /// As it was written; of a comment, what is between the quotes.
    QStringView text;
};

/// The names of the weekdays in one language, in lower case.
using DayNames = QHash<QString, int>;

const DayNames& englishDays();
/// Of the other languages that hours are often written in.
std::span<const DayNames> foreignDays();

/// The tokens point into `text`, and the last is End. A word that means nothing gives ErrorCode::NotFound.
Result<std::vector<Token>> tokenise(QStringView text, const DayNames& days);

/// A parser's place among the tokens.
class Cursor {
public:
    explicit Cursor(std::span<const Token> tokens) : m_tokens(tokens) {}

    const Token& peek(std::size_t ahead = 0) const
    {
        return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
    }
    bool at(Token::Kind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
    const Token& take() { return m_tokens[std::min(m_next++, m_tokens.size() - 1)]; }
    bool skip(Token::Kind kind)
    {
        const bool found = at(kind);
        m_next += found ? 1 : 0;
        return found;
    }

    /// What was written from the token `first` to the last one taken.
    QString since(const Token& first) const;
    /// The error for the next token, which does not belong where it is.
    Error unexpected() const;

private:
    std::span<const Token> m_tokens;
    std::size_t m_next = 0;
};

} // namespace tiffin::hours
