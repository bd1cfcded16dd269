#pragma once

#include "core/random.h"

#include <QString>

namespace tiffin::test {

/// With one letter dropped, doubled, changed, or swapped with the next, anywhere in any word.
inline QString mistyped(QString text, Random& random)
{
    std::vector<qsizetype> letters;
    for (qsizetype at = 0; at + 1 < text.size(); ++at) {
        if (text[at].isLetter() && text[at + 1].isLetter())
            letters.push_back(at);
    }
    if (letters.empty())
        return text;
    const auto at = random.pick(letters);
    switch (random.below(4)) {
    case 0:
        return text.remove(at, 1);
    case 1:
        return text.insert(at, text[at]);
    case 2:
        return text.replace(at, 1, QChar(static_cast<char16_t>(u'a' + random.below(26))));
    default:
        return text.replace(at, 2, QString(text[at + 1]) + text[at]);
    }
}

} // namespace tiffin::test
