#pragma once

#include "core/result.h"

namespace tiffin::formats {

struct DecodedText {
    QString text;
    /// The code page that was taken, unless the text is Unicode or the encoding was named.
    QString guess;
};

/// Unicode by its mark or its form, or else the code page in which the bytes look most like words.
Result<DecodedText> decodeText(const QByteArray& bytes, const QString& country, const QString& encoding = {});

} // namespace tiffin::formats
