#pragma once

#include <QString>

#include <span>
#include <string>
#include <vector>

namespace tiffin::geo::addresses {

using Word = std::u16string;

/// A run of letters or of digits, or one character of a script that is written without spaces.
struct Token {
    /// In lower case, with no accents, and with digits of any script as 0 to 9.
    Word word;
    /// Where it stands in the text.
    int begin = 0;
    int end = 0;
    /// How many commas come before it.
    int clause = 0;
    /// The last of '-', '/' and '#' since the token before, or else zero.
    char16_t mark = 0;
    bool digits = false;
    /// "25th", which is never a house number.
    bool ordinal = false;

    bool isNumber() const { return digits && !ordinal; }
    bool isLetter() const { return !digits && word.size() == 1 && word.front() < 0x2E80; }
    /// Of its digits; at most 9 count.
    int value() const;
};

std::vector<Token> tokensOf(QStringView text);

/// The words of the tokens, with a space between each two.
Word keyOf(std::span<const Token> tokens);

} // namespace tiffin::geo::addresses
