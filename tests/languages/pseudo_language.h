#pragma once

#include <QTranslator>

namespace tiffin::test {

/// While it lives, every translated text and every date is written in Greek letters. So a Latin word on a
/// screen is either somebody's data or has not been through `tr`.
class PseudoLanguage final : public QTranslator {
public:
    PseudoLanguage();
    ~PseudoLanguage() override;

    QString translate(const char* context, const char* source, const char* comment, int count) const override;
};

} // namespace tiffin::test
